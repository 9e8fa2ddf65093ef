//! The person's corrections, and the checks that tell when the agent breaks one.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex::Regex;

use super::directive::Directive;
use super::statement::{NEGATIONS, Statement, caseless_regex, clauses};
use super::{Added, Memories, Similarity, sanitized};
use crate::store::{Id, Kind, Memory, Source, Time};
use cyx_core::redact::Redactor;
use cyx_core::text::matches_wildcard;

pub(crate) const PROMOTED_AT: u32 = 3;

impl Memories<'_> {
    /// `same_as` is the rule that this one is known to repeat.
    pub fn correct(&self, rule: Memory, same_as: Option<Id>, redactor: &mut Redactor) -> Result<Added> {
        let mut new = Memory { kind: Kind::Correction, ..sanitized(rule, redactor)? };
        let (command, path) = forbidden_by(&new.text);
        new.forbids_command = new.forbids_command.or(command);
        new.forbids_path = new.forbids_path.or(path);
        let statement = Statement::of(&new.text);
        self.store.atomically(|| {
            let mut rules = self.store.rules(new.project.as_deref().unwrap_or_default())?;
            let repeated = self.find_rule(&new.text, same_as, &rules).map(|at| rules.remove(at));
            let mut memory = repeated.clone().unwrap_or(Memory { strength: 0, ..new.clone() });
            // "Use pnpm, not npm" says more than "Never use npm".
            if same_as.is_none() && Directive::of(&new.text).is_choice() && !Directive::of(&memory.text).is_choice() {
                memory.text = new.text.clone();
            }
            memory.is_unseen |= new.is_unseen;
            let before = memory.strength;
            // An import brings its own count, and may be repeated.
            memory.strength = if new.source == Source::Import { before.max(new.strength) } else { before + 1 };
            memory.promoted |= memory.strength > before && memory.strength >= PROMOTED_AT;
            memory.forbids_command = memory.forbids_command.or(new.forbids_command.clone());
            memory.forbids_path = memory.forbids_path.or(new.forbids_path.clone());
            self.store.save_memory(&mut memory)?;
            rules.retain(|old| {
                old.project == new.project && old.since <= new.since && Statement::of(&old.text).reverses(&statement)
            });
            rules.iter_mut().try_for_each(|old| self.supersede(old, &Memory { since: new.since, ..memory.clone() }))?;
            Ok(Added { memory, is_repeat: repeated.is_some(), superseded: rules })
        })
    }

    /// Where among the rules the one is that the text repeats.
    pub(super) fn find_rule(&self, text: &str, same_as: Option<Id>, rules: &[Memory]) -> Option<usize> {
        let directive = Directive::of(text);
        let find = |similarity: Similarity<'_>| {
            rules.iter().position(|rule| rule.text == text || Directive::of(&rule.text).is_same(&directive, similarity))
        };
        let named = rules.iter().position(|rule| Some(rule.id) == same_as);
        named.or_else(|| find(&|_, _| 0.0)).or_else(|| find(&|one, other| self.similarity(one, other)))
    }

    /// Ends an older rule of the same scope, which a model says the new one takes the place of.
    pub(super) fn replace_rule(&self, old: Option<Id>, added: &mut Added) -> Result<()> {
        let old = old.map(|id| self.current_in_project(id)).transpose()?.flatten();
        let new = &added.memory;
        let Some(mut old) =
            old.filter(|it| it.kind == Kind::Correction && it.id != new.id && it.project == new.project)
        else {
            return Ok(());
        };
        self.supersede(&mut old, &Memory { since: Time::now(), ..new.clone() })?;
        added.superseded.push(old);
        Ok(())
    }

    pub fn rule(&self, id: Id) -> Result<Memory> {
        let rule = self.get(id)?;
        ensure!(
            rule.kind == Kind::Correction && rule.until.is_none(),
            "{id} is no rule; `cyx memory rules` lists them"
        );
        Ok(rule)
    }

    /// A demoted rule has to be given once more to be promoted again.
    pub fn set_promoted(&self, id: Id, promoted: bool) -> Result<Memory> {
        let mut rule = Memory { promoted, ..self.rule(id)? };
        rule.strength = if promoted { rule.strength } else { rule.strength.min(PROMOTED_AT - 1) };
        self.store.save_memory(&mut rule).map(|()| rule)
    }
}

/// The command and the path that a rule forbids, where it does so outright.
fn forbidden_by(rule: &str) -> (Option<String>, Option<String>) {
    const HERE: &str = "(?: here| again| directly| by hand| in this (?:project|repo|repository))?$";
    static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
        caseless_regex(&format!(
            r"(?:^| )(?:{NEGATIONS}) (?:ever )?(?:(?:use|using|run|running|call) )?(?:`([^`]+)`|([a-z][a-z0-9_.-]*(?: [a-z-]+){{0,2}}?)){HERE}"
        ))
    });
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        let verbs = "edit|touch|change|modify|delete|write to|editing|touching|changing";
        caseless_regex(&format!(
            r"(?:^| )(?:{NEGATIONS}) (?:ever )?(?:{verbs}) (?:(?:anything |any files? |the files |files )(?:in|under) (?:the )?`?([^ `]+)`?|(?:the )?`?([^ `]*[./][^ `]*)`?)(?: folder| directory| file)?{HERE}"
        ))
    });
    static NAMES_COMMAND: LazyLock<Regex> =
        LazyLock::new(|| caseless_regex("`|(?:^| )(?:use|using|run|running|call) "));
    static CONDITION: LazyLock<Regex> =
        LazyLock::new(|| caseless_regex("(?:^| )(?:if|when|whenever|while|unless|except) "));
    let outright = || clauses(rule).filter(|_| !CONDITION.is_match(rule));
    let found =
        |regex: &Regex| outright().find_map(|clause| Some(regex.captures(clause)?.extract::<1>().1[0].to_owned()));
    match found(&PATH) {
        Some(path) => (None, Some(path)),
        None => (found(&COMMAND).filter(|_| NAMES_COMMAND.is_match(rule)), None),
    }
}

/// `command` is one simple command. It breaks `git push -fu` if it starts with `git`, and has `push`, `-f` and `-u`.
pub fn is_broken_by_command(rule: &Memory, command: &str) -> bool {
    fn short_options(word: &str) -> Option<&str> {
        word.strip_prefix('-').filter(|rest| !rest.starts_with('-'))
    }
    let has = |wanted: &str| match short_options(wanted) {
        Some(options) => options
            .chars()
            .all(|option| command.split(' ').filter_map(short_options).any(|given| given.contains(option))),
        None => command.split(' ').any(|word| word == wanted),
    };
    rule.forbids_command.iter().flat_map(|forbidden| forbidden.split(" or ")).any(|forbidden| {
        let mut wanted = forbidden.split(' ');
        let starts_alike =
            wanted.next().zip(command.split(' ').next()).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other));
        matches_wildcard(forbidden, command) || (starts_alike && wanted.all(has))
    })
}

/// `path` is from the project's top. A name counts at any depth, and a folder for all that it holds.
pub fn is_broken_by_path(rule: &Memory, path: &str) -> bool {
    rule.forbids_path.as_deref().is_some_and(|forbidden| {
        matches_wildcard(&format!("*/{}/*", forbidden.trim_start_matches("./").trim_matches('/')), &format!("/{path}/"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_outright_ban_forbids_a_command_or_path() {
        let rules = [
            ("Use pnpm, not npm", Some("npm"), None),
            ("Always use uv instead of pip in this project.", Some("pip"), None),
            ("Never run `git push --force`", Some("git push --force"), None),
            ("Don't run git stash", Some("git stash"), None),
            ("Never edit files in dist/", None, Some("dist/")),
            ("Do not touch package-lock.json by hand", None, Some("package-lock.json")),
            ("Never run git push without asking me", None, None),
            ("Never edit a.txt on Fridays", None, None),
            ("If tests fail, do not run git commit", None, None),
            ("Be brief, not chatty", None, None),
        ];
        for (rule, command, path) in rules {
            assert_eq!(forbidden_by(rule), (command.map(String::from), path.map(String::from)), "{rule}");
        }
        let rule =
            Memory { forbids_command: Some("npm".into()), forbids_path: Some("dist/".into()), ..Memory::default() };
        assert!(is_broken_by_command(&rule, "npm i") && !is_broken_by_command(&rule, "pnpm i npm"));
        let several = Memory { forbids_command: Some("Docker or rm -rf".into()), ..Memory::default() };
        assert_eq!(
            ["docker ps", "rm -f -r a", "rm -f a"].map(|it| is_broken_by_command(&several, it)),
            [true, true, false]
        );
        assert!(is_broken_by_path(&rule, "web/dist/a.js") && !is_broken_by_path(&rule, "distance.js"));
    }
}
