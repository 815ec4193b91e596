//! Where a kind of alert stands in NWS's order of hazards.
//!
//! The feed's own `severity` is no guide: it calls a flash flood emergency Severe, like a fire
//! weather watch, and a fire warning Unknown.

use std::{collections::HashMap, sync::LazyLock};

use super::Emergency;

/// NWS's hazards, worst first. A line has a hazard's name, and after a comma any other name for it.
///
/// NWS plans to rename the Small Craft Advisory a Warning. Listing that name there keeps the word
/// "Warning" from lifting it above a gale.
const HAZARD_LIST: &str = include_str!("hazards.txt");

/// Each hazard's position and listed name, by each of its names in lower case.
static HAZARDS: LazyLock<HashMap<String, Hazard>> = LazyLock::new(|| {
    let mut hazards = HashMap::new();
    for (position, line) in HAZARD_LIST.lines().enumerate() {
        let (name, alias) = line.split_once(", ").unwrap_or((line, line));
        for key in [name, alias] {
            hazards.insert(key.to_ascii_lowercase(), Hazard { position, name });
        }
    }
    hazards
});

struct Hazard {
    position: usize,
    name: &'static str,
}

// NWS's list falls into sections, such as the civil alerts or the advisories. Each of these is the
// last hazard of a section.
pub const LAST_STORM: &str = "Severe Weather Statement";
const LAST_EVACUATION: &str = "Evacuation Immediate";
pub const LAST_CIVIL: &str = "Law Enforcement Warning";
pub const LAST_URGENT: &str = "Typhoon Warning";
pub const LAST_WARNING: &str = "Extreme Heat Warning";
/// The end of the watches for tornadoes, thunderstorms, flash floods and hurricanes. NWS puts its
/// other watches, such as those for a freeze or for high wind, below the advisories.
pub const LAST_STORM_WATCH: &str = "Storm Watch";
const LAST_ADVISORY: &str = "Low Water Advisory";
const LAST_WATCH: &str = "Fire Weather Watch";
const LAST_STATEMENT: &str = "Marine Weather Statement";

/// The place of a kind of alert in the ranking. The worse sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Emergency(Emergency),
    Hazard {
        /// The index in NWS's list.
        position: usize,
        /// It is not the hazard at that position, but was placed just after it.
        is_placed_after: bool,
    },
}

impl Priority {
    /// The priority of an alert that is not an emergency.
    ///
    /// NWS renames hazards, so a name that is not listed is ranked by its words: "Excessive Heat
    /// Warning" follows the warnings, and "Evacuation - Immediate" follows the listed evacuation
    /// order.
    ///
    /// NWS's list decides which colour is drawn on top in its map, and there a child abduction
    /// comes almost last. A person asking for alerts needs it sooner, so no civil alert ranks below
    /// the warnings.
    pub fn of(event: &str, is_civil: bool) -> Self {
        let priority = match position(event) {
            Some(position) => Self::Hazard {
                position,
                is_placed_after: false,
            },
            None => Self::after(end_of_section(event)),
        };
        if is_civil {
            return priority.min(Self::after(LAST_WARNING));
        }
        priority
    }

    /// Whether it ranks with that hazard of the list, or is worse.
    pub fn is_at_least(self, hazard: &str) -> bool {
        self <= Self::after(hazard)
    }

    fn after(hazard: &str) -> Self {
        debug_assert!(is_listed(hazard), "{hazard} is not in hazards.txt");
        Self::Hazard {
            position: position(hazard).unwrap_or_default(),
            is_placed_after: true,
        }
    }
}

/// The name under which NWS's list has the event, which is nearly always its own.
pub fn listed_name(event: &str) -> &str {
    let hazard = HAZARDS.get(&event.to_ascii_lowercase());
    hazard.map_or(event, |hazard| hazard.name)
}

pub fn is_listed(event: &str) -> bool {
    position(event).is_some()
}

/// Whether the event's name starts with any of these. Rules for particular hazards go through here, so
/// that a misspelt name fails the test suite and does not silently match nothing.
pub fn is_any_of(event: &str, starts: &[&str]) -> bool {
    let is_known = |start: &&str| HAZARD_LIST.lines().any(|name| name.starts_with(start));
    debug_assert!(starts.iter().all(is_known), "{starts:?}: see hazards.txt");
    starts.iter().any(|start| event.starts_with(start))
}

fn position(event: &str) -> Option<usize> {
    Some(HAZARDS.get(&event.to_ascii_lowercase())?.position)
}

/// The last hazard of the section that an unlisted name belongs to, by its words. An alert with no
/// name could be anything, so it goes with the warnings.
fn end_of_section(event: &str) -> &'static str {
    let event = event.to_lowercase();
    if event.contains("evacuat") {
        LAST_EVACUATION
    } else if event.is_empty() || event.contains("warning") || event.contains("emergency") {
        LAST_WARNING
    } else if event.contains("watch") {
        LAST_WATCH
    } else if event.contains("advisory") {
        LAST_ADVISORY
    } else {
        LAST_STATEMENT
    }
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
            "Gale Warning",
            "Tropical Cyclone Statement",
            "Small Craft Warning",
            "Wind Advisory",
            "Wind Chill Advisory",
            "Flood Watch",
            "Meteor Watch",
            "Meteor Statement",
            "Air Quality Alert",
        ];
        let priorities = order.map(|event| Priority::of(event, false));
        assert!(priorities.is_sorted_by(|a, b| a < b), "{priorities:?}");
    }

    #[test]
    #[cfg(debug_assertions)]
    fn a_name_that_is_not_in_the_list_fails_any_test_that_reaches_it() {
        let priority = Priority::of("Flood Watch", false);
        assert!(std::panic::catch_unwind(|| priority.is_at_least("Flod Warning")).is_err());
        assert!(
            std::panic::catch_unwind(|| is_any_of("Flood Watch", &["Flood", "Tornadoe"])).is_err()
        );
    }

    #[test]
    fn every_section_ends_at_a_listed_hazard() {
        let ends = [
            LAST_STORM,
            LAST_EVACUATION,
            LAST_CIVIL,
            LAST_URGENT,
            LAST_WARNING,
            LAST_STORM_WATCH,
            LAST_ADVISORY,
            LAST_WATCH,
            LAST_STATEMENT,
        ];
        assert!(ends.map(|hazard| position(hazard).unwrap()).is_sorted());
    }
}
