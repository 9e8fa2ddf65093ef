//! A home folder with rc files, settings, made-up patterns and a program that fails on request.

use std::ffi::OsStr;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, fs};

use nix::unistd::Pid;
use serde_json::Value;
use tempfile::TempDir;

use super::{CYX, DATABASE, Host, Shell, Terminal, eventually, no_forks, peer_file, spawn};

/// Each prompt is `[pid.count]$ `, so that a new one can be told from the last.
const BASH_RC: &str = "prompts=0\nPS1='[$$.$((++prompts))]$ '\n";
const ZSH_RC: &str = "bindkey -e\nprompts=0\nprecmd() { PS1=\"[$$.$((++prompts))]$ \" }\n";
const FISH_RC: &str = r#"set -g fish_greeting
set -g fish_autosuggestion_enabled 0
set -g prompts 0
function count_prompt --on-event fish_prompt; set -g prompts (math $prompts + 1); end
function fish_prompt; printf '[%s.%s]$ ' $fish_pid $prompts; end
function fish_mode_prompt; end
function fish_title; end
"#;

/// A finished run.
pub struct Done {
    pub status: ExitStatus,
    pub out: String,
    pub err: String,
}

pub struct Home {
    pub shell: Shell,
    pub host: Host,
    root: PathBuf,
    _folder: TempDir,
}

impl Home {
    pub fn new(shell: Shell, host: Host) -> Self {
        // Not TMPDIR, which on macOS leaves too little room for a socket's path.
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        let home = Self { shell, host, root: folder.path().canonicalize().unwrap(), _folder: folder };
        // Without the last two, fish starts reading every man page in the background.
        for folder in ["bin", "run", ".local/share/fish/generated_completions", ".cache/fish/generated_completions"] {
            fs::create_dir_all(home.path(folder)).unwrap();
        }
        symlink(CYX, home.path("bin/cyx")).unwrap();
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            // A system profile may reset PATH.
            let path = shell.pick("PATH=$TEST_PATH\n", "PATH=$TEST_PATH\n", "set -gx PATH $TEST_PATH\n");
            home.write(shell.rc_file(), format!("{path}{}", shell.pick(BASH_RC, ZSH_RC, FISH_RC)));
        }
        home.write(".bash_profile", ". ~/.bashrc\n");
        home.write(".hushlogin", "");
        home.configure("");
        home.write(".config/cyx/patterns/made-up.yaml", include_str!("made-up.yaml"));
        home.script("fail", "echo \"made-up error: $*\" >&2; exit 3");
        home
    }

    /// For tests in which the shell plays no part.
    pub fn plain() -> Self {
        Self::new(Shell::Bash, Host::Proxy)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let _guard = no_forks();
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn append(&self, name: &str, line: &str) {
        self.write(name, format!("{}{line}\n", self.read(name)));
    }

    pub fn prepend(&self, name: &str, line: &str) {
        self.write(name, format!("{line}\n{}", self.read(name)));
    }

    pub fn add_to_rc(&self, line: &str) {
        self.append(self.shell.rc_file(), line);
    }

    /// Puts an sh script on PATH.
    pub fn script(&self, name: &str, body: &str) {
        let name = format!("bin/{name}");
        self.write(&name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Settings go from line 2 on. The deadline is one that no loaded machine misses.
    pub fn configure(&self, settings: &str) {
        self.write(".config/cyx/config.toml", format!("deadline_ms = 60000\n{settings}\n"));
    }

    /// A command with this home's environment and no other.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let path = format!("{}:{}", self.path("bin").display(), env::var("PATH").unwrap());
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        let mut command = Command::new(program);
        command.env_clear().current_dir(&self.root).env("HOME", &self.root).env("SHELL", self.shell.path());
        command.envs([("PATH", &*path), ("TEST_PATH", &*path), ("TERM", "xterm-256color"), ("LANG", locale)]);
        // Ubuntu's zshrc would ask about insecure folders.
        command.env("skip_global_compinit", "1").env("XDG_RUNTIME_DIR", self.path("run"));
        command
    }

    pub fn cyx_command(&self, args: &[&str]) -> Command {
        let mut command = self.command(CYX);
        command.args(args);
        command
    }

    pub fn cyx(&self, args: &[&str]) -> Done {
        Done::of(&mut self.cyx_command(args), b"")
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.cyx(&[args, &["--json"]].concat()).success()).unwrap()
    }

    #[track_caller]
    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.json(&["audit", "--last", "1d", "--type", kind])["events"].as_array().unwrap().clone()
    }

    /// The texts of the memories that `cyx memory ARGS` lists.
    #[track_caller]
    pub fn memories(&self, args: &[&str]) -> Vec<String> {
        let listed = self.json(&[&["memory"], args].concat());
        listed["memories"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap().to_owned()).collect()
    }

    /// Runs a script of `tests/peers/` with each value as an argument, and returns the JSON that it prints.
    #[track_caller]
    pub fn peer(&self, script: &str, values: &[Value]) -> Value {
        let mut command = self.command("node");
        command.arg(peer_file(script)).args(values.iter().map(Value::to_string));
        serde_json::from_str(&Done::of(&mut command, b"").success()).unwrap()
    }

    /// A D-Bus with an unlocked keyring, and its address. Both live until the child's input is closed, as by `wait`.
    #[cfg(target_os = "linux")]
    pub fn start_keyring(&self) -> (std::process::Child, String) {
        use std::io::{BufRead, BufReader};
        let script = "printf word | gnome-keyring-daemon --unlock --components=secrets >/dev/null
                      dbus-send --session --print-reply --dest=org.freedesktop.secrets / org.freedesktop.DBus.Peer.Ping >/dev/null
                      echo $DBUS_SESSION_BUS_ADDRESS; cat";
        let mut session = self.command("dbus-run-session");
        session.args(["sh", "-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut session = spawn(&mut session);
        let bus = BufReader::new(session.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (session, bus)
    }

    /// For a test to lock or to age.
    pub fn database(&self) -> rusqlite::Connection {
        self.cyx(&["audit"]).success();
        rusqlite::Connection::open(self.path(DATABASE)).unwrap()
    }

    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        Done::of(self.command("sh").args(["-ec", script]), b"").success()
    }

    pub fn set_up(&self, shell: Shell) {
        self.cyx(&["setup", shell.name()]).success();
    }

    /// The shell as a terminal starts it, with nothing of cyx but what the rc files hold.
    pub fn open_shell(&self, args: &[&str]) -> Terminal {
        Terminal::at_prompt(self.command(self.shell.path()).args(args))
    }

    /// The wrapped shell, at its first prompt.
    pub fn open(&self) -> Terminal {
        self.open_with(|_| {})
    }

    pub fn open_with(&self, adjust: impl FnOnce(&mut Command)) -> Terminal {
        let mut command = match self.host {
            Host::Proxy => self.cyx_command(&["shell"]),
            Host::Tmux => {
                self.set_up(self.shell);
                self.tmux_client()
            }
        };
        adjust(&mut command);
        Terminal::at_prompt(&mut command)
    }

    fn tmux_command(&self) -> Command {
        let mut command = self.command("tmux");
        command.args(["-u", "-f", "/dev/null", "-S"]).arg(self.path("tmux"));
        command
    }

    /// Starts this home's own server, with one pane that fills the terminal.
    pub fn tmux_client(&self) -> Command {
        let mut command = self.tmux_command();
        command.args("set -g status off ; set -s escape-time 0 ; new-session".split(' '));
        command
    }

    #[track_caller]
    pub fn tmux(&self, args: &[&str]) -> String {
        Done::of(self.tmux_command().args(args), b"").success().trim_end().to_owned()
    }

    /// The private folders of the terminals that are under cyx.
    pub fn sessions(&self) -> Vec<PathBuf> {
        let is_session = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with("cyx-");
        fs::read_dir(self.path("run")).unwrap().map(|entry| entry.unwrap().path()).filter(is_session).collect()
    }

    #[track_caller]
    pub fn session(&self) -> PathBuf {
        let [session] = self.sessions().try_into().expect("exactly one session");
        session
    }

    pub fn worker(&self) -> Pid {
        let read = || fs::read_to_string(self.session().join("worker")).ok()?.parse().ok();
        eventually("the worker has started", || read().is_some());
        Pid::from_raw(read().unwrap())
    }

    /// Every regular file below the home folder that holds `text`.
    pub fn files_holding(&self, text: &str) -> Vec<PathBuf> {
        fn search(path: &Path, text: &str) -> Vec<PathBuf> {
            match fs::read_dir(path) {
                _ if path.is_symlink() => Vec::new(),
                Ok(entries) => entries.flatten().flat_map(|entry| search(&entry.path(), text)).collect(),
                Err(_) if !path.is_file() => Vec::new(),
                Err(_) => {
                    let holds = fs::read(path).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text));
                    holds.then(|| path.to_owned()).into_iter().collect()
                }
            }
        }
        search(&self.root, text)
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        if self.has("tmux") {
            Done::of(self.tmux_command().arg("kill-server"), b"");
        }
    }
}

impl Done {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()));
        // A command may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input);
        let done = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: done.status, out: text(&done.stdout), err: text(&done.stderr) }
    }

    pub fn code(&self) -> i32 {
        self.status.code().unwrap()
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.status.success(), "{}\n{}{}", self.status, self.out, self.err);
        self.out
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
