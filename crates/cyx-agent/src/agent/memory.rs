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
pub struct MemoryState {
    /// For the system prompt of this turn.
    pub block: String,
    /// What the person last asked for, fit to be stored.
    pub wish: String,
    /// How many messages extraction has had.
    extracted: usize,
    /// The hash of the last state that was committed.
    state: Option<String>,
    embedder: OnceCell<Option<Embedder>>,
}

impl MemoryState {
    pub fn start_at(&mut self, messages: usize) {
        *self = Self { extracted: messages, embedder: std::mem::take(&mut self.embedder), ..Self::default() };
    }

    /// Loading the model takes a while, so it waits until there is something to search.
    fn embedder(&self, store: &Store, corpus: Corpus<'_>, paths: &cyx_core::config::Paths) -> Option<&Embedder> {
        (store.extent(corpus).ok()? > 0).then(|| self.embedder.get_or_init(|| Embedder::load(paths).ok()?).as_ref())?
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

    pub(super) fn attach_solved(&mut self, failure: &Failure) {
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

    pub(super) fn attach_earlier_work(&mut self, wish: &str) {
        let brief = self.with_memories(|memories| memories.brief(wish)).flatten();
        self.attachments.splice(..0, brief);
    }

    /// Chooses the memory block for the turn, so that it stays the same, and cached, for all of its requests.
    pub fn recollect(&mut self) {
        let mut topic = self.memory.wish.clone();
        let budget = self.tools.settings.memory.budget;
        if let Some(record) = &self.tools.failed {
            topic += &format!(" {} {}", record.expanded, record.failure.error());
        }
        let conversation = self.conversation.id.clone();
        let is_sent = self.record_level > RecordLevel::Nothing;
        let problems = self.with_memories(|memories| memories.read_shared()).unwrap_or_default();
        self.event_writer.notices.extend(problems.into_iter().take(1).filter(|_| self.memory.state.is_none()));
        let recalled = self.with_memories(|memories| {
            let own = memories.store.head_of(memories.project, &conversation)?;
            let going_on =
                own.map_or_else(|| memories.latest_state(), |own| Ok(Some(own)))?.filter(|_| is_resuming(&topic));
            let block = memories
                .block(&going_on.map_or(topic.clone(), |it| format!("{} {}", it.work.asked, it.work.goal)), budget)?;
            is_sent.then(|| memories.mark_reminded()).transpose()?;
            Ok((block, memories.store.rules(memories.project)?))
        });
        if let Some((block, rules)) = recalled {
            self.memory.block = self.tools.redactor.hide(&block);
            self.tools.monitor.begin(rules);
        }
    }

    pub(super) fn close_turn(&mut self, answer: &Result<String>) {
        self.event(audit::TURN, &self.turn.clone(), &json!({"rules": self.tools.monitor.rules.len()}));
        let said = self.messages.iter().rev().take_while(|message| !matches!(message, Message::User { .. }));
        let last_words = said.into_iter().find_map(|message| match message {
            Message::Assistant(reply) if !reply.text.trim().is_empty() => Some(reply.text.clone()),
            _ => None,
        });
        let (trigger, progress) = match answer {
            Ok(answer) => ("turn", answer.clone()),
            Err(error) => {
                let is_interrupt = matches!(error.downcast_ref(), Some(ModelError::Interrupted));
                (
                    if is_interrupt { "interrupt" } else { "error" },
                    format!("Not finished. {}", last_words.unwrap_or_default()),
                )
            }
        };
        self.commit_state(trigger, Some(&progress));
        if answer.is_ok() {
            self.extract();
        }
    }

    pub(super) fn before_compaction(&mut self) {
        if !self.tools.is_nested {
            self.commit_state("compaction", None);
            self.extract();
        }
    }

    fn commit_state(&mut self, trigger: &str, progress: Option<&str>) {
        let redactor = &mut self.tools.redactor;
        let files: Vec<_> = self.tools.monitor.changed.drain(..).map(|file| redactor.scrub(&file)).collect();
        let progress = progress.map(|text| redactor.scrub(text));
        let wish = self.memory.wish.clone();
        let change = |work: &mut Work, is_own: bool| {
            let goes_on = is_resuming(&wish) && !work.goal.is_empty();
            // A question, whether "where were we?" or one about something else, does not end the work in hand.
            let is_aside = is_question(&wish) && files.is_empty() && !work.goal.is_empty() && (goes_on || !is_own);
            match () {
                () if goes_on => {}
                () if is_own || is_aside => work.asked = if wish == work.goal { String::new() } else { wish.clone() },
                () => *work = Work { goal: wish.clone(), ..Work::default() },
            }
            work.in_progress = progress.clone().filter(|_| !is_aside).unwrap_or(work.in_progress.clone());
            work.files.extend(files.clone());
        };
        let conversation = self.conversation.id.clone();
        if self.keeps(RecordLevel::All) {
            let commit = |memories: &Memories<'_>| {
                memories.commit(&conversation, trigger, |commit, is_own| change(&mut commit.work, is_own))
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
        if self.keeps(RecordLevel::All) && !(said.is_empty() && answered.is_empty()) {
            self.reflect(Exchange { said, did, answered, state: self.memory.state.clone(), ..Exchange::default() });
        }
    }

    fn reflect(&mut self, exchange: Exchange) {
        let settings = &self.tools.settings.memory;
        let reflection = ExtractionJob {
            model: settings.model.clone().unwrap_or_else(|| self.model.name()),
            project: self.project(),
            turn: self.turn.clone(),
            exchange: Exchange { conversation: self.conversation.id.clone(), ..exchange },
        };
        if settings.extract
            && let Err(error) = background::start("reflect", &self.tools.paths, &reflection)
        {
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
            self.reflect(Exchange {
                said: added.memory.text.clone(),
                new_rule: Some(added.memory.id),
                ..Exchange::default()
            });
        }
        Ok(added)
    }
}
