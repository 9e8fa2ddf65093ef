//! Subagents that run side by side.

use serde_json::{Value, json};

use super::server::{Step, Wire, call, shell};
use super::{ask, in_app, run, serve, serve_as};
use crate::support::{Home, Terminal, eventually};

fn tasks(agent: &str, prompts: &[&str]) -> Step {
    Step::Calls(prompts.iter().map(|prompt| ("task", json!({"agent": agent, "prompt": prompt}))).collect())
}

/// Requests come in any order, so each subagent's next step is worked out from its errand.
fn next_step(first: fn(&str) -> Step) -> Step {
    Step::Think(Box::new(move |request| match (request.contains("errand-one"), request.contains("a-thought")) {
        (true, false) => first("one"),
        (false, false) => first("two"),
        (true, true) => Step::Say("First-answer."),
        (false, true) => Step::Say("Second-answer."),
    }))
}

/// Neither subagent is answered until both have asked.
fn script(first: fn(&str) -> Step) -> [Step; 6] {
    [
        tasks("builder", &["errand-one", "errand-two"]),
        Step::Hold(Box::new(next_step(first))),
        Step::Release(Box::new(next_step(first))),
        next_step(first),
        next_step(first),
        Step::Say("Done."),
    ]
}

fn write(name: &str) -> Step {
    call("write_file", json!({"path": name, "content": ""}))
}

#[test]
fn two_ask_at_once_and_share_the_journal_and_the_bill() {
    for wire in Wire::ALL {
        let home = Home::plain();
        let server = serve_as(&home, wire, "", script(write));
        let done = ask(&home, "accept-edits");
        assert_has!(done.err, "6000 tokens in");
        for (label, file) in [("builder #1", "one"), ("builder #2", "two")] {
            let before = done.err.split_once(&format!("write_file {file}")).unwrap().0;
            assert!(before.rsplit_once("• task ").unwrap().1.starts_with(label), "{}", done.err);
        }
        assert_eq!(done.success(), "Done.\n");
        let last = server.requests().pop().unwrap();
        assert_has!(last.text.split_once("First-answer.").unwrap().1, "Second-answer.");
        assert!(home.has("app/one") && home.has("app/two"));
        run(&home, &["undo"]).success();
        assert!(!home.has("app/one") && !home.has("app/two"));
    }
}

#[test]
fn more_than_may_run_at_once_all_end_and_a_bad_call_fails_alone() {
    let home = Home::plain();
    let mut calls = vec![("task", json!({"agent": "explorer", "prompt": "Look"})); 6];
    calls.insert(1, ("task", json!({"agent": "nobody", "prompt": "Look"})));
    let server = serve(&home, [Step::Calls(calls)].into_iter().chain((0..7).map(|_| Step::Say("Ok."))));
    ask(&home, "normal").success();
    let body = server.requests()[7].json();
    let results = body["messages"].as_array().unwrap().iter().filter(|it| it["role"] == "tool");
    let are_ok: Vec<_> = results.map(|it| it["content"] == "Ok.").collect();
    assert_eq!(are_ok, [true, false, true, true, true, true, true]);
}

#[test]
fn an_interrupt_ends_them_all_and_the_conversation_goes_on() {
    let home = Home::plain();
    let server = serve(&home, [tasks("explorer", &["a", "b"]), Step::Stall(""), Step::Stall(""), Step::Say("Here.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.wait_for("explorer #2");
    eventually("both have asked", || server.requests().len() == 3);
    terminal.send("\x03");
    terminal.wait_for_chat("nterrupted");
    terminal.send("again\r");
    terminal.wait_for_chat("Here.");
    assert_eq!(server.requests()[3].text.matches(r#""content":"interrupted""#).count(), 2);
}

#[test]
fn the_limit_on_cost_is_for_all_of_them_together() {
    let home = Home::plain();
    let glob = || call("glob", json!({"pattern": "*"}));
    let steps = [tasks("explorer", &["a", "b"]), Step::Hold(Box::new(glob())), Step::Release(Box::new(glob()))];
    let server = serve(&home, steps.into_iter().chain((0..9).map(|_| glob())));
    // A call costs $0.0114, so the third reply passes the limit, while one more request is on its way.
    let done = run(&home, &["loop", "--mode", "bypass", "--max-cost", "0.03", "go"]);
    assert_has!(done.err, "limit of $0.03");
    assert_eq!(server.requests().len(), 4);
}

#[test]
fn an_editor_sees_each_in_its_own_call() {
    let home = Home::plain();
    serve(&home, script(|name| shell(&format!("touch {name}"))));
    let prompt = json!(["session/prompt", {"prompt": [{"type": "text", "text": "Go"}]}]);
    let steps = home.peer("acp-client.js", &[json!(["session/new", {}]), prompt]);
    let updates = steps[1]["updates"].as_array().unwrap();
    let begun: Vec<_> = updates.iter().filter(|it| it["sessionUpdate"] == "tool_call").collect();
    assert_eq!((begun.len(), steps[1]["asked"].as_array().unwrap().len()), (2, 2));
    for (call, (command, answer)) in begun.iter().zip([("touch one", "First-answer."), ("touch two", "Second-answer.")])
    {
        let own: Vec<&Value> = updates.iter().filter(|it| it["toolCallId"] == call["toolCallId"]).collect();
        let last = own.last().unwrap();
        assert_has!(json!(own).to_string(), command);
        assert!(last["status"] == "completed" && last.to_string().contains(answer), "{last}");
    }
}
