//! The wire format of Open-Meteo's forecast. Hours and days come as parallel arrays, and any value
//! may be null.

use std::time::Duration;

use jiff::{
    SignedDuration,
    civil::{Date, DateTime},
    tz::Offset,
};
use serde::Deserialize;

use crate::{
    error::Fault,
    upstream::{
        WEATHER_LIFETIME,
        http::Reply,
        json::{Lenient, parse_object},
    },
    weather::{Current, Day, FORECAST_DAYS, FORECAST_HOURS, Hour, Sky, Weather},
};

// The variables to ask for: the fields of the structs below.
pub const CURRENT: &str = "weather_code,temperature_2m,apparent_temperature,relative_humidity_2m,\
    wind_speed_10m,wind_direction_10m,wind_gusts_10m";
pub const HOURLY: &str = "weather_code,temperature_2m,precipitation_probability,precipitation,\
    snowfall,wind_speed_10m";
pub const DAILY: &str = "weather_code,temperature_2m_max,temperature_2m_min,\
    precipitation_probability_max,precipitation_sum,snowfall_sum,wind_speed_10m_max,\
    wind_gusts_10m_max,sunrise,sunset";

type Column = Vec<Option<f64>>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Forecast {
    utc_offset_seconds: i32,
    current: CurrentValues,
    hourly: HourlyValues,
    daily: DailyValues,
}

#[derive(Default, Deserialize)]
struct CurrentValues {
    time: Option<DateTime>,
    weather_code: Option<f64>,
    temperature_2m: Option<f64>,
    apparent_temperature: Option<f64>,
    relative_humidity_2m: Option<f64>,
    wind_speed_10m: Option<f64>,
    wind_direction_10m: Option<f64>,
    wind_gusts_10m: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HourlyValues {
    time: Vec<DateTime>,
    weather_code: Column,
    temperature_2m: Column,
    precipitation_probability: Column,
    precipitation: Column,
    snowfall: Column,
    wind_speed_10m: Column,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct DailyValues {
    time: Vec<Date>,
    weather_code: Column,
    temperature_2m_max: Column,
    temperature_2m_min: Column,
    precipitation_probability_max: Column,
    precipitation_sum: Column,
    snowfall_sum: Column,
    wind_speed_10m_max: Column,
    wind_gusts_10m_max: Column,
    sunrise: Vec<Lenient<DateTime>>,
    sunset: Vec<Lenient<DateTime>>,
}

pub fn read(reply: Reply) -> Result<(Weather, Duration), Fault> {
    let forecast: Forecast = parse_object(reply.body)?;
    let now = forecast.current;
    let weather = Weather {
        time: now.time,
        offset: Offset::from_seconds(forecast.utc_offset_seconds).ok(),
        current: Current {
            code: now.weather_code,
            temperature: now.temperature_2m,
            feels_like: now.apparent_temperature,
            humidity: now.relative_humidity_2m,
            wind: now.wind_speed_10m,
            wind_from: now.wind_direction_10m,
            gusts: now.wind_gusts_10m,
        },
        hours: read_hours(&forecast.hourly, now.time),
        days: read_days(&forecast.daily),
    };
    if weather.current == Current::default() && weather.days.is_empty() {
        return Err(Fault::BadReply("holds no weather"));
    }
    Ok((weather, WEATHER_LIFETIME))
}

/// From the hour that is under way.
fn read_hours(hourly: &HourlyValues, now: Option<DateTime>) -> Vec<Hour> {
    let mut hours = Vec::new();
    for (index, &time) in hourly.time.iter().enumerate() {
        let is_past =
            now.is_some_and(|now| now.duration_since(time) >= SignedDuration::from_hours(1));
        if is_past || hours.len() == FORECAST_HOURS {
            continue;
        }
        let value = |column: &Column| *column.get(index)?;
        hours.push(Hour {
            time,
            temperature: value(&hourly.temperature_2m),
            wind: value(&hourly.wind_speed_10m),
            sky: Sky {
                code: value(&hourly.weather_code),
                chance: value(&hourly.precipitation_probability),
                water: value(&hourly.precipitation),
                snow: value(&hourly.snowfall),
            },
        });
    }
    hours
}

fn read_days(daily: &DailyValues) -> Vec<Day> {
    let mut days = Vec::new();
    for (index, &date) in daily.time.iter().take(FORECAST_DAYS).enumerate() {
        let value = |column: &Column| *column.get(index)?;
        days.push(Day {
            date,
            sky: Sky {
                code: value(&daily.weather_code),
                chance: value(&daily.precipitation_probability_max),
                water: value(&daily.precipitation_sum),
                snow: value(&daily.snowfall_sum),
            },
            high: value(&daily.temperature_2m_max),
            low: value(&daily.temperature_2m_min),
            wind: value(&daily.wind_speed_10m_max),
            gusts: value(&daily.wind_gusts_10m_max),
            sunrise: daily.sunrise.get(index).and_then(|time| time.0),
            sunset: daily.sunset.get(index).and_then(|time| time.0),
        });
    }
    days
}
