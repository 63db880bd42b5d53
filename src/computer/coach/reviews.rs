//! A review's summary and its comments in words.

use std::fmt;

use super::{Voice, any_of};
use crate::computer::{
    Comment, Explanation, Missed, Mistake, Prospect, Review, ReviewStep, Severity, is_solved,
};
use crate::game::Mark;
use crate::language::{Phrase, Who, say};

impl Review {
    /// How each side played, in the order given, and where the game turned.
    pub(crate) fn summary_phrase(&self, sides: [Mark; 2], voice: Voice) -> Phrase {
        let of_sides = self.summaries(sides, voice, |figures| figures);
        let sentences = of_sides.into_iter().chain(self.turn_phrase()).collect();
        if voice.points { Phrase::Lines(sentences) } else { Phrase::Sentences(sentences) }
    }

    /// A sentence for each side that has moved. `set` lays out the figures that follow its name.
    pub(crate) fn summaries(
        &self,
        sides: [Mark; 2],
        voice: Voice,
        set: impl Fn(Phrase) -> Phrase,
    ) -> Vec<Phrase> {
        let of_side = |mark| {
            let summary = self.summary(mark)?;
            let figures =
                say!("summary-figures", accuracy = summary.accuracy, mistakes = summary.mistakes);
            Some(say!("summary", figures = set(figures)).about((voice.who)(mark)))
        };
        sides.into_iter().filter_map(of_side).collect()
    }

    pub(crate) fn turn_phrase(&self) -> Option<Phrase> {
        self.deciding_index().map(|index| say!("summary-turn", number = index + 1))
    }

    /// The comment on the open move.
    pub(crate) fn phrase(&self, voice: Voice) -> Phrase {
        let step = self.step();
        let mark = step.before.turn();
        let told = |phrase: Phrase| {
            let style = if voice.points { "shown" } else { "written" };
            let phrase = phrase.with("style", style.to_owned()).with("place", step.played);
            voice.of_both(phrase, mark)
        };
        let played = told(say!("comment-played"));
        let lead = || step.chances_after.map(|it| it.lead().phrase(voice)).unwrap_or_default();
        // Said of the other side's move, "nothing saves the game" would sound like the player's own loss.
        let is_others = voice.points && (voice.who)(mark) != Who::You;
        let is_lost =
            || if is_others { step.win_for_the_other(voice) } else { say!("nothing-saves") };
        match self.comment() {
            Comment::Won => told(say!("comment-won")),
            Comment::NotJudged => played,
            Comment::MissedBlock { block, lost_from_the_start } => {
                let missed = told(say!("comment-missed-block", block = block));
                if lost_from_the_start {
                    missed.then(say!("lost-from-the-start"))
                } else {
                    missed.then(is_lost())
                }
            }
            Comment::WinsFromTheStart => told(say!("comment-wins-from-the-start")),
            Comment::LostFromTheStart => played.then(say!("lost-from-the-start")),
            Comment::Faultless if step.is_certain() => played.then(say!("faultless-proven")),
            Comment::Faultless => played.then(say!("faultless-found")),
            Comment::KeepsWin => told(say!("comment-keeps-win")),
            Comment::KeepsDraw => told(say!("comment-keeps-draw")),
            // Only this move is proven to lose, and not every other.
            Comment::NothingSaves if !step.was_lost() => played.then(say!("loses-by-force")),
            Comment::NothingSaves => played.then(is_lost()),
            Comment::Fine => played.then(lead()),
            Comment::Mistake { mistake, decided } => {
                let explanation = step.explanation();
                Phrase::Sentences(vec![
                    told(step.verdict(mistake, decided)),
                    step.fall(voice),
                    step.harm(mistake, explanation.as_ref(), voice),
                    step.remedy(mistake, voice),
                ])
            }
        }
    }
}

impl ReviewStep {
    /// A solved board can state as fact what a search only believes.
    fn is_certain(&self) -> bool {
        is_solved(self.before.variant())
    }

    fn verdict(&self, mistake: &Mistake, decided: bool) -> Phrase {
        match mistake.severity {
            _ if decided => say!("comment-decided"),
            _ if self.is_certain() => say!("comment-slip"),
            Severity::Inaccuracy => say!("comment-inaccuracy"),
            Severity::Mistake => say!("comment-mistake"),
            Severity::Blunder => say!("comment-blunder"),
        }
    }

    /// A window has the graph for this.
    fn fall(&self, voice: Voice) -> Phrase {
        let mover = self.before.turn();
        match (self.chances_before, self.chances_after, &self.slip) {
            (Some(from), Some(to), None) if !voice.points => {
                say!("chances-fell", from = from.of(mover), to = to.of(mover))
                    .about((voice.who)(mover))
            }
            _ => Phrase::NONE,
        }
    }

    fn harm(&self, mistake: &Mistake, explanation: Option<&Explanation>, voice: Voice) -> Phrase {
        let length = self.before.description().run_length;
        let told = |phrase| voice.of_both(phrase, self.before.turn());
        match mistake.missed {
            // Written out, the remedy already says that a forced result was thrown away.
            Missed::ForcedWin | Missed::GivesForcedWin if self.is_certain() && !voice.points => {
                Phrase::NONE
            }
            // These are the first step of the line that is drawn, and easier to learn from than its end.
            Missed::OpenThree => told(say!("left-open-three", length = length)),
            Missed::GivesTwoThreats => told(say!("allowed-two-threats")),
            Missed::TwoThreats => told(say!("overlooked-two-threats")),
            _ => explanation
                .and_then(|explanation| explanation.fault(voice))
                .unwrap_or_else(|| told(say!("overlooked-stronger-move"))),
        }
    }

    fn remedy(&self, mistake: &Mistake, voice: Voice) -> Phrase {
        let had = self.slip.as_ref().filter(|_| self.is_certain()).map(|slip| slip.had);
        let (moves, count) = (any_of(&mistake.better), mistake.better.len());
        match (had, voice.points) {
            (Some(Prospect::Win), false) => say!("better-keeps-win", moves = moves),
            (Some(Prospect::Draw), false) => say!("better-keeps-draw", moves = moves),
            (_, false) => say!("better-found", moves = moves),
            (Some(Prospect::Win), true) => say!("ticked-keeps-win", count = count),
            (_, true) => say!("ticked-was-better", count = count),
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(Voice::WRITTEN).fmt(f)
    }
}
