//! The embedded tables, searched where they lie in the binary. `generator/generate.py` makes them.

use std::{cmp::Reverse, sync::LazyLock};

use super::{
    Area, Circle, Code, County, Outline, Point, Site, TimeZone, county,
    point::{KM_PER_DEGREE, wrap},
    tsv::{columns, rows},
};
use crate::text::name;

pub static TOWNS: &str = include_str!("data/towns.tsv");
pub static ZIPS: &str = include_str!("data/zips.tsv");
pub static ZONES: &str = include_str!("data/zones.tsv");
pub static COUNTIES: &str = include_str!("data/counties.tsv");
static ABROAD: &str = include_str!("data/abroad.tsv");
static LANDMARKS: &str = include_str!("data/landmarks.tsv");
static ISLANDS: &str = include_str!("data/islands.tsv");
static OUTLINES: &str = include_str!("data/outlines.tsv");
static COUNTRIES: &str = include_str!("data/countries.tsv");

/// An answer looks up each area of each alert that it lists, so this one table gets an index.
static ZONE_ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| ZONES.lines().collect());

/// An island that people ask about by name, and that is neither a town nor a county.
pub struct Island {
    pub name: &'static str,
    pub counties: Vec<County>,
}

impl Code {
    /// Whether the tables can place it.
    pub fn is_known(self) -> bool {
        self.number == 0 || self.row().is_some()
    }

    pub fn time_zone(self) -> Option<TimeZone> {
        let [.., letter, _name, _population] = self.row()?;
        TimeZone::of_letter(letter)
    }

    /// The people of the towns in a county or land zone.
    pub fn population(self) -> Option<u32> {
        let [.., population] = self.row()?;
        population.parse().ok()
    }

    pub fn outline(self) -> Option<Outline> {
        let [_, polylines] = rows(OUTLINES, &self.to_string()).next()?;
        Outline::decode(polylines)
    }

    fn row(self) -> Option<[&'static str; 8]> {
        let code = self.to_string();
        let index = ZONE_ROWS.partition_point(|row| *row < code.as_str());
        let row = ZONE_ROWS.get(index).filter(|row| row.starts_with(&code))?;
        Some(columns(row))
    }
}

impl County {
    pub fn of(code: Code) -> Option<Self> {
        if !code.is_county {
            return None;
        }
        let [.., name, population] = code.row()?;
        Some(Self {
            code,
            name,
            population: population.parse().ok()?,
        })
    }
}

pub fn towns(key: &str, state: Option<&Area>) -> Vec<Circle> {
    let mut towns: Vec<Circle> = rows(TOWNS, key).filter_map(town).collect();
    towns.retain(|town| state.is_none() || town.state() == state);
    towns
}

fn town(row: [&str; 9]) -> Option<Circle> {
    let [_, name, state, lat, lon, zone, people, mark, radius_km] = row;
    let state = Area::of_code(state)?;
    let site = match mark {
        "district" => Site::District(state),
        _ => Site::Town(state),
    };
    let town = Circle::new(name, site, Point::parse(lat, lon)?, people.parse().ok());
    Some(Circle {
        time_zone: TimeZone::of_letter(zone),
        // A town that is placed only by its ZIP may lie anywhere in that ZIP.
        radius_km: radius_km.parse().unwrap_or(town.radius_km),
        ..town
    })
}

pub fn zip(code: &str) -> Option<Circle> {
    let [_, town, state, latitude, longitude, letter, radius_km] = rows(ZIPS, code).next()?;
    Some(Circle {
        name: format!("ZIP {code}"),
        // The territories' ZIPs have no town.
        in_town: (!town.is_empty()).then(|| town.into()),
        site: Site::Zip(Area::of_code(state)?),
        centre: Point::parse(latitude, longitude)?,
        radius_km: radius_km.parse().ok()?,
        population: None,
        time_zone: TimeZone::of_letter(letter),
    })
}

pub fn island(key: &str, state: Option<&Area>) -> Option<Island> {
    let [_, name, codes, needs_state] = rows(ISLANDS, key).next()?;
    let is_meant = match state {
        Some(state) => codes.starts_with(state.code),
        None => needs_state.is_empty(),
    };
    let counties = codes
        .split(' ')
        .filter_map(Code::from_ugc)
        .filter_map(County::of);
    is_meant.then(|| Island {
        name,
        counties: counties.collect(),
    })
}

/// The counties of that full name, else those that differ only in kind (`Orleans` for Orleans
/// Parish), largest first.
pub fn counties(key: &str, state: Option<&Area>) -> Vec<County> {
    let mut counties = counties_keyed(key, state);
    if counties.is_empty() {
        let stem = key.strip_suffix("county").or(key.strip_suffix("parish"));
        let stem = stem.or(key.strip_prefix("countyof")).unwrap_or(key);
        for kind in county::KINDS {
            counties.extend(counties_keyed(&format!("{stem}{}", name::key(kind)), state));
        }
    }
    counties.sort_by_key(|county| Reverse(county.population));
    counties
}

fn counties_keyed(key: &str, state: Option<&Area>) -> Vec<County> {
    let mut counties = Vec::new();
    for [_, code] in rows(COUNTIES, key) {
        if state.is_none_or(|state| code.starts_with(state.code)) {
            counties.extend(Code::from_ugc(code).and_then(County::of));
        }
    }
    counties
}

/// The bounding box of a county or zone.
struct Bounds {
    code: &'static str,
    latitudes: Span,
    longitudes: Span,
}

/// A range of degrees, which may cross the antimeridian.
struct Span {
    middle: f64,
    half_width: f64,
}

impl Span {
    /// The table gives the two ends in hundredths of a degree.
    fn read(low: &str, high: &str) -> Self {
        let [low, high] = [low, high].map(|end| f64::from(end.parse().unwrap_or(0)) / 100.0);
        Self {
            middle: low.midpoint(high),
            half_width: (high - low) / 2.0,
        }
    }

    fn comes_within(&self, degrees: f64, angle: f64) -> bool {
        wrap(angle - self.middle).abs() - self.half_width <= degrees
    }
}

/// Every circle looks through all of these, so they are read once, when the first one does.
static BOUNDS: LazyLock<Vec<Bounds>> = LazyLock::new(|| {
    let mut bounds = Vec::new();
    for [code, south, north, west, east] in ZONE_ROWS.iter().copied().map(columns) {
        bounds.push(Bounds {
            code,
            latitudes: Span::read(south, north),
            longitudes: Span::read(west, east),
        });
    }
    bounds
});

/// The counties and zones whose boxes come within `km` of `centre`.
pub fn zones_near(centre: Point, km: f64) -> Vec<Code> {
    let degrees_north = km / KM_PER_DEGREE;
    let degrees_east = degrees_north / centre.latitude.to_radians().cos();
    let mut codes = Vec::new();
    for zone in BOUNDS.iter() {
        if zone.latitudes.comes_within(degrees_north, centre.latitude)
            && zone.longitudes.comes_within(degrees_east, centre.longitude)
        {
            codes.extend(Code::from_ugc(zone.code));
        }
    }
    codes
}

/// The English name of a country or territory, by its ISO code.
pub fn country(code: &str) -> Option<&'static str> {
    let [_, name] = rows(COUNTRIES, code).next()?;
    Some(name)
}

/// Whether a country or a larger foreign town has the name with that key.
pub fn is_also_abroad(key: &str) -> bool {
    rows::<1>(ABROAD, key).next().is_some()
}

/// Whether a park, a region or an airport has the name with that key.
pub fn is_a_landmark(key: &str) -> bool {
    rows::<1>(LANDMARKS, key).next().is_some()
}
