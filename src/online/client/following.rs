//! Which rooms have a connection. That depends on the list of games, and not on the screen.

use super::{Client, SecretStage, Visit};
use crate::series::{Entry, Intent, Link, Live, Series};

/// The most games that are followed at once, and the most rooms that are being joined or left.
const MOST_FOLLOWED: usize = 20;

impl Client {
    /// Takes up a series that something else has changed, such as loading or merging a save.
    pub fn take_up(&mut self, series: &mut Series) {
        series.give_up_on_old_rooms();
        self.follow(series);
        // Another window may have saved what it knew before this one's latest news.
        for visit in &self.visits {
            if !visit.is_behind_the_list(series) && !visit.is_unlisted(series) {
                visit.mirror(series, false);
            }
        }
        self.follow(series);
    }

    /// Starts and ends visits to match the list, and sends what is due in each.
    pub(super) fn follow(&mut self, series: &mut Series) {
        self.finish_joining(series);
        let wanted = rooms_to_follow(series);
        let shown = series.current().live.as_ref().map(|live| live.link.room);
        let shown = self.joining.as_ref().map(|(link, _)| link.room).or(shown);
        self.visits.retain(|visit| match wanted.iter().find(|it| it.0.room == visit.link.room) {
            Some(&(_, secret)) => visit.secret == secret,
            // The screen may need its fault.
            None => visit.has_ended() && Some(visit.link.room) == shown,
        });
        for (link, secret) in wanted {
            match self.visits.iter_mut().find(|visit| visit.link.room == link.room) {
                Some(visit) if visit.link == *link => visit.send_pending(series),
                Some(visit) => {
                    (visit.link, visit.other_address, visit.fault) = (link.clone(), None, None);
                    visit.redial(self.last_socket.next());
                }
                None => self.start_visit(link.clone(), secret.to_owned(), SecretStage::Used),
            }
        }
    }

    pub(super) fn start_visit(&mut self, link: Link, secret: String, secret_stage: SecretStage) {
        self.visits.retain(|visit| visit.link.room != link.room);
        self.visits.push(Visit::new(link, secret, secret_stage, self.last_socket.next()));
    }

    /// The wait for a link ends when the player turns away, or another window has been let in.
    fn finish_joining(&mut self, series: &mut Series) {
        let Some((link, meanwhile)) = &self.joining else { return };
        let has_failed = self.joined_visit().is_some_and(Visit::has_ended);
        if series.current().id != *meanwhile {
            self.joining = None;
        } else if series.list().unlisted_at(link.room).is_none() && !has_failed {
            if let Some(id) = series.list().latest_in(link.room).map(|entry| entry.id) {
                // It was found in the list just now.
                let _ = series.apply(Intent::Resume(id));
            }
            self.joining = None;
        }
    }
}

/// Each with its secret.
fn rooms_to_follow(series: &Series) -> Vec<(&Link, &str)> {
    let list = series.list();
    let open = |entry: &'_ Entry| entry.live.as_ref().is_some_and(|live| live.closure.is_none());
    let mut entries: Vec<&Entry> = list.latest_first().filter(|entry| open(entry)).collect();
    // The sort keeps the latest first among equals.
    entries.sort_by_key(|entry| {
        let has_nothing_to_send = entry.live.as_ref().is_some_and(|it| it.unanswered.is_empty());
        (entry.id != series.current().id, has_nothing_to_send, entry.is_over())
    });
    let listed = entries.into_iter().filter_map(|entry| {
        let Live { link, secret, .. } = entry.live.as_ref()?;
        let is_latest = list.latest_in(link.room)?.id == entry.id;
        (is_latest && list.unlisted_at(link.room).is_none()).then_some((link, secret.as_str()))
    });
    let unlisted = list.unlisted.iter().rev().map(|it| (&it.link, it.secret.as_str()));
    listed.take(MOST_FOLLOWED).chain(unlisted.take(MOST_FOLLOWED)).collect()
}
