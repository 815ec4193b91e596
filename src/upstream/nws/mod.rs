//! api.weather.gov: the questions asked of it.

mod feed;

use std::{sync::Arc, time::Duration};

use serde::Deserialize;
use url::Url;

use super::{
    cache::Cache,
    http::{Call, Http, Reply, Service, ServiceProfile, url},
    lenient::{Text, parse_object},
};
use crate::{
    alerts::Feed,
    error::{Error, Fault},
    place::{Area, County, Spot},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: "The National Weather Service",
    accept: "application/geo+json",
    forbidden_wait: Some(Duration::from_secs(5)),
};
const LONGEST_FEED_LIFETIME: Duration = Duration::from_secs(30);
const COUNTY_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Nws {
    service: Service,
    base: Url,
    feeds: Cache<Feed>,
    counties: Cache<Option<County>>,
}

impl Nws {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            service: Service::new(http, &PROFILE, None),
            base,
            feeds: Cache::new(),
            counties: Cache::new(),
        }
    }

    pub async fn nationwide(&self, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        self.active(None, call).await
    }

    pub async fn in_area(&self, area: &Area, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        self.active(Some(("area", area.code)), call).await
    }

    pub async fn in_counties(
        &self,
        counties: &[County],
        call: Call<'_>,
    ) -> Result<Arc<Feed>, Error> {
        let codes: Vec<&str> = counties.iter().map(|county| county.code.as_str()).collect();
        self.active(Some(("zone", &codes.join(","))), call).await
    }

    pub async fn at_point(&self, spot: &Spot, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        self.active(Some(("point", &spot.point.to_string())), call)
            .await
            .map_err(|error| coverage(error, spot))
    }

    /// `None` for coordinates on water.
    pub async fn county_of(&self, spot: &Spot, call: Call<'_>) -> Result<Option<County>, Error> {
        let url = url(&self.base, &["points", &spot.point.to_string()], &[]);
        let county = self
            .service
            .get(url, &self.counties, read_county, call)
            .await
            .map_err(|error| coverage(error, spot))?;
        if county.is_none() && spot.state.is_some() {
            return Err(Error::Argument(format!(
                "NWS gives no county for {}. Ask for its county by name.",
                spot.short_label()
            )));
        }
        Ok(Option::clone(&county))
    }

    /// No `message_type` filter: a third of active alerts are updates, emergencies among them.
    async fn active(
        &self,
        place: Option<(&str, &str)>,
        call: Call<'_>,
    ) -> Result<Arc<Feed>, Error> {
        let query: Vec<(&str, &str)> = [("status", "actual")].into_iter().chain(place).collect();
        self.service
            .get(
                url(&self.base, &["alerts", "active"], &query),
                &self.feeds,
                read_feed,
                call,
            )
            .await
    }
}

/// Tells NWS's two ways of refusing a point from a failure.
fn coverage(error: Error, spot: &Spot) -> Error {
    match &error {
        Error::Service {
            fault:
                Fault::Status {
                    code: 400 | 404,
                    reason: Some(reason),
                    ..
                },
            ..
        } if reason.contains("out of bounds") || reason.contains("requested point") => {
            Error::NotCovered(spot.short_label())
        }
        _ => error,
    }
}

#[derive(Deserialize)]
struct PointFeature<'a> {
    #[serde(borrow)]
    properties: PointProperties<'a>,
}

#[derive(Deserialize)]
struct PointProperties<'a> {
    #[serde(borrow)]
    county: Text<'a>,
    r#type: Text<'a>,
}

fn read_county(reply: Reply) -> Result<(Option<County>, Duration), Fault> {
    let PointFeature { properties: point } = parse_object(&reply.body)?;
    let county = point
        .county
        .line()
        .and_then(|link| County::from_nws(link.rsplit('/').next()?));
    if county.is_none() && point.r#type.line().as_deref() != Some("marine") {
        return Err(Fault::BadReply("names no county for the place"));
    }
    Ok((county, COUNTY_LIFETIME))
}

fn read_feed(reply: Reply) -> Result<(Feed, Duration), Fault> {
    Ok((
        feed::read(&reply)?,
        reply.headers.lifetime(LONGEST_FEED_LIFETIME),
    ))
}
