name-you = 나
name-computer = 컴퓨터
name-first = 플레이어 1
name-second = 플레이어 2
name-friend = 친구
name-by-mark = 플레이어 { $mark }

status-review = { $moves }수 중 { $number }수째
status-turn = { $who ->
    [you] 내 차례
    [computer] 컴퓨터 차례
   *[named] { $name } 차례
}
status-win = { $who ->
    [you] 이겼어요!
    [computer] 컴퓨터 승리
   *[named] { $name } 승리!
}
status-draw = 비겼어요
status-no-result = 결과 없음
status-sending = 보내는 중…
draws = 무승부
card-leads-on = { $detail } ›
card-edit = 편집
level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
level-numbered = { $number }단계
level-character = { $number ->
    [1] 잠꾸러기
    [2] 덜렁이
    [3] 방긋이
    [4] 듬직이
    [5] 똘똘이
    [6] 꾀보
    [7] 승부사
   *[8] 천하무적
}
move-number = { $number }.

undo = 무르기
hint = 힌트
new-game = 새 게임
menu = 메뉴
review = 복기
rematch = 재대결
resign = 기권
my-game = 내 게임
back = 이전
next = 다음
try-it = 둬 보기
done = 완료
retry = 다시 하기

why = 왜요?
better = 좋은 수
fix-my-mistakes = 실수 고치기
spoken-why = 왜요? 이 수 뒤에 어떻게 되는지 보기
spoken-better = 더 좋은 수와 그 뒤의 진행 보기

play-computer = 컴퓨터와 대결
try-ultimate = 얼티밋 해 보기
play-level = { $level }에 도전
redo = 무르기 취소
play-here = { $place }에 두기
nudge-left = 왼쪽으로 옮기기
nudge-up = 위로 옮기기
nudge-down = 아래로 옮기기
nudge-right = 오른쪽으로 옮기기

starts = { $who ->
    [you] 이번엔 내가 X라서 먼저 둬요.
    [computer] 이번엔 컴퓨터가 X라서 먼저 둬요.
   *[named] 이번엔 { $name } 님이 X라서 먼저 둬요.
}
tap-again = 두려면 한 번 더 누르세요.
tap-ends-game = 게임이 끝나요.
seeking-hint = 좋은 수를 찾는 중…
judging = 수를 살펴보는 중… { $percent }%
dead-game = 이제 아무도 못 이겨요. 재대결하면 이 게임은 무승부예요.
practice-game = 연습 게임은 점수에 안 들어가요.
shared-game = 공유된 게임은 점수에 안 들어가요.
level-beaten = { $level } 상대로 힌트 없이 이겼어요!
next-level = 3연승! { $level }에 도전해 볼까요?
well-played = { $who ->
    [you] 잘했어요!
   *[named] { $name } 님, 잘했어요!
}
after-loss = { $turn ->
    [0] 좋은 승부였어요! 한 판 더 할까요?
    [1] 아까워요! 다음엔 이길지도 몰라요.
   *[2] 잘 싸웠어요! 둘수록 실력이 늘어요.
}
after-draw = 아무도 못 이었네요. 한 판 더?
after-long-draw = { $moves }수까지 줄이 안 나왔어요. 한 판 더?

welcome-back = 어서 오세요! 하던 게임이 기다려요.
sound-is-on = 소리를 켰어요.
sound-is-off = 소리를 껐어요.
set-aside = 하던 게임은 ‘기록’에 남아요.
undo-brings-back = ‘무르기’로 되돌려요.
brought-back = 이전 게임으로 돌아왔어요.
score-was-reset = 점수를 초기화했어요. 게임은 ‘기록’에 남아요.
names-kept = 저장했어요. 끝난 게임에는 그때 쓴 이름이 그대로 남아요.
seats-changed = 두 사람이 자리를 바꿨어요.
score-stays = 점수는 이름마다 따로예요. 이전 이름을 쓰면 돌아와요.
copied-link = 링크를 복사했어요. 열면 이 장면이 나와요.
copied-link-to-game = 링크를 복사했어요. 열면 게임 전체가 나와요.
copied-moves = 기보를 복사했어요. 붙여 넣으면 이 장면이 나와요.
copied-moves-of-game = 기보를 복사했어요. 붙여 넣으면 게임 전체가 나와요.
exported = { $path }에 내보냈어요.
imported = { $games ->
    [0] 파일에 새로운 게임이 없어요.
   *[other] 게임 { $games }개를 ‘기록’에 추가했어요.
}
imported-moves = 파일의 새 수를 게임에 추가했어요.

spoken-played = { $mark }가 { $place }에 뒀어요.
spoken-turn = { $mark } 차례({ $name }).
spoken-review = { $moves }수 중 { $number }수째.
spoken-win = { $who ->
    [you] 이겼어요.
    [computer] 컴퓨터가 이겼어요.
   *[named] { $name } 님이 이겼어요.
}
spoken-draw = 비겼어요.
spoken-no-result = 결과 없음.
spoken-score = 점수: { $first }({ $first_mark }) { $wins }승, { $second }({ $second_mark }) { $losses }승, 무승부 { $draws }번.
spoken-empty = 비어 있음
spoken-cell = { $place } 칸, { $content }
spoken-fading-cell = { $place }번 칸, { $content }, 다음에 사라짐
spoken-cell-in-play = { $board }번 판, { $cell }번 칸, { $content }
spoken-cell-out-of-play = { $board }번 판, { $cell }번 칸, { $content }, 지금은 둘 수 없음
spoken-cell-won = { $board }번 판, { $cell }번 칸, { $content }, { $mark }가 따낸 판
spoken-card = { $name }, { $mark }, { $points }점.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, { $points }점.
spoken-card-without-score = { $name }.
spoken-change-names = 이름, 색, 그림 바꾸기
spoken-move = { $number }번째 수: { $mark }, { $place }
spoken-inaccuracy = { $number }번째 수: { $mark }, { $place }, 아쉬운 수
spoken-mistake = { $number }번째 수: { $mark }, { $place }, 실수
spoken-blunder = { $number }번째 수: { $mark }, { $place }, 큰 실수
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, 힌트 없이 이김
next-mistake = 다음 실수
spoken-title = { $title }.
spoken-line = 이어지는 수: { $moves }.
spoken-done = { $task }. 완료.

clock = 제한 시간
clock-none = 없음
spoken-time-left = 남은 시간: { $time }.
spoken-time-is-low = { $who ->
    [you] 내 시간이 10초도 안 남았어요.
   *[named] { $name } 님의 시간이 10초도 안 남았어요.
}
clock-is = 제한 시간은 { $clock }.
clock-means = 각자 { $start }씩이에요.
clock-means-with-increment = 각자 { $start }에, 한 수마다 { $increment }씩 더해요.
minutes = { $minutes }분
seconds = { $seconds }초
minutes-and-seconds = { $minutes } { $seconds }
