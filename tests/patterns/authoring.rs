//! `cyx patterns`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::home::{CYX, Home, pattern};

#[test]
fn a_draft_passes_its_test_holds_no_secret_and_fixes_a_variant() {
    let home = Home::new();
    let output = format!(
        "reading {}\nerror: {{{{ no }}}} session for 'staging' (request 4411)\nDB_PASSWORD=plum-Tr0mbone\n",
        home.path("a").display()
    );
    let args = ["patterns", "new", "--command=acme deploy staging", "--fix=acme login staging"];
    let draft = home.run(CYX, &args, &output).says(0, &["acme-session-for-request.yaml"]).out;
    assert!(draft.contains("/home/dev/a") && !draft.contains("Tr0mbone"), "{draft}");
    home.cyx(&["patterns", "test"]).says(0, &["1 passed, 0 failed"]);
    let variant = home.fix("acme deploy prod", "error: {{ no }} session for 'prod' (request 9)\n");
    assert_eq!(variant, "acme login prod && acme deploy prod");
}

#[test]
fn a_draft_for_the_project_keeps_its_trust() {
    let home = Home::new();
    let args = ["patterns", "new", "acme/locked", "--project", "--command=acme", "--fix=acme unlock"];
    home.run(CYX, &args, "acme: locked\n").says(1, &["cyx init"]);
    home.cyx(&["init"]).says(0, &[]);
    home.run(CYX, &args, "acme: locked\n").says(0, &[".cyx/patterns/acme-locked.yaml"]);
    assert_eq!(home.fix_for_lock(), "acme unlock && acme");
    home.run(CYX, &args, "acme: locked\n").says(1, &["exists"]);
}

#[test]
fn test_says_what_is_wrong_and_where() {
    let home = Home::new();
    let test = |text: String| home.write("app/a.yaml", text).cyx(&["patterns", "test", "a.yaml"]);
    let good = pattern("acme/locked", "acme unlock");
    test(good.clone()).says(0, &["1 passed"]);
    test(good.replace("fix: acme unlock", "fix: other"))
        .says(1, &["a.yaml:1: acme/locked: example 1: expected `other`"]);
    test(good.replace("run: acme unlock", "run: x {{ git.brnach }}")).says(1, &["called `git.brnach`"]);
    test(good.replace("run: acme unlock", "run: x {{ git.branch }}")).says(1, &["no answer (fix 1:", "none or empty"]);
    test(format!("{good}  near_misses:\n    - {{command: x, output: 'acme: locked'}}\n")).says(1, &["near miss 1"]);
    test(good.split("  examples").next().unwrap().into()).says(0, &["warning", "it has no example"]);
}

#[test]
fn watch_tests_again_after_a_change() {
    let home = Home::new();
    home.write("app/a.yaml", pattern("acme/locked", "x"));
    let mut watch = Command::new(CYX);
    watch.args(["patterns", "test", "--watch"]).arg(home.path("app")).env("HOME", home.path(""));
    let mut watcher = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next();
    home.write("b.yaml", "- id: broken").sh("mv ../b.yaml .");
    let second = lines.nth(1);
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert_eq!([first.unwrap(), second.unwrap()], ["1 passed, 0 failed", "1 passed, 1 failed"]);
}

#[test]
fn patterns_can_be_listed_searched_and_shown_as_yaml_that_loads() {
    let home = Home::new();
    home.cyx(&["patterns", "list", "git/"]).says(0, &["Branch … has no remote branch yet."]);
    let found = home.cyx(&["patterns", "search", "NO upstream", "--json"]).json();
    assert!(found["patterns"].as_array().unwrap().iter().any(|it| it["id"] == "git/push-no-upstream"));
    assert_eq!(home.cyx(&["patterns", "search", "zzzz qqqq"]).says(0, &[]).out, "");
    home.cyx(&["patterns", "show", "git/push-no-upstraem"]).says(1, &["did you mean git/push-no-upstream?"]);
    home.write("app/copy.yaml", home.cyx(&["patterns", "show", "git/push-no-upstream"]).out);
    home.cyx(&["patterns", "test", "copy.yaml"]).says(0, &["1 passed, 0 failed"]);
}

#[test]
fn a_search_leads_with_the_pattern_that_answers_and_pages_the_rest() {
    let home = Home::new();
    let error = "ModuleNotFoundError: No module named 'yaml9'";
    home.cyx(&["patterns", "search", error]).says(0, &["The Python module yaml9 is not installed."]);
    let search = |args: &[&str]| home.cyx(&[&["patterns", "search", "--json"], args].concat()).json();
    let found = search(&[error]);
    assert_eq!(found["patterns"][0]["id"], "python/module-missing");
    assert_eq!(found["fixes"][0]["pattern"], "python/module-missing");
    assert_eq!(search(&["push no upstream"])["patterns"][0]["id"], "git/push-no-upstream");

    let all = search(&["docker"]);
    let patterns = all["patterns"].as_array().unwrap();
    assert_eq!(all["total"], patterns.len());
    assert_eq!(search(&["docker", "--page=2", "--limit=3"])["patterns"].as_array().unwrap()[..], patterns[3..6]);
    assert_eq!(home.cyx(&["patterns", "search", "docker"]).says(0, &["--page 2 shows"]).out.lines().count(), 20);
    home.cyx(&["patterns", "search", "docker", "--page=999"]).says(1, &["there is no page 999"]);
    assert_eq!(home.cyx(&["audit", "--json"]).json()["events"].as_array().unwrap().len(), 0);
}

#[test]
fn a_cause_with_branches_is_listed_as_its_last() {
    let home = Home::new();
    let cause = "{% if a %}One{% if b %} two{% endif %}{% elif b %}Three{% else %}No {{ a }}{% endif %}{% if b %} here{% endif %}.";
    let pattern =
        format!("- {{id: a/b, when: {{output: '(?<a>x)(?<b>yz)'}}, cause: '{cause}', fixes: [advice: Wait.]}}");
    home.write(".config/cyx/patterns/a.yaml", pattern);
    assert_eq!(home.cyx(&["patterns", "list", "a/"]).says(0, &[]).out, "a/b  No … here.\n");
}

#[test]
fn a_draft_hides_the_values_of_secret_variables_and_a_teams_file_is_readable() {
    let mut home = Home::new();
    home.env.push(("ACME_TOKEN", "plum-trombone".into()));
    home.cyx(&["init"]).says(0, &[]);
    let args = ["patterns", "new", "a/b", "--project", "--command=acme", "--fix=acme login"];
    home.run("sh", &[&["-c", "umask 022; \"$@\"", "sh", CYX], &args[..]].concat(), "acme: plum-trombone has expired\n")
        .says(0, &[]);
    let file = home.sh("ls -l .cyx/patterns/a-b.yaml; cat .cyx/patterns/a-b.yaml");
    assert!(file.starts_with("-rw-r--r--") && file.contains("expired") && !file.contains("plum"), "{file}");
}

#[test]
fn a_home_folder_under_git_is_no_project() {
    let home = Home::new();
    home.sh("git init -q ~");
    home.cyx(&["init"]).says(0, &[]);
    assert_eq!([".cyx", "app/.cyx"].map(|folder| home.path(folder).exists()), [false, true]);
}
