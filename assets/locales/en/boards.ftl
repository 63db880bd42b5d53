# What is said of each kind of board. The ids begin with the kind: it needs a name, a rule for the note and
# the chooser, a cheer for a win, and one paragraph of help for each item in its description. In each,
# $length is how many in a row win.

classic-name = Classic
classic-won = Three in a row!
classic-rule = Three in a row wins.
classic-help-1 = Take turns to mark an empty cell. X always goes first. Three of your marks in a row, a column or a diagonal win.
classic-help-2 = A full board with no line is a draw.

vanishing-name = Vanishing
vanishing-won = Three in a row!
vanishing-rule = Three in a row wins. Your fourth mark takes your oldest away.
vanishing-help-1 = Three in a row wins, but you have only three marks. When you place a fourth, your oldest goes. The next to go is striped.
vanishing-help-2 = It goes before lines are counted, so X's top row does not win here. After 40 moves with no line, it is a draw.

ultimate-name = Ultimate
ultimate-won = Three boards in a row!
ultimate-rule = Win three small boards in a row.
ultimate-help-1 = The cell that you play sends your opponent to the board in that same place. Here X played a top right cell, so O must play in the top right board, the outlined one.
ultimate-help-2 = Three in a row wins a small board, which then shows one big mark. A won or full board is closed. If you are sent to one, play in any open board.
ultimate-help-3 = Win three small boards in a row to win the game. The last move is the filled cell. On a touch screen, tap once to see where a move sends them, and again to play it.
ultimate-help-4 = Boards and cells are numbered 1 to 9, row by row from the top left. A move is written as its board and then its cell: 51 is the top left cell of the centre board.

bigger-name = Bigger
bigger-won = { $length ->
    [4] Four in a row!
   *[5] Five in a row!
}
bigger-rule = { $length ->
    [4] Four in a row wins.
   *[5] Five in a row wins.
}
bigger-help-1 = { $length ->
    [4] Four of your marks in a row, a column or a diagonal win. A cell is named by its letter and its number, such as c3.
   *[5] Five or more of your marks in a row, a column or a diagonal win. A cell is named by its letter and its number, such as e5.
}
bigger-help-2 = { $length ->
    [4] Three in a row with both ends free cannot be stopped. So block a row before it gets that far.
   *[5] Four in a row must be blocked at once. So must three with both ends free, since it becomes a four that cannot be stopped.
}
bigger-help-3 = Make two threats with one move, and only one can be blocked. On a touch screen, tap once to aim, nudge with the arrows or by sliding a finger, and tap again to play.

# The name of a board whose kind has several sizes
board-of-size = { $side }×{ $side }

## Vanishing's fading mark and its limit

fading-next = The striped { $mark } in cell { $place } vanishes next.
fading-taken = Not there: the striped mark goes only after your move. Try again.
moves-left = { $moves ->
    [one] This is the last move.
   *[other] { $moves } moves are left.
}

## Ultimate's sending. $number is that of a cell or a small board, 1 to 9. Only messages use spot, so a
## translation may have one like it for each gender or case that it needs.

spot = { $number ->
    [1] top left
    [2] top middle
    [3] top right
    [4] middle left
    [5] centre
    [6] middle right
    [7] bottom left
    [8] bottom middle
   *[9] bottom right
}
sending-rule = The cell that you play picks your opponent's board.
sent-to = A move in a { spot } cell sends you to the { spot } board.
sent-anywhere = You were sent to a closed board, so play in any outlined one.
board-picked = Board { $board }. Now press a cell's number, or Esc to pick another board.
tap-sends-to = It sends { $mark } to board { $board }.
tap-gives-choice = It gives { $mark } a free choice.
illegal-sent-to = Not there: the last move sends you to the { spot } board. Try again.
illegal-board-closed = Not there: the { spot } board is closed. Try again.
