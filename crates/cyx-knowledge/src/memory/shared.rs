//! The team's facts: Markdown in `.cyx/memory/`, in which each list item or paragraph is one.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::statement::parse;
use super::{Added, Memories, guess_kind, sanitized};
use crate::store::{Kind, Memory, Source};
use cyx_core::config::{PROJECT_FOLDER, Project, Trust, read_text};
use cyx_core::redact::Redactor;

const MAX_FILE_BYTES: u64 = 1024 * 1024;
/// Optional in a file that is read.
const HEADER: &str = "<!-- cyx memory, format 1 -->";

/// Each fact's span, and its text as written.
fn facts_in(text: &str) -> Vec<(Range<usize>, &str)> {
    let mut facts = Vec::<(Range<usize>, &str)>::new();
    // Word processors put a no-break space after a bullet. It has two bytes, so spans stay valid.
    let spaced = text.replace('\u{a0}', "  ");
    for (event, span) in Parser::new_ext(&spaced, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter() {
        let raw = text[span.clone()].trim();
        match event {
            _ if facts.last().is_some_and(|(last, _)| span.start < last.end) => {}
            Event::Start(Tag::Item) => facts.push((span, raw.split_once(char::is_whitespace).map_or("", |it| it.1))),
            Event::Start(Tag::Paragraph) => facts.push((span, raw)),
            _ => {}
        }
    }
    facts
}

fn read(file: &Path) -> Result<String> {
    let text = read_text(file, MAX_FILE_BYTES).with_context(|| format!("cannot read {}", file.display()))?;
    let is_newer = text.starts_with("<!-- cyx memory, format ") && !text.starts_with(HEADER);
    ensure!(!is_newer, "{} is from a newer cyx; update cyx", file.display());
    Ok(text)
}

fn files(project: &Project) -> impl Iterator<Item = PathBuf> {
    let is_memory = |file: &&PathBuf| {
        file.starts_with("memory") && file.extension().is_some_and(|it| it.eq_ignore_ascii_case("md"))
    };
    project.files.iter().filter(is_memory).map(|file| project.folder.join(file))
}

impl Memories<'_> {
    fn team(&self) -> Option<Project> {
        Project::find(self.root(), self.paths)
    }

    fn fact(&self, raw: &str, file: &Path) -> Result<Memory> {
        let named = file.file_stem().and_then(|name| Kind::from_str(name.to_str()?, true).ok());
        let kind = named.unwrap_or_else(|| guess_kind(raw));
        let project = Some(self.project.to_owned());
        let memory = Memory { text: raw.into(), kind, project, source: Source::Shared, ..Memory::default() };
        sanitized(memory, &mut Redactor::default())
    }

    /// Makes the store's copy say what the files say, if they are trusted. Returns what is wrong with them.
    pub fn read_shared(&self) -> Result<Vec<String>> {
        let mut wanted = std::collections::BTreeMap::new();
        let mut problems = Vec::new();
        for file in self.team().filter(|team| team.trust() == Trust::Trusted).iter().flat_map(files) {
            let text = read(&file).map_err(|error| problems.push(format!("{error:#}"))).unwrap_or_default();
            for (span, raw) in facts_in(&text).into_iter().filter(|(_, raw)| !raw.is_empty()) {
                match self.fact(raw, &file) {
                    Ok(fact) => drop(wanted.insert(fact.text.clone(), fact)),
                    Err(why) => problems.push(format!(
                        "{}:{}: {why}",
                        file.display(),
                        text[..span.start].matches('\n').count() + 1
                    )),
                }
            }
        }
        let differences = || {
            let mut new = wanted.clone();
            let mut removed = self.store.shared_memories(self.project)?;
            removed.retain(|old| {
                let is_unchanged = new.get(&old.text).is_some_and(|new| (new.kind, &new.tags) == (old.kind, &old.tags));
                !is_unchanged || new.remove(&old.text).is_none()
            });
            anyhow::Ok((new, removed))
        };
        if differences().is_ok_and(|(new, removed)| new.is_empty() && removed.is_empty()) {
            return Ok(problems);
        }
        self.store.atomically(|| {
            let (new, removed) = differences()?;
            removed.iter().try_for_each(|old| self.store.delete_memory(old.id))?;
            new.into_values().try_for_each(|mut fact| {
                parse(&mut fact);
                self.store.save_memory(&mut fact)
            })
        })?;
        Ok(problems)
    }

    fn edit_shared(&self, file: &Path, edit: impl FnOnce(String) -> String) -> Result<()> {
        let folder = self.team().map_or_else(|| self.root().join(PROJECT_FOLDER), |team| team.folder);
        if let Some(complaint) = self.team().filter(|team| !team.files.is_empty()).and_then(|team| team.unused_reason())
        {
            anyhow::bail!(complaint);
        }
        let file = folder.join(file);
        let text = edit(if file.exists() { read(&file)? } else { format!("{HEADER}\n\n") });
        Project::write(&folder, &file, text.as_bytes(), self.paths)
    }

    pub fn share(&self, new: Memory, redactor: &mut Redactor) -> Result<Added> {
        let new = sanitized(new, redactor)?;
        let new = Memory { text: new.tagged(), ..new };
        let find = || anyhow::Ok(self.store.shared_memories(self.project)?.into_iter().find(|it| it.text == new.text));
        let is_repeat = find()?.is_some();
        if !is_repeat {
            self.edit_shared(&Path::new("memory").join(format!("{}.md", new.kind.name())), |text| {
                let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
                format!("{text}{}- {}{line_end}", if text.ends_with('\n') { "" } else { line_end }, new.text)
            })?;
            self.read_shared()?;
        }
        Ok(Added {
            memory: find()?.context("it was written, but does not read back")?,
            is_repeat,
            superseded: Vec::new(),
        })
    }

    pub(super) fn unshare(&self, memory: &Memory) -> Result<()> {
        ensure!(
            memory.project.as_deref() == Some(self.project),
            "{} is shared in another project; forget it there",
            memory.id
        );
        for file in self.team().iter().flat_map(files) {
            let text = read(&file)?;
            let is_same_fact = |(_, raw): &(_, &str)| self.fact(raw, &file).is_ok_and(|fact| fact.text == memory.text);
            for (span, _) in facts_in(&text).into_iter().filter(is_same_fact).rev() {
                self.edit_shared(&file, |text| format!("{}{}", &text[..span.start], &text[span.end..]))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_no_break_space_after_a_bullet_is_a_space() {
        let facts: Vec<_> = super::facts_in("-\u{a0}one\n-\u{a0}two\n").into_iter().map(|(_, text)| text).collect();
        assert_eq!(facts, ["one", "two"]);
    }
}
