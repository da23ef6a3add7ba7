//! The date, by the player's own calendar.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A clock that is beyond all dates gives the first day of 1970, and an unknown time zone is UTC.
pub fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::try_from(SystemTime::now()).unwrap_or_default()).date()
}
