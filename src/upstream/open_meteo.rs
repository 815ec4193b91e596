//! Open-Meteo's forecast and geocoding services.

use std::{sync::Arc, time::Duration};

use serde::Deserialize;
use url::Url;

use super::{
    cache::Cache,
    http::{Call, Http, Reply, Service, ServiceProfile, url},
    lenient::{Lenient, List, Text, UNEXPECTED, parse_object},
};
use crate::{
    error::{Error, Fault},
    place::{
        Point,
        world::{Hit, Kind},
    },
    weather::{Current, Day, FORECAST_DAYS, Units, Weather},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: "Open-Meteo",
    accept: "application/json",
    forbidden_wait: None,
};
const WEATHER_LIFETIME: Duration = Duration::from_secs(5 * 60);
const SEARCH_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

const CURRENT: &str = "weather_code,temperature_2m,apparent_temperature,relative_humidity_2m,\
                       wind_speed_10m,wind_direction_10m,wind_gusts_10m";
const DAILY: &str = "weather_code,temperature_2m_max,temperature_2m_min,precipitation_probability_max,\
                     precipitation_sum,wind_speed_10m_max";

pub struct OpenMeteo {
    service: Service,
    forecast_base: Url,
    geocoding_base: Url,
    key: Option<String>,
    forecasts: Cache<Weather>,
    searches: Cache<Vec<Hit>>,
}

impl OpenMeteo {
    pub fn new(http: &Http, forecast_base: Url, geocoding_base: Url, key: Option<String>) -> Self {
        let service = Service::new(http, &PROFILE, key.as_deref());
        Self {
            service,
            forecast_base,
            geocoding_base,
            key,
            forecasts: Cache::new(),
            searches: Cache::new(),
        }
    }

    /// Asks for all it will give, since results are in no useful order.
    pub async fn search(&self, name: &str, call: Call<'_>) -> Result<Arc<Vec<Hit>>, Error> {
        let url = self.url(
            &self.geocoding_base,
            "search",
            vec![("name", name), ("count", "100"), ("language", "en")],
        );
        self.service.get(url, &self.searches, read_hits, call).await
    }

    pub async fn weather(
        &self,
        point: Point,
        units: Units,
        with_days: bool,
        call: Call<'_>,
    ) -> Result<Arc<Weather>, Error> {
        let (point, days) = (point.to_string(), FORECAST_DAYS.to_string());
        let (latitude, longitude) = point.split_once(',').unwrap_or_default();
        // Without `timezone`, days are cut at midnight in Greenwich.
        let mut query = vec![
            ("latitude", latitude),
            ("longitude", longitude),
            ("timezone", "auto"),
            ("current", CURRENT),
        ];
        if with_days {
            query.extend([("daily", DAILY), ("forecast_days", &days)]);
        }
        if units == Units::Imperial {
            query.extend([
                ("temperature_unit", "fahrenheit"),
                ("wind_speed_unit", "mph"),
                ("precipitation_unit", "inch"),
            ]);
        }
        self.service
            .get(
                self.url(&self.forecast_base, "forecast", query),
                &self.forecasts,
                read_weather,
                call,
            )
            .await
    }

    fn url<'a>(&'a self, base: &Url, endpoint: &str, mut query: Vec<(&'a str, &'a str)>) -> Url {
        query.extend(self.key.as_deref().map(|key| ("apikey", key)));
        url(base, &["v1", endpoint], &query)
    }
}

type Number<'a> = Lenient<'a, f64>;

/// The geocoder leaves out empty and zero fields: `results`, and even a coordinate of 0.
#[derive(Deserialize)]
struct Search<'a> {
    #[serde(borrow)]
    results: List<'a, SearchResult<'a>>,
    error: Option<bool>,
}

#[derive(Deserialize)]
struct SearchResult<'a> {
    #[serde(borrow)]
    name: Text<'a>,
    feature_code: Text<'a>,
    admin1: Text<'a>,
    admin2: Text<'a>,
    country: Text<'a>,
    country_code: Text<'a>,
    population: Lenient<'a, u32>,
    #[serde(default)]
    latitude: f64,
    #[serde(default)]
    longitude: f64,
}

fn read_hits(reply: Reply) -> Result<(Vec<Hit>, Duration), Fault> {
    let search: Search = parse_object(&reply.body)?;
    if search.error.is_some() {
        return Err(UNEXPECTED);
    }
    let mut hits = Vec::new();
    for result in search
        .results
        .get()
        .iter()
        .flatten()
        .filter_map(Lenient::get)
    {
        let Some(name) = result.name.label() else {
            continue;
        };
        hits.push(Hit {
            name,
            kind: match result.feature_code.line().unwrap_or_default().get(..3) {
                Some("PPL" | "ISL") => Kind::TownOrIsland,
                Some("PCL") => Kind::Country,
                _ => Kind::Other,
            },
            district: result.admin2.label().unwrap_or_default(),
            region: result.admin1.label().unwrap_or_default(),
            country: result.country.label().unwrap_or_default(),
            country_code: result.country_code.label().unwrap_or_default(),
            population: result.population.get().unwrap_or_default(),
            point: Point {
                latitude: result.latitude,
                longitude: result.longitude,
            },
        });
    }
    Ok((hits, SEARCH_LIFETIME))
}

#[derive(Deserialize)]
struct Forecast<'a> {
    #[serde(borrow)]
    current: Lenient<'a, CurrentValues<'a>>,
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

#[derive(Default, Deserialize)]
struct DailyValues<'a> {
    #[serde(borrow)]
    time: List<'a, String>,
    weather_code: List<'a, f64>,
    temperature_2m_max: List<'a, f64>,
    temperature_2m_min: List<'a, f64>,
    precipitation_probability_max: List<'a, f64>,
    precipitation_sum: List<'a, f64>,
    wind_speed_10m_max: List<'a, f64>,
}

fn read_weather(reply: Reply) -> Result<(Weather, Duration), Fault> {
    let forecast: Forecast = parse_object(&reply.body)?;
    let (now, daily) = (
        forecast.current.get().unwrap_or_default(),
        forecast.daily.get().unwrap_or_default(),
    );
    let number = |number: &Number| number.get().filter(|value| value.abs() < 10_000.0);
    let current = Current {
        code: number(&now.weather_code),
        temperature: number(&now.temperature_2m),
        feels_like: number(&now.apparent_temperature),
        humidity: number(&now.relative_humidity_2m),
        wind: number(&now.wind_speed_10m),
        wind_from: number(&now.wind_direction_10m),
        gusts: number(&now.wind_gusts_10m),
    };
    let day = |(index, date): (usize, Text)| {
        let number = |list: &List<f64>| number(list.get()?.get(index)?);
        Some(Day {
            date: date.get()?.parse().ok()?,
            code: number(&daily.weather_code),
            high: number(&daily.temperature_2m_max),
            low: number(&daily.temperature_2m_min),
            precipitation_chance: number(&daily.precipitation_probability_max),
            precipitation: number(&daily.precipitation_sum),
            wind: number(&daily.wind_speed_10m_max),
        })
    };
    let days: Vec<Day> = daily
        .time
        .get()
        .into_iter()
        .flatten()
        .take(FORECAST_DAYS)
        .enumerate()
        .filter_map(day)
        .collect();
    if current == Current::default() && days.is_empty() {
        return Err(Fault::BadReply("holds no weather"));
    }
    let time = now.time.line().and_then(|time| time.parse().ok());
    Ok((
        Weather {
            time,
            current,
            days,
        },
        WEATHER_LIFETIME,
    ))
}
