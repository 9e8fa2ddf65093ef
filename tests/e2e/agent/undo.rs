use serde_json::json;

use super::server::{Step, call, shell};
use super::{results, run, serve};
use crate::support::Home;

fn write(path: &str, content: &str) -> Step {
    call("write_file", json!({"path": path, "content": content}))
}

/// Every name, mode, link and content in the project.
fn state(home: &Home) -> String {
    home.sh("cd app; find . | sort | xargs ls -ld | awk '{print $1, $9, $11}'; find . -type f | sort | xargs cksum")
}

#[test]
fn a_turn_is_taken_back_exactly_and_the_model_is_told() {
    let home = Home::plain();
    home.write("app/old/deep/data", b"\xff\x00password=hunter22x");
    home.sh("cd app; echo a > a; echo b > b; chmod 751 a old/deep; chmod 400 old/deep/data; ln -s ../a old/link; mkdir old/empty");
    let before = state(&home);
    let steps = [
        write("a", "1"),
        write("a", "2"),
        write("new/sub/c", "3"),
        call("copy", json!({"from": "old", "to": "new/copy"})),
        call("move", json!({"from": "b", "to": "old/b"})),
        call("delete", json!({"path": "old"})),
    ];
    results(&home, "bypass", "", steps);
    assert!(home.path("app/new/copy/link").is_symlink() && !home.has("app/old"));
    assert_has!(run(&home, &["undo"]).success(), "shell commands did is not undone");
    assert_eq!(state(&home), before);
    assert_has!(run(&home, &["undo"]).err, "nothing to undo");
    let server = serve(&home, [Step::Say("Ok.")]);
    run(&home, &["ask", "--print", "--continue", "and now?"]).success();
    assert_has!(server.requests()[0].last(), "undid your last turn");
}

#[test]
fn later_edits_by_the_person_are_not_overwritten() {
    let home = Home::plain();
    home.write("app/a", "the-first-text");
    results(
        &home,
        "bypass",
        "",
        [write("a", "agent"), write("b", "agent"), write("new/c", ""), shell("touch new/own")],
    );
    home.write("app/a", "person");
    let refused = run(&home, &["undo"]);
    assert_has!(refused.err, "since a changed after");
    assert_eq!((refused.code(), home.has("app/b")), (1, true));
    run(&home, &["undo", "--skip"]).success();
    assert_eq!((home.read("app/a").as_str(), home.has("app/b")), ("person", false));
    assert!(home.has("app/new/own") && !home.has("app/new/c"));
    assert!(home.files_holding("the-first-text").iter().any(|file| file.ends_with("a")));
}

#[test]
fn old_and_large_journals_go() {
    let home = Home::plain();
    let turns = "cd .local/share/cyx/undo/elsewhere; mkdir 1 2 3; truncate -s 100M 2/a 3/a; touch -t 202001010000 1";
    home.write(".local/share/cyx/undo/elsewhere/2.skipped-0/a", "");
    home.sh(turns);
    results(&home, "accept-edits", "", [write("a", "x")]);
    assert_eq!(home.sh("cd .local/share/cyx/undo/elsewhere; echo *").trim(), "2.skipped-0 3");
    run(&home, &["undo"]).success();
    assert!(!home.has("app/a"));
}

#[test]
fn twenty_turns_are_kept() {
    let home = Home::plain();
    for turn in 1..=22 {
        results(&home, "bypass", "", [write("a", &turn.to_string())]);
    }
    for _ in 0..21 {
        run(&home, &["undo"]).success();
    }
    assert_eq!(home.read("app/a"), "2");
}
