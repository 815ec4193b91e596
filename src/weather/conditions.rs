//! The WMO weather codes that Open-Meteo uses.

use std::fmt;

const PARTLY_CLOUDY: i32 = 2;

/// The codes for a dry sky, from the clearest.
const DRY: &[(&[i32], &str)] = &[
    (&[0], "clear"),
    (&[1], "mainly clear"),
    (&[2], "partly cloudy"),
    (&[3], "overcast"),
];

/// The other codes, from the least hazardous to the most. Their own order would not do, since it
/// puts light showers above heavy freezing rain.
const WET: &[(&[i32], &str)] = &[
    (&[51], "light drizzle"),
    (&[53], "drizzle"),
    (&[80], "light showers"),
    (&[61], "light rain"),
    (&[55], "heavy drizzle"),
    (&[45], "fog"),
    (&[81], "showers"),
    (&[63], "rain"),
    (&[77], "snow grains"),
    (&[71], "light snow"),
    (&[85], "snow showers"),
    (&[48], "freezing fog"),
    (&[73], "snow"),
    (&[65], "heavy rain"),
    (&[82], "violent showers"),
    (&[56, 57], "freezing drizzle"),
    (&[75], "heavy snow"),
    (&[86], "heavy snow showers"),
    (&[66], "freezing rain"),
    (&[95], "thunderstorm"),
    (&[67], "heavy freezing rain"),
    (&[96, 97, 99], "strong thunderstorm"),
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
            if known.contains(&code) {
                return Self::Dry { rank, words };
            }
        }
        for (rank, &(known, words)) in WET.iter().enumerate() {
            if known.contains(&code) {
                return Self::Wet { rank, words };
            }
        }
        Self::Unknown { code }
    }

    /// Whether the sky is dry and at most partly cloudy.
    pub fn is_fair(self) -> bool {
        self <= Self::of_code(PARTLY_CLOUDY)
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
