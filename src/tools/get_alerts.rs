//! `get_alerts`, top to bottom: read the request, locate, fetch, select, render.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Answer, Arguments, Tools,
    arguments::{self, Choice},
    explain_default_location,
    fetch_alerts::fetch_alerts,
    named_place,
};
use crate::{
    alerts::{
        Filter, Subject,
        render::{self, Detail},
    },
    error::Error,
    geo::Surroundings,
    place::{self, Location, Place},
    upstream::{Call, OnRetry},
};

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
pub struct Request {
    /// State, territory or marine area: "TX", "Puerto Rico", "Lake Michigan". "US" for the nation.
    state: Option<String>,
    /// US town, ZIP or county: "Tulsa, OK". Give lat,lon for a park, airport, lake, bay or road.
    #[serde(alias = "city")]
    location: Option<String>,
    /// Only these kinds of alert: "tornado", "warnings", "flood, snow".
    event: Option<String>,
    /// "summary" (default), or "full" for more of each alert's text.
    #[schemars(extend("enum" = ["summary", "full"]))]
    detail: Option<String>,
}

const ARGUMENTS: &[&str] = &["state", "location", "city", "event", "detail"];
const DETAILS: &[Choice<Detail>] = &[
    Choice(Detail::Summary, &["summary"]),
    Choice(Detail::Full, &["full"]),
];

pub async fn run(tools: &Tools, arguments: Arguments, on_retry: OnRetry) -> Answer {
    let call = tools.start_call(&on_retry);
    answer(tools, arguments, call).await.map_err(failure)
}

/// The text of any failure, which must never read as an all-clear.
fn failure(error: Error) -> String {
    let mut text = format!("Alert status is unknown: this is not an all-clear. {error}");
    if matches!(error, Error::Service { .. } | Error::Inconclusive(_)) {
        text += " Meanwhile use https://www.weather.gov, weather radio or local news.";
    }
    text
}

async fn answer(tools: &Tools, arguments: Arguments, call: Call<'_>) -> Result<String, Error> {
    let (request, unknown) = arguments::read::<Request>(arguments, ARGUMENTS)?;
    let filter = Filter::parse(request.event.as_deref().unwrap_or("all"))?;
    let detail = arguments::choice("detail", request.detail, DETAILS)?.unwrap_or(Detail::Summary);
    let (location, state) = (named_place(request.location), named_place(request.state));
    let Location { place, notes } = match (&location, &state) {
        (Some(location), state) => {
            // With no `state`, the place may lie anywhere in the nation.
            let within = place::read_state(state.as_deref().unwrap_or("US"))?;
            if within.is_none() && !place::has_state_or_position(location) {
                unknown.refuse_possible_place()?;
            }
            place::read_location(location, within)?
        }
        (None, Some(state)) => place::read_state(state)?
            .map_or(Place::Nation, Place::Area)
            .into(),
        (None, None) => {
            let text = tools.default_location(&unknown)?;
            place::read_location(text, None).map_err(explain_default_location)?
        }
    };
    let subject = match place {
        Place::Nation => Subject::Nation,
        Place::Area(area) => Subject::Area(area),
        Place::Counties(counties) => Subject::Counties(counties),
        Place::Circle(circle) => match Surroundings::of(&circle) {
            Some(surroundings) => Subject::Circle(surroundings),
            None => return Err(Error::NotCovered(circle.short_label())),
        },
    };
    let selection = fetch_alerts(&tools.nws, subject, call).await?;
    Ok(render::answer(
        &selection,
        &notes,
        filter.as_ref(),
        detail,
        unknown.note(),
    ))
}
