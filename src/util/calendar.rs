//! The date, which is that in UTC so that the daily road is the same everywhere.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
