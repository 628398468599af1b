## The 26 openings

openings = 珠型
    .about = 26珠型と暗記練習
openings-tile = { $name }：黒の勝率{ $chance }%
    .value = { $kind ->
        [direct] 直
       *[indirect] 間
    }{ $number } · { $chance }%
openings-value = 自由打ちでの黒の勝率は約{ $chance }%です。短い探索による目安で、必勝の珠型でも75%ほどのことがあります。
openings-play = ここから対局
openings-study = 定石を調べる
openings-drill = { $colour ->
    [black] 黒で暗記練習
   *[white] 白で暗記練習
}
openings-drill-record = 開いている棋譜で練習
    .none = 先に自分の作戦（変化を入れた棋譜）を開いてください。

## Drills

drill-setup = この棋譜で暗記練習
    .about = 自分の側の手を思い出して打ちます。相手の側は、コンピューターがすべての変化を順に打ちます。まちがえた局面は「ミスの復習」に入ります。
    .colour = 自分の石
    .from = 開始位置
    .start = 最初から
    .here = この手から
    .go = 練習を始める
nothing-to-drill = { $colour ->
    [black] この棋譜には、そこから先の黒の手がありません。
   *[white] この棋譜には、そこから先の白の手がありません。
}
drill-title = 自分の作戦
    .book = { $name }
drill-progress = 暗記練習  ·  { $found } / { $all }
drill-task = 用意した手を打ちましょう。
    .book = { $number }手目の最善手を見つけましょう。
    .several = ここで用意した手は{ $left }通りあります。どれか1つを打ちましょう。
    .another = { $left ->
        [1] 用意した手がもう1つあります。見つけましょう。
       *[other] 用意した手があと{ $left }通りあります。1つ見つけましょう。
    }
    .offer = 5手目の候補を示しましょう。残りは{ $left }題です。
    .keep = 黒が5手目の候補を示しました。用意した手を残しましょう。
drill-replying = { $colour }の番です。
drill-wrong = 作戦にない手です
    .book = 定石集と違う手です
drill-correction = 正解は{ $right }です。そこに打つと先へ進みます。
    .several = 用意した手はあと{ $left }通りあり、その1つは{ $right }です。どれかを打つと先へ進みます。
    .deck = この局面は「ミスの復習」に入ります。
drill-comment = この局面へのコメント
    .move = { $right }へのコメント
drill-transposes = 正解です。手順は違いますが、用意した局面に合流します。
drill-replaced = { $played }も正解です。この変化は{ $by }で進めます。
drill-repeated = { $played }はもう打ちました。ここには別の手もあります。
drill-line-done = この変化は終わりです
    .next = 盤をクリックすると、次の変化の分かれ目に戻ります。
drill-next-line = 次の変化
drill-show = 答えを見る
drill-again = もう一度練習
drill-finished = すべての変化を終えました
drill-summary = 変化は{ $lines }通り。{ $all }手中{ $right }手を1回で正解しました。
    .deck = 次の手は、タイトル画面の「ミスの復習」に入りました。
drill-miss = { $number }手目：{ $played }ではなく{ $right }
    .shown = { $number }手目：{ $right }（答えを見た）
recall-title = 作戦を思い出そう
recall-answer = 正解は{ $right }です。
    .several = 正解の1つは{ $right }です。
recall-offer = 用意した5手目の候補のうち、まだチェックのついていない手を見つけましょう。

## Fifth moves

fifths = 黒の5手目
    .about = 10番目に良い手は{ $tenth }で、黒の勝率は{ $tenthChance }%。最も互角に近いのは{ $even }で、{ $evenChance }%です。
    .tenth = 10番目
    .even = 最も互角
fifths-verdict =
    .pays = ここは10題の提示が得です。
    .even = 10題の提示で互角です。
    .loses = ここは10題の提示は損です。
fifths-progress = 解析中：{ $round }巡目、{ $done } / { $all }手
    .stopped = { $round }巡目の{ $done } / { $all }手で停止
fourths = 白の4手目
    .about = 7×7の中で最も互角に近いのは{ $even }で、黒の勝率は{ $chance }%です。
    .map = 4手目をすべて評価
    .add = 互角に近い5つを追加
# These go into a comment. Black’s chance must be the first percentage, and there must be no square bracket.
value-note = 黒の勝率{ $chance }%、{ $colour ->
        [black] 5手目
       *[white] 4手目
    }の中で{ $rank }位
    .book = 黒の勝率{ $chance }%、定石集で{ $rank }位
    .separator = 、
value-caption = 数字は黒の勝率（%）です。
pick-grade = 白の選択：{ $grade }
fifths-map = 5手目をすべて評価
    .close = 評価を閉じる
fifths-add = 上位10手を追加
fifths-offers = 白の選択
    .about = 白は候補を1つ残します。数字は、それぞれを残したときの白の勝率です。
    .row = 候補{ $number }：{ $point }
    .keep = 残す  ·  { $chance }%
