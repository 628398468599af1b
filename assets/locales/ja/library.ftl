library = ライブラリ
    .open = ライブラリ…
    .about = 棋譜集と定石集
library-holds = 対局{ $games }局（うち自分の対局{ $own }局）、定石集{ $books }冊、解析済みの局面{ $values }件が入っています。
    .nothing = ライブラリは空です。棋譜や定石集を追加すると、各局面で打たれた手を「実戦例」で調べられます。
library-explore = 実戦例を見る
library-book = { $count }局面の定石集
library-remove = { $name }を外す
library-removing = 外しています…
library-renjunet = RenjuNetの大会棋譜
    .how = renju.netからご自分でデータベースをダウンロードし、.rifファイルをここに追加してください。RenjuNetはオフラインでの非営利利用だけを認めているため、天元には付属していません。天元が何かをダウンロードすることはありません。
library-failed = ライブラリ「{ $file }」を使えません：{ $cause }。
    .damaged = そのファイルを別の場所に移すと、新しいライブラリが作られます。自分の対局は別に保存されているので無事です。
    .newer = 天元を更新するか、そのファイルを別の場所に移して新しいライブラリを作ってください。
    .retry = もう一度試す
library-game-gone = その対局は、もうライブラリにありません。
ask-remove-source = ライブラリから外しますか？
    .body = 「{ $subject }」をライブラリから外します。元のファイルは残るので、また追加できます。
    .yes = 外す
ask-add-book = ライブラリに追加しますか？
    .body = 「{ $subject }」はYixinまたはRapfiのデータベースで、対局ではなく局面が入っています。定石集として追加すると、「実戦例」に手と評価が表示されます。
    .yes = 定石集として追加

## Adding

library-add = RenLibのライブラリと、YixinやRapfiの.dbファイルは定石集になります。自分の対局は自動で追加されます。
    .drop = ファイルやフォルダーをここにドロップしても追加できます。
    .files = ファイルを追加…
    .folder = フォルダーを追加…
path-add-files = ライブラリにファイルを追加
path-add-folder = ライブラリにフォルダーを追加
importing = 「{ $file }」を追加中
    .so-far = { $count ->
        [0] この画面を閉じて、対局を続けてもかまいません。
       *[other] ここまで{ $count }局。この画面を閉じて、対局を続けてもかまいません。
    }
    .cancelling = 中止しています…
import-ended = { $skipped ->
    [0] ファイルをライブラリに追加しました。
   *[other] { $skipped }個のファイルを追加できませんでした。理由は「棋譜」→「ライブラリ」で見られます。
}
import-report =
    .cancelled = 中止しました。読み込み中だったファイルは追加されていません。
    .games = { $count }局を追加しました。
    .books = 定石集{ $count }冊（{ $positions }局面）を追加しました。
    .nothing = 新しく追加されたものはありません。
    .known-games = { $count }局は追加済みでした。
    .corrected = { $count }局を新しい版に置き換えました。
    .replaced = 定石集{ $count }冊を新しい版に置き換えました。
    .known-books = 定石集{ $count }冊は追加済みでした。
    .skipped = { $count }個のファイルをスキップしました。
    .dismiss = 結果を閉じる
import-skipped = スキップ：{ $file }
    .reason = 追加できませんでした：{ $cause }。
import-irregular = 要確認：{ $file }

## The explorer

tab-explorer = 実戦例
back-to-explorer = 実戦例に戻る
back-to-finder = 検索に戻る
explorer-reached = この局面の対局は{ $count }局です。
explorer-unknown = この局面は、ライブラリの対局にも定石集にもありません。
    .under-rule = 「{ $rule }」ルールのこの局面は、ライブラリの対局にも定石集にもありません。
explorer-empty = ライブラリに棋譜集や定石集を追加すると、この局面で打たれた手とその結果がわかります。
    .fill = ライブラリに追加…
explorer-other-rules = ほかのルールも含める
    .left-out = 別ルールであと{ $count }局
    .counted = 別ルールの{ $count }局を含む
explorer-among =
    .from = { $date }から
    .until = { $date }まで
    .none = 対象の対局に、この局面はありません。
    .lift = すべての対局に戻す
explorer-from-start = 初手から調べる
explorer-column =
    .move = 着手
    .games = 局数
    .results = 結果
    .score = 勝率
    .worth = 評価
explorer-results = 黒{ $black }勝、白{ $white }勝、引き分け{ $draws }局
explorer-scores = { $colour }の勝率{ $percent }%
explorer-label = ラベル「{ $label }」
explorer-in-book = { $book }に収録
    .more = ほか{ $count }冊に収録
explorer-twins = { $points }と同じ形
explorer-more = ほか{ $count }手を表示
explorer-fewer = 表示を減らす
explorer-games = 対局（新しい順）
    .some = 対局の一部（新しい順）
    .all = 全{ $count }局を見る…
worth =
    .wins = 勝ち
    .wins-in = { $moves }手で勝ち
    .loses = 負け
    .loses-in = { $moves }手で負け
    .draws = 引き分け
    .chance = 評価{ $percent }%
worth-source =
    .book = { $worth }（{ $book }による）
    .proof = { $worth }（天元が読み切り）
    .search = { $worth }（天元の解析、深さ{ $depth }）
worth-short =
    .wins = 勝ち
    .loses = 負け
    .draws = 引分
result-short =
    .black = 黒勝
    .white = 白勝
    .draw = 引分
explorer-analyse = 同時に解析する
best-line = { $colour } { $percent }% · { $line }
    .proof = { $winner }が{ $moves }手で勝ち · { $line }
remembered =
    前回の解析（深さ{ $depth }）：
    { $finding }
    .proof =
        読み切り済み：
        { $finding }

## Finding games

finder = 対局を検索
    .open = 対局を検索…
finder-player = 対局者
finder-colour = 対局者の手番
    .any = 黒番・白番とも
    .black = 黒番
    .white = 白番
finder-result =
    .any = すべての結果
    .won = 対局者の勝ち
    .lost = 対局者の負け
finder-rule = ルール
    .any = すべてのルール
finder-opening = 珠型
    .any = すべての珠型
    .direct = 直{ $number } { $name }
    .indirect = 間{ $number } { $name }
finder-date =
    .from = 開始日
    .from-hint = 開始（例：2019）
    .until = 終了日
    .until-hint = 終了（例：2024-08）
    .wrong = 「{ $typed }」は日付として読めません。2019、2019-08、2019-08-03のように半角で入力してください。
finder-position = 盤上の局面を含む対局
finder-own = 自分の対局のみ
finder-clear = 条件をクリア
finder-explore = この条件で実戦例を見る
finder-length = 手数
finder-sort = { $column }で並べ替え
finder-found = { $all }局中{ $first }～{ $last }局目
    .none = 条件に合う対局はありません。
finder-page =
    .first = 最初のページ
    .previous = 前のページ
    .next = 次のページ
    .last = 最後のページ
