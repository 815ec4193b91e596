//! The kinds of place that text can name.

use std::fmt;

use crate::geo::{Area, Circle, County};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Nation,
    Area(&'static Area),
    /// One county, or the few that share an island.
    Counties(Vec<County>),
    Circle(Circle),
}

impl Place {
    /// The state or marine area that its name or code puts it in.
    pub(super) fn state(&self) -> Option<&'static Area> {
        match self {
            Self::Nation => None,
            Self::Area(area) => Some(area),
            Self::Counties(counties) => Some(counties.first()?.code.area),
            Self::Circle(circle) => circle.state(),
        }
    }
}

/// The place that alerts are given for, and how its text was read.
#[derive(Debug)]
pub struct Location {
    pub place: Place,
    pub notes: Vec<Note>,
}

impl From<Place> for Location {
    fn from(place: Place) -> Self {
        Self {
            place,
            notes: Vec::new(),
        }
    }
}

/// The place that the weather is given for, and how its text was read.
pub struct City {
    pub circle: Circle,
    /// Only for a place that the geocoder found.
    pub country: Option<String>,
    /// Whether it was found by its name alone, without a state, a foreign country, a ZIP or coordinates.
    pub is_bare_name: bool,
    pub notes: Vec<Note>,
}

/// A line of the answer that says how the place was interpreted, where that may be unexpected.
#[derive(Debug, PartialEq)]
pub enum Note {
    /// These words, such as a street, were ignored.
    Unused(String),
    UnknownZip(String),
    /// These words name a part of a state, and the whole state was taken.
    Region(String),
    /// Other towns that are large enough to have been meant.
    Namesakes(String),
    Island(&'static str),
    /// The town was taken, and a county elsewhere has its name.
    NamesakeCounty(County),
}

impl Note {
    pub(super) fn on_unused(words: &[&str]) -> Option<Self> {
        (!words.is_empty()).then(|| Self::Unused(words.join(", ")))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unused(words) => write!(
                f,
                "\"{words}\" was not used to find the place; for an exact spot, give lat,lon."
            ),
            Self::Region(words) => write!(f, "\"{words}\" was taken as the whole state."),
            Self::UnknownZip(zip) => write!(f, "ZIP {zip} is not known, so the town was used."),
            Self::Namesakes(towns) => write!(f, "Also of that name: {towns}."),
            Self::Island(island) => write!(
                f,
                "{island} is an island, so the whole of its county or counties was checked."
            ),
            Self::NamesakeCounty(county) => write!(
                f,
                "{county} only shares this town's name: it is another place, and this answer is \
                 not about it. If that was meant, ask get_alerts with `location` \"{county}\"."
            ),
        }
    }
}
