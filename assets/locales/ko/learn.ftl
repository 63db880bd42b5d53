lesson-task = { $step ->
    [line] 3개를 이으면 이겨요. 줄을 완성하세요.
    [block] 상대가 2개를 이었어요. 줄을 막으세요.
    [fork] 한 수로 두 줄을 노리세요. 이게 이중 공격이에요.
    [stop-fork] X가 이중 공격을 노려요. 먼저 공격하되, X가 막는 수가 이중 공격이 되면 안 돼요.
    [own-oldest] 수를 두면 가장 오래된 말이 사라져요. 남는 말 2개로 이기세요.
    [their-oldest] 상대의 가장 오래된 말도 사라져요. 진짜 위험한 줄 하나만 막으세요.
    [freed-cell] 상대는 자기의 가장 오래된 말 자리에 못 둬요. 곧 비게 될 그 칸을 노리세요.
    [sending] 내가 둔 칸이 상대의 판을 정해요. 상대를 오른쪽 위 판으로 보내세요.
    [small-board] 3개를 이으면 작은 판을 따내고, 그 판은 닫혀요. 따내 보세요.
    [free-choice] 갈 판이 닫혔으니 열린 판 어디든 둘 수 있어요. 판을 하나 더 따내세요.
    [closed-boards] 따낼 게 없는 판으로 상대를 보내세요. 닫힌 판으로 보내면 상대가 판을 골라요.
    [sacrifice] 판 하나를 내주고, 내가 이길 판으로 넘어가세요.
    [four] { $length ->
        [4] 상대가 3개를 이어서 하나만 더 두면 이겨요. 막으세요.
       *[other] 4개를 이은 상대가 한 수면 이겨요. 막으세요.
    }
    [open-four] { $length ->
        [4] 양쪽 끝이 비도록 3개를 이으세요.
       *[other] 열린 3이 있어요. 양쪽 끝이 빈 4로 만드세요.
    }
    [open-three] { $length ->
        [4] 상대의 열린 2가 곧 양쪽 끝이 빈 3이 돼요. 막으세요.
       *[other] 상대의 열린 3이 곧 양쪽 끝이 빈 4가 돼요. 막으세요.
    }
   *[two-threats] 내 두 줄이 만나는 칸을 찾아 이중 공격을 하세요.
}
lesson-right = { $step ->
    [line] 맞아요! 늘 내가 이길 수부터 찾으세요.
    [block] 맞아요! 바로 이길 수 없다면 상대의 줄을 살피세요.
    [fork] 맞아요! 한 줄이 막혀도 다른 줄로 이겨요.
    [stop-fork] 맞아요! X는 막느라 이중 공격을 못 해요.
    [own-oldest] 맞아요! 최근에 둔 말 2개만 쓸 수 있어요.
    [their-oldest] 맞아요! 상대도 최근 말 2개로만 줄을 만들어요.
    [freed-cell] 맞아요! 상대가 두면 그 칸이 비고, 거기 두면 이겨요.
    [sending] 맞아요! 오른쪽 위 칸에 두면 상대는 오른쪽 위 판으로 가요.
    [small-board] 맞아요! 판을 따냈어요. 이제 거기엔 아무도 못 둬요.
    [free-choice] 맞아요! 판을 고를 수 있으면 따내기도 쉬워요.
    [closed-boards] 맞아요! 두기 전에 늘 상대가 갈 판을 살피세요.
    [sacrifice] 맞아요! 게임을 이기니까 그 판은 내줘도 돼요.
    [four] 맞아요! 이런 줄은 꼭 바로 막아야 해요.
    [open-four] 맞아요! 상대는 한쪽밖에 못 막아요.
    [open-three] 맞아요! 이제 상대는 한쪽으로밖에 못 이어요.
   *[two-threats] 맞아요! 상대는 하나밖에 못 막아요.
}
lesson-wrong = { $step ->
    [line] 줄이 안 돼요. 내 말 2개가 나란한 곳을 찾으세요.
    [block] 그러면 상대가 안 막힌 줄을 완성해요.
    [fork] 그러면 두 줄을 노리지 못해서 막혀요.
    [stop-fork] X가 그걸 막으면서 이중 공격을 하게 돼요.
    [own-oldest] 거기는 최근 말 2개와 이어지지 않아요.
    [their-oldest] 상대가 최근 말 2개로 줄을 만들 수 있어요.
    [freed-cell] 그러면 어떤 공격도 상대가 막을 수 있어요.
    [sending] 다른 판으로 보냈어요. 지금 판의 오른쪽 위 칸에 두세요.
    [small-board] 그러면 이 작은 판에서 줄이 안 돼요.
    [free-choice] 판을 못 따내요. 내 말 2개가 나란한 곳을 찾으세요.
    [closed-boards] 그러면 상대가 2개를 이어 둔 판에 두게 돼요.
    [sacrifice] 상대가 이렇게 받으면 2수 만에 못 이겨요.
    [four] 그러면 상대가 안 막힌 줄을 완성해요.
    [open-four] 그러면 이길 자리가 둘이 안 돼서 막혀요.
    [open-three] 그러면 양쪽 끝이 비어서 한 수로는 다 못 막아요.
   *[two-threats] 그러면 두 줄을 노리지 못해서 막혀요.
}
lesson-over = 레슨을 모두 마쳤어요.

puzzle-task = { $moves ->
    [1] 내 말은 { $mark }. 한 수로 이기세요.
   *[other] 내 말은 { $mark }. { $moves }수 만에 이기세요.
}
solved-before = 이미 푼 퍼즐이에요.
puzzle-goes-on = { $moves ->
    [1] 맞아요! 이제 끝내세요.
   *[other] 맞아요! 이제 { $moves }수 남았어요.
}
puzzle-slower = 그래도 이기지만 더 빠른 길이 있어요.
puzzle-wrong = { $moves ->
    [1] 그 수로는 못 이겨요.
   *[other] 상대가 이렇게 받으면 { $moves }수 만에 못 이겨요.
}
puzzle-theme = { $theme ->
    [finish] 늘 이기는 수부터 찾으세요.
    [fork] 이중 공격은 한 번에 다 막을 수 없어요.
    [counter] 막는 수가 공격이 되기도 해요.
    [timing] 다음에 사라질 말을 잘 읽었어요.
    [sacrifice] 판 하나를 내주고 이길 수도 있어요.
    [free-choice] 판을 고를 기회가 승부를 가르기도 해요.
    [sending] 어디에 둬도 지는 판으로 상대를 보냈어요.
    [forcing] 계속 공격하면 상대는 쉴 틈이 없어요.
   *[build-up] 공격은 다음 공격으로 이어져요.
}
streak = { $days ->
    [1] 내일도 풀고 연속 기록을 이어 가세요.
   *[other] { $days }일 연속 성공이에요.
}
clue-area = 색칠된 칸 중 하나에 둬 보세요.
clue-cells = { $cells }에 둬 보세요.
clue-move = { $keys }에 두세요.

try-task = 게임에서 둔 수보다 좋은 수를 찾으세요.
try-any = 게임에서 둔 수와 다르게 둬 보세요.
fix-task = 내 말은 { $mark }. 금지 표시 칸보다 좋은 수를 찾으세요.
fix-task-written = { $mark }가 { $place }에 뒀어요. 더 좋은 수를 찾으세요.
tried-right = 맞아요! 최선의 수만큼 좋아요.
tried-better = 게임에서 둔 수보다 낫지만, 더 좋은 수가 있어요.
tried-same = 게임에서 둔 수와 같아요.
tried-no-better = 게임에서 둔 수보다 나을 게 없어요.
tried-worse = 게임에서 둔 수보다 나빠요.
fix-over = 실수를 모두 살펴봤어요.

status-lesson = 레슨 { $number }/{ $steps }
status-puzzle = 퍼즐 { $id }
status-daily = 오늘의 퍼즐
status-fix = 실수 { $number }/{ $mistakes }
status-solved = 성공!

learn = 배우기
lesson = 레슨
puzzles = 퍼즐
steps-done = { $steps }개 중 { $done }개 완료
puzzles-solved = { $puzzles }개 중 { $solved }개 성공
daily-streak = { $days ->
    [0] 매일 새롭게, 모두가 같은 문제
   *[other] 연속 기록 { $days }일
}
levels-beaten = 힌트 없이 이긴 난이도
accuracy = 정확도
no-accuracy = 이 판에서 끝낸 게임을 복기하면 여기에 정확도가 나와요.
accuracy-so-far = { $games ->
    [1] 복기한 한 게임에서 { $latest }%예요.
   *[other] 마지막으로 복기한 게임은 { $latest }%, 최근 { $games }게임 평균은 { $mean }%예요.
}

copied-puzzle = 링크를 복사했어요. 열면 이 퍼즐이 나와요.
copied-lesson = 링크를 복사했어요. 열면 이 레슨이 나와요.
puzzle-link-cut-off = 링크가 잘렸어요. 온전한 링크의 끝부분: #puzzle-12-end
no-such-puzzle = 없는 퍼즐이에요. 게임을 업데이트해야 할 수도 있어요.
