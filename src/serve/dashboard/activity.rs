//! The latest events, as sentences.

use anyhow::Result;
use serde::Serialize;

use super::paging::Page;
use cyx_knowledge::audit::Sentence;
use cyx_knowledge::store::{Event, Store, Time};

#[derive(Serialize)]
pub struct Row {
    time: Time,
    sentence: Sentence,
}

/// Newest first.
pub fn events(store: &Store, page: usize) -> Result<Page<Row>> {
    let row = |event: Event| Ok(Row { time: event.time, sentence: Sentence::of(&event, store)? });
    Page::read(store.count_events()? as usize, page, |range| {
        let events = store.events(Time::default(), "", Some(range.end as u32))?;
        events.into_iter().rev().skip(range.start).map(row).collect()
    })
}
