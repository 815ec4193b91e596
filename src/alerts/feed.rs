//! One reply from NWS, and whether it is whole and fresh enough to show that a place has no alerts.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use jiff::Timestamp;

use super::{Alert, active::active};
use crate::error::Gap;

/// NWS sends a test row every ten minutes, so a feed with no row for this long is frozen.
const SILENCE_MINUTES: u64 = 25;
/// A reply held in caches for longer, or dated this far from the local clock, is in doubt.
pub const FRESH_MINUTES: u64 = 15;
/// A larger row counts as unreadable. The largest real ones have 20 kB.
pub const MAX_ROW_MIB: usize = 1;

pub struct Feed {
    /// Every readable row, active or not.
    pub rows: Vec<Arc<Alert>>,
    pub unreadable: usize,
    pub has_more_pages: bool,
    /// The reply's own date.
    pub now: Timestamp,
    /// The local clock when it came.
    pub received: Timestamp,
    pub age: Duration,
}

impl Feed {
    /// Why the nationwide feed, if this is it, may lack an alert.
    pub fn gaps(&self) -> Vec<Gap> {
        let is_recent = |sent: Timestamp| self.is_within(SILENCE_MINUTES, sent);
        let mut gaps = Vec::new();
        if self.unreadable > 0 {
            gaps.push(Gap::Unreadable {
                rows: self.unreadable,
                limit_mib: MAX_ROW_MIB,
            });
        }
        if self.age.as_secs() > FRESH_MINUTES * 60 {
            gaps.push(Gap::Cached(FRESH_MINUTES));
        } else if self.rows.is_empty() {
            gaps.push(Gap::Empty);
        } else if !self.rows.iter().filter_map(|row| row.sent).any(is_recent) {
            gaps.push(Gap::Stale(SILENCE_MINUTES));
        }
        if self.has_more_pages {
            gaps.push(Gap::Paged);
        }
        gaps
    }

    /// The counties and zones that it names and the tables lack.
    pub fn unknown_codes(&self) -> BTreeSet<String> {
        let codes = self.rows.iter().flat_map(|row| row.codes());
        let unknown = codes.filter(|code| !code.is_known());
        unknown.map(|code| code.to_string()).collect()
    }

    pub fn has_urgent_alert(&self) -> bool {
        let alerts = active(self.rows.iter(), self.now);
        alerts.iter().any(|alert| alert.is_urgent())
    }

    pub fn disagrees_with_clock(&self) -> bool {
        !self.is_within(FRESH_MINUTES, self.received)
    }

    fn is_within(&self, minutes: u64, time: Timestamp) -> bool {
        self.now.as_second().abs_diff(time.as_second()) <= minutes * 60
    }
}
