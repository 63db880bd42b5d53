# The screen of a game. In a message with $who, that is you, computer, or named with a $name.

## The players

name-you = You
name-computer = Computer
name-first = Player 1
name-second = Player 2
name-friend = Friend
name-by-mark = Player { $mark }

## The status and the cards

status-review = Move { $number } of { $moves }
status-turn = { $who ->
    [you] Your move
    [computer] Computer's move
   *[named] { $name } to move
}
status-win = { $who ->
    [you] You win!
    [computer] Computer wins
   *[named] { $name } wins!
}
status-draw = It's a draw
status-no-result = No result
status-sending = Sending…
draws = Draws
# Under a name, on a card that opens a sheet.
card-leads-on = { $detail } ›
# Under the player's own name, on the card that opens the names, colours and pictures.
card-edit = Edit
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-numbered = Level { $number }
# Under each robot of a long ladder. It has room for about nine letters.
level-character = { $number ->
    [1] Sleepy
    [2] Wobbly
    [3] Cheery
    [4] Steady
    [5] Clever
    [6] Sly
    [7] Fierce
   *[8] Mighty
}
move-number = { $number }.

## The four buttons. On a phone each has room for about nine letters.

undo = Undo
hint = Hint
new-game = New game
menu = Menu
review = Review
rematch = Rematch
resign = Resign
my-game = My game
back = Back
next = Next
try-it = Try it
done = Done
retry = Retry

## Beside a review's graph. The first two have room for about seven letters.

why = Why?
better = Better
fix-my-mistakes = Fix my mistakes
spoken-why = Why? Show what this move allows
spoken-better = Show the better move and what follows

## Buttons in the note

play-computer = Play the computer
try-ultimate = Try Ultimate
play-level = Play { $level }
redo = Redo
play-here = Play { $place }
nudge-left = Aim further left
nudge-up = Aim higher
nudge-down = Aim lower
nudge-right = Aim further right

## The note

starts = { $who ->
    [you] You are X this time, so you start.
    [computer] The computer is X this time, so it starts.
   *[named] { $name } is X this time, and starts.
}
tap-again = Tap again to play here.
tap-ends-game = It ends the game.
seeking-hint = Looking for a good move…
judging = Judging the moves… { $percent }%
dead-game = Nobody can win now. A rematch counts this game as a draw.
practice-game = A practice game, which does not score.
shared-game = A shared game, which does not score.
level-beaten = You beat { $level } with no hints!
next-level = Three wins running. Ready for { $level }?
well-played = { $who ->
    [you] Well played!
   *[named] Well played, { $name }!
}
# $turn goes round from one loss to the next.
after-loss = { $turn ->
    [0] Good game! Shall we play again?
    [1] Good try! The next one could be yours.
   *[2] Well fought! Every game makes you better.
}
after-draw = Nobody made a line. One more?
after-long-draw = { $moves } moves, and no line. One more?

## News

welcome-back = Welcome back! Your latest game is waiting.
sound-is-on = Sound is on.
sound-is-off = Sound is off.
set-aside = Your unfinished game stays under Games.
undo-brings-back = Undo brings it back.
brought-back = The last game is back.
score-was-reset = This score is reset. The games stay under Games.
names-kept = Saved. A finished game keeps the names that it was played under.
seats-changed = The two players have changed seats.
score-stays = Scores stay with their names. Type the old name to get its score back.
copied-link = Link copied. Whoever opens it gets this position.
copied-link-to-game = Link copied. Whoever opens it gets the whole game.
copied-moves = Moves copied. Whoever pastes them gets this position.
copied-moves-of-game = Moves copied. Whoever pastes them gets the whole game.
exported = Your games are in { $path }.
imported = { $games ->
    [0] That file has no new games.
    [one] { $games } game was added to Games.
   *[other] { $games } games were added to Games.
}
imported-moves = Your games now have the later moves from that file.

## For screen readers alone

spoken-played = { $mark } played { $place }.
spoken-turn = { $mark } to move ({ $name }).
spoken-review = Move { $number } of { $moves }.
spoken-win = { $who ->
    [you] You win.
    [computer] Computer wins.
   *[named] { $name } wins.
}
spoken-draw = It's a draw.
spoken-no-result = No result.
spoken-score = Score: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, draws { $draws }.
# $content is X, O or spoken-empty.
spoken-empty = empty
spoken-cell = Cell { $place }, { $content }
spoken-fading-cell = Cell { $place }, { $content }, goes next
spoken-cell-in-play = Board { $board }, cell { $cell }, { $content }
spoken-cell-out-of-play = Board { $board }, cell { $cell }, { $content }, not in play
spoken-cell-won = Board { $board }, cell { $cell }, { $content }, board won by { $mark }
spoken-card = { $name }, { $mark }, score { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, score { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Change names, colours and pictures
spoken-move = Move { $number }: { $mark } at { $place }
spoken-inaccuracy = Move { $number }: { $mark } at { $place }, an inaccuracy
spoken-mistake = Move { $number }: { $mark } at { $place }, a mistake
spoken-blunder = Move { $number }: { $mark } at { $place }, a blunder
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, beaten without hints
next-mistake = Next mistake
spoken-title = { $title }.
# $moves is a list made with line-move and list-more.
spoken-line = What follows: { $moves }.
spoken-done = { $task }. Done.

## Clocks. $start and $increment are lengths of time, and $clock is a pair such as 3+2.

clock = Clock
clock-none = None
spoken-time-left = Time left: { $time }.
spoken-time-is-low = { $who ->
    [you] You have under ten seconds.
   *[named] { $name } has under ten seconds.
}
clock-is = The clock is { $clock }.
clock-means = Each player has { $start }.
clock-means-with-increment = Each player has { $start }, plus { $increment } a move.
minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
minutes-and-seconds = { $minutes } and { $seconds }
