//! The weather and how it is told.

mod report;

pub use report::{Current, Day, FORECAST_DAYS, Units, Weather};
