//! One alert's entry in an answer: the words for each length that it may be printed at.

use super::{
    Detail,
    areas::areas,
    heading::{Heading, distance_text},
    time::{Clock, issued_or_updated},
};
use crate::{
    alerts::{
        Alert, Importance, Selection, Subject,
        bulletin::{self, Quotes},
        nearness::Nearness,
        selected::SelectedAlert,
    },
    text::{cut, list},
};

/// The most bytes for the list of areas on an entry's first line.
const AREAS_SIZE: usize = 80;
/// The same for an emergency, a civil alert or a tornado warning, where readers must find their own county.
pub const CRITICAL_AREAS_SIZE: usize = 300;
/// The same for an entry that is quoted whole. The longest real list has 1,249 bytes.
const ALL_AREAS_SIZE: usize = 2_000;
/// The most bytes for the name of a gauge, and for an area on a shared line.
const NAME_SIZE: usize = 100;
const BETWEEN_AREAS: &str = "; ";
const UNMATCHED: &str = " | does not match the filter";

/// Why an alert is listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It is the first of its name on land, or the first on the water.
    FirstOfKind,
    /// It is any other alert that was asked for.
    Ordinary,
    /// It is a nearby zone's copy of an event that already has an entry, so it is only named.
    ZoneCopy,
    /// It does not match the filter, but is a warning in force at the place.
    UnmatchedWarning,
}

pub struct Entry<'a> {
    pub selected: &'a SelectedAlert,
    pub role: Role,
    /// Whether it is in force at the town, ZIP or point, or in the county, that was asked about.
    pub is_here: bool,
    /// The line that it shares with similar alerts when it is only named.
    pub shared_line: SharedLine,
    /// Its part of that line: its first area, and any gauge or distance.
    pub name: String,
    /// `Flood Warning (major flooding): Grady County, OK | Washita River at Chickasha | until …`
    pub line: String,
    /// The same line for when it is quoted whole, which may have more areas.
    pub whole_line: String,
    pub quotes: Quotes,
}

/// All but the names in `Flood Warning, 2 alerts: Grady County, OK / Caddo County, OK | not yet begun`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SharedLine {
    pub heading: String,
    pub ending: String,
}

impl<'a> Entry<'a> {
    pub fn new(
        selected: &'a SelectedAlert,
        role: Role,
        selection: &Selection,
        detail: Detail,
    ) -> Self {
        let alert = &selected.alert;
        let clock = Clock::of_alert(alert, selection);
        let heading = Heading::of(selected, clock);
        let areas = areas(alert, &selection.subject);
        let gauge = bulletin::river_gauge(alert).map(|gauge| cut(gauge, NAME_SIZE));
        let mut details = Vec::from_iter(gauge.as_deref().map(String::from));
        details.push(clock.span(alert));
        details.extend(issued(alert, clock, detail));
        let mut details = details.join(" | ");

        // A shared line has no times, so it must say in words that the hazard lies ahead.
        let mut shared_ending = String::new();
        if alert.future_start(selection.now).is_some() {
            shared_ending += " | not yet begun";
        }
        if role == Role::UnmatchedWarning {
            details += UNMATCHED;
            shared_ending += UNMATCHED;
        }
        let line = |areas_size| {
            format!(
                "{heading}: {} | {details}",
                list(&areas, BETWEEN_AREAS, areas_size)
            )
        };
        // The first area is the place's own, which is enough in a town's summary.
        let (areas_size, whole_areas_size) =
            if selection.subject.is_circle() && detail == Detail::Summary {
                (0, 0)
            } else if alert.is_critical() {
                (CRITICAL_AREAS_SIZE, ALL_AREAS_SIZE)
            } else {
                (AREAS_SIZE, ALL_AREAS_SIZE)
            };
        let is_county = matches!(selection.subject, Subject::Counties(_));
        Self {
            selected,
            role,
            is_here: selected.nearness.is_here() || (is_county && !selected.nearness.is_unplaced()),
            shared_line: SharedLine {
                heading: Heading::shared(selected, clock).to_string(),
                ending: shared_ending,
            },
            name: name(selected, &areas, gauge.as_deref()),
            line: line(areas_size),
            whole_line: line(whole_areas_size),
            quotes: match detail {
                Detail::Summary => Quotes::summary(alert),
                Detail::Full => Quotes::full(alert),
            },
        }
    }

    pub fn alert(&self) -> &Alert {
        &self.selected.alert
    }
}

/// `Washita River at Chickasha (Grady County, OK), 3 mi W`
fn name(selected: &SelectedAlert, areas: &[String], gauge: Option<&str>) -> String {
    let areas: Vec<_> = areas.iter().map(|area| cut(area, NAME_SIZE)).collect();
    let mut name = list(&areas, BETWEEN_AREAS, 0);
    if let Some(gauge) = gauge {
        name = format!("{gauge} ({name})");
    }
    if let Nearness::Away(distance) = selected.nearness {
        name += &format!(", {}", distance_text(distance));
    }
    name
}

/// When it was issued or updated, and by whom where that is not simply the local NWS office.
fn issued(alert: &Alert, clock: Clock, detail: Detail) -> Option<String> {
    let mut words = Vec::new();
    words.extend(alert.sent.map(|sent| clock.with_zone(sent)));
    let names_sender = alert.importance == Importance::Civil || detail == Detail::Full;
    if names_sender && !alert.sender.is_empty() {
        words.push(format!("by {}", alert.sender));
    }
    (!words.is_empty()).then(|| format!("{} {}", issued_or_updated(alert), words.join(" ")))
}
