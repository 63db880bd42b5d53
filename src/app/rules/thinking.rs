//! The computer's turn, the search for a hint and a review's analysis, a slice in each frame.
//!
//! No thread is involved, so this is the same in a browser. Each is an entity, and to cancel it is
//! to despawn it.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::states::Follow;
use super::{Board, Cue, GameState, Mode, ShownPosition};
use crate::app::Step;
use crate::app::awake::{TimeToThink, keep_drawing, keep_thinking};
use crate::computer::{Analysis, Hint, engine};
use crate::game::Game;
use crate::series::{Intent, Thought};

/// An instant reply would land before the player has looked up from their own move.
const SHORTEST_TURN: Duration = Duration::from_millis(400);
/// How much of a frame goes to solving a board before anyone has asked.
const TIME_TO_PREPARE: Duration = Duration::from_millis(3);
/// How often an analysis shows what it has found, as a share of its work.
const REPORT_EVERY: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>();
    app.add_observer(start_hint.run_if(in_state(GameState::Playing)).run_if(in_state(Mode::Game)));
    app.add_systems(
        PreUpdate,
        (
            think.run_if(in_state(GameState::Playing)).in_set(Step::Think),
            prepare_solution.in_set(Step::Think),
            judge.in_set(Step::Think),
            (
                follow_position.run_if(resource_changed::<ShownPosition>),
                follow_review.run_if(resource_changed::<Board>),
            )
                .after(Follow)
                .in_set(Step::Rules),
        ),
    );
    app.add_systems(
        PostUpdate,
        (
            keep_thinking
                .run_if(any_with_component::<Thinking>.or_else(any_with_component::<Judging>)),
            keep_drawing.run_if(resource_changed::<Advice>.or_eager(reply_is_waiting)),
        ),
    );
}

/// A reply that is ready waits at the pace of the screen, and not in a busy loop.
fn reply_is_waiting(thinking: Query<&Thinking>) -> bool {
    thinking.iter().any(|thinking| thinking.thought.is_done())
}

#[derive(Event)]
pub struct AskForHint;

/// The hint for the position on the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Advice {
    #[default]
    None,
    Wanted,
    Given(Hint),
}

#[derive(Component)]
struct Thinking {
    thought: Thought,
    /// When a reply may be played. A hint has none.
    due: Option<Duration>,
}

#[derive(Component)]
pub struct Judging {
    game: Game,
    analysis: Analysis,
    /// The share of the work that the review has been told of.
    pub reported: f32,
}

/// Undo, a new game or a review changes the question, and then the old answer never lands.
fn follow_position(
    mut commands: Commands,
    board: Res<Board>,
    time: Res<Time<Real>>,
    thoughts: Query<Entity, With<Thinking>>,
    mut advice: ResMut<Advice>,
) {
    thoughts.iter().for_each(|entity| commands.entity(entity).despawn());
    advice.set_if_neq(Advice::None);
    if let Some(thought) = board.series().computer_thought() {
        let due = Some(time.elapsed() + SHORTEST_TURN);
        commands.spawn((Name::new("Computer's turn"), Thinking { thought, due }));
    }
}

fn start_hint(
    _: On<AskForHint>,
    mut commands: Commands,
    mut board: ResMut<Board>,
    mut advice: ResMut<Advice>,
    mut cues: MessageWriter<Cue>,
) {
    if *advice != Advice::None {
        // Asked for again, it is news again.
        return advice.set_changed();
    }
    match board.series.ask_for_hint() {
        Ok(thought) => {
            *advice = Advice::Wanted;
            commands.spawn((Name::new("Hint search"), Thinking { thought, due: None }));
        }
        Err(refusal) => _ = cues.write(Cue::Refused(refusal)),
    }
}

fn think(
    mut commands: Commands,
    thinking: Single<(Entity, &mut Thinking)>,
    slice: Res<TimeToThink>,
    time: Res<Time<Real>>,
    mut advice: ResMut<Advice>,
    mut intents: MessageWriter<Intent>,
) {
    let (entity, mut thinking) = thinking.into_inner();
    let start = Instant::now();
    thinking.thought.think(slice.0, || start.elapsed());
    if !thinking.thought.is_done() || thinking.due.is_some_and(|due| time.elapsed() < due) {
        return;
    }
    match thinking.due {
        Some(_) => _ = intents.write(Intent::ComputerPlays(thinking.thought.search.best_move())),
        None => *advice = Advice::Given(thinking.thought.search.hint()),
    }
    commands.entity(entity).despawn();
}

/// Uses the frames that the first moves bring anyway, so that a review has nothing to wait for.
fn prepare_solution(board: Res<Board>) {
    let (start, game) = (Instant::now(), board.series().game());
    while !game.moves().is_empty()
        && !engine(&game.position()).prepare_briefly()
        && start.elapsed() < TIME_TO_PREPARE
    {}
}

/// An analysis runs exactly while there is a review that lacks one, however that came about.
fn follow_review(
    mut commands: Commands,
    board: Res<Board>,
    running: Option<Single<(Entity, &Judging)>>,
) {
    let is_needed = board.series().review().is_some_and(|review| !review.is_fully_judged());
    if let Some((entity, judging)) = running.as_deref() {
        if is_needed && judging.game == *board.series().game() {
            return;
        }
        commands.entity(*entity).despawn();
    }
    if is_needed {
        let (game, analysis) =
            (board.series().game().clone(), Analysis::new(board.series().game()));
        commands.spawn((Name::new("Analysis"), Judging { game, analysis, reported: 0.0 }));
    }
}

fn judge(mut judging: Single<&mut Judging>, slice: Res<TimeToThink>, mut board: ResMut<Board>) {
    let Judging { analysis, reported, .. } = &mut **judging;
    let start = Instant::now();
    analysis.think_while(|| start.elapsed() < slice.0);
    if analysis.is_finished() || analysis.progress() >= *reported + REPORT_EVERY {
        *reported = analysis.progress();
        board.series.learn(analysis);
    }
}
