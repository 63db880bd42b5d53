//! The one area for refusals, hints, news and guidance.

use bevy::prelude::*;

use super::live_note::LiveNote;
use super::news::{Latest, News};
use super::offers::{self, Offer};
use super::widgets::{Pen, centred, row, set_text, text};
use super::words::{self, Names};
use crate::app::Step;
use crate::app::input::Aim;
use crate::app::rules::{Advice, Board, Judging};
use crate::app::theme::{Ink, LINE_HEIGHT, Layout, Settings, TOUCH_TARGET, Type};
use crate::computer::{Hint, Level};
use crate::game::{Cell, Move, Variant};
use crate::series::{Intent, Opponent, Purpose};

/// How tall the note is beside the list of moves.
const BESIDE_MOVES: f32 = 132.0;
/// Beside its buttons, a text with less room than this is left to them to say.
const NARROWEST_TEXT: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Board>
        .or_eager(resource_changed::<Latest>)
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<Settings>);
    app.init_resource::<CurrentNote>();
    app.add_systems(
        Update,
        (
            choose_note.run_if(outdated).before(offers::spawn_offers).in_set(Step::Spawn),
            show_note
                .run_if(resource_changed::<CurrentNote>.or_eager(resource_changed::<Layout>))
                .in_set(Step::Show),
        ),
    );
}

/// What there is to say now.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    TapAgain(Move),
    News(News),
    Live(LiveNote),
    SeekingHint,
    Hint(Hint),
    BoardPicked(Cell),
    /// With the share of the work that is done.
    Judging(f32),
    Comment,
    Dead,
    Practice,
    Shared,
    /// In a game by link, the friend has yet to see how it stands.
    SendLink,
    /// In a game by link, it is the player's move.
    MoveAndSend,
    NextLevel(Level),
    Result,
    FirstVisit,
    Guidance,
}

#[derive(Resource, Default, PartialEq)]
pub struct CurrentNote {
    pub text: String,
    pub(super) offers: Vec<Offer>,
    is_refusal: bool,
}

#[derive(Component)]
struct NoteArea;

#[derive(Component)]
struct NoteText;

pub(super) fn area() -> impl Bundle {
    let line = (Name::new("Note"), NoteText, text("", Type::Body, Ink::Text), centred());
    (Name::new("Note area"), NoteArea, Node::default(), children![line, offers::holder()])
}

fn choose_note(
    board: Res<Board>,
    latest: Res<Latest>,
    advice: Res<Advice>,
    aim: Res<Aim>,
    settings: Res<Settings>,
    judging: Option<Single<&Judging>>,
    mut current: ResMut<CurrentNote>,
) {
    let names = Names::new(&settings, board.current());
    let is_worth_telling = |news: &&News| !matches!(news, &&News::Live(event) if words::live_event(event, &names).is_none());
    // A friend who has asked something waits for the answer, so nothing may hide the question.
    let question = LiveNote::of(&board).filter(|note| matches!(note, LiveNote::Asks(..)));
    let note = match (aim.tapped, latest.news().filter(is_worth_telling), *advice, aim.board) {
        (Some(place), ..) => Note::TapAgain(place),
        (_, Some(news), ..) => Note::News(news.clone()),
        // The hint's keys would do something else in any other board.
        (_, _, Advice::Given(hint), Some(number)) if hint.place.board() != Some(number) => {
            Note::BoardPicked(number)
        }
        (_, _, Advice::Given(hint), _) => Note::Hint(hint),
        (_, _, Advice::Wanted, _) => Note::SeekingHint,
        (.., Some(number)) => Note::BoardPicked(number),
        _ => standing_note(&board, &settings, judging.map(|judging| judging.reported)),
    };
    let note = question.map_or(note, Note::Live);
    let may_redo = board.review().is_none() && board.allows(Intent::Redo);
    current.set_if_neq(CurrentNote {
        text: words::note(&note, &board, &names, &settings),
        offers: match note {
            _ if board.current().is_to_send() && board.review().is_none() => vec![Offer::Send],
            Note::Practice | Note::Shared | Note::Guidance | Note::FirstVisit if may_redo => {
                vec![Offer::Redo]
            }
            Note::FirstVisit => vec![Offer::Computer, Offer::Ultimate],
            Note::Practice | Note::Shared => vec![Offer::BackToOwnGame],
            Note::NextLevel(level) => vec![Offer::Level(level, board.game().variant())],
            Note::Live(live) => live.offers(&board),
            Note::Dead => vec![Offer::Rematch],
            _ => Vec::new(),
        },
        is_refusal: matches!(
            note,
            Note::News(
                News::Illegal(..)
                    | News::NoCellZero
                    | News::NotAGame(_)
                    | News::NotImported(_)
                    | News::NotExported(_)
                    | News::BadInvitation(_)
                    | News::CannotHost(_)
                    | News::Save(_)
            ) | Note::Live(LiveNote::Fault(_))
        ),
    });
}

/// What the note says when nothing has just happened.
fn standing_note(board: &Board, settings: &Settings, judged: Option<f32>) -> Note {
    let entry = board.current();
    let is_front_door =
        entry.rivalry() == (Variant::default(), Opponent::default()) && entry.is_empty();
    if let Some(live) = LiveNote::of(board).filter(|_| board.review().is_none()) {
        return Note::Live(live);
    }
    match (board.review(), entry.purpose) {
        (Some(review), _)
            if !review.step().is_judged() || (review.index() == 0 && judged.is_some()) =>
        {
            Note::Judging(judged.unwrap_or_default())
        }
        (Some(_), _) => Note::Comment,
        (None, Purpose::Practice { .. }) => Note::Practice,
        _ if entry.is_to_send() => Note::SendLink,
        _ if board.is_dead() => Note::Dead,
        (None, Purpose::Shared) => Note::Shared,
        _ if board.is_over() => board.next_level().map_or(Note::Result, Note::NextLevel),
        _ if entry.seats.opponent == Opponent::ByLink => Note::MoveAndSend,
        _ if is_front_door && !settings.has_chosen => Note::FirstVisit,
        _ => Note::Guidance,
    }
}

fn show_note(
    note: Res<CurrentNote>,
    layout: Res<Layout>,
    mut area: Single<&mut Node, With<NoteArea>>,
    line: Single<(&mut Text, &mut Type, &mut Pen, &mut Node), (With<NoteText>, Without<NoteArea>)>,
) {
    let (gap, width) = (layout.gap(), layout.footer.width());
    let height = match layout.has_move_list() {
        true => BESIDE_MOVES,
        false => layout.footer.height() - super::bar::height(&layout) - gap / 2.0,
    };
    let buttons: f32 = note.offers.iter().map(|offer| offer.width(&layout) + gap).sum();
    // Bevy takes a text that fills a row for one line high, so a text alone is always in a column.
    let is_stacked = note.offers.is_empty() || layout.is_wide || height >= TOUCH_TARGET + 44.0;
    let room = match is_stacked {
        true => Vec2::new(width, height - (buttons / (width + gap)).ceil() * (TOUCH_TARGET + gap)),
        false => Vec2::new(width - buttons, height),
    };
    let flex_direction = if is_stacked { FlexDirection::Column } else { FlexDirection::Row };
    let flex_shrink = if layout.has_move_list() { 0.0 } else { 1.0 };
    area.set_if_neq(Node { height: px(height), flex_shrink, flex_direction, ..row(gap) });

    let (style, width) = fitted(&note.text, room, &layout);
    let (mut text, mut current_style, mut pen, mut node) = line.into_inner();
    set_text(&mut text, &note.text);
    current_style.set_if_neq(style);
    let display = if room.x >= NARROWEST_TEXT { Display::Flex } else { Display::None };
    node.set_if_neq(Node { display, max_width: px(width), ..default() });
    pen.set_if_neq(Pen(if note.is_refusal { Ink::Alarm } else { Ink::Text }));
}

/// The type that a text fits its room in, and a width that gives it even lines, with no word stranded.
fn fitted(text: &str, room: Vec2, layout: &Layout) -> (Type, f32) {
    let lines = |style: Type, width: f32| {
        let space = style.width(" ", layout);
        let words = text.split(' ').map(|word| style.width(word, layout) + space);
        let add = |(lines, used): (f32, f32), word| {
            if used + word > width { (lines + 1.0, word) } else { (lines, used + word) }
        };
        words.fold((1.0, 0.0), add).0
    };
    let fits = lines(Type::Body, room.x) * Type::Body.size(layout) * LINE_HEIGHT <= room.y;
    let style = if fits { Type::Body } else { Type::Small };
    let narrower = (0..=10u8).map(|step| room.x * (1.0 - 0.05 * f32::from(step)));
    let longest_word = text.split(' ').map(|word| style.width(word, layout)).fold(0.0, f32::max);
    let is_no_taller =
        |&width: &f32| width > longest_word && lines(style, width) == lines(style, room.x);
    let width = narrower.take_while(is_no_taller).last();
    (style, width.unwrap_or(room.x))
}
