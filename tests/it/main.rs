//! Every test here drives the real binary, against servers on loopback.

mod alerts;
mod arguments;
mod cli;
mod failing_service;
mod live;
#[cfg(target_os = "linux")]
mod machine;
mod places;
mod protocol;
mod rough_client;
mod soak;
mod support;
mod weather;

use serde_json::Value;
use support::{
    answers::*,
    client::{Client, isolated},
    contract,
    mock::{Mock, Reply},
    server::*,
    services::Services,
};
