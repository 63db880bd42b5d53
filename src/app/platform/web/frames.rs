//! Runs a frame when there is news for the game, whether or not the tab is hidden.
//!
//! A hidden tab gets no animation frames, and Bevy waits for one between two updates unless its
//! window is invisible. So on the web the window always says that it is, which changes nothing on
//! the page. It could not begin to when the tab is hidden, since that would itself take an update.

use std::cell::OnceCell;

use bevy::prelude::*;
use bevy::render::renderer::{RenderGraph, RenderGraphSystems};
use bevy::render::{RenderApp, RenderScheduleOrder};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use wasm_bindgen::prelude::wasm_bindgen;

use super::page;
use crate::app::input::Backlog;
use crate::app::platform::save::Autosave;
use crate::app::platform::sleep::{Alarm, SetAlarm};
use crate::app::rules::{Board, HasLostFocus, IsHidden};

thread_local! {
    static EVENT_LOOP: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (*app.world().resource::<EventLoopProxyWrapper>()).clone();
    EVENT_LOOP.with(|event_loop| _ = event_loop.set(proxy));
    app.add_systems(Last, wake.run_if(page::is_hidden).run_if(work_is_left));
    app.add_systems(First, notice_leaving);
    app.add_systems(Last, set_timer.after(SetAlarm));

    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, stop_rendering.run_if(page::has_lost_graphics));
        let is_seen = not(page::is_hidden);
        render_app.configure_sets(RenderGraph, RenderGraphSystems::Render.run_if(is_seen));
    }
}

/// Asks for one frame: at the screen's pace, or in a hidden tab as soon as the page is free.
pub(super) fn wake() {
    if page::is_hidden() {
        page::run_frame_soon();
    } else {
        WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|one| one.request_redraw()));
    }
}

#[wasm_bindgen(js_name = runFrame)]
pub fn run_frame() {
    EVENT_LOOP.with(|event_loop| {
        event_loop.get().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp))
    });
}

fn notice_leaving(mut is_hidden: ResMut<IsHidden>, mut has_lost_focus: ResMut<HasLostFocus>) {
    has_lost_focus.set_if_neq(HasLostFocus(page::has_lost_focus()));
    is_hidden.set_if_neq(IsHidden(page::is_hidden()));
}

/// It is set again in every frame, since a browser's timer may ring a moment early.
fn set_timer(alarm: Res<Alarm>, time: Res<Time<Real>>) {
    let now = time.elapsed() + time.last_update().map(|start| start.elapsed()).unwrap_or_default();
    page::run_frame_after(alarm.0.map(|due| due.saturating_sub(now).as_secs_f64() * 1_000.0));
}

/// What cannot wait until the tab is seen again, as animations and searches can.
fn work_is_left(board: Res<Board>, autosave: Res<Autosave>, backlog: Res<Backlog>) -> bool {
    board.is_changed() || autosave.is_busy() || !backlog.waiting.is_empty()
}

/// The renderer would panic. Without it the game goes on following its rooms until the page reloads.
fn stop_rendering(mut schedules: ResMut<RenderScheduleOrder>) {
    schedules.labels.clear();
}
