//! The services that answers come from. Their wire formats stay in here.

mod cache;
mod headers;
mod http;
mod lenient;
mod nws;
mod open_meteo;
mod retry;

pub use http::{Call, Http, OnRetry};
pub use nws::Nws;
pub use open_meteo::OpenMeteo;
