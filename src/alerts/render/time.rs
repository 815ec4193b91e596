//! Times as the issuing office wrote them: an instant and its UTC offset.

use jiff::{SignedDuration, Timestamp, fmt::temporal::Pieces, tz::Offset};

/// Beyond this, a weekday alone could be read as the wrong week.
const THIS_WEEK: SignedDuration = SignedDuration::from_hours(5 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub instant: Timestamp,
    pub offset: Offset,
}

impl Time {
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self {
            instant: text.parse().ok()?,
            offset: Pieces::parse(text).ok()?.to_numeric_offset()?,
        })
    }

    /// `Sat Sep 28 2024, 4:11 AM UTC-4`
    pub fn in_full(self) -> String {
        format!("{} {}", self.format("%a %b %-d %Y, %-I:%M %p"), self.zone())
    }

    /// `Sat 8:00 AM UTC-4`
    pub fn seen_from(self, now: Timestamp) -> String {
        format!("{} {}", self.without_zone(now), self.zone())
    }

    fn without_zone(self, now: Timestamp) -> String {
        let is_near = self.instant.duration_since(now).abs() < THIS_WEEK;
        self.format(if is_near {
            "%a %-I:%M %p"
        } else {
            "%a %b %-d %-I:%M %p"
        })
    }

    fn format(self, pattern: &str) -> String {
        self.offset
            .to_datetime(self.instant)
            .strftime(pattern)
            .to_string()
    }

    fn zone(self) -> String {
        let sign = if self.offset.is_negative() { '-' } else { '+' };
        let minutes = self.offset.seconds().abs() / 60;
        match (minutes / 60, minutes % 60) {
            (0, 0) => "UTC".into(),
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        }
    }
}

/// When a hazard holds. The clock only chooses the words; it never ends an alert.
pub fn span(start: Option<Time>, end: Option<Time>, now: Timestamp) -> String {
    let until = match end {
        Some(end) if end.instant < now => {
            format!("still listed, though due to end {}", end.seen_from(now))
        }
        Some(end) => format!("until {}", end.seen_from(now)),
        None => "no end time given".into(),
    };
    let Some(start) = start else {
        return until;
    };
    let mark = if start.instant > now {
        "not yet begun: "
    } else {
        ""
    };
    match end {
        Some(end) if end.offset == start.offset && end.instant >= now => {
            format!("{mark}from {} {until}", start.without_zone(now))
        }
        _ => format!("{mark}from {}, {until}", start.seen_from(now)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_chooses_the_words() {
        let now = "2025-05-06T21:00:00Z".parse().unwrap();
        for (start, end, expected) in [
            ("", "", "no end time given"),
            ("", "2025-05-06T17:00-05:00", "until Tue 5:00 PM UTC-5"),
            (
                "",
                "2025-05-13T07:00-05:00",
                "until Tue May 13 7:00 AM UTC-5",
            ),
            (
                "",
                "2025-05-06T15:50-05:00",
                "still listed, though due to end Tue 3:50 PM UTC-5",
            ),
            (
                "2025-05-07T08:00+10:00",
                "2025-05-08T00:00+10:00",
                "not yet begun: from Wed 8:00 AM until Thu 12:00 AM UTC+10",
            ),
        ] {
            assert_eq!(span(Time::parse(start), Time::parse(end), now), expected);
        }
    }
}
