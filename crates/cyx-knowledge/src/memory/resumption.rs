//! Whether a turn began new work. The saved goal and files stay unless the prompt and what was done both say so.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::words::{Word, words};
use crate::store::{Commit, Work};
use cyx_core::text::terms;

/// No way of saying "go on" takes this many words, in any language that has spaces.
const LONG_PROMPT_WORDS: usize = 14;
/// Shorter parts of a path, such as `de` or `src`, match a prompt by chance.
const MIN_NAME_LEN: usize = 4;
/// These are no common words in another language.
const ENGLISH: [&str; 9] = ["the", "with", "and", "our", "this", "that", "what", "how", "please"];

/// What a turn is to the saved work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Relation {
    /// It began the work, or gave its own conversation's a new turn.
    #[default]
    Leads,
    /// It went on with the work, for all that can be told without a model.
    Continues,
    /// It did no work.
    Aside,
}

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub prompt: &'a str,
    pub files: &'a [String],
    pub has_run_commands: bool,
    /// The agent's answer.
    pub progress: Option<&'a str>,
}

/// The terms that are not about the conversation itself.
fn subject(prompt: &str) -> Vec<String> {
    let is_subject = |word: &Word| !word.is("resuming") && !word.is("grammar");
    words(prompt).into_iter().filter(is_subject).flat_map(|word| terms(&word.text)).collect()
}

/// Whether a prompt, such as "where were we?", names no subject of its own.
pub fn is_resuming(prompt: &str) -> bool {
    subject(prompt).is_empty()
}

fn is_question(prompt: &str) -> bool {
    let starts_so = |word: &Word| word.is_any(&["what", "where", "why", "how", "which", "who"]);
    prompt.trim_end().ends_with(['?', '？', '؟']) || words(prompt).first().is_some_and(starts_so)
}

impl Turn<'_> {
    fn is_order(&self) -> bool {
        words(self.prompt).iter().find(|word| !word.is("grammar") && word.text != "now").is_some_and(|it| it.is("task"))
    }

    /// Only in English can a subject be told from a way of saying "go on". Elsewhere it takes a long prompt, or one
    /// that names a file which the turn changed.
    fn names_subject(&self, terms_of_it: &[String]) -> bool {
        let is_english = self.is_order() || words(self.prompt).iter().any(|word| word.is_any(&ENGLISH));
        let names = terms(&self.files.join(" "));
        let names_a_file = terms_of_it.iter().any(|term| term.len() >= MIN_NAME_LEN && names.contains(term));
        let is_long = self.prompt.split_whitespace().count() >= LONG_PROMPT_WORDS;
        !terms_of_it.is_empty() && (is_english || names_a_file || is_long)
    }

    fn begins_work(&self, saved: &Work) -> bool {
        let texts = [&saved.goal, &saved.asked, &saved.in_progress].into_iter().chain(&saved.files);
        let known: BTreeSet<_> = texts.flat_map(|text| terms(text)).collect();
        let prompt = words(self.prompt);
        // "Implement phase 2" says nothing of which work is meant.
        let is_vague = |word: &&Word| word.is("task") || word.is("generic") || word.text.parse::<u32>().is_ok();
        let vague: BTreeSet<_> = prompt.iter().filter(is_vague).flat_map(|it| terms(&it.text)).collect();
        let own = subject(self.prompt).into_iter().filter(|term| !vague.contains(term));
        let (shared, new): (Vec<_>, Vec<_>) = own.partition(|term| known.contains(term));
        let refers_back = prompt.iter().any(|it| it.is("continuing") || (it.is_any(&["it", "them"]) && new.len() == 1));
        let is_new_subject = !refers_back && new.len() > shared.len() && self.names_subject(&new);
        match (self.files.is_empty(), saved.files.is_empty()) {
            // An order that is only answered in words may still take the place of a goal that has led to no change.
            (true, has_no_files) => has_no_files && is_new_subject && self.is_order() && !is_question(self.prompt),
            (false, true) if is_question(&saved.goal) => new.len() > shared.len(),
            (false, _) => is_new_subject && !self.files.iter().all(|file| saved.files.contains(file)),
        }
    }

    /// Brings the state up to date. `is_own` says that it is this conversation's last, and not the project's.
    pub fn apply(&self, commit: &mut Commit, is_own: bool) -> Relation {
        let owns_goal = is_own && !commit.is_inherited;
        let work = &mut commit.work;
        let has_subject = self.names_subject(&subject(self.prompt));
        let has_worked = !self.files.is_empty() || (self.has_run_commands && !has_subject && !is_question(self.prompt));
        // An order that this conversation has only talked over is no part of the saved work, and "go ahead" begins it.
        let mut saved = work.clone();
        let pending = if is_own { std::mem::take(&mut saved.asked) } else { String::new() };
        let pending = Turn { prompt: &pending, ..*self };
        let task = if !has_subject && pending.is_order() { &pending } else { self };
        let relation = if work.goal.is_empty() || (!owns_goal && task.begins_work(&saved)) {
            *work = Work { goal: task.prompt.into(), ..Work::default() };
            Relation::Leads
        } else if owns_goal && has_subject {
            Relation::Leads
        } else if owns_goal || has_worked {
            Relation::Continues
        } else {
            Relation::Aside
        };
        if has_subject || (relation != Relation::Aside && !is_resuming(self.prompt)) {
            work.asked = if self.prompt == work.goal { String::new() } else { self.prompt.into() };
        }
        if let Some(progress) = self.progress.filter(|_| relation != Relation::Aside) {
            work.in_progress = progress.into();
        }
        work.files.extend_from_slice(self.files);
        commit.is_inherited = !owns_goal && relation != Relation::Leads && self.files.is_empty();
        relation
    }
}

impl Relation {
    /// Takes extraction's wording of the work. It may end a goal that was kept only if the turn changed `files`.
    pub(super) fn revise(
        self,
        work: &mut Work,
        goal: Option<String>,
        progress: Option<String>,
        is_new_task: bool,
        files: &[String],
    ) {
        match (self, goal) {
            (Self::Aside, _) => return,
            (Self::Leads, Some(goal)) => work.goal = goal,
            (Self::Continues, Some(goal)) if is_new_task && !files.is_empty() && !work.asked.is_empty() => {
                *work = Work { goal, asked: String::new(), files: files.to_vec(), ..work.clone() };
            }
            _ => {}
        }
        if let Some(progress) = progress {
            work.in_progress = progress;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(prompt: &str, file: Option<&str>, saved_files: &[&str]) -> Work {
        let work = Work {
            goal: "add express and JWT auth".into(),
            in_progress: "Token expiry is left.".into(),
            files: saved_files.iter().map(|file| (*file).into()).collect(),
            ..Work::default()
        };
        let mut commit = Commit { work, ..Commit::default() };
        let files: Vec<_> = file.map(String::from).into_iter().collect();
        Turn { prompt, files: &files, has_run_commands: true, progress: Some("Done.") }.apply(&mut commit, false);
        commit.work
    }

    #[test]
    fn a_prompt_with_no_task_keeps_the_goal_whatever_is_done() {
        let prompts = [
            "update me from last conversation",
            "finish it",
            "ok go ahead and wrap up the remaining bits",
            "now do the token expiry part",
            "implement it",
            "implement phase 2",
            "please polish it",
            "finish the login feature",
            "fix the failing tests",
            "termina lo que estábamos haciendo ayer, por favor",
            "mach da weiter, wo wir aufgehört haben",
            "dokończ to",
            "продолжай",
            "続きをお願いします",
        ];
        for prompt in prompts {
            for (file, saved) in
                [None, Some("auth.ts"), Some("jobs.ts")].iter().flat_map(|it| [(*it, &["auth.ts"][..]), (*it, &[])])
            {
                let work = after(prompt, file, saved);
                assert!(
                    work.goal.contains("JWT") && saved.iter().all(|it| work.files.contains(&(*it).into())),
                    "{prompt}"
                );
            }
        }
    }

    #[test]
    fn an_order_that_was_talked_over_becomes_the_goal_once_it_is_carried_out() {
        let mut commit = Commit { work: after("go on", None, &["auth.ts"]), ..Commit::default() };
        let turn = Turn { prompt: "add dark mode", files: &[], has_run_commands: false, progress: None };
        assert_eq!(turn.apply(&mut commit, false), Relation::Aside);
        Turn { prompt: "yes, go ahead", files: &["theme.css".into()], ..turn }.apply(&mut commit, true);
        assert_eq!((commit.work.goal.as_str(), commit.work.files), ("add dark mode", vec!["theme.css".into()]));
    }

    #[test]
    fn a_new_subject_takes_the_goal_only_with_new_work() {
        for prompt in ["add dark mode", "the footer overlaps on phones", "añade un tema oscuro en theme.css"] {
            let work = after(prompt, Some("theme.css"), &["auth.ts"]);
            assert_eq!((work.goal.as_str(), work.files), (prompt, vec!["theme.css".into()]));
            assert_eq!(after(prompt, None, &["auth.ts"]).goal, "add express and JWT auth");
        }
    }
}
