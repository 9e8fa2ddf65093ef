//! The safe building blocks, run for real, and the hand-written forms that they replace.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::home::{Home, pattern};

fn told(home: &Home, run: &str) -> String {
    home.told(run, "acme", "probe\n")
}

#[test]
fn a_file_is_moved_to_a_free_name() {
    let home = Home::new();
    home.sh("echo 1 > 'a b'; echo 2 > 'a b.bak'; ln -s nowhere 'a b.bak2'");
    assert_eq!(told(&home, "mv 'a b' 'a b.bak'"), "");
    home.sh(&told(&home, "{{ move_aside('a b') }}"));
    assert_eq!(home.sh("cat 'a b.bak' 'a b.bak3'"), "2\n1\n");
}

#[test]
fn a_line_is_appended_on_its_own_and_once() {
    for before in ["", ".env", ".env\n", ".env\r\n"] {
        let home = Home::new();
        home.write("app/.gitignore", before);
        assert_eq!(told(&home, "echo x >> .gitignore").is_empty(), before == ".env");
        let append = || home.told("{{ append_line('.gitignore', word) }}", "acme", "probe a\\nb $x\n");
        home.sh(&append());
        assert!(home.sh("cat .gitignore").lines().eq(before.lines().chain(["a\\nb $x"])), "{before:?}");
        assert_eq!(append(), "");
    }
}

#[test]
fn ownership_is_taken_only_inside_the_persons_own_places() {
    let example = |path: &str, fix: Option<&str>| {
        json!({"command": "acme", "output": format!("denied {path}"), "fix": fix,
               "files": {"~/.npm/a": "", "/home/alice/x": "", "/srv/app/data/": ""}})
    };
    let pattern = json!([{
        "id": "test/own", "when": {"output": "denied (?<file>.+)"}, "cause": "So.",
        "fixes": [{"run": "{{ take_ownership(file) }}"}],
        "examples": [example("~/.npm", Some("sudo chown -R \"$USER\" ~/.npm")), example("~/.npm/a", Some("sudo chown \"$USER\" ~/.npm/a"))],
        "near_misses": (["/", "~", "/home/alice", "/home/dev/../alice/x", "/srv/app/data", "~/absent"].map(|path| example(path, None))),
    }]);
    Home::new()
        .write("app/own.yaml", pattern.to_string())
        .cyx(&["patterns", "test", "own.yaml"])
        .says(0, &["1 passed"]);
}

#[test]
fn a_lock_is_removed_only_when_no_process_holds_it() {
    let home = Home::new();
    let run = "{{ remove_lock('.git/index.lock', 'git') }}";
    home.sh("git init -q; echo 1 > f; git add f; git commit -qm a; echo 2 > f");
    // git has closed the lock by the time that its editor runs.
    let mut git = Command::new("git");
    git.args(["-c", "user.name=dev", "-c", "user.email=dev@example.com", "commit", "-a"]).current_dir(home.path("app"));
    git.env("HOME", home.path("")).env("GIT_EDITOR", "echo editing; read line; echo message >");
    let mut git = git.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(git.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(told(&home, run), "");
    git.kill().unwrap();
    git.wait().unwrap();

    // The search has a deadline, and one that misses it leaves the lock alone.
    let fix = (0..50).map(|_| home.first(run, "acme", "probe\n")).find(|fix| !fix.is_null()).unwrap();
    assert_eq!((&fix["command"], &fix["risk"]), (&json!("rm -f .git/index.lock"), &json!("safe")));
    home.write("app/server.pid", std::process::id().to_string());
    assert_eq!(told(&home, "{{ remove_lock('server.pid') }}"), "");
}

#[test]
fn the_hand_written_forms_are_refused() {
    let forms = [
        ("mv a a.bak", "move_aside"),
        ("echo a >> .gitignore", "append_line"),
        ("echo a | sudo tee -a /etc/hosts", "append_line"),
        ("sudo chown -R dev data", "take_ownership"),
        ("rm -f .git/index.lock", "remove_lock"),
    ];
    for (run, block) in forms {
        Home::new().write("app/a.yaml", pattern("a/b", run)).cyx(&["patterns", "test", "a.yaml"]).says(1, &[block]);
    }
}
