//! A live game in the terminal, which waits for the keyboard and the network at once.

mod asking;
mod keyboard;
mod telling;
mod venue;
mod words;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::Failure;
use super::conversation::Conversation;
use super::lines::Typed;
use crate::online::{Client, Connection, Fault, Role, Socket, View, random_bits};
use crate::options::{LiveOptions, LiveStart};
use crate::series::Intent;
use keyboard::Keyboard;

/// A server that has never answered is given up at the first failure after so long.
const FIRST_PATIENCE: Duration = Duration::from_secs(2);
/// How long leaving waits for the server to pass the word on.
const FAREWELL: Duration = Duration::from_secs(5);

/// Why the loop has woken.
enum Wake {
    Network,
    Typed(io::Result<Typed>),
}

struct LiveConversation<W> {
    talk: Conversation<W>,
    client: Client,
    socket: Socket,
    keyboard: Keyboard,
    wakes: Receiver<Wake>,
    /// What to tell whoever invites, once the link works.
    invitation: Option<Vec<String>>,
    has_entered: bool,
    /// The prompt that the last line of output is, if it is one.
    prompt: Option<String>,
}

impl Failure {
    fn live(cause: impl ToString) -> Self {
        Self::Live(cause.to_string())
    }
}

pub(super) fn run(
    talk: Conversation<impl Write>,
    start: LiveStart,
    options: LiveOptions,
) -> Result<(), Failure> {
    let (waker, wakes) = mpsc::channel();
    let keyboard = Keyboard::start(waker.clone())?;
    let socket = Socket::new(move || drop(waker.send(Wake::Network)));
    let mut client = Client::new(random_bits);
    client.set_name(&options.name.unwrap_or_default());
    // The venue outlives the conversation, since it may be the server.
    let venue = venue::find(start, options.server, &talk.series)?;
    let (invitation, has_entered, prompt) = (venue.notes.clone(), false, None);
    let mut live =
        LiveConversation { talk, client, socket, keyboard, wakes, invitation, has_entered, prompt };

    live.client.apply(&mut live.talk.series, venue.intent.clone()).map_err(Failure::live)?;
    let result = live.converse();
    live.leave();
    result
}

impl<W: Write> LiveConversation<W> {
    fn converse(&mut self) -> Result<(), Failure> {
        self.talk.say("Welcome to Tic-Tac-Toe!")?;
        let start = Instant::now();
        loop {
            // One at a time, so that each move is shown on its own board.
            while let Some(heard) = self.socket.next_event(&mut self.client) {
                let events = self.client.hear(&mut self.talk.series, heard);
                self.tell(&events)?;
            }
            let Some(view) = self.view() else { return Ok(()) };
            let is_final = |fault| fault != Fault::Unreachable || start.elapsed() > FIRST_PATIENCE;
            let has_given_up = !self.has_entered && view.fault.is_some_and(is_final);
            if view.connection == Connection::Ended || has_given_up {
                self.end_prompt()?;
                return match view.fault {
                    Some(fault) => Err(Failure::live(words::fault(fault, self.socket.failure()))),
                    None => Ok(self.talk.say("Goodbye!")?),
                };
            }
            self.ask(&view)?;
            if let Ok(Wake::Typed(typed)) = self.wakes.recv() {
                self.keyboard.is_reading = false;
                if self.obey(&typed?, &view)?.is_break() {
                    return Ok(());
                }
            }
        }
    }

    /// The terminal stores nothing and so cannot come back. The friend should not wait for it.
    fn leave(&mut self) {
        let has_seat = self.view().is_some_and(|view| matches!(view.role, Role::Playing(_)));
        if !self.has_entered || !has_seat {
            return;
        }
        let _ = self.client.apply(&mut self.talk.series, Intent::Leave);
        let deadline = Instant::now() + FAREWELL;
        loop {
            self.socket.exchange(&mut self.client, &mut self.talk.series);
            let patience = deadline.saturating_duration_since(Instant::now());
            if self.client.address().is_none() || self.wakes.recv_timeout(patience).is_err() {
                return;
            }
        }
    }

    fn view(&self) -> Option<View> {
        self.client.view(&self.talk.series)
    }
}
