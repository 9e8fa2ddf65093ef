//! Tokens that are known by their issuer's prefix, from `tables/token-shapes.tsv`.

use std::sync::{LazyLock, OnceLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::Regex;

struct Shape {
    prefix: &'static str,
    rest: &'static str,
    /// Compiled only for a text that holds the prefix. A test checks that each one compiles.
    regex: OnceLock<Option<Regex>>,
}

static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let rows = crate::tables::rows(include_str!("../../tables/token-shapes.tsv"));
    let shape = |row: &'static str| {
        let mut cells = row.split('\t');
        Some(Shape { prefix: cells.next()?, rest: cells.next()?, regex: OnceLock::new() })
    };
    rows.filter_map(shape).collect()
});
static PREFIXES: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
    AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(SHAPES.iter().map(|it| it.prefix)).ok()
});

impl Shape {
    fn regex(&self) -> Option<&Regex> {
        let source = || format!(r"(?-u)\b{}(?:{})", regex::escape(self.prefix), self.rest);
        self.regex.get_or_init(|| Regex::new(&source()).ok()).as_ref()
    }
}

pub(crate) fn find(text: &str) -> impl Iterator<Item = &str> {
    let hits = PREFIXES.iter().flat_map(|prefixes| prefixes.find_overlapping_iter(text));
    let candidates: std::collections::BTreeSet<_> = hits.map(|hit| hit.pattern().as_usize()).collect();
    candidates
        .into_iter()
        .filter_map(|at| SHAPES[at].regex())
        .flat_map(|regex| regex.find_iter(text))
        .map(|it| it.as_str())
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::TestRunner;

    #[test]
    fn a_token_of_every_shape_is_found() {
        for shape in &*super::SHAPES {
            let check = |rest: String| {
                let text = format!("got {}{rest} here", shape.prefix);
                assert!(super::find(&text).next().is_some(), "{text}");
                Ok(())
            };
            let rests = proptest::string::string_regex(&format!("(?-u){}", shape.rest.replace(r"\b", ""))).unwrap();
            TestRunner::new(proptest::test_runner::Config::with_cases(2)).run(&rests, check).unwrap();
        }
    }
}
