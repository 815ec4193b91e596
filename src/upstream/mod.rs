//! The services that answers come from. Their wire formats stay in here.

mod cache;
mod geojson;
mod headers;
mod http;
mod json;
mod nhc;
mod nws;
mod open_meteo;
mod retry;
mod spc;

use std::time::Duration;

pub use http::{Call, Http, OnRetry};
pub use nhc::Nhc;
pub use nws::Nws;
pub use open_meteo::{Cell, OpenMeteo};
pub use spc::Spc;

const WEATHER_LIFETIME: Duration = Duration::from_secs(5 * 60);
/// For a search's results and a point's grid cell.
const PLACE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
