//! Where a kind of alert stands in NWS's order of hazards.
//!
//! The feed's own `severity` is no guide: it calls a flash flood emergency Severe, like a fire
//! weather watch, and a fire warning Unknown.

use std::{collections::HashMap, sync::LazyLock};

use super::Emergency;

/// Each hazard's place in NWS's order, worst first, by its name in lower case.
static HAZARDS: LazyLock<HashMap<String, usize>> = LazyLock::new(|| {
    let names = include_str!("hazards.txt").lines();
    names.map(str::to_ascii_lowercase).zip(0..).collect()
});

/// Another name for a hazard of the list.
struct Alias {
    name: &'static str,
    listed_as: &'static str,
}

const ALIASES: [Alias; 2] = [
    // NWS plans this renaming. The hazard stays as mild as it is, so the word "Warning" must not
    // lift it above a gale.
    Alias {
        name: "Small Craft Warning",
        listed_as: "Small Craft Advisory",
    },
    Alias {
        name: "Tropical Cyclone Statement",
        listed_as: "Tropical Cyclone Local Statement",
    },
];

// NWS's list falls into stretches, such as the civil alerts or the advisories. Each of these is the
// hazard that ends one.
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
    /// The priority of an alert that is no emergency.
    ///
    /// Names drift, so one that is off the list is placed by its words: "Excessive Heat Warning"
    /// follows the warnings, and "Evacuation - Immediate" follows the listed evacuation order.
    ///
    /// NWS's list decides which colour lies on top in its map, and there a child abduction comes
    /// almost last. A person asking for alerts needs it sooner, so no civil alert ranks below the
    /// warnings.
    pub fn of(event: &str, is_civil: bool) -> Self {
        let priority = match position(event) {
            Some(position) => Self::Hazard {
                position,
                is_placed_after: false,
            },
            None => Self::after(end_of_stretch(event)),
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
        Self::Hazard {
            position: position(hazard).unwrap_or_default(),
            is_placed_after: true,
        }
    }
}

/// The name under which NWS's list has the event, which is nearly always its own.
pub fn listed_name(event: &str) -> &str {
    for alias in ALIASES {
        if alias.name.eq_ignore_ascii_case(event) {
            return alias.listed_as;
        }
    }
    event
}

pub fn is_listed(event: &str) -> bool {
    position(event).is_some()
}

fn position(event: &str) -> Option<usize> {
    HAZARDS
        .get(&listed_name(event).to_ascii_lowercase())
        .copied()
}

/// The last hazard of the stretch that a name belongs to by its words. An alert with no name could
/// be anything, so it goes with the warnings.
fn end_of_stretch(event: &str) -> &'static str {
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
    fn every_stretch_ends_at_a_listed_hazard() {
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
