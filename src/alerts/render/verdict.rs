//! The lines that tell a reader what is in force at a circle's centre, and what is only near it.
//!
//! A model often repeats these lines and nothing else, so each word of them must hold on its own.

use super::{
    budget, groups,
    heading::{APPROACHING, ENDING, describe, whereabouts, with_notes},
    time::Clock,
};
use crate::{
    alerts::{Importance, Selection, bulletin, nearness::Nearness, selected::SelectedAlert},
    text::{clean_for_quoting, cut, list},
};

/// `2 here, 1 nearby`
pub fn counts(alerts: &[&SelectedAlert], selection: &Selection) -> String {
    let possibly = those(alerts, Nearness::is_possibly_here).len();
    let here = those(alerts, Nearness::is_here).len() - possibly;
    let nearby = those(alerts, Nearness::is_nearby).len();
    let unplaced = those(alerts, Nearness::is_unplaced).len();
    let mut parts = Vec::new();
    if here + possibly + unplaced == 0 {
        parts.push(format!("{} here", none(selection.gaps.is_empty())));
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
    let clock = Clock::of_place(selection);
    let none = none(selection.gaps.is_empty() && unplaced.is_empty());

    let here_line = match name_all(&here, clock) {
        Some(names) => format!("Here: {names}."),
        None => format!("Here: {none}."),
    };
    let nearby_line = match name_all(&nearby, clock) {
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
    if let Some(names) = name_all(&unplaced, clock) {
        lines.push(format!("Not placed, so possibly here: {names}."));
    }
    lines
}

/// Only a whole feed, with every alert placed, can show that there is none.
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

/// The alerts of one line. Emergencies lead, and neither they nor civil alerts are ever cut.
fn name_all(alerts: &[&SelectedAlert], clock: Clock) -> Option<String> {
    let mut alerts = alerts.to_vec();
    alerts.sort_by_key(|one| one.alert.importance != Importance::Emergency);
    let civil = alerts
        .iter()
        .filter(|one| one.alert.importance == Importance::Civil);
    let headline_size = budget::VERDICT_HEADLINES / civil.count().max(1);
    let wording = Wording {
        clock,
        headline_size: headline_size.clamp(budget::SHORTEST_HEADLINE, budget::LONGEST_HEADLINE),
    };

    let mut names = Vec::new();
    let mut length = 0;
    let mut size = budget::VERDICT_LINE;
    for alike in groups(alerts, |selected| wording.likeness(selected)) {
        let name = wording.name(&alike)?;
        length += name.len() + "; ".len();
        if alike.first()?.alert.importance >= Importance::Civil {
            size = size.max(length);
        }
        names.push(name);
    }
    (!names.is_empty()).then(|| list(&names, "; ", size))
}

struct Wording {
    clock: Clock,
    headline_size: usize,
}

/// Alerts are counted together when this is equal, so that what is said of them is true of each.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    /// What is here has its own times, and a civil alert its own headline. So these go together
    /// only when they would read the same.
    Words(Option<String>),
    /// Other nearby alerts are told by their nearest edge and their worst mark, without times.
    Nearby {
        name: &'a str,
        is_marine: bool,
        is_approaching: bool,
        is_ending: bool,
        /// A flood with no rating may be worse than any that has one.
        has_river_level: bool,
    },
}

impl Wording {
    fn likeness<'a>(&self, selected: &'a SelectedAlert) -> Likeness<'a> {
        let alert = &selected.alert;
        if !selected.nearness.is_nearby() || alert.importance == Importance::Civil {
            return Likeness::Words(self.name(&[selected]));
        }
        Likeness::Nearby {
            name: alert.name(),
            is_marine: alert.is_marine(),
            is_approaching: selected.is_approaching(),
            is_ending: alert.validity.is_ending(),
            has_river_level: selected.marks.iter().any(|mark| mark.is_river_level()),
        }
    }

    /// `2 Tornado Warning (nearest edge 3 mi W, moving this way)`, or `Flood Watch until 5:00 PM`.
    fn name(&self, alike: &[&SelectedAlert]) -> Option<String> {
        let nearest = SelectedAlert::nearest(alike)?;
        let alert = &nearest.alert;
        let is_civil = alert.importance == Importance::Civil;
        let mut notes = Vec::new();
        if nearest.nearness != Nearness::Here {
            notes.extend(whereabouts(nearest));
        }
        if nearest.is_approaching() {
            notes.push(APPROACHING.into());
        }
        if alert.importance < Importance::Emergency {
            notes.extend(worst_mark(alike));
        }
        if alert.validity.is_ending() {
            notes.push(ENDING.into());
        }
        // An order and its lifting have one name, and only the times show which stands.
        if is_civil && let Some(sent) = alert.sent {
            notes.push(format!("issued {}", self.clock.briefly(sent)));
        }
        let mut text = with_notes(alert.name(), &notes);
        if alike.len() > 1 {
            text = format!("{} {text}", alike.len());
        }
        if is_civil && let Some(headline) = bulletin::headline(alert) {
            let headline = clean_for_quoting(headline);
            text += &format!(" \"{}\"", cut(&headline, self.headline_size));
        }
        if nearest.nearness.is_here() {
            text += &self.clock.brief_span(alert);
        }
        Some(text)
    }
}

/// `tornado observed` if that is the worst mark of each, and else `at worst tornado observed`.
fn worst_mark(alike: &[&SelectedAlert]) -> Option<String> {
    let mut marks = alike.iter().map(|selected| selected.marks.last());
    let worst = marks.clone().max()??;
    if marks.all(|mark| mark == Some(worst)) {
        return Some(describe(*worst).into());
    }
    Some(format!("at worst {}", describe(*worst)))
}
