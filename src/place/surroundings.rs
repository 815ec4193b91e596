//! The counties and waters round a circle.

use super::{Area, Circle, Code, County, Distance, Site, TimeZone, tables};

/// How far a simplified outline may stray from the real shore or state line.
const OUTLINE_ERROR_KM: f64 = 1.5;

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
        // Where outlines overlap, land wins.
        outlines.sort_by(|(a, to_a), (b, to_b)| {
            to_a.km
                .total_cmp(&to_b.km)
                .then(b.is_county.cmp(&a.is_county))
        });
        let &(nearest, distance) = outlines.first()?;
        if circle.site == Site::Coordinates && distance.km > OUTLINE_ERROR_KM {
            return None;
        }
        let county = centre_county(circle, &outlines);
        Some(Self {
            circle: circle.clone(),
            county: county.and_then(County::of),
            is_on_water: circle.site == Site::Coordinates && nearest.area.is_marine,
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
            .state()
            .or(self.county.map(|county| county.code.area))
    }
}

/// A town's centre can fall in the water or over the state line; its county is still its state's.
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
