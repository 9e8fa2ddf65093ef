//! Named lists of words, from `tables/programs.tsv` and `tables/words.tsv`.

const TABLES: [&str; 2] = [include_str!("../tables/programs.tsv"), include_str!("../tables/words.tsv")];

/// One row's words.
#[derive(Clone, Copy)]
pub struct WordList(&'static str);

impl WordList {
    /// To be called in a `const`, where the search costs nothing and a name that no row has fails the build.
    pub const fn named(name: &str) -> Self {
        let mut table = 0;
        while table < TABLES.len() {
            let mut rest = TABLES[table];
            while !rest.is_empty() {
                let (line, after) = split_at_byte(rest, b'\n');
                if starts_row(line, name) {
                    return Self(split_at_byte(line, b'\t').1);
                }
                rest = after;
            }
            table += 1;
        }
        panic!("no row of tables/programs.tsv or tables/words.tsv has this name")
    }

    pub fn iter<'a>(self) -> std::str::SplitAsciiWhitespace<'a> {
        self.0.split_ascii_whitespace()
    }

    pub fn contains(self, word: &str) -> bool {
        self.iter().any(|listed| listed == word)
    }
}

/// The rows of a tab-separated table, without its comments.
pub fn rows(table: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// `str::split_once` and `starts_with` are not `const`.
const fn split_at_byte(text: &str, separator: u8) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() && bytes[at] != separator {
        at += 1;
    }
    if at == bytes.len() { (text, "") } else { (text.split_at(at).0, text.split_at(at + 1).1) }
}

const fn starts_row(line: &str, name: &str) -> bool {
    let line = line.as_bytes();
    let name = name.as_bytes();
    let mut at = 0;
    while at < name.len() && at < line.len() && line[at] == name[at] {
        at += 1;
    }
    at == name.len() && at < line.len() && line[at] == b'\t'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_found_by_its_own_name() {
        for row in TABLES.into_iter().flat_map(rows) {
            let (name, words) = row.split_once('\t').expect("a name, a tab and words");
            assert_eq!(WordList::named(name).0, words, "{name} is there twice");
        }
    }
}
