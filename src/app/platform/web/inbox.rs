//! The functions that the page calls. They queue the call and wake the game.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::WindowEvent;
use wasm_bindgen::prelude::wasm_bindgen;

pub(super) use super::frames::wake;
use crate::app::input::{Backlog, KeyPress, Modifiers, Pacing, PlayerInput, Reachable, Shortcut};
use crate::app::platform::clipboard::OpenText;
use crate::app::platform::save::{Autosave, ImportGames, LARGEST_SAVE};
use crate::app::rules::Sheet;
use crate::app::theme::SystemPreferences;
use crate::app::ui::{Network, News};
use crate::series::{GameId, Intent};

enum PageCall {
    Key(Shortcut),
    /// When it happened, and its events, given the window's entity.
    Pointer(Duration, Box<dyn FnOnce(Entity) -> Vec<WindowEvent>>),
    Press(String),
    Focus(String),
    Type(String, String),
    Open(String),
    Import(Vec<u8>),
    LeaveLink,
    Resume(GameId),
    Tell(News),
    Prefer(SystemPreferences),
    OfferOnline,
    OfferNotifications(bool),
    LookAtSave,
}

thread_local! {
    static QUEUE: RefCell<VecDeque<PageCall>> = const { RefCell::new(VecDeque::new()) };
    static AUTOSAVE: OnceCell<Autosave> = const { OnceCell::new() };
}

pub(super) fn plugin(app: &mut App) {
    AUTOSAVE.with(|autosave| _ = autosave.set(app.world().resource::<Autosave>().clone()));
    app.add_systems(First, take_calls.before(Pacing));
}

pub(super) fn is_empty() -> bool {
    QUEUE.with_borrow(VecDeque::is_empty)
}

fn post(call: PageCall) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(call));
    wake();
}

/// Returns whether the key is the game's. Any other is left to the browser.
#[wasm_bindgen(js_name = pressKey)]
pub fn press_key(
    key: &str,
    code: &str,
    shift: bool,
    control: bool,
    alt: bool,
    repeat: bool,
) -> bool {
    let modifiers = Modifiers { shift, control, logo: false, alt };
    let shortcut = KeyPress { key, code, modifiers, repeat }.shortcut();
    // The page has the clipboard, and a paste reaches it as an event of its own.
    let shortcut =
        shortcut.filter(|shortcut| !matches!(shortcut, Shortcut::Copy | Shortcut::Paste));
    shortcut.map(|shortcut| post(PageCall::Key(shortcut))).is_some()
}

/// The page's buttons lie over the canvas, so it is the page that sees the pointer. `what` is the
/// type of its event, and `finger` is the id of a touch. The time is the event's own.
#[wasm_bindgen]
pub fn point(what: String, finger: Option<u32>, x: f32, y: f32, milliseconds: f64) {
    let position = Vec2::new(x, y);
    let (phase, state) = match what.as_str() {
        "pointerdown" => (TouchPhase::Started, Some(ButtonState::Pressed)),
        "pointermove" => (TouchPhase::Moved, None),
        "pointerup" => (TouchPhase::Ended, Some(ButtonState::Released)),
        _ => (TouchPhase::Canceled, Some(ButtonState::Released)),
    };
    post(PageCall::Pointer(
        Duration::from_millis(milliseconds as u64),
        Box::new(move |window| match finger {
            Some(id) => {
                vec![TouchInput { phase, position, window, force: None, id: id.into() }.into()]
            }
            None => {
                let button = state.map(|state| {
                    MouseButtonInput { button: MouseButton::Left, state, window }.into()
                });
                [CursorMoved { window, position, delta: None }.into()]
                    .into_iter()
                    .chain(button)
                    .collect()
            }
        }),
    ));
}

/// Down is positive, in pixels.
#[wasm_bindgen]
pub fn wheel(down: f32, milliseconds: f64) {
    post(PageCall::Pointer(
        Duration::from_millis(milliseconds as u64),
        Box::new(move |window| {
            vec![
                MouseWheel {
                    unit: MouseScrollUnit::Pixel,
                    x: 0.0,
                    y: -down,
                    window,
                    phase: TouchPhase::Moved,
                }
                .into(),
            ]
        }),
    ));
}

/// One of the page's buttons was clicked with no pointer, most likely by a screen reader.
#[wasm_bindgen]
pub fn press(id: String) {
    post(PageCall::Press(id));
}

#[wasm_bindgen]
pub fn focus(id: String) {
    post(PageCall::Focus(id));
}

/// What one of the page's inputs now holds.
#[wasm_bindgen(js_name = setField)]
pub fn set_field(id: String, value: String) {
    post(PageCall::Type(id, value));
}

/// A paste, or the page's address.
#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    post(PageCall::Open(text));
}

/// The browser has gone back from a link to the plain address.
#[wasm_bindgen(js_name = leaveLink)]
pub fn leave_link() {
    post(PageCall::LeaveLink);
}

/// A notification about this game was clicked.
#[wasm_bindgen]
pub fn resume(game: &str) {
    if let Ok(id) = game.parse() {
        post(PageCall::Resume(GameId(id)));
    }
}

/// The start of a file that the player has picked.
#[wasm_bindgen(js_name = importGames)]
pub fn import_games(bytes: Vec<u8>) {
    post(PageCall::Import(bytes));
}

/// In bytes.
#[wasm_bindgen(js_name = largestSave)]
pub fn largest_save() -> usize {
    LARGEST_SAVE
}

#[wasm_bindgen(js_name = noLinkYet)]
pub fn no_link_yet() {
    post(PageCall::Tell(News::NoLinkYet));
}

#[wasm_bindgen]
pub fn copied() {
    post(PageCall::Tell(News::Copied));
}

#[wasm_bindgen]
pub fn prefer(dark: bool, reduced_motion: bool) {
    post(PageCall::Prefer(SystemPreferences { dark, reduced_motion }));
}

/// The page's host has turned out to be a server for live play.
#[wasm_bindgen(js_name = offerOnline)]
pub fn offer_online() {
    post(PageCall::OfferOnline);
}

/// Whether the browser has notifications, and has yet to ask the player about them.
#[wasm_bindgen(js_name = offerNotifications)]
pub fn offer_notifications(can_ask: bool) {
    post(PageCall::OfferNotifications(can_ask));
}

/// The tab has come to the front, or another has saved.
#[wasm_bindgen(js_name = lookAtSave)]
pub fn look_at_save() {
    post(PageCall::LookAtSave);
}

/// The page is being hidden or left.
#[wasm_bindgen(js_name = saveNow)]
pub fn save_now() {
    AUTOSAVE.with(|autosave| autosave.get().map(Autosave::flush));
}

fn take_calls(
    mut commands: Commands,
    window: Single<Entity, With<Window>>,
    reachable: Reachable,
    names: Query<(Entity, &Name)>,
    autosave: Res<Autosave>,
    mut fields: Query<&mut EditableText>,
    mut backlog: ResMut<Backlog>,
    mut system: ResMut<SystemPreferences>,
    mut network: ResMut<Network>,
) {
    // The page knows an entity by its name, which outlives it when a sheet is spawned afresh.
    let find = |id: String| {
        names
            .iter()
            .find(|&(entity, name)| name.as_str() == id && reachable.includes(entity))
            .map(|(entity, _)| entity)
    };
    // Keys and pointers queue up behind each other. The rest wait until those have had their effect.
    let is_ready = |call: &PageCall, backlog: &Backlog| {
        matches!(call, PageCall::Key(_) | PageCall::Pointer(..)) || backlog.waiting.is_empty()
    };
    while let Some(call) =
        QUEUE.with_borrow_mut(|queue| queue.pop_front_if(|call| is_ready(call, &backlog)))
    {
        match call {
            PageCall::Key(shortcut) => backlog.waiting.push_back(PlayerInput::Shortcut(shortcut)),
            PageCall::Pointer(when, events) => {
                let events = events(*window).into_iter();
                backlog.waiting.extend(events.map(|event| PlayerInput::Window(event, when)));
            }
            PageCall::Press(id) => backlog.waiting.extend(find(id).map(PlayerInput::Press)),
            PageCall::Focus(id) => backlog.waiting.extend(find(id).map(PlayerInput::Focus)),
            PageCall::Type(id, value) => {
                if let Some(mut field) = find(id).and_then(|entity| fields.get_mut(entity).ok()) {
                    field.editor.set_text(&value);
                }
            }
            PageCall::Open(text) => commands.trigger(OpenText(text)),
            PageCall::LeaveLink => _ = commands.write_message(Intent::BackToOwnGame),
            PageCall::Resume(id) => {
                commands.write_message(Intent::Resume(id));
                commands.set_state_if_neq(Sheet::Closed);
            }
            PageCall::Import(bytes) => commands.trigger(ImportGames(bytes)),
            PageCall::Tell(news) => _ = commands.write_message(news),
            PageCall::Prefer(preferences) => *system = preferences,
            PageCall::OfferOnline => network.can_invite = true,
            PageCall::OfferNotifications(can_ask) => {
                network
                    .reborrow()
                    .map_unchanged(|network| &mut network.can_ask_to_notify)
                    .set_if_neq(can_ask);
            }
            PageCall::LookAtSave => autosave.look_again(),
        }
    }
    if !is_empty() {
        wake();
    }
}
