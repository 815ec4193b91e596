//! US towns and counties by name.

use super::{
    Area, Place, Spot, check_state,
    name::{key, split_tail, trim},
    tables::{self, Town},
};
use crate::error::Error;

const MAX_CANDIDATES: usize = 8;
/// A town wins over its namesakes when it is this many times larger.
pub const DOMINANCE: u32 = 10;
/// The tables count towns of 500 and more, so an uncounted one may be nearly that large.
const UNCOUNTED_POPULATION: u32 = 400;
/// Below this, a town may be less known than the county of its name.
const WELL_KNOWN_POPULATION: u32 = 50_000;

/// Alone, these mean something far larger than the hamlet or county that bears the name.
const REGIONS: [&str; 10] = [
    "carolina",
    "central",
    "dakota",
    "gulf",
    "home",
    "midwest",
    "newengland",
    "panhandle",
    "west",
    "yellowstone",
];

/// A town or county, with or without its state after it.
pub fn named(text: &str, within: Option<&'static Area>) -> Result<Place, Error> {
    let text = trim(text);
    // The last words of `Port Washington` only look like a state, so both readings are tried.
    let whole = || find(text, within);
    let Some((name, state)) = split_state(text) else {
        return whole().unwrap_or_else(|| Err(not_found(text, within)));
    };
    if let Err(contradiction) = check_state(text, Some(state), within) {
        return whole().unwrap_or(Err(contradiction));
    }
    find(name, Some(state))
        .or_else(|| after_street(name, state))
        .or_else(whole)
        .unwrap_or_else(|| Err(not_found(name, Some(state))))
}

pub fn split_state(text: &str) -> Option<(&str, &'static Area)> {
    split_tail(text, |tail| Area::find(tail).filter(|area| !area.is_marine))
        .filter(|(name, _)| !name.is_empty())
}

pub fn towns(name: &str, state: Option<&Area>) -> Vec<Town> {
    let key = key(name);
    let key = match key.as_str() {
        "nyc" | "newyorkcity" => "newyork",
        "la" => "losangeles",
        "sf" => "sanfrancisco",
        "dc" => "washington",
        "okc" => "oklahomacity",
        "slc" => "saltlakecity",
        "nola" => "neworleans",
        "philly" => "philadelphia",
        "vegas" => "lasvegas",
        key => key,
    };
    tables::towns(key, state)
}

fn not_found(name: &str, state: Option<&Area>) -> Error {
    Error::PlaceNotFound {
        name: name.into(),
        state: state.map(|state| state.name),
    }
}

/// The town in `12 Elm St, Boone`. Not so for `London, Ontario`, whatever state `CA` may be.
fn after_street(text: &str, state: &'static Area) -> Option<Result<Place, Error>> {
    let (before, name) = text.rsplit_once(',')?;
    let follows_street = before
        .rsplit(',')
        .next()?
        .contains(|c: char| c.is_ascii_digit());
    if tables::is_also_abroad(&key(name)) && !follows_street {
        return None;
    }
    let mut found = find(name, Some(state))?;
    if let Ok(Place::Spot(town)) = &mut found {
        town.note = Some(format!(
            "The town was used, not \"{before}\"; a ZIP or coordinates would be closer."
        ));
    }
    Some(found)
}

/// `None` when nothing has that name.
fn find(name: &str, state: Option<&'static Area>) -> Option<Result<Place, Error>> {
    let key = match split_tail(name, |last| (key(last) == "co").then_some(())) {
        // Before a state, `Co` is no longer Colorado.
        Some((county, ())) if state.is_some() && !county.is_empty() => key(county) + "county",
        _ => key(name),
    };
    if name.contains(',') {
        return None;
    }
    // `Utah, UT` repeats the state; it does not mean Utah County.
    if let Some(state) = state.filter(|&state| Area::find(name) == Some(state) && key != "newyork")
    {
        return Some(Ok(Place::Area(state)));
    }
    let also_abroad = state.is_none() && tables::is_also_abroad(&key);
    let is_doubtful = also_abroad || (state.is_none() && REGIONS.contains(&key.as_str()));
    let ambiguous = |mut candidates: Vec<String>| {
        if candidates.len() > MAX_CANDIDATES {
            candidates.splice(MAX_CANDIDATES.., ["or the name with another state".into()]);
        }
        Some(Err(Error::Ambiguous {
            name: name.into(),
            candidates,
            also_abroad,
        }))
    };

    let towns = towns(name, state);
    // Postal names are too obscure to mean anything without their state.
    let counted = towns
        .iter()
        .take_while(|town| town.population > 0 || state.is_some());
    match dominant(counted.clone()) {
        Some(town) if !is_doubtful => return Some(Ok(Place::Spot(with_county_hint(town)))),
        _ if counted.count() > 0 => return ambiguous(offer(&towns)),
        _ => {}
    }
    match tables::counties(&key, state).as_slice() {
        [] if towns.is_empty() => None,
        [county] if !is_doubtful => Some(Ok(Place::County(county.clone()))),
        counties => ambiguous(
            counties
                .iter()
                .map(|county| format!("\"{county}\""))
                .chain(offer(&towns))
                .collect(),
        ),
    }
}

/// The first of towns sorted by size, if it dwarfs the next.
fn dominant<'a>(mut towns: impl Iterator<Item = &'a Town>) -> Option<&'a Town> {
    let largest = towns.next()?;
    let rival = towns
        .next()
        .map_or(0, |next| next.population.max(UNCOUNTED_POPULATION));
    (largest.population >= rival * DOMINANCE).then_some(largest)
}

/// Each town in a form that resolves to it when sent back.
fn offer(towns: &[Town]) -> Vec<String> {
    let describe = |town: &Town| {
        let Spot {
            point,
            state,
            counties,
            ..
        } = &town.spot;
        let label = town.spot.short_label();
        if dominant(towns.iter().filter(|other| other.spot.state == *state))
            .is_some_and(|best| best.spot == town.spot)
        {
            return format!("\"{label}\"");
        }
        let county = counties.first().map(|county| format!(", {}", county.name));
        let people = (town.population > 1).then(|| format!(", population {}", town.population));
        format!(
            "\"{point}\" ({label}{}{})",
            county.unwrap_or_default(),
            people.unwrap_or_default()
        )
    };
    towns.iter().map(describe).collect()
}

/// NWS writes Henderson County as `Henderson, NC`, and the town of that name is 400 km away.
fn with_county_hint(town: &Town) -> Spot {
    let mut spot = town.spot.clone();
    if town.population < WELL_KNOWN_POPULATION {
        let namesakes = tables::counties(&key(&spot.name), spot.state);
        if !namesakes
            .iter()
            .any(|county| spot.counties.contains(county))
        {
            spot.note = namesakes
                .first()
                .map(|county| format!("This is the town. For the county, ask for \"{county}\"."));
        }
    }
    spot
}
