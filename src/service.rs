//! The two jobs, top to bottom: read the arguments, locate, fetch, render.

use std::time::Duration;

use tokio::time::Instant;

use crate::{
    alerts::{self, Around, Filter, Findings, briefing},
    arguments::{self, AlertsArguments, Raw, WeatherArguments},
    error::Error,
    place::{
        self, Area, Place, Spot,
        world::{self, Choice},
    },
    settings::Settings,
    text::cut,
    upstream::{Call, Http, Nws, OnRetry, OpenMeteo},
    weather::Units,
};

/// How long the weather waits for its alerts.
const BANNER_TIMEOUT: Duration = Duration::from_secs(5);
const WEATHER_SIZE: usize = 1_500;
/// What a report may take, so that the alerts above it always have room.
const REPORT_SIZE: usize = 1_100;

/// The text for the model, whether the call worked or failed.
pub type Answer = Result<String, String>;

pub struct Service {
    nws: Nws,
    open_meteo: OpenMeteo,
    default_location: Option<String>,
    timeout: Duration,
}

impl Service {
    pub fn new(settings: Settings) -> Self {
        let http = Http::new(settings.contact.as_deref(), settings.timeout);
        Self {
            nws: Nws::new(&http, settings.nws_url),
            open_meteo: OpenMeteo::new(&http, settings.forecast_url, settings.geocoding_url, settings.api_key),
            default_location: settings.default_location,
            timeout: settings.timeout,
        }
    }

    pub async fn get_alerts(&self, raw: Raw, on_retry: OnRetry<'_>) -> Answer {
        self.alerts(raw, self.call(on_retry)).await.map_err(|error| {
            let elsewhere = if matches!(error, Error::Service { .. }) {
                " Meanwhile use https://www.weather.gov, weather radio or local news."
            } else {
                ""
            };
            format!("Alert status is unknown: this is not an all-clear. {error}{elsewhere}")
        })
    }

    async fn alerts(&self, raw: Raw, call: Call<'_>) -> Result<String, Error> {
        let arguments: AlertsArguments = arguments::parse(raw)?;
        let detail = arguments.detail()?;
        let filter = arguments.event.as_deref().map(Filter::parse).transpose()?.flatten();
        let place = match (&arguments.location, arguments.state.as_deref().map(place::state).transpose()?) {
            (Some(location), state) => (place::locate(location, state.flatten())?, state.flatten()),
            (None, Some(state)) => (state.map_or(Place::Nation, Place::Area), None),
            (None, None) => {
                (place::locate(self.default_location("`location` (\"Tulsa, OK\") or `state` (\"OK\")")?, None)?, None)
            }
        };
        let findings = match place {
            (Place::Nation, _) => Findings::of_nation(&*self.nws.nationwide(call).await?),
            (Place::Area(area), _) => Findings::of_area(area, &*self.nws.in_area(area, call).await?),
            (Place::County(county), _) => {
                Findings::of_county(&county, &*self.nws.in_counties(std::slice::from_ref(&county), call).await?)
            }
            (Place::Spot(spot), said_state) => self.check_spot(&spot, said_state, call).await?,
        };
        Ok(briefing::render(&findings, filter.as_ref(), detail))
    }

    /// A storm can cross a town and miss its centre, so the counties are checked with the point.
    async fn check_spot(&self, spot: &Spot, said_state: Option<&Area>, call: Call<'_>) -> Result<Findings, Error> {
        let around = async {
            let mut counties = spot.counties.clone();
            if counties.is_empty() {
                counties.extend(self.nws.county_of(spot, call).await?);
            }
            let Some(county) = counties.first() else {
                return Ok(Around::Water);
            };
            place::check_state(&spot.name, Some(county.state), said_state.filter(|state| !state.is_marine))?;
            let feed = self.nws.in_counties(&counties, call).await?;
            Ok(Around::Counties(counties, feed))
        };
        match tokio::join!(self.nws.at_point(spot, call), around) {
            (_, Err(error @ Error::Contradiction { .. })) => Err(error),
            (at_point, around) => Findings::of_spot(spot, at_point, around),
        }
    }

    pub async fn get_weather(&self, raw: Raw, on_retry: OnRetry<'_>) -> Answer {
        let call = self.call(on_retry);
        let failure = |error: Error| format!("The weather could not be fetched. {error}");
        let arguments: WeatherArguments = arguments::parse(raw).map_err(failure)?;
        let (units, with_days) = (arguments.units().map_err(failure)?, arguments.include_forecast().map_err(failure)?);
        let Choice { spot, namesakes, may_have_alerts } =
            self.find_city(arguments.city.as_deref(), call).await.map_err(failure)?;
        let units = units.unwrap_or(if spot.state.is_some() { Units::Imperial } else { Units::Metric });

        let (weather, alerts) = tokio::join!(self.open_meteo.weather(spot.point, units, with_days, call), async {
            if may_have_alerts { self.alerts_for_weather(&spot, call).await } else { None }
        });

        let report =
            weather.map(|weather| weather.report(&spot.full_label(), &namesakes, units, with_days)).map_err(failure);
        let (Ok(text) | Err(text)) = &report;
        let text = cut(text, REPORT_SIZE);
        let room = WEATHER_SIZE - text.len() - "\n\n".len();
        let answer = match alerts {
            Some(Ok(findings)) if report.is_ok() || !findings.is_empty() => {
                format!("{}\n\n{text}", alerts::banner(&findings, room))
            }
            Some(Err(_)) => {
                format!("Alerts could not be checked, so their status is unknown; try get_alerts.\n\n{text}")
            }
            _ => text.into_owned(),
        };
        if report.is_ok() { Ok(answer) } else { Err(answer) }
    }

    async fn find_city(&self, city: Option<&str>, call: Call<'_>) -> Result<Choice, Error> {
        let city = city.map_or_else(|| self.default_location("`city` (\"Paris, France\")"), Ok)?;
        if let Some(spot) = place::locate_city(city)? {
            let may_have_alerts = spot.state.is_some() || spot.point.may_have_nws_alerts();
            return Ok(Choice { spot, namesakes: Vec::new(), may_have_alerts });
        }
        let mut candidates = Vec::new();
        for reading in world::readings(city) {
            match reading.choose(&self.open_meteo.search(&reading.name, call).await?) {
                Ok(choice) => return Ok(choice),
                Err(found) if candidates.is_empty() => candidates = found,
                Err(_) => {}
            }
        }
        Err(Error::CityNotFound { name: city.into(), candidates })
    }

    /// `None` where NWS does not cover the place.
    async fn alerts_for_weather(&self, spot: &Spot, call: Call<'_>) -> Option<Result<Findings, Error>> {
        let call = Call { deadline: call.deadline.min(Instant::now() + BANNER_TIMEOUT), ..call };
        match self.check_spot(spot, None, call).await {
            Err(Error::NotCovered(_)) if spot.state.is_none() => None,
            checked => Some(checked),
        }
    }

    fn call<'a>(&self, on_retry: OnRetry<'a>) -> Call<'a> {
        Call { deadline: Instant::now() + self.timeout, on_retry }
    }

    fn default_location(&self, wanted: &str) -> Result<&str, Error> {
        let missing = || Error::Argument(format!("No place was given. Ask the user where, and give {wanted}."));
        self.default_location.as_deref().ok_or_else(missing)
    }
}
