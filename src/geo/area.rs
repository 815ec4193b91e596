//! The states, territories and marine areas that NWS issues alerts for.

use std::sync::LazyLock;

use super::{TimeZone, tsv::columns};
use crate::text::name::key;

static AREAS: LazyLock<Vec<Area>> = LazyLock::new(|| {
    let rows = include_str!("data/areas.tsv").lines();
    rows.map(Area::read).collect()
});

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Area {
    pub code: &'static str,
    pub name: &'static str,
    pub kind: AreaKind,
    /// That of most of its people, or of most of its waters.
    pub time_zone: TimeZone,
    /// Codes of the marine areas off its shores, whose alerts NWS keeps apart from the state's.
    pub waters: Vec<&'static str>,
    /// Its two digits in a SAME code.
    fips: &'static str,
    /// The keys of its name and of its common abbreviations.
    keys: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AreaKind {
    State,
    /// Any other land: a territory, the District of Columbia, or a country that NWS warns for.
    Territory,
    Marine,
}

impl Area {
    fn read(row: &'static str) -> Self {
        let [code, name, kind, fips, letter, waters, other_names] = columns(row);
        let names = other_names.split_whitespace().chain([code, name]);
        Self {
            code,
            name,
            kind: match kind {
                "state" => AreaKind::State,
                "marine" => AreaKind::Marine,
                _ => AreaKind::Territory,
            },
            time_zone: TimeZone::of_letter(letter).unwrap_or(TimeZone::EASTERN),
            waters: waters.split_whitespace().collect(),
            fips,
            keys: names.map(key).collect(),
        }
    }

    /// By code, name or common abbreviation.
    pub fn find(text: &str) -> Option<&'static Self> {
        let key = key(text);
        let bare = key.strip_prefix("stateof").or(key.strip_suffix("state"));
        let key = bare.unwrap_or(&key).to_owned();
        AREAS.iter().find(|area| area.keys.contains(&key))
    }

    /// By its code, or a zone or county code such as `TXC201`.
    pub fn of_code(code: &str) -> Option<&'static Self> {
        let letters = code.get(..2)?;
        AREAS.iter().find(|area| area.code == letters)
    }

    /// By a SAME code such as `048201`.
    pub fn of_same_code(code: &str) -> Option<&'static Self> {
        let digits = code.get(1..3)?;
        AREAS.iter().find(|area| area.fips == digits)
    }

    pub fn is_marine(&self) -> bool {
        self.kind == AreaKind::Marine
    }

    /// NWS also warns for three independent countries.
    pub fn is_in_the_us(&self) -> bool {
        !matches!(self.code, "FM" | "MH" | "PW")
    }

    /// Whether it is one of the 48 adjoining states, or the District of Columbia.
    pub fn is_in_the_lower_48(&self) -> bool {
        match self.code {
            "AK" | "HI" => false,
            "DC" => true,
            _ => self.kind == AreaKind::State,
        }
    }
}

pub fn is_nation(text: &str) -> bool {
    matches!(
        key(text).as_str(),
        "us" | "usa" | "unitedstates" | "unitedstatesofamerica" | "nationwide"
    )
}
