//! The embedded tables, searched where they lie in the binary. `data/generate.py` makes them.

use std::{cmp::Reverse, fmt};

use super::{
    Area, Circle, Code, Outline, Point, Site, TimeZone,
    point::{KM_PER_DEGREE, wrap},
};
use crate::text::name;

pub(super) static TOWNS: &str = include_str!("data/towns.tsv");
pub(super) static ZIPS: &str = include_str!("data/zips.tsv");
pub(super) static ZONES: &str = include_str!("data/zones.tsv");
pub(super) static COUNTIES: &str = include_str!("data/counties.tsv");
pub(super) static ABROAD: &str = include_str!("data/abroad.tsv");
pub(super) static LANDMARKS: &str = include_str!("data/landmarks.tsv");
static ISLANDS: &str = include_str!("data/islands.tsv");
static OUTLINES: &str = include_str!("data/outlines.tsv");
static COUNTRIES: &str = include_str!("data/countries.tsv");

/// The last words of a county's name.
const COUNTY_KINDS: &str = " County, Parish, City and Borough, Borough, Census Area, \
    Municipality, Municipio, Island, city";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct County {
    pub code: Code,
    /// Empty for some Pacific islands.
    pub name: &'static str,
    /// The people of its towns, who are about half of a rural county's.
    pub(super) population: u32,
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

    /// Whether it is the Northern Islands Municipality, which has every island north of Saipan.
    pub fn is_north_of_saipan(&self) -> bool {
        self.code.area.code == "MP" && self.code.number == 85
    }

    /// The key of its name without the `County`.
    pub fn stem(self) -> String {
        name::key(self.name.trim_end_matches(self.kind()))
    }

    /// ` County`, ` Parish` or the like; else nothing.
    pub fn kind(self) -> &'static str {
        let mut kinds = COUNTY_KINDS.split(',');
        kinds
            .find(|kind| self.name.ends_with(kind))
            .unwrap_or_default()
    }
}

/// In a form that resolves to it when sent back.
impl fmt::Display for County {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() {
            return self.code.fmt(f);
        }
        write!(f, "{}, {}", self.name, self.code.area.code)
    }
}

impl Code {
    /// Whether the tables can place it.
    pub fn is_known(self) -> bool {
        self.number == 0 || self.row().is_some()
    }

    pub fn time_zone(self) -> Option<TimeZone> {
        let [.., letter, _, _] = self.row()?;
        TimeZone::of_letter(letter)
    }

    pub fn outline(self) -> Option<Outline> {
        let [_, polylines] = rows(OUTLINES, &self.to_string()).next()?;
        Outline::decode(polylines)
    }

    fn row(self) -> Option<[&'static str; 8]> {
        rows(ZONES, &self.to_string()).next()
    }
}

/// The towns with that key, largest first.
pub(super) fn towns(key: &str, state: Option<&Area>) -> Vec<Circle> {
    let mut towns: Vec<Circle> = rows(TOWNS, key).filter_map(circle).collect();
    towns.retain(|town| state.is_none() || town.state() == state);
    towns.sort_by_key(|town| Reverse(town.population));
    towns
}

pub(super) fn zip(code: &str) -> Option<Circle> {
    let row @ [_, town, .., radius_km] = rows::<7>(ZIPS, code).next()?;
    Some(Circle {
        name: format!("ZIP {code}, {town}").trim_end_matches(", ").into(),
        radius_km: radius_km.parse().ok()?,
        population: None,
        ..circle(row)?
    })
}

/// An island's name and its counties.
pub(super) fn island(key: &str, state: Option<&Area>) -> Option<(&'static str, Vec<County>)> {
    let [_, name, codes, needs_state] = rows(ISLANDS, key).next()?;
    let is_meant = state.map_or(needs_state.is_empty(), |state| {
        codes.starts_with(state.code)
    });
    let county = |code| County::of(Code::from_ugc(code)?);
    is_meant.then(|| (name, codes.split(' ').filter_map(county).collect()))
}

/// The counties of that full name, else those that differ only in kind (`Orleans` for Orleans
/// Parish), largest first.
pub(super) fn counties(key: &str, state: Option<&Area>) -> Vec<County> {
    let mut counties = counties_keyed(key, state);
    if counties.is_empty() {
        let stem = key.strip_suffix("county").or(key.strip_suffix("parish"));
        let stem = stem.or(key.strip_prefix("countyof")).unwrap_or(key);
        for kind in COUNTY_KINDS.split(',') {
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

/// The counties and zones whose bounding boxes come within `km` of `centre`.
pub(super) fn zones_near(centre: Point, km: f64) -> Vec<Code> {
    let reach_north = km / KM_PER_DEGREE;
    let reach_east = reach_north / centre.latitude.to_radians().cos();
    let mut codes = Vec::new();
    for row in ZONES.lines() {
        let [code, south, north] = columns(row);
        if degrees_outside(centre.latitude, south, north) > reach_north {
            continue;
        }
        let [_, _, _, west, east] = columns(row);
        if degrees_outside(centre.longitude, west, east) <= reach_east {
            codes.extend(Code::from_ugc(code));
        }
    }
    codes
}

/// How far an angle lies outside two bounds, which are in hundredths of a degree.
fn degrees_outside(angle: f64, low: &str, high: &str) -> f64 {
    let [low, high] = [low, high].map(|bound| f64::from(bound.parse().unwrap_or(0)) / 100.0);
    wrap(angle - low.midpoint(high)).abs() - (high - low) / 2.0
}

/// The English name of a country or territory, by its ISO code.
pub(super) fn country(code: &str) -> Option<&'static str> {
    let [_, name] = rows(COUNTRIES, code).next()?;
    Some(name)
}

pub(super) fn has(table: &'static str, key: &str) -> bool {
    rows::<1>(table, key).next().is_some()
}

fn circle(row: [&str; 7]) -> Option<Circle> {
    let [_, name, state, latitude, longitude, letter, population] = row;
    let centre = Point::new(latitude.parse().ok()?, longitude.parse().ok()?)?;
    let town = Circle::new(
        name,
        Site::In(Area::of_code(state)?),
        centre,
        population.parse().ok(),
    );
    Some(Circle {
        time_zone: TimeZone::of_letter(letter),
        ..town
    })
}

/// The rows whose first column is `key`.
fn rows<const N: usize>(table: &'static str, key: &str) -> impl Iterator<Item = [&'static str; N]> {
    starting_with(table, key)
        .map(columns)
        .take_while(move |row| row.first() == Some(&key))
}

/// The rows that start with `prefix`, found by binary search over the table's bytes.
fn starting_with(table: &'static str, prefix: &str) -> impl Iterator<Item = &'static str> {
    let from_row_at = |offset: usize| {
        let before = table.as_bytes().get(..offset).unwrap_or_default();
        let newline = before.iter().rposition(|&byte| byte == b'\n');
        table
            .get(newline.map_or(0, |index| index + 1)..)
            .unwrap_or_default()
    };
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let middle = low.midpoint(high);
        if from_row_at(middle) < prefix {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    from_row_at(low)
        .lines()
        .take_while(move |row| row.starts_with(prefix))
}

pub(super) fn columns<const N: usize>(row: &str) -> [&str; N] {
    let mut columns = row.split('\t');
    std::array::from_fn(|_| columns.next().unwrap_or_default())
}
