//! `cyx dashboard`: a page for this person's browser alone.

mod activity;
mod api;
mod changes;
mod memory;
mod paging;
mod patterns;
mod pending;

use std::net::TcpListener;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::extract::{Path, Query, Request, State};
use axum::http::header::{CONTENT_TYPE, HOST, ORIGIN};
use axum::http::{Method, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use api::{Api, Parameters};
use cyx_core::config::Paths;
use cyx_core::text::random_token;

const DEFAULT_PORT: u16 = 4096;
/// A page asks for a few things at once, and each search may load the search model.
const MAX_API_CALLS: usize = 4;
macro_rules! scripts {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../dashboard/", $name)))),*] };
}
const SCRIPTS: [(&str, &str); 15] = scripts![
    "app.js",
    "chart.js",
    "draw.js",
    "fixes.js",
    "route.js",
    "search.js",
    "server.js",
    "update.js",
    "pages/activity.js",
    "pages/memory.js",
    "pages/overview.js",
    "pages/pattern.js",
    "pages/patterns.js",
    "pages/pending.js",
    "pages/state.js"
];
const OTHER_FILES: [(&str, &str, &str); 2] = [
    ("", "text/html", include_str!("../../../dashboard/index.html")),
    ("style.css", "text/css", include_str!("../../../dashboard/style.css")),
];
/// Should stored text ever become markup, it could still run nothing and fetch nothing.
const SECURITY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

pub struct Dashboard {
    listener: TcpListener,
    site: Site,
}

struct Site {
    port: u16,
    token: String,
    api: Api,
    api_calls: Arc<Semaphore>,
}

impl Dashboard {
    /// Without a port, the usual one or else any.
    pub fn listen(port: Option<u16>, paths: Paths, project: String) -> Result<Self> {
        let bind = |port: u16| {
            TcpListener::bind(("127.0.0.1", port))
                .map_err(|error| anyhow!("cannot listen on port {port}: {error}; choose another with --port"))
        };
        let listener = port.map_or_else(|| bind(DEFAULT_PORT).or_else(|_| bind(0)), bind)?;
        let site = Site {
            port: listener.local_addr()?.port(),
            token: random_token()?,
            api: Api::new(paths, project),
            api_calls: Arc::new(Semaphore::new(MAX_API_CALLS)),
        };
        Ok(Self { listener, site })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.site.port, self.site.token)
    }

    pub fn serve(self) -> Result<()> {
        let site = Arc::new(self.site);
        let mut router = Router::new().route("/{token}/{name}", get(call_api).post(call_api));
        let scripts = SCRIPTS.map(|(name, text)| (name, "text/javascript", text));
        for (name, kind, text) in scripts.into_iter().chain(OTHER_FILES) {
            router = router.route(&format!("/{{token}}/{name}"), get(async move || typed(kind, text)));
        }
        let router = router
            .fallback(async || not_found())
            .layer(middleware::from_fn_with_state(Arc::clone(&site), guard))
            .with_state(site);
        self.listener.set_nonblocking(true)?;
        let serving = async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await };
        Ok(cyx_agent::runtime()?.block_on(serving)?)
    }
}

/// Every request and every response passes here.
async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let response = if site.admits(&request) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Open the whole address that `cyx dashboard` printed.\n").into_response()
    };
    (SECURITY_HEADERS, response).into_response()
}

async fn call_api(
    State(site): State<Arc<Site>>,
    method: Method,
    Path((_token, name)): Path<(String, String)>,
    Query(parameters): Query<Parameters>,
) -> Response {
    let permit = Arc::clone(&site.api_calls).acquire_owned().await;
    let call = tokio::task::spawn_blocking(move || {
        // Held here, since the call goes on when the browser has left.
        let _permit = permit?;
        site.api.answer(method == Method::POST, &name, &parameters)
    });
    match call.await.unwrap_or_else(|panic| Err(panic.into())) {
        Ok(Some(answer)) => typed("application/json", answer.to_string()),
        Ok(None) => not_found(),
        Err(error) => {
            let body = json!({"error": cyx_knowledge::store::error_chain(&error)});
            (StatusCode::INTERNAL_SERVER_ERROR, typed("application/json", body.to_string())).into_response()
        }
    }
}

fn typed(kind: &str, body: impl IntoResponse) -> Response {
    ([(CONTENT_TYPE, format!("{kind}; charset=utf-8"))], body).into_response()
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
}

impl Site {
    fn admits(&self, request: &Request) -> bool {
        let header = |name| request.headers().get(name);
        // Another name for this address is another site's, by DNS rebinding.
        let is_own = ["127.0.0.1", "localhost"].map(|name| format!("{name}:{}", self.port)).iter().any(|own| {
            header(HOST).is_some_and(|host| host == own)
                && header(ORIGIN).is_none_or(|origin| *origin == format!("http://{own}"))
        });
        let path = request.uri().path().trim_start_matches('/');
        is_own && path.split_once('/').is_some_and(|(token, _)| self.is_token(token))
    }

    /// By their hashes, so that the time of the comparison tells nothing.
    fn is_token(&self, given: &str) -> bool {
        Sha256::digest(given) == Sha256::digest(&self.token)
    }
}
