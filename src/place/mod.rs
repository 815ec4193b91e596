//! From what people type to a place. A wrong place is a false all-clear, so names match
//! exactly, and doubt is an error that lists the candidates.

mod area;
mod codes;
mod lookup;
pub mod name;
mod point;
mod tables;
#[cfg(test)]
mod tests;
pub mod world;

pub use area::Area;
pub use point::Point;
pub use tables::County;

use crate::error::Error;
use area::is_nation;
use name::{key, split_tail};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Nation,
    Area(&'static Area),
    County(County),
    Spot(Spot),
}

/// A town, a ZIP or coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub name: String,
    pub state: Option<&'static Area>,
    pub point: Point,
    /// Empty when only NWS can tell.
    pub counties: Vec<County>,
    /// How the text was read, where its writer may have expected otherwise.
    pub note: Option<String>,
}

impl Spot {
    fn at(point: Point) -> Self {
        Self {
            name: point.to_string(),
            state: None,
            point,
            counties: Vec::new(),
            note: None,
        }
    }

    /// `Boone, NC`
    pub fn short_label(&self) -> String {
        self.state.map_or_else(
            || self.name.clone(),
            |state| format!("{}, {}", self.name, state.code),
        )
    }

    /// `Boone, North Carolina, United States`
    pub fn full_label(&self) -> String {
        self.state.map_or_else(
            || self.name.clone(),
            |state| format!("{}, {}, United States", self.name, state.name),
        )
    }
}

/// Reads the `state` argument. `None` is the nation.
pub fn state(text: &str) -> Result<Option<&'static Area>, Error> {
    let name = without_country(text);
    if name.is_empty() && is_nation(text) {
        return Ok(None);
    }
    Area::find(if key(name) == "washingtondc" { "DC" } else { name }).map(Some).ok_or_else(|| {
        Error::Argument(format!(
            "`state` does not take \"{text}\". Give one state or territory (TX, Puerto Rico), one marine area \
             (AM, AN, GM, PH, PK, PM, PS, PZ, SL, or a Great Lake by name), or US. A town, county or ZIP goes in `location`."
        ))
    })
}

/// Reads `location`, which `within` may place in a state.
pub fn locate(text: &str, within: Option<&'static Area>) -> Result<Place, Error> {
    if is_nation(text) {
        return Ok(within.map_or(Place::Nation, Place::Area));
    }
    let name = without_country(text);
    let place = match codes::read(name) {
        Some(place) => place?,
        None if within.is_none() && !name.contains(',') => return locate_bare(name),
        None => lookup::named(name, within)?,
    };
    let found_in = match &place {
        Place::Nation => None,
        Place::Area(area) => Some(*area),
        Place::County(county) => Some(county.state),
        Place::Spot(spot) => spot.state,
    };
    check_state(text, found_in, within).map(|()| place)
}

fn locate_bare(name: &str) -> Result<Place, Error> {
    let candidates = match key(name).as_str() {
        "la" => ["\"Los Angeles, CA\"", "\"Louisiana\""],
        "washington" => ["\"Washington, DC\"", "\"Washington State\""],
        _ => {
            return Area::find(name)
                .map_or_else(|| lookup::named(name, None), |area| Ok(Place::Area(area)));
        }
    };
    Err(Error::Ambiguous {
        name: name.into(),
        candidates: candidates.map(String::from).into(),
        also_abroad: false,
    })
}

/// Refuses a place that lies outside the state it was said to be in.
pub fn check_state(text: &str, found_in: Option<&Area>, said: Option<&Area>) -> Result<(), Error> {
    match found_in.zip(said) {
        Some((found_in, said)) if found_in != said => Err(Error::Contradiction {
            place: text.into(),
            other: format!("{} ({})", said.name, said.code),
        }),
        _ => Ok(()),
    }
}

/// Reads `city` as far as the tables can. `None` leaves it to the geocoder.
pub fn locate_city(text: &str) -> Result<Option<Spot>, Error> {
    let name = without_country(text);
    let too_large = || {
        Error::Argument(format!(
            "\"{text}\" is too large for one forecast. Name a city in it, a US ZIP or lat,lon."
        ))
    };
    if let Some(place) = codes::read(name) {
        return if let Place::Spot(spot) = place? {
            Ok(Some(spot))
        } else {
            Err(too_large())
        };
    }
    let is_area = !name.contains(',') && Area::find(name).is_some();
    let is_also_city = matches!(key(name).as_str(), "newyork" | "washington" | "la" | "dc");
    if is_nation(text) || (is_area && !is_also_city) {
        return Err(too_large());
    }
    match lookup::named(name, None) {
        Ok(Place::Spot(spot)) => Ok(Some(spot)),
        Ok(Place::County(county)) if key(name).starts_with(&key(&county.name)) => Err(too_large()),
        Err(error @ Error::Ambiguous { .. }) if lookup::split_state(name).is_some() => Err(error),
        _ => Ok(None),
    }
}

fn without_country(text: &str) -> &str {
    split_tail(text, |tail| is_nation(tail).then_some(())).map_or(text, |(name, ())| name)
}
