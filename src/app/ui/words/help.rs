//! The help sheet.

pub const CLASSIC_WIN: &str = "Take turns to mark an empty cell. X always goes first. Three of your marks in a row, a column or a diagonal win.";
pub const CLASSIC_DRAW: &str = "A full board with no line is a draw.";

pub const VANISHING_FADING: &str = "Three in a row wins, but you have only three marks. When you place a fourth, \
    your oldest goes. The next to go is striped.";
pub const VANISHING_GONE: &str = "It goes before lines are counted, so X's top row does not win here. \
    After 40 moves with no line, it is a draw.";

pub const ULTIMATE_SENDING: &str = "The cell that you play sends your opponent to the board in that same place. \
    Here X played a top right cell, so O must play in the top right board, the outlined one.";
pub const ULTIMATE_CLOSED: &str = "Three in a row wins a small board, which then shows one big mark. \
    A won or full board is closed. If you are sent to one, play in any open board.";
pub const ULTIMATE_WIN: &str = "Win three small boards in a row to win the game. The last move is the filled cell. \
    On a touch screen, tap once to see where a move sends them, and again to play it.";
pub const ULTIMATE_NUMBERS: &str = "Boards and cells are numbered 1 to 9, row by row from the top left. \
    A move is written as its board and then its cell: 51 is the top left cell of the centre board.";

pub const COACH: &str = "Stuck? Hint shows a good move and says why. Review goes through a game, marks its \
    mistakes, and ticks what was better.";

pub const KEYS: [(&str, &str); 11] = [
    ("1 to 9", "Play a cell, or pick a board"),
    ("Arrows, Enter", "Move the cursor, play there"),
    ("Tab, Enter", "Go to a button, press it"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+C, Ctrl+V", "Copy this game, paste another"),
    ("R, H, M", "New game, hint, mute"),
    ("Left, Right", "Step through a review"),
    ("Home, End", "Its first and last move"),
    ("N", "Its next mistake"),
    ("Page Up, Down", "Scroll a sheet"),
    ("?, Esc", "Help, close"),
];
pub const ON_A_MAC: &str = "On a Mac, use Cmd for Ctrl.";
