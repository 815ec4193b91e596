//! One row of the feed, as facts.

use std::{collections::BTreeSet, sync::OnceLock};

use jiff::Timestamp;

use super::{
    Emergency, Importance, Mark, Priority, Validity, bulletin::Bulletin, priority::is_any_of,
};
use crate::{
    geo::{Area, Code, Outline},
    text::clean,
};

/// How the names of the alerts start that NWS issues for whole zones, though it may send a polygon
/// with them.
const ZONE_WIDE_EVENTS: [&str; 3] = ["Hurricane W", "Typhoon W", "Tropical Storm W"];

/// Any text may be empty. The names that an answer prints are clean.
pub struct Alert {
    pub id: String,
    pub event: String,
    pub priority: Priority,
    pub importance: Importance,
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
    /// The prose in paragraphs, made by `bulletin()` when an answer first needs it. An answer for
    /// one place reads few of the nation's hundreds of texts.
    pub paragraphs: OnceLock<Bulletin>,
    /// The storm's course and position, in NWS's notation.
    pub motion: String,
    pub sender: String,
}

/// The long texts, as they were sent.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prose {
    /// The areas' names, with semicolons between.
    pub areas: String,
    /// What a forecaster or a civil authority wrote as a headline.
    pub headline: String,
    pub description: String,
    pub instruction: String,
    /// The text that was sent to phones.
    pub phone_alert: String,
}

impl Prose {
    pub fn texts(&self) -> [&str; 5] {
        [
            &self.headline,
            &self.description,
            &self.instruction,
            &self.phone_alert,
            &self.areas,
        ]
    }
}

/// What alerts are counted by, as in `3 Flood Warning`. The worse sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind<'a> {
    priority: Priority,
    pub name: &'a str,
}

/// The fields that distinguish one row from another. Sorting by them makes an answer independent of
/// the feed's order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity<'a> {
    id: &'a str,
    kind: Kind<'a>,
    marks: &'a BTreeSet<Mark>,
    times: [Option<Timestamp>; 4],
    zones: &'a [Code],
    counties: &'a [Code],
    prose: &'a Prose,
}

impl Alert {
    pub fn name(&self) -> &str {
        match self.priority {
            Priority::Emergency(Emergency::Tornado) => "Tornado Emergency",
            Priority::Emergency(Emergency::FlashFlood) => "Flash Flood Emergency",
            Priority::Hazard { .. } if self.event.is_empty() => "Unnamed Alert",
            Priority::Hazard { .. } => &self.event,
        }
    }

    pub fn kind(&self) -> Kind<'_> {
        Kind {
            priority: self.priority,
            name: self.name(),
        }
    }

    pub fn identity(&self) -> Identity<'_> {
        Identity {
            id: &self.id,
            kind: self.kind(),
            marks: &self.marks,
            times: [self.sent, self.start, self.end, self.expires],
            zones: &self.zones,
            counties: &self.counties,
            prose: &self.prose,
        }
    }

    pub fn bulletin(&self) -> &Bulletin {
        self.paragraphs.get_or_init(|| Bulletin::read(&self.prose))
    }

    /// The bytes of its parts that have no limit of their own.
    pub fn size(&self) -> usize {
        let prose: usize = self.prose.texts().map(str::len).iter().sum();
        let polygon = self.polygon.as_ref().map_or(0, Outline::size);
        prose + polygon + self.motion.len() + self.validity.vtec.len()
    }

    pub fn describes_a_hazard(&self) -> bool {
        let texts = [&self.event, &self.prose.headline, &self.prose.description];
        self.importance == Importance::Emergency || texts.iter().any(|text| !text.trim().is_empty())
    }

    /// Whether its name does not say what the hazard is. An evacuation may be for fire or flood,
    /// and a Special Weather Statement for hail or black ice.
    pub fn has_vague_name(&self) -> bool {
        self.importance == Importance::Civil || is_any_of(&self.event, &["Special Weather"])
    }

    /// Whether it is an emergency, a civil alert or a tornado warning.
    pub fn is_critical(&self) -> bool {
        self.importance >= Importance::Civil || is_any_of(&self.event, &["Tornado Warning"])
    }

    pub fn is_marine(&self) -> bool {
        let codes = self.area_codes();
        !codes.is_empty() && codes.iter().all(|code| code.area.is_marine())
    }

    /// The polygon that is its footprint, or `None` if its zones are.
    ///
    /// The polygon of a hurricane, typhoon or tropical storm alert is only a coarse copy of its
    /// zone. It can miss an eighth of the zone, shore towns first.
    pub fn own_polygon(&self) -> Option<&Outline> {
        let is_zone_wide = is_any_of(&self.event, &ZONE_WIDE_EVENTS);
        if is_zone_wide && !self.area_codes().is_empty() {
            return None;
        }
        self.polygon.as_ref()
    }

    /// Whether it may be one of a set that differ only in their zone. NWS sends a heat advisory or
    /// a hurricane warning as many rows, one for each zone or group of zones.
    ///
    /// An alert with its own polygon or a vague name may describe a different hazard from its
    /// neighbour's. So may a marine alert, since a sheltered bay can differ greatly from the sea
    /// beside it.
    pub fn is_zone_copy(&self) -> bool {
        self.own_polygon().is_none()
            && !self.is_marine()
            && !self.has_vague_name()
            && self.importance < Importance::Emergency
    }

    /// Its start, if that lies ahead. Each update resets the start of a running hazard, so a past one
    /// says little.
    pub fn future_start(&self, now: Timestamp) -> Option<Timestamp> {
        self.start.filter(|&start| start > now)
    }

    /// The codes that make its footprint when no polygon does: its zones, else its counties.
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
        let counties_and_waters: Vec<Code> = self
            .codes()
            .filter(|code| code.area == area && !code.is_land_zone())
            .collect();
        if counties_and_waters.is_empty() {
            return self.is_in(area);
        }
        counties_and_waters.iter().any(|code| !code.is_known())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alerts::is_civil;

    impl Alert {
        /// An alert for these UGC codes, with a raw description and no other details.
        pub fn sample(event: &str, zones: &str, description: &str) -> Self {
            let is_civil = is_civil(event, None);
            let priority = Priority::of(event, is_civil);
            Self {
                id: format!("{event} {zones}"),
                event: event.into(),
                priority,
                importance: Importance::of(event, priority, is_civil),
                marks: BTreeSet::new(),
                validity: Validity::default(),
                sent: None,
                start: None,
                end: None,
                expires: None,
                zones: zones.split(' ').filter_map(Code::from_ugc).collect(),
                counties: Vec::new(),
                polygon: None,
                prose: Prose {
                    description: description.into(),
                    ..Prose::default()
                },
                paragraphs: OnceLock::new(),
                motion: String::new(),
                sender: String::new(),
            }
        }

        pub fn into_emergency(self, emergency: Emergency) -> Self {
            Self {
                priority: Priority::Emergency(emergency),
                importance: Importance::Emergency,
                ..self
            }
        }
    }

    #[test]
    fn a_row_without_a_name_counts_only_if_it_has_text() {
        assert!(Alert::sample("", "", "Leave now.").describes_a_hazard());
        assert!(!Alert::sample("", "", " ").describes_a_hazard());
    }
}
