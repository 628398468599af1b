library = 자료실
    .open = 자료실…
    .about = 기보 모음과 정석집
library-holds = 대국 { $games }판(내 대국 { $own }판), 정석집 { $books }권, 분석한 국면 { $values }개가 들어 있어요.
    .nothing = 자료실이 비어 있어요. 기보와 정석집을 추가하면 국면마다 어떤 수를 두었는지 탐색 탭에서 볼 수 있어요.
library-explore = 탐색
library-book = 정석집 (국면 { $count }개)
library-remove = { $name } 제거
library-removing = 제거하는 중…
library-renjunet = RenjuNet 대회 기보
    .how = renju.net에서 데이터베이스를 직접 내려받아 .rif 파일을 여기에 추가하세요. RenjuNet은 오프라인 비상업적 이용만 허용하므로 Tengen에는 들어 있지 않아요. Tengen은 아무것도 내려받지 않아요.
library-failed = 자료실 파일({ $file })을 쓸 수 없어요. { $cause }.
    .damaged = 그 파일을 다른 곳으로 옮기면 자료실을 새로 만들어요. 내 대국은 따로 보관되어 있으니 안전해요.
    .newer = Tengen을 업데이트하거나, 그 파일을 다른 곳으로 옮기고 자료실을 새로 시작하세요.
    .retry = 다시 시도
library-game-gone = 그 대국은 이제 자료실에 없어요.
ask-remove-source = 자료실에서 제거할까요?
    .body = { $subject } 자료를 자료실에서 빼요. 파일은 그대로 남으니 다시 추가할 수 있어요.
    .yes = 제거
ask-add-book = 자료실에 추가할까요?
    .body = { $subject } 파일은 대국 없이 국면만 담긴 Yixin 또는 Rapfi 데이터베이스예요. 정석집으로 추가하면 탐색 탭에서 수와 평가를 볼 수 있어요.
    .yes = 정석집으로 추가

## Adding

library-add = RenLib 라이브러리와 Yixin, Rapfi의 .db 파일은 정석집이 돼요. 내 대국은 자동으로 추가돼요.
    .drop = 파일이나 폴더를 여기에 끌어다 놓아도 돼요.
    .files = 파일 추가…
    .folder = 폴더 추가…
path-add-files = 자료실에 파일 추가
path-add-folder = 자료실에 폴더 추가
importing = { $file } 추가 중
    .so-far = { $count ->
        [0] 이 창을 닫고 계속 두어도 돼요.
       *[other] 지금까지 { $count }판을 읽었어요. 이 창을 닫고 계속 두어도 돼요.
    }
    .cancelling = 취소하는 중…
import-ended = { $skipped ->
    [0] 파일을 자료실에 추가했어요.
   *[other] 파일 { $skipped }개를 추가하지 못했어요. 이유는 기보 → 자료실에서 볼 수 있어요.
}
import-report =
    .cancelled = 취소했어요. 읽고 있던 파일은 추가하지 않았어요.
    .games = 대국 { $count }판을 추가했어요.
    .books = 정석집 { $count }권(국면 { $positions }개)을 추가했어요.
    .nothing = 새로 추가한 것이 없어요.
    .known-games = 대국 { $count }판은 이미 있었어요.
    .corrected = 대국 { $count }판은 이전 것을 새것으로 바꿨어요.
    .replaced = 정석집 { $count }권은 이전 것을 새것으로 바꿨어요.
    .known-books = 정석집 { $count }권은 이미 있었어요.
    .skipped = 파일 { $count }개는 건너뛰었어요.
    .dismiss = 결과 닫기
import-skipped = { $file } 건너뜀
    .reason = 추가하지 못했어요. { $cause }.
import-irregular = { $file } 확인 필요

## The explorer

tab-explorer = 탐색
back-to-explorer = 탐색으로 돌아가기
back-to-finder = 검색으로 돌아가기
explorer-reached = 이 국면이 나온 대국은 { $count }판이에요.
explorer-unknown = 자료실의 기보와 정석집에는 이 국면이 없어요.
    .under-rule = 자료실의 { $rule } 기보와 정석집에는 이 국면이 없어요.
explorer-empty = 자료실에 기보 모음과 정석집을 추가하세요. 이 국면에서 어떤 수를 두었고 결과가 어땠는지 볼 수 있어요.
    .fill = 자료실 채우기…
explorer-other-rules = 다른 룰의 대국도 포함
    .left-out = 다른 룰의 대국 { $count }판 더 있음
    .counted = 다른 룰의 대국 { $count }판 포함
explorer-among =
    .from = { $date }부터
    .until = { $date }까지
    .none = 이 대국들에는 이 국면이 없어요.
    .lift = 다시 모든 대국 탐색
explorer-from-start = 첫 수부터 탐색
explorer-column =
    .move = 수
    .games = 대국
    .results = 결과
    .score = 성적
    .worth = 평가
explorer-results = 흑 { $black }승, 백 { $white }승, { $draws }무
explorer-scores = { $colour }의 성적 { $percent }%
explorer-label = 라벨 “{ $label }”
explorer-in-book = { $book }에 수록
    .more = 다른 정석집 { $count }권에도 수록
explorer-twins = { $points } 자리와 같은 수
explorer-more = { $count }개 더 보기
explorer-fewer = 접기
explorer-games = 대국 (최신순)
    .some = 일부 대국 (최신순)
    .all = { $count }판 모두 보기…
worth =
    .wins = 승리
    .wins-in = { $moves }수 만에 승리
    .loses = 패배
    .loses-in = { $moves }수 만에 패배
    .draws = 무승부
    .chance = 승률 { $percent }%
worth-source =
    .book = { $worth } (출처: { $book })
    .proof = { $worth } (Tengen이 증명)
    .search = { $worth } (Tengen 분석, 깊이 { $depth })
worth-short =
    .wins = 승
    .loses = 패
    .draws = 무
result-short =
    .black = 1–0
    .white = 0–1
    .draw = ½–½
explorer-analyse = 분석도 함께
best-line = { $colour } { $percent }% · { $line }
    .proof = { $moves }수 만에 { $winner } 승 · { $line }
remembered =
    이전 분석(깊이 { $depth }):
    { $finding }
    .proof =
        이전에 증명됨:
        { $finding }

## Finding games

finder = 대국 찾기
    .open = 대국 찾기…
finder-player = 대국자
finder-colour = 대국자의 돌
    .any = 흑백 모두
    .black = 흑번
    .white = 백번
finder-result =
    .any = 모든 결과
    .won = 이긴 대국
    .lost = 진 대국
finder-rule = 룰
    .any = 모든 룰
finder-opening = 주형
    .any = 모든 주형
    .direct = D{ $number } { $name }
    .indirect = I{ $number } { $name }
finder-date =
    .from = 시작일
    .from-hint = 시작일 (예: 2019)
    .until = 종료일
    .until-hint = 종료일 (예: 2024-08)
    .wrong = “{ $typed }” 부분은 날짜가 아니에요. 2019, 2019-08, 2019-08-03처럼 쓰세요.
finder-position = 지금 국면이 나온 대국만
finder-own = 내 대국만
finder-clear = 검색 조건 지우기
finder-explore = 이 대국들 탐색
finder-length = 총 수
finder-sort = { $column } 기준으로 정렬
finder-found = { $all }판 중 { $first }~{ $last }
    .none = 조건에 맞는 대국이 없어요.
finder-page =
    .first = 첫 페이지
    .previous = 이전 페이지
    .next = 다음 페이지
    .last = 마지막 페이지
