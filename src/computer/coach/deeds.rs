//! The point of an explanation in words.

use super::Voice;
use crate::computer::explanation::Deed;
use crate::computer::{Branch, Explanation, Reason, ReviewStep, Sketch};
use crate::game::{Move, Position};
use crate::language::{Phrase, say};

impl Deed {
    /// Gives a message the variables that the message `deed` needs.
    pub(super) fn tell(&self, phrase: Phrase) -> Phrase {
        let deed = match self.reason {
            Reason::Wins if self.is_at_once() => "win",
            Reason::Wins => "force-win",
            Reason::Blocks => "block",
            Reason::TwoThreats => "two-threats",
            Reason::StopsFork => "stop-fork",
            Reason::ThreatensGame => "threaten-game",
            Reason::TakesBoard => "take-board",
            Reason::BlocksGame => "block-game",
            Reason::BlocksBoard => "block-board",
            Reason::ThreatensBoard => "threaten-board",
            Reason::FreeChoice => "choose",
            Reason::MakesFour => "four",
            Reason::MakesOpenThree => "open-three",
            Reason::BlocksOpenThree => "block-open-three",
            Reason::MakesOpenTwo => "open-two",
            Reason::BlocksOpenTwo => "block-open-two",
            _ => "threaten",
        };
        let is_later = !self.is_at_once() && self.reason != Reason::Wins;
        with_deed(phrase, deed, is_later, self.before, self.place)
    }
}

fn with_deed(phrase: Phrase, deed: &str, is_later: bool, before: Position, place: Move) -> Phrase {
    phrase
        .with("deed", deed.to_owned())
        .with("when", if is_later { "later" } else { "now" }.to_owned())
        .with("number", place.group().map_or(0, |group| group.index() + 1))
        .with("length", before.description().run_length)
}

impl ReviewStep {
    /// That the game is lost, said of its winner.
    pub(super) fn win_for_the_other(&self, voice: Voice) -> Phrase {
        with_deed(say!("line-deed"), "force-win", false, self.before, self.played)
            .about((voice.who)(self.before.turn().other()))
    }
}

impl Explanation {
    /// What the worse move allowed or missed, as something that its player did.
    pub(crate) fn fault(&self, voice: Voice) -> Option<Phrase> {
        let (branch, deed) = self.point?;
        let was_sent = deed.index == 1 && deed.before.forced_group().is_some();
        let frame = match branch {
            Branch::Worse if was_sent && deed.reason == Reason::TakesBoard => say!("sent-to-win"),
            Branch::Worse => say!("allowed"),
            Branch::Better => say!("overlooked"),
        };
        Some(voice.of_both(deed.tell(frame), self.start.turn()))
    }

    /// The note on a line, with so many of its moves on the board.
    pub(crate) fn step_phrase(&self, branch: Branch, made: usize, voice: Voice) -> Phrase {
        let line = self.branch(branch);
        let heading = match branch {
            Branch::Better => say!("line-of-better", number = made - 1, moves = line.len() - 1),
            Branch::Worse => say!("line-of-worse", number = made - 1, moves = line.len() - 1),
        };
        let told = self.last_deed(branch, made).map(|deed| {
            Deed { index: 0, ..deed }.tell(say!("line-deed")).about((voice.who)(deed.mark()))
        });
        heading.then(told.unwrap_or_default())
    }
}

impl Sketch {
    /// The numbered moves, for a reader who cannot see them: `O 51, X 19`.
    pub(crate) fn written_line(&self) -> Option<Phrase> {
        let moves =
            self.numbered.iter().map(|it| say!("line-move", mark = it.mark, place = it.place));
        moves.reduce(|list, next| say!("list-more", list = list, next = next))
    }
}
