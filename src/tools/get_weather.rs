//! `get_weather`, top to bottom: read the request, locate, fetch, render.

use std::time::Duration;

use futures_util::future::OptionFuture;
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::time::Instant;

use super::{
    Answer, Arguments, Tools,
    arguments::{self, Choice},
    explain_default_location,
    fetch_alerts::fetch_alerts,
    named_place,
    race::{UNLIMITED, both},
};
use crate::{
    alerts::{Selection, Subject, render},
    error::{Ambiguity, Error, FetchError, OPEN_METEO},
    geo::{Area, Site, Surroundings},
    place::{self, City, Region, geocoding},
    text::{BETWEEN_SECTIONS, MAX_ANSWER_SIZE},
    upstream::{Call, Cell, OnRetry},
    weather::{Hurricanes, Outlook, Period, Question, Reading, Report, Units},
};

/// How long the weather waits for NWS's alerts, forecast, outlook and hurricanes.
const NWS_TIMEOUT: Duration = Duration::from_secs(5);
/// How long it waits for a station's reading, however many stations are tried.
const STATION_TIMEOUT: Duration = Duration::from_secs(3);

// The field comments are what the model reads in the schema.
#[derive(Deserialize, JsonSchema)]
pub struct Request {
    /// Any city or US ZIP: "Bengaluru", "Paris, France", "Portland, ME". Give lat,lon for a park or airport.
    #[serde(alias = "location")]
    city: Option<String>,
    /// Wind, rain and snow follow. Default: "fahrenheit" in the US, else "celsius".
    #[schemars(extend("enum" = ["celsius", "fahrenheit"]))]
    units: Option<String>,
    /// true adds 48 hours, seven days, the severe storm outlook and hurricane tracks.
    #[schemars(with = "Option<bool>")]
    include_forecast: Option<String>,
    // Models send these two unasked, so they are accepted without taking up space in the schema.
    #[schemars(skip)]
    state: Option<String>,
    #[schemars(skip)]
    country: Option<String>,
}

const ARGUMENTS: &[&str] = &[
    "city",
    "location",
    "state",
    "country",
    "units",
    "include_forecast",
];
#[rustfmt::skip]
const UNITS: &[Choice<Units>] = &[
    Choice(Units::Metric, &["celsius", "c", "metric", "si", "centigrade", "celcius", "degrees celsius"]),
    Choice(Units::Imperial, &["fahrenheit", "f", "imperial", "us", "farenheit", "degrees fahrenheit"]),
];
const YES_OR_NO: &[Choice<bool>] = &[
    Choice(true, &["true", "yes", "1"]),
    Choice(false, &["false", "no", "0"]),
];

/// What NWS and its two centers said. A part is `None` if it was not asked for or did not come.
#[derive(Default)]
struct Findings {
    alerts: Option<Result<Selection, Error>>,
    reading: Option<Reading>,
    periods: Option<Vec<Period>>,
    outlook: Option<Outlook>,
    hurricanes: Option<Hurricanes>,
}

pub async fn run(tools: &Tools, arguments: Arguments, on_retry: OnRetry) -> Answer {
    let call = tools.start_call(&on_retry);
    let question = read_question(tools, arguments, call).await;
    let question = question.map_err(|error| failure(&error))?;

    let (centre, cell) = (question.city.circle.centre, model_cell(&question));
    let model = tools.open_meteo.weather(centre, cell, question.units, call);
    // Boxed, since a debug build would copy so large a future many times over on the stack.
    let findings = Box::pin(ask_nws(tools, &question, call));
    let (model, findings) = wait_for_both(model, findings).await;
    let model = model.map_err(|error| Error::service(OPEN_METEO, error));

    if let Err(error) = &model
        && !findings.has_weather()
    {
        // A failure still names any alerts. It never says that there are none, since it must not read
        // as an all-clear.
        let is_all_clear = findings
            .selection()
            .is_some_and(|found| found.alerts.is_empty());
        return Err(below_alerts(
            findings.alerts.filter(|_| !is_all_clear),
            failure(error),
        ));
    }
    let report = Report {
        question,
        model,
        has_storm_alert: findings
            .selection()
            .is_some_and(Selection::has_severe_storm_alert_here),
        reading: findings.reading,
        periods: findings.periods,
        outlook: findings.outlook,
        hurricanes: findings.hurricanes,
    };
    Ok(below_alerts(findings.alerts, report.text()))
}

async fn read_question(
    tools: &Tools,
    arguments: Arguments,
    call: Call<'_>,
) -> Result<Question, Error> {
    let (request, unknown) = arguments::read::<Request>(arguments, ARGUMENTS)?;
    let units = arguments::choice("units", request.units, UNITS)?;
    let with_forecast = arguments::choice("include_forecast", request.include_forecast, YES_OR_NO)?;
    let region = Region::new(named_place(request.state), named_place(request.country));
    let city = match named_place(request.city) {
        Some(text) => {
            let city = find_city(tools, &text, &region, call).await?;
            if city.is_bare_name {
                unknown.refuse_possible_place()?;
            }
            city
        }
        None if !region.names.is_empty() => return Err(place::too_large(&region.names.join(", "))),
        None => {
            let text = tools.default_location(&unknown)?;
            let city = find_city(tools, text, &region, call).await;
            city.map_err(explain_default_location)?
        }
    };
    let surroundings = Surroundings::of(&city.circle);
    Ok(Question {
        units: units.unwrap_or(local_units(surroundings.as_ref())),
        with_forecast: with_forecast.unwrap_or(false),
        city,
        surroundings,
        footnote: unknown.note(),
    })
}

async fn find_city(
    tools: &Tools,
    text: &str,
    region: &Region,
    call: Call<'_>,
) -> Result<City, Error> {
    if let Some(city) = place::read_city(text, region)? {
        return Ok(city);
    }
    let query = geocoding::Query::of(text, region)?;
    let mut candidates = Vec::new();
    for search in query.searches {
        let hits = tools.open_meteo.search(&search.name, call).await;
        let hits = hits.map_err(|error| Error::service(OPEN_METEO, error))?;
        // The tables have already found any unambiguous US address, so `12 Elm St, Portland` is not
        // guessed at.
        if let Some(mut city) = search.choose(&hits)
            && (query.note.is_none() || city.circle.state().is_none())
        {
            city.notes.extend(query.note);
            return Ok(city);
        }
        if candidates.is_empty() {
            candidates = search.candidates(&hits);
        }
    }
    let name = [&[text.to_owned()], &*region.names].concat().join(", ");
    if candidates.is_empty() {
        return Err(Error::Argument(format!(
            "No city matching \"{name}\" was found. Check the spelling, or give a nearby city with its \
             country, a US ZIP or lat,lon."
        )));
    }
    Err(Error::Ambiguous {
        name,
        ambiguity: Ambiguity::Namesakes,
        candidates,
    })
}

fn local_units(surroundings: Option<&Surroundings>) -> Units {
    match surroundings.map(Surroundings::state) {
        Some(state) if state.is_none_or(Area::is_in_the_us) => Units::Imperial,
        _ => Units::Metric,
    }
}

/// Coordinates may be on the water, unless NWS's outlines show that they are on land.
fn model_cell(question: &Question) -> Cell {
    let is_on_land = question
        .surroundings
        .as_ref()
        .is_some_and(|place| !place.is_on_water);
    if question.city.circle.site == Site::Coordinates && !is_on_land {
        return Cell::Own;
    }
    Cell::OnLand
}

/// Where NWS covers the place: the alerts, so that "partly cloudy" hides no tornado warning, and a
/// station's reading. For a forecast: also the days, the outlook and any hurricanes.
async fn ask_nws(tools: &Tools, question: &Question, call: Call<'_>) -> Findings {
    let call = call.within(NWS_TIMEOUT);
    let (centre, covered) = (question.city.circle.centre, question.surroundings.as_ref());
    let forecast = covered.filter(|_| question.with_forecast);
    // The Hurricane Center writes of "the Virgin Islands".
    let state = covered.and_then(Surroundings::state);
    let state = state.map(|state| state.name.trim_start_matches("US "));
    let region = state.or(question.city.country.as_deref());

    let alerts =
        covered.map(|place| fetch_alerts(&tools.nws, Subject::Circle(place.clone()), call));
    let reading = covered.map(|_| tools.nws.reading(centre, call.within(STATION_TIMEOUT)));
    let periods = forecast.map(|_| tools.nws.forecast(centre, question.units, call));
    let outlook = forecast
        .is_some_and(Outlook::covers)
        .then(|| tools.spc.outlook(centre, call));
    let hurricanes = (question.with_forecast && Hurricanes::can_reach(centre))
        .then(|| tools.nhc.hurricanes(centre, region, call));
    let (alerts, reading, periods, outlook, hurricanes) = tokio::join!(
        OptionFuture::from(alerts),
        OptionFuture::from(reading),
        OptionFuture::from(periods),
        OptionFuture::from(outlook),
        OptionFuture::from(hurricanes),
    );
    Findings {
        alerts,
        reading: reading.flatten(),
        periods: periods.flatten(),
        outlook,
        hurricanes,
    }
}

/// The model may take the whole deadline, unless it would hold back other weather or an urgent alert.
/// Then it gets no longer than NWS did.
async fn wait_for_both<Model>(
    model: impl Future<Output = Result<Model, FetchError>>,
    findings: impl Future<Output = Findings>,
) -> (Result<Model, FetchError>, Findings) {
    let start = Instant::now();
    let wait_after_findings = |findings: &Findings| {
        if findings.has_weather()
            || findings
                .selection()
                .is_some_and(Selection::has_urgent_alert)
        {
            return NWS_TIMEOUT.saturating_sub(start.elapsed());
        }
        UNLIMITED
    };
    let (model, findings) = both(model, |_| UNLIMITED, findings, wait_after_findings).await;
    (
        model.unwrap_or(Err(FetchError::Timeout)),
        findings.unwrap_or_default(),
    )
}

impl Findings {
    /// Whether there is an answer to give without the model.
    fn has_weather(&self) -> bool {
        self.reading.is_some()
            || self.periods.is_some()
            || self.outlook.as_ref().is_some_and(Outlook::is_available)
            || self
                .hurricanes
                .as_ref()
                .is_some_and(Hurricanes::has_storm_near)
    }

    /// The alerts, if they could be checked.
    fn selection(&self) -> Option<&Selection> {
        self.alerts.as_ref()?.as_ref().ok()
    }
}

/// The text with any alerts above it. They get all the space that it leaves.
fn below_alerts(alerts: Option<Result<Selection, Error>>, text: String) -> String {
    let Some(alerts) = alerts else { return text };
    let space = MAX_ANSWER_SIZE - BETWEEN_SECTIONS.len() - text.len();
    [render::above_weather(alerts.as_ref(), space), text].join(BETWEEN_SECTIONS)
}

fn failure(error: &Error) -> String {
    format!("The weather could not be fetched. {error}")
}

#[cfg(test)]
mod tests {
    use std::{future::pending, net::TcpListener, sync::Arc};

    use jiff::Timestamp;

    use super::*;
    use crate::{
        alerts::{Alert, Feed},
        settings::Settings,
    };

    #[tokio::test(start_paused = true)]
    async fn a_silent_nws_is_given_up_on_after_5_s() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", silent.local_addr().unwrap());
        let minute = Duration::from_secs(60);
        let url: url::Url = base.parse().unwrap();
        let tools = Tools::new(
            Settings {
                default_location: None,
                contact: None,
                timeout: minute,
                fixed_clock: None,
                nws_url: url.clone(),
                spc_url: url.clone(),
                nhc_url: url.clone(),
                forecast_url: url.clone(),
                geocoding_url: url,
                api_key: None,
                log_filter: None,
            },
            "",
        );
        let (on_retry, _) = tokio::sync::mpsc::unbounded_channel();
        let tulsa = place::read_city("Tulsa", &Region::default())
            .unwrap()
            .unwrap();
        let question = Question {
            surroundings: Surroundings::of(&tulsa.circle),
            city: tulsa,
            units: Units::Metric,
            with_forecast: true,
            footnote: None,
        };
        let start = Instant::now();
        let found = ask_nws(&tools, &question, tools.start_call(&on_retry)).await;
        assert!(found.selection().is_none() && !found.has_weather());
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
        let alerts = Selection::new(Subject::Nation, Ok(Arc::new(feed)), None);
        let nws = async {
            tokio::time::sleep(Duration::from_secs(4)).await;
            Findings {
                alerts: Some(alerts),
                ..Findings::default()
            }
        };
        let start = Instant::now();
        let (model, _) = wait_for_both::<()>(pending(), nws).await;
        assert!(model.is_err());
        assert_eq!(start.elapsed().as_secs(), 5);
    }
}
