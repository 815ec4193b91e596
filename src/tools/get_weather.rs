//! `get_weather`, top to bottom: read the request, locate, fetch, render.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de};
use tokio::time::Instant;

use super::{Answer, Tools, arguments, get_alerts};
use crate::{
    alerts::{Selection, Subject, render::banner},
    error::Error,
    place::{
        self,
        world::{self, City},
    },
    upstream::{Call, OnRetry},
    weather::Units,
};

/// How long the weather waits for its alerts.
const BANNER_TIMEOUT: Duration = Duration::from_secs(5);

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Any city, a US ZIP or lat,lon: "Bengaluru", "Paris, France", "Portland, ME".
    pub city: Option<String>,
    /// Wind and rain follow. Default: "fahrenheit" for a US place, else "celsius".
    #[schemars(extend("enum" = ["celsius", "fahrenheit"]))]
    pub units: Option<String>,
    /// true adds a five-day forecast, from today.
    #[serde(default, deserialize_with = "yes_or_no")]
    pub include_forecast: bool,
}

const UNITS: [(&str, Units); 2] = [
    (
        "celsius c metric si centigrade celcius degreescelsius",
        Units::Metric,
    ),
    (
        "fahrenheit f imperial us farenheit degreesfahrenheit",
        Units::Imperial,
    ),
];

fn yes_or_no<'de, D: Deserializer<'de>>(json: D) -> Result<bool, D::Error> {
    let choices = [("true yes 1", true), ("false no 0", false)];
    match arguments::choice("include_forecast", Option::deserialize(json)?, &choices) {
        Ok(choice) => Ok(choice == Some(true)),
        Err(error) => Err(de::Error::custom(error.to_string().trim_end_matches('.'))),
    }
}

pub async fn run(tools: &Tools, request: Request, on_retry: OnRetry<'_>) -> Answer {
    let call = tools.start_call(on_retry);
    let units = arguments::choice("units", request.units, &UNITS).map_err(failure)?;
    let with_days = request.include_forecast;
    let city = find_city(tools, request.city, call)
        .await
        .map_err(failure)?;
    let units = units.unwrap_or(if city.circle.state.is_some() {
        Units::Imperial
    } else {
        Units::Metric
    });

    let (weather, alerts) = tokio::join!(
        tools
            .open_meteo
            .weather(city.circle.centre, units, with_days, call),
        alerts_for(tools, &city, call)
    );

    match weather {
        Ok(weather) => Ok(under_alerts(
            weather.report(&city, units, with_days),
            alerts,
        )),
        // A failure names alerts, but must not read as an all-clear.
        Err(error) => Err(under_alerts(
            failure(error),
            alerts.filter(|alerts| {
                !alerts
                    .as_ref()
                    .is_ok_and(|selection| selection.alerts.is_empty())
            }),
        )),
    }
}

pub fn failure(error: Error) -> String {
    format!("The weather could not be fetched. {error}")
}

async fn find_city(tools: &Tools, given: Option<String>, call: Call<'_>) -> Result<City, Error> {
    let given = arguments::text("city", given)?;
    let text = match &given {
        Some(text) => text,
        None => tools.default_location("`city` (\"Paris, France\")")?,
    };
    if let Some(circle) = place::locate_city(text)? {
        return Ok(City {
            circle,
            namesakes: Vec::new(),
            is_abroad: false,
        });
    }
    let mut candidates = Vec::new();
    for reading in world::readings(text) {
        match reading.choose(&tools.open_meteo.search(&reading.name, call).await?) {
            Ok(city) => return Ok(city),
            Err(found) if candidates.is_empty() => candidates = found,
            Err(_) => {}
        }
    }
    Err(Error::CityNotFound {
        name: text.into(),
        candidates,
    })
}

/// `None` where NWS does not cover the place.
async fn alerts_for(
    tools: &Tools,
    city: &City,
    call: Call<'_>,
) -> Option<Result<Selection, Error>> {
    let around = place::Surroundings::of(&city.circle).filter(|_| !city.is_abroad)?;
    let call = Call {
        deadline: call.deadline.min(Instant::now() + BANNER_TIMEOUT),
        ..call
    };
    Some(get_alerts::select(&tools.nws, Subject::Circle(around), call).await)
}

/// "Partly cloudy" must not hide a tornado warning.
fn under_alerts(text: String, alerts: Option<Result<Selection, Error>>) -> String {
    match alerts {
        None => text,
        Some(Ok(findings)) => {
            format!("{}\n\n{text}", banner(&findings))
        }
        Some(Err(_)) => format!(
            "Alerts could not be checked, so their status is unknown; try get_alerts.\n\n{text}"
        ),
    }
}
