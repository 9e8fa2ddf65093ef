//! What a retry of the failed command is: where it runs, what must come before it, and what never got to run.

use std::path::PathBuf;
use std::sync::Arc;

use super::directory::{changes_directory, destination, folder_option, follow};
use super::{FailedRun, InnerCommand, LineAnalysis, Location, Suspect};
use crate::context::Context;
use crate::diagnose::effects::{Effect, Simulation, worst};
use crate::pattern::Pattern;
use cyx_core::failure::Failure;
use cyx_core::syntax::{Block, Body, Command, Level, Line, Link, Pipeline, SimpleCommand, descend};
use cyx_core::tables::WordList;
use cyx_core::text::is_typable;

const SHELL_STATE_SETTERS: WordList = WordList::named("shell-state-setters");
const ENVIRONMENT_SWITCHERS: WordList = WordList::named("environment-switchers");
const REPEATERS: WordList = WordList::named("repeaters");

/// A longer command would leave a fix no room for its remedy.
pub(crate) const MAX_RETRY_LEN: usize = 3 * 1024;

/// The command that failed, in its surroundings.
#[derive(Debug)]
pub(crate) struct CommandSite {
    /// None where the line is unknown.
    pub command: Option<Command>,
    /// The command that `command` has run, where the pattern is about that one.
    pub(crate) inner: Option<InnerCommand>,
    /// The text of the line on each side of `command`.
    pub(crate) outside: [String; 2],
    /// `command` is the whole line, and cannot be taken apart.
    pub is_whole: bool,
    pub status: i32,
    pub place: Location,
    /// For a failure in an image build whose Dockerfile is here.
    pub(crate) failed_run: Option<FailedRun>,
    /// It ran in a container or on a host that the pattern is not written for, so its fixes cannot be run here.
    pub(crate) is_foreign: bool,
    /// In the directory in which the command ran.
    pub context: Arc<Context>,
    /// Running it again repeats nothing that succeeded.
    pub(crate) may_retry: bool,
    /// A remedy that runs after `before` is in the right directory.
    pub(crate) knows_directory: bool,
    /// Shell code that restores the command's directory and variables, such as `(cd web && `.
    pub before: String,
    /// What follows a retry: the steps that did not get to run, and the brackets that `before` opened.
    pub after: String,
    /// Only the closing brackets of `after`.
    pub(crate) closing: String,
    /// As shell code, the folder that the command named for itself, as with `git -C`. A remedy must go there too.
    pub(crate) folder_option: Option<String>,
    /// The words of the commands that stand before it on the line.
    pub earlier: Vec<Vec<String>>,
}

impl CommandSite {
    /// For a line that is unknown, or is to be taken as a whole.
    pub(crate) fn whole(command: Option<Command>, status: i32, context: &Arc<Context>) -> Self {
        let can_be_typed = |it: &Command| it.line.text.len() <= MAX_RETRY_LEN && is_typable(&it.line.text);
        Self {
            may_retry: command.as_ref().is_some_and(|it| can_be_typed(it) && it.line.text != Failure::UNKNOWN_COMMAND),
            command,
            inner: None,
            outside: Default::default(),
            is_whole: true,
            status,
            place: Location::Here,
            failed_run: None,
            is_foreign: false,
            context: Arc::clone(context),
            knows_directory: true,
            before: String::new(),
            after: String::new(),
            closing: String::new(),
            folder_option: None,
            earlier: Vec::new(),
        }
    }

    /// Of the failed command or an edit of it: the text before it, its own, and that after it.
    pub(crate) fn parts<'a>(&self, command: &'a Command) -> [&'a str; 3] {
        if self.is_whole { ["", &command.line.text, ""] } else { command.parts() }
    }

    /// Moves the focus to the command of the pipeline that runs one of `programs`, as to curl when tar fails in `curl …
    /// | tar x`.
    pub(crate) fn focus_on(&mut self, programs: &[String]) -> bool {
        let Some(command) = &self.command else { return false };
        let is_match = |it: &&SimpleCommand| programs.iter().any(|program| it.runs(program));
        let found = [command.simple()].into_iter().chain(command.line.commands.iter().rev()).find(is_match);
        let focused = found.and_then(|it| Command::new(command.line.clone(), it.words[0].span.start));
        focused.map(|it| self.command = Some(it)).is_some()
    }
}

impl LineAnalysis {
    pub(crate) fn site(
        &self,
        suspect: &Suspect,
        pattern: &Pattern,
        failure: &Failure,
        context: &Arc<Context>,
    ) -> CommandSite {
        let simple = self.simple(suspect);
        let levels = self.levels(suspect.command);
        let status = suspect.status.unwrap_or(failure.exit_code);
        // A loop, and a block whose output goes somewhere, can only be run again as a whole.
        let is_whole = |level: &Level<'_>| match level.stage().body {
            Body::Block { kind, is_redirected, .. } => {
                kind == Block::Loop || is_redirected || level.pipeline().stages.len() > 1
            }
            Body::Command(_) => true,
        };
        // A pipeline does not parse without the text of a here-document that could not be detached.
        let stands_alone = |depth: &usize| !Line::parse(self.text_of(levels[*depth].pipeline())).commands.is_empty();
        let Some(depth) = levels.iter().position(is_whole).filter(stands_alone) else {
            let mut site =
                CommandSite::whole(Command::new(self.line.clone(), simple.words[0].span.start), status, context);
            site.may_retry &=
                self.is_refused || (self.line.commands.len() == 1 && self.documents.are_repeatable(simple));
            site.knows_directory = self.is_refused || !self.line.commands.iter().any(changes_directory);
            return site;
        };
        let unit = levels[depth].pipeline();
        let command =
            Command::new(self.documents.parse(self.text_of(unit)), simple.words[0].span.start - unit.span.start);
        let mut site = CommandSite::whole(command, status, context);
        site.outside = [self.line.text[..unit.span.start].to_owned(), self.line.text[unit.span.end..].to_owned()];
        site.is_whole = false;
        site.may_retry &= !unit.is_detached && self.is_repeatable(suspect, &levels[depth..], failure, context);
        let words = |it: &SimpleCommand| it.all_words().map(|word| word.text.clone()).collect();
        site.earlier = self.line.commands[..suspect.command].iter().map(words).collect();

        let mut directory = self.restore(&mut site, &levels[..=depth], failure);
        let inside =
            self.line.commands[..suspect.command].iter().filter(|it| unit.span.contains(&it.words[0].span.start));
        site.knows_directory &= !inside.into_iter().any(changes_directory);
        site.may_retry &= site.knows_directory;
        site.knows_directory &=
            !self.line.inner_lines(simple).iter().flat_map(|line| &line.commands).any(changes_directory);
        match folder_option(simple, pattern) {
            Some(Some(word)) => {
                let folder = word.text.rsplit('=').next().unwrap_or_default();
                // A folder that does not exist is what the error is about, so it is not entered.
                let inside = directory.as_ref().map(|from| destination(folder, from, context));
                if let Some(inside) = inside.filter(|it| it.as_ref().is_none_or(|it| context.is_dir(it))) {
                    directory = inside;
                    site.folder_option = self.line.raw(word).rsplit('=').next().map(String::from);
                }
            }
            Some(None) => site.knows_directory = false,
            None => {}
        }
        // Where the directory is unknown, /dev/null makes every fact about its files come out as none.
        let directory = directory.filter(|_| site.knows_directory).unwrap_or_else(|| "/dev/null".into());
        if directory != context.state.cwd {
            site.context = Arc::new(context.in_directory(directory));
        }
        site
    }

    fn text_of(&self, pipeline: &Pipeline) -> &str {
        &self.line.text[pipeline.span.clone()]
    }

    /// `levels` lead from the pipeline that would be run again down to the suspect.
    fn is_repeatable(&self, suspect: &Suspect, levels: &[Level<'_>], failure: &Failure, context: &Context) -> bool {
        let unit = levels[0];
        let commands = descend(std::slice::from_ref(unit.pipeline()));
        let failed = self.simple(suspect);
        let is_looped = levels.iter().any(|level| level.block() == Some(Block::Loop))
            || failed.words.iter().any(|word| REPEATERS.contains(word.text.as_str()));
        let never_started =
            suspect.status == Some(127) && !failed.program().contains('$') && failure.output.contains(failed.name());
        let is_only_last_suspect = self.suspects.iter().filter(|it| it.is_last && it.status.is_some()).count() == 1;
        commands.iter().all(|(index, nesting)| {
            let command = &self.line.commands[*index];
            let inner = self.line.inner_lines(command);
            if *index == suspect.command && (!is_looped || never_started) {
                // `sh -c make` runs only what failed, while `sh -c 'a && b'` and `b $(a)` would repeat other commands
                // too.
                let is_wrapper =
                    |line: &Line| line.commands.len() == 1 && command.args().last() == Some(&line.text.as_str());
                return self.documents.are_repeatable(command)
                    && inner.iter().all(|it| is_wrapper(it) || worst(it, context).is_repeatable());
            }
            let is_downstream = nesting[0].stage > unit.stage;
            let has_failed = *index != suspect.command
                && self.suspects.iter().any(|it| it.command == *index && it.status.is_some())
                && (is_only_last_suspect || failure.execution.statuses.len() > 1)
                && nesting.len() == 1;
            // A later stage of the pipeline got no input, so its redirections do not count.
            let plain = SimpleCommand { redirections: Vec::new(), ..command.clone() };
            let effects = Simulation::new(context).command(&self.line, if is_downstream { &plain } else { command });
            self.documents.are_repeatable(command)
                && (has_failed
                    || (is_downstream && command.name() == "tee")
                    || effects.into_iter().all(Effect::is_repeatable))
        })
    }

    /// Fills in what goes before and after a fix. Returns the directory in which the command ran.
    fn restore(&self, site: &mut CommandSite, levels: &[Level<'_>], failure: &Failure) -> Option<PathBuf> {
        let context = Arc::clone(&site.context);
        let execution = &failure.execution;
        let unit = levels.last()?.pipeline();
        // The shell's present directory is the command's own, unless the line went on and moved again.
        let has_moved_since = descend(levels[0].list).iter().any(|(command, nesting)| {
            let start = self.line.commands[*command].words[0].span.start;
            let is_skipped = levels.iter().flat_map(Level::skipped).any(|it| it.span.contains(&start));
            start > unit.span.start
                && !is_skipped
                && changes_directory(&self.line.commands[*command])
                && !nesting.iter().any(Level::is_forked)
        });
        let is_replayed = execution.in_live_shell && has_moved_since;
        let mut directory = if is_replayed { execution.directory.clone() } else { Some(context.state.cwd.clone()) };

        let mut is_state_lost = !execution.in_live_shell;
        let mut setups = Vec::new();
        for (depth, level) in levels.iter().enumerate() {
            let in_subshell = levels[..depth].iter().any(Level::is_forked);
            is_state_lost |= in_subshell;
            let mut setup = Vec::new();
            for (index, pipeline) in
                level.list[..level.index].iter().enumerate().filter(|_| is_state_lost || is_replayed)
            {
                let inside = descend(std::slice::from_ref(pipeline));
                let mut unforked = inside.iter().filter(|(_, nesting)| !nesting.iter().any(Level::is_forked));
                let Some((command, nesting)) =
                    unforked.clone().find(|(it, _)| changes_directory(&self.line.commands[*it])).or(unforked.next())
                else {
                    continue;
                };
                let command = &self.line.commands[*command];
                let text = self.text_of(pipeline);
                let has_run = nesting.len() == 1 && pipeline.link != Link::Or && is_typable(text);
                if changes_directory(command) && !has_run {
                    directory = None;
                    site.knows_directory = false;
                } else if changes_directory(command) {
                    let later = Level { list: level.list, index, stage: 0 }.skipped().len();
                    let has_succeeded = index + later >= level.index;
                    let is_needed = follow(&mut directory, command, failure, in_subshell, has_succeeded, &context);
                    setup.extend((is_needed && is_state_lost).then_some(text));
                } else if has_run && is_state_lost && sets_state(command, in_subshell) {
                    let is_repeatable =
                        self.line.inner_lines(command).iter().all(|it| worst(it, &context).is_repeatable());
                    site.may_retry &= is_repeatable;
                    setup.extend(is_repeatable.then_some(text));
                }
            }
            setups.push(setup);
            if is_replayed && !in_subshell && levels.get(depth + 1).is_none_or(|_| level.is_forked()) {
                site.knows_directory &= directory.is_some();
                let back = directory.as_ref().filter(|it| **it != context.state.cwd);
                site.before.extend(back.map(|it| format!("cd {} && ", context.path_code(it))));
            }
        }
        self.surround(site, levels, &setups);
        directory
    }

    fn surround(&self, site: &mut CommandSite, levels: &[Level<'_>], setups: &[Vec<&str>]) {
        // A stage that did not decide its pipeline's status has not stopped what follows.
        let innermost = levels[levels.len() - 1];
        let mut continues =
            innermost.stage + 1 == innermost.pipeline().stages.len() || self.has_stopped_at(innermost.pipeline());
        let mut before = String::new();
        for (depth, level) in levels.iter().enumerate().rev() {
            for text in level.skipped().iter().map(|it| self.text_of(it)) {
                // A here-document that could not be detached would be left behind.
                continues &= is_typable(text) && !Line::parse(text).commands.is_empty();
                site.after.extend(continues.then(|| format!(" && {text}")));
            }
            before.insert_str(0, &setups[depth].iter().map(|text| format!("{text} && ")).collect::<String>());
            let outer = depth.checked_sub(1).and_then(|outer| levels[outer].block());
            continues &= level.ends_list() && outer != Some(Block::If);
            if outer == Some(Block::Subshell) && !(before.is_empty() && site.after.is_empty()) {
                before.insert(0, '(');
                site.after.push(')');
                site.closing.push(')');
            }
        }
        site.before += &before;
    }

    /// Whether the line is known to have ended with this pipeline.
    fn has_stopped_at(&self, pipeline: &Pipeline) -> bool {
        let mut last = self.suspects.iter().filter(|suspect| suspect.is_last);
        last.all(|suspect| pipeline.span.contains(&self.simple(suspect).words[0].span.start))
    }
}

/// `set -e` belongs to a subshell or a script, and would end the person's own shell.
fn sets_state(command: &SimpleCommand, in_subshell: bool) -> bool {
    let is_option = command.name() == "set" && command.operands().iter().all(|it| *it == "pipefail");
    let activates =
        matches!(command.args()[..], ["activate" | "use", ..]) && ENVIRONMENT_SWITCHERS.contains(command.name());
    // A bare assignment has no name.
    activates
        || command.name().is_empty()
        || (SHELL_STATE_SETTERS.contains(command.name()) && (in_subshell || !is_option))
}
