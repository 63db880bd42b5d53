//! Boards as text. Colour is only ever an extra: the stream strips it where it is not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::game::{Cell, Grid, Mark, Move, Position, Ultimate};

pub(super) fn draw(position: Position) -> String {
    let winning: Vec<Cell> =
        position.winning_lines().iter().flat_map(|line| line.cells()).collect();
    if let Some(ultimate) = position.small_boards() {
        return draw_ultimate(ultimate, &winning);
    }
    let grid = Grid::draw(|cell| match position.mark_at(Move::Classic(cell)) {
        Some(mark) if winning.contains(&cell) => format!("[{}]", coloured(mark)),
        Some(mark) if position.fading() == Some(Move::Classic(cell)) => {
            format!("({})", coloured(mark))
        }
        Some(mark) => format!(" {} ", coloured(mark)),
        None => format!(" {} ", styled(cell, Style::new().dimmed())),
    });
    let fading = position
        .fading()
        .map(|place| format!("\n\nThe {} in cell {place} goes next.", position.turn()));
    let countdown = position.countdown().map(|left| format!("\nMoves left: {left}"));
    grid + &fading.unwrap_or_default() + &countdown.unwrap_or_default()
}

fn draw_ultimate(ultimate: &Ultimate, winning: &[Cell]) -> String {
    let mut text = String::new();
    for boards in Cell::ALL.chunks(3) {
        let titles: Vec<String> =
            boards.iter().map(|&board| title(ultimate, board, winning)).collect();
        text += &format!("+{}+\n", titles.join("+"));
        for cells in Cell::ALL.chunks(3) {
            for &board in boards {
                let row: Vec<String> =
                    cells.iter().map(|&cell| small_cell(ultimate, board, cell)).collect();
                text += &format!("| {} ", row.join(" "));
            }
            text += "|\n";
        }
    }
    text + "+-------+-------+-------+"
}

fn title(ultimate: &Ultimate, board: Cell, winning: &[Cell]) -> String {
    match ultimate.owner(board) {
        Some(mark) if winning.contains(&board) => format!("-[{board}:{mark}]-"),
        Some(mark) => format!("- {board}:{mark} -"),
        None => format!("-- {board} --"),
    }
}

/// A won board's cells spell one big mark. Only cells that can be played show their number.
fn small_cell(ultimate: &Ultimate, board: Cell, cell: Cell) -> String {
    match (ultimate.owner(board), ultimate.mark_at(board, cell)) {
        (Some(Mark::X), _) if cell.number() % 2 == 1 => coloured(Mark::X),
        (Some(Mark::O), _) if cell != Cell::CENTRE => coloured(Mark::O),
        (Some(_), _) => " ".to_owned(),
        (None, Some(mark)) => coloured(mark),
        (None, None) if ultimate.boards_in_play().contains(&board) => cell.to_string(),
        (None, None) => styled('.', Style::new().dimmed()),
    }
}

fn coloured(mark: Mark) -> String {
    let colour = match mark {
        Mark::X => AnsiColor::BrightBlue,
        Mark::O => AnsiColor::Yellow,
    };
    styled(mark, colour.on_default().bold())
}

fn styled(text: impl Display, style: Style) -> String {
    format!("{style}{text}{style:#}")
}
