//! Choosing a model, keys, and the catalogue.

use serde_json::json;

use super::in_app;
use super::server::{Server, Step, Wire};
use crate::support::{Done, Home};

/// The local servers' default ports are never touched.
pub fn cyx(home: &Home, args: &[&str], variables: &[(&str, &str)], input: &str) -> Done {
    let nothing = Server::start(Wire::Openai, []);
    let mut command = in_app(home, args);
    command.envs(["OLLAMA", "LMSTUDIO", "LLAMACPP"].map(|name| (format!("CYX_{name}_BASE_URL"), &nothing.url)));
    Done::of(command.envs(variables.iter().copied()), input.as_bytes())
}

#[test]
fn a_well_known_key_is_used_and_named() {
    let rows = [
        (Wire::Anthropic, "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "x-api-key: made-up"),
        (Wire::Openai, "OPENAI_API_KEY", "OPENAI_BASE_URL", "authorization: bearer made-up"),
        (Wire::Gemini, "GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL", "x-goog-api-key: made-up"),
        (Wire::Openai, "XAI_API_KEY", "CYX_XAI_BASE_URL", "authorization: bearer made-up"),
    ];
    for (wire, key, base, header) in rows {
        let server = Server::start(wire, [Step::Say("Hi.")]);
        let done = cyx(&Home::plain(), &["ask", "hi"], &[(key, "made-up\r\n"), (base, &server.url)], "");
        assert_has!(done.err, format!("since {key} is set"));
        assert_eq!(done.out, "Hi.\n");
        assert_has!(server.requests()[0].head, header);
    }
}

#[test]
fn a_general_token_counts_only_if_it_is_chosen() {
    let home = Home::plain();
    let server = Server::start(Wire::Openai, [Step::Say("Hi.")]);
    let variables = [("HF_TOKEN", "made-up"), ("CYX_HUGGINGFACE_BASE_URL", &server.url)];
    let none = cyx(&home, &["ask", "hi"], &variables, "");
    assert_eq!((none.code(), none.err.lines().count(), server.requests().len()), (1, 3, 0));
    assert_eq!(cyx(&home, &["ask", "--model", "huggingface", "hi"], &variables, "").success(), "Hi.\n");
    assert_has!(cyx(&home, &["ask", "--model", "antropic/x", "hi"], &[], "").err, "did you mean `anthropic`?");
}

#[test]
fn a_running_local_server_is_found() {
    let listing = Step::Raw(200, "", json!({"data": [{"id": "nomic-embed"}, {"id": "tiny"}]}).to_string());
    let server = Server::start(Wire::Openai, [listing, Step::Say("Hi.")]);
    let done = cyx(&Home::plain(), &["ask", "hi"], &[("CYX_LMSTUDIO_BASE_URL", &server.url)], "");
    assert_has!(done.err, "Using lmstudio/tiny, since it is running");
    assert_eq!(done.out, "Hi.\n");
}

#[test]
fn a_key_is_kept_privately_used_and_removed() {
    let home = Home::plain();
    let server = Server::start(Wire::Openai, [Step::Raw(401, "", "no key made-up-key-1".into())]);
    assert_has!(
        cyx(&home, &["providers", "login", "groq"], &[], "made-up-key-1\r\n").success(),
        "`model` is now groq/"
    );
    assert_eq!(home.sh("find .local -name credentials.json -perm 600 | wc -l").trim(), "1");
    let listed = cyx(&home, &["providers", "--json"], &[], "").json();
    let ready: Vec<_> = listed["providers"].as_array().unwrap().iter().filter(|it| it["ready"] == true).collect();
    assert_eq!((ready.len(), &ready[0]["id"]), (1, &json!("groq")));
    assert_has!(cyx(&home, &["ask", "hi"], &[("CYX_GROQ_BASE_URL", &server.url)], "").err, "401: no key REDACTED");
    assert_has!(server.requests()[0].head, "bearer made-up-key-1");
    cyx(&home, &["providers", "logout", "groq"], &[], "").success();
    assert!(home.files_holding("made-up-key-1").is_empty());
    assert_has!(cyx(&home, &["ask", "hi"], &[], "").err, "there is no key for groq");
}

#[test]
fn the_catalogue_is_fetched_only_on_request_and_kept() {
    let model = json!({"limit": {"context": 32000, "output": 0}, "cost": {"input": 1, "output": 2.5}, "new": []});
    let catalogue = json!({"google": {"models": {"made-up": model, "old": {"status": "deprecated"}}}, "other": 1});
    let home = Home::plain();
    let server = Server::start(Wire::Openai, [Step::Raw(200, "", catalogue.to_string())]);
    let models = |more: &[&str]| {
        let variables = [("CYX_CATALOGUE_URL", &*server.url), ("GEMINI_API_KEY", "made-up")];
        cyx(&home, &[&["models", "--provider", "gemini", "--json"], more].concat(), &variables, "")
    };
    assert_has!(models(&[]).err, "--refresh");
    assert!(server.requests().is_empty());
    models(&["--refresh"]).success();
    assert_eq!(models(&["--refresh"]).code(), 1);
    let wanted =
        json!({"id": "gemini/made-up", "context": 32000, "input_price": 1.0, "output_price": 2.5, "ready": true});
    assert_eq!(models(&[]).json()["models"].as_array().unwrap()[1..], [wanted]);
}

#[test]
fn settings_in_tables_are_set_and_checked() {
    let home = Home::plain();
    home.cyx(&["config", "set", "models.local/q3.5.context", "4096"]).success();
    home.cyx(&["config", "set", "allow", "shell(git *), edit(src/*)"]).success();
    assert_eq!(home.cyx(&["config", "get", "models.\"local/q3.5\".context"]).success(), "4096\n");
    assert_eq!(home.cyx(&["config", "--json"]).json()["allow"], json!(["shell(git *)", "edit(src/*)"]));
    assert_eq!(home.cyx(&["config", "set", "deny", "shel(rm *)"]).code(), 2);
    home.configure("[providers.local]\nbase_ur = 'http://example.com'\nmodel = 'a/b'");
    let problems = home.cyx(&["config"]).err;
    assert_has!(
        problems,
        "config.toml:3: there is no setting `providers.local.base_ur`; did you mean `providers.local.base_url`?"
    );
    assert_has!(problems, "config.toml:4: `model` belongs above the first [table]");
}
