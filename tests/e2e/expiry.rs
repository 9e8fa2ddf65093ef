//! A fix is for one failure, one place and one use, and what has happened since can end it.

use crate::support::{Home, Shell, Terminal};

/// The key types nothing if the letters on each side of it meet.
#[track_caller]
fn assert_key_is_idle(terminal: &mut Terminal) {
    assert_eq!(terminal.run("echo a\x1bkb"), "ab");
}

/// `ready` mends it, and each run that works is counted.
fn add_job(home: &Home) {
    home.script("job", "[ -e ready ] || fail retry || exit; echo once >> ledger");
}

everywhere! {
    fn a_fix_is_offered_only_where_it_was_made(home) {
        let mut terminal = home.open();
        terminal.run("fail widget first");
        terminal.run("cd bin");
        assert_key_is_idle(&mut terminal);
        assert_has!(terminal.run("cyx fix --yes"), "go back there first");
        terminal.run("cd ..");
        terminal.run("\x1bk");
        assert!(home.has("first") && !home.has("bin/first"));
    }

    fn a_fix_is_taken_once(home) {
        add_job(home);
        let mut terminal = home.open();
        terminal.run("job");
        terminal.run("\x1bk");
        // The worker has seen the line by the time that its record is written.
        terminal.run("cyx audit >/dev/null");
        assert_key_is_idle(&mut terminal);
        assert_has!(terminal.run("cyx fix"), "has since succeeded");
        assert_eq!(home.read("ledger"), "once\n");
    }
}

in_each_shell! {
    fn any_later_failure_or_the_commands_own_success_ends_the_fixes(home) {
        add_job(home);
        home.script("ssh", "echo 'bash: jq: command not found'; exit 127");
        let mut terminal = home.open();
        for lines in [&["ssh host jq"][..], &["true"; 6], &["touch ready", "job"]] {
            assert_has!(terminal.run("job"), "another go");
            lines.iter().for_each(|line| drop(terminal.run(line)));
            terminal.run("cyx audit >/dev/null");
            assert_key_is_idle(&mut terminal);
        }
    }

    fn so_does_a_part_of_the_line_that_is_run_by_hand(home) {
        add_job(home);
        let mut terminal = home.open();
        for line in ["true first && job && true last", "touch ready", "job", "cyx audit >/dev/null"] {
            terminal.run(line);
        }
        assert_key_is_idle(&mut terminal);
    }

    fn a_fix_that_did_not_help_is_not_offered_again(home) {
        let mut terminal = home.open();
        terminal.run("fail retry");
        let again = terminal.run("\x1bk");
        assert_has!(again, "The usual fix, `touch ready`, was just tried");
        assert_key_is_idle(&mut terminal);

        terminal.run("fail widget first");
        terminal.run("\x1bk");
        assert_has!(terminal.run("fail widget first"), "1  touch second");
    }

    fn a_fix_is_vetted_again_when_it_is_taken(home) {
        home.write("settings.example", "sample\n");
        let mut terminal = home.open();
        assert_has!(terminal.run("cat settings"), "cp settings.example settings && cat settings");
        terminal.run("echo mine > settings");
        assert_key_is_idle(&mut terminal);
        assert_has!(terminal.run("cyx fix"), "no longer applies");
    }

    fn a_fix_for_one_branch_is_not_offered_on_another(home) {
        home.sh("git init -qb topic work; cd work; git -c user.name=dev -c user.email=dev@example.com commit -qm a --allow-empty
            git init -q --bare ../remote; git remote add origin ../remote");
        let mut terminal = home.open();
        terminal.run("cd work");
        assert_has!(terminal.run("git push"), "--set-upstream origin topic");
        terminal.run("git checkout -qb other");
        assert_has!(terminal.run("cyx fix"), "another branch");
    }

    fn a_command_that_was_cut_is_shown_whole_and_confirmed(home) {
        let name = "long-".repeat(40);
        home.script("long", &format!("fail widget {name}end"));
        let mut terminal = home.open();
        assert_has!(terminal.run("long"), "… (cyx why)");
        terminal.send("cyx fix\r");
        terminal.wait_for("[not shown in full before] Run it? [y/N]");
        terminal.run("n");
        assert!(!home.has(&format!("{name}end")));
    }

    fn a_port_that_a_stopped_job_holds_gets_fg(home) {
        home.write("serve.py", SERVER);
        let mut terminal = home.open();
        terminal.send("python3 serve.py\r");
        terminal.wait_for("listening");
        terminal.send("\x1a");
        terminal.next_prompt();
        terminal.send("sh -c 'echo sleep$0; exec sleep 600' ing\r");
        terminal.wait_for("sleeping");
        terminal.send("\x1a");
        terminal.next_prompt();
        let port = home.read("port");
        let pattern = format!(
            "- {{id: test/port, when: {{output: '^made-up error: port'}}, cause: It is taken., \
             fixes: [{{run: 'kill {{{{ port_holder({port}).pid }}}} && {{{{ command }}}}'}}]}}"
        );
        home.write(".config/cyx/patterns/port.yaml", pattern);
        // The search for a port's holder has a deadline, which a loaded machine can miss.
        assert!((0..20).any(|_| terminal.run("fail port").contains("1  fg %1 ")), "{}", terminal.text());
        terminal.run(if home.shell == Shell::Fish { "kill -9 (jobs -p)" } else { "kill -9 %1 %2" });
    }
}

const SERVER: &str = "import socket, time
server = socket.create_server(('127.0.0.1', 0))
with open('port', 'w') as file:
    file.write(str(server.getsockname()[1]))
print('listen' + 'ing', flush=True)
time.sleep(600)
";
