//! CyxCode's folders. A model may have edited any of their files, so no field is relied on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Importer, json, text, time};
use crate::memory::{PROMOTED_AT, guess_kind};
use crate::store::{Kind, Memory, Work};
use cyx_core::config::read_text;
use cyx_core::text::json::items;

/// CyxCode's migration copies the second to the first, and both are written to afterwards.
const FOLDERS: [&str; 2] = [".cyxcode", ".opencode"];
const LEARNED: [&str; 2] = ["patterns/learned.json", "cyxcode-learned.json"];
const CORRECTIONS: [&str; 2] = ["history/corrections", "corrections"];
const MAX_MEMORY_BYTES: u64 = 1024 * 1024;
const MAX_ANCESTORS: usize = 10;

fn holds_data(folder: &Path) -> bool {
    [LEARNED, CORRECTIONS, ["memory/index.json", "community"]].concat().iter().any(|name| folder.join(name).exists())
}

fn folders_in(directory: &Path) -> Vec<PathBuf> {
    FOLDERS.iter().map(|name| directory.join(name)).filter(|folder| holds_data(folder)).collect()
}

fn json_files(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))).collect();
    files.sort();
    files
}

impl Importer<'_> {
    /// From a pack, a project or one of its folders; or else from the project around `cwd` and the person's own.
    pub fn cyxcode(&mut self, given: Option<&Path>, cwd: &Path) -> Result<()> {
        let home = &self.memories.paths.home;
        let mut folders = match given {
            Some(file) if !file.is_dir() => {
                let content = json(file)?;
                let is_learned = content["approved"].is_array() || content["pending"].is_array();
                return if is_learned {
                    self.learned(&content)
                } else {
                    self.pack(&content).with_context(|| file.display().to_string())
                };
            }
            Some(folder) if folders_in(folder).is_empty() && holds_data(folder) => vec![folder.to_owned()],
            Some(directory) => folders_in(directory),
            None => {
                let nearest = cwd.ancestors().take(MAX_ANCESTORS).map(folders_in).find(|found| !found.is_empty());
                [nearest.unwrap_or_default(), folders_in(home)].concat()
            }
        };
        folders.dedup();
        ensure!(
            !folders.is_empty(),
            "there is no .cyxcode/ or .opencode/ with CyxCode's data in {}",
            given.unwrap_or(cwd).display()
        );
        for folder in folders {
            let is_global = folder.canonicalize().ok() == home.join(FOLDERS[0]).canonicalize().ok();
            for file in LEARNED.map(|name| folder.join(name)) {
                self.file(&file, Self::learned);
            }
            json_files(&folder.join("community")).iter().for_each(|file| self.file(file, Self::pack));
            self.file(&folder.join("memory/index.json"), |importer, index| {
                importer.memory_index(index, &folder, is_global)
            });
            for file in CORRECTIONS.iter().flat_map(|name| json_files(&folder.join(name))) {
                let is_new = json(&file).and_then(|rule| self.correction(&rule, is_global));
                self.count("corrections", &file.to_string_lossy(), is_new);
            }
            self.file(&folder.join("history/HEAD.json"), |importer, head| importer.state(head, &folder));
        }
        Ok(())
    }

    /// A file that cannot be read is reported as skipped, and the import goes on.
    fn file(&mut self, file: &Path, import: impl FnOnce(&mut Self, &Value) -> Result<()>) {
        if file.exists()
            && let Err(why) = json(file).and_then(|content| import(self, &content))
        {
            self.count("", &file.to_string_lossy(), Err(why));
        }
    }

    fn memory_index(&mut self, index: &Value, folder: &Path, is_global: bool) -> Result<()> {
        let folder = folder.join("memory").canonicalize()?;
        for (number, entry) in (1..).zip(index["entries"].as_array().context("it has no list of `entries`")?) {
            let body = text(&entry["file"]).map(|name| {
                let file = folder.join(name).canonicalize().with_context(|| format!("cannot read {name}"))?;
                ensure!(file.starts_with(&folder), "its file {name} is outside the memory folder");
                read_text(&file, MAX_MEMORY_BYTES).with_context(|| format!("cannot read {name}"))
            });
            let is_new = body.transpose().and_then(|body| {
                let fact = body.filter(|body| !body.trim().is_empty()).or(text(&entry["summary"]).map(String::from));
                let text = fact.context("it has neither a file nor a summary")?;
                let tags = items(&entry["tags"]).filter_map(super::text).map(String::from).collect();
                self.remember(
                    Memory { kind: guess_kind(&text), text, tags, since: time(&entry["created"]), ..Memory::default() },
                    is_global,
                )
            });
            self.count(
                "memories",
                &text(&entry["id"]).map_or_else(|| format!("memory {number}"), String::from),
                is_new,
            );
        }
        Ok(())
    }

    fn correction(&mut self, entry: &Value, is_global: bool) -> Result<bool> {
        let rule = text(&entry["rule"]).context("it has no `rule`")?;
        let strength =
            entry["strength"].as_f64().or_else(|| text(&entry["strength"])?.parse().ok()).unwrap_or(1.0).ceil() as u32;
        let strength = if entry["promoted"] == true { strength.max(PROMOTED_AT) } else { strength };
        ensure!(strength > 0, "its strength has decayed to 0");
        let since = time(&entry["created"]);
        self.remember(
            Memory { text: rule.into(), kind: Kind::Correction, strength, since, ..Memory::default() },
            is_global,
        )
    }

    /// Only the newest commit, at its own time, so that it does not pass for later work here.
    fn state(&mut self, head: &Value, folder: &Path) -> Result<()> {
        let hash = text(&head["hash"])
            .filter(|hash| hash.chars().all(|c| c.is_ascii_hexdigit()))
            .context("it names no commit")?;
        let old = json(&folder.join(format!("history/commits/{hash}.json")))?;
        let conversation = format!("cyxcode-{hash}");
        if self.memories.store.head_of(self.memories.project, &conversation)?.is_some() {
            self.count("states", hash, Ok(false));
            return Ok(());
        }
        let state = &old["state"];
        let mut list =
            |key: &str| items(&state[key]).filter_map(text).map(|it| self.redactor.scrub(it)).collect::<Vec<_>>();
        let files = list("workingFiles");
        let completed = list("completed");
        let found = list("discoveries");
        let [goal, mut in_progress] =
            ["goal", "inProgress"].map(|key| self.redactor.scrub(text(&state[key]).unwrap_or_default()));
        in_progress.extend((!completed.is_empty()).then(|| format!(" (done: {})", completed.join("; "))));
        in_progress.extend((!found.is_empty()).then(|| format!(" (found: {})", found.join("; "))));
        let committed = self.memories.commit(&conversation, "import", |commit, _| {
            commit.time = Some(time(&old["timestamp"])).filter(|time| time.0 > 0).unwrap_or(commit.time);
            commit.work = Work { goal, in_progress, files, ..Work::default() };
        });
        self.count("states", hash, committed.map(|commit| commit.is_some()));
        Ok(())
    }
}
