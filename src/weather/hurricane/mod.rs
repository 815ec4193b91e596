//! The National Hurricane Center's storms, as seen from one place.
//!
//! The Center's first advisory can come days before NWS's first watch. We pass on its words and its
//! points, and give no verdict: the nearest listed point is not the closest approach, and "outside
//! the cone" would read as an all-clear.

mod text;

use std::{cmp::Reverse, collections::BTreeSet};

use jiff::Timestamp;

use crate::place::{KM_PER_MILE, Point};

/// A storm with any point this near is told in full.
const NEAR_KM: f64 = 500.0 * KM_PER_MILE;

#[derive(Clone)]
pub struct Storm {
    /// Such as `AL142024`. It stays the same when the storm gets a name or crosses to another basin.
    pub id: String,
    /// `Hurricane Milton`
    pub name: String,
    pub headline: String,
    pub key_messages: Vec<String>,
    /// It can be newer than the start of the track.
    pub latest: Position,
    /// A new storm's track can come minutes after its first position.
    pub track: Option<Track>,
}

#[derive(Clone)]
pub struct Track {
    pub issued: Timestamp,
    pub positions: Vec<Position>,
    /// What the Center says in place of a further position, such as `DISSIPATED`. It may be empty.
    pub last_remark: String,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub time: Timestamp,
    pub centre: Point,
    pub wind_mph: Option<u16>,
}

pub struct Hurricanes {
    place: Point,
    now: Timestamp,
    /// Each list has the storm that comes nearest first.
    near: Vec<Storm>,
    far: Vec<Storm>,
    /// The names of the basins whose storms may be missing.
    unchecked: Vec<&'static str>,
}

impl Hurricanes {
    /// Whether the Center's storms can reach the place. Guam and Samoa have other centres.
    pub fn can_reach(place: Point) -> bool {
        (0.0..=60.0).contains(&place.latitude) && place.longitude <= -20.0
    }

    pub fn seen_from(
        place: Point,
        now: Timestamp,
        mut storms: Vec<Storm>,
        unchecked: Vec<&'static str>,
    ) -> Self {
        // A storm that is crossing between basins can be in both files.
        storms.sort_by_key(|storm| (storm.track.is_none(), Reverse(storm.latest.time)));
        let mut seen = BTreeSet::new();
        storms.retain(|storm| storm.id.is_empty() || seen.insert(storm.id.clone()));
        storms.sort_by(|a, b| a.nearest_km(place).total_cmp(&b.nearest_km(place)));
        let (near, far) = storms
            .into_iter()
            .partition(|storm| storm.nearest_km(place) <= NEAR_KM);
        Self {
            place,
            now,
            near,
            far,
            unchecked,
        }
    }

    pub fn has_storm_near(&self) -> bool {
        !self.near.is_empty()
    }
}

impl Storm {
    /// The positions after its latest one. A track's first is where the storm was, not a forecast.
    fn forecast(&self) -> impl Iterator<Item = &Position> {
        let positions = self
            .track
            .iter()
            .flat_map(|track| track.positions.iter().skip(1));
        positions.filter(|position| position.time > self.latest.time)
    }

    fn nearest_km(&self, place: Point) -> f64 {
        let track = self.track.iter().flat_map(|track| &track.positions);
        let positions = track.chain([&self.latest]);
        positions
            .map(|position| place.way_to(position.centre).km)
            .fold(f64::INFINITY, f64::min)
    }
}
