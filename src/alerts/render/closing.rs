//! The last line: what was left out, and arguments that get it as they are written.

use super::budget::Detail;
use crate::{
    alerts::{Alert, Selection, Subject, filter::Matches, selection::SelectedAlert},
    place::County,
    text::count,
};

pub struct LeftOut<'a> {
    pub unlisted: usize,
    pub shortened: usize,
    /// The worst alert that lacks its line, else the worst that lacks some text.
    pub next: Option<&'a SelectedAlert>,
}

pub fn closing(
    left_out: &LeftOut,
    selection: &Selection,
    matches: &Matches,
    detail: Detail,
) -> String {
    let mut losses = Vec::new();
    if left_out.unlisted > 0 {
        losses.push(format!(
            "{} (in the tally only)",
            count(left_out.unlisted, "alert")
        ));
    }
    if left_out.shortened > 0 {
        losses.push(format!(
            "some text of {}",
            count(left_out.shortened, "listed alert")
        ));
    }
    if losses.is_empty() {
        return String::new();
    }
    let mut hints = Vec::new();
    if detail == Detail::Summary && left_out.next.is_some() {
        hints.push("`detail` full".to_owned());
    }
    // Full detail is enough for a town or a county.
    let is_wide = matches!(selection.subject, Subject::Nation | Subject::Area(_));
    if (left_out.unlisted > 0 || (is_wide && detail == Detail::Full))
        && let Some(next) = left_out.next.or(matches
            .kept
            .iter()
            .copied()
            .find(|kept| !kept.alert.is_warning()))
    {
        hints.extend(narrower(&next.alert, &selection.subject, matches));
    }
    let way = match hints.as_slice() {
        [] => "The rest is at https://www.weather.gov.".into(),
        _ => format!("For more, ask again with {}.", hints.join(", or ")),
    };
    format!("\n\nLeft out: {}. {way}", losses.join(", and "))
}

/// Arguments that keep `alert` and leave it more room.
fn narrower(alert: &Alert, subject: &Subject, matches: &Matches) -> Vec<String> {
    let mut hints = Vec::new();
    let is_nation = matches!(subject, Subject::Nation);
    let is_alike = |kept: &&&SelectedAlert| {
        let names = [Some(kept.alert.name()), kept.alert.event.as_deref()];
        names
            .into_iter()
            .flatten()
            .any(|name| name.contains(alert.name()))
    };
    // The event must be worth narrowing to, or be one that the nation's overview passes over.
    let is_minority = matches.kept.iter().filter(is_alike).count() * 3 <= matches.kept.len() * 2;
    if is_minority || (is_nation && !alert.is_warning() && matches.others.is_empty()) {
        hints.push(format!("`event` \"{}\"", alert.name()));
    }
    match subject {
        Subject::Nation => {
            let first = alert.area_codes().first();
            hints.extend(first.map(|code| format!("`state` {}", code.area.code)));
        }
        Subject::Area(area) if matches.kept.len() > 1 => {
            let code = alert
                .footprint()
                .find(|code| code.area == *area && code.is_known());
            let county = code.and_then(County::of).map(|county| county.to_string());
            // Marine zones are not taken by name, so a point stands in for one.
            let location = county.or_else(|| Some(code?.outline()?.corner()?.to_string()));
            hints.extend(location.map(|location| format!("`location` \"{location}\"")));
        }
        _ => {}
    }
    hints
}
