//! Merges facts that overlap, and flags those that name files which are gone.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Change, Dream};
use crate::memory::Statement;
use crate::store::{Id, Kind, Memory, Source, Store, Time};
use cyx_core::failure::WORD_PUNCTUATION;
use cyx_core::tables::WordList;

/// A fact is compared with at most this many, so that the time grows no faster than their number.
const MAX_COMPARED: usize = 50;
const MAX_PATHS: usize = 20_000;
const FILE_EXTENSIONS: WordList = WordList::named("memory-file-extensions");

pub(crate) enum Finding {
    Overlap { id: Id, into: Id },
    Missing { id: Id, files: Vec<String> },
}

pub(crate) fn find_changes(all: &[Memory]) -> Vec<Finding> {
    let facts: Vec<_> = all.iter().filter(|it| it.until.is_none() && it.kind != Kind::Correction).collect();
    let statements: Vec<_> = facts.iter().map(|fact| Statement::of(&fact.text)).collect();
    let mut facts_by_term = HashMap::<_, Vec<_>>::new();
    for (at, (fact, statement)) in facts.iter().zip(&statements).enumerate() {
        for term in statement.terms() {
            facts_by_term.entry((&fact.project, term)).or_default().push(at);
        }
    }
    let mut findings = Vec::new();
    let mut is_merged = vec![false; facts.len()];
    let mut suffixes_by_root = HashMap::new();
    for (at, (fact, statement)) in facts.iter().zip(&statements).enumerate() {
        // A fact that covers this one must contain its rarest term, so only those are compared.
        let rarest = statement
            .terms()
            .map(|term| &facts_by_term[&(&fact.project, term)])
            .min_by_key(|facts_by_term| facts_by_term.len());
        let covers = |&&other: &&usize| {
            let is_as_trusted = facts[other].source != Source::Agent || fact.source == Source::Agent;
            other != at
                && !is_merged[other]
                && is_as_trusted
                && facts[other].source != Source::Shared
                && statement.is_covered_by(&facts[other].text)
        };
        let into =
            rarest.into_iter().flatten().take(MAX_COMPARED).find(covers).filter(|_| fact.source != Source::Shared);
        let files = missing_files(fact, &mut suffixes_by_root);
        if let Some(&into) = into {
            is_merged[at] = true;
            findings.push(Finding::Overlap { id: fact.id, into: facts[into].id });
        } else if files != fact.missing_files {
            findings.push(Finding::Missing { id: fact.id, files });
        }
    }
    findings
}

/// A project that is not there at all may only be unmounted.
fn missing_files<'a>(
    fact: &'a Memory,
    suffixes_by_root: &mut HashMap<&'a Path, Option<HashSet<PathBuf>>>,
) -> Vec<String> {
    let Some(root) = fact.project.as_deref().map(Path::new).filter(|root| root.is_dir()) else { return Vec::new() };
    let is_file_name = |word: &&str| {
        let has_extension = word.rsplit_once('.').is_some_and(|(_, end)| FILE_EXTENSIONS.contains(end));
        // Node.js is no file.
        let is_product = word.ends_with(".js") && !word.contains('/') && word.starts_with(char::is_uppercase);
        (has_extension || word.ends_with('/'))
            && !is_product
            && !word.starts_with(['/', '~', '$'])
            && !word.contains([':', '*', '<', '{'])
    };
    let words = fact
        .text
        .split(' ')
        .map(|word| word.trim_end_matches(WORD_PUNCTUATION).trim_start_matches(['`', '"', '\'', '(']));
    let mut exists_anywhere = |name: &str| {
        root.join(name).exists()
            || suffixes_by_root
                .entry(root)
                .or_insert_with(|| path_suffixes(root))
                .as_ref()
                .is_none_or(|all| all.contains(Path::new(name)))
    };
    words.filter(is_file_name).filter(|name| !exists_anywhere(name)).map(String::from).collect()
}

/// Every suffix of every path in a project, such as `b/c.rs` and `c.rs` for `a/b/c.rs`; none if it is too large.
fn path_suffixes(root: &Path) -> Option<HashSet<PathBuf>> {
    let walk = ignore::WalkBuilder::new(root).hidden(false).filter_entry(|entry| entry.file_name() != ".git").build();
    let paths: Vec<_> = walk.flatten().take(MAX_PATHS).map(ignore::DirEntry::into_path).collect();
    let suffixes = |path: &PathBuf| {
        (0..path.iter().count()).map(|skipped| path.iter().skip(skipped).collect()).collect::<Vec<_>>()
    };
    (paths.len() < MAX_PATHS).then(|| paths.iter().flat_map(suffixes).collect())
}

pub(crate) fn apply(store: &Store, findings: Vec<Finding>, dream: &mut Dream) -> Result<()> {
    for finding in findings {
        match finding {
            Finding::Overlap { id, into } => merge(store, id, into, dream)?,
            Finding::Missing { id, files } => {
                let Some(mut memory) = store.memory(id)? else { continue };
                dream.done.push(match files.is_empty() {
                    true => format!("Cleared the flag of {id}, whose files are back."),
                    false => format!("Flagged {id}, which names what is gone: {}", files.join(", ")),
                });
                dream.journal.push(Change::Flagged { id, before: std::mem::replace(&mut memory.missing_files, files) });
                store.save_memory(&mut memory)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn merge(store: &Store, id: Id, into: Id, dream: &mut Dream) -> Result<()> {
    if let (Some(mut memory), Some(kept)) = (store.memory(id)?.filter(|it| it.until.is_none()), store.memory(into)?) {
        memory.until = Some(Time::now());
        memory.superseded_by = Some(into);
        store.save_memory(&mut memory)?;
        dream.done.push(format!("Merged {id} into {into}: {}", kept.text));
        dream.journal.push(Change::Merged { id, into });
    }
    Ok(())
}

/// Returns what to tell the person. What has been forgotten since stays so.
pub(crate) fn revert(store: &Store, change: Change) -> Result<Option<String>> {
    let (id, restore): (_, &dyn Fn(&mut Memory)) = match &change {
        Change::Merged { id, .. } => (*id, &|memory| (memory.until, memory.superseded_by) = (None, None)),
        Change::Flagged { id, before } => (*id, &|memory| memory.missing_files.clone_from(before)),
        Change::Added { id } => return store.delete_memory(*id).map(|()| Some(format!("Removed {id}."))),
        Change::File { .. } => return Ok(None),
    };
    let Some(mut memory) = store.memory(id)? else { return Ok(None) };
    restore(&mut memory);
    store.save_memory(&mut memory).map(|()| Some(format!("Restored {id}: {}", memory.text)))
}
