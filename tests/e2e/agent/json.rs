//! `cyx ask --json`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use super::server::{Step, Wire, call, shell};
use super::{in_app, run, serve, serve_as};
use crate::support::{Done, Home, peer_file, spawn};

/// The last is the result, and no other is.
#[track_caller]
fn events(done: &Done) -> Vec<Value> {
    let events: Vec<Value> = done.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let result = events.iter().position(|event| event["type"] == "result");
    assert_eq!(result.map(|at| at + 1), Some(events.len()), "{}{}", done.out, done.err);
    events
}

fn of_type<'a>(events: &'a [Value], kind: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["type"] == kind).collect()
}

#[test]
fn each_event_is_a_line_and_the_last_has_the_answer_and_its_usage() {
    let home = Home::plain();
    let write = call("write_file", json!({"path": "a", "content": "new\n"}));
    let answer = "One.\nTwo \u{9b}2J\u{2028}";
    let _server = serve(&home, [shell("echo $((6 * 7))"), write, Step::Say(format!("{answer}.").leak())]);
    let done = run(&home, &["ask", "--json", "--mode", "bypass", "go"]);
    let events = events(&done);
    let kinds = events.iter().filter_map(|event| event["type"].as_str());
    let kinds: Vec<_> = kinds.filter(|kind| !["output", "notice"].contains(kind)).collect();
    assert_eq!(kinds.join(" "), "start thinking tool outcome thinking tool diff outcome text text result");
    assert_eq!(of_type(&events, "tool")[0], &json!({"type": "tool", "name": "shell", "subject": "echo $((6 * 7))"}));
    assert_has!(of_type(&events, "outcome")[0]["text"].as_str().unwrap(), "42");
    assert_has!(of_type(&events, "diff")[0]["unified"].as_str().unwrap(), "+new");
    let result = events.last().unwrap();
    let session = run(&home, &["sessions", "list", "--json"]).json()["sessions"][0]["id"].take();
    assert_eq!(
        json!([result["version"], result["status"], result["answer"], result["session"], result["model"]]),
        json!([1, "answered", format!("{answer}."), session, "local/house"])
    );
    assert_eq!([&result["usage"]["input"], &result["usage"]["output"]], [3000, 150]);
    assert!(done.status.success() && !done.out.contains(['\u{9b}', '\u{2028}']) && done.err.is_empty());
}

#[test]
fn a_denial_is_an_event_even_when_quiet() {
    let home = Home::plain();
    let write = || call("write_file", json!({"path": "../outside", "content": ""}));
    for (mode, step, reason) in [
        ("normal", write(), "needs approval"),
        ("plan", write(), "Plan mode"),
        ("bypass", shell("rm a"), "shell(rm *)"),
    ] {
        let _server = serve_as(&home, Wire::Openai, "deny = ['shell(rm *)']", [step, Step::Say("I could not.")]);
        let done = run(&home, &["ask", "--json", "--quiet", "--mode", mode, "go"]);
        let [denied, _] = &events(&done)[..] else { panic!("{}", done.out) };
        assert_eq!((denied["type"].as_str(), done.code()), (Some("denied"), 0));
        assert_has!(denied["reason"].as_str().unwrap(), reason);
    }
}

#[test]
fn no_secret_is_in_any_event() {
    let home = Home::plain();
    home.write("app/settings", "password = 'hunter22x'\n");
    let reuse = |body: &str| {
        let placeholder = &body[body.rfind("REDACTED_").unwrap()..][..15];
        call("write_file", json!({"path": "copy", "content": placeholder}))
    };
    let steps = [
        call("read_file", json!({"path": "settings"})),
        Step::Think(Box::new(reuse)),
        shell("echo $ACME_TOKEN"),
        Step::Say("Try login --token plumtree77 next"),
    ];
    let _server = serve(&home, steps);
    let done =
        Done::of(in_app(&home, &["ask", "--json", "--mode", "bypass", "go"]).env("ACME_TOKEN", "from-the-env-1"), b"");
    assert_eq!(home.read("app/copy"), "hunter22x");
    assert_eq!(of_type(&events(&done), "text")[0]["text"], "Try login --token REDACTED next");
    for secret in ["hunter22x", "from-the-env-1", "plumtree77"] {
        assert_lacks!(done.out, secret);
    }
}

#[test]
fn a_run_that_fails_ends_with_a_result_too() {
    let home = Home::plain();
    let cut = json!({"choices": [{"delta": {"content": "Half"}, "finish_reason": "length"}]});
    let _server = serve(&home, [shell("true"), Step::Events(vec![cut]), Step::Raw(401, "", "no such key".into())]);
    for (args, status, why, code) in [
        (&["--max-turns", "1", "go"][..], "max_turns", "after 1 call to", 1),
        (&["go"], "cut_off", "cut off", 1),
        (&["go"], "error", "no such key", 1),
        (&["--model", "nobody/x", "go"], "error", "no provider", 1),
        (&[], "error", "give a prompt", 2),
    ] {
        let done = run(&home, &[&["ask", "--json", "--mode", "bypass"], args].concat());
        let result = events(&done).pop().unwrap();
        assert_eq!((result["status"].as_str(), &result["answer"], done.code()), (Some(status), &Value::Null, code));
        assert_has!(result["error"].as_str().unwrap(), why);
        assert_eq!(result["usage"].is_object(), args.last() == Some(&"go") && args[0] != "--model");
    }
    assert_eq!(run(&home, &["ask", "--json", "--dry-run", "go"]).code(), 2);
}

#[test]
fn events_come_while_it_works_and_an_interrupt_ends_them() {
    let home = Home::plain();
    let _server = serve(&home, [Step::Stall("First line.\nAnd ")]);
    let mut child = spawn(in_app(&home, &["ask", "--json", "go"]).stdin(Stdio::null()).stdout(Stdio::piped()));
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut events = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    assert_eq!(events.find(|event| event["type"] == "text").unwrap()["text"], "First line.\n");
    kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGINT).unwrap();
    let rest: Vec<_> = events.collect();
    assert_eq!([&rest[0]["text"], &rest.last().unwrap()["status"]], ["And ", "interrupted"]);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn one_command_comes_with_its_vetting() {
    let home = Home::plain();
    let reply = |body: &str| Step::Say(format!("zork {}", &body[body.rfind("REDACTED_").unwrap()..][..15]).leak());
    let _server = serve(&home, [Step::Think(Box::new(reply))]);
    let result = events(&run(&home, &["ask", "--json", "--command", "log in with password=hunter22x"])).pop().unwrap();
    assert_eq!(
        json!([result["answer"], result["risk"], result["blank"], result["missing"], result["usage"]["input"]]),
        json!(["zork <secret>", "system", true, ["zork"], 1000])
    );
}

#[test]
fn another_agent_has_the_same_events_but_no_usage() {
    let home = Home::plain();
    let args = [&peer_file("acp-agent.js"), "rm precious", "true"];
    home.configure(&format!("deny = ['shell(rm *)']\nengines.second = {{ command = 'node', args = {args:?} }}"));
    let events = events(&run(&home, &["ask", "--json", "--via", "second", "--mode", "bypass", "go"]));
    assert_eq!(of_type(&events, "denied")[0]["subject"], "rm precious");
    let result = events.last().unwrap();
    assert_eq!(json!([result["answer"], result["usage"]]), json!(["It is mended.", null]));
}
