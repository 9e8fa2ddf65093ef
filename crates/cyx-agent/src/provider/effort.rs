//! How much a model may reason, and which values each model takes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use cyx_core::config::EFFORTS;
use cyx_core::text::matches_wildcard;

const TABLE: &str = include_str!("../../tables/efforts.tsv");
pub(super) const OFF: &str = "none";
/// For each of [`EFFORTS`], the tokens that stand for it where a provider takes only one of the two.
const BUDGETS: [u64; 7] = [0, 1024, 2048, 8192, 16384, 24576, 32000];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    Level(&'static str),
    Budget(u64),
}

fn levels() -> impl Iterator<Item = (&'static str, u64)> {
    EFFORTS.into_iter().zip(BUDGETS)
}

impl Effort {
    pub(super) fn level(self) -> &'static str {
        match self {
            Self::Level(level) => level,
            Self::Budget(tokens) => {
                levels().take(5).find(|(_, max_tokens)| tokens <= *max_tokens).map_or("high", |found| found.0)
            }
        }
    }

    pub(super) fn budget(self) -> u64 {
        match self {
            Self::Level(level) => levels().find(|(name, _)| *name == level).map_or(0, |found| found.1),
            Self::Budget(tokens) => tokens,
        }
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = levels().find(|(name, _)| *name == text).map(|(name, _)| Self::Level(name));
        level
            .or_else(|| text.parse::<u32>().ok().map(|tokens| Self::Budget(tokens.into())))
            .ok_or_else(|| format!("`{text}` is no effort; give a number of tokens, or {}", EFFORTS.join(", ")))
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(level),
            Self::Budget(tokens) => write!(f, "{tokens} tokens"),
        }
    }
}

/// The efforts that a model takes. The default takes none at all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Efforts {
    pub(super) levels: Vec<String>,
    /// The least and the most tokens.
    pub(super) budget: Option<(u64, u64)>,
}

impl Efforts {
    /// From `tables/efforts.tsv`. Gateways write `claude-sonnet-5-5` as `anthropic/claude-sonnet-5.5`.
    pub(super) fn of_family(model: &str) -> Option<Self> {
        let name = model.rsplit('/').next()?.to_lowercase().replace('.', "-");
        TABLE.lines().filter(|line| !line.starts_with('#')).find_map(|line| {
            let [patterns, levels, budget] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            patterns.split(',').any(|pattern| matches_wildcard(pattern, &name)).then(|| Self {
                levels: levels.split(',').filter(|level| *level != "-").map(String::from).collect(),
                budget: budget.split_once('-').and_then(|(min, max)| min.parse().ok().zip(max.parse().ok())),
            })
        })
    }

    /// Of two levels that are as near, the higher.
    pub(super) fn nearest(&self, wanted: Effort) -> Option<Effort> {
        let takes = |level: &str| self.levels.iter().any(|it| it == level);
        if wanted.level() == OFF && takes(OFF) {
            return Some(Effort::Level(OFF));
        }
        let rank = EFFORTS.iter().position(|level| *level == wanted.level())?;
        let taken = EFFORTS.into_iter().enumerate().rev().filter(|(_, level)| *level != OFF && takes(level));
        let level = taken.min_by_key(|(at, _)| at.abs_diff(rank)).map(|(_, level)| Effort::Level(level));
        let budget = self.budget.map(|(min, max)| Effort::Budget(wanted.budget().min(max).max(min)));
        match wanted {
            Effort::Level(_) => level.or(budget),
            Effort::Budget(_) => budget.or(level),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_gets_the_nearest_effort_that_it_takes() {
        for (model, wanted, sent) in [
            ("anthropic/claude-sonnet-5.5", "none", "low"),
            ("claude-sonnet-5-5", "5000", "medium"),
            ("claude-sonnet-4-6", "xhigh", "max"),
            ("claude-haiku-4-5-20251001", "high", "16384 tokens"),
            ("claude-haiku-4-5", "0", "none"),
            ("gpt-5.6-terra", "minimal", "low"),
            ("gpt-5-mini", "none", "minimal"),
            ("gpt-4.1", "high", ""),
            ("gemini-2.5-pro", "none", "128 tokens"),
            ("gemini-2.5-flash", "max", "24576 tokens"),
        ] {
            let nearest = Efforts::of_family(model).unwrap().nearest(wanted.parse().unwrap());
            assert_eq!(nearest.map(|it| it.to_string()).unwrap_or_default(), sent, "{model}");
        }
    }
}
