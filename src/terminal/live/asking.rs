//! When a live game reads a line, and what it makes of it.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{LiveConversation, words};
use crate::game::{Mark, tidy};
use crate::online::{Connection, Role, View};
use crate::series::{Effect, Favour, Intent, Refusal};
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
        let series = &self.talk.series;
        match (view.asked, view.asking) {
            _ if view.role == Role::Watching => None,
            _ if view.connection != Connection::Open || view.is_sending => None,
            (Some(request), _) => Some(words::question(request.of).to_owned()),
            (None, Some(_)) => None,
            (None, None) => {
                (series.is_over() || series.person_to_move()).then(|| self.talk.usual_prompt())
            }
        }
    }

    pub(super) fn obey(&mut self, typed: &Typed, view: &View) -> io::Result<ControlFlow<()>> {
        self.prompt = None;
        let series = &self.talk.series;
        let word =
            if let Typed::Line(line) = typed { tidy(line).to_lowercase() } else { "".into() };
        let word = word.split_whitespace().collect::<Vec<_>>().join(" ");
        // After a game, no to a rematch means goodbye.
        let can_decline = |of| of == Favour::Seat || !series.is_over();
        let request = match (word.as_str(), view.asked, view.asking) {
            ("resign", ..) => Request::Do(Intent::Resign),
            ("leave", ..) => Request::Quit,
            ("take x", ..) => Request::Do(Intent::TakeSeat(Mark::X)),
            ("take o", ..) => Request::Do(Intent::TakeSeat(Mark::O)),
            ("y" | "yes", Some(asked), _) => Request::Do(Intent::Accept(asked)),
            ("n" | "no", Some(request), _) | ("n" | "no", None, Some(request))
                if can_decline(request.of) =>
            {
                Request::Do(Intent::Decline(request))
            }
            ("y" | "yes" | "n" | "no", None, None) if !series.is_over() => {
                return self.talk.apologise(Refusal::NoOffer).map(ControlFlow::Continue);
            }
            _ => Request::read(typed, series),
        };
        let is_waiting = !series.is_over() && !series.person_to_move();
        match request {
            Request::Do(intent) => self.apply(intent)?,
            Request::Invalid(_) if view.asked.is_some() => {
                self.talk.say("Please answer y or n.")?
            }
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
        let was_asking = self.view().and_then(|view| view.asking);
        match self.client.apply(&mut self.talk.series, intent) {
            Err(refusal) => self.talk.apologise(refusal),
            Ok(Effect::Sent) => match self.view().and_then(|view| view.asking) {
                Some(request) if Some(request) != was_asking => {
                    self.talk.say(words::waiting_for(request))
                }
                _ => Ok(()),
            },
            Ok(_) if opens_review => self.talk.analyse().and_then(|()| self.talk.show_game()),
            Ok(_) => self.show_game(),
        }
    }
}
