//! One line of a translated format string, with the English that it stands for.

use std::ops::Range;

use super::catalogue::Quotes;

/// With fewer bytes of letters, a message would be found by chance.
const MIN_WEIGHT: usize = 3;

#[derive(Debug, PartialEq)]
enum Piece {
    Literal(String),
    /// `key` is the argument's position, or its name in Python's `%(name)s`.
    Argument {
        key: String,
        is_number: bool,
    },
}

impl Piece {
    fn is_space(&self) -> bool {
        matches!(self, Self::Literal(text) if text == " ")
    }
}

pub(super) struct Message {
    translation: Vec<Piece>,
    /// Each English message that has this translation.
    english: Vec<Vec<Piece>>,
    /// Like `error: `, it stands before other text.
    is_label: bool,
    /// The bytes of its letters. Of two messages that fit, the heavier is right.
    pub weight: usize,
}

/// Where a message is in a text, and the values that were put into it.
pub(super) struct Found<'a> {
    pub span: Range<usize>,
    arguments: Vec<(&'a str, &'a str)>,
}

impl Message {
    /// Lines are paired in order. Where a paragraph is wrapped into fewer lines than the English, its last line stands
    /// for the rest; where into more, those left over stand for nothing.
    pub(super) fn of_each_line(english: &str, translation: &str, quotes: Option<&Quotes>) -> Vec<Self> {
        // A lone `file` or `NAME` is more likely to be the name of someone's file. `Killed` is a message.
        let is_word = english.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_capitalised = matches!(english.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        if english == translation || (is_word && !is_capitalised) {
            return Vec::new();
        }
        // GCC writes its quotation marks as `%<` and `%>`.
        let (open, close) = quotes.map_or(("‘", "’"), |it| (&it.open, &it.close));
        let translations = lines(&translation.replace("%<", open).replace("%>", close));
        let mut originals = lines(&english.replace("%<", "‘").replace("%>", "’")).into_iter();
        let count = translations.len();
        let pair = |(index, translation)| {
            let mut english = originals.next().unwrap_or_default();
            if index + 1 == count {
                english
                    .extend(originals.by_ref().flat_map(|line| [Piece::Literal("\n".into())].into_iter().chain(line)));
            }
            Self::new(english, translation)
        };
        translations.into_iter().enumerate().filter_map(pair).collect()
    }

    fn new(mut english: Vec<Piece>, mut translation: Vec<Piece>) -> Option<Self> {
        for pieces in [&mut english, &mut translation] {
            if let Some(Piece::Literal(text)) = pieces.first_mut() {
                *text = text.trim_start().to_owned();
            }
        }
        // The screen keeps no space at the end of a line. After an argument it stays, to show where that ends.
        if let Some(Piece::Literal(text)) = translation.last_mut().filter(|it| !it.is_space()) {
            text.truncate(text.trim_end().len());
        }
        translation.retain(|piece| !matches!(piece, Piece::Literal(text) if text.is_empty()));
        let is_label = matches!(english.last(), Some(Piece::Literal(text)) if text.ends_with(' '));
        let mut message = Self { translation, english: vec![english], is_label, weight: 0 };
        message.weight = message.words().map(str::len).sum();
        (message.weight >= MIN_WEIGHT).then_some(message)
    }

    /// One message for each translation.
    pub(super) fn merged(messages: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut merged = Vec::<Self>::new();
        for message in messages {
            match merged.iter_mut().find(|it| it.translation == message.translation && it.is_label == message.is_label)
            {
                Some(twin) => twin.english.extend(message.english),
                None => merged.push(message),
            }
        }
        merged
    }

    pub(super) fn readings(&self) -> usize {
        self.english.len()
    }

    fn literals(&self) -> impl Iterator<Item = &str> {
        self.translation.iter().filter_map(|piece| match piece {
            Piece::Literal(text) => Some(text.as_str()),
            Piece::Argument { .. } => None,
        })
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.literals().flat_map(|text| text.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty())
    }

    pub(super) fn may_be_in(&self, text: &str) -> bool {
        self.literals().all(|literal| text.contains(literal))
    }

    /// The message, if it begins at `start` and ends where one can. Each argument is as short as it can be.
    pub(super) fn find_at<'a>(&'a self, text: &'a str, start: usize) -> Option<Found<'a>> {
        let mut rest = &text[start..];
        let mut arguments = Vec::new();
        for (index, piece) in self.translation.iter().enumerate() {
            match piece {
                Piece::Literal(_) if piece.is_space() && rest.is_empty() => {}
                Piece::Literal(literal) => rest = rest.strip_prefix(literal.as_str())?,
                Piece::Argument { key, is_number } => {
                    let following = &self.translation[index + 1..];
                    let length = if *is_number { number_length(rest) } else { self.text_length(rest, following) }?;
                    arguments.push((key.as_str(), &rest[..length]));
                    rest = &rest[length..];
                }
            }
        }
        let is_inside_word = text[..text.len() - rest.len()].ends_with(char::is_alphanumeric)
            && !rest.chars().next().is_none_or(char::is_whitespace);
        let fits = if self.is_label { !is_inside_word } else { follows_message(rest) };
        let rest = if self.is_label { rest.trim_start() } else { rest };
        fits.then(|| Found { span: start..text.len() - rest.len(), arguments })
    }

    fn text_length(&self, text: &str, following: &[Piece]) -> Option<usize> {
        match following {
            [] => Some(colon(text).map_or(text.len(), |colon| colon.start)),
            [last] if last.is_space() => Some(text.find(' ').unwrap_or(text.len())),
            [Piece::Literal(last)] if !self.is_label => {
                text.match_indices(last.as_str()).map(|(at, _)| at).find(|at| follows_message(&text[at + last.len()..]))
            }
            [Piece::Literal(next), ..] => text.find(next.as_str()),
            [Piece::Argument { .. }, ..] => Some(0),
        }
    }

    /// None if the English needs an argument that the translation has on another line.
    pub(super) fn in_english(
        &self,
        found: &Found<'_>,
        reading: usize,
        convert: impl Fn(&str) -> String,
    ) -> Option<String> {
        let fill = |piece: &Piece| match piece {
            Piece::Literal(text) => Some(text.clone()),
            Piece::Argument { key, .. } => found.arguments.iter().find(|it| it.0 == key).map(|it| convert(it.1)),
        };
        self.english.get(reading).or(self.english.first())?.iter().map(fill).collect()
    }
}

/// The first colon that parts two messages, with the spaces that French puts before it and most languages after.
pub(super) fn colon(text: &str) -> Option<Range<usize>> {
    text.match_indices([':', '：']).find_map(|(at, mark)| {
        let after = &text[at + mark.len()..];
        let parts = mark != ":" || after.is_empty() || after.starts_with(' ');
        parts.then(|| text[..at].trim_end().len()..text.len() - after.strip_prefix(' ').unwrap_or(after).len())
    })
}

fn follows_message(rest: &str) -> bool {
    let next = rest.trim_start();
    matches!(next, "" | ".")
        || next.starts_with([':', '：', '(', ')', '。'])
        || next.starts_with(". ")
        || rest.starts_with(" - ")
}

fn number_length(text: &str) -> Option<usize> {
    let digits = text.trim_start_matches([' ', '-']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < digits.len()).then_some(text.len() - rest.len())
}

/// What a format string prints whatever its arguments are, split at white space.
pub(super) fn words(format: &str) -> impl Iterator<Item = &str> {
    let literals = format.split('%').enumerate();
    literals.flat_map(|(index, text)| text[if index == 0 { 0 } else { conversion_length(text) }..].split_whitespace())
}

/// Of the conversion that `text` begins with, after its `%`: `2$s`, `-10lu`, `.*s`, Python's `(name)s`, GCC's `qs` or
/// ld's `pB`.
fn conversion_length(text: &str) -> usize {
    let rest = text.strip_prefix('(').and_then(|it| it.split_once(')')).map_or(text, |(_, rest)| rest);
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "$#+-.*'hjlqtz".contains(c));
    let letters = match rest.as_bytes() {
        [b'p', b'A'..=b'Z', ..] => 2,
        [b'a'..=b'z' | b'A'..=b'Z' | b'<' | b'>', ..] => 1,
        _ => return 0,
    };
    text.len() - rest.len() + letters
}

/// The pieces of each line that is not blank.
fn lines(format: &str) -> Vec<Vec<Piece>> {
    let mut position = 0;
    // Git formats some messages twice, so that `%%s` is an argument too.
    let format = format.replace("%%s", "%s");
    format.lines().filter(|line| !line.trim().is_empty()).map(|line| pieces(line, &mut position)).collect()
}

/// `position` counts the arguments that earlier lines have used.
fn pieces(mut line: &str, position: &mut usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut literal = String::new();
    while let Some((before, after)) = line.split_once('%') {
        literal.push_str(before);
        let (conversion, rest) = after.split_at(conversion_length(after));
        line = rest;
        if conversion.is_empty() {
            literal.push('%');
            line = rest.strip_prefix('%').unwrap_or(rest);
            continue;
        }
        let key = match conversion.split_once(['$', ')']) {
            Some((key, _)) => key.to_owned(),
            // glibc's `%m` prints the errno, and takes no argument.
            None if conversion == "m" => conversion.to_owned(),
            None => {
                *position += 1 + conversion.matches('*').count();
                position.to_string()
            }
        };
        if !literal.is_empty() {
            pieces.push(Piece::Literal(std::mem::take(&mut literal)));
        }
        pieces.push(Piece::Argument { key, is_number: conversion.ends_with(['d', 'i', 'u']) });
    }
    literal.push_str(line);
    pieces.extend((!literal.is_empty()).then_some(Piece::Literal(literal)));
    pieces
}
