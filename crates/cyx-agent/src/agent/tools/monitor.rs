//! Watches what the tools are about to do, for drift from the person's rules and for the files that change.

use std::collections::HashSet;

use anyhow::{Result, bail};

use crate::agent::permissions::{Access, Permissions, all_commands, written_by};
use cyx_core::syntax::Line;
use cyx_knowledge::memory::{is_broken_by_command, is_broken_by_path};
use cyx_knowledge::store::{Id, Memory};

#[derive(Default)]
pub(crate) struct RuleMonitor {
    pub rules: Vec<Memory>,
    /// Rules that were broken, and files that were changed, since these were last emptied.
    pub drifts: Vec<Id>,
    pub changed: Vec<String>,
    reminded: HashSet<(Id, String)>,
}

impl RuleMonitor {
    pub(crate) fn begin(&mut self, rules: Vec<Memory>) {
        self.rules = rules;
        self.reminded = HashSet::new();
    }

    /// Refuses an action that breaks a rule, but only once: the check may misread the rule, so the model may repeat it.
    pub(crate) fn check(&mut self, accesses: &[Access<'_>], permissions: &Permissions) -> Result<()> {
        for rule in &self.rules {
            let broken_by = |access: &Access<'_>| match *access {
                Access::Shell(line) | Access::Command(line, _) => {
                    let is_broken = all_commands(line).iter().any(|command| is_broken_by_command(rule, command))
                        || Line::parse(line)
                            .commands
                            .iter()
                            .flat_map(written_by)
                            .any(|path| is_broken_by_path(rule, path));
                    is_broken.then(|| line.to_owned())
                }
                Access::Change(path) => Some(permissions.shown(path)).filter(|_| {
                    is_broken_by_path(rule, &path.strip_prefix(&permissions.root).unwrap_or(path).to_string_lossy())
                }),
                Access::Read(_) | Access::Web(_) | Access::Tool { .. } => None,
            };
            if accesses.iter().find_map(broken_by).is_some_and(|action| self.reminded.insert((rule.id, action))) {
                self.drifts.push(rule.id);
                bail!(
                    "Not done, since it breaks the person's rule: {}\nFollow the rule. Repeat this only if they have asked for just this.",
                    rule.text
                );
            }
        }
        Ok(())
    }

    pub(crate) fn record_change(&mut self, accesses: &[Access<'_>], permissions: &Permissions) {
        // The first is the top of whatever is moved or deleted.
        let changed =
            accesses.iter().find_map(|access| if let Access::Change(path) = access { Some(path) } else { None });
        self.changed.extend(
            changed.map(|path| path.strip_prefix(&permissions.root).unwrap_or(path).to_string_lossy().into_owned()),
        );
    }
}
