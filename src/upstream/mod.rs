//! The services that answers come from. Their wire formats stay in here.

mod cache;
mod http;
mod json;
mod nws;
mod open_meteo;

pub use http::{Call, Http, OnRetry};
pub use nws::Nws;
pub use open_meteo::OpenMeteo;
