//! The paragraphs of one alert that an allowance of bytes pays for.
//!
//! They are taken in one order of worth: the excerpt, the first thing to do, and then the rest as NWS
//! wrote it. They are printed in NWS's order.

use std::{borrow::Cow, collections::BTreeMap};

use crate::{
    alerts::bulletin::{Quotable, has_label, is_heading},
    text::cut,
};

/// How much of an allowance an excerpt must leave for the first thing to do. In the smallest, that
/// reaches the `TAKE COVER NOW!` of a large tornado, which is its second sentence.
const PERCENT_FOR_ADVICE: usize = 35;
/// A paragraph that is cut to less says nothing.
const SHORTEST_CUT: usize = 100;
/// A `WHAT` up to this size may overrun its allowance. The longest real ones have 520 bytes.
const LONGEST_WHAT: usize = 600;

/// What stands under an entry's first line.
pub struct Quotes<'a> {
    pub text: Quote<'a>,
    pub advice: Quote<'a>,
}

/// What an entry prints of an alert's text, or of its advice.
pub struct Quote<'a> {
    /// All that could be quoted.
    pub source: &'a [String],
    /// By their positions in the source.
    taken: BTreeMap<usize, Cow<'a, str>>,
    pub size: usize,
}

impl<'a> Quotes<'a> {
    pub fn within(quotable: &'a Quotable, allowance: usize) -> Self {
        let mut text = Quote::of(&quotable.text.paragraphs);
        let mut advice = Quote::of(&quotable.advice.paragraphs);
        let first_action = quotable.advice.excerpt.get(..1).unwrap_or_default();
        let action = first_action.first().and_then(|&at| advice.source.get(at));
        let action_size = action.map_or(0, String::len);
        let set_aside = action_size.min(allowance * PERCENT_FOR_ADVICE / 100);

        let has_excerpt = text.take_excerpt(&quotable.text.excerpt, allowance - set_aside);
        // The action keeps what was set aside for it, even after a `WHAT` that has overrun.
        let room_for_action = allowance.saturating_sub(text.size).max(set_aside);
        let has_action = advice.take_excerpt(first_action, room_for_action);
        if has_excerpt && has_action {
            let has_all_text = text.take_rest(allowance.saturating_sub(advice.size));
            if has_all_text {
                advice.take_rest(allowance.saturating_sub(text.size));
            }
        }
        Self { text, advice }
    }
}

impl<'a> Quote<'a> {
    fn of(source: &'a [String]) -> Self {
        Self {
            source,
            taken: BTreeMap::new(),
            size: 0,
        }
    }

    pub fn paragraphs(&self) -> Vec<&str> {
        self.taken.values().map(AsRef::as_ref).collect()
    }

    pub fn is_whole(&self) -> bool {
        self.paragraphs() == self.source
    }

    /// Takes those paragraphs in turn while it stays within `limit`, and tells whether all fitted. Of
    /// the first that does not, it takes the head, if enough fits to be of use.
    ///
    /// A `WHAT` is never cut, since it may speak for several hazards in turn. Nor is a `WHERE`, since
    /// its head would pass for the alert's whole area.
    fn take_excerpt(&mut self, excerpt: &[usize], limit: usize) -> bool {
        let source = self.source;
        for &index in excerpt {
            let Some(paragraph) = source.get(index) else {
                continue;
            };
            let room = limit.saturating_sub(self.size);
            let is_what = has_label(paragraph, "WHAT");
            let may_overrun = is_what && room > 0 && paragraph.len() <= LONGEST_WHAT;
            if paragraph.len() > room && !may_overrun {
                if room >= SHORTEST_CUT && !is_what && !has_label(paragraph, "WHERE") {
                    self.add(index, cut(paragraph, room));
                }
                return false;
            }
            self.add(index, paragraph.into());
        }
        true
    }

    /// The same for the paragraphs that it still lacks, none of which is cut. A heading waits for room
    /// for what follows it, since a bare `CURRENT WARNINGS:` would read as if there were none.
    fn take_rest(&mut self, limit: usize) -> bool {
        for (index, paragraph) in self.source.iter().enumerate() {
            if self.taken.contains_key(&index) {
                continue;
            }
            let needs_next = is_heading(paragraph) && !self.taken.contains_key(&(index + 1));
            let next = self.source.get(index + 1).filter(|_| needs_next);
            if self.size + paragraph.len() + next.map_or(0, String::len) > limit {
                return false;
            }
            self.add(index, paragraph.into());
        }
        true
    }

    fn add(&mut self, index: usize, paragraph: Cow<'a, str>) {
        self.size += paragraph.len();
        self.taken.insert(index, paragraph);
    }
}
