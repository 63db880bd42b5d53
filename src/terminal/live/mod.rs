//! A live game in the terminal, which waits for the keyboard and the network at once.

mod interrupt;
mod prompting;
mod setup;
mod telling;
mod words;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::Failure;
use super::command::Command;
use super::conversation::Conversation;
use super::keyboard::Keyboard;
use super::lines::Typed;
use crate::online::{Client, Connection, Event, Fault, LiveStatus, Role, Sockets, random_bits};
use crate::options::{LiveOptions, LiveStart};
use crate::series::Intent;

/// A server that has never answered is given up at the first failure after so long.
const CONNECTING_TIME: Duration = Duration::from_secs(2);
/// How long leaving waits for the server to pass the word on.
const LEAVING_TIME: Duration = Duration::from_secs(5);
const UNANSWERED_LEAVING: &str =
    "The server has not answered, so your opponent may not know that you have left.";
const ROOM_GONE: &str = "there is no such game on the server any more";

/// Why the loop has woken.
enum Wake {
    Network,
    Interrupted,
    Typed(io::Result<Typed>),
}

struct LiveConversation<W> {
    conversation: Conversation<W>,
    client: Client,
    sockets: Sockets,
    keyboard: Keyboard,
    wakes: Receiver<Wake>,
    /// What to tell whoever invites, once the link works.
    invitation: Option<Vec<String>>,
    has_entered: bool,
    /// Whether the others' reactions are left unsaid.
    is_muted: bool,
    start: Instant,
    /// The prompt that the last line of output is, if it is one.
    prompt: Option<String>,
}

impl Failure {
    fn live(cause: impl ToString) -> Self {
        Self::Live(cause.to_string())
    }
}

pub(super) fn run(
    conversation: Conversation<impl Write>,
    start: LiveStart,
    options: LiveOptions,
) -> Result<(), Failure> {
    let (waker, wakes) = mpsc::channel();
    let keyboard = Keyboard::start(waker.clone(), Wake::Typed)?;
    interrupt::catch(waker.clone())?;
    let sockets = Sockets::new(move || drop(waker.send(Wake::Network)));
    let mut client = Client::new(random_bits);
    client.introduce(&options.name.unwrap_or_default(), None);
    // This is kept until the conversation is over, since it may hold the server.
    let setup = setup::find(start, options.server, &conversation.series)?;
    let (invitation, has_entered, prompt) = (setup.notes.clone(), false, None);
    let mut live = LiveConversation {
        conversation,
        client,
        sockets,
        keyboard,
        wakes,
        invitation,
        has_entered,
        is_muted: false,
        start: Instant::now(),
        prompt,
    };

    live.client
        .apply(&mut live.conversation.series, setup.intent.clone())
        .map_err(Failure::live)?;
    // The terminal saves nothing, so there is nothing to wait for.
    live.client.saved(live.conversation.series.list());
    let result = live.converse();
    live.leave();
    result
}

impl<W: Write> LiveConversation<W> {
    fn converse(&mut self) -> Result<(), Failure> {
        self.conversation.say("Welcome to Tic-Tac-Toe!")?;
        loop {
            // One at a time, so that each move is shown on its own board.
            while let Some(events) = self.hear() {
                self.tell(&events)?;
            }
            let Some(status) = self.status() else { return Ok(()) };
            let is_final =
                |fault| fault != Fault::Unreachable || self.start.elapsed() > CONNECTING_TIME;
            let has_given_up = !self.has_entered && status.fault.is_some_and(is_final);
            if status.connection == Connection::Ended || has_given_up {
                self.end_prompt()?;
                self.offer_review()?;
                return match status.fault {
                    Some(Fault::NoSuchRoom) if self.has_entered => Err(Failure::live(ROOM_GONE)),
                    Some(fault) => Err(Failure::live(words::fault(fault, self.sockets.failure()))),
                    None => Ok(self.conversation.say("Goodbye!")?),
                };
            }
            self.prompt_if_due(&status)?;
            match self.wakes.recv() {
                Ok(Wake::Typed(typed)) => {
                    self.keyboard.is_reading = false;
                    self.conversation.series.set_time(self.start.elapsed());
                    if self.obey(&typed?, &status)?.is_break() {
                        return Ok(());
                    }
                }
                Ok(Wake::Interrupted) => {
                    return Ok(self.conversation.obey(Command::EndOfInput).map(drop)?);
                }
                Ok(Wake::Network) | Err(_) => {}
            }
        }
    }

    /// A friend may leave in the middle of a review, and the terminal keeps nothing.
    fn offer_review(&mut self) -> io::Result<()> {
        let game = self.conversation.series.game();
        if self.conversation.input_is_echoed && !game.moves().is_empty() {
            let (board, moves) = (game.variant().description().id, game.move_list());
            self.conversation.say(format!("To review this game: --moves \"{board}: {moves}\""))?;
        }
        Ok(())
    }

    /// The news from the next thing that has come in, if anything has.
    fn hear(&mut self) -> Option<Vec<Event>> {
        self.conversation.series.set_time(self.start.elapsed());
        let (socket, heard) = self.sockets.next_event(&mut self.client)?;
        let news = self.client.hear(&mut self.conversation.series, socket, heard);
        Some(news.into_iter().map(|(_, event)| event).collect())
    }

    /// The terminal stores nothing and so cannot come back. The friend should not wait for it.
    fn leave(&mut self) {
        let has_seat = self.status().is_some_and(|status| matches!(status.role, Role::Playing(_)));
        if !self.has_entered || !has_seat {
            return;
        }
        let _ = self.client.apply(&mut self.conversation.series, Intent::Leave);
        let deadline = Instant::now() + LEAVING_TIME;
        loop {
            while self.hear().is_some() {}
            let time_left = deadline.saturating_duration_since(Instant::now());
            if self.client.sockets().next().is_none() {
                return;
            }
            if matches!(self.wakes.recv_timeout(time_left), Ok(Wake::Interrupted) | Err(_)) {
                let _ = writeln!(io::stderr(), "{UNANSWERED_LEAVING}");
                return;
            }
        }
    }

    fn status(&self) -> Option<LiveStatus> {
        self.client.status(&self.conversation.series)
    }
}
