# Hints and reviews. The terminal prints these too, so the English ones are ASCII.

## Hints. $keys is what to press: a move such as 51, or hint-cell, or ticked-cell.

run = { $length ->
    [3] three in a row
    [4] four in a row
    [5] five in a row
   *[other] { $length } in a row
}
hint-cell = cell { $cell }
ticked-cell = the ticked cell
crossed-cell = the crossed-out cell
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
hint-makes-open-two = { $length ->
    [4] Play { $keys }: it starts a line with room to grow.
   *[other] Play { $keys }: it makes an open two, which can grow into an open three.
}
hint-blocks-open-two = { $length ->
    [4] Play { $keys }: it takes the cell where they would make an open two.
   *[other] Play { $keys }: it takes the cell where they would make an open three.
}
hint-all-draw = Play { $keys }: every move keeps the draw here.
hint-some-draw = { $count ->
    [one] Play { $keys }: it is the only move that keeps the draw.
   *[other] Play { $keys }: it is one of { $count } moves that keep the draw.
}
hint-all-equal = Play { $keys }: every move is about as good here.
hint-several-equal = Play { $keys }: it is one of several good moves.
hint-some-equal = Play { $keys }: it is one of { $count } good moves.
hint-avoid = Avoid { $cell }: it lets { opponent } { deed }{ when }.
hint-leads-to = Play { $keys }: it lets you { deed }{ when }.
hint-but-lost = But nothing saves the game now, unless they slip.

## What a move of a line does. The first four messages are only parts that English shares between its
## sentences: every sentence that uses one is given all their variables. $who and $name are the player
## who moved, and $other and $other_name the opponent. $number is a small board's, for the message spot.

mover = { $who ->
    [you] You
    [computer] The computer
   *[named] { $name }
}
opponent = { $other ->
    [you] you
    [computer] the computer
   *[named] { $other_name }
}
deed = { $deed ->
    [win] win at once
    [force-win] force a win
    [block] block a line
    [two-threats] make two threats at once
    [stop-fork] stop two threats at once
    [threaten-game] threaten to win the game
    [take-board] win the { spot } board
    [block-game] block a cell that would win the game
    [block-board] block the line in the { spot } board
    [threaten-board] make a new threat in the { spot } board
    [choose] choose any open board
    [four] { $length ->
        [4] make a three
       *[other] make a four
    }
    [open-three] { $length ->
        [4] make an open two
       *[other] make an open three
    }
    [block-open-three] { $length ->
        [4] block an open two
       *[other] block an open three
    }
    [open-two] { $length ->
        [4] start a line with room to grow
       *[other] make an open two
    }
    [block-open-two] { $length ->
        [4] stop an open two
       *[other] stop an open three
    }
   *[threaten] make a threat
}
when = { $when ->
    [later] { " " }a few moves later
   *[now] { "" }
}
allowed = { mover } let { opponent } { deed }{ when }.
overlooked = { mover } missed a chance to { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } sent you to the { spot } board, and you can win it.
    [computer] { mover } sent the computer to the { spot } board, and it can win it.
   *[named] { mover } sent { $other_name } to the { spot } board, and { $other_name } can win it.
}
left-open-three = { $length ->
    [4] { mover } did not block the open two.
   *[other] { mover } did not block the open three.
}
allowed-two-threats = { mover } let { opponent } make two threats at once.
overlooked-two-threats = { mover } missed a chance to make two threats at once.
overlooked-stronger-move = { mover } had a stronger move.

## A line that is being stepped through. Its first move is the one in question, and has the number 0.

line-of-better = { $number ->
    [0] This is the better move.
   *[other] After the better move: { $number } of { $moves }.
}
line-of-worse = { $number ->
    [0] This is the move that was played.
   *[other] What it allows: { $number } of { $moves }.
}
line-deed = { mover } can { deed }.
line-move = { $mark } { $place }

## The summary of a review, with a sentence for each side

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] { $accuracy }% accuracy, no mistakes.
    [one] { $accuracy }% accuracy, { $mistakes } mistake.
   *[other] { $accuracy }% accuracy, { $mistakes } mistakes.
}
summary-turn = The game turned at move { $number }.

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

## A review's comment on a move. Its $style is shown where the board marks the move, and written where
## the comment has to name its $place.

comment-won = { $style ->
    [shown] { mover } won with this move.
   *[written] { mover } played { $place } and won.
}
comment-played = { $style ->
    [shown] { mover } made this move.
   *[written] { mover } played { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover } missed a block.
   *[written] { mover } played { $place }, which missed the block at { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover } can force a win from this very first move.
   *[written] { mover } played { $place }, which wins by force: the game is lost for O from the first move.
}
comment-keeps-win = { $style ->
    [shown] { mover } kept the win with this move.
   *[written] { mover } played { $place }, which keeps the win.
}
comment-keeps-draw = { $style ->
    [shown] { mover } kept the draw with this move.
   *[written] { mover } played { $place }, which keeps the draw.
}
comment-decided = { $style ->
    [shown] This decided the game.
   *[written] { mover } played { $place }, which decided the game.
}
comment-slip = { $style ->
    [shown] A slip.
   *[written] { mover } played { $place }, a slip.
}
comment-inaccuracy = { $style ->
    [shown] An inaccuracy.
   *[written] { mover } played { $place }, an inaccuracy.
}
comment-mistake = { $style ->
    [shown] A mistake.
   *[written] { mover } played { $place }, a mistake.
}
comment-blunder = { $style ->
    [shown] A blunder.
   *[written] { mover } played { $place }, a blunder.
}

## What may follow a comment. Another move can come next, so none ends in a number.

chances-fell = { $who ->
    [you] Your chances fell from { $from }% to { $to }%.
    [computer] The computer's chances fell from { $from }% to { $to }%.
   *[named] { $name }'s chances fell from { $from }% to { $to }%.
}
lost-from-the-start = The game was lost from the first move.
nothing-saves = Nothing saves the game here.
loses-by-force = It loses by force, but nothing much better was found.
faultless-proven = A faultless game: nobody slipped.
faultless-found = No mistake was found in this game.

## What a mistake missed, where the library states that on its own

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
missed-open-three = Their open three needed a block.
missed-two-threats = It missed a move that makes two threats at once.
missed-gives-two-threats = It lets them make two threats at once.
missed-stronger-move = It missed a stronger move.

## $moves is one move, or a list made with list-more and list-or

better-keeps-win = { $moves } would have kept the win.
better-keeps-draw = { $moves } would have kept the draw.
better-found = { $moves } was better.
list-more = { $list }, { $next }
list-or = { $list } or { $last }

## The same where the better moves are ticked, with their $count

ticked-keeps-win = { $count ->
    [one] The ticked cell would have kept the win.
   *[other] Any ticked cell would have kept the win.
}
ticked-was-better = { $count ->
    [one] The ticked cell was better.
   *[other] The ticked cells were better.
}
