//! Calls the player to a live game that waits for them, whichever game is on the screen.

use bevy::prelude::*;

use super::News;
use super::latest::Latest;
use super::words::{Names, live};
use crate::app::Step;
use crate::app::rules::{Board, Cue, Elsewhere};
use crate::app::theme::{CurrentLanguage, Settings};
use crate::online::{Event, Fault};
use crate::series::{Entry, GameId, Opponent};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>().add_message::<Alert>();
    app.add_systems(
        Update,
        (follow_games, raise_alerts).run_if(resource_changed::<Board>).in_set(Step::Theme),
    );
}

#[derive(Resource, Default, PartialEq)]
pub struct Attention {
    /// Whether any live game waits for the player.
    pub is_wanted: bool,
    /// Whether one that is not on the screen does.
    pub is_wanted_elsewhere: bool,
}

/// News from a live game that the player should hear of even when they are not looking.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Alert {
    pub game: GameId,
    pub text: String,
}

fn follow_games(board: Res<Board>, mut attention: ResMut<Attention>) {
    attention.set_if_neq(Attention {
        is_wanted: board.series().list().latest_first().any(Entry::waits_for_you),
        is_wanted_elsewhere: board.waiting_elsewhere().is_some(),
    });
}

fn raise_alerts(
    mut cues: MessageReader<Cue>,
    mut elsewhere: MessageReader<Elsewhere>,
    board: Res<Board>,
    settings: Res<Settings>,
    latest: Res<Latest>,
    language: Res<CurrentLanguage>,
    mut alerts: MessageWriter<Alert>,
    mut news: MessageWriter<News>,
) {
    let shown = board.series().current();
    let here = cues.read().filter_map(|cue| match *cue {
        Cue::Live(event) => Some((shown.id, event)),
        Cue::Replied(place) => Some((shown.id, Event::Moved(shown.seats.own_mark.other(), place))),
        _ => None,
    });
    let mut called = Vec::new();
    for (game, event) in here.chain(elsewhere.read().map(|&Elsewhere(game, event)| (game, event))) {
        let Some(entry) = board.series().list().get(game) else { continue };
        let is_news = is_news(event, entry);
        // A game that was waiting already at the launch gets the note, but makes no noise. It has
        // the dot on Menu too, so it leaves the note to an answer that the player has yet to read.
        let is_free = latest.news().is_none_or(|news| *news == News::WelcomeBack);
        let is_reminder = event == Event::Entered && entry.waits_for_you() && is_free;
        if game != shown.id && (is_news || is_reminder) {
            news.write(News::Elsewhere(game));
        }
        if is_news && !called.contains(&game) {
            called.push(game);
            let warning = entry.is_on_your_clock().then(|| live::clock_warning(entry, &board));
            let call = live::call(entry, &Names::new(&settings, entry));
            let text = language.say(&call.then(warning.unwrap_or_default()));
            alerts.write(Alert { game, text });
        }
    }
}

/// Whether the friend has done something that the player would not want to miss.
fn is_news(event: Event, entry: &Entry) -> bool {
    let friend = entry.seats.own_mark.other();
    let is_news = match event {
        Event::Moved(by, _) | Event::Joined(by) | Event::Resigned(by) | Event::Left(by) => {
            by == friend
        }
        Event::Asked(_)
        | Event::Seated(_)
        | Event::OutOfTime(_)
        | Event::Fault(Fault::SeatTaken) => true,
        Event::TookBack | Event::Rewound | Event::RematchBegan => entry.is_your_move(),
        _ => false,
    };
    is_news && entry.seats.opponent == Opponent::Remote
}
