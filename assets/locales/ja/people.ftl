## People

player-you = あなた
player-unnamed = 名前なし
player-numbered = プレイヤー{ $number }
player-name-hint = 名前を入力
player-human = 人間
profiles = プレイヤー
    .title = だれが打ちますか？
    .about = レート、成績、詰連珠、講座、ミスの復習は、プレイヤーごとに記録します。6つのスロット、対局履歴、設定は全員で共通です。
profile-new = プレイヤーを追加
profile-name = 名前
    .give = 名前をつける
    .change = { $name }の名前を変更
profile-delete = { $name }を削除
profile-switched = { $name }に切り替えました。
profile-next = 次の相手：{ $name }
name-error =
    .empty = 名前を入力してください。
    .too-long = 名前は{ $count }文字までです。
    .taken = その名前はほかの人が使っています。
ask-delete-profile = 「{ $subject }」を削除しますか？
    .body = 「{ $subject }」のレート、成績、詰連珠と講座の記録が消え、元に戻せません。対局は、対局履歴とスロットに残ります。
    .yes = 削除

pair-tally = 通算：{ $first } { $score } { $second }
    .none = 名前は空欄でもかまいません。入力すると、その2人の通算成績を記録します。
series = { $games }番勝負
    .length = 局数
    .single = 1局
    .score = { $length }：{ $wins }
    .led = { $length }：{ $name }が{ $wins }でリード
series-next = 次の対局

## The ladder

player-level1 = ふたば
    .about = けさルールを覚えたばかり。相手のねらいをよく見落とします。
player-level2 = ぴょんた
    .about = チャンスと見ればすぐ飛びつき、守りを忘れます。
player-level3 = タマ
    .about = うっかりした手には飛びかかりますが、ときどき居眠りします。
player-level4 = コロ
    .about = 三はたいていかぎつけますが、先のことは考えません。
player-level5 = ひばり
    .about = 何手か先まで見通して、小さなわなをしかけます。
player-level6 = はやて
    .about = 1手でもゆるめると、一気に攻めこんできます。
player-level7 = 鉄壁
    .about = 連珠会の常連。手堅く、めったにすきを見せません。
player-level8 = 正宗
    .about = 長い追い詰めも読み切って、あざやかに決めます。
player-level9 = 高嶺
    .about = 落ち着いて深く読み、山のように動じません。
player-level10 = 北極星
    .about = 全力のエンジン。引き分けでも大手柄です。
player-in-record = { $name }（レベル{ $level }）
ladder = 勝ち抜き戦
    .next = ヒントも待ったも使わずに{ $name }に勝つと、次へ進めます。
    .again = { $name }には手助けありで勝ちました。自力で勝つと、次へ進めます。
    .complete = 最強の相手、{ $name }に勝ちました。
rung =
    .beaten = 勝利
    .helped = 手助けありで勝利
    .next = 次

## The players that stand apart from it

classics = 定番の思考法と外部エンジン
    .about = 勝ち抜き戦には入りません。
player-shapes = かたち
    .about = 作れる形と止められる形で、それぞれの点を採点します。
player-balance = てんびん
    .about = 1手ずつ試して、盤全体の両者の形を比べます。
player-lines = すじ
    .about = 五連にできる筋が一番多く交わる点に打ちます。
player-instinct = 第一感
    .about = 先を読まず、ニューラルネットの直感だけで打ちます。
player-guest = 外部エンジン
    .about = 設定で選んだGomocup対応のプログラムです。

## Ratings

strength = レート{ $rating }
    .level = レベル{ $level } · レート{ $rating }
    .provisional = 約{ $rating }
    .unknown = 強さは未測定
unrated =
    .helped = レート対象外：ヒント、待った、保存した局面からのやり直しなどの手助けを使いました。
    .marks = レート対象外：四と三の表示は手助けに数えます。
    .marks-off = 表示をオフにする
    .set-up = レート対象外：用意した局面から始めた対局です。
    .already-counted = レート対象外：この対局は、最初の結果を記録済みです。
    .unknown-strength = レート対象外：外部エンジンの強さがわかりません。
    .small-board = レート対象外：盤が{ $size }×{ $size }より小さい対局です。
    .no-profile = レート対象外：この対局者はプレイヤーとして登録されていません。
