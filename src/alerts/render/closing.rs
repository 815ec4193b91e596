//! The last line: what was left out, and how to get it.

use crate::text::count;

/// `unlisted` alerts have no entry, and `shortened` ones lack some of their text.
pub fn closing(unlisted: usize, shortened: usize, has_more_in_full: bool) -> String {
    let (alerts, listed) = (count(unlisted, "alert"), count(shortened, "listed alert"));
    let losses = match (unlisted, shortened) {
        (0, 0) => return String::new(),
        (_, 0) => format!("{alerts} (in the tally only)"),
        (0, _) => format!("some text of {listed}"),
        _ => format!("{alerts} (in the tally only), and some text of {listed}"),
    };
    let hint = if has_more_in_full {
        "ask again with `detail` full"
    } else {
        "ask for a smaller place or one event, or see https://www.weather.gov"
    };
    format!("\n\nLeft out: {losses}. For more, {hint}.")
}
