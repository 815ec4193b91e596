//! NWS's codes for counties and zones.
//!
//! A Universal Geographic Code (UGC) is an area, `C` for a county or `Z` for a zone, and a number:
//! `TXC201`, `LMZ740`. Specific Area Message Encoding (SAME) names the same county in six digits,
//! `048201`: a part of the county, then the state, then the county.

use std::fmt;

use super::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code {
    /// Zero stands for the whole area.
    pub number: u16,
    pub is_county: bool,
    pub area: &'static Area,
}

impl Code {
    pub fn from_ugc(text: &str) -> Option<Self> {
        Some(Self {
            number: text.get(3..)?.parse().ok()?,
            is_county: text.get(2..3)? == "C",
            area: Area::of_code(text)?,
        })
    }

    pub fn from_same(text: &str) -> Option<Self> {
        let area = Area::of_same_code(text).filter(|_| text.len() == 6)?;
        Some(Self {
            number: text.get(3..)?.parse().ok()?,
            is_county: !area.is_marine(),
            area,
        })
    }

    /// A forecast or fire zone, which is often a part of a county.
    pub fn is_land_zone(self) -> bool {
        !self.is_county && !self.area.is_marine()
    }

    /// Whether this code is `other`, or stands for its whole area.
    pub fn includes(self, other: Self) -> bool {
        self == other || (self.number == 0 && self.area == other.area)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_county { 'C' } else { 'Z' };
        write!(f, "{}{kind}{:03}", self.area.code, self.number)
    }
}
