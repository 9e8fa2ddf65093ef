//! Takes one command out of a model's reply, which may have fences and talk around it.

use cyx_core::text::is_control;

const MAX_COMMAND_BYTES: usize = 4096;
const FENCES: [&str; 2] = ["```", "~~~"];

/// The command has no control character and no comment. The error is for the person.
pub(super) fn command_in(reply: &str) -> Result<String, String> {
    // Some local models write their reasoning into the text.
    let answer = reply.rsplit("</think>").next().unwrap_or(reply).trim();
    let lines: Vec<_> = answer.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut code = first_block(&lines).unwrap_or_else(|| without_talk(&lines));
    code.retain(|line| !line.starts_with('#'));
    let line =
        joined(&code).ok_or("the model wrote several lines, and not one command; `cyx ask` takes such a task")?;
    if line.contains(is_control) {
        return Err("the model's command holds a control character, so it is refused".into());
    } else if line.len() > MAX_COMMAND_BYTES {
        return Err(format!("the model's command has over {MAX_COMMAND_BYTES} bytes, so it is refused"));
    }
    match without_comment(&line) {
        "" => {
            let said = lines.iter().find(|line| !is_fence(line)).map_or("its answer was empty", |line| line);
            Err(format!("the model gave no command: {}", said.trim_start_matches(['#', ' '])))
        }
        command => Ok(command.to_owned()),
    }
}

fn is_fence(line: &str) -> bool {
    FENCES.iter().any(|fence| line.starts_with(fence)) && code_span(line).is_none()
}

fn first_block<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let start = lines.iter().position(|line| is_fence(line))? + 1;
    Some(lines[start..].iter().copied().take_while(|line| !is_fence(line)).collect())
}

/// The code of a line that is nothing but Markdown's inline code.
fn code_span(line: &str) -> Option<&str> {
    let ticks = &line[..line.len() - line.trim_start_matches('`').len()];
    let code = line[ticks.len()..].strip_suffix(ticks).filter(|_| !ticks.is_empty())?;
    (!code.contains(ticks)).then(|| code.trim())
}

/// A capitalised word and a sentence's end, which `Rscript a.R` and `LC_ALL=C du .` do not both have.
fn is_talk(line: &str) -> bool {
    let first = line.split(' ').next().unwrap_or_default().trim_end_matches([',', '.', ':', '!']);
    let is_word = first.starts_with(char::is_uppercase) && first.chars().all(|c| c.is_alphabetic() || "'’".contains(c));
    let has_end = line.strip_suffix(['.', ':', '!', '?', '`']).is_some_and(|rest| !rest.ends_with([' ', '/']));
    is_word && has_end
}

fn without_talk<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let (talk, code): (Vec<&str>, Vec<&str>) = lines.iter().partition(|line| is_talk(line));
    if !code.is_empty() {
        return code.into_iter().map(|line| code_span(line).unwrap_or(line)).collect();
    }
    // Of several pieces of code in a sentence, none is surely the command.
    let spans: Vec<_> = talk.iter().flat_map(|line| line.split('`').skip(1).step_by(2)).map(str::trim).collect();
    if spans.len() == 1 { spans } else { Vec::new() }
}

/// None unless each line but the last says that it goes on.
fn joined(lines: &[&str]) -> Option<String> {
    let Some((last, earlier)) = lines.split_last() else { return Some(String::new()) };
    let mut text = String::new();
    for line in earlier {
        let is_open = line.ends_with('|') || line.ends_with("&&");
        text += line.strip_suffix(" \\").or(is_open.then_some(*line))?;
        text.push(' ');
    }
    text += last;
    Some(text.strip_prefix("$ ").unwrap_or(&text).trim().to_owned())
}

/// At zsh's prompt a `#` starts no comment by default, so what follows it would run without having been vetted.
fn without_comment(line: &str) -> &str {
    let starts = line.match_indices('#').map(|(at, _)| &line[..at]);
    let mut outside_words = starts.filter(|before| before.is_empty() || before.ends_with([' ', ';', '&', '|']));
    outside_words.find(|before| super::vet::ends_unquoted(before)).map_or(line, str::trim_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_comes_out_of_fences_and_talk() {
        let replies = [
            "du -a . | sort -n\n",
            "$ du -a . | sort -n",
            "`du -a . | sort -n`",
            "```du -a . | sort -n```",
            "```sh\r\n# By size\r\ndu -a . | sort -n # done; rm x\r\n```\r\nOr:\n```\nls\n```",
            "Sure! Here's one:\n\n  du -a . | sort -n\n\nThis uses `du` and `sort`.",
            "You can use `du -a . | sort -n`.",
            "<think>\nls?\n</think>\n~~~\ndu -a \\\n  . |\n  sort -n",
        ];
        for reply in replies {
            assert_eq!(command_in(reply).as_deref(), Ok("du -a . | sort -n"), "{reply}");
        }
    }

    #[test]
    fn a_command_that_looks_like_markup_or_talk_stays() {
        for line in ["echo `date`", "LC_ALL=C du .", "Rscript a.R .", "grep ' #' a\\ #b $#", "`which ls` `pwd`"] {
            assert_eq!(command_in(line).as_deref(), Ok(line));
        }
    }

    #[test]
    fn anything_else_is_refused_with_the_reason() {
        for (reply, why) in [
            ("", "was empty"),
            ("# No command makes tea.", "no command: No command makes tea."),
            ("$ # tea", "no command"),
            ("I cannot do that.", "no command: I cannot"),
            ("Use `du` or `ls`.", "no command"),
            ("```\ncd build\nrm -r *\n```", "several lines"),
            ("ls\rrm x", "control character"),
            ("ls \x1b[2J", "control character"),
            ("ls \u{202e}a", "control character"),
            (&"a".repeat(5000), "over 4096 bytes"),
        ] {
            assert!(command_in(reply).is_err_and(|said| said.contains(why)), "{reply}");
        }
    }
}
