## People

player-you = 나
player-unnamed = 이름 없음
player-numbered = 대국자 { $number }
player-name-hint = 이름 입력
player-human = 사람
profiles = 프로필
    .title = 누가 두나요?
    .about = 레이팅, 전적, 묘수풀이, 강좌, 오답 노트는 프로필마다 따로 저장돼요. 슬롯 여섯 개와 ‘내 대국’, 설정은 함께 써요.
profile-new = 새 프로필
profile-name = 이름
    .give = 내 이름 넣기
    .change = 이름 바꾸기: { $name }
profile-delete = 삭제: { $name }
profile-switched = ‘{ $name }’ 프로필로 바꿨어요.
profile-next = 다음 상대: { $name }
name-error =
    .empty = 이름을 입력하세요.
    .too-long = 이름은 { $count }자까지 쓸 수 있어요.
    .taken = 이미 다른 사람이 쓰는 이름이에요.
ask-delete-profile = ‘{ $subject }’ 프로필을 삭제할까요?
    .body = ‘{ $subject }’ 프로필의 레이팅, 전적, 묘수풀이와 강좌 기록이 영영 사라져요. 대국은 ‘내 대국’과 슬롯에 남아요.
    .yes = 삭제

pair-tally = 통산 전적: { $first } { $score } { $second }
    .none = 이름은 비워 두어도 돼요. 이름을 적으면 두 사람의 전적을 따로 기록해요.
series = { $games }번기
    .length = 판 수
    .single = 단판
    .score = { $length }: { $wins }
    .led = { $length }: { $wins } (선두: { $name })
series-next = 다음 판

## The ladder

player-level1 = 새싹이
    .about = 오늘 아침에 오목을 배웠어요. 상대의 공격을 자주 놓쳐요.
player-level2 = 깡충이
    .about = 기회만 보이면 폴짝 뛰어들고, 뒤는 돌아볼 줄 몰라요.
player-level3 = 야옹이
    .about = 허술한 수는 잽싸게 덮치지만, 가끔 꾸벅꾸벅 졸아요.
player-level4 = 바둑이
    .about = 3 냄새는 거의 다 맡지만, 앞일은 생각하지 않아요.
player-level5 = 종달이
    .about = 몇 수 앞을 내다보고 작은 함정을 파 놓아요.
player-level6 = 천리마
    .about = 한 수만 틈을 줘도 질풍처럼 몰아쳐요.
player-level7 = 철옹성
    .about = 좀처럼 빈틈을 보이지 않는 탄탄한 동호회 실력자예요.
player-level8 = 검객
    .about = 긴 공격 수순을 읽어 내고 깔끔하게 마무리해요.
player-level9 = 태산
    .about = 침착하고 수읽기가 깊어 좀처럼 흔들리지 않아요.
player-level10 = 북극성
    .about = 온 힘을 다하는 엔진이에요. 비기기만 해도 대단해요.
player-in-record = { $name } (레벨 { $level })
ladder = 도장 깨기
    .next = 힌트와 무르기 없이 { $name }에게 이기면 한 단계 올라가요.
    .again = 도움을 받아 { $name }에게 이겼어요. 도움 없이 이기면 한 단계 올라가요.
    .complete = 가장 강한 상대인 { $name }까지 이겼어요.
rung =
    .beaten = 격파
    .helped = 도움받아 격파
    .next = 다음

## The players that stand apart from it

classics = 고전 엔진과 외부 엔진
    .about = 도장 깨기에는 들어가지 않아요.
player-shapes = 모양이
    .about = 만들고 막는 모양을 따져 자리마다 점수를 매겨요.
player-balance = 저울이
    .about = 한 수씩 놓아 보고 판 전체에서 양쪽의 모양을 세어요.
player-lines = 줄줄이
    .about = 오목이 될 수 있는 줄이 가장 많이 겹치는 곳에 둬요.
player-instinct = 번뜩이
    .about = 수읽기 없이 신경망에 처음 떠오른 수를 둬요.
player-guest = 외부 엔진
    .about = 설정에서 고른 Gomocup 프로그램이에요.

## Ratings

strength = 레이팅 { $rating }
    .level = 레벨 { $level } · 레이팅 { $rating }
    .provisional = 약 { $rating }
    .unknown = 기력 측정 안 됨
unrated =
    .helped = 레이팅 미반영: 힌트, 무르기, 저장한 대국으로 되돌리기 같은 도움을 받았어요.
    .marks = 레이팅 미반영: 4와 3 표시도 도움으로 쳐요.
    .marks-off = 표시 끄기
    .set-up = 레이팅 미반영: 미리 놓은 국면에서 시작한 대국이에요.
    .already-counted = 레이팅 미반영: 이 대국은 처음 끝났을 때 이미 반영했어요.
    .unknown-strength = 레이팅 미반영: 외부 엔진의 기력을 알 수 없어요.
    .small-board = 레이팅 미반영: 판이 { $size }×{ $size }보다 작아요.
    .no-profile = 레이팅 미반영: 이 대국자의 프로필이 없어요.
