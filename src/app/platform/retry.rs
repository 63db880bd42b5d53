//! Tries again when a frame does not reach the window.
//!
//! Bevy drops a frame without a word if the window's surface is out of date, as it is for a moment
//! with NVIDIA's driver on X11. A game that then sleeps would keep showing an old picture. A hidden
//! window drops its frames in the same way, and for as long as it is hidden, so the tries run out.

use bevy::prelude::*;
use bevy::render::renderer::{RenderGraph, RenderGraphSystems};
use bevy::render::view::ExtractedWindows;
use bevy::render::{Extract, RenderApp};
use bevy::window::WindowEvent;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// About two seconds of frames.
const MOST_TRIES: u8 = 120;

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let (Some(proxy), Some(render_app)) = (proxy, app.get_sub_app_mut(RenderApp)) else { return };

    // The game's frame is over by now, so it is too late for a `RequestRedraw`.
    let ask_for_a_frame = move || _ = proxy.send_event(WinitUserEvent::WakeUp);
    render_app.init_resource::<DroppedFrames>().add_systems(ExtractSchedule, renew_tries);
    render_app.add_systems(
        RenderGraph,
        (count_frame, ask_for_a_frame.run_if(needs_a_retry))
            .chain()
            .in_set(RenderGraphSystems::Render)
            .before(super::pipeline::present),
    );
}

/// How many frames in a row have not reached the window.
#[derive(Resource, Default)]
pub(super) struct DroppedFrames(u8);

impl DroppedFrames {
    pub fn need_a_retry(&self) -> bool {
        (1..=MOST_TRIES).contains(&self.0)
    }

    fn count(&mut self, is_presented: bool) {
        self.0 = if is_presented { 0 } else { self.0.saturating_add(1) };
    }

    fn renew_tries(&mut self) {
        self.0 = self.0.min(1);
    }
}

fn needs_a_retry(dropped: Res<DroppedFrames>) -> bool {
    dropped.need_a_retry()
}

fn count_frame(windows: Res<ExtractedWindows>, mut dropped: ResMut<DroppedFrames>) {
    let is_presented = windows.values().all(|window| window.swap_chain_texture.is_some());
    dropped.count(is_presented);
    // Presenting is what holds the loop to the screen's pace. In a browser, the browser does.
    #[cfg(not(target_arch = "wasm32"))]
    if !is_presented {
        std::thread::sleep(std::time::Duration::from_millis(16));
    }
}

/// Whatever happens to the window may mean that it can be seen again.
fn renew_tries(
    mut events: Extract<MessageReader<WindowEvent>>,
    mut dropped: ResMut<DroppedFrames>,
) {
    // Raw motion comes from anywhere on the screen.
    if events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        dropped.renew_tries();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Drops frames for as long as another is asked for.
    fn tries(dropped: &mut DroppedFrames) -> usize {
        let is_retried = |_: &usize| {
            dropped.count(false);
            dropped.need_a_retry()
        };
        (0..1000).take_while(is_retried).count()
    }

    #[test]
    fn a_dropped_frame_is_tried_until_one_is_presented() {
        let mut dropped = DroppedFrames::default();
        for is_presented in [true, false, false, true, true, false] {
            dropped.count(is_presented);
            assert_eq!(dropped.need_a_retry(), !is_presented);
        }
    }

    #[test]
    fn a_window_that_never_presents_is_left_alone_until_something_happens_to_it() {
        let mut dropped = DroppedFrames::default();
        assert_eq!(tries(&mut dropped), 120);
        assert!((0..300).all(|_| tries(&mut dropped) == 0));
        dropped.renew_tries();
        assert_eq!(tries(&mut dropped), 119);

        dropped.count(true);
        dropped.renew_tries();
        assert!(!dropped.need_a_retry());
    }
}
