//! Which patterns apply in a directory.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::pattern::{Library, Packs, PatternDir, Sources, Tier};
use cyx_core::config::{Paths, Project, Settings, Trust};
use cyx_core::state::ShellState;

/// Also returns the project, trusted or not.
pub fn sources(paths: &Paths, cwd: &Path) -> (Sources, Option<Project>) {
    let project = Project::find(cwd, paths);
    let packs = Packs::of(paths);
    let mut sources = Sources { without_packs: packs.switched_off(), ..Sources::default() };
    if let Some(trusted) = project.as_ref().filter(|project| project.trust() == Trust::Trusted) {
        let settings = Settings::of_project(&trusted.folder);
        sources.muted = settings.muted;
        sources.problems = settings.problems;
        sources.dirs.push(PatternDir::at(&trusted.folder.join("patterns"), Tier::Project));
    }
    sources.dirs.push(PatternDir::at(&paths.user_patterns(), Tier::User));
    sources.dirs.push(PatternDir::at(&paths.learned("approved"), Tier::User));
    sources.dirs.extend(packs.installed().iter().map(|name| packs.pattern_dir(name)));
    (sources, project)
}

pub fn sources_here(paths: &Paths) -> Sources {
    sources(paths, &ShellState::inherited().cwd).0
}

/// The library that was used last, loaded again only when a file has changed.
#[derive(Default)]
pub struct LibraryCache(Mutex<Option<Arc<Library>>>);

impl LibraryCache {
    pub fn of(&self, sources: Sources) -> Arc<Library> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|library| library.sources != sources);
        Arc::clone(latest.get_or_insert_with(|| Arc::new(Library::load(sources))))
    }

    /// For when no report says where the shell is: the same folders as last time, scanned again.
    pub fn latest(&self) -> Arc<Library> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        self.of(match known {
            Some(library) => library.sources.rescan(),
            None => Paths::find().map(|paths| sources_here(&paths)).unwrap_or_default(),
        })
    }
}
