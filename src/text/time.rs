//! Naming a day so that it cannot be taken for one of another week.

use jiff::{SignedDuration, Timestamp};

/// Beyond this, a weekday alone could be read as the wrong week.
const THIS_WEEK: SignedDuration = SignedDuration::from_hours(5 * 24);

/// A pattern for `strftime`: the weekday, the date too if `time` is far from `now`, and then `rest`.
pub fn day_and(rest: &str, time: Timestamp, now: Timestamp) -> String {
    let is_this_week = time.duration_since(now).abs() < THIS_WEEK;
    let day = if is_this_week { "%a" } else { "%a %b %-d" };
    format!("{day} {rest}")
}
