## The controls of the analysis

analysis-topic = 분석할 내용
    .best = 추천 수
    .defences = 모든 방어
    .fours = 연속 4로 승리
    .threes = 연속 3으로 승리
    .threat = 상대의 노림수
analysis-pause = 분석 일시 정지
analysis-resume = 분석 계속
analysis-paused = 분석을 잠시 멈췄어요.
analysis-controls = 분석 옵션
analysis-lines = 추천 수 개수
    .all = 모든 수
analysis-time = 시간 제한
    .endless = 없음
analysis-threads = 스레드
    .automatic = 자동
analysis-memory = 메모리
analysis-click = 판을 클릭했을 때
    .plays = 착수
    .excludes = 제외
    .forces = 지정
analysis-choosing = 판을 클릭해 수를 고르세요.
analysis-restrict = { $point } 제외 또는 지정
    .exclude = { $point } 제외
    .force = { $point } 지정
analysis-forced = 지정한 수만 분석: { $points }
analysis-excluded = 제외한 수: { $points }
analysis-points = { $count }곳
analysis-lift = 다시 모든 수 분석

## What it finds

analysis-no-move = 분석할 수가 남아 있지 않아요.
analysis-draws = 무승부 { $percent }%
analysis-add-line = { $point } 수순을 기보에 추가
analysis-added = 기보에 추가했어요.
analysis-already-added = 기보에 이미 있는 수순이에요.
defences-win = { $count }곳은 필승으로 증명됐어요.
defences-hold = { $count }곳은 아직 버티고 있어요.
defences-doubtful = { $count }곳(?)은 질 것 같지만 증명되지는 않았어요.
defences-lose = { $count }곳은 필패로 증명됐어요.
defences-all-lose = { $moves ->
    [1] 어디에 두어도 바로 져요.
   *[other] 어디에 두어도 져요. 길어야 { $moves }수예요.
}
defences-key = −3은 3수 만에 패배, +3은 3수 만에 승리예요. 부호 없는 숫자는 지는 수순을 찾지 못한 곳의 승률이에요.
proof-fours = { $moves ->
    [1] { $colour }이 바로 오목을 만들어요.
   *[other] { $colour }이 연속 4로 { $moves }수 만에 이겨요.
}
proof-win = { $moves ->
    [1] { $colour }이 바로 오목을 만들어요.
   *[other] { $colour }이 { $moves }수 만에 반드시 이겨요.
}
proof-threat = { $moves ->
    [1] { $colour }이 오목을 노리고 있어요.
   *[other] { $colour }이 { $moves }수 만에 이기는 길을 노리고 있어요.
}
proof-no-fours = { $colour }은 연속 4로 이길 수 없어요.
proof-no-win = { $colour }에게는 필승 수순이 없어요.
proof-no-threat = { $colour }이 노리는 필승 수순은 없어요.
proof-unknown = 시간 안에 { $colour }이 이기는 길을 찾지 못했어요. 없다는 뜻은 아니에요.
proof-trap = 마지막 4를 막을 곳은 { $block }뿐인데, 흑에게는 { $why } 금수예요.
proof-save = 변화도로 저장
proof-lines = { $count ->
    [1] 수순 하나로 둘 만한 방어를 모두 꺾어요.
   *[other] 수순 { $count }개로 둘 만한 방어를 모두 꺾어요.
}
proof-some-lines = { $count ->
    [1] 대표 수순만 적었어요. 다르게 막아도 이기는 것이 증명됐어요.
   *[other] 주요 방어에 대한 수순 { $count }개를 적었어요. 다르게 막아도 이기는 것이 증명됐어요.
}
