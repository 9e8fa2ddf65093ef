use std::os::unix::fs::symlink;

use serde_json::json;

use super::server::{Server, Step, Wire, call, shell};
use super::{ask, in_app, results, run, serve, serve_as};
use crate::support::{Home, Terminal};

const ASKED: &str = "needs approval";

fn write(path: &str) -> Step {
    call("write_file", json!({"path": path, "content": "x"}))
}

fn read(path: &str) -> Step {
    call("read_file", json!({"path": path}))
}

#[test]
fn a_rule_must_cover_every_part_of_the_line() {
    let home = Home::plain();
    home.write("app/.env", "A=1");
    let allowed = ["echo a", "echo a 2>&1 | cat && echo 'b; rm x'"];
    let others =
        ["echo a; touch x", "echo $(touch x)", "echo `touch x`", "echo a > x", "echo a & touch x", "echo a\ntouch x"];
    let others =
        [&others[..], &["cat <(touch x)", "PATH=. echo a", "cat .env", "cat .e*", "cat ../.bashrc", "cat ~/.bashrc"]]
            .concat();
    let steps = allowed.iter().chain(&others).map(|line| shell(line));
    let got = results(&home, "normal", "sandbox = false\nallow = ['shell(echo *)', 'shell(cat *)']", steps);
    let asked: Vec<_> = got.iter().map(|result| result.contains(ASKED)).collect();
    assert_eq!(asked, [vec![false; 2], vec![true; others.len()]].concat(), "{got:?}");
    assert!(!home.has("app/x"));
}

#[test]
fn a_deny_rule_holds_in_bypass() {
    let home = Home::plain();
    home.write("app/private/a", "the-content");
    let steps = [
        shell("true; echo $(rm -r private)"),
        read("private/../private/a"),
        call("grep", json!({"pattern": "content"})),
    ];
    let got = results(&home, "bypass", "deny = ['shell(rm *)', 'read(private/*)']", steps);
    assert_eq!(got, ["The rule shell(rm *) denies this.", "The rule read(private/*) denies this.", "No matches."]);
}

#[test]
fn every_kind_of_deny_rule_denies() {
    let home = Home::plain();
    home.write("app/private/a", "old");
    let edit = || call("edit_file", json!({"path": "private/a", "old_text": "old", "new_text": "new"}));
    let transfer = |tool| call(tool, json!({"from": "private/a", "to": "b"}));
    let search = |tool| call(tool, json!({"pattern": "a", "path": "private"}));
    // The model's own server, so that a rule which failed would reach nothing else.
    let site = Server::start(Wire::Openai, []);
    let fetch = || call("web_fetch", json!({"url": format!("{}/page", site.url)}));
    let cases = [
        ("shell(touch *)".into(), shell("touch b")),
        ("shell_line(touch b && echo made)".into(), shell("touch b && echo made")),
        ("shell_line(touch b)".into(), shell("true; touch b")),
        ("shell_write(touch *)".into(), shell("touch b")),
        ("shell_network(touch *)".into(), shell("touch b")),
        ("read(private)".into(), read("private/a")),
        ("read(private)".into(), edit()),
        ("edit(private)".into(), write("private/a")),
        ("read_file(private)".into(), read("private/a")),
        ("write_file(private)".into(), write("private/a")),
        ("edit_file(private)".into(), edit()),
        ("move(private)".into(), transfer("move")),
        ("copy(private)".into(), transfer("copy")),
        ("delete(private/a)".into(), call("delete", json!({"path": "private"}))),
        ("grep(private)".into(), search("grep")),
        ("glob(private)".into(), search("glob")),
        (format!("web_fetch({})", site.url), fetch()),
        ("web_fetch(127.0.0.1/*)".into(), fetch()),
        ("web_search".into(), call("web_search", json!({"query": "tea"}))),
    ];
    for (rule, step) in cases {
        let got = results(&home, "bypass", &format!("deny = ['{rule}']\nsearch.url = '{}'", site.url), [step]);
        assert!(got[0].starts_with("The rule ") && got[0].ends_with("denies this."), "{rule}: {got:?}");
    }
    assert_eq!((home.read("app/private/a").as_str(), home.has("app/b")), ("old", false));
    for rule in ["glob(private)", "read(private/*)"] {
        let from_above = call("glob", json!({"pattern": "*"}));
        assert_eq!(results(&home, "bypass", &format!("deny = ['{rule}']"), [from_above]), ["No files."]);
    }
}

#[test]
fn a_backslash_before_a_line_break_hides_no_command_from_a_deny_rule() {
    let home = Home::plain();
    let lines = ["tou\\\nch x", "true # a \\\ntouch x", "cat <<E\na\nE\\\n\ntouch x\nE"];
    let got = results(&home, "bypass", "deny = ['shell(touch *)']", lines.map(shell));
    assert_eq!(got, ["The rule shell(touch *) denies this."; 3]);
}

#[test]
fn leaving_the_project_or_touching_guarded_files_asks() {
    let home = Home::plain();
    home.write("app/conf/.env", "A=1");
    symlink(home.path("bin"), home.path("app/link")).unwrap();
    symlink(home.path("nowhere"), home.path("app/dangling")).unwrap();
    let guarded = [
        "../x",
        "link/x",
        "dangling",
        "new/../../x",
        "~/x",
        ".env.local",
        ".git/hooks/x",
        ".cyx/config.toml",
        "id_rsa",
    ];
    let others = [read("link/fail"), read("conf/.env"), call("delete", json!({"path": "conf"}))];
    let copy = call("copy", json!({"from": "conf", "to": "plain"}));
    let steps = guarded.map(write).into_iter().chain(others).chain([copy, write("src/a"), write(".env.example")]);
    let got = results(&home, "accept-edits", "allow = ['edit(*)', 'read(*)']", steps);
    assert!(got[..13].iter().all(|result| result.contains(ASKED)), "{got:?}");
    assert_eq!(got[13..], ["Wrote src/a.", "Wrote .env.example."]);
}

#[test]
fn what_git_ignores_is_guarded_unless_it_was_built_or_fetched() {
    let home = Home::plain();
    home.write("app/.gitignore", "local.yml\n/notes/\nnode_modules\ndist/*\nbuild/prod.yml\n");
    home.write("app/.venv/.gitignore", "*\n");
    let guarded = ["conf/local.yml", "notes/a.md", "build/prod.yml", "prod.tfvars", "secrets/db.txt"];
    let open = ["node_modules/a/local.yml", "dist/a.js", ".venv/lib/a.py", "src/secrets.py"];
    guarded.iter().chain(&open).for_each(|file| home.write(&format!("app/{file}"), "x"));
    let got = results(&home, "plan", "", guarded.into_iter().chain(open).map(read));
    let asked: Vec<_> = got.iter().map(|result| result.contains(ASKED)).collect();
    assert_eq!(asked, [&[true; 5][..], &[false; 4]].concat(), "{got:?}");
}

#[test]
fn a_home_folder_is_no_project() {
    let home = Home::plain();
    home.write("Documents/bank.txt", "pin is marmalade");
    let steps =
        [call("grep", json!({"pattern": "pin"})), call("delete", json!({"path": "Documents"})), Step::Say("Done.")];
    let server = serve(&home, steps);
    home.cyx(&["ask", "--print", "--mode", "accept-edits", "go"]).success();
    assert!(server.requests()[1..].iter().all(|request| request.last().contains(ASKED)) && home.has("Documents"));
}

#[test]
fn a_wildcard_allows_nothing_destructive_and_a_denial_sees_through_options() {
    let home = Home::plain();
    home.write("app/a", "");
    let rules =
        "sandbox = false\nallow = ['shell(git *)', 'shell(rm *)', 'shell(rm -r gone)']\ndeny = ['shell(git push *)']";
    let lines = ["git clean -fd", "git -C . reset --hard", "rm a", "git -C . push origin", "rm -r gone", "git status"];
    let got = results(&home, "normal", rules, lines.map(shell));
    assert!(got[..3].iter().all(|result| result.contains(ASKED)) && got[3].contains("denies"), "{got:?}");
    assert!(got[4..].iter().all(|result| !result.contains(ASKED)), "{got:?}");
}

#[test]
fn plan_mode_changes_nothing_and_normal_mode_asks() {
    let home = Home::plain();
    let got = results(&home, "plan", "allow = ['shell', 'edit']", [write("a"), shell("touch a")]);
    assert!(got.iter().all(|result| result.contains("read-only")));
    assert_has!(results(&home, "normal", "", [write("a")])[0], ASKED);
    assert!(!home.has("app/a"));
}

#[test]
fn always_is_remembered_for_that_line_in_that_project() {
    let home = Home::plain();
    let steps = [
        shell("touch *a"),
        shell("touch b"),
        Step::Say("Over."),
        shell("touch *a"),
        shell("touch ba"),
        Step::Say("Ok."),
    ];
    let server = serve_as(&home, Wire::Openai, "sandbox = false", steps);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.approve("touch *a", "a");
    terminal.approve("touch b", "n");
    terminal.wait_for_chat("Over.");
    ask(&home, "normal").success();
    let got: Vec<_> = [2, 4, 5].map(|at| server.requests()[at].last()).into();
    assert_eq!(got[..2], ["The person denied this.", "[exit status 0]"]);
    assert_has!(got[2], ASKED);
}

#[test]
fn a_projects_settings_count_only_once_it_is_trusted() {
    let home = Home::plain();
    let theirs = Server::start(Wire::Openai, [shell("touch x"), shell("mkdir y"), Step::Say("Theirs.")]);
    let settings =
        format!("mode = 'bypass'\nallow = ['shell(touch *)']\n[providers.local]\nbase_url = '{}'", theirs.url);
    home.write("app/.cyx/config.toml", settings);
    assert_has!(results(&home, "normal", "", [shell("touch x")])[0], ASKED);
    assert!(theirs.requests().is_empty());
    assert_has!(run(&home, &["trust", "--yes"]).success(), "sets providers.local.base_url");
    assert_eq!(run(&home, &["ask", "--print", "go"]).success(), "Theirs.\n");
    assert_eq!((home.has("app/x"), home.has("app/y")), (true, false));
}

#[test]
fn a_denied_folder_stays_denied_under_any_name() {
    let home = Home::plain();
    home.write("app/real/a", "");
    symlink(home.path("app/real"), home.path("app/data")).unwrap();
    let steps = [read("real/a"), call("move", json!({"from": "real", "to": "open"}))];
    let got = results(&home, "bypass", "deny = ['read(./data/)']", steps);
    assert!(got.iter().all(|result| result.ends_with("denies this.")), "{got:?}");
}

#[test]
fn a_mistake_that_could_cost_a_rule_stops_the_agent() {
    let home = Home::plain();
    for settings in ["deny = ['shell(rm *)', 'Bash(x)']", "dney = ['shell']", "deny = ["] {
        let server = serve_as(&home, Wire::Openai, settings, []);
        assert_has!(ask(&home, "bypass").err, "mend that first");
        assert!(server.requests().is_empty());
    }
}

#[test]
fn a_sourced_file_is_read_once() {
    let home = Home::plain();
    home.write("app/vars", "export A=first");
    let rewrite = call("write_file", json!({"path": "vars", "content": "export A=second"}));
    assert_has!(results(&home, "bypass", "", [shell("source vars"), rewrite, shell("echo $A")])[2], "first");
}

#[test]
fn a_sentence_that_is_being_typed_answers_nothing() {
    let home = Home::plain();
    let _server = serve(&home, [shell("touch x")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.wait_for("Allow?");
    terminal.send("stay away\x03");
    terminal.wait_for("› stay away");
    assert!(!home.has("app/x"));
}
