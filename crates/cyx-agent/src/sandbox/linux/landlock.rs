//! The sandbox where there are no user namespaces: it reads, and writes only in its temporary folder.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr,
};

use super::Job;

/// That of Linux 6.2, the first in which Landlock can forbid truncating a file.
const VERSION: ABI = ABI::V3;

struct Rules<'a> {
    ruleset: RulesetCreated,
    hidden: HashSet<&'a Path>,
    above_hidden: HashSet<&'a Path>,
}

impl Rules<'_> {
    /// A path that cannot be opened gets no rights.
    fn grant(&mut self, path: &Path, rights: BitFlags<AccessFs>) -> Result<()> {
        let Ok(descriptor) = PathFd::new(path) else { return Ok(()) };
        let rights = if path.is_dir() { rights } else { rights & AccessFs::from_file(VERSION) };
        (&mut self.ruleset).add_rule(PathBeneath::new(descriptor, rights))?;
        Ok(())
    }

    /// There are no rules that deny, so a folder with something hidden below it is granted entry by entry.
    fn grant_reading(&mut self, path: &Path) -> Result<()> {
        if self.hidden.contains(path) || path.is_symlink() {
            return Ok(());
        } else if !self.above_hidden.contains(path) {
            return self.grant(path, AccessFs::from_read(VERSION));
        }
        self.grant(path, AccessFs::ReadDir.into())?;
        fs::read_dir(path).into_iter().flatten().flatten().try_for_each(|entry| self.grant_reading(&entry.path()))
    }
}

pub(super) fn restrict(job: &Job) -> Result<()> {
    let policy = &job.policy;
    ensure!(policy.writable.is_none(), "Landlock cannot guard paths in a writable folder");
    let ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(VERSION))
        .and_then(Ruleset::create)
        .ok()
        .context("this kernel has no Landlock, or is older than 6.2")?;
    let hidden: HashSet<_> = policy.hidden.iter().map(|path| &**path).collect();
    let above_hidden = hidden.iter().flat_map(|path| path.ancestors()).collect();
    let mut rules = Rules { ruleset, hidden, above_hidden };
    for path in policy.readable.iter().filter(|path| policy.can_read(path)) {
        rules.grant_reading(path)?;
    }
    // Landlock keeps other processes' memory, variables and files in /proc closed.
    for path in ["/proc", "/dev/zero", "/dev/random", "/dev/urandom"] {
        rules.grant(path.as_ref(), AccessFs::ReadFile | AccessFs::ReadDir)?;
    }
    for path in [&*job.temp_dir(), "/dev/null".as_ref()] {
        rules.grant(path, AccessFs::from_all(VERSION))?;
    }
    rules.ruleset.restrict_self()?;
    Ok(())
}
