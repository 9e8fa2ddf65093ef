//! Whatever befalls the database costs the records and one notice.

use std::fs;
use std::process::Stdio;

use crate::support::{CYX, DATABASE, Home, Terminal, eventually, spawn};

const LOST: &str = "No records are kept for now";

/// What three failures show, each once the one before is on record or lost.
fn three_failures(terminal: &mut Terminal) -> String {
    let shown: String = (0..3).map(|_| terminal.run("fail widget a") + &terminal.run("cyx learn list")).collect();
    assert_eq!(shown.matches("1  touch a").count(), 3, "{shown}");
    shown
}

#[test]
fn thirty_shells_at_once_lose_nothing() {
    let home = Home::plain();
    let mut terminals: Vec<_> = (0..30).map(|_| home.open()).collect();
    for _ in 0..3 {
        terminals.iter_mut().for_each(|terminal| terminal.send("fail widget a\r"));
        terminals.iter_mut().for_each(|terminal| assert_has!(terminal.next_prompt(), "1  touch a"));
    }
    drop(terminals);
    eventually("all is on record", || home.events("pattern.match").len() == 90);
}

#[test]
fn a_lock_holds_up_no_prompt_and_what_waited_goes_in() {
    let home = Home::plain();
    let holder = home.database();
    let mut terminal = home.open();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    terminal.assert_banner_comes();
    assert_has!(home.cyx(&["run", "--", "fail", "widget", "b"]).err, LOST);
    terminal.assert_banner_comes();
    holder.execute_batch("COMMIT").unwrap();
    eventually("the shell's last failure is on record", || !home.events("pattern.match").is_empty());
}

#[test]
fn a_damaged_one_is_set_aside() {
    let home = Home::plain();
    home.cyx(&["run", "--", "fail", "widget", "a"]);
    let mut torn = fs::read(home.path(DATABASE)).unwrap();
    torn[4096..].fill(0xAB);
    for (number, content) in [b"no database".repeat(99), torn].into_iter().enumerate() {
        let home = Home::plain();
        home.write(DATABASE, &content);
        assert_eq!(three_failures(&mut home.open()).matches("was damaged").count(), 1, "{number}");
        assert_eq!(home.events("pattern.match").len(), 3);
        let mut files = fs::read_dir(home.path(".local/share/cyx")).unwrap().flatten();
        assert!(files.any(|file| fs::read(file.path()).is_ok_and(|kept| kept == content)));
    }
}

#[test]
fn one_bad_page_costs_only_what_it_held() {
    let facts = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
                 INSERT INTO events SELECT i, 9e12, 'agent.turn', 'turn-' || i || '-', '{}' FROM n";
    for (is_index, told) in [(true, "nothing was lost"), (false, "without some events")] {
        let home = Home::plain();
        home.cyx(&["memory", "add", "The staging database is named marmalade"]).success();
        let index = "SELECT rootpage FROM sqlite_master WHERE name = 'events_by_time'";
        let page: u32 = {
            let database = home.database();
            database.execute_batch(facts).and_then(|()| database.query_row(index, [], |row| row.get(0))).unwrap()
        };
        let mut bytes = fs::read(home.path(DATABASE)).unwrap();
        let row = bytes.windows(12).position(|it| it == b"turn-1000-{}").unwrap() / 4096;
        bytes[if is_index { page as usize - 1 } else { row } * 4096..][..4096].fill(0);
        home.write(DATABASE, bytes);
        assert_has!(home.cyx(&["audit", "--limit", "9999"]).err, told);
        let left = home.json(&["audit", "--limit", "9999"])["events"].as_array().unwrap().len();
        assert!(if is_index { left == 2000 } else { (1800..2000).contains(&left) }, "{left}");
        assert_eq!(home.memories(&["search", "staging"]).len(), 1);
    }
}

#[test]
fn a_broken_header_or_a_bad_byte_costs_no_memory() {
    let home = Home::plain();
    home.cyx(&["memory", "add", "The staging database is named marmalade"]).success();
    let odd = "INSERT INTO events VALUES (9, 1, 'agent.turn', CAST(x'ff41' AS TEXT), '{}'); PRAGMA user_version = 4";
    home.database().execute_batch(odd).unwrap();
    assert_eq!(home.memories(&["list"]).len(), 1);
    let mut bytes = fs::read(home.path(DATABASE)).unwrap();
    bytes[..16].fill(0);
    home.write(DATABASE, bytes);
    assert_has!(home.cyx(&["memory", "list"]).err, "it is rebuilt");
    assert_eq!(home.memories(&["list"]).len(), 1);
}

#[test]
fn one_from_a_newer_cyx_is_left_untouched() {
    let home = Home::plain();
    home.database().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(home.path(DATABASE)).unwrap();
    assert_eq!(three_failures(&mut home.open()).matches("from a newer cyx").count(), 1);
    assert_has!(home.cyx(&["sessions"]).err, "from a newer cyx");
    assert!(fs::read(home.path(DATABASE)).unwrap() == before);
}

#[test]
fn a_full_disk_costs_one_notice() {
    let home = Home::plain();
    // No file can grow past 20 KiB, which the hooks fit in and a database does not.
    let mut terminal =
        Terminal::at_prompt(home.command("sh").args(["-c", "trap '' XFSZ; ulimit -f 40; exec $0 shell", CYX]));
    assert_eq!(three_failures(&mut terminal).matches(LOST).count(), 1);
}

#[test]
fn a_kill_in_the_middle_of_writing_leaves_it_sound() {
    let home = Home::plain();
    let facts: Vec<_> =
        (0..3000).map(|number| serde_json::json!({"memory": format!("Part {number} is n{number}")})).collect();
    home.write("export.json", serde_json::to_string(&facts).unwrap());
    let database = home.database();
    let count = || database.query_row("SELECT count(*) FROM memories", [], |row| row.get::<_, u32>(0)).unwrap();
    for _ in 0..3 {
        let before = count();
        let mut writer = spawn(home.cyx_command(&["import", "codexfi", "export.json"]).stdout(Stdio::null()));
        eventually("it has written something", || count() > before || before == 3000);
        writer.kill().and_then(|()| writer.wait()).unwrap();
        assert_eq!(
            home.database().query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
            "ok"
        );
        assert_eq!(home.memories(&["search", "n2999"]), ["Part 2999 is n2999"]);
    }
}

#[test]
fn one_with_only_conversations_is_migrated_whole() {
    let home = Home::plain();
    home.write(DATABASE, "");
    let old = rusqlite::Connection::open(home.path(DATABASE)).unwrap();
    old.execute_batch(include_str!("../../crates/cyx-knowledge/src/store/migrations/1-conversations.sql")).unwrap();
    old.execute_batch("INSERT INTO conversations VALUES ('ab', '/p', 'Old talk', 'a/b', 1); PRAGMA user_version = 1")
        .unwrap();
    drop(old);
    assert_has!(home.cyx(&["sessions", "list", "--all"]).success(), "Old talk");
    assert!(home.events("pattern").is_empty());
}
