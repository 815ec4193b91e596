//! A storm's forecast track, and how near it passes to a place.
//!
//! The late points of a track are a day apart, so the nearest of them can lie hundreds of miles off
//! while the line between two of them runs overhead.

use jiff::Timestamp;

use crate::geo::{Distance, Point};

/// Each line is measured at so many points, which on the longest are 4 miles apart.
const STEPS: u16 = 250;

#[derive(Clone, Default)]
pub struct Track {
    /// The first is where the storm was when the forecast was made.
    pub positions: Vec<Position>,
    /// What the Center says in place of a further position, such as `DISSIPATED`. It may be empty.
    pub last_remark: String,
    /// False if there is no position, or if a row could not be read. That row might be the nearest.
    pub is_complete: bool,
}

impl Track {
    /// When the forecast was made.
    pub fn start(&self) -> Option<Timestamp> {
        Some(self.positions.first()?.time)
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    pub time: Timestamp,
    pub centre: Point,
    pub wind_mph: Option<u16>,
}

#[derive(Clone, Copy)]
pub struct NearestPass {
    pub distance: Distance,
    pub stage: Stage,
}

/// Where on its track a storm is nearest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Start,
    Between(Timestamp, Timestamp),
    /// The forecast stops there, and the storm may come nearer still.
    End(Timestamp),
}

/// The nearest point of the straight lines through `path`. `None` if the path is empty.
pub fn nearest_pass(path: &[Position], place: Point) -> Option<NearestPass> {
    let mut nearest = NearestPass {
        distance: place.distance_to(path.first()?.centre),
        stage: Stage::Start,
    };
    let last = path.last()?.time;
    for (from, to) in path.iter().zip(path.iter().skip(1)) {
        for step in 1..=STEPS {
            let share = f64::from(step) / f64::from(STEPS);
            let distance = place.distance_to(from.centre.interpolate(to.centre, share));
            if distance.km < nearest.distance.km {
                let stage = if step == STEPS && to.time == last {
                    Stage::End(last)
                } else {
                    Stage::Between(from.time, to.time)
                };
                nearest = NearestPass { distance, stage };
            }
        }
    }
    Some(nearest)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    fn day(number: usize) -> Timestamp {
        Timestamp::from_second(number as i64 * 86_400).unwrap()
    }

    fn point((latitude, longitude): (f64, f64)) -> Point {
        Point::new(latitude, (longitude + 540.0) % 360.0 - 180.0).unwrap()
    }

    fn pass(corners: &[(f64, f64)], place: (f64, f64)) -> NearestPass {
        let position = |(number, &corner)| Position {
            time: day(number),
            centre: point(corner),
            wind_mph: None,
        };
        let path: Vec<_> = corners.iter().enumerate().map(position).collect();
        nearest_pass(&path, point(place)).unwrap()
    }

    #[test]
    fn a_storm_is_nearest_at_its_start_on_its_way_or_at_its_end() {
        let northward = [(20.0, -80.0), (25.0, -80.0), (30.0, -80.0)];
        for (latitude, stage) in [
            (15.0, Stage::Start),
            (27.0, Stage::Between(day(1), day(2))),
            (35.0, Stage::End(day(2))),
        ] {
            assert_eq!(pass(&northward, (latitude, -81.0)).stage, stage);
        }
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(256))]

        /// The brute force takes far smaller steps, knows no antimeridian, and measures by haversines.
        #[test]
        fn the_nearest_pass_agrees_with_brute_force(
            place in (10.0..50.0, prop_oneof![-170.0..-30.0, -183.0..-177.0]),
            offsets in vec((-6.0..6.0, -6.0..6.0), 2..7),
        ) {
            let corners: Vec<(f64, f64)> = offsets.iter().map(|(north, east)| (place.0 + north, place.1 + east)).collect();
            let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
            let nearest_on_line = |line: &[(f64, f64)]| {
                let km_at = |step: u16| {
                    let share = f64::from(step) / 3_000.0;
                    let latitude = line[0].0 + share * (line[1].0 - line[0].0);
                    let longitude = line[0].1 + share * (line[1].1 - line[0].1);
                    let across = latitude.to_radians().cos() * f64::to_radians(place.0).cos();
                    let sum = haversine(latitude - place.0) + across * haversine(longitude - place.1);
                    2.0 * 6_371.0 * sum.sqrt().asin()
                };
                (0..=3_000).map(km_at).fold(f64::INFINITY, f64::min)
            };
            let kms: Vec<f64> = corners.windows(2).map(nearest_on_line).collect();
            let least = kms.iter().copied().fold(f64::INFINITY, f64::min);

            let found = pass(&corners, place);
            prop_assert!((found.distance.km - least).abs() < 4.0, "{}, not {least}", found.distance.km);
            let line = match found.stage {
                Stage::Start => 0,
                Stage::Between(from, _) => from.as_second() as usize / 86_400,
                Stage::End(_) => kms.len() - 1,
            };
            prop_assert!(kms[line] - least < 4.0);
        }
    }
}
