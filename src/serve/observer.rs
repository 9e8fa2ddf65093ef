//! Follows another agent's commands from one hook call to the next, for the learner and the records.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::config::{Paths, Settings, replace_file};
use crate::context::ShellState;
use crate::failure::{Deed, Diagnosis, Failure, Fix};
use crate::learn::{Episode, Notebook};
use crate::ledger::Ledger;
use crate::redact::Vault;
use crate::text::hex;
use crate::{background, store};

/// How many commands after a failure are followed.
const PATIENCE: u8 = 12;
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

#[derive(Serialize, Deserialize)]
pub struct Observation {
    pub host: String,
    pub session: String,
    pub cwd: PathBuf,
    pub seen: Seen,
}

#[derive(Serialize, Deserialize)]
pub enum Seen {
    Failure { failure: Failure, diagnosis: Option<Box<Diagnosis>> },
    Success(String),
    Edit,
}

/// Redacted, and kept in the cache: one that cannot be read is started anew.
#[derive(Default, Serialize, Deserialize)]
struct Trail {
    episode: Episode,
    patience: u8,
    /// The pattern and the fix of the last hint.
    hinted: Option<(String, Fix)>,
}

fn file(paths: &Paths, session: &str) -> PathBuf {
    paths.cache.join("hosts").join(hex(&Sha256::digest(session)[..8]))
}

pub fn erase_trails(paths: &Paths) {
    let _ = fs::remove_dir_all(paths.cache.join("hosts"));
}

/// Whether a success may matter. A job in the queue may be about to open a trail.
pub fn is_watched(paths: &Paths, session: &str) -> bool {
    background::is_busy(paths) || file(paths, session).exists()
}

/// What `cyx internal observe` does.
pub fn observe(paths: Paths, Observation { host, session, cwd, seen }: Observation) -> Result<()> {
    let (file, learns) = (file(&paths, &session), Settings::load(&paths).learn);
    let mut trail: Trail =
        fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let (mut vault, mut deeds) = (Vault::new(&ShellState::inherited()), Vec::new());
    match seen {
        Seen::Edit => trail.episode = Episode::default(),
        Seen::Success(line) => {
            let line = vault.scrub(&line);
            deeds.extend(trail.taken(&line, true));
            let lessons = trail.episode.worked(&line, &cwd);
            deeds.extend(
                lessons.iter().filter_map(|lesson| Notebook(&paths).study(lesson, &host).solution).map(Deed::Solved),
            );
            trail.patience = trail.patience.saturating_sub(1);
        }
        Seen::Failure { failure, diagnosis } => {
            let exit_code = if failure.exit_code == Failure::UNKNOWN_STATUS { 1 } else { failure.exit_code };
            let clean = Failure {
                command: vault.scrub(&failure.command),
                output: vault.scrub(&failure.output),
                exit_code,
                ..Failure::default()
            };
            deeds.extend(trail.taken(&clean.command, false));
            match diagnosis.as_ref().and_then(|found| Some((found, found.fixes.first()?))) {
                Some((found, fix)) => {
                    let (command, template) =
                        (fix.command.as_ref().map(|it| vault.scrub(it)), vault.scrub(&fix.template));
                    trail.hinted = Some((found.pattern.clone(), Fix { command, template, ..Fix::default() }));
                }
                None if learns => trail.episode.failed(&clean, &cwd, None),
                None => {}
            }
            trail.patience = PATIENCE;
            // Where the status is unknown, a complaint may teach but is not counted.
            if diagnosis.is_some() || failure.exit_code != Failure::UNKNOWN_STATUS {
                deeds.push(Deed::Failed { failure, pattern: diagnosis.map(|found| found.pattern), way: host });
            }
        }
    }
    let mut ledger = Ledger::new(paths, store::PATIENCE);
    deeds.into_iter().for_each(|deed| ledger.enter(deed, &mut vault));
    for other in file.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten() {
        let age = other.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if age > Some(ABANDONED_AFTER) || other.path() == file {
            fs::remove_file(other.path())?;
        }
    }
    if trail.patience > 0 && (trail.episode.is_open() || trail.hinted.is_some()) {
        replace_file(&file, &serde_json::to_vec(&trail)?)?;
    }
    Ok(())
}

impl Trail {
    /// An agent often runs the remedy by itself, and the retry after it.
    fn taken(&mut self, line: &str, worked: bool) -> Option<Deed> {
        let holds_remedy = |fix: &str| line.contains(fix.rsplit_once(" && ").map_or(fix, |(remedy, _)| remedy));
        let (pattern, fix) = self.hinted.take_if(|(_, fix)| fix.command.as_deref().is_some_and(holds_remedy))?;
        Some(Deed::FixTaken { pattern, template: fix.template, worked })
    }
}
