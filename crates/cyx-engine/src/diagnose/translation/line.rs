//! Takes a line apart into the messages that it was put together from, as `ls: ` + `cannot access %s` + `: ` + an errno.

use std::cmp::Reverse;

use super::catalogue::Quotes;
use super::message::{Message, colon};

/// What may stand before a message inside a line.
const OPENERS: [&str; 6] = [": ", "：", "*** ", "] ", "(", " - "];
/// These bound the time that a line takes.
const MAX_STARTS: usize = 12;
const MAX_DEPTH: usize = 4;

pub(super) struct Translator<'a> {
    /// Of two that weigh the same, the first wins.
    pub messages: Vec<Message>,
    pub quotes: Vec<Quotes>,
    /// The command line. What the person typed is a name, even where a catalogue has the same words.
    pub typed: &'a str,
}

impl Translator<'_> {
    /// None if it holds no known message. `reading` chooses among English messages that have the same translation.
    pub(super) fn line(&self, text: &str, reading: usize) -> Option<String> {
        let mut messages: Vec<_> = self.messages.iter().filter(|it| it.may_be_in(text)).collect();
        messages.sort_by_key(|it| Reverse(it.weight));
        let english = self.translate(text, &messages, reading, MAX_DEPTH)?;
        Some(english.trim_end().to_owned()).filter(|english| english != text)
    }

    /// Replaces the heaviest message, and then those in its arguments and on each side of it.
    fn translate(&self, text: &str, messages: &[&Message], reading: usize, depth: usize) -> Option<String> {
        let depth = depth.checked_sub(1)?;
        let starts = starts(text);
        let side = |text: &str| self.translate(text, messages, reading, depth).unwrap_or_else(|| self.punctuate(text));
        let argument = |text: &str| {
            self.requote(text)
                .or_else(|| self.translate(text, messages, reading, depth))
                .unwrap_or_else(|| text.to_owned())
        };
        let (found, english) = messages.iter().filter(|it| it.may_be_in(text)).find_map(|message| {
            let mut places = starts.iter().filter_map(|start| message.find_at(text, *start));
            let found = places.find(|it| !self.typed.contains(text[it.span.clone()].trim_end()))?;
            // Checked first, since arguments are costly to convert.
            message.in_english(&found, reading, str::to_owned)?;
            Some((found.span.clone(), message.in_english(&found, reading, argument)?))
        })?;
        Some(side(&text[..found.start]) + &english + &side(&text[found.end..]))
    }

    /// Text between messages, with English colons and quotation marks.
    fn punctuate(&self, mut text: &str) -> String {
        let name = |text: &str| self.requote(text).unwrap_or_else(|| text.to_owned());
        let mut english = String::new();
        while let Some(colon) = colon(text) {
            english += &name(&text[..colon.start]);
            english += ": ";
            text = &text[colon.end..];
        }
        english + &name(text)
    }

    /// `‘a’` for `„a“`, unless the person typed those marks.
    fn requote(&self, text: &str) -> Option<String> {
        let name = self.quotes.iter().find_map(|it| text.strip_prefix(&it.open)?.strip_suffix(&it.close))?;
        (text.is_ascii() || !self.typed.contains(text)).then(|| format!("‘{name}’"))
    }
}

/// Where a message may begin. The last place comes first, so that a leading `%s` does not take in the program's name.
fn starts(text: &str) -> Vec<usize> {
    let after_openers = OPENERS.iter().flat_map(|it| text.match_indices(it).map(|(at, opener)| at + opener.len()));
    let mut starts: Vec<_> = after_openers.chain([0]).map(|at| text.len() - text[at..].trim_start().len()).collect();
    starts.sort_unstable();
    starts.truncate(MAX_STARTS);
    starts.reverse();
    starts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn english(entries: &[(&str, &str)], typed: &str, text: &str) -> String {
        let quotes = Quotes { open: "«\u{a0}".into(), close: "\u{a0}»".into() };
        let messages = entries.iter().flat_map(|it| Message::of_each_line(it.0, it.1, Some(&quotes))).collect();
        let translator = Translator { messages, quotes: vec![quotes], typed };
        text.lines().map(|line| translator.line(line, 0).unwrap_or_else(|| line.into())).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn arguments_go_back_to_their_english_places() {
        let entries = [("cannot move %s to %s", "%2$s へ %1$s を移せません"), ("Disk full", "満杯です")];
        assert_eq!(
            english(&entries, "", "mv: 'b' へ 'a' を移せません：満杯です"),
            "mv: cannot move 'a' to 'b': Disk full"
        );
        let entries = [("%(count)d%% of %(name)s lost", "%(name)s perdu à %(count)d%%")];
        assert_eq!(english(&entries, "", "x : a.txt perdu à 12%"), "x: 12% of a.txt lost");
        assert_eq!(english(&entries, "", "x : a.txt perdu à moitié%"), "x : a.txt perdu à moitié%");
    }

    #[test]
    fn labels_quotes_and_nested_messages_are_english_too() {
        let entries = [
            ("error: ", "erreur\u{a0}: "),
            ("%qs needs %<-x%>: %s", "%qs veut %<-x%> : %s"),
            ("too old", "trop vieux"),
        ];
        let text = "a.c:1: erreur\u{a0}: «\u{a0}f\u{a0}» veut «\u{a0}-x\u{a0}» : trop vieux";
        assert_eq!(english(&entries, "", text), "a.c:1: error: ‘f’ needs ‘-x’: too old");
    }

    #[test]
    fn a_paragraph_may_be_wrapped_otherwise() {
        let entries = [("one %s\ntwo\nthree\n", "eins %s\nzwei und drei\n")];
        assert_eq!(english(&entries, "", "eins a\nzwei und drei"), "one a\ntwo\nthree");
    }

    #[test]
    fn a_name_that_reads_like_a_message_stays() {
        let entries = [("file", "archivo"), ("new file", "archivo nuevo"), ("Not there", "No existe")];
        assert_eq!(english(&entries, "./run", "cat: archivo: No existe"), "cat: archivo: Not there");
        assert_eq!(
            english(&entries, "cat 'archivo nuevo'", "cat: archivo nuevo: No existe"),
            "cat: archivo nuevo: Not there"
        );
    }

    proptest! {
        #[test]
        fn any_format_is_safe_and_leaves_other_lines_alone(
            original in "(%|%s|%d|%2\\$s|%\\(|\\)|: |：|\n| |é|abc){0,8}",
            translation in "(%|%s|%d|%2\\$s|%\\(|\\)|: |：|\n| |é|語|xyz){0,8}",
            text in "(%|: |：| |\u{a0}|é|語|xyz|1|\\(){0,12}",
        ) {
            english(&[(&original, &translation)], "", &text);
            prop_assert_eq!(english(&[(&original, &translation)], "", "ls: no: 1"), "ls: no: 1");
        }
    }
}
