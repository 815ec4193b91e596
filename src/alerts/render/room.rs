//! Who gets room first.
//!
//! Every entry starts unlisted, and each step below lengthens some of them while there is room. On
//! a usual day every step succeeds, and all ends up whole. In an outbreak the room runs out part of
//! the way down, and what was given by then is the answer. The steps never change the entries'
//! order.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    budget::{ALWAYS_NAMED, EXCERPT_SIZES, FIRST_EXCERPT, LONGEST_EXCERPT, SHORTEST_CUT},
    entry::{Entry, Length},
    page::Page,
};
use crate::alerts::{Importance, bulletin};

pub fn share_out(page: &mut Page) {
    let entries = page.entries;
    let here = those(entries, Entry::is_here);
    let urgent = those(entries, |entry| entry.importance() >= Importance::Urgent);
    let urgent_here = those(entries, |entry| {
        entry.is_here() && entry.importance() >= Importance::Urgent
    });
    let emergencies_and_civil = those(entries, |entry| entry.importance() >= Importance::Civil);
    let tornado_warnings = those(entries, Entry::is_tornado_warning);
    let all = those(entries, |_| true);
    let mut by_importance = all.clone();
    by_importance.sort_by_key(|&index| Reverse(entries.get(index).map(Entry::importance)));

    // Whatever else is lost, a person under an urgent warning is told what to do.
    let worst_here = urgent_here.get(..1).unwrap_or_default();
    give_lines(page, worst_here, Length::Line);
    give_texts(page, worst_here, Length::Excerpt(FIRST_EXCERPT));

    // 1. What must never be missing. Names are cheap, so all get one before any gets a line.
    let vital = [emergencies_and_civil.as_slice(), &here].concat();
    give_lines(page, &vital, Length::Named);
    give_lines(page, &tornado_warnings, Length::Named);
    give_lines(page, &vital, Length::Line);
    if entries.len() <= ALWAYS_NAMED {
        give_lines(page, &by_importance, Length::Named);
    }

    // 2. What is happening, and what to do.
    give_even_excerpts(page, &urgent_here);
    give_even_excerpts(page, &emergencies_and_civil);

    // 3. What holds for many entries, and so is needed once.
    let examples = examples(entries);
    give_lines(page, &examples, Length::Line);
    give_even_excerpts(page, &examples);
    give_lines(page, &tornado_warnings, Length::NamedWithAreas);

    // 4. A line for each other alert.
    give_lines(page, &urgent, Length::Named);
    give_lines(page, &urgent, Length::Line);
    give_lines(page, &by_importance, Length::Line);

    // 5. Their texts.
    give_even_excerpts(page, &here);
    give_texts(page, &urgent, Length::Excerpt(LONGEST_EXCERPT));
    give_texts(page, &here, Length::Whole);
    give_texts(page, &all, Length::Excerpt(LONGEST_EXCERPT));
    let worth_whole = those(entries, |entry| !entry.stops_at_excerpt());
    give_texts(page, &worth_whole, Length::Whole);
    for &index in here.iter().chain(&worth_whole) {
        give_what_is_left(page, index);
    }
}

/// The indices of the entries that are wanted.
fn those<'a>(entries: &[Entry<'a>], is_wanted: impl Fn(&Entry<'a>) -> bool) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if is_wanted(entry) {
            indices.push(index);
        }
    }
    indices
}

/// For each urgent event, its worst alert that says what to do. Then one statement on a hurricane,
/// since the warnings for its zones never name it.
fn examples(entries: &[Entry]) -> Vec<usize> {
    let mut examples = Vec::new();
    let mut advised = BTreeSet::new();
    for (index, entry) in entries.iter().enumerate() {
        let event = entry.selected.alert.name();
        let is_urgent = entry.importance() >= Importance::Urgent;
        if is_urgent && !advised.contains(event) && entry.has_advice() {
            advised.insert(event);
            examples.push(index);
        }
    }
    let statement = entries
        .iter()
        .position(|entry| bulletin::is_hurricane_statement(&entry.selected.alert));
    examples.extend(statement);
    examples
}

/// Stops at the first that does not fit, so that a short name never takes a worse alert's place.
fn give_lines(page: &mut Page, indices: &[usize], length: Length) {
    for &index in indices {
        if !page.lengthen(index, length) {
            return;
        }
    }
}

/// Passes over those that do not fit, so that one long text does not keep shorter ones from their
/// room. Only an entry with a line of its own can have text.
fn give_texts(page: &mut Page, indices: &[usize], length: Length) {
    for &index in indices {
        if page.numbered(index).is_some() {
            page.lengthen(index, length);
        }
    }
}

/// Gives all a short excerpt before any gets a longer one.
fn give_even_excerpts(page: &mut Page, indices: &[usize]) {
    for size in EXCERPT_SIZES {
        give_texts(page, indices, Length::Excerpt(size));
    }
}

/// Lengthens an entry that was too long to be given whole. A hurricane's statement alone can be
/// larger than a summary, and its reader should still get as much of it as fits.
///
/// What a longer draft costs is known only by trying it, since it grows by whole paragraphs. So this
/// first offers the text and the advice all the free room, and then half as much each time.
fn give_what_is_left(page: &mut Page, index: usize) {
    let mut more = page.free();
    while more >= SHORTEST_CUT {
        let Some(entry) = page.numbered(index) else {
            return;
        };
        let longer = Length::Partial {
            text: entry.text.lines.len() + more,
            advice: entry.advice.lines.len() + more,
        };
        page.lengthen(index, longer);
        more = page.free().min(more / 2);
    }
}
