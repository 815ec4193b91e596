//! Where a storm was last seen, and whether it is heading for a place.

use jiff::Timestamp;

use crate::geo::{Distance, KM_PER_MILE, Point, distance_to_line};

/// How far to the side of a storm's track a place still counts as in its path.
const TRACK_MARGIN_KM: f64 = 10.0 * KM_PER_MILE;
/// How far past a place a storm may be by now, and still count as moving towards it. Its stated
/// speed is an estimate, so it is safer to keep the warning too long.
const PAST_MARGIN_KM: f64 = 5.0 * KM_PER_MILE;
const KM_PER_NAUTICAL_MILE: f64 = 1.852;

/// A storm, as seen from the centre of a circle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Storm {
    pub seen: Timestamp,
    pub distance: Distance,
    pub is_approaching: bool,
}

impl Storm {
    /// Reads NWS's `2023-01-12T18:59:00-00:00...storm...238DEG...45KT...32.66,-86.48`: the time, the
    /// direction that it comes from, its speed, then one position or a line of them.
    pub fn read(motion: &str, centre: Point, now: Timestamp) -> Option<Self> {
        let fields: Vec<&str> = motion.split("...").collect();
        let [time, _, direction, speed, positions] = fields.as_slice() else {
            return None;
        };
        let comes_from: f64 = direction.strip_suffix("DEG")?.parse().ok()?;
        let knots: u16 = speed.strip_suffix("KT")?.parse().ok()?;
        let mut line = Vec::new();
        for position in positions.split(' ') {
            let (latitude, longitude) = position.split_once(',')?;
            line.push(Point::parse(latitude, longitude)?);
        }
        let seen: Timestamp = time.parse().ok()?;
        let hours_since = now.duration_since(seen).as_secs_f64() / 3_600.0;
        let travelled_km = f64::from(knots) * KM_PER_NAUTICAL_MILE * hours_since;
        // What was nearer than this when the storm was seen is now well behind it.
        let least_ahead_km = (travelled_km - PAST_MARGIN_KM).max(0.0);
        Some(Self {
            seen,
            distance: distance_to_line(centre, &line),
            is_approaching: knots > 0 && is_in_path(centre, &line, comes_from, least_ahead_km),
        })
    }
}

/// Where the centre lies from one position of a storm, measured along its track and across it.
#[derive(Clone, Copy)]
struct Approach {
    /// How far the storm has to go before it draws level with the centre.
    ahead_km: f64,
    /// How far to the side it will then pass. The sign tells on which side.
    aside_km: f64,
}

/// Whether the centre lies near the track of some part of the line, and more than `least_ahead_km`
/// ahead of that part.
///
/// A squall line is given as a few positions that can be 50 miles apart, so each may pass far from
/// the centre. Where two neighbours pass on opposite sides, the stretch between them crosses the
/// centre itself.
fn is_in_path(centre: Point, line: &[Point], comes_from: f64, least_ahead_km: f64) -> bool {
    let mut previous: Option<Approach> = None;
    for &position in line {
        let Distance { km, bearing } = distance_to_line(centre, &[position]);
        let (sine, cosine) = (bearing - comes_from).to_radians().sin_cos();
        let this = Approach {
            ahead_km: km * cosine,
            aside_km: km * sine,
        };
        if this.ahead_km > least_ahead_km && this.aside_km.abs() <= TRACK_MARGIN_KM {
            return true;
        }
        if let Some(last) = previous
            && last.aside_km * this.aside_km < 0.0
        {
            let share = last.aside_km / (last.aside_km - this.aside_km);
            let crossing_ahead_km = last.ahead_km + share * (this.ahead_km - last.ahead_km);
            if crossing_ahead_km > least_ahead_km {
                return true;
            }
        }
        previous = Some(this);
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_storm_approaches_what_lies_ahead_within_10_miles_of_its_track() {
        let centre = Point::new(35.0, -97.0).unwrap();
        for (motion, expected) in [
            ("270DEG...40KT...35,-97.2", Some(true)),
            // Close by, and well off the course in degrees.
            ("270DEG...40KT...35.05,-97.02", Some(true)),
            // Far off, where a few degrees are 9 and then 11 miles.
            ("270DEG...40KT...35.13,-97.7", Some(true)),
            ("270DEG...40KT...35.16,-97.7", Some(false)),
            ("090DEG...40KT...35,-97.2", Some(false)),
            ("270DEG...0KT...35,-97.2", Some(false)),
            ("270DEG...40KT...35.5,-97.1 34.5,-97.1", Some(true)),
            ("270DEG...40KT...35.5,-96.9 34.5,-96.9", Some(false)),
            ("270DEG...40KT...35.9,-96.8 34.7,-97.2", Some(true)),
            ("270DEG...40KT...35.3,-96.8 34.1,-97.2", Some(false)),
            ("270DEG...40KT...", None),
            ("fast...35,-97.2", None),
        ] {
            let storm = Storm::read(
                &format!("2025-05-06T20:57:00-00:00...storm...{motion}"),
                centre,
                "2025-05-06T20:57:00Z".parse().unwrap(),
            );
            assert_eq!(
                storm.map(|storm| storm.is_approaching),
                expected,
                "{motion}"
            );
        }
    }

    #[test]
    fn a_storm_that_is_by_now_over_5_miles_past_no_longer_approaches() {
        let centre = Point::new(35.0, -97.0).unwrap();
        // It was 11.3 miles off at 46 mph, so it is 5 miles past after 21 minutes.
        for positions in ["35,-97.2", "35.5,-97.2 34.5,-97.2"] {
            for (now, expected) in [("19:00", true), ("20:20", true), ("20:23", false)] {
                let motion = format!("2025-05-06T20:00:00Z...storm...270DEG...40KT...{positions}");
                let now = format!("2025-05-06T{now}:00Z").parse().unwrap();
                let storm = Storm::read(&motion, centre, now).unwrap();
                assert_eq!(storm.is_approaching, expected, "{positions} {now}");
            }
        }
    }
}
