//! What must hold in every wire protocol.

use nix::sys::signal::{Signal, kill};
use serde_json::json;

use super::server::{Step, Wire, call, shell};
use super::{ask, in_app, run, serve_as};
use crate::support::{Home, Terminal};

macro_rules! on_each_wire {
    ($(fn $name:ident($home:ident, $wire:ident) $body:block)*) => {$(
        mod $name {
            use super::*;
            fn test($home: &Home, $wire: Wire) $body
            on_each_wire!(openai Openai, responses Responses, anthropic Anthropic, gemini Gemini);
        }
    )*};
    ($($name:ident $wire:ident),*) => {$(
        #[test]
        fn $name() {
            test(&Home::plain(), Wire::$wire);
        }
    )*};
}

fn refusal(status: u16, headers: &'static str, message: &str) -> Step {
    Step::Raw(status, headers, json!({"error": {"message": message}}).to_string())
}

fn chat(home: &Home) -> Terminal {
    Terminal::start(&mut in_app(home, &["ask", "go"]))
}

on_each_wire! {
    fn a_failure_is_mended_with_approval_and_proved(home, wire) {
        home.script("deploy", "grep -q ready state || { echo 'zork: the gate is shut' >&2; exit 7; }; echo deployed");
        home.write("app/state", "shut\n");
        let edit = call("edit_file", json!({"path": "state", "old_text": "shut", "new_text": "ready"}));
        let server = serve_as(home, wire, "", [edit, shell("deploy"), Step::Say("The **gate** was shut.")]);
        let mut terminal = home.open();
        terminal.run("cd app");
        assert_has!(terminal.run("deploy"), "`cyx ask` looks into it");
        terminal.send("\x1bk");
        terminal.wait_for_line("cyx ask‸");
        terminal.send("\r");
        terminal.approve("-shut\n  +ready", "y");
        terminal.wait_for_chat("The gate was shut.");
        assert_has!(terminal.text(), "normal · local/house · 3.1k tokens · $0.0342 · 10% of context");
        terminal.send("\x04");
        terminal.next_prompt();
        assert_eq!(terminal.run("deploy"), "deployed");

        let requests = server.requests();
        for known in ["command: deploy", "status: 7", "zork: the gate is shut", "earlier command: cd app", "holds: state"] {
            assert_has!(requests[0].text, known);
        }
        assert!(requests[0].text.len() < 3000 * 3, "{}", requests[0].text);
        assert_has!(requests[1].text, "a-thought");
        assert_has!(requests[2].text, r"deployed\n[exit status 0]");
    }

    fn a_refused_key_is_not_tried_again(home, wire) {
        let server = serve_as(home, wire, "", [refusal(401, "", "bad key")]);
        let mut terminal = chat(home);
        terminal.wait_for_chat("answered 401: bad key");
        assert_has!(terminal.text(), "cyx providers login local");
        assert_eq!(server.requests().len(), 1);
    }

    fn a_busy_provider_is_tried_again_when_it_says(home, wire) {
        let page = "<!DOCTYPE html>\n<html><head><style>p { margin: 0 }</style></head>\n<body><h1>Busy</h1>\n<p>later</p></body></html>";
        let busy = [refusal(429, "retry-after: 0\r\n", "slow down"), Step::Raw(503, "", page.into()), Step::Cut("")];
        let _server = serve_as(home, wire, "", busy.into_iter().chain([Step::Say("At last.")]));
        let mut terminal = chat(home);
        terminal.wait_for_chat("At last.");
        assert_has!(terminal.text(), "slow down; trying again in 0.0 s");
        assert_has!(terminal.text(), "503: Busy later; trying again in 1.0 s");
    }

    fn a_stream_that_is_cut_after_output_is_kept_and_not_repeated(home, wire) {
        let server = serve_as(home, wire, "", [Step::Cut("Half of it "), Step::Say("The rest.")]);
        let mut terminal = chat(home);
        terminal.wait_for_chat("answer was cut off");
        assert_has!(terminal.text(), "Half of it");
        assert_has!(terminal.text(), "· ~");
        assert_eq!(server.requests().len(), 1);
        terminal.send("more\r");
        terminal.wait_for_chat("The rest.");
        assert_has!(server.requests()[1].text, "Half of it");
    }

    fn a_stall_is_cut_by_the_watchdog(home, wire) {
        let _server = serve_as(home, wire, "stream_timeout_s = 1", [Step::Stall("Let me ")]);
        chat(home).wait_for_chat("stalled: nothing came for 1 s");
    }

    fn a_killed_conversation_goes_on(home, wire) {
        let server = serve_as(home, wire, "", [shell("echo first-step | tee a"), shell("touch second-step"), Step::Say("Resumed well.")]);
        let mut terminal = chat(home);
        terminal.approve("echo first-step", "y");
        terminal.wait_until("a question", |it| it.text().contains("second-step") && it.text().ends_with("n deny"));
        kill(terminal.pid(), Signal::SIGKILL).unwrap();
        terminal.finish();
        let mut terminal = Terminal::start(&mut in_app(home, &["ask", "--continue"]));
        terminal.wait_for_chat("second-step");
        terminal.send("go on\r");
        terminal.wait_for_chat("Resumed well.");
        assert_has!(server.requests()[2].text, r"first-step\n[exit status 0]");
        assert_has!(server.requests()[2].text, "stopped before this call had a result");
    }

    fn an_overflow_compacts_and_goes_on(home, wire) {
        let full = refusal(400, "", "This exceeds the context window.");
        let server = serve_as(home, wire, "", [shell("echo long-ago"), full, Step::Say("In short."), Step::Say("Done.")]);
        assert_eq!(ask(home, "bypass").success(), "Done.\n");
        let requests = server.requests();
        assert_has!(requests[2].text, "long-ago");
        assert_has!(requests[3].text, "In short.");
        assert_lacks!(requests[3].text, "long-ago");
    }

    fn a_dry_run_prints_what_is_then_sent(home, wire) {
        let server = serve_as(home, wire, "", [Step::Say("Hello.")]);
        let dry = run(home, &["ask", "--dry-run", "--effort", "high", "hello"]);
        assert!(server.requests().is_empty() && home.json(&["sessions", "list", "--all"])["sessions"] == json!([]));
        run(home, &["ask", "--print", "--effort", "high", "hello"]).success();
        let sent = &server.requests()[0];
        assert_eq!(dry.out.trim_end(), sent.text);
        let (path, effort) = match wire {
            Wire::Openai => ("/v1/chat/completions", "/reasoning_effort"),
            Wire::Responses => ("/v1/responses", "/reasoning/effort"),
            Wire::Anthropic => ("/v1/messages", "/output_config/effort"),
            Wire::Gemini => ("/models/house:streamgeneratecontent?alt=sse", "/generationConfig/thinkingConfig/thinkingLevel"),
        };
        assert_has!(sent.head, path);
        assert_eq!(sent.json().pointer(effort).unwrap().as_str().unwrap().to_lowercase(), "high");
        assert_eq!(sent.text.matches("cache_control").count(), if wire == Wire::Anthropic { 2 } else { 0 });
    }
}
