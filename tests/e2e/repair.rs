//! `cyx repair`: its loop, its questions, and what it leaves in the terminal.

use serde_json::{Value, json};

use crate::support::{Done, Home, Terminal};

/// `build` needs the files `a` and `b`, and the first fix for each is a useless one.
const PATTERNS: &str = r#"
- id: test/lacks
  when: { output: '^build: lacks (?<name>\w+)$' }
  cause: There is no {{ name }}.
  fixes:
    - run: touch useless-{{ name }} && {{ command }}
    - run: touch {{ name }} && {{ command }}
- id: test/endless
  when: { output: '^build: round (?<number>\d+)$' }
  cause: Round {{ number }} is missing.
  fixes:
    - run: touch round-{{ number }} && {{ command }}
- id: test/variable
  when: { output: '^build: unset$' }
  cause: The variable is not set.
  fixes:
    - run: export FLAVOUR=plain && cd sub && {{ command }}
- id: test/folder
  when: { output: '^build: folder$' }
  cause: It may belong in another folder.
  fixes:
    - run: cd sub && {{ command }}
    - run: touch here && {{ command }}
- id: test/nested
  when: { output: '^build: nested$' }
  cause: It was not generated.
  fixes:
    - run: generate && {{ command }}
      risk: safe
- id: test/source
  when: { output: '^build: source$' }
  cause: The source is wrong.
  fixes:
    - run: sed -i.old s/1/0/ main.c && {{ command }}
    - run: "{{ command.append('--passWithNoTests') }}"
- id: test/outside
  when: { output: '^build: outside$' }
  cause: A file outside is missing.
  fixes:
    - run: touch ~/outside && {{ command }}
      risk: system
- id: test/doubtful
  when: { output: '^build: doubtful$' }
  cause: It may be this.
  fixes:
    - run: touch {{ guess('guessed') }} && {{ command }}
"#;
const NEEDS_TWO: &str = "for it in a b; do [ -e $it ] || { echo build: lacks $it; exit 1; }; done";

fn with_build(home: &Home, script: &str) {
    home.write(".config/cyx/patterns/repair.yaml", PATTERNS);
    home.write("app/sub/.keep", "");
    home.script("build", script);
}

pub fn repair(home: &Home, args: &[&str]) -> Done {
    Done::of(home.cyx_command(&[&["repair"], args].concat()).current_dir(home.path("app")), b"")
}

fn outcomes(report: &Value) -> Vec<&str> {
    report["steps"].as_array().unwrap().iter().map(|step| step["outcome"].as_str().unwrap()).collect()
}

fn answer(terminal: &mut Terminal, step: &str, keys: &str) {
    terminal.wait_until(step, |it| it.text().trim_end().ends_with(&format!("{step}\n     Run it? [y/N]")));
    terminal.send(keys);
}

#[test]
fn another_error_is_progress_and_the_same_one_gets_the_next_fix() {
    let home = Home::plain();
    with_build(&home, NEEDS_TWO);
    let done = repair(&home, &["--yes", "--json", "--", "build"]);
    let report = done.json();
    assert_eq!((done.code(), outcomes(&report)), (0, vec!["same-error", "progress", "same-error", "worked"]));
    assert_eq!(report["lines"], json!(["touch a", "touch b", "build"]));
    let taken: Vec<_> = home.events("fix.taken").iter().map(|event| event["worked"] == true).collect();
    assert_eq!(taken, [false, true, false, true]);
    assert_has!(repair(&home, &["build"]).success(), "`build` passes as it is.");
}

#[test]
fn it_stops_at_its_limit_and_when_no_fix_is_left() {
    let home = Home::plain();
    with_build(&home, "echo build: round $(ls | wc -l); exit 1");
    let done = repair(&home, &["--yes", "--json", "--max-steps", "3", "build"]);
    assert_eq!((done.code(), outcomes(&done.json())), (1, vec!["progress"; 3]));
    assert_eq!(done.json()["stopped"], "step-limit");

    with_build(&home, "echo build: lacks x; exit 1");
    let done = repair(&home, &["--yes", "build"]);
    assert_eq!(done.code(), 1);
    for text in ["no fix is left", "touch x && build (did not help)", "build: lacks x", "cyx ask"] {
        assert_has!(done.out, text);
    }
}

#[test]
fn a_step_that_fails_is_mended_too() {
    let home = Home::plain();
    with_build(&home, "[ -e made ] || { echo build: nested; exit 1; }");
    home.script("generate", "[ -e a ] || { echo build: lacks a; exit 1; }; touch made");
    let report = repair(&home, &["--yes", "--json", "build"]).json();
    assert_eq!(report["lines"], json!(["touch a", "generate", "build"]));
}

#[test]
fn a_part_that_succeeded_is_not_run_again_and_a_pipeline_hides_no_failure() {
    let home = Home::plain();
    with_build(&home, NEEDS_TWO);
    repair(&home, &["--yes", "--", "echo once >>log && build | cat && echo end >>log"]).success();
    assert_eq!((home.read("app/log").as_str(), home.has("app/b")), ("once\nend\n", true));
}

#[test]
fn the_same_fix_is_taken_in_each_folder() {
    let home = Home::plain();
    with_build(&home, NEEDS_TWO);
    let report = repair(&home, &["--yes", "--json", "build && cd sub && build"]).json();
    assert_eq!(report["lines"], json!(["touch a", "touch b", "build", "cd sub", "touch a", "touch b", "build"]));
}

#[test]
fn a_cd_that_did_not_help_is_taken_back() {
    let home = Home::plain();
    with_build(&home, "[ -e here ] || { echo build: folder; exit 1; }");
    let report = repair(&home, &["--yes", "--json", "build"]).json();
    assert_eq!((&report["lines"], &report["shell"]), (&json!(["touch here", "build"]), &Value::Null));
    assert!(home.has("app/here"));
}

#[test]
fn the_shells_line_goes_first_to_where_its_step_ran() {
    let home = Home::plain();
    with_build(&home, "[ $FLAVOUR ] || { echo build: unset; exit 1; }");
    home.write("app/a b/sub/.keep", "");
    let report = repair(&home, &["--yes", "--json", "cd 'a b' && build"]).json();
    assert_eq!(report["shell"], format!("cd '{}' && export FLAVOUR=plain && cd sub", home.path("app/a b").display()));
}

#[test]
fn without_a_terminal_a_step_that_needs_a_question_ends_the_run() {
    let home = Home::plain();
    let cases: [(&str, &str, &[&str], &str); 3] = [
        ("lacks a", "app/useless-a", &[], "Add --yes, or"),
        ("outside", "outside", &["--yes"], "Add --yes --allow system"),
        ("doubtful", "app/guessed", &["--yes", "--allow", "system"], "No option covers"),
    ];
    for (error, file, options, hint) in cases {
        with_build(&home, &format!("echo build: {error}; exit 1"));
        let done = repair(&home, &[options, &["build"]].concat());
        assert_eq!((done.code(), home.has(file)), (1, false), "{error}");
        assert_has!(done.out, "needs approval: touch ");
        assert_has!(done.out, hint);
    }
    with_build(&home, "[ -e ~/outside ] || { echo build: outside; exit 1; }");
    repair(&home, &["--yes", "--allow", "system", "build"]).success();
}

#[test]
fn it_edits_no_source_and_skips_no_check() {
    let home = Home::plain();
    with_build(&home, "[ $# = 1 ] || grep -q 0 main.c || { echo build: source; exit 1; }");
    home.write("app/main.c", "1\n");
    let done = repair(&home, &["--yes", "--allow", "system", "--json", "build"]);
    assert_eq!((done.code(), outcomes(&done.json())), (1, vec!["refused", "refused"]));
    assert_eq!(home.read("app/main.c"), "1\n");
}

#[test]
fn without_a_command_or_a_project_it_says_what_to_type() {
    let home = Home::plain();
    with_build(&home, "");
    let done = repair(&home, &[]);
    assert_eq!(done.code(), 2);
    assert_has!(done.err, "cyx repair -- make test");
}

#[test]
fn the_mcp_server_repairs_a_build_and_runs_nothing_else() {
    let home = Home::plain();
    with_build(&home, NEEDS_TWO);
    home.write("Makefile", "test:\n\t@build\n");
    let refused = ["cat .bashrc", "touch x", "make deploy", "npx jest", "npm install x"];
    let calls: Vec<_> =
        refused.iter().map(|it| json!(["repair", {"command": it}])).chain([json!(["repair", {}])]).collect();
    let results = home.peer("mcp-client.js", &calls);
    assert!((1..=refused.len()).all(|at| results[at]["isError"] == true), "{results}");
    assert_eq!(results[refused.len() + 1]["lines"], json!(["touch a", "touch b", "make test"]));
}

#[test]
fn where_no_key_is_set_the_summary_names_none() {
    let home = Home::plain();
    with_build(&home, "echo build: lacks x; exit 1");
    home.configure("key = 'none'");
    let summary = home.open().run("cd app; cyx repair --yes -- build");
    assert_has!(summary, "To hand all of this to a model");
    assert_lacks!(summary, "types it");
}

everywhere! {
    fn it_takes_the_last_failure_asks_first_and_puts_the_shells_line_on_the_key(home) {
        with_build(home, "[ \"$FLAVOUR\" ] && [ -e .keep ] || { echo build: unset; exit 1; }");
        let mut terminal = home.open();
        terminal.run("cd app && build");
        terminal.send("cyx repair\r");
        answer(&mut terminal, "cd app && build", "y\r");
        answer(&mut terminal, "cd sub && build", "y\r");
        terminal.wait_for("Alt-k types it");
        terminal.next_prompt();
        terminal.send("\x1bk");
        terminal.wait_for_line("export FLAVOUR=plain && cd sub‸");
        terminal.run("");
        assert_eq!(terminal.run("build && echo passes"), "passes");
    }
}

in_each_shell! {
    fn no_pipeline_passes_for_its_last_command(home) {
        with_build(home, "exit 1");
        home.write("app/settings", "");
        let grouped = home.shell.pick("(build | cat)", "(build | cat)", "begin; build | cat; end");
        for line in ["build | cat", "source ./settings && build | cat", "cd .; build | cat", grouped] {
            assert_eq!(repair(home, &["--yes", line]).code(), 1, "{line}");
        }
        repair(home, &["cd sub; true | cat"]).success();
        repair(home, &["yes | head -1"]).success();
    }

    fn ctrl_c_stops_it_at_a_question_and_in_a_step(home) {
        with_build(home, "[ -e useless-a ] && { echo waiting; read -r _; }; echo build: lacks a; exit 1");
        let mut terminal = home.open();
        terminal.run("cd app");
        for keys in ["\x03", "y\r"] {
            terminal.run("clear");
            terminal.send("cyx repair -- build\r");
            answer(&mut terminal, "touch useless-a && build", keys);
            if keys != "\x03" {
                terminal.wait_for("waiting");
                terminal.send("\x03");
            }
            terminal.wait_for("Interrupted.");
            terminal.next_prompt();
            assert_eq!(terminal.run(&format!("echo {}", home.shell.status())), "130");
        }
        assert!(!home.has("app/a"));
    }

    fn where_it_is_stuck_the_agent_gets_all_that_was_tried(home) {
        with_build(home, "echo build: lacks x; exit 1");
        let mut terminal = home.open();
        terminal.run("cd app");
        terminal.send("cyx repair -- build\r");
        answer(&mut terminal, "touch useless-x && build", "n\r");
        answer(&mut terminal, "touch x && build", "y\r");
        terminal.wait_for("Alt-k types it");
        terminal.next_prompt();
        terminal.send("\x1bk");
        terminal.wait_for_line("cyx ask‸");
        terminal.run(" --dry-run -m ollama/any >request");
        for text in ["touch useless-x && build (declined)", "touch x && build (did not help)", "build: lacks x", "said: There is no x."] {
            assert_has!(home.read("app/request"), text);
        }
    }

    fn in_the_shell_too_a_fix_that_leads_to_another_error_has_worked(home) {
        with_build(home, NEEDS_TWO);
        let mut terminal = home.open();
        for line in ["build", "touch useless-a && build", "touch a && build", "cyx audit"] {
            terminal.run(line);
        }
        let taken: Vec<_> = home.events("fix.taken").iter().map(|event| event["worked"] == true).collect();
        assert_eq!(taken, [false, true]);
    }
}

in_bash! {
    fn a_fix_whose_own_step_fails_has_not_worked(home) {
        with_build(home, "echo build: nested; exit 1");
        home.script("generate", "echo generate: cannot write >&2; exit 1");
        let mut terminal = home.open();
        ["build", "generate && build", "cyx audit"].iter().for_each(|line| drop(terminal.run(line)));
        assert_eq!(home.events("fix.taken")[0]["worked"], false);
    }
}
