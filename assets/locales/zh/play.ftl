## Names

black = 黑方
white = 白方
versus = { $first } 对 { $second }
move-count = { $count } 手

rule-freestyle = 无禁手
    .about = 先连成五子就赢，超过五子也算。
rule-standard = 标准
    .about = 正好五子才算赢，长连不算。
rule-renju = 连珠
    .about = 先连五者胜。黑方有禁手，不能下三三、四四和长连。
rule-caro = Caro
    .about = 正好五子才算赢，两头都被堵住的不算。
rule-caro-overline = Caro（长连胜）
    .about = 和 Caro 一样，但长连也算赢。

opening-free = 自由开局
opening-pro = Pro
    .about = 黑 1 下天元，黑 3 要下在中央 5×5 之外。
opening-long-pro = Long Pro
    .about = 黑 1 下天元，黑 3 要下在中央 7×7 之外。
opening-swap1 = 一手交换
    .about = 一方下完第一手，另一方任选黑白。
opening-swap2 = Swap2
    .about = 一方先摆三子，另一方任选黑白；也可以再摆两子，让对方来选。
opening-rif = RIF
    .about = 三手交换，五手两打。
opening-yamaguchi = 山口
    .about = 开局方摆三子并定好打点数，另一方任选黑白，五手 N 打。
opening-soosyrv-8 = 索索夫-8
    .about = 可交换两次。黑 5 最多八打，由白方留下一个。
opening-taraguchi-10 = 塔拉山口-10
    .about = 前五手每手之后都可交换；黑 5 也可以十打，由白方留下一个。
direct-openings = 寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星
indirect-openings = 长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星
renju-opening = { $name }局（{ $kind ->
    [direct] 直指
   *[indirect] 斜指
}第 { $number } 局）

## The game

board-cursor = 棋盘，{ $point }：{ $holds }
board-empty = 空
turn-yours = 轮到你了
turn-of = 轮到{ $name }
    .colour = 轮到{ $colour }
turn-thinking = { $name }思考中…
turn-held = 已暂停
first-move = 点一下交叉点就能落子，方向键加回车也行。
last-move = 第 { $number } 手：{ $point }
tally-wins = { $count } 胜
tally-draws = { $count } 局和棋
seat-rating = 棋力 { $rating }
    .helped = 不计棋力
help-unrates = 用了提示或悔棋，本局就不计棋力，也不算过关。
no-moves = 还没落子
coach-state = 教练陪练
    .off = 未开启
    .watching = 正在看你下棋
    .waiting = 等你决定
    .how = 下出本该看得出的错着时，教练会叫停，让你重下。
sound-on = 打开声音
sound-off = 关闭声音
menu-this-game = 本局
menu-this-record = 当前棋谱
previous-step = 上一题
change-player = 更换这一方的棋手
undo = 悔棋
redo = 撤销悔棋
hint = 提示
pause = 暂停
pass = 停一手
resign = 认输
offer-draw = 提和
draw-declined = 对方不同意和棋。
analyse = 分析
rematch = 再来一局
game-set-aside = 没下完的那局可以在“我的对局”里接着下。
engine-crashed =
    引擎出错停下了（{ $detail }）。棋局还在，可以接着下。

    日志：{ $log }

result-you-win = 你赢了！
result-you-won = 你赢了
result-you-lost = 你输了
result-wins = { $name }胜
    .colour = { $colour }胜
    .series = { $name }赢下比赛！
result-draw = 和棋
ending-five = { $from } 至 { $to } 连五
ending-trap = 抓禁手：{ $point } 是{ $why ->
    [double-three] 三三
    [double-four] 四四
   *[overline] 长连
}禁手，黑方挡不了。
ending-rating = 你的棋力
next-opponent = 挑战下一位
    .named = 下一位：{ $name }
try-opponent = 挑战{ $name }
ending-resignation = { $loser }认输
ending-time = { $loser }超时
ending-full = 棋盘下满了
ending-passes = 双方都停了一手
ending-agreement = 双方议和

refused-over = 这局已经下完了。
refused-off-board = 下到棋盘外面了。
refused-occupied = 这里已经有棋子了。
refused-turn = 还没轮到你。
refused-coach = 教练有话说，先看看右边。
refused-outside = 这一手要下在中央 { $width }×{ $width } 之内。
refused-inside = 这一手要下在中央 { $width }×{ $width } 之外。
refused-symmetric = 这里和打点 { $twin } 对称，算同一手。
refused-not-offered = 请从标了数字的打点里选一个。
refused-not-now = 请先在右边选一下。
forbidden-double-three = 三三禁手：黑方不能一手下出两个活三。
forbidden-double-four = 四四禁手：黑方不能一手下出两个四。
forbidden-overline = 长连禁手：黑方不能连成六子以上。

## Times

months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
when-today = 今天 { $time }
when-yesterday = 昨天 { $time }
when-this-year = { $month }{ $day }日 { $time }
when-other-year = { $year }年{ $month }{ $day }日

## Opening rules

step-centre = 第一手下在天元。
step-anywhere = 第 { $number } 手（{ $colour }）下哪里都行。
step-within = 第 { $number } 手（{ $colour }）要下在中央 { $width }×{ $width } 之内。
step-outside = 第 { $number } 手（{ $colour }）要下在中央 { $width }×{ $width } 之外。
step-keep-even = { $place }对方之后还能选黑白，尽量下成均势。
step-swap = 执黑还是执白？下一手轮到{ $colour }。
step-swap-declared = 执黑还是执白？黑 5 要下 { $count } 个打点。
step-swap-or-add = 执黑还是执白？也可以再摆两子，让对方来选。下一手轮到白方。
step-swap-or-ten = 执黑还是执白？执黑还可以选十打。
step-declare = 黑 5 定为几打？定好后由对方选黑白。
step-offer = 请下第 { $number } 个打点，共 { $count } 个。打点不能互相对称。
step-pick = 请留下一个打点，作为黑 5。
choose-keep = 不交换（{ $colour }）
choose-swap = 交换（{ $colour }）
choose-add-two = 再摆两子
choose-offer-ten = 选十打
did-pass = { $colour }停一手。
did-swap = { $name }选择交换，改为{ $colour }。
    .with-you = 对方选择交换，你改执{ $yours ->
        [black] 黑
       *[white] 白
    }。
did-keep = { $name }不交换，仍是{ $colour }。
did-add-two = { $name }选择再摆两子。
did-offer-ten = { $name }选了十打。

## Guest engines

guest-none = 尚未选择外部引擎。请在设置中选择，或点击棋手名称换人。
    .named = 没有叫“{ $name }”的外部引擎。请在设置中添加，或点击棋手名称换人。
guest-failed = { $cause }对局未受影响。可按“继续”重试，或点击棋手名称换人。
guest-unstarted = 无法启动外部引擎：{ $cause }。
guest-exited = 外部引擎意外退出。
guest-silent = 外部引擎超时了，没有回应。
guest-rubbish = 外部引擎回了一句“{ $line }”，不是着法。
guest-illegal = 外部引擎想下在 { $point }。{ $cause }
