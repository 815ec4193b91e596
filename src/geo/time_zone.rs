//! The time zones that NWS warns in.

use jiff::{Timestamp, ZonedDateTime, tz};

/// A time zone, by its name in the IANA database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeZone(&'static str);

impl TimeZone {
    pub const EASTERN: Self = Self("America/New_York");

    /// By its letter in the tables.
    pub fn of_letter(letter: &str) -> Option<Self> {
        Some(Self(match letter {
            "A" => "America/Puerto_Rico",
            "E" => "America/New_York",
            "C" => "America/Chicago",
            "M" => "America/Denver",
            "Z" => "America/Phoenix",
            "P" => "America/Los_Angeles",
            "K" => "America/Anchorage",
            "L" => "America/Adak",
            "H" => "Pacific/Honolulu",
            "S" => "Pacific/Pago_Pago",
            "W" => "Pacific/Palau",
            "G" => "Pacific/Guam",
            "N" => "Pacific/Pohnpei",
            "J" => "Pacific/Majuro",
            _ => return None,
        }))
    }

    pub fn local(self, instant: Timestamp) -> ZonedDateTime {
        instant.to_zoned_datetime(self.rules())
    }

    pub fn rules(self) -> tz::TimeZone {
        tz::TimeZone::get(self.0).unwrap_or(tz::TimeZone::UTC)
    }
}
