//! How much of each entry is printed.
//!
//! Every entry starts unlisted. Each pass then lengthens some of them, one entry at a time and in rank
//! order. The answer takes those steps in order, and stops at the first that does not fit. No step is
//! skipped, so within a pass a lesser alert never gets text that a graver one was denied.

use super::{
    Detail,
    entry::{Entry, Role},
};
use crate::{
    alerts::{Alert, Importance, bulletin::is_hurricane_statement},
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

/// Which entries a pass applies to, and the length that it raises them to.
struct Pass {
    to: Length,
    who: fn(&Entry) -> bool,
}

#[rustfmt::skip]
const PASSES: [Pass; 7] = [
    Pass { to: Length::Line, who: |it| it.is_here || it.alert().is_critical() },
    Pass { to: Length::Excerpt, who: |it| it.is_here || it.alert().importance >= Importance::Civil },
    // A hurricane's local statement has 8 kB, most of it about other places.
    Pass { to: Length::Whole, who: |it| it.is_here && !is_hurricane_statement(it.alert()) },
    Pass { to: Length::Name, who: |_| true },
    Pass { to: Length::Excerpt, who: |it| it.role == Role::FirstOfKind || is_urgent_polygon(it.alert()) },
    Pass { to: Length::Excerpt, who: |_| true },
    Pass { to: Length::Whole, who: |_| true },
];
/// Only the first passes may take a summary past its usual size.
const ESSENTIAL_PASSES: usize = 5;
/// The alerts above a weather report get only the first passes.
const PASSES_ABOVE_WEATHER: usize = 3;

/// One entry's move to a greater length.
struct Step {
    /// The entry's position in the list.
    index: usize,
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

/// The entries' lengths after the last step that fits in `max_size` bytes. `size` measures the whole answer.
pub fn longest_that_fit(
    entries: &[Entry],
    purpose: Purpose,
    max_size: usize,
    size: impl Fn(&[Length]) -> usize,
) -> Vec<Length> {
    let steps = steps(entries, purpose, max_size);
    let lengths_after = |taken: usize| {
        let mut lengths = vec![Length::Unlisted; entries.len()];
        for step in steps.iter().take(taken) {
            if let Some(length) = lengths.get_mut(step.index) {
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

/// Every step, in order, for an answer of at most `max_size` bytes.
fn steps(entries: &[Entry], purpose: Purpose, max_size: usize) -> Vec<Step> {
    let (pass_count, usual_size) = match purpose {
        Purpose::Alerts(Detail::Summary) => (PASSES.len(), USUAL_ANSWER_SIZE),
        Purpose::Alerts(Detail::Full) => (PASSES.len(), max_size),
        Purpose::AboveWeather => (PASSES_ABOVE_WEATHER, max_size),
    };
    let mut steps = Vec::new();
    let mut lengths = vec![Length::Unlisted; entries.len()];
    for (number, pass) in (1..).zip(&PASSES).take(pass_count) {
        let limit = if number <= ESSENTIAL_PASSES {
            max_size
        } else {
            usual_size
        };
        for (index, (entry, current)) in entries.iter().zip(&mut lengths).enumerate() {
            let length = match entry.role {
                Role::ZoneCopy => Length::Name,
                _ => pass.to,
            };
            if length > *current && (pass.who)(entry) {
                *current = length;
                steps.push(Step {
                    index,
                    length,
                    limit,
                });
            }
        }
    }
    steps
}

/// Whether it is urgent and has a polygon of its own, as a tornado or flash flood warning does.
fn is_urgent_polygon(alert: &Alert) -> bool {
    alert.importance >= Importance::Urgent && alert.own_polygon().is_some()
}
