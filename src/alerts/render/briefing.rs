//! The answer of `get_alerts`: an opening, numbered entries and a closing, within the limit.
//!
//! Sizes are in bytes, so that they hold however a client counts characters.

use super::{
    closing::{left_out, reach},
    entry::{Entry, Length},
    listing,
    opening::opening,
    print::print,
    room,
    tally::passed_over,
};
use crate::{
    alerts::{Filter, Selection, Subject, filter::Matches},
    error::{Error, Gap},
    place::Note,
    text::{ANSWER_SIZE, cut, most_that_fits},
};

/// What the opening, the closing and any weather report must leave, so that the worst alert still
/// says what to do.
const LEAST_FOR_ENTRIES: usize = 2_000;
/// About what the line on what is left out takes.
const LEFT_OUT_SIZE: usize = 150;
const OPENING_ABOVE_WEATHER: usize = 3_000;
const ASK_IN_FULL: &str = "ask again with `detail` full";
const ASK_FOR_ALERTS: &str = "call get_alerts";
const ASK_FOR_LESS: &str = "ask for a smaller place or one event, or see https://www.weather.gov";

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Summary,
    Full,
}

impl Detail {
    fn limit(self) -> usize {
        match self {
            Self::Summary => ANSWER_SIZE,
            Self::Full => 4 * ANSWER_SIZE,
        }
    }
}

pub fn briefing(
    selection: &Selection,
    notes: &[Note],
    filter: Option<&Filter>,
    detail: Detail,
    footnote: Option<String>,
) -> String {
    let matches = match filter {
        Some(filter) => filter.divide(&selection.alerts),
        None => Matches::all(&selection.alerts),
    };
    let mut frame = Frame {
        opening: opening(selection, notes, filter, &matches),
        closing: reach(selection, filter, &matches),
    };
    frame.closing.extend(footnote);
    let others = passed_over(&matches.others, selection);
    if selection.subject.is_nation() {
        // The nation has so many that they would bury the matches.
        frame.closing.splice(..0, others);
    } else {
        frame.opening.extend(others);
    }
    frame.shorten_to(detail.limit() - LEAST_FOR_ENTRIES);

    let entries = listing::entries(selection, &matches, filter.is_some(), detail);
    // The nation's advisories are not listed in full either.
    let hint = if detail == Detail::Full || (selection.subject.is_nation() && filter.is_none()) {
        ASK_FOR_LESS
    } else {
        ASK_IN_FULL
    };
    frame.fill(&entries, &selection.subject, detail.limit(), hint)
}

/// The opening of `get_alerts` and the entries of what is here, to stand above a weather report. They
/// take all of `room` that they can use, and more if that would leave the entries too little.
pub fn above_weather(alerts: Result<&Selection, &Error>, room: usize) -> String {
    let unknown = "Alerts could not be checked, so their status is unknown";
    let selection = match alerts {
        Ok(selection) => selection,
        // Trying again would not help there.
        Err(error @ Error::Unproven(Gap::NotCarried(_))) => return format!("{unknown}. {error}"),
        Err(_) => return format!("{unknown}; try get_alerts."),
    };
    let mut frame = Frame {
        opening: opening(selection, &[], None, &Matches::all(&selection.alerts)),
        closing: Vec::new(),
    };
    frame.shorten_to(OPENING_ABOVE_WEATHER);
    let mut entries = Vec::new();
    for selected in &selection.alerts {
        let mut entry = Entry::new(selected, selection, Detail::Summary);
        if !selected.nearness.is_here() {
            entry.longest = Length::Unlisted;
        }
        entries.push(entry);
    }
    let least = frame.size_if_cut_to(usize::MAX) + LEAST_FOR_ENTRIES + LEFT_OUT_SIZE;
    frame.fill(
        &entries,
        &selection.subject,
        room.max(least),
        ASK_FOR_ALERTS,
    )
}

/// The lines above the entries and below them.
struct Frame {
    opening: Vec<String>,
    closing: Vec<String>,
}

impl Frame {
    /// Cuts the longest lines until all fit in `room`. Only a nonsensical feed needs this, such as one
    /// with hundreds of differently named civil alerts.
    fn shorten_to(&mut self, room: usize) {
        let longest = most_that_fits(room, |longest| self.size_if_cut_to(longest) <= room);
        for line in self.opening.iter_mut().chain(&mut self.closing) {
            *line = cut(line, longest).into_owned();
        }
    }

    fn size_if_cut_to(&self, longest: usize) -> usize {
        let lines = self.opening.iter().chain(&self.closing);
        lines.map(|line| line.len().min(longest) + 1).sum()
    }

    /// The whole answer, with as much of the entries as fits in `limit`.
    fn fill(&self, entries: &[Entry], subject: &Subject, limit: usize, hint: &str) -> String {
        let answer = |lengths: &[Length]| {
            let page = print(entries, lengths, limit);
            let left_out = left_out(entries, lengths, page.shortened, hint);
            self.around(&page.text, left_out)
        };
        let fits = |lengths: &[Length]| answer(lengths).len() <= limit;
        let claims = room::claims(entries, subject);
        answer(&room::share_out(&claims, limit, fits))
    }

    /// A blank line stands before the entries and after them.
    fn around(&self, entries: &str, left_out: Option<String>) -> String {
        let mut answer = self.opening.join("\n");
        if !entries.is_empty() {
            answer.extend(["\n", entries, "\n"]);
        }
        for line in left_out.iter().chain(&self.closing) {
            answer.extend(["\n", line]);
        }
        answer.truncate(answer.trim_end().len());
        answer
    }
}
