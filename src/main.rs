//! Start-up and exit. With no command, stdout belongs to the protocol.

#![cfg_attr(
    not(test),
    warn(
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic,
        clippy::indexing_slicing,
        clippy::string_slice,
        clippy::print_stdout,
        clippy::print_stderr
    )
)]

mod alerts;
mod cli;
mod error;
mod geo;
mod logging;
mod mcp;
mod place;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod tools;
mod upstream;
mod weather;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::{
    cli::{Cli, Command},
    logging::Log,
    settings::Settings,
};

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
    // Unless a log is asked for, a command prints only its answer or its failure.
    let usual_filter = command.is_none().then(logging::server_filter);
    let log = settings.log_filter.clone().or(usual_filter).map(Log::start);
    let outcome = runtime.block_on(run(command, settings));
    // A blocked read of stdin or write to stdout must not hold up the exit.
    runtime.shutdown_background();
    if let Some(log) = log {
        log.finish();
    }
    outcome
}

async fn run(command: Option<Command>, settings: Settings) -> Result<(), String> {
    if let Some(command) = command {
        return command.run(settings).await;
    }
    if io::stdin().is_terminal() {
        let hint = "Waiting for an MCP client on stdin. To ask directly, see --help.";
        let _ = writeln!(io::stderr(), "{hint}");
    }
    mcp::serve(settings).await
}
