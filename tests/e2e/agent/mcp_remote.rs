//! The agent with MCP servers on HTTP, and their logins.

use std::io::{BufRead, BufReader, Lines};
use std::net::TcpListener;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};

use serde_json::json;
use sha2::{Digest, Sha256};

use super::results;
use super::server::call;
use crate::support::{Done, Home, peer_file, spawn};

struct Remote {
    url: String,
    process: Child,
    told: Lines<BufReader<ChildStdout>>,
}

impl Remote {
    fn start(home: &Home, script: &str, argument: &str) -> Self {
        let mut node = home.command("node");
        let mut process = spawn(node.arg(peer_file(script)).arg(argument).stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut told = BufReader::new(process.stdout.take().unwrap()).lines();
        let remote = Self { url: told.next().unwrap().unwrap(), process, told };
        home.configure(&remote.settings(""));
        remote
    }

    fn settings(&self, more: &str) -> String {
        format!("mcp.far.url = '{}'\nmcp.far.start_timeout_s = 80\n{more}", self.url)
    }

    /// Writes a login with only the fields that every cyx has written, and an access token that has expired.
    fn store_login(&self, home: &Home, url: &str) {
        let login = json!({
            "version": 1, "url": url, "resource": self.url, "token_endpoint": self.url.replace("/mcp", "/token"),
            "client_id": "known", "client_secret": "known-secret", "access_token": "stale", "refresh_token": "known-refresh",
        });
        home.write(&login_file(url), login.to_string());
    }

    /// Ends it, and returns what it has printed.
    fn finish(mut self) -> Vec<String> {
        self.process.wait().unwrap();
        self.told.map(Result::unwrap).collect()
    }
}

fn login_file(url: &str) -> String {
    format!(".local/share/cyx/mcp/{}.json", cyx_core::text::hex(&Sha256::digest(url)[..12]))
}

/// Below the range from which the system hands ports to other tests, and never the same one twice.
fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(20_000);
    let mut ports = std::iter::repeat_with(|| NEXT.fetch_add(1, Ordering::Relaxed));
    ports.find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap()
}

fn log_in(home: &Home, remote: &Remote, port: u16) -> Done {
    home.configure(&remote.settings(&format!("mcp.far.callback_port = {port}")));
    home.script("browser", "exec node -e 'fetch(process.argv[1]).catch(() => {})' \"$1\"");
    Done::of(home.cyx_command(&["mcp", "auth", "far"]).env("BROWSER", "browser"), b"")
}

fn use_tools(home: &Home, settings: &str, tools: &[&'static str]) -> Vec<String> {
    results(home, "bypass", settings, tools.iter().map(|tool| call(tool, json!({}))))
}

#[test]
fn a_remote_server_is_logged_in_to_and_its_token_is_refreshed() {
    for (quirk, resource) in [("", "/mcp"), ("basic", "/mcp"), ("whole-site", "/")] {
        let home = Home::plain();
        let remote = Remote::start(&home, "oauth-server.js", quirk);
        assert_has!(home.cyx(&["mcp", "list"]).success(), "run `cyx mcp auth far`");
        assert_eq!(log_in(&home, &remote, free_port()).success(), "Logged in to far.\n");
        let got = use_tools(&home, &remote.settings(""), &["far__expire", "far__say_hello"]);
        assert_eq!(got, ["expire done", "say.hello done"], "{quirk}");
        let mut grants = remote.finish();
        grants.retain(|line| line.contains('/'));
        // The standing stream may be refused too, and renew the token once more.
        grants.dedup();
        assert_eq!(grants, [format!("code {resource}"), format!("refresh {resource}")]);
        assert_eq!(home.cyx(&["mcp", "auth", "far", "--remove"]).success(), "The login is forgotten.\n");
    }
}

#[test]
fn a_login_stops_at_a_busy_port_or_another_issuer() {
    let home = Home::plain();
    let remote = Remote::start(&home, "oauth-server.js", "impostor");
    assert_has!(log_in(&home, &remote, free_port()).err, "issuer mismatch");
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    assert_has!(log_in(&home, &remote, port).err, "`cyx config set mcp.far.callback_port N`");
    assert!(!home.has(&login_file(&remote.url)));
    assert_eq!(remote.finish(), [""; 0]);
}

#[test]
fn a_stored_login_of_format_1_is_renewed() {
    for quirk in ["", "terse"] {
        let home = Home::plain();
        let remote = Remote::start(&home, "oauth-server.js", quirk);
        remote.store_login(&home, &remote.url);
        for _ in 0..2 {
            assert_eq!(home.cyx(&["mcp", "list"]).success(), "far: 6 tools\n", "{quirk}");
        }
        remote.store_login(&home, &remote.url);
        assert_has!(home.cyx(&["mcp", "list"]).success(), "it needs a login: run `cyx mcp auth far`");
        assert_eq!(remote.finish(), ["refresh /mcp", "opened", "deleted", "opened", "deleted"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs gnome-keyring, and tests/run runs it where that is installed"]
fn a_renewed_login_goes_in_the_keyring() {
    let home = Home::plain();
    let remote = Remote::start(&home, "oauth-server.js", "");
    remote.store_login(&home, &remote.url);
    let (mut session, bus) = home.start_keyring();
    let list = |bus| Done::of(home.cyx_command(&["mcp", "list"]).env("DBUS_SESSION_BUS_ADDRESS", bus), b"").success();
    assert_eq!([list(&*bus), list(&*bus)], ["far: 6 tools\n"; 2]);
    assert_lacks!(home.read(&login_file(&remote.url)), "known-secret");
    assert_has!(list("unix:path=/nowhere"), "a keyring that cannot be opened here");
    session.wait().unwrap();
    assert_eq!(remote.finish(), ["refresh /mcp", "opened", "deleted", "opened", "deleted"]);
}

#[test]
fn a_session_answers_pings_is_resumed_is_restarted_and_is_deleted() {
    let home = Home::plain();
    let remote = Remote::start(&home, "oauth-server.js", "");
    remote.store_login(&home, &remote.url);
    let got =
        use_tools(&home, &remote.settings(""), &["far__ping", "far__disconnect", "far__forget", "far__say_hello"]);
    assert_eq!(got, ["ping done", "disconnect done", "forget done", "say.hello done"]);
    assert_eq!(remote.finish(), ["refresh /mcp", "opened", "opened", "deleted"]);
}

#[test]
fn a_call_that_takes_too_long_is_cancelled() {
    let home = Home::plain();
    let remote = Remote::start(&home, "oauth-server.js", "");
    remote.store_login(&home, &remote.url);
    let got = use_tools(&home, &remote.settings("tool_timeout_s = 2"), &["far__hang", "far__say_hello"]);
    assert_has!(got[0], "no answer came within 2 s");
    // Deleting the session would end the call too, but only afterwards.
    assert_eq!(remote.finish(), ["refresh /mcp", "opened", "cancelled", "deleted"]);
}

#[test]
fn a_307_is_followed_only_within_the_origin() {
    let home = Home::plain();
    let remote = Remote::start(&home, "oauth-server.js", "");
    let list = |path: &str| {
        let url = format!("{}/{path}", remote.url);
        home.configure(&format!("mcp.far = {{ url = '{url}', start_timeout_s = 80 }}"));
        remote.store_login(&home, &url);
        home.cyx(&["mcp", "list"]).success()
    };
    assert_has!(list("away"), "far is skipped: it redirects to http://localhost:");
    let missing = list("none");
    assert!(missing.contains("it says HTTP 404") && missing.lines().count() == 1, "{missing}");
    assert_eq!(list("moved"), "far: 6 tools\n");
    assert_eq!(remote.finish(), ["refresh /mcp", "opened", "deleted"]);
}

#[test]
fn a_server_of_the_newest_protocol_takes_a_token_from_the_environment() {
    let home = Home::plain();
    let remote = Remote::start(&home, "mcp-server.js", "http");
    home.configure(&remote.settings("mcp.far.token_env = 'FAR_TOKEN'"));
    let debug = |token| Done::of(home.cyx_command(&["mcp", "debug", "far"]).env("FAR_TOKEN", token), b"");
    assert_has!(debug("wrong").out, "it refuses the token in FAR_TOKEN");
    let said = debug("own-token").success();
    assert_has!(said, "far: 2 tools, 1 prompt\n");
    assert_has!(said, "2026-07-28");
    remote.finish();
}
