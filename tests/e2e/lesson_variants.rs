//! How far a learned pattern reaches: the variants that it fixes, and the look-alikes that it leaves alone.

use crate::learning::{fix_for, pending, teach};
use crate::support::Home;

/// Each lesson is an error and the lines that are typed. Each trial is a command, its error and the fix, if any.
fn check(lessons: &[(&str, &[&str])], trials: &[[&str; 3]]) {
    let home = Home::plain();
    let mut terminal = home.open();
    for (error, lines) in lessons {
        teach(&home, &mut terminal, error, lines);
    }
    assert_eq!(pending(&home), 1, "{lessons:?}");
    for [command, error, fix] in trials {
        assert_eq!(fix_for(&home, command, error), *fix, "{error}");
    }
}

#[test]
fn a_value_may_have_spaces_or_quotes_another_time() {
    check(
        &[("zork: volume photos is asleep", &["acme go", "acme wake photos", "acme go"])],
        &[
            ["acme go", "zork: volume Tax Papers is asleep", "acme wake 'Tax Papers' && acme go"],
            ["acme go", "zork: volume 'a b' is asleep", "acme wake 'a b' && acme go"],
            ["acme go", "zork: volume photos is asleep until noon", ""],
            ["acme go", "zork: volume photos is full, and its twin is asleep", ""],
        ],
    );
    check(
        &[("zork: no disk has the label 'a b'", &["acme go", r"acme label a\ b", "acme go"])],
        &[["acme go", "zork: no disk has the label c", "acme label c && acme go"]],
    );
}

#[test]
fn a_value_with_spaces_may_follow_the_subcommand() {
    check(
        &[("zork: cannot read plan: its seal is unbroken", &["acme read plan", "acme open plan", "acme read plan"])],
        &[["acme scan 'a b'", "zork: cannot scan a b: its seal is unbroken", "acme open 'a b' && acme scan 'a b'"]],
    );
}

#[test]
fn a_subcommand_may_become_two_words() {
    check(
        &[("zork: verb 'nodes' is retired", &["acme nodes -w", "acme node list -w"])],
        &[
            ["acme nodes eu", "zork: verb 'nodes' is retired", "acme node list eu"],
            ["acme pods", "zork: verb 'pods' is retired", ""],
        ],
    );
    check(
        &[("zork: verb 'scale' is retired", &["acme scale web", "acme cluster scale web"])],
        &[["acme scale api --to 3", "zork: verb 'scale' is retired", "acme cluster scale api --to 3"]],
    );
    check(
        &[("zork: verb 'ls' is retired", &["acme ls nodes", "acme nodes list"])],
        &[["acme ls pods --wide", "zork: verb 'ls' is retired", "acme pods list --wide"]],
    );
}

#[test]
fn a_renamed_option_is_offered_only_for_the_error_that_named_it() {
    check(
        &[("zork: switch '--out' is shunned", &["acme put --out a", "acme put --dest a"])],
        &[
            ["acme put --out=b", "zork: switch '--out=b' is shunned", "acme put --dest=b"],
            ["acme put --fmt x --out b", "zork: switch '--fmt' is shunned", ""],
            ["acme put --outer --out b", "zork: switch '--outer' is shunned", ""],
        ],
    );
}

#[test]
fn a_constant_holds_only_for_the_name_that_it_was_given_to() {
    check(
        &[("zork: wants REGION from its caller", &["acme go", "export REGION=eu", "acme go"])],
        &[["acme go", "zork: wants TIER from its caller", ""]],
    );
    check(
        &[("zork: companion 'broker' gave no answer", &["acme go", "acme start brokerd", "acme go"])],
        &[["acme go", "zork: companion 'cache' gave no answer", ""]],
    );
}

#[test]
fn a_value_in_both_the_command_and_the_error_keeps_its_folder() {
    check(
        &[("zork: a.csv is uncatalogued here", &["acme put a.csv", "acme note a.csv", "acme put a.csv"])],
        &[["acme put d/b.csv", "zork: b.csv is uncatalogued here", "acme note d/b.csv && acme put d/b.csv"]],
    );
}

#[test]
fn the_first_argument_of_a_script_may_be_a_value() {
    let home = Home::plain();
    home.script("fill", "true");
    teach(&home, &mut home.open(), "zork: no such table: users", &["acme users", "fill users", "acme users"]);
    assert_eq!(fix_for(&home, "acme orders", "zork: no such table: orders"), "fill orders && acme orders");
}

#[test]
fn a_host_is_taken_from_the_start_of_its_url() {
    check(
        &[(
            "zork: signer of https://a.example.com/v2/a is unvetted",
            &["acme go", "acme trust a.example.com", "acme go"],
        )],
        &[["acme go", "zork: signer of https://example.org/b is unvetted", "acme trust example.org && acme go"]],
    );
}

#[test]
fn a_second_lesson_shows_where_a_value_comes_from() {
    let same: (&str, &[&str]) = ("zork: shard media is cold", &["acme go media", "acme warm media", "acme go media"]);
    let other: (&str, &[&str]) = ("zork: shard spool is cold", &["acme go logs", "acme warm logs", "acme go logs"]);
    for lessons in [[same, other], [other, same]] {
        check(&lessons, &[["acme go mail", "zork: shard queue is cold", "acme warm mail && acme go mail"]]);
    }
}

#[test]
fn a_second_lesson_drops_a_step_that_it_did_without() {
    check(
        &[
            ("zork: web has no pass", &["acme up web", "acme rotate", "acme login web", "acme up web"]),
            ("zork: api has no pass", &["acme up api", "acme login api", "acme up api"]),
        ],
        &[["acme up db", "zork: db has no pass", "acme login db && acme up db"]],
    );
}

#[test]
fn counts_units_and_dates_may_differ() {
    check(
        &[("Jan 3 zork: 1 migration is pending, 12 KB in all", &["acme up", "acme migrate", "acme up"])],
        &[["acme up", "Feb 14 zork: 4 migrations are pending, 1.2 MB in all", "acme migrate && acme up"]],
    );
}

#[test]
fn a_subcommand_may_be_regrouped_whatever_the_error_calls_that() {
    let error = "zork: 'prune-volumes' went away in 4.0";
    check(
        &[(error, &["acme prune-volumes eu", "acme volume prune eu"])],
        &[
            ["acme prune-volumes us", error, "acme volume prune us"],
            ["acme old-login", "zork: 'old-login' went away in 4.0", ""],
        ],
    );
}

#[test]
fn a_value_inside_a_substitution_varies_if_it_needs_no_quotes() {
    let error = |name| format!("zork: this shell points away from cluster {name}");
    check(
        &[(&error("kestrel"), &["acme pods kestrel", r#"eval "$(acme env kestrel)""#, "acme pods kestrel"])],
        &[
            ["acme pods heron", &error("heron"), r#"eval "$(acme env heron)" && acme pods heron"#],
            ["acme pods 'a;b c'", &error("a;b c"), ""],
        ],
    );
}

#[test]
fn a_field_that_names_the_cause_and_a_detail_below_a_heading_tell_errors_apart() {
    let error = |rule| format!("zork: rollout blocked (rule={rule} flag=nav)");
    check(
        &[(&error("two-eyes"), &["acme roll nav", "acme approve nav", "acme roll nav"])],
        &[
            ["acme roll nav", &error("two-eyes"), "acme approve nav && acme roll nav"],
            ["acme roll nav", &error("kill-switch"), ""],
        ],
    );
    let error = |detail| format!("ERROR loading suite cart\n  in setup hook\n    {detail}");
    let taped = error("the cassette awaits taping for cart");
    check(
        &[(&taped, &["acme spec cart", "acme record cart", "acme spec cart"])],
        &[
            ["acme spec cart", &taped, "acme record cart && acme spec cart"],
            ["acme spec cart", &error("the sandbox database went away"), ""],
        ],
    );
}

#[test]
fn a_wrapper_that_cyx_does_not_know_is_learned() {
    let home = Home::plain();
    let error = "zork: direct sessions are turned away at the gate";
    home.script("via", "shift 2; \"$@\"");
    teach(&home, &mut home.open(), error, &["acme run a.sql", "via run -- acme run a.sql"]);
    assert_eq!(fix_for(&home, "acme ask 'select 1'", error), "via run -- acme ask 'select 1'");
}

#[test]
fn a_value_may_stand_in_angle_brackets_in_a_list_of_fields_or_after_a_tags_v() {
    check(
        &[("zork: face <Corvid> is inactive", &["acme pdf", "acme enable Corvid", "acme pdf"])],
        &[["acme pdf", "zork: face <Sans Bold> is inactive", "acme enable 'Sans Bold' && acme pdf"]],
    );
    check(
        &[("DSN=HR.PAY,STATUS=MIGRATED", &["acme go", "acme recall HR.PAY", "acme go"])],
        &[
            ["acme go", "DSN=WH.ITEMS,STATUS=MIGRATED", "acme recall WH.ITEMS && acme go"],
            ["acme go", "DSN=HR.PAY,STATUS=LOST", ""],
        ],
    );
    check(
        &[("zork: name 2.4.0 breaks the naming rule", &["acme tag 2.4.0", "acme tag v2.4.0"])],
        &[["acme tag 3.1.0", "zork: name 3.1.0 breaks the naming rule", "acme tag v3.1.0"]],
    );
}

#[test]
fn a_value_ends_before_an_at_sign_a_unit_or_its_extensions() {
    check(
        &[("zork: net@3.1.0 is absent from the mirror", &["acme go", "acme pull net --version 3.1.0", "acme go"])],
        &[["acme go", "zork: kit@0.12.4 is absent from the mirror", "acme pull kit --version 0.12.4 && acme go"]],
    );
    check(
        &[("zork: a duration needs a unit, got 30", &["acme sweep --keep 30", "acme sweep --keep 30d"])],
        &[["acme sweep --keep 90", "zork: a duration needs a unit, got 90", "acme sweep --keep 90d"]],
    );
    check(
        &[("zork: api/cart.client.ts is out of step", &["acme go", "acme refresh cart", "acme go"])],
        &[["acme go", "zork: api/on-call.client.ts is out of step", "acme refresh on-call && acme go"]],
    );
}

#[test]
fn the_root_of_a_numbered_chain_of_causes_tells_errors_apart() {
    let error = |root| format!("Error: step failed\n\nCaused by:\n    0: preparing job 12\n    1: workspace {root}");
    let unprimed = error("has never been primed");
    check(
        &[(&unprimed, &["acme plan", "acme prime", "acme plan"])],
        &[["acme plan", &unprimed, "acme prime && acme plan"], ["acme plan", &error("is archived"), ""]],
    );
}
