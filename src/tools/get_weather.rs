//! `get_weather`, top to bottom: read the request, locate, fetch, render.

use std::{sync::Arc, time::Duration};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de};

use super::{Answer, Tools, arguments, look_up::look_up, patience};
use crate::{
    alerts::{Selection, Subject, render},
    error::{Error, Fault},
    place::{
        self, Surroundings,
        world::{self, City},
    },
    upstream::{Call, Nws, OnRetry, OpenMeteo},
    weather::{Period, Report, Units},
};

/// How long the weather waits for NWS's alerts and forecast.
const NWS_PATIENCE: Duration = Duration::from_secs(5);

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Any city, a US ZIP or lat,lon: "Bengaluru", "Paris, France", "Portland, ME".
    #[serde(alias = "location")]
    pub city: Option<String>,
    /// Wind, rain and snow follow. Default: "fahrenheit" in the US, else "celsius".
    #[schemars(extend("enum" = ["celsius", "fahrenheit"]))]
    pub units: Option<String>,
    /// true adds 48 hours, sunrise, sunset and seven days.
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

/// What NWS says of a place. Neither part is there for a place that it does not cover.
#[derive(Default)]
struct FromNws {
    alerts: Option<Result<Selection, Error>>,
    periods: Option<Arc<Vec<Period>>>,
}

pub async fn run(tools: &Tools, request: Request, on_retry: OnRetry) -> Answer {
    let call = tools.start_call(&on_retry);
    let units = arguments::choice("units", request.units, &UNITS).map_err(failure)?;
    let with_forecast = request.include_forecast;
    let city = find_city(tools, request.city, call)
        .await
        .map_err(failure)?;
    let surroundings = Surroundings::of(&city.circle);
    let time_zone = surroundings
        .as_ref()
        .map(|surroundings| surroundings.time_zone);
    let units = units.unwrap_or(local_units(surroundings.as_ref()));

    let start = tokio::time::Instant::now();
    let (weather, from_nws) = patience::both(
        tools
            .open_meteo
            .weather(city.circle.centre, units, with_forecast, call),
        |_| patience::UNLIMITED,
        ask_nws(
            &tools.nws,
            surroundings,
            with_forecast.then_some(units),
            call,
        ),
        |from_nws| match &from_nws.alerts {
            Some(Ok(found)) if found.has_urgent_alert() => {
                NWS_PATIENCE.saturating_sub(start.elapsed())
            }
            _ => patience::UNLIMITED,
        },
    )
    .await;
    let weather = weather.unwrap_or(Err(OpenMeteo::error(Fault::Timeout)));
    let FromNws { alerts, periods } = from_nws.unwrap_or_default();

    let banner = alerts
        .as_ref()
        .map(|alerts| render::above_weather(alerts.as_ref().ok()));
    if let (Err(error), None) = (&weather, &periods) {
        // A failure names alerts, but must not read as an all-clear.
        let is_calm = matches!(&alerts, Some(Ok(found)) if found.alerts.is_empty());
        return Err(match banner {
            Some(banner) if !is_calm => format!("{banner}\n\n{}", failure(error.clone())),
            _ => failure(error.clone()),
        });
    }
    let report = Report {
        city: &city,
        time_zone,
        banner,
        units,
        with_forecast,
        weather: weather.as_deref(),
        periods: periods.as_deref().map(Vec::as_slice),
    };
    Ok(report.text())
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

fn local_units(surroundings: Option<&Surroundings>) -> Units {
    match surroundings.map(Surroundings::state) {
        Some(Some(state)) if !state.is_in_the_us() => Units::Metric,
        Some(_) => Units::Imperial,
        None => Units::Metric,
    }
}

/// The alerts, so that "partly cloudy" hides no tornado warning, and the days if units are given.
async fn ask_nws(
    nws: &Nws,
    surroundings: Option<Surroundings>,
    forecast_units: Option<Units>,
    call: Call<'_>,
) -> FromNws {
    let Some(surroundings) = surroundings else {
        return FromNws::default();
    };
    let centre = surroundings.circle.centre;
    let forecast = async {
        nws.forecast(centre, forecast_units?, call.within(NWS_PATIENCE))
            .await
            .ok()
    };
    let (alerts, periods) = tokio::join!(
        look_up(nws, Subject::Circle(surroundings), NWS_PATIENCE, call),
        forecast
    );
    FromNws {
        alerts: Some(alerts),
        periods: periods.filter(|periods| !periods.is_empty()),
    }
}
