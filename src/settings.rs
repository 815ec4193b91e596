//! The environment variables. A malformed one stops start-up; a blank one is unset.

use std::{env, time::Duration};

use tracing_subscriber::filter::{LevelFilter, Targets};
use url::Url;

use crate::{
    arguments::MAX_LENGTH,
    text::{clean, quotable},
};

pub const HELP: &str = "\
Environment:
  WEATHER_DEFAULT_LOCATION  The place to use when a call names none
  WEATHER_CONTACT           An e-mail address or site to add to the User-Agent, as NWS advises
  WEATHER_TIMEOUT_SECS      The deadline for a whole call [default: 20]
  NWS_BASE_URL              [default: https://api.weather.gov]
  OPEN_METEO_BASE_URL       [default: https://api.open-meteo.com]
  OPEN_METEO_GEOCODING_URL  [default: https://geocoding-api.open-meteo.com]
  OPEN_METEO_API_KEY        For commercial use; switches those two defaults to the customer- hosts
  RUST_LOG                  What to log on stderr, such as debug [default: start-up and warnings]";

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Settings {
    pub default_location: Option<String>,
    pub contact: Option<String>,
    pub timeout: Duration,
    pub nws_url: Url,
    pub forecast_url: Url,
    pub geocoding_url: Url,
    pub api_key: Option<String>,
    pub log_filter: Targets,
}

impl Settings {
    pub fn from_env() -> Result<Self, String> {
        let api_key = line("OPEN_METEO_API_KEY")?;

        let timeout = read(
            "WEATHER_TIMEOUT_SECS",
            "a number of seconds from 0.1 to 600",
            |text| {
                text.parse()
                    .ok()
                    .filter(|seconds| (0.1..=600.0).contains(seconds))
                    .map(Duration::from_secs_f64)
            },
        )?;
        let log_filter = read(
            "RUST_LOG",
            "a level such as debug, or a list of target=level",
            |text| text.parse().ok(),
        )?;
        let quiet = || {
            Targets::new()
                .with_default(LevelFilter::WARN)
                .with_target(env!("CARGO_CRATE_NAME"), LevelFilter::INFO)
        };
        Ok(Self {
            default_location: line("WEATHER_DEFAULT_LOCATION")?.as_deref().map(quotable),
            contact: line("WEATHER_CONTACT")?,
            timeout: timeout.unwrap_or(DEFAULT_TIMEOUT),
            nws_url: base_url("NWS_BASE_URL", "https://api.weather.gov")?,
            forecast_url: base_url(
                "OPEN_METEO_BASE_URL",
                &open_meteo_url("api", api_key.is_some()),
            )?,
            geocoding_url: base_url(
                "OPEN_METEO_GEOCODING_URL",
                &open_meteo_url("geocoding-api", api_key.is_some()),
            )?,
            api_key,
            log_filter: log_filter.unwrap_or_else(quiet),
        })
    }
}

fn open_meteo_url(service: &str, has_key: bool) -> String {
    format!(
        "https://{}{service}.open-meteo.com",
        if has_key { "customer-" } else { "" }
    )
}

fn line(name: &str) -> Result<Option<String>, String> {
    read(name, "one line of at most 200 characters", |text| {
        (text.chars().count() <= MAX_LENGTH && !text.contains(char::is_control))
            .then(|| clean(text))
    })
}

fn base_url(name: &str, default: &str) -> Result<Url, String> {
    let given = read(
        name,
        &format!("an http or https address such as {default}"),
        |text| {
            Url::parse(text)
                .ok()
                .filter(|url| matches!(url.scheme(), "http" | "https") && url.query().is_none())
        },
    )?;
    given.map_or_else(
        || Url::parse(default).map_err(|error| error.to_string()),
        Ok,
    )
}

/// The message leaves the value out, since it may hold a secret.
fn read<T>(
    name: &str,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let value = env::var_os(name).unwrap_or_default();
    match value.to_str().map(str::trim) {
        Some("") => Ok(None),
        text => text
            .and_then(parse)
            .map(Some)
            .ok_or_else(|| format!("{name} must be {expected}.")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_switches_to_the_customer_hosts() {
        assert_eq!(
            super::open_meteo_url("api", false),
            "https://api.open-meteo.com"
        );
        assert_eq!(
            super::open_meteo_url("geocoding-api", true),
            "https://customer-geocoding-api.open-meteo.com"
        );
    }
}
