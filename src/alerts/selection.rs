//! The alerts for one place, picked from the nationwide feed and ranked.
//!
//! This is where an all-clear is earned: a `Selection` with no alerts can only be made from a
//! whole, fresh feed.

use std::{collections::BTreeSet, sync::Arc};

use jiff::Timestamp;

use super::{
    Alert, Feed,
    active::{active, replaces},
    nearness::Nearness,
    selected::SelectedAlert,
};
use crate::{
    error::{Error, Fault, Gap, NWS},
    place::{Area, County, Surroundings},
};

/// What an answer is about.
pub enum Subject {
    Nation,
    Area(&'static Area),
    /// One county, or the few that share an island.
    Counties(Vec<County>),
    Circle(Surroundings),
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
    /// `at_point` is NWS's own list for a circle's centre. It can only add, and it stands in for a
    /// feed that has failed.
    pub fn new(
        subject: Subject,
        feed: Result<Arc<Feed>, Fault>,
        at_point: Option<Arc<Feed>>,
    ) -> Result<Self, Error> {
        let (feed, gaps) = match (&feed, &at_point) {
            (Ok(feed), _) => (feed, feed.gaps()),
            (Err(fault), Some(list)) => (list, vec![Gap::FeedFailed(fault.clone())]),
            (Err(fault), None) => return Err(Error::Service(NWS, fault.clone())),
        };
        let selection = Self::pick(subject, feed, at_point.as_deref(), gaps);
        let is_empty = selection.alerts.is_empty();
        match selection.gaps.first() {
            Some(Gap::FeedFailed(fault)) if is_empty => Err(Error::Service(NWS, fault.clone())),
            Some(gap) if is_empty => Err(Error::Unproven(gap.clone())),
            _ => Ok(selection),
        }
    }

    pub fn has_urgent_alert(&self) -> bool {
        let mut alerts = self.alerts.iter();
        alerts.any(|selected| selected.alert.is_urgent())
    }

    fn pick(subject: Subject, feed: &Feed, at_point: Option<&Feed>, gaps: Vec<Gap>) -> Self {
        // The point's list can lag the feed, and still hold a row that has since been replaced.
        let mut point_rows = Vec::from_iter(at_point.iter().flat_map(|reply| &reply.rows));
        point_rows.retain(|row| !feed.rows.iter().any(|later| replaces(later, row)));
        let returned: BTreeSet<_> = point_rows.iter().map(|row| row.identity()).collect();

        let mut alerts = Vec::new();
        let mut farther_emergencies = Vec::new();
        for alert in active(feed.rows.iter().chain(point_rows), feed.now) {
            let is_in_state = subject.state().is_some_and(|state| alert.is_in(state));
            if let Some(selected) = subject.select(alert, returned.contains(&alert.identity())) {
                alerts.push(selected);
            } else if alert.is_emergency() && is_in_state {
                farther_emergencies.push(alert.clone());
            }
        }
        alerts.sort_by(SelectedAlert::compare);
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

impl Subject {
    /// The state or marine area that it lies in.
    pub fn state(&self) -> Option<&'static Area> {
        match self {
            Self::Nation => None,
            Self::Area(area) => Some(area),
            Self::Counties(counties) => Some(counties.first()?.code.area),
            Self::Circle(surroundings) => surroundings.state(),
        }
    }

    fn select(&self, alert: &Arc<Alert>, is_listed_at_point: bool) -> Option<SelectedAlert> {
        let nearness = match self {
            Self::Nation => Nearness::unplaced(alert, &[]),
            Self::Area(area) if alert.is_in(area) => None,
            Self::Area(_) => Some(Nearness::unplaced(alert, &[])?),
            Self::Counties(counties) if counties.iter().any(|own| alert.names(own.code)) => None,
            Self::Counties(_) => Some(Nearness::unplaced(alert, self.state().as_slice())?),
            Self::Circle(surroundings) => {
                // A town is on land, whatever NWS makes of its centre.
                let is_offshore = alert.is_marine() && surroundings.circle.state().is_some();
                let nearness = if is_listed_at_point && !is_offshore {
                    Nearness::Here
                } else {
                    Nearness::to_circle(alert, surroundings)?
                };
                return Some(SelectedAlert::round_circle(alert, nearness, surroundings));
            }
        };
        Some(SelectedAlert::new(alert, nearness))
    }
}
