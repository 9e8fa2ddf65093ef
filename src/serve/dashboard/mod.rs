//! `cyx dashboard`: a page for this person's browser alone.

mod api;

use std::net::{TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::{io, thread};

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use sha2::{Digest, Sha256};
use tiny_http::{Header, Method, Request, Response, Server};

use api::Api;
use cyx_core::config::Paths;
use cyx_core::text::random_token;

const DEFAULT_PORT: u16 = 4096;
/// A page asks for a few things at once.
const THREADS: usize = 4;
const FILES: [(&str, &str, &str); 4] = [
    ("", "text/html", include_str!("../../../dashboard/index.html")),
    ("app.js", "text/javascript", include_str!("../../../dashboard/app.js")),
    ("draw.js", "text/javascript", include_str!("../../../dashboard/draw.js")),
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
    server: Server,
    port: u16,
    token: String,
    api: Api,
}

/// tiny_http writes the headers and the body apart, and the body would wait 40 ms for an acknowledgement.
/// Connections inherit the option, which the standard library sets only on a stream.
fn listener_without_nagle(port: u16) -> io::Result<TcpListener> {
    let socket = TcpStream::from(OwnedFd::from(TcpListener::bind(("127.0.0.1", port))?));
    socket.set_nodelay(true)?;
    Ok(OwnedFd::from(socket).into())
}

impl Dashboard {
    /// Without a port, the usual one or else any.
    pub fn listen(port: Option<u16>, paths: Paths, project: String) -> Result<Self> {
        let bind = |port: u16| {
            listener_without_nagle(port)
                .map_err(Into::into)
                .and_then(|listener| Server::from_listener(listener, None))
                .map_err(|error| anyhow!("cannot listen on port {port}: {error}; choose another with --port"))
        };
        let server = port.map_or_else(|| bind(DEFAULT_PORT).or_else(|_| bind(0)), bind)?;
        let port = server.server_addr().to_ip().context("it has no port")?.port();
        Ok(Self { server, port, token: random_token()?, api: Api { paths, project } })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    pub fn serve(&self) {
        let work = || self.server.incoming_requests().for_each(|request| self.respond(request));
        thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(work))));
    }

    fn respond(&self, request: Request) {
        let (status, kind, body) = self.answer(&request);
        let kind = format!("{kind}; charset=utf-8");
        let headers = SECURITY_HEADERS
            .into_iter()
            .chain([("content-type", kind.as_str())])
            .filter_map(|(name, value)| Header::from_bytes(name, value).ok());
        // The browser may have gone on to another page.
        let _ =
            request.respond(headers.fold(Response::from_data(body).with_status_code(status), Response::with_header));
    }

    fn answer(&self, request: &Request) -> (u16, &'static str, String) {
        let header =
            |name: &'static str| request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str());
        // Another name for this address is another site's, by DNS rebinding.
        let host = header("host")
            .filter(|host| ["127.0.0.1", "localhost"].iter().any(|name| **host == format!("{name}:{}", self.port)));
        let is_own = host.is_some_and(|host| header("origin").is_none_or(|origin| origin == format!("http://{host}")));
        let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
        let Some((_, name)) =
            path.trim_start_matches('/').split_once('/').filter(|(token, _)| is_own && self.is_token(token))
        else {
            return (403, "text/plain", "Open the whole address that `cyx dashboard` printed.\n".into());
        };
        if let Some((_, kind, text)) = FILES.iter().find(|(known, ..)| *known == name) {
            return (200, kind, (*text).into());
        }
        match self.api.answer(*request.method() == Method::Post, name, query) {
            Ok(Some(answer)) => (200, "application/json", answer.to_string()),
            Ok(None) => (404, "text/plain", "There is no such page.\n".into()),
            Err(error) => {
                (500, "application/json", json!({"error": cyx_knowledge::store::error_chain(&error)}).to_string())
            }
        }
    }

    /// By their hashes, so that the time of the comparison tells nothing.
    fn is_token(&self, given: &str) -> bool {
        Sha256::digest(given) == Sha256::digest(&self.token)
    }
}
