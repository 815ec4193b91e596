//! api.weather.gov: the questions asked of it.

mod feed;
mod forecast;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::time::timeout;
use url::Url;

use super::{
    cache::Cache,
    http::{Call, Http, Reply, Service, ServiceProfile, url},
};
use crate::{
    alerts::Feed,
    error::{Error, Fault},
    place::Point,
    weather::{Period, Units},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: "The National Weather Service",
    accept: "application/geo+json",
    forbidden_wait: Some(Duration::from_secs(5)),
    recognise: std::convert::identity,
};
const LONGEST_ALERTS_LIFETIME: Duration = Duration::from_secs(30);
const LONGEST_BACKGROUND_FETCH: Duration = Duration::from_secs(60);

pub struct Nws {
    base: Url,
    /// The feed has a queue and a cache of its own, so that it never waits behind lesser requests.
    feed_service: Service,
    feed: Cache<Feed>,
    feed_came_late: Arc<AtomicBool>,
    service: Service,
    point_alerts: Cache<Feed>,
    cells: Cache<forecast::GridCell>,
    forecasts: Cache<Vec<Period>>,
}

impl Nws {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            feed_service: Service::new(http, &PROFILE, None),
            feed: Cache::new(),
            feed_came_late: Arc::default(),
            service: Service::new(http, &PROFILE, None),
            point_alerts: Cache::new(),
            cells: Cache::new(),
            forecasts: Cache::new(),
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
        let url = self.alerts_url(&[]);
        self.feed_service
            .get(url, &self.feed, read_feed, call)
            .await
    }

    /// Lets the feed's fetch go on after its caller has given up, so that asking again gets it.
    pub fn finish_feed_in_background(&self) {
        let Some(fetch) = self.feed.under_way(self.alerts_url(&[]).as_str()) else {
            return;
        };
        let came_late = self.feed_came_late.clone();
        tokio::spawn(async move {
            let outcome = timeout(LONGEST_BACKGROUND_FETCH, fetch).await;
            came_late.store(matches!(outcome, Ok(Ok(_))), Relaxed);
        });
    }

    /// Whether a feed has come in the background since this was last asked. It may have expired by
    /// now, but it shows that the next one is worth waiting for.
    pub fn take_feed_came_late(&self) -> bool {
        self.feed_came_late.swap(false, Relaxed)
    }

    /// The alerts whose polygon or forecast zone covers the point.
    pub async fn alerts_at(&self, point: Point, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        let url = self.alerts_url(&[("point", &point.to_string())]);
        self.service
            .get(url, &self.point_alerts, read_alerts, call)
            .await
    }

    fn alerts_url(&self, query: &[(&str, &str)]) -> Url {
        url(&self.base, &["alerts", "active"], query)
    }

    /// The periods of the point's forecast; none if it is stale.
    pub async fn forecast(
        &self,
        point: Point,
        units: Units,
        call: Call<'_>,
    ) -> Result<Arc<Vec<Period>>, Error> {
        let cell_url = url(&self.base, &["points", &point.to_string()], &[]);
        let cell = self
            .service
            .get(cell_url, &self.cells, forecast::read_cell, call)
            .await?;
        // Built on our own base, so that no reply can send the next request elsewhere.
        let position = format!("{},{}", cell.grid_x, cell.grid_y);
        let path = ["gridpoints", &cell.grid_id, &position, "forecast"];
        let query = (units == Units::Metric).then_some(("units", "si"));
        let url = url(&self.base, &path, query.as_slice());
        self.service
            .get(url, &self.forecasts, forecast::read_periods, call)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::upstream::headers::Headers;

    #[test]
    fn alerts_are_kept_for_30_s_at_most() {
        let mut headers = Headers(Default::default());
        headers
            .0
            .insert("cache-control", "max-age=3600".parse().unwrap());
        let body = r#"{"features": []}"#;
        let (_, lifetime) = read_alerts(Reply { body, headers }).unwrap();
        assert_eq!(lifetime, Duration::from_secs(30));
    }
}
