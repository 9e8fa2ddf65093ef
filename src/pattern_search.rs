//! Finds patterns for `cyx patterns search` and the dashboard: first the one that answers the text as an error, then
//! those that have its words.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use anyhow::Result;
use memchr::memmem::Finder;

use cyx_core::config::{Paths, Settings};
use cyx_core::failure::{Diagnosis, TrackRecord};
use cyx_core::state::ShellState;
use cyx_core::text::{search_terms, weight};
use cyx_engine::context::Context;
use cyx_engine::diagnose::{self, Finding, Recorder, References, ci_log};
use cyx_engine::pattern::{Entry, Library, Pattern};

/// Of a longer text, the last words count, since output ends with its error.
const MAX_WORDS: usize = 32;
/// For the id, the cause, the errors and the fixes.
const FIELD_WEIGHTS: [f32; 4] = [3.0, 2.5, 1.5, 1.0];
/// For a word that is only the start or the middle of another, as `auth` is of `authentication`.
const PARTIAL_WEIGHT: f32 = 0.6;
/// A shorter word is part of too many others.
const MIN_PARTIAL_LEN: usize = 4;
/// For a pattern that has the words just as they were typed.
const PHRASE_WEIGHT: f32 = 1.5;
/// A pattern must have this share of the query's words, by their rarity.
const MIN_COVERAGE: f32 = 0.55;
/// The rarest words are the person's own names, and must not outweigh the rest of a pasted error.
const MAX_RARITY: f32 = 4.0;

pub struct PatternIndex {
    pub library: Arc<Library>,
    /// For each entry, its fields in lower case.
    fields: Vec<[String; 4]>,
}

pub struct Found<'a> {
    /// What the text gets as a failure's output, in this directory.
    pub answer: Option<Diagnosis>,
    /// Best first, beginning with that of the answer.
    pub entries: Vec<&'a Entry>,
}

/// By the person or by the project.
pub fn muted(library: &Library, paths: &Paths) -> HashSet<String> {
    Settings::load(paths).muted.into_iter().chain(library.sources.muted.clone()).collect()
}

impl PatternIndex {
    pub fn new(library: Library) -> Self {
        let fields = library.entries.iter().map(|entry| fields(&entry.pattern())).collect();
        Self { library: Arc::new(library), fields }
    }

    /// Every pattern, for an empty query.
    pub fn search(&self, query: &str) -> Result<Found<'_>> {
        if query.trim().is_empty() {
            let mut entries: Vec<_> = self.library.entries.iter().collect();
            entries.sort_by_key(|entry| (entry.tier, &entry.id));
            return Ok(Found { answer: None, entries });
        }
        let Finding { diagnosis: answer, near_misses } = self.diagnose(query)?;
        // A near miss knows the error, but has no fix for it in this directory.
        let known = answer.iter().map(|it| &*it.pattern).chain(near_misses.iter().map(|it| &*it.pattern));
        let known = known.chain([query.trim()]).filter_map(|id| self.library.find(id));
        let mut entries: Vec<_> = known.chain(self.by_words(query)).collect();
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.id.clone()));
        Ok(Found { answer, entries })
    }

    fn diagnose(&self, text: &str) -> Result<Finding> {
        let recorder = || {
            let library = Arc::clone(&self.library);
            Recorder::new(None, move || Arc::clone(&library))
        };
        // It is read as a log, since what is pasted may begin with the prompt and the command.
        let failures = ci_log::steps(text.as_bytes(), recorder)?;
        let context = Arc::new(Context::without_deadline(ShellState::inherited()));
        let mut findings = failures
            .iter()
            .map(|failure| diagnose::diagnose(failure, &self.library, &context, &TrackRecord::default()));
        let last = findings.next().unwrap_or_default();
        Ok(if last.diagnosis.is_some() { last } else { findings.find(|it| it.diagnosis.is_some()).unwrap_or(last) })
    }

    fn by_words(&self, query: &str) -> Vec<&Entry> {
        let count = self.fields.len();
        let mut scores = vec![0.0; count];
        let mut covered = vec![0.0; count];
        let mut needed = 0.0;
        for word in words(query) {
            let strengths: Vec<_> = self.fields.iter().map(|fields| word.strength(fields)).collect();
            let having = strengths.iter().filter(|strength| **strength > 0.0).count();
            let rarity = word.weight * ((count as f32 + 1.0) / (having as f32 + 0.5)).ln().min(MAX_RARITY);
            needed += MIN_COVERAGE * rarity;
            for (at, strength) in strengths.into_iter().enumerate().filter(|(_, strength)| *strength > 0.0) {
                scores[at] += rarity * strength;
                covered[at] += rarity;
            }
        }
        let phrase = query.trim().to_lowercase();
        let mut ranked: Vec<_> = (0..count).filter(|&at| scores[at] > 0.0 && covered[at] >= needed).collect();
        for &at in ranked.iter().filter(|&&at| self.fields[at].iter().any(|field| field.contains(&phrase))) {
            scores[at] *= PHRASE_WEIGHT;
        }
        // Of equals, the shorter id is the more general pattern.
        let id_len = |at: usize| self.fields[at][0].len();
        ranked.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]).then(id_len(one).cmp(&id_len(other))));
        ranked.into_iter().map(|at| &self.library.entries[at]).collect()
    }
}

fn fields(pattern: &Pattern) -> [String; 4] {
    let examples = pattern.examples.iter();
    let errors = examples.clone().flat_map(|it| [&it.command, &it.output]).chain(&*pattern.when.output);
    let definitions = References::of(pattern).definitions();
    let fixes = pattern.templates().chain(examples.filter_map(|it| it.fix.as_ref())).chain(&definitions);
    let joined = |texts: Vec<&String>| texts.into_iter().map(String::as_str).collect::<Vec<_>>().join("\n");
    [pattern.id.clone(), pattern.summary(), joined(errors.collect()), joined(fixes.collect())]
        .map(|it| it.to_lowercase())
}

struct Word {
    /// What it shares with its stem, so that `libraries` finds `library`.
    root: Finder<'static>,
    /// The root is the whole word.
    is_whole: bool,
    weight: f32,
}

/// Without stop words, unless there are no others.
fn words(query: &str) -> Vec<Word> {
    let query = query.to_lowercase();
    let mut seen = BTreeSet::new();
    let all: Vec<_> =
        query.rsplit(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty() && seen.insert(*it)).collect();
    let has_terms = !search_terms(&query).is_empty();
    let word = |text: &str| {
        let stem = search_terms(text).into_iter().next().or((!has_terms).then(|| text.to_owned()))?;
        let shared: String = text.chars().zip(stem.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
        let root = if text.is_ascii() && shared.len() >= MIN_PARTIAL_LEN { &shared } else { text };
        Some(Word { root: Finder::new(root).into_owned(), is_whole: root == text, weight: weight(&stem) })
    };
    all.into_iter().filter_map(word).take(MAX_WORDS).collect()
}

impl Word {
    /// By the best field that has it; 0 if none has.
    fn strength(&self, fields: &[String; 4]) -> f32 {
        fields.iter().zip(FIELD_WEIGHTS).map(|(text, weight)| weight * self.fit(text.as_bytes())).fold(0.0, f32::max)
    }

    fn fit(&self, text: &[u8]) -> f32 {
        let len = self.root.needle().len();
        let is_edge = |at: Option<usize>| !at.and_then(|at| text.get(at)).is_some_and(u8::is_ascii_alphanumeric);
        let mut fit = 0.0;
        for at in self.root.find_iter(text) {
            if is_edge(at.checked_sub(1)) && (!self.is_whole || is_edge(Some(at + len))) {
                return 1.0;
            } else if len >= MIN_PARTIAL_LEN {
                fit = PARTIAL_WEIGHT;
            }
        }
        fit
    }
}
