//! The prompt loop, over any reader and writer. It never repeats what was typed.

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::time::Instant;

use super::drawing::draw;
use super::lines::{Typed, read_line};
use crate::choice::Choice;
use crate::computer::Search;
use crate::game::{Position, Variant, tidy};
use crate::series::{Command, Opponent, Series};

const CLASSIC_RULES: &str = "\
Three in a row, column or diagonal wins. Type a cell's number, such as 5,
or its row and column counted from 0, such as 1 1.";

const ULTIMATE_RULES: &str = "\
Win three small boards in a line. The cell that you play sends your opponent
to the board in that place; if it is won or full, they choose any open board.
Type the board and then the cell, such as 51, or the cell alone when the
prompt names the board.";

const COMMANDS: &str = "\
  hint    a best move, and why
  undo    take a move back; redo plays it again
  new     start a new game
  review  after a game, see what decided it; next and back step through it
  help    show this
  quit    leave";

pub(super) struct Conversation<R, W> {
    pub series: Series,
    pub input: R,
    pub output: W,
    /// A terminal ends the prompt's line by echoing Enter. Anywhere else the game has to.
    pub input_is_echoed: bool,
}

impl<R: BufRead, W: Write> Conversation<R, W> {
    pub fn run(&mut self) -> io::Result<()> {
        self.say("Welcome to Tic-Tac-Toe!")?;
        self.introduce_players()?;
        self.say("Type help for the rules and commands, or quit to leave.")?;
        self.show_game()?;
        loop {
            self.prompt()?;
            let is_over = self.series.is_over();
            match read_line(&mut self.input)? {
                Typed::EndOfInput if self.input_is_echoed => return self.say("\nGoodbye!"),
                Typed::EndOfInput => return self.say("Goodbye!"),
                Typed::TooLong => self.refuse("the line is over 1,024 bytes")?,
                Typed::Line(line) => match tidy(&line).to_lowercase().as_str() {
                    "quit" => return self.say("Goodbye!"),
                    "n" | "no" if is_over => return self.say("Goodbye!"),
                    "y" | "yes" if is_over => self.command(Command::NewGame)?,
                    "new" => self.command(Command::NewGame)?,
                    "undo" => self.command(Command::Undo)?,
                    "redo" => self.command(Command::Redo)?,
                    "review" => self.command(Command::OpenReview)?,
                    "next" if is_over => self.command(Command::ReviewNext)?,
                    "back" if is_over => self.command(Command::ReviewBack)?,
                    "hint" => self.hint()?,
                    "help" => self.help()?,
                    text => match self.series.game().position().parse_move(text) {
                        Ok(place) => self.command(Command::Play(place))?,
                        Err(cause) => self.refuse(cause)?,
                    },
                },
            }
        }
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        let lineup = self.series.lineup();
        if let Err(refusal) = self.series.apply(command) {
            return self.say(format!("Sorry, {refusal}."));
        }
        if self.series.lineup() != lineup {
            self.introduce_players()?;
        }
        match self.series.review().cloned() {
            Some(review) => {
                self.show_board()?;
                self.say(format!(
                    "Move {} of {}: {review}",
                    review.index() + 1,
                    review.move_count()
                ))?;
                self.say("Type next or back to step through the game.")
            }
            None => self.show_game(),
        }
    }

    fn refuse(&mut self, cause: impl Display) -> io::Result<()> {
        if self.series.is_over() {
            return self.say("Please answer y or n.");
        }
        self.say(format!("Invalid move: {cause}. Try again."))?;
        self.show_board()
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.series.hint_search() {
            Ok(search) => self.say(format!("Hint: {}", self.think(search).hint())),
            Err(refusal) => self.say(format!("Sorry, {refusal}.")),
        }
    }

    fn help(&mut self) -> io::Result<()> {
        self.say(match self.series.game().variant() {
            Variant::Classic => CLASSIC_RULES,
            Variant::Ultimate => ULTIMATE_RULES,
        })?;
        self.say(COMMANDS)
    }

    fn introduce_players(&mut self) -> io::Result<()> {
        let lineup = self.series.lineup();
        let (own, other) = (lineup.own_mark, lineup.own_mark.other());
        self.say(match lineup.opponent {
            Opponent::Human => format!("Player 1 is {own}, Player 2 is {other}."),
            computer => format!("You are {own}, the computer ({}) is {other}.", computer.id()),
        })
    }

    /// The board, then the computer's reply or the result, whichever is due.
    fn show_game(&mut self) -> io::Result<()> {
        self.show_board()?;
        if let Some(search) = self.series.computer_search() {
            let place = self.think(search).best_move();
            self.say(format!("Computer plays {place}."))?;
            return self.command(Command::ComputerPlays(place));
        }
        let Some(outcome) = self.series.game().position().outcome() else {
            return Ok(());
        };
        self.say(outcome)?;
        self.say(self.series.score_line())
    }

    fn show_board(&mut self) -> io::Result<()> {
        self.say(format!("\n{}\n", draw(self.series.shown())))
    }

    fn prompt(&mut self) -> io::Result<()> {
        let position = self.series.game().position();
        let mark = position.turn();
        let prompt = match position {
            _ if self.series.is_over() => "Rematch? (y/n)".to_owned(),
            Position::Classic(_) => format!("Player {mark}, cell 1-9 (or row and column 0-2):"),
            Position::Ultimate(ultimate) => match ultimate.forced_board() {
                Some(board) => format!("Player {mark}, board {board}, cell 1-9:"),
                None => format!("Player {mark}, any open board, board and cell 1-9 (like 51):"),
            },
        };
        write!(self.output, "{prompt}{}", if self.input_is_echoed { ' ' } else { '\n' })?;
        self.output.flush()
    }

    fn think(&self, mut search: Search) -> Search {
        let start = Instant::now();
        search.think_while(|| self.series.may_think_after(start.elapsed()));
        search
    }

    fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }
}
