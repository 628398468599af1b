coach-thinking = 思考中…
coach-wait = 这步有危险
take-back = 悔棋重下
keep-move = 就这么下

## Hints

hint-five = 你现在就能连五。
hint-win = 你有{ $how ->
    [fours] 连续冲四的
   *[force] {""}
}必胜下法，{ $moves } 步取胜。
hint-faces-four = { $enemy }已经成四，必须挡住。
hint-faces-three = { $enemy }下一手能成活四或双四，到时就挡不住了。
hint-faces-four-three = { $enemy }下一手有四三。
hint-faces-double-three = { $enemy }下一手有双活三。
hint-faces-fours = { $enemy }有连续冲四取胜的威胁。
hint-lost = { $enemy }已有必胜下法。请尽量顽强地防守。
hint-quiet = 眼下没有直接的威胁，可以发展自己的棋形。你的胜率约为 { $chance }%。
hint-swap = 交换：另一方形势更好。黑方胜率约为 { $chance }%。
hint-keep = 不交换：你这一方形势更好。黑方胜率约为 { $chance }%。
hint-not-ten = 交换：黑方凑不出十个好的打点，交换后就要由对方来保持均势。
hint-add-two = 局面均衡，不妨再摆两子，让开局方来选。
hint-offer-ten = 给出十个打点：即使最弱的一个，黑方胜率也约有 { $chance }%。
hint-declare = 定为 { $count } 打。其中最弱的打点使黑方胜率约为 { $chance }%，最接近均势。
hint-offer = 给出剩下的点中最强的一个。白方会留下你最弱的打点。
hint-pick = 留下黑方最弱的打点，此时黑方胜率约为 { $chance }%。
hint-even = 要下成均势，否则对方会选走有利的一方。
hint-step-theme = 再按一次“提示”，看看该留意哪里。
hint-step-area = 留意蓝色方框之内。再按一次可看到着法。
hint-step-move = 下在 { $point }。再按一次可看到后续。
hint-step-proof = 带编号的棋子就是取胜的过程。
hint-step-line = 带编号的棋子是之后可能的进程。

## Analysis and review

analysis-for = { $colour }的最佳着法。指向任意一手可预览后续。
analysis-wins = { $moves } 步取胜
analysis-loses = { $moves } 步后告负
analysis-effort = 深度 { $depth }  ·  每秒 { $speed } 百万个局面
analysis-guest = 外部引擎选择 { $point }。
review-game = 复盘本局
review-about = 教练会为每一手评分，并指出胜负的转折点。只需几秒钟。
review-progress = 复盘中：{ $done } / { $all } 手
review-graph = 全局胜率走势，深色部分属于黑方。点击可跳到那一手。
review-heading = 规则：{ $rule }。数字是每手之后黑方的胜率。
review-annotate = 写入棋谱
    .how = 把复盘意见写成注释和变化。
    .done = 复盘意见已写入棋谱。
review-clean = 教练没有发现明显的失误。
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 缓手
grade-mistake = 失误
grade-blunder = 恶手
grade-missed-win = 错失胜机
review-five = { $played } 连成五子。
review-best = { $played } 是此处最好的着法之一。
review-good = { $played } 也不错。引擎的选择是 { $best }。
review-still-wins = { $played } 仍然能赢；下 { $best } 可 { $moves } 步取胜。
review-ungraded = { $played } 属于开局规则的步骤，或在连五之后，不作评分。
review-worse = { $played } 使胜率从 { $could }% 降到 { $did }%，{ $best } 更好。
review-missed-five = { $played } 错过了 { $best } 的连五。
review-missed-win = { $played } 错失胜机：下 { $best } 可{ $how ->
    [fours] 连续冲四，
   *[force] 强制进攻，
}{ $moves } 步取胜。
review-missed-proof = { $played } 仍占优势，但下 { $best } 可{ $how ->
    [fours] 连续冲四，
   *[force] 强制进攻，
}{ $moves } 步取胜。
review-allows-five = { $played } 没有挡住对方的四，必须下在 { $best }。
review-allows = { $played } 让对方可以{ $how ->
    [fours] 连续冲四
   *[force] 强制进攻
}，{ $moves } 步取胜；{ $best } { $rest ->
    [held] 可以守住
   *[harder] 更为顽强
}。
review-forbidden = { $played } 是黑方的禁手，判负。

## Exercises

retry-own = 重试你的 { $count } 处失误
retry-colour = 重试{ $colour }的 { $count } 处失误
retry-title = 找出更好的一手
retry-task = 实战的 { $played } 不好。凡是和引擎一样好的着法都算对。
try-again = 再试一次
skip = 跳过
leave = 退出练习
you-are = 你是{ $colour }
practice-go-on = 对了，请继续…
practice-solved = 答对了！
practice-wrong = 不是这一手
practice-loses = { $enemy }将按带编号的棋子取胜。
practice-answered = { $enemy }下 { $point } 之后，机会就没有了。
deck-empty = 复盘并重试之后，你自己的失误会收进这里的错题本。
deck-resting = 错题本里有 { $count } 个局面，今天没有需要复习的。
deck-due = 复习错题本：今天有 { $count } 题

puzzles = 习题
puzzles-solved = 已解出 { $done } 题，共 { $all } 题。
puzzle-next = 做第 { $number } 题
puzzle-length = { $moves } 步
puzzle-fours = 连续冲四
    .about = 用一个接一个的四取胜。
    .task = 连续冲四，{ $moves } 步取胜。任何能赢的着法都算对。
puzzle-threes = 连续进攻
    .about = 光靠冲四不够，还要用上活三。
    .task = 强制取胜，共需 { $moves } 步。只靠冲四是不够的。
puzzle-defence = 唯一防
    .about = 只有一手能守住。
    .task = 对方威胁 { $moves } 步取胜。请找出唯一的防点。
puzzle-trap = 抓禁手
    .about = 让黑方唯一的防点成为禁手。
    .task = 冲四 { $moves } 次，使黑方因禁手而无法阻挡。

## The lesson

lesson-five = 五颗棋子连成一线即胜。你已经有四颗了，点击能连成五的那个点。
    .title = 连五
    .done = 连成五子就赢了。横、竖、斜都可以。
lesson-four = 只差一子就连五的棋形叫“四”。白方在斜线上有一个四，挡住它。
    .title = 挡住四
    .done = 对方成四，必须马上应对。
lesson-open-four = 两端都空着的四叫“活四”，是挡不住的。把你的三下成活四，然后连五。
    .title = 活四
    .done = 白方只来得及挡住一端。
lesson-open-three = 两端都有空位的三叫“活三”，下一手就能成活四。挡住白方的活三。
    .title = 挡住活三
    .done = 除非自己能冲四，否则见到活三就要马上挡。
lesson-double-three = 一颗棋子可以同时照顾两条线。找到能形成两个活三的点，然后一直下到连五。
    .title = 双活三
    .done = 白方只能挡住其中一个。
lesson-four-three = 更厉害的是一手同时形成四和活三：白方必须挡四，你的活三就畅通无阻。找到这个点，一直下到连五。
    .title = 四三
    .done = 大多数对局都是这样赢下来的。
lesson-forbidden = 先行的优势很大，所以连珠规则禁止黑方下三三、四四和长连。请点出黑方的禁手点。
    .title = 禁手
    .done = 它会同时形成两个活三。连珠对局中，禁手点会用叉号标出。
lesson-allowed = 这里黑方可以下。请找同时形成两个活三的点。
lesson-trap = 白方没有禁手，还能利用黑方的禁手。现在你执白：冲一个四，让黑方唯一的防点正好是禁手点 f6。
    .title = 抓禁手
    .done = 黑方不能挡，白方获胜。你已经学会了全部要点。
lesson-play = 开始第一局
