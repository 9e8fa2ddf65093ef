//! The log: empty while all is well, and without secrets.

use std::os::unix::fs::PermissionsExt;

use nix::sys::signal::{Signal, kill};

use crate::support::{Done, Home, eventually};

pub const FILE: &str = ".local/state/cyx/cyx.log";

fn logged(home: &Home) -> String {
    std::fs::read_to_string(home.path(FILE)).unwrap_or_default()
}

everywhere! {
    fn an_ordinary_session_writes_nothing(home) {
        let mut terminal = home.open();
        for line in ["true", "fail widget a", "cyx fix", "fail novel", "touch a", "false", "cyx why", "cyx doctor", "cyx audit"] {
            terminal.run(line);
        }
        assert_eq!(logged(home), "");
    }

    fn debug_can_be_switched_on_in_an_open_terminal(home) {
        let mut terminal = home.open();
        terminal.run("export CYX_LOG=debug");
        for line in ["fail widget argument-one", "grep argument-two /dev/null", " fail hidden"] {
            terminal.run(line);
        }
        let log = logged(home);
        assert_has!(log, "fail: matched test/widget");
        assert_has!(log, "grep: no fix, because its status is an answer");
        assert_has!(log, "a hidden line: no fix");
        assert_lacks!(log, "argument-");
        terminal.run("export CYX_LOG=");
        terminal.run("fail retry");
        assert_lacks!(logged(home), "test/retry");
    }

    fn a_workers_panic_is_in_the_log_and_in_doctor(home) {
        let mut terminal = home.open_with(|command| _ = command.env("CYX_TEST_PANICS", home.path("panics")));
        terminal.assert_banner_comes();
        home.write("panics/worker", "");
        terminal.assert_no_banner_comes();
        assert_has!(logged(home), "a test asked for a panic in worker");
        std::fs::remove_file(home.path("panics/worker")).unwrap();
        assert_has!(terminal.run("cyx why"), "the worker ended without an answer");
        assert_has!(home.cyx(&["doctor"]).out, "a test asked for a panic in worker");
    }

    fn a_worker_that_is_killed_leaves_a_warning(home) {
        let mut terminal = home.open();
        terminal.assert_banner_comes();
        let worker = home.worker();
        kill(worker, Signal::SIGKILL).unwrap();
        eventually("the worker is gone", || crate::support::has_ended(worker));
        terminal.run("fail widget b");
        eventually("it is logged", || logged(home).lines().any(|line| line.contains("WARN") && line.contains("the worker")));
    }
}

#[test]
fn what_a_pattern_quotes_is_redacted_and_cannot_forge_a_line() {
    let home = Home::plain();
    let pattern =
        "- {id: test/quotes, when: {output: 'bad (?<value>.+)'}, cause: C., fixes: [run: 'tool {{ value | flag }}']}";
    home.write(".config/cyx/patterns/quotes.yaml", pattern);
    home.write(".env", "DB_PASSWORD=from-the-file-77\n");
    let mut explain = home.cyx_command(&["explain", "--command", "mysql -phunter2"]);
    explain.env("CYX_LOG", "debug").env("MY_TOKEN", "from-a-variable-88");
    Done::of(&mut explain, "bad from-the-file-77 from-a-variable-88 hunter2 \u{202e}end\n".as_bytes());
    let log = logged(&home);
    assert_has!(log, "came close: test/quotes: fix 1");
    assert_has!(log, "REDACTED REDACTED REDACTED \u{fffd}end");
    assert_eq!(home.path(FILE).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    home.cyx(&["audit", "purge", "--all"]).success();
    assert!(!home.has(FILE));
}

#[test]
fn a_log_that_cannot_be_written_costs_nothing_else() {
    let home = Home::plain();
    home.write(".local/state/cyx/other", "");
    nix::unistd::mkfifo(&home.path(FILE), nix::sys::stat::Mode::S_IRWXU).unwrap();
    let mut explain = home.cyx_command(&["explain", "--command", "fail"]);
    let done = Done::of(explain.env("CYX_LOG", "debug"), b"made-up error: widget a\n");
    assert_eq!(done.err, "");
    assert_has!(done.success(), "touch a");
}
