//! `cyx memory`, with no model.

use serde_json::json;

use crate::support::Home;

fn add(home: &Home, args: &[&str]) -> String {
    home.json(&[&["memory", "add"], args].concat())["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_repeat_merges_and_a_contradiction_supersedes_without_deleting() {
    let home = Home::plain();
    let old = add(&home, &["The API listens on port 8080", "--tag", "web"]);
    assert_eq!(add(&home, &["the API listens on port 8080.", "--tag", "Ports"]), old);
    let then = home.json(&["memory"])["memories"][0].take();
    assert_eq!(
        [&then["tags"], &then["type"], &then["object"]],
        [&json!(["ports", "web"]), &json!("setup"), &json!("port 8080")]
    );
    assert_has!(
        home.cyx(&["memory", "add", "The API now listens on port 9090"]).success(),
        format!("It supersedes {old}")
    );
    assert_eq!(home.memories(&["search", "which port?"]), ["The API now listens on port 9090"]);
    assert_eq!(
        home.memories(&["search", "port", "--as-of", then["since"].as_str().unwrap()]),
        ["The API listens on port 8080"]
    );
    assert_eq!(home.memories(&["list", "--as-of", "2020-01-01"]), [""; 0]);
    assert_eq!(
        (home.memories(&["export"]).len(), home.json(&["memory", "stats"])["superseded"].as_u64()),
        (2, Some(1))
    );
}

#[test]
fn a_marked_word_is_a_tag_and_stays_in_the_text() {
    let home = Home::plain();
    add(&home, &["Alerts go to #ops-alerts."]);
    assert_eq!(home.memories(&["list", "--tag", "ops-alerts"]), ["Alerts go to #ops-alerts."]);
}

#[test]
fn a_project_has_its_own_and_the_persons() {
    let home = Home::plain();
    add(&home, &["Reports are rendered by tamarind"]);
    add(&home, &["--global", "I prefer short answers"]);
    let elsewhere = home.sh("mkdir other; cd other; cyx memory");
    assert!(elsewhere.contains("short answers  (global)") && !elsewhere.contains("tamarind"), "{elsewhere}");
}

#[test]
fn what_is_forgotten_secret_or_private_is_in_no_file() {
    let home = Home::plain();
    // An open connection keeps the log from being cleared away, as a shell's does.
    let open = home.database();
    open.query_row("SELECT count(*) FROM memories", [], |_| Ok(())).unwrap();
    let id = add(&home, &["The team mascot is quokkalump"]);
    add(&home, &["The team mascot is quokkalump today", "--tag", "quokkalumps"]);
    add(&home, &["Log in with password=hunter22x at the gate <private>and knock for wombatine"]);
    assert_has!(home.cyx(&["memory", "add", "<private>wombatine</private>"]).err, "nothing to remember");
    assert_eq!(home.cyx(&["memory", "forget", &id, "m99"]).code(), 1);
    home.cyx(&["memory", "forget", &id]).success();
    assert_eq!(home.memories(&["list"]), ["Log in with password=REDACTED at the gate [private]"]);
    for text in ["quokkalump", "hunter22x", "wombatin"] {
        assert_eq!(home.files_holding(text), [""; 0].map(std::path::Path::new), "{text}");
    }
}

#[test]
fn the_teams_file_is_edited_by_hand_and_needs_trust() {
    let home = Home::plain();
    let file = ".cyx/memory/decision.md";
    let id = add(&home, &["--shared", "We chose Postgres for its JSON", "--tag", "db"]);
    assert_has!(home.read(file), "\n- We chose Postgres for its JSON #db\n");
    let by_hand =
        "\n# More\n\n* Releases go out\n  on Tuesdays\n\nNobody deploys on Fridays.\n\n```\nnot a fact\n```\n";
    home.write(file, format!("\u{feff}{}{by_hand}", home.read(file)).replace('\n', "\r\n"));
    assert_has!(home.cyx(&["memory"]).err, "is off until `cyx trust`");
    assert_eq!((home.memories(&["list"]).len(), home.cyx(&["memory", "forget", &id]).code()), (0, 1));
    home.cyx(&["trust", "--yes"]).success();
    assert_eq!(home.memories(&["list"]).len(), 3);
    let found = home.json(&["memory", "search", "when are releases?"])["memories"][0].take();
    assert_eq!([&found["text"], &found["type"]], ["Releases go out on Tuesdays", "decision"]);
    home.cyx(&["memory", "forget", found["id"].as_str().unwrap()]).success();
    assert_eq!((home.memories(&["list"]).len(), home.files_holding("Tuesdays").len()), (2, 0));
}

#[test]
fn a_rule_gains_strength_in_other_words_and_can_be_demoted_reversed_and_removed() {
    let home = Home::plain();
    let correct = |rule| home.json(&["memory", "correct", rule]);
    let rules = ["Use pnpm, not npm", "Don't use npm; use pnpm", "Always use pnpm instead of npm"].map(correct);
    assert_eq!(
        rules.each_ref().map(|it| (it["strength"].as_u64().unwrap(), it["promoted"] == true)),
        [(1, false), (2, false), (3, true)]
    );
    let id = rules[0]["id"].as_str().unwrap();
    assert_eq!(home.json(&["memory", "demote", id])["memories"][0]["promoted"], false);
    assert_has!(home.cyx(&["memory", "promote", id]).success(), "promoted, holds back `npm`");
    let reversed = correct("Use npm, not pnpm");
    assert_eq!(home.memories(&["rules"]), ["Use npm, not pnpm"]);
    home.cyx(&["memory", "remove", reversed["id"].as_str().unwrap()]).success();
    assert_eq!((home.memories(&["rules"]).len(), home.events("correction.made").len()), (0, 4));
}

#[test]
fn another_property_of_a_thing_supersedes_nothing() {
    let home = Home::plain();
    for fact in ["The database is Postgres", "The database is read-only", "We moved from Postgres to MySQL"] {
        add(&home, &[fact]);
        assert_has!(home.memories(&["list"]).join("\n"), "Postgres");
    }
    assert_eq!(home.memories(&["list"]), ["The database is read-only", "We moved from Postgres to MySQL"]);
}

#[test]
fn three_ordinary_wordings_are_one_promoted_rule_in_any_order() {
    let mut wordings =
        ["Use pnpm, not npm", "don't use npm here, it's pnpm", "always install with pnpm instead of npm"];
    for _ in 0..wordings.len() {
        let home = Home::plain();
        let [.., last] = wordings.map(|rule| home.json(&["memory", "correct", rule]));
        assert_eq!([&last["id"], &last["strength"], &last["promoted"]], [&json!("m1"), &json!(3), &json!(true)]);
        assert_eq!(home.json(&["memory", "correct", "Use yarn, not npm, in the docs site"])["id"], "m2");
        home.sh("cyx memory correct Lint before a commit; cyx memory correct Never lint after a commit");
        assert_eq!(home.memories(&["rules"]).len(), 4);
        wordings.rotate_left(1);
    }
}
