//! How near an alert comes to the place that was asked about.

use super::Alert;
use crate::place::{Area, Distance, Point, Surroundings, distance_to_line};

/// A storm is coming when its course passes within this angle of the centre.
const COURSE_DEGREES: f64 = 30.0;

/// From the nearest to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Nearness {
    Here,
    /// In the centre's county, and nothing rules the centre out.
    PossiblyHere,
    ElsewhereInCounty,
    Away(Distance),
    /// In a county or marine zone that the tables lack.
    SomewhereIn(&'static Area),
    NoPlaceGiven,
}

/// What NWS's `point=` query says of one alert.
#[derive(Clone, Copy, PartialEq)]
pub enum AtPoint {
    Returned,
    NotReturned,
    Unknown,
}

impl Nearness {
    /// `None` for an alert that does not concern the circle.
    pub fn to_circle(
        alert: &Alert,
        surroundings: &Surroundings,
        at_point: AtPoint,
    ) -> Option<Self> {
        if at_point == AtPoint::Returned {
            return Some(Self::Here);
        }
        let reach_km = if alert.is_urgent() {
            surroundings.circle.urgent_reach_km()
        } else {
            surroundings.circle.radius_km
        };
        let names_county = surroundings
            .county
            .is_some_and(|county| alert.names(county.code));
        if let Some(polygon) = &alert.polygon {
            let distance = polygon.distance_from(surroundings.circle.centre);
            if distance.km == 0.0 {
                return Some(Self::Here);
            }
            return (names_county || distance.km <= reach_km).then_some(Self::Away(distance));
        }
        if names_county && at_point == AtPoint::NotReturned && point_query_would_find(alert) {
            return Some(Self::ElsewhereInCounty);
        }
        if names_county {
            return Some(Self::PossiblyHere);
        }
        Self::by_outlines(alert, surroundings, reach_km)
    }

    fn by_outlines(alert: &Alert, surroundings: &Surroundings, reach_km: f64) -> Option<Self> {
        let mut areas = Vec::new();
        for &(code, distance) in &surroundings.outlines {
            if distance.km > reach_km {
                break;
            }
            if alert.names(code) {
                if surroundings.is_on_water && distance.km == 0.0 {
                    return Some(Self::Here);
                }
                return Some(Self::Away(distance));
            }
            if !areas.contains(&code.area) {
                areas.push(code.area);
            }
        }
        Self::unplaced(alert, &areas)
    }

    /// For an alert that cannot be placed, and so is never dropped from the answer for `areas`.
    pub fn unplaced(alert: &Alert, areas: &[&'static Area]) -> Option<Self> {
        if alert.area_codes().is_empty() {
            return Some(Self::NoPlaceGiven);
        }
        let area = areas.iter().find(|area| alert.is_unmapped_in(area))?;
        Some(Self::SomewhereIn(area))
    }
}

/// `point=` has missed fire-zone alerts, and is not known to return rows without zone codes.
fn point_query_would_find(alert: &Alert) -> bool {
    !alert.zones.is_empty() && !matches!(alert.name(), "Red Flag Warning" | "Fire Weather Watch")
}

/// Whether a storm is heading for `centre`. Its motion reads `…storm...240DEG...46KT...32.6,-86.4`:
/// the direction it comes from, its speed, then one position or a line of them.
pub fn is_approaching(motion: &str, centre: Point) -> bool {
    let mut fields = motion.rsplit("...");
    let positions = fields.next().unwrap_or_default().split(' ');
    let line: Vec<Point> = positions
        .filter_map(|text| Point::parse(text).ok()?)
        .collect();
    let mut number = |unit| fields.next()?.strip_suffix(unit)?.parse::<u16>().ok();
    let (Some(1..), Some(comes_from)) = (number("KT"), number("DEG")) else {
        return false;
    };
    // Any stretch of a squall line will do, or any of its points.
    let mut parts = line.windows(2).chain(line.chunks(1));
    parts
        .any(|part| distance_to_line(centre, part).degrees_off(comes_from.into()) <= COURSE_DEGREES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_storm_approaches_when_its_course_is_within_30_degrees() {
        let centre = Point::new(35.0, -97.0).unwrap();
        for (motion, expected) in [
            ("270DEG...40KT...35,-97.2", true),
            ("299DEG...40KT...35,-97.2", true),
            ("302DEG...40KT...35,-97.2", false),
            ("090DEG...40KT...35,-97.2", false),
            ("350DEG...40KT...35.2,-96.98", true),
            ("270DEG...0KT...35,-97.2", false),
            ("270DEG...40KT...35.5,-97.1 34.5,-97.1", true),
            ("270DEG...40KT...35.5,-96.9 34.5,-96.9", false),
            ("270DEG...40KT...", false),
            ("fast...35,-97.2", false),
        ] {
            let motion = format!("2025-05-06T20:57:00-00:00...storm...{motion}");
            assert_eq!(is_approaching(&motion, centre), expected, "{motion}");
        }
    }
}
