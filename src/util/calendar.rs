//! The date, in UTC so that the daily road is the same everywhere.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::Offset;

/// The earliest day that has daily games.
pub const FIRST_DAY: Date = date(2000, 1, 1);

/// A day as a seed, as in 20270131.
pub fn seed(day: Date) -> u64 {
    let [month, day_of_month] = [day.month(), day.day()].map(|part| u64::from(part.unsigned_abs()));
    u64::from(day.year().unsigned_abs()) * 10_000 + month * 100 + day_of_month
}

/// The day that has this seed, if any.
pub fn day_of(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8)
        .ok()
        .filter(|&day| day >= FIRST_DAY)
}

pub fn now() -> DateTime {
    Offset::UTC.to_datetime(Timestamp::now())
}

pub fn today() -> Date {
    now().date()
}
