//! Each translation against the English. `ONLY_LANGUAGE=de` checks one, and `COMPLETE=1` also asks
//! for every message.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use super::outline::{Choice, Messages, Outline, files_of};
use crate::language::{Language, Locale, Phrase, say};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The scripts copy the messages of these into other files, as they stand.
const PLAIN_FILES: [&str; 2] = ["page.ftl", "launcher.ftl"];

/// Each form that a language has, with the numbers up to 200 that take it.
type Plurals = BTreeMap<String, Vec<u32>>;

fn plurals_of(tag: &'static str) -> Plurals {
    let cases = PLURAL_FORMS.map(|form| format!("    [{form}] {form}\n")).concat();
    let language = Language::new(tag, &format!("form = {{ $n ->\n{cases}   *[none] none\n}}\n"));
    let mut plurals = Plurals::new();
    for number in 0..=200 {
        let form = language.say(&Phrase::Message("form".into(), vec![("n", number.into())]));
        plurals.entry(form).or_default().push(number);
    }
    plurals
}

fn faults_of(tag: &'static str, files: &[(String, String)], must_be_whole: bool) -> Vec<String> {
    let (english, own) = (Messages::parse(&files_of("en")), Messages::parse(files));
    let (mut faults, plurals) = (own.faults.clone(), plurals_of(tag));
    for (id, outline) in
        own.outlines.iter().filter(|(id, _)| !own.is_part(id) || is_said(&english, id))
    {
        let found = match english.outlines.get(id) {
            Some(original) => compare(outline, original, &plurals),
            None => vec!["is not among the English ids, and no message uses it".to_owned()],
        };
        faults.extend(found.iter().map(|fault| format!("{}: {id} {fault}", outline.file)));
    }
    for (id, original) in english.outlines.iter().filter(|(id, _)| is_said(&english, id)) {
        let is_needed = must_be_whole || original.file == "language.ftl";
        if is_needed && !own.outlines.contains_key(id) {
            faults.push(format!("{}: {id} is missing", original.file));
        }
    }
    for (file, text) in files.iter().filter(|(file, _)| PLAIN_FILES.contains(&file.as_str())) {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let is_odd =
            |line: &&str| !line.contains(" = ") || line.contains(['"', '<', '&', '\\', '|', '{']);
        let rule = r#"is not one line of plain text, without any of " < & \ | {"#;
        faults.extend(lines.filter(is_odd).map(|line| format!("{file}: `{line}` {rule}")));
    }
    faults
}

/// Whether the game asks for it by its id.
fn is_said(english: &Messages, id: &str) -> bool {
    english.outlines.contains_key(id) && !english.is_part(id)
}

fn compare(own: &Outline, english: &Outline, plurals: &Plurals) -> Vec<String> {
    let mut faults = Vec::new();
    if own.file != english.file {
        faults.push(format!("belongs in {}", english.file));
    }
    for variable in own.variables.difference(&english.variables) {
        faults.push(format!("has ${variable}, but gets only these: {:?}", english.variables));
    }
    for variable in english.variables.difference(&own.variables).filter(|&it| it != "who") {
        faults.push(format!("leaves out ${variable}"));
    }
    for choice in &own.choices {
        let originals = english.choices.iter().filter(|it| it.variable == choice.variable);
        let keys = originals.flat_map(|it| it.keys.keys()).map(String::as_str);
        let found = compare_cases(choice, &keys.collect())
            .into_iter()
            .chain(check_plurals(choice, plurals));
        faults.extend(found.map(|fault| format!("chooses by ${}, but {fault}", choice.variable)));
    }
    faults
}

/// The keys other than plural forms.
fn compare_cases(choice: &Choice, english: &BTreeSet<&str>) -> Vec<String> {
    let own: BTreeSet<_> = choice.keys.keys().map(String::as_str).collect();
    let is_case = |key: &&&str| !PLURAL_FORMS.contains(key);
    let is_known =
        |key: &str| key.parse::<u32>().is_ok() || (choice.variable == "who" && key == "computer");
    // A number that only fills a place in a sentence needs no cases, if it has plural forms.
    let counts = is_plural(choice) && !english.iter().any(|key| PLURAL_FORMS.contains(key));
    let lacking = english.difference(&own).filter(is_case).filter(|_| !counts);
    let unknown = own.difference(english).filter(is_case).filter(|key| !is_known(key));
    let unknown = unknown.map(|key| format!("[{key}] never comes. The English has {english:?}"));
    lacking.map(|key| format!("lacks [{key}]")).chain(unknown).collect()
}

fn is_plural(choice: &Choice) -> bool {
    choice.keys.keys().any(|key| key != "other" && PLURAL_FORMS.contains(&key.as_str()))
}

fn check_plurals(choice: &Choice, plurals: &Plurals) -> Vec<String> {
    let mut faults = Vec::new();
    for form in PLURAL_FORMS.into_iter().filter(|_| is_plural(choice)) {
        let numbers = plurals.get(form).into_iter().flatten();
        let left = numbers.filter(|number| !choice.keys.contains_key(&number.to_string()));
        let left: Vec<_> = left.take(4).collect();
        let others_show_it = choice.keys.values().any(|&shows_number| shows_number);
        match choice.keys.get(form) {
            None if !left.is_empty() => faults.push(format!("lacks [{form}], for {left:?}")),
            Some(_) if !plurals.contains_key(form) && form != "other" => {
                faults.push(format!("this language has no [{form}], only {:?}", plurals.keys()));
            }
            Some(false) if others_show_it && left.iter().any(|&&number| number > 2) => {
                faults
                    .push(format!("[{form}] does not show the number, and is for all of {left:?}"));
            }
            _ => {}
        }
    }
    faults
}

#[test]
fn every_language_has_the_ids_and_variables_of_english_and_its_own_plurals() {
    let mut faults = Vec::new();
    for Locale { tag, .. } in Locale::under_test() {
        let files = files_of(tag);
        let mut found = faults_of(tag, &files, env::var_os("COMPLETE").is_some());
        let messages: String = files.iter().map(|(_, text)| format!("{text}\n")).collect();
        let language = Language::new(tag, &messages);
        if !language.is_right_to_left && language.say(&say!("language-direction")) != "ltr" {
            found.push(
                "language.ftl: language-direction is not translated. It is ltr or rtl".into(),
            );
        }
        faults.extend(found.iter().map(|fault| format!("assets/locales/{tag}/{fault}")));
    }
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn a_translator_is_told_of_each_kind_of_slip() {
    let told = |tag, file: &str, text: &str| {
        let mut faults = faults_of(tag, &[(file.to_owned(), text.to_owned())], false);
        faults.retain(|fault| !fault.starts_with("language.ftl"));
        faults.join("\n")
    };
    let moves =
        |cases: &str| format!("moves-left = {{ $moves ->\n{cases}\n *[other] {{ $moves }}\n}}");
    let russian = " [one] { $moves }\n [few] { $moves }\n [many] { $moves }";
    assert_eq!(told("ru", "boards.ftl", &moves(russian)), "");
    let own_part = "sent-to = { dative }\ndative = { $number }";
    assert_eq!(told("de", "boards.ftl", own_part), "");
    for (tag, file, text, expected) in [
        ("ru", "boards.ftl", moves(" [one] { $moves }"), "lacks [few], for [2, 3, 4, 22]"),
        ("ru", "boards.ftl", moves(" [one] last"), "is for all of [1, 21, 31, 41]"),
        ("ja", "boards.ftl", moves(" [one] { $moves }"), "this language has no [one]"),
        ("de", "play.ftl", "undo = a\nhint = { b".into(), "play.ftl, line 2: this is not Fluent"),
        ("de", "play.ftl", "undo = a\nundo = b".into(), "undo is there twice"),
        ("de", "play.ftl", "undoo = a".into(), "undoo is not among the English ids"),
        ("de", "live.ftl", "undo = a".into(), "undo belongs in play.ftl"),
        ("de", "play.ftl", "play-here = a".into(), "play-here leaves out $place"),
        ("de", "play.ftl", "undo = { $name }".into(), "undo has $name"),
        ("de", "play.ftl", "play-here = { place }".into(), "Is a $ missing?"),
        (
            "de",
            "play.ftl",
            "well-played = { $who ->\n [du] a\n *[named] { $name }\n}".into(),
            "[du] never",
        ),
        ("de", "page.ftl", "page-loading = \"a\"".into(), "not one line of plain text"),
    ] {
        let told = told(tag, file, &text);
        assert!(told.contains(expected), "{text}: {told}");
    }
    assert!(faults_of("de", &[], true).contains(&"play.ftl: undo is missing".to_owned()));
}
