//! Text that the person has marked `<private>`.

use std::ops::Range;

pub const MASK: &str = "[private]";
const OPENING: &str = "<private>";
const CLOSING: &str = "</private>";

/// With their tags. One that is left open runs to the end.
pub(crate) fn spans(text: &str) -> Vec<Range<usize>> {
    let has = |at: usize, tag: &str| text.get(at..at + tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    let mut spans = Vec::<Range<usize>>::new();
    let mut depth = 0_usize;
    for (at, _) in text.match_indices('<') {
        if has(at, OPENING) {
            spans.extend((depth == 0).then_some(at..text.len()));
            depth += 1;
        } else if has(at, CLOSING) && depth > 0 {
            depth -= 1;
            if depth == 0
                && let Some(span) = spans.last_mut()
            {
                span.end = at + CLOSING.len();
            }
        }
    }
    spans
}

/// The runs of letters and digits in a text.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::super::Redactor;

    #[test]
    fn it_goes_when_nested_shouted_left_open_or_repeated() {
        let mut redactor = Redactor::default();
        assert_eq!(redactor.for_storage("a <private>b <private>c</private> d</private> e"), "a [private] e");
        assert_eq!(redactor.for_storage("a </private> <PRIVATE>é\nb"), "a </private> [private]");
        redactor.learn_private("call the client <private>the client is Marzipan 42</private>");
        assert_eq!(redactor.for_storage("The client, marzipan, is 42."), "The client, [private], is [private].");
    }
}
