//! The header and the footer, which stand above and below the board or on each side of it.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::widgets::column;
use super::{bar, cards, graph, moves, note, status};
use crate::app::Step;
use crate::app::rules::Sheet;
use crate::app::theme::{FOOTER_GAP, Layout, Panel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_panels);
    app.add_systems(
        Update,
        (
            arrange_panels.run_if(resource_changed::<Layout>),
            hide_behind_sheet.run_if(state_changed::<Sheet>),
        )
            .in_set(Step::Show),
    );
}

fn spawn_panels(mut commands: Commands) {
    commands.spawn((
        Name::new("Header"),
        Panel::Header,
        TabGroup::new(0),
        Node::default(),
        children![status::line(), cards::holder(), graph::holder(Panel::Header)],
    ));
    commands.spawn((
        Name::new("Footer"),
        Panel::Footer,
        TabGroup::new(2),
        Node::default(),
        children![graph::holder(Panel::Footer), moves::holder(), note::area(), bar::holder()],
    ));
}

/// The sheet's backdrop covers them, so they need not be drawn.
fn hide_behind_sheet(sheet: Res<State<Sheet>>, mut panels: Query<&mut Visibility, With<Panel>>) {
    let is_open = *sheet.get() != Sheet::Closed;
    for mut visibility in &mut panels {
        visibility.set_if_neq(if is_open { Visibility::Hidden } else { Visibility::Inherited });
    }
}

fn arrange_panels(
    mut commands: Commands,
    layout: Res<Layout>,
    note: Single<(Entity, &ChildOf), With<note::NoteArea>>,
    mut panels: Query<(Entity, &Panel, &mut Node)>,
) {
    let (note, note_is_in) = *note;
    for (entity, panel, mut node) in &mut panels {
        if *panel == layout.note_panel() && note_is_in.parent() != entity {
            // After the header's three parts, or before the footer's buttons.
            let index = if *panel == Panel::Header { 3 } else { 2 };
            commands.entity(entity).insert_child(index, note);
        }
        let (area, gap, justify_content) = match (panel, layout.is_wide) {
            // It starts level with the board, as the list of moves does.
            (Panel::Header, true) if layout.has_move_list() => {
                (layout.header, layout.gap(), JustifyContent::Start)
            }
            (Panel::Header, true) => (layout.header, layout.gap(), JustifyContent::Center),
            (Panel::Header, false) => (layout.header, layout.gap(), JustifyContent::End),
            (Panel::Footer, true) => (layout.footer, layout.gap(), JustifyContent::End),
            (Panel::Footer, false) => (layout.footer, FOOTER_GAP, JustifyContent::End),
        };
        *node = Node {
            position_type: PositionType::Absolute,
            left: px(area.min.x),
            top: px(area.min.y),
            width: px(area.width()),
            height: px(area.height()),
            justify_content,
            ..column(gap)
        };
    }
}
