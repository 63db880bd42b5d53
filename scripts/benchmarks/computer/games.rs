//! Games and matches between any two ways of choosing a move.

use std::fmt;

use fastrand::Rng;
use tic_tac_toe::computer::{Level, Search};
use tic_tac_toe::game::{Game, Mark, Move, Variant};

use crate::Result;

/// Chooses a move from a game and a seed.
pub type Player<'a> = &'a mut dyn FnMut(&Game, u64) -> Result<Move>;

pub fn finished(search: Option<Search>) -> Result<Search> {
    let mut search = search.ok_or("the game is over")?;
    search.think_while(|| true);
    Ok(search)
}

pub fn computer(level: Level) -> impl FnMut(&Game, u64) -> Result<Move> {
    move |game, seed| Ok(finished(Search::new(game.position(), level, seed))?.best_move())
}

/// A game of so many random moves.
pub fn opening(variant: Variant, moves: usize, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::new(variant);
    for _ in 0..moves {
        game.play(rng.choice(game.position().legal_moves()).ok_or("the game is over")?)?;
    }
    Ok(game)
}

pub fn play_out(mut game: Game, player: Player, rng: &mut Rng) -> Result<Game> {
    while game.position().outcome().is_none() {
        game.play(player(&game, rng.u64(..))?)?;
    }
    Ok(game)
}

pub fn winner(game: &Game) -> Option<Mark> {
    game.position().outcome()?.winner()
}

/// The first player's results. Each opening is played twice, so that both have each side of it.
pub fn play_match(
    first: Player,
    second: Player,
    games: u32,
    opening: &dyn Fn(&mut Rng) -> Result<Game>,
) -> Result<Score> {
    let (mut rng, mut score) = (Rng::with_seed(1), Score::default());
    for _ in 0..games / 2 {
        let start = opening(&mut rng)?;
        for mark in [Mark::X, Mark::O] {
            let mut either = |game: &Game, seed| {
                if game.position().turn() == mark { first(game, seed) } else { second(game, seed) }
            };
            match winner(&play_out(start.clone(), &mut either, &mut rng)?) {
                Some(winner) if winner == mark => score.won += 1,
                Some(_) => score.lost += 1,
                None => score.drawn += 1,
            }
        }
        eprint!("So far: {score}\r");
    }
    eprintln!();
    Ok(score)
}

#[derive(Default)]
pub struct Score {
    won: u32,
    drawn: u32,
    lost: u32,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { won, drawn, lost } = self;
        let percent = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        write!(f, "{percent:.1}% ({won} won, {drawn} drawn, {lost} lost)")
    }
}
