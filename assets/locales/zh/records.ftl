records = 棋谱
    .about = 支持 SGF、RenLib、RenjuNet、Piskvork、弈心和 PlayOK 棋谱，也可以粘贴着法、链接或字符棋图。
    .drop = 文件直接拖进窗口也行。
my-games = 我的对局
no-games = 还没有对局。下完的每一局都会保存在这里。
open-file = 打开文件…
paste-game = 粘贴棋谱
save-as = 另存为…
back-to-record = 回到上次的棋谱
recent = 最近的文件
pasted = 粘贴的棋谱
search-hint = 搜索棋手、胜负、赛事或日期
games-all = 共 { $all } 局
result-unfinished = 未下完
games-found = { $all } 局中找到 { $found } 局
other-games = 列表中的其他对局…

## Files

path-open = 打开棋谱
path-save = 另存为 .sgf、.lib、.psq 或 .txt
path-diagram = 导出棋图
path-guest = 选择引擎
filter-records = 棋谱
filter-moves = 着法文本（.txt）
filter-any = 所有文件
dialog-is-open = 文件对话框已经开着了。
path-or-dialog = 请在文件对话框中选择，或在这里输入路径：
no-dialog = 文件对话框打不开（Linux 上请安装 xdg-desktop-portal 或 zenity）。可以先直接输入路径：
path-hint = 文件路径
copied = 已复制。
    .sgf = 棋谱已复制（SGF 格式）。
file-saved = 已保存 { $file }。
file-saved-with-losses =
    已保存 { $file }，但这种格式存不下：

    { $lost }

    想全部保留，请存成 SGF。
loss-other-games = 第一局以外的对局
loss-variations = 变化
loss-comments = 注释、标记和其他附注
loss-other-notes = 图形标记、坏棋标记，以及不在着法上的标注
loss-choices = 交换、打点等不落子的步骤
loss-set-up = 预先摆好的棋子
loss-turns = 停着、交换和一方连下的着法
loss-details = 棋手、赛事、日期或结果
loss-rule = 规则
loss-size = 棋盘大小
open-failed = 无法打开 { $file }：{ $cause }。
paste-failed = 剪贴板里读不出棋谱：{ $cause }。
read-too-large = 文件超过 { $limit } MiB
read-empty = 内容为空
read-size = 不支持 { $size } 路棋盘，只支持 5 至 25 路
read-no-record = 认不出格式，也不是 H8 I9 这样的着法列表
read-limit =
    .games = 对局超过 { $most } 局
    .moves = 着法超过 { $most } 手
    .notes = 注释、标记和附注超过 { $most } 条
    .line = 有一路变化或一行文字超过 { $most } 手
    .node = 有一手棋带了 { $most } 项以上的内容
    .name = 棋手、赛事或日期超过 { $most } 个字
read-unclear = { $flaw }（{ $place }）
place-in-text = 第 { $line } 行第 { $column } 字
library-size = RenLib 棋谱库只支持 15 路棋盘，请改用 SGF
opened-with-warnings =
    棋谱已经打开，但这几处请核对：

    { $warnings }
flaw = 第 { $game } 局第 { $number } 手：{ $flaw }。
    .in-text = { $place }：{ $flaw }。
flaw-occupied = { $point } 已经有子，这路变化到此为止
flaw-malformed = “{ $word }”不是有效的着法，这路变化到此为止
flaw-cut-short = 文件不完整
flaw-stray = 无法识别“{ $word }”，已略过
flaw-misnumbered = 这一手标的是 { $number }，前面可能漏了或多了一手
flaw-contradiction = “{ $word }”和棋谱的其他内容对不上，已略过
flaw-out-of-turn = 同一方连下了两手
flaw-joined-lines = 这一行接在了上一行后面。如果是两局棋，请在中间空一行或写上结果
flaw-may-skip-i = { $point } 超出了常用棋盘，而且没有一手在 I 列。如果原谱的坐标跳过 I，这局就读错了
flaw-stone-or-move = 分不清“{ $word }”是摆好的棋子还是着法，请在着法前写上“着法：”
flaw-number-or-point = 分不清 B1、W2 是坐标还是手数，请写成 1. H8 2. H9
flaw-hex-code = “{ $word }”像是十六进制棋谱代码，各网站的起点不同。请改为复制 H8 I9 这样的着法
flaw-only-numbers = “{ $word }”只有数字，各软件的起点不同。请写成 H8 I9 这样的着法；Gomocup 棋谱请用 .rec 扩展名
flaw-empty-link = 链接里没有着法，天元不会联网去取
flaw-unknown-site = 不认识这个网站，规则和棋盘大小是推定的
flaw-diagram = 棋图不是完整的正方形棋盘，也没有标出行列坐标
encoding = 文字编码
    .about = 姓名或注释是乱码时，请选择文件原来的编码。
    .edited = 想换一种编码重新读取，请先撤销改动。
    .guessed = 自动识别编码
    .utf-8 = Unicode（UTF-8）
    .utf-16le = Unicode（UTF-16）
    .gbk = 简体中文（GBK）
    .big5 = 繁体中文（Big5）
    .shift_jis = 日文（Shift JIS）
    .euc-kr = 韩文（EUC-KR）
    .windows-1251 = 俄文（Windows-1251）
    .windows-1252 = 西欧（Windows-1252）
    .windows-1250 = 中欧（Windows-1250）
    .windows-1257 = 波罗的海（Windows-1257）
ask-replace = 替换文件？
    .body = { $subject } 已经存在。
    .yes = 替换

## Copying and exporting

share = 复制或导出…
    .title = 复制或导出
    .whole = 整局
    .position = 当前局面
    .as-text = 文字
    .moves = 复制着法
    .link = 复制 gomocalc 链接
    .no-link = 链接只能表示 15 路棋盘上黑白轮流下出的局面。
    .sgf = 复制为 SGF
    .as-picture = 棋图
    .caption = 带上棋手和结果
    .crop = 只留有子的部分
    .picture = 复制棋图
    .save-picture = 保存棋图…
    .preview = 棋图预览

## Replaying

tab-moves = 着法
tab-analysis = 分析
tab-review = 复盘
rule-assumed = { $rule }（推定）
scrub = 对局进度
go-first = 回到开头
go-back = 上一手
go-forward = 下一手
go-last = 跳到结尾
autoplay = 自动播放
    .short = 播放
in-variation = 变化图
play-on = 接着下
play-on-conditions = 开局规则：{ $opening }  ·  { $clock }
promote = 设为主变
delete-moves = 从这一手起删除
ask-delete-moves = 删除这些着法？
    .body = 这一手和后面的着法、变化都会删掉。
    .yes = 删除
variations = 另有 { $count } 个变化
comment-hint = 添加注释
node-start = 开始
node-end = 终局
node-note = 附注
node-set-up = 摆放棋子
node-swap = 交换
node-keep = 不交换
node-declare = 打点数：{ $count }
node-offer = 打点 { $point }
node-timeout = 超时
details = 对局信息
event = 赛事
date = 日期
result = 结果
result-unknown = 未知

## Setting up

set-up = 摆棋
edit-position = 编辑这个局面
editor-help = 点空位摆子，点棋子拿掉。
editor-alternate = 黑白交替
editor-to-move = 轮到谁下
editor-clear = 清空
editor-over = 这个局面没法再下了：已经连五，或者棋盘满了。

## A record as a document

untitled = 未命名棋谱
comment = 注释
save-record = 保存
    .why = 这份棋谱有改动尚未保存。
close-record = 关闭棋谱
undo-edit = 撤销
redo-edit = 重做
nothing-to-undo = 没有可撤销的改动。前后翻看请用方向键。
unsaved-offer = “{ $name }”的改动还没保存。
    .open = 继续编辑
drafts-moved = 有多份棋谱的改动没有保存。最近的一份可在首页继续编辑，其余已放入“我的对局”。
unsaved-shown = 这份棋谱已经打开，未保存的改动都还在。
file-gone = { $file } 已被移走或删除，请另选保存位置。
ask-save = 保存改动吗？
    .body = “{ $subject }”有改动尚未保存。
    .yes = 保存
    .other = 不保存
ask-save-over = 覆盖这个文件吗？
    .body =
        替换 { $file } 会丢失：

        { $harms }
    .or-add = 也可以把本局添加到文件末尾，这样什么都不会丢。
    .add = 添加到文件
    .replace = 替换
harm-changed = 你打开之后，这个文件在别处做的修改
harm-games = 文件中的 { $count } 局棋
harm-earlier-copy = 文件中本局的旧版本
harm-contents = 文件原有的内容（不是棋谱）
harm-unread = 文件里读不出来的部分
harm-format = { $loss }（该格式存不下）
save-elsewhere = 存到别处…
saved-to-my-games = 已保存到“我的对局”。
would-not-open = 存成这种格式后将无法再打开，请改用 SGF
cannot-rewrite = 文件已有变动，或有无法写回的内容
internal-error = 发生内部错误，详见数据文件夹中的 tengen.log
not-a-file = 这不是普通文件

## The player’s games

delete-game = 删除第 { $number } 局
ask-delete-game = 删除这一局？
    .body =
        { $subject }

        删除后无法恢复，战绩不受影响。
    .yes = 删除
delete-file = 删除 { $file }
ask-delete-file = 删除这个文件？
    .body = { $subject } 读不出来，删除后无法恢复。
    .yes = 删除
files-unreadable = 有 { $count } 个文件无法读取
    .one = { $file }：{ $cause }。

## When the disk fails

working = 请稍候…
log-is-at = 日志：{ $log }
unwritten = 最新的改动还没存上，天元会继续重试。
    .detail = { $failure }日志：{ $log }
ask-not-kept = 当前对局没能存下
    .body =
        { $subject }

        对局还在棋盘上。如果继续，它可能会丢失。
    .yes = 重试
    .other = 仍然继续
ask-quit = 最新的改动还没存上
    .body =
        { $subject }

        现在退出，这些改动就会丢失。
    .yes = 重试
    .other = 仍然退出
ask-not-saved = 棋谱没能保存
    .body = { $subject }
    .yes = 重试
ask-retry = 没有成功
    .body = { $subject }原有内容没有变动。
    .yes = 重试
