//! Two builds of `bench-player` against each other, with the same time for each move.

use std::io::Write;

use tic_tac_toe::game::{Game, Move, Variant};

use crate::Result;
use crate::games::{opening, play_match};
use crate::process::{Program, cpu_seconds, peak_megabytes};

const OPENING_MOVES: usize = 4;

pub fn run(first: &str, second: &str, seconds: f64, games: u32) -> Result<()> {
    let (mut first, mut second) = (Player::start(first)?, Player::start(second)?);
    let score = play_match(
        &mut |game, seed| first.choose(game, seed, seconds),
        &mut |game, seed| second.choose(game, seed, seconds),
        games,
        &|rng| opening(Variant::Ultimate, OPENING_MOVES, rng),
    )?;
    println!("At {seconds} s a move: {score}");
    first.finish("First")?;
    second.finish("Second")
}

struct Player {
    program: Program,
    seconds: f64,
    simulations: f64,
}

impl Player {
    fn start(path: &str) -> Result<Self> {
        Ok(Self { program: Program::start(path, &[])?, seconds: 0.0, simulations: 0.0 })
    }

    fn choose(&mut self, game: &Game, seed: u64, seconds: f64) -> Result<Move> {
        let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
        writeln!(self.program.input, "{seconds} {seed} {}", moves.join(" "))?;
        let line = self.program.read_line()?;
        let [place, simulations, seconds] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("not a move, simulations and seconds: {line}").into());
        };
        self.simulations += simulations.parse::<f64>()?;
        self.seconds += seconds.parse::<f64>()?;
        Ok(game.position().parse_move(place)?)
    }

    /// The kernel's own count of CPU time shows whether the match was fair.
    fn finish(self, name: &str) -> Result<()> {
        let cpu = cpu_seconds(self.program.id())?;
        println!(
            "{name}: {:.0} s by its own clock, {cpu:.0} s of CPU, {:.0} simulations a CPU second, peak {:.0} MB",
            self.seconds,
            self.simulations / cpu,
            peak_megabytes(self.program.id())?
        );
        Ok(())
    }
}
