//! What is particular to tmux, where there is no proxy.

use nix::sys::signal::{Signal, kill};

use crate::support::{CYX, Home, Host, Terminal, eventually, has_ended};

macro_rules! in_tmux {
    ($(fn $name:ident($home:ident) $body:block)*) => {$(
        mod $name {
            use super::*;
            fn test($home: &Home) $body
            cases!(bash Bash Tmux, zsh Zsh Tmux, fish Fish Tmux);
        }
    )*};
}

fn assert_log_and_banners_both_work(home: &Home, terminal: &mut Terminal) {
    assert_has!(terminal.run("fail retry"), "  1  touch ready && fail retry ");
    assert_eq!(terminal.run("fail quietly"), "made-up error: quietly");
    home.script("unended", "printf 'made-up error: widget a'; exit 3");
    assert_has!(terminal.run("unended"), "\ncyx  Widget a is broken.");
    eventually("the log has the output", || home.read("log").contains("made-up error: quietly"));
}

fn log_command(home: &Home) -> String {
    format!("cat >>{}", home.path("log").display())
}

in_tmux! {
    fn a_worker_that_is_slow_to_start_gets_no_rival(home) {
        let mut terminal = home.open();
        let worker = home.worker();
        let session = home.session();
        // This is how the folder looks until the worker listens.
        terminal.assert_banner_comes();
        kill(worker, Signal::SIGSTOP).unwrap();
        std::fs::remove_file(session.join("socket")).unwrap();
        let note = std::fs::File::create(session.join("worker")).unwrap();
        note.set_modified(std::time::SystemTime::now() + std::time::Duration::from_secs(600)).unwrap();
        home.write(".config/cyx/config.toml", "deadline_ms = 500");
        terminal.assert_no_banner_comes();
        assert!(!session.join("socket").exists() && !has_ended(worker));
        kill(worker, Signal::SIGCONT).unwrap();
    }

    fn tmux_sees_the_real_program(home) {
        let mut terminal = home.open();
        assert_eq!(home.tmux(&["display", "-p", "#{pane_pid}"]), terminal.shell_pid().to_string());
        terminal.send("sleep 600\r");
        eventually("tmux names it", || home.tmux(&["display", "-p", "#{pane_current_command}"]) == "sleep");
    }

    fn a_pipe_opened_after_ours_keeps_working(home) {
        let mut terminal = home.open();
        terminal.assert_banner_comes();
        home.tmux(&["pipe-pane", &log_command(home)]);
        assert_log_and_banners_both_work(home, &mut terminal);
    }

    fn a_pipe_opened_before_ours_keeps_working(home) {
        let mut terminal = Terminal::at_prompt(&mut home.tmux_client());
        home.tmux(&["pipe-pane", &log_command(home)]);
        terminal.run("cyx shell");
        assert_log_and_banners_both_work(home, &mut terminal);
    }

    fn each_pane_has_a_worker_that_ends_with_it(home) {
        let mut terminal = home.open();
        terminal.run("fail advice");
        let first = home.session();
        let worker = home.worker();
        home.tmux(&["new-window"]);
        terminal.next_prompt();
        assert_has!(terminal.run("cyx why"), "Nothing has failed");
        home.tmux(&["kill-window", "-t", ":0"]);
        eventually("the first worker is gone", || has_ended(worker) && !first.exists());
        terminal.assert_banner_comes();
    }

    fn a_respawned_pane_starts_afresh(home) {
        let mut terminal = home.open();
        terminal.run("fail advice");
        home.tmux(&["respawn-pane", "-k"]);
        terminal.next_prompt();
        terminal.assert_banner_comes();
        assert_has!(terminal.run("cyx doctor"), "is listening");
    }

    fn cyx_can_be_the_default_shell(home) {
        home.configure(&format!("shell = '{}'", home.shell.path().display()));
        let mut terminal = Terminal::at_prompt(home.tmux_client().env("SHELL", CYX));
        terminal.assert_banner_comes();
        assert_eq!(home.tmux(&["display", "-p", "#{pane_pid}"]), terminal.shell_pid().to_string());
    }
}

#[test]
fn a_terminal_that_inherits_a_panes_variables_is_wrapped_on_its_own() {
    let home = Home::new(crate::support::Shell::Bash, Host::Tmux);
    let mut pane = home.open();
    pane.run("fail advice");
    let inherited = ["TMUX", "TMUX_PANE", "CYX_SESSION"].map(|name| (name, pane.run(&format!("echo ${name}"))));
    let mut other = Terminal::at_prompt(home.command("bash").envs(inherited));
    other.assert_banner_comes();
    assert_has!(pane.run("cyx why"), "The cable is out.");
}
