//! Figures with their units. The forecasts are asked for in the same units.

use crate::geo::KM_PER_MILE;

#[derive(Clone, Copy, PartialEq)]
pub enum Units {
    Metric,
    Imperial,
}

impl Units {
    pub(super) fn temperature(self, label: &str, degrees: Option<f64>) -> Option<String> {
        let unit = self.choose("C", "F");
        Some(format!("{label}{}°{unit}", whole(degrees?)))
    }

    pub(super) fn speed(self, label: &str, speed: Option<f64>) -> Option<String> {
        let unit = self.choose("km/h", "mph");
        Some(format!("{label}{} {unit}", whole(speed?)))
    }

    /// A temperature in Celsius, in these units.
    pub(super) fn degrees(self, celsius: f64) -> f64 {
        self.choose(celsius, celsius * 1.8 + 32.0)
    }

    /// Kilometres, or kilometres an hour, in these units.
    pub(super) fn length(self, km: f64) -> f64 {
        self.choose(km, km / KM_PER_MILE)
    }

    pub(super) fn rain(self, depth: f64) -> String {
        amount(depth, self.choose(1, 2), self.choose("mm", "in"))
    }

    pub(super) fn snow(self, depth: f64) -> String {
        amount(depth, 1, self.choose("cm", "in"))
    }

    /// The water in a depth of snow. Open-Meteo makes its snow seven times as deep.
    pub(super) fn melted(self, snow: f64) -> f64 {
        self.choose(snow * 10.0, snow) / 7.0
    }

    pub(super) fn choose<T>(self, metric: T, imperial: T) -> T {
        match self {
            Self::Metric => metric,
            Self::Imperial => imperial,
        }
    }
}

/// A depth, or `trace` for one that would round to nothing.
fn amount(depth: f64, decimals: usize, unit: &str) -> String {
    let figure = format!("{depth:.decimals$}");
    if figure.parse() == Ok(0.0) {
        return "trace".into();
    }
    format!("{figure} {unit}")
}

/// Rounded, and never `-0`.
pub(super) fn whole(value: f64) -> i32 {
    value.round() as i32
}
