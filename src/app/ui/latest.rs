//! The latest news, which the note tells for as long as it holds.

use bevy::prelude::*;

use super::News;
use super::words::{Names, errors, live};
use crate::app::Step;
use crate::app::input::{Aim, Shortcut};
use crate::app::rendering::RefusedCell;
use crate::app::rules::{Board, Cue, Sheet};
use crate::app::theme::Settings;
use crate::game::{Naming, Outcome, Position};
use crate::online::Event as LiveEvent;
use crate::series::{Effect, GameId, Purpose};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<News>().init_resource::<Latest>().add_observer(report_key);
    app.add_systems(Startup, welcome_back);
    app.add_systems(
        Update,
        (follow_news, outline_refused_cell.run_if(resource_changed::<Latest>))
            .chain()
            .after(Step::Theme)
            .before(Step::Spawn),
    );
}

/// What was on the screen when a piece of news came.
#[derive(Clone, Copy, PartialEq)]
struct Scene {
    game: GameId,
    position: Position,
    outcome: Option<Outcome>,
    is_review_judged: Option<bool>,
}

impl Scene {
    fn of(board: &Board) -> Self {
        Self {
            game: board.series().current().id,
            position: board.series().shown(),
            outcome: board.series().outcome(),
            is_review_judged: board.series().review().map(|review| review.is_fully_judged()),
        }
    }
}

#[derive(Resource, Clone, Default)]
pub struct Latest(Option<(News, Scene)>);

impl Latest {
    pub fn news(&self) -> Option<&News> {
        self.0.as_ref().map(|(news, _)| news)
    }

    /// A quick reply alone does not take away other news before it has been read.
    fn is_outdated(&self, now: Scene) -> bool {
        match &self.0 {
            None | Some((News::Save(_), _)) => false,
            Some((news, then)) if news.is_about_the_board() => *then != now,
            Some((_, then)) => (then.game, then.outcome) != (now.game, now.outcome),
        }
    }
}

fn welcome_back(board: Res<Board>, mut latest: ResMut<Latest>) {
    let entry = board.series().current();
    if entry.purpose == Purpose::Played
        && !entry.seats.opponent.is_far()
        && !entry.is_empty()
        // A game with a clock does not wait.
        && entry.clock.is_none()
        && !board.series().is_over()
        && !board.series().is_dead()
        && board.series().review().is_none()
    {
        latest.0 = Some((News::WelcomeBack, Scene::of(&board)));
    }
}

/// Tells what a key did, where the board does not show it.
fn report_key(
    shortcut: On<Shortcut>,
    board: Res<Board>,
    sheet: Res<State<Sheet>>,
    mut news: MessageWriter<News>,
) {
    let takes_digits = board.series().position().description().naming != Naming::Lettered;
    let can_type_move =
        *sheet.get() == Sheet::Closed && board.series().person_to_move() && takes_digits;
    match *shortcut {
        Shortcut::Mute => _ = news.write(News::Sound),
        Shortcut::Digit(0) if can_type_move => _ = news.write(News::NoCellZero),
        _ => {}
    }
}

fn follow_news(
    mut cues: MessageReader<Cue>,
    mut news: MessageReader<News>,
    board: Res<Board>,
    aim: Res<Aim>,
    settings: Res<Settings>,
    mut latest: ResMut<Latest>,
) {
    let has_aimed = aim.is_changed() && aim.has_half_move();
    let scene = Scene::of(&board);
    if latest.0.is_some() && (has_aimed || latest.is_outdated(scene)) {
        latest.0 = None;
    }
    let (names, mut has_told) = (Names::new(&settings, board.series().current()), false);
    for &cue in cues.read() {
        let news = match cue {
            Cue::Accepted(effect) => news_of(effect),
            Cue::Illegal(cause, place) => Some(News::Illegal(cause, place)),
            Cue::Refused(refusal) if errors::refusal(refusal).is_some() => {
                Some(News::Refused(refusal))
            }
            Cue::Live(LiveEvent::Reacted(..)) => continue,
            Cue::Live(event) if live::event(event, &names).is_some() => Some(News::Live(event)),
            // Old news makes way for how the room stands now. News of this very frame does not.
            Cue::Live(_) if has_told => continue,
            // Games come back from a cut one by one, and the news of one must outlast the others.
            Cue::Live(LiveEvent::Reconnected | LiveEvent::Back(_) | LiveEvent::Away(_))
                if matches!(latest.news(), Some(News::Elsewhere(_))) =>
            {
                continue;
            }
            Cue::Live(_) | Cue::OutOfTime => None,
            Cue::Replied(_) | Cue::Refused(_) => continue,
        };
        has_told = news.is_some();
        latest.0 = news.map(|news| (news, scene));
    }
    if let Some(news) = news.read().last() {
        latest.0 = Some((news.clone(), scene));
    }
}

fn news_of(effect: Effect) -> Option<News> {
    match effect {
        Effect::SetAside => Some(News::SetAside),
        Effect::BroughtBack => Some(News::BroughtBack),
        Effect::ScoreReset => Some(News::ScoreReset),
        Effect::NamesKept => Some(News::NamesKept),
        Effect::SeatsChanged => Some(News::SeatsChanged),
        Effect::ScoreStays => Some(News::ScoreStays),
        Effect::Imported(games) => Some(News::Imported(games)),
        Effect::ImportedMoves => Some(News::ImportedMoves),
        Effect::LinkWasEarlier => Some(News::LinkWasEarlier),
        Effect::LinkChangedMoves => Some(News::LinkChangedMoves),
        Effect::LinkEndedGame(id) => Some(News::Elsewhere(id)),
        Effect::Moved(_) | Effect::Solved | Effect::Done | Effect::Sent => None,
    }
}

fn outline_refused_cell(latest: Res<Latest>, mut refused: ResMut<RefusedCell>) {
    refused.0 = match latest.news() {
        Some(&News::Illegal(_, place)) => place,
        _ => None,
    };
}
