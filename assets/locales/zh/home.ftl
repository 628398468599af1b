## The title screen

home-unfinished = 这局还没下完
    .series = 比赛还没结束
home-others-game = “{ $players }”还没下完。另开一局的话，它会存入“我的对局”。
    .open = 换回去接着下
home-opponent =
    .first = 第一位对手
    .next = 下一位对手
    .strongest = 最强的对手
    .play = 挑战{ $name }
home-lesson = 接着上课
    .first = 从第一课学起
    .chapter = 第 { $number } 课：{ $title }
home-mistakes = 复习错题
    .due = { $count ->
        [0] 今天没有要复习的
       *[other] 今天有 { $count } 题
    }
home-puzzle = 每日一题
    .about = { $theme } · 难度 { $rating }
    .solved = 做完了，明天还有新题
home-progress =
    .none = 下过棋，这里就有棋力和战绩
    .games = 棋力 { $rating }
    .puzzles = 解题分 { $rating }
home-slots = 存档：点一下或按数字键读取
    .none = 还没有存档

## The progress page

progress = 成长记录
    .of = { $name }的成长记录
progress-games = 对局棋力
    .none = 不用提示、不悔棋，和电脑下完一局，就有棋力了。
    .count = 计分 { $count } 局
progress-puzzles = 解题分
    .none = 做一道题，就有解题分了。
    .count = 做过 { $count } 题
progress-since = 自 { $date }起{ $count }
progress-unrated = 暂无
progress-provisional = 暂定，多下一些才准
progress-best = 最高 { $rating }
progress-opponents = 战绩
progress-learning = 学习
progress-record = 对{ $name }：{ $won } 胜 { $lost } 负 { $drawn } 和
    .won = 胜
    .lost = 负
    .drawn = 和
    .helped = { $summary }（{ $count } 局用过辅助）
