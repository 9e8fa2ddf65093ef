//! The menu of commands, the picker of models, and `/dream`.

use serde_json::json;

use super::server::{Server, Step, Wire};
use super::{in_app, run, serve_as};
use crate::support::{Home, Terminal};

const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";

/// Settings under which no test asks a real local server for its models.
pub fn local_servers_at(server: &Server) -> String {
    ["ollama", "lmstudio", "llamacpp"].map(|id| format!("providers.{id}.base_url = '{}/v1'\n", server.url)).concat()
}

/// With `local/alpha`, `local/beta` and `local/house`, which is in use. Returns the server of `other/gamma` too.
fn open(home: &Home, term: &str) -> (Terminal, Server) {
    let listing = || Step::Raw(200, "", json!({"data": [{"id": "gamma"}]}).to_string());
    let other = Server::start(Wire::Openai, [listing(), Step::Say("From gamma.")]);
    let settings = format!(
        "{}providers.other.base_url = '{}/v1'\nmodels.'local/alpha'.context = 8000\nmodels.'local/beta'.context = 9000",
        local_servers_at(&Server::start(Wire::Openai, [])),
        other.url
    );
    serve_as(home, Wire::Openai, &settings, []);
    let mut terminal = Terminal::start(in_app(home, &["ask"]).env("TERM", term));
    terminal.wait_for_chat("normal · local/house");
    (terminal, other)
}

/// Waits until the rows under the cursor start with these words, and there are no others.
#[track_caller]
fn wait_for_rows(terminal: &mut Terminal, wanted: &[&str]) {
    terminal.wait_until(&format!("{wanted:?}"), |terminal| {
        let text = terminal.text();
        let rows: Vec<_> = text.lines().skip(usize::from(terminal.screen().cursor_position().0) + 1).collect();
        rows.len() == wanted.len() && rows.iter().zip(wanted).all(|(row, start)| row.trim().starts_with(start))
    });
}

#[test]
fn a_slash_shows_a_menu_that_narrows_and_leaves_no_trace() {
    let home = Home::plain();
    home.write(".config/cyx/skills/mop/SKILL.md", "---\nname: mop\ndescription: Mop the floor\n---\nMop.\n");
    let (mut terminal, _) = open(&home, "xterm-256color");
    terminal.send("/");
    terminal.wait_for("more; type to narrow");
    assert_has!(terminal.text(), "Take back what the last turn changed in the project");
    terminal.send("\x03");
    wait_for_rows(&mut terminal, &[]);
    assert_lacks!(terminal.text(), "/help");
    terminal.send("/mo");
    wait_for_rows(&mut terminal, &["/model [PROVIDER/MODEL]  Pick a model", "/mode [MODE]", "/mop"]);
    assert_has!(terminal.text(), "Mop the floor");
    terminal.send(&format!("{DOWN}{DOWN}"));
    wait_for_rows(&mut terminal, &["/model", "> /mode", "/mop"]);
    terminal.send("\rplan\r");
    terminal.wait_for_chat("› /mode plan\nThe mode is plan.");
    terminal.send("/cost\r");
    terminal.wait_for_chat("› /cost\n0 tokens in");
    assert_lacks!(terminal.text(), "Pick a model");

    terminal.send(&format!("{UP}{UP}"));
    terminal.wait_until("the older line", |terminal| terminal.text().ends_with("› /mode plan"));
}

#[test]
fn the_picker_takes_arrows_numbers_words_and_escape() {
    let home = Home::plain();
    let (mut terminal, other) = open(&home, "xterm-256color");
    terminal.send("/model\r");
    wait_for_rows(&mut terminal, &["1  local/alpha  8.0k context", "2", "> 3  local/house  in use", "4  other/gamma"]);
    terminal.send("GAM");
    wait_for_rows(&mut terminal, &["> 4  other/gamma"]);
    terminal.send("\r");
    terminal.wait_for_chat("The model is other/gamma.");
    terminal.send("who\r");
    terminal.wait_for_chat("From gamma.");
    assert_eq!(other.requests()[1].json()["model"], "gamma");

    for (keys, told) in [
        ("2\r", "The model is local/beta."),
        (&format!("{UP}\r"), "The model is local/alpha."),
        (&format!("{DOWN}\x1b"), "The model is still local/alpha."),
        ("zork\r", "nothing in the list fits `zork`"),
    ] {
        terminal.send("/model\r");
        terminal.wait_for("in use");
        terminal.send(keys);
        terminal.wait_for_chat(told);
        assert_lacks!(terminal.text(), "in use");
    }
}

#[test]
fn in_a_narrow_window_no_row_wraps() {
    let home = Home::plain();
    let (mut terminal, _) = open(&home, "xterm-256color");
    terminal.resize(24);
    terminal.send("/cost\r");
    terminal.wait_for_chat("$0\nnormal");
    terminal.send("/mod");
    wait_for_rows(&mut terminal, &["/model [PROVIDER/MOD…", "/mode [MODE]"]);
    terminal.send("el\r");
    wait_for_rows(&mut terminal, &["1  local/alpha", "2  local/beta", "> 3  local/house", "4  other/gamma"]);
    terminal.send("1\r");
    terminal.wait_for_chat("Model › 1\nThe model is local/alpha");
}

#[test]
fn a_dumb_terminal_gets_printed_lists() {
    let home = Home::plain();
    let (mut terminal, _) = open(&home, "dumb");
    terminal.send("/\r");
    terminal.wait_for_chat("Tidy patterns and memories");
    terminal.send("/model\r");
    let shown = String::from_utf8(terminal.bytes_until("Enter cancels) › ")).unwrap();
    assert!(shown.contains("  4  other/gamma") && !shown.contains('\x1b'), "{shown}");
    terminal.send("local\r");
    terminal.wait_for("› local\n  1  local/alpha");
    terminal.send("2\r");
    terminal.wait_for_chat("The model is local/beta.");
}

#[test]
fn dream_does_what_the_subcommand_does() {
    let home = Home::plain();
    for fact in ["Invoices are rounded by quillfeather", "Invoices are rounded by quillfeather, in whole cents"] {
        run(&home, &["memory", "add", fact]).success();
    }
    let planned = run(&home, &["dream", "--dry-run"]).success();
    assert_has!(planned, "Merged m1 into m2");
    let (mut terminal, _) = open(&home, "xterm-256color");
    terminal.send("/dream --dry-run\r");
    terminal.wait_for_chat(&format!("{planned}That was a dry run"));
    terminal.send("/dream\r");
    terminal.wait_for_chat(&format!("› /dream\n{planned}"));
    assert_has!(run(&home, &["dream", "--dry-run"]).err, "nothing to tidy");
}
