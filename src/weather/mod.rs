//! The weather and how it is told. Any value may be missing, and is then left out.

mod conditions;
mod describe;
mod report;
mod units;

use jiff::{
    civil::{Date, DateTime},
    tz::Offset,
};

pub use report::Report;
pub use units::Units;

pub const FORECAST_DAYS: usize = 7;
/// Two days, and the hour that closes their last step.
pub const FORECAST_HOURS: usize = 49;

/// Open-Meteo's weather. All of its times are local, at the one offset that holds now.
pub struct Weather {
    pub time: Option<DateTime>,
    pub offset: Option<Offset>,
    pub current: Current,
    pub hours: Vec<Hour>,
    pub days: Vec<Day>,
}

#[derive(Default, PartialEq)]
pub struct Current {
    pub code: Option<f64>,
    pub temperature: Option<f64>,
    pub feels_like: Option<f64>,
    pub humidity: Option<f64>,
    pub wind: Option<f64>,
    pub wind_from: Option<f64>,
    pub gusts: Option<f64>,
}

pub struct Hour {
    pub time: DateTime,
    pub temperature: Option<f64>,
    pub wind: Option<f64>,
    /// Of the hour that ends at `time`.
    pub sky: Sky,
}

pub struct Day {
    pub date: Date,
    pub sky: Sky,
    pub high: Option<f64>,
    pub low: Option<f64>,
    pub wind: Option<f64>,
    pub gusts: Option<f64>,
    pub sunrise: Option<DateTime>,
    pub sunset: Option<DateTime>,
}

/// The conditions of a stretch of time, and what falls in it.
#[derive(Clone, Copy, Default)]
pub struct Sky {
    pub code: Option<f64>,
    pub chance: Option<f64>,
    /// Rain and melted snow together.
    pub water: Option<f64>,
    pub snow: Option<f64>,
}

/// Half a day of NWS's forecast, in its words.
pub struct Period {
    pub name: String,
    pub start: Date,
    pub forecast: String,
}

impl Sky {
    /// The worse conditions, the higher chance and the sum of what falls.
    fn then(self, next: Self) -> Self {
        let combine =
            |a: Option<f64>, b, how: fn(f64, f64) -> f64| a.into_iter().chain(b).reduce(how);
        Self {
            code: combine(self.code, next.code, f64::max),
            chance: combine(self.chance, next.chance, f64::max),
            water: combine(self.water, next.water, |a, b| a + b),
            snow: combine(self.snow, next.snow, |a, b| a + b),
        }
    }
}
