//! Times as people write them.

use jiff::Timestamp;

use crate::{
    alerts::{Alert, Selection, Subject, bulletin},
    geo::TimeZone,
    text::time::day_and,
};

/// The time of an answer, and the time zone that it prints times in.
#[derive(Clone, Copy)]
pub struct Clock {
    now: Timestamp,
    zone: TimeZone,
}

/// What an alert says of its end.
enum Ending {
    At(Timestamp),
    /// A hurricane warning or a river flood often has no end. Its notice runs only to the next
    /// update, which may be before the storm arrives, so that time would mislead.
    FurtherNotice,
    /// A statement or a civil alert lasts as long as its notice.
    WithNotice(Timestamp),
    /// Its `WHEN` paragraph says, which is therefore part of its excerpt.
    InText,
    NotGiven,
}

impl Clock {
    pub fn of_place(selection: &Selection) -> Self {
        let zone = match &selection.subject {
            Subject::Nation => None,
            Subject::Area(area) => Some(area.time_zone),
            Subject::Counties(counties) => counties.first().and_then(|one| one.code.time_zone()),
            Subject::Circle(surroundings) => Some(surroundings.time_zone),
        };
        Self {
            now: selection.now,
            zone: zone.unwrap_or(TimeZone::EASTERN),
        }
    }

    /// A state or the nation spans time zones, so each alert's times are in the zone of its own
    /// counties.
    pub fn of_alert(alert: &Alert, selection: &Selection) -> Self {
        let home = match selection.subject {
            Subject::Nation => alert.area_codes().first().map(|code| code.area),
            Subject::Area(area) => Some(area),
            Subject::Counties(_) | Subject::Circle(_) => None,
        };
        let Some(home) = home else {
            return Self::of_place(selection);
        };
        let zone = alert
            .codes()
            .filter(|code| code.area == home && !code.is_land_zone())
            .find_map(|code| code.time_zone());
        Self {
            now: selection.now,
            zone: zone.unwrap_or(home.time_zone),
        }
    }

    /// `Sat Sep 28 2024, 4:11 AM EDT`
    pub fn now_in_full(self) -> String {
        self.format(self.now, "%a %b %-d %Y, %-I:%M %p %Z")
    }

    /// `Sat 8:00 PM EDT`
    fn day_and_time(self, time: Timestamp) -> String {
        self.format(time, &day_and("%-I:%M %p %Z", time, self.now))
    }

    /// `8:00 PM` today, else `Sat 8:00 PM`, under a title that has named the zone.
    pub fn briefly(self, time: Timestamp) -> String {
        if self.zone.local(time).date() == self.zone.local(self.now).date() {
            return self.format(time, "%-I:%M %p");
        }
        self.format(time, &day_and("%-I:%M %p", time, self.now))
    }

    /// `8:00 PM EDT` today, else `Fri 8:00 PM EDT`. The day of an issue time warns the reader that
    /// its text's "tonight" is past.
    pub fn with_zone(self, time: Timestamp) -> String {
        format!("{} {}", self.briefly(time), self.format(time, "%Z"))
    }

    /// When a hazard holds, for an entry. The clock only chooses the words; it never ends an alert.
    pub fn span(self, alert: &Alert) -> String {
        let until = match self.ending(alert) {
            Ending::At(end) if end < self.now => {
                format!("still listed, though due to end {}", self.day_and_time(end))
            }
            Ending::At(end) => format!("until {}", self.day_and_time(end)),
            Ending::FurtherNotice => "until further notice".into(),
            Ending::WithNotice(time) if time < self.now => {
                let time = self.day_and_time(time);
                format!("still listed, though its notice ran to {time}")
            }
            Ending::WithNotice(time) => format!("notice runs to {}", self.day_and_time(time)),
            Ending::InText => "its text gives its times".into(),
            Ending::NotGiven => "no end time given".into(),
        };
        match alert.future_start(self.now) {
            Some(start) => format!("not yet begun: from {}, {until}", self.day_and_time(start)),
            None => until,
        }
    }

    /// The same in fewer words, to follow a name on the `Here` line. It may be empty.
    pub fn brief_span(self, alert: &Alert) -> String {
        let mut text = String::new();
        if let Some(start) = alert.future_start(self.now) {
            text += &format!(" from {}", self.briefly(start));
        }
        match self.ending(alert) {
            Ending::At(end) if end < self.now => text += ", past its end but still listed",
            Ending::At(end) => text += &format!(" until {}", self.briefly(end)),
            Ending::FurtherNotice => text += " until further notice",
            Ending::WithNotice(_) | Ending::InText | Ending::NotGiven => {}
        }
        text
    }

    fn ending(self, alert: &Alert) -> Ending {
        if let Some(end) = alert.end {
            return Ending::At(end);
        }
        if alert.validity.has_event_code() {
            return Ending::FurtherNotice;
        }
        if bulletin::has_end_only_in_text(alert) {
            return Ending::InText;
        }
        match alert.expires {
            // A notice can run out before its hazard begins, and then says nothing of the end.
            Some(expires) if alert.future_start(self.now) < Some(expires) => {
                Ending::WithNotice(expires)
            }
            _ => Ending::NotGiven,
        }
    }

    fn format(self, time: Timestamp, pattern: &str) -> String {
        self.zone.local(time).strftime(pattern).to_string()
    }
}

/// The word before the time at which a row was sent. A warning that was updated a minute ago may have
/// been in force for hours.
pub fn issued_or_updated(alert: &Alert) -> &'static str {
    if alert.validity.is_update() {
        "updated"
    } else {
        "issued"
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
            let mut alert = Alert::sample("Flood Warning", "OKC027", "");
            (alert.start, alert.end, alert.expires) = (time(start), time(end), time(expires));
            assert_eq!(clock.span(&alert), expected);
        }
    }
}
