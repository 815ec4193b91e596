//! The ways in which a call can fail, each worded as the cause and then the next step.
//!
//! A bad argument is the exception: it is worded where it is found, and comes here as text.

use std::time::Duration;

use crate::text::count;

pub const NWS: &str = "The National Weather Service";
pub const SPC: &str = "The Storm Prediction Center";
pub const NHC: &str = "The National Hurricane Center";
pub const OPEN_METEO: &str = "Open-Meteo";
/// An older feed cannot show that a place has no alerts. NWS sends a test row every ten minutes, so
/// a live feed has a newer row, except on a quiet night in the seconds between two test rows.
pub const FRESH_MINUTES: i64 = 15;
/// A larger row counts as unreadable. The largest real ones have 20 kB.
pub const MAX_ROW_MIB: usize = 1;
pub const PLACE_FORM: &str = "Give one place as \"[street,] town [, county], state [ZIP]\", or as a \
    county with its state, or a ZIP.";
const CERTIFICATE_ADVICE: &str = if cfg!(target_os = "macos") {
    "Behind a proxy with its own CA, add that CA to the keychain and trust it."
} else if cfg!(windows) {
    "Behind a proxy with its own CA, add that CA to Trusted Root Certification Authorities."
} else {
    "Install this machine's CA certificates, or name a bundle in SSL_CERT_FILE."
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Argument(String),
    #[error(
        "No US place named \"{name}\" was found{in_state}. Check the spelling. {PLACE_FORM} For a park, \
         airport, lake, bay or road, or a point far from any town, give lat,lon. Alerts cover the US only; for a place abroad, use get_weather.",
        in_state = .state.map(|state| format!(" in {state}")).unwrap_or_default()
    )]
    PlaceNotFound {
        name: String,
        state: Option<&'static str>,
    },
    #[error(
        "\"{name}\" does not identify one place. {advice}: {list}.",
        advice = .ambiguity.advice(),
        list = .candidates.join("; ")
    )]
    Ambiguous {
        name: String,
        ambiguity: Ambiguity,
        candidates: Vec<String>,
    },
    #[error(
        "{0} is not covered: it is abroad, or on the open sea, whose warnings NWS's API does not \
         carry (see https://www.weather.gov/marine). In US lat,lon, latitude comes first and west \
         is negative (35.6,-82.55); for a place abroad, use get_weather."
    )]
    NotCovered(String),
    /// No alert was found, but the check could have missed one.
    #[error(
        "The National Weather Service may have alerts that could not be seen: {0}. {step}",
        step = .0.next_step()
    )]
    Inconclusive(FeedProblem),
    #[error("{name} {error}. {step}", step = .error.next_step())]
    Service {
        name: &'static str,
        error: FetchError,
    },
}

impl Error {
    pub fn service(name: &'static str, error: FetchError) -> Self {
        Self::Service { name, error }
    }
}

/// Why a check for alerts may have missed one. With alerts it is printed as a caution, and without
/// any it is the cause of `Error::Inconclusive`.
///
/// In each message, "it" is the National Weather Service.
#[derive(Clone, Debug, thiserror::Error)]
pub enum FeedProblem {
    #[error("its nationwide feed was empty, which a working feed never is")]
    Empty,
    #[error(
        "nothing in its feed was sent in the last {FRESH_MINUTES} minutes, so it may be out of date"
    )]
    Frozen,
    #[error("its feed is a cached copy over {FRESH_MINUTES} minutes old")]
    Cached,
    #[error(
        "its reply is dated over {FRESH_MINUTES} minutes behind this machine's clock, so either a cache \
         sent an old copy or the clock is fast"
    )]
    BehindClock,
    #[error("its feed carries no {0}")]
    NotCarried(&'static str),
    #[error("it sent only the first page of its feed")]
    Paged,
    #[error(
        "{} in its feed could not be read (damaged, or over {MAX_ROW_MIB} MiB)",
        count(*.rows, "alert")
    )]
    Unreadable { rows: usize },
    /// Only the query for the point answered.
    #[error("it {0}, so only the exact centre was checked")]
    FeedFailed(FetchError),
}

impl FeedProblem {
    fn next_step(&self) -> &'static str {
        match self {
            Self::BehindClock => "Check the clock and any caching proxy, then try again.",
            Self::NotCarried(_) => "Asking again will not help.",
            _ => "Try again in a minute.",
        }
    }
}

/// What else a name could mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ambiguity {
    Namesakes,
    Abroad,
    /// A park, a region or an airport, none of which the tables hold.
    Landmark,
    /// A state has the name, and so does a county in another state.
    State,
    CityOrCounty,
}

impl Ambiguity {
    /// What to do about it, leading up to the list of candidates.
    fn advice(self) -> &'static str {
        match self {
            Self::Namesakes => "Give lat,lon, or ask again with one of",
            Self::Abroad => {
                "For the place abroad, use get_weather: alerts cover the US only. Otherwise give \
                 lat,lon, or ask again with one of"
            }
            Self::State => {
                "It may name two states, which take a call each. Otherwise give lat,lon, or ask again with"
            }
            Self::CityOrCounty => {
                "A city and a county far from it share the second name. Give lat,lon, or ask again \
                 with one of"
            }
            Self::Landmark => {
                "A park, region or airport cannot be found by name, so give its lat,lon. This town \
                 or county only has the same name, and may be far from it. Ask for it only if the \
                 user meant it"
            }
        }
    }
}

/// Why one request to a service failed. Each message follows the service's name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum FetchError {
    #[error("could not be reached securely ({0})")]
    Certificates(String),
    #[error("could not be reached ({0})")]
    Connection(String),
    #[error("did not answer in time")]
    Timeout,
    #[error(
        "{} (HTTP {code}{})",
        status_meaning(*.code),
        .reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default()
    )]
    Status {
        code: u16,
        reason: Option<String>,
        retry_after: Option<Duration>,
    },
    #[error("sent a reply that {0}")]
    BadReply(&'static str),
    #[error("is refusing or limiting requests (HTTP 429: {reason})")]
    QuotaExceeded {
        reason: String,
        /// When the allowance comes back, such as `tomorrow`.
        renewed: &'static str,
    },
    #[error("sent a reply over the limit of {0}")]
    TooLarge(&'static str),
}

fn status_meaning(code: u16) -> &'static str {
    match code {
        403 | 429 => "is refusing or limiting requests",
        400..500 => "rejected the request",
        500.. => "is failing",
        _ => "sent no data",
    }
}

impl FetchError {
    fn next_step(&self) -> String {
        let step = match self {
            Self::QuotaExceeded { renewed, .. } => {
                &format!("Try again {renewed}, or set OPEN_METEO_API_KEY to a paid key.")
            }
            Self::Certificates(_) => CERTIFICATE_ADVICE,
            Self::Connection(_) => {
                "Check the network and any HTTPS_PROXY or ALL_PROXY setting, then try again."
            }
            Self::Status {
                retry_after: Some(wait),
                ..
            } => &format!("Try again in {} s.", wait.as_secs()),
            Self::Status {
                code: 400..=402 | 404,
                ..
            }
            | Self::TooLarge(_) => {
                "Try again; if it lasts, check this server's settings and version."
            }
            _ => "Try again in a minute.",
        };
        step.into()
    }
}
