//! Fetches a pack and tests it. Only its pattern files are kept, and nothing in it is run.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::diagnose;
use crate::pattern::{BUNDLED, PackRecord, Packs, Pattern, PatternDir, Sources, Tier};
use cyx_core::redact::redact;

const MAX_PACK_BYTES: u64 = 16 * 1024 * 1024;
const MAX_FAILURES_SHOWN: usize = 10;

/// A pack that has passed its tests and is not in place yet.
pub struct Staged {
    pub folder: TempDir,
    pub receipt: PackRecord,
    pub patterns: usize,
}

fn is_git(source: &str) -> bool {
    let path = Path::new(source);
    let is_bare = path.join("HEAD").is_file() && path.join("objects").is_dir();
    is_bare || (!path.exists() && source.contains([':', '#']))
}

/// `source` is a folder, or a git URL that may end in `#branch`, `#tag` or `#commit`.
pub fn fetch(source: &str, packs: &Packs) -> Result<Staged> {
    let checkout = tempfile::tempdir()?;
    let source = Path::new(source).canonicalize().map_or(source.to_owned(), |path| path.display().to_string());
    let (from, commit) = match is_git(&source) {
        true => (checkout.path(), Some(clone(&source, checkout.path())?)),
        false if Path::new(&source).is_dir() => (Path::new(&source), None),
        false => {
            bail!("`{source}` is not a bundled pack, a folder or a git URL; `cyx packs list` shows the bundled ones")
        }
    };
    let receipt = PackRecord::from_manifest(from, &source, commit)?;
    ensure!(
        BUNDLED.iter().all(|(name, _)| *name != receipt.name),
        "a bundled pack is called {}; give this one another name",
        receipt.name
    );

    let folder = packs.stage().context("cannot write to the folder of packs")?;
    copy_patterns(from, folder.path())?;
    let outcome =
        diagnose::test(Sources::of(PatternDir::at(folder.path(), Tier::Pack)), |entry| entry.tier == Tier::Pack);
    let staged_at = format!("{}/", folder.path().display());
    let failures: Vec<_> =
        outcome.failures.iter().take(MAX_FAILURES_SHOWN).map(|it| it.replace(&staged_at, "")).collect();
    ensure!(
        failures.is_empty(),
        "{} fails its own tests, so nothing was changed:\n  {}",
        receipt.name,
        failures.join("\n  ")
    );
    ensure!(outcome.passed > 0, "{} holds no patterns", receipt.name);
    Ok(Staged { folder, receipt, patterns: outcome.passed })
}

fn copy_patterns(from: &Path, to: &Path) -> Result<()> {
    let real_from = from.canonicalize()?;
    let mut size = 0;
    for file in PatternDir::at(from, Tier::Pack).files() {
        let name = file.strip_prefix(from)?;
        let is_inside = file.canonicalize().is_ok_and(|real| real.starts_with(&real_from) && real.is_file());
        ensure!(is_inside, "{} is not a file inside the pack", name.display());
        size += file.metadata()?.len();
        ensure!(size <= MAX_PACK_BYTES, "the pack is larger than the limit of {} MiB", MAX_PACK_BYTES >> 20);
        fs::create_dir_all(to.join(name).parent().unwrap_or(to))?;
        fs::write(to.join(name), fs::read(file)?).with_context(|| format!("cannot copy {}", name.display()))?;
    }
    Ok(())
}

/// Returns the commit.
fn clone(source: &str, into: &Path) -> Result<String> {
    let (url, revision) = source.split_once('#').unwrap_or((source, "HEAD"));
    ensure!(!url.starts_with('-') && !revision.starts_with('-'), "`{}` is not a git URL", redact(source));
    let git = |args: &[&str]| {
        let mut git = Command::new("git");
        git.args(["-c", "core.hooksPath=/dev/null", "-c", "protocol.ext.allow=never", "--git-dir=.git"]).args(args);
        git.env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE").env("GIT_LFS_SKIP_SMUDGE", "1");
        let output = git.current_dir(into).stdin(Stdio::null()).output().context("cannot run git; is it installed?")?;
        let stderr = redact(String::from_utf8_lossy(&output.stderr).trim());
        ensure!(output.status.success(), "git cannot fetch {}:\n{stderr}", redact(source));
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    git(&["init", "--quiet", "--template="])?;
    git(&["fetch", "--quiet", "--depth=1", "--no-recurse-submodules", "--", url, revision])?;
    git(&["checkout", "--quiet", "--no-recurse-submodules", "FETCH_HEAD"])?;
    git(&["rev-parse", "HEAD"])
}

/// A line for each pattern that is added, removed or changed, and under it the commands that come and go.
pub fn changes(old: &PatternDir, new: &PatternDir) -> Vec<String> {
    let by_id = |pattern_dir: &PatternDir| -> BTreeMap<_, _> {
        pattern_dir.read().0.iter().map(|entry| (entry.id.to_string(), entry.pattern().into_owned())).collect()
    };
    let old = by_id(old);
    let new = by_id(new);
    let mut lines: Vec<_> = old.keys().filter(|id| !new.contains_key(*id)).map(|id| format!("removed  {id}")).collect();
    let as_json = |pattern: &Pattern| serde_json::to_string(pattern).ok();
    for (id, pattern) in new.iter().filter(|(id, pattern)| old.get(*id).and_then(as_json) != as_json(pattern)) {
        lines.push(format!("{}  {id}", if old.contains_key(id) { "changed" } else { "added  " }));
        let before = old.get(id).map(Pattern::outline).unwrap_or_default();
        let after = pattern.outline();
        lines.extend(before.iter().filter(|line| !after.contains(line)).map(|line| format!("  - {line}")));
        lines.extend(after.iter().filter(|line| !before.contains(line)).map(|line| format!("  + {line}")));
    }
    lines
}
