//! Which text of an output counts, and which command it is from: scripts, here-documents and steps that ended well.

use serde_json::json;

use crate::home::{CYX, Home};

const RETRY: &str = "touch ready && {{ command }}";

/// The first fix of a pattern about `acme`, as [`Home::told`] gives it, after `line` has really run.
fn through_script(home: &Home, run: &str, line: &str) -> String {
    let when = json!({"program": "acme", "output": "^acme: locked"});
    let pattern = json!([{"id": "test/acme", "when": when, "cause": "So.", "fixes": [{"run": run}]}]);
    home.write(".config/cyx/patterns/acme.yaml", pattern.to_string());
    let output = home.run("sh", &["-c", &format!("exec 2>&1; {line}")], "").out;
    let fix = home.explain(line, &output).json()["fixes"][0].clone();
    let advice = || Some(format!("advice: {}", fix["description"].as_str()?.trim_start_matches("So. ")));
    fix["command"].as_str().map(String::from).or_else(advice).unwrap_or_default()
}

fn project() -> Home {
    let mut home = Home::new();
    home.write("bin/acme", "#!/bin/sh\necho 'acme: locked'; exit 3\n");
    home.env.push(("PATH", format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap())));
    home.env.push(("npm_config_update_notifier", "false".into()));
    let scripts = json!({"check": "acme check src", "all": "npm run check", "away": "cd .. && acme check"});
    home.write("app/package.json", json!({"name": "app", "version": "1.0.0", "scripts": scripts}).to_string());
    home.write("app/Makefile", "TOOL = acme\nquiet:\n\t@acme check src\nloud:\n\t$(TOOL) check src\n");
    home
}

#[test]
fn a_pattern_sees_through_a_script_and_retries_what_was_typed() {
    let home = project();
    for line in ["npm run check", "npm run -s check", "npm run all", "make quiet", "make loud", "sh -c 'acme check'"] {
        assert_eq!(through_script(&home, RETRY, line), format!("touch ready && {line}"));
    }
    let variable = "{{ command.env('WAIT', 'yes') }}";
    assert_eq!(through_script(&home, variable, "make loud"), "WAIT=yes make loud");
    assert_eq!(through_script(&home, RETRY, "make -C .. -f app/Makefile -s quiet"), "");
}

#[test]
fn an_edit_of_a_scripts_command_is_passed_in_run_directly_or_told() {
    let home = project();
    let appended = "{{ command.append('--wait') }}";
    assert_eq!(through_script(&home, appended, "npm run check"), "npm run check -- --wait");
    assert_eq!(through_script(&home, appended, "make quiet"), "acme check src --wait");
    // Output may be anybody's text, so a command that only it gives is never offered to be run.
    let told = "advice: In the script, in place of the command that failed: acme check src --wait";
    assert_eq!(through_script(&home, appended, "make loud"), told);
    assert_eq!(through_script(&home, appended, "npm run all"), told);
    assert_eq!(through_script(&home, RETRY, "npm run away"), "");

    let output = "acme: locked\nThe command '/bin/sh -c cd src && acme check' returned a non-zero code: 3\n";
    through_script(&home, appended, "true");
    let fixes = home.explain("docker build .", output).out;
    assert!(fixes.contains("In the Dockerfile, in place of the command that failed: acme check --wait"), "{fixes}");
    home.write("app/Dockerfile", "FROM alpine\nRUN cd src && acme check\n");
    let edit = home.fix("docker build .", output);
    let edited = home.sh(&format!("{}; cat Dockerfile", edit.strip_suffix(" && docker build .").unwrap()));
    assert_eq!(edited, "FROM alpine\nRUN cd src && acme check --wait\n");
}

#[test]
fn a_scripts_command_is_edited_only_where_it_is_the_one_that_failed_and_means_the_same() {
    let mut home = project();
    let scripts = json!({"one": "rm build", "two": "cp build out && cp src dist", "saved": "grep a src > found"});
    home.write("app/package.json", json!({"scripts": scripts}).to_string());
    home.sh("mkdir build src src/build && touch build/a src/a src/build/a");
    let first = |home: &Home, line: &str| {
        let output = home.run("sh", &["-c", &format!("{line} 2>&1")], "").out;
        home.explain(line, &output).json()["fixes"][0].clone()
    };
    let removal = first(&home, "npm run one");
    assert_eq!([&removal["command"], &removal["risk"]], ["rm -r build", "destructive"]);
    assert_eq!(first(&home, "npm run two")["command"], "cp -r build out");
    assert!(first(&home, "npm run saved")["command"].is_null());
    home.cwd = "app/src";
    assert!(first(&home, "npm run one")["command"].is_null());
}

#[test]
fn a_remark_that_renders_empty_is_left_out() {
    let fixes = json!([{"run": "ls", "advice": "{% if word %}Mind it.{% endif %}"}]);
    assert_eq!(Home::new().offered(&fixes, "acme", "probe\n")[0]["description"], "So.");
}

#[test]
fn the_projects_own_task_is_found_unless_it_does_more() {
    let home = Home::new();
    let task = |makefile: &str| {
        home.write("app/Makefile", makefile);
        home.told("{{ project.task('prettier .*--write') }}", "acme", "probe\n")
    };
    assert_eq!(task("lint:\n\tprettier --check .\nfmt: ## Formats\n\t@prettier --write .\n"), "make fmt");
    assert_eq!(task("release:\n\tprettier --write .\n\tgit commit -am x\n"), "");
    assert_eq!(task("fmt: deploy\n\tprettier --write .\n"), "");
    home.write("app/package.json", r#"{"scripts": {"lint:fix": "prettier . --write"}}"#);
    assert_eq!(task(""), "npm run lint:fix");
}

#[test]
fn a_command_of_several_lines_is_retried_as_it_was_typed() {
    let home = Home::new();
    let lines = [
        "acme -m 'one\n\n  two  spaces'",
        "acme <<'EOF'\nit's $(text) \\\n  here\nEOF",
        "acme <<A && cat <<B >out\none\nA\ntwo\nB",
        "acme -m \"$(cat <<'EOF'\nit's  done\nEOF\n)\"",
        "acme 'a\\\nb'",
        "acme \"$(printf %s 'a\\\nb')\"",
    ];
    for line in lines {
        assert_eq!(home.told(RETRY, line, "acme: probe\n"), format!("touch ready && {line}"));
    }
    assert_eq!(home.told("{{ command.append('-y') }}", "acme <<EOF\none\nEOF", "probe\n"), "acme -y <<EOF\none\nEOF");
    assert_eq!(home.told(RETRY, "acme a \\\n    b", "probe\n"), "touch ready && acme a b");
    assert_eq!(
        home.told(RETRY, "# don't\nacme 'a\\\nb' c\\ \\\n  d", "probe\n"),
        "touch ready && acme 'a\\\nb' c\\   d"
    );
    assert_eq!(home.told(RETRY, "acme $'a\\\nb'", "probe\n"), "");
    // The second document would end the first one's line, and so become code.
    assert_eq!(home.told(RETRY, "cat <<A |\none\nA\nacme && cat <<B\ntouch ran\nB", "acme: probe\n"), "");
    // What has been written stays written, and a substitution is not run twice.
    assert_eq!(home.told(RETRY, "cat <<EOF >>log\none\nEOF\nacme up", "probe\n"), "touch ready && acme up");
    assert_eq!(home.told(RETRY, "acme <<EOF\n$(rm a)\nEOF", "probe\n"), "touch ready");
}

#[test]
fn an_error_before_a_step_that_ended_well_or_in_a_printed_file_is_not_the_cause() {
    let home = Home::new();
    let error = "sh: 1: cmake: not found\n";
    let is_answered = |line: &str, output: &str| home.explain(line, output).code == 0;
    assert!(is_answered("./setup.sh", &format!("{error}error: no luck\n")));
    assert!(!is_answered("./setup.sh", &format!("{error}added 3 packages in 2s\nerror: no luck\n")));
    assert!(is_answered("./setup.sh", &format!("[0] {error}[1] added 3 packages in 2s\nerror: no luck\n")));
    home.write("app/a.py", "import os\nos.system('cmake9 2>&1 | tr -d 9')\nNone.size\n");
    let crash = home.run("sh", &["-c", "python3 a.py 2>&1"], "").says(1, &["cmake: ", "AttributeError"]).out;
    assert!(!is_answered("python3 a.py", &crash));
    home.write("app/old.log", error);
    assert!(!is_answered("cat old.log && ./setup.sh", &format!("{error}no luck\n")));
    assert!(is_answered("./setup.sh >old.log || { cat old.log; ./stop.sh; }", error));
}

#[test]
fn piped_in_output_of_a_pipeline_that_ended_with_0_counts_only_if_it_names_its_command() {
    let home = Home::new();
    let explain = |line: &str, output: &str| home.run(CYX, &["explain", "--command", line, "--exit-code=0"], output);
    explain("cat a | grpe 1 | wc -l", "bash: grpe: command not found\n0\n").says(0, &["cat a | grep 1 | wc -l"]);
    explain("grpe 1 a", "bash: grpe: command not found\n").says(1, &[]);
    explain("cat old.log | head", "bash: grpe: command not found\n").says(1, &[]);
}

/// A home whose only pattern of its own has this `when` and this fix.
fn knowing(when: &serde_json::Value, run: &str) -> Home {
    let home = Home::with_programs(&["sudo", "touch", "acme", "beta"]);
    let pattern = json!([{"id": "test/acme", "when": when, "cause": "So.", "fixes": [{"run": run}]}]);
    home.write(".config/cyx/patterns/acme.yaml", pattern.to_string());
    home
}

#[test]
fn a_line_of_a_here_document_or_of_quoted_text_is_not_the_command() {
    let home = knowing(&json!({"command": "^acme up", "output": "locked"}), "touch ready");
    assert_eq!(home.fix("acme up", "locked\n"), "touch ready");
    for line in ["beta <<EOF\nacme up\nEOF", "beta 'first\nacme up'"] {
        assert_eq!(home.fix(line, "locked\n"), "", "{line}");
    }
}

#[test]
fn an_error_line_that_was_wrapped_is_read_whole() {
    let home = knowing(&json!({"output": "the store (?<name>\\w+) is locked"}), "touch {{ name }}");
    let start = "Error: the request could not be carried out just now, since the";
    for rest in [" store sh\nop is locked\n", "\n  store shop is locked\n", " store\n│ shop is locked\n"] {
        assert_eq!(home.fix("acme", &format!("{start}{rest}")), "touch shop", "{rest}");
    }
    assert_eq!(home.fix("acme", "Error: the store\nshop is locked\n"), "");
}

#[test]
fn of_several_sudos_the_one_that_is_named_or_else_the_first_has_failed() {
    let home = knowing(&json!({"output": "^sudo: .*refused"}), "{{ command.append('again') }}");
    let first = |output| home.fix("sudo acme && sudo beta", output);
    assert_eq!(first("sudo: refused\n"), "sudo acme again && sudo beta");
    assert_eq!(first("sudo: acme: refused\n"), "sudo acme again && sudo beta");
    assert_eq!(first("sudo: beta: refused\n"), "sudo beta again");
}
