//! The buttons beside a review's graph, which lead into its mistakes.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, observe};

use super::widgets::*;
use crate::app::Step;
use crate::app::rules::Board;
use crate::app::theme::{Ink, Layout, TOUCH_TARGET, Type};
use crate::computer::Branch;
use crate::language::{Phrase, say};
use crate::series::{Intent, Jump, Series, Study};

/// Beside the graph, so that it keeps its size as the tools change. Long words take more.
const WIDTH: f32 = 190.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>.or_eager(any_match_filter::<Added<Toolbox>>);
    app.add_systems(Update, spawn_tools.run_if(outdated).in_set(Step::Spawn));
}

/// With the tools that it has now.
#[derive(Component, Default, PartialEq)]
pub(super) struct Toolbox(Option<Tools>);

#[derive(Clone, Copy, PartialEq)]
enum Tools {
    /// For the open mistake, with the line that is on the board.
    Lines(Option<Branch>),
    Fix,
}

impl Tools {
    fn of(series: &Series) -> Option<Self> {
        let is_mistake = series.review()?.step().mistake.is_some() && !series.shows_summary();
        Some(if is_mistake {
            Self::Lines(series.open_line().map(|it| it.branch))
        } else {
            Self::Fix
        })
    }
}

pub(super) fn row_of_tools(layout: &Layout) -> impl Bundle {
    let mut node = Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..row(4.0) };
    if layout.is_wide {
        node.flex_wrap = FlexWrap::Wrap;
    } else {
        node.flex_basis = px(WIDTH);
    }
    (Name::new("Review tools"), Toolbox::default(), node)
}

pub(super) fn spawn_tools(
    mut commands: Commands,
    board: Res<Board>,
    layout: Res<Layout>,
    toolbox: Single<(Entity, &mut Toolbox)>,
) {
    let ((entity, mut toolbox), tools) = (toolbox.into_inner(), Tools::of(board.series()));
    if !toolbox.set_if_neq(Toolbox(tools)) {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|row| {
        if let Some(Tools::Lines(open)) = tools {
            row.spawn((tool("Why", say!("why"), say!("spoken-why")), toggles(Branch::Worse)))
                .insert(EnabledIf(|board| board.allows(Intent::Review(Jump::Line(Branch::Worse)))))
                .insert_if(Checked, || open == Some(Branch::Worse));
            row.spawn(tool("Better", say!("better"), say!("spoken-better")))
                .insert(toggles(Branch::Better))
                .insert_if(Checked, || open == Some(Branch::Better));
        } else {
            row.spawn((
                tool("Fix my mistakes", say!("fix-my-mistakes"), say!("fix-my-mistakes")),
                sends(Intent::Learn(Study::OwnMistakes)),
                EnabledIf(|board| board.allows(Intent::Learn(Study::OwnMistakes))),
            ));
        }
        // It is pressed again and again, so it keeps its place as the others change.
        let (flex_basis, flex_grow) = match (layout.is_wide, layout.is_compact) {
            (true, true) => (percent(100), 1.0),
            (true, false) => (percent(49), 0.0),
            (false, _) => (px(68), 0.0),
        };
        row.spawn((
            tool("Next mistake", say!("next-mistake"), say!("next-mistake")),
            sends(Intent::Review(Jump::NextMistake)),
            EnabledIf(|board| board.allows(Intent::Review(Jump::NextMistake))),
        ))
        .insert(Node { flex_basis, flex_grow, ..tool_node() });
    });
}

/// Each takes what its longest word needs, and they share the rest.
fn tool_node() -> Node {
    let (flex_basis, min_width, padding) = (px(TOUCH_TARGET), auto(), px(2).horizontal());
    Node { flex_grow: 1.0, flex_basis, min_width, padding, ..button_node() }
}

fn tool(id: &'static str, label: Phrase, spoken: Phrase) -> impl Bundle {
    let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
    let words = (text(label, Type::Caption, Ink::Text), OnButton, layout);
    (button(id, spoken, ButtonLook::Plain), tool_node(), children![words])
}

/// Opens a line, or closes it if it is open.
fn toggles(branch: Branch) -> impl Bundle {
    let toggle = move |_: On<Activate>, board: Res<Board>, mut intents: MessageWriter<Intent>| {
        let is_open = board.series().open_line().is_some_and(|line| line.branch == branch);
        intents.write(Intent::Review(if is_open { Jump::Comment } else { Jump::Line(branch) }));
    };
    (Checkable, observe(toggle))
}
