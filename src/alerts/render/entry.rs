//! One alert in a briefing, at whatever length there is room for.

use super::{
    areas::areas,
    body::{Body, Style},
    budget::{self, Sizes},
    heading::heading,
    page::{NEW_LINE, Page},
    time::Clock,
};
use crate::{
    alerts::{Subject, selection::SelectedAlert},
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
    style: Style,
    body: Body,
}

impl<'a> Entry<'a> {
    pub fn new(selected: &'a SelectedAlert, subject: &Subject, clock: Clock, style: Style) -> Self {
        let alert = &selected.alert;
        let clock = clock.for_alert(alert, subject);
        Self {
            selected,
            heading: heading(selected),
            areas: areas(alert, subject),
            span: clock.span(alert.start, alert.end, alert.expires),
            style,
            body: Body::new(selected, style, clock),
        }
    }

    pub fn has_advice(&self) -> bool {
        !self.body.advice.is_empty()
    }

    /// The most that it may be given. In a circle's summary, what is only nearby stays short.
    pub fn allowed(&self) -> Parts {
        let brief = Parts::LINE | Parts::KEY_FACT | Parts::UNCUT;
        if self.style != Style::Local || self.selected.may_be_here() {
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
    pub fn write<'p>(&'p self, parts: Parts, sizes: Sizes, page: &mut Page<'p>) -> bool {
        let areas = self.list_areas(parts, sizes);
        page.start_entry(&format!("{}: {areas} | {}", self.heading, self.span));
        let (mut fact_size, mut advice_size) = (sizes.brief_paragraph, sizes.brief_advice);
        if parts.contains(Parts::UNCUT) {
            (fact_size, advice_size) = (sizes.long_part, sizes.long_part);
        } else if self.selected.alert.priority.is_civil && !self.has_advice() {
            // Its message is also its advice.
            fact_size += advice_size;
        }
        if parts.contains(Parts::FIRST_FACT) {
            for paragraph in self.body.key_fact.chunks(1) {
                page.write_paragraphs("", paragraph, "", fact_size);
                if !parts.contains(Parts::KEY_FACT) {
                    break;
                }
            }
        }
        if parts.contains(Parts::ADVICE) {
            page.write_advice(&self.body.advice, advice_size);
        }
        if parts.contains(Parts::REST) {
            page.write_paragraphs("More: ", &self.body.rest, NEW_LINE, sizes.rest);
        }
        if !parts.is_all() || page.has_cut_entry {
            return false;
        }
        areas == self.areas.join("; ") && self.body.is_everything
    }

    fn list_areas(&self, parts: Parts, sizes: Sizes) -> String {
        if self.style == Style::Local {
            return list(&self.areas, "; ", 0);
        }
        if parts.contains(Parts::ALL_AREAS) {
            return list(&self.areas, "; ", sizes.long_part);
        }
        let shorten = |name: &'_ String| cut(name, budget::SHORT_AREA_NAME).into_owned();
        let names: Vec<String> = self.areas.iter().map(shorten).collect();
        list(&names, "; ", sizes.short_areas)
    }
}
