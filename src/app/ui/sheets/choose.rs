//! Choose a game: the board, the opponent, the level and who starts. Nothing changes until Play.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::learn::Studied;
use super::parts::{opponent_icon, remark, title};
use super::{InviteFriend, Network, Sheets, refresh};
use crate::app::Step;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, NamesSaved, OpenSheets, Sheet};
use crate::app::theme::{Ruler, Settings, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, Names};
use crate::computer::Level;
use crate::game::{Game, Mark};
use crate::language::{Phrase, say};
use crate::series::{Entry, GameChoice, Intent, Opponent, PlayAs, Purpose, Seats};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_observer(follow_starter);
    app.add_systems(OnEnter(Sheet::Choose), spawn_chooser);
    app.add_systems(Update, drop_draft.run_if(resource_changed::<OpenSheets>).in_set(Step::Theme));
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Draft>)
            .run_if(in_state(Sheet::Choose))
            .after(Step::Rules),
    );
}

/// What the player has picked so far. The other rows follow the chosen board's latest game.
#[derive(Resource, Default, PartialEq)]
struct Draft {
    choice: GameChoice,
    /// The level last picked, which comes back after a look at another kind of opponent.
    level: Option<Level>,
}

impl Draft {
    /// The game that Play would put on the board. With a friend far away, it is always a new one.
    fn chosen_game(&self, board: &Board, network: &Network) -> Entry {
        let shown = board.series().before_review();
        let opponent = match self.choice.opponent.unwrap_or(shown.seats.opponent) {
            Opponent::Remote | Opponent::Watched => network.far_opponent(),
            Opponent::ByLink => Opponent::ByLink,
            Opponent::Human | Opponent::Computer(_) => {
                return board.series().chosen_game(self.choice);
            }
        };
        let game = Game::new(self.choice.variant.unwrap_or(shown.game.variant()));
        let play_as = self.choice.play_as.filter(|&side| side == PlayAs::O).unwrap_or(PlayAs::X);
        let clock = self.choice.clock.unwrap_or(shown.time_control());
        Entry::new(shown.id, game, Seats::new(opponent, play_as, Mark::X), Purpose::Played)
            .with_clock(clock.filter(|_| opponent == Opponent::Remote))
    }

    fn pick_opponent(&mut self, opponent: Opponent) {
        self.choice.opponent = Some(opponent);
        if let Opponent::Computer(level) = opponent {
            self.level = Some(level);
        }
    }
}

impl Network {
    fn far_opponent(&self) -> Opponent {
        if self.can_invite { Opponent::Remote } else { Opponent::ByLink }
    }
}

/// Whoever was picked to start still does from the other seat.
fn follow_starter(saved: On<NamesSaved>, mut draft: ResMut<Draft>) {
    if !saved.has_changed_seats {
        return;
    }
    draft.choice.play_as = draft.choice.play_as.map(|picked| match picked {
        PlayAs::X => PlayAs::O,
        PlayAs::O => PlayAs::X,
        PlayAs::Alternate => PlayAs::Alternate,
    });
}

fn drop_draft(sheets: Res<OpenSheets>, mut draft: ResMut<Draft>) {
    if !sheets.contains(&Sheet::Choose) {
        draft.set_if_neq(default());
    }
}

fn spawn_chooser(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    network: Res<Network>,
    mut ruler: Ruler,
    draft: Res<Draft>,
) {
    let mut next = draft.chosen_game(&board, &network);
    // Today's seats, so that no name moves when another choice leads to a new game.
    (next.seats, next.names) = (next.seats_under(&settings.names), None);
    let (variant, opponent) = next.rivalry();
    let mut sheet = sheets.open();
    sheet.head(title(say!("choose-a-game")));
    sheet.board_options(variant, |draft: &mut Draft, variant| draft.choice.variant = Some(variant));

    let level = draft.level.or(board.series().last_level(variant)).unwrap_or(Level::Easy);
    let is_computer = matches!(opponent, Opponent::Computer(_));
    let computer = if is_computer { opponent } else { Opponent::Computer(level) };
    let mut opponents = vec![Opponent::Human, computer, network.far_opponent()];
    if network.can_invite && board.series().before_review().seats.opponent == Opponent::ByLink {
        opponents.push(Opponent::ByLink);
    }
    let opponents =
        opponents.into_iter().map(|one| ((opponent_icon(one), words::opponent_kind(one)), one));
    sheet.options("Against", Some(say!("against")), opponents, opponent, Draft::pick_opponent);
    if let Opponent::Computer(level) = opponent {
        let picks = |level| {
            observe(move |_: On<Activate>, mut draft: ResMut<Draft>| {
                draft.pick_opponent(Opponent::Computer(level))
            })
        };
        sheet.heading(say!("level"));
        sheet.ladder(variant, Some(level), board.series().achievements(), picks);
    } else {
        sheet.link_to(Sheet::Names, "Names", say!("names"), Glyph::Pencil);
    }

    if matches!(opponent, Opponent::Human | Opponent::Remote) {
        let pick_clock = |draft: &mut Draft, clock| draft.choice.clock = Some(clock);
        sheet.clock_options(next.time_control(), pick_clock);
    }

    let names = Names::new(&settings, &next).map(|name| ruler.shorten(name, Type::Strong, 104.0));
    let [own, other] = next.seats.marks().map(|mark| names.of(mark));
    let mut starters = vec![(own, PlayAs::X), (other, PlayAs::O)];
    // With a friend far away, every rematch swaps the sides.
    if !opponent.is_far() {
        starters.push((say!("take-turns"), PlayAs::Alternate));
    }
    let pick_side = |draft: &mut Draft, play_as| draft.choice.play_as = Some(play_as);
    sheet.options(
        "Who starts",
        Some(say!("who-starts")),
        starters,
        next.seats.play_as(),
        pick_side,
    );

    let (meaning, label) = outlook(&next, board.series().before_review());
    sheet.body(remark(meaning));
    let learns =
        observe(move |_: On<Activate>, mut studied: ResMut<Studied>| studied.0 = Some(variant));
    sheet.link_to(Sheet::Learn, "Learn", say!("learn"), Glyph::Book).insert(learns);
    // A page's server is the one that it came from.
    if opponent == Opponent::Remote && cfg!(not(target_arch = "wasm32")) {
        sheet.link_to(Sheet::Server, "Server", say!("server"), Glyph::Globe);
    }
    sheet.foot((wide_button("Cancel", say!("cancel"), ButtonLook::Plain), closes_sheet()));
    sheet.foot((wide_button("Start", label, ButtonLook::Strong), observe(play)));
}

/// What starting the `next` game would mean, and the word for the button that does it.
fn outlook(next: &Entry, shown: &Entry) -> (Phrase, Phrase) {
    let is_under_way = |entry: &Entry| !entry.is_empty() && !entry.is_over();
    if next.seats.opponent == Opponent::Remote {
        (say!("online-means"), say!("invite"))
    } else if next.seats.opponent == Opponent::ByLink {
        (say!("by-link-means"), say!("play"))
    } else if is_under_way(next) {
        (say!("carries-on"), say!("resume"))
    } else if is_under_way(shown) {
        (say!("set-aside"), say!("play"))
    } else {
        (say!("x-starts"), say!("play"))
    }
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
    let next = draft.chosen_game(&board, &network);
    let (variant, play_as) = (next.game.variant(), next.seats.play_as());
    match next.seats.opponent {
        Opponent::Remote => {
            commands.trigger(InviteFriend { variant, play_as, clock: next.time_control() })
        }
        Opponent::ByLink => _ = intents.write(Intent::StartByLink(variant, play_as)),
        _ => _ = intents.write_batch(board.series().intents_to_play(draft.choice)),
    }
}
