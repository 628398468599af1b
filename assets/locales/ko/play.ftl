# Glossary. five 오목, overline 장목, open two 열린 2, open / closed / split three 열린 3 / 닫힌 3 / 띈 3, four 4,
# open four 열린 4, double three 3-3, four-three 4-3, double four 4-4, forbidden point 금수, trap 금수 유도,
# continuous fours 연속 4, quiet move 조용한 수, initiative 주도권, chance 승률, swap 스왑, offered fifth move 5수 후보,
# one of the 26 openings 주형, opening rule 오프닝룰, game 대국, player 대국자, position 국면, undo 무르기, record 기보,
# review 복기, line 수순, variation 변화도, comment 해설, library 자료실, book 정석집, drill 암기 연습, course 강좌,
# puzzles 묘수풀이 (one is a 문제), ladder 도장 깨기, guest engine 외부 엔진, relay 중계 서버.
# Sentences are in 해요체. After a name, a point or a number, only a particle that never varies may follow
# (에, 의, 도, 부터, 보다), or else a noun that carries it (자리는, 님이, 파일을). 흑 and 백 take the same particles.

## Names

black = 흑
white = 백
versus = { $first } 대 { $second }
move-count = { $count }수

rule-freestyle = 자유룰
    .about = 돌을 다섯 개 이상 한 줄로 이으면 이겨요.
rule-standard = 표준룰
    .about = 정확히 다섯 개를 이어야 이겨요. 여섯 개 이상인 장목은 인정하지 않아요.
rule-renju = 렌주룰
    .about = 오목을 만들면 이겨요. 단, 흑은 3-3, 4-4, 장목이 되는 자리에 둘 수 없어요.
rule-caro = 카로룰
    .about = 정확히 다섯 개를 이으면 이겨요. 단, 양 끝이 모두 상대 돌에 막혀 있으면 안 돼요.
rule-caro-overline = 장목 허용 카로룰
    .about = 카로룰과 같지만, 여섯 개 이상을 이어도 이겨요.

opening-free = 자유
opening-pro = 프로
    .about = 흑은 첫 수를 한가운데에, 3수째를 중앙 5×5 밖에 둬요.
opening-long-pro = 롱 프로
    .about = 흑은 첫 수를 한가운데에, 3수째를 중앙 7×7 밖에 둬요.
opening-swap1 = 스왑1
    .about = 첫 돌을 놓으면 상대가 흑백을 골라요.
opening-swap2 = 스왑2
    .about = 한 사람이 돌 세 개를 놓아요. 상대는 흑백을 고르거나, 두 개를 더 놓고 선택권을 넘겨요.
opening-rif = RIF
    .about = 전통적인 룰이에요. 3수 뒤에 스왑 기회가 한 번 있고, 흑이 5수 후보를 두 개 내면 백이 하나를 남겨요.
opening-yamaguchi = 야마구치
    .about = RIF와 같지만, 상대가 흑백을 고르기 전에 주형을 놓은 쪽이 5수 후보의 개수를 정해요.
opening-soosyrv-8 = 소시로프-8
    .about = 스왑 기회가 두 번 있고, 흑이 5수 후보를 여덟 개까지 내면 백이 하나를 남겨요.
opening-taraguchi-10 = 타라구치-10
    .about = 처음 다섯 수는 둘 때마다 스왑 기회가 있어요. 또는 5수 후보를 열 개 내서 백이 고르게 할 수 있어요.
# 遊星 and 流星 both read 유성, so they are told apart by their kind.
direct-openings = 한성 계월 소성 화월 잔월 우월 금성 송월 구월 신월 서성 산월 직접유성
indirect-openings = 장성 협월 항성 수월 간접유성 운월 포월 람월 은월 명성 사월 명월 혜성
renju-opening = { $name } ({ $kind ->
    [direct] 직접
   *[indirect] 간접
} 주형 { $number }번)

## The game

board-cursor = 오목판, { $point }: { $holds }
board-empty = 빈자리
turn-yours = 내 차례
turn-of = 둘 차례: { $name }
    .colour = { $colour } 차례
turn-thinking = { $name } 생각 중…
turn-held = 일시 정지
first-move = 둘 자리를 클릭하거나, 방향키와 Enter 키로 두세요.
last-move = { $number }수째: { $point }
tally-wins = { $count }승
tally-draws = { $count }무
seat-rating = 레이팅 { $rating }
    .helped = 레이팅 미반영
help-unrates = 힌트나 무르기를 쓴 대국은 레이팅과 도장 깨기에 반영되지 않아요.
no-moves = 아직 없음
coach-state = 코치
    .off = 꺼짐
    .watching = 지켜보는 중
    .waiting = 기다리는 중
    .how = 알아챌 수 있었던 실수를 하면 코치가 대국을 멈추고 무를 기회를 줘요.
sound-on = 소리 켜기
sound-off = 소리 끄기
menu-this-game = 이 대국
menu-this-record = 이 기보
previous-step = 이전
change-player = 이쪽 대국자 바꾸기
undo = 무르기
redo = 다시 두기
hint = 힌트
pause = 일시 정지
pass = 패스
resign = 기권
offer-draw = 무승부 제안
draw-declined = 컴퓨터가 무승부를 거절했어요.
analyse = 분석
rematch = 재대국
game-set-aside = 두던 대국은 ‘내 대국’에서 이어 둘 수 있어요.
engine-crashed =
    엔진이 내부 오류로 멈췄어요({ $detail }). 대국은 그대로 있으니 계속 둘 수 있어요.

    로그 파일: { $log }

result-you-win = 이겼어요!
result-you-won = 승리
result-you-lost = 패배
result-wins = 승자: { $name }
    .colour = { $colour } 승
    .series = 최종 승자: { $name }!
result-draw = 무승부
ending-five = { $from }부터 { $to }까지 오목
ending-trap = 흑은 { $point } 자리가 { $why ->
    [double-three] 3-3
    [double-four] 4-4
   *[overline] 장목
} 금수라서 막을 수 없었어요.
ending-rating = 내 레이팅
next-opponent = 다음 상대
    .named = 다음: { $name }
try-opponent = { $name }에게 도전
ending-resignation = { $loser } 기권
ending-time = { $loser } 시간패
ending-full = 판이 가득 참
ending-passes = 양쪽 모두 패스
ending-agreement = 합의 무승부

refused-over = 대국이 끝났어요.
refused-off-board = 판을 벗어난 자리예요.
refused-occupied = 이미 돌이 있는 자리예요.
refused-turn = 지금은 상대 차례예요.
refused-coach = 오른쪽에서 코치가 답을 기다리고 있어요.
refused-outside = 이 돌은 중앙 { $width }×{ $width } 안에 두어야 해요.
refused-inside = 이 돌은 중앙 { $width }×{ $width } 밖에 두어야 해요.
refused-symmetric = 이미 후보로 낸 { $twin } 자리와 대칭이에요.
refused-not-offered = 번호가 붙은 돌 중에서 하나를 고르세요.
refused-not-now = 먼저 오른쪽에서 선택해 주세요.
forbidden-double-three = 3-3 금수: 흑은 열린 3 두 개를 한꺼번에 만들 수 없어요.
forbidden-double-four = 4-4 금수: 흑은 4 두 개를 한꺼번에 만들 수 없어요.
forbidden-overline = 장목 금수: 흑은 돌을 여섯 개 이상 이을 수 없어요.

## Times

months = 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
when-today = 오늘 { $time }
when-yesterday = 어제 { $time }
when-this-year = { $month } { $day }일 { $time }
when-other-year = { $year }년 { $month } { $day }일

## Opening rules

step-centre = 첫 수는 한가운데 천원에 둬요.
step-anywhere = { $number }수째({ $colour })는 어디에 두어도 돼요.
step-within = { $number }수째({ $colour })는 중앙 { $width }×{ $width } 안에 둬요.
step-outside = { $number }수째({ $colour })는 중앙 { $width }×{ $width } 밖에 둬요.
step-keep-even = { $place } 상대가 아직 흑백을 고를 수 있으니 형세를 비슷하게 맞추세요.
step-swap = 흑백을 고르세요. 다음은 { $colour } 차례예요.
step-swap-declared = 흑백을 고르세요. 흑은 5수 후보를 { $count }개 내야 해요.
step-swap-or-add = 흑백을 고르거나, 돌 두 개를 더 놓고 상대가 고르게 하세요. 다음은 백 차례예요.
step-swap-or-ten = 흑백을 고르거나, 그대로 흑을 잡고 5수 후보를 열 개 내세요.
step-declare = 흑이 낼 5수 후보를 몇 개로 할까요? 정하고 나면 상대가 흑백을 골라요.
step-offer = 5수 후보 { $count }개 중 { $number }번째를 놓으세요. 후보끼리 대칭이면 안 돼요.
step-pick = 흑의 5수째로 남길 후보를 하나 고르세요.
choose-keep = 그대로 { $colour }
choose-swap = { $colour }으로 스왑
choose-add-two = 두 개 더 놓기
choose-offer-ten = 후보 열 개 내기
did-pass = { $colour }이 패스했어요.
did-swap = { $name }: 스왑해서 { $colour }을 잡았어요.
    .with-you = 상대가 스왑해서 이제 내가 { $yours ->
        [black] 흑
       *[white] 백
    }이에요.
did-keep = { $name }: 그대로 { $colour }을 잡았어요.
did-add-two = { $name }: 돌 두 개를 더 놓기로 했어요.
did-offer-ten = { $name }: 5수 후보를 열 개 내기로 했어요.

## Guest engines

guest-none = 외부 엔진을 고르지 않았어요. 설정에서 고르거나, 대국자 이름을 클릭해 다른 대국자로 바꾸세요.
    .named = ‘{ $name }’ 외부 엔진이 없어요. 설정에서 추가하거나, 대국자 이름을 클릭해 다른 대국자로 바꾸세요.
guest-failed = { $cause } 대국은 그대로예요. ‘계속’을 눌러 다시 시도하거나, 대국자 이름을 클릭해 다른 대국자로 바꾸세요.
guest-unstarted = 외부 엔진을 실행하지 못했어요. { $cause }.
guest-exited = 외부 엔진이 갑자기 종료됐어요.
guest-silent = 외부 엔진이 제시간에 응답하지 않았어요.
guest-rubbish = 외부 엔진이 수 대신 엉뚱한 응답(“{ $line }”)을 보냈어요.
guest-illegal = 외부 엔진이 { $point }에 두려고 했어요. { $cause }
