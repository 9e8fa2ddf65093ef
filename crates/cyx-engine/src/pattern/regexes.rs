//! Compiles a regex for the text at hand, and keeps the latest ones.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use regex_automata::meta::Regex;
use regex_syntax::hir::{Capture, Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind, Repetition};

use super::literals;
use cyx_core::log::LogError;

/// Bounds the cache, since the worker lives as long as the shell.
const MAX_CACHED: usize = 64;
const SEARCH_CACHE_BYTES: usize = 64 * 1024;
const SHORT_TEXT: usize = 1024;
/// With more kinds of character than this beyond ASCII, a regex is compiled for all of Unicode.
const MAX_LETTERS: usize = 48;

/// What a regex is compiled for.
#[derive(Clone, Default, PartialEq)]
struct TextKind {
    /// The characters beyond ASCII that the text has; none if they are many.
    letters: Option<BTreeSet<char>>,
    is_short: bool,
}

thread_local! {
    /// Most recently used last.
    static CACHE: RefCell<Vec<(String, TextKind, Rc<Regex>)>> = const { RefCell::new(Vec::new()) };
}

fn kind_of(text: &str) -> TextKind {
    let mut letters = BTreeSet::new();
    let mut others = if text.is_ascii() { "" } else { text }.chars().filter(|c| !c.is_ascii());
    let letters = others.all(|c| !letters.insert(c) || letters.len() <= MAX_LETTERS).then_some(letters);
    TextKind { letters, is_short: text.len() < SHORT_TEXT }
}

/// A regex that is valid only for `text`, since its classes are narrowed to that text's characters. `^` and `$` match
/// at each line.
pub fn regex(source: &str, text: &str) -> Result<Rc<Regex>, String> {
    compiled(source, &kind_of(text))
}

fn compiled(source: &str, kind: &TextKind) -> Result<Rc<Regex>, String> {
    CACHE.with_borrow_mut(|cache| {
        let entry = match cache.iter().position(|(known, made_for, _)| known == source && made_for == kind) {
            Some(at) => cache.remove(at),
            None => (source.to_owned(), kind.clone(), Rc::new(compile(source, kind)?)),
        };
        if cache.len() == MAX_CACHED {
            cache.remove(0);
        }
        let regex = Rc::clone(&entry.2);
        cache.push(entry);
        Ok(regex)
    })
}

/// Nearly all of the time to compile `\w` or `\d` goes to letters that the text does not have.
fn compile(source: &str, kind: &TextKind) -> Result<Regex, String> {
    let mut hir = literals::parse(source).map_err(|error| error.to_string())?;
    if let Some(letters) = &kind.letters {
        let ranges = letters.iter().map(|&c| (c, c)).chain([('\0', '\x7f')]);
        hir = narrowed(hir, &ClassUnicode::new(ranges.map(|(first, last)| ClassUnicodeRange::new(first, last))));
    }
    let config = Regex::config().hybrid_cache_capacity(SEARCH_CACHE_BYTES).dfa(false).onepass(false);
    // A lazy DFA and a search for literals take longer to build than a short text takes to search without them.
    let config = config.hybrid(!kind.is_short).auto_prefilter(!kind.is_short);
    Regex::builder().configure(config).build_from_hir(&hir).map_err(|error| error.to_string())
}

fn narrowed(hir: Hir, letters: &ClassUnicode) -> Hir {
    let all = |parts: Vec<Hir>| parts.into_iter().map(|part| narrowed(part, letters)).collect();
    match hir.into_kind() {
        HirKind::Class(Class::Unicode(mut class)) => {
            class.intersect(letters);
            Hir::class(Class::Unicode(class))
        }
        HirKind::Class(bytes) => Hir::class(bytes),
        HirKind::Empty => Hir::empty(),
        HirKind::Literal(literal) => Hir::literal(literal.0),
        HirKind::Look(look) => Hir::look(look),
        HirKind::Repetition(it) => Hir::repetition(Repetition { sub: Box::new(narrowed(*it.sub, letters)), ..it }),
        HirKind::Capture(it) => Hir::capture(Capture { sub: Box::new(narrowed(*it.sub, letters)), ..it }),
        HirKind::Concat(parts) => Hir::concat(all(parts)),
        HirKind::Alternation(parts) => Hir::alternation(all(parts)),
    }
}

/// A text that many regexes are tried on.
pub(crate) struct Haystack<'a> {
    pub text: &'a str,
    lower: String,
    kind: TextKind,
    /// Related patterns look for the same literals.
    searched: RefCell<HashMap<String, bool>>,
}

impl<'a> Haystack<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, lower: text.to_ascii_lowercase(), kind: kind_of(text), searched: RefCell::default() }
    }

    /// `literal` is in lower case.
    pub(crate) fn holds(&self, literal: &str) -> bool {
        let search = || memchr::memmem::find(self.lower.as_bytes(), literal.as_bytes()).is_some();
        if self.lower.len() < SHORT_TEXT {
            search()
        } else {
            *self.searched.borrow_mut().entry(literal.into()).or_insert_with(search)
        }
    }

    /// How much fixed text a regex with these packed needs holds, unless it cannot match here.
    pub(crate) fn meets(&self, needs: &str) -> Option<usize> {
        let met = |any_of: &str| {
            let choices = any_of.split(literals::OR);
            choices.clone().any(|literal| self.holds(literal)).then(|| literals::strength(choices))
        };
        needs.split_terminator(literals::AND).map(met).sum()
    }

    pub(crate) fn regex(&self, source: &str) -> Option<Rc<Regex>> {
        compiled(source, &self.kind)
            .map_err(|error| format!("`{source}`: {error}"))
            .or_warn("cannot compile a pattern's regex")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(200))]

        #[test]
        fn narrowing_changes_no_match(
            source in r"(\(\\w\+\)|\\d|\\S\*|\[‘'\]|\[\^a\]|\(\?i:é\)|\(\[é‘\]\)\?|\\b|\.|a){1,4}",
            text in "[a1 'éÉ‘٣\n]{0,8}",
        ) {
            let groups = |regex: &Regex| -> Vec<Vec<_>> { regex.captures_iter(&text).map(|it| it.iter().flatten().collect()).collect() };
            prop_assert_eq!(groups(&regex(&source, &text).unwrap()), groups(&compile(&source, &TextKind::default()).unwrap()));
        }
    }
}
