mod achievements;
mod by_link;
mod clocks;
mod exercises;
mod links;
mod model;
mod names;
mod routes;
mod sitting;
mod two_windows;

use super::Intent::*;
use super::*;
use crate::computer::Grade;

const X_WINS: &str = "1 4 2 5 3";
const O_WINS: &str = "1 4 2 5 9 6";
const DRAW: &str = "1 2 3 5 4 6 8 7 9";
const EASY: Opponent = Opponent::Computer(Level::Easy);
const HARD: Opponent = Opponent::Computer(Level::Hard);

fn board(variant: Variant) -> Intent {
    Choose(GameChoice { variant: Some(variant), ..GameChoice::default() })
}

fn against(opponent: Opponent) -> Intent {
    Choose(GameChoice { opponent: Some(opponent), ..GameChoice::default() })
}

fn side(play_as: PlayAs) -> Intent {
    Choose(GameChoice { play_as: Some(play_as), ..GameChoice::default() })
}

fn link(list: &str) -> Intent {
    Open(Game::read(list, None).unwrap(), Seats::default())
}

impl Series {
    /// Plays each move for whoever has the turn, so that a test can script the computer too.
    #[track_caller]
    fn moves(&mut self, list: &str) -> &mut Self {
        for word in list.split(' ') {
            let place = self.position().parse_move(word).unwrap();
            self.then(if self.person_to_move() { Play(place) } else { ComputerPlays(place) });
            self.judge();
        }
        self
    }

    /// Has the last move judged and answered, if it waits for that.
    fn judge(&mut self) -> Option<Grade> {
        let judgement = self.check()?.think_while(|| true)?;
        let grade = judgement.grade;
        self.then(Judged(Box::new(judgement)));
        Some(grade)
    }

    #[track_caller]
    fn then(&mut self, intent: Intent) -> &mut Self {
        self.apply(intent).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, moves: &str, [wins, losses, draws]: [u32; 3]) -> &mut Self {
        let score = Score { wins, losses, draws };
        assert_eq!((self.game().move_list().as_str(), self.score()), (moves, score));
        self
    }

    /// The games in the list, oldest first.
    #[track_caller]
    fn keeps(&mut self, games: &[&str]) -> &mut Self {
        let kept: Vec<_> = self.list.entries.iter().map(|entry| entry.game.move_list()).collect();
        assert_eq!(kept, games);
        self
    }

    fn restarted(&self) -> Self {
        Self::resume(self.progress(), self.ids.clone().u64(..) ^ 1, self.today)
    }
}
