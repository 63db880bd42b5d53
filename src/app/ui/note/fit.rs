//! How a note's text and its buttons share the room that there is.

use bevy::prelude::*;

use super::content::Note;
use crate::app::theme::{FOOTER_GAP, Layout, Panel, Ruler, TOUCH_TARGET, Type};
use crate::app::ui::bar;
use crate::app::ui::widgets::row;
use crate::language::Phrase;

/// Under the cards, the note has what they and the status leave, up to this.
const TALLEST: f32 = 250.0;
/// Beside its buttons, a text with less room than this is left to them to say.
const NARROWEST_TEXT: f32 = 110.0;
/// In less height, three lines of the usual size would touch the board and the buttons.
const ROOM_FOR_LINES: f32 = 72.0;

pub struct Fit {
    layout: Layout,
    height: f32,
    /// Whether the buttons are under the text, and not beside it.
    is_stacked: bool,
    text_width: f32,
}

fn height(layout: &Layout, ruler: &mut Ruler) -> f32 {
    if layout.has_move_list() {
        TALLEST
    } else {
        layout.footer.height() - bar::height(layout, ruler) - FOOTER_GAP
    }
}

/// Whether buttons go under the text, where they take none of its room.
pub fn stacks_buttons(layout: &Layout, ruler: &mut Ruler) -> bool {
    layout.is_wide || height(layout, ruler) >= 2.0 * TOUCH_TARGET
}

impl Fit {
    pub fn new(note: &Note, layout: &Layout, ruler: &mut Ruler) -> Self {
        let panel =
            if layout.note_panel() == Panel::Header { layout.header } else { layout.footer };
        let height = height(layout, ruler);
        let is_stacked = note.next_steps.is_empty() || stacks_buttons(layout, ruler);
        let beside = note.next_steps.iter().filter(|_| !is_stacked);
        let buttons: f32 = beside.map(|step| step.width(ruler) + layout.gap()).sum();
        Self { layout: *layout, height, is_stacked, text_width: panel.width() - buttons }
    }

    pub fn area(&self) -> Node {
        let gap = self.layout.gap();
        let flex_direction =
            if self.is_stacked { FlexDirection::Column } else { FlexDirection::Row };
        let mut node =
            Node { height: px(self.height), min_height: px(0), flex_direction, ..row(gap) };
        if self.layout.has_move_list() {
            (node.justify_content, node.padding) = (JustifyContent::Start, px(gap).top());
        }
        node
    }

    /// How they wrap, and how wide they are. Where they have a narrow row or a column to themselves
    /// they fill it, as the four under them do.
    pub fn buttons(&self) -> (FlexWrap, Val) {
        if self.is_stacked {
            (FlexWrap::Wrap, if self.layout.is_wide { percent(100) } else { auto() })
        } else {
            (FlexWrap::NoWrap, if self.text_width < NARROWEST_TEXT { percent(100) } else { auto() })
        }
    }

    pub fn style(&self, note: &Note, ruler: &mut Ruler) -> Type {
        let has_three_lines = matches!(note.words, Phrase::Lines(_))
            || ruler.width(&note.words, Type::Body) > 1.8 * self.text_width;
        let is_tall = has_three_lines && self.height < ROOM_FOR_LINES;
        if self.layout.is_compact || !self.is_stacked || is_tall { Type::Small } else { Type::Body }
    }

    /// Around a text that would be so wide on one line.
    pub fn text_frame(&self, words: &Phrase, unwrapped: f32) -> Node {
        let room = self.text_width;
        // A text that barely wraps is made narrower, which evens out its two lines.
        let barely_wraps =
            (1.0..1.35).contains(&(unwrapped / room)) && !matches!(words, Phrase::Lines(_));
        let is_shown = room >= NARROWEST_TEXT && unwrapped > 0.0;
        Node {
            display: if is_shown { Display::Flex } else { Display::None },
            flex_direction: FlexDirection::Column,
            // With only a limit to its width, a text that wraps would get the height of one line. With
            // a fraction in it, the text could be measured in more room than it is drawn in.
            width: px(room.floor()),
            padding: px(if barely_wraps { (0.09 * room).floor() } else { 0.0 }).horizontal(),
            min_height: px(0),
            max_height: percent(100),
            ..default()
        }
    }
}
