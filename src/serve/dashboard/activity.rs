//! The latest events, with what the page needs to word them.

use anyhow::Result;
use serde::Serialize;

use super::paging::Page;
use cyx_knowledge::store::{Event, Store, Time};

#[derive(Serialize)]
pub struct Row {
    event: Event,
    /// The text of the rule that it is about, unless that has been forgotten.
    rule: Option<String>,
}

/// Newest first.
pub fn events(store: &Store, page: usize) -> Result<Page<Row>> {
    let row = |event: Event| {
        let id = event.subject.parse().ok().filter(|_| event.kind.starts_with("correction."));
        let rule = id.map(|id| store.memory(id)).transpose()?.flatten();
        Ok(Row { event, rule: rule.map(|rule| rule.text) })
    };
    Page::read(store.count_events()? as usize, page, |range| {
        let events = store.events(Time::default(), "", Some(range.end as u32))?;
        events.into_iter().rev().skip(range.start).map(row).collect()
    })
}
