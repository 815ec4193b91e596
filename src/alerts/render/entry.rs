//! One alert in a briefing, at whatever length there is room for.

use std::cell::OnceCell;

use super::{
    areas::areas,
    body::{Body, Style},
    budget::{self, Sizes},
    heading::heading,
    page::{NEW_LINE, Page},
    time::Clock,
};
use crate::{
    alerts::{Alert, Subject, selected::SelectedAlert},
    text::{cut, list},
};

/// How much of an entry is printed. Each level holds all of the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Unlisted,
    /// Its first area, on a line that it shares with the others of its heading.
    Named,
    /// A line of its own, with its areas and times.
    Line,
    /// The key fact's first paragraph, such as the river or the hazard.
    Lead,
    KeyFact,
    Advice,
    /// All of its text, with the key fact and the advice at their full length.
    Whole,
}

pub struct Entry<'a> {
    selected: &'a SelectedAlert,
    pub highest_level: Level,
    heading: String,
    areas: Vec<String>,
    span: String,
    clock: Clock,
    style: Style,
    /// Made when first printed, since on a busy day most entries get only a line.
    body: OnceCell<Body>,
}

impl<'a> Entry<'a> {
    /// `folded` makes it a short entry, which also stands for that many others of its event.
    pub fn new(
        selected: &'a SelectedAlert,
        folded: Option<usize>,
        subject: &Subject,
        clock: Clock,
        style: Style,
    ) -> Self {
        let alert = &selected.alert;
        let clock = clock.for_alert(alert, subject);
        let mut span = clock.span(alert.start, alert.end, alert.expires);
        if let Some(others @ 1..) = folded {
            span += &format!(" | {others} more nearby");
        }
        Self {
            selected,
            highest_level: folded.map_or(Level::Whole, |_| Level::KeyFact),
            heading: heading(selected, clock),
            areas: areas(alert, subject),
            span,
            clock,
            style,
            body: OnceCell::new(),
        }
    }

    pub fn alert(&self) -> &'a Alert {
        &self.selected.alert
    }

    pub fn has_advice(&self) -> bool {
        !self.body().advice.is_empty()
    }

    fn body(&self) -> &Body {
        let make = || Body::new(self.selected, self.style, self.clock);
        self.body.get_or_init(make)
    }

    /// Writes it at that level, and tells whether all but padding is there.
    pub fn write<'p>(&'p self, level: Level, sizes: Sizes, page: &mut Page<'p>) -> bool {
        let areas = self.list_areas(level, sizes);
        let mut line = format!("{}: {areas} | {}", self.heading, self.span);
        if level < Level::Lead {
            page.start_entry(&line);
            return false;
        }
        let (alert, body) = (self.alert(), self.body());
        // The "tonight" of an earlier day's text is past.
        if let Some(day) = self.clock.earlier_day(alert.sent)
            && !body.key_fact.is_empty()
        {
            line += &format!(" | written {day}");
        }
        page.start_entry(&line);

        let (fact_size, advice_size) = match (level, sizes.brief_paragraph) {
            (Level::Whole, _) => (sizes.long_part, sizes.long_part),
            // A civil alert's message may be its advice too.
            (_, brief) if alert.priority.is_civil => (3 * brief, 2 * brief),
            (_, brief) => (brief, 2 * brief),
        };
        let paragraphs = match level {
            Level::Lead => 1,
            _ => body.key_fact.len(),
        };
        for paragraph in body.key_fact.chunks(1).take(paragraphs) {
            page.write_paragraphs("", paragraph, "", fact_size);
        }
        if level >= Level::Advice && self.selected.is_nearby() {
            page.write_advice("What to do in the warned area: ", &body.advice, advice_size);
        } else if level >= Level::Advice {
            page.write_advice("What to do: ", &body.advice, advice_size);
        }
        if level == Level::Whole {
            page.write_paragraphs("More: ", &body.rest, NEW_LINE, sizes.rest);
        }
        let has_all_areas = self.style == Style::Local || areas == self.areas.join("; ");
        let has_all_text = paragraphs >= body.key_fact.len()
            && (level >= Level::Advice || body.advice.is_empty())
            && (level == Level::Whole || body.rest.is_empty());
        has_all_areas && has_all_text && !body.has_more && !page.has_cut_entry
    }

    /// Entries share a line if this is equal: when they are only named, and would read alike.
    pub fn line_key(&self, level: Level) -> impl Ord {
        let itself = (level > Level::Named).then_some(std::ptr::from_ref(self));
        (itself, &self.heading, self.has_begun())
    }

    fn has_begun(&self) -> bool {
        !self.clock.is_ahead(self.alert().start)
    }

    fn list_areas(&self, level: Level, sizes: Sizes) -> String {
        let alert = self.alert();
        if self.style == Style::Local {
            list(&self.areas, "; ", 0)
        } else if level == Level::Whole {
            list(&self.areas, "; ", sizes.long_part)
        } else if alert.is_exceptional() || alert.is_tornado_warning() {
            list(&self.areas, "; ", 3 * sizes.brief_paragraph)
        } else {
            self.short_areas(sizes.short_areas)
        }
    }

    fn short_areas(&self, size: usize) -> String {
        let names = self
            .areas
            .iter()
            .map(|name| cut(name, budget::SHORT_AREA_NAME));
        list(&Vec::from_iter(names), "; ", size)
    }
}

/// `Flood Warning, 2 alerts: Grady County, OK / Caddo County, OK; and 1 more`
pub fn shared_line<'a>(entries: impl Iterator<Item = &'a Entry<'a>> + Clone) -> Option<String> {
    let first = entries.clone().next()?;
    let places = Vec::from_iter(entries.map(|entry| entry.short_areas(0)));
    let (heading, number, places) = (&first.heading, places.len(), places.join(" / "));
    let timing = if first.has_begun() {
        ""
    } else {
        " | not yet begun"
    };
    Some(format!("{heading}, {number} alerts: {places}{timing}"))
}
