//! Model APIs behind one call: [`Model::complete`].

pub mod catalogue;
mod choice;
pub mod credentials;
mod message;
mod stream;
mod table;
mod wire;

pub use choice::{choose, local_models};
pub use message::{Call, Effort, Reply, Request, ToolResult, ToolSpec, Turn, Usage};
pub use stream::{ModelError, StreamListener};
pub use table::{Access, Provider};

use std::time::Duration;

use catalogue::Facts;

/// Where nothing says how much a model can hold.
const ASSUMED_CONTEXT: u64 = 128_000;

/// One model at one provider, ready to be called.
#[derive(Clone)]
pub struct Model {
    pub provider: Provider,
    pub id: String,
    pub facts: Facts,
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
pub fn estimate_tokens(bytes: usize) -> u64 {
    bytes.div_ceil(4) as u64
}
