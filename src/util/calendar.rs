//! The date, in UTC so that the daily road is the same everywhere.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::Offset;

/// The earliest day that has daily games.
pub const FIRST_DAY: Date = date(2000, 1, 1);

/// A day as a seed, as in 20270131.
pub fn seed(day: Date) -> u64 {
    let year = u64::from(day.year().unsigned_abs());
    let month = u64::from(day.month().unsigned_abs());
    let day_of_month = u64::from(day.day().unsigned_abs());
    year * 10_000 + month * 100 + day_of_month
}

/// The day that has this seed, if any.
pub fn day_of(seed: u64) -> Option<Date> {
    let year = (seed / 10_000).try_into().ok()?;
    let month = (seed / 100 % 100) as i8;
    let day_of_month = (seed % 100) as i8;
    Date::new(year, month, day_of_month).ok().filter(|&day| day >= FIRST_DAY)
}

pub fn now() -> DateTime {
    Offset::UTC.to_datetime(Timestamp::now())
}

pub fn today() -> Date {
    now().date()
}
