//! Who gets room when there is too little: breadth before depth.
//!
//! Every entry starts unlisted and climbs the lengths. The table in `rounds` says in which round each
//! takes each step, and a step that does not fit is passed over. That makes these hold, the earlier
//! first:
//!
//! 1. The worst urgent alert that is here says what is happening and what to do (round 1).
//! 2. Every emergency, civil alert and alert that is here has a line, and every tornado warning is
//!    named (round 2).
//! 3. Each emergency and civil alert has a short excerpt. So have the first of each kind of warning
//!    and watch, and one statement on a hurricane (rounds 3 and 4).
//! 4. The others are named (round 5).
//! 5. What is left goes to excerpts of what is both urgent and here (round 6), of what is either
//!    (round 7), and then of the others. Only an urgent alert that is here is whole before every
//!    warning has had its turn for an excerpt.

use std::collections::BTreeSet;

use super::entry::{Entry, Length};
use crate::alerts::{Importance, Subject};

/// An answer is as good as full when it has less room than a name takes, or when this many steps have
/// not fitted.
const LEAST_STEP: usize = 50;
const MOST_MISFITS: usize = 12;

/// How many steps are first tried together. A larger batch wastes more drafts when it does not fit.
const FIRST_BATCH: usize = 32;

const LENGTHS: [Length; 5] = [
    Length::Named,
    Length::Line,
    Length::ShortExcerpt,
    Length::LongExcerpt,
    Length::Whole,
];

/// For each of `LENGTHS`, the first round in which the entry may take it.
#[rustfmt::skip]
fn rounds(entry: &Entry, is_worst_here: bool, is_first_of_kind: bool) -> [u8; 5] {
    let importance = entry.importance();
    let is_here = entry.selected.nearness.is_here();
    let is_urgent = importance >= Importance::Urgent;
    let is_warning = importance >= Importance::Warning;
    let is_watch = entry.selected.alert.name().ends_with("Watch");
    let stands_for_its_kind = is_first_of_kind && (is_warning || is_watch);
    let head_starts = [
        //                                 name line short long whole
        (is_worst_here,                    [1,  1,   1,    1,   7]),
        (importance >= Importance::Civil,  [2,  2,   3,    7,   11]),
        (is_here,                          [2,  2,   7,    7,   11]),
        (entry.is_tornado_warning(),       [2,  7,   7,    7,   11]),
        (stands_for_its_kind,              [3,  4,   4,    10,  11]),
        // Its short excerpt ends before the overview, which is what names the storm.
        (entry.tells_of_the_hurricane,     [3,  4,   4,    4,   11]),
        (is_urgent && is_here,             [2,  2,   6,    6,   7]),
        (is_urgent,                        [5,  7,   7,    7,   11]),
        (is_first_of_kind,                 [5,  8,   8,    10,  11]),
        // The worst floods' figures are worth more than the times of all, so these skip the line.
        (is_warning,                       [5,  10,  9,    10,  11]),
    ];
    let mut rounds =                       [5,  10,  10,   10,  11];
    for (applies, head_start) in head_starts {
        if applies {
            for (round, earlier) in rounds.iter_mut().zip(head_start) {
                *round = earlier.min(*round);
            }
        }
    }
    rounds
}

/// One entry's move to one length. Steps are taken in the order of these fields.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    round: u8,
    /// Land comes before water, unless the place is on the water.
    is_on_other_ground: bool,
    length: Length,
    /// The entry's place in the ranking.
    index: usize,
}

/// The longest answer within `limit` that the steps lead to. `print` gives the answer at some lengths,
/// or `None` if it can already tell that it is too long.
///
/// An answer's size is learnt by printing it, and one print for each step would be slow. So all the
/// steps are tried at once, which on most days is the end of it. Otherwise they are taken in batches,
/// and after each batch that does not fit, in half as large ones.
pub fn share_out(
    entries: &[Entry],
    subject: &Subject,
    limit: usize,
    print: impl Fn(&[Length]) -> Option<String>,
) -> String {
    let fitting = |lengths: &[Length]| print(lengths).filter(|answer| answer.len() <= limit);
    let longest: Vec<Length> = entries.iter().map(|entry| entry.longest).collect();
    if let Some(answer) = fitting(&longest) {
        return answer;
    }
    let all_steps = steps(entries, subject);
    let mut steps = all_steps.as_slice();
    let mut lengths = vec![Length::Unlisted; entries.len()];
    let mut answer = print(&lengths).unwrap_or_default();
    let mut batch = FIRST_BATCH;
    let mut misfits = 0;
    while !steps.is_empty() && answer.len() + LEAST_STEP <= limit && misfits < MOST_MISFITS {
        let (tried, rest) = steps.split_at(batch.min(steps.len()));
        let longer = after(tried, &lengths);
        if let Some(text) = fitting(&longer) {
            (answer, lengths, steps) = (text, longer, rest);
        } else if tried.len() > 1 {
            batch = tried.len() / 2;
        } else {
            steps = rest;
            misfits += 1;
        }
    }
    answer
}

fn steps(entries: &[Entry], subject: &Subject) -> Vec<Step> {
    let is_on_water = matches!(subject, Subject::Circle(place) if place.is_on_water);
    let worst_here = worst_urgent_here(entries);
    let mut kinds = BTreeSet::new();
    let mut steps = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let alert = &entry.selected.alert;
        // Two statements of one name may be about hail and about ice, so each is a kind of its own.
        let is_first_of_kind =
            kinds.insert((alert.name(), alert.is_marine())) || alert.has_vague_name();
        let rounds = rounds(entry, worst_here == Some(index), is_first_of_kind);
        for (length, round) in LENGTHS.into_iter().zip(rounds) {
            if length <= entry.longest {
                steps.push(Step {
                    round,
                    is_on_other_ground: alert.is_marine() != is_on_water,
                    length,
                    index,
                });
            }
        }
    }
    steps.sort_unstable();
    steps
}

/// It need not be the first, since the matches of a filter are printed before the rest.
fn worst_urgent_here(entries: &[Entry]) -> Option<usize> {
    let (index, _) = entries
        .iter()
        .enumerate()
        .filter(|(_, one)| {
            one.selected.nearness.is_here() && one.importance() >= Importance::Urgent
        })
        .min_by_key(|(_, one)| one.selected.alert.priority)?;
    Some(index)
}

fn after(steps: &[Step], lengths: &[Length]) -> Vec<Length> {
    let mut lengths = lengths.to_vec();
    for step in steps {
        if let Some(length) = lengths.get_mut(step.index) {
            *length = step.length.max(*length);
        }
    }
    lengths
}
