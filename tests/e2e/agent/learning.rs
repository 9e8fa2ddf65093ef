//! What the agent meets and mends by itself.

use serde_json::json;

use super::results;
use super::server::{call, shell};
use crate::support::Home;

#[test]
fn a_failure_mended_by_a_command_is_learned_and_recalled() {
    let home = Home::plain();
    home.script(
        "acme",
        "case $1 in login) touch in;; *) [ -e in ] || { echo 'acme: the pass for staging has lapsed'; exit 1; };; esac",
    );
    let lines = ["acme deploy staging", "ls", "acme login staging", "acme deploy staging"];
    assert_has!(results(&home, "accept-edits", "", lines.map(shell))[3], "drafted a pattern");
    assert_eq!(home.json(&["learn", "list"])["pending"].as_array().unwrap().len(), 1);
    let got = results(&home, "accept-edits", "", [shell("rm in"), shell(lines[0])]);
    assert_has!(got[1], "what worked: acme login staging && acme deploy staging");
}

#[test]
fn a_failure_mended_by_an_edit_is_recalled_and_makes_no_pattern() {
    let by_tool = call("write_file", json!({"path": "acme.ini", "content": "zone = 1\n"}));
    for edit in [by_tool, shell("perl -pi -e s/area/zone/ acme.ini")] {
        let home = Home::plain();
        home.script("acme", "grep -q zone acme.ini || { echo 'acme: error: the manifest names no zone'; exit 1; }");
        home.write("app/acme.ini", "area = 1\n");
        results(&home, "accept-edits", "", [shell("acme check"), edit, shell("acme check")]);
        assert_eq!(home.json(&["learn", "list"])["pending"], json!([]));
        home.write("app/acme.ini", "");
        let got = results(&home, "accept-edits", "", [shell("acme check")]);
        assert!(got[0].contains("<seen-before") && got[0].contains("acme.ini"), "{got:?}");
    }
}
