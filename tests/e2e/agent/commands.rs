//! Live output, time limits, background processes, terminals, and what the person types meanwhile.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::server::{Step, call, shell};
use super::{in_app, results, serve};
use crate::support::{Home, Terminal, eventually, has_ended};

const WAITS: &str = "until [ -e go ]; do sleep 0.05; done";
/// In a process group of its own, as under `timeout`.
const SERVER: &str = "perl -e 'setpgrp; exec @ARGV' sh -c 'echo $$ > pid; echo ready; exec sleep 600'; true";

fn server_pid(home: &Home) -> Pid {
    eventually("the server has started", || home.read("app/pid").ends_with('\n'));
    Pid::from_raw(home.read("app/pid").trim().parse().unwrap())
}

#[test]
fn output_shows_while_it_runs_and_a_typed_line_reaches_the_next_step() {
    let home = Home::plain();
    let server = serve(&home, [shell(&format!("seq -f 'step %g' 20; {WAITS}")), Step::Say("Over.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.wait_for("  step 19\n  step 20\nRunning…");
    terminal.send("use tabs\rand th");
    terminal.wait_for("› use tabs ↵ and th");
    home.write("app/go", "");
    terminal.wait_for("Over.");
    terminal.wait_until("the rest at the prompt", |it| it.text().ends_with("\n› and th"));
    assert_eq!(server.requests()[1].last(), "use tabs");
    assert_eq!(terminal.text().matches("step 20").count(), 1, "{}", terminal.text());
}

#[test]
fn a_call_has_its_own_time_limit() {
    let step = call("shell", json!({"command": "echo begun; sleep 600", "timeout_s": 1}));
    assert!(results(&Home::plain(), "normal", "", [step])[0].ends_with("[timed out after 1 s, and was killed]"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_in_the_sandbox_is_started_used_read_and_stopped_with_no_approval() {
    let home = Home::plain();
    home.write("app/index.html", "the-page\n");
    let steps = [
        shell("/usr/bin/python3 -u -m http.server 8000 --bind 127.0.0.1 &"),
        call("output", json!({"id": 1, "pattern": "Serving", "wait_s": 90})),
        shell("curl -sS 127.0.0.1:8000"),
        call("output", json!({"id": 1, "pattern": "GET", "wait_s": 90})),
        call("stop", json!({"id": 1})),
        shell("curl -s 127.0.0.1:8000"),
    ];
    let got = results(&home, "normal", "", steps);
    assert!(got[0].contains("[running in the background, as process 1]"), "{got:?}");
    assert_eq!(got[2], "the-page\n[exit status 0]");
    assert!(got[3].contains("\"GET / HTTP/1.1\" 200") && got[3].ends_with("[still running]"), "{got:?}");
    assert_eq!(got[4], "[stopped]");
    assert!(got[5].starts_with("[exit status 7]\n[The sandbox stopped it: it needs the network"), "{got:?}");
}

#[test]
fn a_background_command_reports_its_own_status_and_leftovers_go_on() {
    for mode in ["accept-edits", "bypass"] {
        let home = Home::plain();
        let steps = [
            shell("sh -c 'echo no luck; exit 4' &"),
            call("output", json!({"id": 1, "wait_s": 90})),
            shell(&format!("({WAITS}; echo later) & echo first")),
        ];
        let got = results(&home, mode, "", steps);
        // On a slow machine it may still be starting when its call returns.
        assert!(got[..2].concat().contains("[exit status 4]"), "{got:?}");
        assert_has!(got[2], "first\n[exit status 0; what it started goes on as process");
    }
}

#[test]
fn a_background_process_ends_with_the_conversation_however_that_ends() {
    for ending in ["/new\r", "/exit\r", "SIGKILL"] {
        let home = Home::plain();
        let _server = serve(&home, [call("shell", json!({"command": SERVER, "background": true})), Step::Say("Over.")]);
        let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "--mode", "bypass", "go"]));
        terminal.wait_for_chat("Over.");
        let pid = server_pid(&home);
        assert!(!has_ended(pid));
        match ending {
            "SIGKILL" => kill(terminal.pid(), Signal::SIGKILL).unwrap(),
            keys => terminal.send(keys),
        }
        eventually("the server has ended", || has_ended(pid));
    }
}

#[test]
fn the_rest_of_a_long_output_can_be_read() {
    let steps = [
        shell("seq -f 'row %g' 9000; printf 'FAIL: total\\n  expected 900\\n'; seq -f 'row %g' 9000; exit 1"),
        call("output", json!({"id": 1, "offset": 4000})),
        call("output", json!({"id": 1, "pattern": "^row 777$"})),
    ];
    let got = results(&Home::plain(), "normal", "", steps);
    assert_has!(got[0], "to 8998 …]\nrow 8999\nrow 9000\nFAIL: total\n  expected 900\n");
    assert_has!(got[0], "all its lines, as id 1");
    assert!(got[1].starts_with("4000:row 4000\n") && got[1].contains("go on with offset"), "{}", got[1]);
    assert_eq!(got[2], "777:row 777\n9779:row 777\n[exit status 1]");
}

#[test]
fn the_person_types_into_a_login_and_the_model_never_sees_the_keys() {
    let home = Home::plain();
    let login = r#"[ -t 0 ] || { echo 'acme: stdin is not a tty'; exit 1; }
printf 'Name: '; read name; stty -echo; printf 'Word: '; read word; echo; echo "$name $word" > ~/session; echo "Hello, $name""#;
    home.script("acme", login);
    let server = serve(&home, [shell("acme"), Step::Say("Over.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.approve("[needs your terminal", "y");
    terminal.wait_for("Name:");
    terminal.send("zelx\x7fda\r");
    terminal.wait_for("Word:");
    terminal.send("marmalade\r");
    terminal.wait_for_chat("Over.");
    assert_eq!(home.read("session"), "zelda marmalade\n");
    assert_has!(terminal.text(), "Hello, zelda");
    let typed = "[typed by the person]";
    assert_eq!(server.requests()[1].last(), format!("Name: {typed}\nWord: {typed}\nHello, {typed}\n[exit status 0]"));
    assert_eq!(home.files_holding("marmalade"), [home.path("session")]);
}

#[test]
fn ctrl_c_on_a_commands_terminal_ends_only_that_command() {
    let home = Home::plain();
    let waits = call("shell", json!({"command": "echo wait$((1+1)); read line", "needs": "terminal"}));
    let server = serve(&home, [waits, Step::Say("Over.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "--mode", "bypass", "go"]));
    terminal.wait_for("wait2");
    terminal.send("\x03");
    terminal.wait_for_chat("Over.");
    assert_has!(server.requests()[1].last(), "[exit status 1");
}

#[test]
fn a_denial_can_carry_a_reason() {
    let home = Home::plain();
    let server = serve(&home, [shell("touch a"), Step::Say("Over.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.wait_for("n deny");
    terminal.send("r");
    terminal.wait_for("Why?");
    terminal.send("call it c\x7fb\r");
    terminal.wait_for_chat("Over.");
    assert_eq!(server.requests()[1].last(), "The person denied this, and said: call it b");
}

#[test]
fn every_line_that_is_handed_back_waits_for_the_person() {
    let home = Home::plain();
    let hand_back = |line| call("hand_back", json!({"command": line}));
    let steps =
        [hand_back("export A=1"), hand_back("false || cd / # top"), hand_back("export B=2"), Step::Say("Done.")];
    let _server = serve(&home, steps);
    let line = "export A=1 && eval 'false || cd / # top' && export B=2";
    assert_has!(super::ask(&home, "normal").err, format!("For your own shell: {line}\n"));
}

#[test]
fn the_to_do_list_is_shown_and_outlasts_a_summary() {
    let home = Home::plain();
    let list = call("todo", json!({"list": "- [x] Read it\n- [ ] Mend it"}));
    let server = serve(&home, [list, Step::Say("Over."), Step::Say("A summary."), Step::Say("Again.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.wait_for_chat("todo 1 of 2 done\n  [x] Read it\n  [ ] Mend it");
    terminal.send("/compact\r");
    terminal.wait_for_chat("now takes");
    terminal.send("on\r");
    terminal.wait_for_chat("Again.");
    assert_has!(server.requests()[3].last(), "[ ] Mend it");
}

#[test]
fn a_line_that_comes_in_two_pieces_is_read_as_one() {
    let steps = [
        shell(&format!("(printf 'Listening on '; {WAITS}; echo 3000; sleep 600) &")),
        shell("touch go"),
        call("output", json!({"id": 1, "pattern": "on 3000", "wait_s": 90})),
    ];
    assert_eq!(results(&Home::plain(), "bypass", "", steps)[2], "1:Listening on 3000\n[still running]");
}

#[test]
fn a_wait_that_finds_nothing_shows_what_came_instead() {
    let steps = [
        shell(&format!("({WAITS}; echo no luck; exit 4) &")),
        shell("touch go"),
        call("output", json!({"id": 1, "pattern": "Listening", "wait_s": 90})),
    ];
    assert_eq!(results(&Home::plain(), "bypass", "", steps)[2], "No such lines.\nno luck\n[exit status 4]");
}
