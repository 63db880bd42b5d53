//! Has the page fetch a language, or a font for a name, when it is first needed.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx};
use bevy::ui::UiSystems;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{inbox, page};
use crate::app::rules::Sheet;
use crate::app::theme::{CurrentLanguage, Fonts, OwnFont, Settings, SystemLanguage};
use crate::app::ui::News;
use crate::language::Locale;

enum Arrival {
    /// With its path under `assets/fonts`.
    Font(String, Vec<u8>),
    Messages(&'static Locale, String),
    NoLanguage,
    /// A font has failed or is late, or what has failed may now be there.
    LookAgain,
    Preference(&'static Locale),
}

thread_local! {
    static ARRIVALS: RefCell<Vec<Arrival>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn plugin(app: &mut App) {
    let may_need_language =
        resource_changed::<Settings>.or_eager(resource_changed::<SystemLanguage>);
    app.init_resource::<ChoiceInUse>().add_systems(First, take_arrivals);
    app.add_systems(PostUpdate, remember_choice);
    app.add_systems(
        PostUpdate,
        (ask_for_language.run_if(may_need_language), ask_for_fonts).before(UiSystems::Prepare),
    );
}

/// The setting to go back to if a newly chosen language cannot be fetched.
#[derive(Resource, Default)]
struct ChoiceInUse(Option<String>);

/// A text that is hidden until its font has come, so that it does not first show as boxes.
#[derive(Component)]
struct AwaitsFont;

fn post(arrival: Arrival) {
    ARRIVALS.with_borrow_mut(|arrivals| arrivals.push(arrival));
    inbox::wake();
}

#[wasm_bindgen(js_name = addFont)]
pub fn add_font(path: String, bytes: Vec<u8>) {
    post(Arrival::Font(path, bytes));
}

/// Its fonts come before the same frame.
#[wasm_bindgen(js_name = addLanguage)]
pub fn add_language(tag: &str, messages: String) {
    if let Some(locale) = Locale::nearest(tag) {
        post(Arrival::Messages(locale, messages));
    }
}

#[wasm_bindgen(js_name = languageFailed)]
pub fn language_failed() {
    post(Arrival::NoLanguage);
}

#[wasm_bindgen(js_name = lookAtFonts)]
pub fn look_at_fonts() {
    post(Arrival::LookAgain);
}

/// The nearest to the browser's languages.
#[wasm_bindgen(js_name = preferLanguage)]
pub fn prefer_language(tag: &str) {
    post(Arrival::Preference(Locale::preferred([tag])));
}

fn take_arrivals(
    mut commands: Commands,
    sheet: Res<State<Sheet>>,
    in_use: Res<ChoiceInUse>,
    mut settings: ResMut<Settings>,
    mut fonts: ResMut<Fonts>,
    mut context: ResMut<FontCx>,
    mut system: ResMut<SystemLanguage>,
    mut language: ResMut<CurrentLanguage>,
) {
    for arrival in ARRIVALS.take() {
        language.set_changed();
        match arrival {
            Arrival::Font(path, bytes) => fonts.add(&mut context, &path, bytes),
            Arrival::Messages(locale, messages) => _ = locale.load(&messages),
            Arrival::NoLanguage => {
                if settings.language != in_use.0 {
                    settings.language.clone_from(&in_use.0);
                }
                commands.write_message(News::LanguageNotDownloaded);
                // The sheet makes way for the note.
                if *sheet.get() == Sheet::Language {
                    commands.set_state_if_neq(Sheet::Closed);
                }
            }
            Arrival::LookAgain => {}
            Arrival::Preference(locale) => system.0 = locale,
        }
    }
}

fn ask_for_language(settings: Res<Settings>, system: Res<SystemLanguage>) {
    let wanted = settings.locale(&system);
    if wanted.language().is_none() {
        page::fetch_language(wanted.tag);
    }
}

/// The choice that a launch finds is kept even if it fails, for a day with a connection.
fn remember_choice(
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut in_use: ResMut<ChoiceInUse>,
) {
    if in_use.is_added() || settings.locale(&system).language().is_some() {
        in_use.0.clone_from(&settings.language);
    }
}

fn ask_for_fonts(
    mut commands: Commands,
    fonts: Res<Fonts>,
    language: Res<CurrentLanguage>,
    texts: Query<(Entity, Ref<Text>, Has<AwaitsFont>), Without<OwnFont>>,
    fields: Query<&EditableText, Changed<EditableText>>,
) {
    let ask_for = |text: &str| {
        let missing = text.chars().filter(|&it| !it.is_ascii() && !fonts.has(it, language.tag));
        // Counting asks for every one, where `any` would stop at the first.
        missing.filter(|&character| page::is_font_coming(character.into())).count() > 0
    };
    for (entity, text, was_waiting) in &texts {
        if (text.is_changed() || language.is_changed()) && ask_for(&text.0) != was_waiting {
            if was_waiting {
                commands
                    .entity(entity)
                    .try_remove::<AwaitsFont>()
                    .try_insert(Visibility::Inherited);
            } else {
                commands.entity(entity).try_insert((AwaitsFont, Visibility::Hidden));
            }
        }
    }
    // The page's own input shows what is typed. Its font can be here by the time that it is saved.
    for field in &fields {
        ask_for(&field.value().to_string());
    }
}
