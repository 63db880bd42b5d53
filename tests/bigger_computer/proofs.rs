//! What the search calls proven, against searches that try every defence.

use tic_tac_toe::computer::Prospect;
use tic_tac_toe::game::Position;

use crate::plain::{Minimax, is_lost};
use crate::{LARGE, MIDDLE, SMALL, hint, positions};

#[test]
fn on_5x5_minimax_agrees_with_every_proof_and_finds_no_win_or_draw_thrown_away() {
    let (mut minimax, mut proofs) = (Minimax::default(), Vec::new());
    let is_solvable = |position: &Position| position.legal_moves().len() <= 12;
    for position in positions(SMALL, 150).into_iter().filter(is_solvable) {
        let (hint, truth) = (hint(position, 2_000), minimax.solve(position));
        assert_eq!(minimax.after(position, hint.place), truth, "{position:?}");
        assert!(hint.prospect.is_none_or(|proof| proof == truth), "{position:?}");
        assert!(hint.prospect.is_some() || truth == Prospect::Draw, "{position:?}");
        proofs.extend(hint.prospect);
    }
    assert!(proofs.contains(&Prospect::Win) && proofs.contains(&Prospect::Loss));
}

/// The computer has to make good its claim: it attacks, and the test tries every legal defence.
#[test]
fn every_proven_win_and_loss_holds_against_every_move() {
    let mut attack = |position| {
        let hint = hint(position, 100_000);
        (hint.prospect == Some(Prospect::Win)).then_some(hint.place)
    };
    for (variant, games) in [(SMALL, 30), (MIDDLE, 12), (LARGE, 10)] {
        let (mut wins, mut losses) = (0, 0);
        for position in positions(variant, games) {
            let hint = hint(position, 500);
            let (lost, count) = match hint.prospect {
                Some(Prospect::Win) => (position.play(hint.place).unwrap(), &mut wins),
                Some(Prospect::Loss) => (position, &mut losses),
                _ => continue,
            };
            assert!(is_lost(lost, &mut attack), "{position:?}");
            *count += 1;
        }
        assert!(wins >= 20 && losses >= 10, "{variant:?}: {wins} wins and {losses} losses");
    }
}
