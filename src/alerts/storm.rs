//! Where a storm was last seen, and whether it is heading for a place.

use jiff::Timestamp;

use crate::place::{Distance, KM_PER_MILE, Point, distance_to_line};

/// How far to the side of a storm's track a place still counts as in its way.
const TRACK_MARGIN_KM: f64 = 10.0 * KM_PER_MILE;

/// A storm, as seen from the centre of a circle.
#[derive(Clone, Copy)]
pub struct Storm {
    pub seen: Timestamp,
    pub distance: Distance,
    pub is_approaching: bool,
}

impl Storm {
    /// Reads NWS's `2023-01-12T18:59:00-00:00...storm...238DEG...45KT...32.66,-86.48`: the time, the
    /// direction that it comes from, its speed, then one position or a line of them.
    pub fn read(motion: &str, centre: Point) -> Option<Self> {
        let fields: Vec<&str> = motion.split("...").collect();
        let [time, _, direction, speed, positions] = fields.as_slice() else {
            return None;
        };
        let comes_from: f64 = direction.strip_suffix("DEG")?.parse().ok()?;
        let knots: u16 = speed.strip_suffix("KT")?.parse().ok()?;
        let mut line = Vec::new();
        for position in positions.split(' ') {
            line.push(Point::parse(position).ok()??);
        }
        Some(Self {
            seen: time.parse().ok()?,
            distance: distance_to_line(centre, &line),
            is_approaching: knots > 0 && is_in_the_way(centre, &line, comes_from),
        })
    }
}

/// Whether the centre lies ahead of some part of the line, and near that part's track.
///
/// Each position is measured as how far it has still to come before it draws level with the centre,
/// and how far to the side it will then pass. Where two neighbours pass on opposite sides, the
/// stretch of a squall line between them crosses the centre itself.
fn is_in_the_way(centre: Point, line: &[Point], comes_from: f64) -> bool {
    let mut previous: Option<(f64, f64)> = None;
    for &position in line {
        let Distance { km, bearing } = distance_to_line(centre, &[position]);
        let (sine, cosine) = (bearing - comes_from).to_radians().sin_cos();
        let (to_come, aside) = (km * cosine, km * sine);
        if to_come > 0.0 && aside.abs() <= TRACK_MARGIN_KM {
            return true;
        }
        if let Some((other_to_come, other_aside)) = previous.replace((to_come, aside))
            && aside * other_aside < 0.0
            && to_come * other_aside.abs() + other_to_come * aside.abs() > 0.0
        {
            return true;
        }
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
            );
            assert_eq!(
                storm.map(|storm| storm.is_approaching),
                expected,
                "{motion}"
            );
        }
    }
}
