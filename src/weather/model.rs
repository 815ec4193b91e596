//! Open-Meteo's forecast, and its division into hours and days.

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{FORECAST_DAYS, Figures, Units, describe::describe_span};

/// A forecast lists this many hours one by one, and then spans of three up to `LISTED_HOURS`.
const SINGLE_HOURS: usize = 12;
const SPAN_HOURS: usize = 3;
const LISTED_HOURS: usize = 48;
/// A day for which the reply has fewer hours reads "no data", since its high or its low may be missing.
/// The shortest day has 23, and the last day of a reply lacks its final hour.
const FEWEST_HOURS_IN_A_DAY: usize = 22;

pub struct Weather {
    pub zone: TimeZone,
    pub now: Timestamp,
    pub current: Figures,
    /// From the hour under way.
    pub hours: Vec<Hour>,
    pub daylight: Vec<Daylight>,
}

/// The time between two of the model's hourly samples.
pub struct Hour {
    pub start: Timestamp,
    pub end: Timestamp,
    pub at_start: Figures,
    /// A sample's conditions, precipitation and gusts describe the hour before it, so this hour's are here.
    pub at_end: Figures,
}

pub struct Daylight {
    pub sunrise: Timestamp,
    pub sunset: Timestamp,
}

impl Weather {
    /// The `Rest of today` and `Tomorrow` lines.
    pub fn today_and_tomorrow(&self, units: Units) -> Vec<String> {
        let mut lines = Vec::new();
        for (days_ahead, date) in self.dates().take(2).enumerate() {
            let label = match days_ahead {
                0 => "Rest of today".to_owned(),
                _ => date.strftime("Tomorrow, %a %b %-d").to_string(),
            };
            let sun = self.sunrise_and_sunset(date).unwrap_or_default();
            lines.push(format!("{label}: {}.{sun}", self.day(date, units)));
        }
        lines
    }

    /// A line for each of the week's other days.
    pub fn later_days(&self, units: Units) -> Vec<String> {
        let mut lines = Vec::new();
        for date in self.dates().skip(2) {
            let label = date.strftime("%a %b %-d");
            lines.push(format!("{label}: {}", self.day(date, units)));
        }
        lines
    }

    /// The section on the next two days' hours. `None` if the reply has no hours.
    pub fn next_hours(&self, units: Units) -> Option<String> {
        // The first chunk is shorter if the reply is.
        let hours = self.hours.chunks(LISTED_HOURS).next()?;
        let (single, later) = hours.split_at(SINGLE_HOURS.min(hours.len()));
        let mut text = format!("Next {} hours, by Open-Meteo's model:", hours.len());
        for span in single.chunks(1).chain(later.chunks(SPAN_HOURS)) {
            let start = self.format(span.first()?.start, "%a %-I:%M %p");
            let end = self.format(span.last()?.end, "%-I:%M %p");
            let times = format!("{start}–{end}").replace(":00", "");
            text += &format!("\n{times}: {}", describe_span(span, units));
        }
        Some(text)
    }

    /// A time in the place's own zone, by a pattern for `strftime`.
    pub fn format(&self, time: Timestamp, pattern: &str) -> String {
        self.zone.to_datetime(time).strftime(pattern).to_string()
    }

    /// The week's dates, from today.
    fn dates(&self) -> impl Iterator<Item = Date> {
        let days = std::iter::successors(Some(self.date(self.now)), |day| day.tomorrow().ok());
        days.take(FORECAST_DAYS)
    }

    /// The weather of the hours that start on that date. The hour under way counts as today's, though
    /// in a zone that is half an hour off it may have started yesterday.
    fn day(&self, date: Date, units: Units) -> String {
        let date_of = |hour: &Hour| self.date(hour.start.max(self.now));
        let first = self.hours.partition_point(|hour| date_of(hour) < date);
        let end = self.hours.partition_point(|hour| date_of(hour) <= date);
        let mut hours = self.hours.get(first..end).unwrap_or_default();
        if hours.len() < FEWEST_HOURS_IN_A_DAY && date > self.date(self.now) {
            hours = &[];
        }
        describe_span(hours, units)
    }

    /// In polar day and night the two are given as the same time of day, and are left out.
    fn sunrise_and_sunset(&self, date: Date) -> Option<String> {
        let mut days = self.daylight.iter();
        let day = days.find(|day| self.date(day.sunrise) == date)?;
        let [sunrise, sunset] =
            [day.sunrise, day.sunset].map(|time| self.format(time, "%-I:%M %p"));
        (sunrise != sunset).then(|| format!(" Sunrise {sunrise}, sunset {sunset}."))
    }

    fn date(&self, time: Timestamp) -> Date {
        self.zone.to_datetime(time).date()
    }
}
