records = 棋谱
    .about = 支持 SGF、Piskvork、RenLib、PlayOK 棋谱和着法列表，文件直接拖进窗口也行。
my-games = 我的对局
no-games = 还没有对局。下完的每一局都会保存在这里。
open-file = 打开文件…
paste-game = 粘贴棋谱
copy-game = 复制棋谱
save-as = 另存为…
export-diagram = 导出棋图…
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
path-save = 另存为
path-diagram = 导出棋图
path-guest = 选择引擎
filter-records = 棋谱
filter-any = 所有文件
dialog-is-open = 文件对话框已经开着了。
path-or-dialog = 请在文件对话框中选择，或在这里输入路径：
no-dialog = 文件对话框打不开（Linux 上请安装 xdg-desktop-portal 或 zenity）。可以先直接输入路径：
path-hint = 文件路径
copied = 棋谱已复制（SGF 格式）。
file-saved = 已保存 { $file }。
file-saved-with-losses =
    已保存 { $file }，但这种格式存不下：

    { $lost }

    想全部保留，请存成 SGF。
loss-other-games = 第一局以外的对局
loss-variations = 变化
loss-comments = 注释、标记和其他附注
loss-set-up = 预先摆好的棋子
loss-turns = 停着、交换和一方连下的着法
loss-details = 棋手、赛事、日期或结果
loss-rule = 规则
loss-size = 棋盘大小
open-failed = 无法打开 { $file }：{ $cause }。
paste-failed = 剪贴板里没有棋谱：{ $cause }。
read-too-large = 文件超过 { $limit } MiB
read-empty = 内容为空
read-size = 不支持 { $size } 路棋盘，只支持 5 至 25 路
read-no-record = 认不出格式。支持 SGF、Piskvork、RenLib、PlayOK，以及 H8 I9 这样的着法列表
opened-with-warnings =
    棋谱有些问题，能读的部分已经打开。

    { $warnings }
flaw = 第 { $game } 局第 { $number } 手：{ $flaw }。
flaw-occupied = { $point } 已经有子，这路变化到此为止
flaw-malformed = “{ $word }”不是有效的着法，这路变化到此为止
flaw-cut-short = 文件不完整
flaw-stray = 无法识别“{ $word }”，已略过
ask-replace = 替换文件？
    .body = { $subject } 已经存在。
    .yes = 替换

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
promote = 设为主变
delete-moves = 从这一手起删除
ask-delete-moves = 删除这些着法？
    .body = 这一手和后面的着法、变化都会删掉。
    .yes = 删除
variations = 另有 { $count } 个变化
comment-hint = 添加注释
node-start = 开始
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
