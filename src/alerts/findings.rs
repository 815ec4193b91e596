//! What NWS said about a place, merged into one ranking.
//!
//! This is where an all-clear is earned: `Findings` with no alerts can only be built from
//! checks that all succeeded.

use std::{sync::Arc, time::Duration};

use jiff::{SignedDuration, Timestamp};

use super::Alert;
use crate::{
    error::{Error, Fault},
    place::{Area, County, Spot},
    text::count,
};

/// A reply older than this, or dated this far from the local clock, is in doubt.
const FRESH: Duration = Duration::from_secs(15 * 60);
/// How long an alert may take to appear in every reply.
const IN_TRANSIT: SignedDuration = SignedDuration::from_mins(2);
/// Replies dated this close together were fetched together.
const SAME_MOMENT: SignedDuration = SignedDuration::from_secs(2);

/// One sound reply from NWS.
pub struct Feed {
    alerts: Vec<Arc<Alert>>,
    unreadable: usize,
    date: Timestamp,
    /// The larger of its age in caches and its date's distance from the local clock.
    lag: Duration,
}

impl Feed {
    /// Refuses an empty reply that cannot vouch for being empty.
    pub fn new(
        mut alerts: Vec<Alert>,
        unreadable: usize,
        date: Timestamp,
        received: Timestamp,
        age: Duration,
    ) -> Result<Self, Fault> {
        if alerts.is_empty() && unreadable > 0 {
            return Err(Fault::BadReply("lists alerts that could not be read"));
        }
        if alerts.is_empty() && age > FRESH {
            return Err(Fault::BadReply("is a cached copy over 15 minutes old"));
        }
        alerts.sort();
        alerts.dedup();
        let lag = age.max(received.duration_since(date).unsigned_abs());
        Ok(Self {
            alerts: alerts.into_iter().map(Arc::new).collect(),
            unreadable,
            date,
            lag,
        })
    }
}

/// How near an alert comes to the spot that was asked about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Here,
    /// The check of the spot itself fell short, so it may be here.
    InCounty,
    Elsewhere,
}

pub struct SelectedAlert {
    pub alert: Arc<Alert>,
    pub reach: Option<Reach>,
}

pub struct Findings {
    pub(super) place: String,
    pub(super) is_nationwide: bool,
    /// The state whose counties need no further label.
    pub(super) home: Option<&'static Area>,
    /// Worst first.
    pub(super) alerts: Vec<SelectedAlert>,
    pub(super) now: Timestamp,
    unreadable: usize,
    lag: Duration,
    notes: Vec<String>,
    /// Where to ask for what this place leaves out.
    pub(super) hint: Option<String>,
}

/// The check of a spot's surroundings.
pub enum CountyCheck {
    Counties(Vec<County>, Arc<Feed>),
    Water,
}

impl Findings {
    pub fn of_nation(feed: &Feed) -> Self {
        Self {
            is_nationwide: true,
            ..Self::new("the United States".into(), None, feed, None)
        }
    }

    pub fn of_area(area: &'static Area, feed: &Feed) -> Self {
        if area.is_marine {
            return Self::new(
                format!("{} (marine area {})", area.name, area.code),
                Some(area),
                feed,
                None,
            );
        }
        let whole = if area.is_state() {
            "the whole state"
        } else {
            "the whole territory"
        };
        let waters = area.waters().collect::<Vec<_>>().join(", ");
        let hint = format!(
            "This covers {whole} but not its waters; for marine alerts, ask for `state` {waters}."
        );
        let hint = if waters.is_empty() {
            format!("This covers {whole}.")
        } else {
            hint
        };
        Self {
            hint: Some(hint),
            ..Self::new(area.name.into(), Some(area), feed, None)
        }
    }

    pub fn of_county(county: &County, feed: &Feed) -> Self {
        Self::new(county.to_string(), Some(county.state), feed, None)
    }

    /// When one check failed, the other's alerts are given; if it has none, the failure is the answer.
    pub fn of_spot(
        spot: &Spot,
        at_point: Result<Arc<Feed>, Error>,
        around: Result<CountyCheck, Error>,
    ) -> Result<Self, Error> {
        let near = |counties: &[County], feed: &Feed, reach: Reach| {
            let home = spot.state.or(counties.first().map(|county| county.state));
            Self::new(spot_name(spot, counties), home, feed, Some(reach))
        };
        let mut findings = match (at_point, around) {
            (Ok(point), Ok(CountyCheck::Counties(counties, feed))) => {
                near(&counties, &point, Reach::Here).widen(&point, &feed)
            }
            (Ok(point), Ok(CountyCheck::Water)) => near(&[], &point, Reach::Here).caution(
                "This point is on water, so the land was not checked; for that, ask for a town."
                    .into(),
            ),
            (Ok(point), Err(error)) if !point.alerts.is_empty() => near(&[], &point, Reach::Here)
                .caution(incomplete(
                    "the rest of the county could not be checked, so there may be more",
                    &error,
                )),
            (Err(error), Ok(CountyCheck::Counties(counties, feed))) if !feed.alerts.is_empty() => {
                near(&counties, &feed, Reach::InCounty).caution(incomplete(
                    "the exact spot could not be checked, so any of these may cover it",
                    &error,
                ))
            }
            (Err(error), _) | (_, Err(error)) => return Err(error),
        };
        findings.notes.extend(spot.note.clone());
        Ok(findings)
    }

    fn new(place: String, home: Option<&'static Area>, feed: &Feed, reach: Option<Reach>) -> Self {
        let alerts = feed
            .alerts
            .iter()
            .map(|alert| SelectedAlert {
                alert: alert.clone(),
                reach,
            })
            .collect();
        let Feed {
            date: now,
            unreadable,
            lag,
            ..
        } = *feed;
        Self {
            place,
            is_nationwide: false,
            home,
            alerts,
            now,
            unreadable,
            lag,
            notes: Vec::new(),
            hint: None,
        }
        .ranked()
    }

    /// Adds what the county has and the point lacks.
    fn widen(mut self, point: &Feed, county: &Feed) -> Self {
        for alert in county
            .alerts
            .iter()
            .filter(|alert| point.alerts.binary_search(alert).is_err())
        {
            // A reply with unreadable rows, or an older one that the alert may have just missed, rules nothing out.
            let is_new = alert
                .sent
                .is_none_or(|sent| point.date.duration_since(sent.instant) < IN_TRANSIT);
            let is_unsure = point.unreadable > 0
                || (is_new && county.date.duration_since(point.date) > SAME_MOMENT);
            let reach = if is_unsure {
                Reach::InCounty
            } else {
                Reach::Elsewhere
            };
            self.alerts.push(SelectedAlert {
                alert: alert.clone(),
                reach: Some(reach),
            });
        }
        self.unreadable = self.unreadable.max(county.unreadable);
        self.lag = self.lag.max(county.lag);
        self.ranked()
    }

    fn ranked(mut self) -> Self {
        self.alerts.sort_by(|a, b| {
            (a.alert.rank(), a.reach, &a.alert).cmp(&(b.alert.rank(), b.reach, &b.alert))
        });
        self
    }

    fn caution(mut self, note: String) -> Self {
        self.notes.push(note);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.alerts.is_empty()
    }

    /// What the reader must know to trust the rest.
    pub(super) fn cautions(&self) -> Vec<String> {
        let mut cautions = self.notes.clone();
        if self.unreadable > 0 {
            let alerts = count(self.unreadable, "more alert");
            cautions.push(format!(
                "Incomplete: {alerts} could not be read; see https://www.weather.gov."
            ));
        }
        if self.lag > FRESH {
            cautions.push(
                "Caution: NWS's reply is over 15 minutes from this machine's clock, so it may be out of date.".into(),
            );
        }
        cautions
    }
}

fn incomplete(gap: &str, error: &Error) -> String {
    match error {
        Error::Service { service, fault } => format!("Incomplete: {gap}. {service} {fault}."),
        _ => format!("Incomplete: {gap}."),
    }
}

/// `Boone, NC (Watauga County)`. Coordinates have no state of their own, so their county shows it.
fn spot_name(spot: &Spot, counties: &[County]) -> String {
    let name = |county: &County| {
        if spot.state.is_some() {
            county.name.clone()
        } else {
            county.to_string()
        }
    };
    match counties.iter().map(name).collect::<Vec<_>>().join(", ") {
        counties if counties.is_empty() => spot.short_label(),
        counties => format!("{} ({counties})", spot.short_label()),
    }
}
