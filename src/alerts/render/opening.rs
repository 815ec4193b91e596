//! The top of an answer, which is never left out: the count, the cautions and the tally.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    areas::areas,
    budget,
    heading::{heading, miles},
    time::Clock,
};
use crate::{
    alerts::{
        Filter, Selection, Subject, feed::FRESH_MINUTES, filter::Matches, nearness::Nearness,
        selection::SelectedAlert,
    },
    place::{Area, Note, Surroundings, URGENT_REACH_KM},
    text::{count, list},
};

const NO_OFFSHORE: &str =
    "Offshore warnings are not covered, only coastal waters; see https://www.weather.gov/marine.";

pub fn opening(
    selection: &Selection,
    note: Option<&Note>,
    filter: Option<&Filter>,
    matches: &Matches,
    clock: Clock,
) -> String {
    let mut lines = vec![format!(
        "{}{}.",
        title(selection, clock),
        nearness_counts(selection)
    )];
    lines.extend(cautions(selection));
    lines.extend(note.map(reading));
    if !selection.alerts.is_empty() {
        match filter {
            Some(filter) => lines.extend(filter_lines(filter, matches, &selection.subject)),
            None => lines.push(format!(
                "By event:{}",
                tally(&matches.kept, &selection.subject)
            )),
        }
    }
    match &selection.subject {
        Subject::Area(area) => lines.extend(area_scope(area)),
        Subject::Circle(surroundings) => lines.push(circle_scope(surroundings, selection)),
        Subject::Nation | Subject::County(_) => {}
    }
    lines.extend(farther_emergencies(selection));
    lines.join("\n")
}

/// `3 active alerts for Boone, NC (Watauga County) as of …`
pub fn title(selection: &Selection, clock: Clock) -> String {
    let alerts = match selection.alerts.len() {
        0 => "No active alerts".into(),
        number => count(number, "active alert"),
    };
    let place = match &selection.subject {
        Subject::Nation => "the United States".into(),
        Subject::Area(area) if area.is_marine => {
            format!("{} (marine area {})", area.name, area.code)
        }
        Subject::Area(area) => area.name.into(),
        Subject::County(county) => county.to_string(),
        Subject::Circle(surroundings) => circle_name(surroundings),
    };
    format!("{alerts} for {place} as of {}", clock.now_in_full())
}

/// What the reader must know to trust the rest.
pub fn cautions(selection: &Selection) -> Vec<String> {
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

/// Coordinates have no state of their own, so their county shows it.
fn circle_name(surroundings: &Surroundings) -> String {
    let label = surroundings.circle.short_label();
    match surroundings.county {
        _ if surroundings.is_on_water => format!("{label} (on the water)"),
        Some(county) if surroundings.circle.state().is_none() => format!("{label} ({county})"),
        Some(county) if !county.name.is_empty() => format!("{label} ({})", county.name),
        _ => label,
    }
}

fn nearness_counts(selection: &Selection) -> String {
    let mut numbers = BTreeMap::new();
    for selected in &selection.alerts {
        let kind = match selected.nearness {
            None => continue,
            Some(Nearness::Here) => (0, "here"),
            Some(Nearness::PossiblyHere) => (1, "possibly here"),
            Some(Nearness::ElsewhereInCounty | Nearness::Away(_)) => (2, "nearby"),
            Some(Nearness::SomewhereIn(_) | Nearness::NoPlaceGiven) => {
                (3, "that could not be placed")
            }
        };
        *numbers.entry(kind).or_insert(0) += 1;
    }
    let mut text = String::new();
    for ((_, words), number) in numbers {
        let separator = if text.is_empty() { ':' } else { ',' };
        text += &format!("{separator} {number} {words}");
    }
    text
}

fn reading(note: &Note) -> String {
    match note {
        Note::Unused(words) => format!("That place stands in for \"{words}\"; lat,lon is exact."),
        Note::UnknownZip(zip) => format!("ZIP {zip} is not known, so the town was used."),
        Note::NamesakeCounty(county) => {
            format!("This is the town. For the county, ask with `location` \"{county}\".")
        }
    }
}

fn filter_lines(filter: &Filter, matches: &Matches, subject: &Subject) -> Vec<String> {
    let verb = if matches.kept.len() == 1 {
        "matches"
    } else {
        "match"
    };
    let mut first = format!("{} {verb} \"{}\"", matches.kept.len(), filter.text);
    if matches.by_text {
        first += " (looked for in the text and areas, since no alert has that name)";
    }
    if matches.kept.is_empty() {
        first += ".";
    } else {
        first += &format!(":{}", tally(&matches.kept, subject));
    }
    let mut lines = vec![first];
    if !matches.others.is_empty() {
        lines.push(format!(
            "Also active (ask without `event` for these):{}",
            tally(&matches.others, subject)
        ));
    }
    let mut emergencies = Vec::new();
    for selected in matches
        .others
        .iter()
        .filter(|other| other.alert.is_emergency())
    {
        emergencies.push(with_areas(selected, subject));
    }
    if !emergencies.is_empty() {
        lines.push(format!(
            "Emergencies among them:\n- {}",
            list(&emergencies, "\n- ", budget::UNLISTED_EMERGENCIES)
        ));
    }
    lines
}

fn with_areas(selected: &SelectedAlert, subject: &Subject) -> String {
    let areas = list(
        &areas(&selected.alert, subject),
        "; ",
        budget::EMERGENCY_AREAS,
    );
    format!("{}: {areas}", heading(selected))
}

/// Counts by name, worst first; for the nation, with the states.
fn tally(alerts: &[&SelectedAlert], subject: &Subject) -> String {
    let is_nation = matches!(subject, Subject::Nation);
    let mut kinds: BTreeMap<_, (usize, BTreeSet<&str>)> = BTreeMap::new();
    for selected in alerts {
        let (number, states) = kinds.entry(selected.alert.kind_rank()).or_default();
        *number += 1;
        for code in selected.alert.area_codes() {
            states.insert(code.area.code);
        }
    }
    let mut counts = Vec::new();
    for ((.., name), (number, states)) in kinds {
        let mut text = format!("{number} {name}");
        if is_nation && !states.is_empty() {
            text += &format!(": {}", Vec::from_iter(states).join(" "));
        }
        counts.push(text);
    }
    if is_nation {
        return format!("\n- {}", list(&counts, "\n- ", budget::TALLY));
    }
    format!(" {}.", list(&counts, ", ", budget::TALLY))
}

fn area_scope(area: &Area) -> Option<String> {
    if area.is_marine {
        return area.lacks_offshore_warnings().then(|| NO_OFFSHORE.into());
    }
    let whole = if area.is_state() {
        "state"
    } else {
        "territory"
    };
    let waters: Vec<String> = area
        .waters()
        .map(|code| format!("`state` {code}"))
        .collect();
    if waters.is_empty() {
        return Some(format!("This covers the whole {whole}."));
    }
    Some(format!(
        "This covers the whole {whole} but not its waters; for those, ask with only {}.",
        waters.join(" or ")
    ))
}

fn circle_scope(surroundings: &Surroundings, selection: &Selection) -> String {
    let (radius, reach) = (miles(surroundings.circle.radius_km), miles(URGENT_REACH_KM));
    let mut text = format!("Checked within {radius} mi of the centre");
    if radius < reach {
        text += &format!(", and {reach} mi for urgent alerts");
    }
    text += ".";
    if selection
        .alerts
        .iter()
        .any(|selected| !selected.may_be_here())
    {
        let place = if surroundings.circle.state().is_some() {
            "town"
        } else {
            "area"
        };
        text += &format!(" A nearby alert may cover part of the {place}.");
    }
    if surroundings.is_on_water
        && surroundings
            .touched()
            .any(|code| code.area.lacks_offshore_warnings())
    {
        text += &format!(" {NO_OFFSHORE}");
    }
    text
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
        kinds.push(format!(
            "{name} in {}",
            list(&areas, "; ", budget::FARTHER_EMERGENCIES)
        ));
    }
    if kinds.is_empty() {
        return None;
    }
    Some(format!(
        "Farther off in {}: {}. For those, ask with only `state` {}.",
        state.name,
        kinds.join(". "),
        state.code
    ))
}
