//! The line that asks whether to keep what was learned, the key's answer to it, and the review.

use crate::learning::teach;
use crate::support::{Home, Terminal};

const ALT_K: &str = "\x1bk";
const ERROR: &str = "zork: the gate is shut";
const LESSON: [&str; 3] = ["acme up", "acme wake", "acme up"];

/// The fixes of the patterns at a stage.
fn fixes(home: &Home, stage: &str) -> Vec<String> {
    let listed = home.json(&["learn"]);
    listed[stage].as_array().unwrap().iter().map(|it| it["fix"].as_str().unwrap().to_owned()).collect()
}

/// Returns what is shown after the last line.
fn learn(home: &Home, terminal: &mut Terminal, lines: &[&str]) -> String {
    let (last, earlier) = lines.split_last().unwrap();
    teach(home, terminal, ERROR, earlier);
    terminal.run(last)
}

#[track_caller]
fn assert_key_is_idle(terminal: &mut Terminal) {
    // The worker has seen the lines before by the time that this has an answer.
    terminal.run("cyx audit >/dev/null");
    assert_eq!(terminal.run(&format!("echo a{ALT_K}b")), "ab");
}

everywhere! {
    fn one_line_shows_the_fix_and_the_key_keeps_it(home) {
        let mut terminal = home.open();
        let shown = learn(home, &mut terminal, &LESSON);
        assert_eq!(shown, "cyx  Learned: acme wake && acme up [unknown effects]  Alt-k keeps it");
        terminal.send(&format!("echo a{ALT_K}"));
        terminal.wait_for("cyx  Kept. `cyx learn reject acme-");
        terminal.wait_for_line("echo a‸");
        terminal.send("b");
        terminal.wait_for_line("echo ab‸");
        assert_has!(terminal.run(""), "ab");
        assert_has!(terminal.text(), "cyx  Kept.");
        assert_eq!(fixes(home, "approved"), ["acme wake && acme up"]);
        assert_key_is_idle(&mut terminal);
        assert_has!(teach(home, &mut terminal, ERROR, &["acme down"]), "1  acme wake && acme down");
    }

    fn the_offer_lapses_six_commands_after_it_however_long_the_lesson_was(home) {
        let mut terminal = home.open();
        let lines = [&["acme up", "acme wake"][..], &["ls"; 7], &["acme up"]].concat();
        assert_has!(learn(home, &mut terminal, &lines), "keeps it");
        ["true"; 6].iter().for_each(|line| drop(terminal.run(line)));
        assert_key_is_idle(&mut terminal);
        let shown = teach(home, &mut terminal, "zork: no fuel is left", &["acme go", "acme fill", "acme go"]);
        assert_has!(shown, "keeps it");
        ["true"; 5].iter().for_each(|line| drop(terminal.run(line)));
        terminal.send(ALT_K);
        terminal.wait_for("cyx  Kept.");
    }
}

in_each_shell! {
    fn a_failure_takes_the_key_back_for_its_fix(home) {
        let mut terminal = home.open();
        learn(home, &mut terminal, &LESSON);
        terminal.run("cd bin");
        assert_key_is_idle(&mut terminal);
        terminal.run("cd ..");
        terminal.run("fail widget first");
        terminal.send(ALT_K);
        terminal.wait_for_line("touch first‸");
        assert!(fixes(home, "approved").is_empty());
    }

    fn the_line_names_the_key_of_vi_mode(home) {
        home.add_to_rc(home.shell.pick("set -o vi", "bindkey -v", "fish_vi_key_bindings"));
        let mut terminal = home.open();
        assert_has!(learn(home, &mut terminal, &LESSON), "Ctrl-k keeps it");
        terminal.send("\x0b");
        terminal.wait_for("cyx  Kept.");
    }
}

#[test]
fn at_any_width_it_is_one_line_and_only_a_fix_that_is_shown_whole_is_kept() {
    let lines = ["acme deploy staging", "acme login staging", "acme deploy staging"];
    for (columns, wanted) in [
        (100, "Learned: acme login staging && acme deploy staging [unknown effects]  Alt-k keeps it"),
        (80, "Learned: acme login staging, then retry [unknown effects]  Alt-k keeps it"),
        (64, "Learned: acme login s… [unknown effects]  Alt-k reviews it"),
        (40, "Learned; Alt-k reviews it"),
    ] {
        let home = Home::plain();
        let mut terminal = home.open();
        terminal.resize(columns);
        assert_eq!(learn(&home, &mut terminal, &lines), format!("cyx  {wanted}"));
        terminal.send(ALT_K);
        let keeps = wanted.ends_with("keeps it");
        terminal.wait_for(if keeps { "cyx  Kept" } else { "cyx learn review" });
        assert_eq!(fixes(&home, "approved").len(), usize::from(keeps));
    }
}

#[test]
fn a_destructive_fix_or_one_that_has_changed_leads_to_the_review() {
    let home = Home::plain();
    home.write("acme-data/a", "");
    let mut terminal = home.open();
    let shown = learn(&home, &mut terminal, &["acme up", "rm -rf acme-data", "acme up"]);
    assert_eq!(shown, "cyx  Learned: rm -rf acme-data && acme up [destructive]  Alt-k reviews it");
    terminal.send(ALT_K);
    terminal.wait_for("cyx learn review learned/acme-");
    assert!(fixes(&home, "approved").is_empty());

    let home = Home::plain();
    let mut terminal = home.open();
    assert_has!(learn(&home, &mut terminal, &LESSON), "keeps it");
    home.sh("f=$(echo .local/share/cyx/learned/pending/*); sed s/wake/wipe/ $f > new && mv new $f");
    terminal.send(ALT_K);
    terminal.wait_for("cyx learn review learned/acme-");
    assert_eq!(fixes(&home, "pending"), ["acme wipe && acme up"]);
}

#[test]
fn two_lessons_that_one_success_closes_get_one_line() {
    let home = Home::plain();
    let mut terminal = home.open();
    teach(&home, &mut terminal, ERROR, &["acme up", "acme wake"]);
    teach(&home, &mut terminal, "zork: no fuel is left in the tank", &["acme up", "acme fill"]);
    let shown = terminal.run("acme up");
    let both = "acme wake && acme up; acme fill && acme up";
    assert_eq!(shown, format!("cyx  Learned 2 fixes: {both} [unknown effects]  Alt-k reviews them"));
    terminal.send(&format!("{ALT_K}\r"));
    terminal.wait_for("[a/e/r/S]");
    terminal.send("a\r");
    terminal.wait_until("the second question", |it| it.text().matches("[a/e/r/S]").count() == 2);
    terminal.run("r");
    assert_eq!(["approved", "rejected"].map(|stage| fixes(&home, stage).len()), [1, 1]);
}

#[test]
fn notices_that_coincide_come_one_at_a_time() {
    let home = Home::plain();
    home.write(".config/cyx/patterns/broken.yaml", "- id: [");
    home.write("app/.cyx/config.toml", "muted = ['a/b']");
    let mut terminal = home.open();
    terminal.run("cd app");
    let shown = [(); 3].map(|()| terminal.run("fail widget first"));
    assert_eq!(shown.each_ref().map(|it| it.contains("broken.yaml")), [true, false, false]);
    assert_eq!(shown.each_ref().map(|it| it.contains("cyx trust")), [false, true, false]);
}

#[test]
fn the_review_drops_steps_from_the_pattern_its_examples_and_recall() {
    let home = Home::plain();
    let mut terminal = home.open();
    let lines = ["acme up web", "touch 'gate && b'", "acme wake web", "rm -rf acme-data", "acme up web"];
    teach(&home, &mut terminal, "zork: the gate of 'web' is shut", &lines);
    let mut answer = |keys: &str, wanted: &str| {
        terminal.send(&format!("{keys}\r"));
        terminal.wait_until(wanted, |it| it.text().contains(wanted) && it.text().trim_end().ends_with("[a/e/r/S]"));
    };
    answer("cyx learn review", "3  rm -rf acme-data [destructive]");
    answer("4", "there is no step 4");
    answer("1 2 3", "only the retry would be left");
    answer("what", "Answer with one of the letters");
    answer("1", "2  rm -rf acme-data");
    terminal.run("s");
    assert_eq!(fixes(&home, "pending"), ["touch 'gate && b' && acme wake web && rm -rf acme-data && acme up web"]);

    terminal.send("cyx learn review\r");
    terminal.wait_until("a second review", |it| it.text().matches("3  rm -rf acme-data").count() == 2);
    terminal.run("1\r2\ra");
    assert_eq!(fixes(&home, "approved"), ["acme wake web && acme up web"]);
    home.cyx(&["learn", "export", "--pack", "team"]).success();
    home.cyx(&["patterns", "test", "team"]).success();
    assert_eq!(home.json(&["recall", "gate"])["results"][0]["remedy"], "acme wake web && acme up web");
    let shown = teach(&home, &mut terminal, "zork: the gate of 'db' is shut", &["acme up db"]);
    assert_has!(shown, "1  acme wake db && acme up db");
}
