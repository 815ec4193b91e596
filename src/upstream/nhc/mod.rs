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
    place::Point,
    weather::{BasinCheck, Hurricanes},
};

static PROFILE: ServiceProfile = ServiceProfile::plain(NHC);

struct BasinFile {
    basin: &'static str,
    file: &'static str,
}

#[rustfmt::skip]
const BASINS: [BasinFile; 3] = [
    BasinFile { basin: "the Atlantic", file: "index-at.xml" },
    BasinFile { basin: "the East Pacific", file: "index-ep.xml" },
    BasinFile { basin: "the Central Pacific", file: "index-cp.xml" },
];

pub struct Nhc {
    base: Url,
    http: Http,
    service: Service,
}

impl Nhc {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            http: http.clone(),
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
        let fetches = BASINS.iter().map(|BasinFile { file, .. }| {
            self.service
                .get(url(&self.base, &[file], &[]), basin::read, call)
        });
        let mut checks = Vec::new();
        for (file, outcome) in BASINS.iter().zip(join_all(fetches).await) {
            checks.push(BasinCheck {
                name: file.basin,
                basin: outcome.ok(),
            });
        }
        Hurricanes::seen_from(point, region, self.http.now(), &checks)
    }
}
