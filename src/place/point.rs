//! Coordinates.

use std::fmt;

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub latitude: f64,
    pub longitude: f64,
}

impl Point {
    /// Reads `35.6,-82.55`, `(35.6 -82.55)` or `35.6° N, 82.55° W`. Other text is `None`.
    pub fn parse(text: &str) -> Option<Result<Self, Error>> {
        let plain = text.to_uppercase().replace(['−', '–'], "-");
        let plain = plain.replace(['(', ')', '[', ']', '°', 'º', ',', ';'], " ");
        let (latitude, rest) = degrees(&plain, 'N', 'S')?;
        let (longitude, rest) = degrees(rest, 'E', 'W')?;
        rest.trim().is_empty().then(|| {
            if latitude.abs() <= 90.0 && longitude.abs() <= 180.0 {
                return Ok(Self { latitude, longitude });
            }
            Err(Error::Argument(format!(
                "The coordinates \"{text}\" are out of range. Give latitude (-90 to 90), then longitude (-180 to 180)."
            )))
        })
    }

    /// Good enough to tell neighbours from namesakes.
    pub fn km_to(self, other: Self) -> f64 {
        let east = (self.longitude - other.longitude) * self.latitude.to_radians().cos();
        111.0 * east.hypot(self.latitude - other.latitude)
    }

    /// Errs toward yes: it only spares NWS, and the user, a question about Paris.
    pub fn may_have_nws_alerts(self) -> bool {
        let north_america_and_hawaii = (15.0..75.0, -180.0..-60.0);
        let western_aleutians = (50.0..56.0, 170.0..180.1);
        let micronesia = (2.0..22.0, 130.0..175.0);
        let samoa = (-16.0..-10.0, -172.0..-167.0);
        [
            north_america_and_hawaii,
            western_aleutians,
            micronesia,
            samoa,
        ]
        .iter()
        .any(|(latitudes, longitudes)| {
            latitudes.contains(&self.latitude) && longitudes.contains(&self.longitude)
        })
    }
}

/// The number that `text` starts with, signed by any compass letter after it, and the rest.
fn degrees(text: &str, positive: char, negative: char) -> Option<(f64, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let number: f64 = text.strip_suffix(rest)?.parse().ok()?;
    let rest = rest.trim_start();
    Some(match rest.strip_prefix(negative) {
        Some(rest) => (-number.abs(), rest),
        None => (number, rest.strip_prefix(positive).unwrap_or(rest)),
    })
}

/// As NWS wants it: at most four decimals.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        let round = |degrees: f64| (degrees * 1e4).round() / 1e4 + 0.0;
        write!(f, "{},{}", round(self.latitude), round(self.longitude))
    }
}
