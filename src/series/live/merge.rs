//! Two windows' copies of a live game made into one. Only a server can change it, so it never forks.

use super::{Closure, Live, PendingAct, Unlisted};
use crate::series::{Entry, GameList, Opponent, newer};

/// `None` if either window has deleted it, even if the other has had news of it since. The
/// exception is a game in which the other has since been given a seat: that one is kept.
pub(in crate::series) fn merge_game(
    base: Option<&Entry>,
    mine: Option<&Entry>,
    theirs: Option<&Entry>,
) -> Option<Entry> {
    let (Some(mine), Some(theirs)) = (mine, theirs) else {
        let has_new_seat = |entry: &&Entry| holds_seat(entry) && !base.is_some_and(holds_seat);
        let kept = mine.or(theirs).filter(|entry| base.is_none() || has_new_seat(entry));
        return kept.cloned();
    };
    let (old, own, other) =
        (base.and_then(|base| base.live.as_ref()), mine.live.as_ref()?, theirs.live.as_ref()?);
    let is_same_visitor = own.secret == other.secret;
    let rank = |entry: &Entry, live: &Live| {
        let has_only_seat = !is_same_visitor && holds_seat(entry);
        (has_only_seat, live.step, live.closure.is_some(), entry.game.moves().len())
    };
    let is_mine_better =
        base == Some(theirs) || (base != Some(mine) && rank(mine, own) > rank(theirs, other));
    let (best, best_live, rest) =
        if is_mine_better { (mine, own, other) } else { (theirs, other, own) };

    let mut live = best_live.clone();
    if is_same_visitor && live.closure.is_none() {
        let before = old.map_or(&[][..], |old| &old.unanswered);
        live.unanswered = merge_pending(before, &live.unanswered, &rest.unanswered);
        live.link = old.map_or(&live.link, |old| newer(&&old.link, &own.link, &other.link)).clone();
    }
    Some(Entry { live: Some(live), ..best.clone() })
}

fn holds_seat(entry: &Entry) -> bool {
    let is_confirmed = entry.live.as_ref().is_some_and(|live| live.step > 0);
    is_confirmed
        && entry.seats.opponent == Opponent::Remote
        && entry.closure() != Some(Closure::SeatTaken)
}

/// What either window has done, less what either has had an answer to.
fn merge_pending(
    base: &[PendingAct],
    first: &[PendingAct],
    second: &[PendingAct],
) -> Vec<PendingAct> {
    let is_answered = |pending: &&PendingAct| {
        base.contains(pending) && !(first.contains(pending) && second.contains(pending))
    };
    let only_second = second.iter().filter(|pending| !first.contains(pending));
    first.iter().chain(only_second).filter(|pending| !is_answered(pending)).cloned().collect()
}

impl GameList {
    /// If both windows have begun to join a room, the other's attempt is kept. Its secret is in the
    /// save, and so may have taken the seat already.
    pub(in crate::series) fn merge_unlisted(&mut self, base: &Self, theirs: &Self) {
        let mut merged: Vec<Unlisted> = Vec::new();
        for room in theirs.unlisted.iter().chain(&self.unlisted).map(|it| it.link.room) {
            let [old, own, other] = [base, self, theirs].map(|list| list.unlisted_at(room));
            let kept = if other == old || (other.is_none() && own != old) { own } else { other };
            let is_new = merged.iter().all(|unlisted| unlisted.link.room != room);
            let has_joined = self.latest_in(room).is_some_and(|it| it.open_room().is_some());
            merged.extend(kept.filter(|it| is_new && !(it.is_joining() && has_joined)).cloned());
        }
        self.unlisted = merged;
    }
}
