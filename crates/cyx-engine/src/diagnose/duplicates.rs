//! Long logs are mostly the same lines with other numbers. The prefilter takes all digits alike, so such a line
//! can hold nothing new, and is not scanned again.

use memchr::memchr_iter;

const SLOTS: usize = 4096;

/// Hashes of recent lines. One that was pushed out is only scanned once more.
#[derive(Default)]
pub(crate) struct DuplicateFilter(Vec<u64>);

/// The lines of a text that are no repeats.
pub(crate) struct UniqueLines {
    pub text: String,
    /// Where each starts here, and where it did in the whole text.
    starts: Vec<(usize, usize)>,
}

impl UniqueLines {
    pub(crate) fn origin(&self, offset: usize) -> usize {
        let (here, there) = self.starts[self.starts.partition_point(|(start, _)| *start <= offset) - 1];
        there + offset - here
    }
}

impl DuplicateFilter {
    /// `text` is whole lines.
    pub(crate) fn without(&mut self, text: &str) -> UniqueLines {
        self.0.resize(SLOTS, 0);
        let masked: Vec<_> = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect();
        let mut unique = UniqueLines { text: String::new(), starts: vec![(0, 0)] };
        let mut start = 0;
        for end in memchr_iter(b'\n', &masked).map(|newline| newline + 1) {
            let hash = hash(&masked[start..end]);
            if std::mem::replace(&mut self.0[(hash >> 32) as usize % SLOTS], hash) != hash {
                unique.starts.push((unique.text.len(), start));
                unique.text += &text[start..end];
            }
            start = end;
        }
        unique
    }
}

/// Eight bytes at a step, since the standard hasher would cost much of what is saved.
fn hash(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let rest = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let mix = |hash: u64, word: u64| {
        let wide = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        wide as u64 ^ (wide >> 64) as u64
    };
    words.iter().map(|word| u64::from_le_bytes(*word)).chain([rest]).fold(bytes.len() as u64, mix)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_lines_that_differ_in_more_than_their_digits_are_left() {
        let text = "job 12 done\njob 34 done\njob 34 lost\n";
        let unique = super::DuplicateFilter::default().without(text);
        assert_eq!(unique.text, "job 12 done\njob 34 lost\n");
        assert_eq!(unique.origin(unique.text.find("lost").unwrap()), text.find("lost").unwrap());
    }
}
