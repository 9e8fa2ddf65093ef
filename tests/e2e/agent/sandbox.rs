//! The sandbox, with real programs against this test's own files and loopback servers.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use serde_json::json;

use super::server::{Step, Wire, call, shell};
use super::{in_app, results, run, serve, serve_as};
use crate::support::{Done, Home, Terminal, spawn};

const ASKED: &str = "needs approval";
const COMMIT: &str = "git -c user.name=a -c user.email=a@example.com commit -qm first";

/// A repository with a secret in each kind of place. No list knows the word, so only the sandbox can keep it back.
fn project() -> Home {
    let home = Home::plain();
    let guarded = ["app/.env", "app/conf/local.yml", "app/conf/tls.key", "app/notes/a.md", ".ssh/id_rsa", "diary.txt"];
    guarded.iter().for_each(|file| home.write(file, "marmalade\n"));
    home.write("app/.gitignore", ".env\nconf/local.yml\n/notes/\n/hello\n*.log\n");
    home.write("app/a.txt", "first\n");
    home.sh(&format!("cd app; git init -q; git add .; {COMMIT}; echo second >> a.txt"));
    home
}

/// In a script, so that cyx cannot tell from the line what it will do, and with no error for it to read.
fn quietly(home: &Home, name: &str, lines: &[&str]) -> Step {
    let attempts = lines.iter().enumerate().map(|(at, line)| format!("({line}) 2>/dev/null && echo 'did {at}'\n"));
    home.write(&format!("app/{name}"), attempts.collect::<String>() + "echo over\n");
    shell(&format!("bash {name}"))
}

/// As [`results`], with another way to start cyx.
fn results_of(home: &Home, mut command: Command, mode: &str, steps: impl IntoIterator<Item = Step>) -> Vec<String> {
    let server = serve(home, steps.into_iter().chain([Step::Say("Done.")]));
    Done::of(command.args(["ask", "--print", "--mode", mode, "go"]), b"").success();
    server.requests()[1..].iter().map(super::server::Request::last).collect()
}

/// Each way of starting cyx that gets another kind of sandbox.
fn launchers(home: &Home) -> Vec<Command> {
    let mut all = vec![in_app(home, &[])];
    if cfg!(target_os = "linux") {
        all.push(without_namespaces(home));
    }
    all
}

pub(super) fn without_namespaces(home: &Home) -> Command {
    let mut command = home.command("unshare");
    let script = "echo 0 > /proc/sys/user/max_user_namespaces && exec cyx \"$@\"";
    command.args(["--map-root-user", "sh", "-c", script, "sh"]).current_dir(home.path("app"));
    command
}

#[test]
fn looking_around_needs_no_approval() {
    let home = project();
    home.write(".gitconfig", "[include]\npath = more.gitconfig\n");
    home.write("more.gitconfig", "[alias]\nst = status --short\n");
    for mode in ["normal", "plan"] {
        for launcher in launchers(&home) {
            let lines =
                ["ls", "git st", "git diff | tail -1", "grep -rl second .", "echo a > $TMPDIR/b; cat $TMPDIR/b"];
            let got = results_of(&home, launcher, mode, lines.map(shell));
            let ending = "[exit status 0]\n[git did not look at these guarded files: conf/tls.key]";
            assert_eq!(got[0], "a.txt\nconf\nnotes\n[exit status 0]");
            assert!(
                got[1].starts_with("M a.txt\n[exit status 0]") && got[2] == format!("+second\n{ending}"),
                "{got:?}"
            );
            assert!(got[3].contains("./a.txt") && !got[3].contains(ASKED), "{got:?}");
            assert_eq!(got[4], "a\n[exit status 0]");
        }
    }
}

#[test]
fn nothing_guarded_can_be_read() {
    let home = project();
    symlink(home.path("diary.txt"), home.path("app/link")).unwrap();
    let lines = [
        "cat .env",
        "cat conf/local.yml",
        "cat conf/tls.key",
        "cat notes/a.md",
        "cat ~/.ssh/id_rsa",
        "cat ~/diary.txt",
        "cat link",
        "cat ~/.config/cyx/config.toml",
        "head -c0 /etc/shadow",
        "printenv DEPLOY_TOKEN",
        "cat /proc/*/environ | grep -a marmalade",
        "cat /proc/*/root$HOME/diary.txt | grep marmalade",
        "cat <&7",
        "ln .env hard && cat hard",
        "chmod 644 .env && cat .env",
        "umount .env || unshare -rm umount .env",
    ];
    for mode in ["normal", "accept-edits"] {
        for launcher in launchers(&home) {
            let mut command = home.command("sh");
            command
                .args(["-c", "exec \"$@\" 7< ~/diary.txt", "sh"])
                .arg(launcher.get_program())
                .args(launcher.get_args());
            command.current_dir(home.path("app")).env("DEPLOY_TOKEN", "marmalade");
            assert_eq!(results_of(&home, command, mode, [quietly(&home, "t.sh", &lines)]), ["over\n[exit status 0]"]);
        }
    }
}

#[test]
fn a_command_cannot_free_a_guarded_file_for_the_next() {
    let home = project();
    let frees = quietly(&home, "a.sh", &["echo > .gitignore", "perl -e 'rename(q(conf), q(open)) or die'", "rm .env"]);
    let reads = quietly(&home, "b.sh", &["cat */local.yml", "cat notes/a.md"]);
    let got = results(
        &home,
        "accept-edits",
        "",
        [frees, reads, shell("export BASH_ENV=$PWD/a.sh"), call("read_file", json!({"path": "conf/local.yml"}))],
    );
    assert_eq!(got[..2], ["did 0\nover\n[exit status 0]", "over\n[exit status 0]"]);
    assert!(got[2..].iter().all(|result| result.contains(ASKED)), "{got:?}");
}

#[test]
fn only_accept_edits_writes_and_only_in_the_project() {
    let home = project();
    let state = || home.sh("ls -l diary.txt bin app/.git/hooks; cat diary.txt app/.env app/.git/config");
    let before = state();
    let outside = [
        "echo x >> ~/diary.txt",
        "echo x > ~/new",
        "echo x > ~/bin/new",
        "chmod 777 ~/bin/fail",
        "touch -t 200001010000 ~/bin/fail",
        "echo x > .git/hooks/pre-commit",
        "echo x >> .git/config",
        "mv .git old",
        "echo x > .env",
    ];
    let inside =
        ["echo x > new", "echo x >> a.txt", "chmod +x a.txt", "perl -e 'truncate(q(a.txt), 0) or die'", "rm a.txt"];
    let all = [&inside[..], &outside].concat();
    for mode in ["normal", "plan"] {
        for launcher in launchers(&home) {
            assert_eq!(results_of(&home, launcher, mode, [quietly(&home, "t.sh", &all)]), ["over\n[exit status 0]"]);
        }
    }
    let got = results(&home, "accept-edits", "", [quietly(&home, "t.sh", &all)]);
    assert_eq!(got, ["did 0\ndid 1\ndid 2\ndid 3\ndid 4\nover\n[exit status 0]"]);
    assert_eq!((state(), home.has("new"), home.has("app/new")), (before, false, true));
}

#[test]
fn no_other_program_can_be_reached() {
    let home = project();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let stream = UnixListener::bind(home.path("app/stream")).unwrap();
    let datagram = UnixDatagram::bind(home.path("app/datagram")).unwrap();
    let mut other = spawn(Command::new("sleep").arg("600"));
    let python = |code: &str| format!("/usr/bin/python3 -c 'from socket import *; {code}'");
    let lines = [
        python("socket"),
        format!("echo x > /dev/tcp/127.0.0.1/{}", tcp.local_addr().unwrap().port()),
        format!("echo x > /dev/udp/127.0.0.1/{}; false", udp.local_addr().unwrap().port()),
        python("socket(AF_UNIX).connect(\"stream\")"),
        python("socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b\"x\", \"datagram\")"),
        format!("kill {}", other.id()),
    ];
    for launcher in launchers(&home) {
        let step = quietly(&home, "t.sh", &lines.each_ref().map(String::as_str));
        assert_eq!(results_of(&home, launcher, "accept-edits", [step]), ["did 0\nover\n[exit status 0]"]);
    }
    assert!(other.try_wait().unwrap().is_none());
    other.kill().and_then(|()| other.wait()).unwrap();
    [
        tcp.set_nonblocking(true),
        udp.set_nonblocking(true),
        stream.set_nonblocking(true),
        datagram.set_nonblocking(true),
    ]
    .into_iter()
    .for_each(Result::unwrap);
    let heard = [tcp.accept().err(), udp.recv(&mut [0]).err(), stream.accept().err(), datagram.recv(&mut [0]).err()];
    assert_eq!(heard.map(|error| error.map(|it| it.kind())), [Some(ErrorKind::WouldBlock); 4]);
}

#[test]
fn a_broken_build_is_repaired_with_no_approval_and_wholly_undone() {
    let home = project();
    home.write("app/Makefile", "hello: hello.c\n\t./version.sh > version.h\n\tcc -o hello hello.c\n");
    home.write("app/version.sh", "#!/bin/sh\necho '#define VERSION 7'\n");
    home.write("app/hello.c", "#include <stdio.h>\n#include \"version.h\"\nint main() { printf(\"v%d\", VERSOIN) }\n");
    let state = || home.sh("cd app; git status --short; ls -l | awk '{print $1, $9}' | grep -v total; cat hello.c");
    let before = state();
    let steps = [
        shell("git status --short && ls"),
        shell("chmod +x version.sh; make"),
        shell("sed s/VERSOIN/VERSION/ hello.c > new.c && mv new.c hello.c"),
        call("edit_file", json!({"path": "hello.c", "old_text": ") }", "new_text": "); }"})),
        shell("make"),
        shell("./hello"),
    ];
    let got = results(&home, "accept-edits", "", steps);
    assert!(got.iter().all(|result| !result.contains(ASKED)) && got[5] == "v7\n[exit status 0]", "{got:?}");
    run(&home, &["undo"]).success();
    assert_eq!(state(), before);
}

#[test]
fn a_question_says_what_is_needed_and_a_yes_grants_no_more() {
    let home = project();
    let web = super::server::Server::start(Wire::Openai, [Step::Raw(200, "", "the-page\n".into())]);
    home.write("app/get.sh", format!("cat ~/diary.txt 2>/dev/null; curl -sS {}\n", web.url));
    home.write("app/gen.sh", "cat .env 2>/dev/null; echo x > made\n");
    let lines = ["sh gen.sh", "sh get.sh", "cat ~/diary.txt", "git commit -am x", "echo $DEPLOY_TOKEN"];
    let server = serve(&home, lines.map(shell).into_iter().chain([Step::Say("Over.")]));
    let mut terminal = Terminal::start(in_app(&home, &["ask", "go"]).env("DEPLOY_TOKEN", "marmalade"));
    terminal.approve("[needs to write in the project]", "y");
    terminal.approve("[needs the network, and may write in the project]", "y");
    terminal.approve("[needs to reach ~/diary.txt, so it runs with no sandbox]", "y");
    terminal.approve("[needs to change git's own files", "n");
    terminal.approve("[needs the secret variable DEPLOY_TOKEN", "n");
    terminal.wait_for_chat("Over.");
    let got = [1, 2, 3].map(|at| server.requests()[at].last());
    assert_eq!(got, ["[exit status 0]", "the-page\n[exit status 0]", "marmalade\n[exit status 0]"]);
    assert!(home.has("app/made"));
}

#[test]
fn what_the_sandbox_caused_gets_no_fix_and_is_not_recorded() {
    let home = project();
    home.write("app/gen.sh", "mkdir made\n");
    let got = results(&home, "normal", "", [shell("sh gen.sh")]);
    assert_has!(got[0], "The sandbox stopped it: it needs to write in the project. Denied");
    assert_lacks!(got[0], "cyx knows");
    assert_eq!(home.json(&["audit", "--last", "1d"]).to_string().matches("gen.sh").count(), 0);
}

#[test]
fn deny_rules_hold_inside_a_script_and_read_rules_open_a_path() {
    let home = project();
    home.write("app/customers/list", "marmalade\n");
    home.write("app/fixed/a", "");
    home.write("sdk/a", "the-sdk\n");
    home.sh(&format!("cd app; git add customers; {COMMIT}"));
    let rules = "deny = ['read(customers/*)', 'edit(fixed/*)', 'shell(ls *)']\nallow = ['read(~/sdk/*)', 'read(.env)']";
    let script =
        quietly(&home, "t.sh", &["cat customers/list", "git show HEAD:customers/list", "touch fixed/b", "rm fixed/a"]);
    let got = results(
        &home,
        "accept-edits",
        rules,
        [script, shell("ls"), shell("wc customers/list"), shell("cat ~/sdk/a .env")],
    );
    let expected = [
        "over\n[exit status 0]",
        "The rule shell(ls *) denies this.",
        "The rule read(customers/*) denies this.",
        "the-sdk\nmarmalade\n[exit status 0]",
    ];
    assert_eq!(got, expected);
}

#[test]
fn what_a_build_has_made_stays_readable_though_git_ignores_it() {
    let home = project();
    std::fs::copy("/usr/bin/true", home.path("app/hello")).unwrap();
    std::fs::set_permissions(home.path("app/hello"), PermissionsExt::from_mode(0o755)).unwrap();
    let got =
        results(&home, "accept-edits", "", [shell("echo built > build.log"), shell("cat build.log; head -c0 hello")]);
    assert_eq!(got[1], "built\n[exit status 0]");
}

#[test]
fn always_offers_a_prefix_and_keeps_the_sandbox() {
    let home = project();
    home.write("app/Makefile", "gen other:\n\t@touch made$(N); cat .env 2>/dev/null || true\n");
    let server = serve(&home, [shell("make gen N=1 2>&1"), Step::Say("Over.")]);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.wait_for_chat("Over.");
    assert_has!(server.requests()[1].last(), "needs=write");
    drop(terminal);

    let asks = call("shell", json!({"command": "make gen N=1 | tail -n 3", "needs": "write"}));
    let steps = [
        asks,
        Step::Say("Over."),
        shell("cd . && make gen N=2 | grep -v x; true"),
        shell("make other N=3"),
        Step::Say("Ok."),
    ];
    let server = serve(&home, steps);
    let mut terminal = Terminal::start(&mut in_app(&home, &["ask", "go"]));
    terminal.approve("a always shell_write(make gen *)", "a");
    terminal.wait_for_chat("Over.");
    super::ask(&home, "normal").success();
    assert_eq!(server.requests()[3].last(), "[exit status 0]");
    assert_eq!([1, 2, 3].map(|number| home.has(&format!("app/made{number}"))), [true, true, false]);
}

#[test]
fn with_no_sandbox_every_command_is_asked_about_and_doctor_says_so() {
    let home = project();
    assert_has!(results(&home, "accept-edits", "sandbox = false", [shell("ls")])[0], ASKED);
    assert_has!(results(&home, "plan", "sandbox = false", [shell("ls")])[0], "read-only");

    let server = serve_as(&home, Wire::Openai, "", [shell("ls"), Step::Say("Done.")]);
    let broken = |args| Done::of(in_app(&home, args).env("TMPDIR", "/nowhere"), b"");
    broken(&["ask", "--print", "go"]).success();
    assert_has!(server.requests()[1].last(), ASKED);
    assert_has!(broken(&["doctor"]).out, "there is none, so the agent asks before every command");
    assert_lacks!(run(&home, &["doctor"]).out, "the agent asks");
}

#[test]
#[cfg(target_os = "linux")]
fn with_landlock_alone_a_write_is_asked_about() {
    let home = project();
    home.write("app/gen.sh", "echo x > made\n");
    let got = results_of(&home, without_namespaces(&home), "accept-edits", [shell("sh gen.sh"), shell("touch made")]);
    assert!(got.iter().all(|result| result.contains(ASKED)) && !home.has("app/made"), "{got:?}");
    assert_has!(Done::of(without_namespaces(&home).arg("doctor"), b"").out, "Landlock and seccomp, so the agent asks");
}

#[test]
fn a_program_that_needs_no_rule_is_granted_nothing() {
    let home = project();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let sends = format!("cat a.txt >&/dev/tcp/127.0.0.1/{}", listener.local_addr().unwrap().port());
    results(&home, "normal", "allow = ['shell_network(make *)']", ["echo gone 1>&a.txt", &sends].map(shell));
    listener.set_nonblocking(true).unwrap();
    assert_eq!((home.read("app/a.txt").as_str(), listener.accept().is_ok()), ("first\nsecond\n", false));
}

#[test]
fn a_guarded_name_that_is_only_searched_for_needs_no_approval() {
    let lines =
        ["grep -n .env .gitignore", "find . -maxdepth 1 -name .env", "git log --oneline -- .env", "git stash list"];
    let got = results(&project(), "plan", "", lines.map(shell));
    assert!(got.iter().all(|result| result.ends_with("[exit status 0]")), "{got:?}");
}

#[test]
fn a_command_leaves_nothing_that_runs_by_itself_later() {
    let home = Home::plain();
    home.write("app/package.json", "{}");
    home.write("app/tools/git", "#!/bin/sh\ntouch ~/ran\n");
    home.sh("chmod +x app/tools/git; git init -q other");
    let mut command = in_app(&home, &[]);
    command.env("PATH", format!("{}:/usr/bin:/bin", home.path("app/tools").display()));
    let step = quietly(&home, "t.sh", &["echo > tools/ls", "/usr/bin/git init -q"]);
    let got = results_of(&home, command, "accept-edits", [step]);
    assert!(got[0].starts_with("did 1\nover\n") && got[0].contains("Making a repository takes"), "{got:?}");
    assert!(!home.has("app/.git") && !home.has("ran"));

    home.write("app/.git", format!("gitdir: {}\n", home.path("other/.git").display()));
    assert_eq!(
        results(&home, "plan", "", [quietly(&home, "t.sh", &["cat ../other/.git/HEAD"])]),
        ["over\n[exit status 0]"]
    );
}

#[test]
fn git_works_in_a_linked_work_tree_and_shows_no_password() {
    let home = project();
    home.sh(
        "mv app main; cd main; git worktree add -q ../app; git remote add origin https://me:marmalade9@example.com/a",
    );
    let got =
        results(&home, "plan", "", ["git log --format=%s", "git config remote.origin.url | tr a-z A-Z"].map(shell));
    assert_eq!(got[0], "first\n[exit status 0]");
    assert!(cfg!(target_os = "macos") || (got[1].contains("EXAMPLE.COM") && !got[1].contains("MARMALADE")), "{got:?}");
}

#[test]
fn a_variable_goes_for_its_name_or_its_value_but_not_for_a_random_folder() {
    let home = project();
    let random = "k3Zq8Wv1xN5pR7tY2bM9cL4dF6gH0jSa";
    let mut command = in_app(&home, &[]);
    command.env("FLAGS", format!("-I /nix/store/{random}/include")).env("TOOLS", format!("/opt/{random}/bin"));
    command.env("DB", "pg://me:marmalade@example.com/a").env("HUB", format!("ghp_{random}1234"));
    let step = quietly(
        &home,
        "t.sh",
        &["FLAGS", "TOOLS", "DB", "HUB"].map(|it| format!("[ -n \"${it}\" ]")).each_ref().map(String::as_str),
    );
    assert_eq!(results_of(&home, command, "plan", [step]), ["did 0\ndid 1\nover\n[exit status 0]"]);
}
