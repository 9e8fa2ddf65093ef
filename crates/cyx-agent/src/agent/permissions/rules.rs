//! Rules such as `shell(git *)`: a tool, and what it is used on, in which `*` stands for anything.

use cyx_core::config::split_rule;
use cyx_core::text::matches_wildcard;

pub(crate) struct Rules(Vec<String>);

impl Rules {
    pub(crate) fn new<'a>(rules: impl IntoIterator<Item = &'a String>) -> Self {
        Self(rules.into_iter().cloned().collect())
    }

    pub(crate) fn add(&mut self, rule: &str) {
        self.0.push(rule.to_owned());
    }

    fn find(&self, tools: &[&str], fits: impl Fn(&str) -> bool) -> Option<&str> {
        let applies =
            |rule: &&str| split_rule(rule).is_ok_and(|(tool, pattern)| tools.contains(&tool) && fits(pattern));
        self.0.iter().map(String::as_str).find(applies)
    }

    pub(crate) fn matching(&self, tools: &[&str], subject: &str) -> Option<&str> {
        self.find(tools, |pattern| matches(pattern, subject))
    }

    pub(crate) fn has_any(&self, tools: &[&str]) -> bool {
        self.find(tools, |_| true).is_some()
    }

    /// The files and whole folders that rules name in full, as `~/sdk/*` names `~/sdk`.
    pub(crate) fn absolute_paths(&self, tool: &str) -> Vec<&str> {
        let patterns = self.0.iter().filter_map(|rule| split_rule(rule).ok().filter(|it| it.0 == tool));
        let paths =
            patterns.map(|(_, pattern)| pattern.strip_suffix("/**").or(pattern.strip_suffix("/*")).unwrap_or(pattern));
        paths.filter(|path| path.starts_with(['/', '~']) && !path.contains('*')).collect()
    }

    /// Only rules that start with `/` or `~` count.
    pub(crate) fn matches_absolute(&self, tools: &[&str], path: &str) -> bool {
        self.find(tools, |pattern| pattern.starts_with(['/', '~']) && matches(pattern, path)).is_some()
    }

    /// Whether a rule has exactly this subject. `*` is no wildcard here.
    pub(crate) fn has_exact(&self, tools: &[&str], subject: &str) -> bool {
        self.find(tools, |pattern| pattern == subject).is_some()
    }
}

/// `git *` also matches a bare `git`, and `src/*` the folder itself.
fn matches(pattern: &str, subject: &str) -> bool {
    let bare = pattern.strip_suffix('*').and_then(|start| start.trim_end_matches('*').strip_suffix([' ', '/']));
    matches_wildcard(pattern, subject) || (bare == Some(subject) && !subject.contains('*'))
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_star_is_anything_and_all_else_is_itself() {
        for (pattern, subject) in
            [("git *", "git log -3"), ("git *", "git"), ("src/**", "src/a/b.rs"), ("a*b*c", "abc")]
        {
            assert!(matches(pattern, subject), "{pattern} {subject}");
        }
        for (pattern, subject) in [("git *", "gitk"), ("git *", "sudo git x"), ("a.c", "abc"), ("ab*ba", "aba")] {
            assert!(!matches(pattern, subject), "{pattern} {subject}");
        }
    }
}
