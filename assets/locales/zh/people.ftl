## People

player-you = 你
player-unnamed = 未起名
player-numbered = 玩家 { $number }
player-name-hint = 填个名字
player-human = 玩家
profiles = 棋手
    .title = 谁来下？
    .about = 棋力、战绩、闯关、课程和错题，各人记各人的。六个存档、“我的对局”和设置大家共用。
profile-new = 添加棋手
profile-name = 名字
    .give = 给自己起个名字
    .change = 给{ $name }改名
profile-delete = 删除{ $name }
profile-switched = 现在换{ $name }来下。
profile-next = 下一位对手：{ $name }
name-error =
    .empty = 请填个名字。
    .too-long = 名字最多 { $count } 个字。
    .taken = 这个名字有人用了。
ask-delete-profile = 删除“{ $subject }”？
    .body = “{ $subject }”的棋力、战绩、闯关和课程进度会一并清除，无法恢复。下过的棋仍留在“我的对局”和存档里。
    .yes = 删除

pair-tally = 总战绩：{ $first } { $score } { $second }
    .none = 名字可以不填。填了，两人的战绩就单独记。
series = { $games ->
        [3] 三局两胜
       *[5] 五局三胜
    }
    .length = 局数
    .single = 单局
    .score = { $length }：{ $wins }
    .led = { $length }：{ $name } { $wins } 领先
series-next = 下一局

## The ladder

player-level1 = 小芽
    .about = 今天早上才学会规则，常常看漏。
player-level2 = 跳跳
    .about = 见机会就冲，顾头不顾尾。
player-level3 = 阿喵
    .about = 你一大意它就扑上来，不过也会打盹。
player-level4 = 大黄
    .about = 活三很难瞒过它，只是从不往后算。
player-level5 = 云雀
    .about = 能往后看几步，还会设点小圈套。
player-level6 = 追风
    .about = 让它抢到一手，攻势就刹不住了。
player-level7 = 铁壁
    .about = 棋风稳健，很少露出破绽。
player-level8 = 快刀
    .about = 再长的杀法也算得清，出手干净利落。
player-level9 = 泰山
    .about = 不慌不忙，算路深远，极难撼动。
player-level10 = 北辰
    .about = 引擎全力以赴，能守和就很了不起。
player-in-record = { $name }（难度 { $level }）
ladder = 十位对手
    .next = 不用提示、不悔棋，赢下{ $name }就能晋级。
    .again = 上次赢{ $name }用了辅助，不用辅助再赢一局就能晋级。
    .complete = 连{ $name }都赢了，再没有更强的对手。
rung =
    .beaten = 已战胜
    .helped = 借助提示或悔棋赢过
    .next = 待挑战

## The players that stand apart from it

classics = 经典算法与外部引擎
    .about = 不计入晋级。
player-shapes = 棋形
    .about = 看每个点能做出、挡住什么棋形，挑分最高的下。
player-balance = 权衡
    .about = 逐点试下，比较全盘双方的棋形。
player-lines = 连线
    .about = 哪里能连五的线最多，就下哪里。
player-instinct = 直觉
    .about = 全凭神经网络的第一感，一步也不算。
player-guest = 外部引擎
    .about = 你在设置里选的 Gomocup 程序。

## Ratings

strength = 棋力约 { $rating }
    .level = { $level ->
        [1] 启蒙
        [2] 入门
        [3] 初学
        [4] 初级
        [5] 中级
        [6] 进阶
        [7] 高级
        [8] 高手
        [9] 大师
       *[10] 宗师
    } · 棋力约 { $rating }
    .provisional = 约 { $rating }
    .unknown = 棋力未测
unrated =
    .helped = 本局用过提示、悔棋或读档等辅助，不计棋力，也不能晋级。
    .marks = 开着冲四、活三标记算辅助，不计棋力，也不能晋级。
    .marks-off = 关掉标记
    .set-up = 本局从现成的局面下起，不计棋力。
    .already-counted = 这局已经计过分，重下不再计。
    .unknown-strength = 外部引擎的棋力未测，本局不计。
    .small-board = 棋盘不到 { $size } 路，不计棋力。
    .no-profile = 本机没有这位棋手的记录，不计棋力。
