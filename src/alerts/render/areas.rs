//! The names of an alert's areas. NWS writes Gaston County as `Gaston, NC`, which is a town 400 km
//! away, so a county is labelled as one.

use std::collections::HashMap;

use super::budget;
use crate::{
    alerts::{Alert, Subject},
    place::{Code, County, name::key},
    text::cut,
};

/// The alert's areas, those of the place asked about first.
pub fn areas(alert: &Alert, subject: &Subject) -> Vec<String> {
    let home = subject.state();
    let own = own_code(alert, subject);
    let own_stem = own.and_then(County::of).map(County::stem);
    // A forecast zone often bears its county's name. Backwards, so that a county outdoes its city.
    let mut by_stem = HashMap::new();
    for county in alert
        .counties
        .iter()
        .rev()
        .filter_map(|&code| County::of(code))
    {
        by_stem.insert((county.stem(), county.code.area), county);
    }

    let mut labels = Vec::new();
    for (name, code) in with_codes(alert) {
        let area = code.or(only_area(alert)).map(|code| code.area);
        let suffix = area
            .map(|area| format!(", {}", area.code))
            .unwrap_or_default();
        let bare = name.strip_suffix(&suffix).unwrap_or(name);
        let stem = key(bare);
        let county = code
            .and_then(County::of)
            .filter(|county| county.stem() == stem);
        let county = county.or_else(|| by_stem.get(&(stem.clone(), area?)).copied());
        let name = cut(name, budget::AREA_NAME);
        let label = match (county, area) {
            (Some(county), _) => {
                format!("{}{}{suffix}", cut(bare, budget::AREA_NAME), county.kind())
            }
            (None, Some(area)) if Some(area) != home && !name.ends_with(&suffix) => {
                format!("{name} ({})", area.code)
            }
            (None, _) => name.into_owned(),
        };
        let is_own = own.is_some() && (code == own || county.map(|county| county.code) == own);
        let is_part = own_stem.as_ref().is_some_and(|own| stem.contains(own));
        labels.push(((!is_own, !is_part, area != home), label));
    }
    labels.sort_by_key(|(order, _)| *order);
    if labels.is_empty() {
        return from_codes(alert);
    }
    labels.into_iter().map(|(_, label)| label).collect()
}

/// The county or marine zone of the alert that is nearest the place.
fn own_code(alert: &Alert, subject: &Subject) -> Option<Code> {
    match subject {
        Subject::Nation | Subject::Area(_) => None,
        Subject::County(county) => Some(county.code),
        Subject::Circle(around) => {
            let nearest_first = around.outlines.iter().map(|&(code, _)| code);
            let mut codes = around
                .county
                .map(|county| county.code)
                .into_iter()
                .chain(nearest_first);
            codes.find(|&code| alert.names(code))
        }
    }
}

/// The names come in the order of the zone codes, where there are as many.
fn with_codes(alert: &Alert) -> impl Iterator<Item = (&str, Option<Code>)> {
    let names = alert.area_names();
    let is_aligned = alert.zones.len() == names.len();
    let mut codes = alert.zones.iter().copied().filter(move |_| is_aligned);
    names.into_iter().map(move |name| (name, codes.next()))
}

/// A code of the alert, if all of them are in one state.
fn only_area(alert: &Alert) -> Option<Code> {
    let (first, others) = alert.area_codes().split_first()?;
    others
        .iter()
        .all(|other| other.area == first.area)
        .then_some(*first)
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
