//! The lines that tell a reader what is in force at a circle's centre, and what is only near it.

use jiff::Timestamp;

use super::{
    budget, groups,
    heading::{describe, whereabouts, with_notes},
    time::Clock,
};
use crate::{
    alerts::{nearness::Nearness, selected::SelectedAlert},
    text::list,
};

/// `2 here, 1 nearby`. `none` is the word for no alert here.
pub fn counts(alerts: &[&SelectedAlert], none: &str) -> String {
    let number = |is_of_kind: fn(&SelectedAlert) -> bool| {
        alerts.iter().filter(|alert| is_of_kind(alert)).count()
    };
    let possibly = number(|alert| alert.nearness == Some(Nearness::PossiblyHere));
    let here = number(SelectedAlert::is_here) - possibly;
    let unplaced = number(SelectedAlert::is_unplaced);
    let mut parts = Vec::new();
    if here + possibly + unplaced == 0 {
        parts.push(format!("{none} here"));
    }
    for (number, words) in [
        (here, "here"),
        (possibly, "possibly here"),
        (number(SelectedAlert::is_nearby), "nearby"),
        (unplaced, "that could not be placed"),
    ] {
        if number > 0 {
            parts.push(format!("{number} {words}"));
        }
    }
    parts.join(", ")
}

/// `Here: …` and `Nearby, not here: …`, led by the one that holds the first entry.
pub fn verdict(
    alerts: &[SelectedAlert],
    first_entry: Option<&SelectedAlert>,
    none: &str,
    clock: Clock,
) -> Vec<String> {
    let names = |is_of_kind: fn(&SelectedAlert) -> bool| {
        let alerts = alerts.iter().filter(|alert| is_of_kind(alert));
        name_all(alerts.collect(), clock)
    };
    let unplaced = names(SelectedAlert::is_unplaced);
    let none = if unplaced.is_some() {
        "none found"
    } else {
        none
    };
    let here = names(SelectedAlert::is_here).unwrap_or(none.into());
    let nearby = names(SelectedAlert::is_nearby);
    let mut lines = vec![format!("Here: {here}.")];
    lines.push(match nearby {
        Some(nearby) => format!("Nearby, not here: {nearby}."),
        None => format!("Nearby: {none}."),
    });
    if first_entry.is_some_and(SelectedAlert::is_nearby) {
        lines.reverse();
    }
    lines.extend(unplaced.map(|names| format!("Not placed, so possibly here: {names}.")));
    lines
}

/// Alerts that would read alike are counted together. Emergencies lead, and are never cut.
fn name_all(mut alerts: Vec<&SelectedAlert>, clock: Clock) -> Option<String> {
    alerts.sort_by_key(|selected| !selected.alert.is_emergency());
    let mut names = Vec::new();
    let mut size = budget::VERDICT_LINE;
    for alike in groups(alerts, |selected| likeness(selected, clock)) {
        names.push(name_alike(&alike, clock)?);
        if alike.first()?.alert.is_emergency() {
            size = size.max(names.join("; ").len());
        }
    }
    (!names.is_empty()).then(|| list(&names, "; ", size))
}

fn likeness(selected: &SelectedAlert, clock: Clock) -> impl Ord {
    let alert = &selected.alert;
    let how_here = whereabouts(selected).filter(|_| selected.is_here());
    let place = (alert.is_marine(), how_here, selected.is_approaching());
    let timing = (clock.is_ahead(alert.start), alert.validity.is_ending());
    (alert.name(), place, timing)
}

/// `2 Tornado Warning (nearest edge 3 mi W, moving this way)`, or `Flood Watch until 5:00 PM`.
fn name_alike(alike: &[&SelectedAlert], clock: Clock) -> Option<String> {
    let (worst, nearest) = (alike.first()?, SelectedAlert::nearest(alike)?);
    let alert = &nearest.alert;
    let mut notes = Vec::from_iter(whereabouts(nearest).filter(|words| words != "here"));
    if nearest.is_approaching() {
        notes.push("moving this way".into());
    }
    if let Some(&mark) = worst.marks.last().filter(|_| !alert.is_emergency()) {
        let share = if alike.len() > 1 { "at worst " } else { "" };
        notes.push(format!("{share}{}", describe(mark)));
    }
    if alert.validity.is_ending() {
        notes.push("expiring".into());
    }
    let mut text = with_notes(alert.name(), &notes);
    if alike.len() > 1 {
        text = format!("{} {text}", alike.len());
    }
    let start = alike.iter().filter_map(|one| one.alert.start).min();
    if clock.is_ahead(start) {
        text += &format!(" from {}", clock.briefly(start?));
    }
    let ends: Option<Vec<Timestamp>> = alike.iter().map(|one| one.alert.end).collect();
    match ends.and_then(|ends| ends.into_iter().max()) {
        Some(end) if !clock.is_ahead(Some(end)) => text += ", past its end but still listed",
        Some(end) if nearest.is_here() => text += &format!(" until {}", clock.briefly(end)),
        _ => {}
    }
    Some(text)
}
