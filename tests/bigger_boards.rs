//! Four and five in a row: their rules against outside counts, and the ways to write their games.
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

use tic_tac_toe::game::{
    Game, IllegalMove, Mark, Move, NotationError, Outcome, Position, ReadError, Variant,
};

const SMALL: Variant = Variant::FiveByFive;
const MIDDLE: Variant = Variant::NineByNine;
const LARGE: Variant = Variant::FifteenByFifteen;

fn after(variant: Variant, moves: &str) -> Position {
    Game::from_notation(variant, moves).unwrap().position()
}

fn read(text: &str) -> Result<(Variant, String), ReadError> {
    Game::read(text, None).map(|game| (game.variant(), game.notation()))
}

/// X takes these places, and O answers each wherever it is first legal outside them.
fn x_takes(variant: Variant, places: &[Move]) -> Position {
    let mut position = Position::new(variant);
    for (index, &place) in places.iter().enumerate() {
        if index > 0 {
            let reply = position.legal_moves().into_iter().find(|at| !places.contains(at));
            position = position.play(reply.unwrap()).unwrap();
        }
        position = position.play(place).unwrap();
    }
    position
}

/// OpenSpiel's `mnk` has 5,362,560 games of seven moves that X wins, which is 28 x 4! x 21 x 20 x 19.
#[test]
fn of_all_the_ways_to_hold_four_squares_of_5x5_exactly_28_win() {
    let places = SMALL.places();
    let sets = (0u32..1 << 25).filter(|set| set.count_ones() == 4);
    let wins = sets.filter(|set| {
        let held = places.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
        let held: Vec<_> = held.map(|(_, &place)| place).collect();
        x_takes(SMALL, &held).outcome() == Some(Outcome::Win(Mark::X))
    });
    assert_eq!(wins.count() * 24 * 21 * 20 * 19, 5_362_560);
}

#[test]
fn every_run_wins_and_one_mark_fewer_does_not() {
    for variant in [SMALL, MIDDLE, LARGE] {
        let description = variant.description();
        for run in description.runs() {
            let places: Vec<_> = run.squares().filter_map(|at| description.place(at)).collect();
            assert_eq!(x_takes(variant, &places).winning_runs(), [run]);
            assert_eq!(x_takes(variant, &places[1..]).outcome(), None);
        }
    }
}

#[test]
fn a_longer_run_wins_too_and_none_wraps_round_an_edge() {
    let six = after(LARGE, "c8 a1 d8 a3 e8 a5 g8 c1 h8 c3 f8");
    assert_eq!((six.outcome(), six.winning_runs().len()), (Some(Outcome::Win(Mark::X)), 2));
    assert_eq!(after(LARGE, "m8 a1 n8 a3 o8 c5 a7 c1 b7").outcome(), None);
}

#[test]
fn a_full_board_with_no_run_is_a_draw() {
    let moves = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    assert_eq!(after(SMALL, moves).outcome(), Some(Outcome::Draw));
}

#[test]
fn a_typed_square_is_taken_in_any_case_and_refused_with_its_cause() {
    let position = after(LARGE, "h8");
    let taken = Position::new(LARGE).parse_move("h8").unwrap().square();
    for text in ["i9", "I9", " i 9 ", "i,9", "ｉ９", "i09"] {
        assert_eq!(position.parse_move(text).map(|place| place.to_string()), Ok("i9".into()));
    }
    for (text, cause) in [
        ("", NotationError::Empty),
        ("what", NotationError::NotANumber),
        ("é", NotationError::NotANumber),
        ("i9.5", NotationError::NotWhole),
        ("i9 j9", NotationError::TooManyNumbers),
        ("p1", NotationError::OffTheBoard),
        ("a16", NotationError::OffTheBoard),
        ("a0", NotationError::OffTheBoard),
        ("8", NotationError::OffTheBoard),
        ("H8", IllegalMove::SquareTaken(taken).into()),
    ] {
        assert_eq!(position.parse_move(text), Err(cause), "{text}");
    }
}

#[test]
fn every_way_to_write_a_game_gives_the_same_one() {
    for text in [
        "h8 i9 j10",
        "H8I9J10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9?! 3.j10 {a diagonal}",
        "15x15: h8 i9 j10",
        "15×15 : h8i9j10",
        "Gomoku h8, i9, j10",
        "https://example.org/#15x15-h8-i9-j10-end",
        "#variant=gomoku&moves=h8,i9,j10",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,1200\r\n10,6,35\r\npbrain-a.exe\r\n-1\r\n2,Freestyle",
        "(;FF[4]GM[4]SZ[15]C[a (good\\] one);W[aa];B[hh];W[ig];B[jf])",
        "( ;GM[1]\n;B[hh] ;W[ig] (;B[jf]) (;B[aa];W[bb]))",
    ] {
        assert_eq!(read(text), Ok((LARGE, "h8,i9,j10".into())), "{text}");
    }
    assert_eq!(read("(;SZ[9];B[ee];W[ai])"), Ok((MIDDLE, "e5,a1".into())));
}

#[test]
fn a_list_stays_with_the_board_that_could_read_it_and_else_asks_for_the_size() {
    assert_eq!(read("1. b2 a3 2. c1"), Ok((Variant::Classic, "5,1,9".into())));
    assert_eq!(read("E5 D6 C7"), Ok((Variant::Ultimate, "55,51,19".into())));
    assert_eq!(read("h8 i9"), Err(ReadError::WhichSize(vec![MIDDLE, LARGE])));
    assert_eq!(read("c3 d4 a5"), Err(ReadError::WhichSize(vec![SMALL, MIDDLE, LARGE])));
    assert_eq!(Game::read("h8 i9", Some(MIDDLE)).map(|game| game.variant()), Ok(MIDDLE));
    assert_eq!(read("[Variant \"9x9\"] e5 d6"), Ok((MIDDLE, "e5,d6".into())));
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (text, refusal) in [
        ("h8 j9 k10 h8", "move 4 (\"h8\"): cell h8 is taken"),
        ("5x5: c3 f6", "move 2 (\"f6\"): off the board"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n0,3,0", "move 2 (\"0,3,0\"): off the board"),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0", "its variant is not one that"),
        ("(;SZ[19];B[jj])", "its variant is not one that"),
        ("(;SZ[15];B[hh];W[i", "it was cut off"),
        ("(;SZ[15];B[hh];B[ii])", "move 2 has the wrong mark"),
        ("(;SZ[15];B[hh];W[])", "move 2 (\"\"): nothing entered"),
        ("#15x15-h8-i", "it was cut off"),
    ] {
        let said = read(text).unwrap_err().to_string();
        assert!(said.starts_with(refusal), "{text}: {said}");
    }
}
