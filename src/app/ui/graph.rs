//! A review's graph of the winning chances, with its mistakes.

use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::{Button, observe};

use super::mirror::Unmirrored;
use super::review_tools;
use super::widgets::*;
use crate::app::Step;
use crate::app::rendering::Picture;
use crate::app::rules::{Board, Mode};
use crate::app::theme::{Layout, Panel, TOUCH_TARGET};
use crate::series::{Intent, Jump};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Layout>.or_eager(state_changed::<Mode>);
    let outdated = resource_changed::<Board>.or_eager(resource_changed::<Layout>);
    app.add_systems(
        Update,
        (
            spawn_graph.run_if(is_due).before(review_tools::spawn_tools).in_set(Step::Spawn),
            show_graph.run_if(outdated).in_set(Step::Show),
        ),
    );
}

#[derive(Component)]
pub(super) struct GraphHolder(Panel);

#[derive(Component)]
struct Graph;

pub(super) fn holder(panel: Panel) -> impl Bundle {
    (Name::new("Graph holder"), GraphHolder(panel), Node::default())
}

pub(super) fn spawn_graph(
    mut commands: Commands,
    layout: Res<Layout>,
    mode: Res<State<Mode>>,
    mut holders: Query<(Entity, &GraphHolder, &mut Node)>,
) {
    for (entity, holder, mut node) in &mut holders {
        commands.entity(entity).despawn_children();
        let height = match (layout.is_wide, layout.is_compact) {
            (true, true) => 60.0,
            (true, false) => 88.0,
            (false, true) => TOUCH_TARGET,
            (false, false) => 66.0,
        };
        // Beside the board, its tools go under it.
        let direction = if layout.is_wide { column(4.0) } else { row(4.0) };
        *node = Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..direction };
        if *mode.get() != Mode::Review || holder.0 != layout.graph_panel() {
            node.display = Display::None;
            continue;
        }
        commands.spawn((
            Name::new("Graph"),
            Graph,
            Unmirrored,
            picture(
                Picture::Graph { chances: Vec::new(), mistakes: Vec::new(), open: 0 },
                Node {
                    flex_grow: 1.0,
                    height: px(height),
                    border_radius: BorderRadius::all(px(8)),
                    ..default()
                },
            ),
            // The list and the arrow keys do the same for those with no pointer, so it is no Tab stop.
            (Button, Pickable::default(), observe(go_to_click)),
            ChildOf(entity),
        ));
        commands.spawn((review_tools::row_of_tools(&layout), ChildOf(entity)));
    }
}

fn show_graph(board: Res<Board>, mut picture: Single<&mut Picture, With<Graph>>) {
    let Some(review) = board.series().review() else { return };
    let steps = review.steps();
    let chances = steps
        .iter()
        .take(1)
        .map(|step| step.chances_before)
        .chain(steps.iter().map(|step| step.chances_after));
    let share = |chances: crate::computer::Chances| {
        f32::from(chances.of(board.series().seats().own_mark)) / 100.0
    };
    picture.set_if_neq(Picture::Graph {
        chances: chances.map(|chances| chances.map(share)).collect(),
        mistakes: (0..steps.len()).filter(|&index| steps[index].mistake.is_some()).collect(),
        open: review.index(),
    });
}

fn go_to_click(
    click: On<Pointer<Click>>,
    pressed: Query<(), With<Pressed>>,
    board: Res<Board>,
    mut intents: MessageWriter<Intent>,
) {
    // A hit on a node is measured from its centre, in widths.
    if let Some(hit) = click.hit.position.filter(|_| pressed.contains(click.entity)) {
        let moves_made =
            ((hit.x + 0.5) * board.series().game().moves().len() as f32).round() as usize;
        intents.write(Intent::Review(Jump::To(moves_made.saturating_sub(1))));
    }
}
