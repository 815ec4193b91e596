//! The embedded tables, searched where they lie in the binary. `data/generate.py` makes them.

use std::{cmp::Reverse, fmt};

use super::{Area, Point, Spot};

pub(super) static TOWNS: &str = include_str!("data/towns.tsv");
pub(super) static ZIPS: &str = include_str!("data/zips.tsv");
pub(super) static COUNTIES: &str = include_str!("data/counties.tsv");
static ABROAD: &str = include_str!("data/abroad.tsv");

/// The last word of a county's name, as keys end.
const COUNTY_KINDS: [&str; 9] = [
    "county",
    "parish",
    "cityandborough",
    "borough",
    "censusarea",
    "municipality",
    "municipio",
    "island",
    "city",
];

#[derive(Clone, Debug, PartialEq)]
pub struct County {
    /// As NWS writes it: `TXC201`.
    pub code: String,
    pub name: String,
    pub state: &'static Area,
}

impl County {
    /// A code that NWS gave. It may be newer than the tables, and then serves as its own name.
    pub fn from_nws(code: &str) -> Option<Self> {
        let is_county = code.len() == 6 && code.get(2..3) == Some("C");
        county(code).or(Area::of_code(code).filter(|_| is_county).map(|state| Self {
            code: code.into(),
            name: code.into(),
            state,
        }))
    }
}

impl fmt::Display for County {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.name, self.state.code)
    }
}

pub(super) struct Town {
    pub spot: Spot,
    /// Zero for a name that only the post office uses.
    pub population: u32,
}

/// The towns of that name, largest first.
pub(super) fn towns(key: &str, state: Option<&Area>) -> Vec<Town> {
    let in_state = rows::<7>(TOWNS, key)
        .filter(|[_, _, code, ..]| state.is_none_or(|state| state.code == *code));
    let mut towns: Vec<Town> = in_state
        .filter_map(
            |[_, name, state, latitude, longitude, population, counties]| {
                let spot = spot(name.to_owned(), state, latitude, longitude, counties)?;
                Some(Town {
                    spot,
                    population: population.parse().ok()?,
                })
            },
        )
        .collect();
    towns.sort_by_key(|town| Reverse(town.population));
    towns
}

pub(super) fn zip(code: &str) -> Option<Spot> {
    let [_, town, state, latitude, longitude, counties] = rows(ZIPS, code).next()?;
    let name = if town.is_empty() {
        format!("ZIP {code}")
    } else {
        format!("ZIP {code}, {town}")
    };
    spot(name, state, latitude, longitude, counties)
}

pub(super) fn county(code: &str) -> Option<County> {
    let [_, _, name, _] = rows(COUNTIES, code).next()?;
    Some(County {
        code: code.to_owned(),
        name: name.to_owned(),
        state: Area::of_code(code)?,
    })
}

/// The counties of that full name, else those that differ only in kind (`Orleans` for Orleans Parish).
/// Those with the most ZIPs come first.
pub(super) fn counties(key: &str, state: Option<&Area>) -> Vec<County> {
    let stem = county_stem(key).unwrap_or(key);
    let prefix = state.map_or("", |state| state.code);
    let rows = from_first(COUNTIES, prefix)
        .lines()
        .take_while(|row| row.starts_with(prefix))
        .map(columns::<4>);
    let mut found: Vec<[&str; 4]> = rows
        .filter(|[_, name, ..]| {
            name.strip_prefix(stem)
                .is_some_and(|kind| COUNTY_KINDS.contains(&kind))
                || *name == key
        })
        .collect();
    if found.iter().any(|[_, name, ..]| *name == key) {
        found.retain(|[_, name, ..]| *name == key);
    }
    found.sort_by_key(|[.., zips]| Reverse(zips.parse::<u32>().ok()));
    found.iter().filter_map(|[code, ..]| county(code)).collect()
}

/// The key without its `County`, if it says that it is one.
pub(super) fn county_stem(key: &str) -> Option<&str> {
    key.strip_suffix("county")
        .or(key.strip_suffix("parish"))
        .or(key.strip_prefix("countyof"))
}

/// Whether a country or a larger foreign town has this name.
pub(super) fn is_also_abroad(key: &str) -> bool {
    rows::<1>(ABROAD, key).next().is_some()
}

fn spot(
    name: String,
    state: &str,
    latitude: &str,
    longitude: &str,
    counties: &str,
) -> Option<Spot> {
    Some(Spot {
        name,
        state: Area::of_code(state),
        point: Point {
            latitude: latitude.parse().ok()?,
            longitude: longitude.parse().ok()?,
        },
        counties: counties
            .split_whitespace()
            .filter_map(|number| county(&format!("{state}C{number}")))
            .collect(),
        note: None,
    })
}

/// The rows whose first column is `key`.
fn rows<const N: usize>(table: &'static str, key: &str) -> impl Iterator<Item = [&'static str; N]> {
    from_first(table, key)
        .lines()
        .take_while(move |row| row.split('\t').next() == Some(key))
        .map(columns)
}

/// The table from its first row that does not sort before `key`, by binary search.
fn from_first(table: &'static str, key: &str) -> &'static str {
    let row_after = |offset: usize| {
        let rest = table.as_bytes().get(offset..)?;
        table
            .get(offset + rest.iter().position(|&byte| byte == b'\n')? + 1..)
            .filter(|rest| !rest.is_empty())
    };
    if table >= key {
        return table;
    }
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let middle = low.midpoint(high);
        if row_after(middle).is_some_and(|rest| rest < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    row_after(low).unwrap_or_default()
}

pub(super) fn columns<const N: usize>(row: &str) -> [&str; N] {
    let mut columns = row.split('\t');
    std::array::from_fn(|_| columns.next().unwrap_or_default())
}
