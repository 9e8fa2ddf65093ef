//! `cyx run` under GitHub Actions, and saved logs.

use crate::support::{Done, Home};

#[test]
fn the_annotation_and_the_summary_hold_output_as_text() {
    let home = Home::plain();
    home.script("quiet", "echo 'made-up error: widget 5%0A::stop-commands::x ##[add-mask]y ``` <b>' >&1; exit 3");
    let mut command = home.cyx_command(&["run", "--", "quiet"]);
    let done = Done::of(command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary"), b"");
    let commands: Vec<_> =
        done.err.lines().filter(|line| line.trim_start().starts_with("::") || line.contains("##[")).collect();
    assert_eq!((done.code(), commands.len()), (3, 1), "{}", done.err);
    assert_has!(
        commands[0],
        "::error title=cyx::Widget 5%250A::stop-commands::x ## [add-mask]y ``` <b> is broken.%0Atouch '5%250A"
    );
    assert_has!(home.read("summary"), "\\`\\`\\` \\<b\\> is broken.\n\n\n````\ntouch ");
    assert_lacks!(home.cyx(&["run", "--", "quiet"]).err, "::error");
}

#[test]
fn a_saved_log_gives_the_fix_of_the_step_that_failed() {
    let stamped =
        |prefix: &str, lines: &[&str]| lines.iter().map(|line| format!("{prefix}{line}\r\n")).collect::<String>();
    let earlier = "made-up error: widget harmless";
    let error = "\x1b[31mmade-up error: retry\x1b[0m";
    let github = [
        "##[group]Run ./warm",
        "##[endgroup]",
        earlier,
        "##[group]Run make it",
        "\x1b[36;1mmake it\x1b[0m",
        "shell: /usr/bin/bash -e {0}",
        "##[endgroup]",
        error,
        "##[error]Process completed with exit code 2.",
        "[command]/usr/bin/git version",
        earlier,
    ];
    let gitlab = [
        "\x1b[32;1m$ ./warm\x1b[0;m",
        earlier,
        "\x1b[32;1m$ make it\x1b[0;m",
        error,
        "\x1b[31;1mERROR: Job failed: exit code 2",
    ];
    let logs = [
        (format!("\u{feff}{}", stamped("2026-05-01T10:00:00.1234567Z ", &github)), "touch ready && make it"),
        (stamped("build\tRun it\t2026-05-01T10:00:00.1234567Z ", &github), "touch ready && make it"),
        (stamped("2026-05-01T10:00:00.123456Z 01O ", &gitlab), "touch ready && make it"),
        (stamped("[2026-05-01T10:00:00.123Z] ", &["+ make it", error, "+ rm -r out"]), "touch ready && make it"),
        (stamped("10:00:00  ", &["starting", error]), "touch ready"),
    ];
    let home = Home::plain();
    for (log, fix) in logs {
        home.write("job.log", &log);
        assert_eq!(home.cyx(&["explain", "--json", "job.log"]).json()["fixes"][0]["command"], fix, "{log}");
    }
    home.write("job.log", b"\xff\xfea\0");
    assert_has!(home.cyx(&["explain", "job.log"]).err, "save it as UTF-8");
    assert_has!(home.cyx(&["explain", "none.log"]).err, "cannot read none.log");
}

#[test]
fn a_failure_gets_one_notice_however_many_files_are_broken() {
    let home = Home::plain();
    for name in ["a", "b", "c"] {
        home.write(&format!(".config/cyx/patterns/{name}.yaml"), "- id: [\n");
    }
    let told = home.cyx(&["run", "--", "sh", "-c", "echo 'the gate is shut'; exit 3"]).err;
    assert_eq!(told.lines().count(), 1, "{told}");
    assert_has!(told, "(and 2 more: see `cyx doctor`)");
    let checked = home.cyx(&["doctor"]).out;
    assert!(["a.yaml", "b.yaml", "c.yaml"].iter().all(|name| checked.contains(name)), "{checked}");
}
