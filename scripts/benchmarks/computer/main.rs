//! Measures the computer at Ultimate, for `scripts/bench`.

mod calibration;
mod duel;
#[path = "../../../tests/endgame/mod.rs"]
mod endgame;
mod games;
mod hints;
mod ladder;
mod process;
mod reviews;

use tic_tac_toe::computer::Level;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["duel", first, second, seconds, games] => {
            duel::run(first, second, seconds.parse()?, games.parse()?)
        }
        ["ladder", number, games] => ladder::run(level(number.parse()?)?, games.parse()?),
        ["reviews", number, games] => reviews::run(level(number.parse()?)?, games.parse()?),
        ["hints", games] => hints::run(games.parse()?),
        ["calibration", games] => calibration::run(games.parse()?),
        _ => Err("run this through scripts/bench".into()),
    }
}

fn level(number: usize) -> Result<Level> {
    Ok(Level::from_number(number).ok_or("no such level")?)
}
