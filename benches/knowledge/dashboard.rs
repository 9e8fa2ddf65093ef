//! How long the dashboard takes to answer what each page asks for.

use std::io::{self, BufRead, BufReader};
use std::process::Stdio;
use std::thread;

use cyx_agent::http;

use super::{Home, print_times, timed};

/// A page makes its requests at once.
const PAGES: [(&str, &[&str]); 4] = [
    ("overview", &["report", "days"]),
    ("activity", &["events"]),
    ("patterns", &["patterns"]),
    ("pattern search", &["patterns?q=upstream+branch"]),
];

pub fn pages(home: &Home, one_scan: f64) {
    let mut command = home.command(&["dashboard", "--no-open", "--port=0"], false);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let get = |name: &str| io::copy(&mut http::download(&format!("{url}{name}")).unwrap(), &mut io::sink()).unwrap();
    for (page, requests) in PAGES {
        let load = || thread::scope(|scope| requests.iter().for_each(|name| drop(scope.spawn(|| get(name)))));
        print_times(&format!("  the dashboard's {page}"), &[(); 21].map(|()| timed(load)), one_scan, "one scan");
    }
    server.kill().and_then(|()| server.wait()).unwrap();
}
