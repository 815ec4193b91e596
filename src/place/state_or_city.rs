//! The names that a state shares with a major city: New York, Washington, LA and DC.

use crate::{
    error::{Ambiguity, Error},
    geo::Area,
    text::name::key,
};

struct SharedName {
    key: &'static str,
    /// The code of the state that the city lies in.
    city_state: &'static str,
    /// The two meanings, if the name alone is ambiguous. It is empty where the city is in the
    /// state, since the state's alerts then include the city's.
    meanings: &'static [&'static str],
}

#[rustfmt::skip]
const SHARED_NAMES: [SharedName; 4] = [
    SharedName { key: "newyork", city_state: "NY", meanings: &[] },
    SharedName { key: "dc", city_state: "DC", meanings: &[] },
    SharedName { key: "washington", city_state: "DC", meanings: &["Washington, DC", "Washington State"] },
    SharedName { key: "la", city_state: "CA", meanings: &["Los Angeles, CA", "Louisiana"] },
];

/// The state or marine area that a name means where a town could stand, as in `Utah, UT`. `None` if
/// it lies outside `state`, or if a major city is meant, as in `New York, NY`.
pub fn area_and_no_city(name: &str, state: Option<&Area>) -> Option<&'static Area> {
    let area = Area::find(name).filter(|&area| state.is_none_or(|state| state == area))?;
    match shared(name) {
        Some(shared) if state.is_none_or(|state| state.code == shared.city_state) => None,
        _ => Some(area),
    }
}

/// The state or marine area that a name means when it is all that is asked about. It is an error if
/// a major city elsewhere may be meant.
pub fn area_alone(name: &str) -> Result<Option<&'static Area>, Error> {
    match shared(name) {
        Some(SharedName { meanings, .. }) if !meanings.is_empty() => Err(Error::Ambiguous {
            name: name.into(),
            ambiguity: Ambiguity::Namesakes,
            candidates: meanings.iter().map(|one| format!("\"{one}\"")).collect(),
        }),
        _ => Ok(Area::find(name)),
    }
}

/// The area that a name means where only an area can stand, so that `Washington, DC` is the District.
pub fn area_only(name: &str) -> Option<&'static Area> {
    Area::find(if key(name) == "washingtondc" {
        "DC"
    } else {
        name
    })
}

/// The state that a region is a part of. `Eastern Washington` is in the state, but `East LA` is as
/// likely in the city, so those two letters are asked about as they would be alone.
pub fn area_of_region(state_name: &str) -> Result<Option<&'static Area>, Error> {
    match key(state_name).as_str() {
        "la" => area_alone("LA"),
        _ => Ok(Area::find(state_name)),
    }
}

fn shared(name: &str) -> Option<&'static SharedName> {
    let key = key(name);
    SHARED_NAMES.iter().find(|shared| shared.key == key)
}
