//! The alerts by name alone, to stand above a weather report.

use super::{
    budget,
    heading::heading,
    opening::{cautions, title},
    time::Clock,
};
use crate::{alerts::Selection, text::list};

/// Names the alerts that are here or urgent, and counts the rest. `None` is a check that failed.
pub fn banner(selection: Option<&Selection>) -> String {
    let Some(selection) = selection else {
        return "Alerts could not be checked, so their status is unknown; try get_alerts.".into();
    };
    let now = selection.now;
    let mut names = Vec::new();
    let mut nearby = 0;
    for selected in &selection.alerts {
        let alert = &selected.alert;
        if !selected.may_be_here() && !alert.is_urgent() {
            nearby += 1;
            continue;
        }
        let mut name = heading(selected);
        if alert.start.is_some_and(|start| start > now) {
            name += ", not yet begun";
        } else if alert.end.is_some_and(|end| end < now) {
            name += ", past its end but still listed";
        }
        names.push(name);
    }
    let mut parts = Vec::new();
    for same in names.chunk_by(|a, b| a == b) {
        match same {
            [name] => parts.push(name.clone()),
            [name, ..] => parts.push(format!("{} × {name}", same.len())),
            [] => {}
        }
    }
    let mut summary = list(&parts, "; ", budget::BANNER_NAMES);
    if nearby > 0 && parts.is_empty() {
        summary = format!("none here or urgent, {nearby} nearby");
    } else if nearby > 0 {
        summary += &format!("; {nearby} more nearby");
    }

    let mut text = title(selection, Clock::of_place(&selection.subject, now));
    if !summary.is_empty() {
        text += &format!(": {summary}. Call get_alerts for what to do");
    }
    text += ".";
    for caution in cautions(selection) {
        text += &format!("\n{caution}");
    }
    text
}
