//! The WMO weather codes that Open-Meteo uses.

use std::fmt;

/// The codes for a dry sky, from the clearest.
const DRY: &[(u8, &str)] = &[
    (0, "clear"),
    (1, "mainly clear"),
    (2, "partly cloudy"),
    (3, "overcast"),
];

/// The other codes, from the least hazardous to the most. Their own order would not do, since it
/// puts light showers above heavy freezing rain.
const WET: &[(u8, &str)] = &[
    (51, "light drizzle"),
    (53, "drizzle"),
    (80, "light showers"),
    (61, "light rain"),
    (55, "heavy drizzle"),
    (45, "fog"),
    (81, "showers"),
    (63, "rain"),
    (77, "snow grains"),
    (71, "light snow"),
    (85, "snow showers"),
    (48, "freezing fog"),
    (73, "snow"),
    (65, "heavy rain"),
    (82, "violent showers"),
    (56, "freezing drizzle"),
    (57, "freezing drizzle"),
    (75, "heavy snow"),
    (86, "heavy snow showers"),
    (66, "freezing rain"),
    (95, "thunderstorm"),
    (67, "heavy freezing rain"),
    (96, "strong thunderstorm"),
    (97, "strong thunderstorm"),
    (99, "strong thunderstorm"),
];

/// The weather that a code stands for. The more hazardous of two is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conditions {
    Dry {
        rank: usize,
        words: &'static str,
    },
    /// A code that is not in the tables may be anything, so it outranks a dry sky.
    Unknown {
        code: i32,
    },
    Wet {
        rank: usize,
        words: &'static str,
    },
}

impl Conditions {
    pub fn of_code(code: i32) -> Self {
        for (rank, &(known, words)) in DRY.iter().enumerate() {
            if code == i32::from(known) {
                return Self::Dry { rank, words };
            }
        }
        for (rank, &(known, words)) in WET.iter().enumerate() {
            if code == i32::from(known) {
                return Self::Wet { rank, words };
            }
        }
        Self::Unknown { code }
    }
}

impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dry { words, .. } | Self::Wet { words, .. } => f.write_str(words),
            Self::Unknown { code } => write!(f, "unknown conditions (code {code})"),
        }
    }
}
