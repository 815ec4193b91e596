//! Places given by number (ZIPs, coordinates and NWS codes) or as an address.
//!
//! An address is read from the right, by one rule: each part must lie inside the one after it. So
//! `Frisco, Denton County, TX` is Frisco, and `Dallas, Houston, TX` is refused as two places. A part
//! that names no known place, such as a street, is noted, and never dropped in silence.

use super::{
    Area, Circle, Code, County, Location, Note, Place, Point, Surroundings,
    lookup::{self, TOWN_POPULATION, WELL_KNOWN_POPULATION, split_state},
    tables,
};
use crate::{
    error::Error,
    text::name::{key, split_tail, trim, words},
};

/// Farther than this from its ZIP, a town is a different place.
const ZIP_REACH_KM: f64 = 80.0;
/// A name this well known is a second place even if it lies in another state.
const GREAT_CITY_POPULATION: u32 = 100_000;
/// Words that may stand before a town without a comma.
const VICINITY_WORDS: &str = "around downtown greater in metro midtown near of outside uptown";

/// `None` when the text is a name instead.
pub fn by_number(text: &str) -> Result<Option<Location>, Error> {
    if let Some((before, zip)) = split_tail(text, zip_code) {
        return with_zip(before, &zip).map(Some);
    }
    if let Some(point) = Point::parse(text)? {
        return Ok(Some(Place::Circle(Circle::at(point)).into()));
    }
    let code = trim(text).to_ascii_uppercase();
    let problem = match code.as_bytes() {
        [_, _, b'C', number @ ..] if is_digits(number, 3) => {
            if let Some(county) = Code::from_ugc(&code).and_then(County::of) {
                return Ok(Some(Place::Counties(vec![county]).into()));
            }
            "is not a county code that NWS uses. Give the county's name and state"
        }
        [_, _, b'Z', number @ ..] if is_digits(number, 3) => {
            "is a forecast zone, and zones miss tornado warnings. Give a county, a marine area"
        }
        number @ [_, ..] if is_digits(number, number.len()) => {
            "is not a US ZIP. Give all five digits as text, with any leading zeros (\"02134\")"
        }
        _ => return Ok(None),
    };
    Err(Error::Argument(format!(
        "\"{text}\" {problem}, a town or lat,lon."
    )))
}

/// A town, county or island, with or without the parts of an address round it.
pub fn by_name(text: &str, within: Option<&'static Area>) -> Result<Location, Error> {
    let text = trim(text);
    let split = split_state(text);
    let (name, state) = split.map_or((text, within), |(name, state)| (name, Some(state)));
    let disagreeing = within.filter(|_| within != state);
    if split.is_some()
        && disagreeing.is_none()
        && let Some(location) = lookup::find(name, state)?
    {
        return Ok(location);
    }
    // The last words of `Port Washington` only look like a state.
    if let Some(location) = lookup::find(text, within)? {
        return Ok(location);
    }
    if let Some(said) = disagreeing {
        return Err(Error::TwoPlaces(text.into(), said.name.into()));
    }
    let (before, last) = split_last_part(name, state);
    // `London, Ontario, CA` is not in California.
    let is_in_canada = key(last) == "ontario" && !is_street_or_vicinity(before);
    match lookup::find(last, state) {
        Ok(Some(outer)) if !is_in_canada => narrow(before, last, outer.place, state.is_some()),
        Err(doubt) if state.is_some() => Err(doubt),
        _ => Err(Error::PlaceNotFound(
            name.into(),
            state.map(|state| state.name),
        )),
    }
}

/// Splits at the last comma, or where a street or a word such as `downtown` runs into a town.
fn split_last_part<'a>(text: &'a str, state: Option<&Area>) -> (&'a str, &'a str) {
    let (before, last) = match split_tail(text, |name| lookup::towns(name, state).pop()) {
        Some((before, _)) if is_street_or_vicinity(before) => text.split_at(before.len()),
        _ => text.rsplit_once(',').unwrap_or(("", text)),
    };
    (trim(before), trim(last))
}

/// Reads the parts before the `last`, which is `place`. A county gives way to a town inside it; a town
/// or ZIP stays the answer. `has_state` tells that the text named the state.
fn narrow(before: &str, last: &str, mut place: Place, has_state: bool) -> Result<Location, Error> {
    let state = place.state();
    let mut is_in_city = is_city(&place);
    let mut unused = Vec::new();
    let mut parts = format!("{before} ");
    for conjunction in [" and ", " or ", " to ", " vs "] {
        parts = parts.replace(conjunction, ",");
    }
    for part in parts.rsplit([',', ';', '/', '&', '|']).map(trim) {
        if part.is_empty() {
            continue;
        }
        let counties = lookup::counties(part, state);
        let is_around = matches!(&place, Place::Circle(circle) if touches(circle, &counties));
        match (town_inside(part, &place), &place) {
            // The ZIP's own town says nothing new, and neither does its county or state.
            (Some(town), Place::Circle(zip)) if zip.name.ends_with(&town.name) => {
                is_in_city = is_city(&Place::Circle(town));
            }
            (Some(_), Place::Circle(_)) => unused.insert(0, part),
            (Some(town), _) => place = Place::Circle(town),
            _ if is_around || Area::find(part) == state => {}
            // Unknown words may be a town abroad, as in `Lyon 69001`, unless the rest is clearly ours.
            _ if !is_another_place(part, state, is_in_city || is_city(&place))
                && (has_state || is_in_city || is_street_or_vicinity(before)) =>
            {
                unused.insert(0, part);
            }
            _ => return Err(Error::TwoPlaces(before.into(), last.into())),
        }
    }
    let note = (!unused.is_empty()).then(|| Note::Unused(unused.join(", ")));
    Ok(Location { place, note })
}

fn town_inside(name: &str, outer: &Place) -> Option<Circle> {
    let mut towns = lookup::towns(name, outer.state());
    // Of two namesakes that reach into a county, the one whose centre is there.
    towns.sort_by_key(|town| *outer != Place::Counties(Vec::from_iter(lookup::county_of(town))));
    towns.into_iter().find(|town| match outer {
        Place::Counties(counties) => touches(town, counties),
        Place::Circle(zip) if zip.population.is_none() => {
            town.centre.km_to(zip.centre) < ZIP_REACH_KM
        }
        // `Brooklyn, New York` is one place, and `Minneapolis, St. Paul` two.
        Place::Circle(whole) => {
            let is_smaller = whole.has_people(2 * town.population.unwrap_or(0));
            is_smaller && town.centre.km_to(whole.centre) < whole.radius_km
        }
        Place::Nation | Place::Area(_) => true,
    })
}

fn touches(circle: &Circle, counties: &[County]) -> bool {
    let is_one = |code: Code| counties.iter().any(|county| county.code == code);
    !counties.is_empty() && Surroundings::of(circle).is_some_and(|at| at.touched().any(is_one))
}

fn is_city(place: &Place) -> bool {
    matches!(place, Place::Circle(town) if town.has_people(WELL_KNOWN_POPULATION))
}

/// Whether a part that does not lie inside names a place of its own. A city's districts are often
/// named like hamlets elsewhere, so before a city those do not count.
fn is_another_place(part: &str, state: Option<&Area>, is_in_city: bool) -> bool {
    let box_words = ["box", "suite", "apt", "unit"];
    let is_box = box_words.iter().any(|word| key(part).contains(word));
    let is_number = part.parse::<f64>().is_ok() || matches!(Point::parse(part), Ok(Some(_)));
    if is_number || Area::find(part).is_some() || (!is_box && split_tail(part, zip_code).is_some())
    {
        return true;
    }
    // `Ct` ends a street more often than it means Connecticut.
    if let Some((name, own_state)) = split_state(part)
        && (own_state.code != "CT" || !is_street_or_vicinity(part))
        && split_tail(name, |name| lookup::towns(name, Some(own_state)).pop()).is_some()
    {
        return true;
    }
    let least_in_state = if is_in_city { TOWN_POPULATION } else { 0 };
    lookup::towns(part, None).iter().any(|town| {
        town.has_people(GREAT_CITY_POPULATION)
            || (town.state() == state && town.has_people(least_in_state))
    })
}

/// The five digits of `10001` or `10001-1234`.
fn zip_code(text: &str) -> Option<String> {
    let (zip, extension) = text.split_at_checked(5)?;
    let digits = extension.trim_start_matches(['-', '–', ' ']);
    let is_extension = extension.is_empty() || is_digits(digits.as_bytes(), 4);
    (is_digits(zip.as_bytes(), 5) && is_extension).then(|| zip.to_owned())
}

fn is_digits(text: &[u8], length: usize) -> bool {
    text.len() == length && text.iter().all(u8::is_ascii_digit)
}

fn is_street_or_vicinity(text: &str) -> bool {
    let is_vicinity = |word: &String| VICINITY_WORDS.split(' ').any(|known| known == word);
    text.starts_with(|c: char| c.is_ascii_digit())
        || key(text).starts_with("pobox")
        || (!text.is_empty() && words(text).iter().all(is_vicinity))
}

/// The ZIP, once the words before it agree: `Paris 75001` is not in Texas.
fn with_zip(before: &str, code: &str) -> Result<Location, Error> {
    let Some(zip) = tables::zip(code) else {
        return town_for_unknown_zip(before, code);
    };
    let (label, place) = (zip.short_label(), Place::Circle(zip));
    match split_tail(before, Area::find) {
        Some((rest, state)) if Some(state) == place.state() => narrow(rest, &label, place, true),
        _ if matches!(key(before).as_str(), "zip" | "zipcode") => Ok(place.into()),
        _ => narrow(before, &label, place, false),
    }
}

fn town_for_unknown_zip(before: &str, code: &str) -> Result<Location, Error> {
    let town = split_state(before).and_then(|_| by_name(before, None).ok());
    let Some(Location { place, note }) = town else {
        return Err(Error::Argument(format!(
            "\"{code}\" is not a known US ZIP (military ZIPs have no place). Check it, or give a \
             town with its state, or lat,lon."
        )));
    };
    let note = Some(match note {
        Some(Note::Unused(words)) => Note::Unused(format!("{words}, {code}")),
        _ => Note::UnknownZip(code.into()),
    });
    Ok(Location { place, note })
}
