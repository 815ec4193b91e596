//! Counts of alerts by event, and what a filter matched and passed over.

use std::collections::{BTreeMap, BTreeSet};

use super::{areas::areas, budget, heading::heading, time::Clock, verdict::counts};
use crate::{
    alerts::{Filter, Subject, bulletin, filter::Matches, selected::SelectedAlert},
    text::{cut, list},
};

/// Counts by name, worst first; for the nation, a line for each with its states.
pub fn tally(alerts: &[&SelectedAlert], with_states: bool) -> String {
    let mut kinds: BTreeMap<_, (usize, BTreeSet<&str>)> = BTreeMap::new();
    for selected in alerts {
        let (number, states) = kinds.entry(selected.alert.kind_rank()).or_default();
        *number += 1;
        states.extend(selected.alert.codes().map(|code| code.area.code));
    }
    let mut counts = Vec::new();
    for ((.., name), (number, states)) in kinds {
        let mut text = format!("{number} {name}");
        if with_states && !states.is_empty() {
            text += &format!(": {}", Vec::from_iter(states).join(" "));
        }
        counts.push(text);
    }
    if with_states {
        return format!("\n- {}", list(&counts, "\n- ", budget::TALLY));
    }
    format!(" {}.", list(&counts, ", ", budget::TALLY))
}

/// `2 match "tornado" (none here, 2 nearby): 2 Tornado Warning.`
pub fn matched(filter: &Filter, matches: &Matches, subject: &Subject, none: &str) -> String {
    let kept = &matches.kept;
    let verb = if kept.len() == 1 { "matches" } else { "match" };
    let mut text = format!("{} {verb} \"{}\"", kept.len(), filter.text);
    if kept.is_empty() {
        return text + ".";
    }
    if matches.by_text {
        text += " in the text or areas, since no alert has that name";
    }
    if let Subject::Circle(_) = subject {
        text += &format!(" ({})", counts(kept, none));
    }
    format!("{text}:{}", tally(kept, matches!(subject, Subject::Nation)))
}

/// The alerts that do not match: all counted, and each emergency and civil alert named.
pub fn passed_over(others: &[&SelectedAlert], subject: &Subject, clock: Clock) -> Option<String> {
    if others.is_empty() {
        return None;
    }
    let tally = tally(others, false);
    let mut lines = vec![format!(
        "Also active (ask without `event` for these):{tally}"
    )];
    let mut exceptional = others.to_vec();
    exceptional.retain(|selected| selected.alert.is_exceptional());
    let size = (budget::UNMATCHED / 3 / exceptional.len().max(1)).max(budget::SHORTEST_CUT);
    for selected in exceptional {
        let areas = list(&areas(&selected.alert, subject), "; ", size);
        let mut line = format!("- {}: {areas}", heading(selected, clock));
        if let Some(headline) = bulletin::key_fact(&selected.alert, &selected.bulletin).first() {
            line += &format!(" | {}", cut(headline, size * 3 / 2));
        }
        lines.push(line);
    }
    Some(list(&lines, "\n", budget::UNMATCHED + tally.len()))
}
