//! The one area for refusals, hints, news and guidance.

mod choice;
mod coach;
mod content;
mod guidance;
mod live;
mod next_steps;

use bevy::prelude::*;

pub use choice::CurrentNote;

use super::latest::Latest;
use super::mirror::Unmirrored;
use super::scrolling::with_scrollbar;
use super::widgets::{Pen, Words, centred, row, set_shown, text};
use super::{News, bar};
use crate::app::Step;
use crate::app::awake::keep_drawing;
use crate::app::input::{Aim, Intruder};
use crate::app::rules::Board;
use crate::app::theme::{FOOTER_GAP, Ink, Layout, Panel, Ruler, Settings, TOUCH_TARGET, Type};
use crate::language::Phrase;
use next_steps::NextStep;

/// Under the cards, the note has what they and the status leave, up to this.
const TALLEST: f32 = 250.0;
/// Beside its buttons, a text with less room than this is left to them to say.
const NARROWEST_TEXT: f32 = 110.0;
/// In less height, three lines of the usual size would touch the board and the buttons.
const ROOM_FOR_LINES: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>
        .or_eager(resource_changed::<Latest>)
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<Settings>);
    let must_be_fitted = resource_changed::<CurrentNote>.or_eager(super::room_changed);
    app.init_resource::<CurrentNote>();
    let is_new = resource_changed::<CurrentNote>.or_eager(on_message::<News>);
    app.add_systems(PostUpdate, keep_drawing.run_if(is_new));
    app.add_systems(
        Update,
        (
            (
                choice::choose_note.run_if(outdated),
                spawn_buttons.run_if(resource_changed::<CurrentNote>),
            )
                .chain()
                .in_set(Step::Spawn),
            show_note.run_if(must_be_fitted).in_set(Step::Show),
        ),
    );
}

#[derive(Component)]
pub(super) struct NoteArea;

#[derive(Component)]
struct NoteText;

/// Around the text and its scrollbar.
#[derive(Component)]
struct TextFrame;

/// On the smallest screens, the longest texts have to scroll.
#[derive(Component)]
struct TextScroller;

/// With the steps that it has buttons for.
#[derive(Component, Default)]
struct Buttons(Vec<NextStep>);

pub(super) fn area() -> impl Bundle {
    let line = (Name::new("Note"), NoteText, text(Phrase::NONE, Type::Body, Ink::Text), centred());
    let scroller = Node {
        min_height: px(0),
        overflow: Overflow::scroll_y(),
        // Some scripts' accents and dots reach above the first line and below the last.
        overflow_clip_margin: OverflowClipMargin::padding_box().with_margin(5.0),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    let unshrunk = Node { flex_shrink: 0.0, ..default() };
    let scroller = (TextScroller, scroller, children![(line, unshrunk)]);
    let frame = (TextFrame, Node::default(), with_scrollbar(scroller));
    let row =
        Node { display: Display::None, flex_shrink: 0.0, max_width: percent(100), ..row(4.0) };
    let buttons = (Name::new("Next steps"), Buttons::default(), row);
    (Name::new("Note area"), NoteArea, Node::default(), children![frame, buttons])
}

fn spawn_buttons(
    mut commands: Commands,
    note: Res<CurrentNote>,
    time: Res<Time<Real>>,
    holder: Single<(Entity, &mut Buttons, &mut Node)>,
) {
    let (entity, mut shown, mut node) = holder.into_inner();
    if shown.0 != note.next_steps {
        let aimed = shown.0.iter().any(NextStep::is_nudge);
        shown.0.clone_from(&note.next_steps);
        set_shown(&mut node, !shown.0.is_empty());
        // Arrows that aim at the board lie as it does. Layout has to hear of that.
        let aims = shown.0.iter().any(NextStep::is_nudge);
        commands.entity(entity).remove::<Unmirrored>().insert_if(Unmirrored, || aims);
        commands.entity(entity).insert_if(Intruder { since: time.elapsed() }, || aimed && !aims);
        node.set_changed();
        commands.entity(entity).despawn_children().with_children(|buttons| {
            shown.0.iter().for_each(|step| step.clone().spawn(buttons));
        });
    }
}

fn show_note(
    note: Res<CurrentNote>,
    layout: Res<Layout>,
    mut ruler: Ruler,
    mut area: Single<&mut Node, With<NoteArea>>,
    mut holder: Single<&mut Node, (With<Buttons>, Without<NoteArea>, Without<TextFrame>)>,
    mut frame: Single<&mut Node, (With<TextFrame>, Without<NoteArea>)>,
    mut scrolled: Single<&mut ScrollPosition, With<TextScroller>>,
    line: Single<(&mut Words, &mut Type, &mut Pen), With<NoteText>>,
) {
    let panel = if layout.note_panel() == Panel::Header { layout.header } else { layout.footer };
    let (gap, width) = (layout.gap(), panel.width());
    let height = if layout.has_move_list() {
        TALLEST
    } else {
        layout.footer.height() - bar::height(&layout, &mut ruler) - FOOTER_GAP
    };
    let is_stacked = note.next_steps.is_empty() || layout.is_wide || height >= TOUCH_TARGET + 44.0;
    let buttons: f32 = note.next_steps.iter().map(|step| step.width(&mut ruler) + gap).sum();
    let (flex_direction, room) = if is_stacked {
        (FlexDirection::Column, width)
    } else {
        (FlexDirection::Row, width - buttons)
    };
    let mut node = Node { height: px(height), min_height: px(0), flex_direction, ..row(gap) };
    if layout.has_move_list() {
        (node.justify_content, node.padding) = (JustifyContent::Start, px(gap).top());
    }
    area.set_if_neq(node);
    holder.flex_wrap = if is_stacked { FlexWrap::Wrap } else { FlexWrap::NoWrap };

    let (mut words, mut style, mut pen) = line.into_inner();
    let said = match note.words.clone() {
        Phrase::Lines(lines) if height < TOUCH_TARGET + gap => Phrase::Sentences(lines),
        said => said,
    };
    if words.set_if_neq(Words(said)) {
        scrolled.y = 0.0;
    }
    let has_three_lines =
        matches!(note.words, Phrase::Lines(_)) || ruler.width(&note.words, Type::Body) > 1.8 * room;
    let is_tall = has_three_lines && height < ROOM_FOR_LINES;
    let is_cramped = layout.is_compact || !is_stacked || is_tall;
    style.set_if_neq(if is_cramped { Type::Small } else { Type::Body });
    // A second line of one word would look stranded, so such a text is made narrower.
    let barely_wraps = (1.0..1.35).contains(&(ruler.width(&words.0, *style) / room));
    let has_text = room >= NARROWEST_TEXT && note.words != Phrase::NONE;
    // Where they have a narrow row or a column to themselves they fill it, as the four under them do.
    let is_filled = if is_stacked { layout.is_wide } else { room < NARROWEST_TEXT };
    holder.width = if is_filled { percent(100) } else { auto() };
    let display = if has_text { Display::Flex } else { Display::None };
    frame.set_if_neq(Node {
        display,
        flex_direction: FlexDirection::Column,
        // With only a limit to its width, a text that wraps would get the height of one line. With
        // a fraction in it, the text could be measured in more room than it is drawn in.
        width: px(room.floor()),
        padding: px(if barely_wraps { (0.09 * room).floor() } else { 0.0 }).horizontal(),
        min_height: px(0),
        max_height: percent(100),
        ..default()
    });
    pen.set_if_neq(Pen(if note.is_trouble { Ink::Alarm } else { Ink::Text }));
}
