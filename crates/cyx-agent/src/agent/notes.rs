//! The instructions that people keep for agents: `AGENTS.md`, `CLAUDE.md`, and the files that those import.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::tools::ToolContext;
use cyx_core::config::{absolute, read_text};
use cyx_core::text::clipped;

const NAMES: [&str; 3] = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md"];
const MAX_FILE_BYTES: u64 = 1024 * 1024;
const SENT_FILE_BYTES: usize = 16 * 1024;
/// Once so much is gathered, no more is imported.
const IMPORT_LIMIT_BYTES: usize = 48 * 1024;
/// As in Claude Code.
const MAX_IMPORT_DEPTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Person,
    /// Its links and imports could bring in any file of the person's.
    Project,
}

struct Notes<'a> {
    tools: &'a ToolContext,
    text: String,
    files: HashSet<PathBuf>,
    contents: HashSet<String>,
    problems: Vec<String>,
}

/// The person's own file, and then the project's from its top down to the directory; empty if there is none.
/// Also returns what could not be read.
pub(super) fn load(tools: &ToolContext) -> (String, Vec<String>) {
    let mut notes =
        Notes { tools, text: String::new(), files: HashSet::new(), contents: HashSet::new(), problems: Vec::new() };
    if let Ok(own) = tools.paths.config_home.join("cyx/AGENTS.md").canonicalize() {
        notes.add(&own, Owner::Person, 0);
    }
    let root = &tools.permissions.root;
    let folders: Vec<_> = tools.state.cwd.ancestors().take_while(|folder| folder.starts_with(root)).collect();
    for file in folders.iter().rev().flat_map(|folder| NAMES.map(|name| folder.join(name))) {
        let Ok(real) = file.canonicalize() else { continue };
        let is_notes = real.starts_with(root) && NAMES.iter().any(|name| real.ends_with(name));
        if is_notes || notes.may_import(&real, Owner::Project) {
            notes.add(&real, Owner::Project, 0);
        }
    }
    let Notes { text, problems, .. } = notes;
    (if text.is_empty() { text } else { format!("<project-notes>\n{text}</project-notes>") }, problems)
}

impl Notes<'_> {
    /// `file` has its links resolved.
    fn add(&mut self, file: &Path, owner: Owner, depth: usize) {
        if !self.files.insert(file.to_owned()) {
            return;
        }
        let content = match read_text(file, MAX_FILE_BYTES) {
            Ok(content) => content.trim().replace("\r\n", "\n"),
            Err(why) => return self.problems.push(format!("{} is skipped: {why}", file.display())),
        };
        let imports = imports(&content);
        let says_more = content.split_whitespace().count() > imports.len();
        if says_more && self.contents.insert(content.clone()) {
            self.text += &format!("From {}:\n{}\n", file.display(), clipped(&content, SENT_FILE_BYTES));
        }
        for name in imports.into_iter().filter(|_| depth < MAX_IMPORT_DEPTH) {
            let named = absolute(name, file.parent().unwrap_or(file), &self.tools.paths.home);
            let Some(real) = named.canonicalize().ok().filter(|real| self.may_import(real, owner)) else { continue };
            if self.text.len() < IMPORT_LIMIT_BYTES {
                self.add(&real, owner, depth + 1);
            } else if !self.files.contains(&real) {
                let limit = IMPORT_LIMIT_BYTES / 1024;
                return self
                    .problems
                    .push(format!("@{name} and later imports are skipped: notes are over {limit} KiB"));
            }
        }
    }

    fn may_import(&self, file: &Path, owner: Owner) -> bool {
        file.extension().is_some_and(|it| it.eq_ignore_ascii_case("md"))
            && (owner == Owner::Person || self.tools.permissions.is_freely_readable(file))
    }
}

/// The `@path`s outside of code.
fn imports(markdown: &str) -> Vec<&str> {
    let mut fence = None;
    let mut names = Vec::new();
    for line in markdown.lines() {
        let mark = ["```", "~~~"].into_iter().find(|mark| line.trim_start().starts_with(mark));
        match (fence, mark) {
            (None, None) => {
                let words = line.split('`').step_by(2).flat_map(str::split_whitespace);
                let named = words.filter_map(|word| word.trim_start_matches('(').strip_prefix('@'));
                names.extend(named.map(|name| name.trim_end_matches(['.', ',', ':', ';', ')'])));
            }
            (None, _) => fence = mark,
            _ if fence == mark => fence = None,
            _ => {}
        }
    }
    names
}
