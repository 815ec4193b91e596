//! The wire formats of NWS's stations: those near a grid cell, and one's latest observation.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::{
    error::Fault,
    place::Point,
    upstream::{
        PLACE_LIFETIME, WEATHER_LIFETIME,
        http::Reply,
        json::{Feature, Lenient, label, parse_object},
    },
    weather::{Figures, Observation},
};

/// Many stations report once an hour.
const OLDEST_OBSERVATION: SignedDuration = SignedDuration::from_mins(90);

/// Nearest first.
#[derive(Deserialize)]
struct List {
    features: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    geometry: Position,
    properties: Names,
}

#[derive(Deserialize)]
struct Position {
    coordinates: (f64, f64),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Names {
    station_identifier: String,
    name: Option<String>,
}

#[derive(Clone)]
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
}

pub fn read_nearest(reply: Reply) -> Result<(Option<Station>, Duration), Fault> {
    let list: List = parse_object(reply.body)?;
    let nearest = list.features.into_iter().find_map(|listed| {
        let (longitude, latitude) = listed.geometry.coordinates;
        Some(Station {
            id: listed.properties.station_identifier,
            name: label(listed.properties.name),
            point: Point::new(latitude, longitude)?,
        })
    });
    Ok((nearest, PLACE_LIFETIME))
}

/// `None` for an observation that is stale or empty, which asking again would not mend.
pub fn read_latest(reply: Reply) -> Result<(Option<Observation>, Duration), Fault> {
    let latest = parse_object::<Feature<Latest>>(reply.body)?.properties;
    let value = |quantity: Lenient<Quantity>, unit| {
        let quantity = quantity.0?;
        quantity.unit_code.ends_with(unit).then_some(quantity.value)
    };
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
    let is_empty = observation.sky.is_empty() && observation.figures == Figures::default();
    let age = reply.headers.now().duration_since(observation.time);
    match Duration::try_from(OLDEST_OBSERVATION - age) {
        Ok(time_left) if !is_empty => Ok((Some(observation), time_left.min(WEATHER_LIFETIME))),
        _ => Ok((None, Duration::ZERO)),
    }
}
