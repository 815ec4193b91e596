//! The National Hurricane Center: one RSS file of storms for each of its three basins.
//!
//! Storms cross from one basin to the next, so all three are asked for. No place is sent.

mod basin;
mod discussion;
mod outlook;

use futures_util::future::join_all;
use url::Url;

use super::http::{Call, Http, Service, ServiceProfile, url};
use crate::{
    error::NHC,
    geo::Point,
    weather::{BasinCheck, Hurricanes},
};

static PROFILE: ServiceProfile = ServiceProfile::plain(NHC);

/// Each basin's name, and its file.
const BASINS: [(&str, &str); 3] = [
    ("the Atlantic", "index-at.xml"),
    ("the East Pacific", "index-ep.xml"),
    ("the Central Pacific", "index-cp.xml"),
];

pub struct Nhc {
    base: Url,
    service: Service,
}

impl Nhc {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            service: Service::new(http, &PROFILE, None),
        }
    }

    /// The storms as seen from a point. It cannot fail: a basin that does is named as unchecked.
    pub async fn hurricanes(
        &self,
        point: Point,
        region: Option<&str>,
        call: Call<'_>,
    ) -> Hurricanes {
        let checks = join_all(BASINS.map(async |(name, file)| {
            let url = url(&self.base, &[file], &[]);
            let basin = self.service.get(url, basin::read, call).await.ok();
            BasinCheck { name, basin }
        }));
        let checks = checks.await;
        Hurricanes::seen_from(point, region, self.service.now(), &checks)
    }
}
