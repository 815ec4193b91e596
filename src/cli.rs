//! The command line, which prints what the tools return.

use std::io::{self, Write};

use clap::{Args, Parser, Subcommand};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{
    settings::{self, Settings},
    tools::{Arguments, Tools, get_alerts, get_weather},
};

const EXAMPLES: &str = "\
Examples:
  weather-alerts-mcp alerts \"Tulsa, OK\"
  weather-alerts-mcp alerts --state TX --event flood
  weather-alerts-mcp weather \"Tampa, FL\" --forecast";
const NO_PLACE_ADVICE: &str =
    "Name one after the command, such as \"Tulsa, OK\", or set WEATHER_DEFAULT_LOCATION.";

/// US weather alerts and the weather in any city. With no command, serves MCP over stdio.
#[derive(Parser)]
#[command(version, after_help = format!("{EXAMPLES}\n\n{}", settings::HELP))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

// Answers advise calling a tool by its name, so those names work here too.
#[derive(Subcommand)]
pub enum Command {
    /// Print the active alerts for a US town, ZIP, county, state, marine area, lat,lon, or US
    #[command(visible_alias = "get_alerts")]
    Alerts(Alerts),
    /// Print the weather for any city, a US ZIP or lat,lon
    #[command(visible_alias = "get_weather")]
    Weather(Weather),
}

// Each of these is serialised into its tool's arguments, and so is read as a client's would be.
#[derive(Args, Serialize)]
pub struct Alerts {
    #[command(flatten)]
    location: Place,
    /// A state or marine area, or US. Beside a place, the state that it is in
    #[arg(long)]
    state: Option<String>,
    /// Only these kinds of alert: tornado, "flood, snow"
    #[arg(long)]
    event: Option<String>,
    /// summary or full
    #[arg(long)]
    detail: Option<String>,
}

#[derive(Args, Serialize)]
pub struct Weather {
    #[command(flatten)]
    city: Place,
    /// The state or province that the city is in
    #[arg(long)]
    state: Option<String>,
    /// celsius or fahrenheit
    #[arg(long)]
    units: Option<String>,
    /// Add 48 hours, seven days, the severe storm outlook and hurricane tracks
    #[arg(long = "forecast")]
    include_forecast: bool,
}

// The words of a place. It needs no quotes, and may start with a southern latitude's minus sign.
#[derive(Args)]
pub struct Place {
    /// Such as "Tulsa, OK" [default: WEATHER_DEFAULT_LOCATION]
    #[arg(allow_hyphen_values = true, value_parser = refuse_flag)]
    place: Option<String>,
    #[arg(hide = true, allow_negative_numbers = true)]
    more_words: Vec<String>,
}

/// Distinguishes `--town` from `-33.87,151.21`, which clap does not recognise as a number.
fn refuse_flag(word: &str) -> Result<String, &'static str> {
    match word.strip_prefix('-') {
        Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            Err("there is no such flag; give the place without one")
        }
        _ => Ok(word.into()),
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let first = self.place.as_deref().unwrap_or_default();
        json.serialize_str(&format!("{first} {}", self.more_words.join(" ")))
    }
}

impl Command {
    pub async fn run(self, settings: Settings) -> Result<(), String> {
        let tools = &Tools::new(settings, NO_PLACE_ADVICE);
        // Only the answer or the failure is printed, so notices of retries are discarded.
        let (on_retry, _) = tokio::sync::mpsc::unbounded_channel();
        let answer = match self {
            Self::Alerts(asked) => get_alerts::run(tools, arguments(asked), on_retry).await?,
            Self::Weather(asked) => get_weather::run(tools, arguments(asked), on_retry).await?,
        };
        match writeln!(io::stdout(), "{answer}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("The answer could not be written: {error}"))
            }
            _ => Ok(()),
        }
    }
}

fn arguments(asked: impl Serialize) -> Arguments {
    serde_json::from_value(json!(asked)).unwrap_or_default()
}
