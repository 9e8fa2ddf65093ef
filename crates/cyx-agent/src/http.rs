//! HTTP. Requests follow no redirects, so that neither a key nor an approval passes to another host.

use std::io::{BufRead, BufReader, Read};
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const DOWNLOAD_IDLE_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_REDIRECTS: u32 = 5;
const MAX_STREAM_BYTES: u64 = 256 * 1024 * 1024;
const MAX_WHOLE_BODY_BYTES: u64 = 8 * 1024 * 1024;

pub type Header = (&'static str, String);

pub(crate) fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

pub fn is_loopback_url(url: &str) -> bool {
    url.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_loopback))
}

fn client(url: &str, whole: Option<Duration>, silence: Duration) -> Result<Agent> {
    let uri = url.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    let Some(host) = uri.as_ref().and_then(Uri::host) else { bail!("it is not an http:// or https:// address") };
    #[expect(
        deprecated,
        reason = "it lacks post-quantum key exchange, but aws-lc would weigh on every build and start"
    )]
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .proxy(Proxy::try_from_env().filter(|_| !is_loopback(host)))
        .user_agent(concat!("cyx/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_per_read(Some(silence))
        .timeout_global(whole);
    Ok(config.build().new_agent())
}

pub fn header(response: &Response<Body>, name: &str) -> Option<String> {
    Some(response.headers().get(name)?.to_str().ok()?.to_owned())
}

pub fn text(response: Response<Body>, limit: u64) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    response.into_body().into_reader().take(limit).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub struct Page {
    pub status: u16,
    pub(crate) content_type: String,
    pub location: Option<String>,
    /// Up to the limit.
    pub text: String,
}

pub fn get(url: &str, headers: &[Header], timeout: Duration, limit: u64) -> Result<Page> {
    let request = client(url, Some(timeout), timeout)?.get(url);
    let response = headers.iter().fold(request, |request, (name, value)| request.header(*name, value)).call()?;
    Ok(Page {
        status: response.status().as_u16(),
        content_type: header(&response, "content-type").unwrap_or_default(),
        location: header(&response, "location"),
        text: text(response, limit)?,
    })
}

/// Any request, whose response is returned as soon as its head has come.
pub(crate) fn exchange(
    method: &str,
    url: &str,
    headers: &[Header],
    body: Vec<u8>,
    timeout: Duration,
) -> Result<Response<Body>> {
    let request = ureq::http::Request::builder().method(method).uri(url);
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
    Ok(client(url, Some(timeout), timeout)?.run(request.body(body)?)?)
}

/// Passes on each event of a stream, or a whole body of JSON, until `take` fails.
pub(crate) fn each_event(response: Response<Body>, mut take: impl FnMut(StreamItem) -> Result<()>) -> Result<()> {
    // Some servers ignore the wish for a stream.
    if header(&response, "content-type").is_some_and(|kind| kind.starts_with("application/json")) {
        return take(StreamItem::Event(text(response, MAX_WHOLE_BODY_BYTES)?));
    }
    let mut data = String::new();
    for line in BufReader::new(response.into_body().into_reader().take(MAX_STREAM_BYTES)).lines() {
        match line?.as_str() {
            "" if !data.is_empty() => take(StreamItem::Event(std::mem::take(&mut data)))?,
            line => {
                data.extend(line.strip_prefix("data:").map(|text| format!("{text}\n")));
                take(StreamItem::Alive)?;
            }
        }
    }
    if data.is_empty() { Ok(()) } else { take(StreamItem::Event(data)) }
}

/// For a public file, so that no key can follow a redirect. A checksum may come this way too, hence none from https to http.
pub fn download(url: &str) -> Result<impl Read + use<>> {
    let request = client(url, None, DOWNLOAD_IDLE_TIMEOUT)?.get(url).config();
    let response = request.max_redirects(MAX_REDIRECTS).https_only(url.starts_with("https:")).build().call()?;
    anyhow::ensure!(response.status().is_success(), "the server says {}", response.status());
    Ok(response.into_body().into_reader())
}

/// A step in the answer to a [`post`]. Nothing follows any but the first two.
pub enum StreamItem {
    /// The data of a server-sent event, or a whole body of JSON.
    Event(String),
    /// Bytes came that say nothing.
    Alive,
    Refused {
        status: u16,
        retry_after: Option<Duration>,
        body: String,
    },
    Unreachable(String),
    Broken(String),
    End,
}

/// Reads in a thread, so that the caller can give up at any moment by dropping the receiver.
pub(crate) fn post(url: String, headers: Vec<Header>, body: Vec<u8>, silence: Duration) -> Receiver<StreamItem> {
    let (sender, receiver) = sync_channel(64);
    thread::spawn(move || {
        // Longer than the caller's watchdog; this only ends a thread that was left behind.
        let sent = client(&url, None, silence * 2).and_then(|client| {
            let request = client.post(&url).content_type("application/json");
            Ok(headers.iter().fold(request, |request, (name, value)| request.header(*name, value)).send(body)?)
        });
        let last = match sent {
            Ok(response) => read(response, &sender).unwrap_or_else(|error| StreamItem::Broken(error.to_string())),
            Err(error) if was_dropped(&error) => StreamItem::Broken(error.to_string()),
            Err(error) => StreamItem::Unreachable(error.to_string()),
        };
        let _ = sender.send(last);
    });
    receiver
}

/// The server took the request, and hung up.
fn was_dropped(error: &anyhow::Error) -> bool {
    use std::io::ErrorKind::{BrokenPipe, ConnectionReset, UnexpectedEof};
    matches!(error.downcast_ref(), Some(ureq::Error::Io(io)) if matches!(io.kind(), UnexpectedEof | ConnectionReset | BrokenPipe))
}

fn read(response: Response<Body>, sender: &SyncSender<StreamItem>) -> Result<StreamItem> {
    if !response.status().is_success() {
        let status = response.status().as_u16();
        let retry_after = retry_after(&response);
        return Ok(StreamItem::Refused {
            status,
            retry_after,
            body: text(response, MAX_WHOLE_BODY_BYTES).unwrap_or_default(),
        });
    }
    each_event(response, |piece| Ok(sender.send(piece)?)).map(|()| StreamItem::End)
}

fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let value = header(response, "retry-after")?;
    let seconds = value.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| Some(httpdate::parse_http_date(&value).ok()?.duration_since(SystemTime::now()).unwrap_or_default()))
}
