//! `get_alerts`, top to bottom: read the request, locate, fetch, select, render.

use std::slice;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, Tools, arguments};
use crate::{
    alerts::{
        CountyCheck, Filter, Findings,
        render::briefing::{self, Detail},
    },
    error::Error,
    place::{self, Area, Place, Spot},
    upstream::{Call, OnRetry},
};

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// State, territory or marine area: "TX", "Puerto Rico", "Lake Michigan". "US" for the nation.
    pub state: Option<String>,
    /// US town, ZIP, county or lat,lon: "Tulsa, OK", "28607", "Buncombe County, NC".
    pub location: Option<String>,
    /// Only alerts with one of these in their name: "tornado", "warning", "flood, heat".
    pub event: Option<String>,
    /// "summary" (default), or "full" for more of each alert's text.
    #[schemars(extend("enum" = ["summary", "full"]))]
    pub detail: Option<String>,
}

const DETAILS: [(&str, Detail); 2] = [("summary", Detail::Summary), ("full", Detail::Full)];

pub async fn run(tools: &Tools, request: Request, on_retry: OnRetry<'_>) -> Answer {
    let call = tools.start_call(on_retry);
    brief(tools, request, call).await.map_err(failure)
}

/// The text of any failure, which must never read as an all-clear.
pub fn failure(error: Error) -> String {
    let mut text = format!("Alert status is unknown: this is not an all-clear. {error}");
    if matches!(error, Error::Service { .. }) {
        text += " Meanwhile use https://www.weather.gov, weather radio or local news.";
    }
    text
}

async fn brief(tools: &Tools, request: Request, call: Call<'_>) -> Result<String, Error> {
    let filter = match arguments::text("event", request.event)? {
        Some(words) => Filter::parse(&words)?,
        None => None,
    };
    let detail = arguments::choice("detail", request.detail, &DETAILS)?.unwrap_or(Detail::Summary);
    let state_text = arguments::text("state", request.state)?;
    let state = state_text
        .as_deref()
        .map(place::state)
        .transpose()?
        .flatten();
    let place = match arguments::text("location", request.location)? {
        Some(location) => place::locate(&location, state)?,
        None if state_text.is_some() => state.map_or(Place::Nation, Place::Area),
        None => place::locate(
            tools.default_location("`location` (\"Tulsa, OK\") or `state` (\"OK\")")?,
            None,
        )
        .map_err(|error| {
            Error::Argument(format!("WEATHER_DEFAULT_LOCATION cannot be used. {error}"))
        })?,
    };
    let findings = match place {
        Place::Nation => Findings::of_nation(&*tools.nws.nationwide(call).await?),
        Place::Area(area) => Findings::of_area(area, &*tools.nws.in_area(area, call).await?),
        Place::County(county) => Findings::of_county(
            &county,
            &*tools
                .nws
                .in_counties(slice::from_ref(&county), call)
                .await?,
        ),
        Place::Spot(spot) => check_spot(tools, &spot, state, call).await?,
    };
    Ok(briefing::render(&findings, filter.as_ref(), detail))
}

/// A storm can cross a town and miss its centre, so the counties are checked with the point.
pub(super) async fn check_spot(
    tools: &Tools,
    spot: &Spot,
    said_state: Option<&Area>,
    call: Call<'_>,
) -> Result<Findings, Error> {
    match tokio::join!(
        tools.nws.at_point(spot, call),
        check_counties(tools, spot, said_state, call)
    ) {
        (_, Err(error @ Error::Contradiction { .. })) => Err(error),
        (at_point, around) => Findings::of_spot(spot, at_point, around),
    }
}

async fn check_counties(
    tools: &Tools,
    spot: &Spot,
    said_state: Option<&Area>,
    call: Call<'_>,
) -> Result<CountyCheck, Error> {
    let mut counties = spot.counties.clone();
    if counties.is_empty() {
        let Some(county) = tools.nws.county_of(spot, call).await? else {
            return Ok(CountyCheck::Water);
        };
        place::check_state(
            &spot.name,
            Some(county.state),
            said_state.filter(|state| !state.is_marine),
        )?;
        counties.push(county);
    }
    let feed = tools.nws.in_counties(&counties, call).await?;
    Ok(CountyCheck::Counties(counties, feed))
}
