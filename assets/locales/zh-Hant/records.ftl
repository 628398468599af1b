records = 棋譜
    .about = 支援 SGF、RenLib、RenjuNet、Piskvork、弈心和 PlayOK 棋譜，也可以貼上棋步、連結或文字棋圖。
    .drop = 也可以把檔案直接拖曳到視窗裡。
my-games = 我的對局
no-games = 還沒有對局。下完的每一局都會儲存在這裡。
open-file = 開啟檔案…
paste-game = 貼上棋譜
save-as = 另存新檔…
back-to-record = 回到上次的棋譜
recent = 最近的檔案
pasted = 貼上的棋譜
search-hint = 搜尋棋手、勝負、賽事或日期
games-all = 共 { $all } 局
result-unfinished = 未下完
games-found = { $all } 局中找到 { $found } 局
other-games = 清單中的其他對局…

## Files

path-open = 開啟棋譜
path-save = 另存為 .sgf、.lib、.psq 或 .txt
path-diagram = 匯出棋圖
path-guest = 選擇引擎
filter-records = 棋譜
filter-moves = 棋步文字檔（.txt）
filter-any = 所有檔案
dialog-is-open = 已經有一個檔案對話方塊開著了。
path-or-dialog = 請在檔案對話方塊中選擇，或在這裡輸入路徑：
no-dialog = 無法開啟檔案對話方塊（Linux 請安裝 xdg-desktop-portal 或 zenity）。可以先直接輸入路徑：
path-hint = 檔案路徑
copied = 已複製到剪貼簿。
    .sgf = 棋譜已複製到剪貼簿（SGF 格式）。
file-saved = 已儲存 { $file }。
file-saved-with-losses =
    已儲存 { $file }，但這種格式無法保留：

    { $lost }

    想全部保留，請存成 SGF。
loss-other-games = 第一局以外的對局
loss-variations = 變化
loss-comments = 註解、標記和其他附註
loss-other-notes = 圖形標記、壞手標記，以及不屬於某一手的附註
loss-choices = 交換、打點等不落子的步驟
loss-set-up = 預先擺好的棋子
loss-turns = 虛手、交換和同一方連下的棋步
loss-details = 棋手、賽事、日期或結果
loss-rule = 規則
loss-size = 棋盤大小
open-failed = 無法開啟 { $file }：{ $cause }。
paste-failed = 剪貼簿裡讀不出棋譜：{ $cause }。
read-too-large = 檔案超過 { $limit } MiB
read-empty = 內容是空的
read-size = 不支援 { $size } 路棋盤，只支援 5 到 25 路的正方形棋盤
read-no-record = 無法辨識格式，也不是 H8 I9 這樣的棋步清單
read-limit =
    .games = 對局超過 { $most } 局
    .moves = 棋步超過 { $most } 手
    .notes = 註解、標記和附註超過 { $most } 則
    .line = 有一個變化或一行文字超過 { $most } 手（或詞）
    .node = 有一手棋帶有超過 { $most } 項資料
    .name = 棋手、賽事或日期超過 { $most } 個字
read-unclear = { $flaw }（{ $place }）
place-in-text = 第 { $line } 行第 { $column } 字
library-size = RenLib 檔只支援 15 路棋盤，請改用 SGF
opened-with-warnings =
    棋譜已經開啟，但這幾處請檢查：

    { $warnings }
flaw = 第 { $game } 局第 { $number } 手：{ $flaw }。
    .in-text = { $place }：{ $flaw }。
flaw-occupied = { $point } 已經有棋子，這個變化到此為止
flaw-malformed = 「{ $word }」不是有效的棋步，這個變化到此為止
flaw-cut-short = 檔案不完整
flaw-stray = 無法辨識「{ $word }」，已略過
flaw-misnumbered = 這一手標的是 { $number }，前面可能漏了或多了一手
flaw-contradiction = 「{ $word }」和棋譜的其他內容對不上，已略過
flaw-out-of-turn = 同一方連下了兩手
flaw-joined-lines = 這一行會當成上一局的後續。如果是兩局棋，請在中間空一行或寫上結果
flaw-may-skip-i = { $point } 需要更大的棋盤，而且沒有任何一手的座標是 I。如果原譜的座標跳過 I，這局就讀錯了
flaw-stone-or-move = 分不清「{ $word }」是擺好的棋子還是棋步，請在棋步前面寫上「手順：」
flaw-number-or-point = 分不清 B1、W2 是座標還是手數，請寫成 1. H8 2. H9
flaw-hex-code = 「{ $word }」像是十六進位代碼，而各網站起算的角落不同。請改為複製 H8 I9 這樣的棋步
flaw-only-numbers = 「{ $word }」只有數字，而各軟體起算的角落不同。請寫成 H8 I9 這樣的棋步；Gomocup 棋譜請用 .rec 副檔名
flaw-empty-link = 連結裡沒有棋步，而天元不會下載網頁
flaw-unknown-site = 不認識這個網站，規則和棋盤大小是推定的
flaw-diagram = 棋圖不是完整的正方形棋盤，也沒有標出座標
encoding = 文字編碼
    .about = 姓名或註解是亂碼時，請選擇檔案原來的編碼。
    .edited = 想換一種編碼重新讀取，請先復原變更。
    .guessed = 自動偵測編碼
    .utf-8 = Unicode（UTF-8）
    .utf-16le = Unicode（UTF-16）
    .gbk = 簡體中文（GBK）
    .big5 = 繁體中文（Big5）
    .shift_jis = 日文（Shift JIS）
    .euc-kr = 韓文（EUC-KR）
    .windows-1251 = 斯拉夫文（Windows-1251）
    .windows-1252 = 西歐（Windows-1252）
    .windows-1250 = 中歐（Windows-1250）
    .windows-1257 = 波羅的海（Windows-1257）
ask-replace = 取代檔案？
    .body = { $subject } 已經存在。
    .yes = 取代

## Copying and exporting

share = 複製或匯出…
    .title = 複製或匯出
    .whole = 整局
    .position = 目前局面
    .as-text = 文字
    .moves = 複製棋步
    .link = 複製 gomocalc 連結
    .no-link = 連結只能表示 15 路棋盤上黑白輪流下出的局面。
    .sgf = 複製為 SGF
    .as-picture = 棋圖
    .caption = 加上棋手和結果
    .crop = 只留有棋子的部分
    .picture = 複製棋圖
    .save-picture = 儲存棋圖…
    .preview = 棋圖預覽

## Replaying

tab-moves = 手順
tab-analysis = 分析
tab-review = 覆盤
rule-assumed = { $rule }（推定）
scrub = 對局進度
go-first = 回到開頭
go-back = 上一手
go-forward = 下一手
go-last = 跳到結尾
autoplay = 自動播放
    .short = 播放
in-variation = 變化圖
play-on = 接著下
play-on-conditions = 開局規則：{ $opening }  ·  { $clock }
promote = 設為主變化
delete-moves = 從這一手起刪除
ask-delete-moves = 刪除這些棋步？
    .body = 這一手和後面的棋步、變化都會刪掉。
    .yes = 刪除
variations = 另有 { $count } 個變化
comment-hint = 新增註解
node-start = 開始
node-end = 終局
node-note = 附註
node-set-up = 擺放棋子
node-swap = 交換
node-keep = 不交換
node-declare = 打點數：{ $count }
node-offer = 打點 { $point }
node-timeout = 超時
details = 對局資訊
event = 賽事
date = 日期
result = 結果
result-unknown = 不明

## Setting up

set-up = 擺棋
edit-position = 編輯這個局面
editor-help = 點空位放上棋子，點棋子就拿掉。
editor-alternate = 黑白輪流
editor-to-move = 輪到誰下
editor-clear = 清除
editor-over = 這個局面已經結束：有一方連五，或棋盤滿了。

## A record as a document

untitled = 未命名棋譜
comment = 註解
save-record = 儲存
    .why = 這份棋譜有變更尚未儲存。
close-record = 關閉棋譜
undo-edit = 復原
redo-edit = 重做
nothing-to-undo = 沒有可以復原的變更。要前後瀏覽棋步，請用方向鍵。
unsaved-offer = 「{ $name }」的變更還沒儲存。
    .open = 繼續編輯
drafts-moved = 有多份棋譜的變更沒有儲存。最近的一份可在首頁繼續編輯，其餘已放入「我的對局」。
unsaved-shown = 這份棋譜已經開啟，未儲存的變更都還在。
file-gone = { $file } 已被移走或刪除，請另選儲存位置。
ask-save = 要儲存變更嗎？
    .body = 「{ $subject }」有變更尚未儲存。
    .yes = 儲存
    .other = 不儲存
ask-save-over = 要覆寫這個檔案嗎？
    .body =
        取代 { $file } 會遺失：

        { $harms }
    .or-add = 也可以把這一局加到檔案裡，這樣就不會遺失任何內容。
    .add = 加到檔案裡
    .replace = 取代
harm-changed = 你開啟之後，這個檔案在別處做的修改
harm-games = 檔案中的 { $count } 局棋
harm-earlier-copy = 檔案中本局的舊版本
harm-contents = 檔案原有的內容（天元無法當成棋譜讀取）
harm-unread = 檔案裡讀不出來的部分
harm-format = { $loss }（這種格式無法保留）
save-elsewhere = 存到其他位置…
saved-to-my-games = 已儲存到「我的對局」。
would-not-open = 存成這種格式後將無法再開啟，請改用 SGF
cannot-rewrite = 檔案已有變動，或有無法寫回的內容
internal-error = 發生內部錯誤，詳見天元資料夾中的 tengen.log
not-a-file = 這不是一般的檔案

## The player’s games

delete-game = 刪除第 { $number } 局
ask-delete-game = 刪除這一局？
    .body =
        { $subject }

        刪除後無法復原，戰績不受影響。
    .yes = 刪除
delete-file = 刪除 { $file }
ask-delete-file = 刪除這個檔案？
    .body = 天元無法讀取 { $subject }。刪除後就無法復原。
    .yes = 刪除
files-unreadable = 有 { $count } 個檔案無法讀取
    .one = { $file }：{ $cause }。

## When the disk fails

working = 請稍候…
log-is-at = 記錄檔：{ $log }
unwritten = 最新的變更尚未儲存，天元會繼續重試。
    .detail = { $failure }記錄檔：{ $log }
ask-not-kept = 無法儲存目前的對局
    .body =
        { $subject }

        對局還在棋盤上。如果繼續，它可能會遺失。
    .yes = 重試
    .other = 仍要繼續
ask-quit = 最新的變更尚未儲存
    .body =
        { $subject }

        現在結束，這些變更就會遺失。
    .yes = 重試
    .other = 仍要結束
ask-not-saved = 棋譜未能儲存
    .body = { $subject }
    .yes = 重試
ask-retry = 沒有成功
    .body = { $subject }原有內容沒有變動。
    .yes = 重試
