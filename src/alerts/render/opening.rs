//! The top of an answer, which is never left out: the count, the verdict or tally, and the cautions.

use std::collections::BTreeMap;

use super::{
    areas::areas,
    budget,
    tally::{matched, tally},
    time::Clock,
    verdict::{counts, verdict},
};
use crate::{
    alerts::{Filter, Selection, Subject, feed::FRESH_MINUTES, filter::Matches},
    place::{Area, County, Note, Surroundings},
    text::{count, list},
};

const NO_OFFSHORE: &str =
    "Offshore warnings are not covered, only coastal waters; see https://www.weather.gov/marine.";
const NO_TSUNAMI: &str = "Tsunami alerts for Hawaii, the Pacific islands and the Caribbean may be \
    missing here; see https://www.tsunami.gov.";
const OFF_LAND: &str = "These coordinates lie off US land, and only US areas were checked.";

/// The opening lines of `get_alerts`, to stand above a weather report. `None` is a failed check.
pub fn above_weather(selection: Option<&Selection>) -> String {
    let Some(selection) = selection else {
        return "Alerts could not be checked, so their status is unknown; try get_alerts.".into();
    };
    let mut text = opening(selection, None, None, &Matches::all(&selection.alerts));
    if !selection.alerts.is_empty() {
        text += "\nCall get_alerts for what to do.";
    }
    text
}

pub fn opening(
    selection: &Selection,
    note: Option<Note>,
    filter: Option<&Filter>,
    matches: &Matches,
) -> String {
    let (alerts, subject) = (&selection.alerts, &selection.subject);
    let clock = Clock::of_place(subject, selection.now);
    let is_circle = matches!(subject, Subject::Circle(_));
    // Only a whole feed can show that there is none.
    let none = if selection.gaps.is_empty() {
        "none"
    } else {
        "none found"
    };

    let mut lines = Vec::new();
    let title = format!("for {} as of {}", name(subject), clock.now_in_full());
    let total = count(alerts.len(), "active alert");
    if alerts.is_empty() {
        lines.push(format!("No active alerts {title}."));
    } else if is_circle {
        let counts = counts(&Vec::from_iter(alerts), none);
        lines.push(format!("{total} {title}: {counts}."));
        let first_entry = matches.kept.first().copied().or(alerts.first());
        lines.extend(verdict(alerts, first_entry, none, clock));
    } else {
        lines.push(format!("{total} {title}."));
    }
    lines.extend(cautions(selection));
    lines.extend(note.map(|note| note.to_string()));
    if let Some(filter) = filter.filter(|_| !alerts.is_empty()) {
        lines.push(matched(filter, matches, subject, none));
    } else if !alerts.is_empty() && !is_circle {
        let is_nation = matches!(subject, Subject::Nation);
        lines.push(format!("By event:{}", tally(&matches.kept, is_nation)));
    }
    lines.extend(limits(subject));
    lines.extend(farther_emergencies(selection));
    lines.join("\n")
}

fn name(subject: &Subject) -> String {
    match subject {
        Subject::Nation => "the United States".into(),
        Subject::Area(area) if area.is_marine() => {
            format!("{} (marine area {})", area.name, area.code)
        }
        Subject::Area(area) => area.name.into(),
        Subject::Counties(counties) => {
            Vec::from_iter(counties.iter().map(County::to_string)).join(" and ")
        }
        Subject::Circle(surroundings) => circle_name(surroundings),
    }
}

/// Coordinates have no state of their own, so their county shows it.
fn circle_name(surroundings: &Surroundings) -> String {
    let label = surroundings.circle.short_label();
    match surroundings.county {
        _ if surroundings.is_on_water => format!("{label} (on the water)"),
        Some(county) if surroundings.is_off_land() => format!("{label} (near {county})"),
        Some(county) if surroundings.circle.state().is_none() => format!("{label} ({county})"),
        Some(county) if !county.name.is_empty() => format!("{label} ({})", county.name),
        _ => label,
    }
}

/// What the reader must know to trust the rest.
fn cautions(selection: &Selection) -> Vec<String> {
    let mut cautions = Vec::new();
    for gap in &selection.gaps {
        cautions.push(format!("Caution: incomplete. NWS may have more, as {gap}."));
    }
    if selection.disagrees_with_clock {
        cautions.push(format!(
            "Caution: NWS's reply is over {FRESH_MINUTES} minutes from this machine's clock, so it \
             may be out of date."
        ));
    }
    cautions
}

/// What the answer does not cover, though its reader might think so.
fn limits(subject: &Subject) -> Vec<String> {
    let mut lines = Vec::new();
    let mut area = subject.state();
    match subject {
        Subject::Area(state) if !state.is_marine() => lines.push(state_scope(state)),
        Subject::Circle(surroundings) if surroundings.is_off_land() => {
            lines.push(OFF_LAND.into());
            area = surroundings.areas.first().copied();
        }
        _ => {}
    }
    if area.is_some_and(Area::lacks_offshore_warnings) {
        lines.push(NO_OFFSHORE.into());
    }
    if area.is_none_or(Area::may_lack_tsunami_alerts) {
        lines.push(NO_TSUNAMI.into());
    }
    lines
}

fn state_scope(area: &Area) -> String {
    let whole = area.kind;
    let waters = Vec::from_iter(area.waters.iter().map(|code| format!("`state` {code}")));
    if waters.is_empty() {
        return format!("This covers the whole {whole}.");
    }
    let waters = waters.join(" or ");
    format!("This covers the whole {whole} but not its waters; for those, ask with only {waters}.")
}

/// These also catch a town that was taken for the county of its name.
fn farther_emergencies(selection: &Selection) -> Option<String> {
    let state = selection.subject.state()?;
    let mut places: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for alert in &selection.farther_emergencies {
        let known = places.entry(alert.kind_rank()).or_default();
        known.extend(areas(alert, &Subject::Area(state)));
    }
    let mut kinds = Vec::new();
    for ((.., name), mut areas) in places {
        areas.sort_by_cached_key(|area| (!area.ends_with(state.code), area.clone()));
        areas.dedup();
        let areas = list(&areas, "; ", budget::FARTHER_EMERGENCIES);
        kinds.push(format!("{name} in {areas}"));
    }
    if kinds.is_empty() {
        return None;
    }
    let (kinds, name, code) = (kinds.join(". "), state.name, state.code);
    Some(format!(
        "Farther off in {name}: {kinds}. For those, ask get_alerts with only `state` {code}."
    ))
}
