//! A scratch home folder with a project in it, in which cyx and other programs run.

use std::fs;
use std::io::{Seek, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

pub const CYX: &str = env!("CARGO_BIN_EXE_cyx");

/// Answers `acme: locked` with `run`.
pub fn pattern(id: &str, run: &str) -> String {
    format!(
        "- id: {id}\n  when:\n    output: 'acme: locked'\n  cause: It is locked.\n  fixes:\n    - run: {run}\n  \
         examples:\n    - command: acme\n      output: 'acme: locked'\n      fix: {run}\n"
    )
}

pub struct Home {
    folder: tempfile::TempDir,
    /// Relative to the home folder.
    pub cwd: &'static str,
    pub env: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Done {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Done {
    /// Asserts the status, and that one of the streams holds each text.
    #[track_caller]
    pub fn says(self, code: i32, texts: &[&str]) -> Self {
        let holds = |text: &&str| self.out.contains(text) || self.err.contains(text);
        assert!(
            self.code == code && texts.iter().all(holds),
            "wanted {code} and {texts:?}:\n{}\n{}{}",
            self.code,
            self.out,
            self.err
        );
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl Home {
    pub fn new() -> Self {
        let home = Self { folder: tempfile::tempdir().unwrap(), cwd: "app", env: Vec::new() };
        fs::create_dir(home.path("app")).unwrap();
        home
    }

    /// A home whose PATH holds these stand-ins and nothing else.
    pub fn with_programs(programs: &[&str]) -> Self {
        let mut home = Self::new();
        for name in programs {
            home.write(&format!("bin/{name}"), "");
        }
        home.env.push(("PATH", home.path("bin").display().to_string()));
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    /// Every file is executable, so that it can stand in for a program.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub fn run(&self, program: &str, args: &[&str], input: &str) -> Done {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(program);
        command.args(args).current_dir(self.path(self.cwd)).stdin(stdin).env_clear();
        command.env("HOME", self.path("")).env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        let done = command.envs(self.env.clone()).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Done { code: done.status.code().unwrap_or(-1), out: text(&done.stdout), err: text(&done.stderr) }
    }

    pub fn cyx(&self, args: &[&str]) -> Done {
        self.run(CYX, args, "")
    }

    /// Runs a script that must succeed, in which git can commit.
    pub fn sh(&self, script: &str) -> String {
        let identity = "export GIT_AUTHOR_NAME=dev GIT_COMMITTER_NAME=dev EMAIL=dev@example.com";
        self.run("sh", &["-ec", &format!("{identity}\n{script}")], "").says(0, &[]).out
    }

    pub fn explain(&self, command: &str, output: &str) -> Done {
        self.run(CYX, &["explain", "--json", "--command", command], output)
    }

    /// The first fix's command, or nothing.
    pub fn fix(&self, command: &str, output: &str) -> String {
        self.explain(command, output).json()["fixes"][0]["command"].as_str().unwrap_or_default().to_owned()
    }

    /// What a pattern with these fixes offers after `command` has printed `output`, in which it looks for `probe WORD`.
    pub fn offered(&self, fixes: &Value, command: &str, output: &str) -> Value {
        let pattern =
            json!([{"id": "test/probe", "when": {"output": "probe(?: (?<word>.+))?"}, "cause": "So.", "fixes": fixes}]);
        self.write(".config/cyx/patterns/probe.yaml", pattern.to_string());
        self.explain(command, output).json()["fixes"].take()
    }

    /// The same for a pattern with one fix.
    pub fn first(&self, run: &str, command: &str, output: &str) -> Value {
        self.offered(&json!([{"run": run}]), command, output).get(0).cloned().unwrap_or_default()
    }

    /// That fix's command, or its advice after `advice: `, or nothing.
    pub fn told(&self, run: &str, command: &str, output: &str) -> String {
        let fix = self.first(run, command, output);
        let advice = || Some(format!("advice: {}", fix["description"].as_str()?.trim_start_matches("So. ")));
        fix["command"].as_str().map(String::from).or_else(advice).unwrap_or_default()
    }

    pub fn fix_for_lock(&self) -> String {
        self.fix("acme", "acme: locked\n")
    }
}
