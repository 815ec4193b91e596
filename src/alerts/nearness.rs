//! How near an alert comes to the place that was asked about.

use super::Alert;
use crate::place::{Area, Code, County, Distance, Surroundings};

/// From the nearest to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Nearness {
    Here,
    /// It misses the centre, but its bulletin lists the town.
    PartOfTown,
    /// It names the centre's county, in a zone that the tables lack.
    PossiblyHere,
    Away(Distance),
    /// It names that other county, in a zone that the tables lack.
    SomewhereInCounty(Code),
    /// In a county or marine zone that the tables lack.
    SomewhereIn(&'static Area),
    NoPlaceGiven,
}

impl Nearness {
    /// `None` for an alert that does not concern the circle.
    pub fn to_circle(alert: &Alert, surroundings: &Surroundings) -> Option<Self> {
        let circle = &surroundings.circle;
        let reach_km = if alert.is_urgent() {
            circle.urgent_reach_km()
        } else {
            circle.radius_km
        };
        let may_cover = !alert.is_marine() || surroundings.is_on_water;
        let distance = if let Some(polygon) = &alert.polygon {
            let distance = polygon.distance_from(circle.centre);
            if may_cover && distance.km == 0.0 {
                return Some(Self::Here);
            }
            distance
        } else if !surroundings.areas.iter().any(|area| alert.is_in(area)) {
            return Self::unplaced(alert, &[]);
        } else {
            let distance = nearest_zone(alert, surroundings).map(|(_, distance)| distance);
            if may_cover && distance.is_some_and(|to| surroundings.is_covered_from(to)) {
                return Some(Self::Here);
            }
            if let Some(nearness) = Self::by_counties(alert, surroundings, reach_km) {
                return Some(nearness);
            }
            distance?
        };
        let is_near = distance.km <= reach_km || names_county(alert, surroundings);
        is_near.then_some(Self::Away(distance))
    }

    /// Where an alert may be, if it has a zone that the tables lack. A county can be far larger than
    /// the zone, so its distance would mislead.
    fn by_counties(alert: &Alert, surroundings: &Surroundings, reach_km: f64) -> Option<Self> {
        let zones = alert.area_codes();
        let unknown = Vec::from_iter(zones.iter().filter(|zone| !zone.is_known()));
        if unknown.is_empty() {
            return None;
        }
        let mut areas = Vec::new();
        for &(code, distance) in &surroundings.outlines {
            // An unknown zone of Nevada leaves no doubt about the known ones of California.
            let is_in_doubt = unknown.iter().any(|zone| zone.area == code.area)
                || zones.iter().all(|zone| zone.area != code.area);
            if distance.km > reach_km || !is_in_doubt {
                continue;
            }
            match County::of(code).filter(|_| alert.names(code)) {
                None => areas.push(code.area),
                county if county == surroundings.county => return Some(Self::PossiblyHere),
                Some(_) => return Some(Self::SomewhereInCounty(code)),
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

/// The alert's zone that covers the centre, else its nearest. Zones beyond the circle's reach are
/// measured only for an alert that names the centre's county, since no other is listed.
pub fn nearest_zone(alert: &Alert, surroundings: &Surroundings) -> Option<(Code, Distance)> {
    let zones = alert.area_codes();
    for &(code, distance) in &surroundings.outlines {
        if zones.iter().any(|zone| zone.includes(code)) {
            return Some((code, distance));
        }
    }
    if !names_county(alert, surroundings) {
        return None;
    }
    let centre = surroundings.circle.centre;
    let measure = |&zone: &Code| Some((zone, zone.outline()?.distance_from(centre)));
    let measured = zones.iter().filter_map(measure);
    measured.min_by(|(_, a), (_, b)| a.km.total_cmp(&b.km))
}

fn names_county(alert: &Alert, surroundings: &Surroundings) -> bool {
    let county = surroundings.county;
    county.is_some_and(|county| alert.names(county.code))
}
