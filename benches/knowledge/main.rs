//! How well and how fast recall and memory find things, with and without the search model, which is downloaded
//! unless `CYX_TEST_SEARCH_MODEL` names a folder that has it. `-- failures`, `-- facts` or `-- dream` runs one part.

mod dashboard;
mod dream;
mod facts;
mod failures;
mod peers;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

const CYX: &str = env!("CARGO_BIN_EXE_cyx");

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Homes with the model share one cache.
    fn command(&self, args: &[&str], has_model: bool) -> Command {
        let home = self.0.path();
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let mut command = Command::new(CYX);
        command.args(args).current_dir(home).env("XDG_CACHE_HOME", if has_model { cache } else { home });
        command.envs([("HOME", home), ("XDG_DATA_HOME", home), ("XDG_CONFIG_HOME", home)]);
        command
    }

    fn cyx(&self, args: &[&str], has_model: bool, input: &str) -> String {
        let file = self.0.path().join("input");
        fs::write(&file, input).unwrap();
        let done = self.command(args, has_model).stdin(File::open(file).unwrap()).output().unwrap();
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        String::from_utf8(done.stdout).unwrap()
    }

    /// For each input, what was found and how many milliseconds it took.
    fn probe(&self, probe: &str, has_model: bool, inputs: impl IntoIterator<Item = Value>) -> Vec<(Value, f64)> {
        let input: String = inputs.into_iter().map(|value| format!("{value}\n")).collect();
        let output = self.cyx(&["internal", "time", probe], has_model, &input);
        let answers = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        answers.map(|mut answer| (answer["found"].take(), answer["ms"].as_f64().unwrap())).collect()
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.0.path().join("cyx/cyx.db")).unwrap()
    }

    /// The peer: milliseconds for FTS5 to rank every row that has any of a text's words.
    fn plain_search(&self, table: &str, texts: &[&str]) -> f64 {
        let database = self.database();
        let mut query =
            database.prepare(&format!("SELECT rowid FROM {table}_words(?1) ORDER BY rank LIMIT 5")).unwrap();
        let search = |text: &&str| {
            let any = any_word(text);
            timed(|| query.query_map([any], |_| Ok(())).map(Iterator::count))
        };
        percentile(50, texts.iter().map(search))
    }
}

/// As a query of FTS5.
fn any_word(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(" OR ")
}

fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn percentile(percent: usize, values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

fn print_times(name: &str, times: &[f64], peer: f64, of: &str) {
    let [median, slow] = [50, 95].map(|percent| percentile(percent, times.iter().copied()));
    println!("{name:44}{median:8.2} ms, 95th percentile {slow:6.2} ms, {:.2}× {of}", median / peer);
}

fn times(answers: &[(Value, f64)]) -> Vec<f64> {
    answers.iter().map(|(_, ms)| *ms).collect()
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:5.1}%", 100.0 * part as f64 / whole as f64)
}

/// Every built-in pattern.
fn patterns() -> Vec<Value> {
    let files = ignore::WalkBuilder::new("patterns").sort_by_file_path(Path::cmp).build().flatten();
    let texts = files.filter_map(|file| fs::read_to_string(file.path()).ok());
    texts.flat_map(|text| serde_saphyr::from_str::<Vec<Value>>(&text).unwrap()).collect()
}

fn main() {
    let folder = std::env::var("CYX_TEST_SEARCH_MODEL").map(|folder| format!("--from={folder}"));
    Home::new().cyx(&["recall", "setup"].into_iter().chain(folder.as_deref()).collect::<Vec<_>>(), true, "");
    let patterns = patterns();
    let part = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |name: &str| part.as_ref().is_none_or(|part| part == name);
    if is_wanted("failures") {
        failures::error_rates(&patterns);
        [10_000, 100_000].into_iter().for_each(|count| failures::speed(&patterns, count));
    }
    if is_wanted("facts") {
        facts::retrieval(&patterns);
    }
    if is_wanted("dream") {
        dream::scaling();
    }
}
