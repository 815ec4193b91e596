//! An answer about alerts: an opening, numbered entries and a closing.

use super::{
    closing::{left_out, scope},
    length::{self, Length, Purpose},
    listing::Listing,
    opening::opening,
    print::print,
    tally::unmatched,
};
use crate::{
    alerts::{Filter, Selection, filter::Matches},
    error::{Error, FeedProblem},
    place::Note,
    text::{MAX_ANSWER_SIZE, cut, most_that_fits},
};

/// A longer summary leaves too little space for `detail` full to add anything.
const NEARLY_FULL: usize = MAX_ANSWER_SIZE / 4 * 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Summary,
    Full,
}

/// The answer of `get_alerts`.
pub fn answer(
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
    let mut parts = Parts {
        opening: opening(selection, notes, filter, &matches),
        listing: Listing::of_matches(selection, &matches, filter.is_some(), detail),
        closing: scope(selection, filter, &matches),
        purpose: Purpose::Alerts(detail),
    };
    parts.closing.extend(footnote);
    let unmatched = unmatched(&matches.others, selection);
    if selection.subject.is_nation() {
        // The nation has so many that they would bury the matches.
        parts.closing.splice(..0, unmatched);
    } else {
        parts.opening.extend(unmatched);
    }
    parts.fit(MAX_ANSWER_SIZE)
}

/// What stands above a weather report, in at most `max_size` bytes: the opening of `get_alerts`, and
/// the entries of the alerts in force at the place.
pub fn above_weather(alerts: Result<&Selection, &Error>, max_size: usize) -> String {
    let unknown = "Alerts could not be checked, so their status is unknown";
    let selection = match alerts {
        Ok(selection) => selection,
        // Trying again would not help there.
        Err(error @ Error::Inconclusive(FeedProblem::NotCarried(_))) => {
            return format!("{unknown}. {error}");
        }
        Err(_) => return format!("{unknown}; try get_alerts."),
    };
    let parts = Parts {
        opening: opening(selection, &[], None, &Matches::all(&selection.alerts)),
        listing: Listing::of_alerts_here(selection),
        closing: Vec::new(),
        purpose: Purpose::AboveWeather,
    };
    parts.fit(max_size)
}

/// An answer whose entries have not yet been given their lengths.
struct Parts<'a> {
    opening: Vec<String>,
    listing: Listing<'a>,
    closing: Vec<String>,
    purpose: Purpose,
}

impl Parts<'_> {
    /// The answer with as much of the entries as fits in `max_size` bytes.
    fn fit(mut self, max_size: usize) -> String {
        self.limit_opening_and_closing(max_size / 2);
        let entries = &self.listing.entries;
        let size = |lengths: &[Length]| self.text(lengths).len();
        let lengths = length::longest_that_fit(entries, self.purpose, max_size, size);
        self.text(&lengths)
    }

    /// Cuts the longest lines until all fit in `max_size`. Only a nonsensical feed needs this, such as
    /// one with hundreds of differently named civil alerts.
    fn limit_opening_and_closing(&mut self, max_size: usize) {
        let longest = most_that_fits(max_size, |longest| {
            let lines = self.opening.iter().chain(&self.closing);
            lines.map(|line| line.len().min(longest)).sum::<usize>() <= max_size
        });
        for line in self.opening.iter_mut().chain(&mut self.closing) {
            *line = cut(line, longest).into_owned();
        }
    }

    /// The answer with its entries at these lengths.
    fn text(&self, lengths: &[Length]) -> String {
        let page = print(&self.listing.entries, lengths);
        let mut text = self.opening.join("\n");
        if !page.text.is_empty() {
            text.extend(["\n", &page.text, "\n"]);
        }
        let hint = self.hint(text.len());
        let left_out = left_out(&self.listing, lengths, page.shortened, hint);
        for line in left_out.iter().chain(&self.closing) {
            text.extend(["\n", line]);
        }
        text.truncate(text.trim_end().len());
        text
    }

    /// The call that would give more than an answer of this size.
    fn hint(&self, size: usize) -> &'static str {
        match self.purpose {
            Purpose::AboveWeather => "call get_alerts",
            // The alerts that the nation's answer omits are omitted with `detail` full too.
            Purpose::Alerts(Detail::Summary)
                if size < NEARLY_FULL && self.listing.omitted.is_empty() =>
            {
                "ask again with `detail` full"
            }
            Purpose::Alerts(_) => {
                "ask for a smaller place or one event, or see https://www.weather.gov"
            }
        }
    }
}
