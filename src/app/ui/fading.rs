//! What scrolls fades out towards an edge that hides more of it, and is not cut off by it.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::scrolling::range;
use crate::app::Step;
use crate::app::theme::{Ink, Palette};

const HEIGHT: f32 = 18.0;
/// So much of an area can be hidden before any of its content is.
const PADDING: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Palette>.or_eager(any_match_filter::<Added<Fade>>);
    app.add_systems(Update, paint_fades.run_if(outdated).in_set(Step::Paint));
    app.add_systems(
        PostUpdate,
        show_fades.run_if(any_with_component::<Fade>).after(UiSystems::PostLayout),
    );
}

#[derive(Clone, Copy)]
pub(super) enum Edge {
    Top,
    Bottom,
}

#[derive(Component)]
struct Fade {
    area: Entity,
    edge: Edge,
}

/// It lies along an edge of its parent, which the area fills.
pub(super) fn fade(area: Entity, edge: Edge) -> impl Bundle {
    let mut node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(HEIGHT),
        ..default()
    };
    // A pixel further, since layout rounds a node's edges and clipping does not.
    match edge {
        Edge::Top => node.top = px(-1),
        Edge::Bottom => node.bottom = px(-1),
    }
    (
        Name::new("Fade"),
        Fade { area, edge },
        node,
        BackgroundGradient::default(),
        Visibility::Hidden,
    )
}

fn paint_fades(palette: Res<Palette>, mut fades: Query<(&Fade, &mut BackgroundGradient)>) {
    for (fade, mut gradient) in &mut fades {
        let paper = palette.color(Ink::Background);
        // Bevy blends in linear light, where light text shows through much more than dark.
        let half_way = if palette.is_dark { 0.15 } else { 0.5 };
        let clear = ColorStop::auto(paper.with_alpha(0.0)).with_hint(half_way);
        let stops = vec![clear, ColorStop::percent(paper, 90)];
        *gradient = match fade.edge {
            Edge::Top => LinearGradient::to_top(stops).into(),
            Edge::Bottom => LinearGradient::to_bottom(stops).into(),
        };
    }
}

fn show_fades(
    mut fades: Query<(&Fade, &mut Visibility)>,
    areas: Query<(&ComputedNode, &ScrollPosition)>,
) {
    for (fade, mut visibility) in &mut fades {
        let Ok((node, position)) = areas.get(fade.area) else { continue };
        let hidden = match fade.edge {
            Edge::Top => position.y.min(range(node)),
            Edge::Bottom => range(node) - position.y,
        };
        visibility.set_if_neq(if hidden > PADDING {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
