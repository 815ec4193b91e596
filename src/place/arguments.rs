//! The tools' arguments as places: `state`, `location` and `city`.

use super::{
    City, Location, Note, Place,
    address::{Address, is_a_position},
    error::{ResolveError, not_inside},
    names,
    region::state_of_region,
    resolve::{resolve, without_brackets},
    state_or_city,
};
use crate::{
    error::Error,
    geo::{Area, AreaKind, Site, Surroundings, is_nation, tables},
    text::name::{key, split_tail},
};

/// The `state` and `country` arguments that were given beside a city.
#[derive(Default)]
pub struct Region {
    /// Both as text, to be matched against the geocoder's results.
    pub names: Vec<String>,
    us_state: Option<&'static Area>,
    /// Whether one of them lies outside the US and its territories, or the two disagree.
    is_abroad: bool,
}

impl Region {
    pub fn new(state_name: Option<String>, country: Option<String>) -> Self {
        let mut region = Self::default();
        if let Some(name) = state_name {
            match read_state(&name) {
                Ok(area) => region.us_state = area,
                Err(_) => region.is_abroad = true,
            }
            region.names.push(name);
        }
        if let Some(name) = country {
            // The code is written out, since `CA` would also match California.
            let name = tables::country(&name.to_uppercase()).map_or(name, String::from);
            // A territory serves as the state, and must agree with any that was given.
            match Area::find(&name).filter(|area| area.kind == AreaKind::Territory) {
                Some(area) => region.is_abroad |= *region.us_state.get_or_insert(area) != area,
                None => region.is_abroad |= !is_nation(&name),
            }
            region.names.push(name);
        }
        region
    }
}

/// Whether the text has a state, a ZIP or coordinates of its own, or names a state or the nation.
pub fn has_state_or_position(text: &str) -> bool {
    let name = without_country(text);
    let unbracketed = without_brackets(name);
    let address = Address::read(&unbracketed, None);
    address.state.is_some()
        || address.zip.is_some()
        || is_a_position(name.split('(').next().unwrap_or(name))
        || is_nation(text)
        || matches!(whole_area(name, None), Ok(Some(_)))
}

/// Reads the `state` argument. `None` is the nation.
pub fn read_state(text: &str) -> Result<Option<&'static Area>, Error> {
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
pub fn read_location(text: &str, within: Option<&'static Area>) -> Result<Location, Error> {
    if is_nation(text) {
        return Ok(within.map_or(Place::Nation, Place::Area).into());
    }
    let name = without_country(text);
    match whole_area(name, within)? {
        Some(location) => Ok(location),
        None => Ok(resolve_within(name, within)?),
    }
}

/// Reads `city` as far as the US tables can. `None` leaves it to the geocoder.
pub fn read_city(text: &str, region: &Region) -> Result<Option<City>, Error> {
    let (name, within) = (without_country(text), region.us_state);
    if region.is_abroad && !is_a_position(name) {
        return Ok(None);
    }
    let is_area = !name.contains(',') && state_or_city::area_and_no_city(name, within).is_some();
    let is_region = match state_of_region(name) {
        Some(state_name) => state_or_city::area_of_region(&state_name)?.is_some(),
        None => false,
    };
    if is_nation(text) || is_area || is_region {
        return Err(too_large(text));
    }
    let Location { place, mut notes } = match resolve_within(name, within) {
        Ok(location) => location,
        Err(ResolveError::InTheUs(error)) => return Err(error),
        Err(ResolveError::MayBeAbroad(_)) => return Ok(None),
    };
    let circle = match (&place, notes.first()) {
        (_, Some(Note::Island(island))) => {
            let town = names::towns(island, place.state()).pop();
            notes.clear();
            town
        }
        // Five digits can be a foreign postcode too.
        (Place::Circle(circle), _) if region.is_abroad && circle.site != Site::Coordinates => None,
        (Place::Circle(circle), _) => Some(circle.clone()),
        // A county's bare name may also be that of a town abroad.
        (Place::Counties(found), _) if found.iter().any(|one| one.stem() == key(name)) => None,
        _ => return Err(too_large(text)),
    };
    Ok(circle.map(|circle| City {
        circle,
        country: None,
        is_bare_name: within.is_none() && !has_state_or_position(text),
        notes,
    }))
}

pub fn too_large(text: &str) -> Error {
    Error::Argument(format!(
        "\"{text}\" is too large for one forecast. Name a city in it, a US ZIP or lat,lon."
    ))
}

/// Resolves an address, which must lie `within` any state that was given beside it.
fn resolve_within(text: &str, within: Option<&'static Area>) -> Result<Location, ResolveError> {
    let location = resolve(text, within)?;
    if let Some(state) = within
        && !lies_in(&location.place, state)
    {
        return Err(ResolveError::InTheUs(not_inside(text, state.name)));
    }
    Ok(location)
}

/// A state or marine area, by its name or by that of a part.
fn whole_area(name: &str, within: Option<&Area>) -> Result<Option<Location>, Error> {
    // An answer's heading ends in `(marine area LM)`.
    if let Some((_, code)) = name.rsplit_once("marine area") {
        let area = Area::find(code).filter(|&area| within.is_none_or(|said| said == area));
        return Ok(area.map(|area| Place::Area(area).into()));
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
