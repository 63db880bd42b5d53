//! The four buttons. Each state brings its own, in the same four places.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::Attention;
use super::widgets::*;
use crate::app::Step;
use crate::app::input::FirstFocus;
use crate::app::rendering::Glyph;
use crate::app::rules::{AskForHint, Board, GameState, Mode, Sheet};
use crate::app::theme::{Ink, Layout, Ruler, TOUCH_TARGET, Type};
use crate::language::{Phrase, say};
use crate::series::{Intent, Jump, Opponent};

/// What a button needs besides its word: its borders, and a little air.
const AROUND_WORD: f32 = 8.0;
const LEAST_GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_playing.run_if(in_state(Mode::Game)));
    app.add_systems(OnEnter(GameState::GameOver), spawn_game_over.run_if(in_state(Mode::Game)));
    app.add_systems(OnEnter(Mode::Review), spawn_review);
    app.add_systems(OnEnter(Mode::Exercise), spawn_exercise);
    app.add_systems(Update, (arrange.run_if(super::room_changed), show_dot).in_set(Step::Show));
}

#[derive(Component)]
struct Bar;

/// On Menu, while a friend waits in a game that is not on the screen.
#[derive(Component)]
struct Dot;

pub(super) fn holder() -> impl Bundle {
    (Name::new("Buttons"), Bar, Node::default())
}

pub(super) fn height(layout: &Layout, ruler: &mut Ruler) -> f32 {
    if least_widths(layout, ruler).len() == 2 {
        2.0 * if layout.is_compact { TOUCH_TARGET } else { 52.0 } + LEAST_GAP
    } else if layout.is_compact {
        TOUCH_TARGET
    } else {
        56.0
    }
}

/// What each column needs for its longest word, so that no button moves as the words change.
///
/// Beside the board on a phone, four buttons cannot be big enough in one row, and there are two.
fn least_widths(layout: &Layout, ruler: &mut Ruler) -> Vec<f32> {
    let mut widest = |words: &[Phrase]| {
        let widths = words.iter().map(|word| ruler.width(word, Type::Caption));
        widths.fold(TOUCH_TARGET, |widest, width| widest.max(width + AROUND_WORD))
    };
    let [first, second, third, fourth] = [
        widest(&[say!("undo"), say!("back"), say!("retry")]),
        widest(&[say!("hint"), say!("review"), say!("next")]),
        widest(&[
            say!("new-game"),
            say!("rematch"),
            say!("resign"),
            say!("my-game"),
            say!("try-it"),
            say!("next"),
        ]),
        widest(&[say!("menu"), say!("done")]),
    ];
    // Beside the board there is height to spare, so they stand in one row only if they can be alike,
    // with room around the longest word.
    let alike = 4.0 * (first.max(second).max(third).max(fourth) + AROUND_WORD);
    if !layout.is_wide || alike + 3.0 * LEAST_GAP <= layout.footer.width() {
        vec![first, second, third, fourth]
    } else {
        vec![first.max(third), second.max(fourth)]
    }
}

fn spawn_playing(mut commands: Commands, board: Res<Board>, bar: Single<Entity, With<Bar>>) {
    let scope = || (ChildOf(*bar), DespawnOnExit(GameState::Playing));
    commands.spawn((undo(), scope()));
    commands.spawn((hint(), scope()));
    match board.series().seats().opponent {
        Opponent::Watched => commands.spawn((own_game(), scope())),
        Opponent::Remote => commands.spawn((
            bar_button("Resign", say!("resign"), Glyph::Flag, ButtonLook::Plain),
            opens(Sheet::Resign),
            EnabledIf(|board| board.allows(Intent::Resign)),
            scope(),
        )),
        Opponent::Human | Opponent::Computer(_) | Opponent::ByLink => commands.spawn((
            bar_button("New game", say!("new-game"), Glyph::Plus, ButtonLook::Plain),
            sends(Intent::NewGame),
            scope(),
        )),
    };
    commands.spawn((menu(), scope()));
}

fn spawn_game_over(mut commands: Commands, board: Res<Board>, bar: Single<Entity, With<Bar>>) {
    let scope = || (ChildOf(*bar), DespawnOnExit(GameState::GameOver));
    let entry = board.series().current();
    commands.spawn((undo(), scope()));
    commands.spawn((
        bar_button("Review", say!("review"), Glyph::Chart, ButtonLook::Plain),
        sends(Intent::OpenReview),
        EnabledIf(|board| board.allows(Intent::OpenReview)),
        scope(),
    ));
    if entry.seats.opponent == Opponent::Watched {
        commands.spawn((own_game(), scope()));
    } else {
        let has_no_rival = entry.closure().is_some() || entry.is_position();
        let (id, label, glyph) = if has_no_rival {
            ("New game", say!("new-game"), Glyph::Plus)
        } else {
            ("Rematch", say!("rematch"), Glyph::Again)
        };
        commands.spawn((
            bar_button(id, label, glyph, ButtonLook::Strong),
            sends(Intent::NewGame),
            EnabledIf(|board| board.allows(Intent::NewGame)),
            FirstFocus,
            scope(),
        ));
    }
    commands.spawn((menu(), scope()));
}

fn spawn_review(mut commands: Commands, bar: Single<Entity, With<Bar>>) {
    let scope = || (ChildOf(*bar), DespawnOnExit(Mode::Review));
    commands.spawn((
        bar_button("Back", say!("back"), Glyph::Back, ButtonLook::Plain),
        sends(Intent::Review(Jump::Back)),
        EnabledIf(|board| board.allows(Intent::Review(Jump::Back))),
        scope(),
    ));
    commands.spawn((
        bar_button("Next", say!("next"), Glyph::Next, ButtonLook::Plain),
        sends(Intent::Review(Jump::Next)),
        EnabledIf(|board| board.allows(Intent::Review(Jump::Next))),
        FirstFocus,
        scope(),
    ));
    commands.spawn((
        bar_button("Try it", say!("try-it"), Glyph::Play, ButtonLook::Plain),
        sends(Intent::TryFromHere(None)),
        scope(),
    ));
    commands.spawn((
        bar_button("Done", say!("done"), Glyph::Tick, ButtonLook::Strong),
        sends(Intent::CloseReview),
        scope(),
    ));
}

fn spawn_exercise(mut commands: Commands, board: Res<Board>, bar: Single<Entity, With<Bar>>) {
    let Some(exercise) = board.series().exercise() else { return };
    let scope = || (ChildOf(*bar), DespawnOnExit(Mode::Exercise));
    let look = |is_likeliest| if is_likeliest { ButtonLook::Strong } else { ButtonLook::Plain };
    commands
        .spawn((
            bar_button("Retry", say!("retry"), Glyph::Again, look(exercise.is_failed())),
            sends(Intent::Undo),
            EnabledIf(|board| board.allows(Intent::Undo)),
            scope(),
        ))
        .insert_if(FirstFocus, || exercise.is_failed());
    commands.spawn((hint(), scope()));
    commands
        .spawn((
            bar_button("Next", say!("next"), Glyph::Next, look(exercise.is_done())),
            sends(Intent::NewGame),
            scope(),
        ))
        .insert_if(FirstFocus, || exercise.is_done());
    commands.spawn((
        bar_button("Done", say!("done"), Glyph::Tick, ButtonLook::Plain),
        sends(Intent::BackToOwnGame),
        scope(),
    ));
}

fn hint() -> impl Bundle {
    (
        bar_button("Hint", say!("hint"), Glyph::Bulb, ButtonLook::Plain),
        observe(|_: On<Activate>, mut commands: Commands| commands.trigger(AskForHint)),
        EnabledIf(|board| board.can_give_hint()),
    )
}

fn undo() -> impl Bundle {
    let button = bar_button("Undo", say!("undo"), Glyph::Undo, ButtonLook::Plain);
    (button, sends(Intent::Undo), EnabledIf(|board| board.allows(Intent::Undo)))
}

fn own_game() -> impl Bundle {
    let button = bar_button("My game", say!("my-game"), Glyph::Back, ButtonLook::Plain);
    (button, sends(Intent::BackToOwnGame))
}

fn menu() -> impl Bundle {
    let dot = Node {
        position_type: PositionType::Absolute,
        top: px(2),
        right: px(4),
        border_radius: BorderRadius::MAX,
        ..square(12.0)
    };
    (
        button("Menu", say!("menu"), ButtonLook::Plain),
        bar_node(),
        opens(Sheet::Menu),
        children![
            button_icon(Glyph::Menu),
            caption(say!("menu"), Type::Caption),
            (Name::new("Dot"), Dot, dot, Surface::plain(Ink::Alarm)),
        ],
    )
}

fn bar_button(id: &'static str, label: Phrase, glyph: Glyph, look: ButtonLook) -> impl Bundle {
    let content = children![button_icon(glyph), caption(label.clone(), Type::Caption)];
    (button(id, label, look), bar_node(), content)
}

fn bar_node() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        padding: UiRect::ZERO,
        row_gap: px(1),
        ..button_node()
    }
}

fn show_dot(
    attention: Res<Attention>,
    dot: Single<(Ref<Dot>, &mut Node, &ChildOf)>,
    mut labels: Query<&mut Spoken>,
) {
    let (dot, mut node, menu) = dot.into_inner();
    if let Ok(mut label) = labels.get_mut(menu.parent())
        && (dot.is_added() || attention.is_changed())
    {
        let is_called = attention.is_wanted_elsewhere;
        set_shown(&mut node, is_called);
        label.0 = if is_called { say!("spoken-menu-with-call") } else { say!("menu") };
    }
}

fn arrange(layout: Res<Layout>, mut ruler: Ruler, mut bar: Single<&mut Node, With<Bar>>) {
    let columns = least_widths(&layout, &mut ruler);
    let widest = columns.iter().copied().fold(0.0, f32::max);
    let is_tight = columns.len() == 2 || layout.footer.width() < 4.0 * (widest + layout.gap());
    let gap = px(if is_tight { LEAST_GAP } else { layout.gap() });
    let track = |least| {
        GridTrack::minmax(MinTrackSizingFunction::Px(least), MaxTrackSizingFunction::Fraction(1.0))
    };
    **bar = Node {
        display: Display::Grid,
        height: px(height(&layout, &mut ruler)),
        flex_shrink: 0.0,
        grid_template_columns: columns.into_iter().map(track).collect(),
        column_gap: gap,
        row_gap: gap,
        ..default()
    };
}
