//! The two tools, one file each, and what they share.

mod arguments;
mod fetch_alerts;
pub mod get_alerts;
pub mod get_weather;
mod race;

use std::time::Duration;

use tokio::time::Instant;

pub use self::arguments::Arguments;
use self::arguments::Unknown;
use crate::{
    error::Error,
    place,
    settings::Settings,
    upstream::{Call, Http, Nhc, Nws, OnRetry, OpenMeteo, Spc},
};

/// The text for the model, whether the call worked or failed.
pub type Answer = Result<String, String>;

/// The service clients and settings that every call uses.
pub struct Tools {
    nws: Nws,
    spc: Spc,
    nhc: Nhc,
    open_meteo: OpenMeteo,
    default_location: Option<String>,
    /// What to do when a call names no place. A person at a terminal needs other advice than a model.
    no_place_advice: &'static str,
    pub timeout: Duration,
}

impl Tools {
    pub fn new(settings: Settings, no_place_advice: &'static str) -> Self {
        let http = Http::new(
            settings.contact.as_deref(),
            settings.timeout,
            settings.fixed_clock,
        );
        let (forecast_url, geocoding_url) = (settings.forecast_url, settings.geocoding_url);
        Self {
            nws: Nws::new(&http, settings.nws_url),
            spc: Spc::new(&http, settings.spc_url),
            nhc: Nhc::new(&http, settings.nhc_url),
            open_meteo: OpenMeteo::new(&http, forecast_url, geocoding_url, settings.api_key),
            default_location: settings.default_location,
            no_place_advice,
            timeout: settings.timeout,
        }
    }

    fn start_call<'a>(&self, on_retry: &'a OnRetry) -> Call<'a> {
        let deadline = Instant::now() + self.timeout;
        Call { deadline, on_retry }
    }

    /// The place for a call that names none.
    fn default_location(&self, unknown: &Unknown) -> Result<&str, Error> {
        unknown.refuse_possible_place()?;
        let problem = format!("No place was given. {}", self.no_place_advice);
        let location = self.default_location.as_deref();
        location.ok_or(Error::Argument(problem))
    }
}

/// An argument that names a place. Words such as `near me` name none, as a blank does.
fn named_place(argument: Option<String>) -> Option<String> {
    argument.filter(|text| !place::means_no_place(text))
}

/// An error in finding the default place names the setting, since the caller gave no such text.
fn explain_default_location(error: Error) -> Error {
    match error {
        Error::Service { .. } => error,
        _ => Error::Argument(format!("WEATHER_DEFAULT_LOCATION cannot be used. {error}")),
    }
}
