//! The order of an answer's alerts. It never depends on the order of the feed.

use std::cmp::Reverse;

use super::{
    Importance, Mark, Subject,
    alert::Kind,
    bulletin::{self, TropicalPeak},
    nearness::Nearness,
    priority::{LAST_STORM_WATCH, LAST_WARNING},
    selected::SelectedAlert,
};
use crate::geo::Surroundings;

/// An alert's position in an answer. The first field that differs decides, and the lower value
/// comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank<'a> {
    group: Group,
    band: Band,
    kind: Kind<'a>,
    is_ending: bool,
    /// A tornado warning that is here matters more than a worse one seven miles off.
    is_elsewhere: bool,
    is_only_possibly_here: bool,
    /// Its marks, the worst first.
    marks: Reverse<Vec<Mark>>,
    nearness: Nearness,
    tropical_peak: Reverse<TropicalPeak>,
}

/// The groups of a circle's answer. Any other answer is all one group.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    /// Warnings that are here, and urgent alerts that touch the circle or are moving this way.
    Immediate,
    OtherEmergency,
    OtherHere,
    OtherUrgent,
    /// Land alerts near a centre on land, and marine alerts near a centre on the water.
    SameSurface,
    OtherSurface,
    /// The next zone's copy of what is here, and what lies beyond the distances checked.
    Remote,
}

/// Sections of NWS's order, with two kinds of warning inserted between them that matter less than
/// their names suggest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    Warnings,
    /// Warnings that announce their own end.
    EndingWarnings,
    /// The watches for tornadoes, thunderstorms, flash floods and hurricanes, and the few warnings
    /// that NWS ranks among them.
    StormWatches,
    /// A wet spring has dozens of these in a state, and they would bury a tornado watch.
    MinorRiverFloods,
    Rest,
}

/// Puts the worst first. Equals stay in the order they came in, which is the newest first.
pub fn worst_first(alerts: &[SelectedAlert], subject: &Subject) -> Vec<SelectedAlert> {
    let mut ranked: Vec<&SelectedAlert> = alerts.iter().collect();
    ranked.sort_by_cached_key(|&selected| Rank::of(selected, subject));
    ranked.into_iter().cloned().collect()
}

impl<'a> Rank<'a> {
    fn of(selected: &'a SelectedAlert, subject: &Subject) -> Self {
        let alert = &selected.alert;
        let band = Band::of(selected);
        Self {
            group: match subject {
                Subject::Circle(surroundings) => Group::of(selected, band, surroundings),
                _ => Group::Immediate,
            },
            band,
            kind: alert.kind(),
            is_ending: alert.validity.is_ending(),
            is_elsewhere: !selected.nearness.is_here(),
            is_only_possibly_here: selected.nearness.is_possibly_here(),
            marks: Reverse(selected.marks.iter().rev().copied().collect()),
            nearness: selected.nearness,
            tropical_peak: Reverse(bulletin::tropical_peak(alert)),
        }
    }
}

impl Group {
    fn of(selected: &SelectedAlert, band: Band, surroundings: &Surroundings) -> Self {
        let (alert, circle) = (&selected.alert, &surroundings.circle);
        let is_urgent = alert.importance >= Importance::Urgent;
        let threatens = selected.nearness.is_within(circle.radius_km) || selected.is_approaching();
        let is_warning_here = selected.is_warning_here() && band != Band::MinorRiverFloods;
        if selected.is_neighbours_copy {
            Self::Remote
        } else if is_warning_here || (is_urgent && threatens) {
            Self::Immediate
        } else if alert.importance == Importance::Emergency {
            Self::OtherEmergency
        } else if selected.nearness.is_here() {
            Self::OtherHere
        } else if selected.is_beyond_reach(circle) {
            Self::Remote
        } else if is_urgent {
            Self::OtherUrgent
        } else if alert.is_marine() == surroundings.is_on_water {
            Self::SameSurface
        } else {
            Self::OtherSurface
        }
    }
}

impl Band {
    fn of(selected: &SelectedAlert) -> Self {
        let alert = &selected.alert;
        if selected.marks.last() == Some(&Mark::MinorFlooding) {
            Self::MinorRiverFloods
        } else if !alert.priority.is_at_least(LAST_STORM_WATCH) {
            Self::Rest
        } else if !alert.priority.is_at_least(LAST_WARNING) {
            Self::StormWatches
        } else if alert.validity.is_ending() {
            Self::EndingWarnings
        } else {
            Self::Warnings
        }
    }
}
