## The controls of the analysis

analysis-topic = 調べる内容
    .best = 最善手
    .defences = すべての受け
    .fours = 四追い
    .threes = 追い詰め
    .threat = 相手のねらい
analysis-pause = 解析を一時停止
analysis-resume = 解析を再開
analysis-paused = 解析は一時停止中です。
analysis-controls = 解析の設定
analysis-lines = 候補手の数
    .all = すべて
analysis-time = 制限時間
    .endless = なし
analysis-threads = スレッド数
    .automatic = 自動
analysis-memory = メモリ
analysis-click = 盤をクリックしたとき
    .plays = 打つ
    .excludes = 除外
    .forces = 限定
analysis-choosing = 盤をクリックして手を選びます。
analysis-restrict = { $point }を除外または限定
    .exclude = { $point }を除外
    .force = { $point }に限定
analysis-forced = 限定：{ $points }
analysis-excluded = 除外：{ $points }
analysis-points = { $count }か所
analysis-lift = すべての手の解析に戻す

## What it finds

analysis-no-move = 解析できる手がありません。
analysis-draws = 引き分け{ $percent }%
analysis-add-line = { $point }の読み筋を棋譜に追加
analysis-added = 棋譜に追加しました。
analysis-already-added = この手順はすでに棋譜にあります。
defences-win = { $count }か所は勝ちが確定しています。
defences-hold = { $count }か所は今のところ受かっています。
defences-doubtful = { $count }か所（?）は負けそうですが、未確定です。
defences-lose = { $count }か所は負けが確定しています。
defences-all-lose = { $moves ->
    [1] どこに打ってもすぐ負けます。
   *[other] どこに打っても負けです。最長で{ $moves }手です。
}
defences-key = −3は3手で負け、+3は3手で勝ちです（勝つ側の手だけ数えます）。符号のない数字は、負けが見つかっていない点の勝率です。
proof-fours = { $moves ->
    [1] { $colour }はすぐに五連を作れます。
   *[other] { $colour }に攻め手{ $moves }手の四追い勝ちがあります。
}
proof-win = { $moves ->
    [1] { $colour }はすぐに五連を作れます。
   *[other] { $colour }に攻め手{ $moves }手の追い詰めがあります。
}
proof-threat = { $moves ->
    [1] { $colour }は次に五連をねらっています。
   *[other] { $colour }は攻め手{ $moves }手の勝ちをねらっています。
}
proof-no-fours = { $colour }に四追い勝ちはありません。
proof-no-win = { $colour }に追い詰めはありません。
proof-no-threat = { $colour }に追い詰めのねらいはありません。
proof-unknown = 時間内に{ $colour }の勝ちは見つかりませんでした。勝ちがないとは限りません。
proof-trap = 最後の四は、{ $block }が{ $why }の禁手なので黒は止められません。
proof-save = 変化として保存
proof-lines = { $count ->
    [1] 1通りの手順で、有力な受けをすべて破れます。
   *[other] { $count }通りの手順で、有力な受けをすべて破れます。
}
proof-some-lines = { $count ->
    [1] 本筋だけを示しています。ほかの受けに対しても勝ちを確認済みです。
   *[other] 主な受けへの手順は{ $count }通りです。ほかの受けに対しても勝ちを確認済みです。
}
