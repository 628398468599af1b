records = 기보
    .about = SGF, RenLib, RenjuNet, Piskvork, Yixin, PlayOK 파일과 붙여 넣은 수순, 링크, 텍스트 그림을 읽을 수 있어요.
    .drop = 파일을 창에 끌어다 놓아도 돼요.
my-games = 내 대국
no-games = 아직 대국이 없어요. 끝난 대국은 모두 여기에 보관돼요.
open-file = 파일 열기…
paste-game = 기보 붙여넣기
save-as = 다른 이름으로 저장…
back-to-record = 보던 기보로 돌아가기
recent = 최근 파일
pasted = 붙여 넣은 기보
search-hint = 이름, 결과, 대회, 날짜로 검색
games-all = { $all }판
result-unfinished = 미완료
games-found = { $all }판 중 { $found }판
other-games = 이 목록의 다른 대국…

## Files

path-open = 기보 열기
path-save = .sgf, .lib, .psq, .txt로 저장
path-diagram = 기보 그림 내보내기
path-guest = 엔진 선택
filter-records = 기보 파일
filter-moves = 텍스트 수순 (.txt)
filter-any = 모든 파일
dialog-is-open = 파일 선택 창이 이미 열려 있어요.
path-or-dialog = 파일 선택 창에서 고르거나, 여기에 경로를 입력하세요.
no-dialog = 파일 선택 창을 열 수 없어요. Linux에서는 xdg-desktop-portal이나 zenity를 설치하면 돼요. 지금은 경로를 입력하세요.
path-hint = 파일 경로
copied = 클립보드에 복사했어요.
    .sgf = 기보를 SGF 형식으로 클립보드에 복사했어요.
file-saved = { $file } 파일을 저장했어요.
file-saved-with-losses =
    { $file } 파일을 저장했어요. 이 형식에 담을 수 없는 다음 내용은 빠졌어요.

    { $lost }

    SGF로 저장하면 모두 남아요.
loss-other-games = 첫 판을 뺀 나머지 대국
loss-variations = 변화도
loss-comments = 해설, 라벨, 그 밖의 메모
loss-other-notes = 기호, 나쁜 수 표시, 수에 딸리지 않은 메모
loss-choices = 스왑, 5수 후보 등 착수가 아닌 단계
loss-set-up = 미리 놓은 돌
loss-turns = 패스, 스왑, 차례에 맞지 않는 수
loss-details = 이름, 대회, 날짜 또는 결과
loss-rule = 룰
loss-size = 판 크기
open-failed = { $file } 파일을 열 수 없어요. { $cause }.
paste-failed = 클립보드에서 기보를 읽지 못했어요. { $cause }.
read-too-large = 크기가 { $limit } MiB를 넘어요
read-empty = 내용이 비어 있어요
read-size = 크기가 { $size }인 판은 지원하지 않아요. 5줄부터 25줄까지의 정사각형 판만 돼요
read-no-record = 알 수 없는 형식이고, h8 i9 같은 수순도 아니에요
read-limit =
    .games = 대국이 { $most }판을 넘어요
    .moves = 수순이 { $most }수를 넘어요
    .notes = 해설, 라벨, 그 밖의 메모가 { $most }개를 넘어요
    .line = 수나 단어가 { $most }개를 넘는 줄이 있어요
    .node = 한 수에 딸린 값이 { $most }개를 넘어요
    .name = { $most }자를 넘는 이름, 대회 또는 날짜가 있어요
read-unclear = { $flaw }({ $place })
place-in-text = { $line }행 { $column }열
library-size = RenLib 라이브러리에는 15×15 판만 담을 수 있어요. SGF는 어떤 크기든 돼요
opened-with-warnings =
    기보를 열었어요. 다만 다음을 확인하세요.

    { $warnings }
flaw = { $game }번째 대국 { $number }수째: { $flaw }.
    .in-text = { $place }: { $flaw }.
flaw-occupied = { $point }에 이미 돌이 있어서 수순이 거기서 끝나요
flaw-malformed = “{ $word }” 부분은 이 판에 둘 수 있는 수가 아니라서 수순이 거기서 끝나요
flaw-cut-short = 파일이 중간에 끊겼어요
flaw-stray = “{ $word }” 부분은 이해할 수 없어서 뺐어요
flaw-misnumbered = 이 수에 { $number }번이 붙어 있어요. 빠지거나 겹친 수가 있을 수 있어요
flaw-contradiction = “{ $word }” 부분은 대국의 나머지 내용과 맞지 않아서 뺐어요
flaw-out-of-turn = 한쪽이 두 번 연달아 두었어요
flaw-joined-lines = 이 줄은 위 대국에 이어지는 것으로 읽었어요. 두 판으로 나누려면 사이에 빈 줄이나 결과를 넣으세요
flaw-may-skip-i = { $point } 자리는 더 큰 판이 필요한데, i열에는 둔 수가 없어요. 원본이 i를 건너뛰는 표기라면 잘못 읽은 거예요
flaw-stone-or-move = “{ $word }” 부분이 판에 놓인 돌인지 수순인지 알 수 없어요. 수순 앞에 “수순:”을 붙이세요
flaw-number-or-point = B1과 W2가 좌표인지 수순 번호인지 알 수 없어요. 1. h8 2. h9처럼 쓰세요
flaw-hex-code = “{ $word }” 부분은 16진수 코드 같은데, 사이트마다 기준 모서리가 달라요. 수순을 h8 i9 형식으로 복사하세요
flaw-only-numbers = “{ $word }” 부분은 숫자뿐인데, 프로그램마다 기준 모서리가 달라요. 수순을 h8 i9처럼 쓰거나, Gomocup 기보라면 확장자를 .rec로 바꾸세요
flaw-empty-link = 링크에 수순이 들어 있지 않아요. Tengen은 웹 페이지를 불러오지 않아요
flaw-unknown-site = 모르는 사이트의 링크라서 룰과 판 크기는 추정했어요
flaw-diagram = 그림이 정사각형 판 전체도 아니고, 가로세로 좌표도 적혀 있지 않아요
encoding = 인코딩
    .about = 이름이나 해설이 깨져 보이면 파일에 맞는 인코딩을 고르세요.
    .edited = 다른 인코딩으로 읽으려면 먼저 고친 내용을 되돌리세요.
    .guessed = 인코딩 자동 감지
    .utf-8 = 유니코드 (UTF-8)
    .utf-16le = 유니코드 (UTF-16)
    .gbk = 중국어 간체 (GBK)
    .big5 = 중국어 번체 (Big5)
    .shift_jis = 일본어 (Shift JIS)
    .euc-kr = 한국어 (EUC-KR)
    .windows-1251 = 키릴 문자 (Windows-1251)
    .windows-1252 = 서유럽어 (Windows-1252)
    .windows-1250 = 중부 유럽어 (Windows-1250)
    .windows-1257 = 발트어 (Windows-1257)
ask-replace = 파일을 덮어쓸까요?
    .body = { $subject } 파일이 이미 있어요.
    .yes = 덮어쓰기

## Copying and exporting

share = 복사·내보내기…
    .title = 복사·내보내기
    .whole = 대국 전체
    .position = 이 국면
    .as-text = 텍스트로
    .moves = 수순 복사
    .link = gomocalc 링크 복사
    .no-link = 링크에는 번갈아 두어 나올 수 있는 15×15 국면만 담을 수 있어요.
    .sgf = SGF로 복사
    .as-picture = 그림으로
    .caption = 이름과 결과
    .crop = 돌이 있는 부분만
    .picture = 그림 복사
    .save-picture = 그림 저장…
    .preview = 그림 미리 보기

## Replaying

tab-moves = 수순
tab-analysis = 분석
tab-review = 복기
rule-assumed = { $rule } (추정)
scrub = 수순 위치
go-first = 첫 수
go-back = 이전 수
go-forward = 다음 수
go-last = 마지막 수
autoplay = 자동 재생
    .short = 자동
in-variation = 변화도 보는 중
play-on = 이어 두기
play-on-conditions = 오프닝룰: { $opening }  ·  { $clock }
promote = 기본 수순으로 지정
delete-moves = 이 수부터 삭제
ask-delete-moves = 이 수순을 삭제할까요?
    .body = 이 수와 그 뒤의 수순이 모두 지워져요.
    .yes = 삭제
variations = +변화도 { $count }개
comment-hint = 해설 쓰기
node-start = 시작
node-end = 종국
node-note = 메모
node-set-up = 미리 놓은 돌
node-swap = 스왑
node-keep = 스왑 안 함
node-declare = 5수 후보 { $count }개
node-offer = 후보 { $point }
node-timeout = 시간 초과
details = 대국 정보
event = 대회
date = 날짜
result = 결과
result-unknown = 알 수 없음

## Setting up

set-up = 국면 만들기
edit-position = 이 국면 편집
editor-help = 빈자리를 클릭하면 돌이 놓이고, 돌을 클릭하면 없어져요.
editor-alternate = 번갈아
editor-to-move = 둘 차례
editor-clear = 비우기
editor-over = 이미 끝난 국면이에요. 오목이 있거나 둘 곳이 없어요.

## A record as a document

untitled = 제목 없는 기보
comment = 해설
save-record = 저장
    .why = 이 기보에 저장하지 않은 내용이 있어요.
close-record = 기보 닫기
undo-edit = 실행 취소
redo-edit = 다시 실행
nothing-to-undo = 취소할 편집이 없어요. 수순을 넘기려면 방향키를 쓰세요.
unsaved-offer = ‘{ $name }’에서 고친 내용을 아직 저장하지 않았어요.
    .open = 계속 편집
drafts-moved = 저장하지 않은 기보가 여러 개 있었어요. 가장 최근 것은 처음 화면에서 열 수 있고, 나머지는 ‘내 대국’으로 옮겼어요.
unsaved-shown = 이미 열려 있는 기보예요. 저장하지 않은 내용도 그대로 있어요.
file-gone = { $file } 파일이 옮겨졌거나 삭제됐어요. 기보를 저장할 곳을 고르세요.
ask-save = 고친 내용을 저장할까요?
    .body = ‘{ $subject }’에 저장하지 않은 내용이 있어요.
    .yes = 저장
    .other = 저장 안 함
ask-save-over = 이 파일에 덮어쓸까요?
    .body =
        { $file } 파일을 덮어쓰면 다음 내용이 사라져요.

        { $harms }
    .or-add = 덮어쓰지 않고 이 대국을 파일에 추가하면 아무것도 사라지지 않아요.
    .add = 파일에 추가
    .replace = 덮어쓰기
harm-changed = 파일을 연 뒤에 그 파일에서 바뀐 내용
harm-games = 파일에 있는 다른 대국 { $count }판
harm-earlier-copy = 파일에 있던 이 대국의 사본
harm-contents = Tengen이 기보로 읽을 수 없는 지금의 파일 내용
harm-unread = 파일에서 Tengen이 읽지 못한 부분
harm-format = { $loss } (이 형식에는 담을 수 없음)
save-elsewhere = 다른 곳에 저장…
saved-to-my-games = ‘내 대국’에 저장했어요.
would-not-open = 이 형식으로 저장하면 대국을 다시 열 수 없어요. SGF에는 어떤 대국이든 담을 수 있어요
cannot-rewrite = 파일이 바뀌었거나, 다시 써넣을 수 없는 부분이 있어요
internal-error = 내부 오류가 났어요. 자세한 내용은 데이터 폴더의 tengen.log에 있어요
not-a-file = 일반 파일이 아니에요

## The player’s games

delete-game = { $number }번 대국 삭제
ask-delete-game = 이 대국을 삭제할까요?
    .body =
        { $subject }

        삭제하면 되살릴 수 없어요. 결과는 전적에 남아요.
    .yes = 삭제
delete-file = { $file } 삭제
ask-delete-file = 이 파일을 삭제할까요?
    .body = { $subject } 파일은 Tengen이 읽을 수 없어요. 삭제하면 되살릴 수 없어요.
    .yes = 삭제
files-unreadable = 읽을 수 없는 파일 { $count }개
    .one = { $file }: { $cause }.

## When the disk fails

working = 잠시만요…
log-is-at = 로그 파일: { $log }
unwritten = 최근 내용이 저장되지 않았어요. 계속 시도하고 있어요.
    .detail = { $failure } 로그 파일: { $log }
ask-not-kept = 대국을 보관하지 못했어요
    .body =
        { $subject }

        대국은 아직 판에 남아 있어요. 그냥 계속하면 사라질 수도 있어요.
    .yes = 다시 시도
    .other = 그냥 계속
ask-quit = 최근 내용이 저장되지 않았어요
    .body =
        { $subject }

        지금 종료하면 사라져요.
    .yes = 다시 시도
    .other = 그냥 종료
ask-not-saved = 기보를 저장하지 못했어요
    .body = { $subject }
    .yes = 다시 시도
ask-retry = 작업을 마치지 못했어요
    .body = { $subject } 바뀐 것은 없어요.
    .yes = 다시 시도
