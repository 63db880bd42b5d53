//! Tells the board the time, and stops a clock on this screen while nobody attends to the game.

use std::time::Duration;

use bevy::prelude::*;

use super::live::Exchange;
use super::{Board, Cue, Sheet};
use crate::app::Step;
use crate::app::awake::Awake;
use crate::series::{Series, Times};

/// A running clock asks for a frame every second. A far longer gap means that the computer was
/// asleep, or that the window was hidden on a desktop that does not say so.
const LONGEST_GAP: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsHidden>().init_resource::<HasLostFocus>().init_resource::<ShownTimes>();
    // Before the input, so that a move is charged up to its own frame.
    app.add_systems(PreUpdate, tell_time.in_set(Step::Think));
    app.add_systems(PreUpdate, read_clock.after(Exchange).in_set(Step::Rules));
    app.add_systems(PostUpdate, wake_for_next_digit);
}

/// Whether the window is minimised or covered, or the tab is behind another. The platform sets it.
#[derive(Resource, Default, PartialEq)]
pub struct IsHidden(pub bool);

/// Whether the player has gone over to another window. That one may show the same game, and only one
/// of the two can run its clock. The platform sets it.
#[derive(Resource, Default, PartialEq)]
pub struct HasLostFocus(pub bool);

/// The times of the game on the screen, if it has a clock. Unlike the board, they change as it runs.
#[derive(Resource, Default, PartialEq)]
pub struct ShownTimes(pub Option<Times>);

fn tell_time(
    time: Res<Time<Real>>,
    sheet: Res<State<Sheet>>,
    is_hidden: Res<IsHidden>,
    has_lost_focus: Res<HasLostFocus>,
    mut board: ResMut<Board>,
    mut cues: MessageWriter<Cue>,
) {
    // Time alone changes nothing that is drawn from the board, or saved.
    let series = &mut board.bypass_change_detection().series;
    let is_running = |series: &Series| series.times().is_some_and(|it| it.running.is_some());
    let was_running = is_running(series);
    let has_slept = was_running && time.delta() > LONGEST_GAP;
    if has_slept {
        series.set_paused(true);
    }
    if series.set_time(time.elapsed()).is_some() {
        cues.write(Cue::OutOfTime);
    }
    series.set_paused(is_hidden.0 || has_lost_focus.0 || *sheet.get() != Sheet::Closed);
    if has_slept || was_running != is_running(series) {
        board.set_changed();
    }
}

fn read_clock(board: Res<Board>, mut times: ResMut<ShownTimes>) {
    times.set_if_neq(ShownTimes(board.client.times(&board.series)));
}

/// A live game's clock runs on unseen, but then it needs no frames.
fn wake_for_next_digit(
    times: Res<ShownTimes>,
    sheet: Res<State<Sheet>>,
    is_hidden: Res<IsHidden>,
    mut awake: ResMut<Awake>,
) {
    let is_seen = !is_hidden.0 && *sheet.get() == Sheet::Closed;
    if let Some(wait) = times.0.filter(|_| is_seen).and_then(Times::until_next_digit) {
        awake.wake_after(wait);
    }
}
