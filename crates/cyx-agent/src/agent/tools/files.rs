//! Reading and changing files. Each change is shown, permitted and journalled, in that order.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use similar::TextDiff;

use super::{OUTPUT_BYTES, ToolContext, ToolOutput};
use crate::agent::permissions::Access;
use crate::agent::undo::{Tree, remove};
use crate::agent::{Event, Frontend};
use cyx_core::config::resolve;
use cyx_core::log::LogError;
use cyx_core::text::clipped;

const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;
const MAX_LINE_LEN: usize = 2000;
const MAX_MENTIONS: usize = 8;
const DIFF_TIMEOUT: Duration = Duration::from_secs(1);
const BOM: char = '\u{feff}';

#[derive(Deserialize)]
pub(crate) struct Read {
    path: String,
    offset: Option<usize>,
    limit: Option<usize>,
}

#[derive(Deserialize)]
pub(crate) struct Write {
    path: String,
    content: String,
}

#[derive(Deserialize)]
pub(crate) struct Edit {
    path: String,
    #[serde(alias = "old_string")]
    old_text: String,
    #[serde(alias = "new_string")]
    new_text: String,
    replace_all: Option<bool>,
}

#[derive(Deserialize)]
pub(crate) struct Transfer {
    #[serde(alias = "source")]
    from: String,
    #[serde(alias = "destination")]
    to: String,
}

#[derive(Deserialize)]
pub(crate) struct Delete {
    path: String,
}

/// A pipe or a device is refused, since opening one can block for ever.
pub(crate) fn read_regular_file(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        metadata if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
        metadata if metadata.len() > MAX_FILE_BYTES => {
            Err(io::Error::other(format!("it is over {} MiB; use head or tail", MAX_FILE_BYTES >> 20)))
        }
        _ => fs::read(path),
    }
}

impl ToolContext {
    pub(super) fn read_file(&mut self, args: &Read, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let path = self.permissions.resolve(&args.path)?;
        frontend.show(Event::Tool { name: "read_file", subject: &self.permissions.shown(&path) });
        self.permit("read_file", &[Access::Read(&path)], None, frontend)?;
        let page =
            self.read_page(&path, args.offset, args.limit).with_context(|| format!("Cannot read {}", args.path))?;
        Ok(ToolOutput::counted(page, "lines"))
    }

    /// Redacted whole, so that a page which starts inside a key does not show it.
    fn read_page(&mut self, path: &Path, offset: Option<usize>, limit: Option<usize>) -> Result<String> {
        let text = if path.is_dir() {
            listing(path)?
        } else {
            String::from_utf8_lossy(&read_regular_file(path)?).into_owned()
        };
        ensure!(!text.contains('\0'), "it is binary, or not UTF-8");
        let text = self.redactor.hide(text.trim_start_matches(BOM));
        let skipped = offset.unwrap_or(1).saturating_sub(1);
        let mut page = String::new();
        for (at, line) in text.lines().enumerate().skip(skipped) {
            if page.len() + 2 * MAX_LINE_LEN > OUTPUT_BYTES
                || limit.is_some_and(|limit| limit > 0 && at - skipped >= limit)
            {
                return Ok(page + &format!("[of {} lines; go on with offset {}]", text.lines().count(), at + 1));
            }
            page += &format!("{}\n", clipped(line, MAX_LINE_LEN));
        }
        Ok(page)
    }

    /// The files that a prompt names with `@`. One that needs a question is left for the model to ask for.
    pub(crate) fn mentioned_files(&mut self, prompt: &str) -> Vec<String> {
        let names = prompt.split_whitespace().filter_map(|word| word.strip_prefix('@'));
        let attach = |name: &str| {
            let name = name.trim_end_matches(['.', ',', ':', ';', '?', '!', ')']);
            let path = self.permissions.resolve(name).ok().filter(|path| !name.is_empty() && path.exists())?;
            if !self.permissions.is_freely_readable(&path) {
                return Some(format!(
                    "<file path={name:?}>Not attached, since it needs approval; use read_file.</file>"
                ));
            }
            Some(format!(
                "<file path={name:?}>\n{}</file>",
                self.read_page(&path, None, None).or_debug("cannot attach a file named with @")?
            ))
        };
        names.take(MAX_MENTIONS).filter_map(attach).collect()
    }

    pub(super) fn write_file(&mut self, args: &Write, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        self.rewrite("write_file", &args.path, frontend, |tools, old| {
            let is_lossy = str::from_utf8(old.unwrap_or_default()).is_err() && args.content.contains('\u{fffd}');
            ensure!(!is_lossy, "Not written: the file is not UTF-8, and some of its letters would be lost");
            let old = String::from_utf8_lossy(old.unwrap_or_default());
            Ok(in_style_of(&old, &tools.restore_secrets(&args.content, &old)?))
        })
    }

    pub(super) fn edit_file(&mut self, args: &Edit, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        self.rewrite("edit_file", &args.path, frontend, |tools, old| {
            let old = str::from_utf8(old.context("There is no such file")?).context("The file is not UTF-8")?;
            let [from, to] = [&args.old_text, &args.new_text].map(|text| tools.restore_secrets(text, old));
            let from = with_line_ends_of(old, &from?);
            let to = with_line_ends_of(old, &to?);
            match old.matches(&from).count() {
                _ if from.is_empty() => bail!("old_text is empty; use write_file for a whole file"),
                0 => bail!("old_text is not in the file; read it again, and copy the text exactly"),
                count @ 2.. if args.replace_all != Some(true) => {
                    bail!("old_text occurs {count} times; give more of it")
                }
                _ => Ok(old.replace(&from, &to)),
            }
        })
    }

    fn restore_secrets(&self, text: &str, file: &str) -> Result<String> {
        self.redactor.restore(text, file).map_err(|placeholder| {
            anyhow!("Not written: {placeholder} stands for a secret that cyx does not hold. Read the file again.")
        })
    }

    fn rewrite(
        &mut self,
        tool: &str,
        name: &str,
        frontend: &mut dyn Frontend,
        rewritten: impl FnOnce(&Self, Option<&[u8]>) -> Result<String>,
    ) -> Result<ToolOutput> {
        let path = self.permissions.resolve(name)?;
        let shown = self.permissions.shown(&path);
        frontend.show(Event::Tool { name: tool, subject: &shown });
        let read = || match read_regular_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some).with_context(|| format!("Cannot change {shown}")),
        };
        let planned = read().and_then(|old| Ok((rewritten(self, old.as_deref())?, old)));
        if let Ok((new, old)) = &planned {
            let old = old.as_deref().map(String::from_utf8_lossy);
            let unified = &diff(old.as_deref().unwrap_or_default(), new);
            frontend.show(Event::Diff { path: &path, old: old.as_deref(), new, unified });
        }
        // An error such as "old_text is not in the file" reveals content, so it needs permission to read.
        let access = if planned.is_ok() { Access::Change(&path) } else { Access::Read(&path) };
        self.permit(tool, &[access], None, frontend)?;
        let (new, old) = planned?;
        ensure!(read()? == old, "Not written: {shown} changed while the person was asked. Read it again.");
        let write = || fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| fs::write(&path, &new));
        self.journal.change(&[&path], write).with_context(|| format!("Cannot write {shown}"))?;
        Ok(ToolOutput::success(format!("Wrote {shown}.")))
    }

    /// Resolves all but the last part, so that a link is itself moved or deleted and not its target.
    fn resolve_parent(&self, name: &str) -> Result<PathBuf> {
        let path = self.permissions.absolute(name);
        Ok(match (path.parent(), path.file_name()) {
            (Some(folder), Some(last)) => resolve(folder)?.join(last),
            _ => resolve(&path)?,
        })
    }

    /// What is at a path that is to be moved, copied or deleted.
    fn tree(&self, path: &Path) -> Result<Tree> {
        let shown = self.permissions.shown(path);
        ensure!(!self.permissions.root.starts_with(path), "{shown} holds the whole project");
        let tree = Tree::read(path, None).with_context(|| format!("Cannot take {shown}"))?;
        ensure!(!tree.is_absent(), "There is no {shown}");
        Ok(tree)
    }

    pub(super) fn transfer(&mut self, tool: &str, args: &Transfer, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let from = self.resolve_parent(&args.from)?;
        let to = self.resolve_parent(&args.to)?;
        let moves = tool == "move";
        let subject = format!("{} to {}", self.permissions.shown(&from), self.permissions.shown(&to));
        frontend.show(Event::Tool { name: tool, subject: &subject });
        let tree = self.tree(&from)?;
        ensure!(!to.starts_with(&from), "It cannot go into itself");
        let sources = tree.paths(&from);
        let targets = tree.paths(&to);
        // Reading is checked too, or a copy of `.env` could be read under its new name.
        let accesses = sources
            .iter()
            .flat_map(|path| moves.then_some(Access::Change(path)).into_iter().chain([Access::Read(path)]));
        self.permit(
            tool,
            &accesses.chain(targets.iter().map(|path| Access::Change(path))).collect::<Vec<_>>(),
            None,
            frontend,
        )?;
        ensure!(
            to.symlink_metadata().is_err(),
            "{} is there already; give the full new path, or delete it first",
            args.to
        );
        let act = || {
            fs::create_dir_all(to.parent().unwrap_or(&to))?;
            match moves.then(|| fs::rename(&from, &to)) {
                None => tree.copy(&from, &to),
                Some(Err(error)) if error.kind() == ErrorKind::CrossesDevices => {
                    tree.copy(&from, &to).and_then(|()| remove(&from))
                }
                Some(renamed) => renamed,
            }
        };
        let changed = if moves { vec![&*from, &*to] } else { vec![&*to] };
        self.journal.change(&changed, act).with_context(|| format!("Cannot {tool} {subject}"))?;
        Ok(ToolOutput::success(format!("{} {subject}.", if moves { "Moved" } else { "Copied" })))
    }

    pub(super) fn delete(&mut self, args: &Delete, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let path = self.resolve_parent(&args.path)?;
        let all = self.tree(&path)?.paths(&path);
        let shown = self.permissions.shown(&path);
        let subject = if all.len() > 1 { format!("{shown} and the {} entries in it", all.len() - 1) } else { shown };
        frontend.show(Event::Tool { name: "delete", subject: &subject });
        self.permit("delete", &all.iter().map(|path| Access::Change(path)).collect::<Vec<_>>(), None, frontend)?;
        self.journal.change(&[&path], || remove(&path)).with_context(|| format!("Cannot delete {subject}"))?;
        Ok(ToolOutput::success(format!("Deleted {subject}.")))
    }
}

fn listing(folder: &Path) -> io::Result<String> {
    let line = |entry: fs::DirEntry| {
        format!("{}{}\n", entry.file_name().display(), if entry.path().is_dir() { "/" } else { "" })
    };
    let mut lines: Vec<_> = fs::read_dir(folder)?.flatten().map(line).collect();
    lines.sort();
    Ok(lines.concat())
}

/// A model sees and writes plain line feeds, whatever the file has.
fn with_line_ends_of(file: &str, text: &str) -> String {
    let is_crlf = file.contains("\r\n") && file.matches('\n').count() == file.matches("\r\n").count();
    if is_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text.to_owned() }
}

/// A script is the exception: CRLF or a BOM in one is most likely the fault that is being fixed.
fn in_style_of(file: &str, text: &str) -> String {
    if text.starts_with("#!") {
        return text.to_owned();
    }
    let mark = (file.starts_with(BOM) && !text.starts_with(BOM)).then_some(BOM);
    mark.into_iter().chain(with_line_ends_of(file, text).chars()).collect()
}

pub(crate) fn diff(old: &str, new: &str) -> String {
    TextDiff::configure().timeout(DIFF_TIMEOUT).diff_lines(old, new).unified_diff().context_radius(2).to_string()
}
