//! Which of an answer's alerts may get an entry.

use std::collections::BTreeSet;

use super::{
    Detail,
    entry::{Entry, Role},
};
use crate::alerts::{
    Importance, Selection, bulletin, filter::Matches, priority::is_any_of, selected::SelectedAlert,
};

/// The watches that the nation's answer lists beside its warnings.
const NATIONAL_WATCHES: [&str; 3] = ["Tornado Watch", "Hurricane Watch", "Typhoon Watch"];

#[derive(Default)]
pub struct Listing<'a> {
    /// In the order in which they are printed.
    pub entries: Vec<Entry<'a>>,
    /// The alerts that are only counted, however much space there is.
    pub omitted: Vec<&'a SelectedAlert>,
}

impl<'a> Listing<'a> {
    /// For `get_alerts`.
    pub fn of_matches(
        selection: &Selection,
        matches: &Matches<'a>,
        has_filter: bool,
        detail: Detail,
    ) -> Self {
        let mut listing = Self::default();
        let mut kinds = BTreeSet::new();
        for &selected in &matches.kept {
            let alert = &selected.alert;
            let is_first = kinds.insert((alert.name(), alert.is_marine()));
            // Only a statement names the hurricane, so the nation's answer has one.
            let is_of_national_interest = alert.importance >= Importance::Warning
                || is_any_of(alert.name(), &NATIONAL_WATCHES)
                || (is_first && bulletin::is_hurricane_statement(alert));
            if selection.subject.is_nation() && !has_filter && !is_of_national_interest {
                listing.omitted.push(selected);
                continue;
            }
            // The next zone's heat advisory repeats the first one, so it is quoted only on request.
            let is_copy = selected.nearness.is_nearby() && alert.is_zone_copy();
            let role = if is_first {
                Role::FirstOfKind
            } else if is_copy && !has_filter && detail == Detail::Summary {
                Role::ZoneCopy
            } else {
                Role::Ordinary
            };
            listing
                .entries
                .push(Entry::new(selected, role, selection, detail));
        }
        // A filter can miss what was meant, as a word in Spanish would, so it hides no warning that is here.
        for &selected in matches.others.iter().filter(|one| one.is_warning_here()) {
            let entry = Entry::new(selected, Role::UnmatchedWarning, selection, detail);
            listing.entries.push(entry);
        }
        listing
    }

    /// For `get_weather`: only the alerts in force at the place.
    pub fn of_alerts_here(selection: &'a Selection) -> Self {
        let mut listing = Self::default();
        for selected in &selection.alerts {
            if selected.nearness.is_here() {
                let entry = Entry::new(selected, Role::Ordinary, selection, Detail::Summary);
                listing.entries.push(entry);
            } else {
                listing.omitted.push(selected);
            }
        }
        listing
    }
}
