//! The computer's turn and the search for a hint, a slice in each frame.
//!
//! No thread is involved, so this is the same in a browser, and to cancel is to drop.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Board, Intent, Notice};
use crate::app::Step;
use crate::computer::{Level, Search};
use crate::game::Position;
use crate::series::Command;

/// An instant reply would land before the player has looked up from their own move.
const SHORTEST_TURN: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_systems(Update, think.in_set(Step::Think));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Thinking {
    /// How long a search may run in this frame. Whoever sets it also keeps the frames coming.
    pub slice: Duration,
    pub needs_more: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Reply(Position, Level),
    Hint(Position),
}

struct Thought {
    question: Question,
    search: Search,
    started: Duration,
}

fn think(
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
    mut notice: ResMut<Notice>,
    mut current: Local<Option<Thought>>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    thinking.needs_more = false;
    let position = board.game().position();
    let question = match board.computer_to_move() {
        Some(level) => Some(Question::Reply(position, level)),
        None => (*notice == Notice::SeekingHint).then_some(Question::Hint(position)),
    };
    // Undo, a new game or another opponent changes the question, and the old answer never lands.
    current.take_if(|thought| Some(thought.question) != question);
    let Some(question) = question else { return };
    if current.is_none() {
        let search = board.computer_search().or_else(|| board.hint_search().ok());
        *current = search.map(|search| Thought { question, search, started: time.elapsed() });
    }
    let Some(Thought { search, started, .. }) = &mut *current else { return };

    let slice_ends = Instant::now() + thinking.slice;
    search.think_while(|| Instant::now() < slice_ends);
    let elapsed = time.elapsed() - *started;
    thinking.needs_more = !search.is_finished() && board.may_think_after(elapsed);
    if thinking.needs_more {
        return;
    }
    redraw.write(RequestRedraw);
    match question {
        Question::Hint(_) => *notice = Notice::Hint(search.hint()),
        Question::Reply(..) if elapsed >= SHORTEST_TURN => {
            intents.write(Intent::Do(Command::ComputerPlays(search.best_move())));
        }
        Question::Reply(..) => return,
    }
    *current = None;
}
