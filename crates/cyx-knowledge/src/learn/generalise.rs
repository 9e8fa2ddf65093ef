//! From one lesson to a pattern.

use std::collections::BTreeMap;

use super::builder::TemplateBuilder;
use super::error_regex::{error_regex, name_words};
use super::remedy;
use cyx_core::failure::{Failure, Lesson, Solution, error_lines};
use cyx_core::redact::{Redactor, placeholders};
use cyx_core::state::ShellState;
use cyx_core::syntax::Line;
use cyx_engine::context::project_top;
use cyx_engine::diagnose;
use cyx_engine::pattern::{DeclaredRisk, Example, FixTemplate, OneOrMany, Pattern, When};

const MIN_STABLE_WORDS: usize = 2;

/// A lesson without its secrets, and without the steps that did not matter or that hold one.
struct CleanLesson {
    output: String,
    failed: Line,
    steps: Vec<Line>,
    goal: Line,
}

fn state(lesson: &Lesson) -> ShellState {
    ShellState { cwd: lesson.folder.clone(), ..ShellState::inherited() }
}

fn clean(lesson: &Lesson) -> Result<CleanLesson, &'static str> {
    let mut redactor = Redactor::new(&state(lesson));
    redactor.learn_from_command(&lesson.failure.command);
    let has_secret =
        |redactor: &mut Redactor, text: &str| redactor.scrub(text) != text || placeholders(text).next().is_some();
    let mut steps = remedy::steps(lesson)?;
    steps.retain(|line| !has_secret(&mut redactor, &line.text));
    let is_goal_secret = has_secret(&mut redactor, &lesson.goal) && !has_secret(&mut redactor, &lesson.failure.command);
    let output = redactor.scrub(&lesson.failure.output);
    let failed = Line::parse(&redactor.scrub(&lesson.failure.command));
    let goal = if is_goal_secret { failed.clone() } else { Line::parse(&redactor.scrub(&lesson.goal)) };
    Ok(CleanLesson { output, failed, steps, goal })
}

/// None where nothing was done that is worth showing again.
pub(crate) fn solution(lesson: &Lesson, source: &str) -> Option<Solution> {
    // `generalise` fails for the same reason, which is logged.
    let CleanLesson { output, failed, steps, goal } = clean(lesson).ok()?;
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

/// The error says why the lesson teaches nothing that would hold another time. It quotes nothing, so it may be logged.
pub(crate) fn generalise(lesson: &Lesson, home: &str) -> Result<Pattern, &'static str> {
    let CleanLesson { output, failed, steps, goal } = clean(lesson)?;
    let command = failed.main_command().ok_or("the line that failed has no command")?;
    let mut builder =
        TemplateBuilder { lines: error_lines(&output), command, captures: BTreeMap::new(), known: BTreeMap::new() };
    let run = steps.iter().map(|line| builder.step(line)).collect::<Option<Vec<_>>>();
    let mut run = run.ok_or("a step cannot be made a template, as when it writes fixed text to a file")?;
    let retry = builder.retry(goal.main_command().ok_or("the line that worked has no command")?);
    if run.is_empty() && retry == "command" {
        return Err("the same command worked with no step in between that could be kept");
    }
    run.push(format!("{{{{ {retry} }}}}"));

    let args = command.args();
    let is_value =
        |(at, arg): &(usize, &&str)| !arg.starts_with('-') && (*at > 0 || !arg.chars().all(char::is_alphabetic));
    let given = args.iter().enumerate().filter(is_value).map(|(_, arg)| *arg);
    let given = given.chain(args.iter().filter_map(|arg| Some(arg.split_once('=')?.1)));
    let values: Vec<_> =
        given.chain(builder.known.keys().map(String::as_str)).filter(|value| value.len() > 1).collect();
    builder.captures.entry(0).or_default();
    let mut error_regexes = Vec::new();
    for (&at, captures) in &mut builder.captures {
        captures.sort_by_key(|(span, _)| span.start);
        error_regexes.push(error_regex(
            builder.lines.get(at).ok_or("the output has no error line")?,
            captures,
            &values,
        ));
    }
    if error_regexes.iter().map(|it| it.stable_words).sum::<usize>() < MIN_STABLE_WORDS {
        return Err("the error has too few stable words to be recognised again");
    }

    let example_output = builder.captures.keys().map(|&at| format!("{}\n", builder.lines[at])).collect::<String>();
    let with_example_home = |text: &str| diagnose::at_example_home(text, home);
    let example = Example {
        command: with_example_home(&failed.text),
        exit: Some(lesson.failure.exit_code),
        output: with_example_home(&example_output),
        ..Example::default()
    };
    let mut regexes: Vec<_> = error_regexes.iter().map(|it| it.regex.clone()).collect();
    let when = When {
        also: OneOrMany(regexes.split_off(1)),
        output: OneOrMany(regexes),
        program: OneOrMany(vec![command.name().into()]),
        ..When::default()
    };
    // The person ran these steps and is to review them, and their approval vouches for a program that cyx does not know.
    let fixes =
        vec![FixTemplate { run: Some(run.join(" && ")), risk: Some(DeclaredRisk::Safe), ..FixTemplate::default() }];
    let cause = error_regexes.swap_remove(0).cause;
    diagnose::with_example(
        Pattern { id: id(command.name(), &cause), when, cause, fixes, ..Pattern::default() },
        example,
    )
    .filter(|pattern| pattern.examples[0].fix.is_some())
    .ok_or("the pattern gives no fix for its own example")
}

fn id(program: &str, cause: &str) -> String {
    let words = [vec![program.replace(|c: char| !c.is_ascii_alphanumeric(), "-")], name_words(cause, program)];
    format!("learned/{}", words.concat().join("-"))
}
