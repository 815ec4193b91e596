//! One alert in a briefing, at whatever length there is room for.

use std::cell::OnceCell;

use super::{
    areas::areas,
    budget::{self, Detail},
    heading::{heading, shared_heading, way},
    quote::Quote,
    time::Clock,
};
use crate::{
    alerts::{
        Importance, Selection, Subject,
        bulletin::{self, Quotable},
        nearness::Nearness,
        selected::SelectedAlert,
    },
    text::{cut, list},
};

const NOT_MATCHING: &str = "does not match the filter";

/// Why an alert has an entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It matches the filter, or there is none.
    Match,
    /// It stands for that many other nearby alerts of its event.
    NearestOfFold { others: usize },
    /// It is a warning that is here, which no filter hides.
    NotMatching,
}

/// How much of an entry is printed. Each length holds all of the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    /// Its first area, on a line that it shares with others of its heading.
    Named,
    /// The same, with its other areas.
    NamedWithAreas,
    /// A line of its own, with its areas and times.
    Line,
    /// That line and its excerpt, with the text and the advice each cut to this size.
    Excerpt(usize),
    /// The excerpt and as many other paragraphs as fit in these sizes.
    Partial {
        text: usize,
        advice: usize,
    },
    Whole,
}

/// An entry written out at one length.
pub enum Draft<'a> {
    Named(Naming),
    Numbered(Numbered<'a>),
}

/// An alert's part of a line such as `Flood Warning, 2 alerts: Grady County, OK / Caddo County, OK`.
pub struct Naming {
    pub line: SharedLine,
    pub place: String,
}

/// What the alerts on one line have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SharedLine {
    pub heading: String,
    pub ending: String,
}

pub struct Numbered<'a> {
    pub line: String,
    pub text: Quote<'a>,
    pub advice: Quote<'a>,
    /// Whether it lacks nothing but formalities.
    pub is_complete: bool,
}

/// An alert that may get an entry. Its parts are made when first needed, since on a busy day most
/// alerts get only a name, and some not even that.
pub struct Entry<'a> {
    pub selected: &'a SelectedAlert,
    role: Role,
    selection: &'a Selection,
    detail: Detail,
    areas: OnceCell<Vec<String>>,
    clock: OnceCell<Clock>,
    summary: OnceCell<Quotable>,
    full: OnceCell<Quotable>,
}

impl<'a> Entry<'a> {
    pub fn new(
        selected: &'a SelectedAlert,
        role: Role,
        selection: &'a Selection,
        detail: Detail,
    ) -> Self {
        Self {
            selected,
            role,
            selection,
            detail,
            areas: OnceCell::new(),
            clock: OnceCell::new(),
            summary: OnceCell::new(),
            full: OnceCell::new(),
        }
    }

    pub fn importance(&self) -> Importance {
        self.selected.alert.importance
    }

    pub fn is_here(&self) -> bool {
        self.selected.nearness.is_here()
    }

    pub fn is_tornado_warning(&self) -> bool {
        self.selected.alert.name() == "Tornado Warning"
    }

    pub fn has_advice(&self) -> bool {
        !self.summary().advice.excerpt.is_empty()
    }

    /// In a summary, a nearby alert is worth its whole text only if it is a warning on land.
    pub fn stops_at_excerpt(&self) -> bool {
        let is_land_warning =
            self.importance() >= Importance::Warning && !self.selected.alert.is_marine();
        self.detail == Detail::Summary && self.selected.nearness.is_nearby() && !is_land_warning
    }

    pub fn draft(&self, length: Length) -> Draft<'_> {
        let advice_label = if self.selected.nearness.is_nearby() {
            "What to do in the warned area: "
        } else {
            "What to do: "
        };
        let quotable = match length {
            Length::Named => return self.naming(0),
            Length::NamedWithAreas => return self.naming(self.areas_size(length)),
            Length::Line => return self.bare_line(),
            Length::Whole if self.detail == Detail::Full => self.full(),
            _ => self.summary(),
        };
        let (text, advice) = (&quotable.text, &quotable.advice);
        let (text, advice) = match length {
            Length::Excerpt(size) => (Quote::excerpt(text, size), Quote::excerpt(advice, size)),
            Length::Partial {
                text: text_size,
                advice: advice_size,
            } => (
                Quote::within(text, text_size),
                Quote::within(advice, advice_size),
            ),
            _ => (Quote::whole(text), Quote::whole(advice)),
        };
        let areas = self.list_areas(length);
        // A circle's summary gives only the place's own area, and means to.
        let has_all_areas = self.is_circle_summary() || areas == self.areas().join("; ");
        Draft::Numbered(Numbered {
            line: self.first_line(&areas),
            is_complete: has_all_areas && text.is_whole && advice.is_whole && !quotable.is_digest,
            text,
            advice: advice.labelled(advice_label),
        })
    }

    fn bare_line(&self) -> Draft<'_> {
        Draft::Numbered(Numbered {
            line: self.first_line(&self.list_areas(Length::Line)),
            text: Quote::default(),
            advice: Quote::default(),
            is_complete: false,
        })
    }

    /// `Flood Warning (major flooding): Grady County, OK | Washita River at Chickasha | until …`
    fn first_line(&self, areas: &str) -> String {
        let (alert, clock) = (&self.selected.alert, self.clock());
        let mut parts = vec![format!("{}: {areas}", heading(self.selected, clock))];
        parts.extend(self.gauge());
        parts.push(clock.span(alert));
        parts.extend(self.issue());
        match self.role {
            Role::NearestOfFold { others: 0 } | Role::Match => {}
            Role::NearestOfFold { others } => parts.push(format!("{others} more nearby")),
            Role::NotMatching => parts.push(NOT_MATCHING.into()),
        }
        parts.join(" | ")
    }

    /// When it was issued, and by whom where that is not simply the local NWS office.
    fn issue(&self) -> Option<String> {
        let alert = &self.selected.alert;
        let mut words = Vec::new();
        words.extend(alert.sent.map(|sent| self.clock().with_zone(sent)));
        let names_sender = self.importance() == Importance::Civil || self.detail == Detail::Full;
        if names_sender && !alert.sender.is_empty() {
            words.push(format!("by {}", alert.sender));
        }
        (!words.is_empty()).then(|| format!("issued {}", words.join(" ")))
    }

    fn naming(&self, areas_size: usize) -> Draft<'_> {
        let mut place = self.short_areas(areas_size);
        if let Some(gauge) = self.gauge() {
            place = format!("{gauge} ({place})");
        }
        if let Nearness::Away(distance) = self.selected.nearness {
            place += &format!(", {}", way(distance));
        }
        let mut ending = String::new();
        if self.selected.alert.start > Some(self.selection.now) {
            ending += " | not yet begun";
        }
        if self.role == Role::NotMatching {
            ending += &format!(" | {NOT_MATCHING}");
        }
        let heading = shared_heading(self.selected);
        Draft::Named(Naming {
            line: SharedLine { heading, ending },
            place,
        })
    }

    fn gauge(&self) -> Option<String> {
        let gauge = bulletin::river_gauge(&self.selected.alert)?;
        Some(cut(gauge, budget::GAUGE_NAME).into_owned())
    }

    fn list_areas(&self, length: Length) -> String {
        let size = self.areas_size(length);
        if length == Length::Whole {
            return list(self.areas(), "; ", size);
        }
        self.short_areas(size)
    }

    fn short_areas(&self, size: usize) -> String {
        let names: Vec<_> = self
            .areas()
            .iter()
            .map(|name| cut(name, budget::SHORT_AREA_NAME))
            .collect();
        list(&names, "; ", size)
    }

    /// The first area is always given, even when this is zero.
    fn areas_size(&self, length: Length) -> usize {
        if self.is_circle_summary() {
            0
        } else if length == Length::Whole {
            self.detail.long_areas()
        } else if self.importance() >= Importance::Civil || self.is_tornado_warning() {
            budget::VITAL_AREAS
        } else {
            budget::SHORT_AREAS
        }
    }

    fn is_circle_summary(&self) -> bool {
        self.subject().is_circle() && self.detail == Detail::Summary
    }

    fn subject(&self) -> &Subject {
        &self.selection.subject
    }

    fn areas(&self) -> &[String] {
        self.areas
            .get_or_init(|| areas(&self.selected.alert, self.subject()))
    }

    fn clock(&self) -> Clock {
        *self
            .clock
            .get_or_init(|| Clock::of_alert(&self.selected.alert, self.selection))
    }

    fn summary(&self) -> &Quotable {
        self.summary
            .get_or_init(|| Quotable::summary(&self.selected.alert))
    }

    fn full(&self) -> &Quotable {
        self.full
            .get_or_init(|| Quotable::full(&self.selected.alert))
    }
}
