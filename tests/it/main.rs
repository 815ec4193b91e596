//! Every test here drives the real binary, against servers on loopback.

mod alerts;
mod arguments;
mod civil;
mod cli;
mod failing_service;
mod forecast;
mod hints;
mod hurricanes;
mod length;
mod live;
#[cfg(target_os = "linux")]
mod machine;
mod nearness;
mod odd_rows;
mod opening;
mod outlook;
mod places;
mod point_query;
mod properties;
mod protocol;
mod quoting;
mod replay;
mod rough_client;
mod soak;
mod spans;
mod station;
mod support;
mod verdict;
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
