//! The answer of `get_weather`.

use jiff::{civil::DateTime, tz::Offset};

use super::{
    Current, Day, Hour, Period, Sky, Units, Weather, conditions::conditions, units::whole,
};
use crate::{
    error::Error,
    place::{TimeZone, compass, world::City},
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
    /// `None` where NWS does not cover the place.
    pub time_zone: Option<TimeZone>,
    /// What stands above the weather about its alerts.
    pub banner: Option<String>,
    pub units: Units,
    pub with_forecast: bool,
    pub weather: Result<&'a Weather, &'a Error>,
    pub periods: Option<&'a [Period]>,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let mut top = self
            .banner
            .as_ref()
            .map(|banner| format!("{banner}\n\n"))
            .unwrap_or_default();
        top += &self.present().join("\n");
        let mut bottom = String::new();
        match self.time_zone {
            Some(_) => bottom += &format!("\n{NWS_CREDIT}"),
            None => bottom += &format!("\n{NOT_CHECKED}"),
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
        let time = self.weather.ok().and_then(|weather| weather.time);
        let time = time.map(|time| {
            time.strftime(" at %a %b %-d, %-I:%M %p local time")
                .to_string()
        });
        let mut lines = vec![format!(
            "Weather for {}{}.",
            self.city.circle.full_label(),
            time.unwrap_or_default()
        )];
        if !self.city.namesakes.is_empty() {
            lines.push(format!(
                "Also of that name: {}.",
                list(&self.city.namesakes, "; ", NAMESAKES_SIZE)
            ));
        }
        let weather = match self.weather {
            Ok(weather) => weather,
            Err(error) => {
                lines.push(format!("Current conditions and hours are missing. {error}"));
                return lines;
            }
        };
        lines.push(format!(
            "Now: {}.",
            describe_current(&weather.current, self.units)
        ));
        if self.with_forecast {
            lines.extend(weather.days.first().and_then(sun));
            lines.extend(self.hours(weather));
        }
        lines
    }

    fn hours(&self, weather: &Weather) -> Vec<String> {
        let mut lines = Vec::new();
        for step in weather.hours.windows(STEP_HOURS + 1).step_by(STEP_HOURS) {
            if let [first, .., last] = step {
                let [start, end] =
                    [first, last].map(|hour| self.clock_time(hour.time, weather.offset));
                let label = format!(
                    "{} {}–{}",
                    start.strftime("%a"),
                    time_of_day(start),
                    time_of_day(end)
                );
                lines.push(format!("{label}: {}", describe_step(step, self.units)));
            }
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
        if self.time_zone.is_some() {
            text += " (NWS's own forecast was not available)";
        }
        text += ":";
        let days = self.weather.map_or(&[][..], |weather| &weather.days);
        if days.is_empty() {
            text += " no data.";
        }
        for day in days {
            text += &format!(
                "\n{}: {}",
                day.date.strftime("%a %b %-d"),
                describe_day(day, self.units)
            );
        }
        text
    }
}

fn describe_periods(periods: &[Period], size: usize) -> String {
    let mut text = String::from("\n\nDays, by the National Weather Service:");
    for (index, period) in periods.iter().enumerate() {
        text += &format!("\n{}", period.name);
        // NWS names a holiday in place of its weekday.
        let weekday = period.start.map(|date| date.strftime("%A").to_string());
        if let Some(weekday) = weekday.filter(|weekday| index > 2 && !period.name.contains(weekday))
        {
            text += &format!(" ({weekday})");
        }
        text += &format!(": {}", cut(&period.forecast, size));
    }
    text
}

/// In polar day and night, the two are given as the same time.
fn sun(today: &Day) -> Option<String> {
    let (sunrise, sunset) = today.sunrise.zip(today.sunset)?;
    let text = format!(
        "Sunrise {}, sunset {}.",
        time_of_day(sunrise),
        time_of_day(sunset)
    );
    (sunrise.time() != sunset.time()).then_some(text)
}

fn time_of_day(time: DateTime) -> String {
    time.strftime("%-I:%M %p").to_string().replace(":00", "")
}

fn describe_current(now: &Current, units: Units) -> String {
    let from = now
        .wind_from
        .map(|degrees| format!(" from the {}", compass(degrees)))
        .unwrap_or_default();
    join([
        now.code.map(conditions),
        now.temperature.map(|degrees| units.temperature(degrees)),
        now.feels_like
            .map(|degrees| format!("feels like {}", units.temperature(degrees))),
        now.humidity
            .map(|percent| format!("humidity {}%", whole(percent))),
        now.wind
            .map(|speed| format!("wind {}{from}", units.speed(speed))),
        now.gusts
            .map(|speed| format!("gusts {}", units.speed(speed))),
    ])
}

/// `step` runs from its first hour to its last. The first one's sky is of the hour before.
fn describe_step(step: &[Hour], units: Units) -> String {
    let sky = step
        .iter()
        .skip(1)
        .map(|hour| hour.sky)
        .fold(Sky::default(), Sky::then);
    let temperature = step.first().and_then(|hour| hour.temperature);
    let wind = step.iter().filter_map(|hour| hour.wind).reduce(f64::max);
    join([
        temperature.map(|degrees| units.temperature(degrees)),
        sky.code.map(conditions),
        precipitation(sky, units),
        wind.map(|speed| format!("wind {}", units.speed(speed))),
    ])
}

/// One hour of drizzle gives a day its code, so the chance of precipitation stands beside it.
fn describe_day(day: &Day, units: Units) -> String {
    join([
        day.sky.code.map(conditions),
        precipitation(day.sky, units),
        day.high
            .map(|degrees| format!("high {}", units.temperature(degrees))),
        day.low
            .map(|degrees| format!("low {}", units.temperature(degrees))),
        day.wind
            .map(|speed| format!("wind to {}", units.speed(speed))),
        day.gusts
            .map(|speed| format!("gusts {}", units.speed(speed))),
    ])
}

/// `precipitation 90% (snow 11.0 in, rain 0.30 in)`
fn precipitation(sky: Sky, units: Units) -> Option<String> {
    let water = sky.water.unwrap_or(0.0);
    let mut amounts = Vec::new();
    match sky.snow {
        Some(snow) if snow > 0.0 => {
            amounts.push(format!("snow {}", units.snow(snow)));
            let rain = water - units.melted(snow);
            // Less is only the rounding of the two figures.
            if rain > water / 10.0 {
                amounts.push(format!("rain {}", units.rain(rain)));
            }
        }
        Some(_) if water > 0.0 => amounts.push(units.rain(water)),
        None if water > 0.0 => amounts.push(format!("{} as water", units.rain(water))),
        _ => {}
    }
    let amounts = amounts.join(", ");
    match sky.chance.map(whole) {
        Some(chance) if amounts.is_empty() => Some(format!("precipitation {chance}%")),
        Some(chance) => Some(format!("precipitation {chance}% ({amounts})")),
        None if amounts.is_empty() => None,
        None => Some(format!("precipitation ({amounts})")),
    }
}

fn join<const N: usize>(parts: [Option<String>; N]) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        return "no data".into();
    }
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn snow_is_given_as_snow() {
        for (water, snow, units, expected) in [
            (1.6, Some(11.0), Units::Imperial, "90% (snow 11.0 in)"),
            (
                1.6,
                Some(7.0),
                Units::Imperial,
                "90% (snow 7.0 in, rain 0.60 in)",
            ),
            (20.0, Some(14.0), Units::Metric, "90% (snow 14.0 cm)"),
            (1.6, Some(0.0), Units::Imperial, "90% (1.60 in)"),
            (1.6, None, Units::Imperial, "90% (1.60 in as water)"),
            (0.0, Some(0.0), Units::Metric, "90%"),
        ] {
            let sky = Sky {
                code: None,
                chance: Some(90.0),
                water: Some(water),
                snow,
            };
            assert_eq!(
                precipitation(sky, units).unwrap(),
                format!("precipitation {expected}")
            );
        }
    }
}
