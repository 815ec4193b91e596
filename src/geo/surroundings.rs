//! The counties, zones and waters around a circle.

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
    pub outlines: Vec<MeasuredZone>,
    /// The states and marine areas of those outlines, nearest first.
    pub areas: Vec<&'static Area>,
}

/// A county or zone, with the distance and bearing from a centre to its outline.
#[derive(Clone, Copy)]
pub struct MeasuredZone {
    pub code: Code,
    pub distance: Distance,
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
                outlines.push(MeasuredZone { code, distance });
            }
        }
        // Where simplified outlines overlap, a county comes before a land zone, and that before the
        // water. The second sort keeps this order among equal distances.
        outlines.sort_by_key(|zone| (!zone.code.is_county, zone.code.area.is_marine()));
        outlines.sort_by(|a, b| a.distance.km.total_cmp(&b.distance.km));
        let nearest = *outlines.first()?;
        if circle.site == Site::Coordinates && nearest.distance.km > OUTLINE_ERROR_KM {
            return None;
        }
        let mut areas = Vec::new();
        for zone in &outlines {
            if !areas.contains(&zone.code.area) {
                areas.push(zone.code.area);
            }
        }
        let county = centre_county(circle, &outlines);
        let local_zone = county.unwrap_or(nearest.code).time_zone();
        let time_zone = circle.time_zone.or(local_zone);
        Some(Self {
            circle: circle.clone(),
            county: county.and_then(County::of),
            is_on_water: circle.site == Site::Coordinates && nearest.code.area.is_marine(),
            time_zone: time_zone.unwrap_or(nearest.code.area.time_zone),
            outlines,
            areas,
        })
    }

    /// `Boone, NC (Watauga County)`, which can be sent back. Coordinates have no state of their own,
    /// so their county shows it.
    pub fn heading(&self) -> String {
        let label = self.circle.short_label();
        match self.county {
            _ if self.is_on_water => format!("{label} (on the water)"),
            Some(county) if self.is_off_land() => format!("{label} (near {county})"),
            Some(county) if self.circle.state().is_none() => format!("{label} ({county})"),
            Some(county) if !county.name.is_empty() => format!("{label} ({})", county.name),
            _ => label,
        }
    }

    /// Whether an embedded outline at that distance may cover the centre. The tables are made so
    /// that every town and ZIP lies on the right side of every line; other points may not.
    pub fn is_covered_from(&self, distance: Distance) -> bool {
        distance.km == 0.0
            || (self.circle.site == Site::Coordinates && distance.km <= OUTLINE_ERROR_KM)
    }

    /// Whether the centre is coordinates on the water, or so near a border that it may be across.
    pub fn is_off_land(&self) -> bool {
        let is_over_land = self
            .outlines
            .iter()
            .any(|zone| !zone.code.area.is_marine() && zone.distance.km == 0.0);
        self.circle.site == Site::Coordinates && !is_over_land
    }

    /// The counties and zones that the circle touches.
    pub fn touched(&self) -> impl Iterator<Item = Code> {
        self.outlines
            .iter()
            .filter(|zone| zone.distance.km <= self.circle.radius_km)
            .map(|zone| zone.code)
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
fn centre_county(circle: &Circle, outlines: &[MeasuredZone]) -> Option<Code> {
    for &MeasuredZone { code, distance } in outlines {
        let belongs = match circle.state() {
            Some(state) => code.area == state,
            None => distance.km <= OUTLINE_ERROR_KM,
        };
        if code.is_county && belongs {
            return Some(code);
        }
    }
    None
}
