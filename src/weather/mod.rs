//! The weather and how it is told. Any value may be missing, and is then left out.

mod conditions;
mod describe;
mod hurricane;
mod outlook;
mod report;
mod units;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

pub use conditions::Conditions;
pub use hurricane::{Basin, BasinCheck, Disturbance, Hurricanes, Motion, Position, Storm, Track};
pub use outlook::{Category, Doubts, Intensity, Outlook, RiskArea, RiskMap, TornadoArea};
pub use report::{FromNws, Report};
pub use units::Units;

pub const FORECAST_DAYS: usize = 7;
/// Two days, and the hour that closes their last step.
pub const FORECAST_HOURS: usize = 49;

/// What Open-Meteo's model says.
pub struct Weather {
    pub zone: TimeZone,
    pub time: Option<Timestamp>,
    pub current: Figures,
    /// From the hour under way.
    pub hours: Vec<Hour>,
    /// From today.
    pub days: Vec<Day>,
    pub sunrise: Option<Timestamp>,
    pub sunset: Option<Timestamp>,
}

#[derive(Clone, Default)]
pub struct Hour {
    pub time: Timestamp,
    /// The conditions, what falls and the gusts are those of the hour before `time`.
    pub figures: Figures,
}

pub struct Day {
    pub date: Date,
    pub figures: Figures,
}

/// The weather of a moment, or of a stretch of time.
#[derive(Clone, Default, PartialEq)]
pub struct Figures {
    pub conditions: Option<Conditions>,
    pub temperature: Option<f64>,
    pub feels_like: Option<f64>,
    pub high: Option<f64>,
    pub low: Option<f64>,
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
