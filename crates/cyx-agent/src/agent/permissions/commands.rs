//! How far the mode and the allow rules let a command reach, and the rule that "always" would add.

use std::path::{Path, PathBuf};

use super::prefix::prefix;
use super::{Decision, Permissions, Reach, sensitive_paths, shell_line};
use crate::agent::Question;
use cyx_core::config::Mode;
use cyx_core::failure::Risk;
use cyx_core::tables::WordList;
use cyx_engine::context::Context;
use cyx_engine::diagnose;

const FILTERS: WordList = WordList::named("plain-filters");
/// Beside a command that a rule lets write or use the network, these need no rule of their own.
const WRITES_NOTHING: [&str; 9] = ["cd", "echo", "grep", "head", "tail", "wc", "cat", "ls", "true"];

impl Permissions {
    /// How far it may reach with no question.
    pub(crate) fn granted_reach(&self, line: &str) -> Reach {
        match self.mode.get() {
            Mode::Plan => Reach::Read,
            Mode::Bypass => Reach::Terminal,
            _ if self.allows_line(line, Reach::Unconfined) => Reach::Terminal,
            _ if self.allows_line(line, Reach::Network) => Reach::Network,
            Mode::Normal if !self.allows_line(line, Reach::Write) => Reach::Read,
            Mode::Normal | Mode::AcceptEdits => Reach::Write,
        }
    }

    pub(super) fn decide_on_line(&self, line: &str, reach: Reach, warning: Option<String>) -> Decision {
        if reach <= self.granted_reach(line) {
            return Decision::Allow;
        }
        let exact = (reach >= Reach::Unconfined).then(|| format!("shell_line({line})"));
        Decision::Ask(Question { warning, always: self.prefix_rule(line, reach).or(exact) })
    }

    /// The narrowest allow rule that lets the line reach this far.
    pub(crate) fn rule_for(&self, line: &str, reach: Reach) -> String {
        self.prefix_rule(line, reach).unwrap_or_else(|| format!("shell_line({line})"))
    }

    /// Only if that one rule would allow this line.
    fn prefix_rule(&self, line: &str, reach: Reach) -> Option<String> {
        let [words] = &self.uncovered(line, reach)?[..] else { return None };
        let command = words.join(" ");
        let pattern = match prefix(words, &self.state.cwd) {
            Some(prefix) if !self.destroys(words) => format!("{} *", prefix.join(" ")),
            _ if reach < Reach::Unconfined && !command.contains('*') => command,
            _ => return None,
        };
        (reach < Reach::Unconfined || self.names_no_guarded_path(words))
            .then(|| format!("{}({pattern})", reach.rule_names()[0]))
    }

    fn allows_line(&self, line: &str, reach: Reach) -> bool {
        self.allow.has_exact(&["shell_line"], line) || self.uncovered(line, reach).is_some_and(|all| all.is_empty())
    }

    /// The commands that no rule allows. None if the line is not plain enough for rules.
    fn uncovered(&self, line: &str, reach: Reach) -> Option<Vec<Vec<String>>> {
        let kinds = reach.rule_names();
        let is_confined = reach < Reach::Unconfined;
        let needs_rule = |at: usize, words: &[String]| {
            let program = words.first().map_or("", String::as_str);
            let is_filter = at > 0 && FILTERS.contains(program) && reads_only_input(words);
            !(is_filter || (is_confined && WRITES_NOTHING.contains(&program)))
        };
        let has_rule = |words: &[String]| {
            let command = words.join(" ");
            (self.allow.has_exact(kinds, &command)
                || (self.allow.matching(kinds, &command).is_some() && !self.destroys(words)))
                && (is_confined || self.names_no_guarded_path(words))
        };
        let commands = if is_confined { shell_line::visible_commands(line) } else { shell_line::plain_commands(line) };
        let commands = commands?.into_iter().enumerate().filter(|(at, words)| needs_rule(*at, words));
        let mut commands: Vec<_> = commands.map(|(_, words)| words).collect();
        // With no command that needs a rule, no rule has granted anything.
        (!commands.is_empty()).then(|| commands.extract_if(.., |words| !has_rule(words)).collect())
    }

    /// A wildcard such as `git *` does not allow a destructive command such as `git clean -fd`.
    fn destroys(&self, words: &[String]) -> bool {
        let code = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
        diagnose::fix_of(code, &Context::new(self.state.clone())).risk == Risk::Destructive
    }

    fn names_no_guarded_path(&self, words: &[String]) -> bool {
        // Where there is no project, a word such as `status` must not count as a file outside it.
        let is_word = |path: &Path| path.parent() == Some(&self.root) && !path.exists() && self.is_searchable(path);
        let needs_no_approval = |path: PathBuf| {
            self.is_freely_readable(&path)
                || is_word(&path) && self.warning_for(&path) == Some(sensitive_paths::OUTSIDE)
        };
        let mut paths = words.iter().skip(1).flat_map(|word| shell_line::paths_in(word));
        paths.all(|it| self.resolve(it).is_ok_and(needs_no_approval))
    }
}

/// As `tail -n 20` does, and `tail log` does not.
fn reads_only_input(words: &[String]) -> bool {
    let is_count = |word: &str| word.trim_start_matches(['-', '+']).parse::<u32>().is_ok();
    words[1..].iter().all(|word| is_count(word) || matches!(word.as_str(), "-n" | "-c" | "-l"))
}
