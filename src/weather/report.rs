//! The answer of `get_weather`.

use jiff::{civil::DateTime, tz::Offset};

use super::{Day, Period, Units, Weather, describe};
use crate::{
    error::Error,
    place::{TimeZone, world::City},
    text::{cut, list},
};

const ANSWER_SIZE: usize = 4_000;
const NAMESAKES_SIZE: usize = 150;
const LONGEST_PERIOD: usize = 600;
const STEP_HOURS: usize = 3;
const OPEN_METEO_CREDIT: &str =
    "Weather data by Open-Meteo.com (https://open-meteo.com/), CC BY 4.0.";
const NWS_CREDIT: &str = "Alerts by the US National Weather Service.";
const NOT_CHECKED: &str = "Warnings were not checked: only the US and its waters are covered.";

/// All that was learnt of one place.
pub struct Report<'a> {
    pub city: &'a City,
    pub time_zone: Option<TimeZone>,
    /// What stands above the weather about its alerts, where NWS covers the place.
    pub banner: Option<String>,
    pub units: Units,
    pub with_forecast: bool,
    pub weather: Result<&'a Weather, &'a Error>,
    pub periods: Option<&'a [Period]>,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let mut top = self.present().join("\n");
        if let Some(banner) = &self.banner {
            top = format!("{banner}\n\n{top}");
        }
        let mut bottom = match self.banner {
            Some(_) => format!("\n{NWS_CREDIT}"),
            None => format!("\n{NOT_CHECKED}"),
        };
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
        let mut title = format!("Weather for {}", self.city.circle.full_label());
        if let Some(time) = self.weather.ok().and_then(|weather| weather.time) {
            title += &format!(" at {} local time", time.strftime("%a %b %-d, %-I:%M %p"));
        }
        let mut lines = vec![title + "."];
        if !self.city.namesakes.is_empty() {
            let namesakes = list(&self.city.namesakes, "; ", NAMESAKES_SIZE);
            lines.push(format!("Also of that name: {namesakes}."));
        }
        let weather = match self.weather {
            Ok(weather) => weather,
            Err(error) => {
                lines.push(format!("Current conditions and hours are missing. {error}"));
                return lines;
            }
        };
        let now = describe::current(&weather.current, self.units);
        lines.push(format!("Now: {now}."));
        if self.with_forecast {
            lines.extend(weather.days.first().and_then(sun));
            lines.extend(self.hours(weather));
        }
        lines
    }

    fn hours(&self, weather: &Weather) -> Vec<String> {
        let mut lines = Vec::new();
        for step in weather.hours.windows(STEP_HOURS + 1).step_by(STEP_HOURS) {
            let [first, later @ ..] = step else {
                continue;
            };
            let start = self.clock_time(first.time, weather.offset);
            let last = later.last().unwrap_or(first);
            let end = time_of_day(self.clock_time(last.time, weather.offset));
            let (day, start) = (start.strftime("%a"), time_of_day(start));
            let figures = describe::step(first, later, self.units);
            lines.push(format!("{day} {start}–{end}: {figures}"));
        }
        if !lines.is_empty() {
            lines.insert(0, "\nNext 48 hours:".into());
        }
        lines
    }

    /// The time as clocks there will show it, which differs once they have changed.
    fn clock_time(&self, time: DateTime, offset: Option<Offset>) -> DateTime {
        let shifted = || {
            let (zone, offset) = self.time_zone.zip(offset)?;
            let offset_at = |time| Some(zone.local(offset.to_timestamp(time).ok()?).offset());
            let change = offset_at(time)?.duration_since(offset_at(self.weather.ok()?.time?)?);
            time.checked_add(change).ok()
        };
        shifted().unwrap_or(time)
    }

    /// NWS's days where there are any, since they agree with its warnings.
    fn days(&self, room: usize) -> String {
        if let Some(periods) = self.periods {
            // The longest periods are shortened, so that the week's end is never lost.
            let mut sizes = (0..=LONGEST_PERIOD).rev().step_by(20);
            let size = sizes.find(|&size| describe_periods(periods, size).len() <= room);
            return describe_periods(periods, size.unwrap_or(0));
        }
        let mut text = String::from("\n\nDays, by Open-Meteo");
        if self.banner.is_some() {
            text += " (NWS's own forecast was not available)";
        }
        text += ":";
        let days = self.weather.map_or(&[][..], |weather| &weather.days);
        if days.is_empty() {
            text += " no data.";
        }
        for day in days {
            let figures = describe::day(day, self.units);
            text += &format!("\n{}: {figures}", day.date.strftime("%a %b %-d"));
        }
        text
    }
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
fn sun(today: &Day) -> Option<String> {
    let (sunrise, sunset) = (time_of_day(today.sunrise?), time_of_day(today.sunset?));
    (sunrise != sunset).then(|| format!("Sunrise {sunrise}, sunset {sunset}."))
}

fn time_of_day(time: DateTime) -> String {
    time.strftime("%-I:%M %p").to_string().replace(":00", "")
}
