//! A row of boards to pick from, with the sizes of the one that is picked.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::OpenSheet;
use super::parts::{make_option, remark};
use crate::app::input::FirstFocus;
use crate::app::rendering::Picture;
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words;
use crate::game::{Game, Variant};
use crate::language::{Phrase, say};
use crate::series::Seats;

impl OpenSheet<'_, '_> {
    pub(super) fn board_options<R: Resource<Mutability = Mutable>>(
        &mut self,
        chosen: Variant,
        choose: fn(&mut R, Variant),
    ) {
        let is_tight = self.space.is_compact || self.space.is_narrow;
        let (size, style) = if is_tight { (50.0, Type::Caption) } else { (76.0, Type::Strong) };
        let has_tabs = self.has_tabs;
        // Under tabs in a short window, the pictures would be all that is seen.
        let size = Some(size).filter(|_| !(has_tabs && self.space.is_short));
        let boards = Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..row(4.0) };
        self.body(boards).with_children(|boards| {
            for variant in chosen.among_kinds() {
                let picks = observe(move |_: On<Activate>, mut resource: ResMut<R>| {
                    choose(&mut resource, variant)
                });
                let mut tile = boards.spawn((board_tile(variant, size, style), picks));
                tile.insert_if(FirstFocus, || variant == chosen && !has_tabs);
                make_option(&mut tile, variant == chosen);
            }
        });
        if size.is_some() {
            self.body(remark(Phrase::of_board(chosen, "rule")));
        }
        if chosen.sizes().len() > 1 {
            let sizes = chosen.sizes().into_iter().map(|size| (words::board_name(size), size));
            self.options("Size", Some(say!("size")), sizes, chosen, choose);
        }
    }
}

fn board_tile(variant: Variant, size: Option<f32>, style: Type) -> impl Bundle {
    let (name, description) = (words::kind_name(variant), variant.description());
    let spoken = say!("spoken-option", heading = say!("board"), option = name.clone());
    let sample = Game::from_notation(variant, description.sample).unwrap_or(Game::new(variant));
    let hidden = Node { display: Display::None, ..default() };
    (
        button(format!("Board {}", description.kind), spoken, ButtonLook::Card(None)),
        Node {
            flex_direction: FlexDirection::Column,
            flex_grow: 1.0,
            flex_basis: px(0),
            // A long name takes what its neighbours can spare.
            min_width: auto(),
            padding: UiRect::axes(px(4), px(8)),
            row_gap: px(2),
            ..button_node()
        },
        children![
            picture(
                Picture::Game(sample, Seats::default()),
                size.map_or(hidden, |size| Node { margin: px(4).bottom(), ..square(size) })
            ),
            (
                text(name, style, Ink::Text),
                TextLayout::new(Justify::Center, LineBreak::WordBoundary)
            ),
        ],
    )
}
