library = 棋库
    .open = 棋库…
    .about = 对局集和定式谱
library-holds = 现有 { $games } 局棋（其中 { $own } 局是你下的）、{ $books } 部定式谱和 { $values } 个分析过的局面。
    .nothing = 棋库还是空的。导入对局和定式谱后，任何局面都能查到别人怎么下。
library-explore = 查谱
library-book = 定式谱，{ $count } 个局面
library-remove = 移除 { $name }
library-removing = 正在移除…
library-renjunet = RenjuNet 的比赛对局
    .how = 请自行到 renju.net 下载数据库，再把 .rif 文件导入这里。RenjuNet 只允许离线、非商业使用，所以天元没有附带，也不会联网去取。
library-failed = 棋库 { $file } 无法使用：{ $cause }。
    .damaged = 把这个文件移走，天元就会新建一个棋库。你的对局另有保存，不受影响。
    .newer = 请升级天元；或者把这个文件移走，新建一个棋库。
    .retry = 重试
library-game-gone = 这局棋已经不在棋库里了。
ask-remove-source = 从棋库中移除？
    .body = “{ $subject }”将从棋库中移除。原文件不受影响，以后还可以再导入。
    .yes = 移除
ask-add-book = 导入棋库吗？
    .body = “{ $subject }”是弈心或 Rapfi 的数据库，里面只有局面，没有对局。导入为定式谱后，查谱时就能看到其中的着法和评价。
    .yes = 导入为定式谱

## Adding

library-add = RenLib 棋谱库和弈心、Rapfi 的 .db 文件会成为定式谱。你自己的对局会自动收录。
    .drop = 也可以把文件或文件夹直接拖进来。
    .files = 导入文件…
    .folder = 导入文件夹…
path-add-files = 把文件导入棋库
path-add-folder = 把文件夹导入棋库
importing = 正在导入 { $file }
    .so-far = { $count ->
        [0] 可以关掉这个窗口，接着下棋。
       *[other] 已读 { $count } 局。可以关掉这个窗口，接着下棋。
    }
    .cancelling = 正在取消…
import-ended = { $skipped ->
    [0] 棋库导入完成。
   *[other] 有 { $skipped } 个文件没能导入，原因见“棋谱 → 棋库”。
}
import-report =
    .cancelled = 已取消，读到一半的文件没有导入。
    .games = 导入了 { $count } 局棋。
    .books = 导入了 { $count } 部定式谱，共 { $positions } 个局面。
    .nothing = 没有导入新内容。
    .known-games = 有 { $count } 局已在棋库中。
    .corrected = 有 { $count } 局棋替换了原来的版本。
    .replaced = 有 { $count } 部定式谱替换了原来的版本。
    .known-books = 有 { $count } 部定式谱已在棋库中。
    .skipped = 跳过了 { $count } 个文件。
    .dismiss = 收起导入结果
import-skipped = 已跳过 { $file }
    .reason = 未能导入：{ $cause }。
import-irregular = 请核对 { $file }

## The explorer

tab-explorer = 查谱
back-to-explorer = 回到查谱
back-to-finder = 回到搜索结果
explorer-reached = 有 { $count } 局下到这个局面。
explorer-unknown = 棋库里没有这个局面。
    .under-rule = 棋库里没有这个局面（规则：{ $rule }）。
explorer-empty = 把对局集和定式谱导入棋库，这里就会列出别人怎么下、胜负如何。
    .fill = 导入棋谱…
explorer-other-rules = 也统计其他规则的对局
    .left-out = 其他规则下另有 { $count } 局
    .counted = 其中 { $count } 局属于其他规则
explorer-among =
    .from = { $date } 起
    .until = 截至 { $date }
    .none = 这些对局都没有下到这个局面。
    .lift = 恢复统计全部对局
explorer-from-start = 从第一手查起
explorer-column =
    .move = 着法
    .games = 局数
    .results = 胜负
    .score = 得分
    .worth = 评价
explorer-results = 黑胜 { $black } 局，白胜 { $white } 局，和 { $draws } 局
explorer-scores = { $colour }得分率 { $percent }%
explorer-label = 标记“{ $label }”
explorer-in-book = 见于 { $book }
    .more = 另见于 { $count } 部定式谱
explorer-twins = 与 { $points } 对称
explorer-more = 其余 { $count } 种下法
explorer-fewer = 收起
explorer-games = 对局（从新到旧）
    .some = 部分对局（从新到旧）
    .all = 全部 { $count } 局…
worth =
    .wins = 必胜
    .wins-in = { $moves } 步取胜
    .loses = 必败
    .loses-in = { $moves } 步落败
    .draws = 和棋
    .chance = 胜率 { $percent }%
worth-source =
    .book = { $worth }（据 { $book }）
    .proof = { $worth }（天元已算清）
    .search = { $worth }（天元算到 { $depth } 层）
worth-short =
    .wins = 胜
    .loses = 败
    .draws = 和
result-short =
    .black = 黑胜
    .white = 白胜
    .draw = 和
explorer-analyse = 同时分析
best-line = { $colour } { $percent }% · { $line }
    .proof = { $winner } { $moves } 步取胜 · { $line }
remembered =
    以前算到 { $depth } 层：
    { $finding }
    .proof =
        以前已经算清：
        { $finding }

## Finding games

finder = 搜索对局
    .open = 搜索对局…
finder-player = 棋手
finder-colour = 棋手执哪一方
    .any = 不限黑白
    .black = 执黑
    .white = 执白
finder-result =
    .any = 不限胜负
    .won = 该棋手胜
    .lost = 该棋手负
finder-rule = 规则
    .any = 不限规则
finder-opening = 开局
    .any = 不限开局
    .direct = 直{ $number } { $name }
    .indirect = 斜{ $number } { $name }
finder-date =
    .from = 起始日期
    .from-hint = 起，如 2019
    .until = 截止日期
    .until-hint = 止，如 2024-08
    .wrong = “{ $typed }”不是日期，请写成 2019、2019-08 或 2019-08-03。
finder-position = 含棋盘上的局面
finder-own = 只看我的对局
finder-clear = 清除条件
finder-explore = 用这些对局查谱
finder-length = 手数
finder-sort = 按{ $column }排序
finder-found = 第 { $first } 至 { $last } 局，共 { $all } 局
    .none = 没有符合条件的对局。
finder-page =
    .first = 第一页
    .previous = 上一页
    .next = 下一页
    .last = 最后一页
