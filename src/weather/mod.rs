//! The weather, and the text that reports it. Any value may be missing, and is then left out.

mod conditions;
mod describe;
mod hurricane;
mod model;
mod outlook;
mod report;
mod units;

use jiff::{Timestamp, civil::Date};

pub use conditions::Conditions;
pub use hurricane::{Basin, BasinCheck, Disturbance, Hurricanes, Motion, Position, Storm, Track};
pub use model::{Daylight, Hour, Weather};
pub use outlook::{Category, Intensity, Outlook, RiskArea, RiskMap, TornadoArea};
pub use report::{Question, Report};
pub use units::Units;

pub const FORECAST_DAYS: usize = 7;

/// The weather at one moment, as the model or a station gives it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Figures {
    pub conditions: Option<Conditions>,
    pub temperature: Option<f64>,
    pub feels_like: Option<f64>,
    pub humidity: Option<f64>,
    /// The chance of precipitation, in percent.
    pub chance: Option<f64>,
    /// Rain and melted snow together.
    pub water: Option<f64>,
    pub snow: Option<f64>,
    pub wind: Option<f64>,
    pub wind_from: Option<f64>,
    pub gusts: Option<f64>,
    pub uv_index: Option<f64>,
}

/// The latest observation of a station nearby.
pub struct Reading {
    pub station: String,
    pub km: f64,
    pub observation: Observation,
}

/// What a station has measured, in metric units.
#[derive(Clone)]
pub struct Observation {
    pub time: Timestamp,
    /// The conditions, in NWS's words.
    pub sky: String,
    pub figures: Figures,
}

/// Half a day of NWS's forecast, in its words.
#[derive(Clone)]
pub struct Period {
    pub name: String,
    pub start: Date,
    pub forecast: String,
}
