//! The one place that an address names, by three rules. No other reading is tried.
//!
//! 1. Every name lies inside the next, and the innermost is the place, unless there is a ZIP.
//! 2. Words that name no place are passed over only when a state or a ZIP pins the rest.
//! 3. All else is refused. The caller is a model, so a refusal that gives the form costs one more
//!    call, and a guess can cost a warning.

use super::{
    Area, Circle, County, Location, Note, Place, Surroundings,
    address::{Address, is_a_street, is_side, known_zip, read_number},
    lookup::{self, Match, WELL_KNOWN_POPULATION},
    tables,
};
use crate::{
    error::{Doubt, Error},
    text::name::key,
};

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

/// `within` is the state that the place is said to be in, if the text names none.
pub fn resolve(text: &str, within: Option<&'static Area>) -> Result<Location, Refusal> {
    if let Some(place) = read_number(text).map_err(Refusal::InTheUs)? {
        return Ok(place.into());
    }
    // What stands in brackets is a part like any other: `Tulsa, OK (74103)`.
    let text = text.replace('(', ",").replace(')', "");
    let address = Address::read(&text, within);
    let outcome = match address.zip.map(known_zip) {
        Some(Ok(zip)) => by_zip(&address, zip),
        // A town with its state is enough, so a mistyped ZIP costs only a note.
        Some(Err(error)) if address.state.is_none() || address.names.is_empty() => Err(error),
        _ => by_names(&address, &text),
    };
    outcome.map_err(|error| match error {
        Error::PlaceNotFound { .. } => Refusal::MayBeAbroad(error),
        Error::Ambiguous {
            doubt: Doubt::Landmark,
            ..
        } => Refusal::InTheUs(error),
        _ if address.state.is_none() || is_in_ontario(&address) => Refusal::MayBeAbroad(error),
        _ => Refusal::InTheUs(error),
    })
}

/// The ZIP, if every name agrees with it.
fn by_zip(address: &Address, zip: Circle) -> Result<Location, Error> {
    let label = zip.short_label();
    if let Some(state) = address.state
        && zip.state() != Some(state)
    {
        return Err(not_inside(&label, state.name));
    }
    // Other countries have five digits too, so alone they pin only an American street.
    if let Some(words) = address.words.last()
        && address.state.is_none()
        && address.names.is_empty()
        && !address.words.iter().any(|words| is_a_street(words))
    {
        return Err(not_found(words, None));
    }
    let mut unused = unused_words(address);
    for &name in &address.names {
        let towns = lookup::towns(name, zip.state());
        let is_its_own = towns.iter().any(|town| zip.is_zip_of(town))
            || touches(&zip, &counties(name, zip.state()))
            || Area::find(name) == zip.state();
        if is_its_own {
            continue;
        }
        if !towns.iter().any(|town| overlap(town, &zip)) {
            return Err(not_inside(&label, name));
        }
        unused.push(name.into());
    }
    Ok(Location {
        place: Place::Circle(zip),
        notes: Vec::from_iter(note_on(&unused)),
    })
}

fn by_names(address: &Address, text: &str) -> Result<Location, Error> {
    let state = address.state;
    if let Some(words) = address.words.last()
        && (state.is_none() || is_in_ontario(address))
    {
        return Err(not_found(words, None));
    }
    let mut location = match address.names.as_slice() {
        [] => return Err(not_found(text, None)),
        [name] => by_name(name, state)?,
        [inner @ .., outermost] => Place::Circle(innermost(inner, outermost, state)?).into(),
    };
    let unused = unused_words(address);
    let is_stretched = match &location.place {
        // A state stands in for nothing, or `around ME` would be Maine.
        Place::Area(_) => !unused.is_empty(),
        // `north Dallas` is in Dallas, but `South Shields` is not in Shields, Michigan.
        Place::Circle(town) if town.has_people(WELL_KNOWN_POPULATION) => false,
        _ => state.is_none() && address.spot.iter().any(|word| is_side(word)),
    };
    if is_stretched {
        return Err(not_found(text, None));
    }
    location.notes.extend(note_on(&unused));
    location
        .notes
        .extend(address.zip.map(|code| Note::UnknownZip(code.into())));
    Ok(location)
}

fn by_name(name: &str, state: Option<&'static Area>) -> Result<Location, Error> {
    match lookup::find(name, state) {
        Match::One(location) => Ok(location),
        Match::None => Err(not_found(name, state)),
        Match::Several { doubt, candidates } => Err(Error::Ambiguous {
            name: name.into(),
            doubt,
            candidates,
        }),
    }
}

/// The one town for which each name lies inside the next. Every town, county and island of a name is
/// tried, so `Cayce, Lexington` is found in Lexington County, though the city is better known.
fn innermost(
    inner: &[&str],
    outermost: &str,
    state: Option<&'static Area>,
) -> Result<Circle, Error> {
    if !lookup::is_known(outermost, state) {
        return Err(not_found(outermost, state));
    }
    let mut outer = outermost;
    let mut towns = lookup::towns(outer, state);
    let mut outer_counties = counties(outer, state);
    for &name in inner.iter().rev() {
        towns = towns_inside(name, &towns, &outer_counties);
        if towns.is_empty() {
            return Err(not_inside(name, outer));
        }
        (outer, outer_counties) = (name, Vec::new());
    }
    // England has a Dover in Kent too.
    let is_abroad = [outer, outermost].map(|name| tables::is_also_abroad(&key(name)));
    let doubt = match towns.as_slice() {
        _ if state.is_none() && is_abroad == [true, true] => Doubt::Abroad,
        [town] => return Ok(town.clone()),
        _ => Doubt::Namesakes,
    };
    Err(Error::Ambiguous {
        name: format!("{outer}, {outermost}"),
        doubt,
        candidates: lookup::candidates(&towns, &lookup::towns(outer, state), &[]),
    })
}

/// The towns of that name that lie in any of the cities, or reach into any of the counties.
fn towns_inside(name: &str, cities: &[Circle], counties: &[County]) -> Vec<Circle> {
    let mut inside = Vec::new();
    for mut town in lookup::towns(name, None) {
        if let Some(city) = cities.iter().find(|city| is_part_of(&town, city)) {
            if town.is_district() {
                town.name = format!("{}, {}", town.name, city.name);
            }
            inside.push(town);
        } else if touches(&town, counties) {
            inside.push(town);
        }
    }
    // Of a state's namesakes that reach into a county, one whose centre is there is meant.
    let mut centred = inside.clone();
    centred.retain(|town| lookup::county_of(town).is_some_and(|own| counties.contains(&own)));
    inside.retain(|town| {
        centred.contains(town) || centred.iter().all(|other| other.state() != town.state())
    });
    inside
}

/// `Brooklyn, New York` is one place, and `Minneapolis, St. Paul` two.
fn is_part_of(town: &Circle, city: &Circle) -> bool {
    let is_much_smaller = city.population.is_some() && city.has_people(2 * town.people());
    is_much_smaller
        && town.state() == city.state()
        && town.centre.km_to(city.centre) < city.radius_km
}

/// A ZIP may lie in a town, or a town in a ZIP.
fn overlap(town: &Circle, zip: &Circle) -> bool {
    town.centre.km_to(zip.centre) < town.radius_km.max(zip.radius_km)
}

/// Whether the circle reaches into any of those counties that are in its own state.
fn touches(circle: &Circle, counties: &[County]) -> bool {
    let mut codes: Vec<_> = counties.iter().map(|county| county.code).collect();
    codes.retain(|code| Some(code.area) == circle.state());
    !codes.is_empty()
        && Surroundings::of(circle).is_some_and(|at| at.touched().any(|code| codes.contains(&code)))
}

/// The counties that bear the name, or that make up the island of that name.
fn counties(name: &str, state: Option<&Area>) -> Vec<County> {
    match tables::island(&key(name), state) {
        Some(island) => island.counties,
        None => lookup::counties(name, state),
    }
}

/// `Mississauga, Ontario, CA` is in Canada, though California has a city of Ontario.
fn is_in_ontario(address: &Address) -> bool {
    let follows_a_name = address.names.len() > 1
        || address
            .words
            .last()
            .is_some_and(|words| !is_a_street(words));
    follows_a_name
        && address
            .names
            .last()
            .is_some_and(|name| key(name) == "ontario")
}

fn unused_words(address: &Address) -> Vec<String> {
    let mut unused: Vec<String> = address.words.iter().map(|&words| words.into()).collect();
    if !address.spot.is_empty() {
        unused.push(address.spot.join(" "));
    }
    unused
}

fn note_on(unused: &[String]) -> Option<Note> {
    (!unused.is_empty()).then(|| Note::Unused(unused.join(", ")))
}

fn not_found(name: &str, state: Option<&'static Area>) -> Error {
    Error::PlaceNotFound {
        name: name.into(),
        state: state.map(|state| state.name),
    }
}

fn not_inside(inner: &str, outer: &str) -> Error {
    Error::NotInside {
        inner: inner.into(),
        outer: outer.into(),
    }
}
