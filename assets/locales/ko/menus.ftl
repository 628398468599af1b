tagline = 다섯 알의 승부, 오목과 렌주
menu = 메뉴
continue = 이어 두기
resume = 계속
back-to-game = 대국으로 돌아가기
save = 저장
load = 불러오기
title-screen = 처음 화면
quit = 종료
ok = 확인
cancel = 취소
close = 닫기
done = 완료
back = 뒤로
next = 다음
message = 알림

## New game

new-game = 새 대국
start = 시작
player-of = { $colour } 대국자
swap-sides = 흑백 바꾸기
preset-casual = 가볍게 한 판
preset-gomoku = 고모쿠 대회
preset-renju = 렌주 대회
game-kind =
    .computer = 컴퓨터와 대국
    .two-players = 둘이서 대국
    .distant = 친구와 온라인 대국
    .watching = 관전
    .watching-about = 둘이 서로 대국해요. 잠시 멈추거나, 수를 무르거나, 한쪽을 맡아 직접 둘 수 있어요.
game-conditions = 룰: { $conditions }
    .back = 대국자 선택으로
own-colour =
    .black = 흑 잡기
    .white = 백 잡기
    .random = 무작위
colours = 흑백
    .random = 돌 가리기
coached = 코치: 나쁜 수를 두면 알려 주기
    .both = 코치: 누구든 나쁜 수를 두면 알려 주기
rule = 룰
board = 오목판
opening = 오프닝룰
opening-needs-room = 오프닝룰은 { $size }줄 이상의 판에서 쓸 수 있어요.
clock = 시간제
clock-none = 없음
clock-per-move = 한 수당
clock-total = 대국 전체
clock-summary = 시간 제한 없음
    .per-move = 한 수 { $seconds }초
    .total = { $increment ->
        [0] 각자 { $minutes }분
       *[other] { $minutes }분 + { $increment }초
    }
clock-time = 제한 시간
clock-increment = 추가 시간
seconds = { $count }초
minutes = { $count }분
increment = 한 수마다 +{ $count }초

## Slots

slots-save = 슬롯에 저장
slots-load = 슬롯에서 불러오기
slot = { $number }번 슬롯
slot-delete = { $number }번 슬롯 삭제
slot-empty = 빈 슬롯
slot-damaged = 손상됨
slot-newer = 새 버전용
slot-saved = { $number }번 슬롯에 저장했어요.
slot-is-empty = { $number }번 슬롯은 비어 있어요.
slot-unreadable =
    { $number }번 슬롯을 불러올 수 없어요. { $cause }.

    { $file } 파일은 그대로 두었어요.
store-unreadable =
    { $file } 파일을 읽을 수 없어요. { $cause }.

    이 파일 없이 계속할게요. 새 파일을 쓰기 전에, 이 파일은 이름에 “.kept”를 붙여 같은 폴더에 보관해요.
store-damaged = 파일이 손상됐어요({ $detail })
store-newer = 더 새로운 버전의 Tengen에서 만든 파일이에요(형식 { $version })
write-failed = { $file } 파일을 저장하지 못했어요. { $cause }.
io-missing = 그런 파일이나 폴더가 없어요
io-denied = 접근 권한이 없어요
io-busy = 다른 프로그램이 쓰고 있어요
io-full = 디스크가 가득 찼어요
io-silent = 디스크가 응답하지 않아요
io-folder = 파일이 아니라 폴더예요
io-in-the-way = 폴더가 있어야 할 곳에 파일이 있어요

ask-overwrite = { $subject }번 슬롯에 덮어쓸까요?
    .body = 슬롯에 있던 대국은 사라져요.
    .yes = 덮어쓰기
ask-delete = { $subject }번 슬롯을 삭제할까요?
    .body = 슬롯에 있던 대국은 되살릴 수 없어요.
    .yes = 삭제
ask-resign = 기권할까요?
    .body = 이 대국은 { $subject }의 승리로 끝나요.
    .yes = 기권
ask-draw = 무승부로 할까요?
    .body = { $subject }이 무승부를 제안했어요. 받아들일까요?
    .yes = 수락

## Settings

settings = 설정
settings-general = 일반
language = 언어
language-system = 시스템
language-by-model = 이 번역은 언어 모델이 만들었고, 원어민의 검수를 거치지 않았어요.
font-missing = { $language } 글꼴을 찾지 못해 Tengen을 영어로 표시해요. Noto Sans CJK를 설치하고(Debian, Ubuntu: sudo apt install fonts-noto-cjk) Tengen을 다시 시작하세요.
theme = 테마
theme-dark = 어둡게
theme-light = 밝게
text-size = 글자 크기
music = 음악
effects = 효과음
mute = 음소거
full-screen = 전체 화면
show-numbers = 수순 번호
show-coordinates = 좌표
show-threats = 4와 열린 3 표시 (레이팅 미반영)
confirm-moves = 한 번 더 클릭해서 착수 확정
high-contrast = 고대비 오목판
reduced-motion = 움직임 줄이기
data-folder = 저장 파일과 대국 보관 위치: { $folder }
guest-about = Gomocup 프로토콜을 지원하는 엔진이라면 대국과 분석에 쓸 수 있어요. 내 컴퓨터에서 실행되는 프로그램이니 믿을 수 있는 것만 고르세요.
guest-choose = 엔진 추가…
guest-name = { $file }의 이름
guest-remove = { $name } 제거
guest-analyst = 분석 엔진

## Help

how-to-play = 게임 방법
    .aim = 선이 만나는 자리에 번갈아 돌을 놓아요. 흑이 먼저 둬요. 가로, 세로, 대각선 어느 쪽으로든 돌 다섯 개를 먼저 이으면 이겨요.
keys = 단축키
    .open = 단축키 (F1)
    .everywhere =
        어디서나
        Esc | 메뉴 또는 닫기
        Tab, Enter | 버튼 고르기, 누르기
        1~6 | 슬롯 선택
        Ctrl+N | 새 대국
        Ctrl+O | 기보 열기
        Ctrl+L | 자료실
        Ctrl+B | 빈 오목판
        Ctrl+Shift+S | 기보로 저장
        Ctrl+C, Ctrl+V | 기보 복사, 붙여넣기
        N | 수순 번호
        C | 좌표
        T | 4와 열린 3 표시
        M | 음소거
        F11 | 전체 화면
        F1 | 단축키 보기
    .game =
        대국과 묘수풀이에서
        방향키, Enter | 커서 이동, 착수
        Ctrl+Z, Ctrl+Y | 무르기, 다시 두기
        Ctrl+S | 슬롯에 저장
        H | 힌트
        R | 끝난 대국 복기
        Y | 온라인 친구의 제안 수락
    .study =
        기보에서
        ←, → | 한 수씩 이동 (휠도 가능)
        PgUp, PgDn | 열 수씩 이동
        Home, End | 첫 수, 마지막 수
        ↑, ↓ | 다른 변화도
        Space | 자동 재생
        Shift+방향키 | 커서 이동
        Delete | 이 수부터 삭제
        Ctrl+T, Ctrl+E | 트리, 편집 도구
        Ctrl+↑, ↓ | 변화도 순서 바꾸기
        Ctrl+Z, Ctrl+Y | 실행 취소, 다시 실행
        Ctrl+S | 원래 파일에 저장
        A, P | 분석, 이어 두기
        E | 자료실 탐색
        R | 복기, 실수 다시 풀기
