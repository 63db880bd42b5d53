//! The saved games: the list, one game of it, and the question before one is deleted.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{line_button, paragraph, title};
use super::records::add_records;
use super::{OpenSheet, Sheets, refresh};
use crate::app::Step;
use crate::app::input::{FirstFocus, PlatformTask};
use crate::app::rendering::{Glyph, Mood, Picture};
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Settings, Side, Type};
use crate::app::ui::faces::appearances;
use crate::app::ui::widgets::*;
use crate::app::ui::words::{Names, board_name, games, live};
use crate::computer::Level;
use crate::language::{Phrase, say};
use crate::series::{Entry, GameId, Intent, Opponent};

const GAMES_ON_A_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_systems(OnEnter(Sheet::Games), spawn_list);
    app.add_systems(OnEnter(Sheet::Game), spawn_game);
    app.add_systems(OnEnter(Sheet::Delete), spawn_question);
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Browsing>)
            .run_if(in_state(Sheet::Games))
            .after(Step::Rules),
    );
    app.add_systems(OnEnter(Sheet::Closed), |mut browsing: ResMut<Browsing>| *browsing = default());
}

#[derive(Resource, Default)]
struct Browsing {
    page: usize,
    shows_records: bool,
    game: Option<GameId>,
}

impl Browsing {
    fn entry<'a>(&self, board: &'a Board) -> Option<&'a Entry> {
        board.series().list().get(self.game?)
    }
}

fn spawn_list(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    browsing: Res<Browsing>,
) {
    let count = board.series().list().entries.len();
    let last_page = count.saturating_sub(1) / GAMES_ON_A_PAGE;
    let page = browsing.page.min(last_page);
    let mut sheet = sheets.open_tab(page);
    let totals = board.series().list().totals(&settings.names);
    if count == 0 && totals.games() == 0 {
        return invite_to_play(&mut sheet);
    }
    let views = [(say!("show-games"), false), (say!("show-records"), true)];
    let show = |browsing: &mut Browsing, shows_records| browsing.shows_records = shows_records;
    sheet.options("View", None, views, browsing.shows_records, show);
    if browsing.shows_records {
        return add_records(&mut sheet, board.series().list(), &settings);
    }
    if totals.games() > 0 {
        let is_shared = board.series().list().is_shared(&settings.names);
        let words = games::record(totals, is_shared.then(|| Names::first(&settings)));
        sheet.body((Name::new("Totals"), paragraph(words, Ink::QuietText), centred()));
    }

    let turns_to =
        |page| observe(move |_: On<Activate>, mut browsing: ResMut<Browsing>| browsing.page = page);
    if page > 0 {
        sheet.body((
            line_button("Newer games", say!("newer-games"), Glyph::Back),
            turns_to(page - 1),
        ));
    }
    let mut entries: Vec<_> = board.series().list().latest_first().collect();
    entries.sort_by_key(|entry| !entry.waits_for_you());
    for entry in entries.into_iter().skip(page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE) {
        let (id, names) = (entry.id, Names::new(&settings, entry));
        let is_in_progress = id == board.series().before_review().id && !entry.is_over();
        let is_lit = is_in_progress || entry.waits_for_you();
        let remark = is_in_progress.then(|| say!("game-on-the-board"));
        let spoken = games::spoken(entry, &names).then(remark.clone().unwrap_or_default());
        sheet.body((
            button(
                format!("Game {}", id.0),
                spoken,
                ButtonLook::Card(is_lit.then_some(Side::First)),
            ),
            Node {
                justify_content: JustifyContent::Start,
                padding: px(6).all(),
                column_gap: px(10),
                ..button_node()
            },
            observe(move |_: On<Activate>, mut browsing: ResMut<Browsing>| {
                browsing.game = Some(id)
            }),
            opens(Sheet::Game),
            summary(entry, &settings, remark, 60.0),
        ));
    }
    if page < last_page {
        sheet.body((
            line_button("Older games", say!("older-games"), Glyph::Next),
            turns_to(page + 1),
        ));
    }
    sheet.body((
        line_button("Export", say!("export"), Glyph::Send),
        platform_task(PlatformTask::Export),
    ));
    offer_import(&mut sheet);
}

fn invite_to_play(sheet: &mut OpenSheet) {
    if !sheet.space.is_short {
        let size = if sheet.space.is_compact { 88.0 } else { 200.0 };
        let room = if sheet.space.is_tall { 56.0 } else { 0.0 };
        let node = Node { margin: UiRect::axes(auto(), px(room)), ..square(size) };
        sheet.body(picture(Picture::Robot(Level::Easy, Mood::Calm), node));
    }
    let spaced = Node { flex_shrink: 0.0, margin: px(8).bottom(), ..default() };
    sheet.body((text(say!("no-games"), Type::Body, Ink::Text), centred(), spaced));
    sheet.body((
        line_button("Choose a game", say!("choose-a-game"), Glyph::Grid),
        opens(Sheet::Choose),
    ));
    offer_import(sheet);
}

fn offer_import(sheet: &mut OpenSheet) {
    sheet.body((
        line_button("Import", say!("import"), Glyph::Download),
        platform_task(PlatformTask::Import),
    ));
}

/// A game's picture, with who played it, how it went and when.
fn summary(
    entry: &Entry,
    settings: &Settings,
    remark: Option<Phrase>,
    size: f32,
) -> impl Bundle + use<> {
    let names = &Names::new(settings, entry);
    let colours = appearances(settings, entry).map(|appearance| appearance.colour);
    let display = if remark.is_some() { Display::Flex } else { Display::None };
    let wrapping = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    children![
        picture(Picture::Listed(entry.game.clone(), entry.seats, colours), square(size)),
        (
            Node { min_width: px(0), flex_grow: 1.0, flex_basis: px(0), ..column(1.0) },
            children![
                (text(games::players(entry, names), Type::Strong, Ink::Text), wrapping),
                (text(games::result(entry, names), Type::Small, Ink::Text), wrapping),
                text(games::details(entry), Type::Small, Ink::QuietText),
                (
                    text(remark.unwrap_or_default(), Type::Caption, Ink::Text),
                    Node { display, ..default() }
                ),
            ],
        ),
    ]
}

fn add_summary(sheet: &mut OpenSheet, entry: &Entry, settings: &Settings) {
    let size = if sheet.space.is_compact || sheet.space.is_narrow { 90.0 } else { 150.0 };
    let node = Node { flex_shrink: 0.0, justify_content: JustifyContent::Start, ..row(12.0) };
    sheet.body((node, summary(entry, settings, None, size)));
}

fn spawn_game(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    browsing: Res<Browsing>,
) {
    let mut sheet = sheets.open();
    let Some(entry) = browsing.entry(&board) else { return say_it_is_gone(&mut sheet) };
    sheet.foot((wide_button("Back", say!("back"), ButtonLook::Plain), closes_sheet()));
    let id = entry.id;
    sheet.head(title(board_name(entry.game.variant())));
    add_summary(&mut sheet, entry, &settings);
    if board.allows(Intent::ReviewGame(id)) {
        sheet.body((
            line_button("Review this game", say!("review-this-game"), Glyph::Chart),
            sends(Intent::ReviewGame(id)),
            opens(Sheet::Closed),
        ));
    }
    sheet.body((line_button("Delete", say!("delete"), Glyph::Bin), opens(Sheet::Delete)));
    let label = if entry.is_over() { say!("open") } else { say!("resume") };
    sheet.foot((
        wide_button("Show", label, ButtonLook::Strong),
        sends(Intent::Resume(id)),
        opens(Sheet::Closed),
        FirstFocus,
    ));
}

fn spawn_question(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    browsing: Res<Browsing>,
) {
    let mut sheet = sheets.open();
    let Some(entry) = browsing.entry(&board) else { return say_it_is_gone(&mut sheet) };
    sheet.head(title(say!("delete-question")));
    add_summary(&mut sheet, entry, &settings);
    if entry.open_room().is_some() && entry.seats.opponent == Opponent::Remote {
        sheet.body(paragraph(say!("delete-leaves"), Ink::Alarm));
        sheet.body(paragraph(live::leave_warning(entry), Ink::Text));
    } else if entry.live.is_some() || entry.cleared {
        // A room's score is the server's, and stays. A reset has taken a result out already.
        sheet.body(paragraph(say!("delete-warning-unscored"), Ink::Text));
    } else {
        sheet.body(paragraph(say!("delete-warning"), Ink::Text));
    }
    sheet.foot((
        wide_button("Yes", say!("yes-delete"), ButtonLook::Plain),
        sends(Intent::Delete(entry.id)),
        opens(Sheet::Games),
    ));
    sheet.foot((
        wide_button("No", say!("keep-it"), ButtonLook::Strong),
        closes_sheet(),
        FirstFocus,
    ));
}

/// Another window has deleted it.
fn say_it_is_gone(sheet: &mut OpenSheet) {
    sheet.body(paragraph(say!("game-is-gone"), Ink::Text));
    sheet.foot((
        wide_button("Back", say!("back"), ButtonLook::Strong),
        opens(Sheet::Games),
        FirstFocus,
    ));
}
