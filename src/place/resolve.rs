//! The one place that an address names, by three rules. No other reading is tried.
//!
//! 1. Every name must lie inside the next. The place is the ZIP if there is one, or else the first name.
//! 2. Words that name no place are ignored only if the address has a state or a ZIP, or if they start
//!    with a house number and the town is unambiguous without them.
//! 3. Anything else is refused. The caller is a model, so a refusal costs one more call, while a wrong
//!    guess can hide a warning.

use super::{
    Location, Note, Place,
    address::{
        Address, has_house_number, is_a_street, is_direction, known_zip, place_name_in, read_number,
    },
    error::{ResolveError, cannot_be_ignored, not_found, not_inside},
    inside::{counties, innermost, touches},
    names::{self, WELL_KNOWN_POPULATION},
};
use crate::{
    error::{Ambiguity, Error},
    geo::{Area, Circle, Surroundings},
    text::name::{key, plain, split_tail, trim},
};

const ONTARIO: &str = "\"Ontario, CA\" after another name may be in Canada, and alerts cover the US \
    only. For the US city, give only \"Ontario, California\", a ZIP or lat,lon; for Canada, use \
    get_weather.";

/// `within` is the state that the place is said to be in, if the text names none.
pub fn resolve(text: &str, within: Option<&'static Area>) -> Result<Location, ResolveError> {
    if let Some(place) = read_number(text).map_err(ResolveError::InTheUs)? {
        return Ok(place.into());
    }
    // An answer's heading for coordinates goes on to say where they lie.
    if let Some((before, _)) = split_brackets(text)
        && let Ok(Some(Place::Circle(point))) = read_number(before)
        && Surroundings::of(&point).is_some_and(|at| key(&at.heading()) == key(text))
    {
        return Ok(Place::Circle(point).into());
    }
    let text = without_brackets(text);
    let address = Address::read(&text, within);
    let outcome = match address.zip.map(known_zip) {
        Some(Ok(zip)) => by_zip(&address, zip),
        // A town with its state is enough, so a mistyped ZIP is ignored, with a note.
        Some(Err(error)) if address.state.is_none() || address.names.is_empty() => Err(error),
        _ => by_names(&address, &text),
    };
    let outcome = outcome.and_then(|location| refuse_second_city(&address, location));
    outcome.map_err(|error| match error {
        Error::PlaceNotFound { .. } => ResolveError::MayBeAbroad(error),
        Error::Ambiguous {
            ambiguity: Ambiguity::Landmark | Ambiguity::CityOrCounty,
            ..
        } => ResolveError::InTheUs(error),
        _ if address.state.is_none() || is_in_ontario(&address, &text) => {
            ResolveError::MayBeAbroad(error)
        }
        _ => ResolveError::InTheUs(error),
    })
}

fn split_brackets(text: &str) -> Option<(&str, &str)> {
    trim(text).strip_suffix(')')?.rsplit_once('(')
}

/// What stands in brackets is a part like any other: `Tulsa, OK (74103)`. In an answer's heading,
/// `Asheville, NC (Buncombe County)`, it is a county, whose place in the form is before the state.
pub fn without_brackets(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some((before, county)) = split_brackets(&text)
        && let Some((town, state)) = split_tail(before, Area::find)
        && !names::counties(county, Some(state)).is_empty()
    {
        text = format!("{town}, {county}, {}", state.code);
    }
    text.replace('(', ",").replace(')', "")
}

/// The ZIP, if every name agrees with it.
fn by_zip(address: &Address, zip: Circle) -> Result<Location, Error> {
    let label = zip.short_label();
    if let Some(state) = address.state
        && zip.state() != Some(state)
    {
        return Err(not_inside(&label, state.name));
    }
    // Other countries have five-digit codes too, so without a town or state the rest must look like
    // a US street.
    if let Some(words) = address.words.last()
        && address.state.is_none()
        && address.names.is_empty()
        && !address.words.iter().any(|words| is_a_street(words))
    {
        let reason = "it is not a street, and no US town or state is given";
        return Err(cannot_be_ignored(words, reason));
    }
    let mut unused = unused_words(address);
    for &name in &address.names {
        let mut towns = names::towns(name, zip.state());
        if let Some(bare) = address.name_without_direction {
            towns.extend(names::towns(bare, zip.state()));
        }
        let belongs = towns.iter().any(|town| zip.is_zip_of(town))
            || touches(&zip, &counties(name, zip.state()))
            || Area::find(name) == zip.state();
        if belongs {
            continue;
        }
        if !towns.iter().any(|town| overlap(town, &zip)) {
            return Err(not_inside(&label, name));
        }
        unused.push(name);
    }
    Ok(Location {
        place: Place::Circle(zip),
        notes: Vec::from_iter(Note::on_unused(&unused)),
    })
}

fn by_names(address: &Address, text: &str) -> Result<Location, Error> {
    let state = address.state;
    if is_in_ontario(address, text) {
        return Err(Error::Argument(ONTARIO.into()));
    }
    let mut location = match address.names.as_slice() {
        [] => return Err(not_found(text, None)),
        [name] => names::find(name, state)?,
        [inner @ .., outermost] => Place::Circle(innermost(inner, outermost, state)?).into(),
    };
    check_unused_words(address, &location)?;
    location
        .notes
        .extend(Note::on_unused(&unused_words(address)));
    location
        .notes
        .extend(address.zip.map(|code| Note::UnknownZip(code.into())));
    Ok(location)
}

/// Fails if the words that were not used to find `location` might change which place is meant.
fn check_unused_words(address: &Address, location: &Location) -> Result<(), Error> {
    let place = &location.place;
    if let Some(words) = address.words.first()
        && address.state.is_none()
        && !has_house_number(words)
    {
        let reason = "it is not a known place, and no US state or ZIP is given";
        return Err(cannot_be_ignored(words, reason));
    }
    // Words before a state are never ignored, or `around ME` would be Maine.
    if let (Place::Area(_), Some(words)) = (place, unused_words(address).first()) {
        return Err(cannot_be_ignored(words, "the rest is a whole state"));
    }
    // `north Dallas`, `West Maui` and `east Cobb County` each lie in what they name, but East Cobb
    // lies 140 miles from the town of Cobb.
    let allows_direction = match (place, address.names.first()) {
        (Place::Circle(town), _) => town.has_people(WELL_KNOWN_POPULATION),
        (Place::Counties(found), Some(name)) => {
            matches!(location.notes.first(), Some(Note::Island(_)))
                || found.iter().all(|county| county.stem() != key(name))
        }
        _ => false,
    };
    if let Some(direction) = address.modifiers.iter().find(|word| is_direction(word))
        && !allows_direction
    {
        let reason = "it may be part of the name of another place";
        return Err(cannot_be_ignored(direction, reason));
    }
    if let Some(bare) = address.name_without_direction {
        let towns = names::towns(bare, place.state());
        let mut candidates = names::candidates(&towns, &towns, &[]);
        if let Place::Circle(town) = place {
            candidates.push(format!("\"{}\"", town.short_label()));
        }
        return Err(Error::Ambiguous {
            name: address.names.join(", "),
            ambiguity: Ambiguity::Namesakes,
            candidates,
        });
    }
    Ok(())
}

/// Fails if words that would be ignored name a well-known city elsewhere, as in `Asheville, Knoxville,
/// TN`. A name that is known as a district anywhere, such as `Uptown`, may be one of this city too.
fn refuse_second_city(address: &Address, location: Location) -> Result<Location, Error> {
    for name in address.words.iter().copied().filter_map(place_name_in) {
        let towns = names::towns(name, None);
        let is_in_circle = |town: &Circle| match &location.place {
            Place::Circle(circle) => town.centre.km_to(circle.centre) < circle.radius_km,
            _ => false,
        };
        if let Some(city) = towns.first()
            && city.has_people(WELL_KNOWN_POPULATION)
            && !towns
                .iter()
                .any(|town| town.is_district() || is_in_circle(town))
        {
            let outer = address.names.first().or(address.zip.as_ref());
            return Err(not_inside(name, outer.unwrap_or(&"")));
        }
    }
    Ok(location)
}

/// A ZIP may lie in a town, or a town in a ZIP.
fn overlap(town: &Circle, zip: &Circle) -> bool {
    town.centre.km_to(zip.centre) < town.radius_km.max(zip.radius_km)
}

/// `Mississauga, Ontario, CA` is in Canada, though California has a city of Ontario.
fn is_in_ontario(address: &Address, text: &str) -> bool {
    let follows_a_name = address.names.len() > 1
        || address
            .words
            .last()
            .is_some_and(|words| !is_a_street(words));
    let is_last = address
        .names
        .last()
        .is_some_and(|name| key(name) == "ontario");
    follows_a_name && is_last && plain(text).ends_with(" ca")
}

fn unused_words<'a>(address: &Address<'a>) -> Vec<&'a str> {
    [address.words.as_slice(), &address.modifiers].concat()
}
