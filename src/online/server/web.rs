//! Serves the web build, and nothing outside its folder.

use std::env;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, LOCATION, VARY};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

const PAGE: &str = "index.html";
/// Where packages put the build, seen from the program's own folder.
const INSTALLED: [&str; 3] = ["web", "../share/tic-tac-toe/web", "../Resources/web"];
const FOR_EVER: HeaderValue = HeaderValue::from_static("public, max-age=31536000, immutable");

/// The web build that is installed with this program, or else the one in its checkout.
pub(super) fn find_build() -> Option<PathBuf> {
    if let Some(named) = env::var_os("TIC_TAC_TOE_WEB") {
        return Some(PathBuf::from(named)).filter(|folder| is_build(folder));
    }
    let program = env::current_exe().ok()?;
    let installed = INSTALLED.map(|place| program.with_file_name(place));
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("dist");
    installed.into_iter().chain([checkout]).find(|folder| is_build(folder))
}

pub(super) fn is_build(folder: &Path) -> bool {
    folder.join(PAGE).is_file()
}

/// `folder` must be a canonical path.
pub(super) fn routes(folder: Option<PathBuf>) -> Router {
    let Some(folder) = folder.filter(|folder| is_build(folder)) else {
        return Router::new().route("/", get(Html(include_str!("no-web-build.html"))));
    };
    Router::new()
        .fallback_service(ServeDir::new(&folder).precompressed_br().precompressed_gzip())
        .layer(middleware::from_fn_with_state(folder, serve_file))
}

async fn serve_file(State(folder): State<PathBuf>, request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let path = path.trim_start_matches('/').to_owned();
    let is_named_for_its_content = path
        .split_once('/')
        .is_some_and(|(build, _)| build.bytes().all(|byte| byte.is_ascii_digit()));
    if !tokio::task::spawn_blocking(move || is_inside(&folder, &path)).await.unwrap_or(false) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let uri = request.uri().clone();
    let mut response = next.run(request).await;
    if response.headers().contains_key(LOCATION) {
        return redirect_into_folder(&uri);
    }
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    if is_named_for_its_content && is_found {
        response.headers_mut().insert(CACHE_CONTROL, FOR_EVER);
    }
    response.headers_mut().insert(VARY, HeaderValue::from_static("accept-encoding"));
    response
}

/// `ServeDir` adds a slash to the whole path, and a browser takes `//name/` for another host. A
/// relative address stays on this one, and under a proxy's path too.
fn redirect_into_folder(uri: &Uri) -> Response {
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&format!("./{name}/{query}")).into_response()
}

/// `ServeDir` refuses `..`, but it would follow a symbolic link out of the folder.
fn is_inside(folder: &Path, path: &str) -> bool {
    // Not even looked up: on Windows, that alone could reach out to another machine.
    if path.contains(['\\', ':']) {
        return false;
    }
    let page = if path.is_empty() || path.ends_with('/') { PAGE } else { "" };
    ["", ".br", ".gz"].iter().all(|packed| {
        let file = folder.join(format!("{path}{page}{packed}")).canonicalize();
        file.map_or(!packed.is_empty(), |file| file.starts_with(folder))
    })
}
