//! Ranks the candidate patterns, and compiles each one's regexes only when it is the best that is left.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use regex_automata::util::captures::Captures;

use super::MatchInput;
use super::analysis::{CommandSite, Suspect, is_about_launcher};
use crate::pattern::{Entry, Haystack, Pattern};
use cyx_core::failure::{Failure, Reliability};

/// A later match may meet a condition that the first does not.
const MAX_OCCURRENCES: usize = 6;

pub(crate) type Values = BTreeMap<String, String>;

pub(crate) struct Match<'a> {
    pub entry: &'a Entry,
    pub pattern: &'a Arc<Pattern>,
    /// Empty until it is confirmed.
    pub(crate) occurrences: Vec<Occurrence<'a>>,
    /// How much fixed text each `output` holds; none for one that does not match.
    output_strengths: Vec<Option<usize>>,
    /// The same for `also` and `command`, together.
    other_strength: usize,
    reliability: Reliability,
}

pub(crate) struct Occurrence<'a> {
    pub line: &'a str,
    pub values: Values,
}

/// Applies every check that needs no compiled regex.
pub(crate) fn prescreen<'a>(entry: &'a Entry, input: &MatchInput<'_>, typed: &Haystack<'_>) -> Option<Match<'a>> {
    let pattern = entry.may_match(&input.output).then(|| entry.trimmed_pattern())?;
    let when = &pattern.when;
    // Where the command or its status is unknown, a pattern must match on `output`, which must at least name the
    // program.
    let has_output_regex = !when.output.is_empty();
    let is_named = |program: &String| {
        has_output_regex && input.failure.command == Failure::UNKNOWN_COMMAND && input.output.holds(program)
    };
    let is_run = |program: &String| {
        input.analysis.line.commands.iter().any(|command| command.runs(program)) || is_named(program)
    };
    let fits = |status: Option<i32>| match status {
        None | Some(Failure::UNKNOWN_STATUS) => has_output_regex,
        Some(code) => when.exit.is_empty() || when.exit.contains(&code),
    };
    let fits_status = fits(Some(input.failure.exit_code)) || input.analysis.suspects.iter().any(|it| fits(it.status));
    let is_typed = fits_status && (when.program.is_empty() || when.program.iter().any(is_run));
    // A script's status need not be that of the command in it.
    let is_in_script =
        || has_output_regex && !when.program.is_empty() && input.inner_lines().iter().any(|it| it.runs(&when.program));
    if !(is_typed || is_in_script())
        || input.launcher_filter.is_some_and(|launcher| !is_about_launcher(pattern, launcher))
    {
        return None;
    }
    let mut needs = entry.needs.split_terminator('\n');
    let output_strengths: Vec<_> = needs.by_ref().take(when.output.len()).map(|it| input.output.meets(it)).collect();
    let also = needs.by_ref().take(when.also.len()).map(|it| input.output.meets(it)).sum::<Option<usize>>()?;
    let other_strength =
        also + needs.nth(when.unless.len()).map_or(Some(0), |it| typed.meets(it).or((!is_typed).then_some(0)))?;
    let may_match = output_strengths.is_empty() || output_strengths.iter().any(Option::is_some);
    let reliability = input.record.of_pattern(&entry.id);
    may_match.then_some(Match {
        entry,
        pattern,
        occurrences: Vec::new(),
        output_strengths,
        other_strength,
        reliability,
    })
}

impl<'a> Match<'a> {
    fn confirm(&mut self, input: &'a MatchInput<'_>) -> Option<()> {
        let when = &self.pattern.when;
        let output = &input.output;
        let mut occurrences = Vec::<Occurrence>::new();
        let mut excuse = None;
        for (source, strength) in when.output.iter().zip(&mut self.output_strengths).filter(|(_, it)| it.is_some()) {
            let fixed = strength.take();
            let regex = output.regex(source)?;
            let counts = |captures: &Captures| {
                let Some(found) = captures.get_match() else { return false };
                let reason = input.frames().excuse(found.range(), line_at(output.text, found.start()), self.entry.tier);
                excuse = excuse.or(reason);
                reason.is_none()
            };
            for captures in regex.captures_iter(output.text).filter(counts).take(MAX_OCCURRENCES) {
                let values = named(&captures, output.text);
                *strength = fixed;
                if occurrences.iter().all(|known| known.values != values) {
                    occurrences.push(Occurrence { line: line_at(output.text, captures.get_match()?.start()), values });
                }
            }
        }
        if when.output.is_empty() {
            occurrences.push(Occurrence { line: "", values: Values::new() });
        } else if occurrences.is_empty() {
            excuse.inspect(|excuse| input.note_near_miss(&self.entry.id, format!("its text is there, but {excuse}")));
            return None;
        }
        for source in when.also.iter() {
            let Some(captures) = output.regex(source)?.captures_iter(output.text).next() else {
                input.note_near_miss(&self.entry.id, format!("the output does not also match `{source}`"));
                return None;
            };
            let values = named(&captures, output.text);
            for occurrence in &mut occurrences {
                occurrence.values.extend(values.clone());
            }
        }
        let needs = self.entry.needs.split_terminator('\n').skip(when.output.len() + when.also.len());
        let mut vetoes = when.unless.iter().zip(needs).filter(|(_, needs)| output.meets(needs).is_some());
        if let Some((source, _)) =
            vetoes.find(|(source, _)| output.regex(source).is_some_and(|it| it.is_match(output.text)))
        {
            input.note_near_miss(&self.entry.id, format!("the output also matches `{source}`, which rules it out"));
            return None;
        }
        self.occurrences = occurrences;
        Some(())
    }

    /// The captures, with those of `when.command`. None if that does not match, or matches only another command.
    pub(crate) fn values_at(
        &self,
        occurrence: &Occurrence<'_>,
        suspect: Option<&Suspect>,
        site: &CommandSite,
        input: &MatchInput<'_>,
    ) -> Option<Values> {
        let mut values = occurrence.values.clone();
        let analysis = input.analysis;
        let Some(source) = &self.pattern.when.command else { return Some(values) };
        if let Some(inner) = &site.inner {
            values.extend(captured(source, &inner.command.line.text)?);
            return Some(values);
        }
        let from_suspect = suspect.and_then(|suspect| captured(source, analysis.pipeline_text(suspect.command)));
        let from_suspect = from_suspect.or_else(|| captured(source, analysis.text_from(suspect?.command)));
        let fits_another =
            || (0..analysis.line.commands.len()).any(|it| captured(source, analysis.pipeline_text(it)).is_some());
        values.extend(from_suspect.or_else(|| captured(source, &analysis.typed).filter(|_| !fits_another()))?);
        Some(values)
    }

    /// Best first: by source, then rank, then the more conditions and the more fixed text. Confirming can only
    /// move a match back. Having worked only breaks a tie, or a general pattern would shadow exact ones.
    fn order(&self) -> impl Ord + use<> {
        let when = &self.pattern.when;
        let conditions = when.also.len() + usize::from(when.command.is_some()) + usize::from(when.condition.is_some());
        let strength = self.output_strengths.iter().flatten().max().unwrap_or(&0) + self.other_strength;
        (
            self.entry.tier,
            self.pattern.rank,
            self.reliability == Reliability::Failing,
            Reverse(conditions),
            Reverse(strength),
            self.reliability,
        )
    }
}

/// Calls `answer` on the eligible matches in order, each after those that beat it, until one returns something.
pub(crate) fn first_answer<'a, T>(
    pool: &mut Vec<Match<'a>>,
    input: &'a MatchInput<'_>,
    is_eligible: &dyn Fn(&Match<'_>) -> bool,
    answer: &mut dyn FnMut(&Match<'_>) -> Option<T>,
) -> Option<T> {
    while let Some(at) = (0..pool.len()).filter(|&at| is_eligible(&pool[at])).min_by_key(|&at| pool[at].order()) {
        if pool[at].occurrences.is_empty() {
            if pool[at].confirm(input).is_none() {
                pool.remove(at);
            }
            continue;
        }
        let found = pool.remove(at);
        let beats =
            |other: &Match<'_>| other.entry.tier == found.entry.tier && other.pattern.beats.contains(&found.pattern.id);
        if let Some(answered) = first_answer(pool, input, &beats, answer).or_else(|| answer(&found)) {
            return Some(answered);
        }
    }
    None
}

/// The named groups of the first match in a command. Its later lines are quoted text or a here-document, so `^` and `$` match
/// only at its ends.
fn captured(source: &str, text: &str) -> Option<Values> {
    Some(named(&Haystack::new(text).regex(&format!("(?-m){source}"))?.captures_iter(text).next()?, text))
}

fn named(captures: &Captures, text: &str) -> Values {
    let value = |name: &str| Some((name.to_owned(), text[captures.get_group_by_name(name)?.range()].to_owned()));
    captures.group_info().all_names().filter_map(|(_, _, name)| value(name?)).collect()
}

fn line_at(text: &str, offset: usize) -> &str {
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    text[start..].lines().find(|line| !line.is_empty()).unwrap_or_default()
}
