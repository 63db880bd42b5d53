//! Prints what happens in a live game.

use std::io::{self, Write};

use super::{LiveConversation, words};
use crate::online::{Event, Role, View};
use crate::terminal::words::players;

impl<W: Write> LiveConversation<W> {
    pub(super) fn tell(&mut self, events: &[Event]) -> io::Result<()> {
        let Some(view) = self.view() else { return Ok(()) };
        let last_change = events.iter().rposition(|&event| changes_the_board(event));
        for (index, &event) in events.iter().enumerate() {
            // A fault that ends the game goes to standard error instead.
            if matches!(event, Event::Fault(fault) if !fault.is_passing() || !self.has_entered) {
                continue;
            }
            self.end_prompt()?;
            match event {
                Event::Entered => self.introduce(&view)?,
                Event::RematchBegan => self.announce_rematch(&view)?,
                Event::Seated(_) => self.announce_seat(&view)?,
                _ => {}
            }
            if let Some(line) = words::news(event, &view) {
                self.say_with_names(&line)?;
            }
            if Some(index) == last_change {
                self.show_game()?;
            }
            if matches!(event, Event::Entered | Event::Away(_)) && self.talk.input_is_echoed {
                view.seats_to_take
                    .iter()
                    .try_for_each(|&mark| self.talk.say(words::seat_to_take(mark)))?;
            }
        }
        Ok(())
    }

    pub(super) fn show_game(&mut self) -> io::Result<()> {
        self.talk.show_game()?;
        let Some(view) = self.view() else { return Ok(()) };
        let series = &self.talk.series;
        let is_waiting = !series.is_over() && !series.person_to_move();
        match view.role {
            Role::Watching if series.is_over() => self.talk.say(words::room_score(series.score())),
            Role::Playing(_) if is_waiting => self.talk.say("Waiting for your opponent."),
            Role::Watching | Role::Playing(_) | Role::Joining => Ok(()),
        }
    }

    fn introduce(&mut self, view: &View) -> io::Result<()> {
        self.has_entered = true;
        self.talk.say(players(self.talk.series.seats()))?;
        self.talk.say("Type help for the rules and commands, or quit to leave.")?;
        if let Some(notes) = self.invitation.take() {
            notes.iter().try_for_each(|note| self.talk.say(note))?;
            self.talk.say(format!("Link: {}", view.link))?;
            self.talk.say("Send it to a friend. The first to open it plays, and others watch.")?;
        }
        words::introductions(view).try_for_each(|line| self.say_with_names(&line))?;
        let last = self.talk.series.game().turns().last();
        let last = last.map(|(before, place)| Event::Moved(before.turn(), place));
        last.and_then(|event| words::news(event, view)).map_or(Ok(()), |line| self.talk.say(line))
    }

    fn announce_rematch(&mut self, view: &View) -> io::Result<()> {
        self.talk.say("The rematch begins.")?;
        self.talk.say(players(self.talk.series.seats()))?;
        let mut introductions = words::introductions(view).filter(|_| view.role == Role::Watching);
        introductions.try_for_each(|line| self.say_with_names(&line))
    }

    fn announce_seat(&mut self, view: &View) -> io::Result<()> {
        self.talk.say("You have the seat.")?;
        self.talk.say(players(self.talk.series.seats()))?;
        words::introductions(view).try_for_each(|line| self.say_with_names(&line))
    }

    /// Piped output is promised to be ASCII, so there a name's other characters are escaped.
    fn say_with_names(&mut self, line: &str) -> io::Result<()> {
        let spell = |c: char| match c {
            _ if c.is_ascii() || self.talk.input_is_echoed => c.to_string(),
            _ => c.escape_unicode().to_string(),
        };
        self.talk.say(line.chars().map(spell).collect::<String>())
    }
}

fn changes_the_board(event: Event) -> bool {
    use Event::*;
    matches!(
        event,
        Entered | Denied(_) | Moved(..) | TookBack | Resigned(_) | RematchBegan | Seated(_)
    )
}
