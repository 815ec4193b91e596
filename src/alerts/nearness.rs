//! How near an alert comes to the place that was asked about.

use super::{Alert, Importance, bulletin};
use crate::geo::{Area, Circle, Code, County, Distance, KM_PER_MILE, MeasuredZone, Surroundings};

/// How far from its centre even a small town has homes.
const TOWN_EDGE_KM: f64 = 2.0 * KM_PER_MILE;

/// The share of its radius that a city is sure to fill. A polygon that near the centre covers some
/// of its streets.
const BUILT_UP_SHARE: f64 = 1.0 / 3.0;

/// From the nearest to the farthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    /// It lies in the nation, state, marine area or county that was asked about. Those have no
    /// centre to measure from.
    Inside,
    /// It covers the circle's centre.
    Here,
    /// It misses the centre, but its bulletin lists the town.
    PartOfTown,
    /// It misses the centre of a town or ZIP so narrowly that it may cover homes there.
    AtTownEdge(Distance),
    /// It names the centre's county, in a zone that the tables lack.
    InOwnCounty,
    Away(Distance),
    /// It names that other county, in a zone that the tables lack.
    SomewhereInCounty(Code),
    /// It is in a county or marine zone that the tables lack.
    SomewhereIn(&'static Area),
    NoPlaceGiven,
}

impl Nearness {
    /// How near the alert is to a circle, or `None` if it does not concern the circle.
    pub fn to_circle(alert: &Alert, surroundings: &Surroundings) -> Option<Self> {
        let circle = &surroundings.circle;
        let reach_km = reach_km(alert, circle);
        // Simplified shores overlap, so a marine zone can lie over a centre that is on land.
        let may_cover = !alert.is_marine() || surroundings.is_on_water;
        let distance = if let Some(polygon) = alert.own_polygon() {
            let distance = polygon.distance_from(circle.centre);
            if may_cover && distance.km == 0.0 {
                return Some(Self::Here);
            }
            distance
        } else if !surroundings.areas.iter().any(|area| alert.is_in(area)) {
            return Self::unplaced(alert, &[]);
        } else {
            let distance = nearest_zone(alert, surroundings).map(|zone| zone.distance);
            if may_cover && distance.is_some_and(|to| surroundings.is_covered_from(to)) {
                return Some(Self::Here);
            }
            if let Some(nearness) = Self::by_counties(alert, surroundings, reach_km) {
                return Some(nearness);
            }
            distance?
        };
        if distance.km > reach_km && !names_county(alert, surroundings) {
            return None;
        }
        Some(Self::off_centre(alert, circle, distance))
    }

    /// For an alert that misses the centre by `distance`. A town extends beyond its centre, so the
    /// alert may still cover part of it. That does not apply to exact coordinates, or to marine
    /// alerts.
    fn off_centre(alert: &Alert, circle: &Circle, distance: Distance) -> Self {
        let Some(state) = circle.state() else {
            return Self::Away(distance);
        };
        if alert.is_marine() {
            return Self::Away(distance);
        }
        // A bulletin's "Coventry" may be Connecticut's, and not Rhode Island's beside it.
        let may_mean_this_town = distance.km <= circle.radius_km && alert.is_in(state);
        let edge_km = match alert.own_polygon() {
            Some(_) => TOWN_EDGE_KM.max(circle.radius_km * BUILT_UP_SHARE),
            None => TOWN_EDGE_KM,
        };
        if may_mean_this_town && bulletin::lists_town(alert.bulletin(), &circle.name) {
            Self::PartOfTown
        } else if distance.km <= edge_km {
            Self::AtTownEdge(distance)
        } else {
            Self::Away(distance)
        }
    }

    /// Where an alert may be, if it has a zone that the tables lack. A county can be far larger than
    /// the zone, so its distance would mislead.
    fn by_counties(alert: &Alert, surroundings: &Surroundings, reach_km: f64) -> Option<Self> {
        let zones = alert.area_codes();
        let unknown: Vec<&Code> = zones.iter().filter(|zone| !zone.is_known()).collect();
        if unknown.is_empty() {
            return None;
        }
        let mut areas = Vec::new();
        for &MeasuredZone { code, distance } in &surroundings.outlines {
            // An unknown zone in Nevada does not affect the alert's known zones in California.
            let may_be_unknown_zone = unknown.iter().any(|zone| zone.area == code.area)
                || zones.iter().all(|zone| zone.area != code.area);
            if distance.km > reach_km || !may_be_unknown_zone {
                continue;
            }
            match County::of(code).filter(|_| alert.names(code)) {
                None => areas.push(code.area),
                county if county == surroundings.county => return Some(Self::InOwnCounty),
                Some(_) => return Some(Self::SomewhereInCounty(code)),
            }
        }
        Self::unplaced(alert, &areas)
    }

    /// For an alert that cannot be placed, and so is never dropped from the answer for `areas`.
    /// `None` if the alert can be placed, or lies in none of them.
    pub fn unplaced(alert: &Alert, areas: &[&'static Area]) -> Option<Self> {
        if alert.area_codes().is_empty() {
            return Some(Self::NoPlaceGiven);
        }
        let area = areas.iter().find(|area| alert.is_unmapped_in(area))?;
        Some(Self::SomewhereIn(area))
    }

    /// Whether it counts as in force at a circle: it covers the place, a part of it, or possibly
    /// does.
    pub fn is_here(self) -> bool {
        matches!(self, Self::Here | Self::PartOfTown) || self.is_possibly_here()
    }

    pub fn is_possibly_here(self) -> bool {
        matches!(self, Self::AtTownEdge(_) | Self::InOwnCounty)
    }

    /// Whether it is known to be near a circle, and not here.
    pub fn is_nearby(self) -> bool {
        matches!(self, Self::Away(_) | Self::SomewhereInCounty(_))
    }

    pub fn is_unplaced(self) -> bool {
        matches!(self, Self::SomewhereIn(_) | Self::NoPlaceGiven)
    }

    /// Whether it comes within `km` of the centre, as far as is known.
    pub fn is_within(self, km: f64) -> bool {
        match self {
            Self::Away(distance) => distance.km <= km,
            _ => !self.is_unplaced(),
        }
    }
}

/// How far from the centre an alert of that importance counts.
pub fn reach_km(alert: &Alert, circle: &Circle) -> f64 {
    if alert.importance >= Importance::Urgent {
        circle.urgent_reach_km()
    } else {
        circle.radius_km
    }
}

/// The alert's zone that covers the centre, else its nearest. Zones beyond the circle's reach are
/// measured only for an alert that names the centre's county, since no other is listed.
pub fn nearest_zone(alert: &Alert, surroundings: &Surroundings) -> Option<MeasuredZone> {
    let zones = alert.area_codes();
    for &near in &surroundings.outlines {
        if zones.iter().any(|zone| zone.includes(near.code)) {
            return Some(near);
        }
    }
    if !names_county(alert, surroundings) {
        return None;
    }
    let mut measured = Vec::new();
    for &code in zones {
        if let Some(outline) = code.outline() {
            let distance = outline.distance_from(surroundings.circle.centre);
            measured.push(MeasuredZone { code, distance });
        }
    }
    measured.into_iter().min_by_key(|zone| zone.distance)
}

fn names_county(alert: &Alert, surroundings: &Surroundings) -> bool {
    surroundings
        .county
        .is_some_and(|county| alert.names(county.code))
}
