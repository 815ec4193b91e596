//! Spending the size limit: worst first, and an account of whatever did not fit.
//!
//! The parts of all entries are put in one queue, in the order that they deserve room. The answer
//! is the longest head of that queue which, printed and measured, fits.

use std::collections::BTreeMap;

use super::{
    body::Style,
    budget::{self, Detail, Sizes},
    closing::{LeftOut, closing},
    entry::{Entry, Parts},
    opening::opening,
    page::Page,
    time::Clock,
};
use crate::{
    alerts::{Alert, Filter, Selection, Subject, filter::Matches},
    place::Note,
};

/// Parts for the entry at an index.
type Grant = (usize, Parts);

/// The answer of `get_alerts`.
pub fn briefing(
    selection: &Selection,
    note: Option<&Note>,
    filter: Option<&Filter>,
    detail: Detail,
) -> String {
    let matches = match filter {
        Some(filter) => filter.divide(&selection.alerts),
        None => Matches {
            kept: selection.alerts.iter().collect(),
            others: Vec::new(),
            by_text: false,
        },
    };
    let clock = Clock::of_place(&selection.subject, selection.now);
    let is_overview = matches!(selection.subject, Subject::Nation) && filter.is_none();

    let mut listed: Vec<_> = matches.kept.iter().enumerate().collect();
    listed.retain(|(_, selected)| !is_overview || selected.alert.is_warning());
    listed.sort_by_cached_key(|(_, selected)| line_order(&selected.alert));
    listed.truncate(detail.limit() / budget::SHORTEST_LINE);
    listed.sort_by_key(|&(rank, _)| rank);
    let style = Style::of(detail, matches!(selection.subject, Subject::Circle(_)));
    let mut entries = Vec::new();
    for (_, selected) in listed {
        entries.push(Entry::new(selected, &selection.subject, clock, style));
    }
    let opening = opening(selection, note, filter, &matches, clock);
    Briefing {
        subject: &selection.subject,
        matches,
        opening,
        entries,
        detail,
    }
    .longest()
}

/// Emergencies and civil alerts, which are written for the occasion.
fn is_exceptional(alert: &Alert) -> bool {
    alert.is_emergency() || alert.priority.is_civil
}

/// Lower gets its line sooner.
fn line_order(alert: &Alert) -> [bool; 3] {
    [
        !is_exceptional(alert),
        !alert.is_urgent(),
        !alert.is_warning(),
    ]
}

struct Briefing<'a> {
    subject: &'a Subject,
    matches: Matches<'a>,
    opening: String,
    entries: Vec<Entry<'a>>,
    detail: Detail,
}

impl Briefing<'_> {
    fn longest(&self) -> String {
        let (queue, essential) = self.queue();
        let size = self.paragraph_size(queue.get(..essential).unwrap_or_default());
        // The whole queue goes first: it needs no closing line, so it may fit where less does not.
        self.print(&queue, size)
            .or_else(|| self.print_longest_head(&queue, size))
            .unwrap_or_else(|| self.opening.clone())
    }

    /// The largest size of a brief paragraph at which the essential grants fit, else the smallest.
    fn paragraph_size(&self, essential: &[Grant]) -> usize {
        for size in budget::BRIEF_PARAGRAPHS {
            if self.print(essential, size).is_some() {
                return size;
            }
        }
        let [.., smallest] = budget::BRIEF_PARAGRAPHS;
        smallest
    }

    /// A binary search over the heads of a queue that does not fit whole.
    fn print_longest_head(&self, queue: &[Grant], size: usize) -> Option<String> {
        let (mut fits, mut overflows) = (0, queue.len());
        let mut best = None;
        while fits + 1 < overflows {
            let length = fits.midpoint(overflows);
            match self.print(queue.get(..length)?, size) {
                Some(answer) => (fits, best) = (length, Some(answer)),
                None => overflows = length,
            }
        }
        best.or_else(|| self.print(&[], size))
    }

    /// Every grant in the order of room, and how many of them are essential.
    fn queue(&self) -> (Vec<Grant>, usize) {
        let is_tornado = |alert: &Alert| alert.name() == "Tornado Warning";
        let any = |_: &Alert| true;
        let examples = self.first_of_each_urgent_event();

        let mut queue = self.grant(is_exceptional, Parts::LINE);
        queue.extend(self.grant(
            is_exceptional,
            Parts::ALL_AREAS | Parts::KEY_FACT | Parts::ADVICE,
        ));
        queue.extend(examples.iter().map(|&index| (index, Parts::ADVICE)));
        queue.extend(self.grant(is_tornado, Parts::ALL_AREAS));
        queue.extend(examples.iter().map(|&index| (index, Parts::KEY_FACT)));
        let mut essential = queue.len();

        queue.extend(self.grant(Alert::is_urgent, Parts::LINE));
        queue.extend(self.grant(Alert::is_warning, Parts::LINE));
        queue.extend(self.grant(any, Parts::LINE));
        if self.entries.len() <= budget::ALWAYS_NAMED {
            essential = queue.len();
        }

        queue.extend(self.grant(Alert::is_urgent, Parts::ALL_AREAS | Parts::KEY_FACT));
        queue.extend(self.grant(any, Parts::FIRST_FACT));
        queue.extend(self.grant(any, Parts::KEY_FACT));
        queue.extend(self.grant(Alert::is_urgent, Parts::ADVICE | Parts::UNCUT));
        queue.extend(self.grant(any, Parts::ALL_AREAS));
        queue.extend(self.grant(any, Parts::ADVICE));
        queue.extend(self.grant(any, Parts::all()));
        (queue, essential)
    }

    fn grant(&self, is_for: impl Fn(&Alert) -> bool, parts: Parts) -> Vec<Grant> {
        let mut grants = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if is_for(&entry.selected.alert) {
                grants.push((index, (parts & entry.allowed()) | Parts::LINE));
            }
        }
        grants
    }

    /// For each urgent event, its worst alert that says what to do, else simply its worst.
    fn first_of_each_urgent_event(&self) -> Vec<usize> {
        let mut firsts: BTreeMap<&str, (usize, bool)> = BTreeMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let alert = &entry.selected.alert;
            if alert.is_urgent() {
                let first = firsts.entry(alert.name()).or_insert((index, false));
                if matches!(first, (_, false)) && entry.has_advice() {
                    *first = (index, true);
                }
            }
        }
        let mut indices: Vec<usize> = firsts.into_values().map(|(index, _)| index).collect();
        indices.sort_unstable();
        indices
    }

    /// `None` if it does not fit.
    fn print(&self, grants: &[Grant], brief_paragraph: usize) -> Option<String> {
        let mut granted = vec![Parts::empty(); self.entries.len()];
        for &(index, parts) in grants {
            granted.get_mut(index)?.insert(parts);
        }
        let sizes = Sizes::new(self.detail, self.entries.len(), brief_paragraph);
        let mut page = Page::default();
        page.text += &self.opening;
        let mut left_out = LeftOut {
            unlisted: self.matches.kept.len(),
            shortened: 0,
            next: None,
        };
        let mut first_shortened = None;
        for (entry, parts) in self.entries.iter().zip(granted) {
            if parts.is_empty() {
                left_out.next.get_or_insert(entry.selected);
                continue;
            }
            left_out.unlisted -= 1;
            if !entry.write(parts, sizes, &mut page) {
                left_out.shortened += 1;
                first_shortened.get_or_insert(entry.selected);
            }
            if page.text.len() > self.detail.limit() {
                return None;
            }
        }
        left_out.next = left_out.next.or(first_shortened);
        page.text += &closing(&left_out, self.subject, &self.matches, self.detail);
        (page.text.len() <= self.detail.limit()).then_some(page.text)
    }
}
