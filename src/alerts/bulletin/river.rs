//! River floods: which river, how high, and the stage at which it floods.

use super::{first, found, labelled};
use crate::alerts::Mark;

const LEVELS: [(&str, Mark); 6] = [
    ("record flooding", Mark::RecordFlooding),
    ("exceeded the flood of record", Mark::RecordFlooding),
    ("exceeds the flood of record", Mark::RecordFlooding),
    ("major flooding", Mark::MajorFlooding),
    ("moderate flooding", Mark::ModerateFlooding),
    ("minor flooding", Mark::MinorFlooding),
];

/// The worst level that the river has reached or is forecast to.
pub fn river_level(text: &str, event: &str) -> Option<Mark> {
    if !matches!(event, "Flood Warning" | "Flood Statement") {
        return None;
    }
    let rating = rating(text)?.to_lowercase();
    let (_, level) = LEVELS.iter().find(|(words, _)| rating.contains(words))?;
    Some(*level)
}

pub fn key_fact(text: &str, event: &str) -> Vec<String> {
    let stage = first(text, |paragraph| paragraph.contains("the stage was"));
    if stage.is_none() || event.contains("Flash") {
        return Vec::new();
    }
    // Older bulletins have no labels.
    let name = labelled(text, "WHERE").or(first(text, |line| line.contains("River")));
    let forecast = first(text, |line| line.starts_with("- Forecast"));
    let flood_stage = first(text, |line| line.to_lowercase().contains("flood stage is"));
    found([
        name,
        rating(text),
        stage,
        flood_stage,
        forecast.or(labelled(text, "FORECAST")),
    ])
}

/// The paragraph that rates the flooding: `Minor flooding is forecast.`
fn rating(text: &str) -> Option<&str> {
    let is_rating = |line: &str| line.split(' ').skip(1).take(2).eq(["flooding", "is"]);
    labelled(text, "WHAT").or(first(text, is_rating))
}
