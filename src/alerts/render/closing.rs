//! The last line: what was left out, and arguments that get it as they are written.

use super::budget::Detail;
use crate::{
    alerts::{Alert, Subject, filter::Matches, selection::SelectedAlert},
    place::County,
    text::count,
};

pub struct LeftOut<'a> {
    pub unlisted: usize,
    pub shortened: usize,
    /// The worst alert that lacks its line, else the worst that lacks some text.
    pub next: Option<&'a SelectedAlert>,
}

pub fn closing(left_out: &LeftOut, subject: &Subject, matches: &Matches, detail: Detail) -> String {
    let unlisted = count(left_out.unlisted, "alert");
    let shortened = count(left_out.shortened, "listed alert");
    let losses = match (left_out.unlisted, left_out.shortened) {
        (0, 0) => return String::new(),
        (_, 0) => format!("{unlisted} (in the tally only)"),
        (0, _) => format!("some text of {shortened}"),
        _ => format!("{unlisted} (in the tally only), and some text of {shortened}"),
    };
    let mut hints = Vec::new();
    if detail == Detail::Summary && left_out.next.is_some() {
        hints.push("`detail` full".to_owned());
    }
    // The nation's overview has no entry at all for what is less than a warning.
    let lesser = matches.kept.iter().find(|kept| !kept.alert.is_warning());
    let is_wide = matches!(subject, Subject::Nation | Subject::Area(_));
    if let Some(next) = left_out.next.or(lesser.copied())
        && (left_out.unlisted > 0 || (is_wide && detail == Detail::Full))
    {
        hints.extend(event_hint(&next.alert, subject, matches));
        hints.extend(place_hint(&next.alert, subject, matches));
    }
    if hints.is_empty() {
        return format!("\n\nLeft out: {losses}. The rest is at https://www.weather.gov.");
    }
    let hints = hints.join(", or ");
    format!("\n\nLeft out: {losses}. For more, ask again with {hints}.")
}

/// The alert's event, if asking for it frees much room or lists what the overview passes over.
fn event_hint(alert: &Alert, subject: &Subject, matches: &Matches) -> Option<String> {
    let name = alert.name();
    let mut alike = 0;
    for kept in &matches.kept {
        let issued_as = kept.alert.event.as_deref().unwrap_or_default();
        alike += usize::from(kept.alert.name().contains(name) || issued_as.contains(name));
    }
    let frees_room = alike * 3 <= matches.kept.len() * 2;
    let is_overview = matches!(subject, Subject::Nation) && matches.others.is_empty();
    (frees_room || (is_overview && !alert.is_warning())).then(|| format!("`event` \"{name}\""))
}

/// A smaller place that has the alert.
fn place_hint(alert: &Alert, subject: &Subject, matches: &Matches) -> Option<String> {
    let area = match subject {
        Subject::Nation => {
            return Some(format!("`state` {}", alert.area_codes().first()?.area.code));
        }
        Subject::Area(area) if matches.kept.len() > 1 => *area,
        _ => return None,
    };
    let mut codes = alert.footprint();
    let code = codes.find(|code| code.area == area && code.is_known())?;
    match County::of(code) {
        Some(county) => Some(format!("`location` \"{county}\"")),
        // Marine zones are not taken by name, so a point stands in for one.
        None => Some(format!("`location` \"{}\"", code.outline()?.corner()?)),
    }
}
