//! The names of an alert's areas. NWS writes Gaston County as `Gaston, NC`, which is a town 400 km
//! away, so a county is labelled as one.

use super::budget;
use crate::{
    alerts::{Alert, Subject, nearness::nearest_zone},
    place::{Area, Code, County},
    text::{cut, name::key},
};

/// The alert's areas, those of the place asked about first. A label has the state if it is a
/// county's, or lies outside that place's state.
pub fn areas(alert: &Alert, subject: &Subject) -> Vec<String> {
    let names = alert.area_names();
    if names.is_empty() {
        return from_codes(alert);
    }
    let (home, (own_zone, own_county)) = (subject.state(), own_codes(alert, subject));
    let own_stem = own_county.and_then(County::of).map(County::stem);
    let counties = alert.counties.iter().copied().filter_map(County::of);
    let counties = Vec::from_iter(counties.map(|county| (county.stem(), county)));
    let only_area = only_area(alert);
    let mut areas = Vec::new();
    for (index, name) in names.iter().enumerate() {
        // The names come in the order of the zone codes, where there are as many.
        let zone = alert.zones.get(index).copied();
        let zone = zone.filter(|_| alert.zones.len() == names.len());
        let state = zone.map(|zone| zone.area).or(only_area);
        let letters = state.map_or("", |state| state.code);
        let name = cut(name, budget::AREA_NAME);
        let bare = name.strip_suffix(&format!(", {letters}")).unwrap_or(&name);
        let stem = key(bare);
        // A forecast zone often bears its county's name.
        let own = zone.and_then(County::of).map(|own| (own.stem(), own));
        let mut candidates = own.iter().chain(&counties);
        let label =
            match candidates.find(|(name, one)| *name == stem && Some(one.code.area) == state) {
                Some((_, county)) => format!("{bare}{}, {letters}", county.kind()),
                None if state.is_some() && state != home && bare == name => {
                    format!("{name} ({letters})")
                }
                None => name.to_string(),
            };
        let is_own = zone.is_some() && zone == own_zone;
        let is_in_own_county = own_stem.as_ref().is_some_and(|own| stem.contains(own));
        areas.push(([!is_own, !is_in_own_county, state != home], label));
    }
    areas.sort_by_key(|&(order, _)| order);
    areas.into_iter().map(|(_, label)| label).collect()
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
