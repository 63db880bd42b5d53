//! The command line, which is the same for the window and the terminal.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser};

use crate::choice::Choice;
use crate::game::{Game, Mark, Variant, escaped, tidy};
use crate::series::{
    GameChoice, Intent, Link, LinkError, Opponent, PlayAs, Seats, Seed, Series, ServerUrl, Study,
    TimeControl, TimeControlError, TurnLink, read_puzzle_id, read_study_link,
};

/// An exercise brings its own position and seats.
const NOT_IN_AN_EXERCISE: [&str; 7] =
    ["link", "moves", "opponent", "play_as", "clock", "invite", "join"];

#[derive(Parser, Debug, Default)]
#[command(version, about = "Tic-tac-toe for two people, or against the computer")]
pub(crate) struct Options {
    /// A link to a game or a puzzle, or an invitation to a live one
    #[arg(conflicts_with_all = ["moves", "invite", "join"])]
    link: Option<String>,

    /// The board to play on
    #[arg(long, value_parser = one_of::<Variant>(|_| true), ignore_case = true)]
    variant: Option<Variant>,

    /// human, or the computer at a level from 1 to 8; easy, medium and hard are 1, 4 and 8
    #[arg(hide_possible_values = true)]
    #[arg(long, value_parser = one_of::<Opponent>(|it| !it.is_far()), ignore_case = true)]
    opponent: Option<Opponent>,

    /// The mark of Player 1, or yours against the computer; X always moves first
    #[arg(long, value_name = "MARK", value_parser = one_of::<PlayAs>(|_| true), ignore_case = true)]
    play_as: Option<PlayAs>,

    /// A clock for two people: minutes each plus seconds a move, like 3+2, or none
    #[arg(long, value_name = "M+S", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["link", "moves", "join"])]
    clock: Option<ClockOption>,

    /// Make the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Open a game from its moves, such as "5 1 9", or from a file of them; it does not score
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    moves: Option<String>,

    /// Solve a puzzle: its number, or daily for today's
    #[arg(long, value_name = "ID", value_parser = read_puzzle_id, conflicts_with_all = NOT_IN_AN_EXERCISE)]
    puzzle: Option<Study>,

    /// Take the short lesson of the board chosen
    #[arg(long, conflicts_with = "puzzle", conflicts_with_all = NOT_IN_AN_EXERCISE)]
    lesson: bool,

    /// Start a live game with the board, side and clock chosen, and get a link for a friend
    #[arg(long, conflicts_with_all = ["join", "moves", "opponent"])]
    invite: bool,

    /// Join a friend's live game, or watch it if both seats are taken
    #[arg(long, value_name = "LINK", conflicts_with_all = ["moves", "opponent"])]
    join: Option<String>,

    /// The server to invite on; without one, this computer hosts for its local network
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,

    /// Your name in a live game, and in the window Player 1's; it is cut to 20 characters
    #[arg(long)]
    name: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct ClockOption(Option<TimeControl>);

impl FromStr for ClockOption {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let is_none = tidy(text).eq_ignore_ascii_case("none");
        Ok(Self(if is_none { None } else { Some(text.parse()?) }))
    }
}

fn one_of<C: Choice>(is_offered: fn(C) -> bool) -> impl TypedValueParser<Value = C> {
    let offered = C::IDS.iter().filter(|&&(value, _)| is_offered(value));
    PossibleValuesParser::new(offered.map(|&(_, id)| id))
        .try_map(|id| C::from_id(&id).ok_or("unknown value"))
}

/// What the command line asks for, checked.
#[derive(Debug)]
pub(crate) struct Launch {
    intent: Intent,
    seed: Option<u64>,
    /// For the front end to carry out, after [`apply`](Self::apply).
    pub live: LiveOptions,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct LiveOptions {
    pub start: Option<LiveStart>,
    pub server: Option<ServerUrl>,
    pub name: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum LiveStart {
    /// With the board, side and clock of the game that the launch has put on the screen.
    Invite,
    Join(Link),
}

impl Launch {
    /// To clap, `--help` and `--version` are errors too: ones that exit with 0.
    /// `Own` is the options that only this program has.
    pub fn from_command_line<Own: Args>(program: &'static str) -> Result<(Self, Own), clap::Error> {
        let mut command = Own::augment_args(Options::command().name(program));
        let matches = command.try_get_matches_from_mut(std::env::args_os())?;
        Options::from_arg_matches(&matches)
            .and_then(|options| Ok((Self::checked(options)?, Own::from_arg_matches(&matches)?)))
            .map_err(|error| error.format(&mut command))
    }

    pub fn checked(options: Options) -> Result<Self, clap::Error> {
        let Options { link, variant, opponent, play_as, seed, moves, .. } = options;
        let (start, link) = match (options.join, link.as_deref().and_then(Link::find)) {
            (Some(text), _) => (Some(joining("--join", text.parse())?), None),
            (None, Some(found)) => (Some(joining("LINK", found)?), None),
            (None, None) => (options.invite.then_some(LiveStart::Invite), link),
        };
        if start.is_some() && cfg!(not(feature = "online")) {
            let advice = "this build has no live play. Build it with --features server";
            return Err(clap::Error::raw(ErrorKind::InvalidValue, advice));
        }
        let live = LiveOptions { start, server: options.server, name: options.name };
        let written = moves.map(|text| ("--moves", text)).or(link.map(|text| ("LINK", text)));
        let Some((option, text)) = written else {
            let clock = options.clock.map(|clock| clock.0);
            let opponent =
                if clock.flatten().is_some() { on_the_clock(opponent)? } else { opponent };
            let lesson = options.lesson.then(|| Study::Lesson(variant.unwrap_or_default()));
            let choice = Intent::Choose(GameChoice { variant, opponent, play_as, clock });
            let intent = options.puzzle.or(lesson).map_or(choice, Intent::Learn);
            return Ok(Self { intent, seed, live });
        };
        // Nothing comes from the save, so that the same words open the same game on every machine.
        let seats = Seats::new(opponent.unwrap_or_default(), play_as.unwrap_or_default(), Mark::X);
        let intent = read_text_or_file(&text, variant, seats);
        Ok(Self { intent: intent.map_err(|fault| bad_value(option, fault))?, seed, live })
    }

    /// For the terminal, which keeps nothing and so cannot wait for a friend's reply by link.
    pub fn with_turn_as_position(self) -> Self {
        let Intent::OpenTurn(turn) = self.intent else { return self };
        Self { intent: Intent::Open(turn.game, Seats::default()), ..self }
    }

    pub fn apply(self, series: &mut Series) {
        series.seed = self.seed.map_or(series.seed, Seed::Fixed);
        // With no options, a review that was left open stays so.
        if self.intent != Intent::Choose(GameChoice::default()) {
            // Neither a choice nor a game that has been read is ever refused.
            let _ = series.apply(self.intent);
        }
    }
}

/// Asking for a clock asks for a second person, whoever the last game was against.
fn on_the_clock(opponent: Option<Opponent>) -> Result<Option<Opponent>, clap::Error> {
    if opponent.is_some_and(|opponent| opponent != Opponent::Human) {
        let advice = "a clock is for two people. Leave it out, or use --opponent human";
        return Err(bad_value("--clock", advice));
    }
    Ok(Some(Opponent::Human))
}

fn joining(option: &str, link: Result<Link, LinkError>) -> Result<LiveStart, clap::Error> {
    link.map(LiveStart::Join).map_err(|fault| bad_value(option, fault))
}

fn bad_value(option: &str, fault: impl Display) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{option}: {fault}"))
}

/// What opens a written game, a game by link, a puzzle or a lesson.
fn read_text(text: &str, variant: Option<Variant>, seats: Seats) -> Result<Intent, String> {
    if let Some(study) = read_study_link(text) {
        return study.map(Intent::Learn).map_err(|fault| fault.to_string());
    }
    if let Some(turn) = TurnLink::find(text) {
        return turn.map(Intent::OpenTurn).map_err(|fault| fault.to_string());
    }
    match Game::read(text, variant) {
        Ok(game) => Ok(Intent::Open(game, seats)),
        Err(_) if Link::find(text).is_some() => {
            Err("it has a link to a live game. Give that link to --join".to_owned())
        }
        Err(fault) => Err(fault.to_string()),
    }
}

/// Text that is a game means that game, whatever files there are.
fn read_text_or_file(text: &str, variant: Option<Variant>, seats: Seats) -> Result<Intent, String> {
    let fault = match read_text(text, variant, seats) {
        Ok(intent) => return Ok(intent),
        Err(fault) => fault,
    };
    let path = Path::new(text);
    // A list that ends with a full stop has an empty extension.
    let extension = path.extension().unwrap_or_default().as_encoded_bytes();
    let has_extension = !extension.is_empty() && extension.iter().all(u8::is_ascii_alphabetic);
    if !path.exists() && (!has_extension || text.contains("://")) {
        return Err(fault);
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Game::READ_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read the file \"{}\": {error}", escaped(text)))?;
    read_text(&String::from_utf8_lossy(&bytes), variant, seats)
}
