//! What the commands about memory work on: the database, and the project of the current directory.

use anyhow::Result;

use super::recent;
use crate::config::Paths;
use crate::context::{ShellState, project_top};
use crate::memory::Memories;
use crate::recall::Embedder;
use crate::redact::Vault;
use crate::store::Store;
use crate::text::printable;

pub struct Place {
    pub paths: Paths,
    pub store: Store,
    pub project: String,
}

impl Place {
    pub fn here() -> Result<Self> {
        let (paths, project) = (Paths::find()?, project_top(&ShellState::inherited()).to_string_lossy().into_owned());
        let place = Self { store: recent::store(&paths)?, paths, project };
        place.memories(None).read_shared()?.iter().for_each(|problem| eprintln!("cyx: {}", printable(problem)));
        Ok(place)
    }

    pub fn memories<'a>(&'a self, embedder: Option<&'a Embedder>) -> Memories<'a> {
        Memories { store: &self.store, paths: &self.paths, project: &self.project, embedder }
    }
}

pub fn vault() -> Vault {
    Vault::new(&ShellState::inherited())
}

/// A search goes on by words if the model is damaged.
pub fn embedder(paths: &Paths) -> Option<Embedder> {
    Embedder::load(paths).inspect_err(|error| eprintln!("cyx: {error}")).ok().flatten()
}
