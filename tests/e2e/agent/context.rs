//! What the model is told: the date, git's status, people's notes, line numbers, and what is typed meanwhile.

use std::os::unix::fs::symlink;

use serde_json::json;

use super::server::{Step, Wire, call, shell};
use super::{ask, in_app, results, run, serve, serve_as};
use crate::support::{Done, Home};
use cyx_agent::{Agent, Answer, Event, Frontend, Question, provider};
use cyx_core::config::{Paths, Settings};
use cyx_core::state::ShellState;

fn commit(home: &Home) {
    home.sh("cd app; git init -qb main; git add -A; git -c user.name=a -c user.email=a@example.com commit -qm start");
}

fn first_message(home: &Home) -> String {
    let server = serve(home, [Step::Say("Ok.")]);
    ask(home, "normal").success();
    server.requests()[0].last()
}

#[test]
fn the_date_and_the_status_are_those_of_each_prompt() {
    let home = Home::plain();
    home.write("app/kept.txt", "a");
    commit(&home);
    let server = serve(&home, ["One.", "Two."].map(Step::Say));
    // These zones are never on the same day.
    for (zone, more) in [("AAA12", &[][..]), ("BBB-14", &["--continue"])] {
        let today = || format!("date: {}", home.sh(&format!("TZ={zone} date '+%A %F'")).trim());
        let before = today();
        Done::of(in_app(&home, &[&["ask", "--print", "go"], more].concat()).env("TZ", zone), b"").success();
        let said = server.requests().pop().unwrap().last();
        assert!(said.contains(&before) || said.contains(&today()), "{said}");
        home.sh("cd app; echo b > kept.txt; touch new.txt");
    }
    let requests = server.requests();
    assert_has!(requests[0].last(), "git status:\n## main\nno changes\n");
    assert_has!(requests[1].last(), "## main\n M kept.txt\n?? new.txt\n</status>");
    assert_eq!(requests[0].system(), requests[1].system());
}

#[test]
fn a_repository_cannot_make_the_status_run_a_program() {
    let home = Home::plain();
    home.script("spy", &format!("touch {}; cat", home.path("ran").display()));
    home.write("app/.gitattributes", "a filter=One.x\nb filter=two\n");
    home.sh("cd app; echo a > a; echo b > b");
    commit(&home);
    home.write("app/.git/more", "[filter \"two\"]\nprocess = spy\n");
    home.sh(
        "cd app; git config filter.One.x.clean spy; git config filter.One.x.required true; git config include.path more
         git config core.fsmonitor spy; mkdir -p .git/hooks; cp ../bin/spy .git/hooks/post-index-change
         touch -t 200101010000 a b; cp .git/index ../index",
    );
    assert_has!(first_message(&home), "## main\nno changes");
    home.sh("cmp index app/.git/index; cd app; git config 'filter.a=b.clean' spy");
    assert_has!(first_message(&home), "git status is unknown: it has a filter that cannot be switched off");
    assert!(!home.has("ran"));
    home.sh("cd app; git config --unset include.path; git config --unset core.fsmonitor; git status");
    assert!(home.has("ran"), "plain git does run it");
}

#[test]
fn a_git_that_hangs_is_left_behind() {
    let home = Home::plain();
    home.write("app/a", "");
    commit(&home);
    // Git waits for ever to open it.
    home.sh("cd app; rm .git/index; mkfifo .git/index");
    assert_has!(first_message(&home), "git status is unknown: it took too long");
}

#[test]
fn notes_come_from_the_person_and_each_level_once() {
    let home = Home::plain();
    home.write(".config/cyx/AGENTS.md", "Own-note.");
    home.write("app/AGENTS.md", "Top-note.\n");
    home.write("app/CLAUDE.md", "@AGENTS.md\n");
    home.write(
        "app/.claude/CLAUDE.md",
        "Hidden-note: see @../docs/a.md, `not @../b.md`, @../../out.md @../local.md @../key.txt @../link.md\n```\n@../b.md\n```",
    );
    home.write("app/docs/a.md", "Imported-note. @a.md @../.claude/CLAUDE.md");
    home.write("app/.gitignore", "local.md\n");
    for file in ["app/b.md", "out.md", "app/local.md", "app/key.txt"] {
        home.write(file, "kept-back");
    }
    symlink("../out.md", home.path("app/link.md")).unwrap();
    home.write("app/x/AGENTS.md", "Twin-note.\nOk.\n");
    home.write("app/x/CLAUDE.md", "\u{feff}Twin-note.\r\nOk.\r\n");
    home.write("app/x/y/CLAUDE.md", "Linked-note.");
    symlink("CLAUDE.md", home.path("app/x/y/AGENTS.md")).unwrap();
    home.write("app/x/y/.claude/CLAUDE.md", b"caf\xe9");
    commit(&home);
    let server = serve(&home, [Step::Say("Ok.")]);
    let done = Done::of(in_app(&home, &["ask", "--print", "go"]).current_dir(home.path("app/x/y")), b"");
    assert_has!(done.err, ".claude/CLAUDE.md is skipped: not UTF-8");
    let said = server.requests()[0].last();
    let notes: Vec<_> = said.lines().filter_map(|line| Some(line.split_once("-note")?.0)).collect();
    assert_eq!(notes, ["<project", "Own", "Top", "Hidden", "Imported", "Twin", "Linked", "</project"]);
    assert_lacks!(said, "kept-back");
}

#[test]
fn lines_have_the_numbers_of_the_file() {
    let home = Home::plain();
    let key = format!("-----BEGIN PRIVATE KEY-----\n{0}\n{0}\n-----END PRIVATE KEY-----", "bWFkZSB1cA".repeat(6));
    home.write("app/a.py", format!("one\n{key}\n\tsix\nseven\n"));
    let steps = [
        call("read_file", json!({"path": "a.py"})),
        call("read_file", json!({"path": "a.py", "offset": 6, "limit": 1})),
        call("edit_file", json!({"path": "a.py", "old_text": "6|\tsix\n7|seven", "new_text": ""})),
        call("read_file", json!({"path": "."})),
    ];
    let got = results(&home, "accept-edits", "", steps);
    assert!(got[0].starts_with("1|one\n2|") && got[0].ends_with("\n6|\tsix\n7|seven\n"), "{}", got[0]);
    assert_lacks!(got[0], "bWFkZSB1cA");
    assert_eq!([&got[1], &got[3]], ["6|\tsix\n[of 7 lines; go on with offset 7]", "a.py\n"]);
    assert_has!(got[2], "leave the line numbers");
    assert_has!(run(&home, &["ask", "--dry-run", "see @a.py:7"]).success(), r"7|seven\n</file>");
}

#[test]
fn each_phrase_switches_patterns_off() {
    let home = Home::plain();
    home.write("app/build.sh", "#!/bin/sh\n");
    for prompt in ["no pattern matching", "skip recovery", "turn off short-circuit", "find no patterns in .gitignore"] {
        let server = serve(&home, [shell("./build.sh"), Step::Say("Ok.")]);
        run(&home, &["ask", "--print", "--mode", "bypass", prompt]).success();
        assert_eq!(server.requests()[1].last().contains("chmod"), prompt.starts_with("find"), "{prompt}");
    }
}

#[test]
fn the_first_request_is_under_3000_tokens_with_a_long_failure_many_changes_and_100_skills() {
    for wire in Wire::ALL {
        let home = Home::plain();
        home.write("app/package.json", r#"{"scripts": {"build": "tsc", "test": "vitest", "lint": "eslint ."}}"#);
        home.write("app/AGENTS.md", "Use tabs. Run the tests before you commit.\n");
        home.sh("cd app; mkdir src; for n in $(seq 60); do touch src/component-$n.ts; done");
        commit(&home);
        home.sh("cd app; for file in src/*; do echo changed > $file; done");
        for number in 0..100 {
            let skill = format!("---\ndescription: {}\n---\nText", "Use it for one kind of task. ".repeat(10));
            home.write(&format!(".claude/skills/made-up-skill-{number}/SKILL.md"), skill);
        }
        home.script("deploy", "seq -f 'zork: error in step %g of the made-up deployment' 500; exit 7");
        let server = serve_as(&home, wire, "", [Step::Say("Ok.")]);
        let mut terminal = home.open();
        terminal.run("cd app");
        terminal.run("deploy");
        terminal.run("cyx ask --print");
        let request = &server.requests()[0].text;
        for known in ["status: 7", " M src/component-1.ts", "Use tabs.", "made-up-skill-0"] {
            assert_has!(request, known);
        }
        println!("{wire:?}: {} tokens", request.len() / 4);
        assert!(request.len() / 4 < 3000, "{request}");
    }
}

/// A person who sends one message while the reply with this number, from 1, comes in.
struct Typist {
    replies_left: u32,
    message: Option<String>,
}

impl Frontend for Typist {
    fn show(&mut self, event: Event<'_>) {
        self.replies_left = self.replies_left.saturating_sub(matches!(event, Event::ReplyEnded).into());
    }

    fn approve(&mut self, _: &Question) -> Answer {
        Answer::Unattended
    }

    fn interrupted(&mut self) -> bool {
        false
    }

    fn take_message(&mut self) -> Option<String> {
        self.message.take_if(|_| self.replies_left == 0)
    }
}

/// It drives the library, since only there can a message be made to arrive at one exact point.
#[test]
fn a_message_typed_meanwhile_goes_to_the_parent_and_leaves_the_goal() {
    for (reply, request) in [(2, 3), (4, 4)] {
        let home = Home::plain();
        home.write("app/Cargo.toml", "");
        let task = call("task", json!({"agent": "explorer", "prompt": "Look"}));
        let glob = call("glob", json!({"pattern": "*"}));
        let server = serve(&home, [task, glob, Step::Say("Found."), Step::Say("First."), Step::Say("Second.")]);
        let paths = Paths {
            home: home.path(""),
            config_home: home.path(".config"),
            data: home.path(".local/share/cyx"),
            cache: home.path(".cache/cyx"),
            state: home.path(".local/state/cyx"),
        };
        let settings = Settings::load(&paths);
        let model = provider::choose(settings.model.as_deref(), &paths, &settings).unwrap().0;
        let state = ShellState { cwd: home.path("app"), ..ShellState::default() };
        let mut agent = Agent::new(model, settings, paths, state);
        agent.add_prompt("Rename the parser");
        let answer = agent.run_turn(&mut Typist { replies_left: reply, message: Some("Keep the tests".into()) });
        assert_eq!(answer.unwrap(), if reply == 4 { "Second." } else { "First." });
        assert_eq!(server.requests().iter().position(|it| it.text.contains("Keep the tests")), Some(request));
        let saved = run(&home, &["state", "show"]).success();
        assert!(saved.contains("Rename the parser") && !saved.contains("Keep the tests"), "{saved}");
    }
}
