//! `get_alerts`, top to bottom: read the request, locate, fetch, select, render.

use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, Tools, arguments, patience};
use crate::{
    alerts::{
        Feed, Filter, Selection, Subject,
        render::{self, Detail},
    },
    error::{Error, Fault},
    place::{self, Location, Place, Surroundings},
    upstream::{Call, Nws, OnRetry},
};

/// How long the point query may lag the feed. It only refines.
const POINT_PATIENCE: Duration = Duration::from_secs(2);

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
        Place::County(county) => Subject::County(county),
        Place::Circle(circle) => match Surroundings::of(&circle) {
            Some(surroundings) => Subject::Circle(surroundings),
            None => return Err(Error::NotCovered(circle.short_label())),
        },
    };
    let selection = select(&tools.nws, subject, call).await?;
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

/// Fetches and selects the alerts for a place. `get_weather` uses it too.
pub(super) async fn select(
    nws: &Nws,
    subject: Subject,
    call: Call<'_>,
) -> Result<Selection, Error> {
    let Subject::Circle(surroundings) = &subject else {
        return Selection::new(subject, &*nws.feed(call).await?, None);
    };
    let (feed, at_point) = patience::both(
        nws.feed(call),
        |_| POINT_PATIENCE,
        nws.alerts_at(surroundings.circle.centre, call),
        |at_point| patience::after(at_point.as_deref().is_ok_and(Feed::has_urgent_alert)),
    )
    .await;
    let feed = feed.unwrap_or(Err(Nws::error(Fault::Timeout)));
    match (feed, at_point.and_then(Result::ok)) {
        (Ok(feed), at_point) => Selection::new(subject, &feed, at_point.as_deref()),
        (Err(Error::Service { service, fault }), Some(at_point)) => {
            Selection::without_feed(subject, &at_point, fault.clone())
                .ok_or(Error::Service { service, fault })
        }
        (Err(error), _) => Err(error),
    }
}
