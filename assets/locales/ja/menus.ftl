tagline = 五目並べと連珠
menu = メニュー
continue = 続きから
resume = 再開
back-to-game = 対局に戻る
save = 保存
load = 読み込み
title-screen = タイトル画面
quit = 終了
ok = OK
cancel = キャンセル
close = 閉じる
done = 完了
back = 戻る
next = 次へ
message = お知らせ

## New game

new-game = 新しい対局
start = 対局開始
player-of = { $colour }の対局者
swap-sides = 黒白を入れ替え
preset-casual = 気軽に
preset-gomoku = 五目並べの大会
preset-renju = 連珠の大会
game-kind =
    .computer = コンピューター戦
    .two-players = 2人で対局
    .distant = 通信対局
    .watching = 観戦
    .watching-about = コンピューターどうしが対局します。一時停止したり、手を戻したり、途中から代わりに打ったりできます。
game-conditions = ルール：{ $conditions }
    .back = 対局者の選択に戻る
own-colour =
    .black = 黒で打つ
    .white = 白で打つ
    .random = おまかせ
colours = 手番
    .random = くじで決める
coached = コーチ：悪手を打ったら教える
    .both = コーチ：どちらの悪手も教える
rule = ルール
board = 盤
opening = 開局規定
opening-needs-room = 開局規定を使うには、{ $size }路以上の盤が必要です。
clock = 時計
clock-none = なし
clock-per-move = 1手ごと
clock-total = 持ち時間
clock-summary = 時間無制限
    .per-move = 1手{ $seconds }秒
    .total = { $increment ->
        [0] 各{ $minutes }分
       *[other] { $minutes }分＋1手{ $increment }秒
    }
clock-time = 時間
clock-increment = 加算時間
seconds = { $count }秒
minutes = { $count }分
increment = 1手ごとに＋{ $count }秒

## Slots

slots-save = スロットに保存
slots-load = スロットから読み込み
slot = スロット{ $number }
slot-delete = スロット{ $number }を削除
slot-empty = 空き
slot-damaged = 破損
slot-newer = 新バージョン用
slot-saved = スロット{ $number }に保存しました。
slot-is-empty = スロット{ $number }は空です。
slot-unreadable =
    スロット{ $number }を読み込めません：{ $cause }。

    「{ $file }」はそのまま残してあります。
store-unreadable =
    「{ $file }」を読み込めません：{ $cause }。

    このファイルを使わずに続けます。新しいファイルを書き込む前に、元のファイルは名前に「.kept」をつけて同じ場所に残します。
store-damaged = ファイルが壊れています（{ $detail }）
store-newer = 新しいバージョンの天元で作られています（形式{ $version }）
write-failed = 「{ $file }」に書き込めませんでした：{ $cause }。
io-missing = ファイルやフォルダーが見つかりません
io-denied = アクセスが許可されていません
io-busy = ほかの処理が書き込み中です
io-full = ディスクがいっぱいです
io-silent = ディスクが応答しません
io-folder = ファイルではなくフォルダーです
io-in-the-way = フォルダーがあるはずの場所にファイルがあります

ask-overwrite = スロット{ $subject }に上書きしますか？
    .body = 今入っている対局は消えます。
    .yes = 上書き
ask-delete = スロット{ $subject }を削除しますか？
    .body = 入っている対局は元に戻せません。
    .yes = 削除
ask-resign = 投了しますか？
    .body = この対局は{ $subject }の勝ちになります。
    .yes = 投了する
ask-draw = 引き分けにしますか？
    .body = { $subject }から引き分けの提案です。同意しますか？
    .yes = 同意する

## Settings

settings = 設定
settings-general = 全般
language = 言語
language-system = システム設定
language-by-model = この翻訳は言語モデルによるもので、日本語を母語とする人の確認は受けていません。
font-missing = { $language }のフォントが見つからないため、英語で表示します。Noto Sans CJKをインストールして（DebianやUbuntuでは sudo apt install fonts-noto-cjk）、天元を起動し直してください。
theme = テーマ
theme-dark = ダーク
theme-light = ライト
text-size = 文字の大きさ
music = 音楽
effects = 効果音
mute = 消音
full-screen = 全画面
show-numbers = 手順の番号
show-coordinates = 座標
show-threats = 四と三を表示（レート対象外）
confirm-moves = 2回目のクリックで着手を確定
high-contrast = 盤のコントラストを上げる
reduced-motion = 動きを減らす
data-folder = 保存データと棋譜の場所：{ $folder }
guest-about = Gomocupプロトコルに対応したエンジンを、対局や解析に使えます。このパソコン上で動くプログラムなので、信頼できるものだけを選んでください。
guest-choose = エンジンを追加…
guest-name = { $file }の名前
guest-remove = { $name }を外す
guest-analyst = 解析エンジン

## Help

how-to-play = 遊び方
    .aim = 線と線が交わる点に、黒から順番に石を打ちます。たて・よこ・ななめのどれかに、先に5つ並べたほうが勝ちです。
keys = キー操作
    .open = キー操作（F1）
    .everywhere =
        共通
        Esc | メニュー、閉じる
        Tab, Enter | ボタンを選ぶ、押す
        1～6 | スロットを選ぶ
        Ctrl+N | 新しい対局
        Ctrl+O | 棋譜を開く
        Ctrl+L | ライブラリ
        Ctrl+B | 新しい盤
        Ctrl+Shift+S | 棋譜として保存
        Ctrl+C, Ctrl+V | 棋譜のコピー、貼り付け
        N | 手順の番号
        C | 座標
        T | 四と三を表示
        M | 消音
        F11 | 全画面
        F1 | このキー一覧
    .game =
        対局・詰連珠
        矢印, Enter | カーソル移動、打つ
        Ctrl+Z, Ctrl+Y | 待った、進める
        Ctrl+S | スロットに保存
        H | ヒント
        R | 終わった対局を検討
        Y | 通信相手の申し込みを受ける
    .study =
        棋譜
        左, 右 | 戻る、進む（ホイールも可）
        PgUp, PgDn | 10手ずつ移動
        Home, End | 最初へ、最後へ
        上, 下 | ほかの変化
        Space | 自動再生
        Shift+矢印 | カーソル移動
        Delete | この手から先を削除
        Ctrl+T, Ctrl+E | ツリー、編集ツール
        Ctrl+上, 下 | 変化の並べ替え
        Ctrl+Z, Ctrl+Y | 元に戻す、やり直す
        Ctrl+S | 上書き保存
        A, P | 解析、打ち継ぐ
        E | 実戦例を見る
        R | 検討、ミスの打ち直し
