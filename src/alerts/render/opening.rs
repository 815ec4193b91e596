//! The top of an answer, which is never left out: the count, the verdict or tally, and the cautions.

use std::collections::BTreeMap;

use super::{
    areas::areas,
    tally::{matched, tally},
    time::Clock,
    verdict::{counts, verdict},
};
use crate::{
    alerts::{
        Alert, Filter, Importance, Selection, Subject, alert::Kind, coverage, filter::Matches,
    },
    geo::{Area, AreaKind, County},
    place::Note,
    text::{count, list},
};

/// The bytes for the areas of one kind of emergency.
const EMERGENCY_AREAS: usize = 350;

pub fn opening(
    selection: &Selection,
    notes: &[Note],
    filter: Option<&Filter>,
    matches: &Matches,
) -> Vec<String> {
    let (alerts, subject) = (&selection.alerts, &selection.subject);
    let now = Clock::of_place(selection).now_in_full();
    let are_all_nearby = !alerts.is_empty() && alerts.iter().all(|one| one.nearness.is_nearby());
    let relation = if are_all_nearby { "near" } else { "for" };
    let title = format!("{relation} {} as of {now}", name(subject));
    let total = count(alerts.len(), "active alert");

    let mut lines = Vec::new();
    if alerts.is_empty() {
        lines.push(format!("No active alerts {title}."));
    } else if subject.is_circle() {
        let all: Vec<_> = alerts.iter().collect();
        lines.push(format!("{total} {title}: {}.", counts(&all, selection)));
        let first_entry = matches.kept.first().copied().or(alerts.first());
        lines.extend(verdict(selection, first_entry));
    } else {
        lines.push(format!("{total} {title}."));
        // Emergencies must be named within the first three lines. The tally names them first, but a
        // filter takes its place and a caution pushes it down, so then they get a line of their own.
        if filter.is_some() || !selection.problems.is_empty() {
            lines.extend(emergencies(selection));
        }
    }
    for problem in &selection.problems {
        lines.push(format!(
            "Caution: incomplete. NWS may have more, as {problem}."
        ));
    }
    lines.extend(notes.iter().map(Note::to_string));
    match filter {
        _ if alerts.is_empty() => {}
        Some(filter) => lines.push(matched(filter, matches, selection)),
        None if subject.is_circle() => {}
        None => {
            let tally = tally(&matches.kept, subject.is_nation());
            lines.push(format!("By event:{tally}"));
        }
    }
    if let Subject::Area(state) = subject
        && !state.is_marine()
    {
        lines.push(state_scope(state));
    }
    lines.extend(coverage::limits(subject));
    lines.extend(farther_emergencies(selection));
    lines
}

fn name(subject: &Subject) -> String {
    match subject {
        Subject::Nation => "the United States".into(),
        Subject::Area(area) if area.is_marine() => {
            format!("{} (marine area {})", area.name, area.code)
        }
        Subject::Area(area) => area.name.into(),
        Subject::Counties(counties) => {
            let names: Vec<String> = counties.iter().map(County::to_string).collect();
            names.join(" and ")
        }
        Subject::Circle(surroundings) => surroundings.heading(),
    }
}

fn state_scope(area: &Area) -> String {
    let whole = match area.kind {
        AreaKind::State => "state",
        AreaKind::Territory => "territory",
        AreaKind::Marine => "marine area",
    };
    let waters: Vec<String> = area
        .waters
        .iter()
        .map(|code| format!("`state` {code}"))
        .collect();
    if waters.is_empty() {
        return format!("This covers the whole {whole}.");
    }
    let waters = waters.join(" or ");
    format!("This covers the whole {whole} but not its waters; for those, ask with only {waters}.")
}

fn emergencies(selection: &Selection) -> Option<String> {
    let alerts = selection.alerts.iter().map(|selected| &*selected.alert);
    let emergencies = alerts.filter(|alert| alert.importance == Importance::Emergency);
    let places = kinds_and_areas(emergencies, &selection.subject)?;
    Some(format!("In force: {places}."))
}

/// These also catch a town that was taken for the county of its name.
fn farther_emergencies(selection: &Selection) -> Option<String> {
    let state = selection.subject.state()?;
    let emergencies = selection.farther_emergencies.iter().map(|alert| &**alert);
    let places = kinds_and_areas(emergencies, &Subject::Area(state))?;
    let (name, code) = (state.name, state.code);
    Some(format!(
        "Farther off in {name}: {places}. For those, ask get_alerts with only `state` {code}."
    ))
}

/// `Tornado Emergency in Grady County, OK. Flash Flood Emergency in Carter County, OK`
fn kinds_and_areas<'a>(
    alerts: impl Iterator<Item = &'a Alert>,
    subject: &Subject,
) -> Option<String> {
    let mut places: BTreeMap<Kind, Vec<String>> = BTreeMap::new();
    for alert in alerts {
        let known = places.entry(alert.kind()).or_default();
        known.extend(areas(alert, subject));
    }
    let home = subject.state().map_or("", |state| state.code);
    let mut kinds = Vec::new();
    for (kind, mut areas) in places {
        areas.sort();
        areas.dedup();
        areas.sort_by_key(|area| !area.ends_with(home));
        let areas = list(&areas, "; ", EMERGENCY_AREAS);
        kinds.push(format!("{} in {areas}", kind.name));
    }
    (!kinds.is_empty()).then(|| kinds.join(". "))
}
