//! What a newcomer reads: a bare `cyx`, `cyx help` and the end of `cyx setup`.

use crate::support::{Done, Home};

/// Without the line breaks, which depend on the width.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The command that the text tells people to try.
fn trial_command(text: &str) -> String {
    let (before, _) = text.split_once("`, typo and all").unwrap_or_else(|| panic!("nothing to try in:\n{text}"));
    before.rsplit('`').next().unwrap().to_owned()
}

everywhere! {
    fn the_steps_after_setup_lead_to_a_fix_that_runs(home) {
        home.configure("key = 'ctrl-g'");
        let steps = home.cyx(&["setup"]).err;
        assert_has!(steps, "1. Open a new terminal");
        assert_has!(steps, "Press Ctrl-g");
        let mut terminal = home.open();
        assert_has!(terminal.run(&trial_command(&steps)), "  1  echo hello");
        terminal.send("\x07");
        terminal.wait_for_line("echo hello‸");
        assert_eq!(terminal.run(""), "hello");
    }
}

in_each_shell! {
    fn under_cyx_the_failure_is_the_first_step_and_needs_no_key(home) {
        home.configure("key = 'none'");
        let mut terminal = home.open();
        let introduction = terminal.run("cyx");
        assert_has!(introduction, "1. Run `ehco hello`");
        assert_has!(introduction, "2. Run `cyx fix`");
        assert_lacks!(introduction, "Press");
        terminal.run(&trial_command(&introduction));
        assert_has!(terminal.run_until("cyx fix", "\nhello"), "\nhello");
    }
}

#[test]
fn the_failure_to_try_gets_its_fix_under_a_distributions_handler() {
    let home = Home::plain();
    let command = trial_command(&home.cyx(&[]).success());
    for output in [
        "Command 'ehco' not found, did you mean:\n  command 'echo' from deb coreutils (9.4-3ubuntu6)\nTry: sudo apt install <deb name>\n",
        "bash: ehco: command not found...\nSimilar command is: 'echo'\n",
    ] {
        let mut explain = home.cyx_command(&["explain", "--json", "--exit-code=127", "--command", &command]);
        assert_eq!(Done::of(&mut explain, output.as_bytes()).json()["fixes"][0]["command"], "echo hello", "{output}");
    }
}

#[test]
fn a_bare_cyx_and_cyx_help_give_the_same_introduction_on_one_screen() {
    let home = Home::plain();
    let introduction = home.cyx(&[]).success();
    assert_eq!(home.cyx(&["help"]).success(), introduction);
    assert_has!(introduction, "1. Run `cyx shell`.");
    assert_has!(words(&introduction), "a second press gives the second");
    assert_eq!(introduction.contains("Option"), cfg!(target_os = "macos"));
    assert!(introduction.lines().all(|line| line.len() < 80), "{introduction}");
    assert!(cfg!(target_os = "macos") || introduction.lines().count() < 24, "{introduction}");
}

#[test]
fn the_keys_are_named_as_they_are_set() {
    let home = Home::plain();
    for (settings, step) in [
        ("", "Press Alt-k (Ctrl-k in vi mode) to"),
        ("key = 'alt-j'\nvi_key = 'none'", "Press Alt-j to"),
        ("key = 'ctrl-k'", "Press Ctrl-k to"),
        ("key = 'no such key'", "Press Alt-k (Ctrl-k in vi mode) to"),
    ] {
        home.configure(settings);
        assert_has!(home.cyx(&["help"]).success(), step);
        assert_has!(home.cyx(&["setup"]).err, step);
    }
}

#[test]
fn setting_up_another_shell_says_to_start_that_one_and_removing_teaches_nothing() {
    let home = Home::plain();
    assert_has!(home.cyx(&["setup", "fish"]).err, "1. Run `fish`.");
    assert_eq!(home.cyx(&["setup", "fish", "--remove"]).err, "");
}

#[test]
fn help_for_a_command_is_that_of_its_option_and_runs_nothing() {
    let home = Home::plain();
    for names in [&["setup"][..], &["shell"], &["run"], &["agent-hook"], &["patterns", "test"], &["help"]] {
        let help = home.cyx(&[&["help"], names].concat()).success();
        assert_has!(help, format!("Usage: cyx {}", names.join(" ")));
        assert_eq!(help, home.cyx(&[names, &["--help"]].concat()).success());
    }
    for (args, error) in [
        (&["help", "mend"][..], "cyx: there is no `cyx mend`; see `cyx --help`\n"),
        (&["help", "run", "date"], "cyx: there is no `cyx run date`; see `cyx run --help`\n"),
    ] {
        let done = home.cyx(args);
        assert_eq!((done.code(), &*done.out, &*done.err), (2, "", error));
    }
}

#[test]
fn the_list_of_commands_leads_with_the_everyday_ones() {
    let help = Home::plain().cyx(&["-h"]).success();
    let first_group = help.split("\n\n").nth(2).unwrap();
    let names: Vec<_> = first_group.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, ["Everyday:", "fix", "why", "repair", "ask", "doctor"]);
}
