//! Failures that were solved before.

use crate::learning::teach;
use crate::support::{Done, Home, Host, Shell, Terminal, eventually};

const ALT_K: &str = "\x1bk";
const LEASE: &str = "zork: the lease on the build host has expired";
const REWORDED: &str = "zork: build host lease expired at 12:30";
/// The search by words does not find "no space is left on the device" for it.
const BY_MEANING: &str = "zork: not enough disk space";

fn with_lessons(home: &Home) -> Terminal {
    let mut terminal = home.open();
    teach(home, &mut terminal, "zork: the lease on the build host has expired", &["acme up", "acme renew", "acme up"]);
    teach(home, &mut terminal, "zork: no space is left on the device", &["acme put", "acme gc", "acme put"]);
    terminal.run("cyx recall");
    terminal
}

fn first_remedy(home: &Home, query: &str) -> String {
    home.json(&["recall", query])["results"][0]["remedy"].as_str().unwrap_or_default().to_owned()
}

in_each_shell! {
    fn a_reworded_error_is_seen_before_and_another_is_not(home) {
        let mut terminal = with_lessons(home);
        let shown = teach(home, &mut terminal, "zork: build host lease expired at 12:30", &["acme push"]);
        assert_has!(shown, "cyx  Seen before, within a day: zork: the lease on the build host has expired");
        assert_has!(shown, "What worked: acme renew && acme up");
        assert_lacks!(teach(home, &mut terminal, "zork: the manifest is malformed", &["acme push"]), "cyx");
    }
}

everywhere! {
    fn the_key_types_the_remedy_with_the_command_that_failed_now(home) {
        let mut terminal = with_lessons(home);
        let shown = teach(home, &mut terminal, REWORDED, &["acme push -v"]);
        assert_has!(shown, "  1  acme renew && acme push -v  [unknown effects]      Alt-k");
        terminal.send(ALT_K);
        terminal.wait_for_line("acme renew && acme push -v‸");
        terminal.run("");
        terminal.run("cyx audit >/dev/null");
        assert_has!(terminal.run("cyx fix"), "has since succeeded");
    }
}

#[test]
fn a_remedy_gets_this_failures_values_or_stays_off_the_key() {
    let quoted = "zork: the lease on the build host 'north' has expired";
    let cases: [(_, &[&str], &str, _, _); 8] = [
        (
            LEASE,
            &["acme up web", "acme renew web", "acme up web"],
            LEASE,
            "acme up db",
            Some("acme renew db && acme up db"),
        ),
        (
            LEASE,
            &["acme up web", "acme renew web", "acme up web"],
            REWORDED,
            "acme up 'a b'",
            Some("acme renew 'a b' && acme up 'a b'"),
        ),
        (LEASE, &["acme up", "acme up --renew"], REWORDED, "acme push", Some("acme push --renew")),
        (
            LEASE,
            &["acme up", "acme renew '{{ 1 }}'", "acme up"],
            REWORDED,
            "acme up",
            Some("acme renew '{{ 1 }}' && acme up"),
        ),
        (
            quoted,
            &["acme up", "acme renew north", "acme up"],
            &quoted.replace("north", "south"),
            "acme up",
            Some("acme renew south && acme up"),
        ),
        (quoted, &["acme up", "acme renew north", "acme up"], REWORDED, "acme up", None),
        (LEASE, &["acme up", "rm -rf lease", "acme up"], LEASE, "acme up", None),
        (LEASE, &["acme up", "tool lease", "acme up", "rm bin/tool"], LEASE, "acme up", None),
    ];
    for (error, lesson, now, command, fix) in cases {
        let home = Home::plain();
        home.script("tool", "true");
        let mut terminal = home.open();
        teach(&home, &mut terminal, error, lesson);
        terminal.run("cyx recall");
        let shown = teach(&home, &mut terminal, now, &[command]);
        assert_has!(shown, "Seen before");
        assert_eq!(shown.contains("Alt-k"), fix.is_some(), "{shown}");
        terminal.send(&format!("{ALT_K} #"));
        terminal.wait_for_line(&format!("{} #‸", fix.unwrap_or_default()));
    }
}

#[test]
fn the_model_is_offered_once_on_a_terminal_and_named_by_the_doctor() {
    let home = Home::plain();
    assert_has!(home.cyx(&["doctor"]).out, "`cyx recall setup` downloads");
    assert_lacks!(home.cyx(&["memory", "add", "The tests need a database"]).err, "recall setup");
    let mut terminal = home.open();
    for line in ["cyx memory --json", "cyx memory | cat", "CI=true cyx memory"] {
        assert_lacks!(terminal.run(line), "recall setup");
    }
    let shown = terminal.run("cyx memory");
    assert!(shown.contains("need a database") && shown.ends_with("`cyx recall setup` downloads a model (23 MB)."));
    assert_lacks!(terminal.run("cyx memory"), "recall setup");
    assert!(!home.has(".cache/cyx/all-MiniLM-L6-v2"));
}

#[test]
fn it_is_searched_by_hand_rebuilt_and_pruned() {
    let home = Home::plain();
    drop(with_lessons(&home));
    home.database().execute("INSERT INTO solved_words (solved_words) VALUES ('delete-all')", []).unwrap();
    assert_eq!(first_remedy(&home, "leases"), "");
    home.cyx(&["recall", "rebuild"]).success();
    assert_eq!(first_remedy(&home, "\"leases* NEAR( -x"), "acme renew && acme up");
    assert_eq!(first_remedy(&home, "?"), "");
    assert_eq!(home.json(&["recall", "prune"])["erased"], 0);
    assert_eq!(home.json(&["recall", "prune", "--older-than", "0s"])["erased"], 2);
    assert_eq!(first_remedy(&home, "lease"), "");
}

#[test]
fn a_model_with_the_wrong_checksum_is_not_kept() {
    let home = Home::plain();
    assert_has!(home.cyx(&["recall", "setup", "--from", "mirror"]).err, "cannot get model_quantized.onnx from mirror");
    home.write("mirror/onnx/model_quantized.onnx", "cut short");
    assert_has!(home.cyx(&["recall", "setup", "--from", "mirror"]).err, "wrong checksum");
    assert!(!home.has(".cache/cyx/all-MiniLM-L6-v2") && home.json(&["recall"])["by_meaning"] == false);
}

#[test]
#[ignore = "it needs the search model, which tests/run fetches"]
fn by_meaning_a_faint_likeness_is_found_but_not_sent() {
    let home = Home::plain();
    let fact = "Customers pay their invoices through Stripe";
    home.cyx(&["memory", "add", fact]).success();
    home.cyx(&["recall", "setup", "--from", &std::env::var("CYX_TEST_SEARCH_MODEL").unwrap()]).success();
    let sent = |topic| {
        Done::of(&mut home.cyx_command(&["internal", "time", "block"]), format!("{topic:?}\n").as_bytes()).success()
    };
    assert_has!(sent("which billing provider handles payments?"), fact);
    let faint = "order a pizza";
    assert_eq!(home.memories(&["search", faint]).len(), 1);
    assert_lacks!(sent(faint), fact);
}

#[test]
#[ignore = "it needs the search model, which tests/run fetches"]
fn by_meaning_finds_what_shares_no_word() {
    let home = Home::plain();
    let model = std::env::var("CYX_TEST_SEARCH_MODEL").unwrap();
    drop(with_lessons(&home));
    home.cyx(&["memory", "add", "Customers pay their invoices through Stripe"]).success();
    assert_eq!(first_remedy(&home, "disk full"), "");
    home.cyx(&["recall", "setup", "--from", &model]).success();
    assert_eq!(first_remedy(&home, "disk full"), "acme gc && acme put");
    assert_eq!(home.memories(&["search", "which billing provider handles payments?"]).len(), 1);
    for unrelated in ["rename this variable", "xqzjvkw", "語", " "] {
        assert_eq!(home.memories(&["search", unrelated]), [""; 0]);
    }

    home.write(".cache/cyx/all-MiniLM-L6-v2/model_quantized.onnx", "torn");
    let Done { out, err, .. } = home.cyx(&["recall", "lease"]);
    assert!(out.contains("acme renew") && err.contains("`cyx recall setup` fetches it again"), "{err}");
}

#[test]
#[ignore = "it needs the search model, which tests/run fetches"]
fn by_meaning_a_remedy_comes_after_the_prompt_and_is_shown_before_the_key_types_it() {
    let model = std::env::var("CYX_TEST_SEARCH_MODEL").unwrap();
    let places = [Shell::Bash, Shell::Zsh, Shell::Fish].map(|shell| [(shell, Host::Proxy), (shell, Host::Tmux)]);
    for (shell, host) in places.into_iter().flatten() {
        let home = &Home::new(shell, host);
        let mut terminal = with_lessons(home);
        home.cyx(&["recall", "setup", "--from", &model]).success();
        let fail = |terminal: &mut Terminal| teach(home, terminal, BY_MEANING, &["acme put"]);
        let found = home.session().join("recalled");
        let wait = || eventually("a result", || found.metadata().is_ok_and(|file| file.len() > 0));
        let fix = "1  acme gc && acme put  [unknown effects]";

        // The prompt comes while another terminal's search has the model.
        let other = std::fs::File::open(home.path(".cache/cyx/all-MiniLM-L6-v2/model_quantized.onnx")).unwrap();
        other.lock().unwrap();
        assert_lacks!(fail(&mut terminal), "cyx");
        drop(other);
        wait();
        terminal.send(ALT_K);
        terminal.wait_for(fix);
        terminal.wait_for_line("‸");
        terminal.send(ALT_K);
        terminal.wait_for_line("acme gc && acme put‸");
        terminal.run("\x15true");

        assert_lacks!(fail(&mut terminal), "cyx");
        wait();
        assert_has!(terminal.run("true"), fix);
        assert_lacks!(terminal.run("true"), "cyx");

        assert_lacks!(fail(&mut terminal), "cyx");
        wait();
        assert_has!(fail(&mut terminal), fix);
    }
}
