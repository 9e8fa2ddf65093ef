//! Edits of one command in a line, which leave the rest of the line as it was typed.
//!
//! New text is shell code: the caller quotes it. An edit that finds nothing to change gives `None`.

use std::ops::Range;

use super::line::Word;
use super::wrappers::is_assignment;
use super::{Line, SimpleCommand, descend};

/// A pipeline or a loop, and the command in it that failed.
#[derive(Clone, Debug)]
pub struct Command {
    pub line: Line,
    focus: usize,
}

impl Command {
    /// Focuses on the first command that begins at the byte `start` or after it.
    pub fn new(line: Line, start: usize) -> Option<Self> {
        let focus = line.commands.iter().position(|command| command.words[0].span.start >= start)?;
        Some(Self { line, focus })
    }

    pub fn simple(&self) -> &SimpleCommand {
        &self.line.commands[self.focus]
    }

    /// The text before the command, the command with its redirections, and the text after it.
    pub fn parts(&self) -> [&str; 3] {
        let text = &self.line.text;
        let outline = self.line.outline().unwrap_or_default();
        let levels = descend(&outline).into_iter().find(|(command, _)| *command == self.focus).map(|(_, it)| it);
        let span = levels.and_then(|levels| Some(levels.last()?.stage().span.clone())).unwrap_or(0..text.len());
        [&text[..span.start], &text[span.clone()], &text[span.end..]]
    }

    /// Without its redirections.
    pub fn alone(&self) -> Option<Self> {
        let words = self.simple().words.iter().map(|word| self.line.raw(word));
        let [before, command, _] = self.parts();
        self.splice(before.len()..before.len() + command.len(), &words.collect::<Vec<_>>().join(" "))
    }

    fn splice(&self, range: Range<usize>, code: &str) -> Option<Self> {
        let mut text = self.line.text.clone();
        text.replace_range(range, code);
        let line = Line::parse(&text);
        (self.focus < line.commands.len()).then_some(Self { line, focus: self.focus })
    }

    fn insert_before(&self, word: &Word, code: &str) -> Option<Self> {
        self.splice(word.span.start..word.span.start, &format!("{code} "))
    }

    fn insert_after(&self, word: &Word, code: &str) -> Option<Self> {
        self.splice(word.span.end..word.span.end, &format!(" {code}"))
    }

    fn remove(&self, first: &Word, last: &Word) -> Option<Self> {
        let start = self.line.text[..first.span.start].trim_end_matches(' ').len();
        self.splice(start..last.span.end, "")
    }

    fn program(&self) -> Option<&Word> {
        self.simple().programs.last().map(|&at| &self.simple().words[at])
    }

    fn outermost(&self) -> Option<&Word> {
        self.simple().programs.first().map(|&at| &self.simple().words[at])
    }

    /// The index of the word `wanted`, or of the option `wanted=value`.
    fn position(&self, wanted: &str) -> Option<usize> {
        let is_match = |word: &Word| {
            let rest = word.text.strip_prefix(wanted);
            rest.is_some_and(|rest| rest.is_empty() || (wanted.starts_with('-') && rest.starts_with('=')))
        };
        // In `git -C main push origin main`, the branch is more likely meant than the folder.
        let words = &self.simple().words;
        let is_folder = |at: usize| at > 0 && words[at - 1].text == "-C";
        (0..words.len()).filter(|&at| is_match(&words[at])).min_by_key(|&at| is_folder(at))
    }

    /// Moves the focus to the command that holds the word `wanted`.
    pub fn holding(&self, wanted: &str) -> Option<Self> {
        let focus = [self.focus].into_iter().chain(0..self.line.commands.len());
        focus.map(|focus| Self { line: self.line.clone(), focus }).find(|each| each.has(wanted))
    }

    pub fn has(&self, word: &str) -> bool {
        self.position(word).is_some()
    }

    /// The value of an option, given as `--name value` or `--name=value`.
    pub fn value(&self, option: &str) -> Option<&str> {
        let words = &self.simple().words;
        let at = self.position(option)?;
        words[at].text[option.len()..].strip_prefix('=').or_else(|| Some(&words.get(at + 1)?.text))
    }

    pub fn append(&self, code: &str) -> Option<Self> {
        self.insert_after(self.simple().words.last()?, code)
    }

    /// Adds arguments straight after the program.
    pub fn insert(&self, code: &str) -> Option<Self> {
        self.insert_after(self.program()?, code)
    }

    pub fn after(&self, word: &str, code: &str) -> Option<Self> {
        let focused = self.holding(word)?;
        focused.insert_after(&focused.simple().words[focused.position(word)?], code)
    }

    pub fn drop_word(&self, word: &str) -> Option<Self> {
        let focused = self.holding(word)?;
        let word = &focused.simple().words[focused.position(word)?];
        focused.remove(word, word)
    }

    /// Drops an option together with its value.
    pub fn drop_option(&self, option: &str) -> Option<Self> {
        let focused = self.holding(option)?;
        let words = &focused.simple().words;
        let at = focused.position(option)?;
        let value = words.get(at + 1).filter(|_| words[at].text == option);
        focused.remove(&words[at], value.unwrap_or(&words[at]))
    }

    /// Replaces a word, the name or the value of a `--name=value`, or a redirection's target.
    pub fn replace(&self, old: &str, code: &str) -> Option<Self> {
        if let Some(focused) = self.holding(old) {
            let word = &focused.simple().words[focused.position(old)?];
            let name_only = word.text != old && focused.line.raw(word).starts_with(old);
            let end = if name_only { word.span.start + old.len() } else { word.span.end };
            return (name_only || word.text == old).then(|| focused.splice(word.span.start..end, code))?;
        }
        let simple = self.simple();
        if let Some((_, target)) = simple.redirections.iter().find(|(_, target)| target.text == old) {
            return self.splice(target.span.clone(), code);
        }
        simple.words.iter().find_map(|word| {
            let (name, _) = word.text.split_once('=').filter(|(_, value)| *value == old)?;
            let plain_name = self.line.raw(word).starts_with(name);
            plain_name.then(|| self.splice(word.span.start + name.len() + 1..word.span.end, code))?
        })
    }

    /// Gives an option a value, adding the option if it is not there.
    pub fn set_option(&self, option: &str, code: &str) -> Option<Self> {
        let Some(at) = self.position(option) else {
            return self.append(&format!("{option} {code}"));
        };
        match &self.simple().words[at..] {
            [word, ..] if word.text != option => self.splice(word.span.clone(), &format!("{option}={code}")),
            [_, value, ..] => self.splice(value.span.clone(), code),
            _ => self.append(code),
        }
    }

    pub fn with_program(&self, code: &str) -> Option<Self> {
        self.splice(self.program()?.span.clone(), code)
    }

    /// Replaces all of the program's arguments.
    pub fn with_args(&self, code: &str) -> Option<Self> {
        let end = self.simple().words.last()?.span.end;
        self.splice(self.program()?.span.end..end, format!(" {code}").trim_end())
    }

    /// Runs the command through a wrapper such as `uv run`.
    pub fn prefix(&self, code: &str) -> Option<Self> {
        self.insert_before(self.outermost()?, code)
    }

    /// Sets a variable for this command alone. Under sudo it goes after `sudo`, which would drop it.
    pub fn with_variable(&self, name: &str, code: &str) -> Option<Self> {
        let simple = self.simple();
        let assignment = format!("{name}={code}");
        let before_program = &simple.words[..*simple.programs.last()?];
        let sets_it = |word: &&Word| is_assignment(&word.text) && word.text.starts_with(&format!("{name}="));
        if let Some(old) = before_program.iter().find(sets_it) {
            return self.splice(old.span.clone(), &assignment);
        }
        let inside_sudo = simple.programs.get(1).filter(|_| simple.names().next() == Some("sudo"));
        self.insert_before(&simple.words[*inside_sudo.unwrap_or(&0)], &assignment)
    }

    /// Before any assignments, which sudo then passes on.
    pub fn sudo(&self) -> Option<Self> {
        (!self.simple().runs("sudo")).then(|| self.insert_before(&self.simple().words[0], "sudo"))?
    }

    pub fn without_sudo(&self) -> Option<Self> {
        let focused = self.holding("sudo")?;
        let simple = focused.simple();
        let sudo = focused.position("sudo")?;
        let inner = *simple.programs.iter().find(|&&at| at > sudo)?;
        let kept = (sudo + 1..inner).find(|&at| is_assignment(&simple.words[at].text)).unwrap_or(inner);
        focused.splice(simple.words[sudo].span.start..simple.words[kept].span.start, "")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(line: &str, program: &str, edit: impl Fn(&Command) -> Option<Command>, wanted: &str) {
        let command = Command::new(Line::parse(line), 0).unwrap().holding(program).unwrap();
        assert_eq!(edit(&command).map(|it| it.line.text).unwrap_or_default(), wanted);
    }

    #[test]
    fn edits_keep_quoting_redirections_and_the_pipeline() {
        let line = r#"grep "é b" $DIR 2>&1 >out | sort"#;
        check(line, "grep", |c| c.insert("-r"), r#"grep -r "é b" $DIR 2>&1 >out | sort"#);
        check(line, "grep", |c| c.append("x"), r#"grep "é b" $DIR x 2>&1 >out | sort"#);
        check(line, "grep", |c| c.drop_word("é b"), "grep $DIR 2>&1 >out | sort");
        check(line, "grep", |c| c.replace("out", "o"), r#"grep "é b" $DIR 2>&1 >o | sort"#);
        check(line, "sort", Command::sudo, r#"grep "é b" $DIR 2>&1 >out | sudo sort"#);
        check(line, "grep", |c| c.drop_word("absent"), "");
        check("psql <<E app\nx\nE", "psql", |c| c.append("-w"), "psql <<E app -w\nx\nE");
    }

    #[test]
    fn options_are_edited_in_either_spelling() {
        check("x --prot=1 y", "x", |c| c.replace("--prot", "--port"), "x --port=1 y");
        check("x --env=prd", "x", |c| c.replace("prd", "prod"), "x --env=prod");
        check("x --port=1 y", "x", |c| c.set_option("--port", "2"), "x --port=2 y");
        check("x --port 1 y", "x", |c| c.set_option("--port", "2"), "x --port 2 y");
        check("x y", "x", |c| c.set_option("--port", "2"), "x y --port 2");
        check("x --port 1 y", "x", |c| c.drop_option("--port"), "x y");
        check("x --port=1 y", "x", |c| c.drop_option("--port"), "x y");
    }

    #[test]
    fn variables_and_sudo_go_where_they_take_effect() {
        check("sudo make", "make", |c| c.with_variable("A", "1"), "sudo A=1 make");
        check("A=0 make", "make", |c| c.with_variable("A", "1"), "A=1 make");
        check("A=0 make", "make", Command::sudo, "sudo A=0 make");
        check("sudo -u x A=0 make", "make", Command::without_sudo, "A=0 make");
        check("sudo make", "make", Command::sudo, "");
    }

    #[test]
    fn the_command_is_split_from_what_surrounds_it() {
        let command = Command::new(Line::parse("for f in *; do cat $f | jq . 2>err | less; done"), 24).unwrap();
        assert_eq!(command.parts(), ["for f in *; do cat $f | ", "jq . 2>err", " | less; done"]);
    }
}
