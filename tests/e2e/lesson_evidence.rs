//! Which steps a lesson keeps, and which lessons are not kept at all.

use crate::learning::{fix_for, pending, teach};
use crate::support::{Home, Terminal};

const SHUT: &str = "zork: the gate is shut";

fn project() -> Home {
    let home = Home::plain();
    for file in ["app/Cargo.toml", "app/docs/a", "other/Cargo.toml", "app/vendor/lib/.git/HEAD"] {
        home.write(file, "");
    }
    for program in ["acmed", "stack", "tasks", "brew"] {
        home.script(program, "[ $1 != stubs ] || touch wire_pb.txt");
    }
    home
}

fn in_project(home: &Home) -> Terminal {
    let mut terminal = home.open();
    terminal.run("cd app");
    terminal
}

/// The fix that is learned from these steps between a failure of `acme up` and its success.
fn learned(home: &Home, error: &str, steps: &[&str]) -> String {
    teach(home, &mut in_project(home), error, &[&["acme up"], steps, &["acme up"]].concat());
    fix_for(home, "acme up", error)
}

#[test]
fn a_step_is_kept_for_what_it_shares_with_the_error_and_a_detour_is_not() {
    for (error, step) in [
        (SHUT, "acmed --detach"),
        (SHUT, "export ACME_MODE=open"),
        ("zork: the protobuf bindings drifted", "tasks proto"),
        ("zork: postgres gave no answer", "stack up -d db"),
        ("zork: LEDGER_URL must name a ledger", ". ./local.sh"),
        ("zork: table wire_pb.txt was never produced", "tasks stubs"),
        ("error: the workspace is cold\nhint: `tasks prime` mends that", "tasks prime"),
        ("zork: the header asoundlib.h is absent", "brew install libasound2-dev"),
        ("tests/a.py:1: in <module>\nZorkError: no module is called 'yarl'", "brew install -e '.[tests]'"),
    ] {
        let home = project();
        home.write("app/local.sh", "export LEDGER_URL=x\n");
        let steps = ["mkdir scratch", "cd docs", "cd ..", step, "brew install ncdu", "echo later >> NOTES.md"];
        assert_eq!(learned(&home, error, &steps), format!("{step} && acme up"));
    }
}

#[test]
fn a_step_without_evidence_is_proved_by_a_second_sighting() {
    let home = project();
    assert_eq!(learned(&home, SHUT, &["tasks oil"]), "");
    assert_eq!(home.json(&["recall", "gate"])["results"], serde_json::json!([]));
    assert!(home.files_holding("tasks oil").iter().all(|file| file.ends_with(".bash_history")));
    assert_eq!(learned(&home, "zork: no room is left on the disk", &["tasks oil"]), "");
    assert_eq!(learned(&home, SHUT, &["mkdir scratch", "tasks oil"]), "tasks oil && acme up");
}

#[test]
fn another_project_an_edit_or_a_summary_teaches_nothing() {
    let lessons: [(&str, &[&str]); 8] = [
        (SHUT, &["cd ../other", "acme wake"]),
        (SHUT, &["cd ../other", "acme wake", "cd -"]),
        (SHUT, &["(cd ../other && acme wake)"]),
        (SHUT, &["cd vendor/lib", "acme wake", "cd ../.."]),
        ("zork: host 'web' is not in allow", &["echo web >> allow", "acme reload"]),
        ("zork: the mirror hung up", &["acme tidy"]),
        (SHUT, &["acme lint", "acme gates"]),
        ("==== ERRORS ====\n2 errors, build failed", &["acme wake"]),
    ];
    for (error, steps) in lessons {
        let home = project();
        teach(&home, &mut in_project(&home), error, &[&["acme up"], steps, &["acme up"]].concat());
        assert_eq!(pending(&home), 0, "{steps:?}");
    }
}

#[test]
fn less_work_or_more_output_is_no_correction() {
    let home = project();
    home.script("pytest", "[ $# != 0 ] || { echo 'ZorkError: two cases share a name'; exit 1; }");
    teach(
        &home,
        &mut in_project(&home),
        SHUT,
        &["acme up", "acme up --verbose", "pytest", "pytest -k a", "pytest --lf"],
    );
    assert_eq!(pending(&home), 0);
}

#[test]
fn a_source_file_that_changed_in_an_editor_teaches_nothing() {
    let home = project();
    let mut terminal = in_project(&home);
    teach(&home, &mut terminal, "a.c:3:1: error: a brace is unclosed", &["acme up", "acme tidy"]);
    home.write("app/a.c", "}\n");
    terminal.run("acme up");
    assert_eq!(pending(&home), 0);
}

#[test]
fn a_lesson_keys_on_the_reason_and_not_on_its_heading() {
    let home = project();
    let report = |reason: &str| format!("____ ERROR collecting t/a.py ____\nE   {reason}\n==== 1 error in 0.1s ====");
    assert_eq!(learned(&home, &report("ZorkError: hook tables drifted"), &["acme sync"]), "acme sync && acme up");
    assert_eq!(fix_for(&home, "acme up", &report("ZorkError: two cases share a name")), "");
}

#[test]
fn a_name_in_the_error_of_a_projects_own_code_stays() {
    let home = project();
    home.script("pytest", "[ -e stubs ] || { echo \"ZorkError: no binding is called 'wire'\"; exit 1; }");
    home.script("brew", "touch stubs");
    teach(&home, &mut in_project(&home), SHUT, &["pytest", "brew install wire", "pytest"]);
    assert_eq!(fix_for(&home, "pytest", "ZorkError: no binding is called 'wire'"), "brew install wire && pytest");
    assert_eq!(fix_for(&home, "pytest", "ZorkError: no binding is called 'wrie'"), "");
}

#[test]
fn a_failure_on_the_way_does_not_end_the_first_lesson() {
    let home = project();
    home.script(
        "tasks",
        "[ $1 = unseal ] && touch open; [ -e open ] || { echo 'tasks: the store is sealed'; exit 3; }",
    );
    let steps = ["tasks gate", "tasks unseal", "tasks gate"];
    assert_eq!(learned(&home, SHUT, &steps), "tasks gate && acme up");
    assert_eq!(fix_for(&home, "tasks gate", "tasks: the store is sealed"), "tasks unseal && tasks gate");
}

#[test]
fn neither_sudo_nor_a_general_tools_housekeeping_is_evidence() {
    for (lines, fix) in [
        (
            ["cargo b", "sudo apt install ncdu", "sudo apt install zlib1g-dev", "cargo b"],
            "sudo apt install zlib1g-dev && cargo b",
        ),
        (["cargo b", "cargo clean", "cargo vendor", "cargo b"], "cargo vendor && cargo b"),
    ] {
        let home = Home::plain();
        for name in ["cargo", "apt", "sudo"] {
            home.script(name, "exec acme");
        }
        let mut terminal = home.open();
        teach(&home, &mut terminal, "zork: zlib went astray in the wrapper", &lines);
        assert_eq!(home.json(&["learn", "list"])["pending"].to_string().matches(fix).count(), 1, "{}", terminal.text());
        assert!(!home.json(&["learn", "list"]).to_string().contains(lines[1]));
    }
}
