//! Learns a pattern from a failure that the person, or the agent, was seen to fix.
//!
//! A [`LessonTracker`] finds lessons among the commands that follow a failure. `remedy` keeps the steps for which
//! there is `evidence`, `generalise` makes a pattern of them, and [`LearnedPatterns`] keeps that until it is reviewed.

mod action;
mod builder;
mod candidates;
mod changes;
mod decision;
mod derivation;
mod draft;
mod error_regex;
mod evidence;
mod generalise;
mod learned;
mod line_words;
mod past_fix;
mod pending;
mod project;
mod proposal;
mod refine;
mod remedy;
mod retry;
mod similarity;
mod staging;
mod subject;
mod tracker;
mod vocabulary;

pub use decision::{Displaced, fingerprint};
pub use draft::draft;
pub(crate) use error_regex::SPACE;
pub use error_regex::literal;
pub(crate) use learned::covering_regex;
pub use learned::{LearnedPatterns, Stage};
pub use past_fix::{is_for_here, remedy_as_fix, seen_before, with_risk};
pub use pending::{Learned, PendingPattern, Steps};
pub use proposal::amended;
pub use tracker::LessonTracker;
