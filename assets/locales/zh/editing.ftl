## The Records dialog

blank-board = 空白棋盘
hub-set-up = 黑白棋子随意摆
hub-paste = 着法、SGF 或链接
hub-my-games = 在天元下过的棋

## The tree

view-list = 以列表显示着法
view-tree = 以变化树显示着法
tree-move = 第 { $number } 手，{ $point }
variation-earlier = 把这个变化前移
variation-later = 把这个变化后移

## The tools

tools = 编辑
    .about = 标注、整理变化、旋转、合并（Ctrl+E）
tool-stone = 落子
tool-letter = 标字母
tool-number = 标数字
tool-text = 标文字
    .field = 标注的文字
    .hint = 最多 4 个字，再点棋盘
    .missing = 请先在右侧输入文字，再点棋盘。
tool-triangle = 标三角
tool-square = 标方块
tool-circle = 标圆圈
tool-cross = 标叉
tool-eraser = 擦除标记
merit-good = 好棋
merit-bad = 坏棋

## Turning

transforms = 旋转、翻转、平移
turn-left = 逆时针旋转
turn-right = 顺时针旋转
mirror-across = 左右翻转
mirror-down = 上下翻转
shift-left = 左移
shift-up = 上移
shift-down = 下移
shift-right = 右移
shift-refused = 无法平移：{ $point } 上的棋子或标记会移出棋盘。
    .elsewhere = 无法平移：本谱其他局面里，{ $point } 上的棋子或标记会移出棋盘。

## Merging

merge = 合并其他棋谱
    .title = 选择要合并的棋谱
    .file = 合并文件…
    .clipboard = 合并剪贴板里的棋谱
merge-done = 已合并 { $games } 局，新增 { $moves } 手。
merge-turned = 其中 { $games } 局已按本谱的开局方向旋转或翻转。
merge-too-much = 着法超过一百万手，无法合并。请把这个文件加入棋库。
merge-nothing-new = 这些着法和注释，本谱里都已经有了。
merge-left-out = { $games ->
    [1] 有 1 局未能合并：{ $reason }
   *[other] 有 { $games } 局未能合并。以第一局为例：{ $reason }
}
merge-mismatch = 它的起始局面与本谱不同。
    .size = 它是 { $theirs } 路棋盘，本谱是 { $ours } 路。
    .rule = 它的规则是{ $theirs }，本谱是{ $ours }。
merge-warnings =
    读入的棋谱有以下问题，请核对：

    { $warnings }
