//! The wire format of Open-Meteo's forecast. Hours and days come as parallel arrays, and any value
//! may be null.

use std::time::Duration;

use jiff::{SignedDuration, civil::DateTime, tz::Offset};
use serde::Deserialize;

use crate::{
    error::Fault,
    upstream::{
        WEATHER_LIFETIME,
        http::Reply,
        lenient::{Lenient, List, Text, parse_object},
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

type Number<'a> = Lenient<'a, f64>;

#[derive(Deserialize)]
struct Forecast<'a> {
    #[serde(borrow)]
    utc_offset_seconds: Lenient<'a, i32>,
    current: Lenient<'a, CurrentValues<'a>>,
    hourly: Lenient<'a, HourlyValues<'a>>,
    daily: Lenient<'a, DailyValues<'a>>,
}

#[derive(Default, Deserialize)]
struct CurrentValues<'a> {
    #[serde(borrow)]
    time: Text<'a>,
    weather_code: Number<'a>,
    temperature_2m: Number<'a>,
    apparent_temperature: Number<'a>,
    relative_humidity_2m: Number<'a>,
    wind_speed_10m: Number<'a>,
    wind_direction_10m: Number<'a>,
    wind_gusts_10m: Number<'a>,
}

#[derive(Deserialize)]
struct HourlyValues<'a> {
    #[serde(borrow)]
    time: List<'a, String>,
    weather_code: List<'a, f64>,
    temperature_2m: List<'a, f64>,
    precipitation_probability: List<'a, f64>,
    precipitation: List<'a, f64>,
    snowfall: List<'a, f64>,
    wind_speed_10m: List<'a, f64>,
}

#[derive(Deserialize)]
struct DailyValues<'a> {
    #[serde(borrow)]
    time: List<'a, String>,
    weather_code: List<'a, f64>,
    temperature_2m_max: List<'a, f64>,
    temperature_2m_min: List<'a, f64>,
    precipitation_probability_max: List<'a, f64>,
    precipitation_sum: List<'a, f64>,
    snowfall_sum: List<'a, f64>,
    wind_speed_10m_max: List<'a, f64>,
    wind_gusts_10m_max: List<'a, f64>,
    sunrise: List<'a, String>,
    sunset: List<'a, String>,
}

pub fn read(reply: Reply) -> Result<(Weather, Duration), Fault> {
    let forecast: Forecast = parse_object(&reply.body)?;
    let now = forecast.current.get().unwrap_or_default();
    let time = now.time.parsed();
    let offset = forecast.utc_offset_seconds.get().map(Offset::from_seconds);
    let weather = Weather {
        time,
        offset: offset.and_then(Result::ok),
        current: Current {
            code: plausible(&now.weather_code),
            temperature: plausible(&now.temperature_2m),
            feels_like: plausible(&now.apparent_temperature),
            humidity: plausible(&now.relative_humidity_2m),
            wind: plausible(&now.wind_speed_10m),
            wind_from: plausible(&now.wind_direction_10m),
            gusts: plausible(&now.wind_gusts_10m),
        },
        hours: forecast
            .hourly
            .get()
            .and_then(|hourly| read_hours(&hourly, time))
            .unwrap_or_default(),
        days: forecast
            .daily
            .get()
            .and_then(|daily| read_days(&daily))
            .unwrap_or_default(),
    };
    if weather.current == Current::default() && weather.days.is_empty() {
        return Err(Fault::BadReply("holds no weather"));
    }
    Ok((weather, WEATHER_LIFETIME))
}

/// From the hour that is under way.
fn read_hours(hourly: &HourlyValues, now: Option<DateTime>) -> Option<Vec<Hour>> {
    let columns = [
        &hourly.weather_code,
        &hourly.precipitation_probability,
        &hourly.precipitation,
        &hourly.snowfall,
        &hourly.temperature_2m,
        &hourly.wind_speed_10m,
    ]
    .map(List::elements);
    let mut hours = Vec::new();
    for (index, time) in hourly.time.get()?.iter().enumerate() {
        let Some(time) = time.parsed::<DateTime>() else {
            continue;
        };
        let is_past =
            now.is_some_and(|now| now.duration_since(time) >= SignedDuration::from_hours(1));
        if !is_past && hours.len() < FORECAST_HOURS {
            let [code, chance, water, snow, temperature, wind] = row(&columns, index);
            let sky = Sky {
                code,
                chance,
                water,
                snow,
            };
            hours.push(Hour {
                time,
                temperature,
                wind,
                sky,
            });
        }
    }
    Some(hours)
}

fn read_days(daily: &DailyValues) -> Option<Vec<Day>> {
    let columns = [
        &daily.weather_code,
        &daily.precipitation_probability_max,
        &daily.precipitation_sum,
        &daily.snowfall_sum,
        &daily.temperature_2m_max,
        &daily.temperature_2m_min,
        &daily.wind_speed_10m_max,
        &daily.wind_gusts_10m_max,
    ]
    .map(List::elements);
    let sun_columns = [&daily.sunrise, &daily.sunset].map(|times| times.get().unwrap_or_default());
    let mut days = Vec::new();
    for (index, date) in daily.time.get()?.iter().take(FORECAST_DAYS).enumerate() {
        let Some(date) = date.parsed() else {
            continue;
        };
        let [code, chance, water, snow, high, low, wind, gusts] = row(&columns, index);
        let [sunrise, sunset] = sun_columns
            .each_ref()
            .map(|times| times.get(index)?.parsed());
        let sky = Sky {
            code,
            chance,
            water,
            snow,
        };
        days.push(Day {
            date,
            sky,
            high,
            low,
            wind,
            gusts,
            sunrise,
            sunset,
        });
    }
    Some(days)
}

fn row<const N: usize>(columns: &[Vec<Number>; N], index: usize) -> [Option<f64>; N] {
    columns
        .each_ref()
        .map(|column| plausible(column.get(index)?))
}

fn plausible(number: &Number) -> Option<f64> {
    number.get().filter(|value| value.abs() < 10_000.0)
}
