//! Everything that can go wrong in a call, worded as the cause and then the next step.

use std::time::Duration;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Argument(String),
    #[error(
        "No US place named \"{name}\" was found{}. Check the spelling, or give a nearby town with its state, \
         a county or a ZIP. Alerts cover the US only; for a place abroad, use get_weather.",
        .state.map(|state| format!(" in {state}")).unwrap_or_default()
    )]
    PlaceNotFound {
        name: String,
        state: Option<&'static str>,
    },
    #[error(
        "\"{name}\" does not settle which place is meant. Ask again with one of: {}.{}",
        .candidates.join("; "),
        if *.also_abroad { " Alerts cover the US only; for the place abroad, use get_weather." } else { "" }
    )]
    Ambiguous {
        name: String,
        candidates: Vec<String>,
        also_abroad: bool,
    },
    #[error(
        "\"{place}\" and \"{other}\" contradict each other. Ask again with the one that is meant."
    )]
    Contradiction { place: String, other: String },
    #[error(
        "{0} is not covered by the National Weather Service. In the US, latitude comes first and west is \
         negative (35.6,-82.55); for a place abroad, use get_weather."
    )]
    NotCovered(String),
    #[error(
        "No city matching \"{name}\" was found. {}",
        if .candidates.is_empty() {
            "Check the spelling, or give a nearby city with its country, a US ZIP or lat,lon.".to_owned()
        } else {
            format!("Ask again with one of: {}; or with lat,lon.", .candidates.join("; "))
        }
    )]
    CityNotFound {
        name: String,
        candidates: Vec<String>,
    },
    #[error("{service} {fault}. {}", .fault.next_step())]
    Service { service: &'static str, fault: Fault },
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
        match .code {
            403 | 429 => "is refusing or limiting requests",
            400..500 => "rejected the request",
            500.. => "is failing",
            _ => "sent no data",
        },
        .reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default()
    )]
    Status {
        code: u16,
        reason: Option<String>,
        retry_after: Option<Duration>,
    },
    #[error("sent a reply that {0}")]
    BadReply(&'static str),
    #[error("sent a reply over the 32 MiB limit")]
    TooLarge,
}

impl Fault {
    fn next_step(&self) -> String {
        match self {
            Self::Certificates(_) => {
                "Install this machine's CA certificates, or name a bundle in SSL_CERT_FILE.".into()
            }
            Self::Connection(_) => {
                "Check the network and any HTTPS_PROXY setting, then try again.".into()
            }
            Self::Status {
                retry_after: Some(wait),
                ..
            } => format!("Try again in {} s.", wait.as_secs()),
            Self::Status {
                code: 400..=402 | 404,
                ..
            } => "Try again; if it lasts, check this server's settings and version.".into(),
            _ => "Try again in a minute.".into(),
        }
    }
}
