//! Every service behind one loopback address. A test replaces the replies that it is about.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{
    fixtures::ring,
    hurricanes::{QUIET, basin},
    mock::{Mock, Reply, Request},
};

#[derive(Clone)]
pub struct Services {
    /// `/alerts/active`
    pub feed: Reply,
    /// `/alerts/active?point=`
    pub point: Reply,
    /// `/points/…`
    pub grid: Reply,
    /// `/gridpoints/…/forecast`
    pub week: Reply,
    /// `/gridpoints/…/stations`
    pub stations: Reply,
    /// `/stations/…/observations/latest`
    pub observation: Reply,
    /// `/products/outlook/…`, by names such as `day1otlk_cat`
    pub outlook: HashMap<&'static str, Reply>,
    /// `/index-….xml`, by names such as `at`
    pub basins: HashMap<&'static str, Reply>,
    /// `/v1/forecast`
    pub forecast: Reply,
}

impl Services {
    pub fn calm() -> Self {
        Self {
            feed: Reply::feed(&[]),
            point: Reply::rows(&[]),
            grid: Reply::json(&json!({"properties": {"gridId": "OUN", "gridX": 97, "gridY": 88}})),
            week: Reply::json(&week("2025-05-06T12:00:00+00:00", "Storms likely.")),
            stations: Reply::json(&stations(35.35, -97.49)),
            observation: Reply::json(&observation("2025-05-06T20:35:00Z")),
            outlook: HashMap::from([
                ("day1otlk_cat", Reply::json(&risk_map(1, &[]))),
                ("day2otlk_cat", Reply::json(&risk_map(2, &[]))),
                ("day3otlk_cat", Reply::json(&risk_map(3, &[]))),
                ("day1otlk_torn", Reply::json(&risk_map(1, &[]))),
                ("day2otlk_torn", Reply::json(&risk_map(2, &[]))),
            ]),
            basins: ["at", "ep", "cp"].map(|name| (name, basin(QUIET))).into(),
            forecast: Reply::json(&forecast()),
        }
    }

    pub fn with_alerts(rows: &[Value]) -> Self {
        Self {
            feed: Reply::feed(rows),
            ..Self::calm()
        }
    }

    pub fn reply(&self, request: &Request) -> Reply {
        let path = request.target.split('?').next().unwrap();
        if path.ends_with("/v1/search") {
            search(&request.query("name").unwrap())
        } else if path.ends_with("/v1/forecast") {
            self.forecast.clone()
        } else if let Some((_, file)) = path.split_once("/products/outlook/") {
            let map = self.outlook.get(file.strip_suffix(".lyr.geojson").unwrap());
            map.cloned().unwrap_or(Reply::new(404, ""))
        } else if let Some((_, file)) = path.split_once("/index-") {
            self.basins[file.strip_suffix(".xml").unwrap()].clone()
        } else if path.ends_with("/stations") {
            self.stations.clone()
        } else if path.ends_with("/observations/latest") {
            self.observation.clone()
        } else if path.contains("/gridpoints/") {
            self.week.clone()
        } else if path.contains("/points/") {
            self.grid.clone()
        } else if request.query("point").is_some() {
            self.point.clone()
        } else {
            self.feed.clone()
        }
    }

    pub fn start(self) -> Mock {
        Mock::start(move |request| self.reply(request))
    }
}

/// The services with that model and those alerts, and no station.
pub fn services(forecast: Reply, feed: Reply) -> Mock {
    Services {
        forecast,
        point: feed.clone(),
        feed,
        stations: Reply::rows(&[]),
        ..Services::calm()
    }
    .start()
}

pub fn fair() -> Mock {
    services(Reply::json(&forecast()), Reply::feed(&[]))
}

/// NWS's fourteen periods from the morning of the storm day, after one that has ended.
pub fn week(updated: &str, forecast: &str) -> Value {
    let first: jiff::Timestamp = "2025-05-05T23:00:00Z".parse().unwrap();
    let period = |number: i64| {
        let start = first + jiff::SignedDuration::from_hours(12 * number);
        let name = match number {
            7 => "Sample Holiday".into(),
            _ => format!(
                "{}{}",
                start.strftime("%A"),
                if number % 2 == 0 { " Night" } else { "" }
            ),
        };
        let [start, end] = [0, 12].map(|hours| {
            (start + jiff::SignedDuration::from_hours(hours))
                .strftime("%FT%T+00:00")
                .to_string()
        });
        json!({"name": name, "startTime": start, "endTime": end, "detailedForecast": forecast})
    };
    json!({"properties": {"updateTime": updated, "periods": (0..15).map(period).collect::<Vec<_>>()}})
}

/// A map of the outlook, where day 1 is the storm day. Each area is a label, and the half-width in
/// degrees of a square around Moore. With no areas, it says that there is no risk anywhere.
pub fn risk_map(day: i32, areas: &[(&str, f64)]) -> Value {
    let feature = |label: &str, geometry: Value| {
        json!({"geometry": geometry, "properties": {
            "DN": 2,
            "LABEL": label,
            "ISSUE": "202505061630",
            "VALID": format!("202505{:02}1200", 5 + day),
            "EXPIRE": format!("202505{:02}1200", 6 + day),
        }})
    };
    let mut features = Vec::new();
    for &(label, reach) in areas {
        let ring = ring([35.3 - reach, 35.3 + reach], [-97.5 - reach, -97.5 + reach]);
        features.push(feature(
            label,
            json!({"type": "MultiPolygon", "coordinates": [[ring]]}),
        ));
    }
    if areas.is_empty() {
        let nowhere = json!({"type": "GeometryCollection", "geometries": []});
        features.push(feature("Nothing Anywhere Today", nowhere));
    }
    json!({"type": "FeatureCollection", "features": features})
}

pub fn stations(latitude: f64, longitude: f64) -> Value {
    json!({"features": [{
        "geometry": {"type": "Point", "coordinates": [longitude, latitude]},
        "properties": {"stationIdentifier": "KSAM", "name": "Sample Field"},
    }]})
}

/// A station's reading, without gusts as most are.
pub fn observation(time: &str) -> Value {
    let quantity =
        |unit, value: Value| json!({"unitCode": format!("wmoUnit:{unit}"), "value": value});
    json!({"properties": {
        "timestamp": time,
        "textDescription": "Light Rain",
        "temperature": quantity("degC", json!(-9)),
        "relativeHumidity": quantity("percent", json!(92.4)),
        "windSpeed": quantity("km_h-1", json!(16.1)),
        "windDirection": quantity("degree_(angle)", json!(180)),
        "windGust": quantity("km_h-1", json!(null)),
    }})
}

/// Open-Meteo's reply for nine days, with gaps. Its one wet hour ends at 3 PM on the first day, and its
/// last five days have no temperature.
pub fn forecast() -> Value {
    let hours: Vec<String> = (0..216)
        .map(|hour| format!("2025-05-{:02}T{:02}:00", 7 + hour / 24, hour % 24))
        .collect();
    let hourly = |usual: f64, wet: f64| {
        Vec::from_iter((0..216).map(|hour| if hour == 15 { wet } else { usual }))
    };
    let temperatures = Vec::from_iter((0..96).map(|hour: i32| 24 - (hour % 24 - 14).abs()));
    json!({
        "utc_offset_seconds": 32400,
        "timezone": "Asia/Tokyo",
        "current": {
            "time": "2025-05-07T06:15", "weather_code": 2, "temperature_2m": 20.4,
            "apparent_temperature": -0.3, "relative_humidity_2m": 63, "wind_speed_10m": 16.1,
            "wind_direction_10m": 350, "wind_gusts_10m": 31.7,
        },
        "hourly": {
            "time": hours, "weather_code": hourly(1.0, 63.0), "temperature_2m": temperatures,
            "precipitation_probability": hourly(5.0, 80.0), "precipitation": hourly(0.0, 2.5),
            "snowfall": hourly(0.0, 0.0), "wind_speed_10m": hourly(9.0, 12.0),
            "wind_gusts_10m": hourly(20.0, 45.0), "uv_index": [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, null, 6.4],
        },
        "daily": {
            "sunrise": ["2025-05-07T05:02", "2025-05-08T05:01", null],
            "sunset": ["2025-05-07T18:47", "2025-05-08T18:48", null],
        },
    })
}

/// Like the real geocoder: by prefix, in no useful order, with airports and countries.
fn search(name: &str) -> Reply {
    #[rustfmt::skip]
    let rows = [
        ("Paris", "PPLA2", "US", "United States", "Texas", 24_782, 33.66, -95.56),
        ("Paris Orly Airport", "AIRP", "FR", "France", "", 9_000_000, 48.7, 2.4),
        ("Paris", "PPLC", "FR", "France", "Île-de-France", 2_138_551, 48.85, 2.35),
        ("Bangalore Town", "PPL", "PK", "Pakistan", "Sindh", 0, 24.9, 67.1),
        ("Bengaluru", "PPLA", "IN", "India", "Karnataka", 8_495_492, 12.97, 77.59),
        ("London", "PPL", "CA", "Canada", "Ontario", 422_324, 42.98, -81.23),
        ("London", "PPLC", "GB", "United Kingdom", "England", 8_961_989, 51.51, -0.13),
        ("Toronto", "PPLA", "CA", "Canada", "Ontario", 2_794_356, 43.7, -79.4),
        ("Berlin", "PPLC", "DE", "Germany", "Berlin", 3_426_354, 52.52, 13.41),
        ("São Paulo", "PPLA", "BR", "Brazil", "São Paulo", 12_400_232, -23.55, -46.64),
        ("Osaka", "PPLA", "JP", "Japan", "Osaka", 2_753_862, 34.69, 135.5),
        ("Sydney", "PPL", "CA", "Canada", "Nova Scotia", 105_968, 46.14, -60.18),
        ("Sydney", "PPLA", "AU", "Australia", "New South Wales", 5_638_830, -33.87, 151.21),
        ("Portland", "PPLA2", "US", "United States", "Maine", 66_881, 43.66, -70.26),
        ("Portland", "PPLA2", "US", "United States", "Oregon", 652_503, 45.52, -122.68),
        ("Mexico", "PCLI", "MX", "Mexico", "", 126_000_000, 23.0, -102.0),
        ("Mexico", "PPLA2", "US", "United States", "Missouri", 11_660, 39.17, -91.88),
        ("Bali", "PPL", "IN", "India", "West Bengal", 296_973, 22.65, 88.34),
        ("Bali", "ISL", "ID", "Indonesia", "Bali", 4_225_384, -8.33, 115.0),
        ("Cologne", "PPLA2", "DE", "Germany", "North Rhine-Westphalia", 963_395, 50.93, 6.95),
        ("Kowloon", "PPLX", "HK", "", "Kowloon City", 2_232_339, 22.32, 114.18),
        ("Oranjestad", "PPLC", "AW", "", "", 29_998, 12.52, -70.03),
        ("Aix-en-Provence", "PPLA3", "FR", "France", "", 146_821, 43.53, 5.45),
        ("Windsor", "PPL", "CA", "Canada", "Ontario", 229_660, 42.32, -83.04),
        ("Mexico City", "PPLC", "MX", "Mexico", "", 12_294_193, 19.43, -99.13),
        ("Rio", "PPL", "GR", "Greece", "West Greece", 5_252, 38.3, 21.78),
        ("Rio de Janeiro", "PPLA", "BR", "Brazil", "", 6_747_815, -22.91, -43.18),
        ("Newcastle", "PPL", "AU", "Australia", "New South Wales", 508_437, -32.93, 151.78),
        ("Newcastle", "PPL", "GB", "United Kingdom", "Northern Ireland", 7_672, 54.22, -5.89),
        ("Newcastle upon Tyne", "PPLA2", "GB", "United Kingdom", "England", 300_125, 54.97, -1.61),
        ("Halle", "PPL", "DE", "Germany", "North Rhine-Westphalia", 21_393, 52.06, 8.36),
        ("Halle (Saale)", "PPLA3", "DE", "Germany", "Saxony-Anhalt", 237_865, 51.48, 11.98),
        ("Querétaro", "PPL", "MX", "Mexico", "Chiapas", 2_203, 15.84, -92.76),
        ("Santiago de Querétaro", "PPLA", "MX", "Mexico", "Querétaro", 1_594_212, 20.59, -100.39),
        ("Greenwich", "PPL", "GB", "United Kingdom", "England", 30_578, 51.48, 0.0),
    ];
    let plain = |text: &str| {
        text.to_lowercase()
            .replace('ã', "a")
            .replace("köln", "cologne")
            .replace("santiago de ", "")
            .replace('é', "e")
    };
    let results: Vec<Value> = rows
        .iter()
        .filter(|row| plain(row.0).starts_with(&plain(name)))
        .map(|&(name, kind, code, country, region, population, latitude, longitude)| {
            let mut row = json!({
                "name": name, "feature_code": kind, "country_code": code, "country": country, "admin1": region,
                "population": population, "latitude": latitude, "longitude": longitude,
            });
            row.as_object_mut().unwrap().retain(|_, value| *value != "" && *value != 0.0);
            row
        })
        .collect();
    Reply::json(&if results.is_empty() {
        json!({"generationtime_ms": 0.1})
    } else {
        json!({"results": results})
    })
}
