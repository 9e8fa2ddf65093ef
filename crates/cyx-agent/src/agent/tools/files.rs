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
use crate::provider::Image;
use cyx_core::config::resolve;
use cyx_core::text::{clipped, counted};

const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;
const MAX_LINE_LEN: usize = 2000;
/// Between a line's number and its text. A tab or a space would be taken for indentation.
const NUMBER_END: char = '|';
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

/// A file or a folder, as a model gets it.
pub(crate) enum Content {
    Text(String),
    Image(Image),
}

impl ToolContext {
    pub(super) fn read_file(&mut self, args: &Read, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let path = self.permissions.resolve(&args.path)?;
        let shown = self.permissions.shown(&path);
        frontend.show(Event::Tool { name: "read_file", subject: &shown });
        let access = Access::Read(&path);
        if !self.prompt_files.is_part_of_skill(&path) || self.permissions.refusal("read_file", &access).is_some() {
            self.permit("read_file", &[access], None, frontend)?;
        }
        let content = self.read_content(&path, &shown, args.offset, args.limit);
        Ok(match content.with_context(|| format!("Cannot read {}", args.path))? {
            Content::Text(page) => ToolOutput::counted(page, "line"),
            Content::Image(image) => {
                let summary = Some(image.media_type.clone());
                self.images.push(image);
                ToolOutput { summary, ..ToolOutput::success("It is an image, which follows.".into()) }
            }
        })
    }

    /// Text is redacted whole, so that a page which starts inside a key does not show it.
    pub(crate) fn read_content(
        &mut self,
        path: &Path,
        name: &str,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Content> {
        let is_folder = path.is_dir();
        let bytes = if is_folder { listing(path)?.into_bytes() } else { read_regular_file(path)? };
        if !is_folder && Image::media_type_of(&bytes).is_some() {
            return Image::new(name, &bytes).map(Content::Image);
        }
        ensure!(!bytes.contains(&0), "it is binary, and neither UTF-8 nor a PNG, JPEG, GIF or WebP image");
        let text = self.redactor.hide(String::from_utf8_lossy(&bytes).trim_start_matches(BOM));
        // A key of many lines is one placeholder, and the lines after it keep their numbers.
        let height = |line| 1 + self.redactor.values_in(line).map(|it| it.matches('\n').count()).sum::<usize>();
        let mut page = String::new();
        let mut count = 0;
        let mut next = 1;
        for line in text.lines() {
            let number = next;
            next += height(line);
            if next <= offset.unwrap_or(1) {
                continue;
            }
            if page.len() + 2 * MAX_LINE_LEN > OUTPUT_BYTES || limit.is_some_and(|limit| limit > 0 && count >= limit) {
                let total: usize = text.lines().map(height).sum();
                page += &format!("[of {total} lines; go on with offset {number}]");
                break;
            }
            let line = clipped(line, MAX_LINE_LEN);
            page += &if is_folder { format!("{line}\n") } else { format!("{number}{NUMBER_END}{line}\n") };
            count += 1;
        }
        Ok(Content::Text(page))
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
                0 if from.lines().any(is_numbered) => bail!(
                    "old_text is not in the file; leave the line numbers, such as `12{NUMBER_END}`, out of old_text and new_text"
                ),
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
        // Whether an edit works tells what the file holds.
        if tool == "edit_file"
            && let Some(refusal) = self.permissions.refusal(tool, &Access::Read(&path))
        {
            return Err(super::refuse(refusal, frontend));
        }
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
        let subject =
            if all.len() > 1 { format!("{shown} and the {} in it", counted(all.len() - 1, "entry")) } else { shown };
        frontend.show(Event::Tool { name: "delete", subject: &subject });
        self.permit("delete", &all.iter().map(|path| Access::Change(path)).collect::<Vec<_>>(), None, frontend)?;
        self.journal.change(&[&path], || remove(&path)).with_context(|| format!("Cannot delete {subject}"))?;
        Ok(ToolOutput::success(format!("Deleted {subject}.")))
    }
}

fn is_numbered(line: &str) -> bool {
    line.split_once(NUMBER_END).is_some_and(|(number, _)| number.trim_start().parse::<usize>().is_ok())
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
