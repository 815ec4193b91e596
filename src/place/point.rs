//! Coordinates.

use std::fmt;

use crate::error::Error;

pub(super) const KM_PER_DEGREE: f64 = 111.2;
pub const KM_PER_MILE: f64 = 1.609_344;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub latitude: f64,
    pub longitude: f64,
}

/// How far something lies from a centre, and in which direction, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Distance {
    pub km: f64,
    pub bearing: f64,
}

impl Point {
    /// Reads `35.6,-82.55`, `(35.6 -82.55)` or `35.6° N, 82.55° W`. Other text is `None`.
    pub fn parse(text: &str) -> Result<Option<Self>, Error> {
        let plain = text.to_uppercase().replace(['−', '–'], "-");
        let plain = plain.replace(['(', ')', '[', ']', '°', 'º', ',', ';'], " ");
        let Some((latitude, rest)) = degrees(&plain, 'N', 'S') else {
            return Ok(None);
        };
        let Some((longitude, "")) = degrees(rest.trim_end(), 'E', 'W') else {
            return Ok(None);
        };
        match Self::new(latitude, longitude) {
            Some(point) => Ok(Some(point)),
            None => Err(Error::Argument(format!(
                "The coordinates \"{text}\" are out of range. Give lat,lon: latitude (-90 to 90), \
                 then longitude (-180 to 180)."
            ))),
        }
    }

    /// `None` if it is not on the globe.
    pub fn new(latitude: f64, longitude: f64) -> Option<Self> {
        let is_valid = latitude.abs() <= 90.0 && longitude.abs() <= 180.0;
        is_valid.then_some(Self {
            latitude,
            longitude,
        })
    }

    pub fn km_to(self, other: Self) -> f64 {
        super::distance_to_line(self, &[other]).km
    }
}

/// An angle brought into -180 to 180 degrees.
pub(super) fn wrap(degrees: f64) -> f64 {
    degrees - 360.0 * (degrees / 360.0).round()
}

pub fn miles(km: f64) -> u32 {
    (km / KM_PER_MILE).round() as u32
}

/// The nearest of the eight compass points.
pub fn compass(bearing: f64) -> &'static str {
    let points = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
    let index = (bearing / 45.0).round().rem_euclid(8.0) as usize;
    points.get(index).unwrap_or(&"N")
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
