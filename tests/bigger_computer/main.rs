//! The computer and the coach on the bigger boards. `scripts/bench` measures speed and strength.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

mod coach;
mod levels;
mod plain;
mod proofs;

use fastrand::Rng;
use tic_tac_toe::computer::{Hint, Level, Search};
use tic_tac_toe::game::{Game, Move, Position, Variant};

const SMALL: Variant = Variant::FiveByFive;
const MIDDLE: Variant = Variant::NineByNine;
const LARGE: Variant = Variant::FifteenByFifteen;

fn finished(search: Option<Search>) -> Search {
    let mut search = search.unwrap();
    search.think_while(|| true);
    search
}

fn computer(level: Level) -> impl Fn(Position, &mut Rng) -> Move {
    move |position, rng| finished(Search::new(position, level, rng.u64(..))).best_move()
}

fn hint(position: Position, simulations: u32) -> Hint {
    finished(Search::with_simulations(position, simulations, 0)).hint()
}

fn play(variant: Variant, rng: &mut Rng, player: impl Fn(Position, &mut Rng) -> Move) -> Game {
    let mut game = Game::new(variant);
    while game.position().outcome().is_none() {
        game.play(player(game.position(), rng)).unwrap();
    }
    game
}

/// Games in which threats are made, blocked and overlooked.
fn careless_games(variant: Variant, count: usize) -> Vec<Game> {
    let player = |position: Position, rng: &mut Rng| match rng.u8(..6) {
        0 => rng.choice(position.legal_moves()).unwrap(),
        1..=2 => computer(Level::Easy)(position, rng),
        _ => computer(Level::Medium)(position, rng),
    };
    let mut rng = Rng::with_seed(2);
    (0..count).map(|_| play(variant, &mut rng, player)).collect()
}

fn positions(variant: Variant, games: usize) -> Vec<Position> {
    let games = careless_games(variant, games);
    games.iter().flat_map(Game::turns).map(|(before, _)| before).collect()
}
