//! How much of each entry is printed.
//!
//! Every entry starts unlisted. Each pass then lengthens some of them, one entry at a time and in rank
//! order. The answer takes those steps in order, and stops at the first that does not fit. No step is
//! skipped, so within a pass a lesser alert never gets text that a graver one was denied.

use std::collections::BTreeSet;

use super::{
    Detail,
    entry::{Entry, Role},
};
use crate::{
    alerts::{Importance, Subject, bulletin, nearness::Nearness},
    text::most_that_fits,
};

/// In a summary, text that the reader can do without fills an answer only to this many bytes.
const USUAL_ANSWER_SIZE: usize = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Length {
    /// It is only counted.
    Unlisted,
    /// Its first area, on a line that it shares with similar alerts.
    Name,
    /// A line of its own, with its areas and times.
    Line,
    Excerpt,
    Whole,
}

struct Pass {
    applies_to: fn(&Traits) -> bool,
    length: Length,
    /// Whether it may take a summary past the usual size.
    is_essential: bool,
}

#[rustfmt::skip]
const PASSES: [Pass; 7] = [
    Pass { length: Length::Line, is_essential: true, applies_to: |it| it.is_here || it.is_critical },
    Pass { length: Length::Excerpt, is_essential: true, applies_to: |it| it.is_here || it.is_emergency_or_civil },
    // A hurricane's local statement has 8 kB, most of it about other places.
    Pass { length: Length::Whole, is_essential: true, applies_to: |it| it.is_here && !it.is_hurricane_statement },
    Pass { length: Length::Name, is_essential: true, applies_to: |_| true },
    Pass { length: Length::Excerpt, is_essential: true, applies_to: |it| it.is_first_of_kind || it.is_urgent_with_polygon },
    Pass { length: Length::Excerpt, is_essential: false, applies_to: |_| true },
    Pass { length: Length::Whole, is_essential: false, applies_to: |_| true },
];
/// The alerts above a weather report get only the first passes.
const PASSES_ABOVE_WEATHER: usize = 3;

/// What the passes need to know about an entry.
struct Traits {
    /// It is in force at the town, ZIP or point, or in the county, that was asked about.
    is_here: bool,
    is_critical: bool,
    is_emergency_or_civil: bool,
    is_hurricane_statement: bool,
    /// It is the first of its name on land, or the first on the water.
    is_first_of_kind: bool,
    is_urgent_with_polygon: bool,
    longest: Length,
}

/// One entry's move to a greater length.
pub struct Step {
    entry: usize,
    length: Length,
    /// The most bytes that the answer may have after this step.
    limit: usize,
}

/// Which answer the entries are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Alerts(Detail),
    AboveWeather,
}

/// Every step, in order, for an answer of at most `max_size` bytes.
pub fn steps(entries: &[Entry], subject: &Subject, purpose: Purpose, max_size: usize) -> Vec<Step> {
    let (pass_count, usual_size) = match purpose {
        Purpose::Alerts(Detail::Summary) => (PASSES.len(), USUAL_ANSWER_SIZE),
        Purpose::Alerts(Detail::Full) => (PASSES.len(), max_size),
        Purpose::AboveWeather => (PASSES_ABOVE_WEATHER, max_size),
    };
    let traits = traits(entries, subject);
    let mut steps = Vec::new();
    let mut lengths = vec![Length::Unlisted; entries.len()];
    for pass in PASSES.iter().take(pass_count) {
        let limit = if pass.is_essential {
            max_size
        } else {
            usual_size
        };
        for (entry, (traits, current)) in traits.iter().zip(&mut lengths).enumerate() {
            let length = pass.length.min(traits.longest);
            if (pass.applies_to)(traits) && length > *current {
                *current = length;
                steps.push(Step {
                    entry,
                    length,
                    limit,
                });
            }
        }
    }
    steps
}

/// The lengths of `count` entries after the last step that fits. `size` measures the whole answer.
pub fn longest_that_fit(
    count: usize,
    steps: &[Step],
    size: impl Fn(&[Length]) -> usize,
) -> Vec<Length> {
    let lengths_after = |taken: usize| {
        let mut lengths = vec![Length::Unlisted; count];
        for step in steps.iter().take(taken) {
            if let Some(length) = lengths.get_mut(step.entry) {
                *length = step.length;
            }
        }
        lengths
    };
    let fits = |taken: usize| {
        let last_step = steps.iter().take(taken).next_back();
        last_step.is_none_or(|step| size(&lengths_after(taken)) <= step.limit)
    };
    lengths_after(most_that_fits(steps.len(), fits))
}

fn traits(entries: &[Entry], subject: &Subject) -> Vec<Traits> {
    let is_county = matches!(subject, Subject::Counties(_));
    let mut kinds = BTreeSet::new();
    let mut all = Vec::new();
    for entry in entries {
        let (alert, nearness) = (&entry.selected.alert, entry.selected.nearness);
        all.push(Traits {
            is_here: nearness.is_here() || (is_county && nearness == Nearness::Inside),
            is_critical: alert.is_critical(),
            is_emergency_or_civil: alert.importance >= Importance::Civil,
            is_hurricane_statement: bulletin::is_hurricane_statement(alert),
            is_first_of_kind: kinds.insert((alert.name(), alert.is_marine())),
            is_urgent_with_polygon: alert.importance >= Importance::Urgent
                && alert.own_polygon().is_some(),
            longest: match entry.role {
                Role::ZoneCopy => Length::Name,
                Role::Match | Role::UnmatchedWarning => Length::Whole,
            },
        });
    }
    all
}
