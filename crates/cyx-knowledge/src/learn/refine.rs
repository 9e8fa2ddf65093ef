//! What a second lesson shows of a pattern: which words vary, where a value comes from, and which steps were needless.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::builder::{Reading, Source};
use super::error_regex::is_predicate;
use super::generalise::CleanLesson;
use cyx_core::failure::{WORD_PUNCTUATION, is_error_code};
use cyx_engine::diagnose;
use cyx_engine::pattern::{Example, Pattern};

pub(crate) const MAX_EXAMPLES: usize = 4;

/// The example, with the fix that the pattern gives it.
fn answered(pattern: &Pattern, example: &Example) -> Option<Example> {
    let bare = Pattern { examples: Vec::new(), ..pattern.clone() };
    diagnose::with_example(bare, example.clone())?.examples.pop().filter(|it| it.fix.is_some())
}

/// Whether the pattern already gives the fix that worked.
pub(crate) fn explains(pattern: &Pattern, example: &Example) -> bool {
    answered(pattern, example).is_some_and(|it| it.fix == example.fix)
}

/// One pattern for the lesson and for the examples of `old`. `new` is what the lesson gives alone.
pub(crate) fn refined(old: &Pattern, new: &Pattern, lesson: &CleanLesson, home: &str) -> Option<Pattern> {
    // One that the person has added to is theirs.
    let is_as_learned =
        old.fixes.len() == 1 && old.lets.is_empty() && old.when.unless.is_empty() && old.near_misses.is_empty();
    let first = old.examples.first().filter(|_| is_as_learned)?;
    let varying = varying_words(&first.output, new.examples.first()?)?;
    let readings =
        [Source::Error, Source::FirstMention, Source::Command].map(|source| Reading { source, varying: &varying });
    let with_all = |lesson: &CleanLesson, reading: &Reading| {
        let mut pattern = lesson.generalise(reading, home).ok()?;
        let agreeing = |example: &Example| answered(&pattern, example).filter(|again| agrees(again, example, lesson));
        let mut examples = old.examples.iter().map(agreeing).collect::<Option<Vec<_>>>()?;
        examples.truncate(MAX_EXAMPLES - 1);
        pattern.examples[0].source.clone_from(&new.examples[0].source);
        examples.append(&mut pattern.examples);
        Some(Pattern { id: old.id.clone(), examples, ..pattern })
    };
    let with_shared_steps = |reading: &Reading| {
        let again = answered(&lesson.generalise(reading, home).ok()?, first)?;
        let mut is_shared = steps(&again).map(|step| steps(first).any(|it| it == step) || step.starts_with("cd "));
        let mut shorter = lesson.clone();
        shorter
            .remedy
            .lines
            .retain(|line| is_shared.next() == Some(true) || lesson.remedy.repeated.contains(&line.text));
        // Where each lesson has a last step of its own, as with `sync; enable a` and `sync; enable b`, what they share is not enough.
        let head = |step: &str| step.split(' ').take(2).map(String::from).collect::<Vec<_>>();
        let mut own = steps(&again).filter(|step| !steps(first).any(|it| it == *step));
        let has_counterpart = own.any(|step| steps(first).any(|it| head(it) == head(step)));
        with_all(&shorter, reading).filter(|_| !has_counterpart)
    };
    readings
        .iter()
        .find_map(|reading| with_all(lesson, reading))
        .or_else(|| readings.iter().find_map(with_shared_steps))
}

/// Whether a fix has the same retry as the one that worked, and no step that it lacked. A step that only a second
/// sighting has proved was left out of that one.
fn agrees(again: &Example, worked: &Example, lesson: &CleanLesson) -> bool {
    let mut earlier = steps(worked);
    let mut needed = steps(again).filter(|step| !lesson.remedy.repeated.iter().any(|it| it == step));
    again.fix.as_ref() != Some(&again.command)
        && steps(again).last() == steps(worked).last()
        && needed.all(|step| earlier.any(|it| it == step))
}

fn steps(example: &Example) -> impl Iterator<Item = &str> {
    example.fix.as_deref().unwrap_or_default().split(" && ")
}

/// The words of the new error that the old one has others for; none if the two are different errors.
fn varying_words(old: &str, new: &Example) -> Option<Vec<String>> {
    let [old_words, words] = [old, &new.output].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let mut varying = Vec::new();
    let mut unexplained = 0;
    for change in
        capture_diff_slices(Algorithm::Myers, &old_words, &words).iter().filter(|it| it.tag() != DiffTag::Equal)
    {
        let before = change.new_range().start.checked_sub(1).map(|at| words[at]);
        let is_negation = |word: &&str| matches!(*word, "not" | "no" | "never");
        if old_words[change.old_range()].iter().chain(&words[change.new_range()]).any(is_negation) {
            return None;
        }
        for word in words[change.new_range()].iter().map(|word| word.trim_matches(WORD_PUNCTUATION)) {
            let is_typed = new.fix.as_ref().is_some_and(|fix| fix.contains(word));
            let is_plain = !is_typed && !word.contains(|c: char| c.is_numeric() || c == '/');
            if (is_plain && before.is_some_and(is_predicate))
                || (!is_typed && word.contains(char::is_numeric) && is_error_code(word, before))
            {
                return None;
            }
            unexplained += usize::from(is_plain);
            varying.push(word.to_owned());
        }
    }
    (unexplained * 3 <= words.len()).then_some(varying)
}
