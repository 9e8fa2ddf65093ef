//! HTTP. A request that may hold a key follows no redirect, so that neither the key nor an approval passes to another host.

use std::env;
use std::io::{self, BufRead, BufReader, Read};
use std::net::IpAddr;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, SystemTime};

pub(crate) use ::http::Uri;
use anyhow::{Context, Result, anyhow, bail, ensure};
use futures_util::TryStreamExt;
use reqwest::{ClientBuilder, NoProxy, Proxy, RequestBuilder, Response, redirect};
use tokio::io::AsyncRead;
use tokio_util::io::{StreamReader, SyncIoBridge};

use crate::runtime;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const DOWNLOAD_IDLE_TIMEOUT: Duration = Duration::from_secs(60);
pub(crate) const MAX_REDIRECTS: usize = 5;
const MAX_STREAM_BYTES: u64 = 256 * 1024 * 1024;
const MAX_WHOLE_BODY_BYTES: u64 = 8 * 1024 * 1024;
const PROXY_SCHEMES: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];

pub type Header = (&'static str, String);

pub(crate) fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

pub fn is_loopback_url(url: &str) -> bool {
    url.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_loopback))
}

/// The variable that names the proxy for a scheme, and its value. reqwest's own search would connect directly where an
/// empty `HTTPS_PROXY` hides `https_proxy`, or where it cannot read the value.
fn proxy_variable(scheme: &str) -> Option<(String, String)> {
    let names = [format!("{scheme}_proxy"), "all_proxy".into()];
    let mut spellings = names.into_iter().flat_map(|name| [name.clone(), name.to_uppercase()]);
    spellings.find_map(|name| env::var(&name).ok().filter(|value| !value.is_empty()).map(|value| (name, value)))
}

fn proxy(address: &str) -> Option<Proxy> {
    let uri = address.parse::<Uri>().ok()?;
    let is_known = uri.scheme_str().is_none_or(|scheme| PROXY_SCHEMES.contains(&scheme));
    Some(Proxy::all(address).ok().filter(|_| is_known)?.no_proxy(NoProxy::from_env()))
}

/// A client for the origin of `url` and no other.
pub(crate) fn client(url: &str) -> Result<ClientBuilder> {
    let uri = url.parse::<Uri>().unwrap_or_default();
    let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.host()) else {
        bail!("it is not an http:// or https:// address")
    };
    // Only the first call installs it.
    #[expect(deprecated, reason = "it lacks post-quantum key exchange, but aws-lc would weigh on every build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut client = reqwest::Client::builder()
        .user_agent(concat!("cyx/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none())
        .connect_timeout(CONNECT_TIMEOUT)
        .no_proxy();
    let mut uses_tls = scheme == "https";
    if let Some((name, address)) = proxy_variable(scheme).filter(|_| !is_loopback(host)) {
        let advice = || format!("{name} is no proxy's address; write it as http://HOST:PORT or socks5://HOST:PORT");
        client = client.proxy(proxy(&address).with_context(advice)?);
        uses_tls |= address.starts_with("https:");
    }
    // Loading the system's certificates takes time, and fails in a container that has none.
    Ok(if uses_tls { client } else { client.tls_certs_only([]) })
}

/// The innermost cause, such as "Connection refused". The outer ones add only the URL, which may hold a key.
pub(crate) fn cause(error: reqwest::Error) -> anyhow::Error {
    anyhow!("{}", anyhow::Error::new(error.without_url()).root_cause())
}

/// Returns as soon as the head of the response has come.
fn send(request: RequestBuilder, headers: &[Header]) -> io::Result<reqwest::Result<Response>> {
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
    // `send` starts its timers at once, so it must be called inside the runtime.
    Ok(runtime()?.block_on(async { request.send().await }))
}

pub(crate) fn header(response: &Response, name: &str) -> Option<String> {
    Some(response.headers().get(name)?.to_str().ok()?.to_owned())
}

pub(crate) fn async_body(response: Response) -> impl AsyncRead + Unpin {
    StreamReader::new(Box::pin(response.bytes_stream().map_err(|error| io::Error::other(cause(error)))))
}

fn body(response: Response) -> io::Result<impl Read> {
    Ok(SyncIoBridge::new_with_handle(async_body(response), runtime()?.handle().clone()))
}

fn text(response: Response, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    body(response)?.take(limit).read_to_end(&mut bytes)?;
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
    let client = client(url)?.timeout(timeout).build().map_err(cause)?;
    let response = send(client.get(url), headers)?.map_err(cause)?;
    Ok(Page {
        status: response.status().as_u16(),
        content_type: header(&response, "content-type").unwrap_or_default(),
        location: header(&response, "location"),
        text: text(response, limit)?,
    })
}

/// For a public file, so that no key can follow a redirect. A checksum may come this way too, hence none from https to http.
pub fn download(url: &str) -> Result<impl Read + use<>> {
    let mut url = url.to_owned();
    for _ in 0..=MAX_REDIRECTS {
        let client = client(&url)?.read_timeout(DOWNLOAD_IDLE_TIMEOUT).build().map_err(cause)?;
        let response = send(client.get(&url), &[])?.map_err(cause)?;
        let Some(location) = header(&response, "location").filter(|_| response.status().is_redirection()) else {
            ensure!(response.status().is_success(), "the server says {}", response.status());
            return Ok(body(response)?);
        };
        let next = response.url().join(&location)?;
        ensure!(next.scheme() == "https" || response.url().scheme() == "http", "it redirects from https to http");
        url = next.into();
    }
    bail!("it redirects more than {MAX_REDIRECTS} times")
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
        let sent = client(&url).and_then(|client| {
            // Longer than the caller's watchdog; this only ends a thread that was left behind.
            let client = client.read_timeout(silence * 2).build().map_err(cause)?;
            Ok(send(client.post(&url).header("content-type", "application/json").body(body), &headers)?)
        });
        let last = match sent {
            Ok(Ok(response)) => read(response, &sender).unwrap_or_else(|error| StreamItem::Broken(error.to_string())),
            Ok(Err(error)) if error.is_connect() || error.is_builder() => {
                StreamItem::Unreachable(cause(error).to_string())
            }
            // The server took the request, and hung up.
            Ok(Err(error)) => StreamItem::Broken(cause(error).to_string()),
            Err(error) => StreamItem::Unreachable(error.to_string()),
        };
        let _ = sender.send(last);
    });
    receiver
}

/// Passes on each event, and returns the last item.
fn read(response: Response, sender: &SyncSender<StreamItem>) -> Result<StreamItem> {
    if !response.status().is_success() {
        return Ok(StreamItem::Refused {
            status: response.status().as_u16(),
            retry_after: retry_after(&response),
            body: text(response, MAX_WHOLE_BODY_BYTES).unwrap_or_default(),
        });
    }
    let mut data = String::new();
    // Some servers ignore the wish for a stream.
    if header(&response, "content-type").is_some_and(|kind| kind.starts_with("application/json")) {
        data = text(response, MAX_WHOLE_BODY_BYTES)?;
    } else {
        for line in BufReader::new(body(response)?.take(MAX_STREAM_BYTES)).lines() {
            match line?.as_str() {
                "" if !data.is_empty() => sender.send(StreamItem::Event(std::mem::take(&mut data)))?,
                line => {
                    data.extend(line.strip_prefix("data:").map(|text| format!("{text}\n")));
                    sender.send(StreamItem::Alive)?;
                }
            }
        }
    }
    if !data.is_empty() {
        sender.send(StreamItem::Event(data))?;
    }
    Ok(StreamItem::End)
}

fn retry_after(response: &Response) -> Option<Duration> {
    let value = header(response, "retry-after")?;
    let seconds = value.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| Some(httpdate::parse_http_date(&value).ok()?.duration_since(SystemTime::now()).unwrap_or_default()))
}
