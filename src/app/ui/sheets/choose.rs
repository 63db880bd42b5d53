//! Choose a game: the board, the opponent, the level and who starts. Nothing changes until Play.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{line_button, make_option, sample, title};
use super::{InviteFriend, Network, OpenSheet, Sheets, refresh};
use crate::app::Step;
use crate::app::input::FirstFocus;
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Layout, Settings, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, Names};
use crate::computer::Level;
use crate::game::{Game, Variant};
use crate::series::{Entry, Intent, Opponent, PlayAs, Purpose, Seats, Wish};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>();
    app.add_systems(OnEnter(Sheet::Choose), spawn_chooser);
    app.add_systems(OnEnter(Sheet::Closed), |mut draft: ResMut<Draft>| *draft = default());
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Draft>)
            .run_if(in_state(Sheet::Choose))
            .after(Step::Rules),
    );
}

/// What the player has picked so far. The other rows follow the chosen board's latest game.
#[derive(Resource, Default)]
struct Draft(Wish);

impl Draft {
    /// Whether it asks for a new game with a friend on another device.
    fn is_far(&self) -> bool {
        self.0.opponent == Some(Opponent::Remote)
    }

    /// The game that Play would put on the board.
    fn foresee(&self, board: &Board) -> Entry {
        let next = board.foresee(self.0);
        if !self.is_far() {
            return next;
        }
        let seats = Seats { opponent: Opponent::Remote, ..next.seats };
        Entry::new(next.id, Game::new(next.game.variant()), seats, Purpose::Played)
    }
}

fn spawn_chooser(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    network: Res<Network>,
    draft: Res<Draft>,
) {
    let next = draft.foresee(&board);
    let (variant, opponent) = next.rivalry();
    let mut sheet = sheets.open();
    sheet.head(title(words::CHOOSE_A_GAME));
    add_boards(&mut sheet, variant, &layout);

    let computer = Some(opponent).filter(|opponent| matches!(opponent, Opponent::Computer(_)));
    let opponents =
        [Opponent::Human, computer.unwrap_or(Opponent::Computer(Level::Easy)), Opponent::Remote];
    let opponents =
        opponents.map(|one| (words::opponent_kind(one, network.can_invite).to_owned(), one));
    let set_opponent = |draft: &mut Draft, opponent| draft.0.opponent = Some(opponent);
    sheet.options(words::AGAINST, opponents, opponent, set_opponent);
    if computer.is_some() {
        let levels = Level::ladder(variant).iter();
        let levels =
            levels.map(|&level| (words::level_option(level, variant), Opponent::Computer(level)));
        sheet.options(words::LEVEL, levels, opponent, set_opponent);
    } else {
        sheet.heading(words::PLAYERS);
        sheet.body((line_button(words::NAMES, Glyph::Pencil), opens(Sheet::Names)));
    }

    let names = Names::new(&settings, &next).map(|name| Type::Strong.shorten(name, 82.0, &layout));
    let [own, other] = next.seats.marks().map(|mark| names.of(mark).to_owned());
    let starters =
        [(own, PlayAs::X), (other, PlayAs::O), (words::TAKE_TURNS.to_owned(), PlayAs::Alternate)];
    sheet.options(
        words::WHO_STARTS,
        starters,
        next.seats.play_as(),
        |draft: &mut Draft, play_as| draft.0.play_as = Some(play_as),
    );

    let is_under_way = |entry: &Entry| !entry.is_empty() && entry.outcome().is_none();
    let (remark, label) = match (draft.is_far(), network.can_invite) {
        (true, true) => (words::ONLINE_MEANS, words::INVITE),
        (true, false) => (words::BY_LINK_MEANS, words::PLAY),
        _ if is_under_way(&next) => (words::CARRIES_ON, words::RESUME),
        _ if is_under_way(board.current()) => (words::STAYS_UNDER_GAMES, words::PLAY),
        _ => (words::X_STARTS, words::PLAY),
    };
    sheet.body((
        text(remark, Type::Small, Ink::QuietText),
        centred(),
        Node { flex_shrink: 0.0, ..default() },
    ));
    sheet.foot((wide_button(words::CANCEL, ButtonLook::Plain), opens(Sheet::Closed)));
    sheet.foot((wide_button(label, ButtonLook::Strong), observe(play)));
}

fn add_boards(sheet: &mut OpenSheet, chosen: Variant, layout: &Layout) {
    let size = if layout.is_compact { 60.0 } else { 84.0 };
    sheet
        .body(Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..row(6.0) })
        .with_children(|boards| {
            for &variant in Variant::ALL {
                let (name, summary) = words::board(variant);
                let node = Node {
                    flex_direction: FlexDirection::Column,
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    padding: px(8).vertical(),
                    row_gap: px(2),
                    ..button_node()
                };
                let mut tile = boards.spawn((
                    button(words::spoken_option(words::BOARD, name), ButtonLook::Plain),
                    node,
                    observe(move |_: On<Activate>, mut draft: ResMut<Draft>| {
                        draft.0.variant = Some(variant)
                    }),
                    children![
                        picture(
                            Picture::Game(sample(variant), Seats::default()),
                            Node { margin: px(4).bottom(), ..square(size) }
                        ),
                        caption(name, Type::Strong),
                        (text(summary, Type::Small, Ink::QuietText), one_line()),
                    ],
                ));
                make_option(tile.insert_if(FirstFocus, || variant == chosen), variant == chosen);
            }
        });
}

fn play(
    _: On<Activate>,
    mut commands: Commands,
    board: Res<Board>,
    draft: Res<Draft>,
    network: Res<Network>,
    mut settings: ResMut<Settings>,
    mut intents: MessageWriter<Intent>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    settings.has_chosen = true;
    sheet.set(Sheet::Closed);
    let Entry { game, seats, .. } = draft.foresee(&board);
    match (draft.is_far(), network.can_invite) {
        (true, true) => {
            commands.trigger(InviteFriend { variant: game.variant(), play_as: seats.play_as() })
        }
        (true, false) => _ = intents.write(Intent::Open(game, seats)),
        (false, _) => {
            intents.write(Intent::Choose(draft.0));
            // Play always gives a board that can be played.
            intents.write_batch(board.foresee(draft.0).outcome().map(|_| Intent::NewGame));
        }
    }
}
