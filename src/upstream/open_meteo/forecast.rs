//! The wire format of Open-Meteo's forecast. The hours come as parallel arrays, and any value may be null.

use std::time::Duration;

use jiff::{
    civil::DateTime,
    tz::{Offset, TimeZone},
};
use serde::Deserialize;

use crate::{
    error::FetchError,
    upstream::{
        WEATHER_LIFETIME,
        http::Reply,
        json::{Lenient, parse_object},
    },
    weather::{Conditions, Daylight, Figures, Hour, Weather},
};

// The variables to ask for: the fields of `Variables` and `Daily` below.
pub const CURRENT: &str = "weather_code,temperature_2m,apparent_temperature,relative_humidity_2m,\
    wind_speed_10m,wind_direction_10m,wind_gusts_10m";
pub const HOURLY: &str = "weather_code,temperature_2m,apparent_temperature,\
    precipitation_probability,precipitation,snowfall,wind_speed_10m,wind_gusts_10m,uv_index";
pub const DAILY: &str = "sunrise,sunset";
/// Several times what is asked for, so that a huge reply cannot fill the cache.
const MAX_HOURS: usize = 1_000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Forecast {
    utc_offset_seconds: i32,
    timezone: Option<String>,
    current: Variables<Option<DateTime>, Option<f64>>,
    hourly: Variables<Vec<DateTime>, Vec<Option<f64>>>,
    daily: Daily,
}

/// One value of each for now, or a column of each for the hours.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Variables<Time: Default, Value: Default> {
    time: Time,
    weather_code: Value,
    temperature_2m: Value,
    apparent_temperature: Value,
    relative_humidity_2m: Value,
    precipitation_probability: Value,
    precipitation: Value,
    snowfall: Value,
    wind_speed_10m: Value,
    wind_direction_10m: Value,
    wind_gusts_10m: Value,
    uv_index: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Daily {
    sunrise: Vec<Lenient<DateTime>>,
    sunset: Vec<Lenient<DateTime>>,
}

impl<Time: Default, Value: Default> Variables<Time, Value> {
    fn figures(&self, pick: impl Fn(&Value) -> Option<f64>) -> Figures {
        Figures {
            conditions: pick(&self.weather_code).map(|code| Conditions::of_code(code as i32)),
            temperature: pick(&self.temperature_2m),
            feels_like: pick(&self.apparent_temperature),
            humidity: pick(&self.relative_humidity_2m),
            chance: pick(&self.precipitation_probability),
            water: pick(&self.precipitation),
            snow: pick(&self.snowfall),
            wind: pick(&self.wind_speed_10m),
            wind_from: pick(&self.wind_direction_10m),
            gusts: pick(&self.wind_gusts_10m),
            uv_index: pick(&self.uv_index),
        }
    }
}

pub fn read(reply: Reply) -> Result<(Weather, Duration), FetchError> {
    let forecast: Forecast = parse_object(reply.body)?;
    let Forecast { hourly, daily, .. } = &forecast;
    // Every time in the reply is at this one offset, even after a change of the clocks.
    let offset = Offset::from_seconds(forecast.utc_offset_seconds).unwrap_or(Offset::UTC);
    let instant = |time: Option<DateTime>| offset.to_timestamp(time?).ok();
    let zone = TimeZone::get(forecast.timezone.as_deref().unwrap_or_default());
    let mut weather = Weather {
        zone: zone.unwrap_or(TimeZone::fixed(offset)),
        now: instant(forecast.current.time).unwrap_or(reply.headers.now()),
        current: forecast.current.figures(|&value| value),
        hours: Vec::new(),
        daylight: Vec::new(),
    };
    let time = |index: usize| instant(hourly.time.get(index).copied());
    let sample = |index: usize| hourly.figures(|column| *column.get(index)?);
    for index in 0..hourly.time.len().min(MAX_HOURS) {
        // The series starts at a midnight, so its first hours are over.
        if let (Some(start), Some(end)) = (time(index), time(index + 1))
            && end > weather.now
        {
            weather.hours.push(Hour {
                start,
                end,
                at_start: sample(index),
                at_end: sample(index + 1),
            });
        }
    }
    for (sunrise, sunset) in daily.sunrise.iter().zip(&daily.sunset) {
        if let (Some(sunrise), Some(sunset)) = (instant(sunrise.0), instant(sunset.0)) {
            weather.daylight.push(Daylight { sunrise, sunset });
        }
    }
    if weather.current == Figures::default() && weather.hours.is_empty() {
        return Err(FetchError::BadReply("holds no weather"));
    }
    Ok((weather, WEATHER_LIFETIME))
}
