//! Boards as text. Colour is only ever an extra: the stream strips it where it is not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::game::{Mark, Move, Naming, Position, Run, Square};

pub(super) fn draw(position: Position) -> String {
    let description = position.description();
    let winning: Vec<Square> = position.winning_runs().into_iter().flat_map(Run::squares).collect();
    let cells = || description.places().into_iter().map(|place| cell(position, place, &winning));
    match description.naming {
        Naming::Digit => with_rules(&Vec::from_iter(cells()), description.side),
        Naming::Lettered => with_edges(&Vec::from_iter(cells()), description.side),
        Naming::TwoDigits => in_groups(position, &winning),
    }
}

/// What the next moves will bring, to follow the board of a game that goes on.
pub(super) fn outlook(position: Position) -> String {
    let mut text = String::new();
    if let Some(place) = position.fading() {
        text += &format!("\n\nThe {} in cell {place} goes next.", position.turn());
    }
    if let Some(left) = position.countdown() {
        text += &format!("\nMoves left: {left}");
    }
    text
}

/// Three characters wide. An empty cell shows its number, unless the edges name it.
fn cell(position: Position, place: Move, winning: &[Square]) -> String {
    match position.mark_at(place) {
        Some(mark) if winning.contains(&place.square()) => format!("[{}]", coloured(mark)),
        Some(mark) if position.fading() == Some(place) => format!("({})", coloured(mark)),
        Some(mark) => format!(" {} ", coloured(mark)),
        None if position.description().naming == Naming::Lettered => format!(" {} ", dimmed('.')),
        None => format!(" {} ", dimmed(place)),
    }
}

fn with_rules(cells: &[String], side: usize) -> String {
    let rows: Vec<_> = cells.chunks(side).map(|row| row.join("|").trim_end().to_owned()).collect();
    rows.join(&format!("\n{}\n", vec!["---"; side].join("+")))
}

/// Numbers down the left edge, and letters along the bottom.
fn with_edges(cells: &[String], side: usize) -> String {
    let mut text = String::new();
    for (row, first) in cells.chunks(side).zip(Square::all(side).step_by(side)) {
        text += &format!("{:2} {}\n", first.rank(), row.concat().trim_end());
    }
    let letters = Square::all(side).take(side).map(|square| format!("  {}", square.letter()));
    text + "  " + &String::from_iter(letters)
}

fn in_groups(position: Position, winning: &[Square]) -> String {
    let description = position.description();
    let (across, within) = (description.tiles_across(), description.cells_across_tile());
    let width = 2 * within + 1;
    let places = description.places();
    let groups: Vec<&[Move]> = places.chunks(within * within).collect();
    let mut text = String::new();
    for band in groups.chunks(across) {
        for group in band {
            text += &format!("+{:-^width$}", title(position, group[0].tile(), winning));
        }
        text += "+\n";
        for row in 0..within {
            for group in band {
                let cells = group.iter().zip(Square::all(within)).filter(|(_, at)| at.row() == row);
                let cells = cells.map(|(&place, at)| cell_in_group(position, place, at));
                text += &format!("| {} ", Vec::from_iter(cells).join(" "));
            }
            text += "|\n";
        }
    }
    text + &format!("+{}", "-".repeat(width)).repeat(across) + "+"
}

fn title(position: Position, group: Square, winning: &[Square]) -> String {
    let number = group.index() + 1;
    match position.holder(group) {
        Some(mark) if winning.contains(&group) => format!("[{number}:{mark}]"),
        Some(mark) => format!(" {number}:{mark} "),
        None => format!(" {number} "),
    }
}

/// A won group's cells spell one big mark. Only cells that can be played show their number.
fn cell_in_group(position: Position, place: Move, within: Square) -> String {
    let (row, column, last) = (within.row(), within.column(), within.side() - 1);
    let is_on_a_diagonal = row == column || row + column == last;
    let is_on_the_rim = row.min(column) == 0 || row.max(column) == last;
    match (position.holder(place.tile()), position.mark_at(place)) {
        (Some(Mark::X), _) if is_on_a_diagonal => coloured(Mark::X),
        (Some(Mark::O), _) if is_on_the_rim => coloured(Mark::O),
        (Some(_), _) => " ".to_owned(),
        (None, Some(mark)) => coloured(mark),
        (None, None) if position.play(place).is_ok() => place.number().to_string(),
        (None, None) => dimmed('.'),
    }
}

fn dimmed(text: impl Display) -> String {
    styled(text, Style::new().dimmed())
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_lettered_board_is_named_along_its_edges() {
        let cells = [" . ", "[X]", " O ", " . "].map(String::from);
        assert_eq!(super::with_edges(&cells, 2), " 2  . [X]\n 1  O  .\n    a  b");
    }
}
