//! Who gets room when there is too little.
//!
//! Every entry starts unlisted, and `PASSES` lengthen them one step at a time, each pass in rank
//! order. The answer is the longest run of those steps, from the first, that fits. No step is passed
//! over, so nothing lesser has what something graver was denied.

use std::collections::BTreeSet;

use super::entry::{Entry, Length};
use crate::{
    alerts::{Importance, Subject},
    text::most_that_fits,
};

/// The bytes of text that hold the hazard and the first thing to do.
const TURN: usize = 400;

#[rustfmt::skip]
const PASSES: [Pass; 10] = [
    Pass(|it| it.is_worst_here, Raise::To(Length::Line(3 * TURN))),
    Pass(|it| it.is_vital || it.is_tornado_warning, Raise::To(Length::Line(0))),
    Pass(|it| it.is_vital || it.is_statement || it.leads_urgent_kind, Raise::To(Length::Line(TURN))),
    Pass(|it| it.is_urgent, Raise::To(Length::Named)),
    Pass(|it| it.leads_warning_or_watch, Raise::To(Length::Line(TURN))),
    Pass(|_| true, Raise::To(Length::Named)),
    Pass(|it| it.is_vital || it.is_statement, Raise::To(Length::Line(2 * TURN))),
    Pass(|it| it.is_here, Raise::InTurns),
    Pass(|it| it.is_warning, Raise::To(Length::Line(TURN))),
    Pass(|_| true, Raise::InTurns),
];

/// Which entries a pass raises, and how far.
struct Pass(fn(&Claim) -> bool, Raise);

enum Raise {
    To(Length),
    /// A turn more for each, round after round, until each has enough to be whole.
    InTurns,
}

/// What the passes ask of an entry.
pub struct Claim {
    longest: Length,
    is_here: bool,
    is_worst_here: bool,
    /// An emergency, a civil alert, or anything that is here.
    is_vital: bool,
    is_urgent: bool,
    is_warning: bool,
    is_tornado_warning: bool,
    /// The one statement that names a hurricane.
    is_statement: bool,
    leads_urgent_kind: bool,
    /// Only on land, or only on the water if that is what was asked about.
    leads_warning_or_watch: bool,
}

/// One entry's move to a greater length.
struct Step {
    entry: usize,
    length: Length,
}

/// The entries' lengths in the fullest answer that `fits`. No answer holds over `limit` bytes.
pub fn share_out(claims: &[Claim], limit: usize, fits: impl Fn(&[Length]) -> bool) -> Vec<Length> {
    let steps = steps(claims, limit);
    let lengths_after = |count| {
        let mut lengths = vec![Length::Unlisted; claims.len()];
        for step in steps.iter().take(count) {
            if let Some(length) = lengths.get_mut(step.entry) {
                *length = step.length;
            }
        }
        lengths
    };
    let count = most_that_fits(steps.len(), |count| fits(&lengths_after(count)));
    lengths_after(count)
}

pub fn claims(entries: &[Entry], subject: &Subject) -> Vec<Claim> {
    let worst_here = worst_urgent_here(entries);
    let mut kinds = BTreeSet::new();
    let mut claims = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let alert = &entry.selected.alert;
        let is_here = entry.selected.nearness.is_here();
        let is_urgent = alert.importance >= Importance::Urgent;
        let is_warning = alert.importance >= Importance::Warning;
        let leads_its_kind = kinds.insert((alert.name(), alert.is_marine()));
        claims.push(Claim {
            longest: entry.longest,
            is_here,
            is_worst_here: worst_here == Some(index),
            is_vital: is_here || alert.importance >= Importance::Civil,
            is_urgent,
            is_warning,
            is_tornado_warning: entry.is_tornado_warning(),
            is_statement: entry.tells_of_the_hurricane,
            leads_urgent_kind: leads_its_kind && is_urgent,
            leads_warning_or_watch: leads_its_kind
                && (is_warning || alert.name().ends_with("Watch"))
                && alert.is_marine() == subject.is_water(),
        });
    }
    claims
}

/// It need not be the first, since the matches of a filter are printed before the rest.
fn worst_urgent_here(entries: &[Entry]) -> Option<usize> {
    let (index, _) = entries
        .iter()
        .map(|entry| entry.selected)
        .enumerate()
        .filter(|(_, one)| one.nearness.is_here() && one.alert.importance >= Importance::Urgent)
        .min_by_key(|(_, one)| one.alert.priority)?;
    Some(index)
}

/// Learning how long each text is would mean reading them all. So the turns go on until an entry
/// could fill the answer alone, and those after it is whole simply add nothing.
fn steps(claims: &[Claim], limit: usize) -> Vec<Step> {
    let mut lengths = vec![Length::Unlisted; claims.len()];
    let mut steps = Vec::new();
    for Pass(is_for, raise) in PASSES {
        let rounds = match raise {
            Raise::To(_) => 1,
            Raise::InTurns => limit / TURN,
        };
        for _ in 0..rounds {
            for (entry, (claim, length)) in claims.iter().zip(&mut lengths).enumerate() {
                let raised = match raise {
                    Raise::To(target) => target,
                    Raise::InTurns => Length::Line(length.allowance() + TURN),
                };
                let raised = raised.min(claim.longest);
                if is_for(claim) && raised > *length {
                    *length = raised;
                    steps.push(Step {
                        entry,
                        length: raised,
                    });
                }
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;

    const WHOLE: Length = Length::Line(usize::MAX);

    /// A claim with the qualities that these letters stand for.
    fn claim(letters: &str, longest: Length) -> Claim {
        let has = |letter| letters.contains(letter);
        Claim {
            longest,
            is_here: has('h'),
            is_worst_here: has('!'),
            is_vital: has('h') || has('e'),
            is_urgent: has('u'),
            is_warning: has('w'),
            is_tornado_warning: has('t'),
            is_statement: has('s'),
            leads_urgent_kind: has('u') && has('1'),
            leads_warning_or_watch: has('1'),
        }
    }

    #[test]
    fn the_steps_follow_the_passes() {
        let claims = [
            ("emergency", claim("euw1", WHOLE)),
            ("worst", claim("!htuw1", WHOLE)),
            ("tornado", claim("tuw", WHOLE)),
            ("storm", claim("uw", WHOLE)),
            ("flood", claim("w1", WHOLE)),
            ("statement", claim("s", WHOLE)),
            ("advisory", claim("h", WHOLE)),
            ("copy", claim("uw", Length::Named)),
            ("other", claim("", WHOLE)),
            ("unlisted", claim("w", Length::Unlisted)),
        ];
        let (names, claims): (Vec<_>, Vec<_>) = claims.into_iter().unzip();
        let told: Vec<String> = steps(&claims, TURN)
            .iter()
            .map(|step| match step.length {
                Length::Line(allowance) => format!("{} {allowance}", names[step.entry]),
                _ => names[step.entry].into(),
            })
            .collect();
        let passes = [
            "worst 1200",
            "emergency 0, tornado 0, advisory 0",
            "emergency 400, statement 400, advisory 400",
            "storm, copy",
            "flood 400",
            "other",
            "emergency 800, statement 800, advisory 800",
            "worst 1600, advisory 1200",
            "tornado 400, storm 400",
            "emergency 1200, worst 2000, tornado 800, storm 800, flood 800, statement 1200, advisory 1600, other 400",
        ];
        assert_eq!(told.join(", "), passes.join(", "));
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(256))]

        #[test]
        fn the_lengths_are_a_run_of_steps_from_the_first_and_the_next_step_does_not_fit(
            entries in vec(("[!heuwts1]{0,4}", select(vec![WHOLE, WHOLE, Length::Named]), 0..3_000usize), 0..25),
            limit in 2_000..8_000usize,
        ) {
            let claims: Vec<Claim> = entries.iter().map(|(letters, longest, _)| claim(letters, *longest)).collect();
            let fits = |lengths: &[Length]| {
                let sizes = lengths.iter().zip(&entries).map(|(length, (.., text))| match length {
                    Length::Unlisted => 0,
                    Length::Named => 30,
                    Length::Line(allowance) => 120 + allowance.min(text),
                });
                sizes.sum::<usize>() <= limit
            };
            let granted = share_out(&claims, limit, fits);

            let mut lengths = vec![Length::Unlisted; claims.len()];
            for step in steps(&claims, limit) {
                let mut longer = lengths.clone();
                longer[step.entry] = step.length;
                if !fits(&longer) {
                    break;
                }
                lengths = longer;
            }
            prop_assert_eq!(granted, lengths);
        }
    }
}
