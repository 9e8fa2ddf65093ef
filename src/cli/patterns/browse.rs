use std::io;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
use serde_json::json;

use crate::cli::output::{print, print_either, print_json, term_style};
use crate::pattern_search::{self, Found, PatternIndex};
use crate::ui;
use cyx_core::config::Paths;
use cyx_core::text::{printable, printable_lines};
use cyx_engine::context::closest;
use cyx_engine::diagnose::{self, References};
use cyx_engine::pattern::{Entry, Library, Tier};

const PAGE_SIZE: usize = 20;

/// List the patterns that apply here
#[derive(clap::Args)]
pub struct List {
    /// Only ids that start with this, such as git/
    prefix: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Print one pattern as YAML
#[derive(clap::Args)]
pub struct Show {
    /// The pattern
    id: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Find the pattern that answers an error, or patterns by words
///
/// The text is diagnosed as `cyx explain` would, and the pattern that answers comes first, with its fixes. The others
/// follow by relevance. Nothing is run or recorded.
#[derive(clap::Args)]
pub struct Search {
    /// An error message, or words of a pattern's id, cause, fixes or examples
    #[arg(required = true)]
    words: Vec<String>,
    /// How many to a page; 20 if left out, and all for --json without --page
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
    /// Which page; the first if left out
    #[arg(long, value_name = "N")]
    page: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    tier: Tier,
    source: &'a str,
    cause: String,
    muted: bool,
    #[serde(skip)]
    summary: String,
}

fn library(paths: &Paths) -> Library {
    let library = Library::load(diagnose::sources_here(paths));
    library.problems.iter().for_each(|problem| eprintln!("cyx: {problem}"));
    library
}

fn rows<'a>(entries: impl Iterator<Item = &'a Entry>, library: &Library, paths: &Paths) -> Vec<Row<'a>> {
    let muted = pattern_search::muted(library, paths);
    let row = |entry: &'a Entry| Row {
        id: &entry.id,
        tier: entry.tier,
        source: entry.source(),
        cause: entry.trimmed_pattern().cause.clone(),
        muted: muted.contains(&*entry.id),
        summary: entry.trimmed_pattern().summary(),
    };
    entries.map(row).collect()
}

fn table(rows: &[Row<'_>]) -> String {
    let width = rows.iter().map(|row| row.id.len()).max().unwrap_or(0);
    let line = |row: &Row<'_>| {
        format!("{:width$}  {}{}\n", row.id, if row.muted { "(muted) " } else { "" }, printable(&row.summary))
    };
    rows.iter().map(line).collect()
}

impl List {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let library = library(&paths);
        let prefix = self.prefix.as_deref().unwrap_or_default();
        let mut entries: Vec<_> = library.entries.iter().filter(|entry| entry.id.starts_with(prefix)).collect();
        entries.sort_by_key(|entry| (entry.tier, &entry.id));
        let rows = rows(entries.into_iter(), &library, &paths);
        print_either(self.json, &json!({"patterns": rows}), &table(&rows))
    }
}

impl Search {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let index = PatternIndex::new(library(&paths));
        let Found { answer, entries } = index.search(&self.words.join(" "))?;
        let total = entries.len();
        let usual_limit = if self.json && self.page.is_none() { usize::MAX } else { PAGE_SIZE };
        let limit = self.limit.map_or(usual_limit, NonZeroUsize::get);
        let page = self.page.map_or(1, NonZeroUsize::get);
        let pages = total.div_ceil(limit).max(1);
        ensure!(page <= pages, "there is no page {page}; the last is {pages}");
        let rows = rows(entries.into_iter().skip((page - 1) * limit).take(limit), &index.library, &paths);
        if self.json {
            return print_json(&json!({"patterns": rows, "total": total, "fixes": ui::fixes_json(answer.as_ref())}));
        }
        let answer = answer.filter(|_| page == 1).map(|it| ui::details(&it, term_style(io::stdout())) + "\n");
        print(&(answer.unwrap_or_default() + &table(&rows)))?;
        if total == 0 {
            eprintln!("No pattern answers that or has those words. `cyx patterns new` writes one.");
        } else if page < pages {
            eprintln!("Page {page} of {pages}, of {total} patterns. --page {} shows the next.", page + 1);
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Show {
    pub fn run(self) -> Result<ExitCode> {
        let library = library(&Paths::find()?);
        let entry = library.find(&self.id).ok_or_else(|| {
            match closest(&self.id, library.entries.iter().map(|it| &*it.id)) {
                Some(id) => anyhow!("there is no pattern `{}`; did you mean {id}?", self.id),
                None => anyhow!("there is no pattern `{}`; try `cyx patterns search`", self.id),
            }
        })?;
        if self.json {
            return print_json(&entry.pattern());
        }
        let mut yaml = serde_saphyr::to_string(&[entry.pattern()])?;
        yaml.extend(References::of(&entry.pattern()).definitions().iter().map(|line| format!("# {line}\n")));
        let proved: String = entry.pattern().proved_fixes().iter().map(|it| format!("# {}\n", printable(it))).collect();
        print(&format!("# {}\n{proved}{}\n", printable(entry.source()), printable_lines(&yaml)))
    }
}
