//! `cyx ask --via`.

use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::support::{Home, eventually, has_ended, peer_file};

#[test]
fn another_agent_gets_the_failure_asks_through_cyx_and_teaches() {
    let home = Home::plain();
    home.script("acme", r#"[ $1 != login ] || touch "$2.in"; [ -e "$2.in" ] || { echo "zork: gate $2 is shut, token=hunter22x"; exit 4; }"#);
    let args = [&peer_file("acp-agent.js"), "rm precious", "acme login web", "acme up web"];
    home.configure(&format!(
        "deny = ['shell(rm *)']\nallow = ['shell(acme up *)']\nengines.second = {{ command = 'node', args = {args:?} }}"
    ));
    home.write("precious", "");
    let mut terminal = home.open();
    terminal.run("acme up web");
    terminal.send("cyx ask --via second\r");
    terminal.approve("execute acme login web", "y");
    let shown = terminal.next_prompt();
    for told in ["`cyx undo` cannot take back", "denies this", "Learned", "It is mended."] {
        assert_has!(shown, told);
    }
    assert_has!(home.read("prompt"), "zork: gate web is shut, token=REDACTED");
    assert!(home.has("precious"));
    assert_eq!(home.json(&["learn"])["pending"][0]["fix"], "acme login web && acme up web");
}

#[test]
fn one_that_is_unknown_missing_or_ends_says_what_to_do() {
    let home = Home::plain();
    home.configure("engines.brief = { command = 'sh', args = ['-c', 'read line; echo error: no key >&2'] }");
    for (name, told) in [
        ("nobody", "there are claude, codex"),
        ("claude", "to get it: npm install"),
        ("brief", "brief: it has ended, saying: error: no key"),
    ] {
        let mut command = home.cyx_command(&["ask", "--via", name, "go"]);
        let done =
            crate::support::Done::of(command.env("PATH", if name == "claude" { "/nowhere" } else { "/bin" }), b"");
        assert_has!(done.err, told);
    }
}

/// Makes `odd` an engine that takes these steps when it is prompted.
fn script_agent(home: &Home, steps: &[Value]) {
    home.write("steps.json", json!(steps).to_string());
    let script = peer_file("acp-odd-agent.js");
    home.configure(&format!("deny = ['shell(rm *)']\nengines.odd = {{ command = 'node', args = [{script:?}] }}"));
}

fn update(update: Value) -> Value {
    json!({"method": "session/update", "params": {"sessionId": "one", "update": update}})
}

fn say(text: &str) -> Value {
    update(json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}}))
}

fn assert_its_child_ends(home: &Home) {
    let pid = Pid::from_raw(home.read("pid").parse().unwrap());
    eventually("the agent's child has ended", || has_ended(pid));
}

#[test]
fn what_is_outside_the_protocol_is_passed_over_and_no_process_is_left() {
    let home = Home::plain();
    let input = json!({"command": ["bash", "-lc", "rm precious"]});
    let options = ["allow_once", "reject_once"].map(|kind| json!({"kind": kind, "name": kind, "optionId": kind}));
    let asked = json!({"sessionId": "one", "toolCall": {"toolCallId": "a", "status": "new"}, "options": options});
    let steps = [
        update(json!({"sessionUpdate": "weather"})),
        json!({"method": "_vendor/note", "params": {}}),
        json!({"id": "read", "method": "fs/read_text_file", "params": {"sessionId": "one", "path": "/a"}}),
        update(json!({"sessionUpdate": "tool_call", "toolCallId": "a", "kind": "execute", "rawInput": input})),
        json!({"id": "ask", "method": "session/request_permission", "params": asked}),
        say("It is left."),
        json!({"result": {"stopReason": "end_turn"}}),
    ];
    script_agent(&home, &steps);
    assert_eq!(home.cyx(&["ask", "--via", "odd", "--mode", "bypass", "go"]).success(), "It is left.\n");
    let answer = |id| serde_json::from_str::<Value>(&home.read(id)).unwrap();
    assert_eq!(answer("read")["error"]["code"], -32601);
    assert_eq!(answer("ask")["result"]["outcome"]["optionId"], "reject_once");
    assert_its_child_ends(&home);
}

#[test]
fn a_turn_that_does_not_end_well_says_why() {
    let home = Home::plain();
    for (ending, told) in [
        (json!({"result": {"stopReason": "max_tokens"}}), "odd: it stopped short: max_tokens"),
        (json!({"error": {"code": -32000, "message": "No login"}}), "No login; start it by itself once"),
        (json!({"error": {"code": -32603, "message": "Internal error", "data": "no credit"}}), "no credit"),
    ] {
        script_agent(&home, &[ending]);
        let done = home.cyx(&["ask", "--via", "odd", "go"]);
        assert_has!(done.err, told);
        assert_eq!(done.code(), 1);
    }
}

#[test]
fn ctrl_c_cancels_the_turn_and_ends_an_agent_that_goes_on() {
    let home = Home::plain();
    script_agent(&home, &[say("Still at it.\n\n")]);
    let mut terminal = home.open();
    terminal.send("cyx ask --via odd go\r");
    terminal.wait_for("Still at it.");
    terminal.send("\x03");
    terminal.next_prompt();
    assert!(home.has("cancelled"));
    assert_its_child_ends(&home);
}

#[test]
fn a_deny_rule_covers_each_kind_of_its_calls() {
    let home = Home::plain();
    let options = ["allow_once", "reject_once"].map(|kind| json!({"kind": kind, "name": kind, "optionId": kind}));
    let calls = [("search", "a"), ("move", "b"), ("edit", "c"), ("fetch", "free"), ("read", "free")];
    let asks = calls.map(|(kind, file)| {
        let call = json!({"toolCallId": kind, "kind": kind, "locations": [{"path": home.path(file)}],
            "rawInput": {"url": "https://example.com/a"}});
        let params = json!({"sessionId": "one", "toolCall": call, "options": options});
        json!({"id": kind, "method": "session/request_permission", "params": params})
    });
    script_agent(&home, &[&asks[..], &[say("Done."), json!({"result": {"stopReason": "end_turn"}})]].concat());
    let rules = "'read(a)', 'edit(b)', 'write_file(c)', 'web_fetch(example.com)'";
    home.write(".config/cyx/config.toml", home.read(".config/cyx/config.toml").replace("'shell(rm *)'", rules));
    home.cyx(&["ask", "--via", "odd", "--mode", "bypass", "go"]).success();
    assert_eq!(calls.map(|(kind, _)| home.read(kind).contains("reject_once")), [true, true, true, true, false]);
}
