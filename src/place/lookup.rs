//! US towns and counties by name.

use super::{Area, Circle, County, Location, Note, Place, Surroundings, tables};
use crate::{
    error::{Doubt, Error},
    text::name::{key, split_tail, words},
};

const MAX_CANDIDATES: usize = 8;
/// A town wins over its namesakes when it is this many times larger.
pub const DOMINANCE: u32 = 10;
/// The tables count towns of 500 and more, so an uncounted one may be nearly that large.
const ASSUMED_POPULATION: u32 = 400;
/// A smaller place is a hamlet, and whoever gives its name alone likely means something else.
pub const TOWN_POPULATION: u32 = 2_500;
/// Below this, a town may be less known than the county of its name.
pub const WELL_KNOWN_POPULATION: u32 = 50_000;

/// `Boone, NC` as its name and its state.
pub fn split_state(text: &str) -> Option<(&str, &'static Area)> {
    let (name, area) = split_tail(text, Area::find)?;
    (!area.is_marine() && !name.is_empty()).then_some((name, area))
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
    if let Some((island, counties)) = tables::island(&key(name), state) {
        let (place, note) = (Place::Counties(counties), Some(Note::Island(island)));
        return Ok(Some(Location { place, note }));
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
    let candidates = candidates(&towns, &counties);
    Err(Error::Ambiguous(name.into(), doubt, candidates))
}

pub fn counties(name: &str, state: Option<&Area>) -> Vec<County> {
    // Before a state, `Co` is no longer Colorado.
    match split_tail(name, |last| (key(last) == "co").then_some(())) {
        Some((county, ())) if state.is_some() => tables::counties(&(key(county) + "county"), state),
        _ => tables::counties(&key(name), state),
    }
}

/// `La Due` is a hamlet's exact name, and also how someone might write Ladue.
fn spells_a_lesser_town(name: &str, towns: &[Circle]) -> bool {
    let typed = words(name);
    let is_spelt = |town: &Circle| words(&town.name) == typed;
    let Some(index @ 1..) = towns.iter().position(is_spelt) else {
        return false;
    };
    towns.first().map(|town| town.state()) == towns.get(index).map(|town| town.state())
}

/// The dominant town, else the only county.
fn settle(towns: &[Circle], counties: &[County], has_state: bool) -> Option<Location> {
    if towns
        .iter()
        .all(|town| !has_state && town.population.is_none())
    {
        let [county] = counties else { return None };
        return Some(Place::Counties(vec![*county]).into());
    }
    let town = dominant(towns.iter())?;
    // A county of its name may be better known than a small town that lies elsewhere.
    let mut rivals = counties.to_vec();
    rivals.retain(|&county| {
        !town.has_people(WELL_KNOWN_POPULATION) && county_of(town) != Some(county)
    });
    let is_outweighed = rivals
        .iter()
        .any(|county| !town.has_people(2 * county.population));
    if !has_state && (is_outweighed || !town.has_people(TOWN_POPULATION)) {
        return None;
    }
    let in_its_state = rivals
        .into_iter()
        .find(|county| Some(county.code.area) == town.state());
    let (place, note) = (
        Place::Circle(town.clone()),
        in_its_state.map(Note::NamesakeCounty),
    );
    Some(Location { place, note })
}

/// The first of towns sorted by size, if it dwarfs the next.
fn dominant<'a>(mut towns: impl Iterator<Item = &'a Circle>) -> Option<&'a Circle> {
    let largest = towns.next()?;
    let people = |town: &Circle| town.population.unwrap_or(0).max(ASSUMED_POPULATION);
    let rival = towns.next().map_or(0, people);
    largest.has_people(rival * DOMINANCE).then_some(largest)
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
