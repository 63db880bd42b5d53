run = { $length }목
hint-cell = { $cell }번 칸
ticked-cell = 체크된 칸
crossed-cell = 금지 표시 칸
hint-first-move = { $keys }에 두세요. 줄을 만들 길이 많아 첫 수로 좋아요.
hint-only-move = { $keys }에 두세요. 남은 자리는 거기뿐이에요.
hint-wins = { $keys }에 두면 이겨요!
hint-blocks = { $keys }에 둬서 상대의 { $run }을 막으세요.
hint-blocks-in-vain = { $keys }에 둬서 상대의 { $run }을 막으세요. 그래도 상대가 실수하지 않으면 져요.
hint-two-threats = { $keys }에 두면 이중 공격이라 상대는 하나밖에 못 막아요.
hint-forced-win = { $keys }에 두면 상대가 어떻게 해도 이길 수 있어요.
hint-stops-fork = { $keys }에 둬서 두 곳을 한꺼번에 노리는 이중 공격을 막으세요.
hint-keeps-draw = { $keys }에 두면 비길 수 있어요.
hint-nothing-saves = { $keys }에 두세요. 다만 상대가 실수하지 않으면 져요.
hint-best-found = { $keys }에 두는 게 가장 좋아 보여요.
hint-threatens-game = { $keys }에 두면 승리까지 한 수 남아요.
hint-takes-board = { $keys }에 두면 판을 따내요.
hint-blocks-game = { $keys }에 둬서 상대가 이길 자리를 막으세요.
hint-blocks-board = { $keys }에 둬서 그 판의 상대 줄을 막으세요.
hint-threatens-board = { $keys }에 두면 그 판을 노릴 수 있어요.
hint-sends-safely = { $keys }에 두면 상대를 걱정 없는 판으로 보내요.
hint-avoids-loss = { $keys }에 두면 상대가 이길 자리에 못 가요.
hint-makes-four = { $length ->
    [4] { $keys }에 두면 3이 돼서 상대가 막아야 해요.
   *[other] { $keys }에 두면 4가 돼서 상대가 막아야 해요.
}
hint-makes-open-three = { $length ->
    [4] { $keys }에 두면 양쪽으로 이을 수 있는 열린 2가 돼요.
   *[other] { $keys }에 두면 양쪽으로 이을 수 있는 열린 3이 돼요.
}
hint-blocks-open-three = { $length ->
    [4] { $keys }에 둬서 열린 2를 막으세요.
   *[other] { $keys }에 둬서 열린 3을 막으세요.
}
hint-forcing-moves = { $keys }에 두고 쉴 틈 없이 공격하면 이길 수 있어요.
hint-makes-open-two = { $length ->
    [4] { $keys }에 두면 줄을 이어 가기 좋아요.
   *[other] { $keys }에 두면 열린 2가 돼서 열린 3을 노릴 수 있어요.
}
hint-blocks-open-two = { $length ->
    [4] { $keys }에 먼저 두세요. 상대가 열린 2를 만들 자리예요.
   *[other] { $keys }에 먼저 두세요. 상대가 열린 3을 만들 자리예요.
}
hint-all-draw = { $keys }에 두세요. 어디에 둬도 비겨요.
hint-some-draw = { $count ->
    [1] { $keys }에 둬야만 비길 수 있어요.
   *[other] { $keys }에 두세요. 비기는 수 { $count }개 중 하나예요.
}
hint-all-equal = { $keys }에 두세요. 어디에 둬도 비슷해요.
hint-several-equal = { $keys }에 두세요. 좋은 수 중 하나예요.
hint-some-equal = { $keys }에 두세요. 좋은 수 { $count }개 중 하나예요.
hint-avoid = { $cell }에 두면 { opponent }에게 { when }{ deed } 기회를 줘요.
hint-leads-to = { $keys }에 두면 { when }{ deed } 수 있어요.
hint-but-lost = 그래도 상대가 실수하지 않으면 져요.

# The subject, with its particle and a space. Korean leaves "you" unsaid. 님 lets any name take a particle.
mover = { $who ->
    [you] { "" }
    [computer] 컴퓨터가{ " " }
   *[named] { $name } 님이{ " " }
}
# The same player as an owner.
movers = { $who ->
    [you] 내
    [computer] 컴퓨터의
   *[named] { $name } 님의
}
opponent = { $other ->
    [you] 나
    [computer] 컴퓨터
   *[named] { $other_name } 님
}
# The opponent as an object.
opponent-as-object = { $other ->
    [you] 나를
    [computer] 컴퓨터를
   *[named] { $other_name } 님을
}
# A verb in the form that stands before 수 or 기회.
deed = { $deed ->
    [win] 바로 이길
    [force-win] 승리를 굳힐
    [block] 줄을 막을
    [two-threats] 이중 공격을 할
    [stop-fork] 이중 공격을 막을
    [threaten-game] 승리를 노릴
    [take-board] { spot } 판을 따낼
    [block-game] 승부가 날 자리를 막을
    [block-board] { spot } 판에서 줄을 막을
    [threaten-board] { spot } 판에서 새로 2개를 이을
    [choose] 판을 마음대로 고를
    [four] { $length ->
        [4] 3을 만들
       *[other] 4를 만들
    }
    [open-three] { $length ->
        [4] 열린 2를 만들
       *[other] 열린 3을 만들
    }
    [block-open-three] { $length ->
        [4] 열린 2를 막을
       *[other] 열린 3을 막을
    }
    [open-two] { $length ->
        [4] 새 줄을 시작할
       *[other] 열린 2를 만들
    }
    [block-open-two] { $length ->
        [4] 열린 2를 미리 막을
       *[other] 열린 3을 미리 막을
    }
   *[threaten] 공격할
}
when = { $when ->
    [later] 몇 수 뒤에{ " " }
   *[now] { "" }
}
allowed = { mover }{ opponent }에게 { when }{ deed } 기회를 줬어요.
overlooked = { mover }{ when }{ deed } 기회를 놓쳤어요.
sent-to-win = { mover }{ opponent-as-object } { spot } 판으로 보내 그 판을 내주게 됐어요.
left-open-three = { $length ->
    [4] { mover }열린 2를 막지 않았어요.
   *[other] { mover }열린 3을 막지 않았어요.
}
allowed-two-threats = { mover }{ opponent }에게 이중 공격 기회를 줬어요.
overlooked-two-threats = { mover }이중 공격 기회를 놓쳤어요.
overlooked-stronger-move = { mover }더 좋은 수를 놓쳤어요.

line-of-better = { $number ->
    [0] 이게 더 좋은 수예요.
   *[other] 더 좋은 수 이후: { $number }/{ $moves }.
}
line-of-worse = { $number ->
    [0] 이게 실제로 둔 수예요.
   *[other] 이 수 이후: { $number }/{ $moves }.
}
line-deed = { mover }{ deed } 수 있어요.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] 정확도 { $accuracy }%, 실수 없음.
   *[other] 정확도 { $accuracy }%, 실수 { $mistakes }번.
}
summary-turn = 승부처는 { $number }번째 수였어요.

lead-even = 막상막하예요.
lead-slight = { $who ->
    [you] 내가 조금 유리해요.
    [computer] 컴퓨터가 조금 유리해요.
   *[named] { $name } 님이 조금 유리해요.
}
lead-clear = { $who ->
    [you] 내가 많이 유리해요.
    [computer] 컴퓨터가 많이 유리해요.
   *[named] { $name } 님이 많이 유리해요.
}

comment-won = { $style ->
    [shown] { mover }이 수로 이겼어요.
   *[written] { mover }{ $place }에 둬서 이겼어요.
}
comment-played = { $style ->
    [shown] { mover }여기에 뒀어요.
   *[written] { mover }{ $place }에 뒀어요.
}
comment-missed-block = { $style ->
    [shown] { mover }막을 곳을 놓쳤어요.
   *[written] { mover }{ $place }에 두느라 { $block } 자리를 못 막았어요.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover }첫 수부터 승리를 굳힐 수 있어요.
   *[written] { mover }{ $place }에 뒀어요. 필승의 수라 O는 첫 수부터 진 게임이에요.
}
comment-keeps-win = { $style ->
    [shown] { mover }이 수로 승기를 지켰어요.
   *[written] { mover }{ $place }에 둬서 승기를 지켰어요.
}
comment-keeps-draw = { $style ->
    [shown] { mover }이 수로 무승부를 지켰어요.
   *[written] { mover }{ $place }에 둬서 무승부를 지켰어요.
}
comment-decided = { $style ->
    [shown] 여기서 승부가 갈렸어요.
   *[written] { mover }{ $place }에 두면서 승부가 갈렸어요.
}
comment-slip = { $style ->
    [shown] 삐끗했어요.
   *[written] { mover }{ $place }에 두며 삐끗했어요.
}
comment-inaccuracy = { $style ->
    [shown] 아쉬운 수예요.
   *[written] { mover }{ $place }에 둔 건 아쉬워요.
}
comment-mistake = { $style ->
    [shown] 실수예요.
   *[written] { mover }{ $place }에 둔 건 실수예요.
}
comment-blunder = { $style ->
    [shown] 큰 실수예요.
   *[written] { mover }{ $place }에 둔 건 큰 실수예요.
}

chances-fell = { movers } 승률이 { $from }%에서 { $to }%로 떨어졌어요.
lost-from-the-start = 첫 수부터 진 게임이었어요.
nothing-saves = 이제는 뒤집을 수 없어요.
loses-by-force = 이 수로는 지지만, 훨씬 좋은 수는 찾지 못했어요.
faultless-proven = 둘 다 실수 없이 완벽했어요.
faultless-found = 이 게임에서는 실수를 못 찾았어요.

missed-win = 바로 이길 수를 놓쳤어요.
missed-gives-game = 상대가 바로 이기게 돼요.
missed-forced-win = 필승의 수를 놓쳤어요.
missed-gives-forced-win = 상대가 승리를 굳히게 돼요.
missed-gives-board = { $board }번 판을 내주게 돼요.
missed-gives-free-choice = 상대가 판을 마음대로 고르게 돼요.
missed-board = { $board }번 판을 따낼 수 있었어요.
missed-block = { $board }번 판을 막아야 했어요.
missed-game-threat = 승리를 노릴 기회를 놓쳤어요.
missed-sends-to = 상대에게 유리한 { $board }번 판으로 보내게 돼요.
missed-open-three = 상대의 열린 3을 막아야 했어요.
missed-two-threats = 이중 공격 기회를 놓쳤어요.
missed-gives-two-threats = 상대에게 이중 공격 기회를 줘요.
missed-stronger-move = 더 좋은 수를 놓쳤어요.

better-keeps-win = { $moves }에 뒀다면 이길 수 있었어요.
better-keeps-draw = { $moves }에 뒀다면 비길 수 있었어요.
better-found = { $moves }에 두는 게 나았어요.
list-more = { $list }, { $next }
list-or = { $list } 또는 { $last }

ticked-keeps-win = { $count ->
    [1] 체크된 칸에 뒀다면 이길 수 있었어요.
   *[other] 체크된 칸 어디에 둬도 이길 수 있었어요.
}
ticked-was-better = { $count ->
    [1] 체크된 칸이 더 좋았어요.
   *[other] 체크된 칸들이 더 좋았어요.
}
