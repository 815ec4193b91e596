//! One row of the feed, as facts.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::{Emergency, Mark, Priority, Validity};
use crate::{
    place::{Area, Code, Outline},
    text::clean,
};

/// Any text may be empty. The names and figures that an answer prints are clean.
#[derive(Default)]
pub struct Alert {
    pub id: String,
    pub event: String,
    pub priority: Priority,
    pub emergency: Option<Emergency>,
    /// The marks that its tags give. Its text may give more.
    pub marks: BTreeSet<Mark>,
    pub validity: Validity,
    pub sent: Option<Timestamp>,
    pub start: Option<Timestamp>,
    /// The end of the hazard.
    pub end: Option<Timestamp>,
    /// The end of the notice, which a hazard often outlasts.
    pub expires: Option<Timestamp>,
    /// Its UGC codes, in the order of its areas' names.
    pub zones: Vec<Code>,
    /// Its SAME codes.
    pub counties: Vec<Code>,
    pub polygon: Option<Outline>,
    pub prose: Prose,
    /// The storm's course and position, in NWS's notation.
    pub motion: String,
    pub hail: String,
    pub gusts: String,
    pub sender: String,
}

/// The long texts, as they were sent. Cleaning them is costly, and an answer shows few of them.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prose {
    /// The areas' names, with semicolons between.
    pub areas: String,
    pub headline: String,
    pub description: String,
    pub instruction: String,
    /// The text that was sent to phones.
    pub phone_alert: String,
}

impl Alert {
    pub fn name(&self) -> &str {
        match self.emergency {
            Some(Emergency::Tornado) => "Tornado Emergency",
            Some(Emergency::FlashFlood) => "Flash Flood Emergency",
            None if self.event.is_empty() => "Unnamed Alert",
            None => &self.event,
        }
    }

    pub fn tells_of_a_hazard(&self) -> bool {
        let texts = [&self.event, &self.prose.headline, &self.prose.description];
        self.is_emergency() || texts.iter().any(|text| !text.trim().is_empty())
    }

    pub fn is_emergency(&self) -> bool {
        self.emergency.is_some()
    }

    pub fn is_tornado_warning(&self) -> bool {
        self.name() == "Tornado Warning"
    }

    /// Emergencies and civil alerts, which are written for the occasion.
    pub fn is_exceptional(&self) -> bool {
        self.is_emergency() || self.priority.is_civil
    }

    pub fn is_urgent(&self) -> bool {
        self.is_emergency() || self.priority.is_urgent
    }

    /// NWS ranks a few warnings below advisories, but none should lose its line to one.
    pub fn is_warning(&self) -> bool {
        self.is_urgent() || self.priority.is_with_warnings || self.name().ends_with("Warning")
    }

    pub fn is_marine(&self) -> bool {
        let codes = self.area_codes();
        !codes.is_empty() && codes.iter().all(|code| code.area.is_marine())
    }

    /// The codes that make its footprint when it has no polygon: its zones, else its counties.
    pub fn area_codes(&self) -> &[Code] {
        if self.zones.is_empty() {
            &self.counties
        } else {
            &self.zones
        }
    }

    /// Both kinds of code. A zone can cross a state line, which only its counties then show.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.zones.iter().chain(&self.counties).copied()
    }

    pub fn is_in(&self, area: &Area) -> bool {
        self.codes().any(|code| code.area == area)
    }

    pub fn area_names(&self) -> Vec<String> {
        let names = self.prose.areas.split(';').map(clean);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// Whether it names that county or zone, or the whole area.
    pub fn names(&self, code: Code) -> bool {
        self.codes().any(|own| own.includes(code))
    }

    /// Whether it lies in `area` without saying in which known counties or waters.
    pub fn is_unmapped_in(&self, area: &Area) -> bool {
        let is_county_or_water = |code: &Code| code.area == area && !code.is_land_zone();
        let codes: Vec<Code> = self.codes().filter(is_county_or_water).collect();
        self.is_in(area) && (codes.is_empty() || codes.iter().any(|code| !code.is_known()))
    }

    /// Its kind's place in the ranking: emergencies, then NWS's priority. Lower is worse.
    pub fn kind_rank(&self) -> (bool, Option<Emergency>, Priority, &str) {
        (
            !self.is_emergency(),
            self.emergency,
            self.priority,
            self.name(),
        )
    }

    /// What tells it from other rows. Sorting by it keeps the feed's own order out of an answer.
    pub fn identity(&self) -> impl Ord {
        let kind = (&self.event, self.emergency, &self.marks);
        let times = (self.sent, self.start, self.end, self.expires);
        let codes = (&self.zones, &self.counties);
        (&self.id, kind, times, codes, &self.prose)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Alert {
        /// An alert for these UGC codes, with a raw description and no other details.
        pub fn sample(event: &str, zones: &str, description: &str) -> Self {
            Self {
                id: format!("{event} {zones}"),
                event: event.into(),
                priority: Priority::of(event, None),
                zones: zones.split(' ').filter_map(Code::from_ugc).collect(),
                prose: Prose {
                    description: description.into(),
                    ..Prose::default()
                },
                ..Self::default()
            }
        }
    }

    #[test]
    fn a_row_without_a_name_counts_only_if_it_has_text() {
        assert!(Alert::sample("", "", "Leave now.").tells_of_a_hazard());
        assert!(!Alert::sample("", "", " ").tells_of_a_hazard());
    }
}
