//! The alerts for a place, as both tools fetch them: from the nationwide feed, and for a circle also
//! from NWS's list for its centre, in case the feed or the tables are behind.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};

use super::race::{UNLIMITED, both};
use crate::{
    alerts::{Feed, Selection, Subject},
    error::{Error, FeedProblem, FetchError},
    upstream::{Call, Nws},
};

/// How long to wait for the point's list after a complete, fresh feed, to which it can add little.
const POINT_TIMEOUT: Duration = Duration::from_secs(2);
/// How long the feed may hold back an urgent alert that the point's list has brought.
const FEED_TIMEOUT: Duration = Duration::from_secs(10);
/// How long to wait for NWS's next test row. One lapses some seconds before the next is sent.
const TEST_ROW_WAIT: Duration = Duration::from_secs(10);

type Fetched = Result<Arc<Feed>, FetchError>;

/// On a quiet night only NWS's test row shows that the feed is fresh. So a check that fails only
/// because no row is recent is made once more, if the deadline allows.
pub async fn fetch_alerts(nws: &Nws, subject: Subject, call: Call<'_>) -> Result<Selection, Error> {
    let outcome = check(nws, subject.clone(), call).await;
    if matches!(outcome, Err(Error::Inconclusive(FeedProblem::Frozen)))
        && Instant::now() + TEST_ROW_WAIT < call.deadline
    {
        let _ = call
            .on_retry
            .send("NWS's feed has no recent alert or test message; trying again.".into());
        sleep(TEST_ROW_WAIT).await;
        return check(nws, subject, call).await;
    }
    outcome
}

async fn check(nws: &Nws, subject: Subject, call: Call<'_>) -> Result<Selection, Error> {
    let Subject::Circle(surroundings) = &subject else {
        return Selection::new(subject, nws.feed(call).await, None);
    };
    let at_point = nws.alerts_at(surroundings.circle.centre, call);
    select_from_both(subject, nws.feed(call), at_point).await
}

async fn select_from_both(
    subject: Subject,
    feed: impl Future<Output = Fetched>,
    at_point: impl Future<Output = Fetched>,
) -> Result<Selection, Error> {
    let (feed, at_point) = both(feed, wait_after_feed, at_point, wait_after_point).await;
    let feed = feed.unwrap_or(Err(FetchError::Timeout));
    Selection::new(subject, feed, at_point.and_then(Result::ok))
}

/// After a failed, incomplete or stale feed, the point's list is the only reliable source.
fn wait_after_feed(feed: &Fetched) -> Duration {
    match feed {
        Ok(feed) if feed.problems().is_empty() => POINT_TIMEOUT,
        _ => UNLIMITED,
    }
}

fn wait_after_point(at_point: &Fetched) -> Duration {
    match at_point {
        Ok(list) if list.has_urgent_alert() => FEED_TIMEOUT,
        _ => UNLIMITED,
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::alerts::Alert;

    /// After that many seconds, a reply with one alert, or for "frozen" and "failed" what they say.
    async fn reply((seconds, event): (u64, &str)) -> Fetched {
        sleep(Duration::from_secs(seconds)).await;
        if event == "failed" {
            return Err(FetchError::Timeout);
        }
        let mut alert = Alert::sample(event, "OKC027", "");
        alert.sent = (event != "frozen").then_some(Timestamp::UNIX_EPOCH);
        Ok(Arc::new(Feed {
            rows: vec![Arc::new(alert)],
            unreadable: 0,
            has_more_pages: false,
            now: Timestamp::UNIX_EPOCH,
            received: Timestamp::UNIX_EPOCH,
            age: Duration::ZERO,
        }))
    }

    #[tokio::test(start_paused = true)]
    async fn each_source_waits_for_the_other_only_as_long_as_that_is_worth() {
        let (watch, tornado) = ("Flood Watch", "Tornado Warning");
        for (feed, at_point, seconds, found) in [
            ((1, watch), (19, tornado), 3, vec![watch]),
            ((1, "frozen"), (19, tornado), 19, vec![tornado, "frozen"]),
            ((1, "failed"), (19, tornado), 19, vec![tornado]),
            ((19, watch), (1, tornado), 11, vec![tornado]),
            ((8, watch), (1, tornado), 8, vec![tornado, watch]),
            ((19, watch), (1, watch), 19, vec![watch]),
            ((19, watch), (1, "failed"), 19, vec![watch]),
        ] {
            let start = Instant::now();
            let selection = select_from_both(Subject::Nation, reply(feed), reply(at_point)).await;
            let alerts = selection.unwrap().alerts;
            let names: Vec<&str> = alerts.iter().map(|one| one.alert.name()).collect();
            assert_eq!((start.elapsed().as_secs(), names), (seconds, found));
        }
    }
}
