//! Works out which line was run, and where its output begins, from what the terminal showed.

use cyx_shell::ipc::TypedLine;

/// bash's history may lack the line (it began with a space, or repeats the one before), or hold
/// newer ones from other terminals. Then only an entry that was echoed at the prompt is believed.
pub fn line(typed: &TypedLine, echo: &str) -> String {
    let (entries, added) = match typed {
        TypedLine::Exact(line) => return line.clone(),
        TypedLine::History { entries, added } => (entries, *added),
    };
    let last_line = echo.lines().last().unwrap_or_default();
    let echoed = || entries.iter().filter(|entry| was_typed_in(last_line, entry)).max_by_key(|entry| entry.len());
    let chosen = match added {
        1 => entries.first(),
        2.. => echoed().or(entries.first()),
        _ => echoed(),
    };
    chosen.cloned().unwrap_or_default()
}

/// Whether `shown` is a prompt followed by `command`, and perhaps by a prompt on the right.
fn was_typed_in(shown: &str, command: &str) -> bool {
    let command = command.trim();
    !command.is_empty()
        && shown.match_indices(command).any(|(at, _)| {
            let prompt = shown[..at].trim_end();
            let after = &shown[at + command.len()..];
            let ends_like_prompt = prompt.ends_with(|c: char| !c.is_alphanumeric() && !":;&|'\"`=/-".contains(c));
            ends_like_prompt && (after.trim().is_empty() || after.starts_with("   "))
        })
}

/// The line and its output, from the text of a whole pane; none if the line is not there to be found.
pub fn cut_from_pane(typed: &TypedLine, pane: &str) -> Option<(String, String)> {
    let candidates = match typed {
        TypedLine::Exact(line) => std::slice::from_ref(line),
        TypedLine::History { entries, added: 1 } => entries.get(..1)?,
        TypedLine::History { entries, .. } => entries,
    };
    let lines: Vec<_> = pane.trim_end().lines().map(str::trim_end).collect();
    lines.iter().enumerate().rev().find_map(|(at, shown)| {
        let command = candidates.iter().find(|line| was_typed_in(shown, line.lines().next().unwrap_or_default()))?;
        let output = lines.get(at + command.lines().count()..)?;
        // Another prompt below it means that the line which ran was a later, hidden one.
        let prompt = shown[..shown.find(command.lines().next()?.trim())?].trim();
        let is_latest = prompt.len() < 2 || !output.iter().any(|line| line.starts_with(prompt));
        Some(is_latest.then(|| (command.clone(), output.iter().flat_map(|line| [line, "\n"]).collect())))
    })?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn history(entries: &[&str], added: i64) -> TypedLine {
        TypedLine::History { entries: entries.iter().map(|&entry| entry.to_owned()).collect(), added }
    }

    #[test]
    fn a_repeat_is_known_by_its_echo_and_a_hidden_line_is_unknown() {
        assert_eq!(line(&history(&["git push"], 0), "dev:~$ git push\n"), "git push");
        assert_eq!(line(&history(&["git push"], 0), "dev:~$  sudo git push\n"), "");
        assert_eq!(line(&history(&["git push"], 0), "dev:~$  make\n"), "");
    }

    #[test]
    fn lines_from_other_terminals_are_passed_over() {
        assert_eq!(line(&history(&["vim", "make"], 2), "$ make\n"), "make");
    }

    #[test]
    fn a_panes_output_starts_after_the_last_echo() {
        let pane = "~$ foo\nold\n~$ foo      10:02\nzsh: command not found: foo\n\n";
        let cut = cut_from_pane(&TypedLine::Exact("foo".into()), pane);
        assert_eq!(cut, Some(("foo".into(), "zsh: command not found: foo\n".into())));
        assert_eq!(cut_from_pane(&history(&["foo"], 0), "~$ foo\nold\n~$  hidden\nnew\n"), None);
    }
}
