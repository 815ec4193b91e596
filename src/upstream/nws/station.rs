//! The wire formats of NWS's stations: those near a grid cell, and one's latest observation.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::{
    error::FetchError,
    geo::Point,
    upstream::{
        PLACE_LIFETIME, WEATHER_LIFETIME,
        geojson::{Feature, Position},
        http::Reply,
        json::{Lenient, label, parse_object},
    },
    weather::{Figures, Observation},
};

/// Many stations report once an hour.
const OLDEST_OBSERVATION: SignedDuration = SignedDuration::from_mins(90);
/// The marks of NWS's quality control for a value that it rejected, questioned or judged bad.
const FAILED_CHECKS: [&str; 3] = ["X", "Q", "B"];

/// Nearest first.
#[derive(Deserialize)]
struct List {
    features: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    geometry: Location,
    properties: Names,
}

#[derive(Deserialize)]
struct Location {
    coordinates: Position,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Names {
    station_identifier: String,
    name: Option<String>,
}

pub struct Station {
    pub id: String,
    pub name: String,
    pub point: Point,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Latest {
    timestamp: Timestamp,
    text_description: Option<String>,
    temperature: Lenient<Quantity>,
    relative_humidity: Lenient<Quantity>,
    wind_speed: Lenient<Quantity>,
    wind_direction: Lenient<Quantity>,
    wind_gust: Lenient<Quantity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Quantity {
    value: f64,
    unit_code: String,
    quality_control: Option<String>,
}

/// The value, unless it is missing, is in another unit, or has failed NWS's quality control.
fn value(quantity: Lenient<Quantity>, unit: &str) -> Option<f64> {
    let quantity = quantity.0?;
    let check = quantity.quality_control.unwrap_or_default();
    let is_valid = quantity.unit_code.ends_with(unit) && !FAILED_CHECKS.contains(&check.as_str());
    is_valid.then_some(quantity.value)
}

pub fn read_stations(reply: Reply) -> Result<(Vec<Station>, Duration), FetchError> {
    let list: List = parse_object(reply.body)?;
    let mut stations = Vec::new();
    for listed in list.features {
        if let Some(point) = listed.geometry.coordinates.point() {
            stations.push(Station {
                id: listed.properties.station_identifier,
                name: label(listed.properties.name),
                point,
            });
        }
    }
    Ok((stations, PLACE_LIFETIME))
}

/// `None` for an observation that is stale or has no temperature. A station whose sensors are down
/// can still say "Clear".
pub fn read_latest(reply: Reply) -> Result<(Option<Observation>, Duration), FetchError> {
    let latest = parse_object::<Feature<Latest>>(reply.body)?.properties;
    let observation = Observation {
        time: latest.timestamp,
        sky: label(latest.text_description),
        figures: Figures {
            temperature: value(latest.temperature, "degC"),
            humidity: value(latest.relative_humidity, "percent"),
            wind: value(latest.wind_speed, "km_h-1"),
            wind_from: value(latest.wind_direction, "degree_(angle)"),
            gusts: value(latest.wind_gust, "km_h-1"),
            ..Figures::default()
        },
    };
    let age = reply.headers.now().duration_since(observation.time);
    if age > OLDEST_OBSERVATION || observation.figures.temperature.is_none() {
        return Ok((None, Duration::ZERO));
    }
    let time_left = (OLDEST_OBSERVATION - age).unsigned_abs();
    Ok((Some(observation), time_left.min(WEATHER_LIFETIME)))
}
