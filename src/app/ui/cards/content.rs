//! What the cards say now.

use bevy::prelude::*;

use super::{Card, DrawBox, DrawCount, Measures, Part};
use crate::app::rendering::Glyph;
use crate::app::rules::{Board, ShownTimes};
use crate::app::theme::{Ink, Layout, Ruler, Settings, Type};
use crate::app::ui::widgets::*;
use crate::app::ui::words::{self, Names};
use crate::game::Outcome;
use crate::language::Phrase;

/// Without a connection, a live game's clock may have run on by any amount.
const UNKNOWN_TIME: &str = "-:--";

pub(super) fn show_cards(
    board: Res<Board>,
    times: Res<ShownTimes>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut ruler: Ruler,
    mut cards: Query<(Entity, &Card, &mut ButtonLook, &mut Spoken)>,
    children: Query<&Children>,
    mut parts: Query<(
        &Part,
        &mut Node,
        Option<(&mut Words, &mut Pen, &mut Type)>,
        Option<&mut Icon>,
    )>,
) {
    let (series, measures) = (board.series(), Measures::of(&layout));
    let measures =
        if series.current().shows_score() { measures } else { measures.without_draws(&layout) };
    let (names, score) = (Names::seated(&settings, &board), series.score());
    let outcome = series.outcome().filter(|_| series.review().is_none());
    let lit = match series.review() {
        Some(_) => series.shown().outcome().map_or(Some(series.shown().turn()), Outcome::winner),
        None if series.is_over() => outcome.and_then(Outcome::winner),
        None => Some(series.current().turn()).filter(|_| !board.is_sending()),
    };
    let (marks, wins) = (series.seats().marks(), [score.wins, score.losses]);
    let has_clock = series.current().clock.is_some();
    let lines = [0, 1].map(|side| {
        let points = series.current().shows_score().then(|| wins[side].to_string());
        (names.of(marks[side]), points.unwrap_or_default())
    });
    let (name_style, points_style) = measures.styles(&lines, &mut ruler);
    for (entity, &Card(side), mut look, mut spoken) in &mut cards {
        let (mark, (name, points)) = (marks[side as usize], &lines[side as usize]);
        look.set_if_neq(ButtonLook::Card((lit == Some(mark)).then_some(side)));
        let time = times.0.map(|times| times.of(mark));
        spoken.set_if_neq(Spoken(words::spoken_card(
            &board,
            &names,
            mark,
            wins[side as usize],
            time,
        )));

        let digits = time.map_or(UNKNOWN_TIME.to_owned(), |time| time.to_string());
        let room = measures.room_for_words(points, points_style, &mut ruler);
        let name = ruler.shorten(name, name_style, room);
        let detail = ruler.shorten(&words::card_detail(&board, mark), Type::Small, room);

        let mut parts = parts.iter_many_mut(children.iter_descendants(entity));
        while let Some((part, mut node, words, icon)) = parts.fetch_next() {
            let (text, is_shown) = match part {
                Part::Name => (name.as_str(), true),
                Part::Detail => (detail.as_str(), !detail.is_empty() && !has_clock),
                Part::Time => (digits.as_str(), has_clock),
                Part::Points => (points.as_str(), !points.is_empty()),
                Part::Mark => ("", true),
                Part::Crown => ("", outcome == Some(Outcome::Win(mark))),
            };
            set_shown(&mut node, is_shown);
            if let Some((mut words, mut pen, mut style)) = words {
                match part {
                    Part::Name => _ = style.set_if_neq(name_style),
                    Part::Points => _ = style.set_if_neq(points_style),
                    _ => {}
                }
                words.set_if_neq(Words(if is_shown {
                    text.to_owned().into()
                } else {
                    Phrase::NONE
                }));
                if let Part::Time = part {
                    let is_low = time.is_some_and(|time| time.is_low());
                    pen.set_if_neq(Pen(if is_low { Ink::Alarm } else { Ink::Text }));
                }
            }
            if let Some(mut icon) = icon {
                icon.set_if_neq(Icon(Glyph::Mark(mark)));
            }
        }
    }
}

pub(super) fn show_draws(
    board: Res<Board>,
    mut count: Single<&mut Words, With<DrawCount>>,
    mut node: Single<&mut Node, With<DrawBox>>,
) {
    set_shown(&mut node, board.series().current().shows_score());
    count.set_if_neq(Words(board.series().score().draws.into()));
}
