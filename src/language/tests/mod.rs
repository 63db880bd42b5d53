//! The messages against the code that uses them, and a made-up language for the window's tests.

mod outline;
mod translations;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use super::locale::english_messages;
use super::*;
use crate::game::Variant;

impl Locale {
    /// All of them, or the one that `ONLY_LANGUAGE` names.
    pub fn under_test() -> Vec<&'static Self> {
        match env::var("ONLY_LANGUAGE") {
            Ok(tag) => {
                vec![Self::nearest(&tag).expect("ONLY_LANGUAGE is a folder of assets/locales")]
            }
            Err(_) => Self::all().iter().collect(),
        }
    }
}

#[cfg(feature = "window")]
impl Language {
    /// English with an accent on every letter, and a third longer. Any plain letter on the screen
    /// has then not come from a message.
    pub fn made_up() -> &'static Self {
        use std::sync::LazyLock;

        static MADE_UP: LazyLock<Language> = LazyLock::new(|| {
            let mut language = Language::new("en", english_messages());
            language
                .messages
                .set_transform(Some(|text| text.chars().flat_map(disguised).collect()));
            language
        });
        &MADE_UP
    }
}

#[cfg(feature = "window")]
fn disguised(letter: char) -> impl Iterator<Item = char> {
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ACCENTED: &str = "áβçđéфĝĥíĵķłмñóþφřšťúνŵχýžÁБÇĐÉΓĜĤÍĴĶŁМÑÓÞΩŘŠŤÚЧŴЖÝŽ";
    let accented = PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index));
    // About a third of English letters are these.
    let count = if "aeou".contains(letter) { 2 } else { 1 };
    std::iter::repeat_n(accented.unwrap_or(letter), count)
}

fn text_under(folder: &str) -> String {
    fn read(path: &Path) -> String {
        match fs::read_dir(path) {
            _ if path.ends_with("language/tests") => String::new(),
            Ok(files) => files.map(|file| read(&file.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap_or_default(),
        }
    }
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// The first quoted text after each `call` in the code.
fn first_arguments<'a>(code: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    let uses = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: Vec<&str> = uses.collect();
    let starts = (0..code.len()).flat_map(|index| {
        let next_line = code.get(index + 1).copied().unwrap_or_default();
        code[index]
            .split(call)
            .skip(1)
            .map(move |rest| if rest.is_empty() { next_line } else { rest })
    });
    starts.filter_map(|rest| rest.split('"').nth(1)).collect::<Vec<_>>().into_iter()
}

fn ids_in(messages: &str) -> Vec<String> {
    let starts = messages.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
}

#[test]
fn each_message_is_used_and_each_use_has_a_message() {
    let code = text_under("src");
    let mut used: BTreeSet<String> = first_arguments(&code, "say!(").map(str::to_owned).collect();
    for variant in Variant::ALL {
        let parts = first_arguments(&code, "Phrase::of_board(").filter(|part| !part.contains('{'));
        used.extend(parts.map(|part| format!("{}-{part}", variant.description().kind)));
        let lessons = 1..=variant.description().help.len();
        used.extend(lessons.map(|number| format!("{}-help-{number}", variant.description().kind)));
    }
    let english = outline::Messages::parse(&outline::files_of("en"));
    let written: BTreeSet<String> = ids_in(english_messages()).into_iter().collect();
    used.extend(written.iter().filter(|id| english.is_part(id)).cloned());
    assert_eq!(used.difference(&written).collect::<Vec<_>>(), [""; 0], "no message");
    assert_eq!(written.difference(&used).collect::<Vec<_>>(), [""; 0], "not used");
}

#[test]
fn a_name_stays_text_and_a_number_chooses_its_plural() {
    let named = |name: &str| Who::Named(name.to_owned().into());
    assert_eq!(say!("lead-clear").about(named("you")).to_string(), "you is well ahead.");
    assert_eq!(say!("lead-clear").about(named("{ $x }")).to_string(), "{ $x } is well ahead.");
    assert_eq!(say!("lead-clear").about(Who::You).to_string(), "You are well ahead.");
    assert_eq!(say!("moves-left", moves = 1).to_string(), "This is the last move.");
    assert_eq!(say!("moves-left", moves = 2).to_string(), "2 moves are left.");
}

#[test]
fn the_page_and_the_launcher_use_each_of_their_messages() {
    let (page, messages) = (text_under("assets/web"), text_under("assets/locales/en/page.ftl"));
    let used = page.split(['"', '@']).filter(|word| word.starts_with("page-")).map(str::to_owned);
    assert_eq!(used.collect::<BTreeSet<_>>(), ids_in(&messages).into_iter().collect());

    let launchers = text_under("scripts/packaging");
    for line in text_under("assets/locales/en/launcher.ftl").lines() {
        let english = line.split_once(" = ").filter(|_| !line.starts_with('#'));
        assert!(english.is_none_or(|(_, text)| launchers.contains(text)), "{line}");
    }
}

#[test]
fn the_first_of_the_systems_languages_that_there_is_wins_whatever_its_region() {
    let preferred = |tags: &str| Locale::preferred(tags.split(',')).tag;
    for tags in ["de", "de-AT", "DE_at.UTF-8", " de_DE@euro ", "tlh,de-CH,en", ",de"] {
        assert_eq!(preferred(tags), "de", "{tags}");
    }
    for tags in ["", "tlh", "en-GB,de", "C,de-DE", "d", "tlh-DE"] {
        assert_eq!(preferred(tags), "en", "{tags}");
    }
    for locale in Locale::all() {
        assert_eq!(preferred(locale.tag), locale.tag);
    }
}

#[test]
fn a_missing_message_is_english_with_its_plurals_and_a_language_joins_its_own_sentences() {
    let japanese = Language::new("ja", "sentences = { $first }{ $second }\nname-first = 先手");
    let one_left = say!("moves-left", moves = 1);
    let ahead = say!("lead-clear").about(Who::Named(say!("name-first")));
    let both = one_left.then(Phrase::NONE).then(ahead);
    assert_eq!(japanese.say(&both), "This is the last move.先手 is well ahead.");
    assert_eq!(both.to_string(), "This is the last move. Player 1 is well ahead.");
}

#[test]
fn a_name_does_not_turn_its_sentence_round_and_the_terminal_gets_no_marks() {
    let ahead = |name: &str| say!("lead-clear").about(Who::Named(name.to_owned().into()));
    assert_eq!(Language::english().say(&ahead("שרה")), "\u{2068}שרה\u{2069} is well ahead.");
    assert_eq!(ahead("שרה").to_string(), "שרה is well ahead.");
    let arabic =
        Language::new("ar", "language-direction = rtl\nlead-clear = { $name } في الصدارة.");
    assert_eq!(arabic.say(&ahead("Ann")), "\u{200f}\u{2068}Ann\u{2069} في الصدارة.");
}
