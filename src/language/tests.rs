//! The messages against the code that uses them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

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
    let used: BTreeSet<String> = first_arguments(&code, "say!(").map(str::to_owned).collect();
    let written: BTreeSet<String> = ids_in(&ENGLISH_FILES.concat()).into_iter().collect();
    assert_eq!(used.difference(&written).collect::<Vec<_>>(), [""; 0], "no message");
    assert_eq!(written.difference(&used).collect::<Vec<_>>(), [""; 0], "not used");
}

#[test]
fn a_name_stays_text() {
    let named = |name: &str| Who::Named(name.to_owned().into());
    assert_eq!(say!("lead-clear").about(named("you")).to_string(), "you is well ahead.");
    assert_eq!(say!("lead-clear").about(named("{ $x }")).to_string(), "{ $x } is well ahead.");
    assert_eq!(say!("lead-clear").about(Who::You).to_string(), "You are well ahead.");
}
