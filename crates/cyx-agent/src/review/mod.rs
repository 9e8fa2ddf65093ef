//! Reviews that can be repeated: fixed evidence, a reader that must cover it, and a report that is checked against it.

mod evidence;
mod findings;
pub mod reader;
mod render;
mod scope;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use cyx_core::config::{read_text, replace_file, replace_shared_file};
use cyx_core::log::LogError;
pub use evidence::Evidence;
pub use findings::Candidate;
pub(crate) use findings::Finding;
pub use scope::{Scope, Target};

pub const FOLDER: &str = ".cyx-review";
/// Version 2 has paths in its scope.
const VERSION: u32 = 2;
const INDEX: &str = "index.json";
const CANDIDATE: &str = "findings.json";
const REPORT: &str = "report.json";
const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;

#[derive(Deserialize)]
struct Index {
    run: String,
    scope: Scope,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub version: u32,
    pub run: String,
    pub scope: Scope,
    pub files: usize,
    pub findings: Vec<Finding>,
}

/// The oldest that can hold it, so that an older cyx refuses only what it would misread.
fn version(scope: &Scope) -> u32 {
    if scope.paths.is_empty() { 1 } else { VERSION }
}

/// A project's review folder, which git ignores.
pub struct ReviewDir {
    pub root: PathBuf,
    pub folder: PathBuf,
}

impl ReviewDir {
    pub fn at(root: &Path) -> Result<Self> {
        let folder = root.join(FOLDER);
        // A repository could bring links, and so have cyx write elsewhere.
        let mut entries = ignore::WalkBuilder::new(&folder).standard_filters(false).build().flatten();
        ensure!(
            !folder.is_symlink() && !entries.any(|entry| entry.path_is_symlink()),
            "{} holds a link; delete it",
            folder.display()
        );
        Ok(Self { root: root.into(), folder })
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        replace_file(&self.folder.join(name), text.as_bytes()).with_context(|| format!("cannot write {FOLDER}/{name}"))
    }

    fn read<T: DeserializeOwned>(&self, name: &str, hint: &str) -> Result<T> {
        let text = read_text(&self.folder.join(name), MAX_FILE_BYTES)
            .with_context(|| format!("cannot read {FOLDER}/{name}; {hint}"))?;
        let value: serde_json::Value =
            serde_json::from_str(&text).with_context(|| format!("{FOLDER}/{name} is not JSON"))?;
        ensure!(value["version"].as_u64() <= Some(VERSION.into()), "{FOLDER}/{name} is from a newer cyx; update cyx");
        serde_json::from_str(&text).with_context(|| format!("{FOLDER}/{name} is wrong"))
    }

    /// Returns the index.
    pub fn prepare(&self, evidence: &Evidence) -> Result<serde_json::Value> {
        crate::undo::remove(&self.folder.join("chunks")).or_warn("cannot delete the last review's chunks");
        self.write(".gitignore", "*\n")?;
        evidence.chunks.iter().try_for_each(|chunk| self.write(&chunk.file(), &chunk.with_receipt()))?;
        let chunks = evidence
            .chunks
            .iter()
            .map(|chunk| json!({"name": chunk.name, "file": chunk.file(), "sha256": chunk.sha256()}));
        let index = json!({
            "version": version(&evidence.scope),
            "run": evidence.run(),
            "scope": evidence.scope,
            "instructions": findings::instructions(&evidence.scope, &format!("{FOLDER}/{CANDIDATE}")),
            "chunks": chunks.collect::<Vec<_>>(),
            "files": evidence.files.keys().collect::<Vec<_>>(),
            "left_out": evidence.left_out,
        });
        self.write(INDEX, &format!("{index:#}\n")).map(|()| index)
    }

    pub fn save(&self, candidate: &Candidate) -> Result<()> {
        self.write(CANDIDATE, &serde_json::to_string_pretty(candidate)?)
    }

    /// Writes the reports to `out`, or here.
    pub fn finalize(&self, out: Option<&Path>) -> Result<Report> {
        let Index { run, scope } = self.read(INDEX, "run `cyx review prepare` first")?;
        let evidence = Evidence::collect(&self.root, scope, usize::MAX)?;
        ensure!(evidence.run() == run, "the tree has changed since `cyx review prepare`; prepare and read it again");
        let is_changed = |chunk: &&evidence::Chunk| {
            fs::read(self.folder.join(chunk.file())).ok() != Some(chunk.with_receipt().into_bytes())
        };
        if let Some(chunk) = evidence.chunks.iter().find(is_changed) {
            bail!("{FOLDER}/{} has changed; prepare and read it again", chunk.file());
        }
        let candidate: Candidate = self.read(CANDIDATE, &format!("write it as {FOLDER}/{INDEX} says"))?;
        let findings = candidate.checked(&evidence)?;
        let report = Report {
            version: version(&evidence.scope),
            run,
            scope: evidence.scope,
            files: evidence.files.len(),
            findings,
        };
        self.write(REPORT, &serde_json::to_string_pretty(&report)?)?;
        for (name, text) in
            [("REVIEW.md", render::markdown(&report)), ("review.sarif", format!("{:#}\n", render::sarif(&report)))]
        {
            let file = out.unwrap_or(&self.folder).join(name);
            replace_shared_file(&file, text.as_bytes()).with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(report)
    }

    pub fn finding(&self, id: &str) -> Result<Finding> {
        let report: Report = self.read(REPORT, "run `cyx review` first")?;
        let ids: Vec<_> = report.findings.iter().map(|finding| finding.id.clone()).collect();
        let found = report.findings.into_iter().find(|finding| finding.id == id);
        found.with_context(|| format!("the last review has no finding {id}; it has: {}", ids.join(", ")))
    }
}
