//! The steps between a failure and its success, and those of them that make the remedy.

use std::path::{Path, PathBuf};

use super::action::{Action, action, is_note};
use super::error_regex::QUOTES;
use super::evidence::Evidence;
use super::project::{Project, Walk, is_cd, relative};
use cyx_core::failure::Lesson;
use cyx_core::syntax::{Line, Separator, Shell, SimpleCommand, base_name};

const MAX_STEPS: usize = 5;

/// One command or pipeline that did something.
#[derive(Clone)]
pub(crate) struct Step {
    pub line: Line,
    /// Where it ran.
    pub folder: PathBuf,
}

pub(crate) struct Steps {
    pub project: Project,
    pub steps: Vec<Step>,
    /// Where the command worked.
    pub end: PathBuf,
}

/// The steps that are kept, with a `cd` wherever the directory changes.
#[derive(Clone, Default)]
pub(crate) struct Remedy {
    pub lines: Vec<Line>,
    /// The text of those whose only evidence is that they were seen before.
    pub repeated: Vec<String>,
}

impl Steps {
    /// The error says why the lesson cannot be trusted.
    pub(crate) fn of(lesson: &Lesson) -> Result<Self, &'static str> {
        let project = Project::around(&lesson.folder);
        let mut walk = Walk::starting_in(&project.folder);
        let failed = Line::parse(&lesson.failure.command);
        let typed = failed.main_command().into_iter().flat_map(|command| command.args().into_iter().skip(1));
        let quoted =
            lesson.failure.output.split_whitespace().filter_map(|word| word.strip_prefix(QUOTES)?.split_once(QUOTES));
        let values: Vec<_> = typed.chain(quoted.map(|it| it.0)).collect();
        let mut steps = Vec::<Step>::new();
        for line in lines(lesson)? {
            let folder = walk.folder.clone();
            let mut after = walk.clone();
            let mut acts = false;
            for command in &line.commands {
                after.follow(command, &project).ok_or("the person left the project")?;
                match action(command, &values) {
                    Action::Edit(files) if !are_unrelated_notes(&files, lesson) => {
                        return Err("a file was edited, which may be what fixed it");
                    }
                    Action::Act => acts |= !is_cd(command),
                    _ => {}
                }
            }
            // A subshell's `cd` ends with it.
            if !line.text.starts_with('(') {
                walk = after;
            }
            if acts && !steps.last().is_some_and(|last| last.line.text == line.text && last.folder == folder) {
                steps.push(Step { line, folder });
            }
        }
        let end = match lesson.has_moved {
            true if walk.folder == project.folder => {
                return Err("it worked in another directory, reached without `cd`");
            }
            true => walk.folder,
            false => project.folder.clone(),
        };
        Ok(Self { project, steps, end })
    }

    /// `was_seen` is asked about each step that has no other evidence.
    pub(crate) fn remedy(
        &self,
        evidence: &Evidence,
        mut was_seen: impl FnMut(&str) -> bool,
    ) -> Result<Remedy, &'static str> {
        let mut remedy = Remedy::default();
        let mut kept = Vec::new();
        for (step, is_proved) in self.steps.iter().zip(evidence.proved(&self.steps)?) {
            if !is_proved && was_seen(&step.line.text) {
                remedy.repeated.push(step.line.text.clone());
            } else if !is_proved {
                continue;
            }
            kept.push(step);
        }
        if kept.len() > MAX_STEPS {
            return Err("it has too many steps");
        }
        let start = &self.project.folder;
        if self.end != *start && !evidence.explains_move(&self.end) && !was_seen(&cd(start, &self.end).text) {
            return Err("it worked in another directory, which nothing in the error points to");
        }
        let mut visited = vec![start];
        for (folder, line) in kept.iter().map(|step| (&step.folder, Some(&step.line))).chain([(&self.end, None)]) {
            match visited[..] {
                [.., here] if here == folder => {}
                // It holds for a folder of any depth.
                [.., previous, _] if previous == folder => remedy.lines.push(Line::parse("cd -")),
                [.., here] => remedy.lines.push(cd(here, folder)),
                [] => {}
            }
            visited.push(folder);
            visited.dedup();
            remedy.lines.extend(line.cloned());
        }
        Ok(remedy)
    }
}

fn cd(from: &Path, to: &Path) -> Line {
    let path = relative(from, to);
    let path = if path.to_string_lossy().starts_with('-') { Path::new(".").join(path) } else { path };
    Line::parse(&format!("cd {}", Shell::Bash.quote(&path.to_string_lossy())))
}

fn are_unrelated_notes(files: &[&str], lesson: &Lesson) -> bool {
    let is_named =
        |file: &str| [&lesson.failure.output, &lesson.failure.command].iter().any(|it| it.contains(base_name(file)));
    !files.is_empty() && files.iter().all(|file| is_note(file) && !is_named(file))
}

/// In `acme login && acme deploy`, what stands before the goal is a step too, unless the failed line had it as well.
fn lines(lesson: &Lesson) -> Result<Vec<Line>, &'static str> {
    let goal = Line::parse(&lesson.goal);
    let start = goal.main_command().and_then(|command| Some(command.words.first()?.span.start));
    let start = start.ok_or("the line that worked has no command")?;
    let failed = pipelines(&lesson.failure.command);
    let mut leading = pipelines(goal.text[..start].trim_end_matches([' ', '&', ';', '(']));
    leading.retain(|line| !failed.iter().any(|it| it.text == line.text));
    Ok(lesson.steps.iter().flat_map(|line| pipelines(line)).chain(leading).collect())
}

/// A line that is only a list of pipelines is taken apart, so that each needs evidence of its own.
fn pipelines(text: &str) -> Vec<Line> {
    let line = Line::parse(text);
    let start = |command: &SimpleCommand| command.words.first().map_or(0, |word| word.span.start);
    let end = |command: &SimpleCommand| command.all_words().map(|word| word.span.end).max().unwrap_or(0);
    let groups: Vec<_> = line.commands.chunk_by(|_, next| next.separator == Separator::Pipe).collect();
    let spans: Vec<_> = groups.iter().filter_map(|group| Some(start(group.first()?)..end(group.last()?))).collect();
    let is_joint = |gap: Option<&str>| matches!(gap.map(str::trim), Some("&&" | ";" | ""));
    let is_list = spans.first().is_some_and(|first| first.start == 0)
        && spans.last().is_some_and(|last| is_joint(line.text.get(last.end..)))
        && spans.windows(2).all(|pair| is_joint(line.text.get(pair[0].end..pair[1].start)));
    if is_list { spans.into_iter().map(|span| Line::parse(&line.text[span])).collect() } else { vec![line] }
}
