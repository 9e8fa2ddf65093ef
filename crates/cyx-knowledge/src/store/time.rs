//! Moments as they are stored, printed and typed.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const DAY_MS: i64 = 86_400_000;

/// Milliseconds since 1970. As text it is RFC 3339, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        Self(Timestamp::now().as_millisecond())
    }

    pub fn days_ago(days: u32) -> Self {
        Self(Self::now().0 - i64::from(days) * DAY_MS)
    }

    /// As `from_str`, but a day stands for its end.
    pub fn through(text: &str) -> Result<Self, String> {
        let is_day = text.parse::<Date>().is_ok() && !text.contains(':');
        text.parse().map(|Self(start)| Self(if is_day { start + DAY_MS - 1 } else { start }))
    }

    /// To the minute, for a listing.
    pub fn short(self) -> String {
        self.timestamp().strftime("%Y-%m-%d %H:%M UTC").to_string()
    }

    pub fn age(self) -> String {
        match (Self::now().0 - self.0) / DAY_MS {
            ..1 => "within a day".into(),
            1 => "a day ago".into(),
            days => format!("{days} days ago"),
        }
    }

    fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }
}

/// A moment, the start of a day in UTC, or how long ago.
impl FromStr for Time {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let day = || Some(text.parse::<Date>().ok()?.to_zoned_datetime(TimeZone::UTC).ok()?.timestamp());
        let ago = || {
            let span = text.parse::<Span>().ok()?.abs();
            Some(Timestamp::now().to_zoned_datetime(TimeZone::UTC).checked_sub(span).ok()?.timestamp())
        };
        let timestamp = text.parse::<Timestamp>().ok().or_else(|| day().filter(|_| !text.contains(':'))).or_else(ago);
        let hint = "write a length of time such as 12h, 30d or 2w, a day such as 2026-05-07, or 2026-05-07T16:45:00Z";
        timestamp.map(|timestamp| Self(timestamp.as_millisecond())).ok_or_else(|| hint.into())
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.timestamp())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl ToSql for Time {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        i64::column_result(value).map(Self)
    }
}
