//! The agent's side of memory: what it is given before a turn, and what is kept after one.

use std::cell::OnceCell;

use anyhow::Result;
use serde_json::json;

use super::extraction_job::ExtractionJob;
use super::records::RecordLevel;
use super::{Agent, Frontend, Message};
use crate::provider::ModelError;
use cyx_core::background;
use cyx_core::failure::Failure;
use cyx_core::log::LogError;
use cyx_core::text::clipped;
use cyx_knowledge::audit;
use cyx_knowledge::memory::extraction::Exchange;
use cyx_knowledge::memory::resumption::{Relation, Turn};
use cyx_knowledge::memory::state::is_resuming;
use cyx_knowledge::memory::{Added, Memories, guess_kind};
use cyx_knowledge::recall::Embedder;
use cyx_knowledge::store::{Corpus, Id, Kind, Memory, Store};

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
    /// What the last commit's turn was to the saved work, and the files that it changed.
    relation: Relation,
    files: Vec<String>,
    /// The person's messages in this turn, redacted.
    pub(super) said: Vec<String>,
    /// What the `memory` tool has stored in this turn: how often, which rules and which facts.
    pub(super) writes: usize,
    pub(super) counted: Vec<Id>,
    pub(super) discovered: Vec<Id>,
    embedder: OnceCell<Option<Embedder>>,
}

impl MemoryState {
    pub(crate) fn start_at(&mut self, messages: usize) {
        *self = Self { extracted: messages, embedder: std::mem::take(&mut self.embedder), ..Self::default() };
    }

    /// Loading the model takes a while, so it waits until there is something to search.
    pub(super) fn embedder(
        &self,
        store: &Store,
        corpus: Corpus<'_>,
        paths: &cyx_core::config::Paths,
    ) -> Option<&Embedder> {
        // The search that follows meets the same error, and reports it.
        let has_rows = store.max_id(corpus).ok()? > 0;
        let load = || Embedder::load(paths).or_warn("cannot load the search model")?;
        // It may be fetched in the middle of a conversation.
        let is_there = cyx_knowledge::recall::FILES.iter().all(|file| file.local_path(paths).exists());
        (has_rows && is_there).then(|| self.embedder.get_or_init(load).as_ref())?
    }
}

impl Agent {
    pub(super) fn with_memories<T>(&mut self, mut work: impl FnMut(&Memories<'_>) -> Result<T>) -> Option<T> {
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

    /// Extraction ends after its turn has, so what it kept is told at the start of the project's next.
    pub(super) fn announce_kept(&mut self, frontend: &dyn Frontend) {
        if self.is_recording(RecordLevel::All) && !frontend.is_quiet() {
            let lines = self.with_memories(|memories| memories.take_unseen()).unwrap_or_default();
            self.event_writer.notices.extend(cyx_knowledge::event_writer::one_notice(lines));
        }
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
        self.memory.said.clear();
        self.memory.counted.clear();
        self.memory.discovered.clear();
        self.memory.writes = 0;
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
        let this_turn = self.messages.iter().rev().take_while(|message| !matches!(message, Message::User { .. }));
        let has_run_commands =
            this_turn.into_iter().any(|message| matches!(message, Message::Tool(result) if result.name == "shell"));
        let turn = Turn { prompt: &user_request, files: &files, has_run_commands, progress: progress.as_deref() };
        let conversation = self.conversation.id.clone();
        let rules = self.memory.counted.clone();
        let facts = self.memory.discovered.clone();
        let mut relation = Relation::Aside;
        if self.is_recording(RecordLevel::All) {
            let commit = |memories: &Memories<'_>| {
                memories.commit(&conversation, trigger, |commit, is_own| {
                    relation = turn.apply(commit, is_own);
                    commit.work.corrections.extend(&rules);
                    commit.work.discoveries.extend(&facts);
                })
            };
            self.memory.state = self.with_memories(commit).flatten().map(|commit| commit.hash);
        }
        self.memory.relation = relation;
        self.memory.files = files;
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
                counted: self.memory.counted.clone(),
                relation: self.memory.relation,
                files: self.memory.files.clone(),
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
        let store = self.event_writer.store()?;
        let embedder = self.memory.embedder(store, Corpus::AllMemories, paths);
        let memories = Memories { store, paths, project, embedder };
        if option == "--shared" {
            return memories.share(fact, redactor);
        }
        let added = memories.add(fact, None, redactor)?;
        let Memory { id, text, .. } = &added.memory;
        let is_other_fact = |other: &Memory| other.id != *id && other.kind != Kind::Correction;
        let has_related = memories.facts_near(text)?.iter().any(is_other_fact)
            || memories.search(text, None, 2)?.iter().any(|(other, _)| is_other_fact(other));
        if has_related && !added.is_repeat {
            self.start_comparison(&added.memory);
        }
        Ok(added)
    }

    /// Has the model say what a new fact or rule repeats or replaces, where their words do not show it.
    fn start_comparison(&mut self, new: &Memory) {
        if self.is_recording(RecordLevel::All) {
            self.start_extraction(Exchange { said: new.text.clone(), new_memory: Some(new.id), ..Exchange::default() });
        }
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
        // A rule that is not promoted may not fit the budget, but this conversation must have it now.
        if !self.messages.is_empty() {
            self.push(Message::Note { text: format!("The person has given you a rule: {}", added.memory.text) });
        } else {
            self.attachments.push(format!("<rule>\n{}\n</rule>", added.memory.text));
        }
        if may_repeat {
            self.start_comparison(&added.memory);
        }
        Ok(added)
    }
}
