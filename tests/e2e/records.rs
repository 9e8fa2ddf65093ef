//! The audit trail, the report, and the record of which fixes work.

use serde_json::json;

use crate::support::{Done, Home};

fn outcomes(home: &Home) -> Vec<bool> {
    home.events("fix.taken").iter().map(|event| event["worked"] == true).collect()
}

everywhere! {
    fn a_fix_counts_whether_it_is_typed_put_there_by_the_key_or_run_by_cyx(home) {
        let mut terminal = home.open();
        terminal.run("fail widget a");
        terminal.run("echo looking");
        terminal.run("touch a");
        terminal.run("fail widget b");
        terminal.send("\x1bk");
        terminal.wait_for_line("touch b‸");
        terminal.run("");
        terminal.run("fail widget c");
        terminal.send("cyx fix\r");
        terminal.wait_until("the fix has run", |_| home.has("c"));
        terminal.run_until("echo done", "done");
        terminal.run("fail retry");
        terminal.run("touch ready && fail retry");
        terminal.run("touch unrelated");
        terminal.run("cyx audit >listing");
        assert_eq!(outcomes(home), [true, true, true, false], "{}", home.read("listing"));
        assert_has!(home.read("listing"), "UTC  `fail` failed, and `test/widget` suggested a fix.\n");
    }

    fn a_hidden_line_and_a_secret_reach_no_file(home) {
        home.script("zork", "echo \"zork: bad $(echo $1 | tr a-z A-Z)\"; exit 2");
        let mut terminal = home.open_with(|command| _ = command.env("ACME_TOKEN", "FROM-THE-ENV-1"));
        for line in [" zork hushed", " fail widget hushed", " cyx run zork hushed", "zork from-the-env-1 --password hunter22x", "cyx audit"] {
            terminal.run(line);
        }
        let events = home.events("pattern");
        assert_eq!((events.len(), &events[0]["error"]), (1, &json!("zork: bad REDACTED")));
        for secret in ["hushed", "HUSHED", "hunter22x", "FROM-THE-ENV"] {
            assert!(home.files_holding(secret).iter().all(|file| file.to_string_lossy().contains("history")), "{secret}");
        }
    }
}

#[test]
fn a_fix_may_be_typed_one_command_at_a_time() {
    let home = Home::plain();
    home.script("go", "[ -e ready ] || fail retry");
    let mut terminal = home.open();
    ["go", "touch ready", "go", "cyx audit"].iter().for_each(|line| drop(terminal.run(line)));
    assert_eq!(outcomes(&home), [true]);
}

#[test]
fn a_fix_that_works_moves_up_but_never_a_destructive_one() {
    let home = Home::plain();
    let mut terminal = home.open();
    for (fix, first) in [("touch third", "1  touch a"), ("touch second", "1  touch second")] {
        for line in ["fail widget a", fix, "fail advice", "fail widget a", fix, "fail advice", "cyx audit >/dev/null"] {
            terminal.run(line);
        }
        assert_has!(terminal.run("fail widget a"), first);
    }
}

#[test]
fn the_report_sums_up_and_keeps_the_estimate_apart() {
    let home = Home::plain();
    let mut terminal = home.open();
    for line in ["fail widget a", "touch a", "fail 'odd|<b>' 1", "fail 'odd|<b>' 2", "fail other", "false", "cyx audit"]
    {
        terminal.run(line);
    }
    let report = home.cyx(&["report", "--period", "7d", "--format", "json"]).json();
    assert_eq!(
        [&report["failures"], &report["hit_rate"], &report["fixes_worked"]],
        [&json!(4), &json!(0.25), &json!(1)]
    );
    assert_eq!(report["unsolved"][0], json!({"name": "fail: made-up error: odd|<b> …", "count": 2}));
    assert_eq!([&report["spent"]["input_tokens"], &report["saved"]["estimated_tokens"]], [0, 7200]);
    assert_has!(home.cyx(&["report"]).success(), "Saved, as an estimate");
    assert_has!(home.cyx(&["report", "--format", "markdown"]).success(), r"odd\|\<b\> … |");

    home.database().execute("UPDATE events SET time = time - 86400000 * 40 WHERE type = 'pattern.miss'", []).unwrap();
    assert_eq!(home.json(&["report"])["hit_rate"], 1.0);
    assert_eq!(home.events("pattern").len(), 1);
    for wrong in [["audit", "--type", "patern"], ["audit", "--last", "soon"], ["report", "--period", "30"]] {
        assert_eq!(home.cyx(&wrong).code(), 2);
    }
}

#[test]
fn the_report_leads_with_the_fixes_that_worked_and_names_those_that_did_not() {
    let home = Home::plain();
    home.script("touch", "[ \"$1\" != ready ] || fail retry");
    let mut terminal = home.open();
    for line in ["fail widget a", "touch a", "fail retry", "touch ready && fail retry", "fail advice", "cyx audit"] {
        terminal.run(line);
    }
    let report = home.json(&["report"]);
    assert_eq!([&report["success_rate"], &report["hit_rate"]], [0.5, 1.0]);
    assert_eq!(report["top_worked"], json!([{"name": "test/widget", "count": 1}]));
    assert_eq!(report["top_failed"], json!([{"name": "test/retry", "count": 1}]));
    let text = home.cyx(&["report"]).success();
    assert_eq!(text.lines().nth(3), Some("  Worked       1 of 2 taken (50%)"));
    assert_has!(text, "Taken, and did not help\n  1×  test/retry\n");
}

#[test]
fn purge_erases_and_the_trail_can_be_switched_off() {
    let home = Home::plain();
    let explain = || Done::of(&mut home.cyx_command(&["explain", "--command", "zork"]), b"zork: a rare-complaint\n");
    explain();
    home.cyx(&["run", "--", "fail", "widget", "a"]);
    assert_eq!(home.cyx(&["audit", "purge"]).success(), "Erased 2 events.\n");
    home.configure("audit = false");
    explain();
    assert_eq!(home.files_holding("rare-complaint"), [""; 0].map(std::path::Path::new));
}

#[test]
fn the_audit_words_a_rule_until_it_is_forgotten() {
    let home = Home::plain();
    home.cyx(&["memory", "correct", "Use pnpm, not npm"]).success();
    let listing = || home.cyx(&["audit", "--type", "correction"]).success();
    assert_has!(listing(), "UTC  You gave the agent the rule “Use pnpm, not npm”.\n");
    assert_eq!(home.events("correction.made")[0]["subject"], "m1");
    home.cyx(&["memory", "forget", "m1"]).success();
    assert_lacks!(listing(), "pnpm");
}
