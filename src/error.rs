//! Everything that can go wrong in a call, worded as the cause and then the next step.

use std::time::Duration;

use crate::text::count;

pub const NWS: &str = "The National Weather Service";
pub const SPC: &str = "The Storm Prediction Center";
pub const OPEN_METEO: &str = "Open-Meteo";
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
        "No US place named \"{0}\" was found{state}. Check the spelling, or give a nearby town with \
         its state, a county or a ZIP; for a park, airport, lake, bay or road, give lat,lon. \
         Alerts cover the US only; for a place abroad, use get_weather.",
        state = .1.map(|state| format!(" in {state}")).unwrap_or_default()
    )]
    PlaceNotFound(String, Option<&'static str>),
    #[error(
        "\"{0}\" does not settle which place is meant. {1}, or ask again with one of: {list}.",
        list = .2.join("; ")
    )]
    Ambiguous(String, Doubt, Vec<String>),
    #[error(
        "\"{0}\" and \"{1}\" contradict each other: the one does not lie in the other, so it is a \
         second place. Ask for one place at a time: a town with its state, a ZIP or lat,lon."
    )]
    TwoPlaces(String, String),
    #[error(
        "{0} is not covered: it is abroad, or on the open sea, whose warnings NWS's API does not \
         carry (see https://www.weather.gov/marine). In US lat,lon, latitude comes first and west \
         is negative (35.6,-82.55); for a place abroad, use get_weather."
    )]
    NotCovered(String),
    #[error(
        "No city matching \"{0}\" was found. Check the spelling, or give a nearby city with its \
         country, a US ZIP or lat,lon."
    )]
    CityNotFound(String),
    /// No alert was found, but the check could have missed one.
    #[error(
        "The National Weather Service may have alerts that could not be seen: {0}. {step}",
        step = .0.next_step()
    )]
    Unproven(Gap),
    #[error("{name} {fault}. {step}", step = .fault.next_step())]
    Service { name: &'static str, fault: Fault },
}

impl Error {
    pub fn service(name: &'static str, fault: Fault) -> Self {
        Self::Service { name, fault }
    }
}

/// Why a check for alerts may have missed one.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Gap {
    #[error("its nationwide feed came empty, which it never really is")]
    Empty,
    #[error("nothing in its feed was sent in the last {minutes} minutes, so it may be out of date")]
    Frozen { minutes: i64 },
    #[error("its feed is a cached copy over {minutes} minutes old")]
    Cached { minutes: i64 },
    #[error(
        "its reply is dated over {minutes} minutes behind this machine's clock, so either a cache \
         sent an old copy or the clock is fast"
    )]
    BehindClock { minutes: i64 },
    #[error(
        "its feed carries no alerts for the Marianas north of Saipan (see \
         https://www.weather.gov/gum)"
    )]
    NorthOfSaipan,
    #[error("it sent only the first page of its feed")]
    Paged,
    #[error("{} in its feed could not be read (damaged, or over {limit_mib} MiB)", count(*.rows, "alert"))]
    Unreadable { rows: usize, limit_mib: usize },
    #[error("it {0}, so only the exact centre was checked")]
    FeedFailed(Fault),
}

impl Gap {
    fn next_step(&self) -> &'static str {
        match self {
            Self::BehindClock { .. } => "Check the clock and any caching proxy, then try again.",
            Self::NorthOfSaipan => "Asking again will not help.",
            _ => "Try again in a minute.",
        }
    }
}

/// What else a name could mean, worded as what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Doubt {
    #[error("Give lat,lon")]
    Namesakes,
    #[error("For the place abroad, use get_weather: alerts cover the US only. Else give lat,lon")]
    Abroad,
    #[error("For the park, region or airport, give lat,lon")]
    Landmark,
}

/// Why one request to a service failed. Each reads on from the service's name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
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
    AllowanceSpent {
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

impl Fault {
    fn next_step(&self) -> String {
        let step = match self {
            Self::AllowanceSpent { renewed, .. } => {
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
