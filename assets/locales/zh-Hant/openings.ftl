## The 26 openings

openings = 開局
    .about = 連珠 26 種開局、背譜
openings-tile = { $name }：黑方勝率 { $chance }%
    .value = { $kind ->
        [direct] 直
       *[indirect] 斜
    }{ $number } · { $chance }%
openings-value = 不交換也不打點時，黑方勝率約 { $chance }%。這只是短時間搜尋的粗估，已知必勝的開局也可能只有 75%。
openings-play = 用此開局對弈
openings-study = 研究開局庫變化
openings-drill = { $colour ->
    [black] 持黑背譜
   *[white] 持白背譜
}
openings-drill-record = 背目前的棋譜
    .none = 請先開啟自己的開局譜（含有變化的棋譜）。

## Drills

drill-setup = 背這份棋譜
    .about = 你憑記憶下自己這一方的棋，電腦會把對方的變化逐一下過。記錯的局面會收進錯題本。
    .colour = 你的棋子
    .from = 起點
    .start = 從頭開始
    .here = 目前這手
    .go = 開始背譜
nothing-to-drill = { $colour ->
    [black] 從這裡往後，譜上沒有黑方的棋步。
   *[white] 從這裡往後，譜上沒有白方的棋步。
}
drill-title = 我的開局譜
    .book = { $name }開局
drill-progress = 背譜  ·  { $found } / { $all }
drill-task = 請下出你準備的那一手。
    .book = 請找出第 { $number } 手的最佳下法。
    .several = 這裡你準備了 { $left } 種下法，先下哪一種都可以。
    .another = 這裡你還準備了 { $left } 種下法，請接著找。
    .offer = 請下出第五手的打點，還差 { $left } 個。
    .keep = 黑方下了這些打點，請留下你準備的那一個。
drill-replying = 輪到{ $colour }。
drill-wrong = 譜上沒有這手
    .book = 不是開局庫的下法
drill-correction = 應該下 { $right }，下在那裡即可繼續。
    .several = 這裡還有 { $left } 種下法，{ $right } 是其中之一。下出任何一種即可繼續。
    .deck = 這個局面已收進錯題本。
drill-comment = 譜上對此局面的註解
    .move = 譜上對 { $right } 的註解
drill-transposes = 對，雖然手順不同，還是回到了譜上的局面。
drill-replaced = { $played } 也對。這個變化接著下的是 { $by }。
drill-repeated = { $played } 已經下過了，這裡還有別的下法。
drill-line-done = 這個變化背完了
    .next = 點一下棋盤，回到分歧處背下一個變化。
drill-next-line = 下個變化
drill-show = 看答案
drill-again = 再背一遍
drill-finished = 全部變化都背完了
drill-summary = { $lines } 個變化，一次下對 { $right }/{ $all } 手。
    .deck = 以下幾手已收進錯題本，可以從首頁複習：
drill-miss = 第 { $number } 手：應該下 { $right }，你下了 { $played }
    .shown = 第 { $number } 手：{ $right }，看了答案
recall-title = 回憶開局
recall-answer = 應該下 { $right }。
    .several = { $right } 是其中一種下法。
recall-offer = 請找出一個你準備的打點，已打勾的不算。

## Fifth moves

fifths = 黑 5 各點勝率
    .about = 第十打是 { $tenth }，黑方勝率 { $tenthChance }%。最平衡的是 { $even }，{ $evenChance }%。
    .tenth = 第十打
    .even = 最平衡
fifths-verdict =
    .pays = 這裡選十打對黑方有利。
    .even = 這裡選十打大致均勢。
    .loses = 這裡選十打不划算。
fifths-progress = 正在加深：第 { $round } 輪，已算 { $done }/{ $all } 點
    .stopped = 已停在第 { $round } 輪，算了 { $done }/{ $all } 點
fourths = 白 4 各點勝率
    .about = 7×7 範圍內最平衡的是 { $even }，黑方勝率 { $chance }%。
    .map = 查看所有白 4
    .add = 把最平衡的五點加入棋譜
value-note = 黑方勝率 { $chance }%，在{ $colour ->
        [black] 黑 5
       *[white] 白 4
    } 中排第 { $rank }
    .book = 黑方勝率 { $chance }%，在開局庫中排第 { $rank }
    .separator = ，
value-caption = 數字是黑方勝率（%）。
pick-grade = 白方選點：{ $grade }
fifths-map = 查看所有打點
    .close = 關閉打點圖
fifths-add = 把前十個打點加入棋譜
fifths-offers = 白方選點
    .about = 白方要留下一個打點。下面是留下各點後的白方勝率。
    .row = 打點 { $number }：{ $point }
    .keep = 留這個  ·  { $chance }%
