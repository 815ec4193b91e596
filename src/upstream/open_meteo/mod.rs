//! The client for Open-Meteo's forecast and geocoding services.

mod forecast;
mod search;

use std::sync::Arc;

use url::Url;

use super::http::{Call, Http, Service, ServiceProfile, url};
use crate::{
    error::{FetchError, OPEN_METEO},
    geo::Point,
    place::geocoding::Hit,
    weather::{FORECAST_DAYS, Units, Weather},
};

static PROFILE: ServiceProfile = ServiceProfile {
    name: OPEN_METEO,
    accept: "application/json",
    forbidden_wait: None,
    recognise: exceeded_quota,
};

/// Which cell of the model's grid stands for a point.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// The nearest on land, so that a town on the shore does not get the sea's weather.
    OnLand,
    /// The one that the point lies in. The water has more wind than the land beside it.
    Own,
}

pub struct OpenMeteo {
    service: Service,
    forecast_base: Url,
    geocoding_base: Url,
    key: Option<String>,
}

impl OpenMeteo {
    pub fn new(http: &Http, forecast_base: Url, geocoding_base: Url, key: Option<String>) -> Self {
        Self {
            service: Service::new(http, &PROFILE, key.as_deref()),
            forecast_base,
            geocoding_base,
            key,
        }
    }

    /// Asks for all it will give, since results are in no useful order.
    pub async fn search(&self, name: &str, call: Call<'_>) -> Result<Arc<Vec<Hit>>, FetchError> {
        let query = vec![("name", name), ("count", "100"), ("language", "en")];
        let url = self.url(&self.geocoding_base, "search", query);
        self.service.get(url, search::read, call).await
    }

    /// The whole week is asked for even if only today is wanted, so that a forecast that follows comes
    /// from the cache.
    pub async fn weather(
        &self,
        point: Point,
        cell: Cell,
        units: Units,
        call: Call<'_>,
    ) -> Result<Arc<Weather>, FetchError> {
        let point = point.rounded();
        let (latitude, longitude) = (point.latitude.to_string(), point.longitude.to_string());
        // Two more, since the series may start with yesterday, and a day ends with the next one's midnight.
        let days = (FORECAST_DAYS + 2).to_string();
        let mut query = vec![("latitude", &*latitude), ("longitude", &longitude)];
        // Without `timezone`, days are cut at midnight in Greenwich.
        query.extend([("timezone", "auto"), ("current", forecast::CURRENT)]);
        query.push(("hourly", forecast::HOURLY));
        query.extend([("daily", forecast::DAILY), ("forecast_days", &days)]);
        if cell == Cell::Own {
            query.push(("cell_selection", "nearest"));
        }
        if units == Units::Imperial {
            query.push(("temperature_unit", "fahrenheit"));
            query.extend([("wind_speed_unit", "mph"), ("precipitation_unit", "inch")]);
        }
        let url = self.url(&self.forecast_base, "forecast", query);
        self.service.get(url, forecast::read, call).await
    }

    fn url<'a>(&'a self, base: &Url, endpoint: &str, mut query: Vec<(&'a str, &'a str)>) -> Url {
        query.extend(self.key.as_deref().map(|key| ("apikey", key)));
        url(base, &["v1", endpoint], &query)
    }
}

/// Only the text of a 429 distinguishes the hourly and daily limits, for which a retry is
/// pointless, from the limit per minute.
fn exceeded_quota(error: FetchError) -> FetchError {
    let reason = match &error {
        FetchError::Status { code, reason, .. } if *code == 429 => {
            reason.clone().unwrap_or_default()
        }
        _ => return error,
    };
    match reason.split(' ').next() {
        Some("Hourly") => FetchError::QuotaExceeded {
            reason,
            renewed: "in an hour",
        },
        Some("Daily") => FetchError::QuotaExceeded {
            reason,
            renewed: "tomorrow",
        },
        _ => error,
    }
}
