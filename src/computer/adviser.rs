//! The search for a hint. It finds the best move, and then tries the others to see what sets it apart.

use super::explanation::Deed;
use super::look::{EFFORT, Finding, Look, SECOND_LOOK, ends_in_a_win};
use super::{Branch, Explanation, Hint, Prospect, Reason, Situation, Sketch, engine};
use crate::game::{Move, Position};

/// The simulations that all the moves share between them.
const EFFORT_FOR_RIVALS: u32 = 2 * EFFORT;
/// A move that is at most so many points behind is as good.
const AS_GOOD: u8 = 2;
/// What the move itself does is its reason, whatever the others allow, if it tells this much.
const TELLING: usize = 10;

/// The work of finding a hint and its reason, as a value that its caller steps and may drop.
///
/// ```
/// use tic_tac_toe::computer::Adviser;
/// use tic_tac_toe::game::{Game, Variant};
///
/// let game = Game::from_notation(Variant::Classic, "1 4 2")?;
/// let mut adviser = Adviser::new(game.position()).ok_or("the game is over")?;
/// let advice = adviser.think_while(|| true).ok_or("not finished")?;
/// assert_eq!(advice.hint.place.to_string(), "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Adviser {
    position: Position,
    look: Look,
    stage: Stage,
    /// The hint, and the line that was expected with it.
    best: Option<(Hint, Vec<Move>)>,
    /// The moves to try. The first so many have a finding, which is of the position after them.
    rivals: Vec<Move>,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstLook,
    SecondLook,
    Rivals,
}

/// A hint with what sets its move apart. It displays as a few ASCII sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExplainedHint {
    /// The move, and how the game stands.
    pub hint: Hint,
    /// Its line, beside that of a move to avoid if there is one.
    pub explanation: Explanation,
    /// How many of the moves that were tried are about as good, itself among them.
    pub equals: usize,
}

impl Adviser {
    /// Starts on a position, or gives `None` if the game is over.
    pub fn new(position: Position) -> Option<Self> {
        position.outcome().is_none().then(|| Self {
            position,
            look: Look::new(position, EFFORT),
            stage: Stage::FirstLook,
            best: None,
            rivals: Vec::new(),
            findings: Vec::new(),
        })
    }

    /// Thinks until it has the hint or `there_is_time` says no. Call it again to go on: where it
    /// pauses makes no difference to the result.
    pub fn think_while(
        &mut self,
        mut there_is_time: impl FnMut() -> bool,
    ) -> Option<ExplainedHint> {
        while self.stage != Stage::Rivals || self.findings.len() < self.rivals.len() {
            if !self.look.think_while(&mut there_is_time) {
                return None;
            }
            self.take_finding()?;
        }
        let (hint, line) = self.best.clone()?;
        Some(self.explained(hint, line))
    }

    fn take_finding(&mut self) -> Option<()> {
        let finding = self.look.finding();
        if self.stage == Stage::FirstLook && finding.prospect.is_none() {
            self.stage = Stage::SecondLook;
            self.look = Look::new(self.position, SECOND_LOOK * EFFORT);
            return Some(());
        }
        if self.stage == Stage::Rivals {
            self.findings.push(finding);
        } else {
            let hint = self.look.hint()?;
            self.rivals = rivals(hint, &finding.line);
            (self.stage, self.best) = (Stage::Rivals, Some((hint, finding.line)));
        }
        if let Some(&rival) = self.rivals.get(self.findings.len()) {
            let effort = match self.rivals.len() {
                1 => SECOND_LOOK * EFFORT,
                count => EFFORT_FOR_RIVALS / count as u32,
            };
            self.look = Look::new(self.position.play(rival).ok()?, effort);
        }
        Some(())
    }

    fn explained(&self, hint: Hint, line: Vec<Move>) -> ExplainedHint {
        let start = self.position;
        let tried: Vec<_> = self.rivals.iter().zip(&self.findings).collect();
        let Some((&(_, own), others)) = tried.split_first().filter(|_| tried.len() > 1) else {
            let line = self.findings.first().map_or(line, |after| after.line_from(hint.place));
            // The end of a proven line, or else what the move itself does.
            let is_point = |deed: &Deed| deed.reason == Reason::Wins || deed.index == 0;
            let point = Deed::all_in(start, &line).into_iter().rfind(is_point);
            return ExplainedHint { hint, explanation: alone(start, line, point), equals: 1 };
        };
        // With next to no chances left to fall, a move is still worse if it loses sooner.
        let lasts = |after: &Finding| match after.prospect {
            Some(Prospect::Win) => after.line.len(),
            _ => usize::MAX,
        };
        let is_worse = |after: &Finding| {
            own.chances.fall_to(after.chances, start.turn()) > AS_GOOD || lasts(after) < lasts(own)
        };
        let worse: Vec<_> = others.iter().filter(|(_, after)| is_worse(after)).collect();
        let contrasts = worse.iter().map(|&&(&place, after)| {
            let contrast = Explanation::new(start, line.clone(), after.line_from(place));
            let weight = contrast.point.map(|(_, deed)| deed.weight());
            ((weight, after.chances.of(start.turn().other())), contrast)
        });
        let contrast = contrasts.max_by_key(|&(rank, _)| rank).map(|(_, contrast)| contrast);
        let contrast = contrast.filter(|contrast| contrast.point.is_some());
        let explanation = match (self.rare_deed(hint.place), contrast) {
            (Some(deed), Some(contrast)) if deed.weight() < TELLING => contrast,
            (None, Some(contrast)) => contrast,
            (deed, _) => alone(start, line, deed),
        };
        ExplainedHint { hint, explanation, equals: tried.len() - worse.len() }
    }

    /// What a move does, unless half of all the moves do that too.
    fn rare_deed(&self, place: Move) -> Option<Deed> {
        let deed = Deed::all_in(self.position, &[place]).pop()?;
        let does_the_same =
            |&&other: &&Move| engine(&self.position).deed(other) == Some(deed.reason);
        let count = self.rivals.iter().filter(does_the_same).count();
        (count == 1 || 2 * count < self.position.legal_moves().len()).then_some(deed)
    }
}

/// The moves to try, with the hint's own first. A proof needs no other to compare with.
fn rivals(hint: Hint, line: &[Move]) -> Vec<Move> {
    let is_first_move = hint.situation() == Some(Situation::FirstMove);
    match hint.prospect {
        Some(Prospect::Loss) if !ends_in_a_win(hint.position, line) => vec![hint.place],
        Some(Prospect::Win | Prospect::Loss) => Vec::new(),
        _ if is_first_move || hint.reason == Reason::Blocks => Vec::new(),
        _ => {
            let mut others = engine(&hint.position).likely_moves(&hint.position);
            others.retain(|&other| other != hint.place);
            if others.is_empty() { others } else { [vec![hint.place], others].concat() }
        }
    }
}

fn alone(start: Position, better: Vec<Move>, point: Option<Deed>) -> Explanation {
    Explanation { start, better, worse: Vec::new(), point: point.map(|it| (Branch::Better, it)) }
}

impl ExplainedHint {
    /// The move that the hint warns of, if that is its reason.
    pub fn avoid(&self) -> Option<Move> {
        let (branch, _) = self.explanation.point?;
        self.explanation.worse.first().copied().filter(|_| branch == Branch::Worse)
    }

    pub(crate) fn sketch(&self) -> Sketch {
        // In a lost position, the other side's way to win would be taken for the moves to play.
        let is_lost = self.hint.prospect == Some(Prospect::Loss);
        let mut sketch = if is_lost { Sketch::default() } else { self.explanation.sketch(1) };
        // A proven line's first threat or block says more than its last run does.
        if self.hint.prospect.is_some_and(|it| it != Prospect::Draw) && !self.hint.runs().is_empty()
        {
            sketch.runs = self.hint.runs();
        }
        Sketch { ticked: vec![self.hint.place], crossed: self.avoid(), ..sketch }
    }
}
