//! Which of an answer's alerts may get an entry, and how long each may be if there is room.

use std::collections::BTreeSet;

use super::{
    Detail,
    entry::{Entry, Length},
};
use crate::alerts::{Importance, Selection, bulletin, filter::Matches};

/// The watches that the nation's answer lists beside its warnings.
const NATIONAL_WATCHES: [&str; 3] = ["Tornado Watch", "Hurricane Watch", "Typhoon Watch"];

/// The entries, in the order in which they are printed.
pub fn entries<'a>(
    selection: &'a Selection,
    matches: &Matches<'a>,
    has_filter: bool,
    detail: Detail,
) -> Vec<Entry<'a>> {
    let subject = &selection.subject;
    let mut entries = Vec::new();
    let mut events = BTreeSet::new();
    let mut has_statement = false;
    for &selected in &matches.kept {
        let alert = &selected.alert;
        let mut entry = Entry::new(selected, selection, detail);
        entry.tells_of_the_hurricane = !has_statement && bulletin::is_hurricane_statement(alert);
        has_statement |= entry.tells_of_the_hurricane;
        let is_repeat = !events.insert(alert.name());
        if subject.is_nation() && !has_filter && !is_of_national_note(&entry) {
            entry.longest = Length::Unlisted;
        }
        // The next zone's heat advisory says what the first one said, unless it was asked about.
        let is_copy = is_repeat && selected.nearness.is_nearby() && alert.is_zone_copy();
        if is_copy && !has_filter && detail == Detail::Summary {
            entry.longest = Length::Named;
        }
        entries.push(entry);
    }
    // A filter can miss what was meant, as a word in Spanish would, so it hides no warning that is here.
    for &selected in matches.others.iter().filter(|one| one.is_warning_here()) {
        let mut entry = Entry::new(selected, selection, detail);
        entry.matches_filter = false;
        entries.push(entry);
    }
    entries
}

fn is_of_national_note(entry: &Entry) -> bool {
    entry.importance() >= Importance::Warning
        || entry.tells_of_the_hurricane
        || NATIONAL_WATCHES.contains(&entry.selected.alert.name())
}
