//! An alert as it bears on the place that was asked about, and its rank there.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeSet,
    sync::Arc,
};

use super::{
    Alert, Mark,
    bulletin::{self, Bulletin},
    nearness::Nearness,
    storm::Storm,
};
use crate::place::Surroundings;

pub struct SelectedAlert {
    pub alert: Arc<Alert>,
    /// `None` where it simply lies in the nation, area or county asked about.
    pub nearness: Option<Nearness>,
    /// Whether its footprint touches the circle asked about.
    pub touches: bool,
    /// Only for an urgent alert round a circle.
    pub storm: Option<Storm>,
    pub bulletin: Bulletin,
    pub marks: BTreeSet<Mark>,
    group: Group,
    tropical_peak: [u32; 2],
}

/// The groups of a circle's answer, in order. Any other answer is all one group.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Group {
    /// Warnings that are here, and urgent alerts that touch the circle or are moving this way.
    Pressing,
    OtherEmergency,
    OtherHere,
    OtherUrgent,
    /// Land alerts round a centre on land, and marine ones round a centre on the water.
    SameGround,
    OtherGround,
}

impl SelectedAlert {
    pub fn new(alert: &Arc<Alert>, nearness: Option<Nearness>) -> Self {
        let bulletin = Bulletin::read(&alert.prose);
        let mut marks = alert.marks.clone();
        marks.extend(bulletin::river_level(&bulletin.description, alert.name()));
        // Every emergency says so, and its name says more.
        if !alert.is_emergency() && bulletin.is_particularly_dangerous() {
            marks.insert(Mark::ParticularlyDangerous);
        }
        Self {
            alert: alert.clone(),
            nearness,
            touches: false,
            storm: None,
            group: Group::Pressing,
            tropical_peak: bulletin::tropical_peak(&bulletin.description, alert.name()),
            bulletin,
            marks,
        }
    }

    pub fn round_circle(alert: &Arc<Alert>, nearness: Nearness, place: &Surroundings) -> Self {
        let mut selected = Self::new(alert, Some(nearness));
        let circle = &place.circle;
        if selected.is_nearby()
            && !alert.is_marine()
            && bulletin::lists_town(&selected.bulletin.description, &circle.name)
        {
            selected.nearness = Some(Nearness::PartOfTown);
        }
        selected.touches = match selected.nearness {
            Some(Nearness::Away(distance)) => distance.km <= circle.radius_km,
            _ => !selected.is_unplaced(),
        };
        if alert.is_urgent() {
            selected.storm = Storm::read(&alert.motion, circle.centre);
        }
        let is_threat = selected.touches || selected.is_approaching();
        selected.group = match (selected.is_here(), alert.is_urgent()) {
            (true, _) if alert.is_warning() => Group::Pressing,
            (_, true) if is_threat => Group::Pressing,
            _ if alert.is_emergency() => Group::OtherEmergency,
            (true, _) => Group::OtherHere,
            (_, true) => Group::OtherUrgent,
            _ if alert.is_marine() == place.is_on_water => Group::SameGround,
            _ => Group::OtherGround,
        };
        selected
    }

    /// The first of the nearest.
    pub fn nearest<'a>(alerts: &[&'a Self]) -> Option<&'a Self> {
        let nearer = |a: &'a Self, b: &'a Self| if b.nearness < a.nearness { b } else { a };
        alerts.iter().copied().reduce(nearer)
    }

    /// Whether it covers the place, a part of it, or possibly does.
    pub fn is_here(&self) -> bool {
        self.nearness <= Some(Nearness::PossiblyHere)
    }

    pub fn is_nearby(&self) -> bool {
        !self.is_here() && !self.is_unplaced()
    }

    pub fn is_unplaced(&self) -> bool {
        use Nearness::{NoPlaceGiven, SomewhereIn};
        matches!(self.nearness, Some(SomewhereIn(_) | NoPlaceGiven))
    }

    pub fn is_approaching(&self) -> bool {
        self.storm.is_some_and(|storm| storm.is_approaching)
    }

    /// The worse comes first. Equals stay in the order they came in, which is the newest first.
    pub fn compare(&self, other: &Self) -> Ordering {
        let order = self.rank().partial_cmp(&other.rank());
        order.unwrap_or(Ordering::Equal)
    }

    fn rank(&self) -> impl PartialOrd {
        let alert = &self.alert;
        let is_ending = alert.validity.is_ending();
        // A warning that announces its own end follows the other warnings, but no watch.
        let is_lesser = !alert.is_urgent() && !alert.priority.is_with_warnings;
        let band = (is_lesser, is_ending && !is_lesser);
        // A flood with no rating may be as bad as any river's, so it goes before a minor one.
        let is_minor = self.marks.contains(&Mark::MinorFlooding);
        let worst_marks = Reverse(Vec::from_iter(self.marks.iter().rev()));
        let kind = (self.group, band, alert.kind_rank());
        let peak = Reverse(self.tropical_peak);
        (kind, is_ending, is_minor, worst_marks, self.nearness, peak)
    }
}
