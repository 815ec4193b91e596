//! The ways in which text can fail to name one US place.

use super::address::{ends_as_a_street, has_house_number};
use crate::{
    error::{Error, PLACE_FORM},
    geo::Area,
};

/// Why text names no one US place.
pub enum ResolveError {
    /// It is plainly about the US, so a geocoder could only mislead: it would simply pick one of
    /// California's two Brentwoods, or some village for `Yosemite`.
    InTheUs(Error),
    /// It may be a place abroad. `Toronto, CA` names no town in California.
    MayBeAbroad(Error),
}

impl From<ResolveError> for Error {
    fn from(refusal: ResolveError) -> Self {
        match refusal {
            ResolveError::InTheUs(error) | ResolveError::MayBeAbroad(error) => error,
        }
    }
}

/// The error for a name that no place in `state` has.
pub fn not_found(name: &str, state: Option<&'static Area>) -> Error {
    if let (Some(area), Some(state)) = (Area::find(name), state) {
        return Error::Argument(format!(
            "\"{name}\" is a separate area, not a place in {}. Ask get_alerts with only `state` \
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

pub fn cannot_be_ignored(words: &str, reason: &str) -> Error {
    Error::Argument(format!(
        "\"{words}\" cannot be ignored, since {reason}. Give one place: a town with its state, a ZIP \
         or lat,lon. Leave \"{words}\" out only if the rest alone is the place that is meant. For a \
         place abroad, use get_weather."
    ))
}

pub fn not_inside(inner: &str, outer: &str) -> Error {
    Error::Argument(format!(
        "\"{inner}\" is not known to lie in \"{outer}\", so it may be a second place. Add the state if \
         it is missing, leave out one of the two, or give lat,lon. {PLACE_FORM}"
    ))
}
