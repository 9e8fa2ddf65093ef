//! From one lesson to a pattern.

use std::collections::BTreeMap;

use super::linker::Linker;
use super::remedy;
use super::wording::{name_words, wording};
use crate::context::{ShellState, project_top};
use crate::diagnose;
use crate::failure::{Failure, Lesson, Risk, Solution, telling_lines};
use crate::pattern::{Example, FixTemplate, Many, Pattern, When};
use crate::redact::{Vault, placeholders};
use crate::syntax::Line;

const FEWEST_STABLE_WORDS: usize = 2;

/// A lesson without its secrets, and without the steps that did not matter or that hold one.
struct Clean {
    output: String,
    failed: Line,
    steps: Vec<Line>,
    goal: Line,
}

fn state(lesson: &Lesson) -> ShellState {
    ShellState { cwd: lesson.folder.clone(), ..ShellState::inherited() }
}

fn clean(lesson: &Lesson) -> Option<Clean> {
    let mut vault = Vault::new(&state(lesson));
    vault.learn_from_command(&lesson.failure.command);
    let has_secret = |vault: &mut Vault, text: &str| vault.scrub(text) != text || placeholders(text).next().is_some();
    let mut steps = remedy::steps(lesson)?;
    steps.retain(|line| !has_secret(&mut vault, &line.text));
    let is_goal_secret = has_secret(&mut vault, &lesson.goal) && !has_secret(&mut vault, &lesson.failure.command);
    let (output, failed) = (vault.scrub(&lesson.failure.output), Line::parse(&vault.scrub(&lesson.failure.command)));
    let goal = if is_goal_secret { failed.clone() } else { Line::parse(&vault.scrub(&lesson.goal)) };
    Some(Clean { output, failed, steps, goal })
}

/// None where nothing was done that is worth showing again.
pub fn solution(lesson: &Lesson, source: &str) -> Option<Solution> {
    let Clean { output, failed, steps, goal } = clean(lesson)?;
    let is_retry = remedy::words(failed.main_command()?) == remedy::words(goal.main_command()?);
    // What stands before the goal in its own line is among the steps too.
    let earlier = steps.iter().map(|step| step.text.trim()).filter(|step| !goal.text.starts_with(step));
    (!steps.is_empty() || !is_retry).then(|| Solution {
        error: Failure { output, ..Failure::default() }.error().to_owned(),
        remedy: earlier.chain([goal.text.trim()]).collect::<Vec<_>>().join(" && "),
        command: failed.text.clone(),
        source: source.into(),
        pattern: None,
        project: Some(project_top(&state(lesson))),
    })
}

/// None where the lesson teaches nothing that would hold another time.
pub fn generalise(lesson: &Lesson, home: &str) -> Option<Pattern> {
    let Clean { output, failed, steps, goal } = clean(lesson)?;
    let command = failed.main_command()?;
    let mut linker =
        Linker { lines: telling_lines(&output), command, captures: BTreeMap::new(), known: BTreeMap::new() };
    let mut run = steps.iter().map(|line| linker.step(line)).collect::<Option<Vec<_>>>()?;
    let retry = linker.retry(goal.main_command()?);
    if run.is_empty() && retry == "command" {
        return None;
    }
    run.push(format!("{{{{ {retry} }}}}"));

    let args = command.args();
    let is_value =
        |(at, arg): &(usize, &&str)| !arg.starts_with('-') && (*at > 0 || !arg.chars().all(char::is_alphabetic));
    let given = args.iter().enumerate().filter(is_value).map(|(_, arg)| *arg);
    let given = given.chain(args.iter().filter_map(|arg| Some(arg.split_once('=')?.1)));
    let values: Vec<_> = given.chain(linker.known.keys().map(String::as_str)).filter(|value| value.len() > 1).collect();
    linker.captures.entry(0).or_default();
    let mut wordings = Vec::new();
    for (&at, captures) in &mut linker.captures {
        captures.sort_by_key(|(place, _)| place.start);
        wordings.push(wording(linker.lines.get(at)?, captures, &values));
    }
    (wordings.iter().map(|it| it.stable).sum::<usize>() >= FEWEST_STABLE_WORDS).then_some(())?;

    let shown = linker.captures.keys().map(|&at| format!("{}\n", linker.lines[at])).collect::<String>();
    let homely = |text: &str| diagnose::at_example_home(text, home);
    let example = Example {
        command: homely(&failed.text),
        exit: Some(lesson.failure.exit_code),
        output: homely(&shown),
        ..Example::default()
    };
    let mut regexes: Vec<_> = wordings.iter().map(|it| it.regex.clone()).collect();
    let when = When {
        also: Many(regexes.split_off(1)),
        output: Many(regexes),
        program: Many(vec![command.name().into()]),
        ..When::default()
    };
    // The person ran these steps and is to review them, and their approval vouches for a program that cyx does not know.
    let fixes = vec![FixTemplate { run: Some(run.join(" && ")), risk: Some(Risk::Safe), ..FixTemplate::default() }];
    let cause = wordings.swap_remove(0).cause;
    diagnose::with_example(
        Pattern { id: id(command.name(), &cause), when, cause, fixes, ..Pattern::default() },
        example,
    )
    .filter(|pattern| pattern.examples[0].fix.is_some())
}

fn id(program: &str, cause: &str) -> String {
    let words = [vec![program.replace(|c: char| !c.is_ascii_alphanumeric(), "-")], name_words(cause, program)];
    format!("learned/{}", words.concat().join("-"))
}
