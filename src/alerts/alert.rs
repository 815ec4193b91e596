//! One row of the feed, as facts.

use std::{cmp::Ordering, sync::LazyLock};

use jiff::Timestamp;

use super::{Priority, Standing, Tags, tags::Damage};
use crate::place::{Area, Code, Outline};

/// What it takes to select an alert. Its text is already clean, and any of it may be missing.
pub struct Alert {
    pub id: String,
    pub event: Option<String>,
    pub priority: Priority,
    pub tags: Tags,
    pub standing: Standing,
    pub sent: Option<Timestamp>,
    /// The end of the hazard.
    pub end: Option<Timestamp>,
    /// Its UGC codes, in the order of its areas' names.
    pub zones: Vec<Code>,
    /// Its SAME codes.
    pub counties: Vec<Code>,
    pub polygon: Option<Outline>,
    /// Read on first use: an answer needs few of the nation's rows in full.
    pub details: LazyLock<Details, Box<dyn FnOnce() -> Details + Send>>,
}

/// What it takes to tell an alert.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Details {
    pub start: Option<Timestamp>,
    /// The end of the notice, which a hazard often outlasts.
    pub expires: Option<Timestamp>,
    /// Their names, with semicolons between.
    pub areas: String,
    pub headline: String,
    /// One paragraph to a line, as is the instruction.
    pub description: String,
    pub instruction: String,
    /// The storm's course and position, in NWS's notation.
    pub motion: String,
    pub hail: Option<String>,
    pub gusts: Option<String>,
    pub sender: Option<String>,
}

impl Alert {
    pub fn name(&self) -> &str {
        match self.tags.damage {
            Damage::TornadoEmergency => "Tornado Emergency",
            Damage::FlashFloodEmergency => "Flash Flood Emergency",
            _ => self.event.as_deref().unwrap_or("Unnamed Alert"),
        }
    }

    pub fn is_emergency(&self) -> bool {
        self.tags.damage <= Damage::FlashFloodEmergency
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
        !codes.is_empty() && codes.iter().all(|code| code.area.is_marine)
    }

    /// The codes that say which states or marine areas it belongs to.
    pub fn area_codes(&self) -> &[Code] {
        if self.zones.is_empty() {
            &self.counties
        } else {
            &self.zones
        }
    }

    pub fn is_in(&self, area: &Area) -> bool {
        self.area_codes().iter().any(|code| code.area == area)
    }

    /// The counties and marine zones that make its footprint, when it has no polygon.
    pub fn footprint(&self) -> impl Iterator<Item = Code> {
        let codes = self.zones.iter().chain(&self.counties).copied();
        codes.filter(|code| code.is_outlined_kind())
    }

    /// The headline, then the description.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        let details = &*self.details;
        details.headline.lines().chain(details.description.lines())
    }

    pub fn area_names(&self) -> Vec<&str> {
        let names = self.details.areas.split(';').map(str::trim);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// Whether it names that county or marine zone, or the whole area.
    pub fn names(&self, code: Code) -> bool {
        let mut codes = self.zones.iter().chain(&self.counties);
        codes.any(|own| own.includes(code))
    }

    /// Whether it covers a part of `area` that the tables cannot place.
    pub fn is_unmapped_in(&self, area: &Area) -> bool {
        let mut codes = self.footprint().filter(|code| code.area == area).peekable();
        match codes.peek() {
            Some(_) => codes.any(|code| !code.is_known()),
            None => self.is_in(area),
        }
    }

    /// Its kind's place in the ranking: emergencies, then NWS's priority. Lower is worse.
    pub fn kind_rank(&self) -> (Damage, Option<Priority>, &str) {
        let emergency = self.tags.damage.min(Damage::Destructive);
        let priority = (!self.is_emergency()).then_some(self.priority);
        (emergency, priority, self.name())
    }

    /// What tells it from other rows without reading its details.
    pub fn identity(&self) -> impl Ord {
        (
            &self.id,
            self.sent,
            self.end,
            &self.event,
            self.tags,
            &self.zones,
            &self.counties,
        )
    }

    /// An order that depends on nothing but content, so that the feed's own order never shows.
    pub fn compare_content(&self, other: &Self) -> Ordering {
        let by_identity = self.identity().cmp(&other.identity());
        by_identity.then_with(|| self.details.cmp(&other.details))
    }
}

#[cfg(test)]
impl Alert {
    /// An alert for these UGC codes, with a raw description and no other details.
    pub fn sample(event: &str, zones: &str, description: &str) -> Self {
        let description = super::bulletin::into_paragraphs(description);
        Self {
            id: format!("{event} {zones}"),
            event: Some(event.into()),
            priority: Priority::of(Some(event), false),
            tags: super::RawTags::default().into(),
            standing: Standing::default(),
            sent: None,
            end: None,
            zones: zones.split(' ').filter_map(Code::from_ugc).collect(),
            counties: Vec::new(),
            polygon: None,
            details: LazyLock::new(Box::new(|| Details {
                description,
                ..Details::default()
            })),
        }
    }
}
