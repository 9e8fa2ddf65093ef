mod listing;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use serde_json::json;

use super::memory_context::{MemoryContext, embedder, redactor};
use super::output::{print, print_either, print_json};
use cyx_core::config::Project;
use cyx_core::text::printable_lines;
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::memory::{Added, guess_kind};
use cyx_knowledge::store::{self, Corpus, Id, Kind, Memory, Source, Time};

/// Add, search and erase what the agent remembers
///
/// Rules and preferences reach every conversation, and other facts when they bear on its task.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List this project's and your own (the default)
    List(Filter),
    /// Remember a fact
    Add(Fact),
    /// List those that bear on a question, best first
    Search {
        #[arg(required = true)]
        query: Vec<String>,
        /// Among those that held then: a day, a time, or how long ago
        #[arg(long, value_name = "TIME", value_parser = Time::through)]
        as_of: Option<Time>,
        /// The most to show
        #[arg(long, value_name = "N", default_value_t = 10)]
        limit: usize,
    },
    /// Erase facts or rules for good
    #[command(visible_alias = "remove")]
    Forget {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<Id>,
    },
    /// Give the agent a rule; the third time, it is promoted
    Correct(Rule),
    /// List the rules
    Rules,
    /// Put a rule in every prompt
    Promote { id: Id },
    /// Let a rule give way when the budget is full
    Demote { id: Id },
    /// Print them as Markdown; with --json, superseded ones too
    Export,
    /// Count them
    Stats,
}

#[derive(clap::Args, Default)]
struct Filter {
    /// Those that held then: a day, a time, or how long ago
    #[arg(long, value_name = "TIME", value_parser = Time::through)]
    as_of: Option<Time>,
    /// Those of every project, and superseded ones too
    #[arg(long, conflicts_with = "as_of")]
    all: bool,
    /// Only those of this type
    #[arg(long = "type", value_name = "TYPE")]
    kind: Option<Kind>,
    /// Only those with this tag
    #[arg(long)]
    tag: Option<String>,
}

#[derive(clap::Args)]
struct Fact {
    /// One short fact; words such as #db in it are tags too
    #[arg(required = true)]
    text: Vec<String>,
    /// Guessed if left out
    #[arg(long = "type", value_name = "TYPE")]
    kind: Option<Kind>,
    /// A word to find it by
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',')]
    tags: Vec<String>,
    /// For every project
    #[arg(long)]
    global: bool,
    /// For the team, in .cyx/memory/
    #[arg(long, conflicts_with_all = ["global", "replaces"])]
    shared: bool,
    /// The fact that is no longer true
    #[arg(long, value_name = "ID")]
    replaces: Option<Id>,
}

#[derive(clap::Args)]
struct Rule {
    #[arg(required = true, value_name = "RULE")]
    text: Vec<String>,
    /// For every project
    #[arg(long)]
    global: bool,
    /// The rule that this one repeats
    #[arg(long, value_name = "ID")]
    same_as: Option<Id>,
    /// A command that breaks it, such as 'git push --force'
    #[arg(long)]
    command: Option<String>,
    /// A path that it forbids changing, such as dist/ or '*.lock'
    #[arg(long)]
    path: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let context = MemoryContext::here()?;
        let team =
            Project::find(context.project.as_ref(), &context.paths).filter(|team| team.folder.join("memory").is_dir());
        team.and_then(|team| team.unused_reason())
            .inspect(|complaint| eprintln!("cyx: {}", printable_lines(complaint)));
        let memories = context.memories(None);
        let json = self.json;
        match self.action.unwrap_or(Action::List(Filter::default())) {
            Action::List(filter) => listing::list(&filter.apply(&context)?, json),
            Action::Add(fact) => print_added(&fact.add(&context)?, json),
            Action::Search { query, as_of, limit } => {
                let found =
                    context.memories(embedder(&context.paths).as_ref()).search(&query.join(" "), as_of, limit)?;
                listing::list(&found.into_iter().map(|(memory, _)| memory).collect::<Vec<_>>(), json)
            }
            Action::Forget { ids } => forget(&context, &ids, json),
            Action::Correct(rule) => print_added(&rule.add(&context)?, json),
            Action::Rules => listing::list(&context.store.rules(&context.project)?, json),
            Action::Promote { id } => listing::list(&[memories.set_promoted(id, true)?], json),
            Action::Demote { id } => listing::list(&[memories.set_promoted(id, false)?], json),
            Action::Export => listing::export(&context, json),
            Action::Stats => listing::stats(&context, json),
        }
        .inspect(|_| {
            if !json {
                super::recall::offer_model(&context.paths)
            }
        })
    }
}

impl Filter {
    fn apply(self, context: &MemoryContext) -> Result<Vec<Memory>> {
        let corpus = if self.all { Corpus::AllMemories } else { Corpus::Memories(&context.project, self.as_of) };
        let mut found = context.store.memories(corpus)?;
        let tag = self.tag.map(|tag| tag.trim_start_matches('#').to_lowercase());
        found.retain(|it| {
            self.kind.is_none_or(|kind| it.kind == kind) && tag.as_ref().is_none_or(|tag| it.tags.contains(tag))
        });
        Ok(found)
    }
}

impl Fact {
    fn add(self, context: &MemoryContext) -> Result<Added> {
        let text = self.text.join(" ");
        let embedder = embedder(&context.paths);
        let memories = context.memories(embedder.as_ref());
        let project = (!self.global).then(|| context.project.clone());
        if let Some(old) = self.replaces.map(|id| memories.get(id)).transpose()? {
            let is_own = old.kind != Kind::Correction && old.source != Source::Shared && old.until.is_none();
            ensure!(
                is_own && old.project.is_none_or(|it| it == context.project),
                "{} is no fact of yours that holds here; `cyx memory forget` erases it",
                old.id
            );
        }
        let fact = Memory {
            kind: self.kind.unwrap_or_else(|| guess_kind(&text)),
            text,
            tags: self.tags,
            project,
            ..Memory::default()
        };
        if self.shared {
            memories.share(fact, &mut redactor())
        } else {
            memories.add(fact, self.replaces, &mut redactor())
        }
    }
}

impl Rule {
    fn add(self, context: &MemoryContext) -> Result<Added> {
        let embedder = embedder(&context.paths);
        let project = (!self.global).then(|| context.project.clone());
        let memories = context.memories(embedder.as_ref());
        self.same_as.map(|id| memories.rule(id)).transpose()?;
        let rule = Memory {
            text: self.text.join(" "),
            project,
            forbids_command: self.command,
            forbids_path: self.path,
            ..Memory::default()
        };
        let added = memories.correct(rule, self.same_as, &mut redactor())?;
        EventWriter::new(context.paths.clone(), store::TIMEOUT).correction(&added.memory);
        Ok(added)
    }
}

fn print_added(added: &Added, json: bool) -> Result<ExitCode> {
    let mut entry = json!(added.memory);
    entry["repeat"] = added.is_repeat.into();
    entry["supersedes"] = added.superseded.iter().map(|old| json!(old.id)).collect();
    if json { print_json(&entry) } else { print(&(printable_lines(&added.message()) + "\n")) }
}

fn forget(context: &MemoryContext, ids: &[Id], json: bool) -> Result<ExitCode> {
    let memories = context.memories(None);
    let mut gone = Vec::new();
    // A slip in one id must not leave the job half done.
    ids.iter().try_for_each(|id| memories.get(*id).map(drop))?;
    for id in ids {
        if !gone.contains(id) {
            gone.extend(memories.forget(*id)?.into_iter().map(|memory| memory.id));
        }
    }
    let names: Vec<_> = gone.iter().map(Id::to_string).collect();
    print_either(json, &json!({"forgotten": gone}), &format!("Forgot {}.\n", names.join(", ")))
}
