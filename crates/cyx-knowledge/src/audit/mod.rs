//! Events, which are redacted before they are stored, and the report that is made of them.

mod days;
mod report;
mod sections;
mod sentence;

use anyhow::Result;
use serde_json::Value;

use crate::store::{Event, Store, Time};
use cyx_core::redact::Redactor;
use cyx_core::text::clipped;

pub use days::{Day, days};
pub use report::{Count, Report};
pub use sections::Section;
pub use sentence::Sentence;

pub(crate) const MATCH: &str = "pattern.match";
pub(crate) const MISS: &str = "pattern.miss";
pub(crate) const RETIRED: &str = "pattern.retired";
pub(crate) const RECALLED: &str = "recall.hit";
pub(crate) const FIX: &str = "fix.taken";
pub(crate) const LESSON: &str = "lesson.learned";
pub(crate) const MODEL_CALL: &str = "model.call";
pub const TURN: &str = "agent.turn";
pub(crate) const CORRECTION: &str = "correction.made";
pub const DRIFT: &str = "correction.drift";
pub const EXTRACTION: &str = "memory.extraction";
pub const TYPES: [&str; 11] =
    [MATCH, MISS, RETIRED, RECALLED, FIX, LESSON, MODEL_CALL, TURN, EXTRACTION, CORRECTION, DRIFT];

const MAX_TEXT_LEN: usize = 500;

/// Redacted before it is cut, so that no cut leaves half a secret unknown.
pub(crate) fn storable(text: &str, redactor: &mut Redactor) -> String {
    clipped(&redactor.scrub(text), MAX_TEXT_LEN)
}

/// `details` is an object without nesting.
pub fn record(store: &Store, redactor: &mut Redactor, kind: &str, subject: &str, mut details: Value) -> Result<()> {
    for value in details.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
        if let Value::String(text) = value {
            *text = storable(text, redactor);
        }
    }
    store.add_event(&Event { time: Time::now(), kind: kind.into(), subject: storable(subject, redactor), details })
}
