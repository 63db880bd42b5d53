//! Measures the computer, for `scripts/bench`.

mod brain;
mod calibration;
mod duel;
#[path = "../../../tests/endgame/mod.rs"]
mod endgame;
mod five;
mod games;
mod hints;
mod ladder;
mod process;
mod reviews;
mod unbeaten;

use tic_tac_toe::computer::Level;
use tic_tac_toe::game::Variant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["duel", first, second, seconds, games] => {
            duel::run(first, second, seconds.parse()?, games.parse()?)
        }
        ["five", ours, peer, milliseconds, games] => {
            five::run(ours, peer, milliseconds.parse()?, games.parse()?)
        }
        ["ladder", id, number, games] => ladder::run(board(id)?, level(number)?, games.parse()?),
        ["reviews", id, number, games] => reviews::run(board(id)?, level(number)?, games.parse()?),
        ["hints", id, games] => hints::run(board(id)?, games.parse()?),
        ["unbeaten", games] => unbeaten::run(games.parse()?),
        ["calibration", games] => calibration::run(games.parse()?),
        _ => Err("run this through scripts/bench".into()),
    }
}

fn board(id: &str) -> Result<Variant> {
    let variant = Variant::ALL.iter().find(|variant| variant.description().id == id);
    Ok(*variant.ok_or("no such board")?)
}

fn level(number: &str) -> Result<Level> {
    Ok(Level::from_number(number.parse()?).ok_or("no such level")?)
}
