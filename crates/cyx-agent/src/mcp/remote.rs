//! A server that is reached by streamable HTTP.

use std::env;

use anyhow::{Context, Result, anyhow};
use reqwest::StatusCode;
use reqwest::redirect::{Action, Attempt, Policy};
use rmcp::service::{ClientInitializeError, ClientLifecycleMode};
use rmcp::transport::auth::{AuthClient, AuthError};
use rmcp::transport::streamable_http_client::{StreamableHttpClientTransportConfig, StreamableHttpError};
use rmcp::transport::{DynamicTransportError, StreamableHttpClientTransport};

use super::connection::{Handshake, MAX_MESSAGE_BYTES, handshake};
use super::oauth;
use crate::http;
use cyx_core::config::{Paths, ServerSettings};
use cyx_core::log::LogError;
use cyx_core::text::clipped;

type HttpError = StreamableHttpError<reqwest::Error>;

pub(super) struct Remote {
    name: String,
    /// A variable and the token that it holds, in the place of a login.
    token: Option<(String, String)>,
}

impl Remote {
    pub(super) fn new(name: &str, settings: &ServerSettings) -> Result<Self> {
        let read = |variable: &String| {
            anyhow::Ok((variable.clone(), env::var(variable).ok().with_context(|| format!("{variable} is not set"))?))
        };
        Ok(Self { name: name.into(), token: settings.token_env.as_ref().map(read).transpose()? })
    }

    pub(super) async fn connect(&self, url: &str, paths: &Paths, lifecycle: ClientLifecycleMode) -> Result<Handshake> {
        let client = http::client(url)?.redirect(Policy::custom(within_origin)).build().map_err(http::cause)?;
        let config = StreamableHttpClientTransportConfig::with_uri(url)
            .max_sse_event_size(MAX_MESSAGE_BYTES)
            .max_json_response_size(MAX_MESSAGE_BYTES);
        if let Some((_, token)) = &self.token {
            let transport = StreamableHttpClientTransport::with_client(client, config.auth_header(token));
            return Ok(handshake(transport, lifecycle).await);
        }
        let client = AuthClient::new(client, oauth::manager(url, paths).await?);
        let transport = || StreamableHttpClientTransport::with_client(client.clone(), config.clone());
        let outcome = handshake(transport(), lifecycle.clone()).await;
        // rmcp renews a refused token only if the refusal comes with a challenge.
        if let Err(ClientInitializeError::TransportError { error, .. }) = outcome.as_ref().map_err(AsRef::as_ref)
            && error.error.downcast_ref().is_some_and(is_401_without_challenge)
            && client.auth_manager.lock().await.refresh_token().await.or_debug("cannot renew a login").is_some()
        {
            return Ok(handshake(transport(), lifecycle).await);
        }
        Ok(outcome)
    }

    pub(super) fn explain(&self, error: DynamicTransportError) -> anyhow::Error {
        let needs_login = || match &self.token {
            Some((variable, _)) => anyhow!("it refuses the token in {variable}"),
            None => anyhow!("it needs a login: run `cyx mcp auth {}`", self.name),
        };
        match error.error.downcast::<HttpError>().map(|error| *error) {
            Ok(HttpError::AuthRequired(_) | HttpError::Auth(AuthError::AuthorizationRequired)) => needs_login(),
            Ok(error) if is_401_without_challenge(&error) => needs_login(),
            Ok(HttpError::Auth(error)) => needs_login().context(error.to_string()),
            Ok(HttpError::Client(error)) => http::cause(error),
            Ok(HttpError::UnexpectedServerResponse(text)) => anyhow!("it says {}", clipped(text.trim(), 200)),
            Ok(other) => other.into(),
            Err(other) => anyhow!(other),
        }
    }
}

fn is_401_without_challenge(error: &HttpError) -> bool {
    matches!(error, HttpError::UnexpectedServerResponse(text) if text.starts_with("HTTP 401"))
}

/// Such as from `/mcp` to `/mcp/`. Another origin would get the session and the arguments, and other statuses lose the body.
fn within_origin(attempt: Attempt<'_>) -> Action {
    let origin = attempt.url().origin();
    if attempt.previous().first().is_none_or(|first| first.origin() != origin) {
        attempt.error(format!("it redirects to {}; if you trust that, change its `url`", origin.ascii_serialization()))
    } else if matches!(attempt.status(), StatusCode::TEMPORARY_REDIRECT | StatusCode::PERMANENT_REDIRECT) {
        Policy::limited(http::MAX_REDIRECTS).redirect(attempt)
    } else {
        attempt.stop()
    }
}
