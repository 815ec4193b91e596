//! The time zones that NWS warns in, as POSIX rules, so that no database is needed.

use jiff::{Timestamp, ZonedDateTime, tz};

/// A time zone, by its letter in the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeZone(pub(super) char);

impl TimeZone {
    pub const EASTERN: Self = Self('E');

    pub fn local(self, instant: Timestamp) -> ZonedDateTime {
        instant.to_zoned_datetime(tz::TimeZone::posix(self.rule()).unwrap_or(tz::TimeZone::UTC))
    }

    fn rule(self) -> &'static str {
        match self.0 {
            'A' => "AST4",
            'E' => "EST5EDT,M3.2.0,M11.1.0",
            'C' => "CST6CDT,M3.2.0,M11.1.0",
            'M' => "MST7MDT,M3.2.0,M11.1.0",
            'Z' => "MST7",
            'P' => "PST8PDT,M3.2.0,M11.1.0",
            'K' => "AKST9AKDT,M3.2.0,M11.1.0",
            'L' => "HST10HDT,M3.2.0,M11.1.0",
            'H' => "HST10",
            'S' => "SST11",
            'W' => "PWT-9",
            'G' => "ChST-10",
            'N' => "PONT-11",
            'J' => "MHT-12",
            _ => "UTC0",
        }
    }
}
