coach-thinking = 思考中…
coach-wait = 这步有危险
coach-missed = 刚才有胜机
take-back = 悔棋重下
keep-move = 就这么下
show-answer = 看更好的下法
show-punishment = 看对方怎么赢
show-line = 演示后续
show-better-line = 演示这路下法
line-progress = { $shown } / { $all }
line-back = 退一手
line-forward = 进一手
line-stop = 收起演示
sentences = { $first }{ $second }

## Shapes

shape-two = 活二
    .owned = { $owner }的活二
shape-closed-three = 眠三
    .owned = { $owner }的眠三
shape-two-twos = 双活二
    .owned = { $owner }的两个活二
shape-split-three = 跳三
    .owned = { $owner }的跳三
shape-open-three = 活三
    .owned = { $owner }的活三
shape-four = 冲四
    .owned = { $owner }的冲四
shape-double-three = 双三
shape-four-three = 四三
shape-double-four = 双四
shape-open-four = 活四
    .owned = { $owner }的活四
shape-five = 连五
    .owned = { $owner }的连五
foul-double-three = 三三禁手
foul-double-four = 四四禁手
foul-overline = 长连禁手

## What a move does. Each follows the name of a point.

deed-makes = 形成{ $shape }
deed-prepares = 准备在 { $point } 做{ $shape }
deed-blocks = 挡住{ $shape }
deed-blocks-one-end = 挡住{ $owner }活四的一头
deed-takes = 抢占{ $owner }的{ $shape }点
deed-prevents = 防住{ $owner } { $point } 的{ $shape }
deed-both = { $first }，同时{ $second }
deed-none = 既没做棋，也没防守
deed-remote = 离其他棋子太远
deed-contact = 贴身下，不给对方空间
deed-right-side = 挡在要紧的一侧
deed-four-first = 先冲四多得一子，再下 { $point } { $then }
deed-same = 作用相同而位置更好
deed-near = { $does }，而且紧挨着战场
deed-first = 抢在{ $enemy }之前占住这个要点
deed-modest = 看似平淡，却不给{ $enemy }这么好的应手
deed-key-point = 占住要点

## How a win goes. Each follows a colon.

plan-at-once = 下 { $first } 就成{ $shape }
plan-five = 下 { $first } 就连五了
plan-fours = 从 { $first } 起连续冲四，最后在 { $point } 成{ $shape }
plan-threats = 从 { $first } 起连攻，最后在 { $point } 成{ $shape }
plan-long = 从 { $first } 起用活三、冲四连攻，共 { $moves } 步
plan-quiet = 先在 { $first } 做棋，再连攻，共 { $moves } 步
plan-trap = 在 { $first } 冲四，黑方唯一的防点 { $block } 是{ $why }
plan-long-trap = 从 { $first } 起连攻，最后冲四，黑方唯一的防点 { $block } 是{ $why }

win-five = 连五
    .why = 连成五子就赢了。
win-open-four = 活四
    .why = 两头只能挡住一头。
win-double-four = 双四
    .why = 两个四只能挡住一个。
win-four-three = 四三
    .why = 对方必须挡四，三就成了活四。
win-double-three = 双三
    .why = 两个三只能挡住一个。
win-trap = 抓禁手
win-fours = 连续冲四取胜（{ $moves } 步）
win-threats = 连攻取胜（{ $moves } 步）
win-quiet = 先做棋、再连攻取胜（{ $moves } 步）

## Why a move is good or bad

reason-plain = { $played } { $does }。
reason-first-stone = { $played } 是开局第一手。
reason-nothing-lost = { $played } 还没有成形，但也不吃亏。
reason-still-wins = { $played } 之后仍是胜势。
reason-keeps-win = { $played } { $does }，胜势不变。
reason-after-five = 这手之前，对局已经结束。
reason-forbidden = { $played } 是{ $why }，黑方判负。
reason-ignored-four = { $played } 没有挡{ $shape }（{ $stones }），对方下 { $point } 就连五了。
reason-ignored-three = { $played } 没有挡{ $shape }（{ $stones }），对方下 { $point } 就成活四。
reason-lost-and-ignored-four = 这时已是败势，但 { $played } 连{ $shape }（{ $stones }）也没挡，对方下 { $point } 就连五了。
reason-lost-and-ignored-three = 这时已是败势，但 { $played } 连{ $shape }（{ $stones }）也没挡，对方下 { $point } 就成活四。
reason-too-late = { $played } 虽成{ $shape }，却慢了一步。
reason-wrong-side = { $played } 挡了{ $shape }（{ $stones }），但挡错了方向。
reason-wasted-four = { $played } 是无谓的冲四：{ $enemy }一挡，反而多了一子。
reason-then-loses = 现在{ $enemy }能赢：{ $plan }。
reason-win-gone = 原有的胜机就此错过。
reason-allows = { $played } 之后{ $enemy }能赢：{ $plan }。
reason-does-but-allows = { $played } { $does }，却给了{ $enemy }胜机：{ $plan }。
reason-missed = { $played } 错过了{ $win }的机会。
reason-missed-but-ahead = { $played } 之后仍占优势，但错过了{ $win }的机会。
reason-missed-long = { $played } { $does }。这里本有必胜下法，不过长达 { $moves } 步，很难看出。
reason-gives-time = { $played } { $does }。{ $enemy }趁机下 { $reply }，{ $then }。
reason-out-of-play = { $played } 离战场太远。{ $enemy }趁机下 { $reply }，{ $then }。
reason-too-slow = { $played } 虽然{ $does }，但太慢了：{ $enemy }不必理会，下 { $reply } 就能{ $then }。
reason-takes-over = 更糟的是，主动权到了{ $enemy }手里：{ $reply } { $then }。
reason-leads-nowhere = { $played } { $does }，但没有后续：{ $enemy }下 { $reply }，{ $then }。
reason-answered = { $played } { $does }，但{ $enemy }有好应手：{ $reply } { $then }。
reason-lost = { $played } { $does }，但{ $enemy }照样能赢：{ $plan }。
reason-hopeless = { $played } 已无济于事，{ $enemy }照样能赢：{ $plan }。

better-quicker = 还有更快的：{ $plan }。
better-wins = 本来能赢：{ $plan }。
better-starts = 应从 { $best } 入手，{ $does }。
better-even-wins = 应下 { $best }，{ $does }，之后还能反攻取胜。
better-holds = 应下 { $best }，{ $does }，就守住了。
better-holds-for-now = 应下 { $best }，{ $does }，虽然仍很被动，但暂时守得住。
better-lasts = 改下 { $best }，{ $does }，还能多撑几手。
better-move = { $best } 更好：{ $does }。胜率可有 { $could }%，实战只有 { $did }%。

## The steps of an opening rule

choice-pick = 留下 { $point }
opening-verdict-early-stone = { $played } 关系不大：最终选定黑白之前，后面的棋子还能把局面拉平。
opening-verdict-more-swaps = 后面还能交换，这次只是决定下一手由谁来下。
opening-verdict-balance = { $played } 之后，对方怎么选都占不到多少便宜，这正是开局的目的。
    .weak = { $played } 让{ $ahead }明显占优，而对方正好可以选{ $ahead }，自己的胜率只剩 { $chance }%。下 { $best } 更均衡。
opening-verdict-lopsided = { $played } 之后{ $ahead }明显占优，对方可以选{ $ahead }。不过教练也没找到均衡得多的下法。
opening-verdict-zoned-stone = 在开局规则允许的范围内，{ $played } 是稳妥的一手。
    .weak = 在开局规则允许的范围内，{ $best } 比 { $played } 好：胜率可有 { $could }%，实战只有 { $chance }%。
opening-verdict-colour-choice = 选{ $taken }没问题：胜率 { $chance }%，之后不再交换。
    .weak = 明明是{ $ahead }占优，却选定了{ $taken }，胜率只有 { $chance }%。
opening-verdict-add-two = 局面大致均衡，再摆两子并不吃亏。
    .weak = { $ahead }已经占优，胜率 { $could }%。直接选{ $ahead }比再摆两子好。
opening-verdict-ten = 黑方凑得出十个好打点，选十打没问题。
    .weak = 黑方凑不出十个好打点，白方会留下最弱的一个。应该交换执白：胜率约 { $could }%，实战只有 { $chance }%。
opening-verdict-no-swap = 黑方第五手下好了大致是均势，不交换没问题。
    .weak = 黑方第五手怎么下都不到均势，之后对方还可以选白。应该交换执白：胜率约 { $could }%，实战只有 { $chance }%。
opening-verdict-ten-or-not = 选十打黑方占不到便宜，下一子再交换是稳妥的。
    .weak = 黑方有十个好打点，选十打胜率可有 { $could }%；下一子再交换只是均势。
opening-verdict-declared-number = 定为 { $played } 打，最弱的打点下黑方胜率 { $black }%，换别的打点数也均衡不了多少。
    .weak = 定为 { $played } 打，最弱的打点下黑方胜率 { $black }%，对方可以选{ $ahead }。定为 { $best } 打更均衡。
opening-verdict-offers = 打点没问题：最弱的 { $played } 也有 { $chance }% 的胜率，很难更好了。
    .weak = 白方会留下最弱的打点，所以个个都得站得住。{ $played } 让黑方胜率跌到 { $chance }%；换成 { $best } 这样的点可有 { $could }%。
opening-verdict-pick = 黑方的打点里 { $played } 已属最弱，留得对。
    .weak = 白方应留下黑方最弱的打点 { $best }：胜率可有 { $could }%，实战只有 { $chance }%。

## Hints

hint-win = 你有{ $win }的机会，找找看。
hint-win-start = 第一手要能{ $does }。
hint-win-no-shape = 第一手本身并不成形。
hint-win-finish = 目标是做出{ $shape }。
hint-faces-four = { $enemy }冲四了（{ $stones }）。必须挡住，否则对方下 { $point } 就连五。
hint-trapped = { $enemy }冲四了（{ $stones }），而唯一的防点 { $point } 是黑方的{ $why }。
hint-faces-open-four = { $enemy }已成活四（{ $stones }），两头只能挡住一头。
hint-faces-three = { $enemy }有{ $shape }（{ $stones }）。要挡住，否则对方下 { $point } 就成活四。
hint-which-block = { $enemy }有{ $shape }（{ $stones }）。每种挡法都想一想：{ $enemy }接着会怎么攻？
hint-faces-three-four-first = { $enemy }有{ $shape }（{ $stones }），下 { $point } 就成活四。可以先冲四，但之后一定要防住这个三。
hint-threatened = { $enemy }已经做好杀：{ $plan }。
hint-threatened-vaguely = { $enemy }有{ $win }的威胁，留意框出的棋子。
hint-behind = { $enemy }占优，正围绕 { $stones } 做棋：下一手 { $point } 就能{ $does }。
hint-lost = { $enemy }已有必胜下法，尽量顽强地守吧。
hint-quiet = 眼下没有非应不可的棋。找一手能{ $does }的棋。
hint-first-stone = 从中央下起，四面都有发展空间。
hint-no-lines = 眼下没有非应不可的棋。贴近已有的棋子，往开阔的一侧下。
hint-forbidden = 看看框出的几条线交在哪里。
hint-more-swaps = 后面还能交换，这次只是决定下一手由谁来下：不交换就自己下，交换就让对方下。
hint-early-stone = 后面的棋子还能把局面拉平，选自己熟悉的开局就好。
hint-only-point = 按开局规则，第一手只能下在天元。
hint-zoned-stone = 之后不再交换，在规则允许的范围内下最强的一手。
hint-swap = 交换：另一方形势更好，而且之后不再交换。黑方胜率约 { $chance }%。
hint-keep = 不交换：你这一方形势更好，而且之后不再交换。黑方胜率约 { $chance }%。
hint-not-ten = 交换：黑方凑不出十个好的打点，交换后就要由对方来保持均势。
hint-add-two = 局面均衡，不妨再摆两子，让开局方来选。
hint-offer-ten = 选十打：最弱的打点，黑方胜率也有 { $chance }% 左右。
hint-declare = 定为 { $count } 打。其中最弱的打点使黑方胜率约为 { $chance }%，最接近均势。
hint-offer = 在剩下的点里挑最强的。白方会留下你最弱的打点。
hint-pick = 留下黑方最弱的打点，此时黑方胜率约为 { $chance }%。
hint-even = 要下成均势，否则对方会选走有利的一方。
hint-step-theme = 再按一次“提示”，看看该留意哪里。
hint-step-area = 好点就在蓝框里。
hint-step-point = 下 { $point }。
hint-step-move = 下 { $point }：{ $does }。
hint-step-more = 再按一次“提示”可看后续。

## Analysis and review

analysis-for = { $colour }的推荐着法。鼠标移上去可看后续。
analysis-wins = { $moves } 步取胜
analysis-loses = { $moves } 步后输棋
analysis-effort = 深度 { $depth }
    .speed = 每秒 { $speed } 万个局面
    .unit = 10000
analysis-guest = 外部引擎选择 { $point }。
review-game = 复盘本局
review-about = 教练逐手点评，指出胜负的转折点，几秒钟就好。
review-progress = 复盘中：{ $done } / { $all } 手
review-heading = 规则：{ $rule }。数字是每手之后黑方的胜率。
review-annotate = 写入棋谱
    .how = 把复盘意见写成注释和变化。
    .done = 复盘意见已写入棋谱。
review-clean = 教练没有发现明显的失误。
grade-best = 最佳
grade-good = 不错
grade-already-lost = 已是败势
grade-inaccuracy = 缓手
grade-mistake = 失误
grade-blunder = 恶手
grade-missed-win = 错失胜机
review-graph = 点击可跳到那一手。
    .title = 黑方胜率
    .move = 第 { $number } 手
review-again = 重新复盘这路变化
review-summary = 总结
review-see-why = 看看为什么
review-previous = 上一处失误
review-next = 下一处失误
review-losing-move = 败着
review-offer = 打点：{ $point }
    .together = 所有打点合在一起评价。
review-ungraded = 这一步不作评价。
review-no-verdict = 走到复盘过的某一手，就能看到教练的点评。
summary-accuracy = 准确率
summary-line = { $colour }：准确率 { $accuracy }%。{ $counts }
turn-losing-move = 败着是{ $colour }第 { $number } 手 { $played }：{ $mistake }。
turn-plainer = 最明显的失误在第 { $number } 手：{ $mistake }。
turn-lost-in-opening = { $colour }输在开局，问题出在第 { $number } 手。
turn-swing = 转折点是{ $colour }第 { $number } 手 { $played }：{ $mistake }。
turn-swing-in-opening = { $colour }开局就吃了亏，问题出在第 { $number } 手。
turn-gradual = 这局没有明显的败着，{ $colour }是一点点落后的。
