//! US towns, counties and islands by name, and which of several namesakes is meant.

use std::cmp::Reverse;

use super::{Location, Note, Place, error::not_found, spelling, state_or_city};
use crate::{
    error::{Ambiguity, Error},
    geo::{Area, Circle, County, Surroundings, tables},
    text::name::{key, words},
};

const MAX_CANDIDATES: usize = 8;
/// A town wins over its namesakes when it is this many times larger.
pub const DOMINANCE: u32 = 10;
/// The tables count towns of 500 and more, so an uncounted one may be nearly that large.
const ASSUMED_POPULATION: u32 = 400;
/// A smaller place is a hamlet, and whoever gives its name alone likely means something else.
const TOWN_POPULATION: u32 = 2_500;
/// Below this, a town may be less known than the county of its name.
pub const WELL_KNOWN_POPULATION: u32 = 50_000;
/// Namesakes farther apart than this cannot share a county.
const WIDEST_COUNTY_KM: f64 = 200.0;

/// The one place of that name, or an error that lists the candidates.
pub fn find(name: &str, state: Option<&'static Area>) -> Result<Location, Error> {
    // `Utah, UT` is the state. It does not mean Utah County.
    if let Some(area) = state_or_city::area_and_no_city(name, state) {
        return Ok(Place::Area(area).into());
    }
    if let Some(island) = tables::island(&key(name), state) {
        return Ok(Location {
            place: Place::Counties(island.counties),
            notes: vec![Note::Island(island.name)],
        });
    }
    let towns = towns(name, state);
    let counties = counties(name, state);
    if towns.is_empty() && counties.is_empty() {
        return Err(not_found(name, state));
    }
    // Even with a state, a county with the name of a park or of another state needs the word
    // County. Three-letter airport codes are exempt, since `Lee, VA` is not an airport.
    let is_unsure = state.is_none() || (towns.is_empty() && name.len() > 3);
    let ambiguity = match state {
        None if tables::is_also_abroad(&key(name)) => Ambiguity::Abroad,
        _ if is_unsure && tables::is_a_landmark(&key(name)) => Ambiguity::Landmark,
        Some(_) if towns.is_empty() && Area::find(name).is_some() => Ambiguity::State,
        _ => Ambiguity::Namesakes,
    };
    if ambiguity == Ambiguity::Namesakes
        && !is_exact_name_of_smaller_town(name, &towns)
        && let Some(location) = choose(&towns, &counties, state.is_some())
    {
        return Ok(location);
    }
    Err(Error::Ambiguous {
        name: name.into(),
        ambiguity,
        candidates: candidates(&towns, &towns, &counties),
    })
}

/// Whether at least one place has the name.
pub fn is_known(name: &str, state: Option<&Area>) -> bool {
    !towns(name, state).is_empty()
        || !counties(name, state).is_empty()
        || tables::island(&key(name), state).is_some()
        || Area::find(name).is_some_and(|area| state.is_none_or(|state| state == area))
}

/// The towns of that name, largest first, and then any districts of cities.
pub fn towns(name: &str, state: Option<&Area>) -> Vec<Circle> {
    let mut towns = towns_as_spelt(name, state);
    if towns.is_empty() {
        for spelling in spelling::written_out(name) {
            towns.extend(towns_as_spelt(&spelling, state));
        }
    }
    towns.sort_by_key(|town| (town.is_district(), Reverse(town.population)));
    towns
}

fn towns_as_spelt(name: &str, state: Option<&Area>) -> Vec<Circle> {
    for key in spelling::town_keys(name) {
        let towns = tables::towns(&key, state);
        if !towns.is_empty() {
            return towns;
        }
    }
    Vec::new()
}

/// The counties of that name, largest first.
pub fn counties(name: &str, state: Option<&Area>) -> Vec<County> {
    let mut typed = key(name);
    // `Buncombe Co` alone would be in Colorado. Once the state is known, `Co` can only be short for
    // County.
    if state.is_some() && words(name).last().is_some_and(|word| word == "co") {
        typed = format!("{}county", typed.strip_suffix("co").unwrap_or(&typed));
    }
    if let Some(stem) = typed.strip_suffix("county") {
        typed = format!("{}county", spelling::without_nickname(stem));
    }
    tables::counties(&typed, state)
}

pub fn county_of(town: &Circle) -> Option<County> {
    Surroundings::of(town)?.county
}

/// `La Due` is a hamlet's exact name, and also how someone might write Ladue, in the same state.
fn is_exact_name_of_smaller_town(name: &str, towns: &[Circle]) -> bool {
    let typed = words(name);
    let spelt = towns.iter().find(|town| words(&town.name) == typed);
    match (spelt, towns.first()) {
        (Some(spelt), Some(largest)) => spelt != largest && spelt.state() == largest.state(),
        _ => false,
    }
}

/// The dominant town, or else the only county. `None` if the name is ambiguous.
///
/// The test is stricter without a state: `Chimney Rock` is too small to be assumed, and `Clark` may
/// well mean the far larger Clark County.
fn choose(towns: &[Circle], counties: &[County], has_state: bool) -> Option<Location> {
    let has_counted_town = towns.iter().any(|town| town.population.is_some());
    if towns.is_empty() || (!has_state && !has_counted_town) {
        let [county] = counties else { return None };
        return Some(Place::Counties(vec![*county]).into());
    }
    let town = dominant(towns)?;
    // A county of its name may be better known than a small town that lies elsewhere.
    let mut rivals = Vec::new();
    if !town.has_people(WELL_KNOWN_POPULATION) && !counties.is_empty() {
        let own_county = county_of(town);
        rivals.extend(
            counties
                .iter()
                .filter(|&&county| Some(county) != own_county),
        );
    }
    // A county's figure counts only its towns, which hold about half of its people.
    let is_outweighed = rivals
        .iter()
        .any(|county: &County| !town.has_people(2 * county.population));
    if !has_state && (is_outweighed || !town.has_people(TOWN_POPULATION)) {
        return None;
    }
    let in_its_state = rivals
        .into_iter()
        .find(|county| Some(county.code.area) == town.state());
    Some(Location {
        place: Place::Circle(town.clone()),
        notes: Vec::from_iter(in_its_state.map(Note::NamesakeCounty)),
    })
}

/// The first of `towns`, which are sorted largest first, if it is far larger than the others. A
/// town that is not well known also loses if a district in its state has the name. The only town of
/// a name is dominant at any size.
fn dominant(towns: &[Circle]) -> Option<&Circle> {
    let (largest, others) = towns.split_first()?;
    for other in others {
        let is_a_rival = if other.is_district() {
            other.state() == largest.state() && !largest.has_people(WELL_KNOWN_POPULATION)
        } else {
            !largest.has_people(other.people().max(ASSUMED_POPULATION) * DOMINANCE)
        };
        if is_a_rival {
            return None;
        }
    }
    Some(largest)
}

/// The largest towns and counties, each in a form that resolves to it when sent back.
/// `namesakes` are all the towns of the name, from which each of `towns` must be told apart.
pub fn candidates(towns: &[Circle], namesakes: &[Circle], counties: &[County]) -> Vec<String> {
    let mut candidates = Vec::new();
    for town in towns.iter().take(MAX_CANDIDATES) {
        candidates.push(label_among(town, namesakes));
    }
    for county in counties.iter().take(MAX_CANDIDATES) {
        candidates.push(format!("\"{county}\""));
    }
    if towns.len().max(counties.len()) > MAX_CANDIDATES {
        candidates.push("or the name with another state or county".into());
    }
    candidates
}

/// The town with its state if that identifies it, or else with its county, or else as coordinates.
fn label_among(town: &Circle, namesakes: &[Circle]) -> String {
    let mut in_its_state = namesakes.to_vec();
    in_its_state.retain(|other| other.state() == town.state());
    if dominant(&in_its_state) == Some(town) {
        return format!("\"{}\"", town.short_label());
    }
    if let Some(county) = county_of(town).filter(|county| !county.name.is_empty()) {
        let shares_the_county = in_its_state.iter().any(|other| {
            other != town
                && other.centre.km_to(town.centre) < WIDEST_COUNTY_KM
                && county_of(other) == Some(county)
        });
        if !shares_the_county {
            return format!("\"{}, {county}\"", town.name);
        }
    }
    format!("\"{}\" ({})", town.centre, town.short_label())
}
