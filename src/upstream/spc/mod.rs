//! The Storm Prediction Center: the files of its outlook for severe storms.
//!
//! Each file is a map of the 48 states, so no place is sent, and one fetch serves every place.

mod map;

use std::sync::Arc;

use futures_util::future::join_all;
use url::Url;

use super::http::{Call, Http, Reader, Service, ServiceProfile, url};
use crate::{
    error::SPC,
    place::Point,
    weather::{Outlook, RiskMap},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: SPC,
    accept: "*/*",
    forbidden_wait: None,
    recognise: std::convert::identity,
};

const CATEGORY_FILES: &[&str] = &[
    "day1otlk_cat.lyr.geojson",
    "day2otlk_cat.lyr.geojson",
    "day3otlk_cat.lyr.geojson",
];
/// There is none for the third day.
const TORNADO_FILES: &[&str] = &["day1otlk_torn.lyr.geojson", "day2otlk_torn.lyr.geojson"];

pub struct Spc {
    base: Url,
    http: Http,
    service: Service,
}

impl Spc {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            http: http.clone(),
            service: Service::new(http, &PROFILE, None),
        }
    }

    /// The outlook at a point. It cannot fail: a file that does leaves its day unavailable.
    pub async fn outlook(&self, point: Point, call: Call<'_>) -> Outlook {
        let (categories, tornadoes) = tokio::join!(
            self.fetch(CATEGORY_FILES, map::read_categories, call),
            self.fetch(TORNADO_FILES, map::read_tornado_areas, call),
        );
        Outlook::at(
            point,
            self.http.now(),
            &usable(&categories),
            &usable(&tornadoes),
        )
    }

    /// Those of the files that came in time.
    async fn fetch<T: Send + Sync + 'static>(
        &self,
        files: &[&str],
        read: Reader<T>,
        call: Call<'_>,
    ) -> Vec<Arc<T>> {
        let mut fetches = Vec::new();
        for file in files {
            let url = url(&self.base, &["products", "outlook", file], &[]);
            fetches.push(self.service.get(url, read, call));
        }
        join_all(fetches).await.into_iter().flatten().collect()
    }
}

fn usable<Label>(files: &[Arc<Option<RiskMap<Label>>>]) -> Vec<&RiskMap<Label>> {
    files
        .iter()
        .filter_map(|file| Option::as_ref(file))
        .collect()
}
