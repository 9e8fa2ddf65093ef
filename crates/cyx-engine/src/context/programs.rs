//! What can be run from this shell.

use std::path::{Path, PathBuf};

use super::Context;
use cyx_core::tables::WordList;

const INSTALL_FOLDERS: WordList = WordList::named("install-folders");
const COMMON_BUILTINS: WordList = WordList::named("common-builtins");
const OTHER_BUILTINS: WordList = WordList::named("other-builtins");
const MAX_PROGRAM_BYTES: u64 = 4 * 1024 * 1024;

impl Context {
    fn path_folders(&self) -> impl Iterator<Item = &Path> {
        self.env("PATH").unwrap_or_default().split(':').filter(|folder| !folder.is_empty()).map(Path::new)
    }

    pub fn which(&self, name: &str) -> Option<PathBuf> {
        if name.contains('/') {
            return self.is_executable(name).then(|| self.absolute(name));
        }
        self.path_folders().map(|folder| folder.join(name)).find(|path| self.is_executable(path))
    }

    pub fn has_program(&self, name: &str) -> bool {
        self.which(name).is_some()
    }

    /// Whether the shell would find `name` at all.
    pub(crate) fn can_run(&self, name: &str) -> bool {
        self.shell_commands().any(|known| known == name) || self.has_program(name)
    }

    /// Whether a fix may run `name`.
    pub(crate) fn can_start(&self, name: &str) -> bool {
        OTHER_BUILTINS.iter().chain(self.host.assumed.iter().map(String::as_str)).any(|known| known == name)
            || self.can_run(name)
    }

    pub(super) fn shell_commands(&self) -> impl Iterator<Item = &str> {
        self.state.aliases.keys().chain(&self.state.functions).map(String::as_str).chain(COMMON_BUILTINS.iter())
    }

    /// The folder, not on PATH, in which `name` is installed.
    pub(crate) fn off_path(&self, name: &str) -> Option<PathBuf> {
        let folders = INSTALL_FOLDERS.iter().flat_map(|folder| self.glob(folder).into_iter().rev());
        let mut absent = folders.filter(|folder| self.path_folders().all(|on_path| on_path != folder));
        absent.find(|folder| !name.contains('/') && self.is_executable(folder.join(name)))
    }

    /// The names in PATH's folders, executable or not.
    pub(super) fn names_on_path(&self) -> &[String] {
        // Under WSL, PATH holds Windows folders that take seconds to list.
        let folders = self.path_folders().filter(|folder| !folder.starts_with("/mnt")).take_while(|_| self.has_time());
        self.names_on_path.get_or_init(|| folders.flat_map(|folder| self.list(folder)).collect())
    }

    /// The long options that a program's completions or its own file spell out, in its help text or its source.
    pub(crate) fn options_of(&self, program: &str) -> Vec<String> {
        let mut bytes = self.completed_options(program).into_bytes();
        bytes.extend(self.which(program).and_then(|path| self.read_bytes(path, MAX_PROGRAM_BYTES)).unwrap_or_default());
        let option = |at: usize| {
            let name = bytes[at + 2..].iter().take(40).take_while(|byte| byte.is_ascii_lowercase() || **byte == b'-');
            let option = str::from_utf8(&bytes[at..at + 2 + name.count()]).ok()?;
            (option.len() > 3 && !option.ends_with('-') && !option.starts_with("---")).then(|| option.to_owned())
        };
        let options: std::collections::BTreeSet<_> =
            memchr::memmem::find_iter(&bytes, "--").filter_map(option).collect();
        options.into_iter().collect()
    }
}
