//! The computer's turn, a slice in each frame.
//!
//! No thread is involved, so this is the same in a browser. A search is an entity, and to cancel it is
//! to despawn it.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::states::Follow;
use super::{Board, ShownPosition};
use crate::app::Step;
use crate::app::awake::{TimeToThink, keep_drawing, keep_thinking};
use crate::computer::{Check, engine};
use crate::series::{Intent, Thought};

/// An instant reply would land before the player has looked up from their own move.
const SHORTEST_TURN: Duration = Duration::from_millis(400);
/// How much of a frame goes to solving a board before anyone has asked.
const TIME_TO_PREPARE: Duration = Duration::from_millis(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            ((think, check), send_reply).chain().in_set(Step::Think),
            prepare_solution.in_set(Step::Think),
            start_turn.run_if(resource_changed::<ShownPosition>).after(Follow).in_set(Step::Rules),
        ),
    );
    let is_searching = any_with_component::<Thinking>.or_else(any_with_component::<Checking>);
    app.add_systems(
        PostUpdate,
        (
            keep_thinking.run_if(is_searching),
            // A reply that is ready waits at the pace of the screen, and not in a busy loop.
            keep_drawing.run_if(any_with_component::<Reply>),
        ),
    );
}

#[derive(Component)]
struct Turn {
    /// When its reply may be played.
    due: Duration,
}

#[derive(Component)]
struct Thinking(Thought);

/// In an exercise, the computer's turn is to judge the player's move.
#[derive(Component)]
struct Checking(Check);

#[derive(Component)]
struct Reply(Intent);

/// Undo, a new game or a review changes the question, and then the old answer never lands.
fn start_turn(
    mut commands: Commands,
    board: Res<Board>,
    time: Res<Time<Real>>,
    old: Query<Entity, With<Turn>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let turn = (Name::new("Computer's turn"), Turn { due: time.elapsed() + SHORTEST_TURN });
    if let Some(check) = board.series().check() {
        commands.spawn((turn, Checking(check)));
    } else if let Some(thought) = board.series().computer_thought() {
        commands.spawn((turn, Thinking(thought)));
    }
}

fn think(mut commands: Commands, turn: Single<(Entity, &mut Thinking)>, slice: Res<TimeToThink>) {
    let (entity, mut thinking) = turn.into_inner();
    let start = Instant::now();
    thinking.0.think(slice.0, || start.elapsed());
    if thinking.0.is_done() {
        let reply = Reply(Intent::ComputerPlays(thinking.0.search.best_move()));
        commands.entity(entity).remove::<Thinking>().insert(reply);
    }
}

fn check(
    mut commands: Commands,
    turn: Single<(Entity, &mut Checking, &mut Turn)>,
    board: Res<Board>,
    slice: Res<TimeToThink>,
) {
    let (entity, mut checking, mut turn) = turn.into_inner();
    let start = Instant::now();
    let Some(judgement) = checking.0.think_while(|| start.elapsed() < slice.0) else { return };
    // Only a verdict that comes with a move needs the pause.
    if judgement.is_solution() || board.series().exercise().is_none() {
        turn.due = Duration::ZERO;
    }
    let reply = Reply(Intent::Judged(Box::new(judgement)));
    commands.entity(entity).remove::<Checking>().insert(reply);
}

fn send_reply(
    mut commands: Commands,
    turn: Single<(Entity, &Turn, &Reply)>,
    time: Res<Time<Real>>,
    mut intents: MessageWriter<Intent>,
) {
    let (entity, turn, reply) = *turn;
    if time.elapsed() >= turn.due {
        intents.write(reply.0.clone());
        commands.entity(entity).despawn();
    }
}

/// Uses the frames that the first moves bring anyway, so that a review has nothing to wait for.
fn prepare_solution(board: Res<Board>) {
    let (start, game) = (Instant::now(), board.series().game());
    while !game.moves().is_empty()
        && !engine(&game.position()).prepare_briefly()
        && start.elapsed() < TIME_TO_PREPARE
    {}
}
