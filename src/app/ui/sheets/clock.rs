//! The chooser's row of clocks.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::OpenSheet;
use super::parts::remark;
use crate::app::ui::words::clock;
use crate::language::{Phrase, say};
use crate::series::TimeControl;

impl OpenSheet<'_, '_> {
    pub(super) fn clock_options<R: Resource<Mutability = Mutable>>(
        &mut self,
        chosen: Option<TimeControl>,
        choose: fn(&mut R, Option<TimeControl>),
    ) {
        // The command line can ask for any other.
        let unusual = chosen.filter(|control| !TimeControl::USUAL.contains(control));
        let controls = TimeControl::USUAL.into_iter().chain(unusual);
        let controls = controls.map(|control| (Phrase::from(control.to_string()), Some(control)));
        let options = [(say!("clock-none"), None)].into_iter().chain(controls);
        self.options("Clock", Some(say!("clock")), options, chosen, choose);
        if let Some(control) = chosen {
            self.body(remark(clock::meaning(control)));
        }
    }
}
