//! The answer of `get_weather`.

use std::sync::Arc;

use jiff::{Timestamp, tz::TimeZone};

use super::{
    Doubts, Figures, Hurricanes, Outlook, Period, Reading, Units, Weather,
    describe::{describe, step},
};
use crate::{
    error::Error,
    place::{self, City},
    text::{BETWEEN_SECTIONS, cut},
};

/// Far more than any real report. Only absurd replies reach it, and it keeps space for the alerts.
const MAX_REPORT_SIZE: usize = 22_000;
/// The first periods have names such as "Tonight", which need no weekday.
const PERIODS_WITHOUT_WEEKDAY: usize = 3;
const STEP_HOURS: usize = 3;
const OPEN_METEO_CREDIT: &str =
    "Weather data by Open-Meteo.com (https://open-meteo.com/), CC BY 4.0.";
const NWS_CREDIT: &str = "Alerts and any measurements by the US National Weather Service.";
const NOT_CHECKED: &str = "Warnings were not checked: only the US and its waters are covered.";
const CYCLONES_NOT_CHECKED: &str = "Tropical cyclones (hurricanes and typhoons) were not checked: this \
    place is beyond the US National Hurricane Center's seas.";

/// All that was learnt of one place.
pub struct Report {
    pub city: City,
    pub units: Units,
    pub with_forecast: bool,
    pub model: Result<Arc<Weather>, Error>,
    /// `None` where NWS does not cover the place.
    pub nws: Option<FromNws>,
    /// `None` out of the Hurricane Center's reach, and when no forecast was asked for.
    pub hurricanes: Option<Hurricanes>,
    /// A line about the call itself.
    pub footnote: Option<String>,
}

/// What NWS says of a place that it covers.
pub struct FromNws {
    pub time_zone: place::TimeZone,
    pub reading: Option<Reading>,
    pub periods: Option<Vec<Period>>,
    /// `None` outside the 48 states, and when no forecast was asked for.
    pub outlook: Option<Outlook>,
    pub doubts: Doubts,
}

impl FromNws {
    /// Whether there is weather to tell of without the model.
    pub fn has_weather(&self) -> bool {
        self.reading.is_some()
            || self.periods.is_some()
            || self.outlook.as_ref().is_some_and(Outlook::is_available)
    }
}

impl Report {
    pub fn text(&self) -> String {
        let mut sections = vec![self.present()];
        if self.with_forecast {
            sections.extend(self.hurricanes());
            sections.extend(self.outlook());
            sections.extend(self.hours());
            sections.push(self.days());
        }
        cut(&sections.join(BETWEEN_SECTIONS), MAX_REPORT_SIZE).into_owned() + &self.closing()
    }

    fn closing(&self) -> String {
        let mut closing = match self.nws {
            Some(_) => format!("\n{NWS_CREDIT}"),
            None => format!("\n{NOT_CHECKED}"),
        };
        if self.model.is_ok() {
            closing += &format!("\n{OPEN_METEO_CREDIT}");
        }
        if let Some(footnote) = &self.footnote {
            closing += &format!("\n{footnote}");
        }
        closing
    }

    /// The place, and its weather now.
    fn present(&self) -> String {
        let mut title = format!("Weather for {}", self.city.circle.full_label());
        if let Ok(weather) = &self.model
            && let Some(time) = weather.time
        {
            let time = local(time, &weather.zone, "%a %b %-d, %-I:%M %p");
            title += &format!(" at {time} local time");
        }
        let mut lines = vec![title + "."];
        lines.extend(self.city.notes.iter().map(ToString::to_string));
        if let Some(nws) = &self.nws
            && let Some(reading) = &nws.reading
        {
            lines.push(measured(reading, nws.time_zone, self.units));
        }
        match &self.model {
            Ok(weather) => {
                let now = describe("", &weather.current, self.units);
                lines.push(format!("Now, by Open-Meteo's model: {now}."));
                if self.with_forecast {
                    lines.extend(sun(weather));
                }
            }
            Err(error) => lines.push(format!("The model's figures are missing. {error}")),
        }
        lines.join("\n")
    }

    fn outlook(&self) -> Option<String> {
        let nws = self.nws.as_ref()?;
        Some(nws.outlook.as_ref()?.text(nws.time_zone, nws.doubts))
    }

    fn hurricanes(&self) -> Option<String> {
        let Some(hurricanes) = &self.hurricanes else {
            return Some(CYCLONES_NOT_CHECKED.into());
        };
        let zone = match (&self.nws, &self.model) {
            (Some(nws), _) => nws.time_zone.rules(),
            (None, Ok(weather)) => weather.zone.clone(),
            (None, Err(_)) => TimeZone::UTC,
        };
        hurricanes.text(&zone, self.units)
    }

    fn hours(&self) -> Option<String> {
        let weather = self.model.as_ref().ok()?;
        let mut lines = Vec::new();
        for hours in weather.hours.windows(STEP_HOURS + 1).step_by(STEP_HOURS) {
            let start = local(hours.first()?.time, &weather.zone, "%a %-I:%M %p");
            let end = local(hours.last()?.time, &weather.zone, "%-I:%M %p");
            let figures = describe("", &step(hours, self.units), self.units);
            lines.push(format!("{start}–{end}: {figures}").replace(":00", ""));
        }
        if lines.is_empty() {
            return None;
        }
        let hours = lines.len() * STEP_HOURS;
        Some(format!(
            "Next {hours} hours, by Open-Meteo's model:\n{}",
            lines.join("\n")
        ))
    }

    /// NWS's days where there are any, since they agree with its warnings.
    fn days(&self) -> String {
        if let Some(periods) = self.nws.as_ref().and_then(|nws| nws.periods.as_ref()) {
            return describe_periods(periods);
        }
        let mut text = String::from("Days, by Open-Meteo");
        if self.nws.is_some() {
            text += " (NWS's own forecast was not available)";
        }
        let days = match &self.model {
            Ok(weather) => weather.days.as_slice(),
            Err(_) => &[],
        };
        text += if days.is_empty() { ": no data." } else { ":" };
        for day in days {
            let figures = describe("", &day.figures, self.units);
            text += &format!("\n{}: {figures}", day.date.strftime("%a %b %-d"));
        }
        text
    }
}

/// `Measured at Merrill Field, 1 mi away, at 9:40 AM: clear, 16°F, …`
fn measured(reading: &Reading, zone: place::TimeZone, units: Units) -> String {
    let (station, observation) = (&reading.station, &reading.observation);
    let metric = &observation.figures;
    let figures = Figures {
        temperature: metric.temperature.map(|celsius| units.degrees(celsius)),
        wind: metric.wind.map(|speed| units.length(speed)),
        gusts: metric.gusts.map(|speed| units.length(speed)),
        ..*metric
    };
    let figures = describe(&observation.sky, &figures, units);
    let unit = units.choose("km", "mi");
    let distance = units.length(reading.km).max(1.0);
    let time = zone.local(observation.time).strftime("%-I:%M %p");
    format!("Measured at {station}, {distance:.0} {unit} away, at {time}: {figures}.")
}

fn describe_periods(periods: &[Period]) -> String {
    let mut text = String::from("Days, by the National Weather Service:");
    for (index, period) in periods.iter().enumerate() {
        text += &format!("\n{}", period.name);
        // NWS names a holiday in place of its weekday.
        let weekday = period.start.strftime("%A").to_string();
        if index >= PERIODS_WITHOUT_WEEKDAY && !period.name.contains(&weekday) {
            text += &format!(" ({weekday})");
        }
        text += &format!(": {}", period.forecast);
    }
    text
}

/// In polar day and night, the two are given as the same time.
fn sun(weather: &Weather) -> Option<String> {
    let sunrise = local(weather.sunrise?, &weather.zone, "%-I:%M %p");
    let sunset = local(weather.sunset?, &weather.zone, "%-I:%M %p");
    (sunrise != sunset).then(|| format!("Sunrise {sunrise}, sunset {sunset}."))
}

fn local(time: Timestamp, zone: &TimeZone, pattern: &str) -> String {
    zone.to_datetime(time).strftime(pattern).to_string()
}
