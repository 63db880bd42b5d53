//! The prompt loop, over any reader and writer. It never repeats what was typed.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::command::Command;
use super::drawing::{draw, outlook};
use super::input::Input;
use super::words;
use crate::computer::Search;
use crate::game::Position;
use crate::series::{Effect, Intent, Opponent, Refusal, Series, Thought, Times};

pub(super) struct Conversation<W> {
    pub series: Series,
    pub output: W,
    /// A terminal ends the prompt's line by echoing Enter. Anywhere else the game has to.
    pub input_is_echoed: bool,
}

impl<W: Write> Conversation<W> {
    pub fn run(&mut self, mut input: impl Input) -> io::Result<()> {
        self.say("Welcome to Tic-Tac-Toe!")?;
        self.say(words::players(self.series.seats()))?;
        self.introduce_clock()?;
        self.say("Type help for the rules and commands, or quit to leave.")?;
        self.show_game()?;
        loop {
            let times = self.series.times();
            self.show_times(times)?;
            self.prompt(&self.usual_prompt())?;
            let time_left = times.and_then(|times| Some(times.of(times.running?).0));
            let typed = input.line(time_left.unwrap_or(Duration::MAX))?;
            if typed.is_none() && self.input_is_echoed {
                self.say("")?;
            }
            if self.series.set_time(input.now()).is_some() {
                self.show_game()?;
            }
            if let Some(typed) = typed
                && self.obey(Command::read(&typed, &self.series))?.is_break()
            {
                return Ok(());
            }
        }
    }

    pub fn introduce_clock(&mut self) -> io::Result<()> {
        self.series.current().time_control().map_or(Ok(()), |it| self.say(words::clock(it)))
    }

    pub fn show_times(&mut self, times: Option<Times>) -> io::Result<()> {
        times.map_or(Ok(()), |Times { x, o, .. }| self.say(format!("Time: X {x}, O {o}")))
    }

    pub fn obey(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        match command {
            Command::Do(intent) => self.apply(intent)?,
            Command::Hint => self.hint()?,
            Command::Moves => self.say(format!("Moves: {}", self.series.game().move_list()))?,
            Command::Help => self.help()?,
            Command::Invalid(cause) => self.refuse(cause)?,
            Command::EndOfInput if self.input_is_echoed => {
                return self.say("\nGoodbye!").map(ControlFlow::Break);
            }
            Command::EndOfInput | Command::Quit => {
                return self.say("Goodbye!").map(ControlFlow::Break);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn apply(&mut self, intent: Intent) -> io::Result<()> {
        let (seats, opens_review) = (self.series.seats(), intent == Intent::OpenReview);
        let counts_a_draw = intent == Intent::NewGame && self.series.is_dead();
        match self.series.apply(intent) {
            Err(refusal) => return self.apologise(refusal),
            Ok(Effect::BroughtBack) => self.say("The last game is back.")?,
            Ok(_) => {}
        }
        if self.series.seats() != seats {
            self.say(words::players(self.series.seats()))?;
        }
        if counts_a_draw {
            self.say(words::score(&self.series))?;
        }
        if opens_review {
            self.analyse()?;
        }
        self.show_game()
    }

    pub fn apologise(&mut self, refusal: Refusal) -> io::Result<()> {
        self.say(format!("Sorry, {refusal}."))
    }

    fn refuse(&mut self, cause: impl Display) -> io::Result<()> {
        if self.series.is_over() || self.series.exercise().is_some_and(|it| it.is_done()) {
            return self.say("Please answer y or n.");
        }
        self.say(format!("Invalid move: {cause}. Try again."))?;
        self.show_board(self.series.position())
    }

    fn help(&mut self) -> io::Result<()> {
        self.say(self.series.position().description().terminal_help)?;
        self.say(words::commands(self.series.seats().opponent).join("\n"))
    }

    /// The board, then whichever is due: the review's comment, the computer's reply or the result.
    pub fn show_game(&mut self) -> io::Result<()> {
        if self.series.review().is_some() {
            return self.show_review();
        }
        if self.series.exercise().is_some() || self.series.awaits_check() {
            return self.show_exercise();
        }
        self.show_board(self.series.position())?;
        self.show_what_is_due()
    }

    pub fn show_what_is_due(&mut self) -> io::Result<()> {
        if let Some(thought) = self.series.computer_thought() {
            let place = think(thought).best_move();
            self.say(format!("Computer plays {place}."))?;
            return self.apply(Intent::ComputerPlays(place));
        }
        let is_playing = self.series.seats().opponent != Opponent::Watched;
        if self.series.is_dead() {
            self.say("Nobody can win now.")?;
            if is_playing {
                self.say("Type new for a rematch, which counts this game as a draw, or play on.")?;
            }
        }
        let Some(outcome) = self.series.outcome() else { return Ok(()) };
        if let Some(mark) = self.series.current().out_of_time() {
            self.say(format!("Player {mark} is out of time."))?;
        }
        self.say(outcome)?;
        if is_playing { self.say(words::score(&self.series)) } else { Ok(()) }
    }

    pub fn show_board(&mut self, position: Position) -> io::Result<()> {
        // A game that was given up has ended, though its board does not show that.
        let goes_on = !self.series.is_over() || self.series.review().is_some();
        let outlook = if goes_on { outlook(position) } else { String::new() };
        self.say(format!("\n{}{outlook}\n", draw(position)))
    }

    pub fn usual_prompt(&self) -> String {
        match self.series.outcome() {
            _ if self.series.exercise().is_some_and(|it| it.is_done()) => "Next? (y/n)".to_owned(),
            Some(_) => "Rematch? (y/n)".to_owned(),
            None => words::prompt(self.series.position()),
        }
    }

    pub fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        write!(self.output, "{prompt}{}", if self.input_is_echoed { ' ' } else { '\n' })?;
        self.output.flush()
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }
}

fn think(mut thought: Thought) -> Search {
    let start = Instant::now();
    thought.think(Duration::MAX, || start.elapsed());
    thought.search
}
