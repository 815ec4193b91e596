//! Figures with their units. The services are asked for the same units.

#[derive(Clone, Copy, PartialEq)]
pub enum Units {
    Metric,
    Imperial,
}

impl Units {
    pub(super) fn temperature(self, label: &str, degrees: Option<f64>) -> Option<String> {
        let unit = if self == Self::Metric { "C" } else { "F" };
        Some(format!("{label}{}°{unit}", whole(degrees?)))
    }

    pub(super) fn speed(self, label: &str, speed: Option<f64>) -> Option<String> {
        let unit = if self == Self::Metric { "km/h" } else { "mph" };
        Some(format!("{label}{} {unit}", whole(speed?)))
    }

    pub(super) fn rain(self, depth: f64) -> String {
        match self {
            Self::Metric => format!("{depth:.1} mm"),
            Self::Imperial => format!("{depth:.2} in"),
        }
    }

    pub(super) fn snow(self, depth: f64) -> String {
        let depth = depth.max(0.1);
        match self {
            Self::Metric => format!("{depth:.1} cm"),
            Self::Imperial => format!("{depth:.1} in"),
        }
    }

    /// The water in a depth of snow. Open-Meteo makes its snow seven times as deep.
    pub(super) fn melted(self, snow: f64) -> f64 {
        match self {
            Self::Metric => snow * 10.0 / 7.0,
            Self::Imperial => snow / 7.0,
        }
    }
}

/// Rounded, and never `-0`.
pub(super) fn whole(value: f64) -> i32 {
    value.round() as i32
}
