//! The WMO weather codes that Open-Meteo uses.

use std::fmt;

/// The codes from the least hazardous to the most. Their own order would not do, since it puts light
/// showers above heavy freezing rain.
const CODES: &[(&[i32], &str)] = &[
    (&[0], "clear"),
    (&[1], "mainly clear"),
    (&[2], "partly cloudy"),
    (&[3], "overcast"),
    (&[], "unknown conditions"),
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
/// Rows of that table. A code that it lacks may be anything, so it ranks above a dry sky.
const PARTLY_CLOUDY: usize = 2;
const UNKNOWN: usize = 4;

/// The weather that a code stands for. The more hazardous of two is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Conditions {
    row: usize,
    unknown_code: Option<i32>,
}

impl Conditions {
    pub fn of_code(code: i32) -> Self {
        let row = CODES.iter().position(|(codes, _)| codes.contains(&code));
        Self {
            row: row.unwrap_or(UNKNOWN),
            unknown_code: row.is_none().then_some(code),
        }
    }

    /// Whether the sky is dry and at most partly cloudy.
    pub fn is_fair(self) -> bool {
        self.row <= PARTLY_CLOUDY
    }
}

impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = CODES.get(self.row).map_or("", |(_, words)| words);
        match self.unknown_code {
            Some(code) => write!(f, "{words} (code {code})"),
            None => f.write_str(words),
        }
    }
}
