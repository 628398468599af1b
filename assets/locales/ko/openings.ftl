## The 26 openings

openings = 주형
    .about = 렌주 26주형과 암기 연습
openings-tile = { $name }: 흑 승률 { $chance }%
    .value = { $kind ->
        [direct] D
       *[indirect] I
    }{ $number } · { $chance }%
openings-value = 자유롭게 둘 때 흑 승률은 약 { $chance }%예요. 짧은 탐색의 어림값이라 필승 주형도 75%로 나올 수 있어요.
openings-play = 여기서부터 대국
openings-study = 정석 수순 보기
openings-drill = { $colour ->
    [black] 흑으로 연습
   *[white] 백으로 연습
}
openings-drill-record = 열어 둔 기보로 연습
    .none = 먼저 외울 수순을 변화도로 정리한 기보를 여세요.

## Drills

drill-setup = 이 기보로 암기 연습
    .about = 내 쪽의 수를 외워서 두면, 컴퓨터가 상대 쪽의 변화도를 하나씩 모두 두어 줘요. 틀린 곳은 오답 노트에 다시 나와요.
    .colour = 내 돌
    .from = 시작 위치
    .start = 처음부터
    .here = 이 수부터
    .go = 연습 시작
nothing-to-drill = { $colour ->
    [black] 기보에 그 뒤로 흑이 둘 수순이 없어요.
   *[white] 기보에 그 뒤로 백이 둘 수순이 없어요.
}
drill-title = 내가 준비한 수순
    .book = { $name }
drill-progress = 암기 연습  ·  { $found } / { $all }
drill-task = 준비한 수를 두세요.
    .book = { $number }수째로 가장 좋은 수를 찾으세요.
    .several = 여기서 준비한 수는 { $left }개예요. 그중 하나를 두세요.
    .another = { $left ->
        [1] 여기서 준비한 수가 하나 더 있어요. 찾아보세요.
       *[other] 여기서 준비한 수가 { $left }개 더 있어요. 하나를 찾아보세요.
    }
    .offer = 5수 후보를 내세요. { $left }개 남았어요.
    .keep = 흑이 낸 5수 후보예요. 준비한 대로 하나를 남기세요.
drill-replying = { $colour } 차례예요.
drill-wrong = 준비한 수가 아니에요
    .book = 정석이 아니에요
drill-correction = 정답은 { $right } 자리예요. 거기에 두면 계속돼요.
    .several = 준비한 수가 { $left }개 남았고, 그중 하나는 { $right } 자리예요. 어느 것이든 두면 계속돼요.
    .deck = 이 국면은 오답 노트에 다시 나와요.
drill-comment = 이 국면의 해설
    .move = { $right }의 해설
drill-transposes = 맞아요. 순서만 다를 뿐 준비한 국면과 같아져요.
drill-replaced = { $played }도 맞아요. 이번 수순은 { $by } 자리로 이어져요.
drill-repeated = { $played } 자리는 이미 찾았어요. 다른 수가 또 있어요.
drill-line-done = 수순 완료
    .next = 판을 클릭하면 다음 수순이 갈라지는 곳으로 돌아가요.
drill-next-line = 다음 수순
drill-show = 정답 보기
drill-again = 다시 연습
drill-finished = 모든 수순을 마쳤어요
drill-summary = 수순 { $lines }개를 연습했어요. { $all }수 중 { $right }수를 한 번에 맞혔어요.
    .deck = 다음 수는 처음 화면의 오답 노트에 넣었어요.
drill-miss = { $number }수째: 정답 { $right }, 둔 수 { $played }
    .shown = { $number }수째: { $right } (정답을 봄)
recall-title = 외운 수순 떠올리기
recall-answer = 정답은 { $right } 자리예요.
    .several = 정답 중 하나는 { $right } 자리예요.
recall-offer = 준비한 5수 후보 중 아직 체크되지 않은 것을 찾으세요.

## Fifth moves

fifths = 흑의 5수째
    .about = 열 번째로 좋은 수는 { $tenth }(흑 승률 { $tenthChance }%), 가장 균형 잡힌 수는 { $even }({ $evenChance }%) 자리예요.
    .tenth = 열 번째 수
    .even = 최고 균형
fifths-verdict =
    .pays = 여기서는 후보 열 개를 내면 유리해요.
    .even = 후보 열 개를 내면 형세가 비슷해요.
    .loses = 여기서는 후보 열 개를 내면 불리해요.
fifths-progress = 더 깊이 읽는 중: { $round }회차, { $done } / { $all }수
    .stopped = { $round }회차 { $done } / { $all }수에서 멈춤
fourths = 백의 4수째
    .about = 7×7 안에서 가장 균형 잡힌 수는 { $even } 자리로, 흑 승률은 { $chance }%예요.
    .map = 4수째 전체 분석
    .add = 균형 잡힌 수 5개 추가
# These go into a comment. Black’s chance must be the first percentage, and there must be no square bracket.
value-note = 흑 승률 { $chance }%, { $colour ->
        [black] 5수째
       *[white] 4수째
    } 중 { $rank }위
    .book = 흑 승률 { $chance }%, 정석집 { $rank }위
    .separator = {", "}
value-caption = 숫자는 흑 승률(%)이에요.
pick-grade = 백의 선택: { $grade }
fifths-map = 5수째 전체 분석
    .close = 전체 분석 닫기
fifths-add = 상위 10개 추가
fifths-offers = 백의 선택
    .about = 백은 후보 중 하나를 남겨요. 숫자는 각 후보를 남겼을 때의 백 승률이에요.
    .row = 후보 { $number }:  { $point }
    .keep = 남기기  ·  { $chance }%
