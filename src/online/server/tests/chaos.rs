//! Two players and a watcher who do anything at any moment, over a network that keeps failing.

use super::*;

#[test]
fn everyone_ends_up_with_the_servers_game_and_score() {
    let mut games = 0;
    for seed in 0..60 {
        let mut luck = fastrand::Rng::with_seed(seed);
        let variant = Variant::ALL[seed as usize % Variant::ALL.len()];
        let (network, ann, bob) = Network::with_game(variant, "");
        let mut devices = [Device::joining("Eve", &ann), ann, bob];
        network.settle(devices.each_mut());
        for _ in 0..1_500 {
            let device = &mut devices[luck.usize(..3)];
            let place = luck.choice(device.series.position().legal_moves());
            let intent = match luck.u8(..100) {
                0 => Some(Resign),
                1..3 => Some(Decline),
                3..6 => Some(Undo),
                6..12 => Some(NewGame),
                12..35 => place.map(Play),
                _ => None,
            };
            let _ = intent.map(|intent| device.tries(intent));
            match luck.u8(..100) {
                0 => network.reload(device),
                1..4 => network.cut(device),
                4..40 => _ = network.carry_up(device),
                _ => _ = network.carry_down(device),
            }
        }
        network.settle(devices.each_mut());

        let Ok(Report::Room(room)) = serde_json::from_str(&network.table.snapshots.borrow().report)
        else {
            panic!("the table has reported no room");
        };
        for device in &devices {
            assert_eq!(device.series.game(), &room.current.game, "seed {seed}");
            assert_eq!(device.series.outcome(), room.current.outcome(), "seed {seed}");
            assert_eq!((device.view().offer, device.view().is_sending), (room.offer, false));
        }
        for player in &devices[1..] {
            let [wins, losses] =
                player.series.seats().marks().map(|it| room.player(it).unwrap().wins);
            assert_eq!(
                player.series.score(),
                Score { wins, losses, draws: room.draws },
                "seed {seed}"
            );
        }
        games += room.round;
    }
    assert!(games > 200, "only {games} games were played");
}
