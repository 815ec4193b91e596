//! River floods: which river, and how high.

use super::{first, key_fact::owned, labelled};
use crate::alerts::Alert;

/// How high a river is or is forecast to go, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RiverLevel {
    Record,
    Major,
    Moderate,
    /// Most often a flood over an area, which may be as bad as any river's.
    Unrated,
    Minor,
}

const LEVELS: [(&str, RiverLevel); 6] = [
    ("record flooding", RiverLevel::Record),
    ("exceeded the flood of record", RiverLevel::Record),
    ("exceeds the flood of record", RiverLevel::Record),
    ("major flooding", RiverLevel::Major),
    ("moderate flooding", RiverLevel::Moderate),
    ("minor flooding", RiverLevel::Minor),
];

pub fn river_level(alert: &Alert) -> RiverLevel {
    if matches!(alert.name(), "Flood Warning" | "Flood Statement")
        && let Some(rating) = rating(&alert.details.description).map(str::to_lowercase)
        && let Some((_, level)) = LEVELS.iter().find(|(words, _)| rating.contains(words))
    {
        return *level;
    }
    RiverLevel::Unrated
}

pub fn key_fact(text: &str, event: &str) -> Vec<String> {
    let stage = first(text, |paragraph| paragraph.contains("the stage was"));
    if stage.is_none() || event.contains("Flash") {
        return Vec::new();
    }
    // Older bulletins have no labels.
    let name = labelled(text, "WHERE").or(first(text, |line| line.contains("River")));
    let forecast = first(text, |line| line.starts_with("- Forecast"));
    owned([
        name,
        rating(text),
        stage,
        forecast.or(labelled(text, "FORECAST")),
    ])
}

/// The paragraph that rates the flooding: `Minor flooding is forecast.`
fn rating(text: &str) -> Option<&str> {
    let is_rating = |line: &str| line.split(' ').skip(1).take(2).eq(["flooding", "is"]);
    labelled(text, "WHAT").or(first(text, is_rating))
}
