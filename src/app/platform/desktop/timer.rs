//! What a clock needs of the desktop: a frame at a given time, and word that the window is left.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};

use crate::app::platform::sleep::{Alarm, SetAlarm};
use crate::app::rules::{Board, HasLostFocus, IsHidden};

pub(super) fn plugin(app: &mut App) {
    let is_timed = |board: Res<Board>| board.series().current().clock.is_some();
    app.add_systems(First, notice_hiding.run_if(is_timed.or_eager(on_message::<WindowOccluded>)));
    app.add_systems(First, notice_focus.run_if(on_message::<WindowFocused>));
    app.add_systems(Last, set_timer.run_if(resource_changed::<Alarm>).after(SetAlarm));
}

/// Some desktops tell of a minimised window as a covered one, and others have to be asked.
fn notice_hiding(
    mut events: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    mut is_hidden: ResMut<IsHidden>,
    _: NonSendMarker,
) {
    *is_covered = events.read().last().map_or(*is_covered, |event| event.occluded);
    let is_minimised = WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)));
    is_hidden.set_if_neq(IsHidden(*is_covered || is_minimised));
}

/// With no window manager, a window can be played in that has never had the focus.
fn notice_focus(
    mut events: MessageReader<WindowFocused>,
    mut has_had_focus: Local<bool>,
    mut has_lost_focus: ResMut<HasLostFocus>,
) {
    for event in events.read() {
        *has_had_focus |= event.focused;
        has_lost_focus.0 = *has_had_focus && !event.focused;
    }
}

/// The thread starts with the first alarm, so a game with no clock has none.
fn set_timer(
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
    proxy: Res<EventLoopProxyWrapper>,
    mut timer: Local<Option<Sender<Option<Instant>>>>,
) {
    if timer.is_none() && alarm.0.is_some() {
        let ((sender, deadlines), proxy) = (mpsc::channel(), (*proxy).clone());
        let started = thread::Builder::new().spawn(move || ring_when_due(&deadlines, &proxy));
        *timer = started.ok().map(|_| sender);
    }
    if let Some((timer, first_frame)) = timer.as_ref().zip(time.first_update()) {
        let _ = timer.send(alarm.0.map(|due| first_frame + due));
    }
}

/// Each deadline takes the place of the one before.
fn ring_when_due(deadlines: &Receiver<Option<Instant>>, proxy: &EventLoopProxy<WinitUserEvent>) {
    let mut deadline: Option<Instant> = None;
    loop {
        let wait = deadline.map(|due| due.saturating_duration_since(Instant::now()));
        deadline = match deadlines.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(next) => next,
            Err(RecvTimeoutError::Timeout) => {
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
                None
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}
