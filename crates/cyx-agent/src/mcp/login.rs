//! A remote server's login, as it is kept in the keyring or a file, and as rmcp sees it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use rmcp::transport::auth::{AuthError, CredentialRefreshGuard, CredentialStore, StoredCredentials};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::keyring;
use cyx_core::config::{Paths, replace_file};
use cyx_core::log::LogError;
use cyx_core::text::hex;

const VERSION: u32 = 1;

/// The stored form. It is found by the server's address, so that a name which is given to another server gets no token.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Login {
    version: u32,
    #[serde(flatten)]
    pub(super) client: Client,
    #[serde(flatten)]
    tokens: Tokens,
    /// In seconds since 1970.
    received_at: Option<u64>,
    /// The file then holds nothing else but the version.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_keyring: bool,
}

/// All that a refresh needs but the token. It is fixed at the login, so a server cannot later send the token elsewhere.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Client {
    pub url: String,
    pub resource: String,
    pub token_endpoint: String,
    pub client_id: String,
    pub client_secret: Option<String>,
    /// The ways in which the token endpoint takes the secret.
    #[serde(default = "secret_in_body")]
    pub auth_methods: Vec<String>,
}

fn secret_in_body() -> Vec<String> {
    vec!["client_secret_post".into()]
}

/// Named as in a token endpoint's answer.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Tokens {
    access_token: String,
    refresh_token: Option<String>,
    expires_in: Option<u64>,
}

fn folder(paths: &Paths) -> PathBuf {
    paths.data.join("mcp")
}

fn file(paths: &Paths, url: &str) -> PathBuf {
    folder(paths).join(format!("{}.json", hex(&Sha256::digest(url)[..12])))
}

impl Login {
    fn load(paths: &Paths, url: &str) -> Result<Option<Self>> {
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

    fn save(&self, paths: &Paths) -> Result<()> {
        let whole = serde_json::to_string(self)?;
        let stub = Self { version: VERSION, in_keyring: true, ..Self::default() };
        let text = if keyring::store(&self.client.url, &whole) { serde_json::to_string(&stub)? } else { whole };
        Ok(replace_file(&file(paths, &self.client.url), text.as_bytes())?)
    }

    /// Returns whether there was one.
    pub fn remove(paths: &Paths, url: &str) -> bool {
        // Without the file, what a locked keyring still holds is never used.
        keyring::remove(url).or_debug("cannot take a login out of the keyring");
        fs::remove_file(file(paths, url)).is_ok()
    }

    fn into_credentials(self) -> Result<StoredCredentials> {
        let mut tokens = serde_json::to_value(self.tokens)?;
        tokens["token_type"] = json!("bearer");
        let tokens = Some(serde_json::from_value(tokens)?);
        // Where no issuer is configured, rmcp knows the authorization server by its token endpoint.
        let credentials = StoredCredentials::new(self.client.client_id, tokens, Vec::new(), self.received_at);
        Ok(credentials.with_issuer(Some(self.client.token_endpoint)))
    }
}

/// Reads the login anew for each request, since another cyx may have renewed it.
#[derive(Clone)]
pub(super) struct LoginStore {
    pub paths: Paths,
    pub client: Client,
}

impl LoginStore {
    pub(super) async fn login(&self) -> Result<Option<Login>> {
        self.blocking(|store| Login::load(&store.paths, &store.client.url)).await
    }

    /// A keyring may wait for its password, and a lock for another process.
    async fn blocking<T: Send + 'static>(&self, work: impl FnOnce(Self) -> Result<T> + Send + 'static) -> Result<T> {
        let store = self.clone();
        tokio::task::spawn_blocking(|| work(store)).await?
    }
}

fn store_error(error: anyhow::Error) -> AuthError {
    AuthError::CredentialStoreError(format!("{error:#}"))
}

#[async_trait]
impl CredentialStore for LoginStore {
    async fn load(&self) -> Result<Option<StoredCredentials>, AuthError> {
        self.login().await.and_then(|login| login.map(Login::into_credentials).transpose()).map_err(store_error)
    }

    async fn save(&self, credentials: StoredCredentials) -> Result<(), AuthError> {
        let save = move |Self { paths, client }| {
            let tokens = serde_json::from_value(serde_json::to_value(credentials.token_response)?)?;
            let received_at = credentials.token_received_at;
            Login { version: VERSION, client, tokens, received_at, in_keyring: false }.save(&paths)
        };
        self.blocking(save).await.map_err(store_error)
    }

    async fn clear(&self) -> Result<(), AuthError> {
        self.blocking(|store| Ok(Login::remove(&store.paths, &store.client.url))).await.map(drop).map_err(store_error)
    }

    /// A refresh token may work only once, so one process at a time renews.
    async fn acquire_refresh_guard(&self) -> Result<Option<CredentialRefreshGuard>, AuthError> {
        let lock = |store: Self| {
            let folder = fs::File::open(folder(&store.paths))?;
            folder.lock()?;
            Ok(Some(CredentialRefreshGuard::new(folder)))
        };
        self.blocking(lock).await.map_err(store_error)
    }
}
