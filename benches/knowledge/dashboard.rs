//! How long the dashboard takes to answer what each page asks for.

use std::io::{self, BufRead, BufReader};
use std::process::Stdio;
use std::time::UNIX_EPOCH;

use cyx_agent::http;

use super::{Home, print_times, timed};

const DAY_MS: u128 = 86_400_000;

pub fn pages(home: &Home, one_scan: f64) {
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis();
    let days: Vec<_> = (1..=30).rev().map(|ago| (now - ago * DAY_MS).to_string()).collect();
    let overview = format!("overview?days={}", days.join(","));
    let pages = [
        ("overview", overview.as_str()),
        ("activity", "events"),
        ("patterns", "patterns"),
        ("pattern search", "patterns?q=upstream+branch"),
        ("check for changes", "status"),
    ];
    let mut command = home.command(&["dashboard", "--no-open", "--port=0"], false);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let get = |name: &str| io::copy(&mut http::download(&format!("{url}{name}")).unwrap(), &mut io::sink()).unwrap();
    for (page, request) in pages {
        let load = || _ = get(request);
        print_times(&format!("  the dashboard's {page}"), &[(); 21].map(|()| timed(load)), one_scan, "one scan");
    }
    server.kill().and_then(|()| server.wait()).unwrap();
}
