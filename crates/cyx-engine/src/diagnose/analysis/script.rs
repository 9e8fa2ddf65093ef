//! Sees through a task runner, a script or an image build to the command in it that failed.
//!
//! A command that is read from the output may be anybody's text. It lets a pattern match, and goes into a fix that can be
//! run only once it is found in the project's own files.

use super::directory::changes_directory;
use super::{CommandSite, LineAnalysis, Location, Suspect, image, remote_command};
use crate::context::{Context, Node, Task};
use crate::diagnose::effects::{Effect, is_opaque, worst};
use cyx_core::syntax::{Command, Line, Separator, SimpleCommand, is_assignment};

/// Of the commands that the output announces, only the latest can be the one that failed.
const MAX_ANNOUNCED: usize = 3;
const MAX_SEARCHED_LINES: usize = 400;

/// A line that one of the typed commands has run.
#[derive(Debug)]
pub(crate) struct InnerLine {
    /// An index into the typed line's commands.
    outer: usize,
    line: Line,
    /// The runner of the task whose body it is. None where no edit of it may be run, as for a line from the output.
    runner: Option<&'static str>,
}

#[derive(Debug)]
pub(crate) struct InnerCommand {
    pub command: Command,
    runner: Option<&'static str>,
    /// It ends a Node script, so it gets the arguments that are given to that.
    takes_arguments: bool,
}

impl InnerLine {
    pub(crate) fn runs(&self, programs: &[String]) -> bool {
        self.line.commands.iter().any(|command| runs_any(command, programs))
    }

    /// The command that printed `error`. None if that cannot be told, or it ran in another folder of this machine.
    fn failed_command(&self, programs: &[String], error: &str, is_here: bool) -> Option<InnerCommand> {
        let commands = &self.line.commands;
        let words: Vec<_> = error.split([' ', ':', ',', '\'', '"', '`', '‘', '’']).collect();
        let is_named = |at: &usize| commands[*at].operands().iter().any(|operand| words.contains(operand));
        let mut candidates: Vec<_> = (0..commands.len()).filter(|&at| runs_any(&commands[at], programs)).collect();
        if candidates.len() > 1 {
            candidates.retain(is_named);
        }
        let [at] = candidates[..] else { return None };
        if is_here && commands[..at].iter().any(changes_directory) {
            return None;
        }
        let command = &commands[at];
        // An earlier script of the line may have run the same program.
        let is_certain = is_named(&at) || !commands[..at].iter().any(is_opaque);
        let is_piped = commands[at..].iter().take(2).any(|it| it.separator == Separator::Pipe);
        let runner = self.runner.filter(|_| is_certain && !is_piped && command.redirections.is_empty());
        let takes_arguments = runner.is_some_and(is_node) && at + 1 == commands.len();
        let text = &self.line.text[command.words.first()?.span.start..command.words.last()?.span.end];
        Some(InnerCommand { command: Command::new(Line::parse(text), 0)?, runner, takes_arguments })
    }
}

fn runs_any(command: &SimpleCommand, programs: &[String]) -> bool {
    programs.iter().any(|program| command.runs(program))
}

fn is_node(runner: &str) -> bool {
    matches!(runner, "npm" | "pnpm" | "yarn" | "bun")
}

impl LineAnalysis {
    /// The likeliest first.
    pub(crate) fn inner_lines(&self, output: &str, context: &Context) -> Vec<InnerLine> {
        let mut found = Vec::new();
        for suspect in &self.suspects {
            let command = self.simple(suspect);
            let mut add = |line: Line, runner| found.push(InnerLine { outer: suspect.command, line, runner });
            if image::is_builder(command) {
                image::failed_step(output).into_iter().for_each(|step| add(Line::parse(&step), None));
            } else if let Some(remote) = remote_command(command) {
                add(Line::parse(remote), None);
            } else if is_opaque(command) || command.operands().first() == Some(&"commit") && command.name() == "git" {
                if let Some(task) = task_of(command, context) {
                    // Its paths mean other files in another folder, and the error may be from a task that ran before it.
                    let is_own = task.folder == context.state.cwd && !task.has_dependencies;
                    add(Line::parse(&task.body), is_own.then_some(task.runner));
                }
                let code = self.line.inner_lines(command).pop().filter(|it| command.args().contains(&it.text.as_str()));
                code.into_iter().for_each(|line| add(line, None));
                announced(output, context).into_iter().for_each(|text| add(Line::parse(text), None));
            }
        }
        found
    }
}

fn task_of(command: &SimpleCommand, context: &Context) -> Option<Task> {
    let operands = command.operands();
    let name = operands.iter().find(|it| !matches!(**it, "run" | "run-script") && !is_assignment(it))?;

    // An option may choose another folder or file, and bun's `test` is its own.
    let may_choose = |arg: &&str| arg.starts_with('-') && !matches!(*arg, "-s" | "--silent" | "-q" | "--quiet");
    let has_options = command.args().iter().take_while(|arg| *arg != name).any(may_choose);
    let runner = command.name();
    if has_options
        || !(is_node(runner) || matches!(runner, "make" | "just"))
        || (runner == "bun" && operands[0] == "test")
    {
        return None;
    }
    context
        .tasks(Some(command))
        .find(|task| task.name == *name && (task.runner == runner || (is_node(task.runner) && is_node(runner))))
}

/// The commands that the output announces, latest first: npm's `> `, yarn's and bun's `$ `, the `+ ` of `set -x`, mise's and
/// Task's `[name] `, tox's `commands[0]> `, and a recipe as make and just echo it.
fn announced<'a>(output: &'a str, context: &Context) -> Vec<&'a str> {
    let echoes = output.contains(": *** ") || output.contains("error: Recipe `");
    let command = |line: &'a str| {
        let labelled =
            line.trim_start_matches("task: ").strip_prefix('[').and_then(|rest| Some(rest.split_once("] ")?.1));
        let marked = ["> ", "$ ", "+ ", "++ "].iter().find_map(|mark| labelled.unwrap_or(line).strip_prefix(mark));
        let marked = marked.or(labelled.filter(|_| line.starts_with("task: ")));
        let marked = marked.or_else(|| Some(line.split_once(": commands[")?.1.split_once("]> ")?.1));
        let is_recipe =
            || line.split_once(' ').is_some_and(|(first, _)| !first.contains(':') && context.has_program(first));
        marked.or_else(|| (echoes && is_recipe()).then_some(line)).filter(|text| !text.starts_with(' '))
    };
    output.lines().rev().take(MAX_SEARCHED_LINES).filter_map(command).take(MAX_ANNOUNCED).collect()
}

impl CommandSite {
    /// Looks for one of `programs` in what the suspect has run, and returns whether `error` is from there.
    pub(crate) fn enter(&mut self, suspect: &Suspect, lines: &[InnerLine], programs: &[String], error: &str) -> bool {
        let mut lines = lines.iter().filter(|inner| inner.outer == suspect.command);
        self.inner = lines.find_map(|inner| inner.failed_command(programs, error, self.place == Location::Here));
        self.inner.is_some()
    }
}

impl InnerCommand {
    /// The typed command with the same edit, where an edit of this one can be made from outside: a variable, or more
    /// arguments.
    pub(crate) fn edit_outside(&self, edited: &Command, typed: &Command, context: &Context) -> Option<Command> {
        // Vetting sees only the runner, and would take `npm run clean -- -r` for a plain retry.
        let takes_arguments = self.takes_arguments && worst(&edited.line, context) <= Effect::Unknown;
        let words = |command: &'_ Command| -> Vec<String> {
            command.simple().words.iter().map(|word| command.line.raw(word).to_owned()).collect()
        };
        let mut old = words(&self.command).into_iter().peekable();
        let program = edited.simple().programs.last().copied()?;
        let added: Vec<_> =
            words(edited).into_iter().enumerate().filter(|(_, word)| old.next_if_eq(word).is_none()).collect();
        if old.next().is_some() {
            return None;
        }
        added.into_iter().try_fold(typed.clone(), |typed, (at, word)| match word.split_once('=') {
            Some((name, value)) if at < program && is_assignment(&word) => typed.with_variable(name, value),
            _ if at < program || !takes_arguments => None,
            _ if typed.simple().name() == "npm" && !typed.has("--") => typed.append(&format!("-- {word}")),
            _ => typed.append(&word),
        })
    }

    /// Code that runs an edit of it without its runner. None unless the project's own files give it, in plain words.
    pub(crate) fn run_directly(&self, edited: &Command, context: &Context) -> Option<String> {
        let text = &edited.line.text;
        let node = Node::find(context);
        let is_local = node.has_installed(&format!(".bin/{}", edited.simple().names().next()?));
        let has_variable = self.command.line.text.contains(['$', '`']) || self.command.line.text.contains("{{");
        let direct = if is_local { edited.prefix(node.exec())?.line.text } else { text.clone() };
        self.runner.filter(|_| !has_variable).map(|_| direct)
    }
}
