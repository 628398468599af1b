tagline = 五子棋与连珠
menu = 菜单
continue = 继续对局
last-game = 查看上一局
resume = 继续
back-to-game = 回到我的对局
save = 存档
load = 读档
title-screen = 回到首页
quit = 退出
ok = 确定
cancel = 取消
close = 关闭
done = 完成
back = 返回
next = 下一题
message = 请注意

## New game

new-game = 新对局
start = 开始
player-of = { $colour }棋手
swap-sides = 交换黑白
suggested-level = 建议你挑战 { $level } 级电脑
preset-casual = 休闲
preset-gomoku = 五子棋比赛
preset-renju = 连珠比赛
coached = 教练陪练
    .long = 教练陪练：下出败着或错过胜机时，提醒我悔棋
more-options = 规则、棋盘与计时
rule = 规则
board = 棋盘
opening = 开局规则
opening-needs-room = 开局规则需要至少 { $size } 路的棋盘。
clock = 计时
clock-none = 不计时
clock-per-move = 每手限时
clock-total = 全局限时
clock-time = 用时
clock-increment = 加秒
seconds = { $count } 秒
minutes = { $count } 分钟
increment = 每手加 { $count } 秒

## Slots

slots-save = 存档
slots-load = 读档
slot = 存档 { $number }
slot-delete = 删除存档 { $number }
slot-empty = 空存档
slot-damaged = 已损坏
slot-newer = 来自新版本
slot-saved = 已保存到存档 { $number }。
slot-is-empty = 存档 { $number } 是空的。
slot-unreadable =
    无法读取存档 { $number }：{ $cause }。

    { $file } 未作任何改动。
store-unreadable =
    无法读取 { $file }：{ $cause }。

    天元将不使用它继续运行。写入新文件之前，原文件会保留在旁边，文件名带有“.kept”。
store-damaged = 文件已损坏（{ $detail }）
store-newer = 它来自更新版本的天元（格式 { $version }）
write-failed = 无法写入 { $file }：{ $cause }。
io-missing = 找不到该文件或文件夹
io-denied = 没有权限
io-full = 磁盘已满
io-silent = 磁盘没有响应
io-folder = 这是一个文件夹
io-in-the-way = 应是文件夹的位置被文件占用

ask-overwrite = 覆盖存档 { $subject }？
    .body = 其中保存的对局将被替换。
    .yes = 覆盖
ask-delete = 删除存档 { $subject }？
    .body = 其中保存的对局将无法恢复。
    .yes = 删除
ask-resign = 确定认输？
    .body = 本局将判{ $subject }胜。
    .yes = 认输
ask-draw = 和棋吗？
    .body = { $subject }提和，对方是否同意？
    .yes = 同意

## Settings

settings = 设置
settings-general = 常规
language = 语言
language-system = 跟随系统
font-missing = 显示中文需要中文字体。请安装 Noto Sans CJK（Debian 和 Ubuntu：sudo apt install fonts-noto-cjk），然后重新启动天元。
theme = 主题
theme-dark = 深色
theme-light = 浅色
text-size = 文字大小
music = 音乐
effects = 音效
mute = 静音
full-screen = 全屏
show-numbers = 显示手数
show-coordinates = 显示坐标
show-threats = 标出四和活三
confirm-moves = 再点一次确认落子
high-contrast = 高对比度棋盘
reduced-motion = 减少动画
data-folder = 存档和对局保存在 { $folder }
guest-about = 任何支持 Gomocup 协议的程序都可以参加对局或做分析。它将以你的权限运行，请只选择信得过的程序。
guest-unset = 尚未选择
guest-choose = 选择程序…
guest-remove = 移除
guest-analyses = 分析时也使用它

## Help

how-to-play = 玩法
    .aim = 双方轮流在交叉点上落子，黑方先行。先在横、竖或斜线上连成五子的一方获胜。
keys = 快捷键
    .open = 快捷键（F1）
    .everywhere =
        通用
        Esc | 菜单，或关闭
        Tab、回车 | 选择并按下按钮
        1 至 6 | 选择存档
        Ctrl+N | 新对局
        Ctrl+O | 打开棋谱
        Ctrl+Shift+S | 另存为棋谱
        Ctrl+C、Ctrl+V | 复制、粘贴棋谱
        N | 显示手数
        C | 显示坐标
        T | 标出四和活三
        M | 静音
        F11 | 全屏
        F1 | 快捷键一览
    .game =
        对局与习题
        方向键、回车 | 移动光标、落子
        Ctrl+Z、Ctrl+Y | 悔棋、重做
        Ctrl+S | 存档
        H | 提示
        R | 终局后复盘
    .study =
        棋谱
        左、右 | 后退、前进（或滚轮）
        Home、End | 开头、结尾
        上、下 | 切换变化
        空格 | 自动播放
        Shift+方向键 | 移动光标
        Delete | 从这一手起删除
        Ctrl+Z、Ctrl+Y | 撤销、重做改动
        Ctrl+S | 保存到原文件
        A、P | 分析、接着下
        R | 复盘，再按则重试
