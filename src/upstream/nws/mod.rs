//! The client for api.weather.gov.

mod feed;
mod forecast;
mod lists;
mod station;

use std::{sync::Arc, time::Duration};

use url::Url;

use super::http::{Call, Http, Reply, Service, ServiceProfile, url};
use crate::{
    alerts::Feed,
    error::{FetchError, NWS},
    geo::{KM_PER_MILE, Point},
    weather::{Observation, Period, Reading, Units},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: NWS,
    accept: "application/geo+json",
    forbidden_wait: Some(Duration::from_secs(5)),
    recognise: std::convert::identity,
};
const ALERTS: &[&str] = &["alerts", "active"];
const LONGEST_ALERTS_LIFETIME: Duration = Duration::from_secs(30);
/// How many of the nearest stations are tried, in turn, for a reading.
const STATIONS_TRIED: usize = 3;
const FARTHEST_STATION_KM: f64 = 25.0 * KM_PER_MILE;

pub struct Nws {
    base: Url,
    service: Service,
    /// The feed has its own queue and cache, so that it never waits behind other requests.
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
    pub async fn feed(&self, call: Call<'_>) -> Result<Arc<Feed>, FetchError> {
        let url = url(&self.base, ALERTS, &[]);
        self.feed_service.get(url, read_feed, call).await
    }

    /// The alerts whose polygon or forecast zone covers the point.
    pub async fn alerts_at(&self, point: Point, call: Call<'_>) -> Result<Arc<Feed>, FetchError> {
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

    /// The reading of the nearest station that has a fresh one, unless that is far off.
    pub async fn reading(&self, point: Point, call: Call<'_>) -> Option<Reading> {
        let cell = self.grid_cell(point, call).await?;
        let limit = STATIONS_TRIED.to_string();
        let list = url(&cell, &["stations"], &[("limit", &limit)]);
        let stations = self.service.get(list, station::read_stations, call).await;
        for station in stations.ok()?.iter().take(STATIONS_TRIED) {
            let km = point.km_to(station.point);
            if km <= FARTHEST_STATION_KM
                && let Some(observation) = self.observation(&station.id, call).await
            {
                return Some(Reading {
                    station: station.name.clone(),
                    km,
                    observation,
                });
            }
        }
        None
    }

    async fn observation(&self, station_id: &str, call: Call<'_>) -> Option<Observation> {
        let path = ["stations", station_id, "observations", "latest"];
        let url = url(&self.base, &path, &[]);
        let latest = self.service.get(url, station::read_latest, call).await;
        Arc::unwrap_or_clone(latest.ok()?)
    }

    /// Its address is built on our own base, so that no reply can send the next request elsewhere.
    async fn grid_cell(&self, point: Point, call: Call<'_>) -> Option<Url> {
        let point_url = url(&self.base, &["points", &point.to_string()], &[]);
        let cell = self.service.get(point_url, forecast::read_cell, call).await;
        let cell = Arc::unwrap_or_clone(cell.ok()?)?;
        let position = format!("{},{}", cell.x, cell.y);
        Some(url(
            &self.base,
            &["gridpoints", &cell.office, &position],
            &[],
        ))
    }
}

fn read_alerts(reply: Reply) -> Result<(Feed, Duration), FetchError> {
    let lifetime = reply.headers.lifetime(LONGEST_ALERTS_LIFETIME);
    Ok((feed::read(reply)?, lifetime))
}

/// A feed with a problem is used but not cached, so that asking again gets a new one.
fn read_feed(reply: Reply) -> Result<(Feed, Duration), FetchError> {
    let (feed, lifetime) = read_alerts(reply)?;
    tracing::debug!("codes that the tables lack: {:?}", feed.unknown_codes());
    tracing::debug!("events that the list lacks: {:?}", feed.unknown_events());
    if feed.problems().is_empty() {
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
