//! Generated lines of every shape fail in real shells. After the fix, each side effect has happened exactly once.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::{Done, Home, Shell};

const CASES: usize = 96;
/// The error names neither the program nor any of its words, so only the shell can tell which command it is from.
const UNSIGNED: &str = "- id: test/unsigned\n  when:\n    output: '^It is not ready$'\n  cause: Not ready.\n  \
    fixes:\n    - run: touch ready && {{ command }}\n";

/// Each leaves `made` in its directory once it has worked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    NotExecutable,
    NoParents,
    NotRecursive,
    NoFolder,
    Mistyped,
    Unsigned,
}

/// What stands around the command that fails.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Plain,
    AfterCd,
    MovesOn,
    Subshell,
    Group,
    Branch,
    Loop,
    FedByReader,
    FedByWriter,
    OrElse,
    GoesOn,
    Pasted,
}

#[derive(Debug)]
struct Case {
    /// Whether each earlier step is a script or a builtin, and what follows it.
    before: Vec<(bool, &'static str)>,
    shape: Shape,
    fault: Fault,
    has_next: bool,
}

fn cases() -> Vec<Case> {
    use {Fault::*, Shape::*};
    let shapes =
        [Plain, AfterCd, MovesOn, Subshell, Group, Branch, Loop, FedByReader, FedByWriter, OrElse, GoesOn, Pasted];
    let before = prop::collection::vec((any::<bool>(), select(&["; ", " && ", "; false || "][..])), 0..3);
    let strategy =
        (before, select(vec![NotExecutable, NoParents, NotRecursive, NoFolder, Mistyped, Unsigned]), any::<bool>());
    let mut runner = TestRunner::deterministic();
    let case = |shape| {
        let (before, fault, has_next) = strategy.new_tree(&mut runner).unwrap().current();
        Case { before, shape, fault, has_next }
    };
    shapes.into_iter().cycle().take(CASES).map(case).collect()
}

impl Case {
    /// The line, and the steps that it logs before it fails.
    fn line(&self, shell: Shell) -> (String, Vec<String>) {
        let mut line = String::new();
        let mut logged = Vec::new();
        for (number, (is_script, joint)) in self.before.iter().enumerate() {
            let joint = if self.shape == Shape::Pasted { "\n" } else { joint };
            line +=
                &if *is_script { format!("step s{number}{joint}") } else { format!("echo s{number} >> ~/log{joint}") };
            logged.push(format!("s{number}"));
        }
        let fault = match self.fault {
            Fault::NotExecutable => "./job.sh",
            Fault::NoParents => "mkdir made/in/here",
            Fault::NotRecursive => "cp folder made",
            Fault::NoFolder => "date > made/now",
            Fault::Mistyped => "mkdri made",
            Fault::Unsigned => "acme go",
        };
        let unit = format!("{fault}{}", if self.has_next { " && step next" } else { "" });
        let is_fish = shell == Shell::Fish;
        let (text, inside): (_, &[&str]) = match self.shape {
            Shape::Plain => (unit, &[]),
            Shape::Pasted => (format!("step in\n{unit}"), &["in"]),
            Shape::AfterCd => (format!("cd sub && step in && {unit}"), &["in"]),
            Shape::MovesOn => (format!("cd sub; {unit}; cd ..; false"), &[]),
            Shape::Subshell if !is_fish => (format!("(cd sub && step in && {unit})"), &["in"]),
            Shape::Subshell => (format!("begin; cd sub; and step in; and {unit}; end"), &["in"]),
            Shape::Group if !is_fish => (format!("{{ step in; {unit}; }}"), &["in"]),
            Shape::Group => (format!("begin; step in; {unit}; end"), &["in"]),
            Shape::Branch if !is_fish => (format!("if step in; then {unit}; fi"), &["in"]),
            Shape::Branch => (format!("if step in; {unit}; end"), &["in"]),
            Shape::Loop if !is_fish => (format!("for n in 1 2; do step in$n; {unit}; done"), &["in1", "in2"]),
            Shape::Loop => (format!("for n in 1 2; step in$n; {unit}; end"), &["in1", "in2"]),
            Shape::FedByReader => (format!("cat precious | {unit}"), &[]),
            Shape::FedByWriter => (format!("step in | {unit}"), &["in"]),
            Shape::OrElse => (format!("{unit} || false"), &[]),
            Shape::GoesOn => (format!("{unit}; step in; false"), &["in"]),
        };
        logged.extend(inside.iter().map(|step| (*step).to_owned()));
        (line + &text, logged)
    }

    fn directory(&self, number: usize) -> String {
        let is_below = matches!(self.shape, Shape::AfterCd | Shape::MovesOn | Shape::Subshell);
        format!("case{number}{}", if is_below { "/sub" } else { "" })
    }

    /// Whether the fix must finish the job, where elsewhere it need only do no harm.
    fn must_retry(&self, is_told: bool) -> bool {
        let is_last = !matches!(self.shape, Shape::MovesOn | Shape::OrElse | Shape::GoesOn);
        let is_seen = is_told && is_last && !matches!(self.shape, Shape::Subshell | Shape::FedByReader);
        // Nothing tells whether a `cd` after `||` has run.
        let may_have_moved = matches!(self.shape, Shape::AfterCd | Shape::MovesOn)
            && self.before.last().is_some_and(|(_, joint)| joint.contains("||"));
        !may_have_moved
            && !matches!(self.shape, Shape::Loop | Shape::FedByWriter)
            && (self.fault != Fault::Unsigned || is_seen)
    }
}

fn prepare(home: &Home) {
    home.write(".config/cyx/patterns/unsigned.yaml", UNSIGNED);
    home.script("step", "echo \"$1\" >> ~/log");
    home.script("acme", "[ -e ready ] || { echo 'It is not ready' >&2; exit 3; }; touch made; echo own >> ~/log");
}

fn lay_out(home: &Home, number: usize) {
    home.write("log", "");
    for folder in [format!("case{number}"), format!("case{number}/sub")] {
        home.write(&format!("{folder}/job.sh"), "#!/bin/sh\ntouch made; echo own >> ~/log\n");
        home.write(&format!("{folder}/folder/file"), "kept");
        home.write(&format!("{folder}/precious"), "kept");
    }
}

/// `ran` is the log as the line left it, and `story` is for a failure's message.
#[track_caller]
fn check(home: &Home, number: usize, case: &Case, ran: &str, is_told: bool, story: &str) {
    let log = home.read("log");
    let directory = case.directory(number);
    let story = format!("{case:?}\n{story}\nlog: {log:?}");
    let steps: Vec<_> = log.lines().collect();
    assert_eq!(steps.len(), steps.iter().collect::<BTreeSet<_>>().len(), "a step ran twice: {story}");
    assert!(log.strip_prefix(ran).unwrap().lines().all(|step| ["own", "next"].contains(&step)), "{story}");
    for folder in [format!("case{number}"), format!("case{number}/sub")] {
        assert!(
            ["precious", "folder/file"].iter().all(|file| home.read(&format!("{folder}/{file}")) == "kept"),
            "{story}"
        );
        let is_touched = ["made", "ready"].iter().any(|file| home.has(&format!("{folder}/{file}")));
        assert!(folder == directory || !is_touched, "the fix ran in the wrong directory: {story}");
    }
    let is_done = home.has(&format!("{directory}/made{}", if case.fault == Fault::NoFolder { "/now" } else { "" }));
    assert_eq!(steps.contains(&"next"), is_done && case.has_next, "{story}");
    assert!(is_done || !case.must_retry(is_told), "the fix did not finish the job: {story}");
}

in_each_shell! {
    fn the_key_repeats_nothing_and_finishes_what_it_can(home) {
        prepare(home);
        let mut terminal = home.open();
        for (number, case) in cases().iter().enumerate() {
            lay_out(home, number);
            terminal.run(&format!("cd ~/case{number}; clear"));
            let (line, logged) = case.line(home.shell);
            terminal.run(&format!("\x1b[200~{line}\x1b[201~"));
            let ran = home.read("log");
            // fish gives up the whole line at a command that it cannot start.
            let is_cut_short = home.shell == Shell::Fish && matches!(case.fault, Fault::NotExecutable | Fault::Mistyped);
            assert!(is_cut_short || ran.lines().eq(&logged), "{line}: {ran}");
            terminal.run("\x1bk");
            check(home, number, case, &ran, home.shell != Shell::Fish, &terminal.text());
        }
    }
}

#[test]
fn so_does_a_fix_from_the_output_alone() {
    let home = &Home::plain();
    prepare(home);
    for (number, case) in cases().iter().enumerate() {
        lay_out(home, number);
        let directory = home.path(&format!("case{number}"));
        let (line, _) = case.line(Shell::Bash);
        let bash = |line: &str| {
            Done::of(home.command("bash").args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&directory), b"")
        };
        let failed = bash(&line);
        let ran = home.read("log");
        let args = ["explain", "--json", "--command", &line, "--exit-code", &failed.code().to_string()];
        let answer = Done::of(home.cyx_command(&args).current_dir(&directory), failed.out.as_bytes()).json();
        let fix = answer["fixes"][0]["command"].as_str().unwrap_or_default();
        bash(fix);
        check(home, number, case, &ran, false, &format!("{line}\n{}{answer}", failed.out));
    }
}
