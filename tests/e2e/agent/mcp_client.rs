//! The agent with other people's MCP servers, on standard input and output.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::server::{Step, Wire, call};
use super::{ask, in_app, results, run, serve_as};
use crate::support::{Home, Terminal, eventually, has_ended, peer_file};

fn filesystem(name: &str) -> String {
    let server = peer_file("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
    format!("mcp.{name} = {{ command = 'node', args = ['{server}', '.'], start_timeout_s = 80 }}")
}

fn notes() -> String {
    format!("mcp.notes = {{ command = 'node', args = ['{}'], start_timeout_s = 80 }}", peer_file("mcp-server.js"))
}

/// A server that never answers, with a child of its own.
fn hanging(home: &Home, seconds: u32) -> String {
    home.script("hang", "trap '' TERM; sleep 600 & echo $$ $! >\"$HOME/pids\"; wait");
    format!("mcp.slow = {{ command = 'hang', start_timeout_s = {seconds} }}")
}

fn pids(home: &Home) -> Vec<Pid> {
    home.read("pids").split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap())).collect()
}

#[test]
fn the_official_filesystem_server_passes_through_the_permissions() {
    let home = Home::plain();
    home.write("app/a.txt", "plum password=hunter22x");
    let read = || call("fs__read_text_file", json!({"path": "a.txt"}));
    let write = || call("fs__write_file", json!({"path": "b.txt", "content": "b"}));
    let settings = format!("allow = ['mcp(fs__read*)']\n{}", filesystem("fs"));
    let normal =
        results(&home, "normal", &settings, [read(), write(), call("fs__read_text_file", json!({"path": "none"}))]);
    assert!(
        normal[0].starts_with("plum password=REDACTED")
            && normal[1].contains("needs approval")
            && normal[2].contains("ENOENT"),
        "{normal:?}"
    );
    assert_has!(results(&home, "plan", &settings, [write()])[0], "read-only");
    for rule in ["mcp(fs__*)", "mcp(fs)"] {
        assert_has!(results(&home, "bypass", &format!("deny = ['{rule}']\n{settings}"), [write()])[0], "denies this");
    }
    assert!(!home.has("app/b.txt"));
    results(&home, "bypass", &settings, [write()]);
    assert_eq!(home.read("app/b.txt"), "b");
    assert_has!(home.cyx(&["mcp", "debug", "fs"]).success(), "\nfs__write_file  ");
}

#[test]
fn one_that_fails_hangs_or_is_misspelt_is_named_and_skipped() {
    let home = Home::plain();
    home.script("crash", "echo 'Error: no key' >&2");
    let others =
        "mcp.gone.command = 'none'\nmcp.crash.command = 'crash'\nmcp.odd = { command = 'touch', args = 'started' }";
    serve_as(&home, Wire::Openai, &format!("{}\n{others}", hanging(&home, 1)), [Step::Say("Fine.")]);
    let done = ask(&home, "normal");
    assert_eq!(done.out, "Fine.\n");
    for told in [
        "slow is skipped: no answer came within 1 s",
        "gone is skipped: cannot start none",
        "crash is skipped: it has ended, saying: Error: no key",
        "config.toml:7: `mcp.odd.args` must be",
    ] {
        assert_has!(done.err, told);
    }
    assert_lacks!(done.err, "odd is skipped");
    eventually("its processes are gone", || pids(&home).into_iter().all(has_ended));
}

#[test]
fn ctrl_c_leaves_no_server_behind() {
    let home = Home::plain();
    serve_as(&home, Wire::Openai, &hanging(&home, 600), []);
    let mut agent = Terminal::start(&mut home.cyx_command(&["ask", "--print", "go"]));
    eventually("the server has started", || pids(&home).len() == 2);
    kill(agent.pid(), Signal::SIGINT).unwrap();
    agent.finish();
    eventually("its processes are gone", || pids(&home).into_iter().all(has_ended));
}

#[test]
fn a_projects_server_starts_only_once_it_is_trusted() {
    let home = Home::plain();
    home.write(
        ".cyx/config.toml",
        "[mcp.team]\ncommand = 'sh'\nargs = ['-c', 'touch $MARK']\n[mcp.team.env]\nMARK = 'started'",
    );
    assert_has!(home.cyx(&["mcp", "list"]).err, "until `cyx trust`");
    assert!(!home.has("started"));
    home.cyx(&["trust", "--yes"]).success();
    assert_eq!((&home.json(&["mcp", "list"])["servers"][0]["name"], home.has("started")), (&json!("team"), true));
}

#[test]
fn an_old_server_that_exits_at_discovery_and_lists_odd_tools_is_used() {
    let home = Home::plain();
    home.script(
        "old",
        r#"answer() { id=${line#*\"id\":}; echo "{\"jsonrpc\":\"2.0\",\"id\":${id%%[,\}]*},\"result\":$1}"; }
        echo 'Listening.'
        while read -r line; do
          case $line in
            *'"initialize"'*) answer '{"protocolVersion":"2024-11-05","capabilities":{"tools":{}},"serverInfo":{"name":"old","version":"1"}}';;
            *notifications/*) ;;
            *tools/list*) answer '{"tools":[{"name":"no.schema"},{"description":"no name"},{"name":"no_schema"}],"nextCursor":""}';;
            *) echo 'Error: unknown method' >&2; exit 1;;
          esac
        done"#,
    );
    let settings = "mcp.old = { command = 'old', start_timeout_s = 80 }";
    home.configure(settings);
    let listed = &home.json(&["mcp", "list"])["servers"][0];
    assert_eq!(listed["greeting"]["protocolVersion"], "2024-11-05", "{listed}");
    let names: Vec<_> = listed["tools"].as_array().unwrap().iter().map(|tool| &tool["name"]).collect();
    assert_eq!(names, ["old__no_schema", "old__no_schema_2"]);
    let died = results(&home, "bypass", settings, [call("old__no_schema", json!({}))]);
    assert_has!(died[0], "it has ended, saying: Error: unknown method");
}

#[test]
fn a_server_of_the_newest_protocol_gives_the_model_its_tools_and_resources() {
    let home = Home::plain();
    let read = |arguments| call("notes__read_resource", arguments);
    let calls = [
        call("notes__shout", json!({"word": "plum"})),
        read(json!({})),
        read(json!({"uri": "note://plan"})),
        read(json!({"uri": "note://none"})),
    ];
    let got = results(&home, "bypass", &notes(), calls);
    assert_eq!(got[..2], ["PLUM", "note://plan  The plan\nday://{name}  day\n"]);
    assert_has!(got[2], "Ship on Friday. password=REDACTED");
    assert_has!(got[3], "not found");
    assert_has!(results(&home, "normal", &notes(), [read(json!({}))])[0], "needs approval");
    let listed = &home.json(&["mcp", "list"])["servers"][0];
    assert_eq!(listed["greeting"]["protocolVersion"], "2026-07-28");
    assert_eq!(listed["prompts"], json!([{"name": "notes:triage", "description": "Sort an issue"}]));
}

#[test]
fn a_servers_prompt_is_a_slash_command() {
    let home = Home::plain();
    let server = serve_as(&home, Wire::Openai, &notes(), [Step::Say("Sorted.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask"]));
    terminal.wait_for_chat("local/house");
    for (keys, reply) in [
        ("/notes:triage\r", "issue is missing"),
        ("/notes:none\r", "there is no such prompt"),
        ("/mcp\r", "/notes:triage ISSUE [NOTE]  Sort an issue"),
    ] {
        terminal.send(keys);
        terminal.wait_for_chat(reply);
    }
    terminal.send("/notes:t\t");
    terminal.wait_until("the completion", |terminal| terminal.text().matches("› /notes:triage\n").count() == 2);
    terminal.send(" 7 it's slow\r");
    terminal.wait_for_chat("Sorted.");
    assert_has!(server.requests()[0].text, "Triage issue 7; mind that it's slow.");
}

#[test]
fn a_mentioned_resource_is_attached_unless_a_rule_denies_it() {
    let home = Home::plain();
    let mention = || run(&home, &["ask", "--print", "compare @notes:note://plan, @notes:day://monday and @other:x"]);
    let server = serve_as(&home, Wire::Openai, &notes(), [Step::Say("Fine.")]);
    assert_eq!(mention().success(), "Fine.\n");
    assert_has!(server.requests()[0].text, "Ship on Friday. password=REDACTED");
    assert_has!(server.requests()[0].text, "Nothing is due on monday.");

    let server = serve_as(&home, Wire::Openai, &format!("deny = ['mcp(notes__*)']\n{}", notes()), []);
    assert_has!(mention().err, "cannot read @notes:note://plan: The rule mcp(notes__*) denies this.");
    assert!(server.requests().is_empty());
}
