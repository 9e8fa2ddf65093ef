//! One command from a sentence: the key on a comment, and `cyx ask --command`.

use std::sync::mpsc;

use serde_json::json;

use super::menus::local_servers_at;
use super::server::{Server, Step, Wire};
use super::{run, serve, serve_as};
use crate::support::{Home, Host, Shell, Terminal, eventually};

const ALT_K: &str = "\x1bk";

/// An answer that comes once the sender is used.
fn held(reply: &'static str) -> (mpsc::Sender<()>, Step) {
    let (release, released) = mpsc::channel();
    (release, Step::Think(Box::new(move |_| released.recv().map_or(Step::Cut(""), |()| Step::Say(reply)))))
}

/// Waits until `text` is above the edit line, and that reads `line`.
#[track_caller]
fn wait_for_both(terminal: &mut Terminal, text: &str, line: &str) {
    terminal.wait_until(text, |it| it.text().rsplit_once(text).is_some_and(|(_, after)| after.contains("]$ ")));
    terminal.wait_for_line(line);
}

everywhere! {
    fn the_key_puts_a_labelled_command_in_the_place_of_a_comment(home) {
        home.write("precious", "kept");
        let server = serve(home, [Step::Say("Sure:\n```sh\nrm precious\n```\n"), Step::Say("fail widget é")]);
        let mut terminal = home.open();
        terminal.run("fail widget first");
        terminal.send("# drop the file");
        terminal.wait_for_line("# drop the file‸");
        terminal.send(ALT_K);
        wait_for_both(&mut terminal, "cyx  Written by local/house, and not run.  [destructive]", "rm precious‸");
        assert_eq!(terminal.text().matches("# drop the file").count(), 1, "{}", terminal.text());
        terminal.send(&format!("{ALT_K} x"));
        terminal.wait_for_line("rm precious x‸");
        let [request] = &server.requests()[..] else { panic!("not one request") };
        assert_eq!((request.last().as_str(), request.json().get("tools")), ("drop the file", None));
        assert_has!(request.system(), format!("shell: {}\nsystem: ", home.shell.name()));
        assert!(home.has("precious") && request.text.len() < 1000);

        terminal.send(&format!("\x15# break it{ALT_K}"));
        terminal.wait_for_line("fail widget é‸");
        assert_has!(terminal.run(""), "cyx  Widget é is broken.");
    }

    fn keys_typed_meanwhile_are_kept_and_enter_runs_nothing(home) {
        let (release, answer) = held("touch made");
        let _server = serve(home, [answer]);
        let mut terminal = home.open();
        terminal.send(&format!("# make a file{ALT_K} tox\x7fo\r"));
        terminal.wait_for("Asking local/house");
        terminal.send("true\r\r");
        release.send(()).unwrap();
        terminal.wait_for_line("touch made too; true‸");
        assert!(!home.has("made") && !terminal.text().contains("Asking"), "{}", terminal.text());
        terminal.run("");
        assert!(home.has("made") && home.has("too"));
    }

    fn ctrl_c_gives_the_comment_back_and_vi_mode_has_its_key(home) {
        home.add_to_rc(home.shell.pick("set -o vi", "bindkey -v", "fish_vi_key_bindings"));
        let server = serve(home, [Step::Stall("touch "), Step::Say("echo <name> done")]);
        let mut terminal = home.open();
        terminal.send("# greet\x0b");
        terminal.wait_for("Asking local/house");
        eventually("the request has come", || server.requests().len() == 1);
        terminal.send(" me\x03");
        wait_for_both(&mut terminal, "cyx  Interrupted.", "# greet me‸");
        terminal.send("\x0b");
        wait_for_both(&mut terminal, "[has a blank to fill in]", "echo ‸<name> done");
    }
}

in_each_shell! {
    fn an_enter_right_behind_the_key_runs_nothing(home) {
        let _server = serve(home, [Step::Say("touch made")]);
        let mut terminal = home.open();
        terminal.send(&format!("# make a file{ALT_K}\r"));
        wait_for_both(&mut terminal, "not run.", "touch made‸");
        assert_eq!(terminal.run("\x15echo $PWD/made"), home.path("made").to_string_lossy());
        assert!(!home.has("made"));
    }

    fn nothing_is_sent_but_for_the_key_on_one_comment(home) {
        let server = serve_as(home, Wire::Openai, "escalate = 'auto'", [Step::Say("echo last")]);
        let mut terminal = home.open();
        for line in ["#", "#!/bin/sh", "\x1b[200~# build it\rtrue\x1b[201~"] {
            terminal.send(&format!("{line}{ALT_K}z\x02"));
            // The terminal may echo the letter, but only the shell goes back onto it.
            terminal.wait_until("the next keys", |terminal| {
                let (row, column) = terminal.screen().cursor_position();
                terminal.screen().cell(row, column).is_some_and(|cell| cell.contents() == "z")
            });
            // Not Ctrl-C, which a shell can lose while it redraws.
            terminal.send(&format!("\x06{}", "\x7f".repeat(line.len() + 1)));
            terminal.wait_for_line("‸");
        }
        terminal.send(&format!("# find big files\r# the one{ALT_K}"));
        terminal.wait_for_line("echo last‸");
        assert_eq!(server.requests().iter().map(|request| request.last()).collect::<Vec<_>>(), ["the one"]);
    }

    fn after_an_error_the_comment_stays_and_one_line_says_why(home) {
        let steps = [
            Step::Raw(401, "", json!({"error": {"message": "bad\n\x1b[2Jkey"}}).to_string()),
            Step::Say("touch a\x1b]0;title\x07"),
            Step::Say("if true"),
            Step::Say("# No command makes tea."),
        ];
        let server = serve(home, steps);
        let mut terminal = home.open();
        terminal.send("# make tea");
        let invalid = format!("not valid in {}: if true", home.shell.name());
        for why in ["[2Jkey", "holds a control character", &invalid, "gave no command: No command makes tea."] {
            terminal.send(ALT_K);
            wait_for_both(&mut terminal, why, "# make tea‸");
        }
        home.append(".config/cyx/config.toml", "deny = [");
        terminal.send(ALT_K);
        wait_for_both(&mut terminal, "nothing is sent until the settings are mended", "# make tea‸");
        assert_eq!(server.requests().len(), 4);

        let empty = Server::start(Wire::Openai, []);
        home.configure(&local_servers_at(&empty));
        terminal.send(ALT_K);
        wait_for_both(&mut terminal, "no model is set up", "# make tea‸");
    }

    fn a_hidden_line_stays_hidden_and_a_secret_stays_here(home) {
        let echo = |body: &str| Step::Say(format!("echo {}", &body[body.rfind("REDACTED_").unwrap()..][..15]).leak());
        let server = serve(home, [Step::Think(Box::new(echo))]);
        let mut terminal = home.open();
        terminal.send(&format!(" # show marzipan with password=hunter22x{ALT_K}"));
        wait_for_both(&mut terminal, "[holds a secret]", " echo hunter22x‸");
        assert_lacks!(server.requests()[0].text, "hunter22x");
        let [call] = &home.events("model.call")[..] else { panic!("not one call on record") };
        assert_has!(call.to_string(), r#""cost":0.0114"#);
        assert!(home.files_holding("marzipan").is_empty() && home.files_holding("hunter22x").is_empty());
    }

    fn the_labels_outlast_a_tall_prompt_and_a_wrapped_line(home) {
        let fish = r"function fish_prompt; printf 'top\n[%s.%s]$ ' $fish_pid $prompts; end";
        let zsh = r#"precmd() { PS1=$'top\n'"[$$.$((++prompts))]$ " }"#;
        home.add_to_rc(home.shell.pick(r#"PS1="top\n$PS1""#, zsh, fish));
        home.add_to_rc(home.shell.pick("mine() { :; }", "mine() { :; }", "function mine; end"));
        let _server = serve(home, [Step::Say("mine | zork -x")]);
        let mut terminal = home.open();
        terminal.send(&format!("# {}", "long ".repeat(70)));
        terminal.wait_until("the line", |terminal| terminal.screen().cursor_position().0 >= 3);
        terminal.send(ALT_K);
        terminal.wait_for_line("mine | zork -x‸");
        assert_has!(terminal.text(), "and not run.  [unknown effects, zork not found]");
    }

    fn the_option_writes_for_the_shell_that_it_is_typed_in(home) {
        let line = home.shell.pick("for a in b; do echo $a; done", "print -l *(.); ! true", "for a in (ls) b; echo $a; end");
        let server = serve(home, [Step::Say(line)]);
        let mut terminal = home.open();
        terminal.run(home.shell.pick("SHELL=/bin/zsh", "SHELL=/bin/bash", "set SHELL /bin/bash"));
        let shown = terminal.run("cyx ask --command list them");
        assert!(shown.ends_with(line) && !shown.contains("not found"), "{shown}");
        assert_has!(server.requests()[0].system(), format!("shell: {}", home.shell.name()));
    }
}

#[test]
fn the_option_prints_the_command_alone_in_every_protocol() {
    let home = Home::plain();
    home.write("app/big", "1");
    for wire in Wire::ALL {
        let server = serve_as(&home, wire, "", [Step::Say("find . -size +1G"), Step::Say("`find . -type f -delete`")]);
        let safe = run(&home, &["ask", "--command", "find files over 1 GB"]);
        assert_eq!((safe.out.as_str(), safe.err.as_str()), ("find . -size +1G\n", ""));
        let risky = run(&home, &["ask", "--command", "delete them"]);
        assert_has!(risky.err, "[destructive]");
        assert_eq!((risky.success().as_str(), server.requests().len()), ("find . -type f -delete\n", 2));
    }
    assert!(home.has("app/big"));
    assert_eq!(run(&home, &["sessions", "list", "--json"]).json(), json!({"sessions": []}));
}

#[test]
fn a_dry_run_and_misuse_send_nothing() {
    let home = Home::plain();
    let server = serve(&home, []);
    assert_eq!(run(&home, &["ask", "--command", "--dry-run", "# list"]).json()["messages"][1]["content"], "list");
    for misuse in [&[][..], &[" # "], &["list", "--via", "claude"], &["list", "--continue"]] {
        assert_eq!(run(&home, &[&["ask", "--command"], misuse].concat()).code(), 2, "{misuse:?}");
    }
    assert_has!(run(&home, &["ask", "--command", &"word ".repeat(500)]).err, "over 2000 bytes");
    assert!(server.requests().is_empty());
}

#[test]
fn no_shells_own_syntax_gets_a_command_past_the_labels() {
    for (shell, line, label) in [
        (Shell::Fish, "rm (cat list)", "[destructive"),
        (Shell::Fish, "[[ -f list ]]", "[[ not found]"),
        (Shell::Zsh, "ls *(e:'rm list':)", "[unknown effects"),
        (Shell::Bash, "echo \"hi!!\"", "[unknown effects"),
        (Shell::Bash, "sort <in> list", "[destructive, has a blank"),
    ] {
        let home = Home::new(shell, Host::Proxy);
        home.write("app/list", "a\n");
        let _server = serve(&home, [Step::Say(line)]);
        let done = run(&home, &["ask", "--command", "go"]);
        assert_has!(done.err, label);
        assert_eq!((done.out.trim_end(), home.read("app/list").as_str()), (line, "a\n"));
    }
}
