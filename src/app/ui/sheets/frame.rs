//! What every sheet has: a backdrop, and a card with a head, a body that scrolls and a foot.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, Button, observe};

use super::{Body, OpenSheet, Sheets, Space};
use crate::app::Step;
use crate::app::rules::Sheet;
use crate::app::theme::{Ink, Type};
use crate::app::ui::fading::{Edge, fade};
use crate::app::ui::scrolling::{scrollbar, scrolls};
use crate::app::ui::widgets::*;
use crate::app::ui::words::live;

const WIDTH: f32 = 440.0;
const BROAD_WIDTH: f32 = 560.0;
const PADDING: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Space>.or_eager(any_match_filter::<Added<Part>>);
    app.add_systems(Update, arrange.run_if(outdated).in_set(Step::Show));
}

/// These follow the window even while a sheet cannot be spawned afresh, as when it has a field.
#[derive(Component, Clone, Copy)]
#[require(Node)]
enum Part {
    Card,
    Foot,
}

impl Sheets<'_, '_> {
    pub(super) fn frame(&mut self, page: usize) -> OpenSheet<'_, '_> {
        let (sheet, space, commands) = (*self.state.get(), *self.space, &mut self.commands);
        let root = commands.spawn(over_the_game(sheet)).id();
        let surface = Surface { fill: Ink::Background, edge: Ink::Button };
        let card = (Name::new("Card"), Part::Card, surface, Pickable::default(), ChildOf(root));
        let card = commands.spawn(card).id();

        let filling = Node { flex_grow: 1.0, min_width: px(0), min_height: px(0), ..column(0.0) };
        let content = commands.spawn((filling.clone(), ChildOf(card))).id();
        // On a phone held sideways, a fixed head would leave no room for the rest.
        let head = (!space.is_short).then(|| {
            let margin = px(gap(space)).bottom();
            let node = Node { flex_shrink: 0.0, padding: px(PADDING).all(), margin, ..column(0.0) };
            commands.spawn((node, ChildOf(content))).id()
        });
        let middle = commands.spawn((filling, ChildOf(content))).id();
        let node = Node {
            flex_grow: 1.0,
            min_height: px(0),
            padding: px(PADDING).all(),
            overflow: Overflow::scroll_y(),
            ..column(8.0)
        };
        let kept = self.scrolled.0.iter().find(|(body, _)| *body == Body(sheet, page, space));
        let position = ScrollPosition(kept.map(|&(_, position)| position).unwrap_or_default());
        let body = commands
            .spawn((Body(sheet, page, space), node, position, scrolls(), ChildOf(middle)))
            .id();
        // No sheet stops a live game's clock, and each hides it.
        let timed = self.board.series().list().latest_first().find(|it| it.is_on_your_clock());
        if let Some(entry) = timed {
            let warning = text(live::clock_warning(entry, &self.board), Type::Strong, Ink::Alarm);
            let node = Node { flex_shrink: 0.0, margin: px(4).bottom(), ..default() };
            commands.spawn((warning, centred(), node, ChildOf(head.unwrap_or(body))));
        }
        for edge in [Edge::Top, Edge::Bottom] {
            commands.spawn((fade(body, edge), ChildOf(middle)));
        }
        commands.spawn((scrollbar(body), ChildOf(middle)));

        let foot = commands.spawn((Part::Foot, ChildOf(card))).id();
        let (head, has_tabs) = (head.unwrap_or(body), sheet.is_tab());
        OpenSheet { commands: commands.reborrow(), space, has_tabs, head, body, foot }
    }
}

fn over_the_game(sheet: Sheet) -> impl Bundle {
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let backdrop = (
        Name::new("Backdrop"),
        Node { left: px(0), top: px(0), ..whole.clone() },
        Surface::plain(Ink::Shade),
        Button,
        Pickable::default(),
        observe(close_unless_typing),
    );
    (
        Name::new("Sheet"),
        Node {
            padding: vmin(1.5).all(),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..whole
        },
        GlobalZIndex(1),
        TabGroup::modal(),
        DespawnOnExit(sheet),
        children![backdrop],
    )
}

/// A stray click must not throw away what has been typed.
fn close_unless_typing(
    _: On<Activate>,
    fields: Query<(), With<EditableText>>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    if fields.is_empty() {
        sheet.set(Sheet::Closed);
    }
}

fn gap(space: Space) -> f32 {
    match space {
        Space { is_compact: true, .. } => 2.0,
        Space { is_narrow: true, .. } => 6.0,
        _ => 8.0,
    }
}

/// In a short window the foot's buttons stand beside the body, which then has the whole height.
fn arrange(space: Res<Space>, sheet: Res<State<Sheet>>, mut parts: Query<(&Part, &mut Node)>) {
    // Each card is as tall as what is in it. The menu's have one top edge, so that its tabs stay put.
    let align_self = if sheet.is_tab() { AlignSelf::Start } else { AlignSelf::Center };
    let (above, below) = if sheet.is_tab() && space.is_tall { (8.5, 2.5) } else { (0.0, 0.0) };
    let edge = match *space {
        Space { is_compact: true, .. } => 6.0,
        Space { is_narrow: true, .. } => 8.0,
        _ => 14.0,
    };
    let foot = Node { flex_shrink: 0.0, padding: px(PADDING).all(), ..row(8.0) };
    for (&part, mut node) in &mut parts {
        *node = match part {
            Part::Card => Node {
                width: px(if space.is_spacious || space.is_short { BROAD_WIDTH } else { WIDTH }),
                max_width: percent(100),
                max_height: percent(100.0 - above - below),
                align_self,
                margin: vh(above).top(),
                padding: UiRect::axes(px(edge + 1.0), px(edge - 1.0)),
                border: px(1).all(),
                border_radius: BorderRadius::all(px(20)),
                flex_direction: if space.is_short {
                    FlexDirection::Row
                } else {
                    FlexDirection::Column
                },
                row_gap: px(gap(*space)),
                column_gap: px(8),
                ..default()
            },
            Part::Foot if space.is_short => Node {
                display: Display::Grid,
                min_width: px(96),
                align_content: AlignContent::End,
                justify_content: JustifyContent::Stretch,
                ..foot.clone()
            },
            Part::Foot => foot.clone(),
        };
    }
}
