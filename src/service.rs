//! The two jobs, top to bottom: read the arguments, locate, fetch, render.

use std::{slice, time::Duration};

use tokio::time::Instant;

use crate::{
    alerts::{self, Around, Findings, briefing},
    arguments::{self, AlertsArguments, Raw, WeatherArguments},
    error::Error,
    place::{
        self, Area, Place, Spot,
        world::{self, City},
    },
    settings::Settings,
    upstream::{Call, Http, Nws, OnRetry, OpenMeteo},
    weather::Units,
};

/// How long the weather waits for its alerts.
const BANNER_TIMEOUT: Duration = Duration::from_secs(5);
const WEATHER_SIZE: usize = 1_500;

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
            open_meteo: OpenMeteo::new(
                &http,
                settings.forecast_url,
                settings.geocoding_url,
                settings.api_key,
            ),
            default_location: settings.default_location,
            timeout: settings.timeout,
        }
    }

    pub async fn get_alerts(&self, raw: Raw, on_retry: OnRetry<'_>) -> Answer {
        self.alerts(raw, self.call(on_retry))
            .await
            .map_err(|error| {
                let is_outage = matches!(error, Error::Service { .. });
                let elsewhere = if is_outage {
                    " Meanwhile use https://www.weather.gov, weather radio or local news."
                } else {
                    ""
                };
                format!("Alert status is unknown: this is not an all-clear. {error}{elsewhere}")
            })
    }

    async fn alerts(&self, raw: Raw, call: Call<'_>) -> Result<String, Error> {
        let arguments: AlertsArguments = arguments::parse(raw)?;
        let (filter, detail) = (arguments.filter()?, arguments.detail()?);
        let state = arguments
            .state
            .as_deref()
            .map(place::state)
            .transpose()?
            .flatten();
        let place = match &arguments.location {
            Some(location) => place::locate(location, state)?,
            None if arguments.state.is_some() => state.map_or(Place::Nation, Place::Area),
            None => place::locate(
                self.default_location("`location` (\"Tulsa, OK\") or `state` (\"OK\")")?,
                None,
            )
            .map_err(|error| {
                Error::Argument(format!("WEATHER_DEFAULT_LOCATION cannot be used. {error}"))
            })?,
        };
        let findings = match place {
            Place::Nation => Findings::of_nation(&*self.nws.nationwide(call).await?),
            Place::Area(area) => Findings::of_area(area, &*self.nws.in_area(area, call).await?),
            Place::County(county) => Findings::of_county(
                &county,
                &*self.nws.in_counties(slice::from_ref(&county), call).await?,
            ),
            Place::Spot(spot) => self.check_spot(&spot, state, call).await?,
        };
        Ok(briefing::render(&findings, filter.as_ref(), detail))
    }

    /// A storm can cross a town and miss its centre, so the counties are checked with the point.
    async fn check_spot(
        &self,
        spot: &Spot,
        said_state: Option<&Area>,
        call: Call<'_>,
    ) -> Result<Findings, Error> {
        match tokio::join!(
            self.nws.at_point(spot, call),
            self.check_around(spot, said_state, call)
        ) {
            (_, Err(error @ Error::Contradiction { .. })) => Err(error),
            (at_point, around) => Findings::of_spot(spot, at_point, around),
        }
    }

    async fn check_around(
        &self,
        spot: &Spot,
        said_state: Option<&Area>,
        call: Call<'_>,
    ) -> Result<Around, Error> {
        let mut counties = spot.counties.clone();
        if counties.is_empty() {
            let Some(county) = self.nws.county_of(spot, call).await? else {
                return Ok(Around::Water);
            };
            place::check_state(
                &spot.name,
                Some(county.state),
                said_state.filter(|state| !state.is_marine),
            )?;
            counties.push(county);
        }
        let feed = self.nws.in_counties(&counties, call).await?;
        Ok(Around::Counties(counties, feed))
    }

    pub async fn get_weather(&self, raw: Raw, on_retry: OnRetry<'_>) -> Answer {
        let call = self.call(on_retry);
        let failure = |error: Error| format!("The weather could not be fetched. {error}");
        let arguments: WeatherArguments = arguments::parse(raw).map_err(failure)?;
        let (units, with_days) = (
            arguments.units().map_err(failure)?,
            arguments.include_forecast().map_err(failure)?,
        );
        let city = self
            .find_city(arguments.city.as_deref(), call)
            .await
            .map_err(failure)?;
        let units = units.unwrap_or(if city.spot.state.is_some() {
            Units::Imperial
        } else {
            Units::Metric
        });

        let (weather, alerts) = tokio::join!(
            self.open_meteo
                .weather(city.spot.point, units, with_days, call),
            self.alerts_for(&city, call)
        );

        match weather {
            Ok(weather) => Ok(under_alerts(
                weather.report(&city, units, with_days),
                alerts,
            )),
            // A failure names alerts, but must not read as an all-clear.
            Err(error) => Err(under_alerts(
                failure(error),
                alerts.filter(|alerts| !alerts.as_ref().is_ok_and(Findings::is_empty)),
            )),
        }
    }

    async fn find_city(&self, text: Option<&str>, call: Call<'_>) -> Result<City, Error> {
        let text = text.map_or_else(|| self.default_location("`city` (\"Paris, France\")"), Ok)?;
        if let Some(spot) = place::locate_city(text)? {
            return Ok(spot.into());
        }
        let mut candidates = Vec::new();
        for reading in world::readings(text) {
            match reading.choose(&self.open_meteo.search(&reading.name, call).await?) {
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
    async fn alerts_for(&self, city: &City, call: Call<'_>) -> Option<Result<Findings, Error>> {
        if !city.may_have_alerts {
            return None;
        }
        let call = Call {
            deadline: call.deadline.min(Instant::now() + BANNER_TIMEOUT),
            ..call
        };
        match self.check_spot(&city.spot, None, call).await {
            Err(Error::NotCovered(_)) if city.spot.state.is_none() => None,
            checked => Some(checked),
        }
    }

    fn call<'a>(&self, on_retry: OnRetry<'a>) -> Call<'a> {
        Call {
            deadline: Instant::now() + self.timeout,
            on_retry,
        }
    }

    fn default_location(&self, wanted: &str) -> Result<&str, Error> {
        let missing = || {
            Error::Argument(format!(
                "No place was given. Ask the user where, and give {wanted}."
            ))
        };
        self.default_location.as_deref().ok_or_else(missing)
    }
}

/// "Partly cloudy" must not hide a tornado warning.
fn under_alerts(text: String, alerts: Option<Result<Findings, Error>>) -> String {
    match alerts {
        None => text,
        Some(Ok(findings)) => {
            format!(
                "{}\n\n{text}",
                alerts::banner(&findings, WEATHER_SIZE.saturating_sub(text.len() + 2))
            )
        }
        Some(Err(_)) => format!(
            "Alerts could not be checked, so their status is unknown; try get_alerts.\n\n{text}"
        ),
    }
}
