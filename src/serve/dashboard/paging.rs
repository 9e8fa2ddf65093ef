//! One page of a long list.

use std::ops::Range;

use anyhow::Result;
use serde::Serialize;

const PAGE_SIZE: usize = 50;

#[derive(Serialize)]
pub struct Page<T> {
    rows: Vec<T>,
    /// From 1.
    page: usize,
    size: usize,
    total: usize,
}

impl<T> Page<T> {
    /// A page past the end is the last, since a list can shrink while it is shown.
    pub fn of<I>(all: Vec<I>, page: usize, row: impl FnMut(I) -> T) -> Self {
        let total = all.len();
        let (page, range) = bounds(page, total);
        let rows = all.into_iter().take(range.end).skip(range.start).map(row).collect();
        Self { rows, page, size: PAGE_SIZE, total }
    }

    /// For a list that is too long to read whole.
    pub fn read(total: usize, page: usize, read: impl FnOnce(Range<usize>) -> Result<Vec<T>>) -> Result<Self> {
        let (page, range) = bounds(page, total);
        Ok(Self { rows: read(range)?, page, size: PAGE_SIZE, total })
    }
}

fn bounds(page: usize, total: usize) -> (usize, Range<usize>) {
    let page = page.clamp(1, total.div_ceil(PAGE_SIZE).max(1));
    (page, (page - 1) * PAGE_SIZE..total.min(page * PAGE_SIZE))
}
