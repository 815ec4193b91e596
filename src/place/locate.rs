//! The tools' arguments as places: `state`, `location` and `city`.

use super::{
    Area, City, Location, Note, Place, Surroundings, area::is_nation, lookup, refusal::Refusal,
    region::state_of_region, resolve::resolve, state_or_city,
};
use crate::{
    error::Error,
    text::name::{key, split_tail},
};

/// Reads the `state` argument. `None` is the nation.
pub fn state(text: &str) -> Result<Option<&'static Area>, Error> {
    let name = without_country(text);
    if name.is_empty() && is_nation(text) {
        return Ok(None);
    }
    let region = state_of_region(name);
    match state_or_city::area_only(region.as_deref().unwrap_or(name)) {
        Some(area) => Ok(Some(area)),
        None => Err(Error::Argument(format!(
            "`state` does not take \"{text}\". Give one state or territory (TX, Puerto Rico), one \
             marine area (AM, AN, GM, PH, PK, PM, PS, PZ, SL, or a Great Lake by name), or US. A \
             town, county, ZIP or lat,lon goes in `location`."
        ))),
    }
}

/// Reads `location`. `within` is the `state` that was given beside it.
pub fn locate(text: &str, within: Option<&'static Area>) -> Result<Location, Error> {
    if is_nation(text) {
        return Ok(within.map_or(Place::Nation, Place::Area).into());
    }
    let name = without_country(text);
    let location = match whole_area(name, within)? {
        Some(location) => location,
        None => resolve(name, within)?,
    };
    if let Some(state) = within
        && !lies_in(&location.place, state)
    {
        return Err(Error::NotInside {
            inner: text.into(),
            outer: state.name.into(),
        });
    }
    Ok(location)
}

/// Reads `city` as far as the US tables can. `None` leaves it to the geocoder.
pub fn locate_city(text: &str) -> Result<Option<City>, Error> {
    let name = without_country(text);
    let is_area = !name.contains(',') && state_or_city::area_and_no_city(name, None).is_some();
    let is_region = match state_of_region(name) {
        Some(state_name) => state_or_city::area_of_region(&state_name)?.is_some(),
        None => false,
    };
    if is_nation(text) || is_area || is_region {
        return Err(too_large(text));
    }
    let Location { place, notes } = match resolve(name, None) {
        Ok(location) => location,
        Err(Refusal::InTheUs(error)) => return Err(error),
        Err(Refusal::MayBeAbroad(_)) => return Ok(None),
    };
    if let Some(Note::Island(island)) = notes.first() {
        let town = lookup::towns(island, place.state()).pop();
        return Ok(town.map(|circle| City {
            circle,
            country: None,
            notes: Vec::new(),
        }));
    }
    match place {
        Place::Circle(circle) => Ok(Some(City {
            circle,
            country: None,
            notes,
        })),
        // A county's bare name may also be that of a town abroad.
        Place::Counties(found) if found.iter().any(|one| one.stem() == key(name)) => Ok(None),
        _ => Err(too_large(text)),
    }
}

fn too_large(text: &str) -> Error {
    Error::Argument(format!(
        "\"{text}\" is too large for one forecast. Name a city in it, a US ZIP or lat,lon."
    ))
}

/// A state or marine area, by its name or by that of a part.
fn whole_area(name: &str, within: Option<&Area>) -> Result<Option<Location>, Error> {
    // An answer's heading ends in `(marine area LM)`.
    if let Some((_, code)) = name.rsplit_once("marine area") {
        return Ok(Area::find(code).map(|area| Place::Area(area).into()));
    }
    if let Some(state_name) = state_of_region(name)
        && let Some(state) = state_or_city::area_of_region(&state_name)?
        && within.is_none_or(|said| said == state)
    {
        return Ok(Some(Location {
            place: Place::Area(state),
            notes: vec![Note::Region(name.into())],
        }));
    }
    // `Wyoming` beside `MI` is a town, and so is `Washington, DC`.
    if within.is_some() || name.contains(',') {
        return Ok(None);
    }
    Ok(state_or_city::area_alone(name)?.map(|area| Place::Area(area).into()))
}

fn lies_in(place: &Place, area: &Area) -> bool {
    if let Some(state) = place.state() {
        return state == area;
    }
    // Coordinates that NWS does not cover at all get a better error later.
    match place {
        Place::Circle(point) => Surroundings::of(point).is_none_or(|at| at.touches(area)),
        _ => true,
    }
}

fn without_country(text: &str) -> &str {
    match split_tail(text, |tail| is_nation(tail).then_some(())) {
        Some((name, ())) => name,
        None => text,
    }
}
