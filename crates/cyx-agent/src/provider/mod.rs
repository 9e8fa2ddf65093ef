//! Model APIs behind one call: [`Model::complete`].
//!
//! To add a provider that speaks a known protocol, add a row to `tables/providers.tsv`, whose header explains the
//! columns and the quirks. A new protocol also needs a variant of [`cyx_core::config::Protocol`], its name in `config/schema.rs`,
//! and a file in `wire/`
//! with an `encode` and a `decode`, which `wire/mod.rs` calls.

pub mod catalogue;
mod choice;
pub mod credentials;
mod message;
mod stream;
mod table;
mod wire;

pub use choice::{choose, local_models};
pub(crate) use message::ToolResult;
pub use message::{Call, Effort, Reply, Request, ToolSpec, Turn, Usage};
pub use stream::ModelError;
pub(crate) use stream::StreamListener;
pub use table::{Access, Provider};

use std::time::Duration;

use catalogue::ModelFacts;

/// In tokens, for a model whose context window is unknown.
const ASSUMED_CONTEXT: u64 = 128_000;

/// One model at one provider, ready to be called.
#[derive(Clone)]
pub struct Model {
    pub provider: Provider,
    pub id: String,
    pub facts: ModelFacts,
    key: Option<String>,
    /// A limit on the answer that the person set. Only Anthropic needs one otherwise.
    max_output: Option<u64>,
    /// How long the stream may be silent.
    timeout: Duration,
}

impl Model {
    pub fn name(&self) -> String {
        format!("{}/{}", self.provider.id, self.id)
    }

    pub fn context(&self) -> u64 {
        self.facts.context.unwrap_or(ASSUMED_CONTEXT)
    }

    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// The address and the body of a request, as they would be sent.
    pub fn preview(&self, request: &Request<'_>) -> (String, serde_json::Value) {
        let call = wire::encode(self, request);
        (call.url, call.body)
    }
}

/// For where a provider gives no count.
pub(crate) fn estimate_tokens(bytes: usize) -> u64 {
    bytes.div_ceil(4) as u64
}
