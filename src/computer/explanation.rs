//! Why one move is better than another: what happens after the one, and not after the other.

use super::look::turns;
use super::{HintRun, Reason, Sketch, engine};
use crate::game::{Mark, Move, Position};

/// Of a line that is not a forced win, only so many moves are near enough to be a move's reason.
const HORIZON: usize = 6;
/// How many moves are drawn of a line that makes no point.
const PLAIN_LINE: usize = 4;

/// One of the two lines of an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branch {
    Better,
    Worse,
}

/// Something that a move of a line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub reason: Reason,
    pub before: Position,
    pub place: Move,
    /// How many moves of its line come before it.
    pub index: usize,
}

impl Deed {
    /// All that the moves of a line do, as far as can be seen at a glance.
    pub(super) fn all_in(start: Position, line: &[Move]) -> Vec<Self> {
        let mut deeds = Vec::new();
        for (index, (before, place)) in turns(start, line).enumerate() {
            let has_choice = index > 0 && before.groups_in_play().len() > 1;
            let reasons = [engine(&before).deed(place), has_choice.then_some(Reason::FreeChoice)];
            let found =
                reasons.into_iter().flatten().map(|reason| Self { reason, before, place, index });
            deeds.extend(found.filter(|deed| index < HORIZON || deed.reason == Reason::Wins));
        }
        deeds
    }

    pub fn mark(&self) -> Mark {
        self.before.turn()
    }

    /// Whether it is the move in question or the reply to it.
    pub const fn is_at_once(&self) -> bool {
        self.index <= 1
    }

    pub fn runs(&self) -> Vec<HintRun> {
        engine(&self.before).runs(self.place, self.reason)
    }

    /// How much it tells. What comes sooner tells more, and nothing tells more than a win.
    pub(super) fn weight(&self) -> usize {
        let worth: usize = match self.reason {
            Reason::Wins => 1_000,
            Reason::TwoThreats | Reason::ThreatensGame => 20,
            Reason::TakesBoard => 18,
            // Later in a line, these only answer a threat.
            Reason::Blocks | Reason::BlocksOpenThree | Reason::BlocksOpenTwo if self.index > 0 => 0,
            Reason::Blocks | Reason::BlocksGame | Reason::BlocksOpenThree => 16,
            Reason::StopsFork => 14,
            Reason::FreeChoice | Reason::MakesOpenThree => 12,
            Reason::BlocksBoard | Reason::MakesFour => 10,
            _ => 7,
        };
        worth.saturating_sub(self.index)
    }

    /// A move is named after the most telling thing that it does, but it may do a lesser one too.
    fn does(&self, reason: Reason) -> bool {
        use Reason::*;
        let is_shown_by_runs = matches!(
            reason,
            TakesBoard | BlocksBoard | ThreatensBoard | MakesFour | MakesOpenThree | MakesOpenTwo
        );
        self.reason == reason || is_shown_by_runs && !Self { reason, ..*self }.runs().is_empty()
    }

    /// Whether a player would say that its move does the other's deed.
    fn is_like(&self, other: &Self) -> bool {
        self.mark() == other.mark()
            && self.does(other.reason)
            && match other.reason {
                Reason::Wins => self.is_at_once() == other.is_at_once(),
                Reason::FreeChoice | Reason::ThreatensGame => true,
                _ => self.place.group() == other.place.group(),
            }
    }
}

/// A better and a worse move, each with the line that a search expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(crate) start: Position,
    pub(super) better: Vec<Move>,
    pub(super) worse: Vec<Move>,
    /// What sets the two apart, and the line that it is in.
    pub(super) point: Option<(Branch, Deed)>,
}

impl Explanation {
    /// Its point is the most telling thing that the player does only in the better line, or the
    /// opponent only in the worse.
    pub(super) fn new(start: Position, better: Vec<Move>, worse: Vec<Move>) -> Self {
        let (good, bad) = (Deed::all_in(start, &better), Deed::all_in(start, &worse));
        let only_in = |deeds: &[Deed], others: &[Deed], mark| {
            let is_new = |deed: &&Deed| !others.iter().any(|other| other.is_like(deed));
            let own = deeds.iter().filter(|deed| deed.mark() == mark && deed.weight() > 0);
            own.filter(is_new).copied().max_by_key(Deed::weight)
        };
        let gained = only_in(&good, &bad, start.turn()).map(|deed| (Branch::Better, deed));
        // The better line may pass over a reply that the better move allows just as well.
        let after_better = better.first().and_then(|&place| start.play(place).ok());
        let is_open_anyway = |deed: &Deed| {
            let after =
                after_better.filter(|after| deed.index == 1 && after.play(deed.place).is_ok());
            let replies = after.map(|after| Deed::all_in(after, &[deed.place])).unwrap_or_default();
            replies.iter().any(|reply| reply.does(deed.reason))
        };
        let harm: Vec<_> = bad.iter().copied().filter(|deed| !is_open_anyway(deed)).collect();
        let allowed = only_in(&harm, &good, start.turn().other()).map(|deed| (Branch::Worse, deed));
        let point = gained.into_iter().chain(allowed).max_by_key(|(_, deed)| deed.weight());
        Self { start, better, worse, point }
    }

    /// The worse line stops at the opponent's last move, so that it does not end on good news.
    pub(super) fn of_mistake(start: Position, better: Vec<Move>, worse: Vec<Move>) -> Self {
        let mut explanation = Self::new(start, better, worse);
        let length = explanation.worse.len();
        explanation.worse.truncate((length - length % 2).max(1));
        explanation
    }

    /// What happens in the one line and not in the other, if that can be put in a word.
    pub fn reason(&self) -> Option<Reason> {
        self.point.map(|(_, deed)| deed.reason)
    }

    /// The moves that lead to the reason, from the better or the worse move on. A forced win goes to
    /// its end.
    pub fn line(&self) -> &[Move] {
        let (branch, length) = match self.point {
            Some((branch, deed)) => (branch, deed.index + 1),
            None if self.worse.is_empty() => (Branch::Better, 1),
            None => (Branch::Worse, PLAIN_LINE),
        };
        let line = self.branch(branch);
        &line[..length.min(line.len())]
    }

    pub(crate) fn branch(&self, branch: Branch) -> &[Move] {
        match branch {
            Branch::Better => &self.better,
            Branch::Worse => &self.worse,
        }
    }

    /// The line and the runs that show its point, on a board that has so many of the line's moves.
    pub(crate) fn sketch(&self, made: usize) -> Sketch {
        let runs = self.point.map(|(_, deed)| deed.runs()).unwrap_or_default();
        Sketch { runs, ..Sketch::of_line(self.start, self.line(), made) }
    }

    /// The same on a board that has the worse move, where the better one's line could not follow.
    pub(crate) fn sketch_of_harm(&self) -> Sketch {
        match self.point {
            Some((Branch::Better, deed)) if deed.index > 0 => Sketch::default(),
            _ => self.sketch(1),
        }
    }

    /// What the last of so many moves of a line does.
    pub(super) fn last_deed(&self, branch: Branch, made: usize) -> Option<Deed> {
        let deeds = Deed::all_in(self.start, self.branch(branch)).into_iter();
        deeds.filter(|deed| deed.index + 1 == made).max_by_key(Deed::weight)
    }

    /// The whole of one line, with the runs of what its note tells, or else of its point.
    pub(crate) fn sketch_of(&self, branch: Branch, made: usize) -> Sketch {
        let point = self.point.filter(|&(own, _)| own == branch).map(|(_, deed)| deed);
        let runs = self.last_deed(branch, made).or(point).map(|it| it.runs()).unwrap_or_default();
        Sketch { runs, ..Sketch::of_line(self.start, self.branch(branch), made) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Variant};

    #[test]
    fn a_step_of_a_line_draws_what_that_step_does() {
        let start = Game::from_notation(Variant::Classic, "1 5 9").unwrap().position();
        let worse = ["3", "7", "4", "8"].map(|place| start.parse_move(place).unwrap());
        let explanation = Explanation::new(start, Vec::new(), worse.to_vec());
        let cells = |made| {
            let run = explanation.sketch_of(Branch::Worse, made).runs[0].run;
            run.squares().map(|it| 3 * it.row() + it.column() + 1).collect::<Vec<_>>()
        };
        assert_eq!([cells(3), cells(4)], [[1, 4, 7], [7, 8, 9]]);
    }

    #[test]
    fn a_move_has_not_missed_what_it_does_besides_a_block() {
        let game =
            Game::from_notation(Variant::FifteenByFifteen, "h8 f6 i8 f7 h7 f8 c3 h9").unwrap();
        let start = game.position();
        let line = |moves: &str| {
            moves.split(' ').map(|place| start.parse_move(place).unwrap()).collect::<Vec<_>>()
        };
        // f5 blocks, and makes an open three with h7 and i8.
        let reason = |better, worse| Explanation::new(start, line(better), line(worse)).reason();
        assert_ne!(reason("f9 a1 g6", "f5"), Some(Reason::MakesOpenThree));
        assert_eq!(reason("f9 a1 g6", "f9"), Some(Reason::MakesOpenThree));
    }
}
