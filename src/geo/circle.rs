//! A place as a centre and a radius.

use super::{Area, KM_PER_MILE, Point, TimeZone};
use crate::text::name::key;

/// Urgent alerts count this far from the centre, whatever the radius.
pub const URGENT_REACH_KM: f64 = 25.0 * KM_PER_MILE;
const LEAST_RADIUS_KM: f64 = 10.0;
const KM_PER_ROOT_OF_PEOPLE: f64 = 0.03;
const GREATEST_RADIUS_KM: f64 = 60.0;

/// A town, a ZIP or coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Circle {
    /// `Boone`, `Buckhead`, `ZIP 28607` or `36.2,-81.7`.
    pub name: String,
    /// The city that a district was said to lie in, or the town of a ZIP's post office.
    pub in_town: Option<String>,
    pub site: Site,
    pub centre: Point,
    pub radius_km: f64,
    /// `None` where nobody has counted.
    pub population: Option<u32>,
    pub time_zone: Option<TimeZone>,
}

/// What is known of where a circle lies, before any outline is consulted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Town(&'static Area),
    /// A part of a city, such as Westwood in Los Angeles. California also has a town of Westwood,
    /// and their sizes do not show which is meant, so a district makes such a name ambiguous. A
    /// place that only one data source lists is treated in the same way.
    District(&'static Area),
    Zip(&'static Area),
    Coordinates,
    /// A foreign town, which NWS does not cover however near the border it is.
    Abroad,
}

impl Circle {
    pub fn at(centre: Point) -> Self {
        Self::new(&centre.to_string(), Site::Coordinates, centre, None)
    }

    /// The radius grows as the town does, which keeps its outskirts in: it is 13 km for 10,000
    /// people, and 40 km for a million.
    pub fn new(name: &str, site: Site, centre: Point, population: Option<u32>) -> Self {
        let radius_km =
            LEAST_RADIUS_KM + KM_PER_ROOT_OF_PEOPLE * f64::from(population.unwrap_or(0)).sqrt();
        Self {
            name: name.into(),
            in_town: None,
            site,
            centre,
            radius_km: radius_km.min(GREATEST_RADIUS_KM),
            population,
            time_zone: None,
        }
    }

    /// Its population, or zero where nobody has counted.
    pub fn people(&self) -> u32 {
        self.population.unwrap_or(0)
    }

    /// Whether it is known to have that many people or more.
    pub fn has_people(&self, least: u32) -> bool {
        self.people() >= least
    }

    pub fn is_district(&self) -> bool {
        matches!(self.site, Site::District(_))
    }

    /// Whether it is a ZIP whose post office is named for that town.
    pub fn is_zip_of(&self, town: &Self) -> bool {
        self.in_town.as_deref().map(key) == Some(key(&town.name))
    }

    pub fn state(&self) -> Option<&'static Area> {
        match self.site {
            Site::Town(state) | Site::District(state) | Site::Zip(state) => Some(state),
            Site::Coordinates | Site::Abroad => None,
        }
    }

    /// How far from the centre an urgent alert counts, which is the farthest that any does.
    pub fn urgent_reach_km(&self) -> f64 {
        self.radius_km.max(URGENT_REACH_KM)
    }

    /// `Boone, NC`
    pub fn short_label(&self) -> String {
        self.label(self.state().map(|state| state.code))
    }

    /// `Boone, North Carolina, United States`
    pub fn full_label(&self) -> String {
        let mut label = self.label(self.state().map(|state| state.name));
        if self.state().is_some_and(Area::is_in_the_us) {
            label += ", United States";
        }
        label
    }

    fn label(&self, state: Option<&str>) -> String {
        let mut parts = vec![self.name.as_str()];
        parts.extend(self.in_town.as_deref());
        parts.extend(state);
        parts.join(", ")
    }
}
