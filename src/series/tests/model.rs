//! Random steps in two windows, checked against a model that shares no code with the series.
//!
//! The model has no merging at all: there is one book of games, which both players write in. A
//! window saves only now and then, and always before it takes up a game that it did not start.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::two_windows::Window;
use super::*;

const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Page {
    moves: Vec<u8>,
    against_computer: bool,
    plays_second: bool,
    scores: bool,
    cleared: bool,
    deleted: bool,
}

impl Page {
    /// 0 for a win of Player 1, 1 for a loss and 2 for a draw.
    fn result(&self) -> Option<usize> {
        let has_line = |side: usize| {
            let cells: Vec<_> = self.moves.iter().skip(side).step_by(2).collect();
            LINES.iter().any(|line| line.iter().all(|cell| cells.contains(&cell)))
        };
        let winner = (0..2).find(|&side| has_line(side));
        let result = winner.map(|side| usize::from((side == 1) != self.plays_second));
        result.or((self.moves.len() == 9).then_some(2))
    }

    fn is_persons(&self, index: usize) -> bool {
        !self.against_computer || (index % 2 == 1) == self.plays_second
    }

    fn is_kept(&self) -> bool {
        let has_substance = |index| self.is_persons(index) || !self.scores;
        !self.deleted && (0..self.moves.len()).any(has_substance)
    }

    fn of(entry: &Entry) -> Self {
        Self {
            moves: entry.game.moves().iter().map(|place| place.cell().number() as u8).collect(),
            against_computer: entry.seats.opponent != Opponent::Human,
            plays_second: entry.seats.own_mark == crate::game::Mark::O,
            scores: entry.purpose == Purpose::Played,
            cleared: entry.cleared,
            deleted: false,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Reader {
    page: usize,
    /// The page before New game, until a person moves.
    previous: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Cell(u8),
    Undo { held: bool },
    NewGame,
    Opponent(bool),
    Side(bool),
    Practise(usize),
    Reset,
    Delete,
    Save,
    Restart,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        40 => (1..=9u8).prop_map(Step::Cell),
        3 => any::<bool>().prop_map(|held| Step::Undo { held }),
        3 => Just(Step::NewGame),
        1 => any::<bool>().prop_map(Step::Opponent),
        1 => any::<bool>().prop_map(Step::Side),
        1 => (0..9usize).prop_map(Step::Practise),
        1 => prop_oneof![Just(Step::Reset), Just(Step::Delete), Just(Step::Restart)],
        3 => Just(Step::Save),
    ]
}

struct World {
    book: Vec<Page>,
    readers: [Reader; 2],
    windows: [Window; 2],
    saved: Progress,
}

impl World {
    fn turn_to(&mut self, who: usize, page: Page) {
        self.readers[who] = Reader { page: self.book.len(), previous: None };
        self.book.push(page);
    }

    fn save_both(&mut self) {
        for who in [0, 1, 0] {
            self.windows[who].save(&mut self.saved);
        }
    }

    fn take(&mut self, who: usize, step: Step, luck: u64) {
        let Reader { page: index, previous } = self.readers[who];
        let page = self.book[index].clone();
        let blank = Page { moves: Vec::new(), scores: true, cleared: false, ..page.clone() };
        if matches!(step, Step::Reset | Step::Restart) {
            self.save_both();
        }
        let series = &mut self.windows[who].series;
        match step {
            Step::Cell(cell) => {
                let place = Move::Classic(crate::game::Cell::ALL[usize::from(cell) - 1]);
                let by_person = page.is_persons(page.moves.len());
                let _ = series.apply(if by_person { Play(place) } else { ComputerPlays(place) });
                if page.result().is_none() && !page.moves.contains(&cell) {
                    self.book[index].moves.push(cell);
                    self.book[index].cleared = false;
                    self.readers[who].previous = previous.filter(|_| !by_person);
                }
            }
            // The series' own tests cover holding the key on, after it has brought a game back.
            Step::Undo { held: true } if !series.allows(KeepUndoing) => {}
            Step::Undo { held } => {
                let _ = series.apply(if held { KeepUndoing } else { Undo });
                match (0..page.moves.len()).rfind(|&index| page.is_persons(index)) {
                    Some(kept) => self.book[index].moves.truncate(kept),
                    None => {
                        let before = previous.filter(|&page| self.book[page].is_kept() && !held);
                        self.readers[who] = before
                            .map_or(self.readers[who], |page| Reader { page, previous: None });
                    }
                }
            }
            Step::NewGame => {
                series.then(NewGame);
                self.turn_to(who, blank);
                self.readers[who].previous = previous.or(Some(index));
            }
            Step::Opponent(against_computer) => {
                series.then(against(if against_computer { EASY } else { Opponent::Human }));
                if against_computer != page.against_computer {
                    self.turn_to(who, Page { against_computer, ..blank });
                }
            }
            Step::Side(plays_second) => {
                series.then(side(if plays_second { PlayAs::O } else { PlayAs::X }));
                if plays_second != page.plays_second {
                    self.turn_to(who, Page { plays_second, ..blank });
                }
            }
            Step::Practise(kept) if kept < page.moves.len() => {
                series.then(OpenReview).then(Review(Jump::To(kept))).then(TryFromHere(None));
                self.turn_to(
                    who,
                    Page { moves: page.moves[..kept].into(), scores: false, ..blank },
                );
            }
            Step::Reset => {
                series.then(ResetScore);
                for other in &mut self.book {
                    let is_rival = other.against_computer == page.against_computer;
                    other.cleared |= is_rival && other.scores && other.result().is_some();
                }
                self.save_both();
            }
            Step::Delete if page.scores => {
                series.then(Delete(series.current().id));
                self.book[index].deleted = true;
                self.turn_to(who, blank);
            }
            Step::Restart if page.is_kept() => {
                self.windows[who].save(&mut self.saved);
                self.windows[who] = Window::open(&self.saved, luck);
                self.readers[who].previous = None;
            }
            Step::Save => _ = self.windows[who].save(&mut self.saved),
            Step::Practise(_) | Step::Delete | Step::Restart => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn two_windows_keep_the_games_and_scores_of_the_model(
        steps in prop::collection::vec((0..2usize, any_step()), 0..400),
    ) {
        let saved = Progress::default();
        let mut world = World {
            book: vec![Page { scores: true, ..Page::default() }; 2],
            readers: [0, 1].map(|page| Reader { page, previous: None }),
            windows: [1, 2].map(|luck| Window::open(&saved, luck)),
            saved,
        };
        for (luck, (who, step)) in (3..).zip(steps) {
            world.take(who, step, luck);
            world.windows[who].series.judge();
            let on_screen = Page::of(world.windows[who].series.current());
            prop_assert_eq!(&on_screen, &world.book[world.readers[who].page], "after {:?}", step);
        }

        world.save_both();
        // The model knows nothing of help, which keeps a game that was undone to its start.
        let listed = world.saved.list.latest_first().filter(|it| !(it.had_help && it.is_empty()));
        let mut kept: Vec<Page> = listed.map(Page::of).collect();
        world.book.retain(Page::is_kept);
        kept.sort();
        world.book.sort();
        prop_assert_eq!(&kept, &world.book);
        for (against_computer, opponent) in [(false, Opponent::Human), (true, EASY)] {
            let mut results = [0; 3];
            let counted = |page: &&Page| page.scores && !page.cleared && page.against_computer == against_computer;
            world.book.iter().filter(counted).filter_map(Page::result).for_each(|result| results[result] += 1);
            let Score { wins, losses, draws } = world.saved.list.score((Variant::Classic, opponent), &Default::default());
            prop_assert_eq!([wins, losses, draws], results);
        }
    }
}
