//! Logging in to a remote server. rmcp does the discovery, the registration, PKCE, the issuer's checks and the refresh.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use axum::extract::Query;
use reqwest::{StatusCode, Url};
use rmcp::transport::auth::{
    AuthorizationManager, AuthorizationMetadata, OAuthClientConfig, OAuthHttpClient, OAuthHttpClientFuture,
    OAuthHttpRequest,
};
use serde::Deserialize;
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

pub use super::login::Login;
use super::login::{Client, LoginStore};
use crate::{http, runtime};
use cyx_core::config::{Paths, ServerSettings};
use cyx_core::log::LogError;
use cyx_core::text::printable;

const DEFAULT_PORT: u16 = 19876;
const CALLBACK_PATH: &str = "/mcp/oauth/callback";
const AUTH_METHODS_KEY: &str = "token_endpoint_auth_methods_supported";
const TIMEOUT: Duration = Duration::from_secs(30);
const LOGIN_TIMEOUT: Duration = Duration::from_secs(300);
const MAX_ANSWER_BYTES: u64 = 1024 * 1024;

/// Whether a code or a token may go there.
fn ensure_secure(url: &str) -> Result<()> {
    let is_secure = url.starts_with("https://") || (url.starts_with("http://") && http::is_loopback_url(url));
    ensure!(is_secure, "{} is not an https:// address", printable(url));
    Ok(())
}

/// Sends rmcp's requests by cyx's rules for proxies and redirects, and only to secure addresses.
struct SecureHttp;

impl SecureHttp {
    async fn send(request: ::http::Request<Vec<u8>>) -> Result<::http::Response<Vec<u8>>> {
        let url = request.uri().to_string();
        ensure_secure(&url)?;
        let client = http::client(&url)?.timeout(TIMEOUT).build().map_err(http::cause)?;
        let response = client.execute(request.try_into()?).await.map_err(http::cause)?;
        let mut answer = ::http::Response::new(Vec::new());
        *answer.status_mut() = response.status();
        *answer.headers_mut() = response.headers().clone();
        http::async_body(response).take(MAX_ANSWER_BYTES).read_to_end(answer.body_mut()).await?;
        Ok(answer)
    }
}

impl OAuthHttpClient for SecureHttp {
    fn execute(&self, request: OAuthHttpRequest) -> OAuthHttpClientFuture<'_> {
        Box::pin(async { Ok(Self::send(request.request).await?) })
    }
}

async fn new_manager(resource: &str) -> Result<AuthorizationManager> {
    Ok(AuthorizationManager::new_with_oauth_http_client(resource, Arc::new(SecureHttp)).await?)
}

/// Gives the stored token for the server at `url`, if there is one, and renews it.
pub(super) async fn manager(url: &str, paths: &Paths) -> Result<AuthorizationManager> {
    let mut store = LoginStore { paths: paths.clone(), client: Client { url: url.into(), ..Client::default() } };
    let mut manager = new_manager(url).await?;
    if let Some(Login { client, .. }) = store.login().await? {
        // A refresh must name the resource as the login did. rmcp adds a slash to a bare origin, unless it discovers it.
        if Url::parse(&client.resource)?.as_str() == client.resource {
            manager = new_manager(&client.resource).await?;
        } else {
            manager.resolve_metadata().await.or_debug("cannot discover an MCP server's resource");
        }
        let mut metadata = AuthorizationMetadata::default();
        // It must be an address, but a refresh does not visit it.
        metadata.authorization_endpoint.clone_from(&client.token_endpoint);
        metadata.token_endpoint.clone_from(&client.token_endpoint);
        metadata.additional_fields.insert(AUTH_METHODS_KEY.into(), json!(client.auth_methods));
        manager.set_metadata(metadata);
        let mut config = OAuthClientConfig::new(&client.client_id, url);
        config.client_secret.clone_from(&client.client_secret);
        manager.configure_client(config)?;
        store.client = client;
    }
    manager.set_credential_store(store);
    Ok(manager)
}

async fn discover(url: &str, manager: &AuthorizationManager) -> Result<AuthorizationMetadata> {
    // rmcp asks for the challenge with a GET, which a server need not take.
    let ping = ::http::Request::post(url)
        .header("content-type", "application/json")
        .header("accept", "application/json, text/event-stream")
        .body(json!({"jsonrpc": "2.0", "id": 0, "method": "ping"}).to_string().into_bytes())?;
    let refusal = SecureHttp::send(ping).await?;
    let challenge = refusal.headers().get("www-authenticate").and_then(|value| value.to_str().ok());
    let found = manager.resolve_metadata_from_challenge(challenge).await?;
    ensure!(
        found.source.is_discovered(),
        "it names no authorization server; perhaps it needs no login, or `token_env`"
    );
    let metadata = found.metadata;
    ensure!(metadata.code_challenge_methods_supported.is_some(), "its authorization server does not offer PKCE");
    ensure_secure(&metadata.authorization_endpoint)?;
    ensure_secure(&metadata.token_endpoint)?;
    Ok(metadata)
}

/// `visit` is given the address at which the person agrees.
pub fn log_in(name: &str, settings: &ServerSettings, paths: &Paths, visit: impl FnOnce(&str)) -> Result<()> {
    runtime()?.block_on(authorize(name, settings, paths, visit))
}

async fn authorize(name: &str, settings: &ServerSettings, paths: &Paths, visit: impl FnOnce(&str)) -> Result<()> {
    let url = settings.url.as_deref().context("it has no `url`, and so no login")?;
    ensure_secure(url)?;
    let port = settings.callback_port.unwrap_or(DEFAULT_PORT);
    let listener = TcpListener::bind(("127.0.0.1", port)).await.map_err(|error| {
        anyhow!("cannot listen on port {port} for the browser ({error}); end what uses it, or `cyx config set mcp.{name}.callback_port N`")
    })?;
    let redirect = format!("http://{}{CALLBACK_PATH}", listener.local_addr()?);
    let mut manager = new_manager(url).await?;
    let metadata = discover(url, &manager).await?;
    manager.set_metadata(metadata.clone());
    let scopes = manager.select_initial_scopes(&[]).await;
    let scopes: Vec<_> = scopes.iter().map(String::as_str).collect();
    let config = match &settings.client_id {
        Some(id) => OAuthClientConfig::new(id, &redirect),
        None => {
            let registered = manager.register_client("cyx", &redirect, &scopes).await;
            registered.with_context(|| format!("cannot register; set mcp.{name}.client_id"))?
        }
    };
    manager.configure_client(config.clone())?;

    let page = Url::parse(&manager.get_authorization_url(&scopes).await?)?;
    let parameter = |key: &str| page.query_pairs().filter(|(name, _)| name == key).last().unwrap_or_default().1;
    let auth_methods = metadata.additional_fields.get(AUTH_METHODS_KEY).and_then(|it| Vec::deserialize(it).ok());
    let client = Client {
        url: url.into(),
        resource: parameter("resource").into(),
        token_endpoint: metadata.token_endpoint,
        client_id: config.client_id,
        client_secret: config.client_secret,
        auth_methods: auth_methods.unwrap_or_default(),
    };
    manager.set_credential_store(LoginStore { paths: paths.clone(), client });

    let mut callbacks = serve_callback(listener, parameter("state").into());
    visit(page.as_str());
    let callback = tokio::time::timeout(LOGIN_TIMEOUT, callbacks.recv()).await.ok().flatten();
    let Callback { state, code, iss, error, error_description } =
        callback.context("the browser did not come back within five minutes")?;
    let code = code
        .with_context(|| format!("it was refused: {}", printable(&error_description.or(error).unwrap_or_default())))?;
    manager.exchange_code_for_token_with_issuer(&code, &state, iss.as_deref()).await?;
    Ok(())
}

#[derive(Deserialize)]
struct Callback {
    state: String,
    code: Option<String>,
    iss: Option<String>,
    error: Option<String>,
    error_description: Option<String>,
}

/// Whatever comes without the right state is turned away, and the wait goes on. It ends when the receiver is dropped.
fn serve_callback(listener: TcpListener, state: String) -> mpsc::Receiver<Callback> {
    let (sender, receiver) = mpsc::channel(1);
    let watcher = sender.clone();
    let answer = move |Query(callback): Query<Callback>| async move {
        if callback.state == state && sender.try_send(callback).is_ok() {
            (StatusCode::OK, "You can close this page, and go back to cyx.")
        } else {
            (StatusCode::BAD_REQUEST, "cyx did not ask for this.")
        }
    };
    let server = axum::serve(listener, Router::new().route(CALLBACK_PATH, axum::routing::get(answer)));
    tokio::spawn(server.with_graceful_shutdown(async move { watcher.closed().await }).into_future());
    receiver
}
