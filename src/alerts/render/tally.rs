//! Counts of alerts by event, and of those that a filter did and did not match.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    areas::areas,
    entry::CRITICAL_AREAS_SIZE,
    heading::{Heading, quoted},
    time::Clock,
    verdict::counts,
};
use crate::{
    alerts::{
        Filter, Importance, Selection, alert::Kind, bulletin, filter::Matches,
        selected::SelectedAlert,
    },
    text::list,
};

const TALLY_SIZE: usize = 1_600;

/// Counts by name, worst first; for the nation, a line for each with its states. It follows a colon.
pub fn tally(alerts: &[&SelectedAlert], with_states: bool) -> String {
    if !with_states {
        return format!(" {}.", list(&counts_by_name(alerts), ", ", TALLY_SIZE));
    }
    let mut lines = Vec::new();
    for (kind, alerts) in by_kind(alerts) {
        let codes = alerts.iter().flat_map(|selected| selected.alert.codes());
        let states: BTreeSet<&str> = codes.map(|code| code.area.code).collect();
        let states: Vec<&str> = states.into_iter().collect();
        let mut line = format!("{} {}", alerts.len(), kind.name);
        if !states.is_empty() {
            line += &format!(": {}", states.join(" "));
        }
        lines.push(line);
    }
    format!("\n- {}", list(&lines, "\n- ", TALLY_SIZE))
}

/// `2 Tornado Warning` and the like, worst first.
pub fn counts_by_name(alerts: &[&SelectedAlert]) -> Vec<String> {
    by_kind(alerts)
        .iter()
        .map(|(kind, alerts)| format!("{} {}", alerts.len(), kind.name))
        .collect()
}

fn by_kind<'a>(alerts: &[&'a SelectedAlert]) -> BTreeMap<Kind<'a>, Vec<&'a SelectedAlert>> {
    let mut kinds: BTreeMap<Kind, Vec<_>> = BTreeMap::new();
    for &selected in alerts {
        let same_kind = kinds.entry(selected.alert.kind()).or_default();
        same_kind.push(selected);
    }
    kinds
}

/// `2 match "tornado" (none here, 2 nearby): 2 Tornado Warning.`
pub fn matched(filter: &Filter, matches: &Matches, selection: &Selection) -> String {
    let kept = &matches.kept;
    let verb = if kept.len() == 1 { "matches" } else { "match" };
    let mut text = format!("{} {verb} \"{}\"", kept.len(), filter.text);
    if kept.is_empty() {
        return text + ".";
    }
    if matches.by_text == kept.len() {
        text += " in the text or areas, since no alert has that name";
    } else if matches.by_text > 0 {
        text += &format!(", {} of them only in the text or areas", matches.by_text);
    }
    if selection.subject.is_circle() {
        text += &format!(" ({})", counts(kept, selection));
    }
    format!("{text}:{}", tally(kept, selection.subject.is_nation()))
}

/// The alerts that do not match: all counted, and each emergency and civil alert with its headline
/// and areas. One that is here needs no line, since it keeps its entry.
pub fn unmatched(others: &[&SelectedAlert], selection: &Selection) -> Option<String> {
    if others.is_empty() {
        return None;
    }
    let mut text = format!(
        "Also active (ask without `event` for these):{}",
        tally(others, false)
    );
    let mut named = others.to_vec();
    named.retain(|one| one.alert.importance >= Importance::Civil && !one.nearness.is_here());
    for selected in named {
        let heading = Heading::of(selected, Clock::of_place(selection));
        let headline = quoted(bulletin::headline(&selected.alert));
        let areas = areas(&selected.alert, &selection.subject);
        let areas = list(&areas, "; ", CRITICAL_AREAS_SIZE);
        text += &format!("\n- {heading}{headline}: {areas}");
    }
    Some(text)
}
