//! The agent's side of memory: what it is given before a turn, and what is kept after one.

use std::cell::OnceCell;

use anyhow::Result;
use serde_json::json;

use super::extraction_job::ExtractionJob;
use super::records::RecordLevel;
use super::{Agent, Message};
use crate::provider::ModelError;
use cyx_core::background;
use cyx_core::failure::Failure;
use cyx_core::log::LogError;
use cyx_core::text::clipped;
use cyx_knowledge::audit;
use cyx_knowledge::memory::extraction::Exchange;
use cyx_knowledge::memory::state::{is_question, is_resuming};
use cyx_knowledge::memory::{Added, Memories, guess_kind};
use cyx_knowledge::recall::Embedder;
use cyx_knowledge::store::{Corpus, Memory, Store, Work};

const MAX_SOLVED: usize = 3;
/// Of each part of an exchange.
const EXCHANGE_BYTES: usize = 6000;
const MAX_ACTIONS: usize = 30;

#[derive(Default)]
pub(crate) struct MemoryState {
    /// What the model is told of its memories in this turn.
    pub blocks: cyx_knowledge::memory::Blocks,
    /// What the person last asked for, redacted.
    pub(crate) user_request: String,
    /// How many messages have been sent to extraction.
    extracted: usize,
    /// The hash of the last state that was committed.
    state: Option<String>,
    embedder: OnceCell<Option<Embedder>>,
}

impl MemoryState {
    pub(crate) fn start_at(&mut self, messages: usize) {
        *self = Self { extracted: messages, embedder: std::mem::take(&mut self.embedder), ..Self::default() };
    }

    /// Loading the model takes a while, so it waits until there is something to search.
    fn embedder(&self, store: &Store, corpus: Corpus<'_>, paths: &cyx_core::config::Paths) -> Option<&Embedder> {
        // The search that follows meets the same error, and reports it.
        let has_rows = store.max_id(corpus).ok()? > 0;
        let load = || Embedder::load(paths).or_warn("cannot load the search model")?;
        has_rows.then(|| self.embedder.get_or_init(load).as_ref())?
    }
}

impl Agent {
    fn with_memories<T>(&mut self, mut work: impl FnMut(&Memories<'_>) -> Result<T>) -> Option<T> {
        let project = &self.conversation.project;
        let paths = &self.tools.paths;
        let memory = &self.memory;
        let work = |store: &Store| {
            work(&Memories { store, paths, project, embedder: memory.embedder(store, Corpus::AllMemories, paths) })
        };
        (!self.event_writer.has_failed).then(|| self.event_writer.with(work))?
    }

    pub(super) fn attach_past_fixes(&mut self, failure: &Failure) {
        if !self.tools.settings.learn {
            return;
        }
        let paths = &self.tools.paths;
        let memory = &self.memory;
        let context = cyx_engine::context::Context::new(self.tools.state.clone());
        let similar = |store: &Store| {
            cyx_knowledge::learn::seen_before(
                store,
                failure,
                (&context, paths),
                memory.embedder(store, Corpus::Solved, paths),
                MAX_SOLVED,
            )
        };
        let found = self.event_writer.with(similar).unwrap_or_default();
        self.attachments.extend(found.iter().map(super::prompt::seen_before));
    }

    pub(super) fn attach_earlier_work(&mut self, user_request: &str) {
        let brief = self.with_memories(|memories| memories.brief(user_request)).flatten();
        self.attachments.splice(..0, brief);
    }

    /// Chooses the memory block for the turn.
    pub(super) fn load_memory_block(&mut self) {
        let mut topic = self.memory.user_request.clone();
        let budget = self.tools.settings.memory.budget;
        if let Some(record) = &self.tools.failure_record {
            topic += &format!(" {} {}", record.expanded, record.failure.error());
        }
        let conversation = self.conversation.id.clone();
        let is_sent = self.record_level > RecordLevel::Nothing;
        let problems = self.with_memories(|memories| memories.read_shared()).unwrap_or_default();
        self.event_writer.notices.extend(problems.into_iter().take(1).filter(|_| self.memory.state.is_none()));
        let own_command = cyx_engine::plan::project_command(&self.tools.state);
        let own_command = own_command.filter(|(command, _)| !self.notes.contains(command));
        let recalled = self.with_memories(|memories| {
            let head = memories.store.head_of(memories.project, &conversation)?;
            let resumed =
                head.map_or_else(|| memories.latest_state(), |head| Ok(Some(head)))?.filter(|_| is_resuming(&topic));
            let topic = resumed.map_or(topic.clone(), |it| format!("{} {}", it.work.asked, it.work.goal));
            let blocks = memories.blocks(&topic, budget, own_command.as_ref())?;
            if is_sent {
                memories.mark_reminded()?;
            }
            Ok((blocks, memories.store.rules(memories.project)?))
        });
        if let Some((blocks, rules)) = recalled {
            self.memory.blocks = blocks;
            self.tools.rule_monitor.begin(rules);
        }
    }

    pub(super) fn finish_turn(&mut self, answer: &Result<String>) {
        self.event(audit::TURN, &self.turn.clone(), &json!({"rules": self.tools.rule_monitor.rules.len()}));
        let this_turn = self.messages.iter().rev().take_while(|message| !matches!(message, Message::User { .. }));
        let last_reply = this_turn.into_iter().find_map(|message| match message {
            Message::Assistant(reply) if !reply.text.trim().is_empty() => Some(reply.text.clone()),
            _ => None,
        });
        let (trigger, progress) = match answer {
            Ok(answer) => ("turn", answer.clone()),
            Err(error) => {
                let is_interrupt = matches!(error.downcast_ref(), Some(ModelError::Interrupted));
                (
                    if is_interrupt { "interrupt" } else { "error" },
                    format!("Not finished. {}", last_reply.unwrap_or_default()),
                )
            }
        };
        self.commit_state(trigger, Some(&progress));
        if answer.is_ok() {
            self.extract();
        }
    }

    pub(super) fn before_compaction(&mut self) {
        if !self.tools.is_subagent {
            self.commit_state("compaction", None);
            self.extract();
        }
    }

    fn commit_state(&mut self, trigger: &str, progress: Option<&str>) {
        let redactor = &mut self.tools.redactor;
        let files: Vec<_> = self.tools.rule_monitor.changed.drain(..).map(|file| redactor.scrub(&file)).collect();
        let progress = progress.map(|text| redactor.scrub(text));
        let user_request = self.memory.user_request.clone();
        let change = |work: &mut Work, is_same_conversation: bool| {
            let is_resumed = is_resuming(&user_request) && !work.goal.is_empty();
            // A question, whether "where were we?" or one about something else, does not end the work in hand.
            let is_aside = is_question(&user_request)
                && files.is_empty()
                && !work.goal.is_empty()
                && (is_resumed || !is_same_conversation);
            match () {
                () if is_resumed => {}
                () if is_same_conversation || is_aside => {
                    work.asked = if user_request == work.goal { String::new() } else { user_request.clone() }
                }
                () => *work = Work { goal: user_request.clone(), ..Work::default() },
            }
            work.in_progress = progress.clone().filter(|_| !is_aside).unwrap_or(work.in_progress.clone());
            work.files.extend(files.clone());
        };
        let conversation = self.conversation.id.clone();
        if self.is_recording(RecordLevel::All) {
            let commit = |memories: &Memories<'_>| {
                memories.commit(&conversation, trigger, |commit, is_same_conversation| {
                    change(&mut commit.work, is_same_conversation)
                })
            };
            self.memory.state = self.with_memories(commit).flatten().map(|commit| commit.hash);
        }
    }

    fn extract(&mut self) {
        let from = std::mem::replace(&mut self.memory.extracted, self.messages.len());
        let mut said = Vec::new();
        let mut did = Vec::new();
        let mut answered = Vec::new();
        for message in &self.messages[from..] {
            let mut scrub = |text: &str| self.tools.redactor.scrub(text);
            match message {
                Message::User { text, .. } => said.push(scrub(text)),
                Message::Assistant(reply) => {
                    answered.push(scrub(&reply.text));
                    for (name, arguments) in reply.calls.iter().map(|call| (&call.name, call.object())) {
                        let subject = ["command", "path", "to"].into_iter().find_map(|key| arguments[key].as_str());
                        did.extend(subject.map(|subject| clipped(&scrub(&format!("{name} {subject}")), 200)));
                    }
                }
                _ => {}
            }
        }
        did.drain(..did.len().saturating_sub(MAX_ACTIONS));
        let [said, answered] = [said, answered].map(|texts| clipped(texts.join("\n").trim(), EXCHANGE_BYTES));
        if self.is_recording(RecordLevel::All) && !(said.is_empty() && answered.is_empty()) {
            self.start_extraction(Exchange {
                said,
                did,
                answered,
                state: self.memory.state.clone(),
                ..Exchange::default()
            });
        }
    }

    fn start_extraction(&mut self, exchange: Exchange) {
        let settings = &self.tools.settings.memory;
        let job = ExtractionJob {
            model: settings.model.clone().unwrap_or_else(|| self.model.name()),
            project: self.project(),
            turn: self.turn.clone(),
            exchange: Exchange { conversation: self.conversation.id.clone(), ..exchange },
        };
        if settings.extract
            && let Err(error) = background::start("reflect", &self.tools.paths, &job)
        {
            tracing::warn!("cannot start the extraction of memories: {error}");
            self.event_writer.notices.push(format!("No memories are extracted: {error:#}"));
        }
    }

    /// For `/remember`, which takes `--global` or `--shared` before its text.
    pub fn remember(&mut self, typed: &str) -> Result<Added> {
        let (option, text) =
            typed.split_once(' ').filter(|(first, _)| ["--global", "--shared"].contains(first)).unwrap_or(("", typed));
        let project = (option != "--global").then(|| self.project());
        let fact = Memory { text: text.into(), kind: guess_kind(text), project, ..Memory::default() };
        let paths = &self.tools.paths;
        let project = &self.conversation.project;
        let redactor = &mut self.tools.redactor;
        let memories = Memories { store: self.event_writer.store()?, paths, project, embedder: None };
        if option == "--shared" { memories.share(fact, redactor) } else { memories.add(fact, None, redactor) }
    }

    /// For `/correct`, which takes `--global` before its text.
    pub fn correct(&mut self, typed: &str) -> Result<Added> {
        let (project, text) =
            typed.strip_prefix("--global ").map_or((Some(self.project()), typed), |text| (None, text));
        let rule = Memory { text: text.into(), project, ..Memory::default() };
        let store = self.event_writer.store()?;
        let paths = &self.tools.paths;
        let project = &self.conversation.project;
        let memories =
            Memories { store, paths, project, embedder: self.memory.embedder(store, Corpus::AllMemories, paths) };
        let added = memories.correct(rule, None, &mut self.tools.redactor)?;
        if store.head_of(project, &self.conversation.id)?.is_some() {
            memories.commit(&self.conversation.id, "correction", |commit, _| {
                commit.work.corrections.push(added.memory.id)
            })?;
        }
        let may_repeat = !added.is_repeat && store.rules(project)?.len() > 1;
        self.event_writer.correction(&added.memory);
        // A rule that is not promoted comes only with its topic, but this conversation must have it now.
        if !self.messages.is_empty() {
            self.push(Message::Note { text: format!("The person has given you a rule: {}", added.memory.text) });
        } else {
            self.attachments.push(format!("<rule>\n{}\n</rule>", added.memory.text));
        }
        if may_repeat {
            self.start_extraction(Exchange {
                said: added.memory.text.clone(),
                new_rule: Some(added.memory.id),
                ..Exchange::default()
            });
        }
        Ok(added)
    }
}
