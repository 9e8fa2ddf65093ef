//! The prompt, its keys and commands, stored sessions, and headless runs.

use nix::sys::signal::{Signal, kill};
use nix::sys::termios::LocalFlags;
use serde_json::json;

use super::server::{Step, call, shell};
use super::{ask, in_app, run, serve};
use crate::support::{Done, Home, Terminal};

fn open(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(&mut in_app(home, &["ask"]));
    terminal.wait_for_chat("normal · local/house");
    terminal
}

fn say(terminal: &mut Terminal, line: &str, reply: &str) {
    terminal.send(&format!("{line}\r"));
    terminal.wait_for_chat(reply);
}

#[test]
fn shift_tab_cycles_the_mode_and_escape_interrupts() {
    let home = Home::plain();
    let server = serve(&home, [Step::Stall("Well now "), Step::Say("Still here.")]);
    let mut terminal = open(&home);
    for mode in ["accept-edits", "plan"] {
        terminal.send("\x1b[Z");
        terminal.wait_for_chat(&format!("{mode} · local/house"));
    }
    terminal.send("first\r");
    terminal.wait_for("Well now");
    terminal.send("\x1b");
    terminal.wait_for_chat("Interrupted.");
    say(&mut terminal, "second", "Still here.");
    assert_has!(server.requests()[0].last(), "Plan mode: only read");
}

#[test]
fn a_signal_at_the_prompt_restores_the_terminal() {
    let home = Home::plain();
    let _server = serve(&home, []);
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let mut terminal = open(&home);
        assert!(!terminal.modes().contains(LocalFlags::ICANON));
        kill(terminal.pid(), signal).unwrap();
        terminal.finish();
        assert!(
            terminal.modes().contains(LocalFlags::ICANON | LocalFlags::ECHO) && !terminal.screen().bracketed_paste()
        );
    }
}

#[test]
fn input_has_lines_history_completion_and_files() {
    let home = Home::plain();
    home.write("app/notes.txt", "the-notes\n");
    home.write("app/AGENTS.md", "Always use tabs.\n");
    let server = serve(&home, [Step::Say("First."), Step::Say("Second.")]);
    let mut terminal = open(&home);
    terminal.send("one\\\rtwo\x1b\rsee @no\t");
    terminal.wait_for("see @notes.txt");
    say(&mut terminal, "", "First.");
    assert!(server.requests()[0].last().ends_with("the-notes\n</file>\n\none\ntwo\nsee @notes.txt"));
    assert_has!(server.requests()[0].text, "Always use tabs.");
    say(&mut terminal, "/cos\t", "1000 tokens in (400 cached), 50 out, $0.0114");
    terminal.send("\x04");
    assert!(terminal.finish().success());
    let mut terminal = open(&home);
    say(&mut terminal, "\x1b[A", "Second.");
    assert!(server.requests()[1].last().ends_with("see @notes.txt"));
}

#[test]
fn a_bang_runs_without_the_model_and_enters_the_context() {
    let home = Home::plain();
    let server = serve(&home, [Step::Say("Seen.")]);
    let mut terminal = open(&home);
    say(&mut terminal, "!echo $((6 * 7))", "42\n  [exit status 0]");
    assert!(server.requests().is_empty());
    say(&mut terminal, "well?", "Seen.");
    assert_has!(server.requests()[0].last(), "42\n[exit status 0]");
}

#[test]
fn commands_manage_the_conversation() {
    let home = Home::plain();
    let draft = call("write_file", json!({"path": "AGENTS.md", "content": "Notes.\n"}));
    let server = serve(&home, [Step::Say("Apples."), Step::Say("Of fruit."), draft, Step::Say("Drafted.")]);
    let mut terminal = open(&home);
    say(&mut terminal, "/help", "/resume ID");
    say(&mut terminal, "/hlep", "did you mean /help?");
    say(&mut terminal, "name a fruit", "Apples.");
    say(&mut terminal, "/compact", "now takes about");
    say(&mut terminal, "/export out.md", "Wrote out.md.");
    assert_has!(home.read("app/out.md"), "## Agent\n\nApples.");
    say(&mut terminal, "/export out.md", "File exists");
    say(&mut terminal, "/clear", "a new conversation");
    assert_lacks!(terminal.text(), "Apples.");
    say(&mut terminal, "/sessions", "name a fruit");
    let id = run(&home, &["sessions", "list", "--json"]).json()["sessions"][0]["id"].take();
    say(&mut terminal, &format!("/resume {}", id.as_str().unwrap()), "Apples.");
    say(&mut terminal, "/model local/other", "The model is local/other");
    say(&mut terminal, "/mode accept-edits", "The mode is accept-edits");
    say(&mut terminal, "/init", "Drafted.");
    assert_eq!(
        (home.read("app/AGENTS.md"), &server.requests()[2].json()["model"]),
        ("Notes.\n".into(), &json!("other"))
    );
    assert_has!(server.requests()[2].last(), "Of fruit.");
    say(&mut terminal, "/undo", "Removed: AGENTS.md");
    terminal.send("/connect groq\r");
    terminal.wait_for_unechoed("Key for Groq:");
    say(&mut terminal, "made-up-key", "The model is groq/");
    assert_lacks!(terminal.text(), "made-up-key");
}

#[test]
fn headless_keeps_the_answer_apart_and_denies_what_needs_approval() {
    let home = Home::plain();
    let server = serve(&home, [shell("touch x"), Step::Say("I could not.\x1b[2J"), shell("true"), Step::Say("Fine.")]);
    let done = Done::of(&mut in_app(&home, &["ask", "--print", "why?"]), b"\x1b[31mpiped-error\x1b[0m\n");
    assert_has!(done.err, "Denied, since it needs approval: shell touch x");
    assert_eq!((done.success().as_str(), home.has("app/x")), ("I could not.\u{fffd}[2J\n", false));
    assert_has!(server.requests()[0].last(), "<piped-input>\npiped-error\n");
    let quiet = run(&home, &["ask", "--quiet", "--mode", "bypass", "go"]);
    assert_eq!((quiet.out.as_str(), quiet.err.as_str()), ("Fine.\n", ""));
    assert_eq!((ask(&home, "normal").code(), run(&home, &["ask", "--print"]).code()), (1, 2));
}

#[test]
fn a_run_that_used_up_its_turns_can_go_on() {
    let home = Home::plain();
    let _server = serve(&home, [shell("true"), Step::Say("Finished.")]);
    let stopped = run(&home, &["ask", "--print", "--max-turns", "1", "--mode", "bypass", "go"]);
    assert_eq!((stopped.code(), stopped.out.as_str()), (1, ""));
    assert_eq!(run(&home, &["ask", "--print", "--continue"]).success(), "Finished.\n");
}

#[test]
fn a_nearly_full_context_is_compacted_before_it_overflows() {
    let home = Home::plain();
    home.write("app/big", "a line of some length\n".repeat(5000));
    let read = call("read_file", json!({"path": "big"}));
    let server = serve(&home, [read, Step::Say("It is big."), Step::Say("Done.")]);
    assert_has!(ask(&home, "normal").err, "Compacting");
    assert!(server.requests()[2].last().len() < 1000);
}

#[test]
fn sessions_are_listed_exported_resumed_and_deleted() {
    let home = Home::plain();
    let server = serve(&home, [Step::Say("A rare-answer."), Step::Say("Again.")]);
    ask(&home, "normal").success();
    assert_eq!(home.cyx(&["sessions", "--json"]).json(), json!({"sessions": []}));
    let id = home.cyx(&["sessions", "list", "--all"]).success()[..6].to_owned();
    assert_has!(run(&home, &["sessions", "export", &id]).success(), "A rare-answer.");
    run(&home, &["ask", "--print", "--resume", &id, "more"]).success();
    assert_has!(server.requests()[1].text, "A rare-answer.");
    assert_eq!(home.sh("find .local/share/cyx -type f ! -perm 600"), "");
    run(&home, &["sessions", "delete", &id]).success();
    assert!(home.files_holding("rare-answer").is_empty());
    assert_has!(run(&home, &["ask", "--resume", &id]).err, "there is no session");
}

#[test]
fn the_agent_answers_without_a_database() {
    let home = Home::plain();
    home.database().pragma_update(None, "user_version", 99).unwrap();
    serve(&home, [Step::Say("Still here.")]);
    let done = ask(&home, "normal");
    assert_eq!((done.out.as_str(), done.err.matches("from a newer cyx").count()), ("Still here.\n", 1));
}
