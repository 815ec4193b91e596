//! The Storm Prediction Center: the files of its outlook for severe storms.
//!
//! Each file is a map of the 48 states, so no place is sent, and one fetch serves every place.

mod map;

use std::{ops::Range, sync::Arc};

use futures_util::future::join_all;
use jiff::tz::Offset;
use url::Url;

use super::http::{Call, Http, Reader, Service, ServiceProfile, url};
use crate::{
    error::SPC,
    place::Point,
    weather::{Outlook, RiskMap},
};

static PROFILE: ServiceProfile = ServiceProfile::plain(SPC);

/// The hours, in UTC, in which the first day's file may already be that of the coming day. It
/// mostly moves on at 06:00, but has done so before 04:00.
const SMALL_HOURS: Range<i8> = 2..12;

/// A kind of map, as its files are named.
struct Layer {
    name: &'static str,
    days: u8,
}

const CATEGORIES: Layer = Layer {
    name: "cat",
    days: 3,
};
const TORNADOES: Layer = Layer {
    name: "torn",
    days: 2,
};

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
            self.fetch(&CATEGORIES, map::read_categories, call),
            self.fetch(&TORNADOES, map::read_tornado_areas, call),
        );
        Outlook::at(
            point,
            self.http.now(),
            &usable(&categories),
            &usable(&tornadoes),
        )
    }

    /// Those of the layer's files that came in time.
    async fn fetch<T: Send + Sync + 'static>(
        &self,
        layer: &Layer,
        read: Reader<T>,
        call: Call<'_>,
    ) -> Vec<Arc<T>> {
        let mut fetches = Vec::new();
        for url in self.files(layer) {
            fetches.push(self.service.get(url, read, call));
        }
        join_all(fetches).await.into_iter().flatten().collect()
    }

    /// In the small hours, the only copy of the night's map is the one in the archive.
    fn files(&self, Layer { name, days }: &Layer) -> Vec<Url> {
        let folder = url(&self.base, &["products", "outlook"], &[]);
        let mut files = Vec::new();
        let now = Offset::UTC.to_datetime(self.http.now());
        if SMALL_HOURS.contains(&now.hour()) {
            let file = format!(
                "day1otlk_{}_0100_{name}.lyr.geojson",
                now.strftime("%Y%m%d")
            );
            files.push(url(
                &folder,
                &["archive", &now.year().to_string(), &file],
                &[],
            ));
        }
        for day in 1..=*days {
            files.push(url(
                &folder,
                &[&format!("day{day}otlk_{name}.lyr.geojson")],
                &[],
            ));
        }
        files
    }
}

fn usable<Label>(files: &[Arc<Option<RiskMap<Label>>>]) -> Vec<&RiskMap<Label>> {
    files
        .iter()
        .filter_map(|file| Option::as_ref(file))
        .collect()
}
