//! When a live game reads a line, and what it makes of it.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{LiveConversation, words};
use crate::game::{Mark, tidy};
use crate::online::{Connection, LiveStatus, Role};
use crate::series::{Effect, Intent, Refusal, Request, RequestKind};
use crate::terminal::command::Command;
use crate::terminal::lines::Typed;

impl<W: Write> LiveConversation<W> {
    /// A script's lines are read only at a prompt, so it can give them all at once. A person may
    /// also want to resign or leave while they wait.
    pub(super) fn prompt_if_due(&mut self, status: &LiveStatus) -> io::Result<()> {
        let due = self.due_prompt(status);
        if due != self.prompt {
            self.end_prompt()?;
            if let Some(prompt) = &due {
                self.show_times()?;
                self.conversation.prompt(prompt)?;
            }
            self.prompt = due;
        }
        if self.prompt.is_some() || (self.conversation.input_is_echoed && self.has_entered) {
            self.keyboard.request_line();
        }
        Ok(())
    }

    /// News that comes while a prompt is waiting needs a line of its own.
    pub(super) fn end_prompt(&mut self) -> io::Result<()> {
        let is_mid_line = self.prompt.take().is_some() && self.conversation.input_is_echoed;
        if is_mid_line { self.conversation.say("") } else { Ok(()) }
    }

    fn due_prompt(&self, status: &LiveStatus) -> Option<String> {
        let series = &self.conversation.series;
        let is_up_to_date = status.connection == Connection::Open && !status.is_sending;
        if status.role == Role::Watching || !is_up_to_date {
            return None;
        }
        if let Some(request) = status.asked {
            return Some(words::question(request.of).to_owned());
        }
        let is_due = status.asking.is_none() && (series.is_over() || series.person_to_move());
        is_due.then(|| self.conversation.usual_prompt())
    }

    pub(super) fn obey(
        &mut self,
        typed: &Typed,
        status: &LiveStatus,
    ) -> io::Result<ControlFlow<()>> {
        self.prompt = None;
        let series = &self.conversation.series;
        let word =
            if let Typed::Line(line) = typed { tidy(line).to_lowercase() } else { "".into() };
        let word = word.split_whitespace().collect::<Vec<_>>().join(" ");
        let command = match word.as_str() {
            "mute" | "unmute" => {
                self.is_muted = word == "mute";
                return self
                    .conversation
                    .say(words::muted(self.is_muted))
                    .map(ControlFlow::Continue);
            }
            _ if word.split(' ').next() == Some("say") => match words::read_reaction(&word[3..]) {
                Some(reaction) => Some(Command::Do(Intent::React(reaction))),
                None => return self.conversation.say(words::REACTIONS).map(ControlFlow::Continue),
            },
            "resign" => Some(Command::Do(Intent::Resign)),
            "leave" => Some(Command::Quit),
            "take x" => Some(Command::Do(Intent::TakeSeat(Mark::X))),
            "take o" => Some(Command::Do(Intent::TakeSeat(Mark::O))),
            "y" | "yes" => status.asked.map(Intent::Accept).map(Command::Do),
            "n" | "no" => {
                // After a game, no to a rematch means goodbye, which `Command::read` sees to.
                let can_decline = |it: &Request| it.of == RequestKind::Seat || !series.is_over();
                let request = status.asked.or(status.asking).filter(can_decline);
                request.map(Intent::Decline).map(Command::Do)
            }
            _ => None,
        };
        let is_answer = matches!(word.as_str(), "y" | "yes" | "n" | "no");
        if is_answer && status.asked.is_none() && status.asking.is_none() && !series.is_over() {
            return self.conversation.apologise(Refusal::NoOffer).map(ControlFlow::Continue);
        }
        let command = command.unwrap_or_else(|| Command::read(typed, series));
        let is_waiting = !series.is_over() && !series.person_to_move();
        match command {
            Command::Do(intent) => self.apply(intent)?,
            Command::Invalid(_) if status.asked.is_some() => {
                self.conversation.say("Please answer y or n.")?
            }
            Command::Invalid(_) if status.role == Role::Watching => {
                self.conversation.apologise(Refusal::OnlyWatching)?;
            }
            Command::Invalid(_) if is_waiting => self.conversation.apologise(Refusal::OutOfTurn)?,
            command => return self.conversation.obey(command),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn apply(&mut self, intent: Intent) -> io::Result<()> {
        let opens_review = intent == Intent::OpenReview;
        let was_asking = self.status().and_then(|status| status.asking);
        match self.client.apply(&mut self.conversation.series, intent) {
            Err(refusal) => self.conversation.apologise(refusal),
            Ok(Effect::Sent) => match self.status().and_then(|status| status.asking) {
                Some(request) if Some(request) != was_asking => {
                    self.conversation.say(words::waiting_for(request))
                }
                _ => self.await_answer(),
            },
            Ok(_) if opens_review => {
                self.conversation.analyse().and_then(|()| self.conversation.show_game())
            }
            Ok(_) if self.conversation.series.current().awaits_result() => self.await_answer(),
            Ok(Effect::Moved(_)) => self.show_game().and_then(|()| self.await_answer()),
            Ok(_) => self.show_game(),
        }
    }

    /// An act that cannot be sent would otherwise look delivered, or like a hang.
    fn await_answer(&mut self) -> io::Result<()> {
        let is_held_up = self.status().is_some_and(|it| it.is_cut_off() && it.is_sending);
        if is_held_up { self.conversation.say(words::UNSENT) } else { Ok(()) }
    }
}
