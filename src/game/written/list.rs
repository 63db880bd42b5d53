//! Tries each way to read a list of moves, and lets the rules say which was meant.

use super::{ReadError, records, spelling, words};
use crate::choice::Choice;
use crate::game::{Game, Move, MoveListError, Naming, NotationError, Variant};

/// The boards that a list stands for by its look alone, if it is a game on one of them.
const RECOGNISED: [Variant; 2] = [Variant::Classic, Variant::Ultimate];

/// What is known of a list's board before its moves are read.
#[derive(Clone, Copy)]
pub(super) struct Boards {
    /// The list has to be for this one.
    pub asked: Option<Variant>,
    /// This one settles what the moves leave open. It may be wrong, as when a tag names another
    /// program's variant.
    pub likely: Option<Variant>,
}

/// One way to take a list.
struct Reading {
    variant: Variant,
    length: usize,
    game: Result<Game, MoveListError>,
}

impl Reading {
    fn new(
        variant: Variant,
        moves: &[&str],
        read: impl Fn(&str) -> Result<Move, NotationError>,
    ) -> Self {
        let game = Game::replay(variant, moves.iter().copied(), read);
        Self { variant, length: moves.len(), game }
    }

    /// Lower is likelier: fewer moves are left unplayed, or else the bad one at least looks right.
    fn doubt(&self) -> Option<(usize, bool)> {
        let fault = self.game.as_ref().err()?;
        Some((self.length - fault.number, fault.cause == NotationError::NotANumber))
    }
}

impl Game {
    /// The moves as a list that [`read`](Self::read) takes back with no variant given.
    #[cfg(all(feature = "window", not(target_arch = "wasm32")))]
    pub(crate) fn written(&self) -> String {
        match RECOGNISED.contains(&self.variant()) {
            true => self.move_list(),
            false => format!("{}: {}", self.variant().id(), self.move_list()),
        }
    }
}

pub(super) fn read(text: &str, Boards { asked, likely }: Boards) -> Result<Game, ReadError> {
    let named = named_board(text)?;
    let (asked, text) = named.map_or((asked, text), |(variant, list)| (Some(variant), list));
    // A plain list has one meaning, even where its lines would also do for rows and columns.
    if let Ok(game) = Game::from_notation(asked.unwrap_or_default(), text) {
        return Ok(game);
    }
    let text = words::unwrapped(text);
    let moves = words::moves(text)?;
    // On its own, `5 5` is far more often a slip in classic than a game of one move.
    let pairs =
        words::pairs(text).filter(|pairs| pairs.len() > 1 || asked == Some(Variant::Ultimate));
    let best = |variants: &[Variant]| {
        choose(variants.iter().flat_map(|&variant| readings(variant, &moves, pairs.as_deref())))
    };
    let Some(asked) = asked else {
        let recognised = best(&RECOGNISED);
        // Lettered squares look the same on every board.
        let is_open = recognised.is_err() || is_all_lettered(&moves);
        if is_open && let Some(Ok(game)) = likely.map(|board| best(&[board])) {
            return Ok(game);
        }
        return recognised.or_else(|fault| on_lettered_board(&moves, fault));
    };
    // A slip on one board with lettered squares is often a legal move on another.
    if asked.description().naming == Naming::Lettered && is_all_lettered(&moves) {
        return best(&[asked]);
    }
    best(&[asked]).map_err(|error| match best(&RECOGNISED) {
        Ok(game) => ReadError::OtherVariant { asked, found: game.variant() },
        Err(_) => error,
    })
}

/// The board whose name or size a list begins with, and the rest of the list.
fn named_board(text: &str) -> Result<Option<(Variant, &str)>, ReadError> {
    if let Some((label, list)) = text.split_once(':')
        && let Some((width, height)) = label.split_once(['x', 'X'])
        && [width, height].iter().all(|side| side.trim().parse().is_ok_and(|side: u8| side > 3))
    {
        return Ok(Some((records::board(width, height)?, list)));
    }
    let named = text.split_once(|next: char| next == ':' || next.is_whitespace());
    Ok(named.and_then(|(name, list)| {
        Some((Variant::from_id(name)?, list.trim_start().trim_start_matches(':')))
    }))
}

fn is_all_lettered(moves: &[&str]) -> bool {
    moves.iter().flat_map(|word| words::unchained(word)).all(words::is_lettered)
}

/// For a list that no recognised board can read. `fault` is what they made of it.
fn on_lettered_board(moves: &[&str], fault: ReadError) -> Result<Game, ReadError> {
    let ReadError::BadMove { fault: MoveListError { number: reached, .. }, .. } = fault else {
        return Err(fault);
    };
    let boards = Variant::ALL.iter().filter(|board| board.description().naming == Naming::Lettered);
    let mut readings: Vec<_> = boards.flat_map(|&board| readings(board, moves, None)).collect();
    let legal = readings.iter().filter(|reading| reading.game.is_ok());
    let sizes: Vec<_> = legal.map(|reading| reading.variant).collect();
    if sizes.len() > 1 {
        return Err(ReadError::WhichSize(sizes));
    }
    // Of faults that are as likely, that of the largest board is no fault of its size.
    readings.reverse();
    match choose(readings.into_iter()) {
        Err(ReadError::BadMove { fault: other, .. }) if other.number <= reached => Err(fault),
        further => further,
    }
}

fn readings(variant: Variant, moves: &[&str], pairs: Option<&[&str]>) -> Vec<Reading> {
    match variant.description().naming {
        Naming::Digit | Naming::Lettered => {
            let moves: Vec<_> = moves.iter().flat_map(|word| words::unchained(word)).collect();
            vec![Reading::new(variant, &moves, |word| spelling::ungrouped(variant, word))]
        }
        Naming::TwoDigits => {
            // `5-1` is one move here, but `55-51` is two.
            let unchained = moves.iter().flat_map(|&word| match word.as_bytes() {
                [_board, _joiner, _cell] => vec![word],
                _ => words::unchained(word),
            });
            let moves: Vec<_> = unchained.collect();
            let mut readings = vec![Reading::new(variant, &moves, spelling::ultimate)];
            if let Some(pairs) = pairs {
                readings.push(Reading::new(variant, pairs, spelling::row_and_column));
                readings.push(Reading::new(variant, pairs, spelling::board_and_cell));
            }
            readings
        }
    }
}

/// The only legal reading, or else the fault of the likeliest.
fn choose(readings: impl Iterator<Item = Reading>) -> Result<Game, ReadError> {
    let mut readings: Vec<Reading> = readings.collect();
    // Legal readings have no doubt, so they come first.
    readings.sort_by_key(Reading::doubt);
    let mut games = readings.into_iter().map(|Reading { variant, game, .. }| {
        game.map_err(|fault| ReadError::BadMove { variant, fault })
    });
    let best = games.next().ok_or(ReadError::NoMoves)??;
    match games.next() {
        Some(Ok(rival)) => Err(ReadError::Ambiguous(Box::new([best, rival]))),
        _ => Ok(best),
    }
}
