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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    position: usize,
    /// Not NWS's hazard at that position, but a name placed just after it.
    is_off_list: bool,
}

impl Priority {
    /// Names drift, so one that is off the list is placed by its words.
    pub fn of(event: Option<&str>, is_civil: bool) -> Self {
        let Some(event) = event.filter(|event| !is_civil_event(event)) else {
            return Self::after(LAST_WARNING);
        };
        if let Some(position) = position(event) {
            return Self {
                position,
                is_off_list: false,
            };
        }
        let event = event.to_lowercase();
        if event.contains("evacuat") {
            Self::after(LAST_EVACUATION)
        } else if is_civil || event.contains("warning") || event.contains("emergency") {
            Self::after(LAST_WARNING)
        } else if event.contains("watch") {
            Self::after(LAST_WATCH)
        } else if event.contains("advisory") {
            Self::after(LAST_ADVISORY)
        } else {
            Self::after(LAST_STATEMENT)
        }
    }

    /// Evacuations, fires and the other hazards that only civil authorities declare.
    pub fn is_civil(self) -> bool {
        self > Self::after(LAST_STORM) && self <= Self::after(LAST_CIVIL)
    }

    pub fn is_urgent(self) -> bool {
        self <= Self::after(LAST_URGENT)
    }

    pub fn is_with_warnings(self) -> bool {
        self <= Self::after(LAST_WARNING)
    }

    fn after(hazard: &str) -> Self {
        Self {
            position: position(hazard).unwrap_or_default(),
            is_off_list: true,
        }
    }
}

fn position(event: &str) -> Option<usize> {
    HAZARDS
        .iter()
        .position(|hazard| hazard.eq_ignore_ascii_case(event))
}

pub fn is_civil_event(event: &str) -> bool {
    LOW_ON_THE_MAP.iter().any(|name| event.starts_with(name))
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
        let priorities = order.map(|event| Priority::of(Some(event), false));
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
            ("Blue Alert", false, true),
            ("Local Area Emergency Warning", false, true),
            ("Tornado Watch", false, false),
        ] {
            let priority = Priority::of(Some(event), false);
            assert_eq!(priority.is_urgent(), is_urgent, "{event}");
            assert_eq!(priority.is_with_warnings(), is_with_warnings, "{event}");
        }
    }
}
