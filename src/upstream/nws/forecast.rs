//! The wire formats of NWS's forecast: a point's grid cell, and that cell's periods.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::{
    error::Fault,
    upstream::{
        PLACE_LIFETIME, WEATHER_LIFETIME,
        http::Reply,
        lenient::{Lenient, List, Text, parse_object},
    },
    weather::{FORECAST_DAYS, Period},
};

/// NWS sometimes serves a forecast that is days old; a sound one can be 13 hours old.
const OLDEST_FORECAST: SignedDuration = SignedDuration::from_hours(24);

#[derive(Deserialize)]
struct Feature<Properties> {
    properties: Properties,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GridCell {
    pub grid_id: String,
    pub grid_x: u32,
    pub grid_y: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Forecast<'a> {
    #[serde(borrow)]
    update_time: Text<'a>,
    periods: List<'a, ForecastPeriod<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ForecastPeriod<'a> {
    #[serde(borrow)]
    name: Text<'a>,
    start_time: Text<'a>,
    end_time: Text<'a>,
    detailed_forecast: Text<'a>,
}

pub fn read_cell(reply: Reply) -> Result<(GridCell, Duration), Fault> {
    let point: Feature<GridCell> = parse_object(&reply.body)?;
    Ok((point.properties, PLACE_LIFETIME))
}

/// The periods still to end; none for a stale forecast, which asking again would not mend.
pub fn read_periods(reply: Reply) -> Result<(Vec<Period>, Duration), Fault> {
    let forecast = parse_object::<Feature<Forecast>>(&reply.body)?.properties;
    let now = reply.headers.now();
    let updated = forecast.update_time.parsed::<Timestamp>();
    if updated.is_none_or(|updated| now.duration_since(updated) > OLDEST_FORECAST) {
        return Ok((Vec::new(), Duration::ZERO));
    }
    let mut periods = Vec::new();
    for period in forecast.periods.elements().iter().filter_map(Lenient::get) {
        let has_ended = period
            .end_time
            .parsed::<Timestamp>()
            .is_some_and(|end| end <= now);
        if let (Some(name), Some(forecast), false) = (
            period.name.label(),
            period.detailed_forecast.line(),
            has_ended,
        ) {
            periods.push(Period {
                name,
                start: period.start_time.parsed(),
                forecast,
            });
        }
    }
    periods.truncate(2 * FORECAST_DAYS);
    Ok((periods, WEATHER_LIFETIME))
}
