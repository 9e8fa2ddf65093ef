//! Whatever breaks under a live shell, the shell goes on, and no byte is lost.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::geteuid;

use crate::support::{CYX, DATABASE, Home, Terminal, eventually, has_ended};

/// More than the relay keeps for its worker.
const LINES: usize = 400_000;

fn write_flood(home: &Home) {
    home.script("flood", &format!("echo THE-START; seq {LINES}; echo THE-END"));
}

#[track_caller]
fn assert_whole_flood_comes(terminal: &mut Terminal) {
    let shown = String::from_utf8(terminal.bytes_until("THE-END")).unwrap();
    let (_, numbers) = shown.split_once("THE-START\r\n").unwrap();
    let wanted: String = (1..=LINES).map(|number| format!("{number}\r\n")).collect();
    assert!(numbers.starts_with(&(wanted + "THE-END")), "bytes were lost or added");
    terminal.next_prompt();
}

/// Output, keys and statuses all get through.
#[track_caller]
fn assert_unharmed(home: &Home, terminal: &mut Terminal) {
    terminal.send("flood\r");
    assert_whole_flood_comes(terminal);
    terminal.run("fail quietly");
    assert_eq!(terminal.run(&format!("echo é {}", home.shell.status())), "é 3");
}

/// A fish that cannot save its first settings complains over its prompt, with or without cyx.
fn use_the_shell_once(home: &Home) {
    home.open_with(|command| _ = command.env("CYX_DISABLE", "1")).exit();
}

fn open(home: &Home) -> Terminal {
    write_flood(home);
    let mut terminal = home.open();
    terminal.assert_banner_comes();
    terminal
}

in_each_shell! {
    fn the_worker_is_killed_in_the_middle_of_output(home) {
        let mut terminal = open(home);
        let worker = home.worker();
        terminal.send("flood\r");
        eventually("the output has begun", || terminal.unread() > 500);
        kill(worker, Signal::SIGKILL).unwrap();
        assert_whole_flood_comes(&mut terminal);
        eventually("the worker is dead", || has_ended(worker));
        terminal.assert_banner_comes();
    }

    fn the_worker_hangs(home) {
        let mut terminal = open(home);
        let worker = home.worker();
        home.write(".config/cyx/config.toml", "deadline_ms = 50");
        // Without its id, nothing can wake it.
        fs::remove_file(home.session().join("worker")).unwrap();
        kill(worker, Signal::SIGSTOP).unwrap();
        assert_unharmed(home, &mut terminal);
        terminal.assert_no_banner_comes();
        kill(worker, Signal::SIGKILL).unwrap();
        eventually("the worker is dead", || has_ended(worker));
        home.configure("");
        terminal.assert_banner_comes();
    }

    fn the_terminal_stops_reading(home) {
        home.script("both", "stty -echo; flood </dev/null & read -r word; echo \"$word\" >typed; wait; stty echo");
        let mut terminal = open(home);
        terminal.send("both\r");
        eventually("output is piling up", || terminal.unread() > 500);
        terminal.send("keys get through\r");
        eventually("the keys have arrived", || home.read("typed") == "keys get through\n");
        assert_whole_flood_comes(&mut terminal);
        terminal.assert_banner_comes();
    }

    fn home_is_read_only(home) {
        write_flood(home);
        use_the_shell_once(home);
        home.sh("chmod -R a-w .; chmod u+w run");
        // Root writes wherever it likes, unless it gives that right up.
        let lower = if geteuid().is_root() { "setpriv --bounding-set -dac_override" } else { "" };
        let mut terminal = Terminal::at_prompt(home.command("sh").args(["-c", &format!("exec {lower} $0 shell"), CYX]));
        assert_has!(terminal.run("touch proof"), "Permission denied");
        terminal.assert_banner_comes();
        assert_unharmed(home, &mut terminal);
        home.sh("chmod -R u+w .");
        assert!(!home.has(DATABASE));
    }

    fn no_byte_can_be_written_to_any_file(home) {
        write_flood(home);
        use_the_shell_once(home);
        let mut terminal = Terminal::at_prompt(home.command("sh").args(["-c", "trap '' XFSZ; ulimit -f 0; exec $0 shell", CYX]));
        assert_has!(terminal.text(), "cyx: starting the plain shell");
        assert_unharmed(home, &mut terminal);
        assert!(home.sessions().is_empty());
    }

    fn the_working_directory_is_deleted(home) {
        let mut terminal = open(home);
        terminal.run("mkdir gone; cd gone; rmdir ../gone");
        terminal.assert_banner_comes();
        assert_unharmed(home, &mut terminal);
        terminal.run("cd; cyx fix --yes");
        terminal.assert_banner_comes();
    }

    fn the_working_directory_is_gone_before_the_start(home) {
        write_flood(home);
        let start = "mkdir gone; cd gone; rmdir ../gone; exec $0 shell";
        let mut terminal = Terminal::at_prompt(home.command("sh").args(["-c", start, CYX]));
        terminal.assert_banner_comes();
        assert_unharmed(home, &mut terminal);
    }

    fn the_database_and_the_settings_turn_to_garbage(home) {
        let mut terminal = open(home);
        terminal.run("cyx audit");
        let garbage: Vec<_> = (0..=255).cycle().take(50_000).collect();
        for file in [DATABASE, &format!("{DATABASE}-wal"), ".config/cyx/config.toml"] {
            home.write(file, &garbage);
        }
        assert_unharmed(home, &mut terminal);
        home.configure("");
        terminal.assert_banner_comes();
    }
}

#[cfg(debug_assertions)]
mod panics {
    use super::*;

    fn open(home: &Home) -> Terminal {
        write_flood(home);
        home.open_with(|command| _ = command.env("CYX_TEST_PANICS", home.path("panics")))
    }

    in_each_shell! {
        fn at_the_start_they_leave_the_plain_shell(home) {
            ["settings", "start"].iter().for_each(|place| home.write(&format!("panics/{place}"), ""));
            let mut terminal = open(home);
            assert_has!(terminal.text(), "starting the plain shell: cyx has crashed");
            assert_unharmed(home, &mut terminal);
        }

        fn after_a_failure_they_cost_only_its_banner(home) {
            let mut terminal = open(home);
            for place in ["panics/report", "panics/worker"] {
                terminal.assert_banner_comes();
                let worker = home.worker();
                home.write(place, "");
                if place.ends_with("report") {
                    // Without it, bash and zsh start that process too.
                    fs::remove_file(home.session().join("answers")).unwrap();
                }
                terminal.assert_no_banner_comes();
                fs::remove_file(home.path(place)).unwrap();
                eventually("a crashed worker is gone", || place.ends_with("report") || has_ended(worker));
                assert_unharmed(home, &mut terminal);
            }
            terminal.assert_banner_comes();
        }
    }
}
