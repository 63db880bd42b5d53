//! Lists the languages and fonts that are in `assets/`, and has the linker pack the relocations.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The web page and the desktop's launcher say these, and the game does not.
const NOT_THE_GAMES: [&str; 2] = ["page.ftl", "launcher.ftl"];

fn main() -> io::Result<()> {
    for input in ["scripts/build.rs", "assets/locales", "assets/fonts"] {
        println!("cargo::rerun-if-changed={input}");
    }
    // The terminal speaks only English, and the web page fetches the one language that it needs.
    let has_every_language = env::var_os("CARGO_FEATURE_WINDOW").is_some()
        && env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch != "wasm32");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), list_locales(has_every_language)?)?;
    fs::write(out.join("fonts.rs"), list_fonts(has_every_language)?)?;

    // This makes the binary 4 MB smaller. An older C library could not load the result, and another
    // machine's may be older.
    if env::var("HOST") == env::var("TARGET") && glibc_version() >= Some((2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    Ok(())
}

/// The source of `LOCALES`, in the order of their own names, and of `ENGLISH`.
fn list_locales(has_every_language: bool) -> io::Result<String> {
    let mut locales = Vec::new();
    for tag in names_in("assets/locales")? {
        let messages = messages_in(&Path::new("assets/locales").join(&tag))?;
        let name = messages.lines().find_map(|line| line.strip_prefix("language-name ="));
        let unnamed = || io::Error::other(format!("assets/locales/{tag} has no language-name"));
        let name = name.ok_or_else(unnamed)?.trim().to_owned();
        let messages = (has_every_language || tag == "en").then_some(messages);
        locales.push((name, tag, messages));
    }
    locales.sort();
    let english = locales.iter().position(|(_, tag, _)| tag == "en").unwrap_or_default();
    let mut code = format!("static LOCALES: [Locale; {}] = [\n", locales.len());
    for (name, tag, messages) in locales {
        let _ = writeln!(code, "Locale::new({tag:?}, {name:?}, {messages:?}),");
    }
    Ok(format!("{code}];\nstatic ENGLISH: &Locale = &LOCALES[{english}];\n"))
}

/// Without the comments, which are for translators.
fn messages_in(folder: &Path) -> io::Result<String> {
    let mut messages = String::new();
    for file in names_in(folder)?.iter().filter(|file| !NOT_THE_GAMES.contains(&file.as_str())) {
        let text = fs::read_to_string(folder.join(file))?;
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        messages.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(messages)
}

/// The source of a slice of each font's path under `assets/fonts`, with its bytes.
fn list_fonts(has_every_language: bool) -> io::Result<String> {
    let root = Path::new("assets/fonts");
    let mut folders = vec![String::new(), "language-names/".to_owned()];
    if has_every_language {
        let tags = names_in(root.join("languages"))?;
        folders.extend(tags.iter().map(|tag| format!("languages/{tag}/")));
    }
    let mut code = String::new();
    for folder in folders {
        for file in names_in(root.join(&folder))? {
            if file.ends_with(".ttf") || file.ends_with(".otf") {
                let path = format!("{folder}{file}");
                // Two checkouts can share a build folder, so this one's path must not be kept.
                let file =
                    format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts/{path}")"#);
                let _ = writeln!(code, "({path:?}, include_bytes!({file})),");
            }
        }
    }
    Ok(format!("&[\n{code}]"))
}

/// In order, and without hidden files.
fn names_in(folder: impl AsRef<Path>) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let (major, minor) = text.trim().strip_prefix("glibc ")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}
