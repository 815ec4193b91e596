//! An alert, with its relation to the place that was asked about.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    Alert, Importance, Mark, bulletin,
    nearness::{Nearness, reach_km},
    storm::Storm,
};
use crate::geo::Circle;

#[derive(Clone)]
pub struct SelectedAlert {
    pub alert: Arc<Alert>,
    pub nearness: Nearness,
    /// Only for an urgent alert in or near a circle.
    pub storm: Option<Storm>,
    /// The marks of its tags and of its text.
    pub marks: BTreeSet<Mark>,
    /// Whether it is a nearby zone's copy of an event that is here.
    pub is_neighbours_copy: bool,
}

impl SelectedAlert {
    pub fn new(alert: &Arc<Alert>, nearness: Nearness) -> Self {
        let mut marks = alert.marks.clone();
        marks.extend(bulletin::river_level(alert));
        // Every emergency says so, and its name says more.
        if alert.importance < Importance::Emergency && bulletin::is_particularly_dangerous(alert) {
            marks.insert(Mark::ParticularlyDangerous);
        }
        Self {
            alert: alert.clone(),
            nearness,
            storm: None,
            marks,
            is_neighbours_copy: false,
        }
    }

    pub fn is_approaching(&self) -> bool {
        self.storm.is_some_and(|storm| storm.is_approaching)
    }

    pub fn is_warning_here(&self) -> bool {
        self.nearness.is_here() && self.alert.importance >= Importance::Warning
    }

    /// Whether it lies beyond the distances that were checked, and is listed only because it names
    /// the centre's county. In the West a county can reach 200 miles from a town in it.
    pub fn is_beyond_reach(&self, circle: &Circle) -> bool {
        self.nearness.is_nearby() && !self.nearness.is_within(reach_km(&self.alert, circle))
    }
}
