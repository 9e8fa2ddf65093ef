//! The worker and its private folder.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::Path;

use nix::sys::signal::{Signal, kill};

use crate::support::{CYX, Home, Host, Terminal, eventually, has_ended};

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

everywhere! {
    fn one_that_is_killed_is_replaced(home) {
        let mut terminal = home.open();
        for _ in 0..2 {
            terminal.assert_banner_comes();
            let worker = home.worker();
            kill(worker, Signal::SIGKILL).unwrap();
            // A child that it was just starting holds its descriptors a little longer.
            let is_closed = || UnixStream::connect(home.session().join("socket")).is_err();
            eventually("the worker is dead", || has_ended(worker) && is_closed());
            assert_eq!(terminal.run("echo alive"), "alive");
        }
        terminal.assert_banner_comes();
        assert_has!(terminal.run("cyx doctor"), "is listening");
    }

    fn one_that_is_stopped_holds_nothing_up(home) {
        let mut terminal = home.open();
        terminal.assert_banner_comes();
        kill(home.worker(), Signal::SIGSTOP).unwrap();
        assert!(terminal.run("seq 100000").ends_with("\n100000"));
        terminal.assert_banner_comes();
    }

    fn its_folder_is_private_holds_no_output_and_goes_with_the_shell(home) {
        home.add_to_rc("umask 000");
        home.script("leak", "echo \"token $((7000 + 707))-secret\"; fail widget a");
        let mut terminal = home.open();
        assert_has!(terminal.run("leak"), "token 7707-secret");
        let session = home.session();
        let worker = home.worker();
        assert_eq!([mode(&session), mode(&session.join("socket")), mode(&session.join("key"))], [0o700, 0o600, 0o600]);
        assert_eq!(home.files_holding("7707-secret"), [""; 0].map(Path::new));
        let key = std::fs::read_to_string(session.join("key")).unwrap();
        terminal.run("env >environment");
        assert_lacks!(home.read("environment"), key);
        terminal.exit();
        eventually("the folder and the worker are gone", || !session.exists() && has_ended(worker));
    }

    fn a_folder_that_a_cleaner_removes_is_made_again(home) {
        let mut terminal = home.open();
        terminal.assert_banner_comes();
        std::fs::remove_dir_all(home.session()).unwrap();
        terminal.assert_banner_comes();
        terminal.run("cyx fix");
        eventually("the fix has run", || home.has("probe"));
        assert_eq!(mode(&home.session()), 0o700);
    }

    fn one_that_hangs_is_replaced(home) {
        let mut terminal = home.open();
        terminal.assert_banner_comes();
        let worker = home.worker();
        // It waits a second for each client that says nothing.
        let _silent: Vec<_> = (0..100).map(|_| UnixStream::connect(home.session().join("socket")).unwrap()).collect();
        home.write(".config/cyx/config.toml", "deadline_ms = 200");
        terminal.assert_no_banner_comes();
        eventually("the worker is ended", || has_ended(worker));
        home.configure("");
        terminal.assert_banner_comes();
    }

    fn an_upgrade_that_moves_a_links_target_changes_nothing(home) {
        let install = |version: &str| home.sh(&format!("mkdir {version}; cp {CYX} {version}/cyx; ln -sf ~/{version}/cyx bin/cyx"));
        install("old");
        home.sh(&format!("bin/cyx setup {}", home.shell.name()));
        let mut terminal = match home.host {
            Host::Proxy => home.open_shell(&[]),
            Host::Tmux => Terminal::at_prompt(&mut home.tmux_client()),
        };
        terminal.assert_banner_comes();
        install("new");
        home.sh("rm -r old");
        terminal.assert_banner_comes();
        let worker = home.worker();
        kill(worker, Signal::SIGKILL).unwrap();
        eventually("the worker is dead", || has_ended(worker) && UnixStream::connect(home.session().join("socket")).is_err());
        terminal.assert_banner_comes();
    }
}

in_each_shell! {
    fn all_is_cleared_away_when_the_proxy_is_hung_up_or_killed(home) {
        for signal in [Signal::SIGHUP, Signal::SIGKILL] {
            let mut terminal = home.open();
            terminal.assert_banner_comes();
            let shell = terminal.shell_pid();
            let worker = home.worker();
            kill(terminal.pid(), signal).unwrap();
            eventually("all is gone", || home.sessions().is_empty() && has_ended(worker) && has_ended(shell));
        }
    }
}
