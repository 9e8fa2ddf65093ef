//! What the person is told of lessons and of the search model.

use super::server::{Step, shell};
use super::{ask, serve};
use crate::support::Home;

#[test]
fn two_lessons_that_one_success_closes_get_one_line() {
    let home = Home::plain();
    home.script(
        "acme",
        "[ $1 = up ] || { touch $1; exit; }
        [ -e wake ] || { echo 'acme: error: the gate is shut'; exit 1; }
        [ -e fill ] || { echo 'acme: error: no fuel is left'; exit 1; }",
    );
    let lines = ["acme up", "acme wake", "acme up", "acme fill", "acme up"];
    let _server = serve(&home, lines.map(shell).into_iter().chain([Step::Say("Done.")]));
    let told = ask(&home, "bypass").err;
    let notices: Vec<_> = told.lines().filter(|line| line.contains("Learned")).collect();
    assert_eq!(notices, ["cyx  Learned 2 fixes; see `cyx learn review`."], "{told}");
}

#[test]
fn notices_come_one_to_a_step_and_none_is_lost() {
    let home = Home::plain();
    for name in ["one", "two", "three", "four"] {
        home.write(&format!(".config/cyx/skills/{name}/SKILL.md"), "---\nname: [\n---\n");
    }
    let _server = serve(&home, [shell("echo first"), Step::Say("Done.")]);
    let done = home.cyx(&["ask", "--json", "--mode", "bypass", "go"]);
    let kinds: Vec<_> =
        done.out.lines().map(|line| line.contains(r#""notice""#) && line.contains("SKILL.md")).collect();
    assert!(!kinds.windows(2).any(|pair| pair == [true, true]), "{}", done.out);
    for name in ["one", "two", "three", "four"] {
        assert_has!(done.out, &format!("{name}/SKILL.md"));
    }
}

#[test]
fn the_offer_of_the_model_takes_no_input_and_outlives_a_failed_download() {
    let home = Home::plain();
    let server = serve(&home, [Step::Say("First."), Step::Say("Second."), Step::Say("Third.")]);
    let mut terminal = home.open();
    assert_lacks!(terminal.run("cyx ask --print hello"), "recall");
    terminal.send("cyx ask\r");
    terminal.wait_for_chat("/recall-setup downloads a model (23 MB).");
    terminal.send("y\r");
    terminal.wait_for_chat("Second.");
    assert!(server.requests()[1].last().ends_with('y') && !home.has(".cache/cyx/all-MiniLM-L6-v2"));
    terminal.send("/recall-setup mirror\r");
    terminal.wait_for_chat("cannot get model_quantized.onnx from mirror");
    terminal.send("go on\r");
    terminal.wait_for_chat("Third.");
    terminal.run("/exit");
    terminal.send("cyx ask\r");
    terminal.wait_for_chat("cyx ask\nnormal");
    assert_eq!(terminal.text().matches("downloads a model").count(), 1);
}
