//! The names of an alert's areas. NWS writes Gaston County as `Gaston, NC`, which is a town 400 km
//! away, so a county is labelled as one.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

use super::budget;
use crate::{
    alerts::{Alert, Subject, nearness::nearest_zone},
    place::{Area, Code, County},
    text::{cut, name::key},
};

/// The alert's areas, those of the place asked about first.
pub fn areas(alert: &Alert, subject: &Subject) -> Vec<String> {
    let names = alert.area_names();
    if names.is_empty() {
        return from_codes(alert);
    }
    let home = subject.state();
    let own = OwnCodes::of(alert, subject);
    let own_county = own.county.and_then(County::of).map(County::stem);
    let counties = counties_by_name(alert);
    let only_area = only_area(alert);
    // The names come in the order of the zone codes, where there are as many.
    let is_paired = alert.zones.len() == names.len();
    let mut areas = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let zone = alert.zones.get(index).copied().filter(|_| is_paired);
        let state = zone.map(|zone| zone.area).or(only_area);
        let name = cut(name, budget::AREA_NAME);
        let closeness = Closeness {
            is_own_zone: zone.is_some() && zone == own.zone,
            names_own_county: own_county
                .as_ref()
                .is_some_and(|own| key(&name).contains(own)),
            is_in_own_state: state == home,
        };
        let label = match state {
            Some(state) => label(&name, state, &counties, closeness.is_in_own_state),
            None => name.into_owned(),
        };
        areas.push((closeness, label));
    }
    areas.sort_by_key(|&(closeness, _)| Reverse(closeness));
    areas.into_iter().map(|(_, label)| label).collect()
}

/// How surely an area is that of the place asked about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Closeness {
    is_own_zone: bool,
    names_own_county: bool,
    is_in_own_state: bool,
}

/// An alert's counties, by their state's code and the key of their bare name.
type CountiesByName = HashMap<(&'static str, String), County>;

fn counties_by_name(alert: &Alert) -> CountiesByName {
    let codes: BTreeSet<Code> = alert.codes().collect();
    let counties = codes.into_iter().filter_map(County::of);
    counties
        .map(|county| ((county.code.area.code, county.stem()), county))
        .collect()
}

/// `Gaston County, NC` for a county, and for a forecast zone that bears its county's name. Any other
/// name gets its state only if that is not the place's own.
fn label(name: &str, state: &'static Area, counties: &CountiesByName, is_home: bool) -> String {
    let letters = state.code;
    let bare = name.strip_suffix(&format!(", {letters}")).unwrap_or(name);
    match counties.get(&(letters, key(bare))) {
        Some(county) => format!("{bare}{}, {letters}", county.kind()),
        None if !is_home && bare == name => format!("{name} ({letters})"),
        None => name.into(),
    }
}

/// The alert's zone and its county that cover the place, else its nearest ones.
#[derive(Default)]
struct OwnCodes {
    zone: Option<Code>,
    county: Option<Code>,
}

impl OwnCodes {
    fn of(alert: &Alert, subject: &Subject) -> Self {
        match subject {
            Subject::Nation | Subject::Area(_) => Self::default(),
            Subject::Counties(counties) => {
                let county = first_named_county(alert, counties.iter().map(|county| county.code));
                Self {
                    zone: county,
                    county,
                }
            }
            Subject::Circle(surroundings) => {
                let nearest_first = surroundings.outlines.iter().map(|zone| zone.code);
                Self {
                    zone: nearest_zone(alert, surroundings).map(|zone| zone.code),
                    county: first_named_county(alert, nearest_first),
                }
            }
        }
    }
}

fn first_named_county(alert: &Alert, mut codes: impl Iterator<Item = Code>) -> Option<Code> {
    codes.find(|&code| code.is_county && alert.names(code))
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
