//! `cyx ask`. Only the model is scripted.

mod acp;
mod checks;
mod commands;
mod context;
mod contracts;
mod conversation;
mod engines;
mod escalation;
mod images;
mod json;
mod learning;
mod live;
mod loops;
mod mcp_client;
mod mcp_remote;
mod memory;
mod menus;
mod models;
mod notices;
mod odd_tools;
mod permissions;
mod policy;
mod prompt_files;
mod protocols;
mod review;
mod rules;
mod sandbox;
mod secrets;
mod sentence;
mod server;
mod standing;
mod state;
mod subagents;
mod tools;
mod undo;

use std::process::Command;

use crate::support::{Done, Home, Terminal};
use server::{Server, Step, Wire};

/// Starts a model, and makes it this home's. `settings` go above the tables. Extraction, which would take steps
/// of the script, is off unless they speak of memory.
fn serve_as(home: &Home, wire: Wire, settings: &str, steps: impl IntoIterator<Item = Step>) -> Server {
    let server = Server::start(wire, steps);
    let protocol = ["openai", "openai-responses", "anthropic", "gemini"][wire as usize];
    let memory = if settings.contains("memory.") { "" } else { "memory.extract = false" };
    home.configure(&format!(
        "model = 'local/house'\n{memory}\n{settings}\n[providers.local]\nbase_url = '{}/v1'\nprotocol = '{protocol}'\n\
         [models.'local/house']\ncontext = 10000\ninput_price = 10\noutput_price = 100\ncache_read_price = 1\n\
         reasoning_field = 'reasoning_content'",
        server.url
    ));
    server
}

fn serve(home: &Home, steps: impl IntoIterator<Item = Step>) -> Server {
    serve_as(home, Wire::Openai, "", steps)
}

/// cyx in the project `app/`.
fn in_app(home: &Home, args: &[&str]) -> Command {
    std::fs::create_dir_all(home.path("app")).unwrap();
    let mut command = home.cyx_command(args);
    command.current_dir(home.path("app"));
    command
}

fn run(home: &Home, args: &[&str]) -> Done {
    Done::of(&mut in_app(home, args), b"")
}

fn ask(home: &Home, mode: &str) -> Done {
    run(home, &["ask", "--print", "--mode", mode, "go"])
}

/// What each of the steps, which are tool calls, gave back to the model.
fn results(home: &Home, mode: &str, settings: &str, steps: impl IntoIterator<Item = Step>) -> Vec<String> {
    let server = serve_as(home, Wire::Openai, settings, steps.into_iter().chain([Step::Say("Done.")]));
    assert_eq!(ask(home, mode).success(), "Done.\n");
    server.requests()[1..].iter().map(server::Request::last).collect()
}

impl Terminal {
    /// Waits until `text` is on the screen and the conversation's empty prompt has the cursor.
    #[track_caller]
    fn wait_for_chat(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.text().contains(text) && terminal.text().ends_with("\n›"));
    }

    /// Waits for a question about `subject`, and presses a key.
    #[track_caller]
    fn approve(&mut self, subject: &str, key: &str) {
        self.wait_until(subject, |terminal| terminal.text().contains(subject) && terminal.text().ends_with("n deny"));
        self.send(key);
        self.wait_until("the answer", |terminal| {
            terminal
                .text()
                .rsplit_once(subject)
                .is_some_and(|(_, after)| after.contains("n deny ") || !after.contains("n deny"))
        });
    }
}
