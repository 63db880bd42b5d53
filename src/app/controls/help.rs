//! The words of the help page. Each topic fits the smallest window without scrolling.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Topic {
    Rules,
    Ultimate,
    Keys,
}

impl Topic {
    pub(super) fn text(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Rules => &[
                ("", "Take turns to mark an empty cell. X always goes first."),
                (
                    "",
                    "Three of your marks in a row, a column or a diagonal win. A full board with no line is a draw.",
                ),
                (
                    "",
                    "Stuck? Hint shows a best move and says why. After a game, Review shows the move that decided it.",
                ),
            ],
            Self::Ultimate => &[
                (
                    "",
                    "Win a small board with three in a row. Win three small boards in a row to win the game.",
                ),
                (
                    "",
                    "The cell you play sends your opponent to the board in that same place. Play where it is lit.",
                ),
                (
                    "",
                    "A won or full board is closed. If you are sent to one, play in any open board.",
                ),
                ("", "On a touch screen, tap once to look and again to play."),
            ],
            Self::Keys => &[
                ("1 to 9", "Play a cell, or pick a board"),
                ("Arrows, Enter", "Move the cursor, play there"),
                ("Tab, Enter", "Go to a button, press it"),
                ("Ctrl+Z, Ctrl+Y", "Undo, redo (Mac: Cmd)"),
                ("R, H, M", "New game, hint, mute"),
                ("?, Esc", "Help, close"),
            ],
        }
    }
}
