//! The alerts for one place, picked from the nationwide feed and ranked.
//!
//! A `Selection` with no alerts can only be made from a complete, fresh feed. That is what prevents
//! a false all-clear.

use std::{collections::BTreeSet, sync::Arc};

use jiff::Timestamp;

use super::{
    Alert, Feed, Importance, Mark,
    active::{active, not_replaced},
    bulletin, coverage,
    nearness::Nearness,
    priority::is_any_of,
    rank,
    selected::SelectedAlert,
    storm::Storm,
};
use crate::{
    error::{Error, FeedProblem, FetchError, NWS},
    geo::{Area, County, Surroundings},
};

/// What an answer is about.
#[derive(Clone)]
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
    pub problems: Vec<FeedProblem>,
}

impl Selection {
    /// `at_point` is NWS's own list for a circle's centre. It can add alerts but never remove one,
    /// and it is used alone if the feed has failed.
    pub fn new(
        subject: Subject,
        feed: Result<Arc<Feed>, FetchError>,
        at_point: Option<Arc<Feed>>,
    ) -> Result<Self, Error> {
        let (feed, mut problems) = match (&feed, &at_point) {
            (Ok(feed), _) => (feed, feed.problems()),
            (Err(error), Some(list)) => (list, vec![FeedProblem::FeedFailed(error.clone())]),
            (Err(error), None) => return Err(Error::service(NWS, error.clone())),
        };
        problems.extend(coverage::problem(&subject));
        let selection = Self::pick(subject, feed, at_point.as_deref(), problems);
        if !selection.alerts.is_empty() {
            return Ok(selection);
        }
        match selection.problems.first() {
            Some(FeedProblem::FeedFailed(error)) => Err(Error::service(NWS, error.clone())),
            Some(problem) => Err(Error::Inconclusive(problem.clone())),
            None => Ok(selection),
        }
    }

    pub fn has_urgent_alert(&self) -> bool {
        self.alerts
            .iter()
            .any(|selected| selected.alert.importance >= Importance::Urgent)
    }

    /// Whether a tornado or thunderstorm warning or watch is here.
    pub fn has_severe_storm_alert_here(&self) -> bool {
        self.alerts.iter().any(|selected| {
            let event = &selected.alert.event;
            selected.nearness.is_here() && is_any_of(event, &["Tornado", "Severe Thunderstorm"])
        })
    }

    fn pick(
        subject: Subject,
        feed: &Feed,
        at_point: Option<&Feed>,
        problems: Vec<FeedProblem>,
    ) -> Self {
        // The point's list can lag the feed, and still hold a row that has since been replaced.
        let point_rows = at_point.map_or(Vec::new(), |list| not_replaced(&list.rows, &feed.rows));
        let returned: BTreeSet<_> = point_rows.iter().map(|row| row.identity()).collect();

        let dangerous_watches = dangerous_watches(feed);

        let mut alerts = Vec::new();
        let mut farther_emergencies = Vec::new();
        for alert in active(feed.rows.iter().chain(point_rows), feed.now) {
            let is_listed_at_point = returned.contains(&alert.identity());
            if let Some(nearness) = subject.nearness(alert, is_listed_at_point) {
                let mut selected = SelectedAlert::new(alert, nearness);
                selected.storm = subject.storm(alert, feed.now);
                let watch = alert.validity.storm_watch();
                if watch.is_some_and(|watch| dangerous_watches.contains(watch)) {
                    selected.marks.insert(Mark::ParticularlyDangerous);
                }
                alerts.push(selected);
            } else if alert.importance == Importance::Emergency
                && subject.state().is_some_and(|state| alert.is_in(state))
            {
                farther_emergencies.push(alert.clone());
            }
        }
        mark_neighbours_copies(&mut alerts);
        Self {
            alerts: rank::worst_first(&alerts, &subject),
            subject,
            farther_emergencies,
            now: feed.now,
            problems,
        }
    }
}

/// The storm watches that any row calls particularly dangerous. Often only one office's has the words,
/// and only in its first issue.
fn dangerous_watches(feed: &Feed) -> BTreeSet<&str> {
    let mut watches = BTreeSet::new();
    for row in &feed.rows {
        if let Some(watch) = row.validity.storm_watch()
            && bulletin::is_particularly_dangerous(row)
        {
            watches.insert(watch);
        }
    }
    watches
}

/// A town near the line between two zones has its own zone's heat advisory, and the next zone's a
/// mile away. The second adds nothing, so it is marked as nearby, and not as "possibly here".
fn mark_neighbours_copies(alerts: &mut [SelectedAlert]) {
    let mut events_here = BTreeSet::new();
    for selected in alerts.iter() {
        if selected.nearness.is_here() && !selected.nearness.is_possibly_here() {
            events_here.insert(selected.alert.name().to_owned());
        }
    }
    for selected in alerts {
        if selected.alert.is_zone_copy() && events_here.contains(selected.alert.name()) {
            if let Nearness::AtTownEdge(distance) = selected.nearness {
                selected.nearness = Nearness::Away(distance);
            }
            selected.is_neighbours_copy = selected.nearness.is_nearby();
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

    pub fn is_circle(&self) -> bool {
        matches!(self, Self::Circle(_))
    }

    pub fn is_nation(&self) -> bool {
        matches!(self, Self::Nation)
    }

    /// How near the alert is, or `None` if it does not concern this place.
    fn nearness(&self, alert: &Alert, is_listed_at_point: bool) -> Option<Nearness> {
        match self {
            Self::Nation => Nearness::unplaced(alert, &[]).or(Some(Nearness::Inside)),
            Self::Area(area) if alert.is_in(area) => Some(Nearness::Inside),
            Self::Area(_) => Nearness::unplaced(alert, &[]),
            Self::Counties(counties) if counties.iter().any(|own| alert.names(own.code)) => {
                Some(Nearness::Inside)
            }
            Self::Counties(_) => Nearness::unplaced(alert, self.state().as_slice()),
            Self::Circle(surroundings) => {
                // A town is on land, even if NWS finds its centre in a marine zone.
                let is_offshore = alert.is_marine() && surroundings.circle.state().is_some();
                if is_listed_at_point && !is_offshore {
                    return Some(Nearness::Here);
                }
                Nearness::to_circle(alert, surroundings)
            }
        }
    }

    /// An urgent alert's storm, as seen from a circle's centre.
    fn storm(&self, alert: &Alert, now: Timestamp) -> Option<Storm> {
        match self {
            Self::Circle(surroundings) if alert.importance >= Importance::Urgent => {
                Storm::read(&alert.motion, surroundings.circle.centre, now)
            }
            _ => None,
        }
    }
}
