//! The command line. With no command, stdout belongs to the protocol.

#![cfg_attr(
    not(test),
    warn(
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic,
        clippy::indexing_slicing,
        clippy::string_slice
    )
)]
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod alerts;
mod arguments;
mod error;
mod logging;
mod mcp;
mod place;
mod service;
mod settings;
mod text;
mod upstream;
mod weather;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};
use serde_json::Value;

use crate::{arguments::Raw, logging::Log, service::Service, settings::Settings};

/// US weather alerts and the weather in any city. With no command, serves MCP over stdio.
#[derive(Parser)]
#[command(version, after_help = settings::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the active alerts for a US town, ZIP, county, state, marine area, lat,lon, or US
    Alerts {
        #[command(flatten)]
        place: Place,
        /// Only alerts with one of these in their name: tornado, "flood, heat"
        #[arg(long)]
        event: Option<String>,
        /// summary or full
        #[arg(long)]
        detail: Option<String>,
    },
    /// Print the weather for any city, a US ZIP or lat,lon
    Weather {
        #[command(flatten)]
        place: Place,
        /// celsius or fahrenheit
        #[arg(long)]
        units: Option<String>,
        /// Add five days
        #[arg(long)]
        forecast: bool,
    },
}

/// A place needs no quotes, and may start with a southern latitude's minus sign.
#[derive(Args)]
struct Place {
    /// Such as "Tulsa, OK" [default: WEATHER_DEFAULT_LOCATION]
    #[arg(allow_hyphen_values = true)]
    place: Option<String>,
    #[arg(hide = true, allow_negative_numbers = true)]
    more_words: Vec<String>,
}

impl From<Place> for Value {
    fn from(Place { place, more_words }: Place) -> Self {
        place
            .into_iter()
            .chain(more_words)
            .collect::<Vec<_>>()
            .join(" ")
            .into()
    }
}

fn main() -> ExitCode {
    let Err(message) = start(Cli::parse().command) else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

fn start(command: Option<Command>) -> Result<(), String> {
    let settings = Settings::from_env()?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(|error| error.to_string())?;
    let log = Log::start(settings.log_filter.clone());
    let outcome = runtime.block_on(async { run(command, Service::new(settings)).await });
    // A blocked read of stdin or write to stdout must not hold up the exit.
    runtime.shutdown_background();
    log.finish();
    outcome
}

async fn run(command: Option<Command>, service: Service) -> Result<(), String> {
    let raw = |pairs: [(&str, Value); 3]| {
        pairs
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .collect::<Raw>()
    };
    let answer = match command {
        Some(Command::Alerts {
            place,
            event,
            detail,
        }) => {
            let arguments = raw([
                ("location", place.into()),
                ("event", event.into()),
                ("detail", detail.into()),
            ]);
            service.get_alerts(arguments, &drop).await?
        }
        Some(Command::Weather {
            place,
            units,
            forecast,
        }) => {
            let arguments = raw([
                ("city", place.into()),
                ("units", units.into()),
                ("include_forecast", forecast.into()),
            ]);
            service.get_weather(arguments, &drop).await?
        }
        None => {
            if io::stdin().is_terminal() {
                let _ = writeln!(
                    io::stderr(),
                    "Waiting for an MCP client on stdin. To ask directly, see --help."
                );
            }
            return mcp::serve(service).await;
        }
    };
    match writeln!(io::stdout(), "{answer}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("The answer could not be written: {error}"))
        }
        _ => Ok(()),
    }
}
