//! `get_alerts`, top to bottom: read the request, locate, fetch, select, render.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, Tools, arguments, look_up::look_up};
use crate::{
    alerts::{
        Filter, Subject,
        render::{self, Detail},
    },
    error::Error,
    place::{self, Location, Place, Surroundings},
    upstream::{Call, OnRetry},
};

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// State, territory or marine area: "TX", "Puerto Rico", "Lake Michigan". "US" for the nation.
    pub state: Option<String>,
    /// US town, ZIP or county: "Tulsa, OK". Give lat,lon for a park, airport, lake, bay or road.
    #[serde(alias = "city")]
    pub location: Option<String>,
    /// Only these kinds of alert: "tornado", "warnings", "flood, snow".
    pub event: Option<String>,
    /// "summary" (default), or "full" for more of each alert's text.
    #[schemars(extend("enum" = ["summary", "full"]))]
    pub detail: Option<String>,
}

const DETAILS: [(&str, Detail); 2] = [("summary", Detail::Summary), ("full", Detail::Full)];

pub async fn run(tools: &Tools, request: Request, on_retry: OnRetry) -> Answer {
    let call = tools.start_call(&on_retry);
    brief(tools, request, call).await.map_err(failure)
}

/// The text of any failure, which must never read as an all-clear.
pub fn failure(error: Error) -> String {
    let mut text = format!("Alert status is unknown: this is not an all-clear. {error}");
    if matches!(error, Error::Service { .. } | Error::Unproven(_)) {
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
    let location = locate(tools, request.location, request.state)?;
    let subject = match location.place {
        Place::Nation => Subject::Nation,
        Place::Area(area) => Subject::Area(area),
        Place::County(county) => Subject::Counties(vec![county]),
        Place::Circle(circle) => match Surroundings::of(&circle) {
            Some(surroundings) => Subject::Circle(surroundings),
            None => return Err(Error::NotCovered(circle.short_label())),
        },
    };
    let selection = look_up(&tools.nws, subject, tools.timeout, call).await?;
    Ok(render::briefing(
        &selection,
        location.note.as_ref(),
        filter.as_ref(),
        detail,
    ))
}

fn locate(
    tools: &Tools,
    location: Option<String>,
    state: Option<String>,
) -> Result<Location, Error> {
    match (
        arguments::text("location", location)?,
        arguments::text("state", state)?,
    ) {
        (Some(location), Some(state)) => place::locate(&location, place::state(&state)?),
        (Some(location), None) => place::locate(&location, None),
        (None, Some(state)) => Ok(place::state(&state)?
            .map_or(Place::Nation, Place::Area)
            .into()),
        (None, None) => {
            let default =
                tools.default_location("`location` (\"Tulsa, OK\") or `state` (\"OK\")")?;
            place::locate(default, None).map_err(|error| {
                Error::Argument(format!("WEATHER_DEFAULT_LOCATION cannot be used. {error}"))
            })
        }
    }
}
