//! Alerts that a reader would expect in NWS's feed, but that it lacks.

use super::Subject;
use crate::{
    error::FeedProblem,
    geo::{Area, County},
};

/// The ocean areas outside Alaska.
const WITHOUT_OFFSHORE_WARNINGS: &[&str] = &["AM", "AN", "GM", "PH", "PM", "PS", "PZ"];
/// The islands, and their waters, whose tsunami alerts come from the Pacific centre.
const MAYBE_WITHOUT_TSUNAMI_ALERTS: &[&str] = &[
    "HI", "GU", "MP", "AS", "FM", "MH", "PW", "PR", "VI", "PH", "PM", "PS", "AM",
];
/// The Northern Islands Municipality, which has every island north of Saipan.
const NORTH_OF_SAIPAN: &str = "MPC085";
/// The territory and the marine area that reach there.
const PARTLY_NORTH_OF_SAIPAN: &[&str] = &["MP", "PM"];

const NO_OFFSHORE: &str =
    "Offshore warnings are not covered, only coastal waters; see https://www.weather.gov/marine.";
const NO_TSUNAMI: &str = "Tsunami alerts for Hawaii, the Pacific islands and the Caribbean may be \
    missing here; see https://www.tsunami.gov.";
const NO_NORTHERN_MARIANAS: &str =
    "alerts for the Marianas north of Saipan (see https://www.weather.gov/gum)";
const OFF_LAND: &str = "These coordinates lie off US land, and only US areas were checked.";

/// For a place whose alerts the feed never has, so that finding none proves nothing.
pub fn problem(subject: &Subject) -> Option<FeedProblem> {
    let counties: &[County] = match subject {
        Subject::Nation | Subject::Area(_) => &[],
        Subject::Counties(counties) => counties,
        Subject::Circle(surroundings) => surroundings.county.as_slice(),
    };
    counties
        .iter()
        .any(|county| county.code.to_string() == NORTH_OF_SAIPAN)
        .then_some(FeedProblem::NotCarried(NO_NORTHERN_MARIANAS))
}

/// A sentence for each kind of alert that the answer for this place may lack.
pub fn limits(subject: &Subject) -> Vec<String> {
    let mut lines = Vec::new();
    let area = area(subject);
    if matches!(subject, Subject::Circle(surroundings) if surroundings.is_off_land()) {
        lines.push(OFF_LAND.into());
    }
    if area.is_some_and(|area| WITHOUT_OFFSHORE_WARNINGS.contains(&area.code)) {
        lines.push(NO_OFFSHORE.into());
    }
    if area.is_none_or(|area| MAYBE_WITHOUT_TSUNAMI_ALERTS.contains(&area.code)) {
        lines.push(NO_TSUNAMI.into());
    }
    if matches!(subject, Subject::Area(area) if PARTLY_NORTH_OF_SAIPAN.contains(&area.code)) {
        lines.push(format!("NWS's feed carries no {NO_NORTHERN_MARIANAS}."));
    }
    lines
}

/// Where to find a storm's track. The National Hurricane Center has none for the far Pacific.
pub fn track_advice(subject: &Subject) -> &'static str {
    match area(subject).map(|area| area.code) {
        Some("GU" | "MP" | "FM" | "MH" | "PW" | "PM") => {
            "For a typhoon's track, which get_weather lacks, see https://www.weather.gov/gum."
        }
        Some("AS" | "PS") => {
            "For a cyclone's track, which get_weather lacks, see https://www.weather.gov/ppg."
        }
        _ => {
            "For a hurricane's track, call get_weather for a town with its forecast, or see \
             https://www.hurricanes.gov."
        }
    }
}

/// The state that the place lies in, or off land the nearest area of any kind.
fn area(subject: &Subject) -> Option<&'static Area> {
    match subject {
        Subject::Circle(at) if at.is_off_land() => at.areas.first().copied(),
        _ => subject.state(),
    }
}
