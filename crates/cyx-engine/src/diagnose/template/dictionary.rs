//! The dictionaries in `tables/dictionaries/`: `dictionary('node/last-commonjs')` is the part of `node.tsv` under the
//! line that starts with `[last-commonjs]`.

use minijinja::{Error, Value};

use super::template_error;
use cyx_core::tables::rows;

/// Each file's name without `.tsv`, and its text. The build script lists the folder.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/dictionaries.rs"));

#[derive(Clone, Copy)]
pub(crate) struct Dictionary {
    /// The names of the key's column and the value's, with tabs between them.
    columns: &'static str,
    body: &'static str,
}

impl Dictionary {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (area, name) = name.split_once('/')?;
        let (_, text) = FILES.iter().find(|(file, _)| *file == area)?;
        let (_, rest) = text.split_once(&format!("\n[{name}]\t"))?;
        let section = rest.split_once("\n[").map_or(rest, |(section, _)| section);
        let (columns, body) = section.split_once('\n')?;
        Some(Self { columns, body })
    }

    /// Each key and each value.
    pub(crate) fn cells(self) -> impl Iterator<Item = &'static str> {
        rows(self.body).flat_map(|row| row.split('\t'))
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = &'static str> {
        rows(self.body)
    }

    fn has_lists(self) -> bool {
        self.columns.ends_with("...") || self.columns.split('\t').count() > 2
    }
}

/// The template function.
pub(crate) fn dictionary(name: &str) -> Result<Value, Error> {
    let found = Dictionary::named(name).ok_or_else(|| template_error(format!("there is no dictionary `{name}`")))?;
    let value = |cells: &str| if found.has_lists() { cells.split('\t').collect() } else { Value::from(cells) };
    let entries = rows(found.body).filter_map(|row| row.split_once('\t'));
    Ok(Value::from_pairs(entries.map(|(key, cells)| (key, value(cells)))))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::references::References;
    use super::*;
    use crate::pattern::{Library, Sources};

    fn names() -> Vec<String> {
        let in_file = |&(area, text): &(&'static str, &'static str)| {
            rows(text).filter_map(move |row| Some(format!("{area}/{}", row.strip_prefix('[')?.split_once(']')?.0)))
        };
        FILES.iter().flat_map(in_file).collect()
    }

    #[test]
    fn each_row_fits_the_columns_and_has_a_key_of_its_own() {
        for name in names() {
            let Dictionary { columns, body } = Dictionary::named(&name).expect(&name);
            let width = columns.split('\t').count();
            let mut keys = BTreeSet::new();
            for row in rows(body) {
                let cells: Vec<_> = row.split('\t').collect();
                let fits = cells.len() == width || (cells.len() > width && columns.ends_with("..."));
                assert!(fits && !cells.contains(&"") && keys.insert(cells[0]), "{name}: {row}");
            }
        }
    }

    #[test]
    fn each_is_defined_once_and_read_by_a_built_in_pattern() {
        let library = Library::load(Sources::default());
        let used: BTreeSet<_> =
            library.entries.iter().flat_map(|entry| References::of(&entry.pattern()).dictionaries).collect();
        let mut unused = names();
        for name in used {
            let at = unused.iter().position(|it| *it == name).unwrap_or_else(|| panic!("{name} is not defined"));
            unused.remove(at);
        }
        assert!(unused.is_empty(), "{unused:?}");
    }
}
