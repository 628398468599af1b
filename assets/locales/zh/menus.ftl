tagline = 五子棋与连珠
menu = 菜单
continue = 继续对局
resume = 继续
back-to-game = 返回对局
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
message = 提醒

## New game

new-game = 新对局
start = 开始
player-of = { $colour }棋手
swap-sides = 交换黑白
preset-casual = 休闲
preset-gomoku = 五子棋比赛
preset-renju = 连珠比赛
game-kind =
    .computer = 人机对弈
    .two-players = 双人对弈
    .distant = 联机对弈
    .watching = 观战
    .watching-about = 看电脑对下。随时可以暂停、悔棋，也可以接手一方。
game-conditions = 规则：{ $conditions }
    .back = 返回选棋手
own-colour =
    .black = 执黑
    .white = 执白
    .random = 猜先
colours = 先后手
    .random = 猜先
coached = 教练陪练：下错了就提醒我
    .both = 教练陪练：谁下错了都提醒
rule = 规则
board = 棋盘
opening = 开局规则
opening-needs-room = 棋盘至少 { $size } 路，才能用开局规则。
clock = 计时
clock-none = 不计时
clock-per-move = 每手限时
clock-total = 包干用时
clock-summary = 不计时
    .per-move = 每手 { $seconds } 秒
    .total = { $increment ->
        [0] 每方 { $minutes } 分钟
       *[other] { $minutes } 分钟加 { $increment } 秒
    }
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
slot-empty = 空
slot-damaged = 已损坏
slot-newer = 来自新版本
slot-saved = 已保存到存档 { $number }。
slot-is-empty = 存档 { $number } 是空的。
slot-unreadable =
    无法读取存档 { $number }：{ $cause }。

    { $file } 原样保留。
store-unreadable =
    无法读取 { $file }：{ $cause }。

    天元会跳过它照常运行。原文件不会丢：写入新文件之前，会改名留在原处，名字里带“.kept”。
store-damaged = 文件已损坏（{ $detail }）
store-newer = 这是新版天元保存的（格式 { $version }）
write-failed = 无法写入 { $file }：{ $cause }。
io-missing = 文件或文件夹不存在
io-denied = 没有权限
io-busy = 有其他操作正在写入
io-full = 磁盘已满
io-silent = 磁盘没有响应
io-folder = 这是一个文件夹
io-in-the-way = 有同名文件，建不了文件夹

ask-overwrite = 覆盖存档 { $subject }？
    .body = 原来存的那一局就没有了。
    .yes = 覆盖
ask-delete = 删除存档 { $subject }？
    .body = 删除后无法恢复。
    .yes = 删除
ask-resign = 要认输吗？
    .body = 认输后本局判{ $subject }胜。
    .yes = 认输
ask-draw = 和棋吗？
    .body = { $subject }提和，同意吗？
    .yes = 同意

## Settings

settings = 设置
settings-general = 常规
language = 语言
language-system = 跟随系统
language-by-model = 此译文由语言模型生成，未经母语者校对。
font-missing = 找不到能显示 { $language } 的字体。请安装 Noto Sans CJK（Debian 和 Ubuntu：sudo apt install fonts-noto-cjk），然后重新启动天元。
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
show-threats = 标出冲四、活三（不计棋力）
confirm-moves = 点两次才落子，防止误点
high-contrast = 高对比度棋盘
reduced-motion = 减少动画
data-folder = 存档和对局保存在 { $folder }
guest-about = 支持 Gomocup 协议的引擎都可以用来对弈或分析。引擎是在你电脑上运行的程序，请只选信得过的。
guest-choose = 添加引擎…
guest-name = { $file } 的名字
guest-remove = 移除 { $name }
guest-analyst = 分析用

## Help

how-to-play = 玩法
    .aim = 黑先白后，轮流在交叉点上落子。横、竖、斜任何方向，谁先连成五子谁赢。
keys = 快捷键
    .open = 快捷键（F1）
    .everywhere =
        通用
        Esc | 打开菜单、关闭对话框
        Tab、回车 | 切换、按下按钮
        1 至 6 | 选择存档
        Ctrl+N | 新对局
        Ctrl+O | 打开棋谱
        Ctrl+B | 空白棋盘
        Ctrl+L | 棋库
        Ctrl+Shift+S | 另存为棋谱
        Ctrl+C、Ctrl+V | 复制、粘贴棋谱
        N | 显示手数
        C | 显示坐标
        T | 标出冲四、活三
        M | 静音
        F11 | 全屏
        F1 | 快捷键一览
    .game =
        对局与闯关
        方向键、回车 | 移动光标、落子
        Ctrl+Z、Ctrl+Y | 悔棋、撤销悔棋
        Ctrl+S | 存档
        H | 提示
        R | 终局后复盘
        Y | 同意联机棋友的请求
    .study =
        棋谱
        左、右 | 后退、前进（或滚轮）
        PgUp、PgDn | 一次十手
        Home、End | 开头、结尾
        上、下 | 切换变化
        空格 | 自动播放
        Shift+方向键 | 移动光标
        Delete | 从这一手起删除
        Ctrl+T、Ctrl+E | 变化树、编辑工具
        Ctrl+上、下 | 调整变化顺序
        Ctrl+Z、Ctrl+Y | 撤销、重做改动
        Ctrl+S | 保存到原文件
        A、P | 分析、接着下
        E | 查谱
        R | 复盘，再按重试失误
