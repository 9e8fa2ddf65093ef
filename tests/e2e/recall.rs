//! Failures that were solved before.

use crate::learning::teach;
use crate::support::{Done, Home, Terminal};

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
