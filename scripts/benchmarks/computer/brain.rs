//! A program that speaks Gomocup's protocol, as a tournament's manager sees it.

use std::io::Write;

use tic_tac_toe::game::{Game, Move, Square};

use crate::Result;
use crate::process::{Program, cpu_seconds, peak_megabytes, spread};

pub const SIDE: usize = 15;

pub struct Brain {
    program: Program,
    /// The moves that it has on its board.
    moves: Vec<Move>,
    /// The CPU time of each of its moves.
    seconds: Vec<f64>,
    /// The positions a second that it has reported, in messages such as `MESSAGE NPS=900k`.
    speeds: Vec<f64>,
}

impl Brain {
    pub fn start(path: &str, arguments: &[&str], milliseconds: u32) -> Result<Self> {
        let program = Program::start(path, arguments)?;
        let mut brain = Self { program, moves: vec![], seconds: vec![], speeds: vec![] };
        let answer = brain.ask(&format!("START {SIDE}"))?;
        if answer != "OK" {
            return Err(format!("{path} answers START with: {answer}").into());
        }
        writeln!(brain.program.input, "INFO timeout_turn {milliseconds}")?;
        writeln!(brain.program.input, "INFO timeout_match 0\nINFO rule 0")?;
        Ok(brain)
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        let start = cpu_seconds(self.program.id())?;
        let answer = self.ask(&self.request(game))?;
        self.seconds.push(cpu_seconds(self.program.id())? - start);
        let (x, y) = answer.split_once(',').ok_or(format!("not a move: {answer}"))?;
        let square = Square::new(SIDE, y.trim().parse()?, x.trim().parse()?);
        let place = Move::Square(square.ok_or(format!("off the board: {answer}"))?);
        self.moves = [game.moves(), &[place]].concat();
        Ok(place)
    }

    /// The kernel's own count of CPU time shows whether the match was fair.
    pub fn finish(mut self, name: &str) -> Result<()> {
        let mean = self.seconds.iter().sum::<f64>() / self.seconds.len() as f64;
        let (times, peak) = (spread(self.seconds), peak_megabytes(self.program.id())?);
        println!("{name}: CPU time for a move: mean {mean:.3} s, {times}; peak {peak:.0} MB");
        self.speeds.sort_by(f64::total_cmp);
        if let Some(median) = self.speeds.get(self.speeds.len() / 2) {
            println!("{name} reports a median of {median:.0} positions a second");
        }
        Ok(writeln!(self.program.input, "END")?)
    }

    /// The last move if it knows the others, and else the whole game.
    fn request(&self, game: &Game) -> String {
        let point = |place: Move| format!("{},{}", place.square().column(), place.square().row());
        if let Some((&last, earlier)) = game.moves().split_last()
            && earlier == self.moves
        {
            return format!("TURN {}", point(last));
        }
        let marks = game.turns().map(|(before, place)| {
            let owner = if before.turn() == game.position().turn() { 1 } else { 2 };
            format!("{},{owner}\n", point(place))
        });
        format!("BOARD\n{}DONE", marks.collect::<String>())
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        writeln!(self.program.input, "{request}")?;
        loop {
            let line = self.program.read_line()?;
            if !line.starts_with("MESSAGE") && !line.starts_with("DEBUG") {
                return Ok(line);
            }
            let speed = line.split_whitespace().find_map(|word| word.strip_prefix("NPS="));
            let thousands = speed.and_then(|speed| speed.strip_suffix('k')?.parse::<f64>().ok());
            self.speeds.extend(thousands.map(|thousands| 1_000.0 * thousands));
        }
    }
}
