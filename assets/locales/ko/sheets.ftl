cancel = 취소
save = 저장
keep-it = 그대로 두기

game-name = 틱택토
tab-play = 게임
tab-games = 기록
tab-settings = 설정
tab-help = 도움말
back-to-my-game = 내 게임으로 돌아가기
back-to-this-device = 이 기기에서 하기
review-this-game = 이 게임 복기하기
copy-link = 링크 복사
copy-moves = 기보 복사
paste = 게임 붙여넣기

choose-a-game = 게임 고르기
board = 판
size = 크기
against = 상대
against-friend = 친구
against-computer = 컴퓨터
against-online = 온라인
against-by-link = 링크로
level = 난이도
who-starts = 먼저 둘 쪽
take-turns = 번갈아
play = 시작
resume = 이어 하기
invite = 초대
carries-on = 이 설정으로 하던 게임이 있어요.
x-starts = 먼저 두는 쪽이 X예요.
online-means = 친구에게 보낼 링크와 QR 코드가 생겨요.
by-link-means = 한 수 둘 때마다 게임 링크를 서로 주고받아요.

players = 플레이어
names = 이름과 그림
your-name = 내 이름
name-too-long = 너무 길어요. 이름은 { $most }자까지예요.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] 파랑
    [violet] 보라
    [pink] 분홍
    [orange] 주황
    [gold] 금색
   *[green] 초록
}
animal = { $id ->
    [cat] 고양이
    [dog] 강아지
    [rabbit] 토끼
    [bear] 곰
    [fox] 여우
   *[frog] 개구리
}

language = 언어
language-system = 시스템
theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
sound = 소리
sound-on = 켜기
sound-off = 끄기
motion = 움직임
motion-system = 시스템
motion-full = 모두
motion-reduced = 줄이기
reset-score = 점수 초기화
reset-question = 이 점수를 초기화할까요?
reset-warning =
    { $first }: { $wins }승, { $second }: { $losses }승, 무승부: { $draws }번.

    이 판에서 이 상대와 낸 점수만 0이 돼요. 게임은 ‘기록’에 남아요.
yes-reset = 네, 초기화할게요
server = 서버
server-address = 서버 주소
server-rule = 온라인 게임의 방을 이 서버에 만들어요. 비워 두면 이 컴퓨터가 로컬 네트워크에 방을 열어요.
not-a-server = 서버 주소가 아니에요. 이렇게 적어 주세요: { $example }

no-games = 아직 게임이 없어요. 게임을 하면 모두 여기에 남아요.
show-games = 최근 게임
show-records = 전적
record = { $wins }승 { $draws }무 { $losses }패
no-records = 게임을 끝내면 여기에 전적이 쌓여요.
game-on-the-board = 지금 보는 게임
newer-games = 더 최근 게임
older-games = 더 예전 게임
export = 모든 게임 내보내기
import = 게임 가져오기
open = 열기
delete = 삭제
delete-question = 이 게임을 삭제할까요?
delete-warning = 되돌릴 수 없고, 결과도 점수에서 빠져요.
delete-warning-unscored = 되돌릴 수 없어요.
yes-delete = 네, 삭제할게요
game-is-gone = 그 게임은 이제 목록에 없어요.
game-players = { $first } 대 { $second }
game-practice = 연습.
game-watched = 관전.
game-shared = 공유.
game-won = { $who ->
    [you] 나의 승리.
    [computer] 컴퓨터 승리.
   *[named] { $name } 승리.
}
game-drawn = 무승부.
game-without-result = 결과 없음.
game-unfinished = 진행 중.
game-your-move = 내 차례.
game-your-answer = 내 답을 기다리는 중.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $year }년 { $month }월 { $day }일

help-coach = 막혔나요? ‘힌트’가 좋은 수와 그 이유를 알려 줘요. ‘복기’는 게임을 되짚으며 실수를 표시하고 더 좋은 수에 체크해 줘요. ‘게임’ 탭의 ‘배우기’에는 레슨과 퍼즐이 있어요.
help-keys = 단축키
help-mac = Mac에서는 Ctrl 대신 Cmd를 쓰세요.
keys-digits = 1부터 9
keys-digits-do = 칸에 두기, 판 고르기
keys-arrows = 방향키, Enter
keys-arrows-do = 커서 옮기기, 그 칸에 두기
keys-tab = Tab, Enter
keys-tab-do = 버튼으로 이동, 누르기
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = 무르기, 무르기 취소
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = 게임 복사, 붙여넣기
keys-letters = R, H, M
keys-letters-do = 새 게임, 힌트, 음소거
keys-step = 왼쪽, 오른쪽
keys-step-do = 한 수씩 복기하기
keys-ends = Home, End
keys-ends-do = 첫 수, 마지막 수
keys-mistake = N
keys-mistake-do = 다음 실수
keys-page = Page Up, Down
keys-page-do = 화면 스크롤
keys-help = ?, Esc
keys-help-do = 도움말, 닫기
keys-full-screen = F11
keys-full-screen-do = 전체 화면
