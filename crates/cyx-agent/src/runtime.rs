//! The async runtime of the network and protocol libraries. It starts at its first use, so the wrapped shell has none.

use std::io;
use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};

/// Its one worker thread keeps connections going while the agent, which is not async, runs a tool or waits for a key.
pub fn runtime() -> io::Result<&'static Runtime> {
    static RUNTIME: LazyLock<io::Result<Runtime>> =
        LazyLock::new(|| Builder::new_multi_thread().worker_threads(1).enable_all().build());
    RUNTIME.as_ref().map_err(|error| io::Error::new(error.kind(), format!("cannot start the async runtime: {error}")))
}
