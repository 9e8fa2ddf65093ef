//! Learning by watching, and the review of what was learned.

use crate::support::{Done, Home, Terminal};

const ACME: &str = r#"case $1 in
login) touch "$HOME/in.$2";;
status) echo fine;;
*) [ -e "$HOME/in.$2" ] || { echo "12:0$$ acme[$$]: E77 the gate of '$2' is shut" >&2; exit 4; }; echo deployed;;
esac"#;

pub fn pending(home: &Home) -> usize {
    home.cyx(&["learn", "list", "--json"]).json()["pending"].as_array().unwrap().len()
}

/// The first fix for a failure, once all that is pending has been approved.
pub fn fix_for(home: &Home, command: &str, output: &str) -> String {
    home.cyx(&["learn", "approve", "--all"]).success();
    let done = Done::of(&mut home.cyx_command(&["explain", "--json", "--command", command]), output.as_bytes());
    done.json()["fixes"][0]["command"].as_str().unwrap_or_default().to_owned()
}

/// Types a failure with this output, and then lines that all succeed.
pub fn teach(home: &Home, terminal: &mut Terminal, output: &str, lines: &[&str]) -> String {
    home.script("acme", "[ ! -e \"$HOME/error\" ] || { cat \"$HOME/error\"; rm \"$HOME/error\"; exit 4; }");
    home.write("error", format!("{output}\n"));
    lines.iter().map(|line| terminal.run(line)).collect()
}

everywhere! {
    fn a_lesson_is_generalised_and_applies_at_once_when_approved(home) {
        home.script("acme", ACME);
        let mut terminal = home.open();
        for line in ["acme deploy staging", "ls", "acme deploy staging", "acme status", "acme login staging"] {
            assert_lacks!(terminal.run(line), "cyx");
        }
        assert_has!(terminal.run("acme deploy staging"), "cyx  Learned: acme login staging");
        assert_has!(terminal.run("acme deploy prod"), "Seen before");
        terminal.send("cyx learn review\r");
        terminal.wait_for("[a/e/r/S]");
        assert_has!(terminal.text(), "acme login staging && acme deploy staging");
        terminal.run("a");
        assert_has!(terminal.run("acme deploy prod"), "1  acme login prod && acme deploy prod");
    }
}

#[test]
fn corrected_forms_and_derived_values_are_learned() {
    let lessons: [(&str, &[&str], &str, &str, &str); 6] = [
        (
            "zork: no room for 'my-app' left",
            &["acme go", "acme grow MY_APP_DISK", "acme go"],
            "acme go",
            "zork: no room for 'a-b' left",
            "acme grow A_B_DISK && acme go",
        ),
        (
            "zork: needs a region for web",
            &["acme up web", "acme up web --region eu"],
            "acme up db",
            "zork: needs a region for db",
            "acme up db --region eu",
        ),
        (
            "zork: verb 'ls' is retired",
            &["acme ls a", "acme list a"],
            "acme ls b -w",
            "zork: verb 'ls' is retired",
            "acme list b -w",
        ),
        (
            "zork: a.txt is no bucket",
            &["acme put a.txt box", "acme put box a.txt"],
            "acme put b.png bin",
            "zork: b.png is no bucket",
            "acme put bin b.png",
        ),
        (
            "zork: wants tier gold today",
            &["acme go", "TIER=gold acme go"],
            "acme go",
            "zork: wants tier tin today",
            "TIER=tin acme go",
        ),
        (
            "zork: src/b.yml is stale",
            &["acme t", "acme gen src/b.yml", "acme mount src", "acme t"],
            "acme t",
            "zork: c/d/e.yml is stale",
            "acme gen c/d/e.yml && acme mount c/d && acme t",
        ),
    ];
    for (output, lines, command, variant, fix) in lessons {
        let home = Home::plain();
        teach(&home, &mut home.open(), output, lines);
        assert_eq!(fix_for(&home, command, variant), fix);
        assert_eq!(fix_for(&home, command, "zork: the disk is on fire"), "");
    }
}

#[test]
fn a_retry_an_edit_another_job_or_a_hidden_line_teaches_nothing() {
    let lessons: [&[&str]; 5] = [
        &["acme up", "ls", "acme up"],
        &["acme up", "echo 'port: 1' > conf", "acme up"],
        &["acme up web", "acme up db"],
        &["acme up", "acme login --token hunter22x", "acme up"],
        &[" acme up", "acme login", " acme up"],
    ];
    for lines in lessons {
        let home = Home::plain();
        teach(&home, &mut home.open(), "zork: the gate is shut", lines);
        assert_eq!(
            (
                pending(&home),
                home.files_holding("hunter22x").iter().filter(|it| !it.ends_with(".bash_history")).count()
            ),
            (0, 0),
            "{lines:?}"
        );
    }
}

#[test]
fn a_second_lesson_refines_and_a_rejected_one_stays_away() {
    let home = Home::plain();
    let lines = ["acme up", "acme wake", "acme up"];
    let mut terminal = home.open();
    teach(&home, &mut terminal, "zork: the north gate is shut", &lines);
    assert_eq!(fix_for(&home, "acme up", "zork: the east gate is shut"), "");
    assert_has!(teach(&home, &mut terminal, "zork: the south gate is shut", &lines), "Refined");
    assert_eq!(fix_for(&home, "acme up", "zork: the east gate is shut"), "acme wake && acme up");

    home.cyx(&["learn", "export", "--pack", "team"]).success();
    home.cyx(&["patterns", "test", "team"]).success();
    let id = home.cyx(&["learn", "--json"]).json()["approved"][0]["id"].take();
    home.cyx(&["learn", "reject", id.as_str().unwrap()]).success();
    teach(&home, &mut terminal, "zork: the west gate is shut", &lines);
    assert_eq!(pending(&home), 0);
    assert_eq!(terminal.run("cyx recall gate"), "Nothing like that has been solved here.");
}

#[test]
fn a_learned_pattern_that_keeps_failing_is_retired() {
    let home = Home::plain();
    let mut terminal = home.open();
    teach(
        &home,
        &mut terminal,
        "zork: the gate is shut",
        &["acme up", "acme wake", "acme up", "cyx learn approve --all"],
    );
    home.script("acme", "[ $1 = wake ] || { echo 'zork: the gate is shut'; exit 4; }");
    let mut told: String = ["acme up", "cyx fix"].repeat(3).into_iter().map(|line| terminal.run(line)).collect();
    assert_has!(terminal.run("cyx learn list"), "retired  learned/acme-");
    let last = terminal.run("acme up");
    assert_lacks!(last, "acme wake");
    told += &last;
    assert_has!(told, "failed 3 times in a row, and is retired");
    let id = home.json(&["learn"])["retired"][0]["id"].take();
    home.cyx(&["learn", "approve", id.as_str().unwrap()]).success();
    assert_has!(terminal.run("acme up"), "1  acme wake && acme up");
}

#[test]
fn a_decision_on_one_pattern_moves_and_overwrites_no_other() {
    let home = Home::plain();
    let file = |name: &str| format!(".local/share/cyx/learned/{name}.yaml");
    let pattern = |name: &str| {
        format!(
            "- id: learned/{name}\n  when: {{output: 'zork: {name} is shut'}}\n  cause: It is shut.\n  fixes: [{{run: touch {name}}}]\n  \
             examples: [{{command: acme, output: 'zork: {name} is shut', fix: touch {name}}}]\n"
        )
    };
    let both = pattern("gate") + &pattern("door");
    home.write(&file("pending/gate"), &both);
    home.write(&file("pending/alone"), pattern("alone"));
    for words in [&["approve", "gate"][..], &["reject", "door"], &["approve", "--all"]] {
        assert_has!(home.cyx(&[&["learn"], words].concat()).err, "give each pattern a file of its own");
        assert_eq!(pending(&home), 3);
    }

    home.write(&file("approved/gate"), &both);
    home.write(&file("pending/gate"), pattern("gate"));
    for words in [&["approve", "gate"][..], &["export", "gate", "--pack", "pack"]] {
        assert_has!(home.cyx(&[&["learn"], words].concat()).err, "approved/gate.yaml holds more than learned/gate");
    }
    assert_eq!(home.read(&file("approved/gate")), both);
    assert_eq!(home.cyx(&["learn", "approve", "alone"]).success(), "learned/alone is approved.\n");
}
