//! The wire format of NWS's alerts, and how its rows become facts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, value::RawValue};

use crate::{
    alerts::{Alert, Emergency, Feed, MAX_ROW_MIB, Mark, Priority, Prose, Validity},
    error::Fault,
    place::{Code, Outline, Point},
    upstream::{
        http::Reply,
        json::{Lenient, label, parse_object},
    },
};

const MAX_ROWS: usize = 20_000;
const LARGE_REPLY_SIZE: usize = 4 << 20;
/// The tags that tell how bad an alert is for its kind.
const MARKING_TAGS: [&str; 5] = [
    "tornadoDamageThreat",
    "flashFloodDamageThreat",
    "thunderstormDamageThreat",
    "snowSquallImpact",
    "tornadoDetection",
];

#[derive(Deserialize)]
struct Collection<Row> {
    features: Option<Vec<Row>>,
    #[serde(default)]
    pagination: Value,
}

#[derive(Deserialize)]
struct Feature<Tags: Default> {
    properties: Properties<Tags>,
    geometry: Lenient<Geometry>,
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
struct Properties<Tags: Default> {
    id: Option<String>,
    area_desc: Option<String>,
    sent: Lenient<Timestamp>,
    onset: Lenient<Timestamp>,
    expires: Lenient<Timestamp>,
    ends: Lenient<Timestamp>,
    status: Option<String>,
    message_type: Option<String>,
    urgency: Option<String>,
    response: Lenient<String>,
    references: Lenient<Vec<Reference>>,
    event: Option<String>,
    sender_name: Option<String>,
    headline: Option<String>,
    description: Option<String>,
    instruction: Option<String>,
    /// Lists of codes, by their kind.
    #[serde(default)]
    geocode: Value,
    #[serde(default)]
    parameters: Tags,
}

/// Tags decoded one by one, so that a broken one costs only itself. That is slower than all at once.
type SeparateTags = Lenient<BTreeMap<String, Lenient<Value>>>;

impl From<SeparateTags> for Value {
    fn from(tags: SeparateTags) -> Self {
        let tags = tags.0.into_iter().flatten();
        tags.map(|(name, tag)| (name, tag.0)).collect()
    }
}

#[derive(Deserialize)]
struct Reference {
    identifier: String,
}

pub fn read(reply: Reply) -> Result<Feed, Fault> {
    // Millions of tiny rows would fill the memory, so a large reply's are counted before any is kept.
    if reply.body.len() > LARGE_REPLY_SIZE {
        split::<IgnoredAny>(reply.body)?;
    }
    let (rows, has_more_pages) = split::<&RawValue>(reply.body)?;
    let read = |row| read_alert::<Value>(row).or_else(|| read_alert::<SeparateTags>(row));
    let alerts = Vec::from_iter(rows.iter().filter_map(|row| read(row.get())).map(Arc::new));
    Ok(Feed {
        unreadable: rows.len() - alerts.len(),
        rows: alerts,
        has_more_pages,
        now: reply.headers.now(),
        received: Timestamp::now(),
        age: reply.headers.age(),
    })
}

/// A reply's rows, and whether it links to another page of them.
fn split<'a, Row: Deserialize<'a>>(body: &'a str) -> Result<(Vec<Row>, bool), Fault> {
    let collection: Collection<Row> = parse_object(body)?;
    let next_page = collection.pagination.get("next");
    match collection.features {
        None => Err(Fault::BadReply("has no list of alerts")),
        Some(rows) if rows.len() > MAX_ROWS => Err(Fault::TooLarge("20,000 alerts")),
        Some(rows) => Ok((rows, next_page.is_some_and(Value::is_string))),
    }
}

/// `None` for a row that is too large, is damaged, or says nothing of any hazard.
fn read_alert<Tags: DeserializeOwned + Default + Into<Value>>(json: &str) -> Option<Alert> {
    if json.len() > MAX_ROW_MIB << 20 {
        return None;
    }
    let feature: Feature<Tags> = parse_object(json).ok()?;
    let row = feature.properties;
    let tags: Value = row.parameters.into();
    let tag = |name: &str| text(tags.get(name)?);
    let mut event = label(row.event);
    let mut headline = row.headline.unwrap_or_default();
    // `Flood Warning issued July 15 at 1:31PM CDT by NWS…` tells nothing but the event.
    if let Some((name, rest)) = headline.split_once(" issued ") {
        if event.is_empty() {
            event = label(Some(name.into()));
        }
        if name == event || rest.contains(" by ") {
            headline.clear();
        }
    }
    let priority = Priority::of(&event, tag("EAS-ORG").as_deref());
    let mut marks = BTreeSet::new();
    for name in MARKING_TAGS {
        marks.extend(tag(name).as_deref().and_then(Mark::of_tag));
    }
    if priority.is_civil && label(row.response.0).eq_ignore_ascii_case("Evacuate") {
        marks.insert(Mark::Evacuate);
    }
    let references = row.references.0.unwrap_or_default().into_iter();
    let alert = Alert {
        id: row.id.unwrap_or_default(),
        priority,
        event,
        emergency: Emergency::of(tag("tornadoDamageThreat"), tag("flashFloodDamageThreat")),
        marks,
        validity: Validity {
            status: row.status.unwrap_or_default(),
            message_type: row.message_type.unwrap_or_default(),
            urgency: row.urgency.unwrap_or_default(),
            vtec: tag("VTEC").unwrap_or_default(),
            references: references.map(|earlier| earlier.identifier).collect(),
        },
        sent: row.sent.0,
        start: row.onset.0,
        end: row.ends.0,
        expires: row.expires.0,
        zones: read_codes(row.geocode.get("UGC"), Code::from_ugc).unwrap_or_default(),
        counties: read_codes(row.geocode.get("SAME"), Code::from_same).unwrap_or_default(),
        polygon: feature.geometry.0.and_then(read_outline),
        prose: Prose {
            areas: row.area_desc.unwrap_or_default(),
            headline: tag("NWSheadline").unwrap_or(headline),
            description: row.description.unwrap_or_default(),
            instruction: row.instruction.unwrap_or_default(),
            phone_alert: tag("CMAMtext").unwrap_or_default(),
        },
        motion: tag("eventMotionDescription").unwrap_or_default(),
        hail: label(tag("maxHailSize").filter(|size| size.parse() != Ok(0.0))),
        gusts: label(tag("maxWindGust")),
        sender: label(row.sender_name),
    };
    alert.tells_of_a_hazard().then_some(alert)
}

/// A tag's list of strings, or the one string in its place, as one text. `None` if it is blank.
fn text(tag: &Value) -> Option<String> {
    let values = match tag {
        Value::Array(values) => values.as_slice(),
        other => std::slice::from_ref(other),
    };
    let strings: Vec<&str> = values.iter().filter_map(Value::as_str).collect();
    Some(strings.join(" ").trim().to_owned()).filter(|text| !text.is_empty())
}

/// All of a list's codes, or none. Without a code that cannot be read, the list would pass for the
/// alert's whole area. With no list, the alert is placed by its other one, or is shown everywhere.
fn read_codes(list: Option<&Value>, parse: fn(&str) -> Option<Code>) -> Option<Vec<Code>> {
    let codes = list?.as_array()?.iter();
    codes.map(|code| parse(code.as_str()?.trim())).collect()
}

fn read_outline(geometry: Geometry) -> Option<Outline> {
    let polygons = match geometry {
        Geometry::Polygon(rings) => vec![rings],
        Geometry::MultiPolygon(polygons) => polygons,
    };
    let mut outline = Vec::new();
    for rings in polygons {
        outline.push(
            rings
                .iter()
                .map(|ring| read_ring(ring))
                .collect::<Option<_>>()?,
        );
    }
    Outline::new(outline)
}

fn read_ring(positions: &[(f64, f64)]) -> Option<Vec<Point>> {
    let point = |&(longitude, latitude): &(f64, f64)| Point::new(latitude, longitude);
    positions.iter().map(point).collect()
}
