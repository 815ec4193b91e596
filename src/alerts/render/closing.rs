//! The last lines: what was left out and how to get it, and what was checked.

use super::{length::Length, listing::Listing, tally::counts_by_name};
use crate::{
    alerts::{Filter, Importance, Selection, Subject, coverage, filter::Matches},
    error::FeedProblem,
    geo::{Circle, URGENT_REACH_KM, miles},
    text::{count, list},
};

const URGENT_EVENTS_SIZE: usize = 200;

/// The line that says what the entries lack at these lengths, and how to get it. `None` if they
/// lack nothing.
pub fn left_out(
    listing: &Listing,
    lengths: &[Length],
    shortened: usize,
    hint: &str,
) -> Option<String> {
    let mut unlisted = listing.omitted.clone();
    for (entry, &length) in listing.entries.iter().zip(lengths) {
        if length == Length::Unlisted {
            unlisted.push(entry.selected);
        }
    }
    let mut losses = Vec::new();
    if !unlisted.is_empty() {
        let alerts = count(unlisted.len(), "alert");
        let mut urgent = unlisted;
        urgent.retain(|one| one.alert.importance >= Importance::Urgent);
        losses.push(
            match list(&counts_by_name(&urgent), ", ", URGENT_EVENTS_SIZE).as_str() {
                "" => format!("{alerts} (counted above)"),
                urgent => format!("{alerts} (counted above, with {urgent})"),
            },
        );
    }
    if shortened > 0 {
        losses.push(format!("some text of {}", count(shortened, "listed alert")));
    }
    (!losses.is_empty()).then(|| format!("Left out: {}. For more, {hint}.", losses.join(", and ")))
}

/// The lines that say what time and what distance the check covered.
pub fn scope(selection: &Selection, filter: Option<&Filter>, matches: &Matches) -> Vec<String> {
    let mut lines = Vec::new();
    if matches.kept.is_empty() {
        lines.push("This covers only what has been issued; get_weather has the days ahead.".into());
    }
    if filter.is_some_and(Filter::asks_about_hurricanes) {
        lines.push(coverage::track_advice(&selection.subject).into());
    }
    let Subject::Circle(surroundings) = &selection.subject else {
        return lines;
    };
    if !matches!(selection.problems.first(), Some(FeedProblem::FeedFailed(_))) {
        lines.push(distances_checked(&surroundings.circle));
    }
    let centre = surroundings.circle.centre.rounded();
    let (latitude, longitude) = (centre.latitude, centre.longitude);
    lines.push(format!(
        "NWS's page for this point: https://forecast.weather.gov/MapClick.php?lat={latitude}&lon={longitude}"
    ));
    lines
}

fn distances_checked(circle: &Circle) -> String {
    let (radius, urgent_reach) = (miles(circle.radius_km), miles(URGENT_REACH_KM));
    if radius >= urgent_reach {
        return format!("Checked within {radius} mi of the centre.");
    }
    format!("Checked within {radius} mi of the centre, and {urgent_reach} mi for urgent alerts.")
}
