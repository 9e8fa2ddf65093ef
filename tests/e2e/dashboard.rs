//! `cyx dashboard`, in Chromium and over plain HTTP.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::learning::teach;
use crate::support::{Home, Terminal};

const HOSTILE: &str = "<img src=x onerror=alert(1)><script>alert(2)</script><b>bold</b>";

/// Also returns its address.
fn start(home: &Home) -> (Terminal, String) {
    let mut terminal = Terminal::start(&mut home.cyx_command(&["dashboard", "--no-open", "--port", "0"]));
    terminal.wait_for("Ctrl-C ends");
    let url = terminal.rows()[0].clone();
    (terminal, url)
}

#[test]
fn every_page_shows_stored_text_as_text_and_works_by_keyboard() {
    let home = Home::plain();
    let (_server, url) = start(&home);
    let empty = home.peer("browser.js", &[json!({"url": url})]);
    for (page, hint) in [
        ("Overview", "cyx shell"),
        ("Activity", "as they come"),
        ("Pending", "Nothing waits"),
        ("Memory", "cyx memory add"),
        ("State", "cyx ask"),
    ] {
        assert_has!(empty[page].to_string(), hint);
    }

    let mut terminal = home.open();
    teach(&home, &mut terminal, &format!("zork: the gate is shut {HOSTILE}"), &["acme up", "acme wake", "acme up"]);
    teach(&home, &mut terminal, "zork: no room is left", &["acme put", "acme grow", "acme put"]);
    for line in ["fail widget a", "touch a", "fail '<b>unsolved'", "cyx audit"] {
        terminal.run(line);
    }
    home.cyx(&["memory", "add", HOSTILE]).success();
    home.cyx(&["memory", "correct", "Use pnpm, not npm"]).success();
    let seen = home.peer("browser.js", &[json!({"url": url, "live": "cyx run -- fail retry; true"})]);
    assert_eq!([&empty["trouble"], &seen["trouble"]], [&json!([]); 2]);
    for (page, text) in [
        ("Overview", "1 of 4 failures"),
        ("Overview", "<b>unsolved"),
        ("Pending", HOSTILE),
        ("Memory", HOSTILE),
        ("found", "test/advice"),
    ] {
        assert_has!(seen[page].as_str().unwrap(), text);
    }
    let learned = home.json(&["learn"]);
    assert_eq!(["pending", "approved", "rejected"].map(|stage| learned[stage].as_array().unwrap().len()), [0, 1, 1]);
    assert_eq!(home.memories(&["list"]), ["Use pnpm, not npm"]);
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
        status("GET", &format!("0{token}report"), &own),
        status("GET", token, "Host: example.com"),
        status("POST", &forget, &format!("{own}\r\nOrigin: https://example.com")),
        status("GET", &forget, &own),
    ];
    assert_eq!((refused, home.memories(&["list"]).len()), (["403", "403", "403", "403", "404"].map(String::from), 1));
    assert_eq!(status("GET", &format!("{token}report"), &own), "200");
    assert_eq!(status("GET", &format!("{token}no/such"), &own), "404");
    assert_has!(response("GET", &format!("{token}app.js"), &own), "content-type: text/javascript; charset=utf-8");
    assert_has!(
        home.cyx(&["dashboard", "--no-open", "--port", address.rsplit(':').next().unwrap()]).err,
        "choose another with --port"
    );
}
