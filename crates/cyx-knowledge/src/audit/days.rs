//! The report's figures, day by day.

use anyhow::Result;
use serde::Serialize;

use super::{FIX, MATCH, MISS, MODEL_CALL};
use crate::store::{Store, Time};

#[derive(Default, Serialize)]
pub struct Day {
    start: Time,
    matches: u32,
    misses: u32,
    fixes_worked: u32,
    tokens: u64,
    cost_usd: f64,
}

/// `starts` are the person's midnights, oldest first. Each day lasts until the next begins, which is not 24 hours on
/// the days when the clocks change.
pub fn days(store: &Store, starts: &[Time]) -> Result<Vec<Day>> {
    let Some(&since) = starts.first() else { return Ok(Vec::new()) };
    let mut days: Vec<_> = starts.iter().map(|&start| Day { start, ..Day::default() }).collect();
    let mut add = |time: Time, change: &dyn Fn(&mut Day)| {
        let begun = days.partition_point(|day| day.start <= time);
        days[..begun].last_mut().map(change);
    };
    store.each_time(MATCH, since, |time| add(time, &|day| day.matches += 1))?;
    store.each_time(MISS, since, |time| add(time, &|day| day.misses += 1))?;
    for (time, fix) in store.details(FIX, since)? {
        add(time, &|day| day.fixes_worked += u32::from(fix["worked"] == true));
    }
    for (time, call) in store.details(MODEL_CALL, since)? {
        add(time, &|day| {
            day.tokens += ["input", "output"].iter().filter_map(|side| call[side].as_u64()).sum::<u64>();
            day.cost_usd += call["cost"].as_f64().unwrap_or(0.0);
        });
    }
    Ok(days)
}
