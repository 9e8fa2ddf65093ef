//! A bug in cyx must not cost a person their shell.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

/// Turns a panic into an error, after which the caller starts the plain shell.
pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        tracing::error!("the wrapper panicked: {}", message.unwrap_or_default());
        Err(anyhow!("cyx has crashed"))
    })
}

/// No input is known to make cyx panic, so tests ask for it: a debug build panics here while `$CYX_TEST_PANICS`,
/// a folder, has a file named `point`.
pub fn inject_for_test(point: &str) {
    if cfg!(debug_assertions)
        && let Some(folder) = std::env::var_os("CYX_TEST_PANICS")
    {
        assert!(!std::path::Path::new(&folder).join(point).exists(), "a test asked for a panic in {point}");
    }
}
