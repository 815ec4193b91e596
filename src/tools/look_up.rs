//! The alerts for a place, as both tools fetch them: from the nationwide feed, and for a circle also
//! from NWS's list for its centre, in case the feed or the tables are behind.

use std::{sync::Arc, time::Duration};

use super::patience::{UNLIMITED, both};
use crate::{
    alerts::{Feed, Selection, Subject},
    error::{Error, Fault},
    upstream::{Call, Nws},
};

/// How long the point's list may lag a sound feed, to which it can add little.
const POINT_PATIENCE: Duration = Duration::from_secs(2);
/// How long the feed may hold back an urgent alert that the point's list has brought.
const FEED_PATIENCE: Duration = Duration::from_secs(10);

type Fetched = Result<Arc<Feed>, Fault>;

pub async fn look_up(nws: &Nws, subject: Subject, call: Call<'_>) -> Result<Selection, Error> {
    let Subject::Circle(surroundings) = &subject else {
        return Selection::new(subject, nws.feed(call).await, None);
    };
    let at_point = nws.alerts_at(surroundings.circle.centre, call);
    let (feed, at_point) = both(nws.feed(call), wait_after_feed, at_point, wait_after_point).await;
    let feed = feed.unwrap_or(Err(Fault::Timeout));
    Selection::new(subject, feed, at_point.and_then(Result::ok))
}

/// After a failed or doubtful feed, the point's list is all that there is.
fn wait_after_feed(feed: &Fetched) -> Duration {
    match feed {
        Ok(feed) if feed.gaps().is_empty() => POINT_PATIENCE,
        _ => UNLIMITED,
    }
}

fn wait_after_point(at_point: &Fetched) -> Duration {
    match at_point {
        Ok(list) if list.has_urgent_alert() => FEED_PATIENCE,
        _ => UNLIMITED,
    }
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
        for (feed, at_point, seconds) in [
            ((1, watch), (19, tornado), 3),
            ((1, "frozen"), (19, tornado), 19),
            ((1, "failed"), (19, tornado), 19),
            ((19, watch), (1, tornado), 11),
            ((8, watch), (1, tornado), 8),
            ((19, watch), (1, watch), 19),
            ((19, watch), (1, "failed"), 19),
        ] {
            let start = Instant::now();
            both(
                reply(feed),
                wait_after_feed,
                reply(at_point),
                wait_after_point,
            )
            .await;
            assert_eq!(start.elapsed().as_secs(), seconds, "{feed:?} {at_point:?}");
        }
    }
}
