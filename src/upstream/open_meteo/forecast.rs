//! The wire format of Open-Meteo's forecast. Hours and days come as parallel arrays, and any value
//! may be null.

use std::time::Duration;

use jiff::{
    SignedDuration, Timestamp,
    civil::DateTime,
    tz::{Offset, TimeZone},
};
use serde::Deserialize;

use crate::{
    error::Fault,
    upstream::{
        WEATHER_LIFETIME,
        http::Reply,
        json::{Lenient, parse_object},
    },
    weather::{Conditions, Day, FORECAST_DAYS, FORECAST_HOURS, Figures, Hour, Weather},
};

// The variables to ask for: the fields of `Variables` below.
pub const CURRENT: &str = "weather_code,temperature_2m,apparent_temperature,relative_humidity_2m,\
    wind_speed_10m,wind_direction_10m,wind_gusts_10m";
pub const HOURLY: &str = "weather_code,temperature_2m,apparent_temperature,\
    precipitation_probability,precipitation,snowfall,wind_speed_10m,wind_gusts_10m";
pub const DAILY: &str = "weather_code,temperature_2m_max,temperature_2m_min,\
    precipitation_probability_max,precipitation_sum,snowfall_sum,wind_speed_10m_max,\
    wind_gusts_10m_max,uv_index_max,sunrise,sunset";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Forecast {
    utc_offset_seconds: i32,
    timezone: Option<String>,
    current: Variables<Option<DateTime>, Option<f64>>,
    hourly: Variables<Vec<DateTime>, Vec<Option<f64>>>,
    daily: Variables<Vec<DateTime>, Vec<Option<f64>>>,
}

/// One value of each for now, or a column of each for the hours or the days.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Variables<Time: Default, Value: Default> {
    time: Time,
    weather_code: Value,
    temperature_2m: Value,
    temperature_2m_max: Value,
    temperature_2m_min: Value,
    apparent_temperature: Value,
    relative_humidity_2m: Value,
    #[serde(alias = "precipitation_probability_max")]
    precipitation_probability: Value,
    #[serde(alias = "precipitation_sum")]
    precipitation: Value,
    #[serde(alias = "snowfall_sum")]
    snowfall: Value,
    #[serde(alias = "wind_speed_10m_max")]
    wind_speed_10m: Value,
    wind_direction_10m: Value,
    #[serde(alias = "wind_gusts_10m_max")]
    wind_gusts_10m: Value,
    uv_index_max: Value,
    sunrise: Vec<Lenient<DateTime>>,
    sunset: Vec<Lenient<DateTime>>,
}

impl<Time: Default, Value: Default> Variables<Time, Value> {
    fn figures(&self, pick: impl Fn(&Value) -> Option<f64>) -> Figures {
        Figures {
            conditions: pick(&self.weather_code).map(|code| Conditions::of_code(code as i32)),
            temperature: pick(&self.temperature_2m),
            feels_like: pick(&self.apparent_temperature),
            high: pick(&self.temperature_2m_max),
            low: pick(&self.temperature_2m_min),
            humidity: pick(&self.relative_humidity_2m),
            chance: pick(&self.precipitation_probability),
            water: pick(&self.precipitation),
            snow: pick(&self.snowfall),
            wind: pick(&self.wind_speed_10m),
            wind_from: pick(&self.wind_direction_10m),
            gusts: pick(&self.wind_gusts_10m),
            uv_index: pick(&self.uv_index_max),
        }
    }
}

/// Hours and days are chosen by their times, since either series may start in the past.
pub fn read(reply: Reply) -> Result<(Weather, Duration), Fault> {
    let forecast: Forecast = parse_object(reply.body)?;
    let Forecast { hourly, daily, .. } = &forecast;
    let zone = TimeZone::get(forecast.timezone.as_deref().unwrap_or_default());
    let now = forecast.current.time;
    let mut weather = Weather {
        zone: zone.unwrap_or(TimeZone::fixed(forecast.offset())),
        time: now.and_then(|now| forecast.instant(now)),
        current: forecast.current.figures(|&value| value),
        hours: Vec::new(),
        days: Vec::new(),
        sunrise: None,
        sunset: None,
    };
    for (index, &start) in hourly.time.iter().enumerate() {
        if now.is_some_and(|now| now.duration_since(start) >= SignedDuration::from_hours(1)) {
            continue;
        }
        if let Some(time) = forecast.instant(start) {
            let figures = hourly.figures(|column| *column.get(index)?);
            weather.hours.push(Hour { time, figures });
        }
    }
    for (index, midnight) in daily.time.iter().enumerate() {
        let date = midnight.date();
        if now.is_some_and(|now| date < now.date()) {
            continue;
        }
        let figures = daily.figures(|column| *column.get(index)?);
        let is_today = weather.days.is_empty();
        if is_today {
            weather.sunrise = forecast.instant_in(&daily.sunrise, index);
            weather.sunset = forecast.instant_in(&daily.sunset, index);
            weather.current.uv_index = figures.uv_index;
        }
        weather.days.push(Day { date, figures });
    }
    weather.hours.truncate(FORECAST_HOURS);
    weather.days.truncate(FORECAST_DAYS);
    if weather.current == Figures::default() && weather.days.is_empty() {
        return Err(Fault::BadReply("holds no weather"));
    }
    Ok((weather, WEATHER_LIFETIME))
}

impl Forecast {
    /// Every time in the reply is at this one offset, even after a change of the clocks.
    fn offset(&self) -> Offset {
        Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC)
    }

    fn instant(&self, time: DateTime) -> Option<Timestamp> {
        self.offset().to_timestamp(time).ok()
    }

    fn instant_in(&self, column: &[Lenient<DateTime>], index: usize) -> Option<Timestamp> {
        self.instant(column.get(index)?.0?)
    }
}
