//! The lines that tell a reader what is in force at a circle's centre, and what is only near it.
//!
//! A model often repeats these lines and nothing else, so each word of them must hold on its own.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::{
    groups,
    heading::{Heading, describe, quoted},
    time::{Clock, issued_or_updated},
};
use crate::{
    alerts::{
        Importance, Mark, Selection, Subject, bulletin, nearness::Nearness,
        selected::SelectedAlert, storm::Storm,
    },
    text::list,
};

/// The `Nearby` line runs longer only for its emergencies and civil alerts.
const NEARBY_SIZE: usize = 600;
/// A city of so many people reaches far from its centre, so a nearby alert on land may cover part of it.
const LARGE_CITY: u32 = 250_000;
const NEAR_A_LARGE_CITY: &str =
    "Nearby, and those on land may cover outer parts of the city (a ZIP would tell)";

/// `2 here, 1 nearby`
pub fn counts(alerts: &[&SelectedAlert], selection: &Selection) -> String {
    let possibly = those(alerts, Nearness::is_possibly_here).len();
    let here = those(alerts, Nearness::is_here).len() - possibly;
    let nearby = those(alerts, Nearness::is_nearby).len();
    let unplaced = those(alerts, Nearness::is_unplaced).len();
    let mut parts = Vec::new();
    if here + possibly + unplaced == 0 {
        parts.push(format!("{} here", none(selection.problems.is_empty())));
    }
    for (number, words) in [
        (here, "here"),
        (possibly, "possibly here"),
        (nearby, "nearby"),
        (unplaced, "that could not be placed"),
    ] {
        if number > 0 {
            parts.push(format!("{number} {words}"));
        }
    }
    parts.join(", ")
}

/// `Here: …` and `Nearby, not here: …`. `Here` leads if it holds an urgent alert or the first entry.
pub fn verdict(selection: &Selection, first_entry: Option<&SelectedAlert>) -> Vec<String> {
    let alerts: Vec<&SelectedAlert> = selection.alerts.iter().collect();
    let here = those(&alerts, Nearness::is_here);
    let nearby = those(&alerts, Nearness::is_nearby);
    let unplaced = those(&alerts, Nearness::is_unplaced);
    let none = none(selection.problems.is_empty() && unplaced.is_empty());

    let is_large_city =
        matches!(&selection.subject, Subject::Circle(at) if at.circle.has_people(LARGE_CITY));
    let may_cover_outskirts = is_large_city && nearby.iter().any(|one| !one.alert.is_marine());

    let here_line = match name_all(&here, selection) {
        Some(names) => format!("Here: {names}."),
        None => format!("Here: {none}."),
    };
    let nearby_line = match name_all(&nearby, selection) {
        Some(names) if may_cover_outskirts => format!("{NEAR_A_LARGE_CITY}: {names}."),
        Some(names) => format!("Nearby, not here: {names}."),
        None => format!("Nearby: {none}."),
    };
    let is_urgent_here = here
        .iter()
        .any(|one| one.alert.importance >= Importance::Urgent);
    let mut lines = if !is_urgent_here && first_entry.is_some_and(|one| one.nearness.is_nearby()) {
        vec![nearby_line, here_line]
    } else {
        vec![here_line, nearby_line]
    };
    if let Some(names) = name_all(&unplaced, selection) {
        lines.push(format!("Not placed, so possibly here: {names}."));
    }
    lines
}

/// Only a complete feed, with every alert placed, can show that there is none.
fn none(is_certain: bool) -> &'static str {
    if is_certain { "none" } else { "none found" }
}

fn those<'a>(
    alerts: &[&'a SelectedAlert],
    is_wanted: fn(Nearness) -> bool,
) -> Vec<&'a SelectedAlert> {
    let alerts = alerts.iter().copied();
    alerts.filter(|one| is_wanted(one.nearness)).collect()
}

/// The alerts of one line, emergencies first. Only ordinary alerts that are not here are ever cut
/// from it.
fn name_all(alerts: &[&SelectedAlert], selection: &Selection) -> Option<String> {
    let clock = Clock::of_place(selection);
    let mut alerts = alerts.to_vec();
    alerts.sort_by_key(|one| one.alert.importance != Importance::Emergency);

    let mut names = Vec::new();
    let mut length = 0;
    let mut size = NEARBY_SIZE;
    for group in groups(alerts, |one| GroupKey::of(one, selection.now)) {
        let nearest = group.iter().min_by_key(|one| one.nearness)?;
        let name = match group.len() {
            1 => name(nearest, clock),
            count if is_grouped_by_event(nearest) => {
                format!("{count} {}", group_heading(nearest, &group, clock))
            }
            count => format!("{count} {}", name(nearest, clock)),
        };
        length += name.len() + "; ".len();
        if nearest.nearness.is_here() || nearest.alert.importance >= Importance::Civil {
            size = size.max(length);
        }
        names.push(name);
    }
    (!names.is_empty()).then(|| list(&names, "; ", size))
}

/// Alerts with equal keys are counted together, so everything that is said of a group is true of each.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GroupKey<'a> {
    name: &'a str,
    /// `None` for nearby alerts that may lie at different distances.
    nearness: Option<Nearness>,
    is_approaching: bool,
    is_ending: bool,
    is_marine: bool,
    /// A flood with no rating may be worse than any that has one.
    has_river_level: bool,
    /// `None` for alerts that are grouped by event, since these details are not printed for them.
    details: Option<Details<'a>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Details<'a> {
    storm: Option<Storm>,
    marks: &'a BTreeSet<Mark>,
    headline: Option<&'a str>,
    /// Only a civil alert's is printed.
    sent: Option<Timestamp>,
    future_start: Option<Timestamp>,
    end: Option<Timestamp>,
}

impl<'a> GroupKey<'a> {
    fn of(selected: &'a SelectedAlert, now: Timestamp) -> Self {
        let (alert, is_by_event) = (&selected.alert, is_grouped_by_event(selected));
        let details = Details {
            storm: selected.storm,
            marks: &selected.marks,
            headline: headline(selected),
            sent: alert.sent.filter(|_| alert.importance == Importance::Civil),
            future_start: alert.future_start(now),
            end: alert.end,
        };
        let is_at_any_distance = is_by_event && matches!(selected.nearness, Nearness::Away(_));
        Self {
            name: alert.name(),
            nearness: (!is_at_any_distance).then_some(selected.nearness),
            is_approaching: selected.is_approaching(),
            is_ending: alert.validity.is_ending(),
            is_marine: alert.is_marine(),
            has_river_level: selected.marks.iter().any(|mark| mark.is_river_level()),
            details: (!is_by_event).then_some(details),
        }
    }
}

/// Nearby alerts of one event are given by their nearest edge and their worst mark, without times.
/// Civil alerts are not, since each has its own headline.
fn is_grouped_by_event(selected: &SelectedAlert) -> bool {
    selected.nearness.is_nearby() && selected.alert.importance != Importance::Civil
}

/// The issuer's headline, where the alert's name says too little.
fn headline(selected: &SelectedAlert) -> Option<&str> {
    let alert = &selected.alert;
    let is_needed = alert.has_vague_name() || bulletin::is_limited_by_height(alert);
    if !is_needed || is_grouped_by_event(selected) {
        return None;
    }
    bulletin::headline(alert)
}

/// `Tornado Warning (nearest edge 3 mi W, moving this way)`, or `Flood Watch until 5:00 PM`.
fn name(selected: &SelectedAlert, clock: Clock) -> String {
    let alert = &selected.alert;
    let mut heading = Heading::of(selected, clock);
    // The line's own first word says so.
    if selected.nearness == Nearness::Here {
        heading.whereabouts = None;
    }
    let mut text = heading.to_string() + &quoted(headline(selected));
    // An order and its lifting have one name, and only the times show which stands.
    if alert.importance == Importance::Civil
        && let Some(sent) = alert.sent
    {
        text += &format!(" {} {}", issued_or_updated(alert), clock.briefly(sent));
    }
    if selected.nearness.is_here() {
        text += &clock.brief_span(alert);
    }
    text
}

/// The heading of the nearest, with only the marks that all share, and then the worst of any.
fn group_heading<'a>(
    nearest: &'a SelectedAlert,
    group: &[&SelectedAlert],
    clock: Clock,
) -> Heading<'a> {
    let mut heading = Heading::of(nearest, clock);
    heading.storm = None;
    let mut shared = nearest.marks.clone();
    shared.retain(|mark| group.iter().all(|one| one.marks.contains(mark)));
    heading.marks = shared.iter().map(|&mark| describe(mark).into()).collect();
    let worst = group
        .iter()
        .flat_map(|one| one.marks.difference(&shared))
        .max();
    if let Some(&worst) = worst.filter(|&worst| Some(worst) > shared.last()) {
        heading.marks.push(format!("at worst {}", describe(worst)));
    }
    heading
}
