//! Which move decided a game.

use super::{Lead, ReviewStep};
use crate::game::Mark;

/// With chances of this many percent, a player is still in the game.
const FIGHTING_CHANCE: u8 = 35;

/// In a game that somebody won or is winning, the loser's last mistake made with a fighting
/// chance, or else their costliest. In a proven draw, the last mistake that gave up a clear lead.
///
/// Where every move is proven, as in classic, both come to the last slip.
pub(super) fn deciding_index(steps: &[ReviewStep]) -> Option<usize> {
    if loser(steps).is_none() {
        // Nothing has decided a game that could still go either way.
        steps.last()?.prospect?;
        return steps.iter().rposition(|step| step.mistake.is_some() && was_clearly_ahead(step));
    }
    let mistakes = || decline(steps).filter(|&index| steps[index].mistake.is_some());
    mistakes()
        .filter(|&index| chances_before(&steps[index]) >= FIGHTING_CHANCE)
        .last()
        .or_else(|| mistakes().max_by_key(|&index| steps[index].cost()))
}

/// The indices of the loser's moves since they were last at least level. What they did before
/// that was forgiven.
pub(super) fn decline(steps: &[ReviewStep]) -> impl Iterator<Item = usize> {
    let loser = loser(steps);
    let is_losers = move |step: &ReviewStep| Some(step.before.turn()) == loser;
    let start = steps.iter().rposition(|step| is_losers(step) && chances_before(step) >= 50);
    (start.unwrap_or(0)..steps.len()).filter(move |&index| is_losers(&steps[index]))
}

fn loser(steps: &[ReviewStep]) -> Option<Mark> {
    match steps.last()?.chances_after?.lead() {
        Lead::Clear(leader) => Some(leader.other()),
        Lead::Even | Lead::Slight(_) => None,
    }
}

fn was_clearly_ahead(step: &ReviewStep) -> bool {
    step.chances_before.is_some_and(|chances| chances.lead() == Lead::Clear(step.before.turn()))
}

fn chances_before(step: &ReviewStep) -> u8 {
    step.chances_before.map_or(0, |chances| chances.of(step.before.turn()))
}
