//! One alert in a briefing, at any length.

use std::cell::OnceCell;

use super::{
    Detail,
    areas::areas,
    heading::{Heading, way},
    quote::Quotes,
    time::{Clock, issued_or_updated},
};
use crate::{
    alerts::{
        Importance, Selection,
        bulletin::{self, Quotable},
        nearness::Nearness,
        selected::SelectedAlert,
    },
    text::{cut, list},
};

/// The bytes for an entry's areas until its text is whole, and for those of an emergency, a civil
/// alert or a tornado warning, where a reader must find their own county.
const AREAS_SIZE: usize = 80;
const VITAL_AREAS_SIZE: usize = 300;
/// The bytes for a gauge, and for the area that stands for an alert on a shared line.
const NAME_SIZE: usize = 100;
const BETWEEN_AREAS: &str = "; ";

/// How much of an entry is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    Unlisted,
    /// Its first area, on a line that it shares with others of its heading.
    Named,
    /// A line of its own, with its areas and times, and an allowance of bytes for its text.
    Line(usize),
}

impl Length {
    pub fn allowance(self) -> usize {
        match self {
            Self::Unlisted | Self::Named => 0,
            Self::Line(allowance) => allowance,
        }
    }
}

/// An alert that may be listed. Its words are made when first needed, since on a busy day most texts
/// are never printed, and then kept, since an answer is printed several times to learn its size.
pub struct Entry<'a> {
    pub selected: &'a SelectedAlert,
    /// Its length when there is room for everything.
    pub longest: Length,
    pub matches_filter: bool,
    /// Whether it is the first statement on a hurricane. The warnings never name the storm.
    pub tells_of_the_hurricane: bool,
    selection: &'a Selection,
    detail: Detail,
    naming: OnceCell<Naming>,
    line: OnceCell<Line>,
    texts: OnceCell<Texts>,
}

/// The parts of an entry's first line.
struct Line {
    heading: String,
    areas: Vec<String>,
    /// What follows the areas: any gauge, and the times.
    particulars: String,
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

struct Texts {
    summary: Quotable,
    /// Only for `detail` full.
    full: Option<Quotable>,
}

/// An entry with a line of its own.
pub struct Block<'a> {
    /// `Flood Warning (major flooding): Grady County, OK | Washita River at Chickasha | until …`
    pub line: String,
    pub quotes: Quotes<'a>,
    /// Whether it lacks some of its areas, or has a digest for its text.
    pub is_abridged: bool,
}

impl<'a> Entry<'a> {
    pub fn new(selected: &'a SelectedAlert, selection: &'a Selection, detail: Detail) -> Self {
        Self {
            selected,
            longest: Length::Line(usize::MAX),
            matches_filter: true,
            tells_of_the_hurricane: false,
            selection,
            detail,
            naming: OnceCell::new(),
            line: OnceCell::new(),
            texts: OnceCell::new(),
        }
    }

    pub fn importance(&self) -> Importance {
        self.selected.alert.importance
    }

    pub fn is_tornado_warning(&self) -> bool {
        self.selected.alert.name() == "Tornado Warning"
    }

    /// What the text leaves of the allowance goes to a longer list of areas.
    pub fn block(&self, allowance: usize) -> Block<'_> {
        let (line, quotable) = (self.line(), self.quotable(allowance));
        let quotes = Quotes::within(quotable, allowance);
        let is_vital = self.importance() >= Importance::Civil || self.is_tornado_warning();
        let mut size = allowance.saturating_sub(quotable.size());
        size += if is_vital {
            VITAL_AREAS_SIZE
        } else {
            AREAS_SIZE
        };
        // The first area is the place's own, which is enough for a circle's summary.
        let wants_all_areas = !self.selection.subject.is_circle() || self.detail == Detail::Full;
        let size = if wants_all_areas { size } else { 0 };
        let areas = list(&line.areas, BETWEEN_AREAS, size);
        let lacks_areas = line.areas.len() > 1 && line.areas.join(BETWEEN_AREAS).len() > size;
        Block {
            line: format!("{}: {areas} | {}", line.heading, line.particulars),
            quotes,
            is_abridged: quotable.is_digest || (wants_all_areas && lacks_areas),
        }
    }

    /// What a summary leaves out is worth least, so it comes only with the whole of the rest.
    fn quotable(&self, allowance: usize) -> &Quotable {
        let alert = &self.selected.alert;
        let texts = self.texts.get_or_init(|| Texts {
            summary: Quotable::summary(alert),
            full: (self.detail == Detail::Full).then(|| Quotable::full(alert)),
        });
        match &texts.full {
            Some(full) if full.size() <= allowance => full,
            _ => &texts.summary,
        }
    }

    fn line(&self) -> &Line {
        self.line.get_or_init(|| {
            let alert = &self.selected.alert;
            let clock = Clock::of_alert(alert, self.selection);
            let mut particulars = Vec::from_iter(self.gauge());
            particulars.push(clock.span(alert));
            particulars.extend(self.issue(clock));
            Line {
                heading: Heading::of(self.selected, clock).to_string(),
                areas: areas(alert, &self.selection.subject),
                particulars: particulars.join(" | ") + self.filter_note(),
            }
        })
    }

    pub fn naming(&self) -> &Naming {
        self.naming.get_or_init(|| {
            let selected = self.selected;
            let areas = areas(&selected.alert, &self.selection.subject);
            let areas: Vec<_> = areas.iter().map(|area| cut(area, NAME_SIZE)).collect();
            let mut place = list(&areas, BETWEEN_AREAS, 0);
            if let Some(gauge) = self.gauge() {
                place = format!("{gauge} ({place})");
            }
            if let Nearness::Away(distance) = selected.nearness {
                place += &format!(", {}", way(distance));
            }
            let mut ending = String::new();
            if selected.alert.start > Some(self.selection.now) {
                ending += " | not yet begun";
            }
            ending += self.filter_note();
            let heading = Heading::shared(selected, Clock::of_place(self.selection)).to_string();
            Naming {
                line: SharedLine { heading, ending },
                place,
            }
        })
    }

    fn gauge(&self) -> Option<String> {
        let gauge = bulletin::river_gauge(&self.selected.alert)?;
        Some(cut(gauge, NAME_SIZE).into_owned())
    }

    /// When it was issued or updated, and by whom where that is not simply the local NWS office.
    fn issue(&self, clock: Clock) -> Option<String> {
        let alert = &self.selected.alert;
        let mut words = Vec::new();
        words.extend(alert.sent.map(|sent| clock.with_zone(sent)));
        let names_sender = self.importance() == Importance::Civil || self.detail == Detail::Full;
        if names_sender && !alert.sender.is_empty() {
            words.push(format!("by {}", alert.sender));
        }
        (!words.is_empty()).then(|| format!("{} {}", issued_or_updated(alert), words.join(" ")))
    }

    fn filter_note(&self) -> &'static str {
        if self.matches_filter {
            ""
        } else {
            " | does not match the filter"
        }
    }
}
