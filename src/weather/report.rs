//! The weather and how it is told. Any value may be missing, and is then left out.

use jiff::civil::{Date, DateTime};

use crate::{
    place::{compass, world::City},
    text::{cut, list},
};

pub const FORECAST_DAYS: usize = 5;
const CREDIT: &str = "Weather data by Open-Meteo.com (https://open-meteo.com/), CC BY 4.0.";
/// More than any real report takes, and leaves room for alerts above it.
const REPORT_SIZE: usize = 1_000;
const NAMESAKES_SIZE: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Units {
    Metric,
    Imperial,
}

/// Times and dates are the place's own.
pub struct Weather {
    pub time: Option<DateTime>,

    pub current: Current,
    pub days: Vec<Day>,
}

#[derive(Default, PartialEq)]
pub struct Current {
    pub code: Option<f64>,
    pub temperature: Option<f64>,
    pub feels_like: Option<f64>,
    pub humidity: Option<f64>,
    pub wind: Option<f64>,
    pub wind_from: Option<f64>,
    pub gusts: Option<f64>,
}

pub struct Day {
    pub date: Date,
    pub code: Option<f64>,
    pub high: Option<f64>,
    pub low: Option<f64>,
    pub precipitation_chance: Option<f64>,
    pub precipitation: Option<f64>,
    pub wind: Option<f64>,
}

impl Weather {
    pub fn report(&self, city: &City, units: Units, with_days: bool) -> String {
        let time = self.time.map(|time| {
            time.strftime(" at %a %b %-d, %-I:%M %p local time")
                .to_string()
        });
        let mut lines = vec![format!(
            "Weather for {}{}.",
            city.circle.full_label(),
            time.unwrap_or_default()
        )];
        if !city.namesakes.is_empty() {
            lines.push(format!(
                "Also of that name: {}.",
                list(&city.namesakes, "; ", NAMESAKES_SIZE)
            ));
        }
        lines.push(format!("Now: {}.", self.current.describe(units)));
        if with_days {
            lines.extend(self.days.iter().map(|day| {
                format!(
                    "{}: {}.",
                    day.date.strftime("%a %b %-d"),
                    day.describe(units)
                )
            }));
            lines.extend(self.days.is_empty().then(|| "Forecast: no data.".into()));
        }
        format!("{}\n{CREDIT}", cut(&lines.join("\n"), REPORT_SIZE))
    }
}

impl Current {
    fn describe(&self, units: Units) -> String {
        let from = self
            .wind_from
            .map(|degrees| format!(" from the {}", compass(degrees)))
            .unwrap_or_default();
        join([
            self.code.map(conditions),
            self.temperature.map(|degrees| units.temperature(degrees)),
            self.feels_like
                .map(|degrees| format!("feels like {}", units.temperature(degrees))),
            self.humidity
                .map(|percent| format!("humidity {}%", whole(percent))),
            self.wind
                .map(|speed| format!("wind {}{from}", units.speed(speed))),
            self.gusts
                .map(|speed| format!("gusts {}", units.speed(speed))),
        ])
    }
}

impl Day {
    /// One hour of drizzle gives a day its code, so the chance of precipitation stands beside it.
    fn describe(&self, units: Units) -> String {
        let precipitation = match (self.precipitation_chance, self.precipitation) {
            (Some(chance), Some(depth)) => {
                Some(format!("{}% ({})", whole(chance), units.depth(depth)))
            }
            (Some(chance), None) => Some(format!("{}%", whole(chance))),
            (None, depth) => depth.map(|depth| units.depth(depth)),
        };
        join([
            self.code.map(conditions),
            precipitation.map(|amount| format!("precipitation {amount}")),
            self.high
                .map(|degrees| format!("high {}", units.temperature(degrees))),
            self.low
                .map(|degrees| format!("low {}", units.temperature(degrees))),
            self.wind
                .map(|speed| format!("wind to {}", units.speed(speed))),
        ])
    }
}

impl Units {
    fn temperature(self, degrees: f64) -> String {
        format!(
            "{}°{}",
            whole(degrees),
            if self == Self::Metric { "C" } else { "F" }
        )
    }

    fn speed(self, speed: f64) -> String {
        format!(
            "{} {}",
            whole(speed),
            if self == Self::Metric { "km/h" } else { "mph" }
        )
    }

    fn depth(self, depth: f64) -> String {
        match self {
            Self::Metric => format!("{depth:.1} mm"),
            Self::Imperial => format!("{depth:.2} in"),
        }
    }
}

fn join<const N: usize>(parts: [Option<String>; N]) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        "no data".into()
    } else {
        parts.join(", ")
    }
}

fn whole(value: f64) -> i32 {
    value.round() as i32
}

/// The WMO weather codes that Open-Meteo uses.
fn conditions(code: f64) -> String {
    let words = match whole(code) {
        0 => "clear",
        1 => "mainly clear",
        2 => "partly cloudy",
        3 => "overcast",
        45 => "fog",
        48 => "freezing fog",
        51 => "light drizzle",
        53 => "drizzle",
        55 => "heavy drizzle",
        56 | 57 => "freezing drizzle",
        61 => "light rain",
        63 => "rain",
        65 => "heavy rain",
        66 => "freezing rain",
        67 => "heavy freezing rain",
        71 => "light snow",
        73 => "snow",
        75 => "heavy snow",
        77 => "snow grains",
        80 => "light showers",
        81 => "showers",
        82 => "violent showers",
        85 => "snow showers",
        86 => "heavy snow showers",
        95 => "thunderstorm",
        96 | 97 | 99 => "strong thunderstorm",
        code => return format!("unknown conditions (code {code})"),
    };
    words.into()
}
