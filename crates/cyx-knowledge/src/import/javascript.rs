//! CyxCode's regexes, which are JavaScript's, in the dialect of cyx's patterns.

use std::iter::Peekable;
use std::str::Chars;

use anyhow::{Context, Result, bail};

/// One of the alternatives at the top of a regex.
#[derive(Default)]
pub(crate) struct Branch {
    /// Its groups are named `g1`, `g2` and so on.
    pub regex: String,
    pub groups: usize,
}

struct Translator<'a> {
    rest: Peekable<Chars<'a>>,
    branches: Vec<Branch>,
    branch: Branch,
    /// For each open group, whether it is a look-ahead.
    open_groups: Vec<bool>,
    /// Groups in the branches before this one.
    earlier_groups: usize,
}

/// With `renumbers`, each branch counts its groups from 1.
pub(crate) fn translate(source: &str, renumbers: bool) -> Result<Vec<Branch>> {
    let mut translator = Translator {
        rest: source.chars().peekable(),
        branches: Vec::new(),
        branch: Branch::default(),
        open_groups: Vec::new(),
        earlier_groups: 0,
    };
    while let Some(c) = translator.rest.next() {
        if c == '|' && translator.open_groups.is_empty() {
            translator.earlier_groups += if renumbers { 0 } else { translator.branch.groups };
            translator.branches.push(std::mem::take(&mut translator.branch));
        } else {
            let piece = translator.piece(c)?;
            translator.branch.regex += &piece;
        }
    }
    translator.branches.push(translator.branch);
    translator.branches.iter_mut().for_each(|branch| branch.regex.insert_str(0, "(?i)"));
    Ok(translator.branches)
}

impl Translator<'_> {
    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.rest.clone().take(text.len()).eq(text.chars());
        is_next && self.rest.nth(text.len() - 1).is_some()
    }

    fn piece(&mut self, c: char) -> Result<String> {
        Ok(match c {
            '\\' => self.escape(false)?,
            '[' => self.class()?,
            '(' => self.group()?,
            // Only at the very end is looking ahead the same as matching.
            ')' if self.open_groups.pop() == Some(true)
                && !(self.open_groups.is_empty() && matches!(self.rest.peek(), None | Some('|'))) =>
            {
                bail!("its regex looks ahead before its end, which cyx's regexes cannot do")
            }
            '{' => {
                let inside: String = self.rest.clone().take_while(|c| c.is_ascii_digit() || *c == ',').collect();
                let is_count = inside.starts_with(|c: char| c.is_ascii_digit()) && self.eat(&format!("{inside}}}"));
                if is_count { format!("{{{inside}}}") } else { r"\{".into() }
            }
            '}' | ']' => format!(r"\{c}"),
            // In CyxCode's regexes, `^` and `$` anchor the whole output and not a line.
            '^' => r"\A".into(),
            '$' => r"\s*\z".into(),
            _ => c.into(),
        })
    }

    fn group(&mut self) -> Result<String> {
        let is_lookahead = self.eat("?=");
        self.open_groups.push(is_lookahead);
        if is_lookahead || self.eat("?:") || (self.branch.regex.is_empty() && self.eat("?<=")) {
            return Ok("(?:".into());
        } else if ["?!", "?<!", "?<="].iter().any(|opening| self.eat(opening)) {
            bail!("its regex uses look-around, which cyx's regexes cannot do");
        } else if self.eat("?<") {
            self.rest.find(|c| *c == '>');
        }
        self.branch.groups += 1;
        Ok(format!("(?<g{}>", self.earlier_groups + self.branch.groups))
    }

    fn escape(&mut self, in_class: bool) -> Result<String> {
        Ok(match self.rest.next().context("its regex ends with a backslash")? {
            '1'..='9' | 'k' if !in_class => bail!("its regex uses a back-reference, which cyx's regexes cannot do"),
            'b' if in_class => r"\x08".into(),
            '0' => r"\x00".into(),
            'c' if let Some(letter) = self.rest.next_if(char::is_ascii_alphabetic) => {
                format!(r"\x{:02x}", letter as u8 % 32)
            }
            c if "dDwWsSbBnrtfvxu".contains(c) => format!(r"\{c}"),
            c => regex::escape(&c.to_string()),
        })
    }

    fn class(&mut self) -> Result<String> {
        if self.eat("^]") {
            return Ok(r"[\s\S]".into());
        }
        let mut class = String::from(if self.eat("^") { "[^" } else { "[" });
        loop {
            class += &match self.rest.next().context("its regex has a [ that is not closed")? {
                ']' => return Ok(class + "]"),
                '\\' => self.escape(true)?,
                // Beside a class such as \w, it makes no range.
                '-' if class.ends_with(['-', '[', '^'])
                    || [r"\w", r"\d", r"\s"]
                        .iter()
                        .any(|it| class.ends_with(it) || self.rest.clone().take(2).eq(it.chars())) =>
                {
                    r"\-".into()
                }
                c @ ('[' | '&' | '~') => format!(r"\{c}"),
                c => c.into(),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::translate;

    #[test]
    fn what_differs_between_the_dialects_keeps_its_meaning_or_is_refused() {
        let matches = [
            (r"A\/b {x} \<c\> \e", "a/B {x} <c> e"),
            (r"^a{2}[^]b$", "aa\nb\n"),
            (r"[\w-.]+[[&&~]+", "a-.[&~"),
            (r"(?<=is )(?<n>\d+)(?= left)", "is 4 left"),
        ];
        for (source, text) in matches {
            let regex = regex::Regex::new(&translate(source, false).unwrap()[0].regex).unwrap();
            assert_eq!(regex.find(text).map(|it| it.as_str()), Some(text), "{regex}");
        }
        for source in [r"(a)\1", "a(?!b)", "a(?=b)c", "a(?<=a)", "[a"] {
            assert!(translate(source, false).is_err(), "{source}");
        }
    }
}
