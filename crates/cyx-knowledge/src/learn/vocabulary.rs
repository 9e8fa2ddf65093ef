//! The words of a text that say what it is about, and whether two texts speak of one thing.

use cyx_core::failure::is_general_word;
use cyx_core::tables::WordList;

const RELATED_WORDS: WordList = WordList::named("related-words");
const PACKAGE_AFFIXES: [&str; 8] = ["dev", "devel", "python", "python3", "node", "types", "utils", "tools"];
/// Shorter words are inside longer ones by chance.
const MIN_PART_LEN: usize = 4;
const MIN_STEM_LEN: usize = 5;

pub(crate) struct Vocabulary(Vec<String>);

impl Vocabulary {
    /// Of an absolute path only the last two parts count, since the others name the person and the project.
    pub(crate) fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        fn tail(word: &str) -> &str {
            let is_absolute = word.trim_start_matches(['\'', '"', '`', '(']).starts_with('/');
            word.rmatch_indices('/').nth(1).filter(|_| is_absolute).map_or(word, |(at, _)| &word[at..])
        }
        let words = texts.into_iter().flat_map(str::split_whitespace).map(tail);
        let words = words.flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
        let mut words: Vec<_> =
            words.flat_map(|word| [word].into_iter().chain(humps(word))).map(str::to_lowercase).collect();
        words.sort();
        words.dedup();
        Self(words)
    }

    /// `libasound2-dev` is about `asound`.
    pub(crate) fn of_packages(names: &[&str]) -> Self {
        let words = Self::of(names.iter().copied()).0;
        let bare =
            |word: &String| word.strip_prefix("lib").unwrap_or(word).trim_end_matches(char::is_numeric).to_owned();
        let words = words.iter().flat_map(|word| [word.clone(), bare(word)]);
        Self(words.filter(|word| !PACKAGE_AFFIXES.contains(&word.as_str())).collect())
    }

    pub(crate) fn without(mut self, other: &Self) -> Self {
        self.0.retain(|word| !other.0.contains(word));
        self
    }

    pub(crate) fn has_any(&self, list: WordList) -> bool {
        self.0.iter().any(|word| list.contains(word) || list.contains(stem(word)))
    }

    /// As `proto` and `protobuf`, `libyaml` and `yaml`, or `migrate` and `migrations` do.
    pub(crate) fn shares_stem(&self, other: &Self) -> bool {
        self.telling().any(|one| other.telling().any(|other| is_same_stem(one, other)))
    }

    /// As `db` and `postgres` do.
    pub(crate) fn shares_subject(&self, other: &Self) -> bool {
        RELATED_WORDS.iter().any(|group| {
            let is_in_group =
                |word: &String| group.split(',').any(|it| it == word || Some(it) == word.strip_suffix('s'));
            self.0.iter().any(is_in_group) && other.0.iter().any(is_in_group)
        })
    }

    fn telling(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|word| word.len() > 2 && !is_general_word(word))
    }
}

/// The parts of `LockError`.
fn humps(word: &str) -> Vec<&str> {
    let pairs = word.char_indices().zip(word.chars().skip(1));
    let ends =
        pairs.filter(|((_, c), next)| c.is_lowercase() && next.is_uppercase()).map(|((at, c), _)| at + c.len_utf8());
    let bounds: Vec<_> = [0].into_iter().chain(ends).chain([word.len()]).collect();
    bounds.windows(2).map(|pair| &word[pair[0]..pair[1]]).collect()
}

fn stem(word: &str) -> &str {
    let mut stems = ["ing", "ed", "es", "s", "e"].into_iter().filter_map(|ending| word.strip_suffix(ending));
    stems.find(|stem| stem.len() > 2).unwrap_or(word)
}

pub(crate) fn is_same_stem(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(stem);
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let shared = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    short == long
        || (short.len() >= MIN_PART_LEN && (long.starts_with(short) || long.ends_with(short)))
        || (shared >= MIN_STEM_LEN && shared + 2 >= short.len())
}
