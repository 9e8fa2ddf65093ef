//! Under the defaults, no secret is stored, and a hidden line stays hidden.

use crate::learning::teach;
use crate::support::{Done, Home, Host, Shell};

fn explain(home: &Home, command: &str, output: &str) {
    Done::of(&mut home.cyx_command(&["explain", "--command", command, "--exit-code", "3"]), output.as_bytes());
}

#[track_caller]
fn assert_not_stored(home: &Home, text: &str) {
    let own = [".local/share/cyx", ".cache/cyx"].map(|folder| home.path(folder));
    let files: Vec<_> =
        home.files_holding(text).into_iter().filter(|it| own.iter().any(|own| it.starts_with(own))).collect();
    assert!(files.is_empty(), "{text} is in {files:?}");
}

#[test]
fn an_event_keeps_no_argument_and_no_secret_of_the_command_or_the_project() {
    let home = Home::plain();
    home.write(".env", "STRIPE=Zx9Qw8Er7\n");
    explain(&home, "acme deploy --to marmalade", "error: the gate is shut");
    explain(&home, "sqlcmd -U sa -P letmein", "error: nobody has letmein; nor has Zx9Qw8Er7");
    let commands: Vec<_> = home.events("pattern.miss").iter().map(|event| event["command"].clone()).collect();
    assert_eq!(commands, ["acme deploy", "sqlcmd"]);
    ["marmalade", "letmein", "Zx9Qw8Er7"].iter().for_each(|text| assert_not_stored(&home, text));
}

in_each_shell! {
    fn the_fix_for_a_hidden_line_is_hidden_too(home) {
        home.add_to_rc(home.shell.pick("HISTCONTROL=ignorespace", "setopt hist_ignore_space", ""));
        let mut terminal = home.open();
        terminal.run(" fail widget $(echo mar)malade".replace("$(", home.shell.pick("$(", "$(", "(")).as_str());
        terminal.send("\x1bk");
        terminal.wait_for_line(" touch marmalade‸");
        terminal.send("\x1bk");
        terminal.wait_for_line(" touch second‸");
        terminal.run("");
        terminal.run(" fail widget marzipan");
        terminal.run_until("cyx fix", "touch marzipan");
        crate::support::eventually("the fix has run", || home.has("marzipan"));
        terminal.run("true");
        let history = terminal.run(home.shell.pick("history", "fc -l 1", "history | cat"));
        assert!(history.contains("cyx fix") && !history.contains("touch") && !history.contains("mar"), "{history}");
    }
}

#[test]
fn fishs_private_mode_hides_every_line() {
    let home = Home::new(Shell::Fish, Host::Proxy);
    let mut terminal = home.open();
    terminal.run("set -g fish_private_mode 1");
    terminal.assert_banner_comes();
    assert_has!(terminal.run("cyx audit"), "no such events");
}

#[test]
fn a_mistake_that_could_have_switched_records_off_does() {
    for (settings, events) in [("key = ctrl-g", 0), ("audti = false", 0), ("audit = 'no'", 0), ("key = 'x-y'", 1)] {
        let home = Home::plain();
        home.configure(settings);
        explain(&home, "acme up", "error: the gate is shut");
        assert_eq!(home.events("pattern.miss").len(), events, "{settings}");
    }
}

#[test]
fn what_worked_is_labelled_and_stays_in_its_project_until_approved() {
    let home = Home::plain();
    home.write("other/Cargo.toml", "");
    let mut terminal = home.open();
    teach(
        &home,
        &mut terminal,
        "zork: the lease on the build host has expired",
        &["acme up", "rm -rf lease", "acme up"],
    );
    terminal.run("cyx recall");
    let reworded = "zork: build host lease expired at 12:30";
    assert_has!(
        teach(&home, &mut terminal, reworded, &["acme push"]),
        "What worked: rm -rf lease && acme up [destructive]"
    );
    terminal.run("cd other");
    assert_lacks!(teach(&home, &mut terminal, reworded, &["acme push"]), "Seen before");
    terminal.run("cyx learn approve --all");
    assert_has!(teach(&home, &mut terminal, reworded, &["acme push"]), "Seen before");
}

#[test]
fn purging_all_leaves_nothing_in_drafts_or_in_a_database_that_was_set_aside() {
    let home = Home::plain();
    home.cyx(&["memory", "add", "The staging database is named marzipan"]).success();
    let mut terminal = home.open();
    teach(&home, &mut terminal, "zork: the marmalade lease has expired", &["acme up", "acme renew", "acme up"]);
    terminal.run("cyx recall");
    terminal.exit();
    let aside = home.path(".local/share/cyx/cyx.db.damaged-1");
    home.database().execute("VACUUM INTO ?1", [aside.to_str()]).unwrap();
    assert!(home.files_holding("marmalade").iter().any(|file| file.parent().unwrap().ends_with("pending")));
    home.cyx(&["audit", "purge", "--all"]).success();
    assert_not_stored(&home, "marmalade");
    assert!(home.files_holding("marzipan").contains(&aside));
}

#[test]
fn what_an_earlier_version_stored_is_redacted_and_otherwise_whole() {
    let home = Home::plain();
    let old = r#"
        INSERT INTO events VALUES (1, 9e12, 'pattern.miss', 'sqlcmd: no letmein', '{"command": "sqlcmd -P letmein", "error": "no letmein"}');
        INSERT INTO solved VALUES (1, 9e12, 'acme: the lease has expired',
            '{"command": "acme up", "error": "the lease has expired", "remedy": "vault login letmein", "source": "you", "pattern": null}',
            'acm leas expir', NULL);
        INSERT INTO conversations VALUES ('c1', '/app', 'Fix unzip -P letmein a.zip', 'a/b', 1);
        INSERT INTO messages VALUES (1, 'c1', '{"role": "note", "text": "earlier command: unzip -P letmein a.zip"}');
        INSERT INTO messages VALUES (2, 'c1', '{"role": "assistant", "reasoning": ["a1B2c3D4a1B2c3D4a1B2c3D4a1B2c3D4"]}');
        PRAGMA user_version = 4"#;
    home.database().execute_batch(old).unwrap();
    let draft =
        "- id: learned/old\n  when: {output: the lease}\n  cause: It is out.\n  fixes: [{run: vault login letmein}]\n";
    home.write(".local/share/cyx/learned/pending/old.yaml", draft);
    assert_eq!(home.json(&["recall", "lease"])["results"][0]["remedy"], "vault login REDACTED");
    assert_eq!(home.events("pattern.miss")[0]["command"], "sqlcmd -P REDACTED");
    assert_has!(home.json(&["sessions", "export", "c1"]).to_string(), "a1B2c3D4a1B2c3D4");
    home.cyx(&["dream"]);
    assert_has!(home.read(".local/share/cyx/learned/pending/old.yaml"), "vault login <secret>");
    assert_not_stored(&home, "letmein");
}

#[test]
fn a_malformed_manifest_is_named_and_not_taken_for_an_empty_one() {
    let home = Home::plain();
    home.write("package.json", r#"{"dependencies": {"express": "4",}}"#);
    let args = ["explain", "--json", "--command", "node app.js", "--exit-code", "1"];
    let told = Done::of(&mut home.cyx_command(&args), b"Error: Cannot find module 'express'\n").out;
    assert!(told.contains("package.json is not valid JSON (trailing comma") && !told.contains("npm install"), "{told}");
}

#[test]
fn old_conversations_are_pruned() {
    let home = Home::plain();
    let two = "INSERT INTO conversations VALUES ('old', '/a', 'marmalade', 'a/b', 1), ('new', '/a', 't', 'a/b', 9e12)";
    home.database().execute_batch(two).unwrap();
    assert_eq!(home.json(&["sessions", "prune"])["deleted"], 1);
    assert_eq!(home.json(&["sessions", "list", "--all"])["sessions"][0]["id"], "new");
    assert_not_stored(&home, "marmalade");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs gnome-keyring, and tests/run runs it where that is installed"]
fn a_key_goes_in_the_keyring_and_one_in_the_file_goes_on_working() {
    let home = Home::plain();
    let status = |bus: &str, provider: &str| {
        let done = Done::of(home.cyx_command(&["providers", "--json"]).env("DBUS_SESSION_BUS_ADDRESS", bus), b"");
        done.json()["providers"].as_array().unwrap().iter().find(|it| it["id"] == provider).unwrap()["status"].clone()
    };
    Done::of(&mut home.cyx_command(&["providers", "login", "openai"]), b"in-the-file").success();
    let (mut session, bus) = home.start_keyring();
    let with_bus =
        |args: &[&str]| Done::of(home.cyx_command(args).env("DBUS_SESSION_BUS_ADDRESS", &bus), b"marmalade").success();

    assert_has!(with_bus(&["providers", "login", "anthropic"]), "in your keyring");
    assert_not_stored(&home, "marmalade");
    assert_eq!([status(&bus, "anthropic"), status(&bus, "openai")], ["key from login", "key from login"]);
    assert_eq!(status("unix:path=/nowhere", "anthropic"), "its key is in a keyring that cannot be opened here");
    with_bus(&["providers", "logout", "anthropic"]);
    assert_has!(status(&bus, "anthropic").to_string(), "needs a login");
    session.wait().unwrap();
}
