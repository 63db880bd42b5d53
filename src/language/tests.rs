//! The messages against the code that uses them, and a made-up language for the window's tests.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;
use crate::game::Variant;

#[cfg(feature = "window")]
impl Language {
    /// English with an accent on every letter, and a third longer. Any plain letter on the screen
    /// has then not come from a message.
    pub fn made_up() -> &'static Self {
        static MADE_UP: LazyLock<Language> = LazyLock::new(|| {
            let mut language = Language::new("en", &ENGLISH_FILES);
            language.0.set_transform(Some(|text| text.chars().flat_map(disguised).collect()));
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
            Ok(files) => files.map(|file| read(&file.unwrap().path())).collect(),
            Err(_) if path.ends_with("language/tests.rs") => String::new(),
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
fn every_file_is_good_fluent_and_no_id_is_taken_twice() {
    let messages = text_under("assets/locales/en");
    assert_eq!(FluentResource::try_new(messages.clone()).err().map(|(_, errors)| errors), None);
    let mut seen = BTreeSet::new();
    let repeated: Vec<_> =
        ids_in(&messages).into_iter().filter(|id| !seen.insert(id.clone())).collect();
    assert_eq!(repeated, [""; 0]);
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
    let written: BTreeSet<String> = ids_in(&ENGLISH_FILES.concat()).into_iter().collect();
    let messages = ENGLISH_FILES.concat();
    used.extend(written.iter().filter(|id| messages.contains(&format!("{{ {id} }}"))).cloned());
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
fn the_page_uses_each_of_its_messages_and_they_are_safe_to_write_into_it() {
    let (page, messages) = (text_under("assets/web"), text_under("assets/locales/en/page.ftl"));
    let used = page.split('@').filter(|word| word.starts_with("page-")).map(str::to_owned);
    assert_eq!(used.collect::<BTreeSet<_>>(), ids_in(&messages).into_iter().collect());
    for line in messages.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        assert!(
            line.starts_with("page-") && !line.contains(['"', '<', '&', '\\', '|', '{']),
            "{line}"
        );
    }
}
