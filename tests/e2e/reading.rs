//! Failures that a line's status or its first line does not show.

use crate::support::{Home, Shell, eventually};

const ALT_K: &str = "\x1bk";

everywhere! {
    fn a_slip_early_in_a_pipeline_gets_its_fix(home) {
        home.sh("git init -q . && git -c user.name=dev -c user.email=dev@example.com commit -q --allow-empty -m first");
        let mut terminal = home.open();
        assert_has!(terminal.run("git lgo | head"), "git log | head");
        assert_has!(terminal.run("git lgo | grep fir | wc -l"), "git log | grep fir | wc -l");
        assert_eq!(terminal.run(ALT_K).trim(), "1");
    }
}

in_each_shell! {
    fn a_pipeline_that_ends_with_0_and_has_no_known_error_is_a_success(home) {
        let mut terminal = home.open();
        terminal.run("fail widget first");
        for line in ["yes | head -1", "echo a | grep b | wc -l", "false | cat", ""] {
            assert_lacks!(terminal.run(line), "cyx ");
        }
        // A failure would have ended the fixes of the failure before.
        terminal.run(ALT_K);
        assert!(home.has("first"), "{}", terminal.text());
    }

    fn a_fix_whose_pipeline_fails_gets_the_next_banner(home) {
        let mut terminal = home.open();
        terminal.run("mkdri a/b | cat");
        assert_has!(terminal.run_until("cyx fix --yes", "mkdir -p a/b"), "mkdir -p a/b | cat");
    }

    fn an_empty_search_is_reported_to_nobody(home) {
        let mut terminal = home.open();
        terminal.run("export CYX_LOG=debug");
        for line in ["echo a | /usr/bin/env grep b | cat", "yes | head -1", "false | cat"] {
            terminal.run(line);
        }
        let log = home.read(".local/state/cyx/cyx.log");
        assert_eq!(log.matches("the prompt gets").count(), 1, "{log}");
    }

    fn the_key_and_cyx_fix_give_a_command_of_several_lines_whole(home) {
        for (folder, take) in [("one", ALT_K), ("two", "cyx fix --yes")] {
            let mut terminal = home.open();
            terminal.send(&format!("echo 'title\r\r  body' > {folder}/message\r"));
            terminal.wait_for(&format!("mkdir -p {folder} && echo 'title↵↵  body'"));
            terminal.next_prompt();
            terminal.send(&format!("{take}\r"));
            let file = home.path(&format!("{folder}/message"));
            terminal.wait_until("the message", |_| std::fs::read_to_string(&file).is_ok_and(|it| it == "title\n\n  body\n"));
        }
    }

    fn the_key_gives_a_here_document_back(home) {
        if home.shell == Shell::Fish {
            return;
        }
        let mut terminal = home.open();
        terminal.send("cat <<'EOF' > notes/a && touch done\rit's $HOME\rEOF\r");
        terminal.wait_for("mkdir -p notes");
        terminal.next_prompt();
        terminal.send(&format!("{ALT_K}\r"));
        eventually("the rest of the line", || home.has("done"));
        assert_eq!(home.read("notes/a"), "it's $HOME\n");
    }
}
