//! The tools' arguments as places: `state`, `location` and `city`.

use super::{
    Area, City, Location, Note, Place, Surroundings,
    address::{self, Part},
    area::is_nation,
    lookup::{self, Match},
    region::state_of_region,
    resolve::resolve,
};
use crate::{
    error::{Doubt, Error},
    text::name::{key, split_tail},
};

/// Reads the `state` argument. `None` is the nation.
pub fn state(text: &str) -> Result<Option<&'static Area>, Error> {
    let name = without_country(text);
    if name.is_empty() && is_nation(text) {
        return Ok(None);
    }
    let is_capital = key(name) == "washingtondc";
    match Area::find(if is_capital { "DC" } else { name }).or_else(|| state_of_region(name)) {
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
        None => resolve(&address::read(name, within)?, within)?,
    };
    if let Some(state) = within
        && !lies_in(&location.place, state)
    {
        return Err(Error::TwoPlaces {
            first: text.into(),
            second: state.name.into(),
        });
    }
    Ok(location)
}

/// Reads `city` as far as the US tables can. `None` leaves it to the geocoder.
pub fn locate_city(text: &str) -> Result<Option<City>, Error> {
    let name = without_country(text);
    let is_area = !name.contains(',') && lookup::area_and_no_city(name).is_some();
    if is_nation(text) || is_area || state_of_region(name).is_some() {
        return Err(too_large(text));
    }
    let address = address::read(name, None)?;
    let Location { place, note } = match resolve(&address, None) {
        Ok(location) => location,
        Err(error) if is_meant_for_the_us(&address.parts) => return Err(error),
        Err(_) => return Ok(None),
    };
    if let Some(Note::Island(island)) = note {
        let town = lookup::towns(island, place.state()).pop();
        return Ok(town.map(|circle| City { circle, note: None }));
    }
    match place {
        Place::Circle(circle) => Ok(Some(City { circle, note })),
        // A county's bare name may also be that of a town abroad.
        Place::Counties(found) if found.iter().any(|one| one.stem() == key(name)) => Ok(None),
        _ => Err(too_large(text)),
    }
}

/// Whether the geocoder could only mislead about an address that does not resolve.
///
/// `Toronto, CA` names no town in California, so it may well be abroad. `Brentwood, CA` names two,
/// and the geocoder would simply pick one, as it would pick some village for `Yosemite`.
fn is_meant_for_the_us(parts: &[Part]) -> bool {
    match parts {
        _ if address::is_in_ontario(parts) => false,
        [.., Part::Name(name), Part::State(state)] => lookup::is_known(name, Some(state)),
        [.., Part::Name(name)] => {
            matches!(
                lookup::find(name, None),
                Match::Several {
                    doubt: Doubt::Landmark,
                    ..
                }
            )
        }
        [.., Part::Zip(_)] | [.., Part::Zip(_), Part::State(_)] => true,
        _ => false,
    }
}

fn too_large(text: &str) -> Error {
    Error::Argument(format!(
        "\"{text}\" is too large for one forecast. Name a city in it, a US ZIP or lat,lon."
    ))
}

/// A state or marine area, by its name or by that of a part.
fn whole_area(name: &str, within: Option<&Area>) -> Result<Option<Location>, Error> {
    if let Some(state) = state_of_region(name)
        && within.is_none_or(|said| said == state)
    {
        return Ok(Some(Location {
            place: Place::Area(state),
            note: Some(Note::Unused(name.into())),
        }));
    }
    // `Wyoming` beside `MI` is a town, and so is `Washington, DC`.
    if within.is_some() || name.contains(',') {
        return Ok(None);
    }
    let candidates = match key(name).as_str() {
        "la" => ["\"Los Angeles, CA\"", "\"Louisiana\""],
        "washington" => ["\"Washington, DC\"", "\"Washington State\""],
        _ => return Ok(Area::find(name).map(|area| Place::Area(area).into())),
    };
    Err(Error::Ambiguous {
        name: name.into(),
        doubt: Doubt::Namesakes,
        candidates: candidates.map(String::from).into(),
    })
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
