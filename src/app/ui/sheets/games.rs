//! The saved games: the list, one game of it, and the question before one is deleted.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{line_button, paragraph, title};
use super::{OpenSheet, Sheets, refresh};
use crate::app::Step;
use crate::app::input::FirstFocus;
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
    app.add_systems(
        PreUpdate,
        refresh.run_if(resource_changed::<Board>).run_if(in_state(Sheet::Games)).after(Step::Rules),
    );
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
    sheet.foot((wide_button(words::BACK, ButtonLook::Plain), opens(Sheet::Games)));
    let Some(entry) = browsing.entry(&board) else { return };
    let id = entry.id;
    sheet.head(title(words::board(entry.game.variant()).0));
    add_summary(&mut sheet, entry, &settings, &layout);
    let review = move |_: On<Activate>, mut intents: MessageWriter<Intent>| {
        intents.write_batch([Intent::Resume(id), Intent::OpenReview]);
    };
    sheet.body((
        line_button(words::REVIEW_THIS_GAME, Glyph::Chart),
        observe(review),
        opens(Sheet::Closed),
    ));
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
    sheet.head(title(words::DELETE_QUESTION));
    if let Some(entry) = browsing.entry(&board) {
        add_summary(&mut sheet, entry, &settings, &layout);
        sheet.body(paragraph(words::DELETE_WARNING, Ink::Text));
        sheet.foot((
            wide_button(words::YES_DELETE, ButtonLook::Plain),
            sends(Intent::Delete(entry.id)),
            opens(Sheet::Games),
        ));
    }
    sheet.foot((wide_button(words::KEEP_IT, ButtonLook::Strong), opens(Sheet::Games), FirstFocus));
}
