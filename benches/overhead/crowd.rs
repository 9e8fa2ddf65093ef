//! Many shells fail at the same moment, as under tmux's `synchronize-panes`.

use std::path::Path;
use std::sync::Barrier;
use std::thread;

use super::terminal::{PROMPT, Terminal};
use super::{CYX, median, new_home};

const SHELLS: usize = 25;
const FAILURES: usize = 8;

/// The milliseconds to each prompt, and whether a banner came before it. Waits for each late fix on the key.
fn fail_in_step(argv: &[&str], home: &Path, shell: &Path, barrier: &Barrier) -> Vec<(f64, bool)> {
    let mut terminal = Terminal::start(argv, home, shell);
    terminal.until(&[PROMPT]);
    let fail = |_| {
        terminal.type_in("sh fail.sh", 10);
        barrier.wait();
        let (time, shown) = terminal.time_and_text("\r", PROMPT);
        let has_banner = shown.contains("PyYAML");
        barrier.wait();
        if argv[0] == CYX && !has_banner {
            terminal.time("\x1bk", &[PROMPT, "PyYAML"]);
            terminal.type_in("\x15", 10);
        }
        (time, has_banner)
    };
    (0..FAILURES).map(fail).collect()
}

pub fn run(shell: &Path) {
    let home = new_home();
    let barrier = Barrier::new(SHELLS);
    let [bare, cyx] = [&["bash"][..], &[CYX, "shell"]].map(|argv| {
        thread::scope(|scope| {
            let shells = [(); SHELLS].map(|()| scope.spawn(|| fail_in_step(argv, home.path(), shell, &barrier)));
            shells.into_iter().flat_map(|it| it.join().unwrap()).collect::<Vec<_>>()
        })
    });
    let [bare_time, time] = [&bare, &cyx].map(|all| median(all.iter().map(|it| it.0)));
    let late = cyx.iter().filter(|(_, has_banner)| !has_banner).count();
    println!("\n{SHELLS} shells at once: {time:.1} ms to the prompt, {:.1}× bare", time / bare_time);
    println!("{late} of {} banners were late, and the key typed each of those fixes", cyx.len());
}
