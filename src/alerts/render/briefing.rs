//! Spending the size limit: worst first, and an account of whatever did not fit.
//!
//! Each thing that could be printed is a grant: some parts of one entry. All grants stand in one
//! queue, the most needed first. For a tornado emergency (entry 0) and a wind advisory (entry 1):
//!
//! ```text
//! 0 line, 0 key fact and advice, 1 line, 1 key fact, 1 advice, 0 whole text, 1 whole text
//! ```
//!
//! The answer is the longest head of that queue which, printed and measured, fits. Entries are
//! always printed in their ranking; the queue decides only how much of each is there. Measuring the
//! printed text, rather than adding up sizes, keeps the limit true when paragraphs are shared.

use std::collections::BTreeMap;

use super::{
    body::Style,
    budget::{self, Detail, Sizes},
    closing::closing,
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
        matching: matches.kept.len(),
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
    /// How many alerts were asked for, with or without an entry.
    matching: usize,
    opening: String,
    entries: Vec<Entry<'a>>,
    detail: Detail,
}

impl Briefing<'_> {
    fn longest(&self) -> String {
        let (queue, essential) = self.queue();
        let size = self.paragraph_size(queue.get(..essential).unwrap_or_default());
        // The whole queue goes first: it needs no closing line, so it may fit where less does not.
        if let Some(answer) = self.print(&queue, size) {
            return answer;
        }
        let print_head = |length: usize| self.print(queue.get(..length)?, size);
        let lengths = Vec::from_iter(1..queue.len());
        let longest = lengths.partition_point(|&length| print_head(length).is_some());
        print_head(longest).unwrap_or_else(|| self.opening.clone())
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

    /// Every grant the most needed first, and how many of them are essential.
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
        let (mut unlisted, mut shortened) = (self.matching, 0);
        for (entry, parts) in self.entries.iter().zip(&granted) {
            if parts.is_empty() {
                continue;
            }
            unlisted -= 1;
            if !entry.write(*parts, sizes, &mut page) {
                shortened += 1;
            }
            if page.text.len() > self.detail.limit() {
                return None;
            }
        }
        let is_cut = shortened > 0 || granted.iter().any(Parts::is_empty);
        page.text += &closing(
            unlisted,
            shortened,
            is_cut && self.detail == Detail::Summary,
        );
        (page.text.len() <= self.detail.limit()).then_some(page.text)
    }
}
