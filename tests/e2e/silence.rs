//! When there must be no banner, and nothing kept.

use crate::support::{Home, Host, Shell, Terminal};

const BANNER: &str = "cyx  ";

/// The failure before it is still the last one.
fn assert_nothing_was_kept(terminal: &mut Terminal) {
    assert_has!(terminal.run("cyx why"), "Command  fail advice");
}

fn open_after_a_failure(home: &Home) -> Terminal {
    let mut terminal = home.open();
    assert_has!(terminal.run("fail advice"), BANNER);
    terminal
}

everywhere! {
    fn after_success_or_a_line_that_runs_nothing(home) {
        let mut terminal = open_after_a_failure(home);
        // In fish, these two leave the status of the command before them.
        for line in ["", home.shell.pick("# remark", "", "set colour red"), home.shell.pick("", "", "# remark")] {
            assert_eq!(terminal.run(line), "");
        }
        assert_eq!(terminal.run("fail widget a; true"), "made-up error: widget a");
        assert_nothing_was_kept(&mut terminal);
        terminal.run("no-such-tool");
        terminal.run(home.shell.pick("a=1", "a=1", "set a 1"));
        assert_has!(terminal.run("cyx why"), "Command  no-such-tool");
    }

    fn after_ctrl_c(home) {
        home.script("slow", "fail widget a; exec sleep 600");
        let mut terminal = open_after_a_failure(home);
        terminal.send("slow\r");
        terminal.wait_for("widget a");
        terminal.send("\x03");
        assert_lacks!(terminal.next_prompt(), BANNER);
        assert_nothing_was_kept(&mut terminal);
    }

    fn for_what_a_full_screen_program_showed(home) {
        home.script("viewer", r"printf '\033[?1049h'; fail widget a; printf '\033[?1049l'; exit 3");
        assert_eq!(home.open().run("viewer"), "");
    }

    fn over_a_full_screen_program_that_died(home) {
        home.script("viewer", r"fail widget a; printf '\033[?1049h'; exit 3");
        let mut terminal = home.open();
        terminal.run("viewer");
        assert_lacks!(terminal.text(), BANNER);
    }

    fn for_what_happened_in_a_repl(home) {
        let mut terminal = open_after_a_failure(home);
        terminal.send("python3 -q\r");
        terminal.wait_for(">>>");
        terminal.send("print('made-up error: widget', 'inner')\r");
        terminal.wait_for("widget inner\n>>>");
        assert_lacks!(terminal.run("exit(3)"), BANNER);
        assert_nothing_was_kept(&mut terminal);
    }

    fn for_what_happened_on_another_machine(home) {
        home.script("ssh", "printf 'dev@far:~$ '; read -r line; $line");
        let mut terminal = open_after_a_failure(home);
        terminal.send("ssh far\r");
        terminal.wait_for("dev@far:~$");
        assert_lacks!(terminal.run("fail widget remote"), BANNER);
        assert_nothing_was_kept(&mut terminal);
    }

    fn for_a_failure_that_a_nested_shell_has_answered(home) {
        home.set_up(home.shell);
        // The outer shell cannot tell from this name that a shell ran.
        home.script("enter", &format!("exec {}", home.shell.name()));
        let mut terminal = home.open();
        terminal.run("enter");
        terminal.assert_banner_comes();
        terminal.send("\x04");
        assert_lacks!(terminal.next_prompt(), BANNER);
    }

    /// The kernel adds each child's page faults to its parent's count when it is reaped.
    #[cfg(target_os = "linux")]
    fn no_process_starts_after_a_success(home) {
        let mut terminal = open_after_a_failure(home);
        let stat = format!("/proc/{}/stat", terminal.shell_pid());
        let faults_of_children = || std::fs::read_to_string(&stat).unwrap().split(' ').nth(10).unwrap().to_owned();
        let before = faults_of_children();
        for line in ["", "true", "echo word", "cd bin", ""] {
            terminal.run(line);
        }
        assert_eq!(faults_of_children(), before);
        terminal.run("sh -c true");
        assert_ne!(faults_of_children(), before);
    }
}

#[test]
fn tracing_in_zsh_shows_nothing_of_the_hooks() {
    let home = Home::new(Shell::Zsh, Host::Proxy);
    let mut terminal = home.open();
    terminal.run("set -x");
    terminal.assert_banner_comes();
    assert_lacks!(terminal.text(), "__cyx");
}
