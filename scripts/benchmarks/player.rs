//! Ultimate's search on standard input and output, for the benchmarks' matches.
//!
//! Each line in is `<effort> <seed> <moves>`, where the effort is `easy`, `medium`, `hard` or a
//! time in seconds.
//! Each line out is `<move> <simulations> <seconds>`.

use std::error::Error;
use std::io::stdin;
use std::time::Instant;

use tic_tac_toe::computer::{Level, Search};
use tic_tac_toe::game::{Game, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    for line in stdin().lines() {
        let line = line?;
        let [effort, seed, moves] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err(format!("not an effort, a seed and moves: {line}").into());
        };
        let (position, seed) =
            (Game::from_notation(Variant::Ultimate, moves)?.position(), seed.parse()?);

        let start = Instant::now();
        let (search, seconds) = match effort {
            "easy" => (Search::new(position, Level::Easy, seed), f64::INFINITY),
            "medium" => (Search::new(position, Level::Medium, seed), f64::INFINITY),
            "hard" => (Search::new(position, Level::Hard, seed), f64::INFINITY),
            seconds => (Search::with_simulations(position, u32::MAX, seed), seconds.parse()?),
        };
        let mut search = search.ok_or("the game is over")?;
        search.think_while(|| start.elapsed().as_secs_f64() < seconds);
        println!(
            "{} {} {}",
            search.best_move(),
            search.simulations(),
            start.elapsed().as_secs_f64()
        );
    }
    Ok(())
}
