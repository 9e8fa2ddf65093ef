//! How a failure reaches the worker, and what happens when the answer is late.

use std::fs;
use std::path::PathBuf;

use nix::sys::signal::{Signal, kill};

use crate::support::{Home, Shell, Terminal, eventually, has_ended};

const ALT_K: &str = "\x1bk";

/// A terminal whose worker is listening.
fn open(home: &Home) -> Terminal {
    let mut terminal = home.open();
    terminal.assert_banner_comes();
    terminal
}

/// Runs a line while the worker can neither answer nor be woken.
fn run_past_deadline(home: &Home, terminal: &mut Terminal, line: &str) -> String {
    let worker = home.worker();
    home.write(".config/cyx/config.toml", "deadline_ms = 1\n");
    fs::remove_file(home.session().join("worker")).unwrap();
    kill(worker, Signal::SIGSTOP).unwrap();
    let shown = terminal.run(line);
    home.configure("");
    kill(worker, Signal::SIGCONT).unwrap();
    shown
}

everywhere! {
    fn only_fish_needs_a_process_for_a_banner(home) {
        let mut terminal = open(home);
        terminal.run(home.shell.pick("__cyx_exe=false", "__cyx_exe=false", "set __cyx_exe /usr/bin/false"));
        // A loaded machine can miss the hook's short wait.
        let has_banner = (0..20).any(|_| terminal.run("fail widget direct").contains("Widget direct is broken."));
        assert_eq!(has_banner, home.shell != Shell::Fish, "{}", terminal.text());
    }

    fn a_late_fix_reaches_the_key_with_its_banner(home) {
        let mut terminal = open(home);
        assert_eq!(run_past_deadline(home, &mut terminal, "fail widget late"), "made-up error: widget late");
        terminal.send(ALT_K);
        terminal.wait_for("cyx  Widget late is broken.");
        terminal.wait_for_line("touch late‸");
        terminal.send(ALT_K);
        terminal.wait_for_line("touch second‸");
        assert_eq!(terminal.text().matches("Widget late is broken.").count(), 1);
    }

    fn a_late_failure_still_opens_a_lesson(home) {
        home.script("acme", "[ \"$1\" = wake ] && touch awake; [ -e awake ] || { echo 'zork: the gate is shut'; exit 4; }");
        let mut terminal = open(home);
        run_past_deadline(home, &mut terminal, "acme up");
        terminal.run("acme wake");
        assert_has!(terminal.run("acme up"), "Learned: acme wake && acme up");
    }

    fn the_environment_is_left_in_no_file(home) {
        let mut terminal = open(home);
        terminal.run("export NOTE=7707-'S'ecret");
        terminal.assert_banner_comes();
        assert_eq!(home.files_holding("7707-Secret"), Vec::<PathBuf>::new());
        run_past_deadline(home, &mut terminal, "fail widget late");
        assert_eq!(home.files_holding("7707-Secret"), Vec::<PathBuf>::new());
    }
}

in_each_shell! {
    fn a_worker_that_starts_after_the_deadline_still_gets_the_failure(home) {
        let mut terminal = open(home);
        home.write(".config/cyx/config.toml", "deadline_ms = 1\n");
        let worker = home.worker();
        kill(worker, Signal::SIGKILL).unwrap();
        eventually("the worker is dead", || has_ended(worker));
        fs::remove_file(home.session().join("answers")).unwrap();
        terminal.run("fail widget late");
        eventually("it is diagnosed", || terminal.run("cyx why; true").contains("Widget late is broken."));
    }

    fn variables_that_were_exported_since_the_start_count(home) {
        home.write("other/cyx/config.toml", "deadline_ms = 60000\n");
        let pattern = "- {id: test/env, when: {output: novel}, cause: 'It is {{ env(\"ODD\") | length }} long.', fixes: [advice: Wait.]}";
        home.write("other/cyx/patterns/env.yaml", pattern);
        home.write("values", "export XDG_CONFIG_HOME=$HOME/other\nexport ODD='a\n\"$é=`'\n");
        let mut terminal = open(home);
        terminal.run("source ./values");
        assert_has!(terminal.run("fail novel"), "It is 7 long.");
    }

    fn a_directory_that_was_moved_is_not_taken_for_its_namesake(home) {
        let pattern = "- {id: test/here, when: {output: novel, if: exists('marker')}, cause: Here., fixes: [advice: Wait.]}";
        home.write(".config/cyx/patterns/here.yaml", pattern);
        home.write("app/marker", "");
        let mut terminal = open(home);
        terminal.run("cd app; mv ~/app ~/old; mkdir ~/app");
        assert_has!(terminal.run("fail novel"), "Here.");
    }

    fn a_limit_on_the_size_of_files_costs_neither_shell_nor_banner(home) {
        home.write("values", format!("export LONG={}\n", "x".repeat(100_000)));
        let mut terminal = open(home);
        terminal.run("source ./values; ulimit -f 64");
        terminal.assert_banner_comes();
        assert_eq!(terminal.run("echo alive"), "alive");
    }
}
