//! What the server answers at each path.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tower_http::set_header::SetResponseHeaderLayer;

use super::acceptor::Peer;
use super::{Server, connection, metrics, origin, web};

/// The library's usual 128 KB for each connection would be most of the server's memory.
const READ_BUFFER: usize = 512;
const WRITE_BUFFER: usize = 4096;
/// The library answers pings by itself, and would queue its pongs for a visitor who never reads.
const MOST_UNSENT: usize = 16 * 1024;

pub(super) fn all(server: &Arc<Server>) -> Router {
    let always =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let mut routes = Router::new();
    if server.settings.serves_metrics {
        routes = routes.route("/metrics", get(metrics));
    }
    routes
        .route("/rooms/{code}", get(room))
        .route("/health", get(health))
        .route("/online.json", get(online))
        .with_state(Arc::clone(server))
        .fallback_service(web::routes(server.settings.web.clone()))
        .layer(always(CACHE_CONTROL, "no-cache"))
        .layer(always(X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

/// Even a visitor who will be refused gets a WebSocket, since a page cannot see an HTTP status.
async fn room(
    State(server): State<Arc<Server>>,
    Extension(Peer(peer)): Extension<Peer>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let from = origin::of(peer, &headers, &server.settings.proxies);
    let largest = server.settings.limits.max_message_bytes;
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .max_write_buffer_size(MOST_UNSENT)
        .max_message_size(largest)
        .max_frame_size(largest)
        .on_upgrade(async move |socket| connection::serve(&server, socket, &code, from).await)
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let troubles = server.rooms.store.health().troubles();
    if troubles.is_empty() {
        (StatusCode::OK, "ok\n".to_owned())
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, troubles.join("\n") + "\n")
    }
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, metrics::MEDIA_TYPE)], metrics::page(&server))
}

/// Takes the place of the web build's file of this name, which says that a static host is no server.
async fn online() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], r#"{"online":true,"version":1}"#)
}
