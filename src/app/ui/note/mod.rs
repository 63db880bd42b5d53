//! The one area for refusals, hints, news and guidance.

mod choice;
mod coach;
mod content;
mod fit;
mod guidance;
mod live;
mod next_steps;

use bevy::prelude::*;

pub use choice::CurrentNote;

use super::News;
use super::latest::Latest;
use super::mirror::Unmirrored;
use super::scrolling::with_scrollbar;
use super::widgets::{Pen, Words, centred, row, set_shown, text};
use crate::app::Step;
use crate::app::awake::keep_drawing;
use crate::app::input::{Aim, Intruder};
use crate::app::rules::Board;
use crate::app::theme::{Ink, Layout, Ruler, Settings, Type};
use crate::language::Phrase;
use fit::Fit;
use next_steps::NextStep;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>
        .or_eager(resource_changed::<Latest>)
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<Layout>)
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
    let fit = Fit::new(&note, &layout, &mut ruler);
    area.set_if_neq(fit.area());
    (holder.flex_wrap, holder.width) = fit.buttons();

    let (mut words, mut style, mut pen) = line.into_inner();
    if words.set_if_neq(Words(note.words.clone())) {
        scrolled.y = 0.0;
    }
    style.set_if_neq(fit.style(&note, &mut ruler));
    frame.set_if_neq(fit.text_frame(&words.0, ruler.width(&words.0, *style)));
    pen.set_if_neq(Pen(if note.is_trouble { Ink::Alarm } else { Ink::Text }));
}
