//! A hint in words.

use std::fmt;

use super::Voice;
use crate::computer::{Branch, ExplainedHint, Hint, Prospect, Reason, Situation, engine};
use crate::language::{Phrase, say};

impl ExplainedHint {
    /// `keys` is what the player has to press for the move, or else how to find it.
    pub(crate) fn phrase(&self, keys: Phrase, voice: Voice) -> Phrase {
        let hint = self.hint;
        let is_decided = hint.prospect.is_some_and(|prospect| prospect != Prospect::Draw);
        if is_decided || hint.situation().is_some() || hint.reason == Reason::Blocks {
            return hint.phrase(keys, voice);
        }
        let lead = match hint.prospect {
            None => hint.chances.lead().phrase(voice),
            Some(_) => Phrase::NONE,
        };
        let Some((branch, deed)) = self.explanation.point else {
            return self.among_equals(keys).then(lead);
        };
        let told = |frame| voice.of_both(deed.tell(frame), hint.mover());
        match (branch, self.avoid()) {
            (Branch::Worse, Some(place)) => {
                let cell = if voice.points { say!("crossed-cell") } else { place.into() };
                let advice = self.among_equals(keys).then(told(say!("hint-avoid", cell = cell)));
                // The note has room for two sentences.
                if voice.points { advice } else { advice.then(lead) }
            }
            _ if deed.index > 0 => told(say!("hint-leads-to", keys = keys)).then(lead),
            _ => deed.reason.phrase(keys, hint.position.description().run_length).then(lead),
        }
    }

    fn among_equals(&self, keys: Phrase) -> Phrase {
        let (position, count) = (self.hint.position, self.equals);
        let is_any = count == position.legal_moves().len();
        let tried_all =
            engine(&position).likely_moves(&position).len() == position.legal_moves().len();
        match self.hint.prospect {
            Some(_) if is_any => say!("hint-all-draw", keys = keys),
            Some(_) => say!("hint-some-draw", keys = keys, count = count),
            None if is_any => say!("hint-all-equal", keys = keys),
            None if count == 1 => say!("hint-best-found", keys = keys),
            None if !tried_all => say!("hint-several-equal", keys = keys),
            None => say!("hint-some-equal", keys = keys, count = count),
        }
    }
}

impl Hint {
    fn phrase(&self, keys: Phrase, voice: Voice) -> Phrase {
        let length = self.position.description().run_length;
        let run = say!("run", length = length);
        if (self.reason, self.prospect) == (Reason::Blocks, Some(Prospect::Loss)) {
            return say!("hint-blocks-in-vain", keys = keys, run = run);
        }
        let advice = match self.situation() {
            Some(Situation::FirstMove) => say!("hint-first-move", keys = keys),
            Some(Situation::OnlyMove) => say!("hint-only-move", keys = keys),
            None => self.reason.phrase(keys, length),
        };
        match self.prospect {
            None => advice.then(self.chances.lead().phrase(voice)),
            Some(Prospect::Loss) if self.reason != Reason::NothingSaves => {
                advice.then(say!("hint-but-lost"))
            }
            // The reason has already said who is ahead.
            Some(_) => advice,
        }
    }
}

impl Reason {
    fn phrase(self, keys: Phrase, length: usize) -> Phrase {
        let run = say!("run", length = length);
        match self {
            Self::Wins => say!("hint-wins", keys = keys),
            Self::Blocks => say!("hint-blocks", keys = keys, run = run),
            Self::TwoThreats => say!("hint-two-threats", keys = keys),
            Self::ForcedWin => say!("hint-forced-win", keys = keys),
            Self::StopsFork => say!("hint-stops-fork", keys = keys),
            Self::KeepsDraw => say!("hint-keeps-draw", keys = keys),
            Self::NothingSaves => say!("hint-nothing-saves", keys = keys),
            Self::BestFound | Self::FreeChoice => say!("hint-best-found", keys = keys),
            Self::ThreatensGame => say!("hint-threatens-game", keys = keys),
            Self::TakesBoard => say!("hint-takes-board", keys = keys),
            Self::BlocksGame => say!("hint-blocks-game", keys = keys),
            Self::BlocksBoard => say!("hint-blocks-board", keys = keys),
            Self::ThreatensBoard => say!("hint-threatens-board", keys = keys),
            Self::SendsSafely => say!("hint-sends-safely", keys = keys),
            Self::AvoidsLoss => say!("hint-avoids-loss", keys = keys),
            Self::MakesFour => say!("hint-makes-four", keys = keys, length = length),
            Self::MakesOpenThree => say!("hint-makes-open-three", keys = keys, length = length),
            Self::BlocksOpenThree => say!("hint-blocks-open-three", keys = keys, length = length),
            Self::ForcingMoves => say!("hint-forcing-moves", keys = keys),
            Self::MakesOpenTwo => say!("hint-makes-open-two", keys = keys, length = length),
            Self::BlocksOpenTwo => say!("hint-blocks-open-two", keys = keys, length = length),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(self.place.into(), Voice::WRITTEN).fmt(f)
    }
}

impl fmt::Display for ExplainedHint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase(self.hint.place.into(), Voice::WRITTEN).fmt(f)
    }
}
