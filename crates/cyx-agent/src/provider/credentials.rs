//! Keys from `cyx providers login`, in the system's keyring, or else in a file that only the owner can read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::keyring;
use cyx_core::config::{Paths, read_text, replace_file};

const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 1024 * 1024;

#[derive(Serialize, Deserialize)]
pub struct Credentials {
    version: u32,
    keys: BTreeMap<String, String>,
    /// The providers whose keys are there, so that the keyring is opened for no other.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    in_keyring: BTreeSet<String>,
}

fn file(paths: &Paths) -> PathBuf {
    paths.data.join("credentials.json")
}

impl Credentials {
    pub fn load(paths: &Paths) -> Result<Self> {
        let file = file(paths);
        let text = match read_text(&file, MAX_FILE_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Self { version: VERSION, keys: BTreeMap::new(), in_keyring: BTreeSet::new() });
            }
            other => other.with_context(|| format!("cannot read {}", file.display()))?,
        };
        // The parser's message could quote a key.
        let credentials: Self = serde_json::from_str(&text)
            .ok()
            .with_context(|| format!("{} is damaged; mend it, or delete it and log in again", file.display()))?;
        ensure!(credentials.version <= VERSION, "{} is from a newer cyx; update cyx", file.display());
        Ok(credentials)
    }

    pub fn has(&self, provider: &str) -> bool {
        self.keys.contains_key(provider) || self.is_in_keyring(provider)
    }

    pub fn is_in_keyring(&self, provider: &str) -> bool {
        self.in_keyring.contains(provider)
    }

    pub fn key(&self, provider: &str) -> Option<String> {
        let from_keyring = || self.is_in_keyring(provider).then(|| keyring::read(provider).ok()).flatten();
        self.keys.get(provider).cloned().or_else(from_keyring)
    }

    /// The redactor must know these, since one of the agent's commands could print the file.
    pub(crate) fn keys_in_file(&self) -> impl Iterator<Item = &str> {
        self.keys.values().map(String::as_str)
    }

    /// Sets a provider's key, or removes it.
    pub fn store(&mut self, paths: &Paths, provider: &str, key: Option<&str>) -> Result<()> {
        self.keys.remove(provider);
        let was_in_keyring = self.in_keyring.remove(provider);
        match key {
            Some(key) if keyring::store(provider, key) => drop(self.in_keyring.insert(provider.into())),
            Some(key) => drop(self.keys.insert(provider.into(), key.into())),
            None if was_in_keyring => keyring::remove(provider).context("cannot take the key out of the keyring")?,
            None => {}
        }
        let file = file(paths);
        replace_file(&file, &serde_json::to_vec_pretty(&self)?)
            .and_then(|()| fs::set_permissions(&file, Permissions::from_mode(0o600)))
            .with_context(|| format!("cannot write {}", file.display()))
    }
}
