//! Which proxy a request goes through. The proxies are on loopback, and pass nothing on.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::support::{Done, Home};

/// Reports the first line of each HTTP request, or the host that SOCKS 5 asks for, and hangs up.
fn listen() -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (sender, asked) = mpsc::channel();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut bytes = [0; 1024];
            let count = stream.read(&mut bytes).unwrap();
            let request = if bytes[0] == 5 {
                stream.write_all(&[5, 0]).unwrap();
                let count = stream.read(&mut bytes).unwrap();
                format!("SOCKS {}", String::from_utf8_lossy(&bytes[5..count - 2]))
            } else {
                String::from_utf8_lossy(&bytes[..count]).lines().next().unwrap().to_owned()
            };
            sender.send(request).unwrap();
        }
    });
    (address, asked)
}

/// What cyx complains of when it is to fetch a release from `url`.
fn fetch(url: &str, variables: &[(&str, &str)]) -> String {
    let home = Home::plain();
    home.configure(&format!("release_url = '{url}'"));
    Done::of(home.cyx_command(&["update", "--check"]).envs(variables.iter().copied()), b"").err
}

#[test]
fn the_schemes_own_proxy_comes_before_all_proxy() {
    let (http, http_asked) = listen();
    let (socks, socks_asked) = listen();
    let socks5 = format!("socks5://{socks}");
    for name in ["https_proxy", "HTTPS_PROXY"] {
        let empty = [("https_proxy", ""), ("HTTPS_PROXY", "")];
        fetch("https://releases.invalid", &[empty[0], empty[1], ("all_proxy", &socks5), (name, &http)]);
        assert_eq!(http_asked.try_iter().collect::<Vec<_>>(), ["CONNECT releases.invalid:443 HTTP/1.1"]);
    }
    fetch("https://releases.invalid", &[("all_proxy", &format!("socks5h://{socks}")), ("http_proxy", &http)]);
    assert_eq!(socks_asked.try_iter().collect::<Vec<_>>(), ["SOCKS releases.invalid"]);
    assert!(http_asked.try_recv().is_err());
}

#[test]
fn a_proxy_that_cannot_be_used_is_named_and_not_bypassed() {
    for address in ["gopher://127.0.0.1:9", "http://a b"] {
        assert_has!(fetch("https://releases.invalid", &[("all_proxy", address)]), "all_proxy is no proxy's address");
    }
}

#[test]
fn loopback_needs_neither_a_proxy_nor_certificates() {
    let (proxy, proxy_asked) = listen();
    let (server, server_asked) = listen();
    let no_certificates = [("SSL_CERT_FILE", "/dev/null"), ("SSL_CERT_DIR", "/nowhere")];
    fetch(&format!("http://{server}"), &[("http_proxy", &proxy), no_certificates[0], no_certificates[1]]);
    assert_eq!(server_asked.try_iter().collect::<Vec<_>>(), ["GET /SHA256SUMS HTTP/1.1"]);
    assert!(proxy_asked.try_recv().is_err());
}
