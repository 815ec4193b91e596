//! Points on the globe, and the distances and bearings between them.

use std::{cmp::Ordering, fmt};

pub const KM_PER_DEGREE: f64 = 111.2;
pub const KM_PER_MILE: f64 = 1.609_344;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub latitude: f64,
    pub longitude: f64,
}

/// How far something lies from a centre, and in which direction, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Distance {
    pub km: f64,
    pub bearing: f64,
}

/// Distances are ordered by their length, which is never NaN.
impl Ord for Distance {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_length = self.km.total_cmp(&other.km);
        by_length.then(self.bearing.total_cmp(&other.bearing))
    }
}

impl PartialOrd for Distance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Eq for Distance {}

impl Point {
    /// `None` if it is not on the globe.
    pub fn new(latitude: f64, longitude: f64) -> Option<Self> {
        let is_valid = latitude.abs() <= 90.0 && longitude.abs() <= 180.0;
        is_valid.then_some(Self {
            latitude,
            longitude,
        })
    }

    /// From two decimal numbers. `None` if they are not numbers, or not on the globe.
    pub fn parse(latitude: &str, longitude: &str) -> Option<Self> {
        let (latitude, longitude) = (latitude.trim(), longitude.trim());
        Self::new(latitude.parse().ok()?, longitude.parse().ok()?)
    }

    /// As NWS wants it: at most four decimals.
    pub fn rounded(self) -> Self {
        // Adding zero turns -0 into 0.
        let round = |degrees: f64| (degrees * 1e4).round() / 1e4 + 0.0;
        Self {
            latitude: round(self.latitude),
            longitude: round(self.longitude),
        }
    }

    pub fn km_to(self, other: Self) -> f64 {
        self.distance_to(other).km
    }

    /// The point at that share of a line that is straight on a map.
    pub fn interpolate(self, other: Self, share: f64) -> Self {
        Self {
            latitude: self.latitude + share * (other.latitude - self.latitude),
            longitude: wrap(self.longitude + share * wrap(other.longitude - self.longitude)),
        }
    }

    /// Along the great circle, so it holds across an ocean too.
    pub fn distance_to(self, other: Self) -> Distance {
        let (from, to) = (self.latitude.to_radians(), other.latitude.to_radians());
        let turn = (other.longitude - self.longitude).to_radians();
        let east = to.cos() * turn.sin();
        let north = from.cos() * to.sin() - from.sin() * to.cos() * turn.cos();
        let along = from.sin() * to.sin() + from.cos() * to.cos() * turn.cos();
        Distance {
            km: east.hypot(north).atan2(along).to_degrees() * KM_PER_DEGREE,
            bearing: east.atan2(north).to_degrees(),
        }
    }
}

/// An angle brought into -180 to 180 degrees.
pub fn wrap(degrees: f64) -> f64 {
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

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounded = self.rounded();
        write!(f, "{},{}", rounded.latitude, rounded.longitude)
    }
}
