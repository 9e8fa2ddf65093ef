//! `explain`, `config`, `doctor` and `completions`, and the commands that need a session without one.

use serde_json::json;

use crate::support::{Done, Home};

#[test]
fn explain_answers_in_json_or_in_words() {
    let home = Home::plain();
    let explain = |args: &[&str], output: &[u8]| Done::of(home.cyx_command(&["explain"]).args(args), output);
    let args = ["--json", "--command=make all", "--exit-code=2"];
    let found = explain(&args, b"\x1b[31mmade-up error: retry\x1b[0m\r\n");
    let fix = json!({
        "pattern": "test/retry", "description": "It needs another go.",
        "command": "touch ready && make all", "risk": "safe",
    });
    assert_eq!((found.code(), found.json()), (0, json!({"fixes": [fix]})));
    assert_eq!(explain(&args, b"made-up error: advice\n").json()["fixes"][0]["command"], json!(null));
    let unknown = explain(&args, b"\xff\0 nothing known\n");
    assert_eq!((unknown.code(), unknown.json()), (1, json!({"fixes": []})));
    assert_has!(explain(&[], b"made-up error: widget a").success(), "Widget a is broken.\n  1  touch a\n");
    assert_eq!(explain(&["--exit-code=many"], b"").code(), 2);
}

#[test]
fn config_sets_gets_and_unsets_and_keeps_comments() {
    let home = Home::plain();
    home.configure("# mine\nkey = 'alt-j' # close by");
    home.cyx(&["config", "set", "key", "ctrl-g"]).success();
    assert_has!(home.read(".config/cyx/config.toml"), "# mine\nkey = \"ctrl-g\" # close by");
    assert_eq!(home.cyx(&["config", "get", "key"]).success(), "ctrl-g\n");
    home.cyx(&["config", "unset", "key"]).success();
    assert_eq!(home.cyx(&["config", "--json"]).json()["key"], "alt-k");
}

#[test]
fn config_refuses_mistakes_and_loses_nothing() {
    let home = Home::plain();
    for (name, value, reason) in
        [("keys", "alt-j", "`key`"), ("key", "ctrl-c", "terminal"), ("deadline_ms", "0", "from 1")]
    {
        let done = home.cyx(&["config", "set", name, value]);
        assert_eq!(done.code(), 2);
        assert_has!(done.err, reason);
    }
    home.configure("key = ");
    let broken = home.read(".config/cyx/config.toml");
    for args in [["config", "set", "key", "alt-j"].as_slice(), &["mute", "test/widget"], &["config"]] {
        let done = home.cyx(args);
        assert_eq!(done.code(), 1);
        assert_has!(done.err, "config.toml:2: ");
    }
    assert_eq!(home.read(".config/cyx/config.toml"), broken);
}

#[test]
fn doctor_names_each_problem_with_its_line() {
    let home = Home::plain();
    assert_has!(home.cyx(&["doctor"]).success(), "Run `cyx setup bash`.");
    home.configure("keys = 1");
    home.write(".config/cyx/patterns/broken.yaml", "- id: test/broken\n  wehn: {}\n");
    let done = home.cyx(&["doctor"]);
    assert_eq!(done.code(), 1);
    assert_has!(done.out, "config.toml:2: ");
    assert_has!(done.out, "broken.yaml:2: ");
    assert_eq!(home.cyx(&["doctor", "--json"]).json()["ok"], false);
}

#[test]
fn outside_a_session_fix_and_why_say_how_to_get_one() {
    let home = Home::plain();
    for command in ["fix", "why", "mute"] {
        let done = home.cyx(&[command]);
        assert_eq!(done.code(), 1);
        assert_has!(done.err, "cyx shell");
    }
    assert_has!(home.cyx(&["mute", "test/none"]).err, "there is no pattern");
}

everywhere! {
    fn doctor_is_content_after_setup(home) {
        home.set_up(home.shell);
        let report = home.open().run("cyx doctor");
        assert_has!(report, ":1 starts cyx");
        assert_has!(report, "is listening");
        assert_lacks!(report, "problem");
    }
}

in_each_shell! {
    fn completions_load_silently_and_complete(home) {
        let mut terminal = home.open();
        let load = home.shell.pick(
            "source <(cyx completions bash)",
            "autoload -U compinit; compinit -u -D; source <(cyx completions zsh)",
            "cyx completions fish | source",
        );
        assert_eq!(terminal.run(load), "");
        terminal.send("cyx doct\t");
        terminal.wait_for_line("cyx doctor ‸");
    }
}

#[test]
fn a_setting_with_a_mistake_is_neither_overwritten_nor_taken_for_its_default() {
    let home = Home::plain();
    let text = "muted = ['a/one', 3]\nretention_days = '365'\n";
    home.write(".config/cyx/config.toml", text);
    for args in [&["mute", "test/advice"], &["recall", "prune"]] {
        let done = home.cyx(args);
        assert_eq!(done.code(), 1);
        assert_has!(done.err, "config.toml:1");
    }
    assert_eq!(home.read(".config/cyx/config.toml"), text);
}

#[test]
fn a_link_to_settings_that_are_yet_to_be_written_stays_and_new_folders_are_private() {
    let home = Home::plain();
    home.sh("ln -sf ../../dotfiles/cyx.toml .config/cyx/config.toml; cyx config set key ctrl-g; cyx memory add Tea");
    assert_has!(home.read("dotfiles/cyx.toml"), "ctrl-g");
    assert_has!(home.sh("ls -ld .local/share/cyx"), "drwx------");
}

#[test]
fn whatever_takes_the_json_flag_prints_json() {
    let home = Home::plain();
    home.write(".config/cyx/config.toml", "[mcp.far]\nurl = 'http://127.0.0.1:1/mcp'\n");
    let lines = [
        "config path",
        "config set deadline_ms 90",
        "config unset deadline_ms",
        "learn export --pack out",
        "mcp auth far --remove",
        "providers logout openai",
    ];
    for line in lines {
        let printed = home.sh(&format!("cyx {line} --json"));
        assert!(serde_json::from_str::<serde_json::Value>(&printed).is_ok(), "{line}: {printed}");
    }
    assert_eq!(home.cyx(&["learn", "review", "--json"]).code(), 2);
}
