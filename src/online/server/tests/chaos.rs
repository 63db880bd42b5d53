//! Two players and a watcher who do anything at any moment, over a network that keeps failing.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use super::*;
use crate::online::room::Room;

const MOST_ROOMS: usize = 5;
/// Whose each window is. Ann has two on one save.
const WINDOWS: [(usize, &str); 4] = [(0, "Ann"), (0, "Ann"), (1, "Bob"), (2, "Eve")];

struct World {
    network: Network,
    windows: Vec<Window>,
    saves: [Progress; 3],
    /// The links that were offered.
    links: Vec<Link>,
    through_save: fn(Progress) -> Progress,
}

struct Window {
    device: Device,
    owner: usize,
    /// The saved list, as it last saw it.
    base: GameList,
    /// A hidden tab may be frozen, so that it hears and saves nothing for a while.
    is_hidden: bool,
    is_offline: bool,
}

/// With the window, this runs through the real format of the save instead.
#[cfg(not(feature = "window"))]
#[test]
fn all_agree_once_the_network_is_back() {
    play_at_random(|progress| progress);
}

/// `through_save` writes a save and reads it back.
pub fn play_at_random(through_save: fn(Progress) -> Progress) {
    let (mut kinds_of_news, mut games) = (HashSet::new(), 0);
    for seed in 0..24 {
        fastrand::seed(seed);
        let mut world = World::new(through_save);
        world.network.is_old = seed % 6 == 5;
        for _ in 0..3 {
            (0..1_500).for_each(|_| world.do_something());
            world.settle();
            world.check(seed);
        }
        let news = world.windows.iter_mut().flat_map(|window| window.device.news());
        kinds_of_news.extend(news.map(|event| discriminant(&event)));
        games += world.network.rooms().iter().map(|(_, room)| room.round).sum::<u32>();
    }
    assert!(kinds_of_news.contains(&discriminant(&Event::OutOfTime(Mark::X))));
    assert!(games > 100, "only {games} games were played");
    assert!(kinds_of_news.len() >= 19, "only {} kinds of news were told", kinds_of_news.len());
}

impl World {
    fn new(through_save: fn(Progress) -> Progress) -> Self {
        let windows = WINDOWS.map(|(owner, name)| Window {
            device: Device::new(name, Progress::default()),
            owner,
            base: GameList::default(),
            is_hidden: false,
            is_offline: false,
        });
        let (network, saves, links) = (Network::new(), Default::default(), Vec::new());
        Self { network, windows: windows.into(), saves, links, through_save }
    }

    /// One thing happens in one window.
    fn do_something(&mut self) {
        self.network.wait(fastrand::u64(..400), self.windows.iter_mut().map(|it| &mut it.device));
        let index = fastrand::usize(..self.windows.len());
        let intent = self.random_intent(&self.windows[index]);
        let (network, window) = (&self.network, &mut self.windows[index]);
        let roll = fastrand::u16(..1_000);
        if roll < 100 && (window.is_hidden || window.is_offline) {
            (window.is_hidden, window.is_offline) = (false, false);
            return;
        }
        if window.is_hidden {
            return;
        }
        match roll {
            100..104 => window.is_hidden = true,
            104..112 => {
                network.cut(&mut window.device);
                window.is_offline = fastrand::bool();
            }
            112..116 => self.reload(index),
            116..220 => _ = self.save(index),
            220..440 => _ = intent.map(|intent| window.device.tries(intent)),
            _ => {
                if window.is_offline {
                    return;
                }
                for socket in network.connect(&mut window.device) {
                    let carry =
                        if fastrand::bool() { Network::carry_up } else { Network::carry_down };
                    carry(network, &mut window.device, socket);
                }
            }
        }
        let offered = self.windows[index].device.entry().invitation();
        self.links.extend(offered.filter(|link| !self.links.contains(link)).cloned());
    }

    fn random_intent(&self, Window { device, owner, .. }: &Window) -> Option<Intent> {
        let entries: Vec<_> = device.series.list().latest_first().collect();
        let status = device.client.status(&device.series);
        let open_rooms = self
            .links
            .iter()
            .filter(|link| entries.iter().any(|entry| entry.invitation() == Some(link)));
        Some(match fastrand::u16(..400) {
            0 => Leave,
            1 => Delete(fastrand::choice(entries)?.id),
            2..5 => BackToOwnGame,
            5..10 => Resume(fastrand::choice(entries)?.id),
            10..30 if *owner == 0 && open_rooms.count() < 2 && self.links.len() < MOST_ROOMS => {
                let boards = if self.network.is_old { &Variant::ALL[..3] } else { Variant::ALL };
                let is_timed = !self.network.is_old && fastrand::bool();
                invite_with_clock(
                    *fastrand::choice(boards)?,
                    is_timed.then_some(TimeControl::USUAL[0]),
                )
            }
            30..50 => Join(self.links.iter().rev().nth(fastrand::usize(..2))?.clone()),
            50..80 => Resume(entries.into_iter().find(|entry| entry.waits_for_you())?.id),
            80..88 => Resign,
            88..110 => Undo,
            110..150 if status.is_some() => NewGame,
            150..190 => Accept(status?.asked?),
            190..210 => Decline(status.and_then(|status| status.asked.or(status.asking))?),
            210..260 => TakeSeat(fastrand::choice(status?.seats_to_take)?),
            260..265 => React(Reaction::Oops),
            _ => Play(fastrand::choice(device.series.position().legal_moves())?),
        })
    }

    /// Takes in another window's save, or else writes. Says whether there was anything to do.
    fn save(&mut self, index: usize) -> bool {
        let Window { device, owner, base, .. } = &mut self.windows[index];
        let save = &mut self.saves[*owner];
        if save.list != *base {
            device.merge(base, &save.list);
        } else if device.series.list() != base {
            *save = (self.through_save)(device.series.progress());
            assert_eq!(&save.list, device.series.list());
            device.client.saved(&save.list);
        } else {
            return false;
        }
        base.clone_from(&save.list);
        true
    }

    /// Half the time the window is killed, and what it had not saved is lost.
    fn reload(&mut self, index: usize) {
        if fastrand::bool() {
            while self.save(index) {}
        }
        let Window { device, owner, base, .. } = &mut self.windows[index];
        self.network.cut(device);
        let events = std::mem::take(&mut device.events);
        *device = Device { events, ..Device::new(device.name, self.saves[*owner].clone()) };
        base.clone_from(device.series.list());
    }

    fn settle(&mut self) {
        for _ in 0..1_000 {
            let mut is_busy = false;
            for index in 0..self.windows.len() {
                is_busy |= self.save(index);
                while self.network.carry(&mut self.windows[index].device) {
                    is_busy = true;
                }
            }
            if !is_busy {
                return;
            }
        }
        panic!("the windows never come to rest");
    }

    fn check(&self, seed: u64) {
        let lists: Vec<_> = self.windows.iter().map(|window| window.device.series.list()).collect();
        assert_eq!(lists[0], lists[1], "seed {seed}");
        assert!(lists.iter().all(|list| list.unlisted.is_empty()), "seed {seed}");

        let mut results = HashMap::new();
        let entries = lists.iter().flat_map(|list| list.latest_first());
        for entry in entries.filter(|entry| entry.live.is_some() && entry.outcome().is_some()) {
            // Whoever lost their seat may have made a last move that never counted.
            if entry.closure() != Some(Closure::SeatTaken) {
                let result = (&entry.game, entry.outcome(), score_for_x(entry));
                assert_eq!(*results.entry(entry.id).or_insert(result), result, "seed {seed}");
            }
        }
        // Nobody can be waiting in a room whose link was never offered.
        let is_offered = |code| self.links.iter().any(|link| link.room == code);
        for (code, room) in self.network.rooms().into_iter().filter(|it| is_offered(it.0)) {
            let entries: Vec<_> = lists.iter().filter_map(|list| list.latest_in(code)).collect();
            check_room(&room, &entries, seed);
        }
    }
}

/// `entries` are each window's latest game there.
fn check_room(room: &Room, entries: &[&Entry], seed: u64) {
    let [wins, losses] = [Mark::X, Mark::O].map(|mark| room.player(mark).map_or(0, |it| it.wins));
    let has_stopped_following =
        |entry: &Entry| matches!(entry.closure(), Some(Closure::SeatTaken | Closure::Rematch));
    for entry in entries.iter().filter(|entry| !has_stopped_following(entry)) {
        let live = entry.live.as_ref().unwrap();
        assert_eq!((live.round, &entry.game), (room.round, &room.current.game), "seed {seed}");
        assert_eq!(entry.outcome(), room.current.outcome(), "seed {seed}");
        assert_eq!(entry.clock, room.current.clock, "seed {seed}");
        assert_eq!(score_for_x(entry), score(wins, losses, room.draws), "seed {seed}");
        assert_eq!(live.closure.is_some(), room.left.is_some(), "seed {seed}");
        assert_eq!(live.unanswered, [], "seed {seed}");
    }
    if room.left.is_some() {
        return;
    }
    // Nobody waits in vain: each seat's holder has the game, and knows what is wanted of them.
    for mark in [Mark::X, Mark::O] {
        let Some(player) = room.player(mark) else { continue };
        let seats = Seats { opponent: Opponent::Remote, own_mark: mark, alternates: true };
        let held = entries.iter().find(|it| it.seats == seats && it.open_room().is_some());
        let entry = held.filter(|_| player.connected).unwrap_or_else(|| panic!("seed {seed}"));
        let is_to_move = room.current.outcome().is_none()
            && room.current.game.position().turn() == mark
            && room.player(mark.other()).is_some();
        let is_asked = room.offer.is_some_and(|offer| offer.by != mark);
        assert_eq!(entry.is_your_move(), is_to_move, "seed {seed}");
        assert_eq!(entry.request_to_answer().is_some(), is_asked, "seed {seed}");
    }
}

fn score_for_x(entry: &Entry) -> Score {
    let Score { wins, losses, draws } = entry.room_score().unwrap();
    if entry.seats.own_mark == Mark::X {
        score(wins, losses, draws)
    } else {
        score(losses, wins, draws)
    }
}
