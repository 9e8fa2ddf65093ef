//! The dictionaries in `tables/dictionaries/`, and the facts that are written as expressions.

use serde_json::json;

use crate::home::{Home, pattern};

fn fix_from(home: &Home, run: &str, command: &str, output: &str) -> String {
    home.first(run, command, output)["command"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_dictionary_gives_text_lists_and_keys() {
    let home = Home::new();
    for (run, wanted) in [
        ("echo {{ dictionary('node/last-commonjs')[word] }}", "echo 4"),
        ("echo {{ dictionary('shell/interpreters')[word] or 'unknown' }}", "echo unknown"),
        ("echo {{ dictionary('node/runners')['pnpm'] }}", "echo pnpm exec"),
        ("echo {{ dictionary('node/runners')['yarn'] | first }}", "echo yarn"),
        ("echo {{ dictionary('git/other-default-branch') | sort }}", "echo main master"),
    ] {
        assert_eq!(fix_from(&home, run, "acme", "probe chalk\n"), wanted);
    }
}

#[test]
fn a_dictionarys_values_count_as_written_by_the_author() {
    let home = Home::with_programs(&["gem"]);
    let option = "echo {{ dictionary('c/symbol-options')[word] or word }}";
    assert_eq!(fix_from(&home, option, "acme", "probe omp_\n"), "echo -fopenmp");
    assert_eq!(fix_from(&home, option, "acme", "probe -fplugin\n"), "");
    assert_eq!(fix_from(&home, "echo {{ word }}", "acme", "probe -fopenmp\n"), "");

    let install =
        |name: &str, output: &str| home.first(&format!("gem install {{{{ package('gem', {name}) }}}}"), "acme", output);
    let listed = install("dictionary('ruby/jekyll-plugins')[word]", "probe avatar\n");
    assert!(listed["command"] == "gem install jekyll-avatar" && listed["unverified"] != true, "{listed}");
    assert_eq!(install("word", "probe jekyll-avatar\n")["unverified"], true);
}

#[test]
fn a_misspelt_name_fails_the_test_even_where_no_example_reaches_it() {
    let home = Home::new();
    let test = |fix: &str| {
        let text = pattern("acme/locked", "acme unlock").replace("  examples:", &format!("    - {fix}\n  examples:"));
        home.write("app/a.yaml", text).cyx(&["patterns", "test", "a.yaml"])
    };
    test("run: x {{ dictionary('node/runers')['bun'] }}").says(1, &["there is no dictionary `node/runers`"]);
    test("run: x {{ lookup('tols', 'tsc') }}").says(1, &["there is no table `tols`"]);
    test("advice: Call lookup('users') first.").says(0, &["1 passed"]);
}

#[test]
fn a_tool_keeps_the_connection_that_was_typed() {
    let home = Home::with_programs(&["docker", "helm", "kubectl"]);
    for (run, typed, wanted) in [
        ("{{ docker }} ps", "DOCKER_HOST=a X=1 docker --context b pull c", "DOCKER_HOST=a docker --context b ps"),
        ("{{ kubectl }} get pods", "helm list --kube-context a -n b", "kubectl --context a -n b get pods"),
    ] {
        assert_eq!(fix_from(&home, run, typed, "probe\n"), wanted);
    }
}

#[test]
fn a_capture_or_let_hides_a_fact_from_the_pattern_but_not_from_other_facts() {
    let home = Home::new();
    home.write("app/compose.yaml", "services:\n  cache:\n    image: redis\n");
    let patterns = json!([{
        "id": "test/probe",
        "when": {"output": "probe (?<docker>.+)"},
        "let": {"compose_file": "'mine'", "dictionary": "'words'"},
        "cause": "So.",
        "fixes": [{"run": "echo {{ docker }} {{ compose_file }} {{ dictionary }} {{ compose_service('image: redis') }}"}],
    }]);
    home.write(".config/cyx/patterns/probe.yaml", patterns.to_string());
    assert_eq!(home.fix("acme", "probe it\n"), "echo it mine words cache");
}
