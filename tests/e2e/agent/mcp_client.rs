//! The agent with other people's MCP servers.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::server::{Step, Wire, call};
use super::{ask, results, serve_as};
use crate::support::{Done, Home, eventually, has_ended, peer_file, spawn};

fn filesystem(name: &str) -> String {
    let server = peer_file("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
    format!("mcp.{name} = {{ command = 'node', args = ['{server}', '.'], start_timeout_s = 80 }}")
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
    assert_has!(results(&home, "bypass", &format!("deny = ['mcp(fs__*)']\n{settings}"), [write()])[0], "denies this");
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
        "crash is skipped: it has ended",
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
    let mut agent = crate::support::Terminal::start(&mut home.cyx_command(&["ask", "--print", "go"]));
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
fn a_remote_server_is_logged_in_to_and_its_token_is_refreshed() {
    let home = Home::plain();
    let mut remote =
        spawn(home.command("node").arg(peer_file("oauth-server.js")).stdin(Stdio::piped()).stdout(Stdio::piped()));
    let mut told = BufReader::new(remote.stdout.take().unwrap()).lines().map(Result::unwrap);
    let url = told.next().unwrap();
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let settings = |port: u16| format!("mcp.far = {{ url = '{url}', callback_port = {port}, start_timeout_s = 80 }}");
    home.configure(&settings(busy.local_addr().unwrap().port()));
    assert_has!(home.cyx(&["mcp", "list"]).success(), "run `cyx mcp auth far`");
    assert_has!(home.cyx(&["mcp", "auth", "far"]).err, "`cyx config set mcp.far.callback_port N`");

    // Below the range from which the system hands ports to other tests.
    let settings = settings((20_000..30_000).find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap());
    home.configure(&settings);
    home.script("browser", "exec node -e 'fetch(process.argv[1])' \"$1\"");
    assert_eq!(
        Done::of(home.cyx_command(&["mcp", "auth", "far"]).env("BROWSER", "browser"), b"").success(),
        "Logged in to far.\n"
    );
    let calls = ["far__expire", "far__say_hello"].map(|tool| call(tool, json!({})));
    assert_eq!(results(&home, "bypass", &settings, calls), ["expire done", "say.hello done"]);
    drop(remote.stdin.take());
    assert_eq!(told.collect::<Vec<_>>(), ["code /mcp", "refresh /mcp"]);
    remote.wait().unwrap();
    assert_eq!(home.cyx(&["mcp", "auth", "far", "--remove"]).success(), "The login is forgotten.\n");
}
