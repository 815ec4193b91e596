//! The wire format of Open-Meteo's geocoder.

use std::time::Duration;

use serde::Deserialize;

use crate::{
    error::Fault,
    place::{
        Point,
        world::{Hit, Kind},
    },
    upstream::{
        PLACE_LIFETIME,
        http::Reply,
        lenient::{Lenient, List, Text, UNEXPECTED, parse_object},
    },
};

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

pub fn read(reply: Reply) -> Result<(Vec<Hit>, Duration), Fault> {
    let search: Search = parse_object(&reply.body)?;
    if search.error.is_some() {
        return Err(UNEXPECTED);
    }
    let mut hits = Vec::new();
    for result in search.results.elements().iter().filter_map(Lenient::get) {
        let Some(name) = result.name.label() else {
            continue;
        };
        hits.push(Hit {
            name,
            kind: match result.feature_code.line().unwrap_or_default().get(..3) {
                Some("PPL") => Kind::Town,
                Some("ISL") => Kind::Island,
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
    Ok((hits, PLACE_LIFETIME))
}
