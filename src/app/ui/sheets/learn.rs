//! Learn: today's puzzle, each board's lesson and puzzles, and how far the player has come.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{remark, title};
use super::{OpenSheet, Sheets, refresh};
use crate::app::Step;
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, Sheet};
use crate::app::theme::{Ink, Type};
use crate::app::ui::widgets::*;
use crate::computer::{LessonStep, Level, Puzzle};
use crate::game::Variant;
use crate::language::{Phrase, say};
use crate::series::{Achievements, GameChoice, Intent, Opponent, Series, Study};

/// How many reviewed games the chart of accuracy has room for.
const MOST_BARS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Studied>();
    app.add_systems(OnEnter(Sheet::Learn), spawn_learn);
    app.add_systems(OnEnter(Sheet::Closed), |mut studied: ResMut<Studied>| studied.0 = None);
    app.add_systems(
        PreUpdate,
        refresh
            .run_if(resource_changed::<Studied>)
            .run_if(in_state(Sheet::Learn))
            .after(Step::Rules),
    );
}

/// Until a board is picked, it is the one that is being played.
#[derive(Resource, Default)]
pub(super) struct Studied(pub Option<Variant>);

fn spawn_learn(mut sheets: Sheets, board: Res<Board>, studied: Res<Studied>) {
    let (series, achievements) = (board.series(), board.series().achievements());
    let variant = studied.0.unwrap_or(series.game().variant());
    let mut sheet = sheets.open();
    sheet.head(title(say!("learn")));
    add_daily_puzzle(&mut sheet, series);
    sheet.board_options(variant, |studied: &mut Studied, variant| studied.0 = Some(variant));

    let (done, steps) = (achievements.steps_done(variant), LessonStep::all(variant).len());
    let detail = say!("steps-done", done = done, steps = steps);
    let lesson = task("Lesson", Glyph::Book, [say!("lesson"), detail], done == steps);
    sheet.body((lesson, starts(Study::Lesson(variant))));

    let (solved, all) = (achievements.puzzles.solved_on(variant), Puzzle::on(variant).count());
    let detail = say!("puzzles-solved", solved = solved, puzzles = all);
    let puzzles = task("Puzzles", Glyph::Target, [say!("puzzles"), detail], solved == all);
    sheet.body((puzzles, starts(Study::NextPuzzle(variant))));

    sheet.heading(say!("levels-beaten"));
    sheet.ladder(variant, None, achievements, |level| challenges(variant, level));
    add_accuracy(&mut sheet, achievements, variant);
    sheet.foot((wide_button("Done", say!("done"), ButtonLook::Strong), opens(Sheet::Closed)));
}

fn add_daily_puzzle(sheet: &mut OpenSheet, series: &Series) {
    let Some(day) = series.day() else { return };
    let record = &series.achievements().puzzles;
    let words = [say!("status-daily"), say!("daily-streak", days = record.streak(day))];
    let daily = task("Daily puzzle", Glyph::Calendar, words, record.days.contains(&day));
    sheet.body((daily, starts(Study::DailyPuzzle)));
}

/// A button across the sheet, with a name, how far it has come, and a tick once it is done.
fn task(id: &'static str, glyph: Glyph, [name, detail]: [Phrase; 2], is_done: bool) -> impl Bundle {
    let spoken = say!("spoken-option", heading = name.clone(), option = detail.clone());
    let spoken = if is_done { say!("spoken-done", task = spoken) } else { spoken };
    let (sign, ink) =
        if is_done { (Glyph::Tick, Ink::Good) } else { (Glyph::Next, Ink::QuietText) };
    let words = (
        Node { min_width: px(0), flex_grow: 1.0, flex_basis: px(0), ..column(0.0) },
        children![text(name, Type::Strong, Ink::Text), text(detail, Type::Small, Ink::QuietText)],
    );
    (
        button(id, spoken, ButtonLook::Card(None)),
        Node { padding: UiRect::axes(px(10), px(6)), column_gap: px(12), ..button_node() },
        children![icon(glyph, 26.0, ACCENT), words, icon(sign, 18.0, ink)],
    )
}

fn starts(study: Study) -> impl Bundle {
    (sends(Intent::Learn(study)), opens(Sheet::Closed))
}

fn challenges(variant: Variant, level: Level) -> impl Bundle {
    let opponent = Some(Opponent::Computer(level));
    let choice = GameChoice { variant: Some(variant), opponent, ..default() };
    let start = move |_: On<Activate>, board: Res<Board>, mut intents: MessageWriter<Intent>| {
        intents.write_batch(board.series().intents_to_play(choice));
    };
    (observe(start), opens(Sheet::Closed))
}

fn add_accuracy(sheet: &mut OpenSheet, achievements: &Achievements, variant: Variant) {
    let on_board = achievements.accuracies.iter().filter(|it| it.variant == variant);
    let mut percents: Vec<u8> = on_board.rev().take(MOST_BARS).map(|it| it.percent).collect();
    percents.reverse();
    sheet.heading(say!("accuracy"));
    let Some(&latest) = percents.last() else {
        let indented = Node { flex_shrink: 0.0, margin: px(4).left(), ..default() };
        sheet.body((text(say!("no-accuracy"), Type::Small, Ink::QuietText), indented));
        return;
    };
    let chart = Node {
        height: px(64),
        flex_shrink: 0.0,
        align_items: AlignItems::End,
        padding: px(8).all(),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..row(3.0)
    };
    sheet.body((Name::new("Accuracy"), chart, Surface::plain(Ink::Tile))).with_children(|chart| {
        for &share in &percents {
            let bar = Node {
                flex_grow: 1.0,
                max_width: px(24),
                height: percent(share),
                min_height: px(2),
                border_radius: BorderRadius::top(px(3)),
                ..default()
            };
            chart.spawn((bar, Surface::plain(ACCENT)));
        }
    });
    let games = percents.len();
    let mean = percents.iter().map(|&it| usize::from(it)).sum::<usize>() / games;
    sheet.body(remark(say!("accuracy-so-far", latest = latest, games = games, mean = mean)));
}
