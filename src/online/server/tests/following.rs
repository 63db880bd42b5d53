//! Games that go on behind the screen, and what waits in the save for a server.

use super::*;

#[test]
fn a_game_that_is_not_on_the_screen_goes_on() {
    let (network, mut ann, mut bob) = classic("5");
    let id = ann.entry().id;
    ann.does(BackToOwnGame);
    network.reload(&mut ann);
    network.settle([&mut ann, &mut bob]);
    ann.news();
    bob.plays("1");
    network.settle([&mut ann, &mut bob]);
    let place = *bob.series.game().moves().last().unwrap();
    assert_eq!(ann.events, [(id, Event::Moved(Mark::O, place))]);
    assert!(ann.series.list().get(id).unwrap().is_your_move());
    assert_eq!(ann.entry().live, None);
}

#[test]
fn the_latest_twenty_are_followed_and_so_is_the_one_on_the_screen() {
    let mut ann = Device::inviting(Variant::Classic);
    let (first, code) = (ann.entry().id, ann.status().link.room.to_string());
    let follows_first = |ann: &Device| ann.addresses().iter().any(|it| it.ends_with(&code));
    (0..20).for_each(|_| ann.does(invite(Variant::Classic)));
    assert_eq!((ann.addresses().len(), follows_first(&ann)), (20, false));
    ann.does(Resume(first));
    assert_eq!((ann.addresses().len(), follows_first(&ann)), (20, true));
}

#[test]
fn whatever_is_done_during_a_cut_arrives_after_a_reload() {
    let acts: [(fn(&mut Device), _); 4] = [
        (
            |ann| ann.does(Undo),
            Event::Asked(Request { number: 1, by: Mark::X, of: RequestKind::Takeback }),
        ),
        (|ann| ann.does(Resign), Event::Resigned(Mark::X)),
        (|ann| ann.does(Leave), Event::Left(Mark::X)),
        (|ann| ann.does(Delete(ann.entry().id)), Event::Left(Mark::X)),
    ];
    for (act, news) in acts {
        let (network, mut ann, mut bob) = classic("5 1");
        network.cut(&mut ann);
        ann.plays("9");
        act(&mut ann);
        ann.does(BackToOwnGame);
        network.reload(&mut ann);
        network.settle([&mut ann, &mut bob]);
        assert!(bob.news().contains(&news), "{news:?}");
        assert_eq!(bob.moves(), "5 1 9");
    }
}

#[test]
fn a_deleted_game_goes_at_once_and_another_tab_does_not_bring_it_back() {
    let (network, mut ann, mut bob) = classic("5 1");
    let (mut tab, base) = (Device::new("Ann", ann.series.progress()), ann.series.list().clone());
    ann.does(Delete(ann.entry().id));
    assert_eq!(ann.series.list().entries, []);
    network.settle([&mut ann, &mut bob, &mut tab]);
    ann.merge(&base, tab.series.list());
    assert_eq!(ann.series.list(), &GameList::default());
    assert_eq!((ann.news(), ann.addresses().len()), (vec![], 0));
}

#[test]
fn a_secret_is_saved_before_it_is_used_and_a_link_is_offered_once_it_works() {
    let (network, mut ann) = (Network::new(), Device::new("Ann", Progress::default()));
    ann.tries(invite(Variant::Classic)).unwrap();
    ann.client.saved(&GameList::default());
    assert!(ann.addresses().is_empty());
    ann.client.saved(ann.series.list());
    assert!(!ann.status().can_share);
    network.settle([&mut ann]);
    assert!(ann.status().can_share);

    let mut bob = Device::new("Bob", Progress::default());
    bob.tries(Join(ann.status().link)).unwrap();
    assert!(bob.addresses().is_empty());
    let saved = bob.series.progress();
    bob.client.saved(&saved.list);
    network.settle([&mut bob]);
    network.cut(&mut bob);
    let mut bob = Device::new("Bob", saved);
    bob.does(Join(ann.status().link));
    network.settle([&mut bob]);
    assert_eq!(bob.status().role, Role::Playing(Mark::O));
}

#[test]
fn an_unreachable_server_is_reported_once_and_can_be_given_up() {
    let mut ann = Device::inviting(Variant::Classic);
    let mut bob = Device::joining("Bob", &ann);
    for device in [&mut ann, &mut bob] {
        (0..5).for_each(|_| device.hear(device.socket(), SocketEvent::Closed));
        assert_eq!(device.news(), [Event::Fault(Fault::Unreachable)]);
        device.does(Leave);
        device.hear(device.socket(), SocketEvent::Closed);
        assert_eq!((device.addresses().len(), device.series.list()), (0, &GameList::default()));
    }
}

#[test]
fn a_room_that_cannot_be_left_is_given_up_after_a_month() {
    let (_, mut ann, _) = classic("5");
    ann.does(Delete(ann.entry().id));
    let mut progress = ann.series.progress();
    for (days_ago, sockets) in [(29, 1), (30, 0)] {
        progress.list.unlisted[0].since = Some(Date(-days_ago * 86_400));
        ann.series = Series::resume(progress.clone(), 0, || Some(Date(0)));
        ann.client.take_up(&mut ann.series);
        assert_eq!(ann.addresses().len(), sockets);
    }
}

#[test]
fn leaving_a_deleted_game_is_tried_again_if_the_server_could_not_store_it() {
    let (network, mut ann, mut bob) = classic("5");
    ann.does(Delete(ann.entry().id));
    assert_eq!(ann.client.outgoing(ann.socket()).len(), 1);
    let answer = Report::Answer { denied: Some(Denial::NotStored) };
    ann.hear(ann.socket(), SocketEvent::Text(to_json(&answer)));
    assert_eq!(ann.client.outgoing(ann.socket()), [""; 0]);
    bob.plays("1");
    network.settle([&mut bob, &mut ann]);
    assert_eq!(bob.news().last(), Some(&Event::Left(Mark::X)));
}
