//! The project that a lesson belongs to, and where in it each step ran.

use std::path::{Component, Path, PathBuf};

use cyx_core::state::ShellState;
use cyx_core::syntax::SimpleCommand;
use cyx_core::tables::WordList;
use cyx_engine::context::Context;

const CD_BUILTINS: WordList = WordList::named("cd-builtins");
const GIT_TOP: &str = "$(git rev-parse --show-toplevel)";

#[derive(Clone)]
pub(crate) struct Project {
    /// Where the command failed.
    pub folder: PathBuf,
    /// None where that is in no repository and under no manifest.
    pub top: Option<PathBuf>,
    pub home: PathBuf,
}

impl Project {
    pub(crate) fn around(folder: &Path) -> Self {
        let folder = resolved(folder);
        let context = Context::new(ShellState { cwd: folder.clone(), ..ShellState::inherited() });
        Self { top: context.project_top().map(|top| resolved(&top)), home: context.home().to_owned(), folder }
    }

    pub(crate) fn root(&self) -> &Path {
        self.top.as_ref().unwrap_or(&self.folder)
    }

    /// A submodule is part of the project. A repository that was cloned into it is not, and has a `.git` folder.
    pub(crate) fn holds(&self, place: &Path) -> bool {
        let place = resolved(place);
        match &self.top {
            Some(top) => {
                place.starts_with(top)
                    && !place.ancestors().take_while(|it| it != top).any(|it| it.join(".git").is_dir())
            }
            None => {
                (place.starts_with(&self.folder) || self.folder.starts_with(&place))
                    && Self::around(&place).top.is_none()
            }
        }
    }

    /// The path that a word names from `folder`; none if only the shell could tell.
    pub(crate) fn path(&self, folder: &Path, word: &str) -> Option<PathBuf> {
        let starts = [("~", &*self.home), ("$HOME", &self.home), ("$PWD", folder)];
        let mut starts = starts.into_iter().chain(self.top.as_deref().map(|top| (GIT_TOP, top)));
        let expanded = starts.find_map(|(start, path)| {
            let rest = word.strip_prefix(start).filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
            Some((path, rest.trim_start_matches('/')))
        });
        let (base, rest) = expanded.unwrap_or((folder, word));
        (!rest.contains(['$', '`', '*'])).then(|| without_dots(&base.join(rest)))
    }

    /// Whether an option points the command at another project, as in `make -C ../other`.
    pub(crate) fn is_left_by(&self, command: &SimpleCommand, folder: &Path) -> bool {
        let args = command.args();
        let named = args.windows(2).filter(|pair| matches!(pair[0], "-C" | "--directory" | "--cwd" | "--prefix"));
        let mut places = named.filter_map(|pair| self.path(folder, pair[1]));
        places.any(|place| place.is_dir() && !self.holds(&place) && Self::around(&place).top.is_some())
    }
}

/// Follows `cd`, since the hooks report a line's directory only when it may close a lesson.
#[derive(Clone)]
pub(crate) struct Walk {
    pub folder: PathBuf,
    previous: Option<PathBuf>,
    stack: Vec<PathBuf>,
}

impl Walk {
    pub(crate) fn starting_in(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), previous: None, stack: Vec::new() }
    }

    /// None if the command leads out of the project, or to a place that cannot be told.
    pub(crate) fn follow(&mut self, command: &SimpleCommand, project: &Project) -> Option<()> {
        if !is_cd(command) {
            return (!project.is_left_by(command, &self.folder)).then_some(());
        }
        let next = match (command.name(), command.args().last().copied()) {
            ("popd", _) => self.stack.pop()?,
            (_, Some("-")) => self.previous.clone()?,
            (_, word) => resolved(&project.path(&self.folder, word.unwrap_or("~"))?),
        };
        if command.name() == "pushd" {
            self.stack.push(self.folder.clone());
        }
        self.previous = Some(std::mem::replace(&mut self.folder, next));
        project.holds(&self.folder).then_some(())
    }
}

pub(crate) fn is_cd(command: &SimpleCommand) -> bool {
    CD_BUILTINS.contains(command.name())
}

pub(crate) fn relative(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(one, other)| one == other).count();
    from.components().skip(shared).map(|_| Component::ParentDir).chain(to.components().skip(shared)).collect()
}

/// A folder may be gone by now.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        match part {
            Component::ParentDir => drop(path.pop()),
            part => path.push(part),
        }
        path
    })
}
