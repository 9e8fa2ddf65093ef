//! Finding files by name and by content. Links are not followed, and files that may hold secrets are not read.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use globset::GlobBuilder;
use ignore::WalkBuilder;
use serde::Deserialize;

use super::files::read_regular_file;
use super::{ToolContext, ToolOutput};
use crate::agent::permissions::Access;
use crate::agent::{Event, Frontend};
use cyx_core::text::clipped;

const MAX_LINES: usize = 200;
const MAX_LINE_LEN: usize = 300;

#[derive(Deserialize)]
pub(crate) struct Search {
    pattern: String,
    path: Option<String>,
    glob: Option<String>,
}

impl ToolContext {
    pub(super) fn glob(&mut self, args: &Search, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let root = self.permitted_root("glob", args, frontend)?;
        let lines = self.walk(&root, Some(&args.pattern), frontend, |tools, file| {
            let is_denied = tools.permissions.refusal("glob", &Access::Read(file)).is_some();
            if is_denied { Vec::new() } else { vec![tools.permissions.shown(file)] }
        })?;
        Ok(ToolOutput::counted(lines, "file"))
    }

    pub(super) fn grep(&mut self, args: &Search, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let root = self.permitted_root("grep", args, frontend)?;
        let regex =
            regex::RegexBuilder::new(&args.pattern).multi_line(true).crlf(true).build().context("Invalid regex")?;
        let lines = self.walk(&root, args.glob.as_deref(), frontend, |tools, file| {
            let bytes =
                (file == root || tools.permissions.is_searchable(file)).then(|| read_regular_file(file).ok()).flatten();
            let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
            if text.contains('\0') || !regex.is_match(&text) {
                return Vec::new();
            }
            // Matched after redaction, or a regex could guess a secret letter by letter.
            let text = tools.redactor.hide(&text);
            let shown = tools.permissions.shown(file);
            let found = text.lines().enumerate().filter(|(_, line)| regex.is_match(line)).take(MAX_LINES + 1);
            found.map(|(at, line)| format!("{shown}:{}:{}", at + 1, clipped(line, MAX_LINE_LEN))).collect()
        })?;
        Ok(ToolOutput::counted(lines, "match"))
    }

    fn permitted_root(&mut self, tool: &str, args: &Search, frontend: &mut dyn Frontend) -> Result<PathBuf> {
        let root = self.permissions.resolve(args.path.as_deref().unwrap_or("."))?;
        frontend.show(Event::Tool {
            name: tool,
            subject: &format!("{} in {}", args.pattern, self.permissions.shown(&root)),
        });
        self.permit(tool, &[Access::Read(&root)], None, frontend)?;
        ensure!(root.exists(), "There is no {}", self.permissions.shown(&root));
        Ok(root)
    }

    fn walk(
        &mut self,
        root: &Path,
        glob: Option<&str>,
        frontend: &mut dyn Frontend,
        mut lines_for: impl FnMut(&mut Self, &Path) -> Vec<String>,
    ) -> Result<String> {
        // As in .gitignore, a bare name matches at any depth.
        let glob = glob.map_or_else(|| "**".into(), |it| if it.contains('/') { it.into() } else { format!("**/{it}") });
        let glob = GlobBuilder::new(glob.trim_start_matches("./")).literal_separator(true).build()?.compile_matcher();
        let mut walker = WalkBuilder::new(root);
        walker
            .hidden(false)
            // A `.ignore` could bring back what git ignores, which is guarded.
            .ignore(false)
            .require_git(false)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(|entry| entry.file_name() != ".git");
        let mut lines = Vec::new();
        let deadline = Instant::now() + Duration::from_secs(self.settings.tool_timeout_s);
        for entry in walker.build().flatten().filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file())) {
            let file = entry.path();
            if frontend.interrupted() || Instant::now() > deadline {
                bail!("The search was stopped.");
            } else if file == root
                || glob.is_match(file)
                || file.strip_prefix(root).is_ok_and(|rest| glob.is_match(rest))
            {
                lines.extend(lines_for(self, file));
            }
            if lines.len() > MAX_LINES {
                lines.truncate(MAX_LINES);
                lines.push("[there are more; narrow the search]".into());
                break;
            }
        }
        Ok(lines.join("\n"))
    }
}
