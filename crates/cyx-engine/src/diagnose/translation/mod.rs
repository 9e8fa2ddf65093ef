//! Turns translated messages back into the English that patterns read.
//!
//! The gettext catalogues that translated a message hold its English too. A few common wordings are built in, for a log
//! from another machine, and statuses 126 and 127 speak for themselves.

mod catalogue;
mod domains;
mod line;
mod locale;
mod message;
mod status;
mod wordings;

use std::borrow::Cow;
use std::collections::HashSet;

use crate::context::Context;
use catalogue::Catalogue;
use cyx_core::failure::Failure;
use cyx_core::syntax::Line;
use line::Translator;
use message::Message;

/// Only this many lines at each end of the output are translated, and only short ones, which bounds the time.
const FIRST_LINES: usize = 10;
const LAST_LINES: usize = 60;
const MAX_LINE_BYTES: usize = 600;
/// Bounds the messages that each line is compared with.
const MAX_MESSAGES: usize = 500;
const MAX_READINGS: usize = 3;
/// A message is looked at more closely if each run of this many bytes in its words is in the output.
const GRAM_BYTES: usize = 4;

/// The failure as an English locale may have shown it, and nothing if that is how it reads already. There are several
/// readings where a language has one wording for, say, both `cannot remove` and `failed to remove`.
pub(super) fn english_readings(failure: &Failure, line: &Line, context: &Context) -> Vec<Failure> {
    let languages = locale::languages(line, context);
    let is_foreign_locale = !languages.is_empty();
    let mut outputs = translate(&failure.output, languages, line, context);
    let best = outputs.first().unwrap_or(&failure.output);
    outputs.extend(status::restate(failure.exit_code, best, is_foreign_locale, line, context));
    outputs.into_iter().map(|output| Failure { output, ..failure.clone() }).collect()
}

fn translate(output: &str, mut languages: Vec<String>, line: &Line, context: &Context) -> Vec<String> {
    let count = output.lines().count();
    let is_read =
        |index: usize, text: &str| (index < FIRST_LINES || index + LAST_LINES >= count) && text.len() <= MAX_LINE_BYTES;
    let lines: Vec<_> = output.lines().enumerate().filter(|(at, text)| is_read(*at, text)).map(|(_, it)| it).collect();
    let wordings = wordings::found_in(&lines);
    for wording in &wordings {
        if !languages.iter().any(|it| it == wording.language) {
            languages.push(wording.language.to_owned());
        }
    }
    if languages.is_empty() {
        return Vec::new();
    }

    let domains = domains::of(line, &lines, wordings.iter().map(|it| it.domain));
    let files = domains::catalogue_files(&languages, &domains, line, context);
    let grams: HashSet<_> = lines.iter().flat_map(|text| text.as_bytes().windows(GRAM_BYTES)).collect();
    let may_occur = |translation: &str| {
        message::words(translation).all(|word| word.as_bytes().windows(GRAM_BYTES).all(|gram| grams.contains(gram)))
    };
    let mut translator = Translator { messages: Vec::new(), quotes: Vec::new(), typed: &line.text };
    for bytes in files.iter().filter_map(|file| context.read_bytes(file, catalogue::MAX_BYTES)) {
        let Some(catalogue) = Catalogue::parse(&bytes) else {
            tracing::debug!("a damaged gettext catalogue is passed over");
            continue;
        };
        let quotes = catalogue.quotes();
        let entries = catalogue.entries(&may_occur);
        let messages = entries
            .iter()
            .flat_map(|(english, translation)| Message::of_each_line(english, translation, quotes.as_ref()))
            .filter(|it| lines.iter().any(|text| it.may_be_in(text)))
            // Spanish has `error: ` for `Error: `, which must not change the line of a program that speaks English.
            .filter(|it| !it.words().all(|word| catalogue.has_english_word(word)))
            .take(MAX_MESSAGES - translator.messages.len());
        translator.messages.extend(Message::merged(messages));
        translator.quotes.extend(quotes);
    }
    let built_in = wordings::of(&languages).flat_map(|it| Message::of_each_line(it.english, it.translation, None));
    translator.messages.extend(built_in);

    let read = |reading: usize| {
        let english = |(index, text)| {
            is_read(index, text)
                .then(|| translator.line(text, reading))
                .flatten()
                .map_or(Cow::Borrowed(text), Cow::Owned)
        };
        let english: Vec<_> = output.lines().enumerate().map(english).collect();
        english.iter().any(|it| matches!(it, Cow::Owned(_))).then(|| english.join("\n") + "\n")
    };
    let count = translator.messages.iter().map(Message::readings).max().unwrap_or(0);
    let mut readings: Vec<_> = (0..count.min(MAX_READINGS)).filter_map(read).collect();
    readings.dedup();
    readings
}
