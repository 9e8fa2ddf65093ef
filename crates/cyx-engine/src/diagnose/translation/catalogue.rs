//! Reads a GNU `.mo` file where it lies: two tables of lengths and offsets, for the English strings and their
//! translations. Every offset is checked, so damage costs only the entries that it touches.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// No more of a file is read. GCC's catalogues, the largest in common use, have about 3 MiB.
pub(super) const MAX_BYTES: u64 = 8 * 1024 * 1024;
/// A longer translation is a help text. The limit also bounds the time on a file whose entries overlap.
const MAX_ENTRY_BYTES: usize = 2048;
const MAX_ENTRIES: usize = 40_000;
const MAGIC: u32 = 0x9504_12de;
/// Ends the context that may come before an English string.
const CONTEXT_END: char = '\u{4}';

/// The marks that a program puts around a name in this language.
pub(super) struct Quotes {
    pub open: String,
    pub close: String,
}

pub(super) struct Catalogue<'a> {
    bytes: &'a [u8],
    is_big_endian: bool,
    count: usize,
    /// Where the two tables start.
    originals: usize,
    translations: usize,
    encoding: &'static Encoding,
}

impl<'a> Catalogue<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let is_big_endian = bytes.starts_with(&MAGIC.to_be_bytes());
        if !is_big_endian && !bytes.starts_with(&MAGIC.to_le_bytes()) {
            return None;
        }
        let mut catalogue = Self { bytes, is_big_endian, count: 0, originals: 0, translations: 0, encoding: UTF_8 };
        catalogue.count = catalogue.number(8)?.min(MAX_ENTRIES);
        catalogue.originals = catalogue.number(12)?;
        catalogue.translations = catalogue.number(16)?;
        // The first entry is the header.
        let header = String::from_utf8_lossy(catalogue.string(catalogue.translations, 0).unwrap_or_default());
        let charset = header.split_once("charset=").and_then(|(_, rest)| rest.lines().next());
        catalogue.encoding = charset.and_then(|it| Encoding::for_label(it.as_bytes())).unwrap_or(UTF_8);
        Some(catalogue)
    }

    /// The English string and the translation, for each plural form that `is_wanted`.
    pub(super) fn entries(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<(&'a str, String)> {
        let mut entries = Vec::new();
        for index in 1..self.count {
            let Some(forms) = self.translation(index) else { continue };
            for (form, translation) in forms.split('\0').enumerate().filter(|(_, it)| is_wanted(it)) {
                let english = self.original(index).and_then(|it| it.split('\0').take(form + 1).last());
                entries.extend(english.map(|english| (english, translation.to_owned())));
            }
        }
        entries
    }

    /// gnulib and GCC have translators give the marks as the translations of `` ` `` and `'`.
    pub(super) fn quotes(&self) -> Option<Quotes> {
        let mark = |english: &[u8]| {
            let index = (1..self.count).find(|index| self.string(self.originals, *index) == Some(english))?;
            self.translation(index).map(Cow::into_owned).filter(|mark| !mark.is_empty())
        };
        Some(Quotes { open: mark(b"`")?, close: mark(b"'")? })
    }

    /// Whether any of its English strings, which lie one after another, has this word.
    pub(super) fn has_english_word(&self, word: &str) -> bool {
        let start_of = |table: usize| self.number(table.checked_add(4)?);
        let text = || self.bytes.get(start_of(self.originals)?..start_of(self.translations)?);
        let Some(text) = text().filter(|_| word.is_ascii()) else { return false };
        let is_letter = |at: Option<usize>| at.and_then(|at| text.get(at)).is_some_and(u8::is_ascii_alphabetic);
        memchr::memmem::find_iter(text, word)
            .any(|at| !is_letter(at.checked_sub(1)) && !is_letter(Some(at + word.len())))
    }

    fn original(&self, index: usize) -> Option<&'a str> {
        str::from_utf8(self.string(self.originals, index)?).ok()?.rsplit(CONTEXT_END).next()
    }

    fn translation(&self, index: usize) -> Option<Cow<'a, str>> {
        let bytes = self.string(self.translations, index)?;
        // Nearly all are UTF-8, and encoding_rs is not optimised in the release profile.
        if self.encoding == UTF_8 {
            return str::from_utf8(bytes).ok().map(Cow::Borrowed);
        }
        self.encoding.decode_without_bom_handling_and_without_replacement(bytes)
    }

    fn string(&self, table: usize, index: usize) -> Option<&'a [u8]> {
        let at = table.checked_add(index * 8)?;
        let length = self.number(at).filter(|length| *length <= MAX_ENTRY_BYTES)?;
        self.bytes.get(self.number(at + 4)?..)?.get(..length)
    }

    fn number(&self, at: usize) -> Option<usize> {
        let bytes = *self.bytes.get(at..)?.first_chunk()?;
        usize::try_from(if self.is_big_endian { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) }).ok()
    }
}
