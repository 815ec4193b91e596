//! The part of a headline that is about one alert, and any limit of height that it sets.

use super::mentions;
use crate::{
    alerts::Alert,
    text::{clean, cut},
};

const LIMIT_WORDS: [&str; 5] = ["above", "below", "between", "over", "under"];
/// As in `above elevations greater than 2500 ft`.
const MOST_WORDS: usize = 7;
const LIMIT_SIZE: usize = 60;
const MOST_LIMITS: usize = 3;
/// A height has three digits or more. A shorter figure is a wave's or a river's.
const LEAST_DIGITS: usize = 3;

/// The parts of its headline that speak of this alert, clean and in lower case.
///
/// One headline can speak of several alerts, with dots between them: `WINTER STORM WARNING ABOVE 3500
/// FEET... ...WINTER WEATHER ADVISORY BELOW 3500 FEET`. A part that names no alert belongs to the one
/// last named, or at the start to the one first named.
pub fn own_parts(alert: &Alert) -> Vec<String> {
    let headline = clean(&alert.prose.headline).to_ascii_lowercase();
    let event = alert.event.to_ascii_lowercase();
    let names_this_alert = |part: &str| {
        let names_any = mentions(part, &["warning", "watch", "advisory"]);
        names_any.then(|| part.contains(&event) && !mentions(part, &["cancel", "expire"]))
    };
    let parts = headline.split("...");
    let mut is_own = parts.clone().find_map(names_this_alert).unwrap_or(true);
    let mut own = Vec::new();
    for part in parts {
        is_own = names_this_alert(part).unwrap_or(is_own);
        if is_own {
            own.push(part.to_owned());
        }
    }
    own
}

/// `above 2000 feet`, for each limit that the headline sets on a mountain alert.
pub fn height_limits(alert: &Alert) -> Vec<String> {
    let mut limits = Vec::new();
    if !mentions(&alert.prose.headline, &["feet", "ft"]) {
        return limits;
    }
    for part in own_parts(alert) {
        limits.extend(limit(&Vec::from_iter(part.split(' '))));
    }
    limits.dedup();
    limits.truncate(MOST_LIMITS);
    limits
}

/// The words from `above` or the like to the first `feet` that follows a height.
fn limit(words: &[&str]) -> Option<String> {
    let figure = words.windows(2).position(is_height)?;
    let phrase = words.get((figure + 2).saturating_sub(MOST_WORDS)..figure + 2)?;
    let start = phrase.iter().rposition(|word| LIMIT_WORDS.contains(word))?;
    let limit = phrase.get(start..)?.join(" ");
    Some(cut(limit.trim_end_matches(['.', ',']), LIMIT_SIZE).into_owned())
}

fn is_height(pair: &[&str]) -> bool {
    let [figure, unit] = pair else { return false };
    figure.matches(|c: char| c.is_ascii_digit()).count() >= LEAST_DIGITS
        && matches!(unit.trim_end_matches(['.', ',']), "feet" | "ft")
}
