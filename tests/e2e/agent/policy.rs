//! Every way in records, recalls and learns from the same failures.

use serde_json::json;

use super::server::{Step, shell};
use super::{in_app, results, serve};
use crate::support::{Done, Home};

const LOCKED: &str = "[ -e vault.key ] || { echo 'vault: E12 the store is sealed' >&2; exit 4; }";
/// Each with its status and output: known, unknown, silent, an answer, an interrupt, and a file's text.
const FAILURES: [(&str, i32, &str); 6] = [
    ("fail advice", 3, "made-up error: widget a"),
    ("zork", 4, "zork: something new"),
    ("quiet", 5, ""),
    ("diff", 1, "made-up error: widget b"),
    ("slow", 130, "made-up error: widget c"),
    ("cat", 2, "made-up error: widget d"),
];

fn recorded(home: &Home) -> Vec<String> {
    let row = |event: &serde_json::Value| format!("{} {}", event["type"], event["subject"]).replace('"', "");
    home.events("pattern").iter().map(row).collect()
}

#[test]
fn the_same_failures_go_on_record() {
    for way in ["shell", "run", "explain", "hook", "agent"] {
        let home = Home::plain();
        for (line, status, output) in FAILURES {
            home.script(line.split(' ').next().unwrap(), &format!("printf '%s\\n' '{output}'; exit {status}"));
        }
        let lines = FAILURES.map(|(line, ..)| line);
        match way {
            "shell" => {
                let mut terminal = home.open();
                lines.into_iter().chain(["cyx audit"]).for_each(|line| _ = terminal.run(line));
            }
            "run" => lines
                .iter()
                .for_each(|line| _ = home.cyx(&["run"].into_iter().chain(line.split(' ')).collect::<Vec<_>>())),
            "agent" => _ = results(&home, "bypass", "", lines.map(shell)),
            _ => {
                for (line, status, output) in FAILURES {
                    let error = format!("Exit code {status}\n{output}");
                    let event =
                        json!({"tool_name": "Bash", "tool_input": {"command": line}, "error": error}).to_string();
                    let status = status.to_string();
                    let (args, input) = match way {
                        "hook" => (vec!["agent-hook", "claude"], event.as_str()),
                        _ => (vec!["explain", "--command", line, "--exit-code", &status], output),
                    };
                    Done::of(&mut home.cyx_command(&args), input.as_bytes());
                }
            }
        }
        assert_eq!(recorded(&home), ["pattern.match test/widget", "pattern.miss zork: something new"], "{way}");
    }
}

#[test]
fn the_agents_own_failure_teaches_and_is_recalled() {
    let home = Home::plain();
    home.script("vault", LOCKED);
    let told = results(&home, "bypass", "", ["vault", "touch vault.key", "vault", "rm vault.key", "vault"].map(shell));
    assert_has!(told[2], "cyx has drafted a pattern");
    assert_has!(told[4], "what worked: touch vault.key && vault");
}

#[test]
fn an_agent_that_was_started_by_a_hidden_line_keeps_no_failure_and_no_lesson() {
    let home = Home::plain();
    home.script("vault", LOCKED);
    let _server =
        serve(&home, ["vault", "touch vault.key", "vault"].map(shell).into_iter().chain([Step::Say("Done.")]));
    let mut ask = in_app(&home, &["ask", "--print", "--mode", "bypass", "go"]);
    assert_eq!(Done::of(ask.env("CYX_UNRECORDED", "1"), b"").success(), "Done.\n");
    assert_eq!(home.files_holding("sealed"), [home.path("bin/vault")]);
}
