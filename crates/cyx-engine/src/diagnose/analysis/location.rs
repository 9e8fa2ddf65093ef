//! Where an error came from. One from a container or another host gets no command for this machine.

use super::{CommandSite, image};
use crate::context::SystemManager;
use crate::diagnose::effects::is_opaque;
use crate::diagnose::rules::{Rules, Subject};
use crate::pattern::Pattern;
use cyx_core::syntax::{Line, Shell, SimpleCommand, base_name};
use cyx_core::tables::WordList;

static LAUNCHERS: Rules = Rules::new(include_str!("../../../tables/launchers.tsv"));
/// ssh's own failures; any other status is the remote command's.
pub(crate) const SSH_ERROR: i32 = 255;
const NESTED_LAUNCHERS: WordList = WordList::named("nested-launchers");
const SERVER_AREAS: WordList = WordList::named("server-areas");
const LOCAL_SHELL_ERROR_STARTS: WordList = WordList::named("local-shell-error-starts");
const MAX_WORDS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Location {
    Here,
    /// In a step of an image build, whose stage has this package manager.
    Image(SystemManager),
    Container(SystemManager),
    Host,
}

#[derive(Clone, Copy)]
pub(crate) struct Launcher {
    pub(crate) is_container: bool,
    areas: &'static str,
}

pub(crate) fn launcher(command: &SimpleCommand) -> Option<Launcher> {
    let (kind, areas) = LAUNCHERS.find(&Subject::of(command))?.split_once('\t')?;
    Some(Launcher { is_container: kind == "container", areas })
}

/// The command if it is a launcher, or else one that it hands on, as `xargs ssh`, `op run -- docker run` and
/// `sh -c 'ssh …'` do.
pub(crate) fn launcher_in(command: &SimpleCommand) -> Option<SimpleCommand> {
    let runs_another = is_opaque(command)
        || command.args().contains(&"--")
        || !command.args().is_empty() && command.name() == "minikube";
    let text = command.words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
    let words: Vec<_> =
        text.split([' ', '(', ')', '`', ';', '&', '|', '"', '\'']).filter(|it| !it.is_empty()).collect();
    let from = |at: usize| Line::parse(&Shell::Bash.join(&words[at..])).commands.into_iter().next();
    let starts = (0..words.len().saturating_sub(1))
        .take(MAX_WORDS)
        .filter(|&at| runs_another && NESTED_LAUNCHERS.contains(words[at]));
    [command.clone()].into_iter().chain(starts.filter_map(from)).find(|it| launcher(it).is_some())
}

/// The quoted line in `ssh host 'a b'`. With a terminal, it may open a whole session.
pub(crate) fn remote_command(command: &SimpleCommand) -> Option<&str> {
    let args = command.args();
    let has_terminal = args.iter().any(|arg| matches!(*arg, "-t" | "-tt"));
    let [.., before, last] = args[..] else { return None };
    (command.name() == "ssh" && !has_terminal && before != "-o" && last.contains(' ')).then_some(last)
}

/// A launcher that a recipe or a script announced before the error, as make and npm do.
fn echoed_launcher(error: &str, output: &str) -> Option<SimpleCommand> {
    let lines = output[..output.find(error)?].lines().map(|line| line.trim_start_matches(['>', '+', '$', ' ']));
    let mut announced =
        lines.rev().filter(|line| line.split_once(' ').is_some_and(|(first, _)| NESTED_LAUNCHERS.contains(first)));
    Line::parse(announced.next()?).commands.into_iter().find(|it| launcher(it).is_some())
}

/// Whether a pattern is about a launcher's own errors, by its `program` or by its area.
pub(crate) fn is_about_launcher(pattern: &Pattern, command: &SimpleCommand) -> bool {
    let area = pattern.id.split('/').next().unwrap_or_default();
    let areas = launcher(command).map_or(if image::is_builder(command) { "docker" } else { "" }, |it| it.areas);
    pattern.when.program.iter().any(|program| command.runs(program))
        || areas.split('|').chain([command.name()]).any(|known| known == area)
}

impl CommandSite {
    /// Tells where the error came from, and whether the pattern knows that place. `error` is the line of `output`
    /// that it matched.
    pub(crate) fn locate(&mut self, command: &SimpleCommand, pattern: &Pattern, error: &str, output: &str) {
        let found = launcher_in(command).or_else(|| echoed_launcher(error, output).filter(|_| is_opaque(command)));
        let is_ansible_host = error.starts_with("fatal: [") && !error.starts_with("fatal: [localhost]");
        // `remote: fatal: …` comes from the server's git, but reads like an error of the local one.
        let knows_servers = SERVER_AREAS.iter().any(|area| pattern.id.split('/').next() == Some(area))
            && (!error.starts_with("remote: fatal") || pattern.regexes().any(|regex| regex.contains("remote")));
        let (location, is_known) = match (image::failed_stage(command, output, &self.context), &found) {
            (Some(manager), _) => (Location::Image(manager), is_about_launcher(pattern, command)),
            (_, None) if error.starts_with("remote: ") || is_ansible_host => (Location::Host, knows_servers),
            (_, Some(found)) if !is_launcher_error(found, self.status, error, output) => {
                let is_container = launcher(found).is_some_and(|it| it.is_container);
                let inside = Location::Container(SystemManager::of_image(&found.args().join(" ")));
                (
                    if is_container { inside } else { Location::Host },
                    is_about_launcher(pattern, found) && remote_command(found).is_none(),
                )
            }
            _ => (Location::Here, true),
        };
        self.failed_run =
            matches!(location, Location::Image(_)).then(|| image::failed_run(command, output, &self.context)).flatten();
        self.place = location;
        self.is_foreign = !is_known;
    }
}

impl Location {
    pub(crate) fn manager(self) -> Option<SystemManager> {
        match self {
            Self::Image(manager) | Self::Container(manager) => Some(manager),
            Self::Here | Self::Host => None,
        }
    }

    /// The prefix for a pattern's advice about this location.
    pub(crate) fn short_phrase(self) -> &'static str {
        match self {
            Self::Here => "",
            Self::Image(_) => "In the image:",
            Self::Container(_) => "In the container:",
            Self::Host => "On the other host:",
        }
    }

    /// What goes before a command that must run in this place.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Here => "",
            Self::Image(_) => "In the Dockerfile, before the step that failed:",
            Self::Container(_) => "In the container or its image, not on this machine:",
            Self::Host => "On the other host, not on this machine:",
        }
    }
}

fn is_launcher_error(command: &SimpleCommand, status: i32, error: &str, output: &str) -> bool {
    let is_launcher = |word: &str| command.names().any(|name| name == base_name(word));
    let prefix = error.split(':').next().unwrap_or_default();
    let is_from_shell =
        |text: &str| LOCAL_SHELL_ERROR_STARTS.iter().any(|it| text.trim_start_matches(['-', '\n']).starts_with(it));
    let names_typed_word = error
        .split([' ', ':', '\''])
        .any(|word| is_launcher(word) || command.redirections.iter().any(|(_, target)| target.text == word));
    // `bash -c` says "line 1" here as it does over there, where the launcher is run only if it was handed on.
    let is_missing_here = status == 127
        && error.split(": ").any(is_launcher)
        && !command.args().iter().flat_map(|arg| arg.split_whitespace()).any(is_launcher);
    (command.name() == "ssh" && status == SSH_ERROR)
        || (is_from_shell(error) && is_missing_here)
        || (is_from_shell(output) && names_typed_word && (is_missing_here || !error.contains(": line ")))
        || is_launcher(prefix)
        || (launcher(command).is_some_and(|it| it.is_container)
            && ["Error response from daemon", "Unable to connect to the server"].iter().any(|it| error.contains(it)))
}
