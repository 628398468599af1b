# The object particle that follows a plain $shape.
word-shape-particle = { $shape-id ->
    [two] 를
    [two-twos] 를
    [four] 를
    [double-four] 를
    [open-four] 를
   *[other] 을
}

coach-thinking = 생각 중…
coach-wait = 조심하세요!
coach-missed = 이길 수 있었어요
take-back = 무르기
keep-move = 그대로 두기
show-answer = 더 좋은 수 보기
show-punishment = 어떻게 되는지 보기
show-line = 수순 보기
show-better-line = 더 좋은 수순 보기
line-progress = { $shown } / { $all }
line-back = 이전 수
line-forward = 다음 수
line-stop = 수순 숨기기
sentences = { $first } { $second }

## Shapes. An owned shape is always the object of 막다, so it carries its particle.

shape-two = 열린 2
    .owned = { $owner }의 열린 2를
shape-closed-three = 닫힌 3
    .owned = { $owner }의 닫힌 3을
shape-two-twos = 열린 2 두 개
    .owned = { $owner }의 열린 2 두 개를
shape-split-three = 띈 3
    .owned = { $owner }의 띈 3을
shape-open-three = 열린 3
    .owned = { $owner }의 열린 3을
shape-four = 4
    .owned = { $owner }의 4를
shape-double-three = 3-3
shape-four-three = 4-3
shape-double-four = 4-4
shape-open-four = 열린 4
    .owned = { $owner }의 열린 4를
shape-five = 오목
    .owned = { $owner }의 오목을
foul-double-three = 3-3
foul-double-four = 4-4
foul-overline = 장목

## What a move does. Each modifies the noun 수, which follows it.

deed-makes = { $shape }{ word-shape-particle } 만드는
deed-prepares = { $point }의 { $shape }{ word-shape-particle } 노리는
deed-blocks = { $shape } 막는
deed-blocks-one-end = { $owner }의 열린 4를 한쪽만 막는
deed-takes = { $owner }이 { $shape }{ word-shape-particle } 만들 곳을 먼저 차지하는
deed-prevents = { $owner }이 { $point }에서 { $shape }{ word-shape-particle } 만들지 못하게 하는
deed-both = { $first } 동시에 { $second }
deed-none = 공격도 수비도 되지 않는
deed-remote = 다른 돌에서 멀리 떨어진
deed-contact = 상대 돌 바로 곁에서 공간을 좁히는
deed-right-side = 중요한 쪽을 막는
deed-four-first = 먼저 4로 돌을 하나 늘린 뒤 { $point }에 두어 { $then }
deed-same = 같은 일을 더 좋은 위치에서 하는
deed-near = 다른 돌 가까이에서 { $does }
deed-first = { $enemy }보다 먼저 그곳을 차지하는
deed-modest = 평범해 보여도 { $enemy }에게 그런 좋은 응수를 주지 않는
deed-key-point = 급소를 차지하는

## How a win goes. Each is a condition in -면, which a form of 이기다 follows.

plan-at-once = { $first }에 두어 { $shape }{ word-shape-particle } 만들면
plan-five = { $first }에 두어 오목을 만들면
plan-fours = { $first }부터 4를 연달아 두어 { $point }에서 { $shape }{ word-shape-particle } 만들면
plan-threats = { $first }부터 3과 4로 몰아 { $point }에서 { $shape }{ word-shape-particle } 만들면
plan-long = { $first }부터 { $moves }수에 걸쳐 3과 4로 몰아붙이면
plan-quiet = { $first }에 두어 준비한 뒤 3과 4로 모두 { $moves }수에 걸쳐 몰아붙이면
plan-trap = { $first }에 4를 만들어, 흑이 막을 곳을 { $why } 금수인 { $block } 하나만 남기면
plan-long-trap = { $first }부터 공격하다가 마지막 4로, 흑이 막을 곳을 { $why } 금수인 { $block } 하나만 남기면

# Each of these ends in 길, so the particle after it never varies.
win-five = 오목으로 이기는 길
    .why = 오목이 되면 그대로 승리예요.
win-open-four = 열린 4로 이기는 길
    .why = 양 끝 중 한쪽밖에 막을 수 없으니까요.
win-double-four = 4-4로 이기는 길
    .why = 두 개의 4 중 하나밖에 막을 수 없으니까요.
win-four-three = 4-3으로 이기는 길
    .why = 상대가 4를 막는 사이에 3이 열린 4가 되니까요.
win-double-three = 3-3으로 이기는 길
    .why = 두 개의 3 중 하나밖에 막을 수 없으니까요.
win-trap = 금수를 유도해 이기는 길
win-fours = 연속 4로 { $moves }수 만에 이기는 길
win-threats = 3과 4로 몰아 { $moves }수 만에 이기는 길
win-quiet = 조용한 수로 시작해 { $moves }수 만에 이기는 길

## Why a move is good or bad

reason-plain = { $played } 자리는 { $does } 수예요.
reason-first-stone = { $played }에 첫 수를 두었어요.
reason-nothing-lost = { $played } 자리는 아직 모양을 만들지는 않지만, 손해도 없는 수예요.
reason-still-wins = { $played }에 두어도 여전히 이길 수 있어요.
reason-keeps-win = { $played } 자리는 { $does } 수예요. 여전히 이길 수 있어요.
reason-after-five = 이 수를 두기 전에 대국이 이미 끝났어요.
reason-forbidden = { $played } 자리는 { $why } 금수라서 흑이 두면 져요.
reason-ignored-four = { $played }에 두느라 { $stones }에 놓인 { $shape } 막지 않았어요. 상대가 { $point }에 두면 오목이에요.
reason-ignored-three = { $played }에 두느라 { $stones }에 놓인 { $shape } 막지 않았어요. 상대가 { $point }에 두면 열린 4가 돼요.
reason-lost-and-ignored-four = 이미 진 판이지만, { $played }에 두느라 { $stones }에 놓인 { $shape } 막지 않았어요. 상대가 { $point }에 두면 오목이에요.
reason-lost-and-ignored-three = 이미 진 판이지만, { $played }에 두느라 { $stones }에 놓인 { $shape } 막지 않았어요. 상대가 { $point }에 두면 열린 4가 돼요.
reason-too-late = { $played }에서 { $shape }{ word-shape-particle } 만들었지만 한발 늦어요.
reason-wrong-side = { $stones }에 놓인 { $shape } { $played }에서 막았지만, 막는 방향이 틀렸어요.
reason-wasted-four = { $played } 자리는 4를 낭비하는 수예요. { $enemy }이 막고 나면 { $enemy }돌만 하나 늘어나요.
reason-then-loses = 이제 { $enemy }이 { $plan } 이겨요.
reason-win-gone = 그래서 확실히 이길 기회를 놓쳤어요.
reason-allows = { $played } 자리는 지는 수예요. { $enemy }이 { $plan } 이겨요.
reason-does-but-allows = { $played } 자리는 { $does } 수예요. 하지만 이제 { $enemy }이 { $plan } 이겨요.
reason-missed = { $played }에 두는 바람에 { $win }을 놓쳤어요.
reason-missed-but-ahead = { $played }에 두어도 여전히 유리하지만, { $win }을 놓쳤어요.
reason-missed-long = { $played } 자리는 { $does } 수예요. 여기에는 필승 수순이 있었지만, { $moves }수짜리라 찾기 어려웠어요.
reason-gives-time = { $played } 자리는 { $does } 수예요. 그 틈에 { $enemy }은 { $reply }에 둘 수 있어요. { $then } 수예요.
reason-out-of-play = { $played } 자리는 싸움터에서 너무 멀어요. 그 틈에 { $enemy }은 { $reply }에 둘 수 있어요. { $then } 수예요.
reason-too-slow = { $played } 자리는 { $does } 수지만 너무 느려요. { $enemy }은 받아 주지 않고 { $reply }에 두면 돼요. { $then } 수예요.
reason-takes-over = 게다가 주도권도 { $enemy }에게 넘어가요. { $reply }에 두어 { $then } 수가 있거든요.
reason-leads-nowhere = { $played } 자리는 { $does } 수지만 후속 수가 없어요. { $enemy }에게는 { $reply }에 두어 { $then } 수가 있어요.
reason-answered = { $played } 자리는 { $does } 수지만, { $enemy }에게 좋은 응수가 있어요. { $reply }에 두어 { $then } 수예요.
reason-lost = { $played } 자리는 { $does } 수예요. 그래도 { $enemy }이 { $plan } 이겨요.
reason-hopeless = { $played }에 두어도 달라지지 않아요. 어차피 { $enemy }이 { $plan } 이겨요.

better-quicker = { $plan } 더 빨리 이길 수 있었어요.
better-wins = { $plan } 이길 수 있었어요.
better-starts = 공격은 { $best }에서 시작해야 했어요. { $does } 수예요.
better-even-wins = { $best }에 두어야 했어요. { $does } 수인데, 승리까지 이어져요.
better-holds = { $best }에 두었다면 막아 낼 수 있었어요. { $does } 수예요.
better-holds-for-now = { $best }에 두었다면 힘들어도 일단은 버틸 수 있었어요. { $does } 수예요.
better-lasts = { $best }에 두었다면 더 오래 버틸 수 있었어요. { $does } 수예요.
better-move = { $best } 자리가 더 좋았어요. { $does } 수로, 승률이 { $did }%가 아니라 { $could }%가 돼요.

## The steps of an opening rule

choice-pick = { $point } 남기기
opening-verdict-early-stone = { $played } 자리는 승부에 큰 영향이 없어요. 흑백이 확정되기 전에 다음 돌로 균형을 맞출 수 있으니까요.
opening-verdict-more-swaps = 뒤에 스왑이 또 있어서, 이번에는 다음 돌을 누가 놓을지만 정해져요.
opening-verdict-balance = { $played }에 두면 상대가 어느 쪽을 골라도 뚜렷한 이득이 없어요. 여기서는 그게 목표예요.
    .weak = { $played }에 두면 { $ahead }이 크게 유리해지는데, 이제 상대가 { $ahead }을 잡을 수 있어요. 그러면 승률은 { $chance }%예요. { $best } 자리가 균형에 더 가까워요.
opening-verdict-lopsided = { $played }에 두면 { $ahead }이 크게 유리해지는데, 이제 상대가 { $ahead }을 잡을 수 있어요. 다만 코치도 이보다 균형이 훨씬 잘 맞는 수는 찾지 못했어요.
opening-verdict-zoned-stone = { $played } 자리는 오프닝룰이 허용하는 범위에서 괜찮은 수예요.
    .weak = 오프닝룰이 허용하는 범위에서는 { $played }보다 { $best } 자리가 더 강했어요. 승률이 { $chance }%가 아니라 { $could }%가 돼요.
opening-verdict-colour-choice = { $taken }을 잡은 것은 좋은 선택이에요. 승률은 { $chance }%이고, 스왑은 더 없어요.
    .weak = { $ahead }이 더 유리한데 { $taken }을 잡았어요. 더는 바꿀 수 없고, 승률은 { $chance }%예요.
opening-verdict-add-two = 형세가 비슷해서 돌 두 개를 더 놓아도 손해가 없어요.
    .weak = 이미 { $ahead }이 승률 { $could }%로 유리해요. 돌 두 개를 더 놓기보다 { $ahead }을 잡는 편이 나았어요.
opening-verdict-ten = 흑에게 좋은 5수 후보가 열 개 있으니, 열 개를 내는 것은 좋은 선택이에요.
    .weak = 흑에게 좋은 5수 후보가 열 개가 안 되고, 백은 가장 약한 후보를 남겨요. 백으로 스왑했다면 승률이 { $chance }%가 아니라 약 { $could }%였어요.
opening-verdict-no-swap = 흑이 5수째를 가장 잘 두면 형세가 비슷하니, 스왑하지 않아도 좋아요.
    .weak = 흑은 5수째를 어디에 두어도 불리하고, 그 뒤 상대가 백을 잡을 수 있어요. 백으로 스왑했다면 승률이 { $chance }%가 아니라 약 { $could }%였어요.
opening-verdict-ten-or-not = 후보를 열 개 내도 흑이 유리해지지 않으니, 한 수만 두고 스왑 기회를 주는 것이 좋아요.
    .weak = 흑에게 좋은 5수 후보가 열 개 있어요. 열 개를 내면 승률이 { $could }%지만, 한 수만 두고 스왑 기회를 주면 비슷한 형세에 그쳐요.
opening-verdict-declared-number = 후보가 { $played }개이면 가장 약한 후보에서 흑 승률이 { $black }%예요. 개수를 바꿔도 균형이 크게 나아지지 않아요.
    .weak = 후보가 { $played }개이면 가장 약한 후보에서 흑 승률이 { $black }%이고, 상대가 { $ahead }을 잡을 수 있어요. { $best }개로 정하는 편이 균형에 더 가까워요.
opening-verdict-offers = 후보를 잘 냈어요. 가장 약한 { $played }에서도 흑 승률이 { $chance }%이고, 더 높이기는 어려웠어요.
    .weak = 백은 가장 약한 후보를 남기니 모든 후보가 둘 만해야 해요. { $played }에서는 흑 승률이 { $chance }%로 떨어져요. { $best } 같은 자리였다면 { $could }%를 지킬 수 있었어요.
opening-verdict-pick = 흑의 후보 중에 { $played }보다 훨씬 약한 것은 없어요. 잘 남겼어요.
    .weak = 백은 흑의 가장 약한 후보를 남겨야 해요. { $best } 자리를 남겼다면 백 승률이 { $chance }%가 아니라 { $could }%였어요.

## Hints

hint-win = { $win }을 찾아보세요.
hint-win-start = { $does } 수로 시작하세요.
hint-win-no-shape = 첫 수는 그것만으로는 아무 모양도 만들지 않아요.
hint-win-finish = { $shape }{ word-shape-particle } 목표로 두어 보세요.
hint-faces-four = { $enemy }이 4를 만들었어요({ $stones }). 막지 않으면 { $point }에서 오목이 돼요.
hint-trapped = { $enemy }이 4를 만들었어요({ $stones }). 막을 곳은 { $point }뿐인데, 흑에게는 { $why } 금수예요.
hint-faces-open-four = { $enemy }이 열린 4를 만들었어요({ $stones }). 양 끝 중 한쪽밖에 막을 수 없어요.
hint-faces-three = { $enemy }이 { $shape }{ word-shape-particle } 만들었어요({ $stones }). 막지 않으면 { $point }에서 열린 4가 돼요.
hint-which-block = { $enemy }이 { $shape }{ word-shape-particle } 만들었어요({ $stones }). 막는 자리마다 { $enemy }이 다음에 어디에 둘지 그려 보세요.
hint-faces-three-four-first = { $enemy }이 { $shape }{ word-shape-particle } 만들었어요({ $stones }). { $point }에서 열린 4가 될 수 있어요. 내 4를 먼저 두어도 되지만, 그다음에는 꼭 이 3을 막아야 해요.
hint-threatened = 이대로라면 { $enemy }이 { $plan } 이겨요.
hint-threatened-vaguely = { $enemy }이 { $win }을 노리고 있어요. 테두리로 표시한 돌을 보세요.
hint-behind = { $enemy }이 유리해요. { $stones } 돌을 발판 삼아, 다음에는 { $point }에 두어 { $does } 수가 있어요.
hint-lost = { $enemy }에게 필승 수순이 있어요. 최대한 끈질기게 버텨 보세요.
hint-quiet = 당장 급한 곳은 없어요. { $does } 수를 찾아보세요.
hint-first-stone = 가운데에서 시작하세요. 줄을 뻗을 공간이 가장 넓어요.
hint-no-lines = 당장 급한 곳은 없어요. 다른 돌 가까이, 줄을 뻗을 공간이 있는 곳에 두세요.
hint-forbidden = 테두리로 표시한 줄이 만나는 곳을 보세요.
hint-more-swaps = 뒤에 스왑이 또 있어서, 이번에는 다음 돌을 누가 놓을지만 정해져요. 직접 놓으려면 그대로 가고, 상대에게 맡기려면 스왑하세요.
hint-early-stone = 다음 돌로도 균형을 맞출 수 있으니, 잘 아는 주형을 고르세요.
hint-only-point = 오프닝룰에 따라 첫 수는 한가운데에 둬요.
hint-zoned-stone = 스왑은 더 없으니, 룰이 허용하는 범위에서 가장 강한 곳에 두세요.
hint-swap = 스왑하세요. 상대 쪽이 더 유리하고, 스왑은 더 없어요. 흑 승률은 약 { $chance }%예요.
hint-keep = 스왑하지 마세요. 내 쪽이 더 유리하고, 스왑은 더 없어요. 흑 승률은 약 { $chance }%예요.
hint-not-ten = 스왑하세요. 흑에게 좋은 5수 후보가 열 개가 안 되고, 스왑하면 균형은 상대가 맞춰야 해요.
hint-add-two = 형세가 비슷하니, 돌 두 개를 더 놓고 상대가 고르게 하세요.
hint-offer-ten = 후보를 열 개 내세요. 가장 약한 후보에서도 흑 승률이 약 { $chance }%예요.
hint-declare = { $count }개로 정하세요. 그중 가장 약한 후보에서 흑 승률이 약 { $chance }%로, 균형에 가장 가까워요.
hint-offer = 남은 자리 중 가장 강한 곳을 후보로 내세요. 백은 가장 약한 후보를 남길 거예요.
hint-pick = 흑의 가장 약한 후보를 남기세요. 그러면 흑 승률은 약 { $chance }%예요.
hint-even = 형세를 비슷하게 맞추세요. 그러지 않으면 상대가 유리한 쪽을 잡아요.
hint-step-theme = ‘힌트’를 한 번 더 누르면 어디쯤인지 보여 줘요.
hint-step-area = 둘 곳은 파란 네모 안에 있어요. ‘힌트’를 한 번 더 누르면 그 수를 보여 줘요.
hint-step-point = { $point }에 두세요.
hint-step-move = { $point }에 두세요. { $does } 수예요.
hint-step-more = ‘힌트’를 한 번 더 누르면 다음 수순을 보여 줘요.

## Analysis and review

analysis-for = { $colour }의 추천 수예요. 마우스를 올리면 수순이 보여요.
analysis-wins = { $moves ->
    [1] 바로 승리
   *[other] { $moves }수 만에 승리
}
analysis-loses = { $moves }수 만에 패배
# The speed is counted in the unit, which is a number.
analysis-effort = 깊이 { $depth }
    .speed = 초당 { $speed }만 국면
    .unit = 10000
analysis-guest = { $name }의 수: { $point }
review-game = 복기하기
review-about = 코치가 한 수씩 평가하고 어디서 승부가 갈렸는지 알려 줘요. 몇 초면 돼요.
review-progress = 복기 중: { $done } / { $all }수
review-heading = 룰: { $rule }. 숫자는 각 수를 둔 뒤의 흑 승률이에요.
review-annotate = 기보에 적어 넣기
    .how = 복기 내용이 해설과 변화도로 들어가요.
    .done = 복기 내용을 해설과 변화도로 기보에 넣었어요.
review-clean = 코치가 보기에 이렇다 할 실수는 없었어요.
grade-best = 최선
grade-good = 좋은 수
grade-already-lost = 이미 진 판
grade-inaccuracy = 아쉬운 수
grade-mistake = 실수
grade-blunder = 큰 실수
grade-missed-win = 놓친 승리
review-graph = 클릭하면 그 수로 이동해요.
    .title = 흑 승률
    .move = { $number }수째
review-again = 이 수순 다시 복기
review-summary = 요약
review-see-why = 이유 보기
review-previous = 이전 실수
review-next = 다음 실수
review-losing-move = 패착
review-offer = 후보: { $point }
    .together = 후보는 한데 묶어 평가해요.
review-ungraded = 이 단계는 평가하지 않아요.
review-no-verdict = 복기한 대국의 수로 이동하면 코치의 설명을 볼 수 있어요.
summary-ungraded = 이미 진 뒤에 둔 수는 세지 않아요.
summary-accuracy = 정확도
summary-line = { $colour }: 정확도 { $accuracy }%. { $counts }
turn-losing-move = 패착은 { $colour }이 { $played }에 둔 { $number }수째예요({ $mistake }).
turn-plainer = 가장 눈에 띄는 실수는 { $number }수째예요({ $mistake }).
turn-lost-in-opening = { $colour }은 오프닝 { $number }수째에서 승부를 그르쳤어요.
turn-swing = { $colour }이 { $played }에 둔 { $number }수째에서 흐름이 바뀌었어요({ $mistake }).
turn-swing-in-opening = { $colour }은 오프닝 { $number }수째에서 실수했어요.
turn-gradual = 뚜렷한 패착 없이 { $colour }이 조금씩 밀렸어요.
