//! The counties, zones and waters round a circle.

use super::{Area, Circle, Code, County, Distance, Site, TimeZone, tables};

/// How far a simplified outline may stray from the real line.
const OUTLINE_ERROR_KM: f64 = 1.2;

/// A circle that NWS covers, with every county and zone within its reach.
#[derive(Clone)]
pub struct Surroundings {
    pub circle: Circle,
    /// The centre's county; `None` out on the water.
    pub county: Option<County>,
    pub is_on_water: bool,
    pub time_zone: TimeZone,
    /// Nearest first.
    pub outlines: Vec<(Code, Distance)>,
    /// The states and marine areas of those outlines, nearest first.
    pub areas: Vec<&'static Area>,
}

impl Surroundings {
    /// `None` where NWS covers neither land nor water.
    pub fn of(circle: &Circle) -> Option<Self> {
        if circle.site == Site::Abroad {
            return None;
        }
        let reach_km = circle.urgent_reach_km();
        let mut outlines = Vec::new();
        for code in tables::zones_near(circle.centre, reach_km) {
            let distance = code.outline()?.distance_from(circle.centre);
            if distance.km <= reach_km {
                outlines.push((code, distance));
            }
        }
        // Where outlines overlap, a county wins.
        outlines.sort_by_key(|(code, _)| (!code.is_county, code.area.is_marine()));
        outlines.sort_by(|(_, a), (_, b)| a.km.total_cmp(&b.km));
        let &(nearest, distance) = outlines.first()?;
        if circle.site == Site::Coordinates && distance.km > OUTLINE_ERROR_KM {
            return None;
        }
        let mut areas = Vec::new();
        for (code, _) in &outlines {
            if !areas.contains(&code.area) {
                areas.push(code.area);
            }
        }
        let county = centre_county(circle, &outlines);
        let local_zone = county.unwrap_or(nearest).time_zone();
        let time_zone = circle.time_zone.or(local_zone);
        Some(Self {
            circle: circle.clone(),
            county: county.and_then(County::of),
            is_on_water: circle.site == Site::Coordinates && nearest.area.is_marine(),
            time_zone: time_zone.unwrap_or(nearest.area.time_zone),
            outlines,
            areas,
        })
    }

    /// Whether an embedded outline at that distance may cover the centre. The tables are made so
    /// that every town and ZIP lies on the right side of every line; other points may not.
    pub fn is_covered_from(&self, distance: Distance) -> bool {
        distance.km == 0.0
            || (self.circle.site == Site::Coordinates && distance.km <= OUTLINE_ERROR_KM)
    }

    /// Whether the centre is coordinates on the water, or so near a border that it may be across.
    pub fn is_off_land(&self) -> bool {
        let is_under = |(code, to): &(Code, Distance)| !code.area.is_marine() && to.km == 0.0;
        self.circle.site == Site::Coordinates && !self.outlines.iter().any(is_under)
    }

    /// The counties and zones that the circle touches.
    pub fn touched(&self) -> impl Iterator<Item = Code> {
        let is_touched = |(_, distance): &&(Code, Distance)| distance.km <= self.circle.radius_km;
        let touched = self.outlines.iter().filter(is_touched);
        touched.map(|&(code, _)| code)
    }

    pub fn touches(&self, area: &Area) -> bool {
        self.touched().any(|code| code.area == area)
    }

    pub fn state(&self) -> Option<&'static Area> {
        let county_state = self.county.map(|county| county.code.area);
        self.circle.state().or(county_state)
    }
}

/// A town's centre can fall over the state line; its county is still its state's.
fn centre_county(circle: &Circle, outlines: &[(Code, Distance)]) -> Option<Code> {
    for &(code, distance) in outlines {
        let is_its_own = match circle.state() {
            Some(state) => code.area == state,
            None => distance.km <= OUTLINE_ERROR_KM,
        };
        if code.is_county && is_its_own {
            return Some(code);
        }
    }
    None
}
