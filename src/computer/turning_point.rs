//! Which move decided a game.

use super::{Lead, Prospect, ReviewStep};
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
        let gave_up_lead = |step: &ReviewStep| step.mistake.is_some() && was_clearly_ahead(step);
        // Before the first move nobody has earned a lead, even on a board that is won in theory.
        return steps.iter().rposition(gave_up_lead).filter(|&index| index > 0);
    }
    let mattered = |step: &ReviewStep| step.mistake.is_some() && !step.was_lost();
    let mistakes = || decline(steps).filter(|&index| mattered(&steps[index]));
    mistakes()
        .filter(|&index| chances_before(&steps[index]) >= FIGHTING_CHANCE)
        .last()
        .or_else(|| mistakes().max_by_key(|&index| steps[index].cost()))
}

/// Whether the game is over, or one side has a proven win. Until then no move has decided it.
pub(super) fn is_decided(steps: &[ReviewStep]) -> bool {
    steps.last().is_some_and(|last| {
        let is_over = last.before.play(last.played).is_ok_and(|after| after.outcome().is_some());
        is_over || matches!(last.prospect, Some(Prospect::Win | Prospect::Loss))
    })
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
