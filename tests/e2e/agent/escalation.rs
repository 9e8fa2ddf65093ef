//! Between the wrapped shell and the agent.

use serde_json::json;

use super::server::{Step, Wire, call, shell};
use super::{serve, serve_as};
use crate::support::Home;

fn with_unknown_failure(home: &Home) {
    home.script("zork", "[ \"$GATE\" = open ] || { echo 'zork: the gate is shut' >&2; exit 7; }; echo through");
}

everywhere! {
    fn a_question_takes_only_a_fresh_failure_along(home) {
        with_unknown_failure(home);
        let back = call("hand_back", json!({"command": "cd /tmp"}));
        let server = serve(home, [Step::Say("One."), back, Step::Say("Two.")]);
        let mut terminal = home.open();
        terminal.run("zork");
        assert_eq!(terminal.run("cyx ask -q why"), "One.");
        assert_has!(terminal.run("cyx ask -q what now"), "For your own shell: cd /tmp");
        assert_has!(server.requests()[0].last(), "the gate is shut");
        assert_lacks!(server.requests()[1].last(), "the gate is shut");
        terminal.send("\x1bk");
        terminal.wait_for_line("cd /tmp‸");
    }

    fn a_line_for_the_persons_own_shell_goes_to_the_fix_key(home) {
        with_unknown_failure(home);
        let server = serve(home, [shell("export GATE=open"), shell("zork"), Step::Say("It was unset.")]);
        let mut terminal = home.open();
        terminal.run("echo earlier");
        terminal.run(" echo private");
        terminal.run("zork");
        terminal.send("cyx ask --mode bypass\r");
        terminal.wait_for_chat("It was unset.");
        terminal.send("/exit\r");
        assert_has!(terminal.next_prompt(), "The fix key has this for your own shell: export GATE=open");
        terminal.send("\x1bk");
        terminal.wait_for_line("export GATE=open‸");
        terminal.run("");
        assert_eq!(terminal.run("zork"), "through");
        assert_has!(server.requests()[0].last(), "earlier command: echo …\ncommand: zork");
        assert_has!(server.requests()[2].last(), "through");
    }

    fn auto_only_reads_and_ctrl_c_gives_the_prompt_back(home) {
        with_unknown_failure(home);
        let steps = [shell("touch harm"), Step::Say("GATE is unset."), Step::Stall("Thinking hard ")];
        let server = serve_as(home, Wire::Openai, "escalate = 'auto'\nmode = 'bypass'", steps);
        let mut terminal = home.open();
        assert_has!(terminal.run("zork"), "\nGATE is unset.");
        assert!(!home.has("harm"));
        terminal.send("zork\r");
        terminal.wait_for("Thinking hard");
        terminal.send("\x03");
        // After Ctrl-C, fish shows its prompt without counting it.
        terminal.wait_until("the prompt", |it| it.text().contains("Interrupted.") && it.text().ends_with("]$"));
        terminal.run_until("echo back", "back");
        terminal.assert_banner_comes();
        assert_eq!(server.requests().len(), 3);
    }
}

#[test]
fn the_hint_needs_a_model_and_an_unknown_error() {
    let home = Home::plain();
    with_unknown_failure(&home);
    let mut terminal = home.open_with(|command| _ = command.env("ANTHROPIC_API_KEY", "made-up"));
    assert_eq!(terminal.run("zork"), "zork: the gate is shut");
    let server = serve(&home, []);
    assert_eq!(terminal.run("zork").lines().count(), 2);
    assert_eq!(terminal.run("false"), "");
    terminal.assert_banner_comes();
    terminal.run("cyx mute");
    terminal.assert_no_banner_comes();
    terminal.run("cyx config set escalate off");
    assert_eq!(terminal.run("zork"), "zork: the gate is shut");
    assert!(server.requests().is_empty());
}

#[test]
fn an_error_is_paid_for_once() {
    let home = Home::plain();
    home.script(
        "acme",
        r#"[ $1 != login ] || touch "$2.in"; [ -e "$2.in" ] || { echo "zork: gate $2 is shut"; exit 4; }"#,
    );
    let server = serve(&home, [shell("ls"), shell("acme login staging"), shell("acme up staging"), Step::Say("Done.")]);
    let mut terminal = home.open();
    terminal.run("acme up staging");
    assert_has!(terminal.run("cyx ask --print --mode bypass"), "Learned");
    terminal.run("cyx learn approve --all");
    assert_has!(terminal.run("acme up prod"), "1  acme login prod && acme up prod");
    terminal.run("cyx fix");
    assert_eq!((home.has("prod.in"), server.requests().len()), (true, 4));
}

#[test]
fn the_models_wording_is_kept_only_if_it_stands_the_tests() {
    let home = Home::plain();
    home.script(
        "acme",
        r#"[ $1 != login ] || touch "$2.in"; [ -e "$2.in" ] || { echo "zork: gate $2 is shut"; exit 4; }"#,
    );
    let propose = |regex| {
        call("propose_pattern", json!({"cause": "Gate {{ v1 }} needs a login. {{ read('/x') }}", "regex": regex}))
    };
    let proposals = [r"door (?<v1>\w+)", r"gate (?<v1>\w)", r"(?<v1>\w+) is ", r"gate (?<v1>\w+) is (?:shut|barred)"];
    let steps = [shell("acme login staging"), shell("acme up staging")].into_iter().chain(proposals.map(propose));
    let server = serve(&home, steps.chain([Step::Say("Done."), Step::Say("Again.")]));
    let mut terminal = home.open();
    terminal.run("acme up staging");
    terminal.run("cyx ask -q --mode bypass");
    let results: Vec<_> = server.requests()[2..].iter().map(|request| request.last()).collect();
    for (result, wanted) in results.iter().zip([
        "call propose_pattern",
        "does not match",
        "the fix that worked",
        "also matches",
        "It is kept",
    ]) {
        assert_has!(result, wanted);
    }
    assert_eq!(server.requests()[0].json()["tools"], server.requests()[6].json()["tools"]);
    terminal.run("acme up test");
    terminal.run("cyx ask -q");
    assert_has!(server.requests()[7].last(), "what worked: acme login staging && acme up staging");
    terminal.run("cyx learn approve --all");
    assert_has!(terminal.run("acme up prod"), "Gate prod needs a login. {{ read('/x') }}");
}

#[test]
fn a_conversation_about_a_hidden_line_is_not_stored() {
    let home = Home::plain();
    with_unknown_failure(&home);
    serve(&home, [Step::Say("It is hushed.")]);
    let mut terminal = home.open();
    terminal.run(" zork hushed");
    assert_has!(terminal.run("cyx ask --print"), "this conversation is not stored");
    assert!(home.files_holding("hushed").iter().all(|file| file.ends_with(".bash_history")));
    assert_eq!(home.events("model.call").len(), 1);
}

#[test]
fn a_denied_line_is_not_handed_back() {
    let home = Home::plain();
    let server = serve(&home, [call("hand_back", json!({"command": "cd /; rm x"})), Step::Say("No.")]);
    home.cyx(&["config", "set", "deny", "shell(rm *)"]).success();
    assert_lacks!(home.open().run("cyx ask -q tidy"), "rm x");
    assert_has!(server.requests()[1].last(), "denies this");
}
