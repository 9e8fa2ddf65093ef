//! `cyx update`, against a release on loopback.

use std::env::consts::{ARCH, OS};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use sha2::{Digest, Sha256};

use crate::support::{CYX, Done, Home};

const LIBC: &str = if cfg!(target_env = "musl") { "-musl" } else { "" };

/// Serves the folder `release/` behind a redirect, as GitHub does, and makes that the release location.
fn serve(home: &Home) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = home.path("release");
    home.configure(&format!("release_url = 'http://{}/latest/'", listener.local_addr().unwrap()));
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let path = head[0].split(' ').nth(1).unwrap();
            let (status, body) = match (path.strip_prefix("/latest"), std::fs::read(folder.join(&path[1..]))) {
                (Some(file), _) => (format!("302 Found\r\nlocation: {file}"), Vec::new()),
                (_, Ok(file)) => ("200 OK".into(), file),
                (_, Err(_)) => ("404 Not Found".into(), Vec::new()),
            };
            let head = format!("HTTP/1.1 {status}\r\ncontent-length: {}\r\n\r\n", body.len());
            stream.write_all(&[head.into_bytes(), body].concat()).unwrap();
        }
    });
}

fn release(home: &Home, version: &str, program: &str) {
    let name = format!("cyx-{version}-{ARCH}-{OS}{LIBC}");
    home.write(&format!("release/{name}/cyx"), format!("#!/bin/sh\n{program}\n"));
    home.sh(&format!("cd release; tar -czf {name}.tar.gz {name}"));
    let digest = Sha256::digest(std::fs::read(home.path(&format!("release/{name}.tar.gz"))).unwrap());
    home.write(
        "release/SHA256SUMS",
        format!("{}  {name}.tar.gz\r\n", digest.iter().fold(String::new(), |hex, byte| format!("{hex}{byte:02x}"))),
    );
}

#[test]
fn only_a_newer_release_that_is_whole_and_runs_takes_its_place() {
    let home = Home::plain();
    home.sh(&format!("mkdir -p own/bin; cp '{CYX}' own/bin/cyx"));
    let own = |args: &[&str]| Done::of(home.command(home.path("own/bin/cyx")).args(args), b"");
    assert_has!(own(&["update"]).err, "cyx config set release_url");
    serve(&home);
    assert_has!(own(&["update"]).err, "404");
    release(&home, "0.0.9", "echo cyx 0.0.9");
    assert_has!(own(&["update"]).success(), "is up to date");
    release(&home, "99.0.0", "exit 1");
    assert_has!(own(&["update", "--check"]).success(), "99.0.0 is out");
    assert_has!(own(&["update"]).err, "does not run here");
    home.append(&format!("release/cyx-99.0.0-{ARCH}-{OS}{LIBC}.tar.gz"), "torn");
    assert_has!(own(&["update"]).err, "wrong checksum");

    release(&home, "99.0.0", "echo cyx 99.0.0");
    home.write("own/.crates.toml", "[v1]\n\"cyx 0.1.0 (path)\" = [\"cyx\"]");
    assert_has!(own(&["update"]).err, "update it with cargo install");
    home.write("own/.crates.toml", "");
    let mut terminal = crate::support::Terminal::at_prompt(home.command(home.path("own/bin/cyx")).arg("shell"));
    own(&["update"]).success();
    assert_eq!((own(&[]).success(), home.sh("ls -A own/bin")), ("cyx 99.0.0\n".into(), "cyx\n".into()));
    assert_eq!(terminal.run("echo alive"), "alive");
}
