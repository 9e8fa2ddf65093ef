//! The commonest messages in the main languages. They serve where no catalogue is installed, and they show the language
//! of a log that was made in another locale.

use std::sync::LazyLock;

use cyx_core::tables;

const WORDINGS: &str = include_str!("../../../tables/translations.tsv");
/// Only the end of the output is searched, since every failure pays for it.
const LAST_LINES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub language: &'static str,
    pub domain: &'static str,
    pub english: &'static str,
    pub translation: &'static str,
}

/// The first fixed text of each translation.
static FIXED_PARTS: LazyLock<Vec<(&str, Wording)>> = LazyLock::new(|| {
    let fixed = |it: &Wording| it.translation.trim_start_matches("%s").split('%').next().unwrap_or_default();
    all().map(|it| (fixed(&it), it)).collect()
});

fn all() -> impl Iterator<Item = Wording> {
    tables::rows(WORDINGS).filter_map(|row| {
        let mut cells = row.split('\t');
        Some(Wording {
            language: cells.next()?,
            domain: cells.next()?,
            english: cells.next()?,
            translation: cells.next()?,
        })
    })
}

pub(super) fn of(languages: &[String]) -> impl Iterator<Item = Wording> {
    all().filter(|wording| languages.iter().any(|it| it == wording.language))
}

pub(super) fn found_in(lines: &[&str]) -> Vec<Wording> {
    let text = lines[lines.len().saturating_sub(LAST_LINES)..].join("\n");
    FIXED_PARTS.iter().filter(|(fixed, _)| text.contains(fixed)).map(|&(_, wording)| wording).collect()
}
