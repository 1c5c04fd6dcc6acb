//! Serves a built web client from a folder.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

use crate::config::Config;

pub(super) fn serve(folder: &Path, config: &Config) -> Result<Router> {
    let root = folder.canonicalize().with_context(|| format!("cannot serve {folder:?}"))?;
    ensure!(
        root.join("index.html").is_file(),
        "{folder:?} has no index.html; give --web a folder that `tickseal-sim web` has written"
    );
    for private in config.private_paths() {
        ensure!(
            !private.canonicalize().is_ok_and(|private| private.starts_with(&root)),
            "--web would let anyone read {private:?}; keep that outside {folder:?}"
        );
    }
    let files = ServeDir::new(root).precompressed_br().precompressed_gzip();
    Ok(Router::new().fallback_service(files).layer(middleware::from_fn(guard)))
}

/// Keeps hidden files such as `.git` back, and has browsers ask again for a client that was rebuilt.
async fn guard(request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let is_hidden = |part: &str| part.starts_with('.') && part != ".well-known";
    if path.split(['/', '\\']).any(is_hidden) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let mut response = next.run(request).await;
    let headers =
        [(header::CACHE_CONTROL, "no-cache"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
