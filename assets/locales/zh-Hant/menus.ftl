tagline = 五子棋與連珠
menu = 選單
continue = 繼續對局
resume = 繼續
back-to-game = 返回對局
save = 存檔
load = 讀檔
title-screen = 回到首頁
quit = 結束
ok = 確定
cancel = 取消
close = 關閉
done = 完成
back = 返回
next = 下一題
message = 提醒

## New game

new-game = 新對局
start = 開始
player-of = { $colour }棋手
swap-sides = 交換黑白
preset-casual = 輕鬆下
preset-gomoku = 五子棋比賽
preset-renju = 連珠比賽
game-kind =
    .computer = 和電腦下
    .two-players = 雙人對弈
    .distant = 連線對弈
    .watching = 觀戰
    .watching-about = 看電腦對弈。隨時可以暫停、悔棋，也可以接手其中一方。
game-conditions = 規則：{ $conditions }
    .back = 返回選擇棋手
own-colour =
    .black = 持黑
    .white = 持白
    .random = 隨機
colours = 黑白
    .random = 猜子
coached = 教練陪練：下錯了就提醒我
    .both = 教練陪練：誰下錯了都提醒
rule = 規則
board = 棋盤
opening = 開局規則
opening-needs-room = 棋盤至少 { $size } 路，才能用開局規則。
clock = 計時
clock-none = 不計時
clock-per-move = 每手限時
clock-total = 整局限時
clock-summary = 不計時
    .per-move = 每手 { $seconds } 秒
    .total = { $increment ->
        [0] 每方 { $minutes } 分鐘
       *[other] { $minutes } 分鐘加 { $increment } 秒
    }
clock-time = 時間
clock-increment = 加秒
seconds = { $count } 秒
minutes = { $count } 分鐘
increment = 每手加 { $count } 秒

## Slots

slots-save = 存檔
slots-load = 讀檔
slot = 存檔 { $number }
slot-delete = 刪除存檔 { $number }
slot-empty = 空
slot-damaged = 已損毀
slot-newer = 版本較新
slot-saved = 已存到存檔 { $number }。
slot-is-empty = 存檔 { $number } 是空的。
slot-unreadable =
    無法讀取存檔 { $number }：{ $cause }。

    { $file } 原樣保留。
store-unreadable =
    無法讀取 { $file }：{ $cause }。

    天元會略過它，照常執行。寫入新檔案之前，原檔案會保留在同一處，檔名加上「.kept」。
store-damaged = 檔案已損毀（{ $detail }）
store-newer = 這是較新版的天元儲存的（格式 { $version }）
write-failed = 無法寫入 { $file }：{ $cause }。
io-missing = 檔案或資料夾不存在
io-denied = 沒有權限
io-busy = 有其他程式正在寫入
io-full = 磁碟已滿
io-silent = 磁碟沒有回應
io-folder = 這是一個資料夾
io-in-the-way = 有同名的檔案，無法建立資料夾

ask-overwrite = 覆寫存檔 { $subject }？
    .body = 原本存的那一局會被取代。
    .yes = 覆寫
ask-delete = 刪除存檔 { $subject }？
    .body = 刪除後無法復原。
    .yes = 刪除
ask-resign = 要認輸嗎？
    .body = 認輸後本局判{ $subject }勝。
    .yes = 認輸
ask-draw = 和棋嗎？
    .body = { $subject }提和，同意嗎？
    .yes = 同意

## Settings

settings = 設定
settings-general = 一般
language = 語言
language-system = 系統預設
language-by-model = 這份翻譯由語言模型產生，未經母語人士校對。
font-missing = 找不到能顯示{ $language }的字型，所以天元仍以英文顯示。請安裝 Noto Sans CJK（Debian 和 Ubuntu：sudo apt install fonts-noto-cjk），再重新啟動天元。
theme = 主題
theme-dark = 深色
theme-light = 淺色
text-size = 文字大小
music = 音樂
effects = 音效
mute = 靜音
full-screen = 全螢幕
show-numbers = 顯示手順
show-coordinates = 顯示座標
show-threats = 標出四和活三（不計棋力）
confirm-moves = 點兩次才落子，避免誤觸
high-contrast = 高對比棋盤
reduced-motion = 減少動態效果
data-folder = 存檔和對局儲存在 { $folder }
guest-about = 支援 Gomocup 協定的引擎都可以用來對弈或分析。引擎是在你電腦上執行的程式，請只選擇你信任的。
guest-choose = 新增引擎…
guest-name = { $file } 的名稱
guest-remove = 移除 { $name }
guest-analyst = 分析引擎

## Help

how-to-play = 玩法
    .aim = 黑先白後，輪流在交叉點上落子。橫、直、斜任何方向，誰先連成五子誰贏。
keys = 快速鍵
    .open = 快速鍵（F1）
    .everywhere =
        通用
        Esc | 開啟選單、關閉對話方塊
        Tab、Enter | 切換、按下按鈕
        1 至 6 | 選擇存檔
        Ctrl+N | 新對局
        Ctrl+O | 開啟棋譜
        Ctrl+L | 棋譜庫
        Ctrl+B | 空白棋盤
        Ctrl+Shift+S | 另存為棋譜
        Ctrl+C、Ctrl+V | 複製、貼上棋譜
        N | 顯示手順
        C | 顯示座標
        T | 標出四和活三
        M | 靜音
        F11 | 全螢幕
        F1 | 快速鍵一覽
    .game =
        對局與詰棋
        方向鍵、Enter | 移動游標、落子
        Ctrl+Z、Ctrl+Y | 悔棋、取消悔棋
        Ctrl+S | 存檔
        H | 提示
        R | 終局後覆盤
        Y | 同意連線棋友的請求
    .study =
        棋譜
        左、右 | 後退、前進（或滾輪）
        PgUp、PgDn | 一次十手
        Home、End | 開頭、結尾
        上、下 | 切換變化
        空白鍵 | 自動播放
        Shift+方向鍵 | 移動游標
        Delete | 從這一手起刪除
        Ctrl+T、Ctrl+E | 變化樹、編輯工具
        Ctrl+上、下 | 調整變化順序
        Ctrl+Z、Ctrl+Y | 復原、重做變更
        Ctrl+S | 儲存到原檔案
        A、P | 分析、接著下
        E | 查譜
        R | 覆盤，再按一次重下失誤
