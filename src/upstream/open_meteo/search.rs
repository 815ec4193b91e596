//! The wire format of Open-Meteo's geocoder.

use std::time::Duration;

use serde::Deserialize;

use crate::{
    error::FetchError,
    geo::Point,
    place::geocoding::{Hit, Kind},
    upstream::{
        PLACE_LIFETIME,
        http::Reply,
        json::{UNEXPECTED, label, parse_object},
    },
};

/// The geocoder leaves out empty and zero fields: `results`, and even a coordinate of 0.
#[derive(Deserialize)]
struct Search {
    #[serde(default)]
    results: Vec<SearchResult>,
    error: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SearchResult {
    name: Option<String>,
    feature_code: Option<String>,
    admin1: Option<String>,
    admin2: Option<String>,
    country: Option<String>,
    country_code: Option<String>,
    population: Option<u32>,
    latitude: f64,
    longitude: f64,
}

pub fn read(reply: Reply) -> Result<(Vec<Hit>, Duration), FetchError> {
    let search: Search = parse_object(reply.body)?;
    if search.error.is_some() {
        return Err(UNEXPECTED);
    }
    let mut hits = Vec::new();
    for result in search.results {
        hits.push(Hit {
            name: label(result.name),
            kind: match label(result.feature_code).get(..3) {
                Some("PPL") => Kind::Town,
                Some("ISL") => Kind::Island,
                Some("PCL") => Kind::Country,
                _ => Kind::Other,
            },
            district: label(result.admin2),
            region: label(result.admin1),
            country: label(result.country),
            country_code: label(result.country_code),
            population: result.population.unwrap_or_default(),
            point: Point::new(result.latitude, result.longitude).ok_or(UNEXPECTED)?,
        });
    }
    Ok((hits, PLACE_LIFETIME))
}
