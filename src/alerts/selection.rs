//! The alerts for one place, picked from the nationwide feed and ranked.
//!
//! This is where an all-clear is earned: a `Selection` with no alerts can only be made from a
//! whole, fresh feed.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeSet,
    sync::Arc,
};

use jiff::{SignedDuration, Timestamp};

use super::{
    Alert, Feed, Mark,
    active::active,
    bulletin::{self, Bulletin},
    nearness::{self, AtPoint, Nearness},
};
use crate::{
    error::{Error, Fault, Gap},
    place::{Area, County, Surroundings},
};

/// How long an alert may take to appear in every reply.
const IN_TRANSIT: SignedDuration = SignedDuration::from_mins(2);
/// Replies dated this close together were fetched together.
const SAME_MOMENT: SignedDuration = SignedDuration::from_secs(2);

/// What an answer is about.
pub enum Subject {
    Nation,
    Area(&'static Area),
    County(County),
    Circle(Surroundings),
}

pub struct SelectedAlert {
    pub alert: Arc<Alert>,
    /// `None` where it simply lies in the nation, area or county asked about.
    pub nearness: Option<Nearness>,
    /// Whether its footprint touches the circle asked about.
    pub touches: bool,
    pub is_approaching: bool,
    pub bulletin: Bulletin,
    pub marks: BTreeSet<Mark>,
    tropical_peak: u32,
}

pub struct Selection {
    pub subject: Subject,
    /// Worst first.
    pub alerts: Vec<SelectedAlert>,
    /// In the same state as a town or county, but not near it.
    pub farther_emergencies: Vec<Arc<Alert>>,
    pub now: Timestamp,
    pub gaps: Vec<Gap>,
    pub disagrees_with_clock: bool,
}

impl Selection {
    /// `at_point` is NWS's own list for a circle's centre, which only refines and adds.
    pub fn new(subject: Subject, feed: &Feed, at_point: Option<&Feed>) -> Result<Self, Error> {
        let selection = Self::pick(subject, feed, at_point, feed.gaps());
        match selection.gaps.first() {
            Some(gap) if selection.alerts.is_empty() => Err(Error::Unproven(gap.clone())),
            _ => Ok(selection),
        }
    }

    /// What NWS lists for the centre alone, after the feed failed. `None` if that is nothing.
    pub fn without_feed(subject: Subject, at_point: &Feed, fault: Fault) -> Option<Self> {
        let gaps = vec![Gap::FeedFailed(fault)];
        let selection = Self::pick(subject, at_point, Some(at_point), gaps);
        (!selection.alerts.is_empty()).then_some(selection)
    }

    pub fn has_urgent_alert(&self) -> bool {
        self.alerts
            .iter()
            .any(|selected| selected.alert.is_urgent())
    }

    fn pick(subject: Subject, feed: &Feed, at_point: Option<&Feed>, gaps: Vec<Gap>) -> Self {
        let point_rows = at_point.map_or(&[][..], |reply| &reply.rows);
        let returned: BTreeSet<_> = point_rows.iter().map(|row| row.identity()).collect();
        let mut alerts = Vec::new();
        let mut farther_emergencies = Vec::new();
        for alert in active(feed.rows.iter().chain(point_rows), feed.now) {
            let verdict = match at_point {
                Some(_) if returned.contains(&alert.identity()) => AtPoint::Returned,
                Some(reply) if would_have_listed(reply, alert, feed.now) => AtPoint::NotReturned,
                _ => AtPoint::Unknown,
            };
            if let Some(selected) = subject.select(alert, verdict) {
                alerts.push(selected);
            } else if alert.is_emergency()
                && subject.state().is_some_and(|state| alert.is_in(state))
            {
                farther_emergencies.push(alert.clone());
            }
        }
        alerts.sort_by(|a, b| {
            let order = subject.rank(a).partial_cmp(&subject.rank(b));
            order.unwrap_or(Ordering::Equal)
        });
        Self {
            subject,
            alerts,
            farther_emergencies,
            now: feed.now,
            gaps,
            disagrees_with_clock: feed.disagrees_with_clock(),
        }
    }
}

/// A damaged reply rules nothing out, nor does an older one that the alert may have just missed.
fn would_have_listed(reply: &Feed, alert: &Alert, now: Timestamp) -> bool {
    let is_new = alert
        .sent
        .is_none_or(|sent| reply.now.duration_since(sent) < IN_TRANSIT);
    let is_older = now.duration_since(reply.now) > SAME_MOMENT;
    reply.unreadable == 0 && !(is_new && is_older)
}

impl SelectedAlert {
    pub(super) fn new(alert: &Arc<Alert>, nearness: Option<Nearness>) -> Self {
        let bulletin = Bulletin::read(&alert.prose);
        let mut marks = alert.marks.clone();
        marks.extend(bulletin::river_level(&bulletin.description, alert.name()));
        Self {
            alert: alert.clone(),
            nearness,
            touches: false,
            is_approaching: false,
            tropical_peak: bulletin::tropical_peak(&bulletin.description, alert.name()),
            bulletin,
            marks,
        }
    }

    /// Whether the place's centre is, or may be, under it.
    pub fn may_be_here(&self) -> bool {
        !matches!(
            self.nearness,
            Some(Nearness::ElsewhereInCounty | Nearness::Away(_))
        )
    }
}

/// The groups of a circle's answer, in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    TouchingWarning,
    UrgentBeyond,
    Rest,
    Water,
}

impl Subject {
    /// The state or marine area that it lies in.
    pub fn state(&self) -> Option<&'static Area> {
        match self {
            Self::Nation => None,
            Self::Area(area) => Some(area),
            Self::County(county) => Some(county.code.area),
            Self::Circle(surroundings) => surroundings.state(),
        }
    }

    fn select(&self, alert: &Arc<Alert>, at_point: AtPoint) -> Option<SelectedAlert> {
        let nearness = match self {
            Self::Nation => Nearness::unplaced(alert, &[]),
            Self::Area(area) if alert.is_in(area) => None,
            Self::Area(_) => Some(Nearness::unplaced(alert, &[])?),
            Self::County(county) if alert.names(county.code) => None,
            Self::County(county) => Some(Nearness::unplaced(alert, &[county.code.area])?),
            Self::Circle(surroundings) => Some(Nearness::to_circle(alert, surroundings, at_point)?),
        };
        let mut selected = SelectedAlert::new(alert, nearness);
        if let Self::Circle(surroundings) = self {
            let centre = surroundings.circle.centre;
            selected.touches = match nearness {
                Some(Nearness::Away(distance)) => distance.km <= surroundings.circle.radius_km,
                Some(Nearness::SomewhereIn(_) | Nearness::NoPlaceGiven) => false,
                _ => true,
            };
            selected.is_approaching =
                alert.is_urgent() && nearness::is_approaching(&alert.motion, centre);
        }
        Some(selected)
    }

    /// Lower comes first.
    fn rank<'a>(&self, selected: &'a SelectedAlert) -> impl PartialOrd + use<'a> {
        let alert = &selected.alert;
        // A flood with no rating may be as bad as any river's, so it goes before a minor one.
        let is_minor = selected.marks.contains(&Mark::MinorFlooding);
        let worst_marks_first = Reverse(Vec::from_iter(selected.marks.iter().rev()));
        let kind = (self.group(selected), alert.kind_rank());
        let peak = Reverse(selected.tropical_peak);
        (
            kind,
            is_minor,
            worst_marks_first,
            selected.nearness,
            peak,
            alert.start,
        )
    }

    fn group(&self, selected: &SelectedAlert) -> Group {
        let Self::Circle(surroundings) = self else {
            return Group::Rest;
        };
        let alert = &selected.alert;
        if alert.is_marine() && !surroundings.is_on_water {
            Group::Water
        } else if alert.is_warning() && selected.touches {
            Group::TouchingWarning
        } else if alert.is_urgent() {
            Group::UrgentBeyond
        } else {
            Group::Rest
        }
    }
}
