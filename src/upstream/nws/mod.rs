//! api.weather.gov: the questions asked of it.

mod feed;

use std::{sync::Arc, time::Duration};

use url::Url;

use super::{
    cache::Cache,
    http::{Call, Http, Reply, Service, ServiceProfile, url},
};
use crate::{
    alerts::Feed,
    error::{Error, Fault},
    place::Point,
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: "The National Weather Service",
    accept: "application/geo+json",
    forbidden_wait: Some(Duration::from_secs(5)),
};
const LONGEST_ALERTS_LIFETIME: Duration = Duration::from_secs(30);

pub struct Nws {
    base: Url,
    /// The feed has a queue and a cache of its own, so that it never waits behind lesser requests.
    feed_service: Service,
    feed: Cache<Feed>,
    service: Service,
    point_alerts: Cache<Feed>,
}

impl Nws {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            feed_service: Service::new(http, &PROFILE, None),
            feed: Cache::new(),
            service: Service::new(http, &PROFILE, None),
            point_alerts: Cache::new(),
        }
    }

    pub fn error(fault: Fault) -> Error {
        Error::Service {
            service: PROFILE.name,
            fault,
        }
    }

    /// The whole nation, with no filter: NWS's own filters have lost alerts.
    pub async fn feed(&self, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        let url = url(&self.base, &["alerts", "active"], &[]);
        self.feed_service
            .get(url, &self.feed, read_feed, call)
            .await
    }

    /// The alerts whose polygon or forecast zone covers the point.
    pub async fn alerts_at(&self, point: Point, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        let url = url(
            &self.base,
            &["alerts", "active"],
            &[("point", &point.to_string())],
        );
        self.service
            .get(url, &self.point_alerts, read_alerts, call)
            .await
    }
}

fn read_alerts(reply: Reply) -> Result<(Feed, Duration), Fault> {
    let lifetime = reply.headers.lifetime(LONGEST_ALERTS_LIFETIME);
    Ok((feed::read(reply)?, lifetime))
}

/// A feed with gaps is used but not kept, so that asking again gets a new one.
fn read_feed(reply: Reply) -> Result<(Feed, Duration), Fault> {
    let (feed, lifetime) = read_alerts(reply)?;
    tracing::debug!("codes that the tables lack: {:?}", feed.unknown_codes());
    if feed.gaps().is_empty() {
        return Ok((feed, lifetime));
    }
    Ok((feed, Duration::ZERO))
}
