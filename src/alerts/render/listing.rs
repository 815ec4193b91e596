//! Which of an answer's alerts may get an entry, if there is room.

use super::{
    budget::Detail,
    entry::{Entry, Role},
    groups,
};
use crate::alerts::{Importance, Selection, bulletin, filter::Matches, selected::SelectedAlert};

pub struct Listing<'a> {
    /// In the order in which they are printed.
    pub entries: Vec<Entry<'a>>,
    /// Nearby alerts that another of their event stands for.
    pub folded: Vec<&'a SelectedAlert>,
    /// The nation's watches and advisories, which only `event` or a smaller place brings out.
    pub only_counted: Vec<&'a SelectedAlert>,
}

impl<'a> Listing<'a> {
    pub fn new(
        selection: &'a Selection,
        matches: &Matches<'a>,
        has_filter: bool,
        detail: Detail,
    ) -> Self {
        let subject = &selection.subject;
        let folds = if subject.is_circle() && !has_filter && detail == Detail::Summary {
            folds(&matches.kept)
        } else {
            Vec::new()
        };
        let mut listing = Self {
            entries: Vec::new(),
            folded: Vec::new(),
            only_counted: Vec::new(),
        };
        let statement = matches
            .kept
            .iter()
            .find(|selected| bulletin::is_hurricane_statement(&selected.alert));
        for &selected in &matches.kept {
            let is_only_counted = subject.is_nation()
                && !has_filter
                && selected.alert.importance < Importance::Warning
                && !statement.is_some_and(|statement| std::ptr::eq(*statement, selected));
            let role = match folds.iter().find(|fold| fold.holds(selected)) {
                Some(fold) => fold.role_of(selected),
                None => Some(Role::Match),
            };
            match role {
                _ if is_only_counted => listing.only_counted.push(selected),
                Some(role) => listing
                    .entries
                    .push(Entry::new(selected, role, selection, detail)),
                None => listing.folded.push(selected),
            }
        }
        // The words of a filter can miss, as `inundación` does, and a warning must not go with them.
        for &selected in &matches.others {
            if selected.is_warning_here() {
                let entry = Entry::new(selected, Role::NotMatching, selection, detail);
                listing.entries.push(entry);
            }
        }
        listing
    }
}

/// The neighbouring zones' copies of one event, in a circle's summary.
struct Fold<'a> {
    event: &'a str,
    size: usize,
    /// The copy that stands for them all. There is none if the event is here, since that alert does.
    nearest: Option<&'a SelectedAlert>,
}

fn folds<'a>(alerts: &[&'a SelectedAlert]) -> Vec<Fold<'a>> {
    let mut folds = Vec::new();
    for mut same_event in groups(alerts.iter().copied(), |selected| selected.alert.name()) {
        let is_here = same_event.iter().any(|one| one.nearness.is_here());
        same_event.retain(|selected| can_fold(selected));
        if let Some(nearest) = SelectedAlert::nearest(&same_event) {
            folds.push(Fold {
                event: nearest.alert.name(),
                size: same_event.len(),
                nearest: (!is_here).then_some(nearest),
            });
        }
    }
    folds
}

fn can_fold(selected: &SelectedAlert) -> bool {
    selected.nearness.is_nearby() && selected.alert.is_zone_copy()
}

impl Fold<'_> {
    fn holds(&self, selected: &SelectedAlert) -> bool {
        selected.alert.name() == self.event && can_fold(selected)
    }

    /// `None` for a member that gets no entry.
    fn role_of(&self, member: &SelectedAlert) -> Option<Role> {
        let others = self.size - 1;
        std::ptr::eq(self.nearest?, member).then_some(Role::NearestOfFold { others })
    }
}
