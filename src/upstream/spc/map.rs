//! The wire format of one of the outlook's files: nested areas, each with a label and the times.

use std::time::Duration;

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use serde::Deserialize;

use crate::{
    error::FetchError,
    upstream::{
        geojson::Geometry,
        http::Reply,
        json::{label, parse_object},
    },
    weather::{Category, Intensity, RiskArea, RiskMap, TornadoArea},
};

/// The files are renewed a few times a day.
const LIFETIME: Duration = Duration::from_secs(10 * 60);

/// A map, or `None` for a file that cannot be used, and how long that may be kept.
type Outcome<Label> = Result<(Option<RiskMap<Label>>, Duration), FetchError>;

#[derive(Deserialize)]
struct Collection {
    features: Vec<Feature>,
}

#[derive(Deserialize)]
struct Feature {
    geometry: Geometry,
    properties: Properties,
}

/// The files also number each area in `DN`, but two different labels can share a number.
#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Properties {
    label: Option<String>,
    issue: String,
    valid: String,
    expire: String,
}

pub fn read_categories(reply: Reply) -> Outcome<Category> {
    read(reply, category)
}

pub fn read_tornado_areas(reply: Reply) -> Outcome<TornadoArea> {
    read(reply, tornado_area)
}

fn category(label: &str) -> Option<Category> {
    match label {
        "TSTM" => Some(Category::NotSevere),
        "MRGL" => Some(Category::Marginal),
        "SLGT" => Some(Category::Slight),
        "ENH" => Some(Category::Enhanced),
        "MDT" => Some(Category::Moderate),
        "HIGH" => Some(Category::High),
        _ => None,
    }
}

/// `0.05` is a chance, and `CIG1` to `CIG3` are the "conditional intensity groups".
fn tornado_area(label: &str) -> Option<TornadoArea> {
    match label {
        "CIG1" => return Some(TornadoArea::CouldBe(Intensity::Strong)),
        "CIG2" => return Some(TornadoArea::CouldBe(Intensity::Intense)),
        "CIG3" => return Some(TornadoArea::CouldBe(Intensity::Violent)),
        _ => {}
    }
    let fraction: f64 = label.parse().ok()?;
    let percent = (fraction * 100.0).round() as u8;
    (1..=100)
        .contains(&percent)
        .then_some(TornadoArea::Chance { percent })
}

fn read<Label>(reply: Reply, read_label: fn(&str) -> Option<Label>) -> Outcome<Label> {
    let collection: Collection = parse_object(reply.body)?;
    // A cache may send an old file under an old `Date`, and this machine's clock may be slow.
    let now = reply.headers.now().max(reply.headers.received);
    match read_map(collection.features, now, read_label) {
        Ok(map) => {
            let time_left = map.end.duration_since(now).unsigned_abs();
            Ok((Some(map), time_left.min(LIFETIME)))
        }
        Err(reason) => {
            tracing::warn!("a file of the outlook cannot be used: {reason}");
            Ok((None, Duration::ZERO))
        }
    }
}

/// The error is the reason why the file cannot be used, for the log. A retry would not help.
fn read_map<Label>(
    features: Vec<Feature>,
    now: Timestamp,
    read_label: fn(&str) -> Option<Label>,
) -> Result<RiskMap<Label>, String> {
    let times = &features.first().ok_or("it has no areas")?.properties;
    let mut map = RiskMap {
        issued: time(&times.issue)?,
        start: time(&times.valid)?,
        end: time(&times.expire)?,
        fetched: now,
        areas: Vec::new(),
    };
    if map.end <= now {
        // A file that has been retired is still served, for ever.
        return Err("it has expired".into());
    }
    for feature in features {
        // This is how a file says that there is no risk anywhere. Its label is then free text.
        if feature.geometry.is_empty() {
            continue;
        }
        let text = label(feature.properties.label);
        // Skipping such an area could turn a high risk into a calm day.
        let label = read_label(&text).ok_or(format!("it has the unknown label {text:?}"))?;
        let outline = feature.geometry.outline();
        let outline = outline.ok_or("an area's outline cannot be read")?;
        map.areas.push(RiskArea { label, outline });
    }
    Ok(map)
}

/// Reads `202606111200`, which is in UTC.
fn time(text: &str) -> Result<Timestamp, String> {
    let time = DateTime::strptime("%Y%m%d%H%M", text);
    let time = time.and_then(|time| Offset::UTC.to_timestamp(time));
    time.map_err(|error| error.to_string())
}
