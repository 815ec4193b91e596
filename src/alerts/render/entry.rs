//! One alert in a briefing, at whatever length there is room for.

use std::cell::OnceCell;

use super::{
    areas::areas,
    budget::{self, Detail},
    heading::heading,
    page::Page,
    time::Clock,
};
use crate::{
    alerts::{Alert, Subject, bulletin, selection::SelectedAlert},
    text::{cut, list},
};

bitflags::bitflags! {
    /// Which parts of an entry are printed. Any of them brings the first line with it.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Parts: u8 {
        const LINE = 1;
        const ALL_AREAS = 1 << 1;
        /// The key fact's first paragraph, such as the river or the hazard.
        const FIRST_FACT = 1 << 2;
        const KEY_FACT = 1 << 3 | Self::FIRST_FACT.bits();
        const ADVICE = 1 << 4;
        /// The key fact and the advice at their full length.
        const UNCUT = 1 << 5;
        const REST = 1 << 6;
    }
}

pub struct Entry<'a> {
    pub selected: &'a SelectedAlert,
    heading: String,
    areas: Vec<String>,
    span: String,
    clock: Clock,
    detail: Detail,
    /// In a circle's summary, which gives only the place's own area and no lists of towns.
    is_local: bool,
    /// Made on first use, since on a busy day most entries are a bare line.
    body: OnceCell<Body>,
}

/// An entry's paragraphs.
struct Body {
    key_fact: Vec<String>,
    advice: Vec<String>,
    rest: Vec<String>,
    /// False if a summary has left out padding that `full` would give.
    is_everything: bool,
}

impl<'a> Entry<'a> {
    pub fn new(
        selected: &'a SelectedAlert,
        subject: &Subject,
        clock: Clock,
        detail: Detail,
    ) -> Self {
        let alert = &selected.alert;
        let clock = clock.for_alert(alert, subject);
        Self {
            selected,
            heading: heading(selected),
            areas: areas(alert, subject),
            span: clock.span(alert.details.start, alert.end, alert.details.expires),
            clock,
            detail,
            is_local: detail == Detail::Summary && matches!(subject, Subject::Circle(_)),
            body: OnceCell::new(),
        }
    }

    pub fn has_advice(&self) -> bool {
        !self.body().advice.is_empty()
    }

    /// The most that it may be given. In a circle's summary, what is only nearby stays short.
    pub fn allowed(&self) -> Parts {
        let brief = Parts::LINE | Parts::KEY_FACT | Parts::UNCUT;
        if !self.is_local || self.selected.may_be_here() {
            Parts::all()
        } else if !self.selected.alert.is_urgent() {
            brief
        } else if self.selected.touches {
            Parts::all()
        } else {
            brief | Parts::ADVICE
        }
    }

    /// Writes those parts, and tells whether that was all there is to the alert.
    pub fn write<'p>(&'p self, parts: Parts, page: &mut Page<'p>) -> bool {
        page.number += 1;
        let areas = self.list_areas(parts, page.short_areas);
        page.text += &format!(
            "\n{}. {}: {areas} | {}",
            page.number, self.heading, self.span
        );
        page.is_entry_whole = parts.is_all() && areas == self.areas.join("; ");

        let (mut paragraph_size, mut advice_size) = (
            page.brief_paragraph,
            page.brief_paragraph * budget::ADVICE_PARAGRAPHS,
        );
        if parts.contains(Parts::UNCUT) {
            (paragraph_size, advice_size) = (self.detail.long_part(), self.detail.long_part());
        }
        if parts.contains(Parts::FIRST_FACT) {
            let wanted = if parts.contains(Parts::KEY_FACT) {
                usize::MAX
            } else {
                1
            };
            for paragraph in self.body().key_fact.chunks(1).take(wanted) {
                page.write_paragraphs("", paragraph, "", paragraph_size);
            }
        }
        if parts.contains(Parts::ADVICE) {
            page.write_advice(&self.body().advice, advice_size);
        }
        if parts.contains(Parts::REST) {
            page.write_paragraphs(
                "More: ",
                &self.body().rest,
                Page::NEW_LINE,
                self.detail.rest(),
            );
        }
        page.is_entry_whole && self.body().is_everything
    }

    fn list_areas(&self, parts: Parts, short_size: usize) -> String {
        if self.is_local {
            return list(&self.areas, "; ", 0);
        }
        if parts.contains(Parts::ALL_AREAS) {
            return list(&self.areas, "; ", self.detail.long_part());
        }
        let names: Vec<_> = self
            .areas
            .iter()
            .map(|name| cut(name, budget::SHORT_AREA_NAME))
            .collect();
        list(&names, "; ", short_size)
    }

    fn body(&self) -> &Body {
        self.body.get_or_init(|| {
            let alert = &self.selected.alert;
            let mut key_fact = bulletin::key_fact(alert);
            let advice = bulletin::advice(alert);
            let mut rest = match self.detail {
                Detail::Summary => {
                    bulletin::without_padding(&alert.details.description, alert.name())
                }
                Detail::Full => whole_text(alert).map(String::from).collect(),
            };
            if key_fact.is_empty() {
                key_fact.extend(whole_text(alert).take(1).map(String::from));
            }
            rest.retain(|paragraph| !is_among(paragraph, [&key_fact, &advice]));
            if self.detail == Detail::Summary {
                key_fact.retain(|paragraph| !self.is_roll_call(paragraph));
                rest.retain(|paragraph| !self.is_roll_call(paragraph));
            }
            rest.extend(self.footnote());
            let is_everything =
                whole_text(alert).all(|paragraph| is_among(paragraph, [&key_fact, &advice, &rest]));
            Body {
                key_fact,
                advice,
                rest,
                is_everything,
            }
        })
    }

    /// Whether the paragraph only lists places again.
    fn is_roll_call(&self, paragraph: &str) -> bool {
        let Some(places) = paragraph.strip_prefix("WHERE: ") else {
            return self.is_local && bulletin::is_list_of_towns(paragraph);
        };
        match self.selected.alert.area_names().as_slice() {
            [only] => *only == places.trim_end_matches('.'),
            [] => false,
            names => names
                .iter()
                .all(|name| places.contains(name.split(',').next().unwrap_or(name))),
        }
    }

    fn footnote(&self) -> Option<String> {
        let alert = &self.selected.alert;
        let mut notes = Vec::new();
        if self.detail == Detail::Full || !alert.details.description.contains("HAZARD:") {
            notes.extend(
                alert
                    .details
                    .hail
                    .iter()
                    .map(|size| format!("Hail size (inches): {size}.")),
            );
            notes.extend(
                alert
                    .details
                    .gusts
                    .iter()
                    .map(|speed| format!("Gusts: {speed}.")),
            );
        }
        if let Some(sender) = &alert.details.sender
            && (self.detail == Detail::Full || alert.priority.is_civil)
        {
            let on = alert
                .sent
                .map(|sent| format!(" on {}", self.clock.tell(sent)));
            notes.push(format!("Issued by {sender}{}.", on.unwrap_or_default()));
        }
        (!notes.is_empty()).then(|| notes.join(" "))
    }
}

/// The headline and the description, a paragraph at a time.
fn whole_text(alert: &Alert) -> impl Iterator<Item = &str> {
    alert
        .details
        .headline
        .lines()
        .chain(alert.details.description.lines())
}

fn is_among<const N: usize>(paragraph: &str, groups: [&Vec<String>; N]) -> bool {
    groups
        .into_iter()
        .flatten()
        .any(|given| given.contains(paragraph))
}
