# Hints and reviews. The terminal prints these too, so the English ones are ASCII.

## Hints. $keys is what to press: a move such as 51, or hint-cell.

run = { $length ->
    [3] three in a row
    [4] four in a row
    [5] five in a row
   *[other] { $length } in a row
}
hint-cell = cell { $cell }
hint-first-move = Play { $keys }: it is a good start, with many ways to make a line.
hint-only-move = Play { $keys }: it is the only move left.
hint-wins = Play { $keys }: it wins the game!
hint-blocks = Play { $keys }: it blocks their { $run }.
hint-blocks-in-vain = Play { $keys }: it blocks their { $run }, but nothing saves the game now, unless they slip.
hint-two-threats = Play { $keys }: it makes two threats, and they can only block one.
hint-forced-win = Play { $keys }: it leads to a forced win, whatever they do.
hint-stops-fork = Play { $keys }: it stops a fork, their trick of two threats at once.
hint-keeps-draw = Play { $keys }: it keeps the draw.
hint-nothing-saves = Play { $keys }: nothing saves the game now, unless they slip.
hint-best-found = Play { $keys }: it is the best found.
hint-threatens-game = Play { $keys }: it threatens to win the game.
hint-takes-board = Play { $keys }: it takes the board.
hint-blocks-game = Play { $keys }: it blocks a cell that would win them the game.
hint-blocks-board = Play { $keys }: it blocks their three in a row on that board.
hint-threatens-board = Play { $keys }: it threatens to take that board.
hint-sends-safely = Play { $keys }: it sends them where they can do no harm.
hint-avoids-loss = Play { $keys }: it keeps them away from their winning cell.
hint-makes-four = { $length ->
    [4] Play { $keys }: it makes a three, which they have to block.
   *[other] Play { $keys }: it makes a four, which they have to block.
}
hint-makes-open-three = { $length ->
    [4] Play { $keys }: it makes an open two, with room to grow at both ends.
   *[other] Play { $keys }: it makes an open three, with room to grow at both ends.
}
hint-blocks-open-three = { $length ->
    [4] Play { $keys }: it blocks their open two.
   *[other] Play { $keys }: it blocks their open three.
}
hint-forcing-moves = Play { $keys }: it starts a win by forcing moves, one threat after another.
hint-but-lost = But nothing saves the game now, unless they slip.

## Who is ahead

lead-even = The game is even.
lead-slight = { $who ->
    [you] You are a little ahead.
    [computer] The computer is a little ahead.
   *[named] { $name } is a little ahead.
}
lead-clear = { $who ->
    [you] You are well ahead.
    [computer] The computer is well ahead.
   *[named] { $name } is well ahead.
}

## A review's comment on the move $place, which $mark (X or O) played

comment-won = { $mark } played { $place } and won.
comment-played = { $mark } played { $place }.
comment-missed-block = { $mark } played { $place }, which missed the block at { $block }.
comment-wins-from-the-start = { $mark } played { $place }, which wins by force: the game is lost for O from the first move.
comment-keeps-win = { $mark } played { $place }, which keeps the win.
comment-keeps-draw = { $mark } played { $place }, which keeps the draw.
comment-fine = { $mark } played { $place }, which is fine.
comment-decided = { $mark } played { $place }, which decided the game.
comment-slip = { $mark } played { $place }, a slip.
comment-inaccuracy = { $mark } played { $place }, an inaccuracy.
comment-mistake = { $mark } played { $place }, a mistake.
comment-blunder = { $mark } played { $place }, a blunder.

## What may follow a comment. Another move can come next, so none ends in a number.

chances-fell = Chances fell from { $from }% to { $to }%.
lost-from-the-start = The game was lost from the first move.
nothing-saves = Nothing saves the game here.
faultless-proven = A faultless game: nobody slipped.
faultless-found = No mistake was found in this game.
missed-win = It missed a win in one move.
missed-gives-game = It lets them win at once.
missed-forced-win = It missed a forced win.
missed-gives-forced-win = It gives them a forced win.
missed-gives-board = It gives board { $board } away.
missed-gives-free-choice = It lets them choose any open board.
missed-board = Board { $board } was there to take.
missed-block = Board { $board } needed a block.
missed-game-threat = It missed a threat to win the game.
missed-sends-to = It sends them to board { $board }, which suits them.
missed-open-three = { $length ->
    [4] Their open two needed a block.
   *[other] Their open three needed a block.
}
missed-two-threats = It missed a move that makes two threats at once.
missed-gives-two-threats = It lets them make two threats at once.
missed-stronger-move = It missed a stronger move.

## $moves is one move, or a list made with list-more and list-or

better-keeps-win = { $moves } would have kept the win.
better-keeps-draw = { $moves } would have kept the draw.
better-found = { $moves } was better.
list-more = { $list }, { $next }
list-or = { $list } or { $last }
