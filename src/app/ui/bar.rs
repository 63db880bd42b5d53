//! The four buttons. Each state brings its own, in the same four places.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::widgets::*;
use super::words;
use crate::app::Step;
use crate::app::input::FirstFocus;
use crate::app::rendering::Glyph;
use crate::app::rules::{AskForHint, Board, GameState, Sheet, View};
use crate::app::theme::{Layout, TOUCH_TARGET, Type};
use crate::series::{Intent, Jump};

/// What each place needs for its longest word.
const LEAST_WIDTHS: [f32; 4] = [46.0, 54.0, 72.0, 46.0];
const NARROWEST_ROW: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_playing.run_if(in_state(View::Game)));
    app.add_systems(OnEnter(GameState::GameOver), spawn_game_over.run_if(in_state(View::Game)));
    app.add_systems(OnEnter(View::Review), spawn_review);
    app.add_systems(Update, arrange.run_if(resource_changed::<Layout>).in_set(Step::Show));
}

#[derive(Component)]
struct Bar;

pub(super) fn holder() -> impl Bundle {
    (Name::new("Buttons"), Bar, Node::default())
}

pub(super) fn height(layout: &Layout) -> f32 {
    match layout.is_compact {
        _ if is_two_by_two(layout) => 2.0 * TOUCH_TARGET + 4.0,
        true => TOUCH_TARGET,
        false => 56.0,
    }
}

/// Beside the board on a phone, four buttons cannot be big enough in one row.
fn is_two_by_two(layout: &Layout) -> bool {
    layout.footer.width() < NARROWEST_ROW
}

fn spawn_playing(mut commands: Commands, board: Res<Board>, bar: Single<Entity, With<Bar>>) {
    let scope = || (ChildOf(*bar), DespawnOnExit(GameState::Playing));
    commands.spawn((undo(), scope()));
    commands.spawn((
        bar_button(words::HINT, Glyph::Bulb, ButtonLook::Plain),
        observe(|_: On<Activate>, mut commands: Commands| commands.trigger(AskForHint)),
        EnabledIf(|board| board.can_give_hint()),
        scope(),
    ));
    if board.current().open_room().is_some() {
        let resign = bar_button(words::RESIGN, Glyph::Flag, ButtonLook::Plain);
        commands.spawn((
            resign,
            opens(Sheet::Resign),
            EnabledIf(|board| board.allows(Intent::Resign)),
            scope(),
        ));
    } else {
        commands.spawn((
            bar_button(words::NEW_GAME, Glyph::Plus, ButtonLook::Plain),
            sends(Intent::NewGame),
            scope(),
        ));
    }
    commands.spawn((menu(), scope()));
}

fn spawn_game_over(mut commands: Commands, board: Res<Board>, bar: Single<Entity, With<Bar>>) {
    let scope = || (ChildOf(*bar), DespawnOnExit(GameState::GameOver));
    let friend_has_gone = board.current().closure().is_some();
    let (again, glyph) = if friend_has_gone || board.current().is_position() {
        (words::NEW_GAME, Glyph::Plus)
    } else {
        (words::REMATCH, Glyph::Again)
    };
    commands.spawn((undo(), scope()));
    commands.spawn((
        bar_button(words::REVIEW, Glyph::Chart, ButtonLook::Plain),
        sends(Intent::OpenReview),
        scope(),
    ));
    commands.spawn((
        bar_button(again, glyph, ButtonLook::Strong),
        sends(Intent::NewGame),
        FirstFocus,
        scope(),
    ));
    commands.spawn((menu(), scope()));
}

fn spawn_review(mut commands: Commands, bar: Single<Entity, With<Bar>>) {
    let scope = || (ChildOf(*bar), DespawnOnExit(View::Review));
    commands.spawn((
        bar_button(words::BACK, Glyph::Back, ButtonLook::Plain),
        sends(Intent::Review(Jump::Back)),
        EnabledIf(|board| board.allows(Intent::Review(Jump::Back))),
        scope(),
    ));
    commands.spawn((
        bar_button(words::NEXT, Glyph::Next, ButtonLook::Plain),
        sends(Intent::Review(Jump::Next)),
        EnabledIf(|board| board.allows(Intent::Review(Jump::Next))),
        FirstFocus,
        scope(),
    ));
    commands.spawn((
        bar_button(words::TRY_IT, Glyph::Play, ButtonLook::Plain),
        sends(Intent::TryFromHere(None)),
        scope(),
    ));
    commands.spawn((
        bar_button(words::DONE, Glyph::Tick, ButtonLook::Strong),
        sends(Intent::CloseReview),
        scope(),
    ));
}

fn undo() -> impl Bundle {
    let button = bar_button(words::UNDO, Glyph::Undo, ButtonLook::Plain);
    (button, sends(Intent::Undo), EnabledIf(|board| board.allows(Intent::Undo)))
}

fn menu() -> impl Bundle {
    (bar_button(words::MENU, Glyph::Menu, ButtonLook::Plain), opens(Sheet::Menu))
}

fn bar_button(label: &'static str, glyph: Glyph, look: ButtonLook) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        padding: UiRect::ZERO,
        row_gap: px(1),
        ..button_node()
    };
    (button(label, look), node, children![button_icon(glyph), caption(label, Type::Caption)])
}

fn arrange(layout: Res<Layout>, mut bar: Single<&mut Node, With<Bar>>) {
    let is_tight = layout.footer.width() < 4.0 * (LEAST_WIDTHS[2] + 8.0);
    let gap = px(if is_tight { 4.0 } else { layout.gap() });
    let track = |least| {
        GridTrack::minmax(MinTrackSizingFunction::Px(least), MaxTrackSizingFunction::Fraction(1.0))
    };
    let columns: &[f32] = if is_two_by_two(&layout) { &[TOUCH_TARGET; 2] } else { &LEAST_WIDTHS };
    **bar = Node {
        display: Display::Grid,
        height: px(height(&layout)),
        flex_shrink: 0.0,
        grid_template_columns: columns.iter().map(|&least| track(least)).collect(),
        column_gap: gap,
        row_gap: gap,
        ..default()
    };
}
