//! The system's language, and `--language`.

use bevy::prelude::*;
use clap::Args;

use crate::app::theme::{Settings, SystemLanguage};
use crate::language::Locale;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SystemLanguage(Locale::preferred(sys_locale::get_locales())));
}

// The terminal has no such option, since it speaks only English.
#[derive(Args, Default)]
pub struct LanguageOption {
    /// The language to play in, such as es or pt-BR, or system; it is kept, as if chosen in Settings
    #[arg(long, value_name = "TAG", value_parser = read_tag)]
    language: Option<Chosen>,
}

/// With no tag, the game follows the system.
#[derive(Clone)]
struct Chosen(Option<&'static str>);

impl LanguageOption {
    pub fn apply(self, settings: &mut Settings) {
        if let Some(Chosen(tag)) = self.language {
            settings.language = tag.map(str::to_owned);
        }
    }
}

fn read_tag(typed: &str) -> Result<Chosen, String> {
    if typed.trim().eq_ignore_ascii_case("system") {
        return Ok(Chosen(None));
    }
    Locale::nearest(typed).map(|locale| Chosen(Some(locale.tag))).ok_or_else(|| {
        let lines = Locale::all().iter().map(|it| format!("\n  {:8} {}", it.tag, it.name));
        format!(
            "the game has no such language. Give system, or one of:{}",
            String::from_iter(lines)
        )
    })
}
