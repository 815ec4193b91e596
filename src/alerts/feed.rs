//! One reply from NWS, and whether it is complete and fresh enough to show that a place has no alerts.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use jiff::{SignedDuration, Timestamp};

use super::{Alert, Importance, active::active, priority::is_listed};
use crate::error::{FRESH_MINUTES, FeedProblem};

const FRESH: SignedDuration = SignedDuration::from_mins(FRESH_MINUTES);

pub struct Feed {
    /// Every readable row, active or not.
    pub rows: Vec<Arc<Alert>>,
    pub unreadable: usize,
    pub has_more_pages: bool,
    /// The reply's own date.
    pub now: Timestamp,
    /// This machine's clock when the reply came.
    pub received: Timestamp,
    /// How long caches on the way say that they have held it.
    pub age: Duration,
}

impl Feed {
    /// Why the nationwide feed, if this is it, may lack an alert. A sign of age comes last, since it
    /// is the only problem that a short wait may cure.
    pub fn problems(&self) -> Vec<FeedProblem> {
        let mut problems = Vec::new();
        if self.unreadable > 0 {
            problems.push(FeedProblem::Unreadable {
                rows: self.unreadable,
            });
        }
        if self.has_more_pages {
            problems.push(FeedProblem::Paged);
        }
        problems.extend(self.sign_of_age());
        problems
    }

    /// The first sign that this is an old copy of the feed.
    ///
    /// There are three signs. A well-behaved cache sends an `Age`. A cache that repeats the whole
    /// reply repeats its old `Date` too. NWS's own CDN sends no `Age` and renews the `Date`, so
    /// there only the rows' times show it. A `Date` that is ahead of this machine's clock means
    /// only that the clock is slow.
    fn sign_of_age(&self) -> Option<FeedProblem> {
        if self.age > FRESH.unsigned_abs() {
            return Some(FeedProblem::Cached);
        }
        if self.received.duration_since(self.now) > FRESH {
            return Some(FeedProblem::BehindClock);
        }
        if self.rows.is_empty() {
            return Some(FeedProblem::Empty);
        }
        let mut times = self.rows.iter().filter_map(|row| row.sent);
        if !times.any(|sent| self.now.duration_since(sent).abs() <= FRESH) {
            return Some(FeedProblem::Frozen);
        }
        None
    }

    /// The counties and zones that it names and the tables lack.
    pub fn unknown_codes(&self) -> BTreeSet<String> {
        let codes = self.rows.iter().flat_map(|row| row.codes());
        let unknown = codes.filter(|code| !code.is_known());
        unknown.map(|code| code.to_string()).collect()
    }

    /// The names of its active alerts that are not on NWS's list of hazards as it is built in.
    pub fn unknown_events(&self) -> BTreeSet<&str> {
        let alerts = active(self.rows.iter(), self.now);
        let events = alerts.into_iter().map(|alert| alert.event.as_str());
        events.filter(|event| !is_listed(event)).collect()
    }

    pub fn has_urgent_alert(&self) -> bool {
        active(self.rows.iter(), self.now)
            .iter()
            .any(|alert| alert.importance >= Importance::Urgent)
    }
}
