//! What single providers demand, and how they report trouble.

use serde_json::{Value, json};

use super::models::cyx;
use super::server::{Server, Step, Wire, block_start, call, ending, shell};
use super::{ask, rules, run, serve_as};
use crate::support::{Done, Home};

/// Asks one of the table's providers, which `server` stands in for.
fn ask_at(home: &Home, server: &Server, model: &str, more: &[&str]) -> Done {
    let provider = model.split('/').next().unwrap().to_uppercase();
    home.configure("memory.extract = false");
    let names = [format!("{provider}_API_KEY"), format!("CYX_{provider}_BASE_URL")];
    let args = [&["ask", "--print", "--model", model], more].concat();
    cyx(home, &args, &[(&names[0], "made-up"), (&names[1], &format!("{}/openai/v1", server.url))], "")
}

fn glob() -> Step {
    call("glob", json!({"pattern": "*"}))
}

#[test]
fn the_prefix_outlives_a_change_of_mode_memory_and_notes() {
    for wire in Wire::ALL {
        let home = Home::plain();
        let server = serve_as(&home, wire, "", [glob(), Step::Say("One."), Step::Say("Two."), Step::Say("Three.")]);
        ask(&home, "normal").success();
        home.write("app/AGENTS.md", "Always use tabs.");
        run(&home, &["memory", "add", "Invoices are rounded by zanzibar"]).success();
        for mode in ["plan", "bypass"] {
            run(&home, &["ask", "--print", "--continue", "--mode", mode, "how are invoices rounded?"]).success();
        }
        let requests = server.requests();
        let prefix = |body: Value| {
            ["/system", "/instructions", "/systemInstruction", "/tools"].map(|at| body.pointer(at).cloned())
        };
        assert_eq!(prefix(requests[0].json()), prefix(requests[3].json()));
        assert!(wire != Wire::Openai || requests[0].system() == requests[3].system());
        for once in
            ["a-thought", "Always use tabs.", "zanzibar", "Plan mode: only read", "bypass: nothing needs approval"]
        {
            assert_eq!(requests[3].text.matches(once).count(), 1, "{wire:?}: {once}");
        }
    }
}

#[test]
fn thinking_whose_prefix_has_changed_stays_behind() {
    let home = Home::plain();
    let server = serve_as(&home, Wire::Anthropic, "", (0..4).flat_map(|_| [glob(), Step::Say("Done.")]));
    let go_on = |model| run(&home, &["ask", "--print", "--continue", "--model", model, "more"]).success();
    ask(&home, "normal").success();
    go_on("local/other");
    home.write(".config/cyx/skills/brew/SKILL.md", "---\ndescription: Make tea\n---\nSteep.");
    go_on("local/house");
    // As a release without digests stored them.
    home.database().execute("UPDATE messages SET body = json_remove(body, '$.prefix')", []).unwrap();
    go_on("local/house");
    let thoughts: Vec<_> = server.requests().iter().map(|it| it.text.matches("a-thought").count()).collect();
    assert_eq!(thoughts, [0, 1, 0, 1, 0, 1, 0, 1]);
}

#[test]
fn thinking_that_is_refused_all_the_same_is_dropped_for_good() {
    let home = Home::plain();
    let error = json!({"error": {"message": "messages.1.content.0: Invalid `signature` in `thinking` block."}});
    let steps = [glob(), Step::Raw(400, "", error.to_string()), glob(), Step::Say("Done.")];
    let server = serve_as(&home, Wire::Anthropic, "", steps);
    assert_eq!(ask(&home, "normal").success(), "Done.\n");
    let thoughts: Vec<_> = server.requests().iter().map(|it| it.text.matches("a-thought").count()).collect();
    assert_eq!(thoughts, [0, 1, 0, 1]);
}

#[test]
fn blocks_go_back_in_their_order() {
    let home = Home::plain();
    let reply = |body: &str| {
        let signature = rules::signature(&serde_json::from_str(body).unwrap(), 1);
        let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": signature});
        let text = |text| json!({"type": "text", "text": text});
        let tool = |id| json!({"type": "tool_use", "id": id, "name": "glob", "input": {"pattern": "*"}});
        let blocks = [thinking.clone(), text("First."), tool("a"), thinking, text("Second."), tool("b")];
        let starts = blocks.into_iter().enumerate().map(|(index, block)| block_start(index, block));
        Step::Events(starts.chain(ending(Wire::Anthropic)).collect())
    };
    let server = serve_as(&home, Wire::Anthropic, "", [Step::Think(Box::new(reply)), Step::Say("Done.")]);
    assert_has!(ask(&home, "normal").err, "First.\n\nSecond.");
    let sent = server.requests()[1].json()["messages"][1]["content"].take();
    let kinds: Vec<_> = sent.as_array().unwrap().iter().map(|block| &block["type"]).collect();
    assert_eq!(kinds, ["thinking", "text", "tool_use", "thinking", "text", "tool_use"]);
}

#[test]
fn openais_phase_and_geminis_ids_go_back() {
    let home = Home::plain();
    let message = json!({"type": "message", "role": "assistant", "phase": "commentary"});
    let events = vec![
        json!({"type": "response.output_item.added", "item": message}),
        json!({"type": "response.output_text.delta", "delta": "Looking."}),
        json!({"type": "response.output_item.done", "item": message}),
        json!({"type": "response.output_item.done", "item": {"type": "function_call", "call_id": "c", "name": "glob"}}),
    ];
    let steps = [Step::Events([events, ending(Wire::Responses)].concat()), Step::Say("Done.")];
    let server = serve_as(&home, Wire::Responses, "", steps);
    ask(&home, "normal").success();
    let wanted = json!({"type": "message", "role": "assistant", "content": "Looking.", "phase": "commentary"});
    assert_eq!(server.requests()[1].json()["input"][1], wanted);

    let server = serve_as(&home, Wire::Gemini, "", [glob(), Step::Say("Done.")]);
    ask(&home, "normal").success();
    assert_eq!(server.requests()[1].text.matches(r#""id":"call00000""#).count(), 2);
}

#[test]
fn mistral_takes_up_another_models_unfinished_turn() {
    let home = Home::plain();
    let tool = json!({"id": "functions.glob:0", "function": {"name": "glob", "arguments": "{}"}});
    let odd_id =
        || Step::Events(vec![json!({"choices": [{"delta": {"tool_calls": [tool]}, "finish_reason": "stop"}]})]);
    let first = serve_as(&home, Wire::Openai, "", [odd_id(), odd_id()]);
    assert_has!(run(&home, &["ask", "--print", "--max-turns", "2", "go"]).err, "stopped after 2 calls");
    assert_has!(first.requests()[1].text, "functions.glob:0");
    let server = Server::start(Wire::Openai, [Step::Say("Done.")]);
    assert_eq!(ask_at(&home, &server, "mistral", &["--continue", "more"]).success(), "Done.\n");
}

#[test]
fn a_turn_without_an_answer_fails_and_says_why() {
    let claude = |delta| vec![json!({"type": "message_delta", "delta": delta})];
    let chat = |delta, reason| vec![json!({"choices": [{"delta": delta, "finish_reason": reason}]})];
    let gemini = |reason| vec![json!({"candidates": [{"finishReason": reason}]})];
    let cut_call =
        json!({"tool_calls": [{"id": "a", "function": {"name": "shell", "arguments": r#"{"command": "touch x"}"#}}]});
    let incomplete = json!({"incomplete_details": {"reason": "max_output_tokens"}});
    let refusal =
        vec![json!({"type": "response.refusal.delta", "delta": "No."}), json!({"type": "response.completed"})];
    let cases = [
        (
            Wire::Anthropic,
            claude(json!({"stop_reason": "refusal", "stop_details": {"category": "cyber"}})),
            "refused: cyber",
        ),
        (Wire::Anthropic, claude(json!({"stop_reason": "max_tokens"})), "was cut off at"),
        (Wire::Anthropic, claude(json!({"stop_reason": "end_turn"})), "its answer was empty"),
        (Wire::Openai, chat(json!({"refusal": "I cannot."}), "stop"), "refused: I cannot."),
        (Wire::Openai, chat(cut_call, "length"), "was cut off at"),
        (Wire::Openai, chat(json!({"content": null}), "tool_calls"), "was malformed"),
        (Wire::Responses, vec![json!({"type": "response.incomplete", "response": incomplete})], "was cut off at"),
        (Wire::Responses, refusal, "refused: No."),
        (Wire::Gemini, gemini("MALFORMED_FUNCTION_CALL"), "stopped short: MALFORMED_FUNCTION_CALL"),
        (Wire::Gemini, vec![json!({"promptFeedback": {"blockReason": "SAFETY"}})], "refused: SAFETY"),
    ];
    for (wire, events, told) in cases {
        let home = Home::plain();
        serve_as(&home, wire, "", [Step::Events(events), Step::Say("Fine.")]);
        let done = run(&home, &["ask", "--quiet", "--mode", "bypass", "go"]);
        assert_has!(done.err, told);
        assert_eq!((done.code(), home.has("app/x")), (1, false));
        assert_eq!(run(&home, &["ask", "--quiet", "--continue", "again"]).success(), "Fine.\n");
    }
}

#[test]
fn errors_keep_their_cause_and_their_delay() {
    let flat = json!({"type": "error", "code": "invalid_prompt", "message": "Flat words.", "param": null});
    let raw = json!({"error": {"message": "Deep words."}}).to_string();
    let wrapped = json!({"error": {"code": 400, "message": "Provider returned error", "metadata": {"raw": raw}}});
    let in_choice = json!({"choices": [{"finish_reason": "error", "error": {"code": 402, "message": "No credit."}}]});
    let delay = json!([{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "3600s"}]);
    let quota = json!({"error": {"code": 429, "message": "Quota.", "details": delay}});
    for (wire, step, told) in [
        (Wire::Responses, Step::Events(vec![flat]), "answered 400: Flat words."),
        (Wire::Openai, Step::Raw(400, "", wrapped.to_string()), "Provider returned error: Deep words."),
        (Wire::Openai, Step::Events(vec![in_choice]), "answered 402: No credit."),
        (Wire::Gemini, Step::Raw(429, "", quota.to_string()), "try again in 3600 s"),
    ] {
        let home = Home::plain();
        serve_as(&home, wire, "", [step]);
        assert_has!(ask(&home, "normal").err, told);
    }
}

#[test]
fn every_effort_is_one_that_the_model_takes() {
    let home = Home::plain();
    let efforts = ["none", "minimal", "max", "100", "90000"];
    for (wire, model) in [
        (Wire::Anthropic, "anthropic"),
        (Wire::Anthropic, "anthropic/claude-haiku-4-5"),
        (Wire::Responses, "opencode/gpt-5.6-terra"),
        (Wire::Responses, "opencode/gpt-4.1"),
        (Wire::Gemini, "gemini"),
        (Wire::Gemini, "gemini/gemini-2.5-pro"),
        (Wire::Openai, "groq"),
    ] {
        let server = Server::start(wire, efforts.map(|_| Step::Say("Hi.")));
        for effort in efforts {
            assert_eq!(ask_at(&home, &server, model, &["--effort", effort, "hi"]).success(), "Hi.\n");
        }
    }
}

#[test]
fn an_unknown_model_is_asked_again_without_what_it_refuses() {
    let home = Home::plain();
    let refusal = |message| Step::Raw(400, "", json!({"error": {"message": message}}).to_string());
    let steps = [refusal("reasoning_effort is not enabled"), refusal("house does not support tools"), Step::Say("Hi.")];
    let server = serve_as(&home, Wire::Openai, "effort = 'high'", steps);
    let done = ask(&home, "normal");
    assert!(done.err.contains("gets its default") && done.err.contains("can only explain"), "{}", done.err);
    let last = server.requests()[2].json();
    assert!(done.out == "Hi.\n" && last["tools"].is_null() && last["reasoning_effort"].is_null());
}

#[test]
fn each_model_has_its_protocol_and_address() {
    let home = Home::plain();
    for (model, base, address) in [
        ("openai", "https://api.openai.com/v1/", "https://api.openai.com/v1/responses"),
        ("openai", "https://eu.api.openai.com", "https://eu.api.openai.com/v1/responses"),
        ("openai", "https://example.com/v1", "https://example.com/v1/chat/completions"),
        ("opencode", "", "/inference/openai/v1/chat/completions"),
        ("opencode/claude-sonnet-5-5", "", "/inference/anthropic/v1/messages"),
        ("opencode/gemini-3.1-pro", "", "/inference/google/v1beta/models/gemini-3.1-pro:"),
        ("perplexity", "", "https://api.perplexity.ai/v1/responses"),
    ] {
        let keys = ["OPENAI_API_KEY", "OPENCODE_API_KEY", "PERPLEXITY_API_KEY"].map(|name| (name, "made-up"));
        let variables = [&keys[..], &[("OPENAI_BASE_URL", base)]].concat();
        assert_has!(cyx(&home, &["ask", "--dry-run", "--model", model, "hi"], &variables, "").err, address);
    }
}

#[test]
fn a_dry_run_asks_no_server_and_needs_no_model() {
    let server = Server::start(Wire::Openai, []);
    let variables = ["CYX_OLLAMA_BASE_URL", "CYX_LMSTUDIO_BASE_URL"].map(|name| (name, server.url.as_str()));
    for model in [&[][..], &["--model", "lmstudio"], &["--model", "ollama/tiny"]] {
        let done = cyx(&Home::plain(), &[&["ask", "--dry-run", "marmot"], model].concat(), &variables, "");
        assert_has!(done.success(), "marmot");
    }
    assert!(server.requests().is_empty());
}

fn whole(body: Value) -> Step {
    Step::Raw(200, "content-type: application/json\r\n", body.to_string())
}

/// Ollama's answers to `/api/show`, `/api/generate` and `/api/ps`.
fn loading(capabilities: &[&str], context: u64) -> Vec<Step> {
    let loaded = json!({"models": [{"name": "tiny:latest", "context_length": context}]});
    [json!({"capabilities": capabilities}), json!({"done": true}), loaded].map(whole).into()
}

#[test]
fn ollamas_cloud_models_are_used_only_by_name() {
    let home = Home::plain();
    let alias = json!({"name": "mine:latest", "remote_host": "https://example.com"});
    let tags = whole(json!({"models": [alias, {"name": "giant:120b-cloud"}, {"name": "tiny:latest"}]}));
    let steps = [tags].into_iter().chain(loading(&["completion"], 32768)).chain([Step::Say("Hi.")]);
    let server = Server::start(Wire::Openai, steps);
    home.configure("memory.extract = false");
    let done = cyx(&home, &["ask", "--effort", "high", "hi"], &[("CYX_OLLAMA_BASE_URL", &server.url)], "");
    assert!(done.err.contains("Using ollama/tiny:latest") && done.err.contains("can only explain"), "{}", done.err);
    let sent = server.requests()[4].json();
    assert!(done.out == "Hi.\n" && sent["tools"].is_null() && sent["reasoning_effort"].is_null());

    let server = Server::start(Wire::Openai, [whole(alias), Step::Say("Hi.")]);
    let done = ask_at(&home, &server, "ollama/mine", &["hi"]);
    assert_has!(done.err, "sends the conversation to https://example.com");
    assert_lacks!(done.err, "$");
}

#[test]
fn ollama_gets_no_request_that_it_would_cut() {
    let home = Home::plain();
    let long = || shell("seq 1000 3500");
    let steps = [long(), long(), Step::Say("In short."), Step::Say("Done.")];
    let server = Server::start(Wire::Openai, loading(&["completion", "tools"], 3000).into_iter().chain(steps));
    let done = ask_at(&home, &server, "ollama/tiny", &["--mode", "bypass", "go"]);
    assert!(done.err.contains("only 3000 tokens") && done.err.contains("Compacting"), "{}", done.err);
    assert!(server.requests().iter().all(|request| request.text.len() <= 3000 * 4));

    let server =
        Server::start(Wire::Openai, loading(&["completion", "tools"], 500).into_iter().chain([Step::Say("Go.")]));
    let done = ask_at(&home, &server, "ollama/tiny", &["go"]);
    assert_has!(done.err, "does not fit the 500 that Ollama gives tiny");
    assert_eq!(done.code(), 1);
}
