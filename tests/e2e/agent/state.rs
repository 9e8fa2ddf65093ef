//! The working state, from one `cyx ask` to the next.

use nix::sys::signal::{Signal, kill};
use serde_json::json;

use super::serve;
use super::server::{Step, call};
use crate::support::{Home, Terminal};

fn chat(home: &Home, prompt: &str, reply: &str) -> Terminal {
    let mut terminal = Terminal::start(&mut home.cyx_command(&["ask", "--mode", "bypass", prompt]));
    terminal.wait_for_chat(reply);
    terminal
}

fn brief(home: &Home) -> String {
    let request = home.cyx(&["ask", "--dry-run", "where were we?"]).json();
    let text = request["messages"][1]["content"].as_str().unwrap();
    text.split_once("</earlier-work>").unwrap_or_default().0.to_owned()
}

#[test]
fn the_work_is_taken_up_after_a_signal_and_a_kill_loses_only_its_turn() {
    for signal in [Signal::SIGHUP, Signal::SIGTERM, Signal::SIGINT, Signal::SIGKILL] {
        let home = Home::plain();
        let write = |path| call("write_file", json!({"path": path, "content": ""}));
        let server = serve(
            &home,
            [
                write("lexer.rs"),
                Step::Say("The lexer is done."),
                write("parser.rs"),
                Step::Stall("Halfway "),
                Step::Say("There."),
            ],
        );
        let mut terminal = chat(&home, "Build the calculator", "The lexer is done.");
        terminal.send("Write the parser\r");
        terminal.wait_for("Halfway");
        kill(terminal.pid(), signal).unwrap();
        if signal == Signal::SIGINT {
            terminal.wait_for_chat("Interrupted.");
        } else {
            terminal.finish();
        }
        home.cyx(&["ask", "-q", "where were we?"]).success();
        let told = server.requests()[4].last();
        let wanted = match signal {
            Signal::SIGKILL => "goal: Build the calculator\nin progress: The lexer is done.\nfiles: lexer.rs\n",
            _ => {
                "goal: Build the calculator\nlast asked: Write the parser\nin progress: Not finished. Halfway\nfiles: lexer.rs, parser.rs\n"
            }
        };
        assert_has!(told, wanted);
        assert_has!(brief(&home), wanted);
    }
}

#[test]
fn two_agents_keep_their_own_lines_and_a_state_can_be_reverted() {
    let home = Home::plain();
    serve(&home, ["Red one.", "Blue one.", "Red two. ".repeat(300).leak()].map(Step::Say));
    let mut red = chat(&home, "Paint the door", "Red one.");
    let _blue = chat(&home, "Mend the roof", "Blue one.");
    red.send("Add a second coat\r");
    red.wait_for_chat("Red two.");
    let log = home.json(&["state", "log"])["states"].take();
    assert_eq!([0, 1, 2].map(|at| &log[at]["goal"]), ["Paint the door", "Mend the roof", "Paint the door"]);
    assert_eq!(log[0]["parent"], log[2]["hash"]);
    assert!(brief(&home).len() < 800 && brief(&home).contains("another session's goal: Mend the roof"));
    assert_has!(home.cyx(&["state", "diff"]).success(), "- in progress  Red one.\n+ last asked   Add a second coat\n");

    assert_has!(home.cyx(&["state", "revert", &log[1]["hash"].as_str().unwrap()[..8]]).success(), "Blue one.");
    assert!(brief(&home).contains("goal: Mend the roof") && !brief(&home).contains("door"));
    assert_has!(home.cyx(&["state", "show", "zz"]).err, "no state `zz`");
}

#[test]
fn the_goal_and_its_files_stay_until_new_work_begins() {
    let home = Home::plain();
    let turn = |prompt: &str, file: Option<&str>| {
        let write = file.map(|path| call("write_file", json!({"path": path, "content": prompt})));
        serve(&home, write.into_iter().chain([Step::Say("Done.")]));
        home.cyx(&["ask", "-q", "--mode", "bypass", prompt]).success();
        let state = home.json(&["state", "log"])["states"][0].take();
        json!([state["goal"], state["files"]])
    };
    let saved = turn("add JWT auth", Some("auth.ts"));
    for prompt in ["update me from last conversation", "ponme al día", "explain the git rebase command"] {
        assert_eq!(turn(prompt, None), saved, "{prompt}");
    }
    assert_eq!(turn("finish it", Some("expiry.ts")), json!(["add JWT auth", ["auth.ts", "expiry.ts"]]));
    assert_eq!(turn("mach weiter", Some("keys.ts")), json!(["add JWT auth", ["auth.ts", "expiry.ts", "keys.ts"]]));
    assert_eq!(turn("add dark mode", Some("theme.css")), json!(["add dark mode", ["theme.css"]]));
}
