//! How soon `cyx ask` makes its first request after an ordinary failure, and how large that is.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::time::Instant;

use super::terminal::{PROMPT, Terminal};
use super::{CYX, ROUNDS, median, new_home, numbered, write};

const REFUSAL: &str = "HTTP/1.1 400 No\r\ncontent-length: 0\r\n\r\n";

/// Milliseconds from Enter until the whole request has come, and its body.
fn request(terminal: &mut Terminal, listener: &TcpListener, line: &str) -> (f64, String) {
    terminal.type_in(line, 50);
    let start = Instant::now();
    terminal.type_in("\r", 0);
    let (mut stream, _) = listener.accept().unwrap();
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let body = std::io::read_to_string(reader.take(length.unwrap())).unwrap();
    let elapsed = start.elapsed().as_secs_f64() * 1e3;
    stream.write_all(REFUSAL.as_bytes()).unwrap();
    terminal.until(&[PROMPT]);
    (elapsed, body)
}

pub fn first_request() {
    let home = new_home();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    write(home.path(), ".config/cyx/config.toml", &format!("model = 'a/b'\nproviders.a.base_url = '{url}'\n"));
    write(home.path(), "log", &(numbered("  File \"app/step#.py\", line #, in run\n    go(#)\n", 200) + "Zork: no\n"));
    let mut terminal = Terminal::start(&[CYX, "shell"], home.path(), &super::find("bash"));
    terminal.until(&[PROMPT]);
    let mut round = || {
        let (curl, _) = request(&mut terminal, &listener, &format!("curl -s --noproxy '*' -d x {url}"));
        terminal.enter("sh -c 'cat log; exit 1'", "cyx ask");
        (curl, request(&mut terminal, &listener, "cyx ask --print"))
    };
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    let curl = median(rounds.iter().map(|it| it.0));
    let cyx = median(rounds.iter().map(|it| it.1.0));
    let body = &rounds[ROUNDS - 1].1.1;
    assert!(body.contains("Zork: no"));
    println!("\nEnter to the first request: {cyx:.1} ms, {:.2}× curl", cyx / curl);
    println!("Its body: {} bytes, or {} tokens at three bytes each", body.len(), body.len() / 3);
}
