//! Takes off what Docker, Compose, CI and task runners put before each line, so that a pattern
//! anchored with `^` matches there too.

use cyx_core::tables::WordList;

const TASK_NAMES: WordList = WordList::named("task-names");

pub fn strip(output: &str) -> String {
    let mut stripped = String::with_capacity(output.len());
    for line in output.split_inclusive('\n') {
        let line = timestamp(line).unwrap_or(line);
        let line = build_step(line).or_else(|| service(line)).or_else(|| task(line)).unwrap_or(line);
        stripped.push_str(line);
    }
    stripped
}

/// Whether the output is that of several services or tasks at once.
pub(crate) fn is_interleaved(output: &str) -> bool {
    output
        .lines()
        .map(|line| timestamp(line).unwrap_or(line))
        .any(|line| service(line).or_else(|| task(line)).is_some())
}

/// `2024-05-01T10:00:00.1234567Z text`, from GitHub Actions and Azure Pipelines.
fn timestamp(line: &str) -> Option<&str> {
    let (stamp, rest) = line.split_at_checked(29)?;
    let digits = stamp.bytes().filter(u8::is_ascii_digit).count();
    (digits == 21 && stamp.ends_with("Z ")).then_some(rest)
}

/// `#8 0.512 text` from BuildKit, and `0.512 text` in its summary.
fn build_step(line: &str) -> Option<&str> {
    let step =
        line.strip_prefix('#').and_then(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(' '));
    let (seconds, rest) = step.unwrap_or(line).split_once(' ')?;
    let is_time = seconds.len() == 5 && seconds.contains('.') && seconds.parse::<f32>().is_ok();
    is_time.then_some(rest)
}

/// `web-1  | text` from Compose.
fn service(line: &str) -> Option<&str> {
    let (name, rest) = line.split_once(' ')?;
    let replica = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let numbered = replica.len() < name.len() && replica.ends_with(['-', '_']);
    rest.trim_start_matches(' ').strip_prefix("| ").filter(|_| numbered)
}

/// `web:build: text` from Turborepo, `[0] text` from concurrently, `[lint] text` from mise, and `@app/web build: text` from
/// pnpm and bun.
fn task(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(' ')?;
    let is_script = |name: &str| TASK_NAMES.contains(name);
    let is_labelled = match label.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        Some(name) => {
            name.len() == 1 && name.as_bytes()[0].is_ascii_digit() || name.split(':').next().is_some_and(is_script)
        }
        None => label.strip_suffix(':').and_then(|it| it.rsplit_once(':')).is_some_and(|(_, name)| is_script(name)),
    };
    let after_package = || {
        rest.split_once(": ").filter(|(name, _)| {
            label.contains('/') && !label.ends_with(':') && !label.starts_with(['.', '/']) && is_script(name)
        })
    };
    is_labelled.then_some(rest).or_else(|| Some(after_package()?.1))
}

#[cfg(test)]
mod tests {
    #[test]
    fn runners_prefixes_go_and_other_lines_stay() {
        for prefix in [
            "#8 0.512 ",
            "12.34 ",
            "web-1  | ",
            "2024-05-01T10:00:00.1234567Z ",
            "@a/web:build: ",
            "[1] ",
            "[lint:go] ",
            "@a/web test: ",
        ] {
            assert_eq!(super::strip(&format!("{prefix} x: y\n")), " x: y\n", "{prefix}");
        }
        let kept = "#8 ERROR: no\n1.2.3 is old\n12 | let x\nerror: a | b\nnpm test: x\n[sudo] y\n";
        assert_eq!(super::strip(kept), kept);
    }
}
