//! What an exercise shows on the board. Its hint points first to the area, and then to the move.

use super::{Exercise, Stage, Task};
use crate::computer::{Goal, Sketch};
use crate::game::{Move, Position};
use crate::series::Series;

/// The side of the area that is marked on a board with no groups and more than nine cells.
const AREA: usize = 3;

impl Series {
    /// Whether a mark goes with its player's next move. In an exercise the player has not seen the
    /// moves made, so there the other side's oldest shows as well.
    pub fn is_fading(&self, place: Move) -> bool {
        let shown = self.shown();
        let theirs =
            || shown.legal_moves().into_iter().find_map(|it| shown.play(it).ok()?.fading());
        shown.fading().is_some_and(|own| {
            own == place || (self.exercise().is_some() && theirs() == Some(place))
        })
    }

    pub(in crate::series) fn give_clue(&mut self) {
        self.record_miss();
        if let Some(exercise) = &mut self.exercise {
            exercise.clues = exercise.clues.saturating_add(1);
        }
    }
}

impl Exercise {
    pub(in crate::series) fn sketch(&self, position: Position) -> Sketch {
        match (&self.stage, &self.goal) {
            (Stage::Asking, goal) => {
                let crossed = if let Goal::Improve(step) = goal { Some(step.played) } else { None };
                let area = if self.clues == 1 { area(position, self.answer) } else { Vec::new() };
                let shows_move = self.clues > 1 || area.len() == 1;
                let ticked = Vec::from_iter(shows_move.then_some(self.answer));
                let area = if shows_move { Vec::new() } else { area };
                let is_named =
                    matches!(self.task, Task::Lesson(step, _) if step.names_destination());
                let after = position.play(self.answer).ok().filter(|_| is_named);
                let destination = after.and_then(|after| after.forced_group());
                Sketch { ticked, crossed, area, destination, ..Sketch::default() }
            }
            // The move and its answer are on the board. A win that follows is shown to its end.
            (Stage::Failed(judgement), _) if judgement.explanation.reason().is_some() => {
                judgement.explanation.sketch(2)
            }
            (Stage::Done(judgement), _) if matches!(self.task, Task::Lesson(..)) => {
                judgement.sketch_of_success()
            }
            _ => Sketch::default(),
        }
    }
}

/// The legal moves around one: its small board if there is a choice, else its row or its block.
fn area(position: Position, answer: Move) -> Vec<Move> {
    let side = position.description().side;
    let is_near = |place: &Move| {
        let (at, there) = (place.square(), answer.square());
        // A block is cut from a fixed grid, so its middle gives nothing away.
        let block = |line: usize, of: usize| {
            let first = (of / AREA * AREA).min(side - AREA);
            (first..first + AREA).contains(&line)
        };
        if position.groups_in_play().len() > 1 {
            place.group() == answer.group()
        } else if answer.group().is_some() || side == AREA {
            at.row() == there.row()
        } else {
            block(at.row(), there.row()) && block(at.column(), there.column())
        }
    };
    position.legal_moves().into_iter().filter(is_near).collect()
}
