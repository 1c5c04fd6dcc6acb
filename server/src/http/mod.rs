//! What the admin port and the lobby share: bounded listeners, and refusals in JSON.

mod port;
mod proxies;
mod tls;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
pub use port::Port;
pub(crate) use proxies::TrustedProxies;
use serde_json::json;
pub(crate) use tls::TlsPort;

/// Far more than any refusal of the router's own.
const MAX_REFUSAL_BYTES: usize = 64 << 10;

pub(crate) type Body<T> = Result<Json<T>, JsonRejection>;

pub(crate) struct Refusal(pub StatusCode, pub String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        Refusal(rejection.status(), rejection.body_text())
    }
}

/// The router's own refusals, such as that of an unknown route, are empty or plain text.
pub(crate) async fn explain_in_json(response: Response) -> Response {
    let (status, kind) = (response.status(), response.headers().get(header::CONTENT_TYPE));
    if !status.is_client_error() || kind.is_some_and(|kind| kind == "application/json") {
        return response;
    }
    let text =
        axum::body::to_bytes(response.into_body(), MAX_REFUSAL_BYTES).await.unwrap_or_default();
    let problem = match status {
        StatusCode::NOT_FOUND => "there is no such route".into(),
        StatusCode::METHOD_NOT_ALLOWED => "this route takes another method".into(),
        _ => String::from_utf8_lossy(&text).into(),
    };
    Refusal(status, problem).into_response()
}

/// The authorities whose word it takes for another server's name.
pub(crate) fn trusted_roots() -> ureq::tls::RootCerts {
    tickseal_quic::https::trusted_roots(|error| {
        tracing::warn!(error, "a part of the system's certificate store cannot be read");
    })
}
