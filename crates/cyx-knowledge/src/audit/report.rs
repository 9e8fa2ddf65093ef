//! What cyx has done over a period, and what that cost.

use anyhow::Result;
use serde::Serialize;

use super::{CORRECTION, DRIFT, FIX, LESSON, MATCH, MISS, MODEL_CALL, RECALLED, TURN};
use crate::store::{Store, Time};

const MAX_LIST_LEN: usize = 5;
/// Three calls to a model, each of the size of the first request of `cyx ask`.
const ASSUMED_TOKENS: i64 = 7200;
const COUNT: &str = "count(*)";

#[derive(Serialize)]
pub struct Report {
    pub since: Time,
    pub failures: i64,
    pub matches: i64,
    pub(crate) misses: i64,
    /// The share of failures that got a banner, right or wrong. From 0 to 1; none without failures.
    pub hit_rate: Option<f64>,
    pub recalled: i64,
    pub fixes_taken: i64,
    pub fixes_worked: i64,
    /// The share of the taken fixes that worked; none if none was taken.
    pub success_rate: Option<f64>,
    /// The patterns whose fixes worked most often.
    pub top_worked: Vec<Count>,
    /// The patterns whose fixes were most often taken in vain.
    pub top_failed: Vec<Count>,
    pub lessons: i64,
    pub top_patterns: Vec<Count>,
    pub unsolved: Vec<Count>,
    pub spent: Spent,
    pub saved: Saved,
    pub corrections: i64,
    pub drifts: i64,
    /// Of the agent's turns that had rules, the share in which it broke none.
    pub compliance: Option<f64>,
}

#[derive(Serialize)]
pub struct Count {
    pub name: String,
    pub count: u32,
}

#[derive(Default, Serialize)]
pub struct Spent {
    pub calls: i64,
    pub input_tokens: i64,
    pub output_tokens: i64,
    pub cost_usd: f64,
    /// Calls that `cost_usd` leaves out.
    pub calls_without_price: i64,
    /// Calls for which the provider gave no counts, so that cyx estimated them.
    pub calls_without_counts: i64,
    /// The part that went on extracting and merging memories.
    pub memory_tokens: i64,
    pub memory_cost_usd: f64,
}

#[derive(Serialize)]
pub struct Saved {
    pub estimated_tokens: i64,
    pub method: String,
}

fn ratio(part: i64, whole: i64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

/// The highest counts but 0, and of equals the first.
fn highest<'a>(counts: impl Iterator<Item = (&'a String, u32)>) -> Vec<Count> {
    let mut counts: Vec<_> = counts.filter(|(_, count)| *count > 0).collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts.into_iter().take(MAX_LIST_LEN).map(|(name, count)| Count { name: name.clone(), count }).collect()
}

impl Report {
    pub fn of(store: &Store, since: Time) -> Result<Self> {
        let total = |aggregate, kind| store.total::<Option<i64>>(aggregate, kind, since).map(Option::unwrap_or_default);
        let most_common = |kind| -> Result<Vec<Count>> {
            Ok(store
                .most_common(kind, since, MAX_LIST_LEN)?
                .into_iter()
                .map(|(name, count)| Count { name, count })
                .collect())
        };
        let matches = total(COUNT, MATCH)?;
        let misses = total(COUNT, MISS)?;
        let outcomes = store.outcomes(FIX, since)?;
        let fixes_taken = outcomes.iter().map(|(_, taken, _)| i64::from(*taken)).sum();
        let fixes_worked = outcomes.iter().map(|(.., worked)| i64::from(*worked)).sum();
        let turns_with_rules = total("sum(details ->> 'rules' > 0)", TURN)?;
        let turns_with_drift = total("count(DISTINCT details ->> 'turn')", DRIFT)?;
        let (spent, mean_fix_tokens) = spending(store, since)?;
        let (tokens_per_fix, basis) = match mean_fix_tokens {
            Some(tokens) => (tokens, "your mean for a failure that went to the agent in this period"),
            None => (ASSUMED_TOKENS, "assumed for three calls to a model"),
        };
        Ok(Self {
            since,
            failures: matches + misses,
            matches,
            misses,
            hit_rate: ratio(matches, matches + misses),
            recalled: total(COUNT, RECALLED)?,
            fixes_taken,
            fixes_worked,
            success_rate: ratio(fixes_worked, fixes_taken),
            top_worked: highest(outcomes.iter().map(|(pattern, _, worked)| (pattern, *worked))),
            top_failed: highest(outcomes.iter().map(|(pattern, taken, worked)| (pattern, taken - worked))),
            lessons: total(COUNT, LESSON)?,
            top_patterns: most_common(MATCH)?,
            unsolved: most_common(MISS)?,
            spent,
            saved: Saved {
                estimated_tokens: fixes_worked * tokens_per_fix,
                method: format!("fixes that worked ({fixes_worked}) times {tokens_per_fix} tokens, {basis}"),
            },
            corrections: total(COUNT, CORRECTION)?,
            drifts: total(COUNT, DRIFT)?,
            compliance: ratio((turns_with_rules - turns_with_drift).max(0), turns_with_rules),
        })
    }
}

/// Also returns the mean tokens of a turn that was about a failure.
fn spending(store: &Store, since: Time) -> Result<(Spent, Option<i64>)> {
    let mut spent = Spent::default();
    let mut fix_tokens = 0;
    let mut turns = std::collections::HashSet::new();
    for (_, call) in store.details(MODEL_CALL, since)? {
        let [input, output] = ["input", "output"].map(|side| call[side].as_i64().unwrap_or(0));
        let cost = call["cost"].as_f64();
        spent.calls += 1;
        spent.input_tokens += input;
        spent.output_tokens += output;
        spent.cost_usd += cost.unwrap_or(0.0);
        spent.calls_without_price += i64::from(cost.is_none() && input > 0);
        spent.calls_without_counts += i64::from(call["estimated"] == true);
        if call["purpose"] == "memory" {
            spent.memory_tokens += input + output;
            spent.memory_cost_usd += cost.unwrap_or(0.0);
        } else if call["purpose"] == "mending" && input > 0 {
            fix_tokens += input + output;
            turns.insert(call["turn"].to_string());
        }
    }
    Ok((spent, fix_tokens.checked_div(turns.len() as i64)))
}
