//! The names of an alert's areas. NWS writes Gaston County as `Gaston, NC`, which is a town 400 km
//! away, so a county is labelled as one.

use std::collections::HashMap;

use super::budget;
use crate::{
    alerts::{Alert, Subject},
    place::{Area, Code, County, name::key},
    text::cut,
};

/// The alert's areas, those of the place asked about first.
pub fn areas(alert: &Alert, subject: &Subject) -> Vec<String> {
    let home = subject.state();
    let own = own_code(alert, subject);
    let own_stem = own.and_then(County::of).map(County::stem);
    let counties = counties_by_stem(alert);
    let names = alert.area_names();
    let only_area = only_area(alert);
    let mut labels = Vec::new();
    for (index, name) in names.iter().enumerate() {
        // The names come in the order of the zone codes, where there are as many.
        let code = alert.zones.get(index).copied();
        let code = code.filter(|_| alert.zones.len() == names.len());
        let area = code.map(|code| code.area).or(only_area);
        let name = cut(name, budget::AREA_NAME);
        let state = area.map_or("", |area| area.code);
        let bare = name.strip_suffix(&format!(", {state}")).unwrap_or(&name);
        let stem = key(bare);
        let county = match code.and_then(County::of) {
            Some(county) => Some(county).filter(|county| county.stem() == stem),
            None => counties.get(&(stem.clone(), state)).copied(),
        };
        let label = match county {
            Some(county) => format!("{bare}{}, {state}", county.kind()),
            None if area.is_some() && area != home && bare == name => format!("{name} ({state})"),
            None => name.to_string(),
        };
        let is_own = own.is_some() && county.map(|county| county.code).or(code) == own;
        let is_part_of_own = own_stem.as_ref().is_some_and(|own| stem.contains(own));
        labels.push(([!is_own, !is_part_of_own, area != home], label));
    }
    if labels.is_empty() {
        return from_codes(alert);
    }
    labels.sort_by_key(|(order, _)| *order);
    labels.into_iter().map(|(_, label)| label).collect()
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

/// The county or marine zone of the alert that is nearest the place.
fn own_code(alert: &Alert, subject: &Subject) -> Option<Code> {
    let around = match subject {
        Subject::Nation | Subject::Area(_) => return None,
        Subject::County(county) => return Some(county.code),
        Subject::Circle(around) => around,
    };
    let centre = around.county.iter().map(|county| county.code);
    let nearest_first = around.outlines.iter().map(|&(code, _)| code);
    centre.chain(nearest_first).find(|&code| alert.names(code))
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
