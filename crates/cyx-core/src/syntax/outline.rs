//! The structure of a line: its lists, pipelines, subshells and loops, in POSIX shells or fish.

use std::iter::Peekable;
use std::ops::Range;
use std::vec;

use brush_parser::Token;

use super::Line;
use super::line::{SpannedToken, tokens};

const MAX_DEPTH: usize = 16;
const CLOSERS: [&str; 5] = [")", "}", "fi", "done", "end"];
/// These stand between the lists of one compound command.
const DIVIDERS: [&str; 4] = ["then", "do", "else", "elif"];
const UNSUPPORTED: [&str; 6] = ["case", "switch", "function", "select", "coproc", "repeat"];

/// When a pipeline runs, given the status of the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Always,
    And,
    Or,
}

#[derive(Clone, Debug)]
pub struct Pipeline {
    pub link: Link,
    /// It is negated or sent to the background, so its status is not the line's.
    pub is_detached: bool,
    pub stages: Vec<Stage>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub body: Body,
    /// With its redirections.
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// An index into [`Line::commands`]; none for a redirection that stands alone.
    Command(Option<usize>),
    Block {
        kind: Block,
        list: Vec<Pipeline>,
        is_redirected: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Block {
    Subshell,
    Group,
    Loop,
    If,
}

/// One step on the way from the top of a line down to a command.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub list: &'a [Pipeline],
    pub index: usize,
    pub stage: usize,
}

impl<'a> Level<'a> {
    pub fn pipeline(&self) -> &'a Pipeline {
        &self.list[self.index]
    }

    pub fn stage(&self) -> &'a Stage {
        &self.pipeline().stages[self.stage]
    }

    pub fn block(&self) -> Option<Block> {
        if let Body::Block { kind, .. } = self.stage().body { Some(kind) } else { None }
    }

    /// The pipelines that `&&` joins to this one, which do not run if it fails.
    pub fn skipped(&self) -> &'a [Pipeline] {
        let after = &self.list[self.index + 1..];
        &after[..after.iter().take_while(|pipeline| pipeline.link == Link::And).count()]
    }

    /// Whether nothing more of the list runs if this pipeline fails.
    pub fn ends_list(&self) -> bool {
        self.index + 1 + self.skipped().len() == self.list.len()
    }

    /// Whether what the stage does to its shell, such as a `cd`, is lost when it ends.
    pub fn is_forked(&self) -> bool {
        self.block() == Some(Block::Subshell) || self.pipeline().stages.len() > 1
    }
}

/// Every command of a list in the order of the text, each with the levels that lead down to it.
pub fn descend(list: &[Pipeline]) -> Vec<(usize, Vec<Level<'_>>)> {
    let mut found = Vec::new();
    for (index, pipeline) in list.iter().enumerate() {
        for (stage, Stage { body, .. }) in pipeline.stages.iter().enumerate() {
            let level = Level { list, index, stage };
            match body {
                Body::Command(command) => found.extend(command.map(|command| (command, vec![level]))),
                Body::Block { list, .. } => found
                    .extend(descend(list).into_iter().map(|(command, below)| (command, [vec![level], below].concat()))),
            }
        }
    }
    found
}

impl Line {
    /// None where the line is broken, or defines a function or holds a `case`.
    pub fn outline(&self) -> Option<Vec<Pipeline>> {
        let tokens = tokens(&self.text)?;
        let is_posix = tokens.iter().any(|spanned| spanned.token.to_str() == "then");
        let mut parser = Parser { line: self, tokens: tokens.into_iter().peekable(), end: 0, is_posix };
        let list = parser.list(0)?;
        parser.peek().is_none().then_some(list)
    }
}

struct Parser<'a> {
    line: &'a Line,
    tokens: Peekable<vec::IntoIter<SpannedToken>>,
    /// Of the last token taken.
    end: usize,
    /// In POSIX shells `else if` opens a second `if`, and in fish it does not.
    is_posix: bool,
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<&str> {
        self.tokens.peek().map(|spanned| spanned.token.to_str())
    }

    fn start(&mut self) -> Option<usize> {
        self.tokens.peek().map(|spanned| spanned.span.start)
    }

    fn advance(&mut self) -> Option<Token> {
        let spanned = self.tokens.next()?;
        self.end = spanned.span.end;
        Some(spanned.token)
    }

    fn take(&mut self, wanted: &[&str]) -> bool {
        self.peek().is_some_and(|token| wanted.contains(&token)) && self.advance().is_some()
    }

    fn list(&mut self, depth: usize) -> Option<Vec<Pipeline>> {
        let mut list = Vec::<Pipeline>::new();
        let mut link = Link::Always;
        while self.peek().is_some_and(|token| !CLOSERS.contains(&token)) {
            if self.take(&["&&", "and"]) {
                link = Link::And;
            } else if self.take(&["||", "or"]) {
                link = Link::Or;
            } else if self.take(&["&"]) {
                list.last_mut()?.is_detached = true;
            } else if !self.is_posix && self.take(&["else"]) {
                self.take(&["if"]);
            } else if !self.take(&[";", "\n"]) && !self.take(&DIVIDERS) {
                list.push(self.pipeline(std::mem::replace(&mut link, Link::Always), depth)?);
            }
        }
        Some(list)
    }

    fn pipeline(&mut self, link: Link, depth: usize) -> Option<Pipeline> {
        let start = self.start()?;
        let is_detached = self.take(&["!", "not"]);
        let mut stages = vec![self.stage(depth)?];
        while self.take(&["|", "|&"]) {
            while self.take(&["\n"]) {}
            stages.push(self.stage(depth)?);
        }
        Some(Pipeline { link, is_detached, stages, span: start..self.end })
    }

    fn stage(&mut self, depth: usize) -> Option<Stage> {
        let start = self.start().filter(|_| depth < MAX_DEPTH)?;
        let kind = match self.peek()? {
            "(" => Block::Subshell,
            "{" | "begin" => Block::Group,
            "for" | "while" | "until" => Block::Loop,
            "if" => Block::If,
            word if UNSUPPORTED.contains(&word) => return None,
            _ => {
                let span = start..self.words().filter(|end| *end > start)?;
                let command = self.line.commands.iter().position(|it| span.contains(&it.words[0].span.start));
                return Some(Stage { body: Body::Command(command), span });
            }
        };
        if self.advance()?.to_str() == "for" {
            self.words()?;
        }
        let list = self.list(depth + 1)?;
        self.advance()?;
        let closed = self.end;
        let end = self.words()?;
        Some(Stage { body: Body::Block { kind, list, is_redirected: end > closed }, span: start..end })
    }

    /// Takes words and redirections up to the next operator, and returns where they end. Brackets after a word hold
    /// an array or a substitution.
    fn words(&mut self) -> Option<usize> {
        let mut brackets = 0_usize;
        let mut is_test = false;
        let mut last = String::new();
        while let Some(SpannedToken { token, .. }) = self.tokens.peek() {
            match (token, token.to_str()) {
                (Token::Word(..), "[[") => is_test = true,
                (Token::Word(..), "]]") => is_test = false,
                (Token::Word(..), _) => {}
                (_, "(") if last == "time" => return None,
                (_, "(") => brackets += 1,
                // The definition of a function.
                (_, ")") if last == "(" => return None,
                (_, ")") if brackets > 0 => brackets -= 1,
                (_, operator) if brackets > 0 || is_test || operator.contains(['<', '>']) => {}
                _ => break,
            }
            last = self.advance()?.to_str().to_owned();
        }
        (brackets == 0).then_some(self.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(line: &Line, list: &[Pipeline]) -> String {
        let stage = |stage: &Stage| match &stage.body {
            Body::Command(_) => format!("[{}]", &line.text[stage.span.clone()]),
            Body::Block { kind, list, .. } => format!("{kind:?}({})", drawn(line, list)),
        };
        let pipeline = |it: &Pipeline| {
            [";", "&", "?"][it.link as usize].to_owned() + &it.stages.iter().map(stage).collect::<Vec<_>>().join("|")
        };
        list.iter().map(pipeline).collect::<String>().trim_start_matches(';').to_owned()
    }

    #[test]
    fn lines_of_every_shape_are_outlined() {
        let cases = [
            ("a 2>&1 | b >f && c || d; e # no", "[a 2>&1]|[b >f]&[c]?[d];[e]"),
            ("a &&\nb\nc", "[a]&[b];[c]"),
            ("(cd x && a) && { b; c; }", "Subshell([cd x]&[a])&Group([b];[c])"),
            ("for f in a b; do x $f; done | y", "Loop([x $f])|[y]"),
            ("for ((i=0;i<3;i++)); do x; done", "Loop([x])"),
            ("if a; then b; else if c; then d; fi; fi", "If([a];[b];If([c];[d]))"),
            ("for f in (ls); x $f; end; and y", "Loop([x $f])&[y]"),
            ("if a; b; else if c; d; end; or echo (date) done", "If([a];[b];[c];[d])?[echo (date) done]"),
            ("[[ a && b ]] && diff <(a) <(b)", "[[[ a && b ]]]&[diff <(a) <(b)]"),
        ];
        for (text, wanted) in cases {
            let line = Line::parse(text);
            assert_eq!(drawn(&line, &line.outline().unwrap()), wanted);
        }
    }

    #[test]
    fn what_is_broken_or_not_understood_has_no_outline() {
        for text in ["(a", "a)", "a | | b", "f() { a; }; f", "case x in y) a;; esac", "a;; b", &"( ".repeat(99)] {
            assert!(Line::parse(text).outline().is_none(), "{text}");
        }
    }
}
