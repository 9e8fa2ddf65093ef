//! `cyx fix`, `cyx why` and `cyx mute`, in the shell that failed.

use crate::support::{CYX, Home, Shell, Terminal};

/// Also waits for the fix to have run, which in fish is after one more prompt.
fn fix_until(home: &Home, terminal: &mut Terminal, line: &str, file: &str) {
    terminal.send(&format!("{line}\r"));
    terminal.wait_until(file, |_| home.has(file));
    terminal.run_until("echo settled", "\nsettled");
}

/// Called by its path, cyx can only put the fix on fish 4's edit line.
fn run_fix(home: &Home, terminal: &mut Terminal, call: &str, text: &str) -> String {
    if call.contains('/') && home.shell == Shell::Fish && home.sh("fish -c 'echo $version'").as_str() > "4" {
        terminal.send(&format!("{call}\r"));
        terminal.wait_for_typed_line();
        return terminal.run_until("", text);
    }
    terminal.run_until(call, text)
}

fn assert_state_holds(home: &Home, call: &str) {
    home.write("settings", format!("{}\necho sourced\n", home.shell.pick("size=9", "size=9", "set -g size 9")));
    let mut terminal = home.open();
    terminal.run("fail state");
    run_fix(home, &mut terminal, call, "sourced");
    assert_eq!(terminal.run("echo $COLOUR $size $PWD"), format!("green 9 {}", home.path("bin").display()));
    assert_has!(terminal.run("history | cat"), "export COLOUR=green && cd bin && source ../settings");
}

everywhere! {
    fn a_fix_changes_the_shell_itself_and_enters_history(home) {
        assert_state_holds(home, "cyx fix");
    }

    fn so_it_does_when_cyx_is_called_by_its_path(home) {
        symlink_elsewhere(home);
        assert_state_holds(home, "./by-path fix");
    }

    fn a_risky_fix_is_confirmed_first(home) {
        let mut terminal = home.open();
        terminal.run("fail widget first");
        terminal.send("cyx fix 3\r");
        terminal.wait_for("[destructive] Run it? [y/N]");
        terminal.run("");
        terminal.run("clear");
        assert!(!home.has("third"));
        terminal.send("cyx fix 3\r");
        terminal.wait_for("Run it?");
        fix_until(home, &mut terminal, "y", "third");
        fix_until(home, &mut terminal, "cyx fix 2", "second");
        assert!(!home.has("first"));
    }

    fn a_fix_that_fails_is_diagnosed(home) {
        symlink_elsewhere(home);
        let mut terminal = home.open();
        for call in ["cyx fix", "./by-path fix"] {
            terminal.run("fail chain");
            assert_has!(run_fix(home, &mut terminal, call, "another go"), "  1  touch ready && fail retry ");
        }
    }

    fn what_cannot_be_run_is_refused(home) {
        let mut terminal = home.open();
        assert_has!(terminal.run("cyx fix"), "Nothing has failed");
        terminal.run("fail blank");
        assert_has!(terminal.run("cyx fix --yes"), "only you know what goes in the blank");
        assert_has!(terminal.run("cyx fix 2"), "there is no fix 2");
        terminal.run("fail advice");
        assert_has!(terminal.run("cyx fix"), "no command can do this: Plug it in.");
        terminal.run("fail in a new way");
        assert_has!(terminal.run("cyx fix"), "there is no fix for the last failure");
    }

    fn why_tells_all(home) {
        let mut terminal = home.open();
        terminal.run("fail widget first");
        terminal.run("true");
        let why = terminal.run("cyx why");
        for part in ["test/widget", "made-up.yaml", "Matched  made-up error: widget first", "  3  touch third"] {
            assert_has!(why, part);
        }
        assert_has!(why, "Command  fail widget first\nStatus   3");
        terminal.run("cyx why --json >why.json");
        let json: serde_json::Value = serde_json::from_str(&home.read("why.json")).unwrap();
        assert_eq!((&json["exit_code"], &json["fixes"][0]["command"]), (&3.into(), &"touch first".into()));
    }

    fn mute_can_be_undone(home) {
        let mut terminal = home.open();
        terminal.assert_banner_comes();
        assert_has!(terminal.run("cyx mute"), "Muted test/widget");
        terminal.assert_no_banner_comes();
        assert_eq!(terminal.run("cyx mute --list"), "test/widget");
        assert_has!(terminal.run("fail advice"), "The cable is out.");
        terminal.run("cyx mute --undo");
        terminal.assert_banner_comes();
    }
}

fn symlink_elsewhere(home: &Home) {
    std::os::unix::fs::symlink(CYX, home.path("by-path")).unwrap();
}

in_each_shell! {
    fn a_fix_asked_for_by_a_shell_without_hooks_does_not_run_later(home) {
        let mut terminal = home.open();
        terminal.run("fail widget first");
        assert_has!(terminal.run("sh -c 'cyx fix; true'"), "cannot run a fix");
        terminal.run("true");
        assert!(!home.has("first"));
    }

    fn a_failure_later_in_the_line_is_not_blamed_on_the_fix(home) {
        let mut terminal = home.open();
        terminal.run("fail widget first");
        fix_until(home, &mut terminal, "cyx fix; fail retry", "first");
        assert_lacks!(terminal.text(), "touch ready && touch first");
    }
}
