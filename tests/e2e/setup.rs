//! `cyx setup`, which edits files that people care about.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::{Done, Home};

in_each_shell! {
    fn it_adds_one_line_once_and_takes_it_out_to_the_byte(home) {
        let file = home.shell.rc_file();
        let original = b"# caf\xe9\r\n\n\techo no newline".as_slice();
        home.write(file, original);
        assert_has!(home.cyx(&["setup"]).success(), format!("Added this line to the top of {}", home.path(file).display()));
        let added = fs::read(home.path(file)).unwrap();
        assert_eq!(added.splitn(2, |&byte| byte == b'\n').nth(1), Some(original));
        assert_lacks!(home.cyx(&["setup"]).success(), "Put");
        assert_eq!(fs::read(home.path(file)).unwrap(), added);
        assert_has!(home.cyx(&["setup", "--remove"]).success(), "Took");
        assert_eq!(fs::read(home.path(file)).unwrap(), original);
        assert!(home.files_holding("# cyx").is_empty());
        assert_has!(home.cyx(&["setup", "--remove"]).success(), "nothing changed");
    }

    fn a_link_stays_a_link_and_the_mode_is_kept(home) {
        let link = home.path(home.shell.rc_file());
        let target = home.path("dotfile");
        fs::rename(&link, &target).unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&target, &link).unwrap();
        home.set_up(home.shell);
        assert!(link.is_symlink());
        assert_has!(home.read("dotfile"), "# cyx");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn taking_out_a_hand_written_line_keeps_what_is_around_it() {
    let home = Home::plain();
    let call = r#"eval "$(cyx hook bash)""#;
    for (before, after) in [
        ("a=1\nCALL\nb=2\n", "a=1\nb=2\n"),
        ("a=1; CALL; b=2\n", "a=1; true; b=2\n"),
        ("if true; then\nCALL\nfi\n", "if true; then\ntrue\nfi\n"),
        ("if true; then\n  CALL\nfi\n", "if true; then\n  true\nfi\n"),
        ("type cyx &&\nCALL\nb=2\n", "type cyx &&\ntrue\nb=2\n"),
        ("# CALL\n", "# CALL\n"),
    ] {
        home.write(".bashrc", before.replace("CALL", call));
        home.cyx(&["setup", "--remove"]).success();
        assert_eq!(home.read(".bashrc"), after.replace("CALL", call));
    }
}

/// Only root can try this; it stands for `sudo -E`.
#[test]
fn root_leaves_nothing_of_its_own_in_a_borrowed_home() {
    if !nix::unistd::geteuid().is_root() {
        return;
    }
    let home = Home::new(crate::support::Shell::Fish, crate::support::Host::Proxy);
    home.sh("rm -r .config; chown -Rh 12345 .");
    home.cyx(&["config", "set", "deadline_ms", "900"]).success();
    home.set_up(home.shell);
    assert_has!(home.read(".config/cyx/config.toml"), "900");
    assert_eq!(home.sh("find . -user root"), "");
}

#[test]
fn a_profile_that_sh_reads_too_stays_harmless() {
    let home = Home::plain();
    fs::rename(home.path(".bash_profile"), home.path(".profile")).unwrap();
    home.set_up(home.shell);
    home.open_shell(&["-l"]).assert_banner_comes();
    home.write(".bashrc", "");
    let done = Done::of(home.command("sh").args(["-c", ". ./.profile; echo read"]), b"");
    assert_eq!((&*done.out, &*done.err), ("read\n", ""));
}
