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

pub use area::{Area, AreaKind};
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
const CITY_POPULATION: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Nation,
    Area(&'static Area),
    /// One county, or the few that share an island.
    Counties(Vec<County>),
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
    /// Other towns that are large enough to have been meant.
    #[error("Also of that name: {0}.")]
    Namesakes(String),
    #[error("{0} is an island, so the whole of its county or counties was checked.")]
    Island(&'static str),
    /// The town was taken, and a county elsewhere has its name.
    #[error(
        "{0} only shares this town's name: it is another place, and this answer is not about it. If that was meant, ask get_alerts with `location` \"{0}\"."
    )]
    NamesakeCounty(County),
}

impl Place {
    /// The state or marine area that its name or code puts it in.
    fn state(&self) -> Option<&'static Area> {
        match self {
            Self::Nation => None,
            Self::Area(area) => Some(area),
            Self::Counties(counties) => Some(counties.first()?.code.area),
            Self::Circle(circle) => circle.state(),
        }
    }
}

/// The place that a weather report is for, and how its name was read.
pub struct City {
    pub circle: Circle,
    pub note: Option<Note>,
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
        Some(said) if !lies_in(&location.place, said) => {
            Err(Error::TwoPlaces(text.into(), said.name.into()))
        }
        _ => Ok(location),
    }
}

/// Reads `city` as far as the tables can. `None` leaves it to the geocoder.
pub fn locate_city(text: &str) -> Result<Option<City>, Error> {
    let name = without_country(text);
    let too_large = Error::Argument(format!(
        "\"{text}\" is too large for one forecast. Name a city in it, a US ZIP or lat,lon."
    ));
    let is_area = !name.contains(',') && Area::find(name).is_some();
    let is_also_city = matches!(key(name).as_str(), "newyork" | "washington" | "la" | "dc");
    if is_nation(text) || (is_area && !is_also_city) || state_of_region(name).is_some() {
        return Err(too_large);
    }
    let found = address::by_number(name)?.map_or_else(|| address::by_name(name, None), Ok);
    let has_state = lookup::split_state(name).is_some();
    let Location { place, note } = match found {
        Ok(location) => location,
        Err(error @ Error::Ambiguous(_, Doubt::Landmark, _)) => return Err(error),
        Err(error @ (Error::Ambiguous(..) | Error::TwoPlaces(..))) if has_state => {
            return Err(error);
        }
        Err(_) => return Ok(None),
    };
    match (&place, note) {
        (Place::Circle(circle), note) => Ok(Some(City {
            circle: circle.clone(),
            note,
        })),
        (_, Some(Note::Island(island))) => {
            let town = lookup::towns(island, place.state()).pop();
            Ok(town.map(|town| City {
                circle: town,
                note: None,
            }))
        }
        // A county's bare name may also be that of a town abroad.
        (Place::Counties(found), _) if found.iter().any(|one| one.stem() == key(name)) => Ok(None),
        _ => Err(too_large),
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
    let candidates = candidates.map(String::from).into();
    Err(Error::Ambiguous(name.into(), Doubt::Namesakes, candidates))
}

/// The state in `West Texas` or `Florida Panhandle`. With a comma, `West, TX` is a town.
fn state_of_region(name: &str) -> Option<&'static Area> {
    let is_town = |town: &Circle| town.has_people(CITY_POPULATION);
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
    match (place.state(), place) {
        (None, Place::Circle(point)) => Surroundings::of(point).is_none_or(|at| at.touches(area)),
        (state, _) => state.is_none_or(|state| state == area),
    }
}

fn without_country(text: &str) -> &str {
    match split_tail(text, |tail| is_nation(tail).then_some(())) {
        Some((name, ())) => name,
        None => text,
    }
}
