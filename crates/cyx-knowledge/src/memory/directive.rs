//! Whether two wordings are one rule. A merged wording is lost, so any word that narrows a rule keeps it apart.

use std::sync::LazyLock;

use regex::Regex;

use super::Similarity;
use super::statement::{NEGATION, NEGATIONS, caseless_regex, clauses};
use super::words::{Word, words};

/// How close in meaning two rules must be, and how close the words in which they differ.
const SAME_MEANING: f32 = 0.75;
const SAME_WORDS: f32 = 0.6;
/// Where only one has more words, which may narrow it.
const SAME_MEANING_WITH_MORE: f32 = 0.9;
const SCOPE_PREPOSITIONS: [&str; 6] = ["in", "for", "on", "when", "while", "if"];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Wanted,
    Banned,
    /// The occasion, or the source: "test before a push" is not "push before a test".
    Before,
    After,
    From,
}

struct Part {
    word: Word,
    side: Side,
    /// It says where the rule holds: "in tests".
    is_scope: bool,
    /// It says what the chosen tool is for: "search with rg".
    is_purpose: bool,
}

pub(super) struct Directive<'a> {
    text: &'a str,
    parts: Vec<Part>,
}

/// With every ban as "not X", and every condition as "X before Y".
fn normalized(clause: &str) -> String {
    static REWRITES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        let banned = "forbidden|banned|prohibited|not allowed|off[- ]limits|avoided|wrong|a no-go";
        [
            (r"(?:^| )(?:because|since|so that) .*".into(), ""),
            (format!("^(.+?) (?:is|are|should be|must be) (?:{banned})"), "not $1"),
            ("^(.+?) (?:must|should|may|is|are)(?: not| never|n['’]t)(?: to)? be ".into(), "not $1 "),
            ("leave (.+) alone|(?:stay|keep) (?:away from|out of) (.+)|hands off (.+)".into(), "not edit $1$2$3"),
            ("keep (.+) out of ".into(), "not $1 "),
            ("(?:^| )(?:leave out|omit|quit|refrain from) ".into(), " not "),
            ("(prefer|favou?r) (.+?) (?:over|to) ".into(), "$2 not "),
            (format!(r"(?-u:\b)(?:{NEGATIONS}) (.+) (?:without|unless|until) (.+)"), "$2 before $1"),
            (" without ".into(), " not "),
        ]
        .map(|(source, replacement): (String, _)| (caseless_regex(&source), replacement))
        .into()
    });
    let rewritten =
        REWRITES.iter().fold(clause.trim().to_owned(), |text, (regex, to)| regex.replace(&text, *to).into());
    NEGATION.replace_all(&rewritten, "not").into()
}

impl<'a> Directive<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut parts = Vec::new();
        for clause in clauses(text) {
            let words = words(&normalized(clause));
            let tool_at = words.iter().position(|word| word.is_any(&["with", "using", "via"])).unwrap_or(0);
            let mut side = Side::Wanted;
            let mut is_scope = false;
            for (at, word) in words.into_iter().enumerate() {
                match word.term.as_str() {
                    "not" => (side, is_scope) = (Side::Banned, false),
                    "before" if side == Side::Wanted => side = Side::Before,
                    "after" if side == Side::Wanted => side = Side::After,
                    "from" if side == Side::Wanted => side = Side::From,
                    "to" if side == Side::From => side = Side::Wanted,
                    _ if word.is_any(&SCOPE_PREPOSITIONS) => is_scope = true,
                    _ if (word.is("grammar") && word.text != "after") || word.is("emphasis") => {}
                    _ => parts.push(Part { word, side, is_scope, is_purpose: at < tool_at }),
                }
            }
        }
        let mut directive = Self { text, parts };
        // In "tabs, not spaces, in Go" the scope belongs to the whole choice, wherever it stands.
        if directive.is_choice() {
            directive.parts.iter_mut().filter(|part| part.is_scope).for_each(|part| part.side = Side::Wanted);
        }
        directive
    }

    fn has(&self, side: Side) -> bool {
        self.parts.iter().any(|part| part.side == side && !part.is_scope)
    }

    /// It says both what to do and what not to.
    pub(super) fn is_choice(&self) -> bool {
        self.has(Side::Wanted) && self.has(Side::Banned)
    }

    fn holds(&self, part: &Part) -> bool {
        self.parts.iter().any(|own| own.word.term == part.word.term && own.side == part.side)
    }

    /// The words that the other lacks. "Never npm" is half of "pnpm, not npm", and lacks nothing of that half.
    fn beyond(&self, other: &Self) -> Vec<&Part> {
        let is_choice = self.is_choice();
        let has_other_purpose = other.parts.iter().any(|it| it.is_purpose && !self.holds(it));
        let may_add_purpose = is_choice && other.is_choice() && !has_other_purpose;
        let categories: Vec<_> = self.parts.iter().filter_map(|part| part.word.category()).collect();
        let is_implied = |part: &Part| {
            let is_other_half = is_choice && !part.is_scope && !other.has(part.side);
            let names_the_sort =
                self.has(Side::Wanted) && categories.iter().any(|it| it.nouns.contains(&part.word.term));
            (is_other_half && [Side::Wanted, Side::Banned].contains(&part.side))
                || names_the_sort
                || (may_add_purpose && part.is_purpose)
        };
        self.parts.iter().filter(|part| !other.holds(part) && !is_implied(part)).collect()
    }

    /// A word is on one side here and on another there, as when one wants what the other bans.
    fn clashes_with(&self, other: &Self) -> bool {
        let mut own = self.parts.iter().filter(|part| !part.word.is("optional") && !other.holds(part));
        let others: Vec<_> = other.parts.iter().filter(|part| !self.holds(part)).collect();
        own.any(|part| others.iter().any(|it| it.word.term == part.word.term))
    }

    pub(super) fn is_same(&self, other: &Self, similarity: Similarity<'_>) -> bool {
        let shares_a_word = self.parts.iter().any(|part| other.holds(part));
        if !shares_a_word || self.clashes_with(other) {
            return false;
        }
        let extras = [self.beyond(other), other.beyond(self)];
        let is_optional = |extra: &[&Part]| extra.iter().all(|part| part.word.is("optional"));
        match &extras {
            // Not on both sides: writing tests is not running them.
            [one, other] | [other, one] if one.is_empty() && is_optional(other) => true,
            _ => self.means_the_same(other, &extras, similarity),
        }
    }

    /// The search model finds all rules on one subject close, so it is asked only where no name or scope differs.
    fn means_the_same(&self, other: &Self, extras: &[Vec<&Part>; 2], similarity: Similarity<'_>) -> bool {
        let tells_apart = |part: &&Part| {
            let word = &part.word;
            let is_name = word.is_capitalized
                && !self.text.to_lowercase().starts_with(&word.text)
                && !other.text.to_lowercase().starts_with(&word.text);
            part.is_scope || is_name || word.is("scope") || word.is_literal() || word.category().is_some()
        };
        let [own, others] =
            extras.each_ref().map(|extra| extra.iter().map(|it| it.word.text.as_str()).collect::<Vec<_>>().join(" "));
        match () {
            () if extras.iter().flatten().any(tells_apart) => false,
            () if own.is_empty() || others.is_empty() => similarity(self.text, other.text) >= SAME_MEANING_WITH_MORE,
            () => similarity(self.text, other.text) >= SAME_MEANING && similarity(&own, &others) >= SAME_WORDS,
        }
    }
}
