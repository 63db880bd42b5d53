//! The web build, as the server gives it out.

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::harness::*;

/// A web build, beside a file that is not part of it.
fn serve_build() -> (Server, TempDir) {
    let outer = tempfile::tempdir().unwrap();
    let (web, private) = (outer.path().join("web"), outer.path().join("private.txt"));
    fs::create_dir_all(web.join("123")).unwrap();
    fs::write(&private, "classified").unwrap();
    for (file, text) in [
        ("index.html", "the page"),
        ("online.json", r#"{"online":false}"#),
        ("123/game.wasm", "plain"),
        ("123/game.wasm.gz", "zipped"),
        ("123/game.wasm.br", "smallest"),
    ] {
        fs::write(web.join(file), text).unwrap();
    }
    symlink(&private, web.join("link.txt")).unwrap();
    symlink(outer.path(), web.join("up")).unwrap();
    fs::write(web.join("packed.txt"), "").unwrap();
    symlink(&private, web.join("packed.txt.gz")).unwrap();
    (Server::start(&["--web", web.to_str().unwrap()]), outer)
}

#[test]
fn files_come_precompressed_and_only_the_numbered_folder_is_kept() {
    let (server, _folder) = serve_build();
    for (path, encodings, parts) in [
        ("/", "br", ["cache-control: no-cache", "text/html", "the page"]),
        ("/123/game.wasm", "gzip, br", ["immutable", "content-encoding: br", "smallest"]),
        ("/123/game.wasm", "gzip", ["vary: accept-encoding", "content-encoding: gzip", "zipped"]),
        ("/123/game.wasm", "identity", ["immutable", "application/wasm", "plain"]),
        ("/456/game.wasm", "br", [" 404 ", "cache-control: no-cache", "nosniff"]),
        ("/online.json", "br", ["no-cache", "application/json", r#"{"online":true,"version":1}"#]),
    ] {
        let response = get(&server.address, path, &format!("accept-encoding: {encodings}\r\n"));
        assert!(parts.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
}

#[test]
fn no_file_outside_the_folder_is_served() {
    let (server, folder) = serve_build();
    let absolute = format!("/{}/private.txt", folder.path().display());
    for path in [
        "/../private.txt",
        "/123/../../private.txt",
        "/%2e%2e/private.txt",
        "/..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/index.html%00",
        "/link.txt",
        "/up/private.txt",
        "/packed.txt",
        &absolute,
    ] {
        let response = get(&server.address, path, "accept-encoding: gzip\r\n");
        assert!(response.starts_with("http/1.1 404"), "{path}: {response}");
    }
}

#[test]
fn a_missing_folder_stops_the_server_from_starting() {
    let data = tempfile::tempdir().unwrap();
    Server::spawn(&data, &["--web", "no/such/folder"]).finish().failed_with("cannot serve");
}

#[test]
fn a_folder_without_a_page_is_warned_of() {
    let (mut whole, folder) = serve_build();
    assert!(!whole.stop().contains("browsers cannot play"));
    let mut server = Server::start(&["--web", folder.path().to_str().unwrap()]);
    assert!(server.stop().contains("has no index.html, so browsers cannot play"));
}

#[test]
fn a_redirect_never_leads_to_another_host() {
    let (server, _folder) = serve_build();
    for (path, location) in [("//123", "./123/"), ("///123?a=b", "./123/?a=b"), ("/123", "./123/")]
    {
        let response = get(&server.address, path, "");
        assert!(response.contains(&format!("location: {location}\r\n")), "{path}: {response}");
    }
}
