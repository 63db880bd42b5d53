//! Hints, reviews and exercises in the terminal.

use std::io::{self, Write};

use super::conversation::Conversation;
use crate::computer::Voice;
use crate::game::Mark;
use crate::series::{Effect, Intent, Jump};

impl<W: Write> Conversation<W> {
    pub fn hint(&mut self) -> io::Result<()> {
        let adviser = match self.series.ask_for_hint() {
            Ok(adviser) => adviser,
            Err(refusal) => return self.apologise(refusal),
        };
        if let Some(hint) = adviser.and_then(|mut adviser| adviser.think_while(|| true)) {
            self.say(format!("Hint: {hint}"))?;
            self.series.show_hint(hint);
        } else if let Some(clue) = self.series.clue_phrase(Voice::WRITTEN) {
            self.say(format!("Hint: {clue}"))?;
        }
        self.show_line()
    }

    /// Judges the game, and sums it up. A dot for each tenth of the work shows that it is under way.
    pub fn analyse(&mut self) -> io::Result<()> {
        let mut analysis = self.series.analysis();
        if !analysis.is_finished() {
            write!(self.output, "Judging the moves")?;
            let mut dots = 0;
            while !analysis.is_finished() {
                let mut looks = 0..100;
                analysis.think_while(|| looks.next().is_some());
                while dots < (analysis.progress() * 10.0) as u32 {
                    dots += 1;
                    write!(self.output, ".")?;
                    self.output.flush()?;
                }
            }
            self.say("")?;
        }
        self.series.learn(&analysis);
        let Some(review) = self.series.review() else { return Ok(()) };
        self.say(format!(
            "Summary: {}",
            review.summary_phrase([Mark::X, Mark::O], Voice::WRITTEN)
        ))?;
        // A review is open, so this is never refused.
        let _ = self.series.apply(Intent::Review(Jump::Comment));
        Ok(())
    }

    pub fn show_review(&mut self) -> io::Result<()> {
        self.show_board(self.series.shown())?;
        if let Some((line, place)) = self.series.open_line().zip(self.series.featured_move()) {
            let step = line.explanation.step_phrase(line.branch, line.made, Voice::WRITTEN);
            self.say(format!("{} plays {place}. {step}", self.series.shown().turn().other()))?;
            return self.say("Type next or back to step through the line.");
        }
        let Some(review) = self.series.review() else { return Ok(()) };
        let is_mistake = review.step().mistake.is_some();
        self.say(format!("Move {} of {}: {review}", review.index() + 1, review.move_count()))?;
        self.show_line()?;
        if is_mistake {
            self.say("Type why or better to see what follows each move.")?;
        }
        self.say("Type next or back to step through the game.")
    }

    /// The board, then the question or else what came of the player's move.
    pub fn show_exercise(&mut self) -> io::Result<()> {
        self.show_board(self.series.position())?;
        let Some(judgement) = self.series.check().and_then(|mut it| it.think_while(|| true)) else {
            let title = self.series.exercise_title().unwrap_or_default();
            let task = self.series.exercise_phrase(Voice::WRITTEN).unwrap_or_default();
            return self.say(format!("{title}. {task}"));
        };
        match self.series.apply(Intent::Judged(Box::new(judgement))) {
            Ok(Effect::Moved(reply)) => {
                self.say(format!("Computer plays {reply}."))?;
                self.show_board(self.series.position())?;
            }
            Ok(Effect::Solved) => self.say("Solved!")?,
            Ok(_) | Err(_) => {}
        }
        self.say(self.series.exercise_phrase(Voice::WRITTEN).unwrap_or_default())?;
        match self.series.exercise() {
            Some(exercise) if exercise.is_failed() => {
                self.show_line()?;
                self.say("Try again.")?;
                let _ = self.series.apply(Intent::Undo);
                self.show_exercise()
            }
            Some(_) => Ok(()),
            // A practice game goes on.
            None => self.show_what_is_due(),
        }
    }

    /// What a window draws as numbered marks.
    fn show_line(&mut self) -> io::Result<()> {
        let Some(line) = self.series.sketch().written_line() else { return Ok(()) };
        let hinted = self.series.hint().map(|hint| hint.explanation.line().first().copied());
        let reviewed = self.series.review().and_then(|review| review.step().explanation());
        match hinted.flatten().or_else(|| reviewed?.line().first().copied()) {
            Some(first) => self.say(format!("After {first}: {line}")),
            None => self.say(format!("Then: {line}")),
        }
    }
}
