//! What `cyx shell` costs, as ratios to the bare shell and to `script`, a relay that looks at nothing.
//! The contestants take turns in every round, and each figure is the median round.
//!
//! Arguments choose what runs: `bash`, `zsh`, `fish`, `scale`, `crowd`, `agent`, and `soak`, which runs only if it is named.
//! `$CYX_BENCH_PEER` adds another wrapper's command as a contestant. It must start `$SHELL`.

mod ask;
mod crowd;
mod hook;
mod process;
mod soak;
mod terminal;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use terminal::{PROMPT, Terminal};

const CYX: &str = env!("CARGO_BIN_EXE_cyx");
const ROUNDS: usize = 7;
const LOG_MEGABYTES: usize = 24;
const LOGS: [(&str, &str); 3] = [
    ("plain", "2026-01-01 12:00:00 worker # finished batch # of the nightly export in 31 ms\n"),
    ("colour", "\x1b[32m   Building\x1b[0m module-# \x1b[1m[#/9000]\x1b[0m \x1b[33mnote\x1b[0m: cached\n"),
    ("errors", "error: task #: Permission denied (No such file or directory), connection refused\n"),
];
const FAILURE: &str = "echo \"ModuleNotFoundError: No module named 'yaml'\" >&2; exit 1\n";
/// Each figure's name, and whether its peer is `script` and not the bare shell.
const FIGURES: [(&str, bool); 10] = [
    ("start to first prompt, ms", false),
    ("Enter to prompt, ms", false),
    ("first failure, ms", false),
    ("Enter to banner, ms", false),
    ("key echo, µs", true),
    ("plain log, MB/s", true),
    ("colour log, MB/s", true),
    ("error log, MB/s", true),
    ("peak memory, MB", false),
    ("worker's private memory, MB", false),
];

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn write(home: &Path, name: &str, text: &str) {
    fs::create_dir_all(home.join(name).parent().unwrap()).unwrap();
    fs::write(home.join(name), text).unwrap();
}

fn new_home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in [
        (".bashrc", "PS1='READY% '\n"),
        // A peer may start a login shell.
        (".bash_profile", ". ~/.bashrc\n"),
        (".zshrc", "PS1='READY%% '\n"),
        (".config/fish/config.fish", "set fish_greeting; function fish_prompt; printf 'READY%% '; end\n"),
        // Without this folder, fish starts to read every man page.
        (".local/share/fish/generated_completions/none", ""),
        ("ok.sh", "echo done\n"),
        ("fail.sh", FAILURE),
    ] {
        write(home.path(), name, text);
    }
    home
}

fn find(shell: &str) -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap();
    std::env::split_paths(&folders).map(|folder| folder.join(shell)).find(|path| path.is_file()).expect(shell)
}

fn numbered(line: &str, count: usize) -> String {
    (0..count).map(|number| line.replace('#', &number.to_string())).collect()
}

/// Under cyx, the time runs to the fix itself, so that a missed banner cannot pass for a quick one.
fn failures(terminal: &mut Terminal, is_cyx: bool) -> Vec<f64> {
    (0..11).map(|_| terminal.enter("sh fail.sh", if is_cyx { "PyYAML" } else { "yaml" })).collect()
}

fn round(argv: &[&str], is_cyx: bool, home: &Path, shell: &Path) -> Vec<f64> {
    let start = Instant::now();
    let mut terminal = Terminal::start(argv, home, shell);
    terminal.until(&[PROMPT]);
    let mut figures = vec![start.elapsed().as_secs_f64() * 1e3];
    terminal.type_in("", 50);
    figures.push(median((0..11).map(|_| terminal.enter("sh ok.sh", "done"))));
    let failures = failures(&mut terminal, is_cyx);
    figures.extend([failures[0], median(failures)]);
    terminal.type_in("cat >/dev/null\r", 100);
    figures.push(1e3 * median((0..300).map(|_| terminal.time("x", &["x"]))));
    terminal.time("\r\x04", &[PROMPT]);
    figures
        .extend(LOGS.map(|(name, _)| 1e3 * LOG_MEGABYTES as f64 / terminal.enter(&format!("cat {name}"), "THE-END")));
    figures.extend(<[f64; 2]>::from(terminal.memory()));
    figures
}

fn overhead(name: &str) {
    let home = new_home();
    let shell = find(name);
    for (name, line) in LOGS {
        let block = numbered(line, 1000);
        write(home.path(), name, &(block.repeat(LOG_MEGABYTES * 1_000_000 / block.len()) + "THE-END\n"));
    }
    let with_rc_line = new_home();
    cyx(with_rc_line.path(), &["setup", name], "");
    for (name, _) in LOGS {
        fs::hard_link(home.path().join(name), with_rc_line.path().join(name)).unwrap();
    }
    let peer = std::env::var("CYX_BENCH_PEER").unwrap_or_default();
    let contestants = [
        ("bare", vec![name], &home),
        ("script", vec!["script", "-q", "/dev/null"], &home),
        ("cyx shell", vec![CYX, "shell"], &home),
        ("rc line", vec![name], &with_rc_line),
        ("peer", peer.split_whitespace().collect(), &home),
    ];
    let contestants = &contestants[..contestants.len() - usize::from(peer.is_empty())];
    let turn = |(who, argv, home): &(&str, Vec<&str>, &tempfile::TempDir)| {
        round(argv, matches!(*who, "cyx shell" | "rc line"), home.path(), &shell)
    };
    let rounds: Vec<Vec<_>> = (0..ROUNDS).map(|_| contestants.iter().map(turn).collect()).collect();
    println!("\n{name:30}{}", contestants.iter().map(|(who, ..)| format!("{who:>18}")).collect::<String>());
    for (at, (name, against_script)) in FIGURES.into_iter().enumerate() {
        let figure = |who: usize| median(rounds.iter().map(|round| round[who][at]));
        let cell = |who| match name.ends_with("MB") {
            true => format!("{:10.2}{:8}", figure(who), ""),
            false => format!("{:10.2}{:7.2}×", figure(who), figure(who) / figure(against_script.into())),
        };
        println!("{name:30}{}", (0..contestants.len()).map(cell).collect::<String>());
    }
}

fn cyx(home: &Path, args: &[&str], input: &str) -> String {
    write(home, "input", input);
    let mut command = Command::new(CYX);
    command
        .args(args)
        .current_dir(home)
        .env_clear()
        .env("HOME", home)
        .env("PATH", std::env::var_os("PATH").unwrap())
        .stdin(fs::File::open(home.join("input")).unwrap());
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// Adds nine made-up patterns for each built-in one, with words of the built-in causes.
fn multiply_patterns(home: &Path) {
    let listing = cyx(home, &["patterns", "list"], "");
    let words: Vec<_> =
        listing.split_whitespace().filter(|word| word.chars().all(|c| c.is_ascii_lowercase())).collect();
    for file in 1..10 {
        let entry = |number: usize| {
            let phrase = [7, 31, 127, 8191].map(|step| words[(number * step + file * 1009) % words.len()]).join(" ");
            format!(
                "- {{id: m{file}/{number}, when: {{output: '{phrase}: (?<x>\\S+)'}}, cause: So., fixes: [{{run: 'x {{{{ x }}}}'}}]}}\n"
            )
        };
        write(
            home,
            &format!(".config/cyx/patterns/{file}.yaml"),
            &(0..listing.lines().count()).map(entry).collect::<String>(),
        );
    }
}

fn grow_repository(home: &Path) {
    assert!(Command::new("git").args(["init", "-q"]).current_dir(home).status().unwrap().success());
    (0..100_000).for_each(|number| write(home, &format!("src/{}/{}/{number}.py", number % 40, number % 1000), ""));
}

fn at_scale(name: &str, prepare: fn(&Path)) {
    let home = new_home();
    let argv = [CYX, "shell"];
    prepare(home.path());
    let [mut plain, mut terminal] =
        [&["bash"][..], &argv].map(|argv| Terminal::start(argv, home.path(), &find("bash")));
    plain.until(&[PROMPT]);
    terminal.until(&[PROMPT]);
    // Loading many patterns takes seconds, which `cyx why` waits for and a prompt does not.
    terminal.type_in("", 5000);
    terminal.enter("cyx why", "Nothing");
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [failures(&mut plain, false), failures(&mut terminal, true)]).collect();
    let [bare, banner] = [0, 1].map(|who| median(rounds.iter().flat_map(|round| round[who].clone())));
    let output = numbered(LOGS[0].1, 128) + "ModuleNotFoundError: No module named 'yaml'\n";
    let diagnosis: f64 = cyx(home.path(), &["internal", "time", "diagnosis"], &output).trim().parse().unwrap();
    let matching: f64 =
        cyx(home.path(), &["internal", "time", "diagnosis"], &numbered(LOGS[0].1, 128)).trim().parse().unwrap();
    let cells = [banner, matching, diagnosis].map(|time| format!("{time:9.2}{:8.2}× bare", time / bare));
    println!("{name:30}{}", cells.concat());
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |part: &str| named.iter().any(|name| name == part) || (named.is_empty() && part != "soak");
    ["bash", "zsh", "fish"].into_iter().filter(|shell| is_wanted(shell)).for_each(overhead);
    if is_wanted("scale") {
        println!("\n{:30}{:>23}{:>23}{:>23}", "", "Enter to banner, ms", "10 KB, no match, ms", "10 KB to a fix, ms");
        at_scale("the built-in library", |_| {});
        at_scale("ten times the patterns", multiply_patterns);
        at_scale("among 100,000 files", grow_repository);
    }
    if is_wanted("crowd") {
        crowd::run(&find("bash"));
    }
    if is_wanted("agent") {
        ask::first_request();
        hook::calls();
    }
    if is_wanted("soak") {
        soak::run(&find("bash"));
    }
}
