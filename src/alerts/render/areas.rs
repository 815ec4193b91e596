//! The names of an alert's areas. NWS writes Gaston County as `Gaston, NC`, which is a town 400 km
//! away, so a county is labelled as one.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

use crate::{
    alerts::{Alert, Subject, nearness::nearest_zone},
    geo::{Area, Code, County},
    text::{cut, name::key},
};

/// Marine zones have names as long as sentences.
const NAME_SIZE: usize = 200;

/// The alert's areas: those of the place asked about first, and then the most populous.
pub fn areas(alert: &Alert, subject: &Subject) -> Vec<String> {
    let names = alert.area_names();
    if names.is_empty() {
        return from_codes(alert);
    }
    let home = subject.state();
    let own_county = own_county(alert, subject);
    let own_zone = match subject {
        Subject::Circle(at) => nearest_zone(alert, at).map(|zone| zone.code),
        _ => own_county,
    };
    let own_county = own_county.and_then(County::of).map(County::stem);
    let counties = counties_by_name(alert);
    let only_area = only_area(alert);
    // The names come in the order of the zone codes, where there are as many.
    let is_paired = alert.zones.len() == names.len();
    let mut areas = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let zone = alert.zones.get(index).copied().filter(|_| is_paired);
        let state = zone.map(|zone| zone.area).or(only_area);
        let name = cut(name, NAME_SIZE);
        let county = state.and_then(|state| counties.get(&(state.code, key(bare(&name, state)))));
        let closeness = Closeness {
            is_own_zone: zone.is_some() && zone == own_zone,
            names_own_county: own_county
                .as_ref()
                .is_some_and(|own| key(&name).contains(own)),
            is_in_own_state: state == home,
            population: zone
                .and_then(Code::population)
                .or(county.map(|county| county.population)),
        };
        areas.push((closeness, label(&name, state, county, home)));
    }
    areas.sort_by_key(|&(closeness, _)| Reverse(closeness));
    areas.into_iter().map(|(_, label)| label).collect()
}

/// The sort key for an area: first how well it matches the place asked about, and then its
/// population.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Closeness {
    is_own_zone: bool,
    names_own_county: bool,
    is_in_own_state: bool,
    population: Option<u32>,
}

/// An alert's counties, by their state's code and the key of their bare name.
type CountiesByName = HashMap<(&'static str, String), County>;

/// Virginia has a county and a city of Roanoke. NWS then writes `City of Roanoke` for the city, so the
/// bare name is the county's. A city's number is the higher, and the first of a name is kept.
fn counties_by_name(alert: &Alert) -> CountiesByName {
    let codes: BTreeSet<Code> = alert.codes().collect();
    let mut counties = HashMap::new();
    for county in codes.into_iter().filter_map(County::of) {
        counties
            .entry((county.code.area.code, county.stem()))
            .or_insert(county);
    }
    counties
}

/// `Gaston County, NC` for a county, and for a forecast zone that has its county's name. Any other
/// name is followed by its state only if that differs from the place's own.
fn label(name: &str, state: Option<&Area>, county: Option<&County>, home: Option<&Area>) -> String {
    let Some(own) = state else { return name.into() };
    match county {
        Some(county) => format!("{}{}, {}", bare(name, own), county.kind(), own.code),
        None if state != home && bare(name, own) == name => format!("{name} ({})", own.code),
        None => name.into(),
    }
}

/// `Gaston` of `Gaston, NC`.
fn bare<'a>(name: &'a str, state: &Area) -> &'a str {
    let before_state = name
        .strip_suffix(state.code)
        .and_then(|rest| rest.strip_suffix(", "));
    before_state.unwrap_or(name)
}

/// Of the alert's counties, the one that the place lies in, or else the nearest.
fn own_county(alert: &Alert, subject: &Subject) -> Option<Code> {
    let is_named = |code: &Code| code.is_county && alert.names(*code);
    match subject {
        Subject::Nation | Subject::Area(_) => None,
        Subject::Counties(counties) => counties.iter().map(|one| one.code).find(is_named),
        Subject::Circle(at) => at.outlines.iter().map(|zone| zone.code).find(is_named),
    }
}

/// The alert's state or marine area, if it has just one.
fn only_area(alert: &Alert) -> Option<&'static Area> {
    let (first, others) = alert.area_codes().split_first()?;
    let is_only = others.iter().all(|other| other.area == first.area);
    is_only.then_some(first.area)
}

fn from_codes(alert: &Alert) -> Vec<String> {
    let mut labels = Vec::new();
    for &code in alert.area_codes() {
        labels.push(match County::of(code) {
            Some(county) => county.to_string(),
            None => format!("part of {}", code.area.name),
        });
    }
    labels.dedup();
    if labels.is_empty() {
        labels.push("area not given".into());
    }
    labels
}
