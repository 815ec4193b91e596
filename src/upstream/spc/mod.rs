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
    geo::Point,
    weather::{Outlook, RiskMap},
};

static PROFILE: ServiceProfile = ServiceProfile::plain(SPC);

/// The hours, in UTC, in which the first day's file may already be that of the coming day. It
/// mostly moves on at 06:00, but has done so before 04:00.
const NIGHT_HOURS: Range<i8> = 2..12;

pub struct Spc {
    base: Url,
    service: Service,
}

impl Spc {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            base,
            service: Service::new(http, &PROFILE, None),
        }
    }

    /// The outlook at a point. It cannot fail: a file that does leaves its day unavailable.
    pub async fn outlook(&self, point: Point, call: Call<'_>) -> Outlook {
        // SPC maps the overall risk for three days, and the chance of a tornado for two.
        let (categories, tornadoes) = tokio::join!(
            self.fetch("cat", 3, map::read_categories, call),
            self.fetch("torn", 2, map::read_tornado_areas, call),
        );
        Outlook::at(
            point,
            self.service.now(),
            &usable(&categories),
            &usable(&tornadoes),
        )
    }

    /// The files of one kind of map that came in time. `name` is the kind as it is in the files' names.
    async fn fetch<T: Send + Sync + 'static>(
        &self,
        name: &str,
        days: u8,
        read: Reader<T>,
        call: Call<'_>,
    ) -> Vec<Arc<T>> {
        let mut fetches = Vec::new();
        for url in self.files(name, days) {
            fetches.push(self.service.get(url, read, call));
        }
        join_all(fetches).await.into_iter().flatten().collect()
    }

    /// Late at night, the only copy of that night's map is the one in the archive.
    fn files(&self, name: &str, days: u8) -> Vec<Url> {
        let folder = url(&self.base, &["products", "outlook"], &[]);
        let mut files = Vec::new();
        let now = Offset::UTC.to_datetime(self.service.now());
        if NIGHT_HOURS.contains(&now.hour()) {
            let (year, date) = (now.year().to_string(), now.strftime("%Y%m%d"));
            let file = format!("day1otlk_{date}_0100_{name}.lyr.geojson");
            files.push(url(&folder, &["archive", &year, &file], &[]));
        }
        for day in 1..=days {
            let file = format!("day{day}otlk_{name}.lyr.geojson");
            files.push(url(&folder, &[&file], &[]));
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
