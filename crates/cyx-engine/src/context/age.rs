//! When the project was last worked on, so that an old one can get the versions of its time.

use std::os::unix::fs::MetadataExt;

use jiff::Timestamp;

use super::Context;

const DAY: i64 = 24 * 60 * 60;
const OLD_AFTER: i64 = 365 * DAY;
/// The start of 2005. Archives that are built to be reproducible date their files 1970, 1980 or 1985.
const EARLIEST: i64 = 1_104_537_600;

impl Context {
    /// The day after the last change, as `2021-03-04`, if that was over a year ago.
    pub(crate) fn old_project_date(&self) -> Option<String> {
        let changed = match self.git().filter(|git| !self.home().starts_with(&git.root)) {
            // In a clone, the files have the time of the checkout.
            Some(git) => git.head_time(self)?,
            None => self.metadata(self.manifest()?)?.mtime(),
        };
        let is_old = (EARLIEST..Timestamp::now().as_second() - OLD_AFTER).contains(&changed);
        let next_day = is_old.then(|| Timestamp::from_second(changed + DAY).ok())??;
        Some(next_day.to_string().split_once('T')?.0.to_owned())
    }
}
