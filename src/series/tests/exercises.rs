use super::*;
use crate::computer::{LessonStep, Puzzle, Voice};

const DAY: i64 = 24 * 60 * 60;

fn on_day<const NUMBER: i64>() -> Option<Date> {
    Some(Date(NUMBER * DAY + 1))
}

impl Series {
    fn tries(&mut self, place: Move) -> Grade {
        self.then(Play(place)).judge().unwrap()
    }

    /// What the hint comes to, asked of a copy so that this one has had no help.
    fn answer(&self) -> Move {
        let mut helped = self.clone();
        for _ in 0..2 {
            helped.ask_for_hint().unwrap();
        }
        helped.sketch().ticked[0]
    }

    /// Gives the number of moves that it took.
    fn solve(&mut self) -> u8 {
        let mut moves = 0;
        while !self.exercise().unwrap().is_done() {
            assert_eq!(self.tries(self.answer()), Grade::Right);
            moves += 1;
        }
        moves
    }

    fn puzzle(&self) -> &'static Puzzle {
        self.exercise().unwrap().puzzle().unwrap()
    }
}

fn posed(study: Study) -> Series {
    let mut series = Series::default();
    series.then(Learn(study));
    series
}

#[test]
fn the_computer_defends_a_puzzle_for_as_long_as_it_can() {
    for puzzle in Puzzle::all().iter().step_by(23) {
        let mut series = posed(Study::Puzzle(puzzle));
        assert_eq!(series.solve(), puzzle.wins_in, "puzzle {}", puzzle.id);
        assert_eq!(series.outcome(), Some(Outcome::Win(series.seats().own_mark)));
        series.keeps(&[]);
    }
}

#[test]
fn any_move_that_keeps_the_quickest_win_is_right() {
    let puzzle = Puzzle::on(Variant::Classic).find(|puzzle| puzzle.wins_in == 3).unwrap();
    let mut series = posed(Study::Puzzle(puzzle));
    for left in (1..=3).rev() {
        let position = series.position();
        for place in position.legal_moves() {
            let is_right = series.clone().tries(place) == Grade::Right;
            assert_eq!(is_right, forces_a_win(position, place, left), "{place}, {left} left");
        }
        series.tries(series.answer());
    }
}

fn forces_a_win(position: Position, place: Move, moves: u8) -> bool {
    let after = position.play(place).unwrap();
    let still_wins = |reply| {
        let next = after.play(reply).unwrap();
        next.legal_moves().into_iter().any(|place| forces_a_win(next, place, moves - 1))
    };
    match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(position.turn()),
        None => moves > 1 && after.legal_moves().into_iter().all(still_wins),
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_taken_back() {
    let puzzle = Puzzle::on(Variant::Ultimate).find(|puzzle| puzzle.wins_in == 3).unwrap();
    let mut series = posed(Study::Puzzle(puzzle));
    let (start, solution) = puzzle.game().unwrap();
    let wrong = start.position().legal_moves().into_iter().find(|&it| it != solution).unwrap();
    assert_ne!(series.tries(wrong), Grade::Right);
    assert_eq!(series.game().moves().len(), start.moves().len() + 2);
    assert_eq!(series.then(Undo).position(), start.position());
    assert_eq!(series.solve(), 3);
}

#[test]
fn the_next_puzzle_is_longer_after_two_successes_and_shorter_after_a_hint() {
    let (mut series, mut lengths) = (posed(Study::NextPuzzle(Variant::Vanishing)), Vec::new());
    for takes_a_hint in [false, false, false, false, true, false] {
        lengths.push(series.puzzle().wins_in);
        if takes_a_hint {
            series.ask_for_hint().unwrap();
        }
        series.solve();
        series.then(NewGame);
    }
    assert_eq!(lengths, [1, 1, 2, 2, 3, 2]);
    assert_eq!(series.restarted().achievements().puzzles.solved_on(Variant::Vanishing), 6);
}

#[test]
fn a_streak_counts_days_running_and_ends_with_a_day_missed() {
    let (mut series, mut ids) = (Series::default(), Vec::new());
    for today in [on_day::<20_000>, on_day::<20_001>, on_day::<20_002>] {
        series.today = today;
        ids.push(series.then(Learn(Study::DailyPuzzle)).puzzle().id);
        series.solve();
    }
    assert!(ids[0] != ids[1] && ids[1] != ids[2]);
    let streaks = [20_002, 20_003, 20_004].map(|day| series.achievements().puzzles.streak(day));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn in_every_step_of_a_lesson_some_move_is_wrong_and_is_told_why() {
    for &variant in Variant::ALL {
        let mut series = posed(Study::Lesson(variant));
        for step in LessonStep::all(variant) {
            let (game, right) = step.game(variant).unwrap();
            let wrong = game.position().legal_moves().into_iter().find(|it| !right.contains(it));
            assert_eq!(series.tries(wrong.unwrap()), Grade::Wrong, "{}", step.id);
            assert_eq!(series.exercise_phrase(Voice::WRITTEN), Some(step.fault()));
            assert_eq!(series.then(Undo).tries(right[right.len() - 1]), Grade::Right);
            assert!(series.then(NewGame).achievements().has_done(variant, step));
        }
        assert_eq!(series.puzzle().variant, variant);
    }
}

#[test]
fn the_answer_to_any_move_but_the_lesson_s_sacrifice_leaves_no_win_in_two() {
    let mut series = posed(Study::Lesson(Variant::Ultimate));
    let (sacrifice, earlier) = LessonStep::all(Variant::Ultimate).split_last().unwrap();
    earlier.iter().for_each(|_| _ = series.then(NewGame));
    let (game, right) = sacrifice.game(Variant::Ultimate).unwrap();
    for wrong in game.position().legal_moves().into_iter().filter(|it| !right.contains(it)) {
        assert_eq!(series.tries(wrong), Grade::Wrong);
        assert_eq!(series.game().moves().len(), game.moves().len() + 2, "{wrong} has no answer");
        let answered = series.game().position();
        let ends = |&place: &Move| answered.play(place).unwrap().outcome().is_some();
        assert!(!answered.legal_moves().iter().any(ends), "{wrong}");
        series.then(Undo);
    }
}

#[test]
fn an_overlooked_win_in_one_gets_no_long_line() {
    let puzzle = Puzzle::all().iter().find(|puzzle| puzzle.id == 820).unwrap();
    let mut series = posed(Study::Puzzle(puzzle));
    series.tries(series.position().parse_move("a1").unwrap());
    assert_eq!(series.exercise_phrase(Voice::WRITTEN).unwrap().to_string(), "That does not win.");
    assert!(series.sketch().numbered.is_empty());
}
