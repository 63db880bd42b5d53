//! The search for a hint and a review's analysis. Like the computer's turn, each is an entity that
//! gets a slice of each frame.

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::states::Follow;
use super::{Board, Cue, Mode, ShownPosition};
use crate::app::Step;
use crate::app::awake::{TimeToThink, keep_thinking};
use crate::computer::{Adviser, Analysis};
use crate::game::Game;
use crate::series::Effect;

/// How often an analysis shows what it has found, as a share of its work.
const REPORT_EVERY: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_hint.run_if(not(in_state(Mode::Review))));
    app.add_systems(
        PreUpdate,
        (
            (advise, judge).in_set(Step::Think),
            (
                cancel_hint.run_if(resource_changed::<ShownPosition>),
                follow_review.run_if(resource_changed::<Board>),
            )
                .after(Follow)
                .in_set(Step::Rules),
        ),
    );
    let is_searching = any_with_component::<Advising>.or_else(any_with_component::<Judging>);
    app.add_systems(PostUpdate, keep_thinking.run_if(is_searching));
}

#[derive(Event)]
pub struct AskForHint;

#[derive(Component)]
pub struct Advising(Adviser);

#[derive(Component)]
pub struct Judging {
    game: Game,
    analysis: Analysis,
    /// The share of the work that the review has been told of.
    pub reported: f32,
}

fn start_hint(
    _: On<AskForHint>,
    mut commands: Commands,
    mut board: ResMut<Board>,
    running: Query<(), With<Advising>>,
    mut cues: MessageWriter<Cue>,
) {
    if board.series.hint().is_none() && running.is_empty() {
        match board.series.ask_for_hint() {
            Ok(Some(adviser)) => _ = commands.spawn((Name::new("Hint search"), Advising(adviser))),
            Ok(None) => {}
            Err(refusal) => {
                cues.write(Cue::Refused(refusal));
                return;
            }
        }
    }
    // Also when it is asked for again, it takes the note back from any news.
    cues.write(Cue::Accepted(Effect::Done));
}

fn advise(
    mut commands: Commands,
    search: Single<(Entity, &mut Advising)>,
    slice: Res<TimeToThink>,
    mut board: ResMut<Board>,
    mut cues: MessageWriter<Cue>,
) {
    let (entity, mut advising) = search.into_inner();
    let start = Instant::now();
    if let Some(hint) = advising.0.think_while(|| start.elapsed() < slice.0) {
        board.series.show_hint(hint);
        // It takes the note from any news that came during the search.
        cues.write(Cue::Accepted(Effect::Done));
        commands.entity(entity).despawn();
    }
}

fn cancel_hint(mut commands: Commands, search: Single<Entity, With<Advising>>) {
    commands.entity(*search).despawn();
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
        let (game, analysis) = (board.series().game().clone(), board.series().analysis());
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
