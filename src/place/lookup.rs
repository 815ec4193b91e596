//! US towns and counties by name.

use super::{
    Area, Circle, County, Location, Note, Place, Surroundings, circle::Population, tables,
};
use crate::{
    error::{Doubt, Error},
    text::name::{key, split_tail, words},
};

const MAX_CANDIDATES: usize = 8;
/// A town wins over its namesakes when it is this many times larger.
pub const DOMINANCE: u32 = 10;
/// The tables count towns of 500 and more, so an uncounted one may be nearly that large.
const ASSUMED_POPULATION: u32 = 400;
/// Below this, a town may be less known than the county of its name.
const WELL_KNOWN_POPULATION: u32 = 50_000;

/// `Boone, NC` as its name and its state.
pub fn split_state(text: &str) -> Option<(&str, &'static Area)> {
    let (name, area) = split_tail(text, Area::find)?;
    (!area.is_marine && !name.is_empty()).then_some((name, area))
}

/// The towns of that name or nickname, largest first.
pub fn towns(name: &str, state: Option<&Area>) -> Vec<Circle> {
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
    let mut spellings = vec![key.to_owned()];
    // The tables name a township in full only where the bare name means something else.
    let township = ["chartertownship", "township", "twp"]
        .iter()
        .find_map(|kind| key.strip_suffix(kind));
    if let Some(bare) = township.or(key.strip_prefix("townshipof")) {
        spellings.extend([format!("{bare}township"), bare.into()]);
    }
    for kind in ["cityof", "townof", "villageof", "boroughof"] {
        spellings.extend(key.strip_prefix(kind).map(String::from));
    }
    let mut found = spellings.iter().map(|key| tables::towns(key, state));
    found.find(|towns| !towns.is_empty()).unwrap_or_default()
}

/// The one town or county that `name` means; `None` when nothing has that name.
pub fn find(name: &str, state: Option<&'static Area>) -> Result<Option<Location>, Error> {
    if name.contains(',') {
        return Ok(None);
    }
    // `Utah, UT` repeats the state; it does not mean Utah County.
    if let Some(state) = state
        && Area::find(name) == Some(state)
        && key(name) != "newyork"
    {
        return Ok(Some(Place::Area(state).into()));
    }
    let towns = towns(name, state);
    let counties = counties(name, state);
    if towns.is_empty() && counties.is_empty() {
        return Ok(None);
    }
    let doubt = match state {
        None if tables::has(tables::ABROAD, &key(name)) => Doubt::Abroad,
        None if tables::has(tables::LANDMARKS, &key(name)) => Doubt::Landmark,
        _ => Doubt::Namesakes,
    };
    if doubt == Doubt::Namesakes
        && !spells_a_lesser_town(name, &towns)
        && let Some(location) = settle(&towns, &counties, state.is_some())
    {
        return Ok(Some(location));
    }
    Err(Error::Ambiguous {
        name: name.into(),
        candidates: candidates(&towns, &counties),
        doubt,
    })
}

fn counties(name: &str, state: Option<&Area>) -> Vec<County> {
    // Before a state, `Co` is no longer Colorado.
    match split_tail(name, |last| (key(last) == "co").then_some(())) {
        Some((county, ())) if state.is_some() => tables::counties(&(key(county) + "county"), state),
        _ => tables::counties(&key(name), state),
    }
}

/// `La Due` is a hamlet's exact name, and also how someone might write Ladue.
fn spells_a_lesser_town(name: &str, towns: &[Circle]) -> bool {
    let typed = words(name);
    let is_spelt =
        |town: &Circle| town.population != Population::NeedsState && words(&town.name) == typed;
    let Some(index @ 1..) = towns.iter().position(is_spelt) else {
        return false;
    };
    towns.first().map(|town| town.state()) == towns.get(index).map(|town| town.state())
}

/// The dominant town, else the only county. Without a state, obscure towns count for less.
fn settle(towns: &[Circle], counties: &[County], has_state: bool) -> Option<Location> {
    let may_win = |town: &&Circle| match town.population {
        Population::NeedsState => has_state,
        Population::Uncounted => has_state || counties.is_empty(),
        _ => true,
    };
    if let Some(largest) = towns.first().filter(may_win) {
        let rivals = towns
            .iter()
            .filter(|town| has_state || town.population != Population::NeedsState);
        return dominant(rivals).map(|_| with_namesake_county(largest, counties));
    }
    match counties {
        [county] => Some(Place::County(*county).into()),
        _ => None,
    }
}

/// The first of towns sorted by size, if it dwarfs the next.
fn dominant<'a>(mut towns: impl Iterator<Item = &'a Circle>) -> Option<&'a Circle> {
    let largest = towns.next()?;
    let rival = towns
        .next()
        .map_or(0, |next| next.population.people().max(ASSUMED_POPULATION));
    (largest.population.people() >= rival * DOMINANCE).then_some(largest)
}

/// The town, with a note if it is small and a county elsewhere in its state has its name.
fn with_namesake_county(town: &Circle, counties: &[County]) -> Location {
    let namesake = counties
        .iter()
        .find(|county| Some(county.code.area) == town.state());
    let mut location = Location::from(Place::Circle(town.clone()));
    if let Some(&county) = namesake
        && town.population.people() < WELL_KNOWN_POPULATION
        && county_of(town) != Some(county)
    {
        location.note = Some(Note::NamesakeCounty(county));
    }
    location
}

pub fn county_of(town: &Circle) -> Option<County> {
    Surroundings::of(town)?.county
}

/// The largest towns and counties, each in a form that resolves to it when sent back.
fn candidates(towns: &[Circle], counties: &[County]) -> Vec<String> {
    let mut candidates = Vec::new();
    for town in towns.iter().take(MAX_CANDIDATES) {
        let in_state = towns.iter().filter(|other| other.state() == town.state());
        if dominant(in_state.clone()) == Some(town) {
            candidates.push(format!("\"{}\"", town.short_label()));
            continue;
        }
        let county = county_of(town).filter(|county| !county.name.is_empty());
        let mut neighbours =
            in_state.filter(|other| *other != town && other.centre.km_to(town.centre) < 200.0);
        candidates.push(match county {
            Some(county) if !neighbours.any(|other| county_of(other) == Some(county)) => {
                format!("\"{}, {county}\"", town.name)
            }
            _ => format!("\"{}\" ({})", town.centre, town.short_label()),
        });
    }
    for county in counties.iter().take(MAX_CANDIDATES) {
        candidates.push(format!("\"{county}\""));
    }
    if towns.len().max(counties.len()) > MAX_CANDIDATES {
        candidates.push("or the name with another state or county".into());
    }
    candidates
}
