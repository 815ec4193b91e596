//! `get_weather`, top to bottom: read the request, locate, fetch, render.

use std::time::Duration;

use futures_util::FutureExt;
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::time::Instant;

use super::patience::{UNLIMITED, both};
use super::{Answer, Arguments, Tools, arguments, blame_default, look_up::look_up};
use crate::{
    alerts::{Selection, Subject, render},
    error::{Doubt, Error, Fault, OPEN_METEO},
    place::{self, Area, City, Surroundings, world},
    upstream::{Call, Nws, OnRetry},
    weather::{Period, Reading, Report, Units},
};

/// How long the weather waits for NWS's alerts and forecast.
const NWS_PATIENCE: Duration = Duration::from_secs(5);
const STATION_PATIENCE: Duration = Duration::from_secs(3);

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Any city, a US ZIP or lat,lon: "Bengaluru", "Paris, France", "Portland, ME".
    #[serde(alias = "location")]
    city: Option<String>,
    /// Wind, rain and snow follow. Default: "fahrenheit" in the US, else "celsius".
    #[schemars(extend("enum" = ["celsius", "fahrenheit"]))]
    units: Option<String>,
    /// true adds 48 hours, sunrise, sunset and seven days.
    #[schemars(with = "Option<bool>")]
    include_forecast: Option<String>,
}

const METRIC: &str = "celsius c metric si centigrade celcius degreescelsius";
const IMPERIAL: &str = "fahrenheit f imperial us farenheit degreesfahrenheit";
const UNITS: [(&str, Units); 2] = [(METRIC, Units::Metric), (IMPERIAL, Units::Imperial)];
const YES_OR_NO: [(&str, bool); 2] = [("true yes 1", true), ("false no 0", false)];

pub async fn run(tools: &Tools, arguments: Arguments, on_retry: OnRetry) -> Answer {
    let call = tools.start_call(&on_retry);
    let failure = |error| format!("The weather could not be fetched. {error}");
    let (report, alerts) = gather(tools, arguments, call).await.map_err(failure)?;
    let (Err(error), None, None) = (&report.weather, &report.reading, &report.periods) else {
        return Ok(report.text());
    };
    // A failure names alerts, but must not read as an all-clear.
    let is_calm = alerts.is_some_and(|found| found.alerts.is_empty());
    match report.alerts.filter(|_| !is_calm) {
        Some(alerts) => Err(format!("{alerts}\n\n{}", failure(error.clone()))),
        None => Err(failure(error.clone())),
    }
}

async fn gather(
    tools: &Tools,
    arguments: Arguments,
    call: Call<'_>,
) -> Result<(Report, Option<Selection>), Error> {
    let request: Request = arguments::read(arguments)?;
    let units = arguments::choice("units", request.units, &UNITS)?;
    let forecast = arguments::choice("include_forecast", request.include_forecast, &YES_OR_NO)?;
    let with_forecast = forecast == Some(true);
    let (circle, note) = match &request.city {
        Some(text) => find_city(tools, text, call).await?,
        None => {
            let text = tools.default_location("`city` (\"Paris, France\")")?;
            find_city(tools, text, call).await.map_err(blame_default)?
        }
    };
    let (centre, surroundings) = (circle.centre, Surroundings::of(&circle));
    let time_zone = surroundings.as_ref().map(|place| place.time_zone);
    let units = units.unwrap_or(local_units(surroundings.as_ref()));

    let days_in = with_forecast.then_some(units);
    let model = tools.open_meteo.weather(centre, units, with_forecast, call);
    // Boxed, since a debug build would copy so large a future many times over on the stack.
    let nws = Box::pin(ask_nws(&tools.nws, surroundings, days_in, call));
    let (weather, nws) = wait_for_both(model, nws).await;
    let weather = weather.unwrap_or(Err(Fault::Timeout));
    let report = Report {
        city: (circle, note),
        alerts: nws
            .alerts
            .as_ref()
            .map(|alerts| render::above_weather(alerts.as_ref())),
        units,
        with_forecast,
        reading: nws.reading.zip(time_zone),
        weather: weather.map_err(|fault| Error::service(OPEN_METEO, fault)),
        periods: nws.periods,
    };
    Ok((report, nws.alerts.and_then(Result::ok)))
}

async fn find_city(tools: &Tools, text: &str, call: Call<'_>) -> Result<City, Error> {
    if let Some(city) = place::locate_city(text)? {
        return Ok(city);
    }
    let mut candidates = Vec::new();
    for division in world::divisions(text) {
        let hits = tools.open_meteo.search(&division.name, call).await;
        match division.choose(&hits.map_err(|fault| Error::service(OPEN_METEO, fault))?) {
            Ok(city) => return Ok(city),
            Err(found) if candidates.is_empty() => candidates = found,
            Err(_) => {}
        }
    }
    if candidates.is_empty() {
        return Err(Error::CityNotFound(text.into()));
    }
    Err(Error::Ambiguous(text.into(), Doubt::Namesakes, candidates))
}

fn local_units(surroundings: Option<&Surroundings>) -> Units {
    match surroundings.map(Surroundings::state) {
        Some(state) if state.is_none_or(Area::is_in_the_us) => Units::Imperial,
        _ => Units::Metric,
    }
}

/// What NWS says of a place. None of it is there for a place that it does not cover.
#[derive(Default)]
struct FromNws {
    alerts: Option<Result<Selection, Error>>,
    reading: Option<Reading>,
    periods: Option<Vec<Period>>,
}

/// The alerts, so that "partly cloudy" hides no tornado warning, a station's reading, and the days
/// if their units are given.
async fn ask_nws(
    nws: &Nws,
    place: Option<Surroundings>,
    days_in: Option<Units>,
    call: Call<'_>,
) -> FromNws {
    let Some(surroundings) = place else {
        return FromNws::default();
    };
    let (centre, short_call) = (surroundings.circle.centre, call.within(NWS_PATIENCE));
    let (alerts, reading, periods) = tokio::join!(
        look_up(nws, Subject::Circle(surroundings), short_call).map(Some),
        nws.reading(centre, call.within(STATION_PATIENCE)),
        async { nws.forecast(centre, days_in?, short_call).await },
    );
    FromNws {
        alerts,
        reading,
        periods,
    }
}

/// With an urgent alert in hand, the model gets no longer than NWS did, and is else `None`.
async fn wait_for_both<Model>(
    model: impl Future<Output = Model>,
    nws: impl Future<Output = FromNws>,
) -> (Option<Model>, FromNws) {
    let start = Instant::now();
    let after_nws = |nws: &FromNws| match &nws.alerts {
        Some(Ok(found)) if found.has_urgent_alert() => NWS_PATIENCE.saturating_sub(start.elapsed()),
        _ => UNLIMITED,
    };
    let (model, nws) = both(model, |_| UNLIMITED, nws, after_nws).await;
    (model, nws.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::{future::pending, net::TcpListener, sync::Arc};

    use jiff::Timestamp;

    use super::*;
    use crate::{
        alerts::{Alert, Feed},
        upstream::Http,
    };

    #[tokio::test(start_paused = true)]
    async fn a_silent_nws_is_given_up_on_after_5_s() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", silent.local_addr().unwrap());
        let minute = Duration::from_secs(60);
        let nws = Nws::new(&Http::new(None, minute, None), base.parse().unwrap());
        let (on_retry, _) = tokio::sync::mpsc::unbounded_channel();
        let tulsa = place::locate_city("Tulsa").unwrap().unwrap().0;
        let start = Instant::now();
        let call = Call {
            deadline: start + minute,
            on_retry: &on_retry,
        };
        let found = ask_nws(&nws, Surroundings::of(&tulsa), Some(Units::Metric), call).await;
        assert!(found.alerts.unwrap().is_err());
        assert_eq!(start.elapsed().as_secs(), 5);
    }

    #[tokio::test(start_paused = true)]
    async fn a_silent_model_holds_back_a_tornado_warning_for_5_s_in_all() {
        let rows = vec![Arc::new(Alert::sample("Tornado Warning", "OKC027", ""))];
        let (now, received) = (Timestamp::UNIX_EPOCH, Timestamp::UNIX_EPOCH);
        let feed = Feed {
            rows,
            unreadable: 0,
            has_more_pages: false,
            now,
            received,
            age: Duration::ZERO,
        };
        let alerts = Some(Selection::new(Subject::Nation, Ok(Arc::new(feed)), None));
        let nws = async {
            tokio::time::sleep(Duration::from_secs(4)).await;
            FromNws {
                alerts,
                reading: None,
                periods: None,
            }
        };
        let start = Instant::now();
        wait_for_both(pending::<()>(), nws).await;
        assert_eq!(start.elapsed().as_secs(), 5);
    }
}
