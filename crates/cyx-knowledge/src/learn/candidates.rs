//! Steps that came before a success with no evidence that they brought it about. A second sighting is that evidence.
//!
//! Most are unrelated to the error, so only digests are kept.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use cyx_core::config::{Paths, replace_file};
use cyx_core::log::LogError;
use cyx_core::text::hex;

const MAX_CANDIDATES: usize = 256;

#[derive(Serialize, Deserialize)]
struct Candidate {
    /// Of the step, the project and the program that failed.
    step: String,
    /// Of each word of the error's signature.
    error: Vec<String>,
    /// One failure may close twice, by a corrected form and then as it was typed.
    failed_at: Option<SystemTime>,
}

pub(crate) struct Candidates<'a>(pub &'a Paths);

impl Candidates<'_> {
    fn file(&self) -> PathBuf {
        self.0.learned("candidates.json")
    }

    /// Notes the step, and returns whether it has followed an earlier failure with much the same signature.
    pub(crate) fn sight(&self, step: &str, signature: &str, project: &Path, failed_at: Option<SystemTime>) -> bool {
        let digest = |text: &str, bytes: usize| hex(&Sha256::digest(text)[..bytes]);
        let program = signature.split([':', ' ']).next().unwrap_or_default();
        let step = digest(&format!("{}\0{program}\0{step}", project.display()), 4);
        let error: Vec<_> = signature.split(' ').map(|word| digest(word, 2)).collect();
        // A list that cannot be read is started anew, at the cost of one more sighting.
        let bytes = fs::read(self.file()).unwrap_or_default();
        let mut all: Vec<Candidate> = serde_json::from_slice(&bytes).unwrap_or_default();
        let is_same = |old: &&Candidate| {
            let differing = old.error.iter().zip(&error).filter(|(one, other)| one != other).count();
            old.step == step && old.error.len() == error.len() && differing * 4 <= error.len()
        };
        if let Some(old) = all.iter().find(is_same) {
            return old.failed_at != failed_at;
        }
        all.drain(..all.len().saturating_sub(MAX_CANDIDATES - 1));
        all.push(Candidate { step, error, failed_at });
        let written = serde_json::to_vec(&all).map_err(io::Error::from).and_then(|it| replace_file(&self.file(), &it));
        written.or_warn("cannot keep a step for a second sighting");
        false
    }

    pub(crate) fn erase(&self) -> io::Result<()> {
        match fs::remove_file(self.file()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }
}
