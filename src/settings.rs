//! The environment variables. A malformed one stops start-up; a blank or unexpanded one is
//! unset.

use std::{
    collections::HashMap,
    env,
    ffi::{OsStr, OsString},
    time::Duration,
};

use jiff::Timestamp;
use tracing_subscriber::filter::Targets;
use url::Url;

use crate::text::{MAX_INPUT_LENGTH, clean, clean_for_quoting};

pub const HELP: &str = "\
Environment:
  WEATHER_DEFAULT_LOCATION  The place to use when a call names none
  WEATHER_CONTACT           An e-mail address or site to add to the User-Agent, as NWS advises
  WEATHER_TIMEOUT_SECS      The deadline for a whole call [default: 20]
  WEATHER_CLOCK             A time to take for now, when a recorded feed is replayed
  NWS_BASE_URL              [default: https://api.weather.gov]
  SPC_BASE_URL              [default: https://www.spc.noaa.gov]
  NHC_BASE_URL              [default: https://www.nhc.noaa.gov]
  OPEN_METEO_BASE_URL       [default: https://api.open-meteo.com]
  OPEN_METEO_GEOCODING_URL  [default: https://geocoding-api.open-meteo.com]
  OPEN_METEO_API_KEY        For commercial use; switches those two defaults to the customer- hosts
  RUST_LOG                  What to log on stderr, such as debug [default: a server's start-up and warnings]";

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Settings {
    pub default_location: Option<String>,
    pub contact: Option<String>,
    pub timeout: Duration,
    /// Replaces this machine's clock. It does not affect deadlines or the cache.
    pub fixed_clock: Option<Timestamp>,
    pub nws_url: Url,
    pub spc_url: Url,
    pub nhc_url: Url,
    pub forecast_url: Url,
    pub geocoding_url: Url,
    pub api_key: Option<String>,
    pub log_filter: Option<Targets>,
}

impl Settings {
    pub fn from_env() -> Result<Self, String> {
        Self::read(&Variables(env::vars_os().collect()))
    }

    fn read(variables: &Variables) -> Result<Self, String> {
        let api_key = variables.line("OPEN_METEO_API_KEY")?;
        let prefix = if api_key.is_some() { "customer-" } else { "" };
        let forecast_url = format!("https://{prefix}api.open-meteo.com");
        let geocoding_url = format!("https://{prefix}geocoding-api.open-meteo.com");
        let default_location = variables.line("WEATHER_DEFAULT_LOCATION")?;
        Ok(Self {
            default_location: default_location.as_deref().map(clean_for_quoting),
            contact: variables.line("WEATHER_CONTACT")?,
            timeout: variables.timeout()?,
            fixed_clock: variables.clock()?,
            nws_url: variables.url("NWS_BASE_URL", "https://api.weather.gov")?,
            spc_url: variables.url("SPC_BASE_URL", "https://www.spc.noaa.gov")?,
            nhc_url: variables.url("NHC_BASE_URL", "https://www.nhc.noaa.gov")?,
            forecast_url: variables.url("OPEN_METEO_BASE_URL", &forecast_url)?,
            geocoding_url: variables.url("OPEN_METEO_GEOCODING_URL", &geocoding_url)?,
            api_key,
            log_filter: variables.log_filter(),
        })
    }
}

/// The environment. Its errors leave the value out, since that may hold a secret.
struct Variables(HashMap<OsString, OsString>);

impl Variables {
    fn text(&self, name: &str) -> Result<Option<&str>, String> {
        let Some(value) = self.0.get(OsStr::new(name)) else {
            return Ok(None);
        };
        let text = value
            .to_str()
            .ok_or(format!("{name} must be text."))?
            .trim();
        // Clients pass `${user_config.x}` on as it stands when they have no value for it.
        let is_unexpanded = text.starts_with("${") && text.ends_with('}');
        Ok((!text.is_empty() && !is_unexpanded).then_some(text))
    }

    fn line(&self, name: &str) -> Result<Option<String>, String> {
        let Some(text) = self.text(name)? else {
            return Ok(None);
        };
        if text.chars().count() > MAX_INPUT_LENGTH || text.contains(char::is_control) {
            return Err(format!(
                "{name} must be one line of at most {MAX_INPUT_LENGTH} characters."
            ));
        }
        Ok(Some(clean(text)))
    }

    fn url(&self, name: &str, default: &str) -> Result<Url, String> {
        match Url::parse(self.text(name)?.unwrap_or(default)) {
            Ok(url) if matches!(url.scheme(), "http" | "https") && url.query().is_none() => Ok(url),
            _ => Err(format!(
                "{name} must be an http or https address such as {default}."
            )),
        }
    }

    fn timeout(&self) -> Result<Duration, String> {
        match self.text("WEATHER_TIMEOUT_SECS")?.map(str::parse) {
            None => Ok(DEFAULT_TIMEOUT),
            Some(Ok(seconds @ 0.1..=600.0)) => Ok(Duration::from_secs_f64(seconds)),
            _ => Err("WEATHER_TIMEOUT_SECS must be a number of seconds from 0.1 to 600.".into()),
        }
    }

    fn clock(&self) -> Result<Option<Timestamp>, String> {
        match self.text("WEATHER_CLOCK")?.map(str::parse) {
            None => Ok(None),
            Some(Ok(time)) => Ok(Some(time)),
            Some(Err(_)) => Err(
                "WEATHER_CLOCK must be a time with its offset, such as 2024-09-28T08:11:00Z."
                    .into(),
            ),
        }
    }

    /// Other programs read `RUST_LOG` too, so one that makes no sense here is only ignored.
    fn log_filter(&self) -> Option<Targets> {
        self.text("RUST_LOG").ok()??.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_switches_the_default_hosts_only() {
        let key = ("OPEN_METEO_API_KEY", "k");
        let base = ("OPEN_METEO_BASE_URL", "http://localhost");
        for (variables, forecast, geocoding) in [
            (
                &[][..],
                "api.open-meteo.com",
                "geocoding-api.open-meteo.com",
            ),
            (
                &[key],
                "customer-api.open-meteo.com",
                "customer-geocoding-api.open-meteo.com",
            ),
            (
                &[key, base],
                "localhost",
                "customer-geocoding-api.open-meteo.com",
            ),
        ] {
            let variables = variables
                .iter()
                .map(|(name, value)| (name.into(), value.into()));
            let settings = Settings::read(&Variables(variables.collect())).unwrap();
            assert_eq!(settings.forecast_url.host_str(), Some(forecast));
            assert_eq!(settings.geocoding_url.host_str(), Some(geocoding));
        }
    }
}
