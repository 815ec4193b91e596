//! River floods: which river, and how high.

use super::{label::labelled, mentions};
use crate::alerts::{Alert, Mark, priority::is_any_of};

/// From the worst level to the mildest.
const LEVELS: [(&str, Mark); 6] = [
    ("record flooding", Mark::RecordFlooding),
    ("exceeded the flood of record", Mark::RecordFlooding),
    ("exceeds the flood of record", Mark::RecordFlooding),
    ("major flooding", Mark::MajorFlooding),
    ("moderate flooding", Mark::ModerateFlooding),
    ("minor flooding", Mark::MinorFlooding),
];

/// The worst level that the river has reached or is forecast to.
pub fn river_level(alert: &Alert) -> Option<Mark> {
    if !is_any_of(alert.name(), &["Flood Warning", "Flood Statement"]) {
        return None;
    }
    let description = &alert.bulletin().description;
    let rating = description.iter().find(|text| is_rating(text))?;
    let rating = rating.to_ascii_lowercase();
    let (_, level) = LEVELS.iter().find(|(words, _)| rating.contains(words))?;
    Some(*level)
}

/// `French Broad River at Asheville`, for a flood that is measured at a gauge. Such a bulletin
/// gives a flood stage or flow, which one for a flooded area does not.
pub fn river_gauge(alert: &Alert) -> Option<&str> {
    if !is_any_of(alert.name(), &["Flood"]) {
        return None;
    }
    let description = &alert.bulletin().description;
    description.iter().rfind(|text| is_flood_stage(text))?;
    for paragraph in description {
        if let Some(found) = labelled(paragraph)
            && found.label == "WHERE"
        {
            // Some offices go on to describe the reach: `, or from Timber Creek to…`.
            return found.text.trim_end_matches('.').split(", or ").next();
        }
    }
    // A bulletin without labels has `Aransas River near Skidmore affecting Bee County.`
    let (gauge, _) = description
        .iter()
        .find_map(|text| text.split_once(" affecting "))?;
    Some(gauge)
}

/// How many paragraphs at the top of a gauge's bulletin are shared with its other gauges.
pub fn overview_length(alert: &Alert) -> usize {
    let description = &alert.bulletin().description;
    let own_start = description
        .iter()
        .position(|text| text.starts_with("WHAT..."));
    river_gauge(alert).and(own_start).unwrap_or(0)
}

/// Whether the paragraph rates the flooding: the `WHAT`, or `Minor flooding is forecast.`
pub fn is_rating(paragraph: &str) -> bool {
    paragraph.starts_with("WHAT...") || paragraph.split(' ').skip(1).take(2).eq(["flooding", "is"])
}

pub fn is_flood_stage(paragraph: &str) -> bool {
    mentions(paragraph, &["flood stage is", "flood flow is"])
}
