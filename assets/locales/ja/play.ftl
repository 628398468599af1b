# Glossary
# five 五連, overline 長連, four 四, open four 達四, open three 活三, split three 飛び三, closed three 剣先, open two 連
# four-three 四三, double three 三々, double four 四々, forbidden move 禁手, forbidden point 禁点, trap 禁手ねらい
# continuous fours 四追い, threes and fours 追い詰め, quiet move 仕込みの手, block 止める, initiative 先手, centre 天元
# opening 珠型, opening rule 開局規定, swap 交替, to offer 提示, an offer 候補, number of offers 題数, book 定石集
# undo 待った, puzzle 詰連珠, course 講座, drill 暗記練習, repertoire 作戦, record 棋譜, variation 変化
# analysis 解析, review 検討, explorer 実戦例, rating レート, ladder 勝ち抜き戦, profile プレイヤー

## Names

black = 黒
white = 白
versus = { $first } 対 { $second }
move-count = { $count }手

rule-freestyle = 禁手なし
    .about = 石を5つ以上並べたら勝ちです。
rule-standard = 標準五目
    .about = ちょうど5つ並べたら勝ちです。6つ以上（長連）では勝ちになりません。
rule-renju = 連珠
    .about = 5つ並べたら勝ちです。ただし、黒の三々・四々・長連は禁手です。
rule-caro = カロ
    .about = ちょうど5つ並べたら勝ちです。ただし、両端を止められていると勝ちになりません。
rule-caro-overline = カロ（長連あり）
    .about = カロと同じですが、6つ以上並べても勝ちです。

opening-free = 自由打ち
opening-pro = プロ
    .about = 黒は1手目を天元に、3手目を中央5×5の外に打ちます。
opening-long-pro = ロングプロ
    .about = 黒は1手目を天元に、3手目を中央7×7の外に打ちます。
opening-swap1 = Swap1
    .about = 1手目を見て、相手が黒か白かを選びます。
opening-swap2 = Swap2
    .about = 一方が石を3つ置きます。もう一方は黒か白かを選ぶか、2つ置き足して相手に選ばせます。
opening-rif = 二題打ち
    .about = 昔ながらのRIFルールです。3手目のあとに1回交替でき、黒が5手目を2題示して、白が1つ残します。
opening-yamaguchi = 題数指定打ち
    .about = 山口ルールです。二題打ちと似ていますが、仮先が5手目の題数を決めてから、相手が黒か白かを選びます。
opening-soosyrv-8 = 四珠交替打ち
    .about = Soosyrv-8ルールです。交替の機会は2回。黒が5手目を8題まで示して、白が1つ残します。
opening-taraguchi-10 = 五珠交替打ち
    .about = Taraguchi-10ルールです。5手目まで1手ごとに交替できます。5手目を10題示して、白に選ばせることもできます。
direct-openings = 寒星 渓月 疎星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 遊星
indirect-openings = 長星 峡月 恒星 水月 流星 雲月 浦月 嵐月 銀月 明星 斜月 名月 彗星
renju-opening = { $name }（{ $kind ->
    [direct] 直接
   *[indirect] 間接
}{ $number }号）

## The game

board-cursor = 盤、{ $point }：{ $holds }
board-empty = 石なし
turn-yours = あなたの番です
turn-of = { $name }の番です
    .colour = { $colour }の番です
turn-thinking = { $name }が考え中…
turn-held = 一時停止中
first-move = 交点をクリックするか、矢印キーとEnterで打ちます。
last-move = { $number }手目：{ $point }
tally-wins = { $count }勝
tally-draws = 引き分け{ $count }局
seat-rating = レート{ $rating }
    .helped = レート対象外
help-unrates = ヒントや待ったを使った対局は、レートにも勝ち抜きにも数えません。
no-moves = まだありません
coach-state = コーチ
    .off = オフ
    .watching = 見守っています
    .waiting = 返事を待っています
    .how = 気づけたはずのミスをすると、コーチが対局を止めて、打ち直しをさせてくれます。
sound-on = 音を出す
sound-off = 音を消す
menu-this-game = この対局
menu-this-record = この棋譜
previous-step = 前へ
change-player = こちら側の対局者を変える
undo = 待った
redo = 進める
hint = ヒント
pause = 一時停止
pass = パス
resign = 投了
offer-draw = 引き分けを提案
draw-declined = コンピューターは引き分けを断りました。
analyse = 解析
rematch = もう一局
game-set-aside = 途中の対局は「対局履歴」から再開できます。
engine-crashed =
    内部エラーでエンジンが止まりました（{ $detail }）。対局は無事なので、そのまま続けられます。

    ログ：{ $log }

result-you-win = あなたの勝ち！
result-you-won = あなたの勝ち
result-you-lost = あなたの負け
result-wins = { $name }の勝ち
    .colour = { $colour }の勝ち
    .series = { $name }が番勝負を制しました！
result-draw = 引き分け
ending-five = { $from }から{ $to }の五連
ending-trap = { $point }は{ $why ->
    [double-three] 三々
    [double-four] 四々
   *[overline] 長連
}の禁手で、黒は止められませんでした。
ending-rating = あなたのレート
next-opponent = 次の相手へ
    .named = 次は{ $name }
try-opponent = { $name }に挑戦
ending-resignation = { $loser }の投了
ending-time = { $loser }の時間切れ
ending-full = 盤が埋まって満局
ending-passes = 両者がパスして満局
ending-agreement = 合意による引き分け

refused-over = 対局は終わっています。
refused-off-board = そこは盤の外です。
refused-occupied = そこにはもう石があります。
refused-turn = あなたの番ではありません。
refused-coach = 右側でコーチが返事を待っています。
refused-outside = この石は中央{ $width }×{ $width }の中に打ってください。
refused-inside = この石は中央{ $width }×{ $width }の外に打ってください。
refused-symmetric = そこは、すでに示した{ $twin }と対称で、同じ形になります。
refused-not-offered = 番号のついた石から選んでください。
refused-not-now = 先に右側で選んでください。
forbidden-double-three = 三々は禁手です。黒は三を同時に2つ作れません。
forbidden-double-four = 四々は禁手です。黒は四を同時に2つ作れません。
forbidden-overline = 長連は禁手です。黒は石を6つ以上並べられません。

## Times

months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
when-today = 今日 { $time }
when-yesterday = 昨日 { $time }
when-this-year = { $month }{ $day }日 { $time }
when-other-year = { $year }年{ $month }{ $day }日

## Opening rules

step-centre = 1手目は天元（盤の中心）に打ちます。
step-anywhere = { $number }手目（{ $colour }）はどこに打ってもかまいません。
step-within = { $number }手目（{ $colour }）は中央{ $width }×{ $width }の中に打ちます。
step-outside = { $number }手目（{ $colour }）は中央{ $width }×{ $width }の外に打ちます。
step-keep-even = { $place }相手はこのあと黒も白も選べるので、互角の形を目指しましょう。
step-swap = 黒か白かを選んでください。次は{ $colour }の番です。
step-swap-declared = 黒か白かを選んでください。黒は5手目を{ $count }題示すことになります。
step-swap-or-add = 黒か白かを選ぶか、石を2つ置き足して相手に選ばせます。次は白の番です。
step-swap-or-ten = 黒か白かを選ぶか、黒のまま5手目を10題示します。
step-declare = 5手目の題数を決めてください。そのあと相手が黒か白かを選びます。
step-offer = 5手目の候補を示してください（{ $count }題中{ $number }題目）。対称で同じ形になる点は選べません。
step-pick = 黒の5手目として残す石を1つ選んでください。
choose-keep = { $colour }のまま
choose-swap = { $colour }に交替
choose-add-two = 2つ置き足す
choose-offer-ten = 10題を提示
did-pass = { $colour }がパスしました。
did-swap = { $name }が交替して、{ $colour }を持ちます。
    .with-you = 相手が交替したので、あなたは{ $yours ->
        [black] 黒
       *[white] 白
    }になりました。
did-keep = { $name }は交替せず、{ $colour }のままです。
did-add-two = { $name }は石を2つ置き足すことにしました。
did-offer-ten = { $name }は5手目を10題示すことにしました。

## Guest engines

guest-none = 外部エンジンが選ばれていません。設定で選ぶか、対局者の名前をクリックして別の相手に変えてください。
    .named = 「{ $name }」という外部エンジンはありません。設定で追加するか、対局者の名前をクリックして別の相手に変えてください。
guest-failed = { $cause }対局はそのまま残っています。「再開」でもう一度試すか、対局者の名前をクリックして別の相手に変えてください。
guest-unstarted = 外部エンジンを起動できませんでした：{ $cause }。
guest-exited = 外部エンジンが突然終了しました。
guest-silent = 外部エンジンが時間内に応答しませんでした。
guest-rubbish = 外部エンジンの応答「{ $line }」は着手として読めません。
guest-illegal = 外部エンジンが{ $point }に打とうとしました。{ $cause }
