//! A place as a centre and a radius, and the counties and waters round it.

use super::{Area, Code, County, Distance, Point, TimeZone, tables};

/// 25 miles: urgent alerts count this far from the centre, whatever the radius.
pub const URGENT_REACH_KM: f64 = 40.2336;
const LEAST_RADIUS_KM: f64 = 10.0;
const GREATEST_RADIUS_KM: f64 = 60.0;
/// How far a simplified outline may stray from the real shore or state line.
const OUTLINE_ERROR_KM: f64 = 1.5;

/// A town, a ZIP or coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Circle {
    pub name: String,
    /// `None` for coordinates, and abroad.
    pub state: Option<&'static Area>,
    pub centre: Point,
    pub radius_km: f64,
    pub(super) population: u32,
    pub(super) time_zone: Option<TimeZone>,
}

impl Circle {
    pub(super) fn at(centre: Point) -> Self {
        Self::town(&centre.to_string(), None, centre, 0)
    }

    /// The radius grows as the town does, which keeps its outskirts in.
    pub(super) fn town(
        name: &str,
        state: Option<&'static Area>,
        centre: Point,
        population: u32,
    ) -> Self {
        let radius_km = LEAST_RADIUS_KM + 0.03 * f64::from(population).sqrt();
        Self {
            name: name.into(),
            state,
            centre,
            radius_km: radius_km.min(GREATEST_RADIUS_KM),
            population,
            time_zone: None,
        }
    }

    /// How far from the centre an urgent alert counts, which is the farthest that any does.
    pub fn urgent_reach_km(&self) -> f64 {
        self.radius_km.max(URGENT_REACH_KM)
    }

    /// `Boone, NC`
    pub fn short_label(&self) -> String {
        match self.state {
            Some(state) => format!("{}, {}", self.name, state.code),
            None => self.name.clone(),
        }
    }

    /// `Boone, North Carolina, United States`
    pub fn full_label(&self) -> String {
        match self.state {
            Some(state) if state.is_in_the_us() => {
                format!("{}, {}, United States", self.name, state.name)
            }
            Some(state) => format!("{}, {}", self.name, state.name),
            None => self.name.clone(),
        }
    }
}

/// A circle that NWS covers, with every county and marine zone within its reach.
pub struct Surroundings {
    pub circle: Circle,
    /// The centre's county; `None` out on the water.
    pub county: Option<County>,
    pub is_on_water: bool,
    pub time_zone: TimeZone,
    /// Nearest first.
    pub outlines: Vec<(Code, Distance)>,
}

impl Surroundings {
    /// `None` where NWS covers neither land nor water.
    pub fn of(circle: &Circle) -> Option<Self> {
        let reach_km = circle.urgent_reach_km();
        let mut outlines = Vec::new();
        for code in tables::zones_near(circle.centre, reach_km) {
            let distance = code.outline()?.distance_from(circle.centre);
            if distance.km <= reach_km {
                outlines.push((code, distance));
            }
        }
        // Where outlines overlap, land wins.
        outlines.sort_by(|(a, to_a), (b, to_b)| {
            to_a.km
                .total_cmp(&to_b.km)
                .then(b.is_county.cmp(&a.is_county))
        });
        let &(nearest, distance) = outlines.first()?;
        if circle.state.is_none() && distance.km > OUTLINE_ERROR_KM {
            return None;
        }
        let county = centre_county(circle, &outlines);
        Some(Self {
            circle: circle.clone(),
            county: county.and_then(County::of),
            is_on_water: circle.state.is_none() && nearest.area.is_marine,
            time_zone: circle
                .time_zone
                .or_else(|| county.unwrap_or(nearest).time_zone())?,
            outlines,
        })
    }

    /// The counties and marine zones that the circle touches.
    pub fn touched(&self) -> impl Iterator<Item = Code> {
        let is_touched = |(_, distance): &&(Code, Distance)| distance.km <= self.circle.radius_km;
        self.outlines
            .iter()
            .filter(is_touched)
            .map(|&(code, _)| code)
    }

    pub fn touches(&self, area: &Area) -> bool {
        self.touched().any(|code| code.area == area)
    }

    pub fn state(&self) -> Option<&'static Area> {
        self.circle
            .state
            .or(self.county.map(|county| county.code.area))
    }
}

/// A town's centre can fall in the water or over the state line; its county is still its state's.
fn centre_county(circle: &Circle, outlines: &[(Code, Distance)]) -> Option<Code> {
    for &(code, distance) in outlines {
        let is_its_own = match circle.state {
            Some(state) => code.area == state,
            None => distance.km <= OUTLINE_ERROR_KM,
        };
        if code.is_county && is_its_own {
            return Some(code);
        }
    }
    None
}
