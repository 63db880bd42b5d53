//! The list of languages, each under its own name.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::parts::{make_option, title};
use super::{OpenSheet, Sheets};
use crate::app::input::FirstFocus;
use crate::app::rendering::Glyph;
use crate::app::rules::Sheet;
use crate::app::theme::{Fonts, Ink, Settings, Type};
use crate::app::ui::widgets::*;
use crate::language::{Locale, Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::Language), spawn_languages);
}

impl OpenSheet<'_, '_> {
    /// Whoever cannot read the settings can still find the globe.
    pub(super) fn offer_languages(&mut self) {
        let label =
            say!("spoken-option", heading = say!("language"), option = say!("language-name"));
        self.link_to(Sheet::Language, "Language", label, Glyph::Globe);
    }
}

fn spawn_languages(mut sheets: Sheets, settings: Res<Settings>, fonts: Res<Fonts>) {
    let mut sheet = sheets.open();
    sheet.head(title(say!("language")));
    let (tiles, chosen) = (sheet.tiles(auto()), settings.chosen_locale().map(|locale| locale.tag));
    for locale in [None].into_iter().chain(Locale::all().iter().map(Some)) {
        let tag = locale.map(|locale| locale.tag);
        let name = locale.map_or(say!("language-system"), |it| Phrase::from(it.name.to_owned()));
        let mut label = sheet.commands.spawn((
            text(name.clone(), Type::Strong, Ink::Text),
            OnButton,
            centred(),
        ));
        if let Some(font) = locale.and_then(|locale| fonts.for_name_of(locale)) {
            label.insert(font);
        }
        let label = label.id();
        let mut option = sheet.commands.spawn((
            button(format!("Language {}", tag.unwrap_or("system")), name, ButtonLook::Card(None)),
            Node { flex_grow: 1.0, flex_basis: px(120), padding: px(4).all(), ..button_node() },
            observe(move |_: On<Activate>, mut settings: ResMut<Settings>| {
                settings.language = tag.map(str::to_owned);
            }),
            ChildOf(tiles),
        ));
        make_option(option.add_child(label).insert_if(FirstFocus, || tag == chosen), tag == chosen);
    }
    sheet.foot((wide_button("Back", say!("back"), ButtonLook::Strong), closes_sheet()));
}
