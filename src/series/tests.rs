use super::Command::*;
use super::*;

const X_WINS: &str = "1 4 2 5 3";
const DRAW: &str = "1 2 3 5 4 6 8 7 9";
const EASY: Opponent = Opponent::Computer(Level::Easy);
const HARD: Opponent = Opponent::Computer(Level::Hard);

impl Series {
    /// Plays each move for whoever has the turn, so that a test can script the computer too.
    fn moves(&mut self, list: &str) -> &mut Self {
        for word in list.split(' ') {
            let place = self.game().position().parse_move(word).unwrap();
            self.then(if self.person_to_move() { Play(place) } else { ComputerPlays(place) });
        }
        self
    }

    fn then(&mut self, command: Command) -> &mut Self {
        self.apply(command).unwrap();
        self
    }

    fn guest(&mut self, list: &str) -> &mut Self {
        self.open_guest(Game::from_notation(Variant::Classic, list).unwrap(), Opponent::Human);
        self
    }

    #[track_caller]
    fn shows(&mut self, moves: &str, [wins, losses, draws]: [u32; 3]) -> &mut Self {
        assert_eq!(
            (self.game().notation().as_str(), self.score()),
            (moves, Score { wins, losses, draws })
        );
        self
    }
}

#[test]
fn the_score_follows_undo_and_redo() {
    let mut series = Series::default();
    series.moves(X_WINS).shows("1,4,2,5,3", [1, 0, 0]);
    series.then(Undo).shows("1,4,2,5", [0, 0, 0]);
    series.then(Redo).shows("1,4,2,5,3", [1, 0, 0]);
    assert_eq!(series.apply(Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn results_add_up_over_rematches() {
    let mut series = Series::default();
    for game in [X_WINS, DRAW, "1 4 2 5 9 6", X_WINS] {
        series.moves(game).then(NewGame);
    }
    series.shows("", [2, 1, 1]);
    Series::resume(series.progress()).shows("", [2, 1, 1]);
}

#[test]
fn an_abandoned_game_never_scores_and_undo_brings_it_back() {
    let mut series = Series::default();
    series.moves("5 1").then(NewGame).then(NewGame).shows("", [0, 0, 0]);
    series.then(Undo).shows("5,1", [0, 0, 0]).then(Redo).shows("", [0, 0, 0]);
}

#[test]
fn undo_reaches_back_through_a_rematch_without_counting_twice() {
    let mut series = Series::default();
    series.moves(X_WINS).then(NewGame).then(Undo).shows("1,4,2,5,3", [1, 0, 0]);
    series.then(Undo).shows("1,4,2,5", [0, 0, 0]).moves("9 6").then(NewGame).shows("", [0, 1, 0]);
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    assert_eq!(
        Series::default().moves("5").then(Undo).moves("1").apply(Redo),
        Err(Refusal::NothingToRedo)
    );
}

#[test]
fn against_the_computer_undo_and_redo_land_on_the_persons_turn() {
    let mut series = Series::default();
    series.then(SetOpponent(HARD)).then(SetPlayAs(PlayAs::O)).moves("1 5 9 2");
    series.then(Undo).shows("1,5,9", [0, 0, 0]).then(Undo).shows("1", [0, 0, 0]);
    assert_eq!(series.apply(Undo), Err(Refusal::NothingToUndo));
    series.then(Redo).shows("1,5,9", [0, 0, 0]);
}

#[test]
fn nobody_moves_out_of_turn() {
    let mut series = Series::default();
    let corner = series.shown().parse_move("1").unwrap();
    assert_eq!(series.apply(ComputerPlays(corner)), Err(Refusal::OutOfTurn));
    assert_eq!(
        series.then(SetOpponent(HARD)).moves("5").apply(Play(corner)),
        Err(Refusal::OutOfTurn)
    );
}

#[test]
fn the_computer_is_not_asked_to_move_on_a_full_board() {
    assert!(Series::default().then(SetOpponent(HARD)).moves(DRAW).computer_search().is_none());
}

#[test]
fn the_score_follows_the_person_when_sides_alternate() {
    let mut series = Series::default();
    series.then(SetPlayAs(PlayAs::Alternate)).moves(X_WINS).then(NewGame).then(NewGame);
    assert_eq!(series.lineup().own_mark, Mark::O);
    series.moves(X_WINS).then(NewGame).shows("", [1, 1, 0]);
    assert_eq!(series.lineup().own_mark, Mark::X);
}

#[test]
fn a_game_changed_midway_keeps_its_position_and_does_not_score() {
    for change in [SetOpponent(EASY), SetPlayAs(PlayAs::O)] {
        let mut series = Series::default();
        series.moves("1").then(change).moves("4 2 5 3").shows("1,4,2,5,3", [0, 0, 0]);
        series.then(SetOpponent(Opponent::Human)).shows("1,4,2,5,3", [0, 0, 0]);
    }
}

#[test]
fn the_level_can_still_be_chosen_after_the_computers_opening() {
    let mut series = Series::default();
    series.then(SetOpponent(EASY)).then(SetPlayAs(PlayAs::O)).moves("1").then(SetOpponent(HARD));
    series.moves("4 2 5 3").shows("1,4,2,5,3", [0, 1, 0]);
}

#[test]
fn a_result_stays_with_the_opponent_that_it_was_played_against() {
    let mut series = Series::default();
    series
        .then(SetOpponent(EASY))
        .moves(X_WINS)
        .then(SetOpponent(HARD))
        .then(NewGame)
        .shows("", [0, 0, 0]);
    series.then(SetOpponent(EASY)).shows("", [1, 0, 0]);
}

#[test]
fn each_variant_keeps_its_own_game_and_score() {
    let mut series = Series::default();
    series.moves(X_WINS).then(SetVariant(Variant::Ultimate)).moves("51").shows("51", [0, 0, 0]);
    series.then(SetVariant(Variant::Classic)).shows("1,4,2,5,3", [1, 0, 0]);
}

#[test]
fn resetting_clears_every_result_but_lets_the_game_under_way_score() {
    let mut series = Series::default();
    series.moves(X_WINS).then(NewGame).moves(DRAW).then(NewGame).moves("1 4").then(ResetScores);
    series.shows("1,4", [0, 0, 0]).moves("2 5 3").shows("1,4,2,5,3", [1, 0, 0]);
}

#[test]
fn a_guest_neither_scores_nor_displaces_an_unfinished_game() {
    let mut series = Series::default();
    let own = series.then(SetOpponent(HARD)).moves("5 1").progress();
    series.guest("1 4").moves("2 5 3").shows("1,4,2,5,3", [0, 0, 0]).then(NewGame).moves(X_WINS);
    assert_eq!(series.progress(), own);
    series.then(LeaveGuest).shows("5,1", [0, 0, 0]);
}

#[test]
fn the_rematch_of_a_guest_scores_when_it_displaces_nothing() {
    let mut series = Series::default();
    series.moves(DRAW).guest(X_WINS).then(NewGame).then(Undo).shows("1,4,2,5,3", [0, 0, 1]);
    series.then(Redo).moves(X_WINS).shows("1,4,2,5,3", [1, 0, 1]);
}

#[test]
fn reviewing_changes_nothing_and_practice_does_not_score() {
    let mut series = Series::default();
    let finished = series.moves(X_WINS).progress();
    series.then(OpenReview).then(ReviewBack);
    assert_eq!(series.progress(), finished);
    series.then(ReviewNext).then(ReviewNext).then(TryFromHere).shows("1,4", [1, 0, 0]);
    series.moves("2 5 3").shows("1,4,2,5,3", [1, 0, 0]);
}

#[test]
fn only_an_unseeded_search_is_cut_short() {
    let mut series = Series::default();
    assert!(series.may_think_after(THINKING_LIMIT * 100));
    series.seed = Seed::Random(0);
    assert!(series.may_think_after(THINKING_LIMIT / 2) && !series.may_think_after(THINKING_LIMIT));
}
