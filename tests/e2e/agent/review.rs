//! `cyx review`.

use serde_json::{Value, json};

use super::serve;
use super::server::{Step, call};
use crate::support::{Done, Home};

/// With one commit, and then a change to `src/a b.py`.
fn project() -> Home {
    let home = Home::plain();
    home.write(".gitignore", "/*\n!/src\n");
    home.write("src/a b.py", "def half(n):\n    return n / 2\n");
    home.write("src/same.py", "pass\n");
    home.sh("git init -q; git add -A; git -c user.name=a -c user.email=a@example.com commit -qm start");
    home.write("src/a b.py", "KEY = 1\r\ndef half(n):\r\n    return n / 0\r\npassword = 'hunter22x'\r\n");
    home.write("src/.env", "TOKEN=plumtree");
    home
}

fn finding(line: u32, title: &str) -> Value {
    json!({"severity": "high", "category": "Wrong result", "title": title, "path": "src/a b.py", "line": line, "body": "Divides by [zero](x)."})
}

/// As another agent would, with the receipts of the first `chunks`.
fn write_findings(home: &Home, chunks: usize, findings: &[Value]) {
    let receipt = |name: &str| {
        home.read(&format!(".cyx-review/chunks/{name}.txt")).trim_end().rsplit(' ').next().map(String::from)
    };
    let read: Value =
        (1..=chunks).map(|number| format!("{number:04}")).map(|name| (name.clone(), receipt(&name))).collect();
    home.write(".cyx-review/findings.json", json!({"read": read, "findings": findings}).to_string());
}

#[test]
fn the_evidence_is_the_same_for_the_same_tree_and_holds_no_secret() {
    let home = project();
    let index = home.json(&["review", "prepare"]);
    assert_eq!(
        [&index["files"], &index["left_out"]],
        [&json!(["src/a b.py"]), &json!({"src/.env": "it may hold secrets"})]
    );
    assert_has!(
        home.read(".cyx-review/chunks/0001.txt"),
        "    2   def half(n):\n      -     return n / 2\n    3 +     return n / 0\n    4 + password = 'REDACTED'\n"
    );
    assert_eq!(home.json(&["review", "prepare"]), index);
    assert_eq!(project().json(&["review", "prepare", "--audit"]), home.json(&["review", "prepare", "--audit"]));
    assert_has!(home.cyx(&["review", "prepare", "--", "--output=x"]).err, "no path `--output=x`");
    assert_has!(home.cyx(&["review", "prepare", "--max-chunks", "0"]).err, "raise --max-chunks");
}

#[test]
fn finalize_refuses_a_skipped_chunk_a_made_up_line_and_a_changed_tree() {
    let home = project();
    home.write("src/long.py", "x = 1\n".repeat(3000));
    assert_eq!(home.json(&["review", "prepare"])["chunks"].as_array().unwrap().len(), 2);
    write_findings(&home, 1, &[finding(5, "Beyond")]);
    let refusal = home.cyx(&["review", "finalize"]).err;
    assert!(
        refusal.contains("chunk 0002 was skipped") && refusal.contains("line 5 of src/a b.py, which does not exist"),
        "{refusal}"
    );

    write_findings(&home, 2, &[finding(3, "<b>Zero</b>")]);
    let id = home.json(&["review", "finalize"])["findings"][0]["id"].take();
    assert_has!(home.read(".cyx-review/REVIEW.md"), r"## High: \<b\>Zero");
    let sarif: Value = serde_json::from_str(&home.read(".cyx-review/review.sarif")).unwrap();
    assert_eq!(
        sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "src/a%20b.py"
    );
    assert_eq!(home.peer("check-sarif.js", &[sarif]), json!([]));
    assert_ne!(home.peer("check-sarif.js", &[json!({"version": "2.1.0"})]), json!([]));

    home.prepend("src/a b.py", "import os");
    assert_has!(home.cyx(&["review", "finalize"]).err, "the tree has changed");
    home.json(&["review", "prepare"]);
    write_findings(&home, 2, &[finding(4, "In other words")]);
    assert_eq!(home.json(&["review", "finalize"])["findings"][0]["id"], id);
}

#[test]
fn the_agent_reads_every_chunk_and_mends_a_finding() {
    let home = project();
    home.write("src/long.py", "x = 1\n".repeat(3000) + "the_last_line");
    let answers = [json!([finding(99, "Made up")]), json!([finding(3, "Zero")]), json!([])];
    let server = serve(&home, answers.map(|findings| Step::Say(json!({"findings": findings}).to_string().leak())));
    let listed = home.cyx(&["review"]).success();
    assert!(listed.ends_with("  High     src/a b.py:3  Zero\n"), "{listed}");
    assert_has!(server.requests()[1].last(), "line 99 of src/a b.py");
    assert_has!(server.requests()[2].last(), "the_last_line");

    let fix = ["review", "fix", &listed[..8], "--mode", "accept-edits", "--check", "grep -q '/ 2' src/a*"];
    serve(&home, [Step::Say("It is fine.")]);
    assert_has!(home.cyx(&fix).err, "the check fails");
    let edit = call("edit_file", json!({"path": "src/a b.py", "old_text": "/ 0", "new_text": "/ 2"}));
    // This repository is the home folder, whose files the mode alone does not open.
    let steps = [edit, Step::Say("Mended."), Step::Say(r#"{"gone": true}"#)];
    super::serve_as(&home, super::server::Wire::Openai, "allow = ['edit(~/src/*)']", steps);
    assert_has!(home.cyx(&fix).success(), "is mended, and verified");
}

/// `cyx review prepare ARGS` in `app/src/`.
fn prepare_in_src(home: &Home, args: &[&str]) -> Done {
    Done::of(
        home.cyx_command(&[&["review", "prepare", "--json"], args].concat()).current_dir(home.path("app/src")),
        b"",
    )
}

#[test]
fn paths_narrow_a_review_and_start_from_the_persons_directory() {
    let home = project();
    home.write("src/lib/old.py", "old = 1\n");
    home.write("src/lib/gone.py", "gone = 1\n");
    home.write("src/quiet/q.py", "q = 1\n");
    home.sh(
        "git add src/lib src/quiet; git -c user.name=a -c user.email=a@example.com commit -qm more; git branch base",
    );
    home.sh("rm src/lib/gone.py; echo new >src/lib/new.py; echo x >src/library.py; git branch quiet");
    // A home folder is never a project.
    home.sh("mkdir app; mv .git .gitignore src app/; touch app/ignored");
    let in_lib = json!(["src/lib/gone.py", "src/lib/new.py"]);
    for (args, files) in [
        (&["lib/"][..], in_lib.clone()),
        (&["base", "lib"], in_lib.clone()),
        (&["base", "--", "../src/./lib"], in_lib.clone()),
        (&["--audit", "base", "lib"], in_lib.clone()),
        (&["quiet", "--", "lib", "./quiet"], in_lib),
        (&["lib/gone.py", "a b.py"], json!(["src/a b.py", "src/lib/gone.py"])),
        (&["--audit", "lib"], json!(["src/lib/new.py", "src/lib/old.py"])),
        (&["--", "quiet"], json!(["src/quiet/q.py"])),
        (&["base", "same.py"], json!(["src/same.py"])),
        (&["quiet", "--"], json!(["src/a b.py", "src/lib/gone.py", "src/lib/new.py", "src/library.py"])),
    ] {
        let index: Value = serde_json::from_str(&prepare_in_src(&home, args).success()).unwrap();
        assert_eq!(index["files"], files, "{args:?}");
    }
    for (args, told) in [
        (&["quiet"][..], "both a commit and a path; write `quiet --` for the commit, or `-- quiet` for the path"),
        (&["bsae"], "git knows no commit `bsae`, and there is no such path"),
        (&["lib", "base"], "a commit comes first"),
        (&["base", "nothing.py"], "there is no path `nothing.py`"),
        (&["lib", "--", "same.py"], "git knows no commit `lib`"),
        (&["/"], "outside the project"),
        (&[".env"], "src/.env is left out: it may hold secrets"),
        (&["../ignored"], "ignored is left out: it is ignored"),
    ] {
        assert_has!(prepare_in_src(&home, args).err, told);
    }
}

#[test]
fn a_named_file_without_changes_is_read_whole() {
    let home = project();
    let found = json!({"findings": [{"severity": "low", "title": "Empty", "path": "src/same.py", "line": 1}]});
    let server = serve(&home, [Step::Say(found.to_string().leak())]);
    let done = home.cyx(&["review", "src/same.py", "src/a b.py"]);
    assert_has!(done.err, "src/same.py has no changes, so all of it is read.");
    assert_has!(done.success(), "src/same.py:1  Empty");
    assert_has!(server.requests()[0].last(), "=== src/same.py (whole file)\n    1   pass\n");
    assert_has!(server.requests()[0].last(), "3 +     return n / 0");
    assert_has!(home.read(".cyx-review/REVIEW.md"), "# Review of src/a b.py, src/same.py\n");
}

#[test]
fn a_review_of_version_1_still_opens_and_paths_need_no_repository() {
    let home = Home::plain();
    home.write("app/Cargo.toml", "");
    home.write("app/a.py", "x = 1\n");
    let index = json!({"version": 1, "run": "b2cca6d380afdb86", "scope": {"audit": true, "base": null}});
    home.write("app/.cyx-review/index.json", index.to_string());
    home.write(
        "app/.cyx-review/chunks/0001.txt",
        "=== a.py\n    1   x = 1\n=== End of chunk 0001. Receipt: cbcfefe1\n",
    );
    home.write("app/.cyx-review/findings.json", json!({"read": {"0001": "cbcfefe1"}, "findings": []}).to_string());
    assert_eq!(super::run(&home, &["review", "finalize", "--json"]).json()["version"], 1);
    let index = super::run(&home, &["review", "prepare", "--json", "a.py"]).json();
    assert_eq!(json!([index["version"], index["files"]]), json!([2, ["a.py"]]));
}

#[test]
fn a_file_that_a_rule_denies_is_left_out() {
    let home = project();
    home.configure("deny = ['read(src/a b.py)']");
    assert_eq!(home.json(&["review", "prepare"])["left_out"]["src/a b.py"], "a rule in `deny` covers it");
    assert!(!home.has(".cyx-review/chunks"));
}
