//! One command from a sentence: a single request with no tools, whose reply is vetted and never run.

mod reply;
mod vet;

use anyhow::{Result, bail, ensure};

use crate::agent::{Event, Frontend};
use crate::provider::{Effort, Model, ModelError, Request, StoppedShort, StreamListener, Usage};
use cyx_core::config::Paths;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::clipped;
use cyx_engine::context::{Context, Platform};
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::store;

pub use vet::Suggestion;

const MAX_SENTENCE_BYTES: usize = 2000;
/// A model that is still writing after this much is not writing one command.
const MAX_REPLY_BYTES: usize = 32 * 1024;
const MAX_REASON_BYTES: usize = 300;
const INSTRUCTIONS: &str = "Turn the request into one command line for the shell and system below. \
Answer with that line alone: no explanation, no Markdown and no line break. \
Prefer programs that come with the system, and do no more than is asked. \
Write <name> for a value that only the person knows. REDACTED_xxxxxx stands for a secret: leave it as it is. \
If no command can do it, answer with # and a short reason.";

/// The request on an edit line that is one comment with words in it. A `#!` line or a pasted script has none.
pub fn in_comment(line: &str) -> Option<&str> {
    let comment = line.trim().strip_prefix('#').filter(|rest| !rest.starts_with('!') && !rest.contains('\n'))?;
    Some(comment.trim_start_matches('#').trim()).filter(|words| words.contains(char::is_alphanumeric))
}

pub struct Translator {
    pub model: Model,
    pub effort: Option<Effort>,
    /// Off where the result may go to a log.
    pub restores_secrets: bool,
    /// Of the last request.
    pub usage: Usage,
    context: Context,
    paths: Paths,
    redactor: Redactor,
}

impl Translator {
    pub fn new(model: Model, paths: Paths, state: ShellState) -> Self {
        let mut redactor = crate::agent::redactor(&state, &paths);
        model.key().inspect(|key| redactor.learn(key));
        let context = Context::without_deadline(state);
        Self { model, effort: None, restores_secrets: true, usage: Usage::default(), context, paths, redactor }
    }

    /// The address and the body of the request.
    pub fn preview(&mut self, sentence: &str) -> Result<(String, serde_json::Value)> {
        self.request(sentence).map(|request| self.model.preview(&request))
    }

    /// Only the cost goes on record, and neither the sentence nor the command.
    pub fn translate(&mut self, sentence: &str, frontend: &mut dyn Frontend) -> Result<Suggestion> {
        let request = self.request(sentence)?;
        let mut listener = Listener { frontend, redactor: &mut self.redactor, reply_bytes: 0 };
        let (reply, outcome) = self.model.complete(&request, &mut listener);
        self.usage = reply.usage;
        let mut event_writer = EventWriter::new(self.paths.clone(), store::TIMEOUT);
        event_writer.model_call(&mut self.redactor, &reply.model, &reply.usage, "command", "");
        cyx_knowledge::event_writer::one_notice(event_writer.notices)
            .iter()
            .for_each(|notice| frontend.show(Event::Notice(notice)));

        ensure!(reply.text.len() <= MAX_REPLY_BYTES, "the model's answer is far too long for one command");
        match outcome {
            Ok(()) => {}
            Err(ModelError::Interrupted) => bail!(ModelError::Interrupted),
            Err(ModelError::StoppedShort(StoppedShort::Refused(reason))) => {
                bail!(StoppedShort::Refused(self.shown(&reason)))
            }
            Err(ModelError::StoppedShort(StoppedShort::OutputLimit)) => bail!(StoppedShort::OutputLimit),
            Err(error) => bail!(self.shown(&error.to_string())),
        }
        let command = reply::command_in(&reply.text).map_err(|why| anyhow::Error::msg(self.shown(&why)))?;
        vet::vet(&command, self.restores_secrets.then_some(&self.redactor), &self.context)
    }

    /// A provider's error may quote the key.
    fn shown(&mut self, reason: &str) -> String {
        clipped(&self.redactor.scrub(reason), MAX_REASON_BYTES)
    }

    fn request(&mut self, sentence: &str) -> Result<Request> {
        ensure!(
            sentence.len() <= MAX_SENTENCE_BYTES,
            "that is over {MAX_SENTENCE_BYTES} bytes; shorten it, or give the task to `cyx ask`"
        );
        let context = &self.context;
        let system = context.os_release("PRETTY_NAME").unwrap_or_else(|| std::env::consts::OS.into());
        let mut instructions = format!("{INSTRUCTIONS}\nshell: {}\nsystem: {system}", context.state.shell.name());
        if let Some(manager) = Platform::of(context, "", None).manager {
            instructions += &format!("\nsystem packages: {}", manager.name());
        }
        Ok(Request { effort: self.effort, ..Request::one_shot(&instructions, self.redactor.hide(sentence)) })
    }
}

/// Shows nothing of the reply, which has not been checked yet.
struct Listener<'a> {
    frontend: &'a mut dyn Frontend,
    redactor: &'a mut Redactor,
    reply_bytes: usize,
}

impl StreamListener for Listener<'_> {
    fn text(&mut self, text: &str) {
        self.reply_bytes += text.len();
    }

    fn thinking(&mut self, _: &str) {}

    fn notice(&mut self, text: &str) {
        self.frontend.show(Event::Notice(&self.redactor.scrub(text)));
    }

    fn interrupted(&mut self) -> bool {
        self.reply_bytes > MAX_REPLY_BYTES || self.frontend.interrupted()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_comment_with_words_is_a_request() {
        for line in ["# big files", "#big files", "  ## big files \n"] {
            assert_eq!(in_comment(line), Some("big files"));
        }
        for line in ["", "#", " # ", "# ----", "#!/bin/sh", "# build\nmake", "ls # all"] {
            assert_eq!(in_comment(line), None, "{line}");
        }
    }
}
