use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::server::{Server, Step, Wire, call, shell};
use super::{in_app, results, run, serve};
use crate::support::{Home, Terminal, eventually, has_ended};

#[test]
fn files_are_read_edited_and_searched() {
    let home = Home::plain();
    home.write("app/a.ini", "\u{feff}one\r\ntwo\r\ntwo\r\n");
    home.write("app/src/b.rs", "fn two() {}\n");
    home.write("app/.env", "two");
    home.write("app/target/c.rs", "two");
    home.write("app/.gitignore", "target\n");
    let edit = |old, new| call("edit_file", json!({"path": "a.ini", "old_text": old, "new_text": new}));
    let steps = [
        call("read_file", json!({"path": "a.ini", "limit": 1})),
        edit("two", "2"),
        edit("one\ntwo", "1\n2"),
        call("grep", json!({"pattern": r"two\b"})),
        call("glob", json!({"pattern": "*.rs"})),
    ];
    let got = results(&home, "accept-edits", "", steps);
    assert_eq!(got[..2], ["1|one\n[of 3 lines; go on with offset 2]", "old_text occurs 2 times; give more of it"]);
    assert_eq!(got[3..], ["a.ini:3:two\nsrc/b.rs:1:fn two() {}", "src/b.rs"]);
    assert_eq!(home.read("app/a.ini"), "\u{feff}1\r\n2\r\ntwo\r\n");
}

#[test]
fn repair_takes_fixes_under_the_rules_and_its_variables_hold_for_later_commands() {
    let home = Home::plain();
    home.script("go", "[ -e ready ] || { fail retry; exit; }; [ $FLAVOUR ] || fail flavour");
    let pattern = "- {id: a/b, when: {output: 'error: flavour'}, cause: Unset., fixes: [run: 'export FLAVOUR=plain && {{ command }}']}";
    home.write(".config/cyx/patterns/flavour.yaml", pattern);
    let repair = || call("repair", json!({"command": "go"}));
    assert_has!(results(&home, "plan", "", [repair()])[0], "Plan mode is read-only");
    assert_has!(results(&home, "bypass", "deny = ['shell(touch *)']", [repair()])[0], "touch ready && go (declined)");
    assert!(!home.has("app/ready"));
    let got = results(&home, "bypass", "", [repair(), shell("echo $FLAVOUR")]);
    assert_has!(got[0], "`go` passes, after 2 steps.");
    assert_eq!(got[1], "plain\n[exit status 0]");
}

#[test]
fn a_malformed_call_goes_back_as_an_error() {
    let steps =
        [Step::Call("shell", "{\"command\": \"tr".into()), call("shell", json!({"cmd": "x"})), call("fly", json!({}))];
    let got = results(&Home::plain(), "bypass", "", steps);
    assert_has!(got[0], "Invalid arguments for shell");
    assert_has!(got[1], "missing field `command`");
    assert_has!(got[2], "There is no tool fly");
}

#[test]
fn output_is_bounded_and_keeps_the_error() {
    let got = results(
        &Home::plain(),
        "bypass",
        "",
        [shell("seq 5000; echo 'zork error'; seq 5000; seq 200000 | tail -n 2000")],
    );
    assert!(got[0].len() < 13 * 1024 && got[0].contains("zork error") && got[0].ends_with("200000\n[exit status 0]"));
}

const STUBBORN: &str = "sh -c 'trap \"\" TERM; echo $$ > pid.new; mv pid.new pid; exec sleep 600' & wait";

fn assert_ended(home: &Home) {
    let pid = Pid::from_raw(home.read("app/pid").trim().parse().unwrap());
    eventually("the grandchild has ended", || has_ended(pid));
}

#[test]
fn a_time_out_ends_the_whole_process_group() {
    let home = Home::plain();
    assert_has!(results(&home, "bypass", "tool_timeout_s = 3", [shell(STUBBORN)])[0], "timed out after 3 s");
    assert_ended(&home);
}

#[test]
fn so_does_an_interrupt_or_a_signal() {
    for by_key in [true, false] {
        let home = Home::plain();
        let _server = serve(&home, [shell(STUBBORN)]);
        let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "--mode", "bypass", "go"]));
        terminal.wait_until("the command runs", |_| home.has("app/pid"));
        if by_key {
            terminal.send("\x03")
        } else {
            kill(terminal.pid(), Signal::SIGTERM).unwrap()
        }
        terminal.wait_for("Interrupted.");
        assert_ended(&home);
    }
}

#[test]
fn a_pattern_mends_the_agents_command_with_no_model_call() {
    let home = Home::plain();
    home.write("app/build.sh", "#!/bin/sh\necho built\n");
    let got = results(&home, "bypass", "", [shell("./build.sh")]);
    assert_eq!(got.len(), 1);
    assert!(got[0].ends_with("`chmod +x build.sh && ./build.sh`.\nbuilt\n[exit status 0]"), "{got:?}");
}

#[test]
fn its_fix_needs_the_usual_approval_and_a_risky_one_always_does() {
    let home = Home::plain();
    home.write("app/build.sh", "#!/bin/sh\necho built\n");
    home.write("app/old/a", "");
    assert_has!(results(&home, "normal", "allow = ['shell(./build.sh)']", [shell("./build.sh")])[0], "was not run");
    assert_has!(results(&home, "bypass", "", [shell("rm old")])[0], "`rm -r old` was not run");
    assert_has!(results(&home, "bypass", "", [shell("cat biuld.sh")])[0], "`cat build.sh` was not run");
    assert!(home.has("app/old/a"));
}

#[test]
fn patterns_can_be_switched_off_in_three_ways() {
    let home = Home::plain();
    home.write("app/build.sh", "#!/bin/sh\n");
    assert_lacks!(results(&home, "bypass", "agent_patterns = false", [shell("./build.sh")])[0], "chmod");
    for words in [["--no-patterns", "go"], ["go;", "No pattern matching for this run."]] {
        let server = serve(&home, [shell("./build.sh"), Step::Say("Ok.")]);
        run(&home, &[&["ask", "--print", "--mode", "bypass"], &words[..]].concat()).success();
        assert!(server.requests()[1].last().ends_with("[exit status 126]"));
    }
    let repair = call("repair", json!({"command": "./build.sh"}));
    assert_has!(results(&home, "bypass", "agent_patterns = false", [repair])[0], "switched patterns off");
}

#[test]
fn the_web_is_fetched_and_searched_with_approval() {
    let home = Home::plain();
    let found = json!({"title": "Gates", "url": "https://example.com/g", "content": "Open <b>it</b>."});
    let web = Server::start(
        Wire::Openai,
        [
            Step::Raw(200, "content-type: text/html\r\n", "<script>x()</script><p>Gates &amp; keys</p>".into()),
            Step::Raw(302, "location: https://example.com/\r\n", String::new()),
            Step::Raw(200, "", json!({"results": [found]}).to_string()),
        ],
    );
    let fetch = || call("web_fetch", json!({"url": web.url}));
    assert_has!(results(&home, "normal", "", [fetch()])[0], "needs approval");
    let settings = format!("allow = ['web_fetch({0}/*)', 'web_search']\nsearch.url = '{0}'", web.url);
    let got = results(&home, "normal", &settings, [fetch(), fetch(), call("web_search", json!({"query": "a&b c"}))]);
    assert_eq!(got[0].trim(), "Gates & keys");
    assert_has!(got[1], "redirects to https://example.com/");
    assert_eq!(got[2], "Gates <https://example.com/g> Open it.\n");
    assert_has!(web.requests()[2].head, "/search?format=json&q=a%26b%20c ");
}

#[test]
fn brave_gets_its_key_in_a_header() {
    let home = Home::plain();
    let found = json!({"web": {"results": [{"title": "T", "url": "u", "description": "D"}]}});
    let web = Server::start(Wire::Openai, [Step::Raw(200, "", found.to_string())]);
    let settings = format!("search = {{ engine = 'brave', url = '{}', api_key_env = 'TERM' }}", web.url);
    assert_eq!(results(&home, "bypass", &settings, [call("web_search", json!({"query": "q"}))]), ["T <u> D\n"]);
    assert_has!(web.requests()[0].head, "x-subscription-token: xterm");
}
