//! Open-Meteo's forecast and geocoding services.

use std::{sync::Arc, time::Duration};

use url::Url;

use super::{
    cache::Cache,
    http::{Call, Host, Http, Manners, Reply, url},
    json::{self, Object},
};
use crate::{
    error::{Error, Fault},
    place::{
        Point,
        world::{Hit, Kind},
    },
    weather::{Current, Day, FORECAST_DAYS, Units, Weather},
};

static MANNERS: Manners = Manners {
    name: "Open-Meteo",
    accept: "application/json",
    reason_field: "reason",
    forbidden_clears_in: None,
};
const WEATHER_LIFETIME: Duration = Duration::from_secs(5 * 60);
const SEARCH_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

const CURRENT: &str = "weather_code,temperature_2m,apparent_temperature,relative_humidity_2m,\
                       wind_speed_10m,wind_direction_10m,wind_gusts_10m";
const DAILY: &str = "weather_code,temperature_2m_max,temperature_2m_min,precipitation_probability_max,\
                     precipitation_sum,wind_speed_10m_max";

pub struct OpenMeteo {
    host: Host,
    forecast_base: Url,
    geocoding_base: Url,
    key: Option<String>,
    forecasts: Cache<Weather>,
    searches: Cache<Vec<Hit>>,
}

impl OpenMeteo {
    pub fn new(http: &Http, forecast_base: Url, geocoding_base: Url, key: Option<String>) -> Self {
        let host = Host::new(http, &MANNERS, key.as_deref());
        Self {
            host,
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
        self.host.get(url, &self.searches, read_hits, call).await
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
        self.host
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

fn read_hits(reply: &Reply) -> Result<(Vec<Hit>, Duration), Fault> {
    let body: Object = json::parse(&reply.body)?;
    if body.has("error") {
        return Err(json::UNEXPECTED);
    }
    // Empty and zero fields are left out: `results` when nothing matches, even a coordinate of 0.
    let hit = |row: Object| {
        let text = |key| row.label(key).unwrap_or_default();
        let degrees = |key| {
            if row.has(key) {
                row.get(key)
            } else {
                Some(0.0)
            }
        };
        Some(Hit {
            name: row.label("name")?,
            kind: match text("feature_code").get(..3) {
                Some("PPL") => Kind::Town,
                Some("PCL") => Kind::Country,
                _ => Kind::Other,
            },
            district: text("admin2"),
            region: text("admin1"),
            country: text("country"),
            country_code: text("country_code"),
            population: row.get("population").unwrap_or_default(),
            point: Point {
                latitude: degrees("latitude")?,
                longitude: degrees("longitude")?,
            },
        })
    };
    Ok((
        body.array("results")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(hit)
            .collect(),
        SEARCH_LIFETIME,
    ))
}

fn read_weather(reply: &Reply) -> Result<(Weather, Duration), Fault> {
    let body: Object = json::parse(&reply.body)?;
    let (now, daily): (Object, Object) = (
        body.get("current").unwrap_or_default(),
        body.get("daily").unwrap_or_default(),
    );
    let plausible = |value: Option<f64>| value.filter(|value| value.abs() < 10_000.0);
    let number = |key| plausible(now.get(key));
    let current = Current {
        code: number("weather_code"),
        temperature: number("temperature_2m"),
        feels_like: number("apparent_temperature"),
        humidity: number("relative_humidity_2m"),
        wind: number("wind_speed_10m"),
        wind_from: number("wind_direction_10m"),
        gusts: number("wind_gusts_10m"),
    };
    let day = |(index, date): (usize, Option<String>)| {
        let number = |key| plausible(daily.array(key)?.nth(index)?);
        Some(Day {
            date: date?.parse().ok()?,
            code: number("weather_code"),
            high: number("temperature_2m_max"),
            low: number("temperature_2m_min"),
            precipitation_chance: number("precipitation_probability_max"),
            precipitation: number("precipitation_sum"),
            wind: number("wind_speed_10m_max"),
        })
    };
    let days: Vec<Day> = daily
        .array("time")
        .into_iter()
        .flatten()
        .take(FORECAST_DAYS)
        .enumerate()
        .filter_map(day)
        .collect();
    if current == Current::default() && days.is_empty() {
        return Err(Fault::BadReply("holds no weather"));
    }
    let time = now.line("time").and_then(|time| time.parse().ok());
    Ok((
        Weather {
            time,
            current,
            days,
        },
        WEATHER_LIFETIME,
    ))
}
