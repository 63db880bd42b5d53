//! Prints what happens in a live game.

use std::io::{self, Write};

use super::{LiveConversation, words};
use crate::online::{Event, LiveStatus, Role};
use crate::terminal::words::players;

impl<W: Write> LiveConversation<W> {
    pub(super) fn tell(&mut self, events: &[Event]) -> io::Result<()> {
        let Some(status) = self.status() else { return Ok(()) };
        let last_change = events.iter().rposition(|&event| changes_the_board(event));
        for (index, &event) in events.iter().enumerate() {
            // A fault that ends the game goes to standard error instead.
            if matches!(event, Event::Fault(fault) if !fault.is_temporary() || !self.has_entered) {
                continue;
            }
            if self.is_muted
                && matches!(event, Event::Reacted(by, _) if status.role != Role::Playing(by))
            {
                continue;
            }
            self.end_prompt()?;
            match event {
                Event::Entered => self.introduce(&status)?,
                Event::RematchBegan => self.announce_rematch(&status)?,
                Event::Seated(_) => self.announce_seat(&status)?,
                _ => {}
            }
            if let Some(line) = words::news(event, &status) {
                self.say_with_names(&line)?;
            }
            if Some(index) == last_change {
                self.show_game()?;
            }
            if matches!(event, Event::Entered | Event::Away(_)) && self.conversation.input_is_echoed
            {
                status
                    .seats_to_take
                    .iter()
                    .try_for_each(|&mark| self.conversation.say(words::seat_to_take(mark)))?;
            }
        }
        Ok(())
    }

    pub(super) fn show_game(&mut self) -> io::Result<()> {
        self.conversation.show_game()?;
        let Some(status) = self.status() else { return Ok(()) };
        let series = &self.conversation.series;
        let is_waiting = !series.is_over() && !series.person_to_move();
        match status.role {
            Role::Watching if series.is_over() => {
                self.conversation.say(words::room_score(series.score()))
            }
            // They get no prompt, which is where a player sees the times.
            Role::Watching => self.show_times(),
            Role::Playing(_) if is_waiting => self.conversation.say("Waiting for your opponent."),
            Role::Playing(_) | Role::Joining => Ok(()),
        }
    }

    pub(super) fn show_times(&mut self) -> io::Result<()> {
        self.conversation.show_times(self.client.times(&self.conversation.series))
    }

    fn introduce(&mut self, status: &LiveStatus) -> io::Result<()> {
        self.has_entered = true;
        self.conversation.say(players(self.conversation.series.seats()))?;
        self.conversation.introduce_clock()?;
        self.conversation.say("Type help for the rules and commands, or quit to leave.")?;
        if let Some(notes) = self.invitation.take() {
            notes.iter().try_for_each(|note| self.conversation.say(note))?;
            self.conversation.say(format!("Link: {}", status.link))?;
            self.conversation
                .say("Send it to a friend. The first to open it plays, and others watch.")?;
        }
        words::introductions(status).try_for_each(|line| self.say_with_names(&line))?;
        let last = self.conversation.series.game().turns().last();
        let last = last.map(|(before, place)| Event::Moved(before.turn(), place));
        last.and_then(|event| words::news(event, status))
            .map_or(Ok(()), |line| self.conversation.say(line))
    }

    fn announce_rematch(&mut self, status: &LiveStatus) -> io::Result<()> {
        self.conversation.say("The rematch begins.")?;
        self.conversation.say(players(self.conversation.series.seats()))?;
        let mut introductions =
            words::introductions(status).filter(|_| status.role == Role::Watching);
        introductions.try_for_each(|line| self.say_with_names(&line))
    }

    fn announce_seat(&mut self, status: &LiveStatus) -> io::Result<()> {
        self.conversation.say("You have the seat.")?;
        self.conversation.say(players(self.conversation.series.seats()))?;
        words::introductions(status).try_for_each(|line| self.say_with_names(&line))
    }

    /// Piped output is promised to be ASCII, so there a name's other characters are escaped.
    fn say_with_names(&mut self, line: &str) -> io::Result<()> {
        if self.conversation.input_is_echoed {
            return self.conversation.say(line);
        }
        let spell =
            |c: char| if c.is_ascii() { c.to_string() } else { c.escape_unicode().to_string() };
        self.conversation.say(line.chars().map(spell).collect::<String>())
    }
}

fn changes_the_board(event: Event) -> bool {
    use Event::*;
    matches!(
        event,
        Entered
            | Denied(_)
            | Moved(..)
            | InTime(_)
            | TookBack
            | Rewound
            | Resigned(_)
            | OutOfTime(_)
            | RematchBegan
            | Seated(_)
    )
}
