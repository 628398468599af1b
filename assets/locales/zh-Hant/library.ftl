library = 棋譜庫
    .open = 棋譜庫…
    .about = 對局集和定石譜
library-holds = 現有 { $games } 局棋（其中 { $own } 局是你下的）、{ $books } 部定石譜和 { $values } 個分析過的局面。
    .nothing = 棋譜庫還是空的。匯入對局和定石譜後，任何局面都能查到別人怎麼下。
library-explore = 查譜
library-book = 定石譜，{ $count } 個局面
library-remove = 移除 { $name }
library-removing = 正在移除…
library-renjunet = RenjuNet 的比賽對局
    .how = 請自行到 renju.net 下載資料庫，再把 .rif 檔匯入這裡。RenjuNet 只允許離線、非商業使用，所以天元沒有內附。天元不會下載任何東西。
library-failed = 棋譜庫 { $file } 無法使用：{ $cause }。
    .damaged = 把這個檔案移走，天元就會建立新的棋譜庫。你的對局另外存放，不受影響。
    .newer = 請更新天元，或把這個檔案移走，建立新的棋譜庫。
    .retry = 重試
library-game-gone = 這局棋已經不在棋譜庫裡了。
ask-remove-source = 從棋譜庫中移除？
    .body = 「{ $subject }」將從棋譜庫中移除。原檔案不受影響，以後還可以再匯入。
    .yes = 移除
ask-add-book = 匯入棋譜庫嗎？
    .body = 「{ $subject }」是弈心或 Rapfi 的資料庫，裡面只有局面，沒有對局。匯入為定石譜後，查譜時就能看到其中的棋步和評價。
    .yes = 匯入為定石譜

## Adding

library-add = RenLib 檔和弈心、Rapfi 的 .db 檔會成為定石譜。你自己的對局會自動收錄。
    .drop = 也可以把檔案或資料夾直接拖曳進來。
    .files = 匯入檔案…
    .folder = 匯入資料夾…
path-add-files = 把檔案匯入棋譜庫
path-add-folder = 把資料夾匯入棋譜庫
importing = 正在匯入 { $file }
    .so-far = { $count ->
        [0] 可以關掉這個視窗，接著下棋。
       *[other] 已讀取 { $count } 局。可以關掉這個視窗，接著下棋。
    }
    .cancelling = 正在取消…
import-ended = { $skipped ->
    [0] 棋譜庫匯入完成。
   *[other] 有 { $skipped } 個檔案沒能匯入，原因見「棋譜 → 棋譜庫」。
}
import-report =
    .cancelled = 已取消，讀到一半的檔案沒有匯入。
    .games = 匯入了 { $count } 局棋。
    .books = 匯入了 { $count } 部定石譜，共 { $positions } 個局面。
    .nothing = 沒有匯入新內容。
    .known-games = 有 { $count } 局已在棋譜庫中。
    .corrected = 有 { $count } 局棋取代了原來的版本。
    .replaced = 有 { $count } 部定石譜取代了原來的版本。
    .known-books = 有 { $count } 部定石譜已在棋譜庫中。
    .skipped = 略過了 { $count } 個檔案。
    .dismiss = 收起匯入結果
import-skipped = 已略過 { $file }
    .reason = 未能匯入：{ $cause }。
import-irregular = 請檢查 { $file }

## The explorer

tab-explorer = 查譜
back-to-explorer = 回到查譜
back-to-finder = 回到搜尋結果
explorer-reached = 有 { $count } 局下到這個局面。
explorer-unknown = 棋譜庫裡沒有這個局面。
    .under-rule = 棋譜庫裡沒有這個局面（規則：{ $rule }）。
explorer-empty = 把對局集和定石譜匯入棋譜庫，這裡就會列出別人怎麼下、勝負如何。
    .fill = 匯入棋譜…
explorer-other-rules = 也統計其他規則的對局
    .left-out = 其他規則下另有 { $count } 局
    .counted = 其中 { $count } 局屬於其他規則
explorer-among =
    .from = { $date } 起
    .until = 截至 { $date }
    .none = 這些對局都沒有下到這個局面。
    .lift = 重新統計全部對局
explorer-from-start = 從第一手查起
explorer-column =
    .move = 棋步
    .games = 局數
    .results = 勝負
    .score = 得分
    .worth = 評價
explorer-results = 黑勝 { $black } 局，白勝 { $white } 局，和 { $draws } 局
explorer-scores = { $colour }得分率 { $percent }%
explorer-label = 標記「{ $label }」
explorer-in-book = 見於 { $book }
    .more = 另見於 { $count } 部定石譜
explorer-twins = 與 { $points } 是同一手
explorer-more = 其餘 { $count } 種下法
explorer-fewer = 收起
explorer-games = 對局（從新到舊）
    .some = 部分對局（從新到舊）
    .all = 全部 { $count } 局…
worth =
    .wins = 必勝
    .wins-in = { $moves } 步取勝
    .loses = 必敗
    .loses-in = { $moves } 步落敗
    .draws = 和棋
    .chance = 勝率 { $percent }%
worth-source =
    .book = { $worth }（據 { $book }）
    .proof = { $worth }（天元已算清）
    .search = { $worth }（天元算到 { $depth } 層）
worth-short =
    .wins = 勝
    .loses = 敗
    .draws = 和
result-short =
    .black = 黑勝
    .white = 白勝
    .draw = 和
explorer-analyse = 同時分析
best-line = { $colour } { $percent }% · { $line }
    .proof = { $winner } { $moves } 步取勝 · { $line }
remembered =
    以前算到 { $depth } 層：
    { $finding }
    .proof =
        以前已經算清：
        { $finding }

## Finding games

finder = 搜尋對局
    .open = 搜尋對局…
finder-player = 棋手
finder-colour = 棋手持哪一方
    .any = 不限黑白
    .black = 持黑
    .white = 持白
finder-result =
    .any = 不限勝負
    .won = 該棋手勝
    .lost = 該棋手敗
finder-rule = 規則
    .any = 不限規則
finder-opening = 開局
    .any = 不限開局
    .direct = 直{ $number } { $name }
    .indirect = 斜{ $number } { $name }
finder-date =
    .from = 開始日期
    .from-hint = 起，如 2019
    .until = 結束日期
    .until-hint = 迄，如 2024-08
    .wrong = 「{ $typed }」不是日期，請寫成 2019、2019-08 或 2019-08-03。
finder-position = 含棋盤上的局面
finder-own = 只看我的對局
finder-clear = 清除條件
finder-explore = 用這些對局查譜
finder-length = 手數
finder-sort = 依{ $column }排序
finder-found = 第 { $first } 至 { $last } 局，共 { $all } 局
    .none = 沒有符合條件的對局。
finder-page =
    .first = 第一頁
    .previous = 上一頁
    .next = 下一頁
    .last = 最後一頁
