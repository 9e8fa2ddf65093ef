//! Moving in from CyxCode and codexfi.

use serde_json::{Value, json};

use crate::support::{Done, Home};

fn pattern(id: &str, regex: &str, command: &str) -> Value {
    json!({"id": id, "regex": regex, "description": "It {{ broke }}", "fixes": [{"id": "f", "command": command}]})
}

fn fix(home: &Home, output: &str) -> Value {
    Done::of(&mut home.cyx_command(&["explain", "--json", "--command", "zork"]), output.as_bytes()).json()["fixes"][0]["command"].clone()
}

#[test]
fn a_cyxcode_project_comes_over_once_and_what_cannot_is_named() {
    let home = Home::plain();
    let lease = pattern("learned-1", "zork: slot '([^']+)' is cold(?= now)", "zork warm \"$1\" | awk '{print $2}'");
    let capture =
        |it| json!({"errorOutput": "zork: no hat\nTOKEN=hunter22x", "failedCommand": "zork", "generatedPattern": it});
    let approved = [
        lease.clone(),
        capture(pattern("learned-2", "zork: no hat", "zork hat")),
        pattern("echo", r"(\w+) \1", "x"),
        json!({"id": "bare"}),
    ];
    let files = [
        (
            ".cyxcode/patterns/learned.json",
            json!({"approved": approved, "pending": [capture(pattern("learned-3", "zork: no coat", "zork coat"))]}),
        ),
        (
            ".opencode/cyxcode-learned.json",
            json!({"approved": [lease, pattern("learned-4", "zork: no shoe", "zork shoe")]}),
        ),
        (
            ".cyxcode/memory/index.json",
            json!({"entries": [{"file": "a.md", "tags": ["db", 3]}, {"id": "thief", "file": "../../outside"}]}),
        ),
        (".cyxcode/history/corrections/a.json", json!({"id": "a", "rule": "Plan before you push", "strength": 2})),
        (".opencode/history/corrections/a.json", json!({"id": "a", "rule": "Plan before you push", "strength": 1})),
        (".cyxcode/history/HEAD.json", json!({"hash": "ab12"})),
        (
            ".cyxcode/history/commits/ab12.json",
            json!({"timestamp": "2026-05-07T16:45:00.000Z", "state": {"goal": "Ship the export"}}),
        ),
    ];
    files.iter().for_each(|(name, content)| {
        home.write(&format!("app/{name}"), format!("\u{feff}{content:#}").replace('\n', "\r\n"))
    });
    home.write("app/.cyxcode/memory/a.md", "The store is quince.\nIt is small.\n");
    home.write("app/.cyxcode/history/corrections/torn.json", "{");
    home.write("app/outside", "none of its business");
    let source = || home.sh("find app -type f | sort | xargs cksum");
    let before = source();

    let told = home.cyx(&["import", "cyxcode", "app"]).success();
    let reasons = [
        "echo: its regex uses a back-reference",
        "bare: it has no `regex`",
        "thief: its file ../../outside is outside",
        "torn.json is not JSON",
    ];
    reasons.iter().for_each(|reason| assert_has!(told, reason));
    assert_eq!(fix(&home, "ZORK: slot 'a; b' is cold now"), "zork warm 'a; b' | awk '{print $2}'");
    assert_eq!(
        ["hat", "coat", "shoe"].map(|it| fix(&home, &format!("zork: no {it}"))),
        [json!("zork hat"), Value::Null, json!("zork shoe")]
    );
    assert_eq!(home.memories(&["list"]), ["The store is quince. It is small.", "Plan before you push"]);
    assert_eq!(home.json(&["state", "show"])["state"]["goal"], "Ship the export");
    assert!(home.files_holding("hunter22x").iter().all(|file| file.starts_with(home.path("app"))));

    home.sh("cyx learn reject learned-4; cyx memory forget m1");
    assert_eq!(home.json(&["import", "cyxcode", "app"])["imported"], json!({}));
    assert_eq!((home.json(&["memory", "rules"])["memories"][0]["strength"].as_u64(), source()), (Some(2), before));
}

#[test]
fn a_pack_is_installed_and_its_first_group_is_whichever_matched() {
    let home = Home::plain();
    let patterns =
        [pattern("old", r"zork: map (\S+) is old|zork: cannot read (\S+)", "zork redo $1"), pattern("all", ".*", "x")];
    home.write("pack.json", json!({"name": "Zork errors", "version": "1", "patterns": patterns}).to_string());
    assert_has!(
        home.cyx(&["import", "cyxcode", "pack.json"]).success(),
        "zork-errors/all: its regex matches any output"
    );
    assert_eq!([fix(&home, "zork: map a is old"), fix(&home, "zork: cannot read b")], ["zork redo a", "zork redo b"]);
    assert_eq!(home.json(&["import", "cyxcode", "pack.json"])["already_here"], 1);
    home.cyx(&["packs", "update"]).success();
    assert_has!(home.cyx(&["import", "cyxcode"]).err, "there is no .cyxcode/");
}

#[test]
fn a_codexfi_export_keeps_types_scopes_and_order() {
    let home = Home::plain();
    let entry = |text, scope, kind, day| json!({"memory": text, "user_id": scope, "metadata": {"type": kind}, "created_at": day, "updated_at": null});
    let entries = [
        entry("The web port is 81", "opencode_project_1", "project-config", "2026-04-09T00:00:00Z"),
        entry("Tabs are best", "opencode_user_1", "preference", "2026-04-08T00:00:00Z"),
        json!({"id": "hollow"}),
        entry("The web port is 80", "opencode_project_1", "odd", "2026-04-01T00:00:00Z"),
    ];
    home.write("export.json", json!(entries).to_string());
    assert_eq!(
        home.cyx(&["import", "codexfi", "export.json"]).success(),
        "Imported memories: 3\nSkipped hollow: it has no `memory` text\n"
    );
    assert_eq!(home.json(&["import", "codexfi", "export.json"])["already_here"], 3);
    assert_eq!(
        home.cyx(&["memory"]).success(),
        "m2    preference     Tabs are best  (global)\nm3    setup          The web port is 81\n"
    );
    assert_eq!(home.memories(&["list", "--as-of", "2026-04-01"]), ["The web port is 80"]);
    assert_has!(home.cyx(&["import", "codexfi", "export.csv"]).err, "--format json");
}

#[test]
fn names_that_differ_only_in_what_an_id_cannot_hold_stay_apart() {
    let home = Home::plain();
    let long = "n".repeat(70);
    let names = ["帽".to_owned(), "靴".to_owned(), format!("{long}a"), format!("{long}b")];
    let approved: Vec<_> =
        (0..4).map(|at| pattern(&names[at], &format!("zork: no {at}"), &format!("zork {at}"))).collect();
    home.write("app/.cyxcode/patterns/learned.json", json!({"approved": approved}).to_string());
    home.cyx(&["import", "cyxcode", "app"]).success();
    (0..4).for_each(|at| assert_eq!(fix(&home, &format!("zork: no {at}")), format!("zork {at}")));
}
