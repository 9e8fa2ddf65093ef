use std::collections::BTreeMap;
use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::server::{Step, call, shell};
use super::{in_app, results, run, serve};
use crate::support::{Done, Home, Terminal, eventually, spawn};

const ASK: &[&str] = &["ask", "--print", "--mode", "bypass", "go"];

fn write(path: &str, content: &str) -> Step {
    call("write_file", json!({"path": path, "content": content}))
}

fn digest(bytes: &[u8]) -> String {
    cyx_core::text::hex(&Sha256::digest(bytes))
}

/// Every name, mode, link and content below a folder.
fn state_of(top: &Path) -> BTreeMap<PathBuf, String> {
    let described = |path: &Path| {
        let metadata = path.symlink_metadata().unwrap();
        let content = if metadata.is_file() { digest(&fs::read(path).unwrap()) } else { String::new() };
        format!("{:o} {:?} {content}", metadata.mode(), fs::read_link(path).ok())
    };
    let entries = ignore::WalkBuilder::new(top).standard_filters(false).build().map(Result::unwrap);
    entries.map(|entry| (entry.path().to_owned(), described(entry.path()))).collect()
}

fn state(home: &Home) -> BTreeMap<PathBuf, String> {
    state_of(&home.path("app"))
}

/// A home whose project the script has filled.
fn project(script: &str) -> Home {
    let home = Home::plain();
    home.write(".gitconfig", "[user]\nname = Dev\nemail = dev@example.com\n[protocol \"file\"]\nallow = always\n");
    home.sh(&format!("mkdir app; cd app; {script}"));
    home
}

/// A turn of steps that must all succeed.
#[track_caller]
fn turn(home: &Home, steps: impl IntoIterator<Item = Step>) {
    for result in results(home, "bypass", "", steps) {
        assert!(result.contains("[exit status 0]") || result.starts_with("Wrote"), "{result}");
    }
}

#[track_caller]
fn undo(home: &Home) -> String {
    run(home, &["undo"]).success()
}

/// The commands must change the project, and undo must bring back all of it. Returns the report.
#[track_caller]
fn assert_undone(home: &Home, lines: &[&str]) -> String {
    let before = state(home);
    turn(home, lines.iter().map(|line| shell(line)));
    assert_ne!(state(home), before);
    let report = undo(home);
    assert_eq!(state(home), before, "{report}");
    report
}

/// The person writes a file while the model thinks of its next step.
fn meanwhile(home: &Home, name: &str, content: &'static str, then: &'static str) -> Step {
    let path = home.path(name);
    Step::Think(Box::new(move |_| {
        fs::write(&path, content).unwrap();
        shell(then)
    }))
}

#[test]
fn a_turn_is_taken_back_exactly_and_the_model_is_told() {
    let home = Home::plain();
    home.write("app/old/deep/data", b"\xff\x00password=hunter22x");
    home.sh("cd app; echo a > a; echo b > b; chmod 751 a old/deep; chmod 400 old/deep/data; ln -s ../a old/link; mkdir old/empty");
    let before = state(&home);
    let steps = [
        write("a", "1"),
        write("a", "2"),
        write("new/sub/c", "3"),
        call("copy", json!({"from": "old", "to": "new/copy"})),
        call("move", json!({"from": "b", "to": "old/b"})),
        call("delete", json!({"path": "old"})),
    ];
    results(&home, "bypass", "", steps);
    assert!(home.path("app/new/copy/link").is_symlink() && !home.has("app/old"));
    assert_has!(undo(&home), "Restored: a, b, old/deep/data, old/empty, old/link\nRemoved: new/copy/deep/data");
    assert_eq!(state(&home), before);
    assert_has!(run(&home, &["undo"]).err, "nothing to undo");
    let server = serve(&home, [Step::Say("Ok.")]);
    run(&home, &["ask", "--print", "--continue", "and now?"]).success();
    assert_has!(server.requests()[0].last(), "undid your last turn");
}

#[test]
fn later_edits_by_the_person_are_not_overwritten() {
    let home = Home::plain();
    home.write("app/a", "the-first-text");
    turn(&home, [write("a", "agent"), shell("echo agent > b"), write("new/c", "")]);
    home.write("app/new/own", "");
    home.write("app/a", "person");
    let refused = run(&home, &["undo"]);
    assert_has!(refused.err, "since a changed after");
    assert_eq!((refused.code(), home.has("app/b")), (1, true));
    run(&home, &["undo", "--skip"]).success();
    assert_eq!((home.read("app/a").as_str(), home.has("app/b")), ("person", false));
    assert!(home.has("app/new/own") && !home.has("app/new/c"));
    assert!(home.files_holding("the-first-text").iter().any(|file| file.ends_with("a")));
}

#[test]
fn old_and_large_journals_go() {
    let home = Home::plain();
    let turns = "cd .local/share/cyx/undo/elsewhere; mkdir 1 2 3; truncate -s 100M 2/a 3/a; touch -t 202001010000 1";
    home.write(".local/share/cyx/undo/elsewhere/2.skipped-0/a", "");
    home.sh(turns);
    results(&home, "accept-edits", "", [write("a", "x")]);
    assert_eq!(home.sh("cd .local/share/cyx/undo/elsewhere; echo *").trim(), "2.skipped-0 3");
    run(&home, &["undo"]).success();
    assert!(!home.has("app/a"));
}

#[test]
fn twenty_turns_are_kept() {
    let home = Home::plain();
    for turn in 1..=22 {
        results(&home, "bypass", "", [write("a", &turn.to_string())]);
    }
    for _ in 0..21 {
        run(&home, &["undo"]).success();
    }
    assert_eq!(home.read("app/a"), "2");
}

#[test]
fn commands_are_taken_back_exactly_with_no_repository() {
    let home = project(
        r#"for f in a b c d e 'odd name' -dash; do echo "$f" > "./$f"; done; printf '\377\000\r\n' > bytes
          mkdir -p empty tree/deep folder other; echo 1 > tree/deep/f; echo 2 > folder/f; echo 3 > other/f
          ln -s a link; ln -s nowhere dangling; ln -s b relinked; chmod 751 c tree; chmod 400 bytes"#,
    );
    let report = assert_undone(
        &home,
        &[
            "echo more >> a; chmod 600 c; chmod 700 tree; rm -f bytes ./-dash dangling; rmdir empty; mv tree moved",
            "rm b; mkdir -p b/in; echo x > b/in/f; rm -r folder; echo x > folder; rm link; mkdir link",
            "rm d; ln -s a d; rm -r other; ln -s moved other; rm relinked; echo x > relinked; mkdir -p new/empty",
            "echo x > \"$(printf 'line\\nbreak\\033[2J')\"; mv 'odd name' e",
        ],
    );
    assert!(report.lines().count() == 4 && !report.contains('\x1b'), "{report}");
    assert_has!(run(&home, &["undo"]).err, "nothing to undo");
}

/// macOS refuses such names.
#[test]
#[cfg(target_os = "linux")]
fn names_need_not_be_utf8() {
    let home = project(r#"n=$(printf 'caf\351'); mkdir "$n"; echo a > "$n/$n"; ln -s "$n" link"#);
    assert_undone(&home, &[r#"rm -r caf* link; echo x > "$(printf '\377')""#]);
}

#[test]
fn a_repaired_build_is_broken_again() {
    let home = project(
        r"git init -q; echo build/ > .gitignore; printf 'all:\n\tmkdir -p build; sh main.sh > build/out\n' > Makefile
          echo 'ecko hello' > main.sh; git add .; git commit -qm first",
    );
    turn(&home, [shell("! make"), shell("sed -i.bak s/ecko/echo/ main.sh"), write("NOTES", "x"), shell("make")]);
    let report = undo(&home);
    assert_has!(report, "Restored: main.sh\nRemoved: NOTES, main.sh.bak\n");
    assert_has!(report, "ignored dependencies and build output: build/ (made)");
    assert_eq!(home.sh("cd app; git status --porcelain; ! make >/dev/null 2>&1"), "");
}

#[test]
fn the_own_files_include_tracked_and_small_ignored_ones() {
    let formats = [
        ("", "git update-index --index-version 2"),
        ("", "touch later; git add -N later"),
        ("", "git update-index --index-version 4"),
        ("", "git update-index --split-index"),
        ("--object-format=sha256", "true"),
    ];
    for (options, format) in formats {
        let home = project(&format!(
            "git init -q {options}; printf '.env\\n.idea/\\ndist/\\n*.lock\\n' > .gitignore; mkdir -p .idea dist/deep
             for f in .env .idea/a dist/deep/tracked dist/built x.lock; do echo first > $f; done
             git add -f dist/deep/tracked x.lock; {format}"
        ));
        turn(&home, [shell("rm -r .env .idea; for f in dist/deep/tracked dist/built x.lock; do echo new > $f; done")]);
        assert_has!(undo(&home), "build output: dist/built (changed)\n");
        let contents = home.sh("cd app; cat .env .idea/a dist/deep/tracked x.lock dist/built");
        assert_eq!(contents, "first\n".repeat(4) + "new\n", "{format}");
    }
}

#[test]
fn a_command_that_changes_the_ignore_rules_loses_nothing() {
    let home = project("mkdir node_modules build; touch node_modules/a build/a; echo node_modules > .gitignore");
    assert_undone(&home, &["echo build > .gitignore; echo x > build/a", "rm .gitignore"]);
}

#[test]
fn the_index_and_the_stash_stay_as_they_are() {
    let home = project(
        "git init -q; echo 1 > a; echo 1 > b; git add .; git commit -qm first; echo 2 > a; git stash -q
         echo staged > a; git add a; echo unstaged > a
         git init -q ../lib; echo 1 > ../lib/f; git -C ../lib add f; git -C ../lib commit -qm first
         git submodule -q add ../lib sub; git init -q nested; echo 1 > nested/f",
    );
    let git_files = || home.sh("cd app; find .git nested/.git -type f | sort | xargs cksum");
    let before = git_files();
    assert_undone(&home, &["echo x > a; rm b; rm -r sub; echo x > nested/f"]);
    assert_eq!(git_files(), before);
}

#[test]
fn the_report_says_what_stays() {
    let home = project(
        "git init -q; printf 'node_modules\\ntarget\\ndata\\n*.db\\n' > .gitignore; mkdir -p node_modules/a target data
         touch node_modules/a/b target/same; (cd data; seq 1001 | xargs touch); echo 1 > a; git init -q nested
         git add a; git commit -qm first; truncate -s 33M big; truncate -s 2M dev.db",
    );
    let token = ["ghp_", "Zx81Qm5Lw0Rt7Yb3Nc6Vd9Kf2Hg4Js8Pa1Ue"].concat();
    turn(
        &home,
        [
            shell("echo 2 > a; git commit -qam second; mv big moved; echo >> dev.db; rm -rf nested data/1"),
            shell(&format!("echo {token} > node_modules/a/b")),
        ],
    );
    assert!(home.files_holding(&token).iter().all(|file| !file.starts_with(home.path(".local/share/cyx/undo"))));
    let report = undo(&home);
    for line in [
        "Restored: a, nested\n",
        "over the size limit: big (deleted), data/ (changed), dev.db (changed), moved (made)\n",
        "repositories: nested/.git/ (deleted)\n",
        "build output: node_modules/ (changed)\n",
        "git's own state: HEAD moved, the index changed\n",
        "outside the project: `echo 2 > a; git commit",
    ] {
        assert_has!(report, line);
    }
    assert!(home.has("app/moved"));
    assert_eq!(home.sh("cd app; git log -1 --format=%s; cat a"), "second\n1\n");
}

#[test]
fn a_turn_that_changed_nothing_is_no_turn_to_undo() {
    let home = project("git init -q; echo target > .gitignore; echo 1 > a; git add .; git commit -qm first");
    turn(&home, [shell("echo 2 > a")]);
    let cache = "mkdir .pytest_cache; echo '*' > .pytest_cache/.gitignore";
    turn(&home, ["touch a .gitignore; git status", "mkdir target; touch target/a b", "rm b", cache].map(shell));
    assert_has!(undo(&home), "Restored: a\n");
    assert_eq!(home.read("app/a"), "1\n");
}

#[test]
fn a_change_that_keeps_size_and_time_is_seen() {
    let home = project("echo 1 > a; touch -t 202001010000 a ../old");
    assert_undone(&home, &["echo 2 > a; touch -r ../old a"]);
}

#[test]
fn edits_between_commands_are_the_persons() {
    let home = project("echo 1 > a; echo 1 > b; echo 1 > c");
    turn(
        &home,
        [
            shell("echo 2 > a; echo 2 > c"),
            meanwhile(&home, "app/b", "person", "echo 3 >> b"),
            meanwhile(&home, "app/c", "person", "echo 3 >> c"),
            meanwhile(&home, "app/own", "person", "rm a"),
        ],
    );
    assert_has!(run(&home, &["undo"]).err, "since c changed after");
    assert_has!(run(&home, &["undo", "--skip"]).success(), "Left as they are: c\n");
    assert_eq!(home.sh("cd app; cat a b c own"), "1\npersonperson3\nperson");
}

#[test]
fn file_tools_and_commands_may_share_a_file() {
    let home = project("echo 1 > a; echo 1 > b");
    let before = state(&home);
    let first = [write("a", "2"), shell("echo 3 >> a; echo 3 >> b"), write("a", "4"), write("b", "4")];
    turn(&home, first.into_iter().chain([write("new/c", "5"), shell("mv new newer; mv a newer/c")]));
    undo(&home);
    assert_eq!(state(&home), before);
}

#[test]
fn no_link_leads_undo_out_of_the_project() {
    let home =
        project("mkdir d e ../out; for f in a b d/f e/f; do echo in > $f; done; echo out | tee ../out/f ../out/g");
    let outside = state_of(&home.path("out"));
    assert_undone(&home, &["rm -r a b d; ln -s ../out/f a; ln ../out/g b; ln -s ../out d"]);
    // As a process would that outlives the turn.
    turn(&home, [shell("echo out > d/f; echo out > d/g; rm e/f")]);
    home.sh("cd app; rm -r d e; ln -s ../out d; ln -s ../out e");
    assert_has!(run(&home, &["undo", "--skip"]).success(), "Left as they are: d/f, e/f\n");
    assert_eq!(state_of(&home.path("out")), outside);
}

#[test]
fn the_persons_hard_link_stays_one() {
    let home = project("echo 1 > a; ln a ../other");
    assert_undone(&home, &["echo 2 > a"]);
    assert_eq!(home.read("other"), "1\n");
}

#[test]
fn a_file_that_was_moved_in_is_not_destroyed() {
    let home = project("echo the-only-copy > ../paper; echo 1 > a; touch -t 202001010000 ../paper a");
    let report = assert_undone(&home, &["mv ../paper .; mv a b"]);
    let (_, folder) = report.lines().find_map(|line| line.split_once("no other copy are in ")).unwrap();
    assert_eq!(home.sh(&format!("cd {folder}; ls; cat paper")), "paper\nthe-only-copy\n");

    home.sh("truncate -s 33M app/big");
    turn(&home, [shell("gzip -1 < big > big.gz; rm big")]);
    let report = undo(&home);
    let (_, folder) = report.lines().find_map(|line| line.split_once("no other copy are in ")).unwrap();
    assert!(Path::new(folder).join("big.gz").is_file());
}

#[test]
fn read_only_and_unreadable_files_come_back() {
    let home = project("mkdir ro locked; for f in a secret ro/f locked/f; do echo 1 > $f; done; chmod 555 ro");
    let line =
        "chmod 755 ro; rm ro/f; chmod 555 ro; mkdir -p new/in; chmod 555 new; chmod 000 locked secret; chmod 444 a";
    let _server = serve(&home, [shell(line), Step::Say("Done.")]);
    let before = state(&home);
    // Modes do not bind root. Another user may not reach the build folder, so the binary is copied.
    let is_root = nix::unistd::geteuid().is_root();
    let mut cyx = home.path("bin/cyx");
    if is_root {
        home.sh("cp -L bin/cyx bin/copy");
        cyx = home.path("bin/copy");
        for path in state_of(&home.path(".config")).keys().chain(before.keys()) {
            chown(path, Some(65534), Some(65534)).unwrap();
        }
        home.sh("chown -R 65534:65534 .local .cache run; chown 65534:65534 .");
    }
    for args in [ASK, &["undo"]] {
        let mut command = home.command(&cyx);
        if is_root {
            command.uid(65534).gid(65534);
        }
        let out = Done::of(command.args(args).current_dir(home.path("app")), b"").success();
        assert!(args == ASK || out.starts_with("Restored: a, locked, ro/f, secret\nRemoved: new/in\n"), "{out}");
    }
    assert_eq!(state(&home), before);
    home.sh("chmod 755 app/ro");
}

#[test]
fn the_home_folder_gets_no_snapshot() {
    let home = Home::plain();
    home.write("private", "the-private-text");
    let _server = serve(&home, [shell("touch made"), write("written", "x"), Step::Say("Done.")]);
    home.cyx(ASK).success();
    assert_eq!(home.files_holding("the-private-text").len(), 1);
    assert_has!(home.cyx(&["undo"]).success(), "is no project");
    assert!(home.has("made") && !home.has("written"));
}

#[test]
fn a_running_turn_is_refused_and_a_crashed_one_is_undone() {
    let home = project("mkdir gone; touch gone/f; echo 1 > a; echo 1 > b; echo 1 > c; mkfifo ../release");
    // Among many folders, the second command's snapshot is kept as a difference from the first's.
    home.sh("cd app; seq 20 | xargs mkdir");
    let _server =
        serve(&home, ["echo 2 > a; rm -r gone", "echo 3 > a; rm b; touch ../begun; cat ../release"].map(shell));
    let mut cyx = spawn(in_app(&home, ASK).stdin(Stdio::null()).stderr(Stdio::null()));
    eventually("the command", || home.has("begun"));
    assert_has!(run(&home, &["undo"]).err, "still running in another terminal");
    cyx.kill().unwrap();
    cyx.wait().unwrap();
    // Lets the command end, if it has outlived cyx.
    home.sh("exec 3<>release");
    let written = |name: &str| home.path(name).metadata().unwrap().modified().unwrap();
    eventually("a later time", || {
        home.write("app/c", "person");
        written("app/c") > written("begun")
    });
    // The crash is moved back to just before the person's edit, less the margin that undo allows.
    let lock = home.sh("echo .local/share/cyx/undo/*/1/lock");
    let crashed = written("app/c") - Duration::from_secs(2) - Duration::from_nanos(1);
    File::options().append(true).open(home.path(lock.trim())).unwrap().set_modified(crashed).unwrap();
    assert_has!(run(&home, &["undo"]).err, "since c changed after");
    assert_has!(run(&home, &["undo", "--skip"]).success(), "cyx ended during a command");
    assert_eq!(home.sh("cd app; cat a b c gone/f"), "1\n1\nperson");
}

#[test]
fn two_terminals_may_work_at_once() {
    let home = project("echo 1 > a; echo 1 > b");
    let before = state(&home);
    let other = std::sync::Mutex::new(in_app(&home, ASK));
    // The second terminal's whole turn falls between two commands of the first.
    let config = home.path(".config/cyx/config.toml");
    let _second = serve(&home, [shell("echo 2 > b"), shell("echo 3 > b"), Step::Say("Done.")]);
    let settings = fs::read(&config).unwrap();
    let between = Step::Think(Box::new(move |_| {
        fs::write(&config, &settings).unwrap();
        Done::of(&mut other.lock().unwrap(), b"").success();
        shell("echo 3 > a")
    }));
    turn(&home, [shell("echo 2 > a"), between]);
    assert_has!(undo(&home), "Restored: b\n");
    assert_has!(undo(&home), "Restored: a\n");
    assert_eq!(state(&home), before);
}

#[test]
fn the_snapshot_is_private_may_be_deleted_and_goes_with_cyx() {
    let home = project("echo marmalade > .env; echo first > a");
    let steps = [shell("echo second > a"), Step::Say("One."), shell("echo third > a"), Step::Say("Two.")];
    let _server = serve(&home, steps);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "--mode", "bypass", "go"]));
    terminal.wait_for_chat("One.");
    assert_eq!(home.sh("find .local/share/cyx/undo/*/snapshot-* -perm -004"), "");
    home.sh("rm -r .local/share/cyx/undo/*/snapshot-*");
    terminal.send("on\r");
    terminal.wait_for_chat("Two.");
    drop(terminal);
    eventually("the snapshot has gone", || home.files_holding("marmalade") == [home.path("app/.env")]);
    for earlier in ["second\n", "first\n"] {
        run(&home, &["undo"]).success();
        assert_eq!(home.read("app/a"), earlier);
    }
}

#[test]
fn many_changes_make_a_short_report() {
    let home = project("seq 2000 | xargs touch");
    let report = assert_undone(&home, &["rm ./*"]);
    assert_has!(report, "Restored: 1, 10, 100, 1000, 1001, 1002, 1003, 1004 and 1992 more\n");
}

#[test]
fn a_journal_of_version_1_is_undone() {
    let home = project("printf new > a; mkdir made; printf new > made/b; chmod 644 a made/b");
    let app = home.path("app").display().to_string();
    let file = |content: &str| json!([["", {"file": {"mode": 0o644, "sha256": digest(content.as_bytes())}}]]);
    let [a, b, made] = ["a", "made/b", "made"].map(|name| format!("{app}/{name}"));
    let journal = json!({
        "version": 1,
        "conversation": "2b1c9238",
        "before": [[a, file("old")], [a, file("between")], [b, []]],
        "after": {&a: file("new"), &b: file("new")},
        "made": [made],
    });
    let folder = format!(".local/share/cyx/undo/{}/1", &digest(app.as_bytes())[..16]);
    home.write(&format!("{folder}/turn.json"), journal.to_string());
    home.write(&format!("{folder}/{}", digest(b"old")), "old");
    assert_has!(undo(&home), "Restored: a\nRemoved: made/b\n");
    assert_eq!((home.read("app/a").as_str(), home.has("app/made")), ("old", false));
}

#[test]
fn any_turns_are_taken_back_in_order() {
    // Links lead only to names that are not there, so that no command leaves the project.
    let path = || "[ab](/[ab]){0,2}";
    let operation = (0..7, path(), path(), 0..1000).prop_map(|(kind, one, other, number)| match kind {
        0 => format!("rm -rf {one}; mkdir -p {one}"),
        1 => format!("rm -rf {one}; echo {number} > {one}"),
        2 => format!("rm -rf {one}; ln -s missing/{number} {one}"),
        3 => format!("mv {one} {other}"),
        4 => format!("chmod 7{}0 {one}", number % 8),
        5 => format!("echo {number} >> {one}"),
        _ => format!("mkdir -p {one}; cp -RP {other} {one}/copy{number}"),
    });
    let line = prop::collection::vec(operation, 4).prop_map(|all| all.join("; ") + "; echo >> count");
    let turns = prop::collection::vec(prop::collection::vec(line, 3), 12);
    let home = project("mkdir -p a/a b; echo 1 > a/a/a; echo 2 > a/b");
    let mut states = Vec::new();
    for lines in turns.new_tree(&mut TestRunner::deterministic()).unwrap().current() {
        states.push(state(&home));
        turn(&home, lines.iter().map(|line| shell(line)));
    }
    while let Some(before) = states.pop() {
        let report = undo(&home);
        assert_eq!(state(&home), before, "{report}");
    }
}
