# Glossary (Taiwan): five 連五, open four 活四, four 死四 (to play one: 衝四), open three 活三, split three 跳三,
# closed three 死三, open two 活二, double three 雙活三, four-three 四三, forbidden 禁手, overline 長連, trap 逼禁,
# continuous fours 追四 (the win: 追四勝), win by threes and fours 追勝, quiet move 做棋, offer 打點, pass 虛手,
# puzzle 詰棋, review 覆盤, record 棋譜, moves 棋步 (in order: 手順), library 棋譜庫, book 定石譜, rating 棋力.
# 手 counts stones played, and 步 counts one side's turns in a win.

## Names

black = 黑方
white = 白方
versus = { $first } 對 { $second }
move-count = { $count } 手

rule-freestyle = 無禁手
    .about = 先連成五子就贏，超過五子也算。
rule-standard = 標準
    .about = 剛好五子才算贏，六子以上不算。
rule-renju = 連珠
    .about = 先連成五子就贏，但黑方有禁手，不能下三三、四四和長連。
rule-caro = Caro
    .about = 剛好五子才算贏，兩端都被擋住的不算。
rule-caro-overline = Caro（長連勝）
    .about = 和 Caro 一樣，但長連也算贏。

opening-free = 自由開局
opening-pro = Pro
    .about = 黑 1 下天元，黑 3 要下在中央 5×5 之外。
opening-long-pro = Long Pro
    .about = 黑 1 下天元，黑 3 要下在中央 7×7 之外。
opening-swap1 = 一手交換
    .about = 一方下完第一手，另一方任選黑白。
opening-swap2 = Swap2
    .about = 一方先擺三子，另一方任選黑白；也可以再擺兩子，讓對方來選。
opening-rif = RIF
    .about = 傳統規則：三手後可交換一次；黑 5 下兩個打點，由白方留下一個。
opening-yamaguchi = 山口
    .about = 和 RIF 相同，但開局方要先宣告黑 5 的打點數，另一方再選黑白。
opening-soosyrv-8 = 索索夫-8
    .about = 可交換兩次。黑 5 最多八打，由白方留下一個。
opening-taraguchi-10 = 塔拉山口-10
    .about = 前五手每手之後都可交換；黑 5 也可以十打，由白方留下一個。
direct-openings = 寒星 溪月 疏星 花月 殘月 雨月 金星 松月 丘月 新月 瑞星 山月 遊星
indirect-openings = 長星 峽月 恆星 水月 流星 雲月 浦月 嵐月 銀月 明星 斜月 名月 彗星
renju-opening = { $name }（{ $kind ->
    [direct] 直止
   *[indirect] 斜止
}第 { $number } 號開局）

## The game

board-cursor = 棋盤，{ $point }：{ $holds }
board-empty = 空
turn-yours = 輪到你了
turn-of = 輪到{ $name }
    .colour = 輪到{ $colour }
turn-thinking = { $name }思考中…
turn-held = 已暫停
first-move = 點一下交叉點就能落子，也可以用方向鍵和 Enter。
last-move = 第 { $number } 手：{ $point }
tally-wins = { $count } 勝
tally-draws = { $count } 和
seat-rating = 棋力 { $rating }
    .helped = 不計棋力
help-unrates = 用了提示或悔棋，這局就不計棋力，也不能晉級。
no-moves = 還沒落子
coach-state = 教練陪練
    .off = 未開啟
    .watching = 正在看你下棋
    .waiting = 等你決定
    .how = 下出原本看得出來的錯誤時，教練會喊暫停，讓你重下。
sound-on = 開啟聲音
sound-off = 關閉聲音
menu-this-game = 本局
menu-this-record = 這份棋譜
previous-step = 上一題
change-player = 更換這一方的棋手
undo = 悔棋
redo = 取消悔棋
hint = 提示
pause = 暫停
pass = 虛手
resign = 認輸
offer-draw = 提和
draw-declined = 電腦不同意和棋。
analyse = 分析
rematch = 再來一局
game-set-aside = 沒下完的那局，可以到「我的對局」繼續下。
engine-crashed =
    引擎發生內部錯誤而停止（{ $detail }）。棋局還在，可以繼續下。

    記錄檔：{ $log }

result-you-win = 你贏了！
result-you-won = 你贏了
result-you-lost = 你輸了
result-wins = { $name }勝
    .colour = { $colour }勝
    .series = { $name }贏得比賽！
result-draw = 和棋
ending-five = { $from } 到 { $to } 連成五子
ending-trap = 逼禁：{ $point } 是{ $why ->
    [double-three] 三三
    [double-four] 四四
   *[overline] 長連
}禁手，黑方擋不了。
ending-rating = 你的棋力
next-opponent = 挑戰下一位
    .named = 下一位：{ $name }
try-opponent = 挑戰{ $name }
ending-resignation = { $loser }認輸
ending-time = { $loser }超時
ending-full = 棋盤下滿了
ending-passes = 雙方都下虛手
ending-agreement = 雙方同意和棋

refused-over = 這局已經下完了。
refused-off-board = 下到棋盤外面了。
refused-occupied = 這裡已經有棋子了。
refused-turn = 還沒輪到你。
refused-coach = 教練有話說，先看看右邊。
refused-outside = 這一手要下在中央 { $width }×{ $width } 之內。
refused-inside = 這一手要下在中央 { $width }×{ $width } 之外。
refused-symmetric = 這裡和打點 { $twin } 對稱，算同一手。
refused-not-offered = 請從標了數字的打點裡選一個。
refused-not-now = 請先在右邊做選擇。
forbidden-double-three = 三三禁手：黑方不能一手下出兩個活三。
forbidden-double-four = 四四禁手：黑方不能一手下出兩個四。
forbidden-overline = 長連禁手：黑方不能連成六子或更多。

## Times

months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
when-today = 今天 { $time }
when-yesterday = 昨天 { $time }
when-this-year = { $month }{ $day }日 { $time }
when-other-year = { $year }年{ $month }{ $day }日

## Opening rules

step-centre = 第一手下在天元。
step-anywhere = 第 { $number } 手（{ $colour }）下哪裡都行。
step-within = 第 { $number } 手（{ $colour }）要下在中央 { $width }×{ $width } 之內。
step-outside = 第 { $number } 手（{ $colour }）要下在中央 { $width }×{ $width } 之外。
step-keep-even = { $place }對方之後還能選黑白，盡量下成均勢。
step-swap = 持黑還是持白？下一手輪到{ $colour }。
step-swap-declared = 持黑還是持白？第五手黑方要下 { $count } 個打點。
step-swap-or-add = 持黑還是持白？也可以再擺兩子，讓對方來選。下一手輪到白方。
step-swap-or-ten = 持黑還是持白？持黑還可以選十打。
step-declare = 黑 5 要下幾個打點？宣告後由對方選黑白。
step-offer = 請下第 { $number } 個打點，共 { $count } 個。打點不能互相對稱。
step-pick = 請留下一個打點，作為黑 5。
choose-keep = 不交換（{ $colour }）
choose-swap = 交換（{ $colour }）
choose-add-two = 再擺兩子
choose-offer-ten = 選十打
did-pass = { $colour }虛手。
did-swap = { $name }選擇交換，改為{ $colour }。
    .with-you = 對手選擇交換，你改持{ $yours ->
        [black] 黑
       *[white] 白
    }。
did-keep = { $name }不交換，仍是{ $colour }。
did-add-two = { $name }選擇再擺兩子。
did-offer-ten = { $name }選了十打。

## Guest engines

guest-none = 尚未選擇外部引擎。請在設定中選擇，或點選棋手名稱換人。
    .named = 沒有叫「{ $name }」的外部引擎。請在設定中新增，或點選棋手名稱換人。
guest-failed = { $cause }對局未受影響。可按「繼續」重試，或點選棋手名稱換人。
guest-unstarted = 無法啟動外部引擎：{ $cause }。
guest-exited = 外部引擎意外結束。
guest-silent = 外部引擎沒有在時限內回應。
guest-rubbish = 外部引擎回應了「{ $line }」，這不是棋步。
guest-illegal = 外部引擎想下在 { $point }。{ $cause }
