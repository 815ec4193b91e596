//! The alerts for a place, as both tools fetch them: from the nationwide feed, and for a circle also
//! from NWS's list for its centre, in case the feed or the tables are behind.

use std::sync::{Arc, atomic::Ordering};
use std::{pin::pin, time::Duration};

use tokio::time::timeout;

use super::patience::{UNLIMITED, both};
use crate::{
    alerts::{Feed, Selection, Subject},
    error::{Error, Fault},
    upstream::{Call, Nws},
};

/// How long the point's list may lag a sound feed, to which it can add little.
const POINT_PATIENCE: Duration = Duration::from_secs(2);
/// How long the feed may hold back an urgent alert that the point's list has brought.
const FEED_PATIENCE: Duration = Duration::from_secs(5);

type Fetched = Result<Arc<Feed>, Fault>;

/// For a circle, it ends within `limit` even if the call has longer.
pub async fn look_up(
    nws: &Nws,
    subject: Subject,
    limit: Duration,
    call: Call<'_>,
) -> Result<Selection, Error> {
    let Subject::Circle(surroundings) = &subject else {
        return Selection::new(subject, nws.feed(call).await, None);
    };
    // Only borrowed below, so that the fetch is still alive if it must be finished in the background.
    let mut fetching = pin!(nws.feed(call));
    let feed = async { timeout(limit, &mut fetching).await.ok() };
    let at_point = nws.alerts_at(surroundings.circle.centre, call.within(limit));
    let came_late = nws.feed_came_late.swap(false, Ordering::Relaxed);
    let (feed, at_point) = wait_for_both(feed, at_point, came_late).await;
    if feed.is_none() {
        nws.finish_feed_in_background();
    }
    Selection::new(subject, feed.unwrap_or(Err(Fault::Timeout)), at_point)
}

/// The feed, unless it was too late, and the point's list, unless it was too late or failed.
async fn wait_for_both(
    feed: impl Future<Output = Option<Fetched>>,
    at_point: impl Future<Output = Fetched>,
    is_feed_worth_waiting_for: bool,
) -> (Option<Fetched>, Option<Arc<Feed>>) {
    let after_feed = |feed: &Option<Fetched>| match feed {
        Some(Ok(feed)) if feed.gaps().is_empty() => POINT_PATIENCE,
        _ => UNLIMITED,
    };
    let after_point = |at_point: &Fetched| match at_point {
        Ok(list) if list.has_urgent_alert() && !is_feed_worth_waiting_for => FEED_PATIENCE,
        _ => UNLIMITED,
    };
    let (feed, at_point) = both(feed, after_feed, at_point, after_point).await;
    (feed.flatten(), at_point.and_then(Result::ok))
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use tokio::time::{Instant, sleep};

    use super::*;
    use crate::alerts::Alert;

    /// After that many seconds, a reply with one alert, or for "frozen" and "failed" what they say.
    async fn reply((seconds, event): (u64, &str)) -> Fetched {
        sleep(Duration::from_secs(seconds)).await;
        if event == "failed" {
            return Err(Fault::Timeout);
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
        for (feed, at_point, came_late, seconds) in [
            ((1, watch), (19, tornado), false, 3),
            ((1, "frozen"), (19, tornado), false, 19),
            ((1, "failed"), (19, tornado), false, 19),
            ((19, watch), (1, tornado), false, 6),
            ((19, watch), (1, tornado), true, 19),
            ((19, watch), (1, watch), false, 19),
            ((19, watch), (1, "failed"), false, 19),
        ] {
            let start = Instant::now();
            wait_for_both(
                async { Some(reply(feed).await) },
                reply(at_point),
                came_late,
            )
            .await;
            assert_eq!(start.elapsed().as_secs(), seconds, "{feed:?} {at_point:?}");
        }
    }
}
