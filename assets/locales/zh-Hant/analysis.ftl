## The controls of the analysis

analysis-topic = 分析內容
    .best = 最佳下法
    .defences = 所有防點
    .fours = 追四勝
    .threes = 追勝
    .threat = 對方的威脅
analysis-pause = 暫停分析
analysis-resume = 繼續分析
analysis-paused = 分析已暫停。
analysis-controls = 分析選項
analysis-lines = 候選點數
    .all = 全部
analysis-time = 時間限制
    .endless = 不限
analysis-threads = 執行緒
    .automatic = 自動
analysis-memory = 記憶體
analysis-click = 點棋盤時
    .plays = 落子
    .excludes = 排除
    .forces = 指定
analysis-choosing = 現在點棋盤是選點，不會落子。
analysis-restrict = 排除或指定 { $point }
    .exclude = 排除 { $point }
    .force = 只算 { $point }
analysis-forced = 只算：{ $points }
analysis-excluded = 已排除：{ $points }
analysis-points = { $count } 個點
analysis-lift = 重新計算所有點

## What it finds

analysis-no-move = 沒有可以分析的點了。
analysis-draws = 和棋率 { $percent }%
analysis-add-line = 把 { $point } 的變化加入棋譜
analysis-added = 已加入棋譜。
analysis-already-added = 棋譜裡已經有這些棋步了。
defences-win = { $count } 個點必勝。
defences-hold = { $count } 個點目前守得住。
defences-doubtful = { $count } 個點（?）看來會輸，但還沒算清。
defences-lose = { $count } 個點必敗。
defences-all-lose = 怎麼下都會輸，最多再撐 { $moves } 步。
defences-key = −3 是 3 步後輸，+3 是 3 步取勝。其餘數字是勝率，這些點還沒算出輸棋。
proof-fours = { $moves ->
    [1] { $colour }下一手就連五。
   *[other] { $colour }有追四勝，共 { $moves } 步。
}
proof-win = { $moves ->
    [1] { $colour }下一手就連五。
   *[other] { $colour }必勝，共 { $moves } 步。
}
proof-threat = { $moves ->
    [1] 如果不防，{ $colour }下一手就連五。
   *[other] 如果不防，{ $colour } { $moves } 步就能贏。
}
proof-no-fours = { $colour }沒有追四勝。
proof-no-win = { $colour }沒有必勝的下法。
proof-no-threat = { $colour }目前沒有必勝的威脅。
proof-unknown = 時限內沒有找到{ $colour }的必勝下法，但不代表沒有。
proof-trap = 最後的衝四，黑方唯一的防點 { $block } 是{ $why }。
proof-save = 存成變化
proof-lines = 共 { $count } 個變化，涵蓋所有合理的防守。
proof-some-lines = 列出了 { $count } 個主要變化，其他防法也已證明擋不住。
