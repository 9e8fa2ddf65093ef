//! Where an error came from. One from a container or another host gets no command for this machine.

use super::image;
use crate::context::{Context, SystemManager};
use crate::diagnose::rules::{Rules, Subject};
use crate::pattern::Pattern;
use crate::syntax::{Line, Simple, base_name};

const LAUNCHERS: Rules = Rules(include_str!("../../../tables/launchers.tsv"));
/// ssh's own failures; any other status is the remote command's.
pub const SSH_ERROR: i32 = 255;
/// Patterns of these areas know what a server or a managed host says.
const KNOWS_SERVERS: [&str; 7] = ["git", "gh", "auth", "cloud", "ci", "ssh", "ansible"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Here,
    /// In a step of an image build, whose stage has this package manager.
    Image(SystemManager),
    Container(SystemManager),
    Host,
}

#[derive(Clone, Copy)]
pub struct Launcher {
    pub is_container: bool,
    areas: &'static str,
}

pub fn launcher(command: &Simple) -> Option<Launcher> {
    let (place, areas) = LAUNCHERS.find(&Subject::of(command))?.split_once('\t')?;
    Some(Launcher { is_container: place == "container", areas })
}

/// Whether a pattern is about a launcher's own errors, by its `program` or by its area.
pub fn speaks_of(pattern: &Pattern, command: &Simple) -> bool {
    let area = pattern.id.split('/').next().unwrap_or_default();
    let areas = launcher(command).map_or(if image::is_builder(command) { "docker" } else { "" }, |it| it.areas);
    pattern.when.program.iter().any(|program| command.runs(program))
        || areas.split('|').chain([command.name()]).any(|own| own == area)
}

impl Place {
    /// `error` is the line of `output` that `pattern` matched.
    pub fn of(command: &Simple, status: i32, error: &str, output: &str, context: &Context) -> Self {
        if let Some(manager) = image::failed_stage(command, output, context) {
            return Self::Image(manager);
        }
        let is_managed = error.starts_with("fatal: [") && !error.starts_with("fatal: [localhost]");
        // A substitution runs on its own, so `out=$(ssh host make)` is a launcher too.
        let inner = Line::parse(&command.words.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" "));
        let inner = inner.commands.iter().flat_map(|it| inner.inner_lines(it)).flat_map(|line| line.commands);
        match launcher(command).or_else(|| inner.into_iter().find_map(|it| launcher(&it))) {
            None if error.starts_with("remote: ") || is_managed => Self::Host,
            None => Self::Here,
            Some(_) if is_launchers_own(command, status, error, output) => Self::Here,
            Some(Launcher { is_container: true, .. }) => {
                Self::Container(SystemManager::of_image(&command.args().join(" ")))
            }
            Some(_) => Self::Host,
        }
    }

    /// Whether the pattern's fixes are meant to be run here all the same.
    pub fn is_known_to(self, pattern: &Pattern, command: &Simple) -> bool {
        let knows_servers = KNOWS_SERVERS.iter().any(|area| pattern.id.split('/').next() == Some(area));
        match self {
            Self::Here => true,
            Self::Host if launcher(command).is_none() => knows_servers || speaks_of(pattern, command),
            _ => speaks_of(pattern, command),
        }
    }

    pub fn manager(self) -> Option<SystemManager> {
        match self {
            Self::Image(manager) | Self::Container(manager) => Some(manager),
            Self::Here | Self::Host => None,
        }
    }

    /// How a pattern's own advice about this place begins.
    pub fn short_phrase(self) -> &'static str {
        match self {
            Self::Here => "",
            Self::Image(_) => "In the image:",
            Self::Container(_) => "In the container:",
            Self::Host => "On the other host:",
        }
    }

    /// What goes before a command that must run in this place.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Here => "",
            Self::Image(_) => "In the Dockerfile, before the step that failed:",
            Self::Container(_) => "In the container or its image, not on this machine:",
            Self::Host => "On the other host, not on this machine:",
        }
    }
}

fn is_launchers_own(command: &Simple, status: i32, error: &str, output: &str) -> bool {
    let is_launcher = |word: &str| command.names().any(|name| name == base_name(word));
    let speaker = error.split(':').next().unwrap_or_default();
    let is_shell = ["bash", "zsh", "fish", "cyx", "Command"]
        .iter()
        .any(|it| output.trim_start_matches(['-', '\n']).starts_with(it));
    let names_typed_word = error
        .split([' ', ':', '\''])
        .any(|word| is_launcher(word) || command.redirections.iter().any(|(_, target)| target.text == word));
    (command.name() == "ssh" && status == SSH_ERROR)
        || (is_shell && names_typed_word && !error.contains(": line "))
        || is_launcher(speaker)
        || ["Error response from daemon", "Unable to connect to the server"].iter().any(|it| error.contains(it))
}
