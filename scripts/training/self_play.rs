//! Plays Ultimate against itself, and prints what each position turned out to be worth.
//!
//! The arguments are `<games> <simulations> <seed>`. Each line out is a game. `55=0.46` plays 55,
//! and says that the player who moves next can expect 0.46 of the points. `51?0.60` says the same
//! of a move that was not played.

use std::error::Error;
use std::io::{Write, stdout};

use fastrand::Rng;
use tic_tac_toe::computer::Search;
use tic_tac_toe::game::{Move, Position, Variant};

/// Each game starts with up to this many random moves.
const LONGEST_OPENING: usize = 8;
/// How often a later move is random, so that lopsided games are seen too.
const STRAY_CHANCE: f32 = 0.04;
/// How often a move that was not played is judged as well. The search asks about many bad moves.
const ASIDE_CHANCE: f32 = 0.5;
/// How much of a position's label comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;

struct Turn {
    played: Move,
    was_best: bool,
    /// What the search expected for the player, before the move.
    expected: f32,
    aside: Option<(Move, f32)>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let [games, simulations, seed] = numbers?[..] else {
        return Err("usage: train-self-play <games> <simulations> <seed>".into());
    };
    let mut rng = Rng::with_seed(seed.into());
    for _ in 0..games {
        let (turns, result) = play(simulations, &mut rng)?;
        writeln!(stdout(), "{}", labelled(&turns, result))?;
    }
    Ok(())
}

/// A game's turns, and its result for the player who would move next.
fn play(simulations: u32, rng: &mut Rng) -> Result<(Vec<Turn>, f32), Box<dyn Error>> {
    let (mut position, mut turns) = (Position::new(Variant::Ultimate), Vec::new());
    let opening = rng.usize(..=LONGEST_OPENING);
    while let Some((best, expected)) = search(position, simulations, rng) {
        let random = rng.choice(position.legal_moves()).unwrap_or(best);
        let played = if turns.len() < opening || rng.f32() < STRAY_CHANCE { random } else { best };
        let mut aside = None;
        if random != played && rng.f32() < ASIDE_CHANCE {
            aside =
                search(position.play(random)?, simulations, rng).map(|(_, worth)| (random, worth));
        }
        turns.push(Turn { played, was_best: played == best, expected, aside });
        position = position.play(played)?;
    }
    Ok((turns, if position.winning_lines().is_empty() { 0.5 } else { 0.0 }))
}

fn search(position: Position, simulations: u32, rng: &mut Rng) -> Option<(Move, f32)> {
    let mut search = Search::with_simulations(position, simulations, rng.u64(..))?;
    search.think_while(|| true);
    let hint = search.hint();
    Some((hint.place, f32::from(hint.chances.of(position.turn())) / 100.0))
}

/// Goes backwards, since each label leans on the next. What follows a random move says nothing of
/// the position before it.
fn labelled(turns: &[Turn], result: f32) -> String {
    let (mut words, mut label) = (Vec::new(), result);
    for turn in turns.iter().rev() {
        words.push(format!("{}={label:.3}", turn.played));
        words.extend(turn.aside.map(|(place, worth)| format!("{place}?{worth:.2}")));
        let hindsight = if turn.was_best { HINDSIGHT } else { 0.0 };
        label = hindsight * (1.0 - label) + (1.0 - hindsight) * turn.expected;
    }
    words.reverse();
    words.join(" ")
}
