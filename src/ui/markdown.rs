//! Markdown that is drawn as it arrives. Nothing is redrawn, so text is held only while its markup is open.

use anstyle::{AnsiColor, Style};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::TermStyle;
use cyx_core::text::printable_code;

const CODE: Style = AnsiColor::Cyan.on_default();
/// A lone `*` must not hold up a whole paragraph.
const MAX_HELD_LEN: usize = 200;

#[derive(Default)]
pub struct Markdown {
    /// What has not been drawn of the present line.
    held: String,
    /// The style of the present line, once its start has been drawn.
    line: Option<Style>,
    /// The fence of the code block that is open.
    fence: Option<String>,
}

impl Markdown {
    pub fn feed(&mut self, text: &str, term_style: TermStyle) -> String {
        let mut drawn = String::new();
        for part in printable_code(&text.replace('\r', "")).split_inclusive('\n') {
            self.held += part.trim_end_matches('\n');
            drawn +=
                &if part.ends_with('\n') { self.end_line(term_style) } else { self.draw(self.ready(), term_style) };
        }
        drawn
    }

    pub fn finish(&mut self, term_style: TermStyle) -> String {
        let drawn =
            if self.line.is_some() || !self.held.is_empty() { self.end_line(term_style) } else { String::new() };
        self.fence = None;
        drawn
    }

    fn opening_fence(&self) -> Option<&str> {
        let line = self.held.trim_start();
        let mark = line.chars().next().filter(|mark| self.line.is_none() && "`~".contains(*mark))?;
        Some(&line[..line.len() - line.trim_start_matches(mark).len()]).filter(|fence| fence.len() >= 3)
    }

    fn end_line(&mut self, term_style: TermStyle) -> String {
        match (self.opening_fence().map(String::from), &self.fence) {
            (Some(new), None) => self.fence = Some(new),
            (Some(new), Some(open)) if new.starts_with(open) && self.held.trim() == new => self.fence = None,
            _ => {
                let drawn = self.draw(self.held.len(), term_style) + "\n";
                self.line = None;
                return drawn;
            }
        }
        self.held.clear();
        String::new()
    }

    /// How much of what is held can be drawn: whole words, outside any markup.
    fn ready(&self) -> usize {
        let is_closed = |text: &str| {
            let plain: String = text.split('`').step_by(2).collect();
            let plain = plain.trim_start().trim_start_matches("* ").replace(" * ", "");
            let is_even = |count: usize| count.is_multiple_of(2);
            is_even(text.matches('`').count())
                && is_even(plain.matches("**").count())
                && is_even(plain.matches('*').count())
                && plain.matches('[').count() <= plain.matches(']').count()
        };
        let mut ends =
            self.held.rmatch_indices(' ').map(|(at, _)| at + 1).filter(|&end| !self.held[..end].trim().is_empty());
        let may_end =
            |&end: &usize| self.fence.is_some() || self.held.len() > MAX_HELD_LEN || is_closed(&self.held[..end]);
        if self.opening_fence().is_some() { 0 } else { ends.find(may_end).unwrap_or(0) }
    }

    fn draw(&mut self, length: usize, term_style: TermStyle) -> String {
        let text: String = self.held.drain(..length).collect();
        if text.is_empty() {
            return text;
        } else if self.fence.is_some() {
            self.line = Some(CODE);
            return term_style.paint(CODE, &text);
        }
        let (indent, rest) = text.split_at(text.len() - text.trim_start().len());
        let (lead, style, rest) = match (self.line, rest.split_once(' ')) {
            (None, Some(("-" | "*" | "+", rest))) => ("• ", Style::new(), rest),
            (None, Some((">", rest))) => ("│ ", Style::new().italic(), rest),
            (None, Some((mark, rest))) if mark.chars().all(|c| c == '#') => ("", Style::new().bold(), rest),
            (style, _) => ("", style.unwrap_or_default(), rest),
        };
        self.line = Some(style);
        format!("{indent}{lead}{}{}", inline(rest.trim_end(), style, term_style), &rest[rest.trim_end().len()..])
    }
}

/// Whether the marks around `range` are rather those of `__init__`, `2*3*4` or a glob.
fn is_literal(source: &str, range: &std::ops::Range<usize>, marks: usize) -> bool {
    let (before, marked) = source.split_at(range.start);
    marked.starts_with("__")
        || before.ends_with(|c: char| c.is_alphanumeric() || c == '/')
        || marked[marks..].starts_with(['.', '/'])
}

fn inline(text: &str, base: Style, term_style: TermStyle) -> String {
    // After a word, nothing can be taken for the start of a block.
    let source = format!("x {text}");
    let mut drawn = String::new();
    let mut styles = vec![base];
    let mut link = String::new();
    for (event, range) in Parser::new(&source).into_offset_iter() {
        let style = styles.last().copied().unwrap_or(base);
        match event {
            Event::Text(text) | Event::InlineHtml(text) => {
                drawn += &term_style.paint(
                    style,
                    &printable_code(text.get(if range.start == 0 { 2 } else { 0 }..).unwrap_or_default()),
                );
            }
            Event::Code(code) if term_style.styled => drawn += &term_style.paint(CODE, &code),
            Event::Code(code) => drawn += &format!("`{code}`"),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_literal(&source, &range, 2) => {
                drawn += &source[range.start..][..2];
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_literal(&source, &range, 1) => {
                drawn += &source[range.start..][..1];
            }
            Event::Start(Tag::Strong) => styles.push(style.bold()),
            Event::Start(Tag::Emphasis) => styles.push(style.italic()),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => drop(styles.pop()),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => link = printable_code(&dest_url),
            Event::End(TagEnd::Link | TagEnd::Image) => {
                drawn += &term_style.paint(style.dimmed(), &format!(" ({link})"))
            }
            _ => {}
        }
    }
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_split_of_the_stream_draws_the_same() {
        let text = "# Cause\nThe **old lock** in `a b` of __init__.py, see [the docs](https://example.com).\n\n\
                    - 2*3*4 * two\n```sh\nrm *.o *.a\n```\n\x1b[2J&#27;end";
        let wanted = "Cause\nThe old lock in `a b` of __init__.py, see the docs (https://example.com).\n\n\
                      • 2*3*4 * two\nrm *.o *.a\n\u{fffd}[2J\u{fffd}end\n";
        for size in 1..text.len() {
            let mut markdown = Markdown::default();
            let parts = text.as_bytes().chunks(size).map(|part| str::from_utf8(part).unwrap());
            let drawn: String = parts.map(|part| markdown.feed(part, TermStyle::PLAIN)).collect();
            assert_eq!(drawn + &markdown.finish(TermStyle::PLAIN), wanted, "{size}");
        }
    }
}
