//! The answer of `get_alerts`: an opening, numbered entries and a closing, within the limit.

use super::{
    budget::{self, Detail},
    closing::{LeftOut, reach},
    listing::Listing,
    opening::opening,
    page::Page,
    room,
    tally::passed_over,
};
use crate::{
    alerts::{Filter, Selection, filter::Matches},
    error::{Error, Gap},
    place::Note,
    text::cut,
};

pub fn briefing(
    selection: &Selection,
    notes: &[Note],
    filter: Option<&Filter>,
    detail: Detail,
) -> String {
    let matches = match filter {
        Some(filter) => filter.divide(&selection.alerts),
        None => Matches::all(&selection.alerts),
    };
    let listing = Listing::new(selection, &matches, filter.is_some(), detail);
    let mut frame = Frame {
        opening: opening(selection, notes, filter, &matches),
        closing: reach(selection, filter, &matches),
    };
    let others = passed_over(&matches.others, selection);
    if selection.subject.is_nation() {
        // The nation has so many that they would bury the matches.
        frame.closing.splice(..0, others);
    } else {
        frame.opening.extend(others);
    }

    // Two more bytes are for the blank lines round the entries.
    let room = detail.limit() - LeftOut::longest_line(&listing) - 2;
    let is_frame_cut = frame.shorten_to(room - budget::LEAST_FOR_ENTRIES);
    let mut page = Page::new(&listing.entries, room - frame.size());
    room::share_out(&mut page);
    let left_out = LeftOut::new(&listing, &page, is_frame_cut, detail);
    frame.closing.splice(..0, left_out.line());
    frame.around(&page.text())
}

/// The opening lines of `get_alerts`, to stand above a weather report.
pub fn above_weather(alerts: Result<&Selection, &Error>) -> String {
    let selection = match alerts {
        Ok(selection) => selection,
        // Trying again would not help there.
        Err(error @ Error::Unproven(Gap::NorthOfSaipan)) => {
            return format!("Alerts could not be checked, so their status is unknown. {error}");
        }
        Err(_) => {
            return "Alerts could not be checked, so their status is unknown; try get_alerts."
                .into();
        }
    };
    let mut frame = Frame {
        opening: opening(selection, &[], None, &Matches::all(&selection.alerts)),
        closing: Vec::new(),
    };
    if !selection.alerts.is_empty() {
        frame.closing.push("Call get_alerts for what to do.".into());
    }
    frame.shorten_to(budget::ABOVE_WEATHER);
    frame.around("")
}

/// The lines above the entries and below them.
struct Frame {
    opening: Vec<String>,
    closing: Vec<String>,
}

impl Frame {
    fn size(&self) -> usize {
        self.size_if_cut_to(usize::MAX)
    }

    fn size_if_cut_to(&self, longest: usize) -> usize {
        let lines = self.opening.iter().chain(&self.closing);
        lines.map(|line| line.len().min(longest) + 1).sum()
    }

    /// Cuts the longest lines until all fit in `room`, and tells whether it had to. Only a
    /// nonsensical feed needs this, such as one with hundreds of differently named civil alerts.
    fn shorten_to(&mut self, room: usize) -> bool {
        if self.size() <= room {
            return false;
        }
        let mut longest = room;
        while self.size_if_cut_to(longest) > room {
            longest -= longest.div_ceil(20);
        }
        for line in self.opening.iter_mut().chain(&mut self.closing) {
            *line = cut(line, longest).into_owned();
        }
        true
    }

    fn around(self, entries: &str) -> String {
        if entries.is_empty() {
            return [self.opening, self.closing].concat().join("\n");
        }
        let mut answer = format!("{}\n\n{entries}", self.opening.join("\n"));
        if !self.closing.is_empty() {
            answer += &format!("\n\n{}", self.closing.join("\n"));
        }
        answer
    }
}
