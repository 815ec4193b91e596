//! The top of an answer, which is never left out: the count, the cautions and the tally.

use std::collections::BTreeSet;

use jiff::tz::Offset;

use super::entry;
use crate::alerts::{
    Filter, Findings, Time,
    findings::{Reach, SelectedAlert},
};
use crate::text::{count, cut, list};

// Together these leave room for the worst alerts even in a summary of a nonsensical feed.
const TALLY_SIZE: usize = 3_600;
const UNMATCHED_EMERGENCIES_SIZE: usize = 1_800;
const EMERGENCY_AREAS_SIZE: usize = 400;

/// `matched` and `others` are the alerts that `filter` keeps and drops.
pub(super) fn opening(
    findings: &Findings,
    filter: Option<&Filter>,
    matched: &[&SelectedAlert],
    others: &[&SelectedAlert],
) -> String {
    let mut lines = vec![format!("{}{}.", title(findings), reach_counts(findings))];
    lines.extend(findings.cautions());
    let tally = |alerts: &[&SelectedAlert]| tally(alerts, findings.is_nationwide);
    match filter {
        _ if findings.is_empty() => {}
        None => lines.push(format!("By event:{}", tally(matched))),
        Some(filter) => {
            let verb = if matched.len() == 1 {
                "matches"
            } else {
                "match"
            };
            let matches = format!("{} {verb} \"{}\"", matched.len(), filter.text);
            lines.push(if matched.is_empty() {
                format!("{matches}.")
            } else {
                format!("{matches}:{}", tally(matched))
            });
            if !others.is_empty() {
                lines.push(format!(
                    "Also active (ask without `event` for these):{}",
                    tally(others)
                ));
            }
            let emergencies = others.iter().filter(|found| found.alert.is_emergency());
            let places: Vec<String> = emergencies
                .map(|found| entry::Heading::new(found, findings.home).within(EMERGENCY_AREAS_SIZE))
                .collect();
            if !places.is_empty() {
                lines.push(format!(
                    "Emergencies among them:\n- {}",
                    list(&places, "\n- ", UNMATCHED_EMERGENCIES_SIZE)
                ));
            }
        }
    }
    lines.extend(findings.hint.clone());
    lines.join("\n")
}

/// The alerts by name alone, to stand above a weather report in at most `size` bytes.
pub fn banner(findings: &Findings, size: usize) -> String {
    let mut text = title(findings);
    let cautions: String = findings
        .cautions()
        .iter()
        .map(|caution| format!("\n{caution}"))
        .collect();
    let mut names: Vec<String> = Vec::new();
    for found in &findings.alerts {
        let is_ahead = found
            .alert
            .start
            .is_some_and(|start| start.instant > findings.now);
        let name = format!(
            "{}{}",
            entry::name(found),
            if is_ahead { ", not yet begun" } else { "" }
        );
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if !names.is_empty() {
        let room = size.saturating_sub(text.len() + cautions.len() + 60);
        text += &format!(
            ": {}. Call get_alerts for what to do",
            list(&names, "; ", room)
        );
    }
    cut(&format!("{text}.{cautions}"), size).into_owned()
}

fn title(findings: &Findings) -> String {
    let alerts = match findings.alerts.len() {
        0 => "No active alerts".into(),
        number => count(number, "active alert"),
    };
    let worst = findings
        .alerts
        .first()
        .and_then(|found| found.alert.sent.or(found.alert.start));
    let now = Time {
        instant: findings.now,
        offset: worst.map_or(Offset::UTC, |time| time.offset),
    };
    format!("{alerts} for {} as of {}", findings.place, now.in_full())
}

fn reach_counts(findings: &Findings) -> String {
    let counts: Vec<String> = [Reach::Here, Reach::InCounty, Reach::Elsewhere]
        .into_iter()
        .map(|reach| {
            (
                reach,
                findings
                    .alerts
                    .iter()
                    .filter(|found| found.reach == Some(reach))
                    .count(),
            )
        })
        .filter(|&(_, number)| number > 0)
        .map(|(reach, number)| format!("{number} {}", entry::reach(reach)))
        .collect();
    if counts.is_empty() {
        String::new()
    } else {
        format!(": {}", counts.join(", "))
    }
}

/// Counts by name, which the ranking keeps together.
fn tally(alerts: &[&SelectedAlert], with_states: bool) -> String {
    let describe = |same: &[&SelectedAlert]| {
        let name = same.first().map_or("", |found| found.alert.name());
        let states: BTreeSet<&str> = same
            .iter()
            .flat_map(|found| &found.alert.states)
            .map(|state| state.code)
            .collect();
        if with_states && !states.is_empty() {
            format!(
                "{} {name}: {}",
                same.len(),
                Vec::from_iter(states).join(" ")
            )
        } else {
            format!("{} {name}", same.len())
        }
    };
    let kinds: Vec<String> = alerts
        .chunk_by(|a, b| a.alert.name() == b.alert.name())
        .map(describe)
        .collect();
    if with_states {
        format!("\n- {}", list(&kinds, "\n- ", TALLY_SIZE))
    } else {
        format!(" {}.", list(&kinds, ", ", TALLY_SIZE))
    }
}
