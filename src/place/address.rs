//! Places given by number (ZIPs, coordinates and NWS codes) or as an address. Words that are not
//! used are either noted or refused, never dropped in silence.

use super::{
    Area, Circle, Code, County, Location, Note, Place, Point, contradiction,
    lookup::{self, split_state},
    tables,
};
use crate::{
    error::Error,
    text::name::{key, split_tail, trim},
};

/// Farther than this from its ZIP, a town is a different place.
const ZIP_REACH_KM: f64 = 80.0;
/// Without a state, only a name this well known is taken for a second place.
const CITY_POPULATION: u32 = 100_000;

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
                return Ok(Some(Place::County(county).into()));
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

/// A town or county, with or without its state after it.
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
        return Err(contradiction(text, said));
    }
    if let Some(state) = state
        && let Some(location) = town_after_other_words(name, state)?
    {
        return Ok(location);
    }
    Err(Error::PlaceNotFound {
        name: name.into(),
        state: state.map(|state| state.name),
    })
}

/// The town in `12 Elm St, Boone`, or in `Medina, Bandera County`.
fn town_after_other_words(text: &str, state: &'static Area) -> Result<Option<Location>, Error> {
    let is_town =
        |name: &str| (!lookup::towns(name, Some(state)).is_empty()).then(|| name.to_owned());
    let split = match (split_tail(text, is_town), text.rsplit_once(',')) {
        (Some(split), _) if is_street(split.0) && !text.contains(',') => Some(split),
        (_, parts) => parts.map(|(before, name)| (trim(before), trim(name).to_owned())),
    };
    let Some((before, name)) = split else {
        return Ok(None);
    };
    // `London, Ontario` is not in California, whatever `CA` may be.
    if tables::has(tables::ABROAD, &key(&name)) && !before.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let Some(Location { place, .. }) = lookup::find(&name, Some(state))? else {
        return Ok(None);
    };
    if let Place::County(county) = place {
        let mut towns = lookup::towns(before, Some(state));
        towns.retain(|town| lookup::county_of(town) == Some(county));
        if let [town] = towns.as_slice() {
            return Ok(Some(Place::Circle(town.clone()).into()));
        }
    }
    let whole = if let Place::Circle(town) = &place {
        Some(town)
    } else {
        None
    };
    let note = leave_unused(before, Some(state), whole)?;
    Ok(Some(Location { place, note }))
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

fn is_street(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || key(text).starts_with("pobox")
}

/// The ZIP, once the words before it agree: `Paris 75001` is not in Texas.
fn with_zip(before: &str, code: &str) -> Result<Location, Error> {
    let before = if matches!(key(before).as_str(), "zip" | "zipcode") {
        ""
    } else {
        before
    };
    let Some(zip) = tables::zip(code) else {
        return town_for_unknown_zip(before, code);
    };
    let contradiction = Error::Contradiction {
        place: before.into(),
        other: zip.short_label(),
    };
    let Some(rest) = without_state(before, &zip) else {
        return Err(contradiction);
    };
    let has_state = rest != before;
    let is_confirmed = has_state || before.is_empty() || is_street(before);
    let last_part = rest.rsplit(',').next().unwrap_or_default();
    let note = match split_near_town(rest, &zip) {
        Some((street, town)) => {
            let note = leave_unused(street, zip.state(), Some(&town))?;
            let is_its_town =
                zip.name.ends_with(&town.name) || town.centre.km_to(zip.centre) < zip.radius_km;
            if is_its_town {
                note
            } else {
                Some(Note::Unused(before.into()))
            }
        }
        None if is_confirmed && lookup::towns(last_part, zip.state()).is_empty() => {
            leave_unused(rest, zip.state(), Some(&zip))?
        }
        None => return Err(contradiction),
    };
    Ok(Location {
        place: Place::Circle(zip),
        note,
    })
}

/// `text` less the ZIP's state, if it ends in that. `None` if it ends in another state.
fn without_state<'a>(text: &'a str, zip: &Circle) -> Option<&'a str> {
    let Some((head, state)) = split_tail(text, Area::find) else {
        return Some(text);
    };
    if Some(state) == zip.state() {
        return Some(head);
    }
    // `Washington 20500` names a town. `Ct` and `NE` end streets, but `TX` is always a state.
    let ends_in_town = split_near_town(text, zip).is_some();
    let ends_street = is_street(text) && !text.contains(',') && matches!(state.code, "CT" | "NE");
    (ends_in_town || ends_street).then_some(text)
}

/// Splits off the last words of `text` if they name a town near the ZIP.
fn split_near_town<'a>(text: &'a str, zip: &Circle) -> Option<(&'a str, Circle)> {
    let is_near = |town: &Circle| town.centre.km_to(zip.centre) < ZIP_REACH_KM;
    split_tail(text, |name| {
        lookup::towns(name, zip.state()).into_iter().find(is_near)
    })
}

fn town_for_unknown_zip(before: &str, code: &str) -> Result<Location, Error> {
    if split_state(before).is_some()
        && let Ok(Location {
            place: place @ Place::Circle(_),
            note,
        }) = by_name(before, None)
    {
        let note = match note {
            Some(Note::Unused(words)) => Note::Unused(format!("{words}, {code}")),
            _ => Note::UnknownZip(code.into()),
        };
        return Ok(Location {
            place,
            note: Some(note),
        });
    }
    Err(Error::Argument(format!(
        "\"{code}\" is not a known US ZIP (military ZIPs have no place). Check it, or give a town \
         with its state, or lat,lon."
    )))
}

/// A note on leftover words, unless they name a place of their own beyond `whole`.
fn leave_unused(
    words: &str,
    state: Option<&Area>,
    whole: Option<&Circle>,
) -> Result<Option<Note>, Error> {
    let mut separated = format!("{} ", words.to_lowercase());
    for conjunction in [" and ", " or ", " to ", " vs "] {
        separated = separated.replace(conjunction, ",");
    }
    for part in separated.split([',', ';', '/', '&', '|']) {
        if is_another_place(trim(part), state, whole) {
            return Err(Error::TwoPlaces(words.into()));
        }
    }
    Ok((!words.is_empty()).then(|| Note::Unused(words.into())))
}

fn is_another_place(part: &str, state: Option<&Area>, whole: Option<&Circle>) -> bool {
    let is_box = ["box", "suite", "apt", "unit"]
        .iter()
        .any(|word| part.contains(word));
    let is_number =
        part.parse::<f64>().is_ok() || Point::parse(part).is_ok_and(|point| point.is_some());
    if is_number || (!is_box && split_tail(part, zip_code).is_some()) {
        return true;
    }
    let mut towns = lookup::towns(part, state);
    if towns.is_empty() {
        if Area::find(part).is_some() {
            return true;
        }
        towns = match split_state(part) {
            Some((name, state)) => lookup::towns(name, Some(state)),
            None => lookup::towns(part, None)
                .into_iter()
                .filter(|town| town.population.people() > CITY_POPULATION)
                .collect(),
        };
    }
    // `Brooklyn, New York` is one place, and `Minneapolis, St. Paul` two.
    let is_district = |town: &Circle| {
        whole.is_some_and(|whole| {
            town.centre.km_to(whole.centre) < whole.radius_km
                && town.population.people() <= whole.population.people() / 2
        })
    };
    !towns.is_empty() && !towns.iter().any(is_district)
}
