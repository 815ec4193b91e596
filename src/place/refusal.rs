//! The ways in which text can fail to name one US place.

use super::{
    Area,
    address::{ends_as_a_street, has_house_number},
};
use crate::error::Error;

/// Why text names no one US place.
pub enum Refusal {
    /// It is plainly about the US, so a geocoder could only mislead: it would simply pick one of
    /// California's two Brentwoods, or some village for `Yosemite`.
    InTheUs(Error),
    /// Nothing ties it to the US. `Toronto, CA` names no town in California.
    MayBeAbroad(Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::InTheUs(error) | Refusal::MayBeAbroad(error) => error,
        }
    }
}

/// The refusal of a name that no place in `state` bears.
pub fn not_found(name: &str, state: Option<&'static Area>) -> Error {
    if let (Some(area), Some(state)) = (Area::find(name), state) {
        return Error::Argument(format!(
            "\"{name}\" is no place in {}, but an area of its own. Ask get_alerts with only `state` \
             {}, or give a town or lat,lon.",
            state.name, area.code
        ));
    }
    if has_house_number(name) && ends_as_a_street(name) {
        return Error::Argument(format!(
            "\"{name}\" is only a street. Add its town and state or its ZIP, or give lat,lon."
        ));
    }
    Error::PlaceNotFound {
        name: name.into(),
        state: state.map(|state| state.name),
    }
}

pub fn not_passed_over(words: &str, reason: &'static str) -> Error {
    Error::NotPassedOver {
        words: words.into(),
        reason,
    }
}

pub fn not_inside(inner: &str, outer: &str) -> Error {
    Error::NotInside {
        inner: inner.into(),
        outer: outer.into(),
    }
}
