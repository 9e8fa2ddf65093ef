//! A conversation's earlier turns, as they may go back to a model.
//!
//! Anthropic binds signed reasoning to the system prompt, the tools and the messages that came before it, and refuses
//! the request if any of them has changed. So each reply keeps a digest of its prefix, and its reasoning goes back
//! only while the digest holds.

use std::collections::HashSet;

use super::tools::wire_name;
use super::{Call, Reply, Request, ToolResult, Turn, digest};

/// Changes the turns in place, and returns the digest of the whole request. With `drops_reasoning`, none goes back.
pub(super) fn fit(request: &mut Request, model: &str, drops_reasoning: bool) -> String {
    let is_restart = |turn: &Turn| matches!(turn, Turn::Assistant(reply) if reply.restarts_reasoning);
    let first_kept =
        if drops_reasoning { request.turns.len() } else { request.turns.iter().rposition(is_restart).unwrap_or(0) };
    let mut prefix = digest(&(model, &request.system, &request.tools));
    let mut used_ids = HashSet::new();
    let mut last_calls: &[Call] = &[];
    for (at, turn) in request.turns.iter_mut().enumerate() {
        prefix = match turn {
            // Stored replies hold digests of this form.
            Turn::User(text, images) if images.is_empty() => digest(&(prefix, text)),
            Turn::User(text, images) => digest(&(prefix, text, images)),
            Turn::Assistant(reply) => {
                if at < first_kept || reply.prefix != prefix {
                    reply.drop_signed_reasoning();
                }
                fit_reply(reply, model, &mut used_ids);
                last_calls = &reply.calls;
                digest(&(prefix, &reply.text, &reply.calls, &reply.parts))
            }
            Turn::Results(results) => {
                results.iter_mut().zip(last_calls).for_each(|(result, call)| fit_result(result, call));
                digest(&(prefix, results))
            }
        };
    }
    prefix
}

/// Nine letters and digits, which is all that Mistral takes.
pub(super) fn call_id(number: u32) -> String {
    format!("c{number:08x}")
}

/// A model gets its own ids back. Another's may be too long or hold signs that it refuses, and none may come twice.
fn fit_reply(reply: &mut Reply, model: &str, used_ids: &mut HashSet<String>) {
    let is_own = reply.model == model;
    if !is_own {
        reply.thought.clear();
        reply.parts.clear();
    }
    for call in &mut reply.calls {
        call.name = wire_name(&call.name);
        if !is_own || used_ids.contains(&call.id) {
            call.id = call_id(used_ids.len() as u32);
        }
        used_ids.insert(call.id.clone());
    }
}

fn fit_result(result: &mut ToolResult, call: &Call) {
    result.id.clone_from(&call.id);
    result.name.clone_from(&call.name);
    // Anthropic refuses an error without content.
    if result.output.trim().is_empty() {
        result.output = if result.failed { "It failed, and gave no reason." } else { "It gave no output." }.into();
    }
}
