//! The wire formats of NWS's forecast: a point's grid cell, and that cell's periods.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp, civil::Date};
use serde::Deserialize;

use crate::{
    error::FetchError,
    text::{clean, cut_if_overlong},
    upstream::{
        PLACE_LIFETIME, WEATHER_LIFETIME,
        geojson::Feature,
        http::Reply,
        json::{label, parse_object},
    },
    weather::{FORECAST_DAYS, Period},
};

/// NWS sometimes serves a forecast that is days old. A current one can be 13 hours old.
const OLDEST_FORECAST: SignedDuration = SignedDuration::from_hours(24);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PointProperties {
    grid_id: Option<String>,
    grid_x: Option<u32>,
    grid_y: Option<u32>,
}

/// A cell of one forecast office's grid.
#[derive(Clone)]
pub struct GridCell {
    pub office: String,
    pub x: u32,
    pub y: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Forecast {
    update_time: Timestamp,
    periods: Vec<ForecastPeriod>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ForecastPeriod {
    name: Option<String>,
    start_time: Date,
    end_time: Timestamp,
    detailed_forecast: Option<String>,
}

/// `None` for a point that no grid covers, as on open water. That is an answer, and is kept like one.
pub fn read_cell(reply: Reply) -> Result<(Option<GridCell>, Duration), FetchError> {
    let point = parse_object::<Feature<PointProperties>>(reply.body)?.properties;
    let cell = match (point.grid_id, point.grid_x, point.grid_y) {
        (Some(office), Some(x), Some(y)) => Some(GridCell { office, x, y }),
        _ => None,
    };
    Ok((cell, PLACE_LIFETIME))
}

/// The periods that have not ended. A stale forecast has none, and is not an error, since a retry
/// would not help.
pub fn read_periods(reply: Reply) -> Result<(Vec<Period>, Duration), FetchError> {
    let forecast = parse_object::<Feature<Forecast>>(reply.body)?.properties;
    let now = reply.headers.now();
    if now.duration_since(forecast.update_time) > OLDEST_FORECAST {
        return Ok((Vec::new(), Duration::ZERO));
    }
    let mut periods = Vec::new();
    for period in forecast.periods {
        let words = clean(&cut_if_overlong(
            &period.detailed_forecast.unwrap_or_default(),
        ));
        if period.end_time > now && !words.is_empty() {
            periods.push(Period {
                name: label(period.name),
                start: period.start_time,
                forecast: words,
            });
        }
    }
    periods.truncate(2 * FORECAST_DAYS);
    Ok((periods, WEATHER_LIFETIME))
}
