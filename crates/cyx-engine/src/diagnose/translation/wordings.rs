//! The commonest messages in the main languages. They serve where no catalogue is installed, and they show the language
//! of a log that was made in another locale.

use cyx_core::tables;

const WORDINGS: &str = include_str!("../../../tables/translations.tsv");
/// Only the end of the output is searched, since every failure pays for it.
const LAST_LINES: usize = 8;

pub(super) struct Wording {
    pub language: &'static str,
    pub domain: &'static str,
    pub english: &'static str,
    pub translation: &'static str,
}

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
    let is_found = |wording: &Wording| {
        let fixed = wording.translation.trim_start_matches("%s");
        text.contains(fixed.split('%').next().unwrap_or(fixed))
    };
    all().filter(is_found).collect()
}
