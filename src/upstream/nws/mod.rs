//! api.weather.gov: the questions asked of it.

mod feed;
mod forecast;
mod station;

use std::{sync::Arc, time::Duration};

use url::Url;

use super::http::{Call, Http, Reply, Service, ServiceProfile, url};
use crate::{
    alerts::Feed,
    error::{Fault, NWS},
    place::{KM_PER_MILE, Point},
    weather::{Period, Reading, Units},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: NWS,
    accept: "application/geo+json",
    forbidden_wait: Some(Duration::from_secs(5)),
    recognise: std::convert::identity,
};
const ALERTS: &[&str] = &["alerts", "active"];
const LONGEST_ALERTS_LIFETIME: Duration = Duration::from_secs(30);
const FARTHEST_STATION_KM: f64 = 25.0 * KM_PER_MILE;

pub struct Nws {
    base: Url,
    service: Service,
    /// The feed has a queue and a cache of its own, so that it never waits behind lesser requests.
    feed_service: Service,
}

impl Nws {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            service: Service::new(http, &PROFILE, None),
            feed_service: Service::new(http, &PROFILE, None),
        }
    }

    /// The whole nation, with no filter: NWS's own filters have lost alerts.
    pub async fn feed(&self, call: Call<'_>) -> Result<Arc<Feed>, Fault> {
        let url = url(&self.base, ALERTS, &[]);
        self.feed_service.get(url, read_feed, call).await
    }

    /// The alerts whose polygon or forecast zone covers the point.
    pub async fn alerts_at(&self, point: Point, call: Call<'_>) -> Result<Arc<Feed>, Fault> {
        let url = url(&self.base, ALERTS, &[("point", &point.to_string())]);
        self.service.get(url, read_alerts, call).await
    }

    /// The periods of the point's forecast, unless it fails or is stale.
    pub async fn forecast(&self, at: Point, units: Units, call: Call<'_>) -> Option<Vec<Period>> {
        let query = (units == Units::Metric).then_some(("units", "si"));
        let cell = self.grid_cell(at, call).await?;
        let url = url(&cell, &["forecast"], query.as_slice());
        let periods = self.service.get(url, forecast::read_periods, call).await;
        Some(periods.ok()?.to_vec()).filter(|periods| !periods.is_empty())
    }

    /// What the point's nearest station has measured, unless it fails, or is far off or stale.
    pub async fn reading(&self, point: Point, call: Call<'_>) -> Option<Reading> {
        let cell = self.grid_cell(point, call).await?;
        let list = url(&cell, &["stations"], &[("limit", "3")]);
        let station = self.service.get(list, station::read_nearest, call).await;
        let station = Arc::unwrap_or_clone(station.ok()?)?;
        let km = point.km_to(station.point);
        if km > FARTHEST_STATION_KM {
            return None;
        }
        let path = ["stations", &station.id, "observations", "latest"];
        let url = url(&self.base, &path, &[]);
        let latest = self.service.get(url, station::read_latest, call).await;
        Some(Reading {
            station: station.name,
            km,
            observation: Arc::unwrap_or_clone(latest.ok()?)?,
        })
    }

    /// Its address is built on our own base, so that no reply can send the next request elsewhere.
    async fn grid_cell(&self, point: Point, call: Call<'_>) -> Option<Url> {
        let point_url = url(&self.base, &["points", &point.to_string()], &[]);
        let cell = self.service.get(point_url, forecast::read_cell, call).await;
        let (office, position) = &*cell.ok()?;
        Some(url(&self.base, &["gridpoints", office, position], &[]))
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
    tracing::debug!("events that the list lacks: {:?}", feed.unknown_events());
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
        let mut headers = Headers {
            fields: Default::default(),
            received: jiff::Timestamp::UNIX_EPOCH,
        };
        headers
            .fields
            .insert("cache-control", "max-age=3600".parse().unwrap());
        let body = r#"{"features": []}"#;
        let (_, lifetime) = read_alerts(Reply { body, headers }).unwrap();
        assert_eq!(lifetime, Duration::from_secs(30));
    }
}
