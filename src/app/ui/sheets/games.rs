//! The saved games: the list, one game of it, and the question before one is deleted.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{errand, line_button, paragraph, title};
use super::{OpenSheet, Sheets};
use crate::app::input::{Errand, FirstFocus};
use crate::app::rendering::{Glyph, Picture};
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Layout, Settings, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, Names};
use crate::series::{Entry, GameId, Intent};

const GAMES_ON_A_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_systems(OnEnter(Sheet::Games), spawn_list);
    app.add_systems(OnEnter(Sheet::Game), spawn_game);
    app.add_systems(OnEnter(Sheet::Delete), spawn_question);
    app.add_systems(OnEnter(Sheet::Closed), |mut browsing: ResMut<Browsing>| *browsing = default());
}

#[derive(Resource, Default)]
struct Browsing {
    page: usize,
    game: Option<GameId>,
}

impl Browsing {
    fn entry<'a>(&self, board: &'a Board) -> Option<&'a Entry> {
        board.list().get(self.game?)
    }
}

fn spawn_list(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    browsing: Res<Browsing>,
) {
    let count = board.list().entries.len();
    let last_page = count.saturating_sub(1) / GAMES_ON_A_PAGE;
    let page = browsing.page.min(last_page);
    let mut sheet = sheets.open_tab(page);
    sheet.body((
        Name::new("Totals"),
        paragraph(words::totals(count, board.list().totals()), Ink::QuietText),
        centred(),
    ));

    let turns_to = |page| {
        (
            observe(move |_: On<Activate>, mut browsing: ResMut<Browsing>| browsing.page = page),
            opens(Sheet::Games),
        )
    };
    if page > 0 {
        sheet.body((line_button(words::NEWER, Glyph::Back), turns_to(page - 1)));
    }
    for entry in board.list().latest_first().skip(page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE) {
        let (id, names) = (entry.id, Names::new(&settings, entry));
        let mut line = sheet.body((
            button(words::spoken_game(entry, &names), ButtonLook::Card(None)),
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
            summary(entry, &names, 56.0),
        ));
        // Two games can be alike in every word.
        line.insert(Name::new(format!("Game {}", id.0)));
    }
    if page < last_page {
        sheet.body((line_button(words::OLDER, Glyph::Next), turns_to(page + 1)));
    }
    if count > 0 {
        sheet.body((line_button(words::EXPORT, Glyph::Download), errand(Errand::Export)));
    }
    sheet.body((line_button(words::IMPORT, Glyph::Send), errand(Errand::Import)));
}

/// A game's picture, with who played it, how it went and when.
fn summary(entry: &Entry, names: &Names, size: f32) -> impl Bundle + use<> {
    let wrapping = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    children![
        picture(Picture::Game(entry.game.clone(), entry.seats), square(size)),
        (
            Node { min_width: px(0), flex_grow: 1.0, flex_basis: px(0), ..column(1.0) },
            children![
                (text(words::players(entry, names), Type::Strong, Ink::Text), wrapping),
                (text(words::result(entry, names), Type::Small, Ink::Text), wrapping),
                text(words::details(entry), Type::Small, Ink::QuietText),
            ],
        ),
    ]
}

fn add_summary(sheet: &mut OpenSheet, entry: &Entry, settings: &Settings, layout: &Layout) {
    let size = if layout.is_compact { 90.0 } else { 150.0 };
    let node = Node { flex_shrink: 0.0, justify_content: JustifyContent::Start, ..row(12.0) };
    sheet.body((node, summary(entry, &Names::new(settings, entry), size)));
}

fn spawn_game(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    browsing: Res<Browsing>,
) {
    let mut sheet = sheets.open();
    let Some(entry) = browsing.entry(&board) else { return say_it_is_gone(&mut sheet) };
    sheet.foot((wide_button(words::BACK, ButtonLook::Plain), closes_sheet()));
    let id = entry.id;
    sheet.head(title(words::board(entry.game.variant()).0));
    add_summary(&mut sheet, entry, &settings, &layout);
    if board.allows(Intent::ReviewGame(id)) {
        sheet.body((
            line_button(words::REVIEW_THIS_GAME, Glyph::Chart),
            sends(Intent::ReviewGame(id)),
            opens(Sheet::Closed),
        ));
    }
    sheet.body((line_button(words::DELETE, Glyph::Bin), opens(Sheet::Delete)));
    let label = if entry.outcome().is_some() { words::OPEN } else { words::RESUME };
    sheet.foot((
        wide_button(label, ButtonLook::Strong),
        sends(Intent::Resume(id)),
        opens(Sheet::Closed),
        FirstFocus,
    ));
}

fn spawn_question(
    mut sheets: Sheets,
    board: Res<Board>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    browsing: Res<Browsing>,
) {
    let mut sheet = sheets.open();
    let Some(entry) = browsing.entry(&board) else { return say_it_is_gone(&mut sheet) };
    sheet.head(title(words::DELETE_QUESTION));
    add_summary(&mut sheet, entry, &settings, &layout);
    sheet.body(paragraph(words::DELETE_WARNING, Ink::Text));
    sheet.foot((
        wide_button(words::YES_DELETE, ButtonLook::Plain),
        sends(Intent::Delete(entry.id)),
        opens(Sheet::Games),
    ));
    sheet.foot((wide_button(words::KEEP_IT, ButtonLook::Strong), closes_sheet(), FirstFocus));
}

/// Another window has deleted it.
fn say_it_is_gone(sheet: &mut OpenSheet) {
    sheet.body(paragraph(words::GAME_IS_GONE, Ink::Text));
    sheet.foot((wide_button(words::BACK, ButtonLook::Strong), opens(Sheet::Games), FirstFocus));
}
