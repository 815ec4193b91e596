//! Alerts: what they are, how they rank and how they are told. No I/O and no clock.

mod active;
pub mod bulletin;
mod filter;
mod findings;
mod priority;
pub mod render;

pub use active::Standing;
pub use filter::Filter;
pub use findings::{CountyCheck, Feed, Findings};
pub use priority::{Priority, is_civil_event};
pub use render::time::Time;

use crate::place::Area;

/// An active alert. Its text is already clean, and any of it may be missing.
///
/// The derived order only breaks ties in the ranking, so that the feed's order never shows.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alert {
    pub start: Option<Time>,
    /// The end of the hazard. The message's own `expires` is not that, and is never read.
    pub end: Option<Time>,
    pub zones: Vec<Zone>,
    pub states: Vec<&'static Area>,
    pub event: Option<String>,
    pub priority: Priority,
    pub threat: Threat,
    /// Issued by a civil authority rather than by forecasters.
    pub is_civil: bool,
    pub headline: Option<String>,
    /// One paragraph to a line.
    pub description: Option<String>,
    pub instruction: Option<String>,
    pub tornado_observed: bool,
    pub hail: Option<String>,
    pub gusts: Option<String>,
    pub office: Option<String>,
    pub sent: Option<Time>,
    pub id: Option<String>,
}

/// One county or forecast zone of an alert.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zone {
    pub name: String,
    pub state: Option<&'static Area>,
}

/// The damage tag, worst first. It is the only field that tells an emergency from a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    TornadoEmergency,
    FlashFloodEmergency,
    Destructive,
    Considerable,
    Untagged,
}

impl Threat {
    /// The worst of a row's tornado, flash flood and thunderstorm damage tags.
    pub fn from_tags(tornado: &[String], flood: &[String], thunderstorm: &[String]) -> Self {
        let has =
            |tags: &[String], tag: &str| tags.iter().any(|value| value.eq_ignore_ascii_case(tag));
        let all = [tornado, flood, thunderstorm].concat();
        if has(tornado, "CATASTROPHIC") {
            Self::TornadoEmergency
        } else if has(flood, "CATASTROPHIC") {
            Self::FlashFloodEmergency
        } else if has(&all, "DESTRUCTIVE") {
            Self::Destructive
        } else if has(&all, "CONSIDERABLE") {
            Self::Considerable
        } else {
            Self::Untagged
        }
    }
}

impl Alert {
    fn name(&self) -> &str {
        match self.threat {
            Threat::TornadoEmergency => "Tornado Emergency",
            Threat::FlashFloodEmergency => "Flash Flood Emergency",
            _ => self.event.as_deref().unwrap_or("Unnamed Alert"),
        }
    }

    fn is_emergency(&self) -> bool {
        self.threat <= Threat::FlashFloodEmergency
    }

    /// Written for the occasion rather than from a template, so the description may hold what to do.
    fn is_exceptional(&self) -> bool {
        self.is_emergency() || self.is_civil
    }

    fn is_urgent(&self) -> bool {
        self.is_exceptional() || self.priority.is_urgent()
    }

    /// NWS ranks a few warnings below advisories, but none should lose its line to one.
    fn is_warning(&self) -> bool {
        self.priority.is_with_warnings() || self.name().ends_with("Warning")
    }

    /// Emergencies, then NWS's priority, then the damage tag. Lower is worse.
    fn rank(&self) -> impl Ord {
        let emergency = self.threat.min(Threat::Destructive);
        (
            emergency,
            (!self.is_emergency()).then_some(self.priority),
            self.name(),
            self.threat,
        )
    }
}
