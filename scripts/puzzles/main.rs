//! Mines puzzles from games between the computer's levels, for `scripts/make-puzzles`.
//!
//! It copies the puzzles on its standard input, and then adds to them until every quota is met.

mod themes;

use std::collections::HashSet;
use std::io::{self, Write};

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Prospect, QuickestWin, Search};
use tic_tac_toe::game::{Game, Position, Square, Variant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const HEADER: &str = "id\tboard\tmoves\twins_in\tsolution\ttheme";

/// For each board: how many games to try, the longest game to keep, and how many wins in one, in
/// two and so on to look for.
const QUOTAS: &[(Variant, u64, usize, &[usize])] = &[
    (Variant::Classic, 3_000, 9, &[20, 17, 2]),
    (Variant::Vanishing, 3_000, 20, &[12, 20, 20, 20, 14, 12, 8]),
    (Variant::Ultimate, 3_000, 52, &[20, 60, 85, 85, 70, 45, 30, 15]),
    (Variant::FiveByFive, 1_500, 18, &[12, 35, 11, 4, 1, 2]),
    (Variant::NineByNine, 2_000, 34, &[10, 40, 60, 35, 30, 19, 4]),
    (Variant::FifteenByFifteen, 2_000, 34, &[12, 45, 60, 40, 25, 10, 1]),
];

/// A proof may try so many moves. The game has to find it again while the player waits.
const MOST_WORK: u64 = 200_000;
/// A position is worth a proof if a search of this size already sees a win.
const FIRST_LOOK: u32 = 1_500;

/// What stands in each square, as the player to move sees it: their own mark, the other or none.
type Picture = Vec<Option<bool>>;

struct Mine {
    /// The board and length of every puzzle so far.
    kinds: Vec<(Variant, usize)>,
    pictures: HashSet<(Variant, Picture)>,
}

fn main() -> Result<()> {
    let mut mine = Mine { kinds: Vec::new(), pictures: HashSet::new() };
    let mut output = io::stdout().lock();
    writeln!(output, "{HEADER}")?;
    for row in io::stdin().lines().skip(1) {
        let row = row?;
        let [_, board, moves, wins_in, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("this row has too few columns: {row}").into());
        };
        let variant = Variant::ALL.iter().find(|variant| variant.description().id == board);
        let game = Game::from_notation(*variant.ok_or("no such board")?, moves)?;
        mine.add(game.position(), wins_in.parse()?);
        writeln!(output, "{row}")?;
    }
    // The games that gave the kept puzzles would only give other parts of the same solutions.
    let first_seed = (mine.kinds.len() as u64) << 32;
    for &(variant, games, longest_game, quota) in QUOTAS {
        for seed in first_seed..first_seed + games {
            let is_wanted = |&length: &usize| mine.count(variant, length) < quota[length - 1];
            let wanted: Vec<usize> = (1..=quota.len()).filter(is_wanted).collect();
            if wanted.is_empty() {
                break;
            }
            let game = play(variant, longest_game, seed)?;
            let Some((game, win)) = mine.longest_in(game, &wanted) else { continue };
            let (position, length) = (game.position(), win.line.len().div_ceil(2));
            mine.add(position, length);
            let (id, board) = (mine.kinds.len(), variant.description().id);
            let (moves, theme) =
                (game.notation().replace(',', " "), themes::of(position, &win.line));
            writeln!(output, "{id}\t{board}\t{moves}\t{length}\t{}\t{theme}", win.line[0])?;
        }
        let counts: Vec<_> = (1..=quota.len()).map(|length| mine.count(variant, length)).collect();
        eprintln!("{}: {counts:?}", variant.description().id);
    }
    Ok(())
}

/// A game between two of the levels that move at once, cut off after so many moves.
fn play(variant: Variant, most_moves: usize, seed: u64) -> Result<Game> {
    let (mut game, mut rng) = (Game::new(variant), Rng::with_seed(seed));
    // On so small a board the levels would play the same few games again and again.
    for _ in 0..if variant.description().run_length == 4 { 6 } else { 0 } {
        game.play(rng.choice(game.position().legal_moves()).ok_or("the game is over")?)?;
    }
    let levels = [(); 2].map(|()| Level::ALL[rng.usize(..6)]);
    while game.moves().len() < most_moves {
        let level = levels[game.moves().len() % 2];
        let Some(mut search) = Search::new(game.position(), level, rng.u64(..)) else { break };
        search.think_while(|| true);
        game.play(search.best_move())?;
    }
    Ok(game)
}

impl Mine {
    fn add(&mut self, position: Position, length: usize) {
        self.kinds.push((position.variant(), length));
        self.pictures.insert((position.variant(), picture(position)));
    }

    fn count(&self, variant: Variant, length: usize) -> usize {
        self.kinds.iter().filter(|&&kind| kind == (variant, length)).count()
    }

    /// One puzzle at most comes from a game, since the others would be parts of its solution.
    fn longest_in(&self, mut game: Game, wanted: &[usize]) -> Option<(Game, QuickestWin)> {
        let (mut found, most_moves) = (Vec::new(), u8::try_from(*wanted.last()?).ok()?);
        while !game.moves().is_empty() {
            let position = game.position();
            if !self.pictures.contains(&(position.variant(), picture(position)))
                && seems_won(position)
                && let Some(win) = QuickestWin::find(position, most_moves, MOST_WORK)
                && win.is_unique
                && wanted.contains(&win.line.len().div_ceil(2))
                && !themes::starts_with_no_choice(position, &win.line)
            {
                found.push((game.clone(), win));
            }
            game.undo();
        }
        found.into_iter().max_by_key(|(_, win)| win.line.len())
    }
}

fn seems_won(position: Position) -> bool {
    let search = Search::with_simulations(position, FIRST_LOOK, 0);
    search.or_else(|| Search::new(position, Level::Hard, 0)).is_some_and(|mut search| {
        search.think_while(|| true);
        search.hint().prospect == Some(Prospect::Win)
    })
}

/// The same for a position and all its rotations and reflections.
fn picture(position: Position) -> Picture {
    let description = position.description();
    let last = description.side - 1;
    let seen = |symmetry: usize, square: Square| {
        let row = if symmetry & 1 == 0 { square.row() } else { last - square.row() };
        let column = if symmetry & 2 == 0 { square.column() } else { last - square.column() };
        let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
        let place = description.place(Square::new(description.side, row, column)?)?;
        Some(position.mark_at(place)? == position.turn())
    };
    let turned = |symmetry| Square::all(description.side).map(|at| seen(symmetry, at)).collect();
    (0..8).map(turned).min().unwrap_or_default()
}
