//! The answer of `get_alerts`: which alerts get an entry, and as much of them as fits the limit.
//!
//! Entries are always printed in their ranking; the queue decides only how much of each is there.
//! Each attempt is printed and measured, since shared paragraphs make sizes hard to add up.

use std::cmp::Reverse;

use super::{
    body::Style,
    budget::{self, Detail, Sizes},
    closing::{left_out, reach},
    entry::{Entry, Level, shared_line},
    groups,
    opening::opening,
    page::Page,
    queue::Queue,
    tally::passed_over,
    time::Clock,
};
use crate::{
    alerts::{Filter, Selection, Subject, filter::Matches, selected::SelectedAlert},
    place::Note,
};

pub fn briefing(
    selection: &Selection,
    note: Option<Note>,
    filter: Option<&Filter>,
    detail: Detail,
) -> String {
    let subject = &selection.subject;
    let matches = match filter {
        Some(filter) => filter.divide(&selection.alerts),
        None => Matches::all(&selection.alerts),
    };
    let clock = Clock::of_place(subject, selection.now);
    let style = Style::of(detail, matches!(subject, Subject::Circle(_)));
    let is_nation = matches!(subject, Subject::Nation);

    let is_folded = filter.is_none() && style == Style::Local;
    let mut listed = Vec::new();
    for same_event in groups(matches.kept.iter().copied(), |one| one.alert.name()) {
        if is_folded {
            listed.extend(fold(same_event));
        } else {
            listed.extend(same_event.into_iter().map(|selected| (selected, None)));
        }
    }
    listed.retain(|(one, _)| !is_nation || filter.is_some() || one.alert.is_warning());
    // Of more alerts than could ever fit, only the most pressing are prepared.
    listed.sort_by_key(|(SelectedAlert { alert, .. }, _)| {
        Reverse([
            alert.is_exceptional(),
            alert.is_urgent(),
            alert.is_warning(),
        ])
    });
    listed.truncate(detail.limit() / budget::SHORTEST_LINE);
    listed.sort_by(|(a, _), (b, _)| a.compare(b));
    let entry = |(selected, folded)| Entry::new(selected, folded, subject, clock, style);
    let entries = Vec::from_iter(listed.into_iter().map(entry));

    let mut opening = opening(selection, note, filter, &matches);
    let mut closing = reach(selection);
    match passed_over(&matches.others, subject, clock) {
        // The nation has so many that they would bury the matches.
        Some(others) if is_nation => closing.insert(0, others),
        Some(others) => opening += &format!("\n{others}"),
        None => {}
    }
    let briefing = Briefing {
        matching: matches.kept.len(),
        is_folded: is_folded && entries.len() < matches.kept.len(),
        opening,
        entries,
        closing,
        detail,
    };
    briefing.longest()
}

/// Those of one event's alerts that get an entry in a circle's summary. If none earns its own, the
/// nearest gets a short one, and comes with the number of others that it stands for.
fn fold(mut alerts: Vec<&SelectedAlert>) -> Vec<(&SelectedAlert, Option<usize>)> {
    let short_entry = SelectedAlert::nearest(&alerts).map(|one| (one, Some(alerts.len() - 1)));
    alerts.retain(|selected| {
        let alert = &selected.alert;
        let is_touching_warning = selected.touches && alert.is_warning() && !alert.is_marine();
        !selected.is_nearby() || alert.is_urgent() || is_touching_warning
    });
    if alerts.is_empty() {
        return Vec::from_iter(short_entry);
    }
    alerts
        .into_iter()
        .map(|selected| (selected, None))
        .collect()
}

struct Briefing<'a> {
    /// How many alerts were asked for, with or without an entry.
    matching: usize,
    is_folded: bool,
    opening: String,
    entries: Vec<Entry<'a>>,
    closing: Vec<String>,
    detail: Detail,
}

impl Briefing<'_> {
    /// Takes the largest paragraph size at which the essential grants fit, and then as many more
    /// grants as fit too, by binary search.
    fn longest(&self) -> String {
        let Queue { grants, essential } = Queue::new(&self.entries);
        let print_head = |length: usize, size: usize| self.print(grants.get(..length)?, size);
        let sizes @ [.., smallest] = budget::BRIEF_PARAGRAPHS;
        let fits_essentials = |&size: &usize| print_head(essential, size).is_some();
        let (size, least) = match sizes.into_iter().find(fits_essentials) {
            Some(size) => (size, essential),
            None => (smallest, 0),
        };
        // The whole queue goes first: with nothing left out to tell of, it may fit where less does not.
        if let Some(answer) = print_head(grants.len(), size) {
            return answer;
        }
        let lengths = Vec::from_iter(least + 1..grants.len());
        let more = lengths.partition_point(|&length| print_head(length, size).is_some());
        print_head(least + more, size).unwrap_or_else(|| self.opening.clone())
    }

    /// `None` if it does not fit.
    fn print(&self, grants: &[(usize, Level)], brief_paragraph: usize) -> Option<String> {
        let mut levels = Vec::from_iter(self.entries.iter().map(|entry| (entry, Level::Unlisted)));
        for &(index, granted) in grants {
            let (entry, level) = levels.get_mut(index)?;
            *level = granted.min(entry.highest_level).max(*level);
        }
        levels.retain(|&(_, level)| level > Level::Unlisted);

        // The worst alert, which comes first, is the last to be shortened.
        let first_paragraph = budget::BRIEF_PARAGRAPHS[0].min(2 * brief_paragraph);
        let mut sizes = Sizes::new(self.detail, self.entries.len(), first_paragraph);
        let mut page = Page::starting_with(&self.opening);
        let mut whole = 0;
        for line in groups(&levels, |(entry, level)| entry.line_key(*level)) {
            match line.as_slice() {
                [(entry, level)] => whole += usize::from(entry.write(*level, sizes, &mut page)),
                sharing => page.start_entry(&shared_line(sharing.iter().map(|(entry, _)| *entry))?),
            }
            sizes.brief_paragraph = brief_paragraph;
            if page.text.len() > self.detail.limit() {
                return None;
            }
        }
        let is_cut = whole < self.entries.len() || self.is_folded;
        let has_more_in_full = is_cut && self.detail == Detail::Summary;
        let unlisted = self.matching - levels.len();
        let mut closing =
            Vec::from_iter(left_out(unlisted, levels.len() - whole, has_more_in_full));
        closing.extend_from_slice(&self.closing);
        let answer = page.ending_with(&closing);
        (answer.len() <= self.detail.limit()).then_some(answer)
    }
}
