//! From one lesson to a pattern.

use super::builder::{Reading, TemplateBuilder};
use super::candidates::Candidates;
use super::error_regex::{ErrorRegex, error_regex, find_whole, name_words};
use super::evidence::Evidence;
use super::line_words::Wording;
use super::project::Project;
use super::remedy::{Remedy, Steps};
use super::similarity::{difference, is_option, is_verb, parse_retry, split_args, words};
use super::subject::runs_project_code;
use super::vocabulary::Vocabulary;
use cyx_core::failure::{Lesson, Solution, error_lines, key_lines, other_reasons, signature};
use cyx_core::redact::{Redactor, placeholders};
use cyx_core::state::ShellState;
use cyx_core::syntax::Line;

use cyx_engine::diagnose;
use cyx_engine::pattern::{DeclaredRisk, Example, FixTemplate, OneOrMany, Pattern, When};

const MIN_STABLE_WORDS: usize = 2;
/// With fewer, an error such as `'a.yml' not found` is told from others by its names alone.
const MIN_TELLING_WORDS: usize = 2;
const MIN_KEY_LEN: usize = 16;

/// A lesson without its secrets, and without the steps that did not matter or that hold one.
#[derive(Clone)]
pub(crate) struct CleanLesson {
    project: Project,
    output: String,
    /// The lines of the output that say what the error is.
    key: Vec<String>,
    exit_code: i32,
    failed: Line,
    pub remedy: Remedy,
    goal: Line,
}

impl CleanLesson {
    /// The error says why the lesson teaches nothing. It quotes nothing, so it may be logged.
    pub(crate) fn of(lesson: &Lesson, candidates: &Candidates) -> Result<Self, &'static str> {
        let mut redactor = Redactor::new(&ShellState { cwd: lesson.folder.clone(), ..ShellState::inherited() });
        redactor.learn_from_command(&lesson.failure.command);
        let mut has_secret = |text: &str| redactor.scrub(text) != text || placeholders(text).next().is_some();
        let mut steps = Steps::of(lesson)?;
        steps.steps.retain(|step| !has_secret(&step.line.text));
        let is_goal_secret = has_secret(&lesson.goal) && !has_secret(&lesson.failure.command);
        // A pattern is matched without them.
        let output = diagnose::without_line_prefixes(&redactor.scrub(&lesson.failure.output));
        let failed = Line::parse(&redactor.scrub(&lesson.failure.command));
        let mut goal =
            if is_goal_secret { failed.clone() } else { parse_retry(&redactor.scrub(&lesson.goal), &failed) };

        let command = failed.main_command().ok_or("the line that failed has no command")?;
        let key = key_lines(&output, &failed.text);
        let error = signature(&failed.text, key.first().ok_or("the output has only headings and summaries")?);
        let project = &steps.project;
        let worked = goal.main_command().ok_or("the line that worked has no command")?;
        let is_reworded = difference(&split_args(command), &split_args(worked))
            .iter()
            .any(|word| key.iter().any(|line| find_whole(word, line).is_some()));
        let mut evidence =
            Evidence { output: &output, key, failed: command, failed_at: lesson.failed_at, project, is_reworded };
        evidence.add_supporting_lines(&steps.steps, &other_reasons(&output, &failed.text));
        let was_seen = |step: &str| candidates.sight(step, &error, project.root(), lesson.failed_at);
        let remedy = steps.remedy(&evidence, was_seen)?;
        let mut is_retry = words(command) == words(worked);
        if !evidence.explains_correction(worked) && !was_seen(&difference(&words(worked), &words(command)).join(" ")) {
            goal = failed.clone();
            is_retry = true;
        }
        let key = evidence.key.iter().map(|line| (*line).to_owned()).collect();
        if is_retry && remedy.lines.is_empty() {
            return Err("the same command worked, and no step in between is known to bear on the error");
        }
        Ok(Self { project: steps.project, output, key, exit_code: lesson.failure.exit_code, failed, remedy, goal })
    }

    pub(crate) fn solution(&self, source: &str) -> Solution {
        // What stands before the command in its own line is among the steps, or ran before the failure too.
        let start = self.goal.main_command().and_then(|it| it.words.first()).map_or(0, |word| word.span.start);
        let is_same_start = self.failed.text.get(..start) == Some(&self.goal.text[..start]);
        let retry = &self.goal.text[if is_same_start { 0 } else { start }..];
        Solution {
            error: error_lines(&self.output, &self.failed.text).first().copied().unwrap_or_default().to_owned(),
            remedy: self
                .remedy
                .lines
                .iter()
                .map(|step| step.text.trim())
                .chain([retry])
                .collect::<Vec<_>>()
                .join(" && "),
            command: self.failed.text.clone(),
            source: source.into(),
            pattern: None,
            project: Some(self.project.root().to_owned()),
        }
    }

    /// The error says why the lesson teaches nothing that would hold another time.
    pub(crate) fn generalise(&self, reading: &Reading, home: &str) -> Result<Pattern, &'static str> {
        let command = self.failed.main_command().ok_or("the line that failed has no command")?;
        let lines = error_lines(&self.output, &self.failed.text);
        let mut builder = TemplateBuilder::new(&self.key, &lines, command, &self.project, reading);
        for line in other_reasons(&self.output, &self.failed.text).into_iter().filter(|line| !may_hold_key(line)) {
            builder.require(line);
        }
        let run = self.remedy.lines.iter().map(|line| builder.step(line)).collect::<Option<Vec<_>>>();
        let mut run = run.ok_or("a step cannot be made a template")?;
        let retry = builder.retry(self.goal.main_command().ok_or("the line that worked has no command")?);
        if run.is_empty() && retry == "command" {
            return Err("the same command worked with no step in between that could be kept");
        }
        run.push(format!("{{{{ {retry} }}}}"));

        let mut error_regexes = error_regexes(&builder, !self.remedy.lines.is_empty())?;
        let example_output = builder.captures.keys().map(|&at| format!("{}\n", builder.lines[at])).collect::<String>();
        let example = Example {
            command: diagnose::at_example_home(&self.failed.text, home),
            exit: Some(self.exit_code),
            output: diagnose::at_example_home(&example_output, home),
            ..Example::default()
        };
        let mut regexes: Vec<_> = error_regexes.iter().map(|it| it.regex.clone()).collect();
        let conditions: Vec<_> = error_regexes.iter().flat_map(|it| it.conditions.clone()).collect();
        let when = When {
            also: OneOrMany(regexes.split_off(1)),
            output: OneOrMany(regexes),
            program: OneOrMany(vec![command.name().into()]),
            condition: (!conditions.is_empty()).then(|| conditions.join(" and ")),
            ..When::default()
        };
        // The person ran these steps and is to review them, and their approval vouches for a program that cyx does not know.
        let fixes =
            vec![FixTemplate { run: Some(run.join(" && ")), risk: Some(DeclaredRisk::Safe), ..FixTemplate::default() }];
        let cause = error_regexes.swap_remove(0).cause;
        let pattern = Pattern { id: id(command.name(), &cause), when, cause, fixes, ..Pattern::default() };
        diagnose::with_example(pattern, example)
            .filter(|pattern| pattern.examples[0].fix.is_some())
            .ok_or("the pattern gives no fix for its own example")
    }
}

/// The redactor cannot know every kind of key, so a line with a long random word is stored only if it must be.
fn may_hold_key(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| word.len() >= MIN_KEY_LEN && word.contains(char::is_numeric))
}

/// One for each line that the pattern rests on.
fn error_regexes(builder: &TemplateBuilder, has_steps: bool) -> Result<Vec<ErrorRegex>, &'static str> {
    let args = split_args(builder.command);
    let subcommand = args.first().copied().filter(|first| is_verb(first));
    let given = args.iter().copied().skip(usize::from(subcommand.is_some())).filter(|arg| !is_option(arg));
    let given = given.chain(args.iter().filter_map(|arg| Some(arg.split_once('=')?.1)));
    let others = builder.known.keys().chain(builder.reading.varying).map(String::as_str);
    let values: Vec<_> = given.chain(others).filter(|value| value.len() > 1).collect();
    let fixed: Vec<_> = builder.fixed.iter().map(String::as_str).collect();
    let regexes = |keeps_names| {
        let shared = Wording {
            values: &values,
            fixed: &fixed,
            subcommand,
            keeps_names,
            is_whole_line: true,
            ..Wording::default()
        };
        let of_line = |(line_number, (&at, captures)): (usize, (&usize, &Vec<_>))| {
            let wording = Wording { has_capture: !captures.is_empty(), line_number, ..shared };
            error_regex(builder.lines[at], captures, &wording)
        };
        (1..).zip(&builder.captures).map(of_line).collect::<Vec<_>>()
    };
    // `acme init` mends `cannot open ca.pem for reading` for that file, and `acme migrate` any pending migration.
    let error = Vocabulary::of(builder.captures.keys().map(|&at| builder.lines[at]));
    let remedy = Vocabulary::of(fixed.iter().copied()).without(&Vocabulary::of(builder.command.names()));
    let is_for_one_name = has_steps && builder.known.is_empty() && !remedy.shares_stem(&error);
    // `make proto` mends `No module named 'api_pb2'`, and not every missing module.
    let mut found = regexes(runs_project_code(builder.command));
    if found.iter().map(|it| it.telling_words).sum::<usize>() < MIN_TELLING_WORDS + usize::from(is_for_one_name) {
        found = regexes(true);
    }
    if found.iter().map(|it| it.stable_words).sum::<usize>() < MIN_STABLE_WORDS {
        return Err("the error has too few stable words to be recognised again");
    }
    Ok(found)
}

fn id(program: &str, cause: &str) -> String {
    let words = [vec![program.replace(|c: char| !c.is_ascii_alphanumeric(), "-")], name_words(cause, program)];
    format!("learned/{}", words.concat().join("-"))
}
