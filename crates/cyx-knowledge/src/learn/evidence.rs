//! Whether a step bears on an error. That it came before the success is no evidence: so did all else that was typed.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

use super::action::is_file_name;
use super::changes::{is_cited_source_newer, written_since};
use super::error_regex::find_whole;
use super::project::{Project, is_cd, relative};
use super::remedy::Step;
use super::similarity::{difference, is_option, is_verb, split_args, words};
use super::subject::{
    is_bookkeeping, is_check, is_housekeeping, is_interpreter, may_write_any_file, packages, runs_named_task,
    runs_project_code, task, telling_words, values,
};
use super::vocabulary::{Vocabulary, is_same_stem};
use cyx_core::failure::{WORD_PUNCTUATION, is_general_word, looks_like_error};
use cyx_core::syntax::{SimpleCommand, base_name};
use cyx_core::tables::WordList;

const CHECK_TASKS: WordList = WordList::named("check-tasks");
const COMMON_SUBCOMMANDS: WordList = WordList::named("common-subcommands");
const INSTALL_VERBS: WordList = WordList::named("install-verbs");
const NO_SUBCOMMAND: WordList = WordList::named("no-subcommand");
const PLACE_WORDS: WordList = WordList::named("place-words");
const PROJECT_RUNNERS: WordList = WordList::named("project-runners");
const UNCOMMITTED_WORDS: WordList = WordList::named("uncommitted-words");
const VERBOSITY_OPTIONS: WordList = WordList::named("verbosity-options");
/// With one of these, time alone may have mended the failure.
const TRANSIENT_PHRASES: &str = "temporar|transient|intermittent|again later|again in |again shortly|retry later|retry in |\
    retry after|hung up|reset by peer|rate limit|too many requests|warming up|flaky|service unavailable|bad gateway|\
    gateway timeout|is busy|wait a moment|deadline exceeded|connection dropped|connection reset|overloaded|\
    right now|at the moment|closed the connection|empty reply|reset the ";
const MAX_SCRIPT_BYTES: u64 = 64 * 1024;
const MAX_LINE_LEN: usize = 300;
const MIN_SHARED_PREFIX: usize = 5;

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Link {
    None,
    /// The failed program or a companion of it, a value of the failed command, or a related word.
    Command,
    /// A value, a file or a word of the error.
    Error,
    /// The output spells the step out.
    Instruction,
}

pub(crate) struct Evidence<'a> {
    pub output: &'a str,
    /// The error's most specific lines.
    pub key: Vec<&'a str>,
    pub failed: &'a SimpleCommand,
    pub failed_at: Option<SystemTime>,
    pub project: &'a Project,
    /// The command that worked does without a word that the error names, which may be all that it needed.
    pub is_reworded: bool,
}

impl Evidence<'_> {
    /// Where only another error line names what a step acts on, as ``is `cmake` not installed?`` does, that line is
    /// part of what the error is.
    pub(crate) fn add_supporting_lines(&mut self, steps: &[Step], other_reasons: &[&str]) {
        for step in steps {
            for command in step.line.commands.iter().filter(|it| !is_bookkeeping(it) && !is_cd(it)) {
                let packages = Vocabulary::of_packages(&packages(command));
                let typed = split_args(self.failed);
                let mut values = values(command);
                values.retain(|value| {
                    Some(*value) != task(command) && !typed.contains(value) && *value != self.failed.name()
                });
                let names_it = |line: &&str| {
                    values.iter().any(|value| find_whole(value, line).is_some())
                        || packages.shares_stem(&Vocabulary::of([*line]))
                };
                if !self.key.iter().any(names_it) && !self.is_aside(command) {
                    let lines = self
                        .output
                        .lines()
                        .map(str::trim)
                        .filter(|line| looks_like_error(line) || other_reasons.contains(line));
                    self.key.extend(lines.filter(|line| line.len() <= MAX_LINE_LEN).find(names_it));
                }
            }
        }
    }

    /// Whether the words that were added to the command bear on the error. Those of a test runner or a build tool
    /// mostly choose less work, so the output has to name them.
    pub(crate) fn explains_correction(&self, goal: &SimpleCommand) -> bool {
        let added = difference(&words(goal), &words(self.failed));
        let only_adds = difference(&words(self.failed), &words(goal)).is_empty();
        if added.is_empty() || !only_adds || goal.programs.len() != self.failed.programs.len() {
            return true;
        }
        let settings = added.iter().filter(|word| is_option(word) || word.contains('='));
        let names: Vec<_> = settings.filter_map(|word| word.split('=').next()).collect();
        let error = Vocabulary::of(self.key.iter().copied()).without(&Vocabulary::of(goal.names()));
        let is_named = names.iter().any(|name| name.len() > 2 && find_whole(name, self.output).is_some())
            || Vocabulary::of(names).shares_stem(&error);

        (is_named || !runs_project_code(goal)) && !added.iter().all(|word| VERBOSITY_OPTIONS.contains(word))
    }

    /// For each step, whether it bears on the error.
    pub(crate) fn proved(&self, steps: &[Step]) -> Result<Vec<bool>, &'static str> {
        let link = |step: &Step| {
            let links = step.line.commands.iter().map(|command| self.link(command, &step.folder));
            links.fold(Link::None, |best, link| if link > best { link } else { best })
        };
        let links: Vec<_> = steps.iter().map(link).collect();
        let is_transient =
            TRANSIENT_PHRASES.split('|').any(|it| self.key.iter().any(|line| line.to_lowercase().contains(it)));
        let needed = if is_transient || self.is_reworded { Link::Error } else { Link::Command };
        let mut proved: Vec<_> = links.iter().map(|link| *link >= needed).collect();
        if let Some(time) = self.failed_at.filter(|_| !steps.is_empty()) {
            // An editor in another window leaves no other trace. A formatter or a generator says what it is for.
            if !links.iter().any(|link| *link >= Link::Error)
                && is_cited_source_newer(self.output, &self.project.folder, time)
            {
                return Err("a file that the error points into has changed, which may be what fixed it");
            }
            let mut scripts = (0..steps.len()).filter(|&at| steps[at].line.commands.iter().any(may_write_any_file));
            if let (Some(only), None) = (scripts.next(), scripts.next()) {
                proved[only] = proved[only] || (!proved.contains(&true) && self.names_a_file_written_since(time));
            }
        }
        // `python -m venv .venv` counts through `. .venv/bin/activate`.
        let joins = |proved: &[bool], at: usize| {
            !proved[at] && (0..steps.len()).any(|other| proved[other] && share_operand(&steps[at], &steps[other]))
        };
        while let Some(at) = (0..steps.len()).find(|&at| joins(&proved, at)) {
            proved[at] = true;
        }
        Ok(proved)
    }

    /// Whether the error gives a reason to run the command in `folder` instead.
    pub(crate) fn explains_move(&self, folder: &Path) -> bool {
        let start = &self.project.folder;
        let named = self.key.iter().flat_map(|line| line.split_whitespace()).chain(self.failed.operands());
        let mut named =
            named.map(|word| base_name(word.trim_end_matches(WORD_PUNCTUATION).trim_start_matches(['\'', '"', '`'])));
        let path = relative(start, folder);
        named.any(|name| folder.join(name).exists() && !start.join(name).exists())
            || self.project.top.as_deref() == Some(folder)
            || Vocabulary::of(self.key.iter().copied()).has_any(PLACE_WORDS)
            || Vocabulary::of(self.key.iter().copied().chain(self.failed.args()))
                .shares_stem(&Vocabulary::of(path.to_str()))
    }

    fn link(&self, command: &SimpleCommand, folder: &Path) -> Link {
        let own_name = Vocabulary::of(self.failed.names());
        let error = Vocabulary::of(self.key.iter().copied()).without(&own_name);
        if is_cd(command) {
            return Link::None;
        } else if self.is_instructed(command) {
            return Link::Instruction;
        } else if is_bookkeeping(command) {
            // A message or a branch's name speaks of the error because the person does.
            return if error.has_any(UNCOMMITTED_WORDS) { Link::Error } else { Link::None };
        }
        let packages = packages(command);
        if !packages.is_empty() {
            // That the error speaks of a module says nothing of which.
            let named = Vocabulary::of(
                self.key.iter().copied().chain(self.failed.names().last().filter(|it| *it != command.name())),
            );
            return if Vocabulary::of_packages(&packages).shares_stem(&named) { Link::Error } else { Link::None };
        } else if self.is_listing(command) {
            return Link::None;
        }
        let words = telling_words(command);
        let typed = split_args(self.failed);
        let error = error.without(&Vocabulary::of(typed.iter().copied()));
        let step = Vocabulary::of(words.iter().copied());
        let is_in_error = |value: &&str| self.key.iter().any(|line| find_whole(value, line).is_some());
        let mut values =
            values(command).into_iter().filter(|value| !typed.contains(value) && *value != self.failed.name());
        let is_aside = self.is_aside(command);
        if values
            .any(|value| is_in_error(&value) && !(is_aside && is_verb(value) && command.args().first() == Some(&value)))
            || (step.shares_stem(&error) && (!self.is_other_run(command) || runs_named_task(command)))
            || self.is_said_to_be_undone(command)
            || self.reads_a_name_of_the_error(command, folder)
        {
            Link::Error
        } else if !is_aside
            && (self.shares_program(command) || self.shares_argument(command, &step) || step.shares_subject(&error))
        {
            Link::Command
        } else {
            Link::None
        }
    }

    /// As in ``run `make proto` first``. A list of all subcommands names no program before each.
    fn is_instructed(&self, command: &SimpleCommand) -> bool {
        let start: Vec<_> = [command.name()].into_iter().chain(command.args().into_iter().take(2)).collect();
        let phrase = start.join(" ");
        let is_own = self.failed.name() == command.name() && self.failed.args().starts_with(&start[1..]);
        let is_distinctive = start.len() > 1 || command.program().contains('/');
        is_distinctive
            && !is_own
            && self.output.lines().any(|line| !line.starts_with("> ") && find_whole(&phrase, line).is_some())
    }

    /// As `acme test` is by `untested code` and by `has not been tested`.
    fn is_said_to_be_undone(&self, command: &SimpleCommand) -> bool {
        let Some(task) = task(command).filter(|_| !self.is_other_run(command)) else { return false };
        let stem = task.trim_end_matches(['e', 'y']);
        let says_so = |line: &&str| {
            let line = line.to_lowercase();
            let mut rests =
                ["un", "not been ", "not yet "].iter().filter_map(|it| line.split_once(&format!(" {it}{stem}")));
            rests.any(|(_, rest)| ["ed", "ied", "ted", "ned"].iter().any(|ending| rest.starts_with(ending)))
        };
        self.key.iter().any(says_so)
    }

    /// A test, a linter, or the failed command for something else: what people run between any two tries.
    fn is_aside(&self, command: &SimpleCommand) -> bool {
        is_check(command) || self.is_other_run(command)
    }

    /// A plural noun alone, as in `acme profiles`.
    fn is_listing(&self, command: &SimpleCommand) -> bool {
        let is_plural = |word: &str| {
            is_verb(word) && !word.contains(['-', ':', '_']) && word.ends_with('s') && !word.ends_with("ss")
        };
        matches!(command.args()[..], [word] if is_plural(word) && !matches!(word, "deps" | "migrations" | "assets"))
            && command.name() == self.failed.name()
            && !PROJECT_RUNNERS.contains(command.name())
    }

    /// `acme deploy api` beside `acme deploy web`, or `pytest b.py` beside `pytest a.py`.
    fn is_other_run(&self, command: &SimpleCommand) -> bool {
        let is_runner = PROJECT_RUNNERS.contains(command.name()) && !is_interpreter(command);
        let has_only_other_operands = command
            .args()
            .iter()
            .all(|arg| !is_option(arg) || VERBOSITY_OPTIONS.contains(arg) || self.failed.args().contains(arg));
        // In `acme db seed` and `acme db dump`, the second word is a subcommand too.
        let has_second_verb = command.operands().get(1).is_some_and(|it| {
            let is_common =
                COMMON_SUBCOMMANDS.contains(it) && !CHECK_TASKS.contains(it) && !self.failed.args().contains(it);
            is_common || (is_verb(it) && command.operands().len() != self.failed.operands().len())
        });
        command.name() == self.failed.name()
            && !is_interpreter(command)
            && task(command) == task(self.failed)
            && (is_runner || (has_only_other_operands && !has_second_verb))
    }

    /// The same program, one named after it such as `acmed` or `acme-agent`, or a setting of it such as `ACME_HOME`.
    fn shares_program(&self, command: &SimpleCommand) -> bool {
        let failed = if is_interpreter(self.failed) {
            self.failed.operands().first().map_or("", |it| base_name(it))
        } else {
            self.failed.name()
        };
        let failed = failed.to_lowercase();
        let family = failed.split(['-', '_', '.']).next().unwrap_or_default();
        let is_family = |word: &str| {
            let word = word.to_lowercase();
            let shared = word.bytes().zip(family.bytes()).take_while(|(a, b)| a == b).count();
            !is_general_word(family) && family.len() > 1 && (is_same_stem(&word, family) || shared >= MIN_SHARED_PREFIX)
        };
        let is_same = command.name() == self.failed.name() && !is_interpreter(command);
        let mut words = telling_words(command).into_iter().flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
        !is_housekeeping(command) && (is_same || words.any(is_family))
    }

    fn shares_argument(&self, command: &SimpleCommand, step: &Vocabulary) -> bool {
        // Only the same program takes the first word for the same subcommand.
        let subcommand = task(self.failed).filter(|_| command.name() == self.failed.name());
        let given: Vec<_> =
            split_args(self.failed).into_iter().filter(|arg| !is_option(arg) && Some(*arg) != subcommand).collect();
        let stems = given.iter().map(|arg| base_name(arg).split('.').next().unwrap_or_default());
        values(command).iter().any(|value| given.contains(value)) || step.shares_stem(&Vocabulary::of(stems))
    }

    /// `source .env` bears on `DATABASE_URL is not set` if the file has that name. So it is with a script or a list.
    fn reads_a_name_of_the_error(&self, command: &SimpleCommand, folder: &Path) -> bool {
        let args = command.args();
        let is_read = is_interpreter(command) || matches!(command.name(), "source" | ".");
        let listed = args.windows(2).find(|pair| matches!(pair[0], "-r" | "-f" | "--env-file")).map(|pair| pair[1]);
        let file = Some(command.program()).filter(|it| it.contains('/') && *it != self.failed.program() && !is_read);
        let file = file
            .or(command.operands().first().copied().filter(|_| is_read))
            .or(listed.filter(|_| !NO_SUBCOMMAND.contains(command.name())));
        let file = file.filter(|file| !self.failed.args().contains(file));
        let Some(path) = file.and_then(|it| self.project.path(folder, it)).filter(|it| it.is_file()) else {
            return false;
        };
        let mut bytes = Vec::new();
        File::open(path).and_then(|file| file.take(MAX_SCRIPT_BYTES).read_to_end(&mut bytes)).is_ok() && {
            let text = String::from_utf8_lossy(&bytes);
            self.names().any(|name| find_whole(name, &text).is_some())
        }
    }

    fn names_a_file_written_since(&self, time: SystemTime) -> bool {
        // The retry writes the command's own output.
        let names: Vec<_> =
            self.names().filter(|name| !self.failed.args().iter().any(|arg| arg.contains(name))).collect();
        let is_named = |path: &Path| {
            let [name, stem] = [path.file_name(), path.file_stem()].map(|it| it.and_then(|it| it.to_str()));
            names.iter().any(|it| Some(base_name(it)) == name || it.rsplit(['/', '.']).next() == stem)
        };
        !names.is_empty() && written_since(&self.project.folder, time).iter().any(|path| is_named(path))
    }

    /// The words of the error that are no plain English: what is quoted, paths, and names such as `API_URL`.
    fn names(&self) -> impl Iterator<Item = &str> {
        self.key.iter().flat_map(|line| line.split_whitespace()).filter_map(|word| {
            let name = word.trim_end_matches(WORD_PUNCTUATION).trim_start_matches(['\'', '"', '`', '(', '$']);
            let is_name = word.starts_with(['\'', '"', '`']) || name.contains(['_', '/']) || is_file_name(name);
            let name = name.trim_start_matches("./");
            (is_name && name.len() > 2 && !is_general_word(name) && name != self.failed.name()).then_some(name)
        })
    }
}

fn share_operand(one: &Step, other: &Step) -> bool {
    fn operands(step: &Step) -> Vec<&str> {
        let commands = step.line.commands.iter().filter(|it| !is_bookkeeping(it));
        let all = commands.flat_map(|it| {
            values(it)
                .into_iter()
                .filter(|value| Some(*value) != task(it) && !INSTALL_VERBS.contains(value))
                .chain(it.program().contains('/').then(|| it.program()))
        });
        all.map(|word| word.trim_start_matches("./")).collect()
    }
    let is_within = |folder: &str, path: &str| Path::new(path).starts_with(folder);
    operands(one).iter().any(|one| operands(other).iter().any(|other| is_within(one, other) || is_within(other, one)))
}
