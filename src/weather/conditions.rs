//! The WMO weather codes that Open-Meteo uses.

/// Each code and its words, from the least hazardous to the most. The codes' own order puts light
/// showers above heavy freezing rain.
const CONDITIONS: &str = include_str!("conditions.txt");
/// A code that is not known may be anything, so it outranks a dry sky.
const UNKNOWN_HAZARD: usize = 4;

/// How hazardous the weather of that code is, and its words.
pub fn conditions(code: f64) -> (usize, String) {
    for (hazard, line) in CONDITIONS.lines().enumerate() {
        if let Some(words) = line.strip_prefix(&format!("{code} ")) {
            return (hazard, words.into());
        }
    }
    (UNKNOWN_HAZARD, format!("unknown conditions (code {code})"))
}
