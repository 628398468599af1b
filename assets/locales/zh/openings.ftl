## The 26 openings

openings = 开局
    .about = 连珠 26 种开局、背谱
openings-tile = { $name }：黑方胜率 { $chance }%
    .value = { $kind ->
        [direct] 直
       *[indirect] 斜
    }{ $number } · { $chance }%
openings-value = 不交换、不打点时，黑方胜率约 { $chance }%。这只是短时搜索的粗略估计，已知必胜的开局也可能只有 75%。
openings-play = 用此开局对弈
openings-study = 研究开局库变化
openings-drill = { $colour ->
    [black] 执黑背谱
   *[white] 执白背谱
}
openings-drill-record = 背当前棋谱
    .none = 请先打开自己的开局谱（带变化的棋谱）。

## Drills

drill-setup = 背这份棋谱
    .about = 你凭记忆下己方的棋，电脑把对方的变化逐一走遍。记错的局面会收进错题本。
    .colour = 你执
    .from = 起点
    .start = 从头开始
    .here = 当前这手
    .go = 开始背谱
nothing-to-drill = { $colour ->
    [black] 从这里往后，谱上没有黑方的着法。
   *[white] 从这里往后，谱上没有白方的着法。
}
drill-title = 我的开局谱
    .book = { $name }局
drill-progress = 背谱  ·  { $found } / { $all }
drill-task = 请下出你准备的那一手。
    .book = 请找出第 { $number } 手的最佳下法。
    .several = 这里你准备了 { $left } 种下法，先下哪种都行。
    .another = 这里你还准备了 { $left } 种下法，请接着找。
    .offer = 请下出第五手的打点，还差 { $left } 个。
    .keep = 黑方给出了这些打点，请留下你准备的那个。
drill-replying = 轮到{ $colour }。
drill-wrong = 谱上没有这手
    .book = 开局库不这么下
drill-correction = 应该下 { $right }，下在那里即可继续。
    .several = 这里还有 { $left } 种下法，{ $right } 是其中之一。下出任何一种即可继续。
    .deck = 这个局面已收进错题本。
drill-comment = 谱上对此局面的注释
    .move = 谱上对 { $right } 的注释
drill-transposes = 对，换了次序，仍然回到谱上的局面。
drill-replaced = { $played } 也对。这一变按 { $by } 往下走。
drill-repeated = { $played } 已经下过了，这里还有别的下法。
drill-line-done = 这一变背完了
    .next = 点一下棋盘，回到分支处背下一变。
drill-next-line = 下一变
drill-show = 看答案
drill-again = 再背一遍
drill-finished = 全部变化都背完了
drill-summary = { $lines } 个变化，一次下对 { $right }/{ $all } 手。
    .deck = 以下几手已收进错题本：
drill-miss = 第 { $number } 手：应下 { $right }，你下了 { $played }
    .shown = 第 { $number } 手：{ $right }，看了答案
recall-title = 回忆开局
recall-answer = 应该下 { $right }。
    .several = { $right } 是其中一种下法。
recall-offer = 请找出一个你准备的打点，已打勾的不算。

## Fifth moves

fifths = 黑 5 各点胜率
    .about = 第十打是 { $tenth }，黑方胜率 { $tenthChance }%。最平衡的是 { $even }，{ $evenChance }%。
    .tenth = 第十打
    .even = 最平衡
fifths-verdict =
    .pays = 这里选十打对黑方有利。
    .even = 这里选十打大致均势。
    .loses = 这里选十打不划算。
fifths-progress = 正在加深：第 { $round } 轮，已算 { $done }/{ $all } 点
    .stopped = 已停在第 { $round } 轮，算了 { $done }/{ $all } 点
fourths = 白 4 各点胜率
    .about = 7×7 范围内最平衡的是 { $even }，黑方胜率 { $chance }%。
    .map = 查看所有白 4
    .add = 把最平衡的五点加入棋谱
value-note = 黑方胜率 { $chance }%，在{ $colour ->
        [black] 黑 5
       *[white] 白 4
    } 中排第 { $rank }
    .book = 黑方胜率 { $chance }%，在开局库中排第 { $rank }
    .separator = ，
value-caption = 数字是黑方胜率（%）。
pick-grade = 白方选点：{ $grade }
fifths-map = 查看所有打点
    .close = 关闭打点图
fifths-add = 把前十个打点加入棋谱
fifths-offers = 白方选点
    .about = 白方要留下一个打点。下面是留下各点后的白方胜率。
    .row = 打点 { $number }：{ $point }
    .keep = 留这个  ·  { $chance }%
