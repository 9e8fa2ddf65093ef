//! Logging in to a remote server: discovery, registration, the authorization code with PKCE, and refresh.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use ureq::http::Uri;

use crate::http;
use crate::keyring;
use cyx_core::config::{Paths, ServerSettings, replace_file};
use cyx_core::log::LogError;
use cyx_core::text::{hex, printable, random_token};

const VERSION: u32 = 1;
const DEFAULT_PORT: u16 = 19876;
const CALLBACK_PATH: &str = "/mcp/oauth/callback";
const TIMEOUT: Duration = Duration::from_secs(30);
const LOGIN_TIMEOUT: Duration = Duration::from_secs(300);
const MAX_ANSWER_BYTES: u64 = 1024 * 1024;

/// The stored form. It is found by the server's address, so that a name which is given to another server gets no token.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Login {
    version: u32,
    url: String,
    resource: String,
    token_endpoint: String,
    client_id: String,
    client_secret: Option<String>,
    pub(crate) access_token: String,
    refresh_token: Option<String>,
    /// The file then holds nothing else but the version.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_keyring: bool,
}

fn file(paths: &Paths, url: &str) -> PathBuf {
    paths.data.join("mcp").join(format!("{}.json", hex(&Sha256::digest(url)[..12])))
}

fn form(pairs: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs.iter().filter(|(_, value)| !value.is_empty()))
        .finish()
}

/// An address that a code or a token may go to.
fn secure(address: &Value) -> Result<String> {
    let text = address.as_str().context("the server names no address for that")?;
    let is_secure = |uri: Uri| {
        uri.scheme_str() == Some("https")
            || (uri.scheme_str() == Some("http") && uri.host().is_some_and(http::is_loopback))
    };
    ensure!(text.parse().is_ok_and(is_secure), "{} is not an https:// address", printable(text));
    Ok(text.into())
}

fn post(url: &str, kind: &str, body: String) -> Result<Value> {
    let headers = [("content-type", kind.to_owned()), ("accept", "application/json".into())];
    let response = http::exchange("POST", url, &headers, body.into_bytes(), TIMEOUT)?;
    let status = response.status();
    let answer = serde_json::from_str::<Value>(&http::text(response, MAX_ANSWER_BYTES)?).unwrap_or_default();
    ensure!(
        status.is_success(),
        "it says {status} {}",
        answer["error_description"].as_str().or(answer["error"].as_str()).unwrap_or_default()
    );
    Ok(answer)
}

/// The scheme and the host, and the path.
fn split(url: &str) -> Result<(String, String)> {
    let uri: Uri = url.parse()?;
    let origin = uri.scheme().zip(uri.authority()).map(|(scheme, authority)| format!("{scheme}://{authority}"));
    Ok((origin.context("it is no full address")?, uri.path().trim_end_matches('/').into()))
}

fn first_document(urls: impl IntoIterator<Item = String>) -> Option<Value> {
    let get = |url: String| {
        http::get(&secure(&url.into()).ok()?, &[], TIMEOUT, MAX_ANSWER_BYTES).ok().filter(|page| page.status == 200)
    };
    urls.into_iter()
        .filter_map(get)
        .find_map(|page| serde_json::from_str::<Value>(&page.text).ok().filter(Value::is_object))
}

/// The resource, the scope and the authorization server's metadata.
fn discover(url: &str) -> Result<(String, String, Value)> {
    let headers =
        [("content-type", "application/json".to_owned()), ("accept", "application/json, text/event-stream".into())];
    let probe = http::exchange(
        "POST",
        url,
        &headers,
        json!({"jsonrpc": "2.0", "id": 0, "method": "ping"}).to_string().into_bytes(),
        TIMEOUT,
    )?;
    let challenge = http::header(&probe, "www-authenticate").unwrap_or_default();
    let challenge_parameter =
        |name: &str| Some(challenge.split_once(&format!("{name}=\""))?.1.split('"').next()?.to_owned());
    let (origin, path) = split(url)?;
    let usual = [&*path, ""].map(|path| format!("{origin}/.well-known/oauth-protected-resource{path}"));
    let about = first_document(challenge_parameter("resource_metadata").into_iter().chain(usual)).unwrap_or_default();
    let resource = about["resource"].as_str().unwrap_or(url);
    // Or it could get a token that is meant for another server.
    let (resource_origin, resource_path) = split(resource)?;
    ensure!(resource_origin == origin && path.starts_with(&resource_path), "it claims to be {}", printable(resource));
    let scopes = about["scopes_supported"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let scope = challenge_parameter("scope").unwrap_or_else(|| scopes.collect::<Vec<_>>().join(" "));

    let (issuer, tenant) = split(about["authorization_servers"][0].as_str().unwrap_or(&origin))?;
    let urls = ["oauth-authorization-server", "openid-configuration"]
        .map(|name| format!("{issuer}/.well-known/{name}{tenant}"));
    let metadata =
        first_document(urls.into_iter().chain([format!("{issuer}{tenant}/.well-known/openid-configuration")]));
    let metadata = metadata.context("it names no authorization server; perhaps it needs no login, or `token_env`")?;
    let has_pkce =
        metadata["code_challenge_methods_supported"].as_array().is_some_and(|methods| methods.contains(&"S256".into()));
    ensure!(has_pkce, "its authorization server does not offer PKCE");
    Ok((resource.into(), scope, metadata))
}

/// `visit` is given the address at which the person agrees.
pub fn log_in(name: &str, settings: &ServerSettings, paths: &Paths, visit: impl FnOnce(&str)) -> Result<()> {
    let url = secure(&settings.url.as_deref().context("it has no `url`, and so no login")?.into())?;
    let port = settings.callback_port.unwrap_or(DEFAULT_PORT);
    let listener = tiny_http::Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot listen on port {port} for the browser ({error}); end what uses it, or `cyx config set mcp.{name}.callback_port N`")
    })?;
    let redirect = format!("http://127.0.0.1:{port}{CALLBACK_PATH}");
    let (resource, scope, metadata) = discover(&url)?;
    let client = match &settings.client_id {
        Some(id) => json!({"client_id": id}),
        None => {
            let endpoint = secure(&metadata["registration_endpoint"])
                .with_context(|| format!("cannot register; set mcp.{name}.client_id"))?;
            let request = json!({
                "client_name": "cyx", "application_type": "native", "redirect_uris": [redirect], "token_endpoint_auth_method": "none",
                "grant_types": ["authorization_code", "refresh_token"], "response_types": ["code"],
            });
            post(&endpoint, "application/json", request.to_string()).context("cannot register")?
        }
    };
    let text = |key: &str| client[key].as_str().map(String::from);
    let client_id = text("client_id").context("the registration gave no client id")?;
    let token_endpoint = secure(&metadata["token_endpoint"])?;
    let login = Login {
        version: VERSION,
        url,
        resource,
        token_endpoint,
        client_id,
        client_secret: text("client_secret"),
        ..Login::default()
    };

    let verifier = random_token()?;
    let state = random_token()?;
    let page = secure(&metadata["authorization_endpoint"])?;
    let query = form(&[
        ("response_type", "code"),
        ("client_id", &login.client_id),
        ("redirect_uri", &redirect),
        ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&verifier))),
        ("code_challenge_method", "S256"),
        ("state", &state),
        ("resource", &login.resource),
        ("scope", &scope),
    ]);
    visit(&format!("{page}{}{query}", if page.contains('?') { '&' } else { '?' }));
    let code = callback(&listener, &state, metadata["issuer"].as_str())?;
    let grant = [
        ("grant_type", "authorization_code"),
        ("code", &code),
        ("code_verifier", &verifier),
        ("redirect_uri", &redirect),
    ];
    login.exchange_grant(&grant, paths).map(drop)
}

/// Whatever comes without the right state is turned away, and the wait goes on.
fn callback(listener: &tiny_http::Server, state: &str, issuer: Option<&str>) -> Result<String> {
    let deadline = Instant::now() + LOGIN_TIMEOUT;
    while let Some(request) = listener.recv_timeout(deadline.saturating_duration_since(Instant::now()))? {
        let query = request
            .url()
            .strip_prefix(CALLBACK_PATH)
            .and_then(|rest| rest.strip_prefix('?'))
            .unwrap_or_default()
            .to_owned();
        let given = |key: &str| {
            form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == key).map(|(_, value)| value.into_owned())
        };
        let is_ours =
            given("state").as_deref() == Some(state) && given("iss").is_none_or(|named| Some(named.as_str()) == issuer);
        let (status, text) = if is_ours {
            (200, "You can close this page, and go back to cyx.")
        } else {
            (400, "cyx did not ask for this.")
        };
        let _ = request.respond(tiny_http::Response::from_string(text).with_status_code(status));
        if is_ours {
            return given("code").with_context(|| {
                format!(
                    "it was refused: {}",
                    printable(&given("error_description").or(given("error")).unwrap_or_default())
                )
            });
        }
    }
    bail!("the browser did not come back within five minutes")
}

impl Login {
    pub fn load(paths: &Paths, url: &str) -> Result<Option<Self>> {
        let login = fs::read(file(paths, url)).ok().and_then(|bytes| Self::parse(&bytes));
        ensure!(
            login.as_ref().is_none_or(|login| login.version <= VERSION),
            "its login is from a newer cyx; update cyx"
        );
        if login.as_ref().is_some_and(|login| login.in_keyring) {
            let kept = keyring::read(url).context("its login is in a keyring that cannot be opened here")?;
            return Ok(Self::parse(kept.as_bytes()));
        }
        Ok(login)
    }

    fn parse(json: &[u8]) -> Option<Self> {
        // The parser's message could quote a token.
        serde_json::from_slice(json).map_err(|_| "it is damaged").or_warn("cannot read an MCP server's login")
    }

    /// Returns whether there was one.
    pub fn remove(paths: &Paths, url: &str) -> bool {
        // Without the file, what a locked keyring still holds is never used.
        keyring::remove(url).or_debug("cannot take a login out of the keyring");
        fs::remove_file(file(paths, url)).is_ok()
    }

    /// A refresh token may work only once, so one process at a time renews, and the others take what it got.
    pub(crate) fn renewed(self, paths: &Paths) -> Result<Self> {
        let lock_file = fs::File::open(paths.data.join("mcp"))?;
        lock_file.lock()?;
        if let Some(newer) = Self::load(paths, &self.url)?.filter(|stored| stored.access_token != self.access_token) {
            return Ok(newer);
        }
        let token = self.refresh_token.clone().context("there is no refresh token")?;
        self.exchange_grant(&[("grant_type", "refresh_token"), ("refresh_token", &token)], paths)
    }

    fn exchange_grant(mut self, grant: &[(&str, &str)], paths: &Paths) -> Result<Self> {
        let client = [
            ("client_id", &*self.client_id),
            ("client_secret", self.client_secret.as_deref().unwrap_or_default()),
            ("resource", &self.resource),
        ];
        let tokens = post(&self.token_endpoint, "application/x-www-form-urlencoded", form(&[grant, &client].concat()))
            .context("cannot get a token")?;
        self.access_token = tokens["access_token"].as_str().context("the server gave no token")?.into();
        self.refresh_token = tokens["refresh_token"].as_str().map(String::from).or(self.refresh_token);
        let whole = serde_json::to_string(&self)?;
        let stub = Self { version: VERSION, in_keyring: true, ..Self::default() };
        let text = if keyring::store(&self.url, &whole) { serde_json::to_string(&stub)? } else { whole };
        replace_file(&file(paths, &self.url), text.as_bytes())?;
        Ok(self)
    }
}
