//! Replays the sessions of `lessons/*.txt` with no shell, approves what was learned, and checks the fixes for later failures.
//!
//! ```text
//! == a title               starts a session, in a new home and project
//! $ acme up                a line that is typed. It fails if it has output.
//! | the gate is shut       output
//! ? acme up web            a later failure, which must get no learned fix unless `>` follows
//! > acme wake && acme up web
//! ```
//!
//! A session with no `>` must teach nothing. The sessions are model-written, with made-up tools.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use cyx_core::config::Paths;
use cyx_core::state::ShellState;
use cyx_core::syntax::Line;
use cyx_knowledge::diagnoser::{Assessment, Diagnoser};
use cyx_knowledge::learn::{Learned, LearnedPatterns, LessonTracker, Stage};

#[derive(Default)]
struct Run<'a> {
    command: &'a str,
    output: String,
    fix: Option<&'a str>,
}

#[derive(Default)]
struct Session<'a> {
    title: &'a str,
    typed: Vec<Run<'a>>,
    trials: Vec<Run<'a>>,
}

fn sessions(text: &str) -> Vec<Session<'_>> {
    let mut all = Vec::<Session>::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
        if mark == "==" {
            all.push(Session { title: rest, ..Session::default() });
            continue;
        }
        let session = all.last_mut().unwrap();
        let latest = session.trials.last_mut().or(session.typed.last_mut());
        match mark {
            "$" => session.typed.push(Run { command: rest, ..Run::default() }),
            "?" => session.trials.push(Run { command: rest, ..Run::default() }),
            "|" => latest.unwrap().output += &format!("{rest}\n"),
            ">" => latest.unwrap().fix = Some(rest),
            _ => panic!("unknown mark: {line}"),
        }
    }
    all
}

fn create(file: &Path) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, "#!/bin/sh\n").unwrap();
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
}

impl Session<'_> {
    /// A fix is shown only if its programs exist.
    fn machine(&self, home: &Path) -> Diagnoser {
        let cwd = home.join("app");
        create(&cwd.join(".git/HEAD"));
        for command in self.typed.iter().chain(&self.trials).flat_map(|run| Line::parse(run.command).commands) {
            for program in command.programs.iter().map(|&at| &command.words[at].text) {
                let is_creatable = !program.starts_with(['/', '.']) || program.starts_with("./");
                if is_creatable {
                    create(&if program.contains('/') { cwd.join(program) } else { home.join("bin").join(program) });
                }
            }
        }
        let [config_home, data, cache, state] = ["config", "data", "cache", "state"].map(|name| home.join(name));
        let env =
            [("HOME", home), ("PATH", &home.join("bin"))].map(|(name, it)| (name.into(), it.display().to_string()));
        let shell = ShellState { cwd, env: env.into(), ..ShellState::default() };
        Diagnoser::new("test", Paths { home: home.into(), config_home, data, cache, state }, shell)
    }

    /// What went otherwise than the session says.
    fn replay(&self) -> Vec<String> {
        let home = tempfile::tempdir().unwrap();
        let mut diagnoser = self.machine(&home.path().canonicalize().unwrap());
        let paths = diagnoser.paths.clone();
        let cwd = diagnoser.state.cwd.clone();
        let mut assess =
            |run: &Run| -> Assessment { diagnoser.assess(&diagnoser.failure(run.command, 1, &run.output)) };
        let learned = LearnedPatterns(&paths);
        let mut tracker = LessonTracker::default();
        for run in &self.typed {
            if run.output.is_empty() {
                Learned::from_lessons(&learned, tracker.worked(run.command, &cwd).iter().rev(), "a test");
            } else {
                assess(run).track(&mut tracker, &cwd);
            }
        }
        let pending = learned.read(Stage::Pending).0;
        let mut problems = Vec::new();
        if !pending.is_empty() && self.trials.iter().all(|trial| trial.fix.is_none()) {
            problems.push("  false lesson".to_owned());
        }
        for (pattern, file) in &pending {
            learned.move_to_stage(&pattern.id, None, file, Stage::Approved).unwrap();
        }
        for trial in &self.trials {
            let diagnosis = assess(trial).diagnosis.filter(|it| it.pattern.starts_with("learned/"));
            let fix = diagnosis.and_then(|it| it.fixes.into_iter().next()?.command);
            if fix.as_deref().map(words) != trial.fix.map(words) {
                let verdict = fix.map_or("missed".into(), |fix| format!("wrong: {fix}"));
                problems.push(format!("  {verdict}, for `{}` {:?}", trial.command, trial.output));
            }
        }
        if !problems.is_empty() {
            problems.insert(0, format!("== {}", self.title));
            problems.extend(pending.iter().map(|(pattern, _)| {
                format!("    learned {:?} {:?} {:?}", pattern.when.output.0, pattern.when.also.0, pattern.fixes[0].run)
            }));
        }
        problems
    }
}

/// However they are quoted.
fn words(line: &str) -> Vec<Vec<String>> {
    Line::parse(line).commands.iter().map(|command| command.all_words().map(|it| it.text.clone()).collect()).collect()
}

fn check(text: &str) {
    let sessions = sessions(text);
    let problems: Vec<_> = sessions.iter().flat_map(Session::replay).collect();
    assert!(!sessions.is_empty() && problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn steps_are_offered_for_variants_and_not_for_look_alikes() {
    check(include_str!("lessons/steps.txt"));
}

#[test]
fn corrected_forms_are_offered_for_variants_and_not_for_look_alikes() {
    check(include_str!("lessons/corrections.txt"));
}

#[test]
fn the_reason_tells_errors_apart_whatever_is_printed_around_it() {
    check(include_str!("lessons/layouts.txt"));
}

#[test]
fn a_coincidence_an_edit_or_another_job_teaches_nothing() {
    check(include_str!("lessons/nothing.txt"));
}
