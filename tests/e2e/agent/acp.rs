//! `cyx acp`, with the official SDK as the editor.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use super::server::{Step, Wire, call, shell};
use super::{serve, serve_as};
use crate::support::{Done, Home, eventually, has_ended, spawn};

fn prompt(text: &str) -> Value {
    json!(["session/prompt", {"prompt": [{"type": "text", "text": text}]}])
}

fn choose(option: &str, value: &str) -> Value {
    json!(["session/set_config_option", {"configId": option, "value": value}])
}

fn chosen(step: &Value) -> [&Value; 3] {
    [0, 1, 2].map(|at| &step["result"]["configOptions"][at]["currentValue"])
}

/// Each message and tool call by its id, with its whole text or its last status.
fn story(step: &Value) -> Vec<(String, String)> {
    let mut story = Vec::<(String, String)>::new();
    for update in step["updates"].as_array().unwrap() {
        let Some(id) = update["messageId"].as_str().or(update["toolCallId"].as_str()) else { continue };
        if story.last().is_none_or(|(last, _)| last != id) {
            story.push((id.into(), String::new()));
        }
        let (_, text) = story.last_mut().unwrap();
        *text = update["status"]
            .as_str()
            .map_or_else(|| format!("{text}{}", update["content"]["text"].as_str().unwrap_or_default()), String::from);
    }
    story
}

#[test]
fn a_turn_streams_asks_and_is_replayed_with_the_same_ids() {
    let home = Home::plain();
    let steps = [
        call("write_file", json!({"path": "a.txt", "content": "new"})),
        shell("touch forbidden"),
        shell("pwd"),
        Step::Say("All is done."),
    ];
    let server = serve(&home, steps.into_iter().chain(["In the fork.", "In the first."].map(Step::Say)));
    let file = json!({"type": "resource", "resource": {"uri": "file:///b.txt", "text": "unsaved words"}});
    let first = json!(["session/prompt", {"prompt": [{"type": "text", "text": "Go"}, file]}]);
    let live = home.peer("acp-client.js", &[json!(["session/new", {}]), first]);
    assert_eq!(live[1]["result"]["stopReason"], "end_turn");
    assert_eq!(live[1]["asked"], json!(["write_file a.txt", "shell touch forbidden", "shell pwd"]));
    assert_eq!((home.read("a.txt").as_str(), home.has("forbidden")), ("new", false));
    assert_has!(live[1]["updates"].to_string(), r#""newText":"new""#);
    assert_has!(server.requests()[0].last(), "unsaved words");
    assert_eq!(server.requests()[3].last().lines().next().map(std::path::PathBuf::from), Some(home.path("")));
    let told = story(&live[1]);
    let ends: Vec<_> = told.iter().map(|(_, text)| text.as_str()).collect();
    assert_eq!(ends, ["a-thought", "completed", "a-thought", "failed", "a-thought", "completed", "All is done."]);

    let named = |method: &str| json!([method, {"sessionId": live[0]["result"]["sessionId"]}]);
    let later = [
        named("session/load"),
        named("session/fork"),
        prompt("Fork"),
        named("session/resume"),
        prompt("First"),
        json!(["session/list", {}]),
    ];
    let later = home.peer("acp-client.js", &later);
    assert_eq!(story(&later[0]), [[("m0".into(), "Go".into())].into(), told].concat());
    assert_eq!((story(&later[3]).len(), later[5]["result"]["sessions"].as_array().unwrap().len()), (0, 2));
    assert_has!(server.requests()[4].text, "All is done.");
    assert!(server.requests()[5].text.contains("All is done.") && !server.requests()[5].text.contains("In the fork."));
}

#[test]
fn a_turn_can_be_cancelled_and_the_session_goes_on() {
    let home = Home::plain();
    serve(&home, [Step::Stall("Halt "), Step::Say("Here.")]);
    let unknown = json!(["session/load", {"sessionId": "none"}]);
    let steps = home.peer("acp-client.js", &[json!(["session/new", {}]), prompt("Go"), prompt("Again"), unknown]);
    assert_eq!([&steps[1]["result"]["stopReason"], &steps[2]["result"]["stopReason"]], ["cancelled", "end_turn"]);
    assert_has!(steps[3]["result"]["refused"].to_string(), "no session `none`");
}

#[test]
fn choices_are_saved_at_once_and_restored_while_they_exist() {
    let home = Home::plain();
    let server = serve(&home, [shell("touch free"), Step::Say("Done.")]);
    let settings = home.read(".config/cyx/config.toml");
    home.append(".config/cyx/config.toml", "[models.'local/other']\ncontext = 9000");
    let choices = [
        ("effort", "high"),
        ("model", "local/house"),
        ("model", "local/other"),
        ("effort", "low"),
        ("mode", "bypass"),
        ("model", "no/such"),
    ];
    let steps: Vec<_> =
        [json!(["session/new", {}])].into_iter().chain(choices.map(|(option, value)| choose(option, value))).collect();
    let steps = home.peer("acp-client.js", &steps);
    assert_eq!(
        [chosen(&steps[2]), chosen(&steps[3])],
        [["local/house", "normal", "high"], ["local/other", "normal", "default"]]
    );
    assert!(steps[6]["result"]["refused"].is_string());

    let resume = json!(["session/resume", {"sessionId": steps[0]["result"]["sessionId"]}]);
    assert_eq!(
        chosen(&home.peer("acp-client.js", &[resume.clone(), prompt("Go")])[0]),
        ["local/other", "bypass", "low"]
    );
    let request = server.requests()[0].json();
    assert!(home.has("free") && request["model"] == "other" && request["reasoning_effort"] == "low", "{request}");
    home.write(".config/cyx/config.toml", settings);
    assert_eq!(chosen(&home.peer("acp-client.js", &[resume])[0]), ["local/house", "bypass", "default"]);
}

#[test]
fn a_mode_is_set_a_limit_is_a_stop_reason_and_a_closed_session_takes_no_prompt() {
    let home = Home::plain();
    serve_as(&home, Wire::Openai, "max_turns = 1", [shell("touch free")]);
    let audio = json!(["session/prompt", {"prompt": [{"type": "audio", "data": "", "mimeType": "audio/wav"}]}]);
    let steps = [
        json!(["session/new", {}]),
        json!(["session/set_mode", {"modeId": "bypass"}]),
        audio,
        prompt("Go"),
        json!(["session/close", {}]),
        prompt("Again"),
    ];
    let steps = home.peer("acp-client.js", &steps);
    assert_eq!(steps[0]["result"]["modes"]["currentModeId"], "normal");
    assert_has!(steps[2]["result"]["refused"].to_string(), "only text");
    assert_eq!(steps[3]["result"]["stopReason"], "max_turn_requests");
    assert!(home.has("free") && steps[3]["asked"] == json!([]));
    assert_has!(steps[5]["result"]["refused"].to_string(), "is not open");
}

fn request(id: u32, method: &str, params: Value) -> String {
    format!("{}\n", json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}))
}

#[test]
fn it_goes_on_after_garbage_a_huge_line_or_an_unknown_method() {
    let home = Home::plain();
    let lines = [
        request(1, "initialize", json!({"protocolVersion": 1})),
        "\r\n[]\r\n".into(),
        request(2, "session/list", json!({"padding": "x".repeat(32 << 20)})),
        request(3, "no/such", json!({"sessionId": "none"})),
        request(4, "authenticate", json!({"methodId": "none"})),
        request(5, "session/list", json!({})).trim_end().into(),
    ];
    let output =
        Done::of(&mut home.cyx_command(&["acp"]), &[b"{\n\xff\n", lines.concat().as_bytes()].concat()).success();
    let replies = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let codes: Vec<_> = replies.map(|reply| reply["error"]["code"].as_i64().unwrap_or(0)).collect();
    assert_eq!(codes, [-32700, -32700, 0, -32600, -32700, -32601, -32601, 0]);
    assert_has!(output, "32 MiB");
}

#[test]
fn a_signal_or_the_end_of_input_cancels_the_turn_and_ends_its_command() {
    for signal in [Some(Signal::SIGTERM), None] {
        let home = Home::plain();
        serve_as(&home, Wire::Openai, "mode = 'bypass'", [shell("echo $$ > new; mv new pid; exec sleep 600")]);
        let mut cyx = spawn(home.cyx_command(&["acp"]).stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut input = cyx.stdin.take().unwrap();
        let lines = BufReader::new(cyx.stdout.take().unwrap()).lines();
        let mut results =
            lines.filter_map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap().get("result").cloned());
        let mut send = |id, method, params| input.write_all(request(id, method, params).as_bytes()).unwrap();
        send(1, "initialize", json!({"protocolVersion": 1}));
        assert_eq!(results.next().unwrap()["agentInfo"]["name"], "cyx");
        send(2, "session/new", json!({"cwd": home.path(""), "mcpServers": []}));
        let session = results.next().unwrap()["sessionId"].take();
        send(3, "session/prompt", json!({"sessionId": session, "prompt": [{"type": "text", "text": "Go"}]}));
        eventually("the command runs", || home.has("pid"));
        match signal {
            Some(signal) => kill(Pid::from_raw(cyx.id().cast_signed()), signal).unwrap(),
            None => drop(input),
        }
        assert_eq!(results.next().unwrap()["stopReason"], "cancelled");
        assert!(cyx.wait().unwrap().success());
        assert!(has_ended(Pid::from_raw(home.read("pid").trim().parse().unwrap())));
    }
}

#[test]
fn a_turn_that_stops_short_has_the_matching_stop_reason() {
    let home = Home::plain();
    let ending = |reason: &str| {
        let event = json!({"choices": [{"index": 0, "delta": {"content": "So"}, "finish_reason": reason}]});
        Step::Raw(200, "content-type: text/event-stream\r\n", format!("data: {event}\n\ndata: [DONE]\n\n"))
    };
    serve(&home, ["content_filter", "length", "insufficient_system_resource"].map(ending));
    let steps = home.peer("acp-client.js", &[json!(["session/new", {}]), prompt("A"), prompt("B"), prompt("C")]);
    assert_eq!([&steps[1]["result"]["stopReason"], &steps[2]["result"]["stopReason"]], ["refusal", "max_tokens"]);
    assert_has!(steps[3]["result"]["refused"].to_string(), "stopped short");
}
