//! The National Hurricane Center's storms, and what may form, as seen from one place.
//!
//! The Center's first advisory can come days before NWS's first watch. We pass on its words and its
//! track, and give no verdict: "outside the cone" would read as an all-clear.

mod text;
mod track;

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use jiff::{SignedDuration, Timestamp};

use self::track::{NearestPass, nearest_pass};
pub use self::track::{Position, Track};
use crate::geo::{KM_PER_MILE, Point};

/// A storm whose track comes this near is reported in full.
const NEAR_KM: f64 = 500.0 * KM_PER_MILE;
/// The Center writes every six hours, so anything older than this is a stale copy.
const OLDEST: SignedDuration = SignedDuration::from_hours(12);

/// The contents of one of the Center's files.
#[derive(Clone)]
pub struct Basin {
    pub storms: Vec<Storm>,
    /// False if a storm or a likely disturbance may be missing from these lists.
    pub is_complete: bool,
    pub disturbances: Vec<Disturbance>,
}

/// The outcome of asking for one basin's file.
pub struct BasinCheck {
    /// `the Atlantic`
    pub name: &'static str,
    pub basin: Option<Arc<Basin>>,
}

/// Whatever could be read of a storm.
#[derive(Clone)]
pub struct Storm {
    /// Such as `AL142024`. It stays the same when the storm gets a name or crosses to another basin.
    pub id: String,
    /// `Hurricane Milton`
    pub name: String,
    pub headline: String,
    pub key_messages: Vec<String>,
    /// The newest time that is given for it, which can be later than the start of its track.
    pub time: Option<Timestamp>,
    /// Also true of a storm that has no discussion yet, since that is usually a new one.
    pub is_on_first_advisory: bool,
    pub centre: Option<Point>,
    pub wind_mph: Option<u16>,
    pub motion: Option<Motion>,
    /// A new storm's track can come minutes after its first position, and is empty until then.
    pub track: Track,
}

#[derive(Clone)]
pub enum Motion {
    Stationary,
    Moving { towards: String, mph: u16 },
}

/// Weather that the Center gives a medium or high chance of becoming a storm within seven days.
#[derive(Clone)]
pub struct Disturbance {
    /// `Gulf of Mexico (AL92)`
    pub name: String,
    /// `80 percent`
    pub chance: String,
    pub paragraphs: Vec<String>,
    pub issued: Timestamp,
    /// The name of a storm that formed in its basin after it was issued, and so may be the same system.
    pub may_be_storm: Option<String>,
}

/// A storm, and how near its track comes to the place.
struct Approach {
    storm: Storm,
    /// `None` if not even its centre is known.
    pass: Option<NearestPass>,
}

pub struct Hurricanes {
    place: Point,
    now: Timestamp,
    /// Each list has the storm that comes nearest first. One whose reach is unknown counts as near.
    near: Vec<Approach>,
    far: Vec<Approach>,
    /// Only those that name the place's state or country have their paragraphs.
    disturbances: Vec<Disturbance>,
    /// The names of the basins whose storms may be missing.
    unchecked: Vec<&'static str>,
}

impl Hurricanes {
    /// Whether the Center's storms can reach the place. Guam and Samoa have other centres.
    pub fn can_reach(place: Point) -> bool {
        (0.0..=60.0).contains(&place.latitude) && place.longitude <= -20.0
    }

    /// `region` is the name of the place's state or, abroad, of its country.
    pub fn seen_from(
        place: Point,
        region: Option<&str>,
        now: Timestamp,
        checks: &[BasinCheck],
    ) -> Self {
        let (mut storms, mut disturbances, mut unchecked) = (Vec::new(), Vec::new(), Vec::new());
        for check in checks {
            let basin = check.basin.as_ref().map(|basin| basin.current_at(now));
            if !basin.as_ref().is_some_and(|basin| basin.is_complete) {
                unchecked.push(check.name);
            }
            if let Some(basin) = basin {
                storms.extend(basin.storms);
                disturbances.extend(basin.disturbances);
            }
        }

        // The two Pacific files list the same disturbances.
        let mut seen = BTreeSet::new();
        disturbances.retain(|one| seen.insert((one.name.clone(), one.chance.clone())));
        for Disturbance { paragraphs, .. } in &mut disturbances {
            if !region.is_some_and(|name| paragraphs.iter().any(|text| text.contains(name))) {
                paragraphs.clear();
            }
        }
        let (near, far) = approaches(storms, place)
            .into_iter()
            .partition(|one| !one.storm.track.is_complete || one.km() <= NEAR_KM);
        Self {
            place,
            now,
            near,
            far,
            disturbances,
            unchecked,
        }
    }

    pub fn has_storm_near(&self) -> bool {
        !self.near.is_empty()
    }
}

impl Basin {
    /// The basin without its stale storms and disturbances. If it had any, it is no longer complete.
    fn current_at(&self, now: Timestamp) -> Self {
        let is_stale = |time: Timestamp| now.duration_since(time) > OLDEST;
        let mut basin = self.clone();
        basin.storms.retain(|one| !one.time.is_some_and(is_stale));
        basin.disturbances.retain(|one| !is_stale(one.issued));
        basin.is_complete &= basin.storms.len() == self.storms.len()
            && basin.disturbances.len() == self.disturbances.len();
        // An outlook lists a new storm as a disturbance until it is reissued. Nothing links the two.
        for disturbance in &mut basin.disturbances {
            let newer_storm = basin.storms.iter().find(|storm| {
                let advised = storm.track.start().or(storm.time);
                storm.is_on_first_advisory && advised > Some(disturbance.issued)
            });
            disturbance.may_be_storm = newer_storm.map(|storm| storm.name.clone());
        }
        basin
    }
}

/// Each storm once, the nearest first. One that is crossing between basins can be in both files.
fn approaches(mut storms: Vec<Storm>, place: Point) -> Vec<Approach> {
    storms.sort_by_key(|storm| Reverse((storm.track.is_complete, storm.time)));
    let mut seen = BTreeSet::new();
    let mut approaches = Vec::new();
    for storm in storms {
        if storm.id.is_empty() || seen.insert(storm.id.clone()) {
            let pass = nearest_pass(&storm.path(), place);
            approaches.push(Approach { storm, pass });
        }
    }
    approaches.sort_by(|a, b| a.km().total_cmp(&b.km()));
    approaches
}

impl Approach {
    fn km(&self) -> f64 {
        self.pass.map_or(f64::INFINITY, |pass| pass.distance.km)
    }
}

impl Storm {
    /// Where it is, and then the positions that are forecast after that.
    fn path(&self) -> Vec<Position> {
        let mut path = self.track.positions.clone();
        if let (Some(time), Some(centre)) = (self.time, self.centre) {
            path.retain(|position| position.time > time);
            let wind_mph = self.wind_mph;
            let latest = Position {
                time,
                centre,
                wind_mph,
            };
            path.insert(0, latest);
        }
        path
    }
}
