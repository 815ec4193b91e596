//! The weather and how it is told. Any value may be missing, and is then left out.

mod conditions;
mod describe;
mod report;
mod units;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

pub use report::Report;
pub use units::Units;

pub const FORECAST_DAYS: usize = 7;
/// Two days, and the hour that closes their last step.
pub const FORECAST_HOURS: usize = 49;

/// What Open-Meteo's model says.
pub struct Weather {
    pub zone: TimeZone,
    pub time: Option<Timestamp>,
    pub current: Figures,
    /// From the hour under way. What falls, and the gusts, are those of the hour before.
    pub hours: Vec<(Timestamp, Figures)>,
    /// From today.
    pub days: Vec<(Date, Figures)>,
    pub sunrise_and_sunset: Option<(Timestamp, Timestamp)>,
}

/// The weather of a moment, or of a stretch of time.
#[derive(Clone, Default, PartialEq)]
pub struct Figures {
    pub code: Option<f64>,
    pub temperature: Option<f64>,
    pub feels_like: Option<f64>,
    pub high: Option<f64>,
    pub low: Option<f64>,
    pub humidity: Option<f64>,
    pub chance: Option<f64>,
    /// Rain and melted snow together.
    pub water: Option<f64>,
    pub snow: Option<f64>,
    pub wind: Option<f64>,
    pub wind_from: Option<f64>,
    pub gusts: Option<f64>,
    pub uv_index: Option<f64>,
}

/// The latest observation of the nearest station.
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
