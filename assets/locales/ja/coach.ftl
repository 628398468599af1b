coach-thinking = 考え中…
coach-wait = あぶない！
coach-missed = 勝ちがありました
take-back = 打ち直す
keep-move = このまま打つ
show-answer = もっと良い手を見る
show-punishment = どうなるか見る
show-line = 手順を見る
show-better-line = 良い手順を見る
line-progress = { $shown } / { $all }
line-back = 1手戻る
line-forward = 1手進む
line-stop = 手順を閉じる
sentences = { $first }{ $second }

## Shapes

shape-two = 連
    .owned = { $owner }の連
shape-closed-three = 剣先
    .owned = { $owner }の剣先
shape-two-twos = 2つの連
    .owned = { $owner }の2つの連
shape-split-three = 飛び三
    .owned = { $owner }の飛び三
shape-open-three = 活三
    .owned = { $owner }の活三
shape-four = 四
    .owned = { $owner }の四
shape-double-three = 三々
shape-four-three = 四三
shape-double-four = 四々
shape-open-four = 達四
    .owned = { $owner }の達四
shape-five = 五連
    .owned = { $owner }の五連
foul-double-three = 三々
foul-double-four = 四々
foul-overline = 長連

## What a move does. Each is in the plain form, and stands before 手.

deed-makes = { $shape }を作る
deed-prepares = { $point }の{ $shape }をねらう
deed-blocks = { $shape }を止める
deed-blocks-one-end = { $owner }の達四の片側を止める
deed-takes = { $owner }が{ $shape }を作る点を先に取る
deed-prevents = { $owner }がねらう{ $point }の{ $shape }を防ぐ
deed-both = { $first }と同時に、{ $second }
deed-none = 攻めにも守りにもなっていない
deed-remote = ほかの石から遠く離れた
deed-contact = 相手の石に寄せて、広がりをおさえる
deed-right-side = 正しい側から止める
deed-four-first = 先に四を打って石を増やし、続く{ $point }で、{ $then }
deed-same = 同じねらいを、より良い位置で果たす
deed-near = ほかの石の近くで、{ $does }
deed-first = { $enemy }より先にその要点を取る
deed-modest = 地味に見えて、{ $enemy }にうまい応手を与えない
deed-key-point = 急所をおさえる

## How a win goes. Each is a polite sentence without its full stop.

plan-at-once = { $first }に打てば{ $shape }です
plan-five = { $first }に打てば五連です
plan-fours = { $first }からの四追いで、{ $point }が{ $shape }になります
plan-threats = { $first }から三と四で追えば、{ $point }が{ $shape }になります
plan-long = { $first }から、攻め手{ $moves }手の追い詰めです
plan-quiet = { $first }の仕込みから、攻め手{ $moves }手の追い詰めです
plan-trap = { $first }で四を作れば、{ $block }が{ $why }の禁手なので黒は止められません
plan-long-trap = { $first }から攻めて最後に四を作れば、{ $block }が{ $why }の禁手なので黒は止められません

win-five = 五連
    .why = その場で勝ちが決まります。
win-open-four = 達四
    .why = 両端のうち、片方しか止められません。
win-double-four = 四々
    .why = 2つの四のうち、片方しか止められません。
win-four-three = 四三
    .why = 相手は四を止めるしかなく、残った三が達四になります。
win-double-three = 三々
    .why = 2つの三のうち、片方しか止められません。
win-trap = 禁手ねらいの勝ち
win-fours = 攻め手{ $moves }手の四追い勝ち
win-threats = 攻め手{ $moves }手の追い詰め
win-quiet = 仕込みから始まる攻め手{ $moves }手の勝ち

## Why a move is good or bad

reason-plain = { $played }は、{ $does }手です。
reason-first-stone = { $played }で対局が始まりました。
reason-nothing-lost = { $played }はまだ形を作りませんが、損のない手です。
reason-still-wins = { $played }のあとも、勝ちは変わりません。
reason-keeps-win = { $played }は、{ $does }手で、勝ちは変わりません。
reason-after-five = この手の前に勝負はついていました。
reason-forbidden = { $played }は{ $why }の禁手で、黒の負けです。
reason-ignored-four = { $played }では{ $shape }（{ $stones }）が止まらず、{ $point }で五連を作られます。
reason-ignored-three = { $played }では{ $shape }（{ $stones }）が止まらず、{ $point }で達四を作られます。
reason-lost-and-ignored-four = すでに負けの局面ですが、{ $played }では{ $shape }（{ $stones }）も止まらず、{ $point }で五連を作られます。
reason-lost-and-ignored-three = すでに負けの局面ですが、{ $played }では{ $shape }（{ $stones }）も止まらず、{ $point }で達四を作られます。
reason-too-late = { $played }で{ $shape }ができても、間に合いません。
reason-wrong-side = { $played }は{ $shape }（{ $stones }）を止めていますが、止める側が違います。
reason-wasted-four = { $played }はむだな四です。{ $enemy }に止められて、相手の石が増えるだけです。
reason-then-loses = これで{ $enemy }に勝ちがあります。{ $plan }。
reason-win-gone = せっかくの勝ちが消えてしまいます。
reason-allows = { $played }では、{ $enemy }に勝ちがあります。{ $plan }。
reason-does-but-allows = { $played }は、{ $does }手ですが、これでは{ $enemy }に勝ちがあります。{ $plan }。
reason-missed = { $played }は、{ $win }を見のがしています。
reason-missed-but-ahead = { $played }でも優勢ですが、{ $win }を見のがしています。
reason-missed-long = { $played }は、{ $does }手です。実はここで勝ちがありましたが、攻め手が{ $moves }手かかる難しい手順でした。
reason-gives-time = { $played }は、{ $does }手です。そのすきに、{ $enemy }に{ $reply }と打たれます。{ $then }手です。
reason-out-of-play = { $played }は戦いの場から離れすぎています。そのすきに、{ $enemy }に{ $reply }と打たれます。{ $then }手です。
reason-too-slow = { $played }は、{ $does }手ですが、これでは遅く、{ $enemy }は受けずに{ $reply }と打てます。{ $then }手です。
reason-takes-over = そのうえ、{ $enemy }に主導権が移ります。{ $reply }が、{ $then }手になります。
reason-leads-nowhere = { $played }は、{ $does }手ですが、あとが続きません。{ $enemy }の{ $reply }が、{ $then }手になります。
reason-answered = { $played }は、{ $does }手ですが、{ $enemy }には{ $reply }という好手があります。{ $then }手です。
reason-lost = { $played }は、{ $does }手ですが、それでも{ $enemy }に勝ちがあります。{ $plan }。
reason-hopeless = { $played }と打っても、{ $enemy }の勝ちは変わりません。{ $plan }。

better-quicker = もっと早い勝ちがありました。{ $plan }。
better-wins = ここでは自分に勝ちがありました。{ $plan }。
better-starts = 攻めの出だしは{ $best }でした。{ $does }手です。
better-even-wins = ここは{ $best }でした。{ $does }手で、しかも勝ちにつながります。
better-holds = ここは{ $best }でした。{ $does }手で、これなら受かります。
better-holds-for-now = ここは{ $best }でした。{ $does }手で、苦しいながらも、ひとまず受かります。
better-lasts = ここは{ $best }でした。{ $does }手で、もっと長くねばれます。
better-move = ここは{ $best }がおすすめです。{ $does }手で、勝率は{ $did }%から{ $could }%に上がります。

## The steps of an opening rule

choice-pick = { $point }を残す
opening-verdict-early-stone = { $played }で決まることはあまりありません。黒白が確定するまでに、あとの石で互角に戻せます。
opening-verdict-more-swaps = このあとも交替できるので、ここで決まるのは次の石をどちらが打つかだけです。
opening-verdict-balance = { $played }なら、相手はどちらを選んでもはっきり有利にはなりません。ねらいどおりです。
    .weak = { $played }では{ $ahead }がかなり有利で、相手はその{ $ahead }を選べます。そうなると勝率は{ $chance }%です。{ $best }なら、もっと互角に近い形でした。
opening-verdict-lopsided = { $played }では{ $ahead }がかなり有利で、相手はその{ $ahead }を選べます。ただ、これよりずっと互角に近い手は、コーチにも見つかりませんでした。
opening-verdict-zoned-stone = { $played }は、開局規定で打てる範囲の中では良い手です。
    .weak = 開局規定で打てる範囲の中では、{ $played }より{ $best }が強い手でした。勝率は{ $chance }%から{ $could }%に上がります。
opening-verdict-colour-choice = { $taken }を選んだのは良い判断です。勝率は{ $chance }%で、このあと交替はありません。
    .weak = { $ahead }が有利なのに、{ $taken }に決めてしまいました。勝率は{ $chance }%です。
opening-verdict-add-two = ほぼ互角なので、石を2つ置き足しても損はありません。
    .weak = すでに{ $ahead }が有利で、勝率は{ $could }%です。2つ置き足すより、{ $ahead }を選ぶところでした。
opening-verdict-ten = 黒には良い5手目が10か所あるので、10題の提示は良い判断です。
    .weak = 黒の良い5手目は10か所もなく、白は一番弱い手を残します。白に交替するところでした。勝率は{ $chance }%から約{ $could }%に上がります。
opening-verdict-no-swap = 黒が最善の5手目を打てばほぼ互角なので、交替しなくても問題ありません。
    .weak = どの5手目でも黒は互角にならず、そのあと相手は白を選べます。白に交替するところでした。勝率は{ $chance }%から約{ $could }%に上がります。
opening-verdict-ten-or-not = 10題示しても黒は有利にならないので、1手打って相手に選ばせるのは良い判断です。
    .weak = 黒には良い5手目が10か所あります。10題示せば勝率は{ $could }%ですが、1手打って相手に選ばせると互角どまりです。
opening-verdict-declared-number = { $played }題なら、一番弱い5手目で黒の勝率は{ $black }%です。ほかの題数にしても、これより大きく互角に近づくことはありません。
    .weak = { $played }題では、一番弱い5手目で黒の勝率が{ $black }%になり、相手は{ $ahead }を選べます。{ $best }題なら、もっと互角に近い形でした。
opening-verdict-offers = 良い提示です。一番弱い{ $played }でも黒の勝率は{ $chance }%あり、これ以上はあまり望めません。
    .weak = 白は一番弱い候補を残すので、どれも戦える手でなければなりません。{ $played }では黒の勝率が{ $chance }%に下がります。{ $best }などなら{ $could }%を保てました。
opening-verdict-pick = { $played }よりはっきり弱い候補はないので、これを残すのが正解です。
    .weak = 白は、黒の一番弱い候補を残しましょう。ここでは{ $best }で、白の勝率は{ $chance }%から{ $could }%に上がります。

## Hints

hint-win = { $win }を探しましょう。
hint-win-start = 最初は、{ $does }手です。
hint-win-no-shape = 最初の手は、それだけでは形を作りません。
hint-win-finish = 目標は{ $shape }です。
hint-faces-four = { $enemy }に四（{ $stones }）があります。止めないと、{ $point }で五連を作られます。
hint-trapped = { $enemy }に四（{ $stones }）がありますが、止める点の{ $point }は{ $why }の禁手で、黒は打てません。
hint-faces-open-four = { $enemy }に達四（{ $stones }）があります。片側しか止められません。
hint-faces-three = { $enemy }に{ $shape }（{ $stones }）があります。止めないと、{ $point }で達四を作られます。
hint-which-block = { $enemy }に{ $shape }（{ $stones }）があります。止め方ごとに、{ $enemy }の次の手を考えてみましょう。
hint-faces-three-four-first = { $enemy }に{ $shape }（{ $stones }）があり、{ $point }で達四になります。先に自分の四を打ってもかまいませんが、そのあと必ず三を止めましょう。
hint-threatened = { $enemy }が勝ちをねらっています。{ $plan }。
hint-threatened-vaguely = { $enemy }は、枠で囲んだ石を使って、{ $win }をねらっています。
hint-behind = { $enemy }が優勢で、{ $stones }を足がかりにしています。{ $enemy }の{ $point }が、{ $does }手になります。
hint-lost = { $enemy }に必勝の手順があります。できるだけねばりましょう。
hint-quiet = 急いで受けるところはありません。{ $does }手を探しましょう。
hint-first-stone = 中央から打ち始めましょう。どの方向にも広く伸ばせます。
hint-no-lines = 急いで受けるところはありません。ほかの石の近くで、広く伸ばせる場所に打ちましょう。
hint-forbidden = 枠で囲んだ筋が交わる点を見ましょう。
hint-more-swaps = このあとも交替できるので、ここで決まるのは次の石をどちらが打つかだけです。自分で打つならそのまま、相手に任せるなら交替しましょう。
hint-early-stone = あとの石で互角に戻せるので、知っている珠型を選びましょう。
hint-only-point = 開局規定により、1手目は天元です。
hint-zoned-stone = このあと交替はありません。打てる範囲で一番強い手を打ちましょう。
hint-swap = 交替しましょう。相手の色が有利で、このあと交替はありません。黒の勝率は約{ $chance }%です。
hint-keep = そのままにしましょう。自分の色が有利で、このあと交替はありません。黒の勝率は約{ $chance }%です。
hint-not-ten = 交替しましょう。黒の良い5手目は10か所もありません。交替すれば、互角の形を作るのは相手の役目になります。
hint-add-two = 互角なので、石を2つ置き足して相手に選ばせましょう。
hint-offer-ten = 10題を示しましょう。一番弱い手でも、黒の勝率は約{ $chance }%あります。
hint-declare = { $count }題にしましょう。その中の一番弱い手で黒の勝率は約{ $chance }%と、最も互角に近くなります。
hint-offer = 残りの中で一番強い手を示しましょう。白は一番弱い候補を残します。
hint-pick = 黒の一番弱い手を残しましょう。黒の勝率は約{ $chance }%になります。
hint-even = 互角の形を目指しましょう。差がつくと、有利な色を相手に取られます。
hint-step-theme = もう一度「ヒント」を押すと、見るべき場所がわかります。
hint-step-area = 青い枠の中に良い手があります。もう一度「ヒント」を押すと、その手がわかります。
hint-step-point = { $point }に打ちましょう。
hint-step-move = { $point }に打ちましょう。{ $does }手です。
hint-step-more = もう一度「ヒント」を押すと、続きの手順が見られます。

## Analysis and review

analysis-for = { $colour }の候補手です。マウスを重ねると読み筋が出ます。
analysis-wins = { $moves ->
    [1] 即勝ち
   *[other] { $moves }手で勝ち
}
analysis-loses = { $moves }手で負け
# The speed is counted in the unit, which is a number.
analysis-effort = 深さ{ $depth }
    .speed = 毎秒{ $speed }万局面
    .unit = 10000
analysis-guest = { $name }の手は{ $point }です。
review-game = 対局を検討する
review-about = コーチが1手ずつ評価して、勝負の分かれ目を教えます。数秒で終わります。
review-progress = 検討中：{ $done } / { $all }手
review-heading = ルール：{ $rule }。数字は各手のあとの黒の勝率です。
review-annotate = 棋譜に書き込む
    .how = 検討の内容をコメントと変化にして残します。
    .done = 検討の内容を、コメントと変化として棋譜に書き込みました。
review-clean = ミスらしいミスはありませんでした。
grade-best = 最善手
grade-good = 良い手
grade-already-lost = すでに負け
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
grade-missed-win = 勝ち逃し
review-graph = クリックすると、その手に移動します。
    .title = 黒の勝率
    .move = { $number }手目
review-again = この手順を検討し直す
review-summary = まとめ
review-see-why = 理由を見る
review-previous = 前のミス
review-next = 次のミス
review-losing-move = 敗着
review-offer = 提示：{ $point }
    .together = 5手目の候補は、まとめて評価します。
review-ungraded = ここは評価の対象外です。
review-no-verdict = 検討した対局の手に進むと、コーチの講評が見られます。
summary-ungraded = 負けが決まったあとの手は数えません。
summary-accuracy = 正確さ
summary-line = { $colour }：正確さ{ $accuracy }%。{ $counts }
turn-losing-move = 敗着は{ $number }手目、{ $colour }の{ $played }でした（{ $mistake }）。
turn-plainer = 一番わかりやすいミスは{ $number }手目でした（{ $mistake }）。
turn-lost-in-opening = { $colour }は序盤の{ $number }手目で負けになりました。
turn-swing = 勝負の分かれ目は{ $number }手目、{ $colour }の{ $played }でした（{ $mistake }）。
turn-swing-in-opening = { $colour }は序盤の{ $number }手目で形勢を損ねました。
turn-gradual = はっきりした敗着はなく、{ $colour }が少しずつ不利になりました。
