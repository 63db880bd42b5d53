//! The command line, which is the same for the window and the terminal.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::choice::Choice;
use crate::game::{Game, Variant};
use crate::series::{Command, Opponent, PlayAs, Seed, Series};

#[derive(Parser, Debug, Default)]
#[command(
    version,
    about = "Classic and Ultimate tic-tac-toe, for two people or against the computer"
)]
pub(crate) struct Options {
    /// The board to play on
    #[arg(long, value_parser = one_of::<Variant>(), ignore_case = true)]
    variant: Option<Variant>,

    /// A second person, or the computer at a level
    #[arg(long, value_parser = one_of::<Opponent>(), ignore_case = true)]
    opponent: Option<Opponent>,

    /// The mark of Player 1, or yours against the computer; X always moves first
    #[arg(long, value_name = "MARK", value_parser = one_of::<PlayAs>(), ignore_case = true)]
    play_as: Option<PlayAs>,

    /// Make the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start from a position, such as "5 1 9"; that game does not score
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    moves: Option<String>,
}

fn one_of<C: Choice>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::IDS.iter().map(|&(_, id)| id))
        .try_map(|id| C::from_id(&id).ok_or("unknown value"))
}

/// What the command line asks for, checked.
#[derive(Debug, Default)]
pub(crate) struct Launch {
    choices: Vec<Command>,
    seed: Option<u64>,
    guest: Option<Game>,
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
        // Not the saved variant: a list of moves means the same on every machine.
        let variant = options.variant.unwrap_or_default();
        let guest =
            options.moves.map(|list| Game::from_notation(variant, &list)).transpose().map_err(
                |error| clap::Error::raw(ErrorKind::ValueValidation, format!("--moves: {error}")),
            )?;
        let choices = [
            options.variant.map(Command::SetVariant),
            options.opponent.map(Command::SetOpponent),
            options.play_as.map(Command::SetPlayAs),
        ];
        Ok(Self { choices: choices.into_iter().flatten().collect(), seed: options.seed, guest })
    }

    /// Acts on a series as if the same had been chosen in the menu.
    pub fn apply(self, series: &mut Series) {
        series.seed = self.seed.map_or_else(|| Seed::Random(fastrand::u64(..)), Seed::Fixed);
        for choice in self.choices {
            // A choice is never refused.
            let _ = series.apply(choice);
        }
        if let Some(game) = self.guest {
            series.open_guest(game, series.opponent());
        }
    }
}
