//! Times as people write them.

use jiff::{SignedDuration, Timestamp};

use crate::{
    alerts::{Alert, Subject},
    place::TimeZone,
};

/// Beyond this, a weekday alone could be read as the wrong week.
const THIS_WEEK: SignedDuration = SignedDuration::from_hours(5 * 24);

/// The moment of an answer, and the zone that times are told in.
#[derive(Clone, Copy)]
pub struct Clock {
    now: Timestamp,
    zone: TimeZone,
}

impl Clock {
    pub fn of_place(subject: &Subject, now: Timestamp) -> Self {
        let zone = match subject {
            Subject::Nation => None,
            Subject::Area(area) => Some(area.time_zone),
            Subject::Counties(counties) => counties.first().and_then(|one| one.code.time_zone()),
            Subject::Circle(surroundings) => Some(surroundings.time_zone),
        };
        Self {
            now,
            zone: zone.unwrap_or(TimeZone::EASTERN),
        }
    }

    /// A state or the nation spans zones, so there each alert is told in that of its own counties.
    pub fn for_alert(self, alert: &Alert, subject: &Subject) -> Self {
        let home = match subject {
            Subject::Nation => alert.area_codes().first().map(|code| code.area),
            Subject::Area(area) => Some(*area),
            Subject::Counties(_) | Subject::Circle(_) => None,
        };
        let Some(home) = home else {
            return self;
        };
        let mut codes = alert
            .codes()
            .filter(|code| code.area == home && !code.is_land_zone());
        let zone = codes.find_map(|code| code.time_zone());
        Self {
            zone: zone.unwrap_or(home.time_zone),
            ..self
        }
    }

    /// `Sat Sep 28 2024, 4:11 AM EDT`
    pub fn now_in_full(self) -> String {
        self.format(self.now, "%a %b %-d %Y, %-I:%M %p %Z")
    }

    /// `Sat 8:00 PM EDT`
    pub fn day_and_time(self, time: Timestamp) -> String {
        self.format(time, &format!("{} %-I:%M %p %Z", self.day_pattern(time)))
    }

    /// `8:00 PM` today, else `Sat 8:00 PM`, under a title that has named the zone.
    pub fn briefly(self, time: Timestamp) -> String {
        if self.format(time, "%F") == self.format(self.now, "%F") {
            return self.format(time, "%-I:%M %p");
        }
        self.format(time, &format!("{} %-I:%M %p", self.day_pattern(time)))
    }

    /// `Friday`, if the time lies in a day before today.
    pub fn earlier_day(self, time: Option<Timestamp>) -> Option<String> {
        let time = time.filter(|&time| self.format(time, "%F") < self.format(self.now, "%F"))?;
        Some(self.format(time, &self.day_pattern(time).replace("%a", "%A")))
    }

    pub fn is_ahead(self, time: Option<Timestamp>) -> bool {
        time > Some(self.now)
    }

    /// When a hazard holds. The clock only chooses the words; it never ends an alert.
    pub fn span(
        self,
        start: Option<Timestamp>,
        end: Option<Timestamp>,
        expires: Option<Timestamp>,
    ) -> String {
        // Each update resets the start of a running hazard, so a past one says little.
        let start = start.filter(|&start| start > self.now);
        let expires = expires.filter(|&expires| start.is_none_or(|start| start < expires));
        let until = match (end, expires) {
            (Some(end), _) if end < self.now => {
                format!("still listed, though due to end {}", self.day_and_time(end))
            }
            (Some(end), _) => format!("until {}", self.day_and_time(end)),
            (None, Some(time)) if time < self.now => {
                format!(
                    "still listed, though its notice ran to {}",
                    self.day_and_time(time)
                )
            }
            (None, Some(time)) => format!("notice runs to {}", self.day_and_time(time)),
            (None, None) => "no end time given".into(),
        };
        match start {
            Some(start) => format!("not yet begun: from {}, {until}", self.day_and_time(start)),
            None => until,
        }
    }

    fn day_pattern(self, time: Timestamp) -> &'static str {
        let is_this_week = time.duration_since(self.now).abs() < THIS_WEEK;
        if is_this_week { "%a" } else { "%a %b %-d" }
    }

    fn format(self, time: Timestamp, pattern: &str) -> String {
        self.zone.local(time).strftime(pattern).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_chooses_the_words() {
        let clock = Clock {
            now: "2025-03-08T17:00Z".parse().unwrap(),
            zone: TimeZone::EASTERN,
        };
        for (start, end, expires, expected) in [
            ("", "", "", "no end time given"),
            ("08T16", "08T22", "08T18", "until Sat 5:00 PM EST"),
            ("", "09T22", "", "until Sun 6:00 PM EDT"),
            ("", "15T12", "", "until Sat Mar 15 8:00 AM EDT"),
            (
                "",
                "08T16",
                "",
                "still listed, though due to end Sat 11:00 AM EST",
            ),
            ("", "", "08T18", "notice runs to Sat 1:00 PM EST"),
            (
                "",
                "",
                "08T16",
                "still listed, though its notice ran to Sat 11:00 AM EST",
            ),
            (
                "08T20",
                "08T22",
                "",
                "not yet begun: from Sat 3:00 PM EST, until Sat 5:00 PM EST",
            ),
            (
                "08T20",
                "",
                "08T18",
                "not yet begun: from Sat 3:00 PM EST, no end time given",
            ),
        ] {
            let time = |day_and_hour| format!("2025-03-{day_and_hour}:00Z").parse().ok();
            assert_eq!(clock.span(time(start), time(end), time(expires)), expected);
        }
    }
}
