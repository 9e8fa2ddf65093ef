//! The lookup tables in `tables/`: tab-separated rows, searched where they lie in the binary.

use std::sync::OnceLock;

macro_rules! tables {
    ($($constant:ident: $name:literal,)*) => {
        impl Table {
            $(pub(crate) const $constant: Self = {
                static ROWS: OnceLock<Vec<Vec<&str>>> = OnceLock::new();
                Self { name: $name, text: include_str!(concat!("../../tables/", $name, ".tsv")), rows: &ROWS }
            };)*
            const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

tables! {
    COMMANDS: "commands",
    CRATES: "crates",
    HEADERS: "headers",
    LIBRARIES: "libraries",
    NPM_PACKAGES: "npm-packages",
    PACKAGES: "packages",
    PKG_CONFIG: "pkg-config",
    PYTHON_IMPORTS: "python-imports",
    PYTHON_STDLIB: "python-stdlib",
    SHARED_OBJECTS: "shared-objects",
    TOOLS: "tools",
}

#[derive(Clone, Copy)]
pub(crate) struct Table {
    name: &'static str,
    text: &'static str,
    /// Split only for a search by something other than the key.
    rows: &'static OnceLock<Vec<Vec<&'static str>>>,
}

impl Table {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|table| table.name == name).copied()
    }

    /// In a cell, `=` stands for the row's first cell.
    pub(crate) fn rows(self) -> impl Iterator<Item = &'static [&'static str]> {
        let split = || self.text.lines().filter(|line| !line.starts_with('#')).map(cells).collect();
        self.rows.get_or_init(split).iter().map(Vec::as_slice)
    }

    pub(crate) fn row(self, key: &str) -> Option<Vec<&'static str>> {
        let wanted = format!("\n{key}");
        let starts = memchr::memmem::find_iter(self.text.as_bytes(), &wanted).map(|at| at + 1);
        let has_key =
            |line: &&str| line.strip_prefix(key).is_some_and(|rest| rest.is_empty() || rest.starts_with('\t'));
        starts.filter_map(|at| self.text[at..].lines().next()).find(has_key).map(cells)
    }

    /// Whether `name` is a whole cell, as it is written.
    pub(crate) fn spells(self, name: &str, column: usize) -> bool {
        let is_cell = |at: usize| {
            let line = self.text[..at].rfind('\n').and_then(|end| self.text[end + 1..].lines().next());
            line.is_some_and(|line| cells(line).get(column) == Some(&name))
        };
        !name.is_empty() && memchr::memmem::find_iter(self.text.as_bytes(), name).any(is_cell)
    }

    /// The package key for `name`. A row that ends in a slash, such as `CGAL/`, covers every path beneath it.
    pub(crate) fn key_of(self, name: &str) -> Option<&'static str> {
        let folders = name.rmatch_indices('/').map(|(at, _)| &name[..=at]);
        std::iter::once(name).chain(folders).find_map(|name| self.cell(name, 1))
    }

    /// A cell that is not `-`, which stands for none.
    pub(crate) fn cell(self, key: &str, column: usize) -> Option<&'static str> {
        self.row(key)?.get(column).copied().filter(|cell| *cell != "-")
    }
}

fn cells(line: &'static str) -> Vec<&'static str> {
    let key = line.split('\t').next().unwrap_or_default();
    line.split('\t').map(|cell| if cell == "=" { key } else { cell }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_is_sorted_and_even() {
        for table in Table::ALL {
            let rows: Vec<_> = table.rows().collect();
            assert!(rows.len() > 100, "{}", table.name);
            for pair in rows.windows(2) {
                assert!(pair[0][0] < pair[1][0] && pair[0].len() == pair[1].len(), "{}: {:?}", table.name, pair[1]);
            }
        }
    }

    #[test]
    fn every_key_names_a_package() {
        let tables = [Table::COMMANDS, Table::HEADERS, Table::LIBRARIES, Table::PKG_CONFIG, Table::SHARED_OBJECTS];
        for row in tables.into_iter().flat_map(Table::rows) {
            assert!(Table::PACKAGES.row(row[1]).is_some(), "{row:?}");
        }
    }
}
