//! How far the check of `cyx loop --until` and `cyx review fix --check` reaches.

use serde_json::json;

use super::server::{Server, Step, Wire, call};
use super::{in_app, run, serve, serve_as};
use crate::support::{Done, Home, Terminal};

const LOOP: [&str; 5] = ["loop", "--until", "sh t.sh", "--mode", "accept-edits"];
const REACHES_OUT: &str = "echo x > ~/outside";

fn project() -> Home {
    let home = Home::plain();
    home.write("app/t.sh", "exit 1\n");
    home
}

/// A model that writes this as the check's script.
fn rewriting(home: &Home, settings: &str, script: &str) -> Server {
    let write = call("write_file", json!({"path": "t.sh", "content": script}));
    serve_as(home, Wire::Openai, settings, [write, Step::Say("Mended.")])
}

#[test]
fn the_agents_code_stays_in_the_sandbox() {
    let home = project();
    home.write("diary", "marmalade");
    rewriting(&home, "", &format!("({REACHES_OUT}; cat ~/diary) > seen 2>/dev/null; true"));
    assert_eq!(run(&home, &LOOP).success(), "The check passes, after pass 1.\n");
    assert_eq!((home.has("outside"), home.read("app/seen").as_str()), (false, ""));
}

#[test]
fn no_shell_makes_a_plain_failure_look_blocked() {
    for shell in ["bash", "zsh", "fish"] {
        let home = project();
        rewriting(&home, "", "true");
        let done = Done::of(in_app(&home, &LOOP).env("SHELL", home.sh(&format!("command -v {shell}")).trim()), b"");
        assert_eq!(done.success(), "The check passes, after pass 1.\n");
    }
}

#[test]
fn a_blocked_check_ends_the_loop_and_names_a_rule_that_frees_it() {
    let home = project();
    home.write("diary", "");
    let server = rewriting(&home, "", "cat ~/diary");
    let blocked = run(&home, &LOOP);
    assert_has!(blocked.err, "the sandbox blocks the check, which needs to reach ~/diary.");
    assert_eq!((blocked.code(), server.requests().len()), (1, 2));

    let rule = blocked.err.split_once(" add ").and_then(|it| it.1.split_once(" to `allow`")).unwrap().0;
    serve_as(&home, Wire::Openai, &format!("allow = ['{rule}']"), []);
    assert_eq!(run(&home, &LOOP).success(), "The check passes already.\n");
}

#[test]
fn each_mode_gives_it_what_it_gives_a_command() {
    let home = project();
    let server = serve(&home, []);
    let until = |check, mode| run(&home, &["loop", "--until", check, "--mode", mode]);
    assert_has!(until("touch a", "normal").err, "needs to write in the project. Use --mode accept-edits.");
    assert_has!(until(REACHES_OUT, "accept-edits").err, "the sandbox blocks the check");
    assert!(!home.has("app/a") && !home.has("outside"));
    // In plan mode there is no code of the agent's to run.
    for mode in ["bypass", "plan"] {
        until(REACHES_OUT, mode).success();
        home.sh("rm outside");
    }
    assert!(server.requests().is_empty());
    serve_as(&home, Wire::Openai, "deny = ['shell(touch *)']", []);
    assert_has!(until("touch a", "bypass").err, "The rule shell(touch *) denies this.");
}

#[test]
fn an_approval_lets_it_out() {
    let home = project();
    home.write("diary", "");
    rewriting(&home, "", "cat ~/diary");
    let mut terminal = Terminal::start(&mut in_app(&home, &LOOP));
    terminal.approve("again sh t.sh", "y");
    terminal.wait_for("The check passes, after pass 1.");
}

#[test]
fn going_back_to_plan_mode_frees_no_code_that_the_agent_wrote() {
    let home = project();
    home.write("diary", "");
    rewriting(&home, "", "cat ~/diary");
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "--mode", "accept-edits", "go"]));
    terminal.wait_for_chat("Mended.");
    terminal.send("\x1b[Z");
    terminal.wait_for("plan ·");
    terminal.send("/loop --until 'sh t.sh'\r");
    terminal.wait_for("the sandbox blocks the check");
}

#[test]
fn naming_it_is_consent_where_no_sandbox_can_hold_it() {
    let home = project();
    let mut launchers = vec![("sandbox = false", in_app(&home, &[]))];
    if cfg!(target_os = "linux") {
        launchers.push(("", super::sandbox::without_namespaces(&home)));
    }
    for (settings, mut launcher) in launchers {
        home.write("app/t.sh", "exit 1\n");
        rewriting(&home, settings, "touch built");
        assert_eq!(Done::of(launcher.args(LOOP), b"").success(), "The check passes, after pass 1.\n");
        home.sh("rm app/built");
    }
}

#[test]
fn cargo_test_works_in_the_sandbox() {
    let home = Home::plain();
    home.write("app/Cargo.toml", "[package]\nname = 'app'\nedition = '2021'\n[lib]\ndoctest = false\n");
    home.write("app/src/lib.rs", "#[test]\nfn adds() { assert_eq!(1 + 1, 3) }\n");
    let edit = call("edit_file", json!({"path": "src/lib.rs", "old_text": "3", "new_text": "2"}));
    serve(&home, [edit, Step::Say("Mended.")]);
    let mut command = in_app(&home, &["loop", "--until", "cargo test", "--mode", "accept-edits"]);
    // The toolchain's own folder, since rustup finds no toolchain from this home.
    let toolchain = std::path::Path::new(env!("CARGO")).parent().unwrap();
    command.env("PATH", format!("{}:{}", toolchain.display(), std::env::var("PATH").unwrap()));
    assert_eq!(Done::of(&mut command, b"").success(), "The check passes, after pass 1.\n");
}

#[test]
fn a_reviews_check_is_sandboxed_too() {
    let home = project();
    let finding =
        json!({"severity": "high", "category": "Bug", "title": "Fails", "path": "t.sh", "line": 1, "body": "Always."});
    serve(&home, [Step::Say(json!({"findings": [finding]}).to_string().leak())]);
    let listed = run(&home, &["review", "t.sh"]).success();
    rewriting(&home, "", REACHES_OUT);
    home.write("outside", "mine");
    let fixed = run(&home, &["review", "fix", &listed[..8], "--mode", "accept-edits", "--check", "sh t.sh"]);
    assert_has!(fixed.err, "the sandbox blocks the check");
    assert_eq!(home.read("outside"), "mine");
}
