//! Model APIs behind one call, `Model::complete`.
//!
//! To add a provider that speaks a known protocol, add a row to `tables/providers.tsv`, whose header explains the
//! columns and the quirks. A new protocol also needs a variant of [`cyx_core::config::Protocol`], its name in
//! `config/schema.rs`, and a file in `wire/` with an `encode` and a `decode`, which `wire/mod.rs` calls.

pub mod catalogue;
mod choice;
pub mod credentials;
mod effort;
mod error;
mod images;
mod message;
mod ollama;
mod replay;
mod stream;
mod table;
mod tools;
mod wire;

pub use choice::{choose, choose_offline, local_models};
pub use effort::Effort;
pub use error::{ModelError, StoppedShort};
pub use images::Image;
pub use message::{Call, Reply, ToolSpec, Usage};
pub(crate) use message::{Part, Request, ToolResult, Turn};
pub(crate) use stream::StreamListener;
pub use table::{Access, Provider};

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;
use sha2::{Digest, Sha256};

use catalogue::ModelFacts;
use effort::Efforts;

/// In tokens, for a model whose context window is unknown.
const ASSUMED_CONTEXT: u64 = 128_000;
const DIGEST_BYTES: usize = 12;
const WITHOUT_TOOLS: &str =
    "You have no tools here. Explain from what you are given, and write out any command to run.";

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
    is_inspected: bool,
    /// A local server passes its requests on.
    is_remote: bool,
    shown_notices: HashSet<String>,
    /// Digests of the images in requests that the provider refused because of an image.
    refused_images: HashSet<String>,
}

/// A request as one model takes it.
struct Fitted {
    request: Request,
    digest: String,
    /// What had to give way.
    notices: Vec<String>,
}

impl Model {
    pub fn name(&self) -> String {
        format!("{}/{}", self.provider.id, self.id)
    }

    pub fn context(&self) -> u64 {
        self.facts.context.unwrap_or(if self.truncates_silently() { ollama::DEFAULT_CONTEXT } else { ASSUMED_CONTEXT })
    }

    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// The address and the body of a request, as they would be sent, but for the data of images.
    pub(crate) fn preview(&self, request: &Request) -> (String, serde_json::Value) {
        let mut request = self.fit(request, false).request;
        for turn in &mut request.turns {
            if let Turn::User(_, images) = turn {
                images.iter_mut().for_each(|image| image.data = format!("[{} bytes of base64]", image.data.len()));
            }
        }
        let call = wire::encode(self, &request);
        (call.url, call.body)
    }

    fn fit(&self, wanted: &Request, drops_reasoning: bool) -> Fitted {
        let name = self.name();
        let mut system = wanted.system.clone();
        let (tools, mut notices) = if self.facts.no_tools && !wanted.tools.is_empty() {
            system += &format!("\n\n{WITHOUT_TOOLS}");
            (Vec::new(), vec![format!("{name} cannot use tools, so it can only explain.")])
        } else {
            tools::fit(&wanted.tools, self.provider.protocol)
        };
        let efforts = self.facts.efforts.clone().or_else(|| Efforts::of_family(&self.id));
        let effort = wanted.effort.and_then(|effort| efforts.map_or(Some(effort), |efforts| efforts.nearest(effort)));
        if let Some(wanted) = wanted.effort.filter(|wanted| Some(*wanted) != effort) {
            let instead = effort.map_or_else(|| "its default".into(), |effort| format!("`{effort}`"));
            notices.push(format!("{name} does not take the effort `{wanted}`, and gets {instead}."));
        }
        let mut request = Request { system, turns: wanted.turns.clone(), tools, effort };
        notices.extend(self.fit_images(&mut request.turns));
        let digest = replay::fit(&mut request, &name, drops_reasoning);
        Fitted { request, digest, notices }
    }
}

/// For where a provider gives no count.
pub(crate) fn estimate_tokens(bytes: usize) -> u64 {
    bytes.div_ceil(4) as u64
}

/// In hexadecimal, and the same in every release.
fn digest(value: &impl Serialize) -> String {
    let hash = Sha256::digest(wire::to_json(value).to_string());
    hash.iter().take(DIGEST_BYTES).map(|byte| format!("{byte:02x}")).collect()
}
