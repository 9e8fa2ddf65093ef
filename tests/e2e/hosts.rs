//! The hook for other coding agents, and its place in their settings.

use serde_json::{Value, json};

use crate::support::{Done, Home};

const HOSTS: [&str; 4] = ["claude", "codex", "gemini", "opencode"];

/// The event that the host sends after a tool.
fn event(host: &str, tool: &str, command: &str, status: i32, output: &str) -> Value {
    let mut event = json!({"session_id": "s", "tool_name": tool, "tool_input": {"command": command}, "hook_event_name": "PostToolUse", "new": 1});
    match host {
        "claude" if status == 0 => event["tool_response"] = json!({"stdout": output}),
        "claude" => {
            (event["hook_event_name"], event["error"]) =
                ("PostToolUseFailure".into(), format!("Exit code {status}\n{output}").into())
        }
        "codex" => event["tool_response"] = output.into(),
        "gemini" => {
            let status = if status == 0 { String::new() } else { format!("\nExit Code: {status}") };
            let content =
                format!("<untrusted_context>\nOutput: {output}{status}\nProcess Group PGID: 7\n</untrusted_context>");
            event["hook_event_name"] = "AfterTool".into();
            event["tool_response"] = json!({"llmContent": content});
        }
        _ => {
            return json!({"input": {"tool": tool, "args": {"command": command}}, "output": {"output": output, "metadata": {"exit": status}}});
        }
    }
    event
}

fn hint(home: &Home, host: &str, event: &Value) -> String {
    let reply = Done::of(&mut home.cyx_command(&["agent-hook", host]), event.to_string().as_bytes()).success();
    let reply = serde_json::from_str::<Value>(&reply).unwrap_or_default();
    reply["hookSpecificOutput"]["additionalContext"].as_str().unwrap_or_default().to_owned()
}

fn after(home: &Home, host: &str, command: &str, status: i32, output: &str) -> String {
    hint(home, host, &event(host, if host == "gemini" { "run_shell_command" } else { "Bash" }, command, status, output))
}

#[test]
fn each_host_gets_a_short_hint_for_a_known_failure_and_nothing_else() {
    for host in HOSTS {
        let home = Home::plain();
        assert_eq!(
            after(&home, host, "fail", 3, "made-up error: widget a b"),
            "cyx: Widget a b is broken. Fix: touch 'a b'"
        );
        let long = after(&home, host, &format!("fail {}", "x".repeat(400)), 3, "made-up error: retry");
        assert_eq!(long, "cyx: It needs another go. Before a retry, run: touch ready");
        assert_eq!(after(&home, host, "fail", 3, "something new"), "");
        assert_eq!(after(&home, host, "go", 0, "made-up error: widget a\nExit Code: 1\nAll 3 tests passed"), "");
        assert_eq!(after(&home, host, "cat old.log", 0, "made-up error: widget a"), "");
        assert_eq!(home.events("pattern.match").len(), 2, "{host}");
    }
}

#[test]
fn whatever_comes_in_it_ends_with_0_and_says_nothing() {
    let home = Home::plain();
    let huge = format!(r#"{{"error": "{}"}}"#, "x".repeat(20 << 20));
    for input in ["", "{", "[]", "null", r#"{"tool_name": "Bash", "tool_input": 3, "error": {}}"#, "\u{0}\u{ff}", &huge]
    {
        for args in [
            &["agent-hook", "claude"][..],
            &["agent-hook", "codex", "--new"],
            &["agent-hook", "nobody"],
            &["agent-hook"],
        ] {
            assert_eq!(Done::of(&mut home.cyx_command(args), input.as_bytes()).success(), "");
        }
    }
}

#[test]
fn a_hosts_commands_teach_unless_it_edited_a_file() {
    for (host, edit) in HOSTS.into_iter().zip(["Edit", "apply_patch", "replace", "edit"]) {
        let home = Home::plain();
        for (program, edits) in [("acme", false), ("zork", true)] {
            after(&home, host, &format!("{program} up web"), 4, "error: no session for web, token=hunter22x");
            edits.then(|| hint(&home, host, &event(host, edit, "", 0, "")));
            after(&home, host, &format!("{program} login web"), 0, "");
            after(&home, host, &format!("{program} up web"), 0, "deployed");
        }
        after(&home, host, "fail", 3, "made-up error: widget a");
        after(&home, host, "touch a", 0, "");
        let pending = home.json(&["learn", "list"])["pending"].take();
        assert_eq!(
            (&pending[0]["fix"], &pending[1]),
            (&json!("acme login web && acme up web"), &Value::Null),
            "{host}"
        );
        assert_eq!(home.json(&["report"])["fixes_worked"], 1);
        assert!(home.files_holding("hunter22x").is_empty());
    }
}

#[test]
fn setup_keeps_all_else_can_be_repeated_and_is_undone_exactly() {
    let own = "\u{feff}{\r\n\t// Mine.\r\n\t\"theme\": \"dark\",\r\n\t\"hooks\": {\r\n\t\t\"Stop\": [{\"hooks\": [{\"command\": \"say done\"}]}]\r\n\t}\r\n}\r\n";
    for (host, file) in
        [("claude", ".claude/settings.json"), ("codex", ".codex/hooks.json"), ("gemini", ".gemini/settings.json")]
    {
        let home = Home::plain();
        home.write(file, own);
        assert_has!(home.cyx(&["setup", host, "--dry-run"]).success(), format!("agent-hook {host}"));
        assert_eq!(home.read(file), own);
        home.cyx(&["setup", host]).success();
        let with_hook = home.read(file);
        assert!(with_hook.contains("// Mine.") && !with_hook.replace("\r\n", "").contains('\n'), "{with_hook}");
        assert_has!(home.cyx(&["setup", host]).success(), "nothing changed");
        assert_has!(home.cyx(&["doctor"]).out, format!("{file} calls"));

        home.write(file, with_hook.replace("bin/cyx", "gone/cyx"));
        assert_has!(home.cyx(&["doctor"]).out, "which is gone");
        home.cyx(&["setup", host]).success();
        assert_eq!(home.read(file).matches("agent-hook").count(), with_hook.matches("agent-hook").count());
        home.cyx(&["setup", host, "--remove"]).success();
        assert_eq!(home.read(file), own);
        home.write(file, "{\"hooks\": ");
        assert_has!(home.cyx(&["setup", host]).err, "is left as it is");
    }
}

#[test]
fn opencode_gets_a_plugin_that_adds_the_hint() {
    let home = Home::plain();
    let plugin = ".config/opencode/plugins/cyx.js";
    home.cyx(&["setup", "opencode"]).success();
    home.write("plugin.mjs", home.read(plugin));
    let call = r#"const hooks = await (await import("./plugin.mjs")).Cyx({directory: process.cwd()});
        const output = {output: "made-up error: widget a", metadata: {exit: 3}};
        await hooks["tool.execute.after"]({tool: "bash", args: {command: "fail"}}, output);
        console.log(output.output);
        const event = {tool: "shell", input: {command: "fail"}, result: {output: {output: "made-up error: widget b"}, metadata: {exit: 3}}};
        const tool = {hook: (name, callback) => name === "execute.after" && callback(event)};
        await (await import("./plugin.mjs")).default.setup({location: {directory: process.cwd()}, tool});
        console.log(event.result.content?.at(-1).text)"#;
    let run = || Done::of(home.command("node").arg("--input-type=module"), call.as_bytes()).success();
    assert_eq!(
        run(),
        "made-up error: widget a\n\ncyx: Widget a is broken. Fix: touch a\ncyx: Widget b is broken. Fix: touch b\n"
    );
    assert_lacks!(home.cyx(&["doctor"]).out, "OpenCode 2");
    home.write(plugin, home.read(plugin).replace("export default", "//"));
    assert_has!(home.cyx(&["doctor"]).out, "OpenCode 2 does not load it");
    home.cyx(&["setup", "opencode"]).success();
    assert_lacks!(home.cyx(&["doctor"]).out, "OpenCode 2");
    std::fs::remove_file(home.path("bin/cyx")).unwrap();
    assert_eq!(run(), "made-up error: widget a\nundefined\n");
    home.cyx(&["setup", "opencode", "--remove"]).success();
    assert!(!home.has(plugin));
}
