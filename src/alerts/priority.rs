//! Where an event ranks. The feed's own `severity` is no guide: it calls a flash flood
//! emergency Severe, like a fire weather watch, and a fire warning Unknown.

use std::sync::LazyLock;

/// NWS's order of its hazards, worst first.
static HAZARDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("hazards.txt").lines().collect());

/// Civil alerts that are low on NWS's list, which orders a map, but no less urgent for it.
const LOW_ON_THE_MAP: [&str; 3] = [
    "Child Abduction Emergency",
    "Blue Alert",
    "Local Area Emergency",
];

// The hazard at which each band of the list ends. A name that is off the list follows its band.
const LAST_STORM: &str = "Severe Weather Statement";
const LAST_EVACUATION: &str = "Evacuation Immediate";
const LAST_CIVIL: &str = "Law Enforcement Warning";
const LAST_URGENT: &str = "Typhoon Warning";
const LAST_WARNING: &str = "Extreme Heat Warning";
const LAST_ADVISORY: &str = "Low Water Advisory";
const LAST_WATCH: &str = "Fire Weather Watch";
const LAST_STATEMENT: &str = "Marine Weather Statement";

/// An event's place in NWS's order. Lower is worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    position: usize,
    /// Not NWS's hazard at that position, but a name placed just after it.
    is_off_list: bool,
    pub is_urgent: bool,
    pub is_with_warnings: bool,
    /// Issued by a civil authority rather than by forecasters.
    pub is_civil: bool,
}

impl Priority {
    /// `originator` is the row's EAS-ORG tag, which is `CIV` for a civil authority.
    pub fn of(event: &str, originator: Option<&str>) -> Self {
        let event = if event.is_empty() { "Warning" } else { event };
        let is_low_on_the_map = LOW_ON_THE_MAP.iter().any(|name| event.starts_with(name));
        let listed = position(event).filter(|_| !is_low_on_the_map);
        // Avalanche centres count as civil authorities, but their alerts are forecasts.
        let is_from_authority = originator == Some("CIV") && !event.contains("Avalanche");
        let is_civil = is_low_on_the_map || is_from_authority;
        let own = listed.or_else(|| position(band_end(event, is_civil)));
        let is_civil = is_civil || (position(LAST_STORM) < own && own <= position(LAST_CIVIL));
        Self {
            position: own.unwrap_or_default(),
            is_off_list: listed.is_none(),
            is_urgent: is_civil || own <= position(LAST_URGENT),
            is_with_warnings: own <= position(LAST_WARNING),
            is_civil,
        }
    }
}

/// Names drift, so one that is off the list is placed by its words.
fn band_end(event: &str, is_civil: bool) -> &'static str {
    let event = event.to_lowercase();
    if event.contains("evacuat") {
        LAST_EVACUATION
    } else if is_civil || event.contains("warning") || event.contains("emergency") {
        LAST_WARNING
    } else if event.contains("watch") {
        LAST_WATCH
    } else if event.contains("advisory") {
        LAST_ADVISORY
    } else {
        LAST_STATEMENT
    }
}

fn position(event: &str) -> Option<usize> {
    let is_it = |hazard: &&str| hazard.len() == event.len() && hazard.eq_ignore_ascii_case(event);
    HAZARDS.iter().position(is_it)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_on_and_off_the_list_fall_in_order() {
        let order = [
            "Tsunami Warning",
            "Evacuation Immediate",
            "Evacuation - Immediate",
            "Fire Warning",
            "Extreme Heat Warning",
            "Excessive Heat Warning",
            "Tornado Watch",
            "Wind Advisory",
            "Wind Chill Advisory",
            "Flood Watch",
            "Meteor Watch",
            "Tropical Cyclone Statement",
            "Air Quality Alert",
        ];
        let priorities = order.map(|event| Priority::of(event, None));
        assert!(priorities.is_sorted_by(|a, b| a < b), "{priorities:?}");
    }

    #[test]
    fn the_bands_end_at_their_hazards() {
        for (event, is_urgent, is_with_warnings) in [
            ("TORNADO WARNING", true, true),
            ("Evacuation Order", true, true),
            ("Typhoon Warning", true, true),
            ("Special Marine Warning", false, true),
            ("Extreme Heat Warning", false, true),
            ("Blue Alert", true, true),
            ("Local Area Emergency Warning", true, true),
            ("Tornado Watch", false, false),
        ] {
            let priority = Priority::of(event, None);
            assert_eq!(priority.is_urgent, is_urgent, "{event}");
            assert_eq!(priority.is_with_warnings, is_with_warnings, "{event}");
        }
    }
}
