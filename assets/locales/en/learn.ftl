# Lessons, puzzles and progress. The terminal prints the first four parts too, so the English ones are
# ASCII. The messages mover, opponent and deed are in coach.ftl.

## Lessons. $step is the id of a step. The steps from four on are those of the bigger boards, where
## $length is how many in a row win.

lesson-task = { $step ->
    [line] Three in a row wins. Finish your line.
    [block] Your opponent has two in a row. Block the line.
    [fork] Make two threats with one move. That is a fork.
    [stop-fork] X is about to fork you. Make a threat that X must answer without getting that fork.
    [own-oldest] Your oldest mark goes as you move, so win with the two that stay.
    [their-oldest] Their oldest mark will go too. Block the only line that is a real threat.
    [freed-cell] They cannot play on their own oldest mark. Aim at the cell that it is about to leave.
    [sending] The cell that you play picks their board. Send them to the top right board.
    [small-board] Three in a row wins a small board, and closes it. Win this one.
    [free-choice] You were sent to a closed board, so any open one will do. Win another board.
    [closed-boards] Send them where they win nothing. Mind the closed boards, which let them choose.
    [sacrifice] Give up a board, so that their move sends you where you win the game.
    [four] { $length ->
        [4] They have three in a row, one short of a win. Block it.
       *[other] They have a four, one short of a win. Block it.
    }
    [open-four] { $length ->
        [4] Make three in a row with both ends free.
       *[other] You have an open three. Make it a four with both ends free.
    }
    [open-three] { $length ->
        [4] Their open two is about to become a three with both ends free. Stop it.
       *[other] Their open three is about to become a four with both ends free. Stop it.
    }
   *[two-threats] Find the cell where two of your lines cross, and make two threats at once.
}
lesson-right = { $step ->
    [line] Yes! Always look for your own win first.
    [block] Yes! If you cannot win at once, look for their line.
    [fork] Yes! They can block one line, and you win with the other.
    [stop-fork] Yes! X has to block you, and gets no fork.
    [own-oldest] Yes! Only your two newest marks count.
    [their-oldest] Yes! Only their two newest marks can make a line.
    [freed-cell] Yes! Their move frees that cell, and you win there.
    [sending] Yes! A top right cell sends them to the top right board.
    [small-board] Yes! That board is yours, and nobody can play there again.
    [free-choice] Yes! A free choice is often worth a board.
    [closed-boards] Yes! Before each move, look at the board that it sends them to.
    [sacrifice] Yes! They may have that board, since you win the game.
    [four] Yes! That always has to be blocked at once.
    [open-four] Yes! They can block only one end.
    [open-three] Yes! Now it can grow at one end at most.
   *[two-threats] Yes! They can stop only one of them.
}
lesson-wrong = { $step ->
    [line] That makes no line. Look for two of your marks in a row.
    [block] That leaves their line open, and they finish it.
    [fork] That makes one threat at most, and one can be blocked.
    [stop-fork] X has to block that, and the block is a fork.
    [own-oldest] That makes no line with your two newest marks.
    [their-oldest] Their two newest marks still make a line.
    [freed-cell] That leaves no threat that they cannot block.
    [sending] That sent them elsewhere. Play the top right cell of your board.
    [small-board] That makes no line in this small board.
    [free-choice] That wins no board. Look for two of your marks in a row.
    [closed-boards] That lets them play where they have two in a row.
    [sacrifice] After this answer, there is no win in 2 moves.
    [four] That leaves their line open, and they finish it.
    [open-four] That leaves one winning cell at most, and one can be blocked.
    [open-three] That leaves room at both ends, and then one block is too few.
   *[two-threats] That makes one threat at most, and one can be blocked.
}
lesson-over = That is the whole lesson.

## Puzzles

puzzle-task = { $moves ->
    [one] You are { $mark }. Win with this move.
   *[other] You are { $mark }. Win in { $moves } moves.
}
solved-before = You have solved this one before.
puzzle-goes-on = { $moves ->
    [one] Right! Now finish it.
   *[other] Right! Now win in { $moves } moves.
}
puzzle-slower = That wins too, but there is a quicker way.
puzzle-wrong = { $moves ->
    [one] That does not win.
   *[other] After this answer, there is no win in { $moves } moves.
}
# Each is a rule of thumb, since the solver may have won by another line than the one that has the theme.
puzzle-theme = { $theme ->
    [finish] Always look for a win first.
    [fork] Two threats at once cannot both be blocked.
    [counter] A block can be a threat too.
    [timing] You counted which mark goes next.
    [sacrifice] A board can be a fair price for the game.
    [free-choice] A free choice can decide the game.
    [sending] You sent them where every move loses.
    [forcing] Forcing moves give them no time.
   *[build-up] One threat can lead to the next.
}
streak = { $days ->
    [one] Come back tomorrow to keep your streak going.
   *[other] That is { $days } days running.
}
clue-area = Try one of the shaded cells.
clue-cells = Try { $cells }.
clue-move = Play { $keys }.

## Try it, and Fix my mistakes

try-task = Find a better move than the one in the game.
try-any = Try another move than the one in the game.
fix-task = You are { $mark }. Find a better move than the crossed-out one.
fix-task-written = { $mark } played { $place } here. Find a better move.
tried-right = Yes! That is as good as the best move.
tried-better = That is better than the move in the game, but there is a better one still.
tried-same = That is the same move as in the game.
tried-no-better = That is no better than the move in the game.
tried-worse = That is worse than the move in the game.
fix-over = That was the last of your mistakes.

## What is being done, as the status has it

status-lesson = Lesson: { $number } of { $steps }
status-puzzle = Puzzle { $id }
status-daily = Today's puzzle
status-fix = Mistake { $number } of { $mistakes }
status-solved = Solved!

## The sheet

learn = Learn
lesson = Lesson
puzzles = Puzzles
steps-done = { $done } of { $steps } steps done
puzzles-solved = { $solved } of { $puzzles } solved
daily-streak = { $days ->
    [0] The same for everyone, and new each day
    [one] Your streak is { $days } day
   *[other] Your streak is { $days } days
}
levels-beaten = Levels beaten without hints
accuracy = Accuracy
no-accuracy = Review a finished game on this board to see your accuracy here.
accuracy-so-far = { $games ->
    [one] { $latest }% in your one reviewed game.
   *[other] { $latest }% in your latest reviewed game, and { $mean }% over the last { $games }.
}

## Links

copied-puzzle = Link copied. Whoever opens it gets this puzzle.
copied-lesson = Link copied. Whoever opens it gets this lesson.
puzzle-link-cut-off = That link is cut off. A whole one ends like #puzzle-12-end
no-such-puzzle = There is no such puzzle. It may need a newer version of the game.
