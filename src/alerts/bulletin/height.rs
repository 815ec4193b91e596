//! The height above or below which a mountain alert holds. Only its headline gives it.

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

/// `above 2000 feet`, for each limit that the headline sets on this alert.
///
/// One headline can speak of several alerts, with dots between them: `WINTER STORM WARNING ABOVE 3500
/// FEET... ...WINTER WEATHER ADVISORY BELOW 3500 FEET`. A limit belongs to the one last named.
pub fn height_limits(alert: &Alert) -> Vec<String> {
    let headline = alert.prose.headline.to_ascii_lowercase();
    let mut limits = Vec::new();
    if !headline.contains("feet") && !headline.contains("ft") {
        return limits;
    }
    let mut is_own = true;
    for part in headline.split("...") {
        let words: Vec<&str> = part.split_whitespace().collect();
        if mentions(part, &["warning", "watch", "advisory"]) {
            is_own = words.join(" ").contains(&alert.event.to_ascii_lowercase())
                && !mentions(part, &["cancel", "expire"]);
        }
        if is_own {
            limits.extend(limit(&words));
        }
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
    Some(cut(&clean(limit.trim_end_matches(['.', ','])), LIMIT_SIZE).into_owned())
}

fn is_height(pair: &[&str]) -> bool {
    let [figure, unit] = pair else { return false };
    figure.matches(|c: char| c.is_ascii_digit()).count() >= LEAST_DIGITS
        && matches!(unit.trim_end_matches(['.', ',']), "feet" | "ft")
}
