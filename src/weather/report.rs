//! The answer of `get_weather`.

use std::sync::Arc;

use jiff::{Timestamp, tz::TimeZone};

use super::{
    Figures, Period, Reading, Units, Weather,
    describe::{describe, step},
};
use crate::{
    error::Error,
    place::{self, City},
    text::cut,
};

const ANSWER_SIZE: usize = 4_500;
const LONGEST_PERIOD: usize = 600;
const STEP_HOURS: usize = 3;
const OPEN_METEO_CREDIT: &str =
    "Weather data by Open-Meteo.com (https://open-meteo.com/), CC BY 4.0.";
const NWS_CREDIT: &str = "Alerts and any measurements by the US National Weather Service.";
const NOT_CHECKED: &str = "Warnings were not checked: only the US and its waters are covered.";

/// All that was learnt of one place.
pub struct Report {
    pub city: City,
    /// The lines on its alerts, where NWS covers the place.
    pub alerts: Option<String>,
    pub units: Units,
    pub with_forecast: bool,
    pub reading: Option<(Reading, place::TimeZone)>,
    pub weather: Result<Arc<Weather>, Error>,
    pub periods: Option<Vec<Period>>,
}

impl Report {
    pub fn text(&self) -> String {
        let mut top = self.present().join("\n");
        let mut bottom = format!("\n{NOT_CHECKED}");
        if let Some(alerts) = &self.alerts {
            top = format!("{alerts}\n\n{top}");
            bottom = format!("\n{NWS_CREDIT}");
        }
        if self.weather.is_ok() {
            bottom += &format!("\n{OPEN_METEO_CREDIT}");
        }
        let room = ANSWER_SIZE - bottom.len();
        if self.with_forecast {
            top += &self.days(room.saturating_sub(top.len()));
        }
        format!("{}{bottom}", cut(&top, room))
    }

    /// The place, the weather now, and the hours.
    fn present(&self) -> Vec<String> {
        let (circle, note) = &self.city;
        let mut title = format!("Weather for {}", circle.full_label());
        if let Ok(weather) = &self.weather
            && let Some(time) = weather.time
        {
            let time = local(time, &weather.zone, "%a %b %-d, %-I:%M %p");
            title += &format!(" at {time} local time");
        }
        let mut lines = vec![title + "."];
        lines.extend(note.iter().map(ToString::to_string));
        if let Some((reading, zone)) = &self.reading {
            lines.push(measured(reading, *zone, self.units));
        }
        let weather = match &self.weather {
            Ok(weather) => weather,
            Err(error) => {
                lines.push(format!("The model's figures are missing. {error}"));
                return lines;
            }
        };
        let now = describe("", &weather.current, self.units);
        lines.push(format!("Now, by Open-Meteo's model: {now}."));
        if self.with_forecast {
            lines.extend(sun(weather));
            lines.extend(hours(weather, self.units));
        }
        lines
    }

    /// NWS's days where there are any, since they agree with its warnings.
    fn days(&self, room: usize) -> String {
        if let Some(periods) = &self.periods {
            // The longest periods are shortened, so that the week's end is never lost.
            let mut sizes = (0..=LONGEST_PERIOD).rev().step_by(20);
            let size = sizes.find(|&size| describe_periods(periods, size).len() <= room);
            return describe_periods(periods, size.unwrap_or(0));
        }
        let mut text = String::from("\n\nDays, by Open-Meteo");
        if self.alerts.is_some() {
            text += " (NWS's own forecast was not available)";
        }
        let days = self
            .weather
            .as_ref()
            .map_or(&[][..], |weather| &weather.days);
        text += if days.is_empty() { ": no data." } else { ":" };
        for (date, figures) in days {
            let figures = describe("", figures, self.units);
            text += &format!("\n{}: {figures}", date.strftime("%a %b %-d"));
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

fn hours(weather: &Weather, units: Units) -> Vec<String> {
    let mut lines = Vec::new();
    for hours in weather.hours.windows(STEP_HOURS + 1).step_by(STEP_HOURS) {
        if let [(start, _), .., (end, _)] = hours {
            let start = local(*start, &weather.zone, "%a %-I:%M %p");
            let end = local(*end, &weather.zone, "%-I:%M %p");
            let figures = describe("", &step(hours, units), units);
            lines.push(format!("{start}–{end}: {figures}").replace(":00", ""));
        }
    }
    if !lines.is_empty() {
        lines.insert(0, "\nNext 48 hours, by the same model:".into());
    }
    lines
}

fn describe_periods(periods: &[Period], size: usize) -> String {
    let mut text = String::from("\n\nDays, by the National Weather Service:");
    for (index, period) in periods.iter().enumerate() {
        text += &format!("\n{}", period.name);
        // NWS names a holiday in place of its weekday.
        let weekday = period.start.strftime("%A").to_string();
        if index > 2 && !period.name.contains(&weekday) {
            text += &format!(" ({weekday})");
        }
        text += &format!(": {}", cut(&period.forecast, size));
    }
    text
}

/// In polar day and night, the two are given as the same time.
fn sun(weather: &Weather) -> Option<String> {
    let times: [Timestamp; 2] = weather.sunrise_and_sunset?.into();
    let [sunrise, sunset] = times.map(|time| local(time, &weather.zone, "%-I:%M %p"));
    (sunrise != sunset).then(|| format!("Sunrise {sunrise}, sunset {sunset}."))
}

fn local(time: Timestamp, zone: &TimeZone, pattern: &str) -> String {
    zone.to_datetime(time).strftime(pattern).to_string()
}
