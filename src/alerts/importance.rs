//! How much an alert matters, wherever it is.
//!
//! This scale decides how far away an alert still counts, which alerts get space first, and what a
//! filter may hide. `rank.rs` decides their order.

use super::{
    Priority,
    priority::{LAST_CIVIL, LAST_STORM, LAST_URGENT, LAST_WARNING, is_any_of, listed_name},
};

/// Civil alerts that NWS's list does not keep with the others.
const OTHER_CIVIL_ALERTS: [&str; 3] = [
    "Child Abduction Emergency",
    "Blue Alert",
    "Local Area Emergency",
];

/// Warnings that NWS ranks below its top 20, but that are as sudden, and travel as a storm does.
const OTHER_URGENT_ALERTS: [&str; 2] = ["Snow Squall Warning", "Dust Storm Warning"];

/// From the least important to the most. Each step also counts as every step below it, so an
/// emergency is urgent and is a warning: ask with `>=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// A watch, an advisory or a statement.
    Lesser,
    /// Any warning, even the few that NWS ranks below some advisories. One that is in force at the
    /// place keeps its entry under any filter.
    Warning,
    /// One of NWS's top 20 hazards, such as a tornado, a flash flood or a hurricane, or a snow squall
    /// or dust storm. It counts within 25 miles of a town, however small the town is.
    Urgent,
    /// An alert from a civil authority rather than from forecasters, such as an evacuation order.
    /// No filter or size limit may hide an alert of this importance or higher.
    Civil,
    /// A tornado or flash flood warning whose damage threat is tagged CATASTROPHIC.
    Emergency,
}

impl Importance {
    pub fn of(event: &str, priority: Priority, is_civil: bool) -> Self {
        if let Priority::Emergency(_) = priority {
            Self::Emergency
        } else if is_civil {
            Self::Civil
        } else if priority.is_at_least(LAST_URGENT)
            || is_any_of(listed_name(event), &OTHER_URGENT_ALERTS)
        {
            Self::Urgent
        } else if priority.is_at_least(LAST_WARNING) || listed_name(event).ends_with("Warning") {
            Self::Warning
        } else {
            Self::Lesser
        }
    }
}

/// Whether an alert comes from a civil authority, by its name or by its `originator`, which is the
/// row's EAS-ORG tag. Avalanche centres are tagged as civil authorities too, but what they send are
/// forecasts.
pub fn is_civil(event: &str, originator: Option<&str>) -> bool {
    if originator == Some("CIV") && !is_any_of(event, &["Avalanche"]) {
        return true;
    }
    let priority = Priority::of(event, false);
    (priority.is_at_least(LAST_CIVIL) && !priority.is_at_least(LAST_STORM))
        || is_any_of(event, &OTHER_CIVIL_ALERTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_alert_has_its_step() {
        for (event, originator, expected) in [
            ("TORNADO WARNING", None, Importance::Urgent),
            ("Typhoon Warning", None, Importance::Urgent),
            ("Snow Squall Warning", None, Importance::Urgent),
            ("Dust Storm Warning", None, Importance::Urgent),
            ("Blizzard Warning", None, Importance::Warning),
            ("Evacuation Order", None, Importance::Civil),
            ("Fire Warning", Some("WXR"), Importance::Civil),
            ("Blue Alert", None, Importance::Civil),
            ("Local Area Emergency Warning", None, Importance::Civil),
            ("Boil Water Notice", Some("CIV"), Importance::Civil),
            ("Boil Water Notice", None, Importance::Lesser),
            ("Avalanche Warning", Some("CIV"), Importance::Warning),
            ("Special Marine Warning", None, Importance::Warning),
            ("Hazardous Seas Warning", None, Importance::Warning),
            ("Tsunami Advisory", None, Importance::Warning),
            ("Small Craft Warning", None, Importance::Lesser),
            ("Tornado Watch", None, Importance::Lesser),
        ] {
            let is_civil = is_civil(event, originator);
            let importance = Importance::of(event, Priority::of(event, is_civil), is_civil);
            assert_eq!(importance, expected, "{event}");
        }
    }
}
