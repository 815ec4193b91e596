//! The wire format of NWS's alerts, and how its rows become facts.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use jiff::Timestamp;
use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::{
    alerts::{Alert, Details, Feed, Priority, RawTags, Standing, Tags, bulletin},
    error::Fault,
    place::{Code, Outline, Point},
    upstream::{
        http::Reply,
        lenient::{Lenient, List, Text, count_byte, label, parse_object},
    },
};

const MAX_ROWS: usize = 20_000;
const MAX_AREAS: usize = 2_000;
const MAX_POLYGON_POINTS: usize = 20_000;

#[derive(Deserialize)]
struct Collection<'a> {
    #[serde(borrow, default, deserialize_with = "rows_within_limit")]
    features: Option<Vec<&'a RawValue>>,
    pagination: Lenient<'a, Pagination<'a>>,
}

#[derive(Deserialize)]
struct Pagination<'a> {
    #[serde(borrow)]
    next: Text<'a>,
}

#[derive(Deserialize)]
struct Feature<'a> {
    #[serde(borrow)]
    properties: Properties<'a>,
    geometry: Lenient<'a, Geometry>,
}

/// GeoJSON, with longitude first.
#[derive(Deserialize)]
#[serde(tag = "type", content = "coordinates")]
enum Geometry {
    Polygon(Vec<Vec<(f64, f64)>>),
    MultiPolygon(Vec<Vec<Vec<(f64, f64)>>>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Properties<'a> {
    #[serde(borrow)]
    id: Text<'a>,
    area_desc: Text<'a>,
    geocode: Lenient<'a, Geocode<'a>>,
    sent: Text<'a>,
    onset: Text<'a>,
    expires: Text<'a>,
    ends: Text<'a>,
    status: Text<'a>,
    message_type: Text<'a>,
    urgency: Text<'a>,
    event: Text<'a>,
    sender_name: Text<'a>,
    headline: Text<'a>,
    description: Text<'a>,
    instruction: Text<'a>,
    parameters: Lenient<'a, Parameters<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Geocode<'a> {
    #[serde(borrow)]
    ugc: List<'a, String>,
    same: List<'a, String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parameters<'a> {
    #[serde(borrow, rename = "VTEC")]
    vtec: List<'a, String>,
    #[serde(rename = "NWSheadline")]
    headline: List<'a, String>,
    #[serde(rename = "EAS-ORG")]
    originator: List<'a, String>,
    tornado_damage_threat: List<'a, String>,
    flash_flood_damage_threat: List<'a, String>,
    thunderstorm_damage_threat: List<'a, String>,
    snow_squall_impact: List<'a, String>,
    tornado_detection: List<'a, String>,
    event_motion_description: List<'a, String>,
    max_hail_size: List<'a, String>,
    max_wind_gust: List<'a, String>,
}

/// Each row is parsed apart, so that a damaged one hides no other.
pub fn read(reply: Reply) -> Result<Feed, Fault> {
    let body = Arc::new(reply.body);
    let collection: Collection = parse_object(&body)?;
    let features = collection
        .features
        .ok_or(Fault::BadReply("has no list of alerts"))?;
    if features.len() > MAX_ROWS {
        return Err(Fault::TooLarge("20,000 alerts"));
    }
    let mut rows = Vec::new();
    for feature in &features {
        rows.extend(read_alert(feature.get(), &body).map(Arc::new));
    }
    Ok(Feed {
        unreadable: features.len() - rows.len(),
        rows,
        has_more_pages: collection
            .pagination
            .get()
            .is_some_and(|page| page.next.line().is_some()),
        now: reply.headers.now(),
        received: Timestamp::now(),
        age: reply.headers.age(),
    })
}

/// `None` for a row that is damaged, past the limits, or says nothing of any hazard.
fn read_alert(json: &str, body: &Arc<String>) -> Option<Alert> {
    let Feature {
        properties: row,
        geometry,
    } = parse_object(json).ok()?;
    // Counting separators refuses a huge row before any of it is built.
    if count_byte(row.area_desc.json(), b';') >= MAX_AREAS
        || count_byte(row.geocode.json(), b',') >= 2 * MAX_AREAS
        || count_byte(geometry.json(), b',') > 2 * MAX_POLYGON_POINTS
    {
        return None;
    }
    let parameters = row.parameters.get().unwrap_or_default();
    let geocode = row.geocode.get().unwrap_or_default();
    let tags = read_tags(&parameters);
    let event = row
        .event
        .label()
        .or_else(|| Some(label(row.headline.line()?.split_once(" issued ")?.0)));
    if event.is_none() && tags == Tags::from(RawTags::default()) {
        row.headline.line().or_else(|| row.description.line())?;
    }

    let (body, start, length) = (
        body.clone(),
        json.as_ptr().addr() - body.as_ptr().addr(),
        json.len(),
    );
    let details = move || {
        body.get(start..start + length)
            .and_then(read_details)
            .unwrap_or_default()
    };
    Some(Alert {
        id: row.id.get().unwrap_or_default(),
        priority: Priority::of(event.as_deref(), tags.has_civil_sender),
        event,
        tags,
        standing: Standing {
            status: row.status.line().unwrap_or_default(),
            message_type: row.message_type.line().unwrap_or_default(),
            urgency: row.urgency.line().unwrap_or_default(),
            vtec: parameters.vtec.lines(),
        },
        sent: row.sent.parsed(),
        end: row.ends.parsed(),
        zones: geocode
            .ugc
            .lines()
            .iter()
            .filter_map(|code| Code::from_ugc(code))
            .collect(),
        counties: geocode
            .same
            .lines()
            .iter()
            .filter_map(|code| Code::from_same(code))
            .collect(),
        polygon: geometry.get().and_then(read_outline),
        details: LazyLock::new(Box::new(details)),
    })
}

fn read_tags(parameters: &Parameters) -> Tags {
    Tags::from(RawTags {
        tornado_damage: parameters.tornado_damage_threat.lines(),
        flash_flood_damage: parameters.flash_flood_damage_threat.lines(),
        thunderstorm_damage: parameters.thunderstorm_damage_threat.lines(),
        snow_squall_impact: parameters.snow_squall_impact.lines(),
        tornado_detection: parameters.tornado_detection.lines(),
        originator: parameters.originator.lines(),
    })
}

fn read_outline(geometry: Geometry) -> Option<Outline> {
    let polygons = match geometry {
        Geometry::Polygon(rings) => vec![rings],
        Geometry::MultiPolygon(polygons) => polygons,
    };
    let ring = |positions: Vec<(f64, f64)>| -> Option<Vec<Point>> {
        positions
            .into_iter()
            .map(|(longitude, latitude)| Point::new(latitude, longitude))
            .collect()
    };
    let mut outline = Vec::new();
    for rings in polygons {
        outline.push(rings.into_iter().map(ring).collect::<Option<_>>()?);
    }
    Outline::new(outline)
}

fn read_details(json: &str) -> Option<Details> {
    let row = parse_object::<Feature>(json).ok()?.properties;
    let parameters = row.parameters.get().unwrap_or_default();
    let first = |list: &List<String>| list.lines().into_iter().next();
    let prose = |text: &Text| bulletin::into_paragraphs(&text.get().unwrap_or_default());
    // `Flood Warning issued July 15 at 1:31PM CDT by NWS…` is no headline.
    let own_headline = row
        .headline
        .line()
        .filter(|line| !(line.contains(" issued ") && line.contains(" by ")));
    let headline = first(&parameters.headline)
        .or(own_headline)
        .unwrap_or_default();
    let areas = row.area_desc.line().unwrap_or_default();
    let areas = areas
        .split(';')
        .map(str::trim)
        .filter(|name| !name.is_empty());
    Some(Details {
        start: row.onset.parsed(),
        expires: row.expires.parsed(),
        areas: areas.map(String::from).collect(),
        headline: bulletin::into_paragraphs(&headline.replace("... ...", "; ")),
        description: prose(&row.description),
        instruction: prose(&row.instruction),
        motion: first(&parameters.event_motion_description).unwrap_or_default(),
        hail: first(&parameters.max_hail_size)
            .filter(|size| size.parse() != Ok(0.0))
            .as_deref()
            .map(label),
        gusts: first(&parameters.max_wind_gust).as_deref().map(label),
        sender: row.sender_name.label(),
    })
}

/// Keeps one row past the limit and skips the rest: millions of tiny rows would fill the memory.
fn rows_within_limit<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<Option<Vec<&'de RawValue>>, D::Error> {
    struct Rows;

    impl<'de> Visitor<'de> for Rows {
        type Value = Vec<&'de RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of alerts")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut rows = Vec::new();
            while let Some(row) = list.next_element()? {
                if rows.len() <= MAX_ROWS {
                    rows.push(row);
                }
            }
            Ok(rows)
        }
    }

    json.deserialize_seq(Rows).map(Some)
}
