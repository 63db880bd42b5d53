//! Measures the computer at Ultimate, for `scripts/bench`.

mod duel;
mod games;
mod ladder;
mod process;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["duel", first, second, seconds, games] => {
            duel::run(first, second, seconds.parse()?, games.parse()?)
        }
        ["ladder", games] => ladder::run(games.parse()?),
        _ => Err("run this through scripts/bench".into()),
    }
}
