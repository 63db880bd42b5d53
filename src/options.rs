//! The command line, which is the same for the window and the terminal.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::choice::Choice;
use crate::game::{Game, Mark, Variant};
use crate::series::{Intent, Opponent, PlayAs, Seats, Seed, Series, Wish};

#[derive(Parser, Debug, Default)]
#[command(version, about = "Tic-tac-toe for two people, or against the computer")]
pub(crate) struct Options {
    /// A link to a game
    #[arg(conflicts_with = "moves")]
    link: Option<String>,

    /// The board to play on
    #[arg(long, value_parser = one_of::<Variant>(), ignore_case = true)]
    variant: Option<Variant>,

    /// A second person, or the computer at a level; easy, medium and hard are 1, 4 and 8
    #[arg(long, value_parser = one_of::<Opponent>(), ignore_case = true)]
    opponent: Option<Opponent>,

    /// The mark of Player 1, or yours against the computer; X always moves first
    #[arg(long, value_name = "MARK", value_parser = one_of::<PlayAs>(), ignore_case = true)]
    play_as: Option<PlayAs>,

    /// Make the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Open a game from its moves, such as "5 1 9", or from a file of them; it does not score
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    moves: Option<String>,
}

fn one_of<C: Choice>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::IDS.iter().map(|&(_, id)| id))
        .try_map(|id| C::from_id(&id).ok_or("unknown value"))
}

/// What the command line asks for, checked.
#[derive(Debug)]
pub(crate) struct Launch {
    intent: Intent,
    seed: Option<u64>,
}

impl Launch {
    /// Reads the command line. Exits with 0 after `--help` or `--version`, and 2 after a mistake.
    pub fn from_command_line(program: &'static str) -> Self {
        let mut command = Options::command().name(program);
        Options::from_arg_matches(&command.get_matches_mut())
            .and_then(Self::checked)
            .unwrap_or_else(|error| error.format(&mut command).exit())
    }

    pub fn checked(options: Options) -> Result<Self, clap::Error> {
        let Options { link, variant, opponent, play_as, seed, moves } = options;
        let written = moves.map(|text| ("--moves", text)).or(link.map(|text| ("LINK", text)));
        let Some((option, text)) = written else {
            return Ok(Self { intent: Intent::Choose(Wish { variant, opponent, play_as }), seed });
        };
        let game = read_game(&text, variant).map_err(|fault| {
            clap::Error::raw(ErrorKind::ValueValidation, format!("{option}: {fault}"))
        })?;
        // Nothing comes from the save, so that the same words open the same game on every machine.
        let seats = Seats::new(opponent.unwrap_or_default(), play_as.unwrap_or_default(), Mark::X);
        Ok(Self { intent: Intent::Open(game, seats), seed })
    }

    pub fn apply(self, series: &mut Series) {
        series.seed = self.seed.map_or(series.seed, Seed::Fixed);
        // Neither a choice nor a game that has been read is ever refused.
        let _ = series.apply(self.intent);
    }
}

/// Text that is a game means that game, whatever files there are.
fn read_game(text: &str, variant: Option<Variant>) -> Result<Game, String> {
    let fault = match Game::read(text, variant) {
        Ok(game) => return Ok(game),
        Err(fault) => fault,
    };
    let path = Path::new(text);
    let has_extension = path
        .extension()
        .is_some_and(|extension| extension.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    if !path.exists() && (!has_extension || text.contains("://")) {
        return Err(fault.to_string());
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Game::READ_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the file {path:?}: {error}"))?;
    Game::read(&String::from_utf8_lossy(&bytes), variant).map_err(|fault| fault.to_string())
}
