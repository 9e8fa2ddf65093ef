//! `cyx dashboard`, in Chromium and over plain HTTP.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::json;

use crate::learning::teach;
use crate::support::{Home, Terminal, eventually};

const HOSTILE: &str = "<img src=x onerror=alert(1)><script>alert(2)</script><b>bold</b>";

/// Also returns its address.
fn start(home: &Home) -> (Terminal, String) {
    let mut terminal = Terminal::start(&mut home.cyx_command(&["dashboard", "--no-open", "--port", "0"]));
    terminal.wait_for("Ctrl-C ends");
    let url = terminal.rows()[0].clone();
    (terminal, url)
}

/// Runs a scenario of tests/peers/dashboard/, which holds the assertions, against a dashboard of its own.
fn browse(home: &Home, scenario: &str) {
    let (server, url) = start(home);
    let argument = json!({"url": url, "scenario": scenario, "server": server.pid().as_raw()});
    assert_eq!(home.peer("browser.js", &[argument]), json!({"trouble": []}));
}

/// Two patterns that wait for review, an unsolved failure, and a fix that worked.
fn used_home() -> Home {
    let home = Home::plain();
    let mut terminal = home.open();
    teach(&home, &mut terminal, &format!("zork: the gate is shut {HOSTILE}"), &["acme up", "acme wake", "acme up"]);
    teach(&home, &mut terminal, "zork: no room is left", &["acme put", "acme grow", "acme put"]);
    for line in ["fail widget a", "touch a", "fail '<b>unsolved'", "cyx audit"] {
        terminal.run(line);
    }
    home
}

#[test]
fn an_empty_page_says_how_to_fill_it() {
    browse(&Home::plain(), "empty");
}

#[test]
fn every_page_shows_stored_text_as_text_in_sentences_and_fits_a_narrow_window() {
    let home = used_home();
    home.cyx(&["memory", "add", HOSTILE]).success();
    home.cyx(&["memory", "correct", "Use pnpm, not npm"]).success();
    browse(&home, "pages");
}

#[test]
fn a_pasted_error_finds_its_pattern_and_back_keeps_the_search() {
    browse(&Home::plain(), "patterns");
}

#[test]
fn pages_are_live_and_say_when_the_server_hangs_or_stops() {
    let home = Home::plain();
    let mut terminal = home.open();
    thread::scope(|scope| {
        scope.spawn(|| browse(&home, "live"));
        eventually("the browser shows Pending", || home.has("teach-now"));
        teach(&home, &mut terminal, "zork: no room is left", &["acme put", "acme grow", "acme put"]);
    });
}

#[test]
fn only_what_was_shown_is_approved_and_each_decision_can_be_undone() {
    browse(&used_home(), "review");
}

#[test]
fn memory_and_state_are_searched_in_full_and_forget_says_what_it_reaches() {
    let home = Home::plain();
    let project = home.sh("git init -q; pwd");
    for number in 0..70 {
        home.cyx(&["memory", "add", &format!("Widget w{number} lives on shelf s{number}")]).success();
    }
    let database = home.database();
    for number in 0..120 {
        let hash = format!("{number:03}abcdef012");
        let body = json!({"hash": hash, "trigger": "turn", "goal": format!("Move the invoices of year y{number} to Postgres")});
        let values = rusqlite::params![hash, project.trim(), number, body.to_string()];
        database.execute("INSERT INTO states VALUES (NULL, ?1, ?2, 'c', ?3, ?4)", values).unwrap();
    }
    browse(&home, "memory");
}

#[test]
fn a_bar_is_a_calendar_day_also_when_the_clocks_change() {
    let home = Home::plain();
    // In New York: the last minute of 7 March, the first and last of the 23-hour 8 March, and the first of 9 March.
    for time in ["2026-03-08 04:59", "2026-03-08 05:00", "2026-03-09 03:59", "2026-03-09 04:00"] {
        let insert = "INSERT INTO events VALUES (NULL, unixepoch(?1) * 1000, 'pattern.miss', 'zork: shut', '{}')";
        home.database().execute(insert, [time]).unwrap();
    }
    home.database().execute("INSERT INTO solved VALUES (NULL, 0, 'zork: shut', '{}', '', NULL)", []).unwrap();
    browse(&home, "days");
}

#[test]
fn a_broken_file_or_database_comes_with_a_next_step() {
    browse(&Home::plain(), "damage");
}

#[test]
fn it_refuses_all_but_its_own_page() {
    let home = Home::plain();
    home.cyx(&["memory", "add", "Tea is at four"]).success();
    let (_server, url) = start(&home);
    let (address, token) = url.trim_start_matches("http://").split_once('/').unwrap();
    let response = |method: &str, path: &str, headers: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        let mut response = String::new();
        write!(stream, "{method} /{path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        assert_has!(response, "content-security-policy: default-src 'none'");
        response
    };
    let status = |method: &str, path: &str, headers: &str| response(method, path, headers)[9..12].to_owned();
    let own = format!("Host: {address}");
    let forget = format!("{token}forget?id=m1");
    let refused = [
        status("GET", "", &own),
        status("GET", &format!("0{token}status"), &own),
        status("GET", token, "Host: example.com"),
        status("POST", &forget, &format!("{own}\r\nOrigin: https://example.com")),
        status("GET", &forget, &own),
    ];
    assert_eq!((refused, home.memories(&["list"]).len()), (["403", "403", "403", "403", "404"].map(String::from), 1));
    assert_eq!(status("GET", &format!("{token}status"), &own), "200");
    assert_eq!(status("GET", &format!("{token}no/such"), &own), "404");
    assert_has!(response("GET", &format!("{token}app.js"), &own), "content-type: text/javascript; charset=utf-8");
    assert_has!(
        home.cyx(&["dashboard", "--no-open", "--port", address.rsplit(':').next().unwrap()]).err,
        "choose another with --port"
    );
}
