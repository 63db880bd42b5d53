//! Buttons in the note, for a next step that fits the moment.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::note::CurrentNote;
use super::sheets::errand;
use super::widgets::*;
use super::words;
use crate::app::Step;
use crate::app::input::Errand;
use crate::app::rendering::Glyph;
use crate::app::rules::Sheet;
use crate::app::theme::{Layout, Settings, Type};
use crate::computer::Level;
use crate::game::Variant;
use crate::series::{Intent, Opponent, Request, Wish};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        spawn_offers.run_if(resource_changed::<CurrentNote>).in_set(Step::Spawn),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Computer,
    Ultimate,
    Level(Level, Variant),
    Redo,
    Rematch,
    BackToOwnGame,
    Send,
    ShowLink,
    StopJoining,
    Accept(Request),
    Decline(Request),
    Withdraw(Request),
}

impl Offer {
    pub(super) fn width(self, layout: &Layout) -> f32 {
        Type::Caption.width(&words::offer(self), layout) + 46.0
    }

    fn glyph(self) -> Glyph {
        match self {
            Self::Computer | Self::Level(..) => Glyph::Robot,
            Self::Ultimate => Glyph::Grid,
            Self::Redo => Glyph::Redo,
            Self::Rematch => Glyph::Again,
            Self::BackToOwnGame => Glyph::Back,
            Self::Send | Self::ShowLink => Glyph::Send,
            Self::Accept(_) => Glyph::Tick,
            Self::StopJoining | Self::Decline(_) | Self::Withdraw(_) => Glyph::Close,
        }
    }
}

/// With the offers that it holds.
#[derive(Component, Default)]
pub(super) struct Offers(Vec<Offer>);

pub(super) fn holder() -> impl Bundle {
    let node = Node {
        display: Display::None,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        max_width: percent(100),
        ..row(4.0)
    };
    (Name::new("Offers"), Offers::default(), node)
}

pub(super) fn spawn_offers(
    mut commands: Commands,
    note: Res<CurrentNote>,
    holder: Single<(Entity, &mut Offers, &mut Node)>,
) {
    let (entity, mut shown, mut node) = holder.into_inner();
    if shown.0 == note.offers {
        return;
    }
    shown.0.clone_from(&note.offers);
    set_shown(&mut node, !note.offers.is_empty());
    commands.entity(entity).despawn_children();
    for &offer in &note.offers {
        let label = words::offer(offer);
        let mut button = commands.spawn((
            button(label.clone(), ButtonLook::Card(None)),
            Node { padding: px(8).horizontal(), ..button_node() },
            ChildOf(entity),
            children![button_icon(offer.glyph()), caption(label, Type::Caption)],
        ));
        let against = |level| Wish { opponent: Some(Opponent::Computer(level)), ..default() };
        match offer {
            Offer::Computer => button.insert(chooses(against(Level::Easy))),
            Offer::Ultimate => {
                button.insert(chooses(Wish { variant: Some(Variant::Ultimate), ..default() }))
            }
            Offer::Level(level, _) => button.insert(chooses(against(level))),
            Offer::ShowLink => button.insert(opens(Sheet::Invite)),
            Offer::StopJoining => button.insert(sends(Intent::Leave)),
            Offer::Accept(request) => button.insert(sends(Intent::Accept(request))),
            Offer::Decline(request) | Offer::Withdraw(request) => {
                button.insert(sends(Intent::Decline(request)))
            }
            Offer::Redo => button.insert(sends(Intent::Redo)),
            Offer::Rematch => button.insert(sends(Intent::NewGame)),
            Offer::BackToOwnGame => button.insert(sends(Intent::BackToOwnGame)),
            Offer::Send => button.insert(errand(Errand::Share)),
        };
    }
}

/// Whoever has taken up an offer knows that there is more to play.
fn chooses(wish: Wish) -> impl Bundle {
    let found = |_: On<Activate>, mut settings: ResMut<Settings>| settings.has_chosen = true;
    (sends(Intent::Choose(wish)), observe(found))
}
