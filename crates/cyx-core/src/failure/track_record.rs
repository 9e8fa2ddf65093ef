//! How the fixes that a person took have fared.

use std::collections::BTreeMap;

/// A fix that has failed this often in a row gives way to others.
const MAX_MISSES: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct FixStats {
    pub taken: u32,
    pub worked: u32,
    /// Failures since it last worked.
    pub misses: u32,
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reliability {
    Working,
    Unknown,
    Failing,
}

impl FixStats {
    fn reliability(&self) -> Reliability {
        match self.misses {
            MAX_MISSES.. => Reliability::Failing,
            _ if self.worked * 2 > self.taken => Reliability::Working,
            _ => Reliability::Unknown,
        }
    }
}

/// By pattern, then by the fix's template.
#[derive(Debug, Default)]
pub struct TrackRecord(pub BTreeMap<String, BTreeMap<String, FixStats>>);

impl TrackRecord {
    pub fn of_fix(&self, pattern: &str, fix: &str) -> Reliability {
        self.0.get(pattern).and_then(|fixes| fixes.get(fix)).map_or(Reliability::Unknown, FixStats::reliability)
    }

    /// That of its best fix.
    pub fn of_pattern(&self, pattern: &str) -> Reliability {
        self.0
            .get(pattern)
            .and_then(|fixes| fixes.values().map(FixStats::reliability).min())
            .unwrap_or(Reliability::Unknown)
    }

    /// How often the pattern's fixes were taken, and how often they worked.
    pub fn counts(&self, pattern: &str) -> (u32, u32) {
        let all_stats = self.0.get(pattern).into_iter().flat_map(BTreeMap::values);
        all_stats.fold((0, 0), |(taken, worked), stats| (taken + stats.taken, worked + stats.worked))
    }
}
