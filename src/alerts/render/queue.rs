//! Who gets room first.
//!
//! Every entry starts unlisted. A grant raises one entry to a level, and all grants stand in one
//! queue, the most needed first. For a tornado emergency (entry 0) and a wind advisory (entry 1) it
//! comes to this:
//!
//! ```text
//! 0 line, 0 advice, 1 named | 1 line, 1 key fact, 1 advice, 0 whole text, 1 whole text
//! ```
//!
//! The answer is the longest head of the queue that fits. The grants before the bar are essential:
//! paragraphs are shortened until those fit.

use super::{
    budget,
    entry::{Entry, Level},
};
use crate::alerts::Alert;

pub struct Queue {
    /// Each is an entry's index and a level.
    pub grants: Vec<(usize, Level)>,
    /// How many of the first grants are essential.
    pub essential: usize,
}

impl Queue {
    pub fn new(entries: &[Entry]) -> Self {
        let those = |is_wanted: fn(&Alert) -> bool| {
            let mut indices = Vec::from_iter(0..entries.len());
            indices.retain(|&index| {
                entries
                    .get(index)
                    .is_some_and(|entry| is_wanted(entry.alert()))
            });
            indices
        };
        let (exceptional, urgent) = (those(Alert::is_exceptional), those(Alert::is_urgent));
        let (warnings, all) = (those(Alert::is_warning), those(|_| true));
        let mut queue = Self {
            grants: Vec::new(),
            essential: 0,
        };
        queue.raise(&exceptional, Level::Line);
        queue.raise(&exceptional, Level::Advice);
        queue.raise(&example_of_each_urgent_event(entries), Level::Advice);
        queue.raise(&those(Alert::is_tornado_warning), Level::Line);
        queue.essential = queue.grants.len();

        queue.raise(&urgent, Level::Named);
        if entries.len() <= budget::ALWAYS_NAMED {
            queue.raise(&all, Level::Named);
            queue.essential = queue.grants.len();
        }
        for (indices, level) in [
            (&urgent, Level::Line),
            (&warnings, Level::Line),
            (&all, Level::Line),
            (&urgent, Level::KeyFact),
            (&all, Level::Lead),
            (&all, Level::KeyFact),
            (&urgent, Level::Advice),
            (&all, Level::Advice),
            (&all, Level::Whole),
        ] {
            queue.raise(indices, level);
        }
        queue
    }

    fn raise(&mut self, indices: &[usize], level: Level) {
        self.grants
            .extend(indices.iter().map(|&index| (index, level)));
    }
}

/// For each urgent event, its worst alert that says what to do, else simply its worst.
fn example_of_each_urgent_event(entries: &[Entry]) -> Vec<usize> {
    let mut candidates = Vec::from_iter(entries.iter().enumerate());
    candidates.retain(|(_, entry)| entry.alert().is_urgent());
    candidates.sort_by_key(|(_, entry)| (entry.alert().kind_rank(), !entry.has_advice()));
    candidates.dedup_by_key(|(_, entry)| entry.alert().name());
    candidates.into_iter().map(|(index, _)| index).collect()
}
