records = 棋譜
    .about = SGF、RenLib、RenjuNet、Piskvork、Yixin、PlayOKのファイルと、貼り付けた手順、リンク、テキストの図を読み込めます。
    .drop = ファイルをウィンドウにドロップしても開けます。
my-games = 対局履歴
no-games = まだ対局がありません。打ち終えた対局は、すべてここに残ります。
open-file = ファイルを開く…
paste-game = 棋譜を貼り付け
save-as = 名前をつけて保存…
back-to-record = 前の棋譜に戻る
recent = 最近のファイル
pasted = 貼り付けた棋譜
search-hint = 名前、結果、大会、日付で検索
games-all = { $all }局
result-unfinished = 未終局
games-found = { $all }局中{ $found }局
other-games = この一覧のほかの対局…

## Files

path-open = 棋譜を開く
path-save = .sgf、.lib、.psq、.txtで保存
path-diagram = 図を書き出す
path-guest = エンジンを選ぶ
filter-records = 棋譜
filter-moves = 手順のテキスト（.txt）
filter-any = すべてのファイル
dialog-is-open = ファイルの選択画面はすでに開いています。
path-or-dialog = ファイルの選択画面で選ぶか、ここにパスを入力してください。
no-dialog = ファイルの選択画面を開けませんでした。Linuxでは、xdg-desktop-portalかzenityをインストールすると使えます。今はパスを入力してください。
path-hint = ファイルのパス
copied = クリップボードにコピーしました。
    .sgf = 棋譜をSGF形式でクリップボードにコピーしました。
file-saved = 「{ $file }」を保存しました。
file-saved-with-losses =
    「{ $file }」を保存しました。ただし、この形式では次の内容は残りません。

    { $lost }

    SGFならすべて残せます。
loss-other-games = 2局目以降の対局
loss-variations = 変化
loss-comments = コメント、ラベルなどの注記
loss-other-notes = 記号、悪手の印、着手以外につけた注記
loss-choices = 交替や提示など、着手以外の手順
loss-set-up = 初期配置の石
loss-turns = パス、交替、手番どおりでない着手
loss-details = 名前、大会、日付、結果
loss-rule = ルール
loss-size = 盤の大きさ
open-failed = 「{ $file }」を開けません：{ $cause }。
paste-failed = クリップボードから棋譜を読み込めませんでした：{ $cause }。
read-too-large = サイズが{ $limit } MiBを超えています
read-empty = 中身が空です
read-size = 盤の大きさ（{ $size }）に対応していません。使えるのは5～25路の正方形の盤です
read-no-record = 対応している形式ではなく、「h8 i9」のような手順でもありません
read-limit =
    .games = 対局が{ $most }局を超えています
    .moves = 着手が{ $most }手を超えています
    .notes = コメントやラベルなどの注記が{ $most }件を超えています
    .line = 着手や語の数が{ $most }を超える行があります
    .node = 1手についている値が{ $most }個を超えています
    .name = 名前、大会名、日付のどれかが{ $most }文字を超えています
read-unclear = { $flaw }（{ $place }）
place-in-text = { $line }行目の{ $column }文字目
library-size = RenLib形式で保存できるのは15×15の盤だけです。SGFならどの大きさでも保存できます
opened-with-warnings =
    棋譜を開きましたが、次の点を確かめてください。

    { $warnings }
flaw = { $game }局目の{ $number }手目：{ $flaw }。
    .in-text = { $place }：{ $flaw }。
flaw-occupied = { $point }にはすでに石があるため、手順はそこまでです
flaw-malformed = 「{ $word }」はこの盤の着手として読めないため、手順はそこまでです
flaw-cut-short = ファイルが途中で切れています
flaw-stray = 「{ $word }」は読み取れないため、省きました
flaw-misnumbered = 手の番号が{ $number }になっています。抜けや重複があるかもしれません
flaw-contradiction = 「{ $word }」は棋譜のほかの部分と合わないため、省きました
flaw-out-of-turn = 同じ色が2手続けて打っています
flaw-joined-lines = この行は、上の対局の続きとして読みました。2局に分けるには、間に空行か結果を入れてください
flaw-may-skip-i = { $point }にはもっと大きな盤が必要で、i列には着手がありません。元の棋譜がiを飛ばす書き方なら、正しく読めていません
flaw-stone-or-move = 「{ $word }」が配置の石か着手かわかりません。着手の前に「手順：」と書いてください
flaw-number-or-point = B1やW2が座標か手の番号かわかりません。「1. h8 2. h9」のように書いてください
flaw-hex-code = 「{ $word }」は16進コードのようですが、どの隅から数えるかがサイトによって違います。「h8 i9」の形で手順をコピーしてください
flaw-only-numbers = 「{ $word }」は数字だけで、どの隅から数えるかがソフトによって違います。「h8 i9」の形で書くか、Gomocupの棋譜なら拡張子を.recにしてください
flaw-empty-link = リンクに手順が含まれていません。天元はウェブページの取得はしません
flaw-unknown-site = 知らないサイトのリンクなので、ルールと盤の大きさは推定です
flaw-diagram = 図が正方形の盤全体ではなく、行と列の座標もついていません
encoding = 文字コード
    .about = 名前やコメントが文字化けしているときは、ファイルの文字コードを選んでください。
    .edited = 別の文字コードで読み直すには、先に変更を元に戻してください。
    .guessed = 文字コードを自動判定
    .utf-8 = Unicode（UTF-8）
    .utf-16le = Unicode（UTF-16）
    .gbk = 簡体字中国語（GBK）
    .big5 = 繁体字中国語（Big5）
    .shift_jis = 日本語（Shift JIS）
    .euc-kr = 韓国語（EUC-KR）
    .windows-1251 = キリル文字（Windows-1251）
    .windows-1252 = 西欧（Windows-1252）
    .windows-1250 = 中欧（Windows-1250）
    .windows-1257 = バルト諸語（Windows-1257）
ask-replace = ファイルを置き換えますか？
    .body = 「{ $subject }」はすでにあります。
    .yes = 置き換える

## Copying and exporting

share = コピー・書き出し…
    .title = コピー・書き出し
    .whole = 棋譜全体
    .position = この局面
    .as-text = テキスト
    .moves = 手順をコピー
    .link = gomocalcのリンクをコピー
    .no-link = リンクにできるのは、交互に打ってできる15×15の局面だけです。
    .sgf = SGFでコピー
    .as-picture = 画像
    .caption = 名前と結果
    .crop = 石のある範囲だけ
    .picture = 画像をコピー
    .save-picture = 画像を保存…
    .preview = 画像のプレビュー

## Replaying

tab-moves = 手順
tab-analysis = 解析
tab-review = 検討
rule-assumed = { $rule }（推定）
scrub = 棋譜の中の位置
go-first = 最初へ
go-back = 1手戻る
go-forward = 1手進む
go-last = 最後へ
autoplay = 自動再生
    .short = 自動
in-variation = 変化の手順
play-on = 打ち継ぐ
play-on-conditions = 開局規定：{ $opening }  ·  { $clock }
promote = この変化を本譜にする
delete-moves = この手から先を削除
ask-delete-moves = 手順を削除しますか？
    .body = この手と、そのあとの手をすべて削除します。
    .yes = 削除
variations = 変化{ $count }通り
comment-hint = コメントを書く
node-start = 開始
node-end = 終局
node-note = 注記
node-set-up = 初期配置
node-swap = 交替
node-keep = 交替なし
node-declare = 題数：{ $count }
node-offer = { $point }を提示
node-timeout = 時間切れ
details = 対局情報
event = 大会
date = 日付
result = 結果
result-unknown = 不明

## Setting up

set-up = 局面を作る
edit-position = この局面を編集
editor-help = 点をクリックすると石を置き、石をクリックすると取り除きます。
editor-alternate = 交互
editor-to-move = 次の手番
editor-clear = 全部消す
editor-over = 五連があるか、打つ場所がないため、この局面は終局しています。

## A record as a document

untitled = 無題の棋譜
comment = コメント
save-record = 保存
    .why = この棋譜には、保存していない変更があります。
close-record = 棋譜を閉じる
undo-edit = 元に戻す
redo-edit = やり直す
nothing-to-undo = 元に戻す変更はありません。手を戻したり進めたりするには、矢印キーを使います。
unsaved-offer = 「{ $name }」の変更はまだ保存されていません。
    .open = 編集を続ける
drafts-moved = 変更を保存していない棋譜がいくつかありました。最新のものはタイトル画面から開けます。ほかは対局履歴に入れました。
unsaved-shown = この棋譜はすでに開いていて、保存していない変更があります。
file-gone = 「{ $file }」は移動または削除されています。棋譜の保存先を選んでください。
ask-save = 変更を保存しますか？
    .body = 「{ $subject }」には、保存していない変更があります。
    .yes = 保存
    .other = 保存しない
ask-save-over = このファイルに上書きしますか？
    .body =
        「{ $file }」を置き換えると、次の内容が失われます。

        { $harms }
    .or-add = この対局をファイルに追加すれば、何も失われません。
    .add = ファイルに追加
    .replace = 置き換える
harm-changed = 開いたあとにファイルに加えられた変更
harm-games = ファイル内のほかの対局（{ $count }局）
harm-earlier-copy = ファイル内にある、この対局の以前の版
harm-contents = 今の中身（天元では棋譜として読めないもの）
harm-unread = 天元が読み取れなかった部分
harm-format = { $loss }（この形式では保存できません）
save-elsewhere = 別の場所に保存…
saved-to-my-games = 対局履歴に保存しました。
would-not-open = この形式で保存すると、開き直せなくなります。SGFならどの対局も保存できます
cannot-rewrite = ファイルが変更されているか、書き戻せない部分があります
internal-error = 内部エラーが起きました。詳細はデータフォルダーのtengen.logにあります
not-a-file = 通常のファイルではありません

## The player’s games

delete-game = 対局{ $number }を削除
ask-delete-game = この対局を削除しますか？
    .body =
        { $subject }

        削除すると元に戻せません。勝敗は成績に残ります。
    .yes = 削除
delete-file = 「{ $file }」を削除
ask-delete-file = このファイルを削除しますか？
    .body = 「{ $subject }」は天元では読み込めません。削除すると元に戻せません。
    .yes = 削除
files-unreadable = 読み込めないファイルが{ $count }個あります
    .one = { $file }：{ $cause }。

## When the disk fails

working = お待ちください…
log-is-at = ログ：{ $log }
unwritten = 最新の内容を保存できていません。引き続き保存を試しています。
    .detail = { $failure }ログ：{ $log }
ask-not-kept = 対局を保存できませんでした
    .body =
        { $subject }

        対局はまだ盤上にあります。このまま進むと、失われるおそれがあります。
    .yes = もう一度試す
    .other = このまま進む
ask-quit = 最新の内容を保存できていません
    .body =
        { $subject }

        今終了すると、失われます。
    .yes = もう一度試す
    .other = このまま終了
ask-not-saved = 棋譜を保存できませんでした
    .body = { $subject }
    .yes = もう一度試す
ask-retry = うまくいきませんでした
    .body = { $subject }何も変更されていません。
    .yes = もう一度試す
