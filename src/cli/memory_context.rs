//! What the commands about memory work on: the database, and the project of the current directory.

use anyhow::Result;

use super::recent;
use cyx_core::config::Paths;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::printable;
use cyx_engine::context::project_top;
use cyx_knowledge::memory::Memories;
use cyx_knowledge::recall::Embedder;
use cyx_knowledge::store::Store;

pub struct MemoryContext {
    pub paths: Paths,
    pub store: Store,
    pub project: String,
}

impl MemoryContext {
    pub fn here() -> Result<Self> {
        let paths = Paths::find()?;
        let project = project_top(&ShellState::inherited()).to_string_lossy().into_owned();
        let place = Self { store: recent::store(&paths)?, paths, project };
        place.memories(None).read_shared()?.iter().for_each(|problem| eprintln!("cyx: {}", printable(problem)));
        Ok(place)
    }

    pub fn memories<'a>(&'a self, embedder: Option<&'a Embedder>) -> Memories<'a> {
        Memories { store: &self.store, paths: &self.paths, project: &self.project, embedder }
    }
}

pub fn redactor() -> Redactor {
    Redactor::new(&ShellState::inherited())
}

/// A search goes on by words if the model is damaged.
pub fn embedder(paths: &Paths) -> Option<Embedder> {
    Embedder::load(paths).inspect_err(|error| eprintln!("cyx: {error}")).ok().flatten()
}
