//! All the games in one file, to keep or to take to another device. The file is a save.

use bevy::prelude::*;

use super::{Autosave, Save};
use crate::app::theme::Settings;
use crate::app::ui::News;
use crate::series::Intent;

/// The bytes of a file that the player has picked.
#[derive(Event)]
pub struct ImportGames(pub Vec<u8>);

impl Autosave {
    /// Today's games, whether or not they could be saved.
    pub fn export(&self) -> String {
        let ledger = &self.keeper().ledger;
        let save = ledger.unsaved().unwrap_or_else(|| ledger.base.save.clone());
        // Only a map whose keys are not strings could fail, and there is none.
        save.to_json().unwrap_or_default()
    }
}

/// The file's settings are left out, since they belong to the device that it came from.
pub(super) fn import_games(
    file: On<ImportGames>,
    settings: Res<Settings>,
    mut intents: MessageWriter<Intent>,
    mut news: MessageWriter<News>,
) {
    match Save::from_json(&file.0) {
        Ok(mut save) => {
            // Its unfinished games stay with the people who began them.
            if save.settings.names != settings.names {
                save.progress.list.keep_names(&save.settings.names, None);
            }
            intents.write(Intent::Import(save.progress.list));
        }
        Err(flaw) => _ = news.write(News::NotImported(flaw)),
    }
}
