//! The names of an alert's areas. NWS writes Gaston County as `Gaston, NC`, which is a town 400 km
//! away, so a county is labelled as one.

use std::collections::HashMap;

use super::budget;
use crate::{
    alerts::{Alert, Subject, nearness::nearest_zone},
    place::{Area, Code, County},
    text::{cut, name::key},
};

/// One of an alert's areas, with what its codes tell of it.
struct NamedArea {
    label: String,
    /// Its name as a key, without the state.
    stem: String,
    zone: Option<Code>,
    state: Option<&'static Area>,
}

/// The alert's areas, those of the place asked about first.
pub fn areas(alert: &Alert, subject: &Subject) -> Vec<String> {
    let home = subject.state();
    let mut areas = named_areas(alert, home);
    if areas.is_empty() {
        return from_codes(alert);
    }
    let (zone, county) = own_codes(alert, subject);
    let county_stem = county.and_then(County::of).map(County::stem);
    areas.sort_by_cached_key(|area| {
        let is_own = area.zone.is_some() && area.zone == zone;
        let is_in_county = county_stem
            .as_ref()
            .is_some_and(|own| area.stem.contains(own));
        [!is_own, !is_in_county, area.state != home]
    });
    areas.into_iter().map(|area| area.label).collect()
}

/// In NWS's order. A label has the state if it is a county's, or lies outside `home`.
fn named_areas(alert: &Alert, home: Option<&Area>) -> Vec<NamedArea> {
    let counties = counties_by_stem(alert);
    let names = alert.area_names();
    let only_area = only_area(alert);
    let mut areas = Vec::new();
    for (index, name) in names.iter().enumerate() {
        // The names come in the order of the zone codes, where there are as many.
        let code = alert.zones.get(index).copied();
        let code = code.filter(|_| alert.zones.len() == names.len());
        let state = code.map(|code| code.area).or(only_area);
        let letters = state.map_or("", |state| state.code);
        let name = cut(name, budget::AREA_NAME);
        let bare = name.strip_suffix(&format!(", {letters}")).unwrap_or(&name);
        let stem = key(bare);
        let county = match code.and_then(County::of) {
            Some(county) => Some(county).filter(|county| county.stem() == stem),
            None => counties.get(&(stem.clone(), letters)).copied(),
        };
        let lacks_state = state.is_some() && state != home && bare == name;
        let label = match county {
            Some(county) => format!("{bare}{}, {letters}", county.kind()),
            None if lacks_state => format!("{name} ({letters})"),
            None => name.to_string(),
        };
        areas.push(NamedArea {
            label,
            stem,
            zone: code,
            state,
        });
    }
    areas
}

/// A forecast zone often bears its county's name. The keys are that name and the state's code.
fn counties_by_stem(alert: &Alert) -> HashMap<(String, &'static str), County> {
    let mut counties = HashMap::new();
    for county in alert.counties.iter().copied().filter_map(County::of) {
        let stem = (county.stem(), county.code.area.code);
        counties.entry(stem).or_insert(county);
    }
    counties
}

/// The alert's zone and its county that cover the place, else its nearest ones.
fn own_codes(alert: &Alert, subject: &Subject) -> (Option<Code>, Option<Code>) {
    let is_named = |code: &Code| code.is_county && alert.names(*code);
    match subject {
        Subject::Nation | Subject::Area(_) => (None, None),
        Subject::Counties(counties) => {
            let county = counties.iter().map(|county| county.code).find(is_named);
            (county, county)
        }
        Subject::Circle(surroundings) => {
            let mut nearest_first = surroundings.outlines.iter().map(|&(code, _)| code);
            let zone = nearest_zone(alert, surroundings).map(|(zone, _)| zone);
            (zone, nearest_first.find(is_named))
        }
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
