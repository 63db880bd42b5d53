//! The rule that a screen reached by any route equals the one that its state shows afresh.

use bevy::prelude::*;

use super::screen::Screen;
use crate::app::input::Aim;
use crate::app::rendering::{Look, Shape};
use crate::app::rules::{Board, Sheet};
use crate::app::theme::Settings;
use crate::app::ui::{Latest, Network};
use crate::online::Client;

impl Screen {
    /// Lets the game come to rest, and compares it with a new app that is given its state.
    pub fn check_against_a_fresh_one(&mut self) {
        let sheet = *self.settle().resource::<State<Sheet>>().get();
        if sheet != Sheet::Closed {
            return self.check_sheet_against_a_fresh_one(sheet);
        }
        let mut fresh = Screen::unstarted("");
        let series = self.resource::<Board>().series().clone();
        fresh.app.insert_resource(Board::new(series, Client::new(|| None)));
        fresh.app.insert_resource(self.resource::<Settings>().clone());
        fresh.app.insert_resource(Network::default());
        let window = self.window();
        fresh.resize(window.width(), window.height(), window.scale_factor()).settle();

        fresh.app.insert_resource(*self.resource::<Aim>());
        fresh.wake().settle();
        // What has just happened is part of the state. The random test checks how long it lasts.
        fresh.app.insert_resource(self.resource::<Latest>().clone());
        assert_same(&self.picture(), &fresh.wake().settle().picture());
    }

    /// What is picked in a sheet is its own affair, so it is spawned again where it is.
    fn check_sheet_against_a_fresh_one(&mut self, sheet: Sheet) {
        if !matches!(sheet, Sheet::Names | Sheet::Server) {
            let before = self.picture();
            self.app.world_mut().resource_mut::<NextState<Sheet>>().set(sheet);
            assert_same(&before, &self.wake().settle().picture());
        }
    }

    /// A line for each text, button and sprite.
    fn picture(&mut self) -> Vec<String> {
        let mut lines =
            self.all::<(&Name, &Shape, &InheritedVisibility), _>(|(name, shape, seen)| {
                (seen.get() && shape.look != Look::Unseen).then(|| format!("{name}: {shape:?}"))
            });
        for element in self.elements() {
            let (label, is_enabled, is_chosen) =
                (element.label, element.is_enabled, element.is_chosen);
            lines.push(format!("{label}: {:?} {is_enabled} {is_chosen:?}", element.kind));
        }
        lines.extend(self.all::<&Text, _>(|text| Some(text.0.clone())));
        lines.push(self.window().title.clone());
        lines.sort();
        lines
    }
}

#[track_caller]
fn assert_same(reached: &[String], fresh: &[String]) {
    let only_in = |one: &[String], other: &[String]| -> Vec<String> {
        one.iter().filter(|line| !other.contains(line)).cloned().collect()
    };
    assert!(
        reached == fresh,
        "stale: {:#?}\nmissing: {:#?}",
        only_in(reached, fresh),
        only_in(fresh, reached)
    );
}
