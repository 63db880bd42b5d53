//! When a live game reads a line, and what it makes of it.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{LiveConversation, words};
use crate::game::tidy;
use crate::online::{Connection, Proposal, Role, View};
use crate::series::{Effect, Intent, Refusal};
use crate::terminal::lines::Typed;
use crate::terminal::request::Request;

impl<W: Write> LiveConversation<W> {
    /// A script's lines are read only at a prompt, so it can give them all at once. A person may
    /// also want to resign or leave while they wait.
    pub(super) fn ask(&mut self, view: &View) -> io::Result<()> {
        let due = self.due_prompt(view);
        if due != self.prompt {
            self.end_prompt()?;
            due.iter().try_for_each(|prompt| self.talk.prompt(prompt))?;
            self.prompt = due;
        }
        if self.prompt.is_some() || (self.talk.input_is_echoed && self.has_entered) {
            self.keyboard.request_line();
        }
        Ok(())
    }

    /// News that comes while a prompt is waiting needs a line of its own.
    pub(super) fn end_prompt(&mut self) -> io::Result<()> {
        let is_mid_line = self.prompt.take().is_some() && self.talk.input_is_echoed;
        if is_mid_line { self.talk.say("") } else { Ok(()) }
    }

    fn due_prompt(&self, view: &View) -> Option<String> {
        let Role::Playing(own) = view.role else { return None };
        let series = &self.talk.series;
        match view.offer {
            _ if view.connection != Connection::Open || view.is_sending => None,
            Some(offer) if offer.by == own => None,
            Some(offer) => Some(words::question(offer.of).to_owned()),
            None => (series.is_over() || series.person_to_move()).then(|| self.talk.usual_prompt()),
        }
    }

    pub(super) fn obey(&mut self, typed: &Typed, view: &View) -> io::Result<ControlFlow<()>> {
        self.prompt = None;
        let series = &self.talk.series;
        let asked = view.offer.filter(|offer| view.role == Role::Playing(offer.by.other()));
        let word =
            if let Typed::Line(line) = typed { tidy(line).to_lowercase() } else { "".into() };
        let request = match (word.as_str(), asked.map(|offer| offer.of)) {
            ("resign", _) => Request::Do(Intent::Resign),
            ("leave", _) => Request::Quit,
            ("y" | "yes", Some(Proposal::Takeback)) => Request::Do(Intent::Undo),
            ("y" | "yes", Some(Proposal::Rematch)) => Request::Do(Intent::NewGame),
            ("n" | "no", _) if view.offer.is_some() && !series.is_over() => {
                Request::Do(Intent::Decline)
            }
            _ => Request::read(typed, series),
        };
        let is_waiting = !series.is_over() && !series.person_to_move();
        match request {
            Request::Do(intent) => self.apply(intent)?,
            Request::Invalid(_) if asked.is_some() => self.talk.say("Please answer y or n.")?,
            Request::Invalid(_) if view.role == Role::Watching => {
                self.talk.apologise(Refusal::OnlyWatching)?;
            }
            Request::Invalid(_) if is_waiting => self.talk.apologise(Refusal::OutOfTurn)?,
            request => return self.talk.obey(request),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn apply(&mut self, intent: Intent) -> io::Result<()> {
        let opens_review = intent == Intent::OpenReview;
        match self.client.apply(&mut self.talk.series, intent) {
            Err(refusal) => self.talk.apologise(refusal),
            Ok(Effect::Sent) => match self.view().and_then(|view| view.offer) {
                Some(offer) => self.talk.say(words::waiting_for(offer.of)),
                None => Ok(()),
            },
            Ok(_) if opens_review => self.talk.analyse().and_then(|()| self.talk.show_game()),
            Ok(_) => self.show_game(),
        }
    }
}
