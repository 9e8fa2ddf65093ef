//! The report's figures, day by day.

use anyhow::Result;
use serde::Serialize;

use super::{FIX, MATCH, MISS, MODEL_CALL};
use crate::store::{Store, Time};

/// The 24 hours up to its end.
#[derive(Default, Serialize)]
pub struct Day {
    end: Time,
    matches: u32,
    misses: u32,
    fixes_worked: u32,
    tokens: u64,
    cost_usd: f64,
}

/// Oldest first, and the last ends now.
pub fn days(store: &Store, count: u32) -> Result<Vec<Day>> {
    let mut days: Vec<_> = (0..count).rev().map(|ago| Day { end: Time::days_ago(ago), ..Day::default() }).collect();
    let mut add = |time: Time, change: &dyn Fn(&mut Day)| {
        let at = days.partition_point(|day| day.end < time);
        days.get_mut(at).map(change);
    };
    let since = Time::days_ago(count);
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
