//! The functions that the page calls. They queue a request and wake the game.

use std::cell::RefCell;
use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::wasm_bindgen;

use super::view::element_id;
use crate::app::Step;
use crate::app::controls::{Action, Controls, Target};
use crate::app::input::{Focus, KeyPress, Shortcut};
use crate::app::rules::{Intent, Notice};
use crate::app::settings::SystemPreferences;
use crate::choice::Choice;
use crate::game::{Game, Variant};

enum Request {
    Key(Shortcut),
    Press(String),
    Focus(Option<String>),
    Open(Game),
    Tell(String),
    Prefer(SystemPreferences),
}

thread_local! {
    static QUEUE: RefCell<VecDeque<Request>> = const { RefCell::new(VecDeque::new()) };
    static WAKE: RefCell<Option<Box<dyn Fn()>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (*app.world().resource::<EventLoopProxyWrapper>()).clone();
    WAKE.set(Some(Box::new(move || {
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    })));
    app.add_systems(Update, take_request.before(Step::Input));
}

pub(super) fn is_empty() -> bool {
    QUEUE.with_borrow(VecDeque::is_empty)
}

fn post(request: Request) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(request));
    WAKE.with_borrow(|wake| wake.as_ref().map(|wake| wake()));
}

/// Returns whether the key is the game's. Any other is left to the browser.
#[wasm_bindgen(js_name = pressKey)]
pub fn press_key(
    key: &str,
    code: &str,
    shift: bool,
    command: bool,
    alt: bool,
    repeat: bool,
) -> bool {
    let shortcut = KeyPress { key, code, shift, command, alt, repeat }.shortcut();
    // The page owns the Tab order, so that Tab can leave the game.
    let shortcut = shortcut.filter(|shortcut| !matches!(shortcut, Shortcut::Tab { .. }));
    shortcut.map(|shortcut| post(Request::Key(shortcut))).is_some()
}

/// One of the page's buttons was clicked, most likely by a screen reader.
#[wasm_bindgen]
pub fn press(id: String) {
    post(Request::Press(id));
}

/// The page's focus went to one of its buttons, or left them.
#[wasm_bindgen]
pub fn focus(id: Option<String>) {
    post(Request::Focus(id));
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(variant: Option<String>, moves: Option<String>) {
    post(match linked_game(variant.as_deref(), moves.as_deref()) {
        Ok(game) => Request::Open(game),
        Err(fault) => Request::Tell(format!("That link does not work: {fault}.")),
    });
}

#[wasm_bindgen]
pub fn tell(news: String) {
    post(Request::Tell(news));
}

#[wasm_bindgen]
pub fn prefer(dark: bool, reduced_motion: bool) {
    post(Request::Prefer(SystemPreferences { dark, reduced_motion }));
}

fn linked_game(variant: Option<&str>, moves: Option<&str>) -> Result<Game, String> {
    variant.or(moves).ok_or("it names no moves")?;
    let variant = variant.map_or(Some(Variant::Classic), |id| Variant::from_id(id.trim()));
    let variant = variant.ok_or("its variant is not classic or ultimate")?;
    Game::from_notation(variant, moves.unwrap_or_default()).map_err(|error| error.to_string())
}

/// One in each frame, for the same reason that presses are paced.
fn take_request(
    targets: Query<&Target>,
    controls: Res<Controls>,
    mut focus: ResMut<Focus>,
    mut notice: ResMut<Notice>,
    mut system: ResMut<SystemPreferences>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut actions: MessageWriter<Action>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(request) = QUEUE.with_borrow_mut(VecDeque::pop_front) else { return };
    redraw.write(RequestRedraw);
    let find = |id: String| {
        targets
            .iter()
            .copied()
            .find(|&target| element_id(target) == id && controls.can_reach(target))
    };
    match request {
        Request::Key(shortcut) => {
            shortcuts.write(shortcut);
        }
        Request::Press(id) => {
            actions.write_batch(find(id).and_then(|target| controls.action_at(target)));
        }
        Request::Focus(id) => {
            let target = id.and_then(find);
            focus.visible = target.is_some();
            if let Some(target) = target {
                focus.move_to(target);
            }
        }
        Request::Open(game) => {
            actions.write(Action::CloseMenu);
            intents.write(Intent::OpenLink(game));
        }
        Request::Tell(news) => {
            actions.write(Action::CloseMenu);
            *notice = Notice::News(news);
        }
        Request::Prefer(preferences) => *system = preferences,
    }
}
