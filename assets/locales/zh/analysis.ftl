## The controls of the analysis

analysis-topic = 分析内容
    .best = 推荐着法
    .defences = 全部防点
    .fours = 连续冲四胜
    .threes = 连攻胜
    .threat = 对方的威胁
analysis-pause = 暂停分析
analysis-resume = 继续分析
analysis-paused = 分析已暂停。
analysis-controls = 分析选项
analysis-lines = 候选点数
    .all = 全部
analysis-time = 限时
    .endless = 不限
analysis-threads = 线程
    .automatic = 自动
analysis-memory = 内存
analysis-click = 点击棋盘时
    .plays = 落子
    .excludes = 排除
    .forces = 指定
analysis-choosing = 现在点击棋盘是选点，不会落子。
analysis-restrict = 排除或指定 { $point }
    .exclude = 排除 { $point }
    .force = 只算 { $point }
analysis-forced = 只算：{ $points }
analysis-excluded = 已排除：{ $points }
analysis-points = { $count } 个点
analysis-lift = 恢复计算所有点

## What it finds

analysis-no-move = 没有可以分析的点了。
analysis-draws = 和棋率 { $percent }%
analysis-add-line = 把 { $point } 的变化加入棋谱
analysis-added = 已加入棋谱。
analysis-already-added = 棋谱里已经有这些着法了。
defences-win = { $count } 个点必胜。
defences-hold = { $count } 个点暂时防得住。
defences-doubtful = { $count } 个点（?）多半要输，还没算清。
defences-lose = { $count } 个点必败。
defences-all-lose = 已经防不住了，最多再撑 { $moves } 步。
defences-key = −3 是 3 步后输，+3 是 3 步取胜。其余数字是胜率，这些点还没算出输棋。
proof-fours = { $colour }连续冲四，{ $moves } 步取胜。
proof-win = { $colour }可连攻取胜（{ $moves } 步）。
proof-threat = 如果不防，{ $colour } { $moves } 步就能赢。
proof-no-fours = { $colour }没有连续冲四胜。
proof-no-win = { $colour }没有必胜的下法。
proof-no-threat = { $colour }目前没有杀棋。
proof-unknown = 限时内没有算出{ $colour }的杀棋，但不代表没有。
proof-trap = 最后的冲四，黑方唯一的防点 { $block } 是{ $why }。
proof-save = 存为变化
proof-lines = 共 { $count } 个变化，涵盖所有合理的防守。
proof-some-lines = 列出了 { $count } 个主要变化，其余防守同样必败。
