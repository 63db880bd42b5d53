//! The header and the footer, which stand above and below the board or on each side of it.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::widgets::column;
use super::{bar, cards, graph, moves, note, status};
use crate::app::Step;
use crate::app::theme::{Layout, Panel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_panels);
    app.add_systems(Update, arrange_panels.run_if(resource_changed::<Layout>).in_set(Step::Show));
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

fn arrange_panels(layout: Res<Layout>, mut panels: Query<(&Panel, &mut Node)>) {
    for (panel, mut node) in &mut panels {
        let (area, gap, justify_content) = match (panel, layout.is_wide) {
            (Panel::Header, true) => (layout.header, layout.gap(), JustifyContent::Center),
            (Panel::Header, false) => (layout.header, layout.gap(), JustifyContent::End),
            (Panel::Footer, true) => (layout.footer, layout.gap(), JustifyContent::End),
            (Panel::Footer, false) => (layout.footer, layout.gap() / 2.0, JustifyContent::End),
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
