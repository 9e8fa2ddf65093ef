//! How a running shell was started, so that it can be started again in just that way.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use cyx_core::syntax::Shell;
use cyx_core::tables::WordList;

const EMULATED_SHELLS: WordList = WordList::named("emulated-shells");
const FISH_VALUED_OPTIONS: WordList = WordList::named("fish-valued-options");
const NO_STARTUP_OPTIONS: WordList = WordList::named("no-startup-options");

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Invocation {
    pub program: OsString,
    /// With the name first, which begins with a dash for a login shell.
    pub args: Vec<OsString>,
    /// None to inherit the environment.
    pub env: Option<Vec<(OsString, OsString)>>,
}

/// What the arguments of an interactive shell ask for.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub(crate) is_login: bool,
    /// bash reads the file that ENV names, and no other.
    pub(crate) is_posix: bool,
    /// bash reads this in place of ~/.bashrc.
    pub rc_file: Option<OsString>,
    /// All arguments but the rc file.
    pub kept: Vec<OsString>,
}

impl Invocation {
    /// As a person would type it.
    pub(crate) fn plain(program: &Path, is_login: bool) -> Self {
        let args = [program.into()].into_iter().chain(is_login.then(|| "-l".into())).collect();
        Self { program: program.into(), args, env: None }
    }

    /// The kernel keeps a process's first arguments and environment, whatever its start-up files have done since.
    /// macOS hides the environment of its own programs, such as /bin/zsh, and the present one is then inherited.
    pub(crate) fn of(pid: u32) -> io::Result<Self> {
        let (program, args, env) = read(pid)?;
        let variable = |entry: OsString| {
            let at = entry.as_bytes().iter().position(|&byte| byte == b'=')?;
            Some((
                OsStr::from_bytes(&entry.as_bytes()[..at]).into(),
                OsStr::from_bytes(&entry.as_bytes()[at + 1..]).into(),
            ))
        };
        let env: Vec<_> = env.into_iter().filter_map(variable).collect();
        Ok(Self { program: program.into(), args, env: (!env.is_empty()).then_some(env) })
    }

    pub(crate) fn variable(&self, name: &str) -> Option<OsString> {
        let Some(env) = &self.env else { return std::env::var_os(name) };
        env.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.clone())
    }

    /// Fails with the reason why such a shell is not wrapped.
    pub(crate) fn options(&self, shell: Shell) -> Result<Options, &'static str> {
        let name = self.args.first().map(|name| name.to_string_lossy()).unwrap_or_default();
        if EMULATED_SHELLS.contains(cyx_core::syntax::base_name(name.trim_start_matches('-'))) {
            return Err("it was started under the name of another shell");
        }
        let mut options = Options { is_login: name.starts_with('-'), ..Options::default() };
        let mut args = self.args.iter().skip(1);
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy();
            let letters = text.strip_prefix(['-', '+']).filter(|it| !it.starts_with('-')).unwrap_or_default();
            let takes_value = match shell {
                Shell::Bash | Shell::Zsh => letters.ends_with(['o', 'O']),
                Shell::Fish => FISH_VALUED_OPTIONS.contains(&text) || letters.ends_with('C'),
            };
            match &*text {
                "--rcfile" | "--init-file" => {
                    options.rc_file = args.next().cloned();
                    continue;
                }
                option if NO_STARTUP_OPTIONS.contains(option) => return Err(NO_FILES),
                "-f" if shell == Shell::Zsh => return Err(NO_FILES),
                "--posix" => options.is_posix = true,
                _ if text.starts_with("--command") || !text.starts_with(['-', '+']) => return Err(HAS_COMMAND),
                // fish takes the value of `-C` in the same word too.
                _ if letters.split('C').next().is_some_and(|it| it.contains('c')) => return Err(HAS_COMMAND),
                _ => {
                    options.is_login |=
                        text == "--login" || letters.split('C').next().is_some_and(|it| it.contains('l'))
                }
            }
            options.kept.push(arg.clone());
            options.kept.extend(takes_value.then(|| args.next().cloned()).flatten());
        }
        Ok(options)
    }
}

const HAS_COMMAND: &str = "it was given a command or a script";
const NO_FILES: &str = "it was told to skip its start-up files";

fn words(bytes: &[u8]) -> Vec<OsString> {
    let ended = bytes.strip_suffix(b"\0").unwrap_or(bytes);
    ended.split(|&byte| byte == 0).map(|word| OsString::from_vec(word.to_vec())).collect()
}

type Parts = (PathBuf, Vec<OsString>, Vec<OsString>);

#[cfg(not(target_os = "macos"))]
fn read(pid: u32) -> io::Result<Parts> {
    let file = |name: &str| format!("/proc/{pid}/{name}");
    let [args, env] = ["cmdline", "environ"].map(|name| std::fs::read(file(name)).map(|bytes| words(&bytes)));
    Ok((std::fs::read_link(file("exe"))?, args?, env?))
}

#[cfg(target_os = "macos")]
fn read(pid: u32) -> io::Result<Parts> {
    use nix::libc;
    // ARG_MAX bounds the arguments and the environment together.
    let mut bytes = vec![0_u8; 1024 * 1024];
    let mut size = bytes.len();
    let mut name = [libc::CTL_KERN, libc::KERN_PROCARGS2, pid.cast_signed()];
    // SAFETY: the call reads the three numbers of `name`, and writes at most `size` bytes to a buffer of that size.
    let status = unsafe {
        libc::sysctl(name.as_mut_ptr(), 3, bytes.as_mut_ptr().cast(), &raw mut size, std::ptr::null_mut(), 0)
    };
    nix::errno::Errno::result(status)?;
    parse_procargs(&bytes[..size]).ok_or_else(|| io::Error::other("its arguments cannot be read"))
}

/// macOS gives the count of the arguments, the program, padding, the arguments, the variables, and after an empty
/// string some of its own.
#[cfg(any(test, target_os = "macos"))]
fn parse_procargs(bytes: &[u8]) -> Option<Parts> {
    let (count, rest) = bytes.split_first_chunk::<4>()?;
    let mut all = words(rest).into_iter();
    let program = all.next()?.into();
    let mut all = all.skip_while(|word| word.is_empty());
    let args = all.by_ref().take(usize::try_from(i32::from_ne_bytes(*count)).ok()?).collect();
    Some((program, args, all.take_while(|word| !word.is_empty()).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(shell: Shell, line: &str) -> Result<Options, &'static str> {
        Invocation { args: line.split(' ').map(Into::into).collect(), ..Invocation::default() }.options(shell)
    }

    #[test]
    fn an_interactive_shell_is_distinguished_from_one_with_a_job() {
        let bash = options(Shell::Bash, "bash --init-file f -O extglob -il").unwrap();
        assert_eq!((bash.is_login, bash.rc_file, bash.kept.len()), (true, Some("f".into()), 3));
        assert!(options(Shell::Zsh, "-zsh -o vi").unwrap().is_login);
        assert!(!options(Shell::Fish, "fish --init-command cl -Ccl").unwrap().is_login);
        for (shell, line) in [
            (Shell::Bash, "bash -ic x"),
            (Shell::Zsh, "zsh -i x"),
            (Shell::Fish, "fish --command=x"),
            (Shell::Bash, "-sh"),
        ] {
            assert!(options(shell, line).is_err(), "{line}");
        }
    }

    #[test]
    fn the_form_that_macos_gives_is_read() {
        let bytes = [&2_i32.to_ne_bytes()[..], b"/bin/zsh\0\0\0-zsh\0-i\0A=1\0\0\0ptr_munge=\0"].concat();
        assert_eq!(
            parse_procargs(&bytes),
            Some(("/bin/zsh".into(), vec!["-zsh".into(), "-i".into()], vec!["A=1".into()]))
        );
    }
}
