use super::screen::Screen;
use crate::app::rules::{Board, GameState};

#[test]
fn the_reply_comes_after_a_pause() {
    let mut screen = Screen::new("--opponent hard");
    assert_eq!(screen.click("1").wait(400).moves(), "1");
    assert_eq!(screen.status(), "Computer's move");
    assert_eq!(screen.wait(100).moves(), "1 5");
}

#[test]
fn hard_wins_rather_than_blocks() {
    let screen = Screen::new("--opponent hard --moves 9,5,8,7,2");
    assert_eq!((screen.moves(), screen.state()), ("9 5 8 7 2 3".into(), GameState::GameOver));
    assert_eq!(screen.window().title, "O wins - Tic-Tac-Toe");
}

#[test]
fn the_person_can_fill_the_last_cell() {
    assert_eq!(
        Screen::new("--opponent hard --moves 1,2,3,5,4,6,8,7").click("9").settle().status(),
        "It's a draw"
    );
}

#[test]
fn a_click_while_it_thinks_places_nothing() {
    assert_eq!(Screen::new("--opponent hard").click("1 2").keys("3").settle().marks(), "1X 5O");
}

#[test]
fn an_interrupted_reply_never_lands() {
    for (variant, first) in [("classic", "1"), ("ultimate", "51")] {
        let thinking = || {
            let mut screen = Screen::new(&format!("--opponent hard --variant {variant}"));
            screen.click(first).wait(60);
            screen
        };
        for keys in ["r", "Ctrl+z"] {
            assert_eq!(thinking().keys(keys).settle().wait(1000).moves(), "");
        }
        let mut screen = thinking();
        for label in ["Second card", "A friend", "Play"] {
            let button = screen.button(label);
            screen.click_at(button).wait(60);
        }
        let kept: Vec<_> = screen
            .settle()
            .resource::<Board>()
            .series()
            .list()
            .latest_first()
            .map(|entry| entry.game.move_list())
            .collect();
        assert_eq!((screen.moves(), kept), (String::new(), vec![first.to_owned()]));
    }
}

#[test]
fn undo_takes_back_the_reply_and_the_move() {
    let mut screen = Screen::new("--opponent hard");
    screen.click("1").settle().press(&["Undo"]);
    assert_eq!((screen.marks(), screen.status()), (String::new(), "Your move".into()));
}

#[test]
fn a_lost_game_is_the_computers_point() {
    let mut screen = Screen::new("--opponent hard");
    for cell in ["1", "2", "9"] {
        screen.click(cell).settle();
    }
    assert_eq!((screen.status(), screen.score()), ("Computer wins".into(), [0, 1, 0]));
}

#[test]
fn three_wins_running_offer_the_next_level_in_one_press() {
    let mut screen = Screen::new("--opponent easy");
    while !screen.note().starts_with("Three wins") {
        assert!(screen.score()[0] < 40, "no offer came");
        match screen.best_move() {
            Some(place) => screen.click(&place).settle(),
            None => screen.keys("r").settle(),
        };
    }
    assert_eq!(screen.note(), "Three wins running. Ready for Medium?");
    assert_eq!(screen.press(&["Play Medium"]).words_in("Second card"), "Computer Medium › 0");
}
