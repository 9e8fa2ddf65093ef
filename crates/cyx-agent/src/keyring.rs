//! The system's store of secrets: the Secret Service on Linux, and the keychain on macOS.

use keyring_core::api::CredentialStoreApi;
use keyring_core::{Entry, Error, Result};

use cyx_core::log::LogError;

#[cfg(target_os = "macos")]
use apple_native_keyring_store::keychain::Store;
#[cfg(not(target_os = "macos"))]
use dbus_secret_service_keyring_store::Store;

fn entry(name: &str) -> Result<Entry> {
    // With no address, libdbus would start a bus of its own and leave it running.
    let runtime_bus = std::env::var_os("XDG_RUNTIME_DIR").map(|folder| std::path::Path::new(&folder).join("bus"));
    let has_bus = std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some() || runtime_bus.is_some_and(|it| it.exists());
    if !has_bus && !cfg!(target_os = "macos") {
        return Err(Error::NoStorageAccess("this session has no D-Bus".into()));
    }
    Store::new()?.build("cyx", name, None)
}

/// Returns whether there is a keyring, and it took the secret.
pub(crate) fn store(name: &str, secret: &str) -> bool {
    // Having no keyring is ordinary, as on a server.
    let Some(entry) = entry(name).or_debug("cannot open the keyring") else { return false };
    entry.set_password(secret).or_warn("the keyring refuses a secret, which goes to a file instead").is_some()
}

/// Only for a secret that cyx has put there, so any failure is logged.
pub(crate) fn read(name: &str) -> Result<String> {
    entry(name)
        .and_then(|entry| entry.get_password())
        .inspect_err(|error| tracing::warn!("cannot read a secret from the keyring: {error}"))
}

/// One that is gone already counts as removed.
pub(crate) fn remove(name: &str) -> Result<()> {
    match entry(name)?.delete_credential() {
        Err(Error::NoEntry) => Ok(()),
        other => other,
    }
}
