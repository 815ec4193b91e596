//! One alert in a briefing, at each of the lengths that it can have.

use std::cell::OnceCell;

use super::{
    Detail,
    areas::areas,
    heading::{Heading, way},
    quote::Quote,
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

/// The bytes for an excerpt's text, and for its advice.
struct ExcerptSize {
    text: usize,
    advice: usize,
}

/// Enough for the hazard and the first thing to do, so that a dozen emergencies can each have one.
const SHORT_EXCERPT: ExcerptSize = ExcerptSize {
    text: 250,
    advice: 140,
};
const LONG_EXCERPT: ExcerptSize = ExcerptSize {
    text: 700,
    advice: 400,
};
/// The bytes for the areas of an entry that is not whole, and for those of an emergency, a civil
/// alert or a tornado warning, where a reader must find their own county.
const AREAS_SIZE: usize = 80;
const VITAL_AREAS_SIZE: usize = 300;
/// The bytes for the name of one area or gauge in such an entry.
const NAME_SIZE: usize = 100;

/// How much of an entry is printed. There is no length between these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    Unlisted,
    /// Its first area, on a line that it shares with others of its heading.
    Named,
    /// A line of its own, with its areas and times.
    Line,
    ShortExcerpt,
    LongExcerpt,
    Whole,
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

/// What stands under an entry's first line.
pub struct Quotes {
    pub text: Quote,
    pub advice: Quote,
}

/// An alert that may be listed. Its parts are made when first needed, since on a busy day most alerts
/// get only a name, and then kept, since an answer is printed several times to learn its size.
pub struct Entry<'a> {
    pub selected: &'a SelectedAlert,
    /// Its length when there is room for everything.
    pub longest: Length,
    pub matches_filter: bool,
    /// Whether it is the first statement on a hurricane. The warnings never name the storm.
    pub tells_of_the_hurricane: bool,
    selection: &'a Selection,
    detail: Detail,
    parts: Parts,
}

#[derive(Default)]
struct Parts {
    areas: OnceCell<String>,
    naming: OnceCell<Naming>,
    short_line: OnceCell<String>,
    whole_line: OnceCell<String>,
    summary: OnceCell<Quotable>,
    short_excerpt: OnceCell<Quotes>,
    long_excerpt: OnceCell<Quotes>,
    whole: OnceCell<Quotes>,
}

impl<'a> Entry<'a> {
    pub fn new(selected: &'a SelectedAlert, selection: &'a Selection, detail: Detail) -> Self {
        Self {
            selected,
            longest: Length::Whole,
            matches_filter: true,
            tells_of_the_hurricane: false,
            selection,
            detail,
            parts: Parts::default(),
        }
    }

    pub fn importance(&self) -> Importance {
        self.selected.alert.importance
    }

    pub fn is_tornado_warning(&self) -> bool {
        self.selected.alert.name() == "Tornado Warning"
    }

    /// Whether `detail` full or a smaller place would tell more of it than that length does. The name
    /// of a neighbour's copy is all that there is to tell.
    pub fn is_shortened_at(&self, length: Length) -> bool {
        let Some(quotes) = self.quotes(length) else {
            return length < self.longest;
        };
        let is_digest =
            (self.detail == Detail::Summary || length < Length::Whole) && self.summary().is_digest;
        is_digest
            || !(quotes.text.is_whole && quotes.advice.is_whole)
            || !(self.is_circle_summary() || self.line(length).contains(self.areas()))
    }

    pub fn naming(&self) -> &Naming {
        self.parts.naming.get_or_init(|| {
            let selected = self.selected;
            let mut place = self.short_areas(if self.is_tornado_warning() {
                AREAS_SIZE
            } else {
                0
            });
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

    /// `Flood Warning (major flooding): Grady County, OK | Washita River at Chickasha | until …`
    pub fn line(&self, length: Length) -> &str {
        if length == Length::Whole && !self.is_circle_summary() {
            let areas = || {
                list(
                    &Vec::from_iter(self.areas().split("; ")),
                    "; ",
                    self.detail.limit() / 5,
                )
            };
            return self
                .parts
                .whole_line
                .get_or_init(|| self.line_with(&areas()));
        }
        let is_vital = self.importance() >= Importance::Civil || self.is_tornado_warning();
        let size = if is_vital {
            VITAL_AREAS_SIZE
        } else {
            AREAS_SIZE
        };
        self.parts
            .short_line
            .get_or_init(|| self.line_with(&self.short_areas(size)))
    }

    /// `None` at a length that has no text.
    pub fn quotes(&self, length: Length) -> Option<&Quotes> {
        let parts = &self.parts;
        Some(match length {
            Length::Unlisted | Length::Named | Length::Line => return None,
            Length::ShortExcerpt => parts
                .short_excerpt
                .get_or_init(|| self.excerpt(&SHORT_EXCERPT)),
            Length::LongExcerpt => parts
                .long_excerpt
                .get_or_init(|| self.excerpt(&LONG_EXCERPT)),
            Length::Whole => parts.whole.get_or_init(|| match self.detail {
                Detail::Summary => whole(self.summary()),
                Detail::Full => whole(&Quotable::full(&self.selected.alert)),
            }),
        })
    }

    fn excerpt(&self, size: &ExcerptSize) -> Quotes {
        Quotes {
            text: Quote::excerpt(&self.summary().text, size.text),
            advice: Quote::excerpt(&self.summary().advice, size.advice),
        }
    }

    fn line_with(&self, areas: &str) -> String {
        let alert = &self.selected.alert;
        let clock = Clock::of_alert(alert, self.selection);
        let mut parts = vec![format!("{}: {areas}", Heading::of(self.selected, clock))];
        parts.extend(self.gauge());
        parts.push(clock.span(alert));
        parts.extend(self.issue(clock));
        parts.join(" | ") + self.filter_note()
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

    fn gauge(&self) -> Option<String> {
        let gauge = bulletin::river_gauge(&self.selected.alert)?;
        Some(cut(gauge, NAME_SIZE).into_owned())
    }

    /// The first area is always given. In a circle's summary that is the place's own, and is enough.
    fn short_areas(&self, size: usize) -> String {
        let names: Vec<_> = self
            .areas()
            .split("; ")
            .map(|name| cut(name, NAME_SIZE))
            .collect();
        list(
            &names,
            "; ",
            if self.is_circle_summary() { 0 } else { size },
        )
    }

    fn is_circle_summary(&self) -> bool {
        self.selection.subject.is_circle() && self.detail == Detail::Summary
    }

    /// All of them, with semicolons between.
    fn areas(&self) -> &str {
        self.parts
            .areas
            .get_or_init(|| areas(&self.selected.alert, &self.selection.subject).join("; "))
    }

    fn summary(&self) -> &Quotable {
        self.parts
            .summary
            .get_or_init(|| Quotable::summary(&self.selected.alert))
    }
}

fn whole(quotable: &Quotable) -> Quotes {
    Quotes {
        text: Quote::whole(&quotable.text),
        advice: Quote::whole(&quotable.advice),
    }
}
