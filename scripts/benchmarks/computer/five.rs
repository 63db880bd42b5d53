//! Five in a row on 15x15, between two programs that speak Gomocup's protocol.

use fastrand::Rng;
use tic_tac_toe::computer::Search;
use tic_tac_toe::game::{Game, Mark, Move, Square, Variant};

use crate::Result;
use crate::brain::{Brain, SIDE};
use crate::games::{finished, play_match};
use crate::process::timed;

/// The size of the search that judges an opening.
const SIMULATIONS: u32 = 30_000;
/// An opening is balanced if X's chances are within so many points of 50%.
const TOLERANCE: u8 = 6;

/// Ours is told 100 ms a move. A peer that keeps a wide margin has to be told more to use as much.
pub fn run(ours: &str, peer: &str, peer_milliseconds: u32, games: u32) -> Result<()> {
    let mut ours = Brain::start(ours, &["--gomocup"], 100)?;
    let mut peer = Brain::start(peer, &[], peer_milliseconds)?;
    let mut positions = Vec::new();
    let mut our_player = |game: &Game, _| {
        positions.push(game.position());
        ours.choose(game)
    };
    let mut peer_player = |game: &Game, _| peer.choose(game);
    let score = play_match(&mut our_player, &mut peer_player, games, &balanced_opening)?;
    println!("Against the peer: {score}");
    ours.finish("Ours")?;
    peer.finish("Peer")?;

    // The protocol has no way to ask for this, so some of the same positions are searched again.
    let (mut tried, mut seconds) = (0.0, 0.0);
    for position in positions.into_iter().step_by(20) {
        let (search, time) =
            timed(|| finished(Search::with_simulations(position, SIMULATIONS, 0)))?;
        (tried, seconds) = (tried + f64::from(search?.simulations()), seconds + time);
    }
    println!("Ours tries {:.0} positions a CPU second", tried / seconds);
    Ok(())
}

/// Three to six random marks close together, anywhere on the board, that leave the game even.
fn balanced_opening(rng: &mut Rng) -> Result<Game> {
    loop {
        let (mut game, moves) = (Game::new(Variant::FifteenByFifteen), rng.usize(3..=6));
        let (top, left) = (rng.usize(..=SIDE - 5), rng.usize(..=SIDE - 5));
        let mut near: Vec<_> = (0..25).collect();
        rng.shuffle(&mut near);
        for index in &near[..moves] {
            let square = Square::new(SIDE, top + index / 5, left + index % 5);
            game.play(Move::Square(square.ok_or("off the board")?))?;
        }
        let hint = finished(Search::with_simulations(game.position(), SIMULATIONS, 0))?.hint();
        if hint.chances.of(Mark::X).abs_diff(50) <= TOLERANCE {
            return Ok(game);
        }
    }
}
