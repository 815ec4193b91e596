//! From what people type to a place. A wrong place is a false all-clear, so names match
//! exactly, and doubt is an error that lists the candidates.

mod address;
mod area;
mod circle;
mod code;
mod lookup;
mod outline;
mod point;
mod surroundings;
mod tables;
#[cfg(test)]
mod tests;
mod time_zone;
pub mod world;

pub use area::Area;
pub use circle::{Circle, Site, URGENT_REACH_KM};
pub use code::Code;
pub use outline::{Outline, distance_to_line};
pub use point::{Distance, KM_PER_MILE, Point, compass, miles};
pub use surroundings::Surroundings;
pub use tables::County;
pub use time_zone::TimeZone;

use crate::{
    error::{Doubt, Error},
    text::name::{key, split_tail, words},
};
use area::is_nation;

/// Words that pick out a part of a state.
const REGION_WORDS: &str = "the far north south east west northern southern eastern western \
    northeast northwest southeast southwest northeastern northwestern southeastern southwestern \
    central middle upstate downstate upper lower coastal interior inland panhandle coast of";
/// A town this large keeps a name that could also be read as a part of a state.
const LARGER_THAN_A_HAMLET: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Nation,
    Area(&'static Area),
    County(County),
    Circle(Circle),
}

/// A place, with how the text was read where its writer may have expected otherwise.
#[derive(Debug)]
pub struct Location {
    pub place: Place,
    pub note: Option<Note>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Note {
    /// These words, such as a street, did not choose the place.
    #[error("That place stands in for \"{0}\"; lat,lon is exact.")]
    Unused(String),
    #[error("ZIP {0} is not known, so the town was used.")]
    UnknownZip(String),
    /// The town was taken, and a county elsewhere has its name.
    #[error("This is the town. For the county, ask get_alerts with `location` \"{0}\".")]
    NamesakeCounty(County),
}

impl From<Place> for Location {
    fn from(place: Place) -> Self {
        Self { place, note: None }
    }
}

/// Reads the `state` argument. `None` is the nation.
pub fn state(text: &str) -> Result<Option<&'static Area>, Error> {
    let name = without_country(text);
    if name.is_empty() && is_nation(text) {
        return Ok(None);
    }
    let name = if key(name) == "washingtondc" {
        "DC"
    } else {
        name
    };
    match Area::find(name).or_else(|| state_of_region(name)) {
        Some(area) => Ok(Some(area)),
        None => Err(Error::Argument(format!(
            "`state` does not take \"{text}\". Give one state or territory (TX, Puerto Rico), one \
             marine area (AM, AN, GM, PH, PK, PM, PS, PZ, SL, or a Great Lake by name), or US. A \
             town, county, ZIP or lat,lon goes in `location`."
        ))),
    }
}

/// Reads `location`, which `within` may place in a state.
pub fn locate(text: &str, within: Option<&'static Area>) -> Result<Location, Error> {
    if is_nation(text) {
        return Ok(within.map_or(Place::Nation, Place::Area).into());
    }
    let name = without_country(text);
    let location = if let Some(location) = address::by_number(name)? {
        location
    } else if let Some(location) = whole_area(name, within)? {
        location
    } else {
        address::by_name(name, within)?
    };
    match within {
        Some(said) if !lies_in(&location.place, said) => Err(contradiction(text, said)),
        _ => Ok(location),
    }
}

/// Reads `city` as far as the tables can. `None` leaves it to the geocoder.
pub fn locate_city(text: &str) -> Result<Option<Circle>, Error> {
    let name = without_country(text);
    let too_large = Error::Argument(format!(
        "\"{text}\" is too large for one forecast. Name a city in it, a US ZIP or lat,lon."
    ));
    match address::by_number(name)?.map(|location| location.place) {
        Some(Place::Circle(circle)) => return Ok(Some(circle)),
        Some(_) => return Err(too_large),
        None => {}
    }
    let is_area = !name.contains(',') && Area::find(name).is_some();
    let is_also_city = matches!(key(name).as_str(), "newyork" | "washington" | "la" | "dc");
    if is_nation(text) || (is_area && !is_also_city) || state_of_region(name).is_some() {
        return Err(too_large);
    }
    match address::by_name(name, None).map(|location| location.place) {
        Ok(Place::Circle(circle)) => Ok(Some(circle)),
        Ok(Place::County(county)) if key(name).starts_with(&key(county.name)) => Err(too_large),
        Err(
            error @ (Error::Ambiguous {
                doubt: Doubt::Landmark,
                ..
            }
            | Error::TwoPlaces(_)),
        ) => Err(error),
        Err(error @ Error::Ambiguous { .. }) if lookup::split_state(name).is_some() => Err(error),
        _ => Ok(None),
    }
}

/// A state or marine area, by its name or by that of a part.
fn whole_area(name: &str, within: Option<&Area>) -> Result<Option<Location>, Error> {
    if let Some(state) = state_of_region(name)
        && within.is_none_or(|said| said == state)
    {
        let place = Place::Area(state);
        let note = Some(Note::Unused(name.into()));
        return Ok(Some(Location { place, note }));
    }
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
        candidates: candidates.map(String::from).into(),
        doubt: Doubt::Namesakes,
    })
}

/// The state in `West Texas` or `Florida Panhandle`. With a comma, `West, TX` is a town.
fn state_of_region(name: &str) -> Option<&'static Area> {
    let is_town = |town: &Circle| town.population.people() > LARGER_THAN_A_HAMLET;
    if name.contains(',')
        || Area::find(name).is_some()
        || lookup::towns(name, None).iter().any(is_town)
    {
        return None;
    }
    let is_region_word = |word: &String| REGION_WORDS.split(' ').any(|known| known == word);
    let mut words = words(name);
    while words.pop_if(|word| is_region_word(word)).is_some() {}
    // The first words may belong to the state's own name, as in `Western North Carolina`.
    for (start, word) in words.iter().enumerate() {
        let rest = words.get(start..)?.join(" ");
        if let Some(area) = Area::find(&rest) {
            // `East LA` is more likely in California.
            return (rest != "la").then_some(area);
        }
        if !is_region_word(word) {
            break;
        }
    }
    None
}

fn lies_in(place: &Place, area: &Area) -> bool {
    match place {
        Place::Nation => true,
        Place::Area(found) => *found == area,
        Place::County(county) => county.code.area == area,
        Place::Circle(circle) => match circle.state() {
            Some(state) => state == area,
            None => Surroundings::of(circle).is_none_or(|surroundings| surroundings.touches(area)),
        },
    }
}

fn contradiction(text: &str, said: &Area) -> Error {
    Error::Contradiction {
        place: text.into(),
        other: format!("{} ({})", said.name, said.code),
    }
}

fn without_country(text: &str) -> &str {
    match split_tail(text, |tail| is_nation(tail).then_some(())) {
        Some((name, ())) => name,
        None => text,
    }
}
