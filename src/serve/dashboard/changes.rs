//! Notices, cheaply enough for every second, that something which a page shows may have changed.

use std::path::Path;

use cyx_core::config::{Paths, Project, Settings};
use cyx_engine::diagnose;
use cyx_engine::pattern::{PatternDir, Sources, Tier};
use cyx_knowledge::learn::Stage;
use cyx_knowledge::store::Store;

#[derive(Default)]
pub struct ChangeDetector {
    /// Kept open, since SQLite counts changes for each connection.
    store: Option<Store>,
    last: Option<Snapshot>,
    version: u64,
}

#[derive(PartialEq)]
struct Snapshot {
    database: Option<i64>,
    patterns: Sources,
    learned: [PatternDir; 4],
    muted: Vec<String>,
    /// Covers the team's memory files.
    project_hash: Option<Result<String, String>>,
}

impl ChangeDetector {
    /// A number that grows with each change.
    pub fn version(&mut self, paths: &Paths, project: &str) -> u64 {
        let mut database = self.store.as_ref().and_then(Store::data_version);
        if database.is_none() {
            self.store = Store::peek(paths);
            database = self.store.as_ref().and_then(Store::data_version);
            // A new connection's count says nothing about the old one's.
            self.last.take_if(|_| database.is_some());
        }
        let now = Some(Snapshot {
            database,
            patterns: diagnose::sources_here(paths),
            learned: Stage::ALL.map(|stage| PatternDir::at(&paths.learned(stage.name()), Tier::User)),
            muted: Settings::load(paths).muted,
            project_hash: Project::find(Path::new(project), paths).map(|project| project.hash),
        });
        self.version += u64::from(now != self.last);
        self.last = now;
        self.version
    }
}
