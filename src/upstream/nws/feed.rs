//! The wire format of NWS's alerts, and how its rows become facts.

use std::{collections::BTreeSet, sync::Arc};

use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, value::RawValue};

use crate::{
    alerts::{Alert, Emergency, Feed, MAX_ROW_MIB, Mark, Priority, Prose, Validity},
    error::Fault,
    place::{Code, Outline, Point},
    text::clean,
    upstream::{
        http::Reply,
        json::{Lenient, label, parse_object},
    },
};

const MAX_ROWS: usize = 20_000;
const LARGE_REPLY_SIZE: usize = 4 << 20;

#[derive(Deserialize)]
struct Collection<Row> {
    features: Option<Vec<Row>>,
    #[serde(default)]
    pagination: Value,
}

#[derive(Deserialize)]
struct Feature {
    properties: Properties,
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
struct Properties {
    id: Option<String>,
    area_desc: Option<String>,
    geocode: Lenient<Geocode>,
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
    parameters: Lenient<Parameters>,
}

#[derive(Deserialize)]
struct Reference {
    identifier: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Geocode {
    ugc: Lenient<Vec<String>>,
    same: Lenient<Vec<String>>,
}

/// A list of strings, or one string in its place.
type Tag = Lenient<Value>;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parameters {
    #[serde(rename = "VTEC")]
    vtec: Tag,
    #[serde(rename = "NWSheadline")]
    headline: Tag,
    #[serde(rename = "EAS-ORG")]
    originator: Tag,
    #[serde(rename = "CMAMtext")]
    phone_alert: Tag,
    tornado_damage_threat: Tag,
    flash_flood_damage_threat: Tag,
    thunderstorm_damage_threat: Tag,
    snow_squall_impact: Tag,
    tornado_detection: Tag,
    event_motion_description: Tag,
    max_hail_size: Tag,
    max_wind_gust: Tag,
}

pub fn read(reply: Reply) -> Result<Feed, Fault> {
    // Millions of tiny rows would fill the memory, so a large reply's are counted before any is kept.
    if reply.body.len() > LARGE_REPLY_SIZE {
        split::<IgnoredAny>(reply.body)?;
    }
    let (rows, has_more_pages) = split::<&RawValue>(reply.body)?;
    let mut feed = Feed {
        rows: Vec::new(),
        unreadable: 0,
        has_more_pages,
        now: reply.headers.now(),
        received: Timestamp::now(),
        age: reply.headers.age(),
    };
    for row in rows {
        match read_alert(row.get()) {
            Some(alert) => feed.rows.push(Arc::new(alert)),
            None => feed.unreadable += 1,
        }
    }
    Ok(feed)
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
fn read_alert(json: &str) -> Option<Alert> {
    if json.len() > MAX_ROW_MIB << 20 {
        return None;
    }
    let feature: Feature = parse_object(json).ok()?;
    let row = feature.properties;
    let tags = row.parameters.0.unwrap_or_default();
    let geocode = row.geocode.0.unwrap_or_default();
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
    let marked_tags = [
        &tags.tornado_damage_threat,
        &tags.flash_flood_damage_threat,
        &tags.thunderstorm_damage_threat,
        &tags.snow_squall_impact,
        &tags.tornado_detection,
    ];
    let priority = Priority::of(&event, text(&tags.originator).as_deref());
    let mut marks = BTreeSet::new();
    for tag in marked_tags {
        marks.extend(text(tag).as_deref().and_then(Mark::of_tag));
    }
    if priority.is_civil && label(row.response.0).eq_ignore_ascii_case("Evacuate") {
        marks.insert(Mark::Evacuate);
    }
    let references = row.references.0.unwrap_or_default().into_iter();
    let alert = Alert {
        id: row.id.unwrap_or_default(),
        priority,
        event,
        emergency: Emergency::of(
            text(&tags.tornado_damage_threat),
            text(&tags.flash_flood_damage_threat),
        ),
        marks,
        validity: Validity {
            status: label(row.status),
            message_type: label(row.message_type),
            urgency: label(row.urgency),
            vtec: text(&tags.vtec).unwrap_or_default(),
            references: references.map(|earlier| earlier.identifier).collect(),
        },
        sent: row.sent.0,
        start: row.onset.0,
        end: row.ends.0,
        expires: row.expires.0,
        zones: read_codes(geocode.ugc, Code::from_ugc).unwrap_or_default(),
        counties: read_codes(geocode.same, Code::from_same).unwrap_or_default(),
        polygon: feature.geometry.0.and_then(read_outline),
        prose: Prose {
            areas: row.area_desc.unwrap_or_default(),
            headline: text(&tags.headline).unwrap_or(headline),
            description: row.description.unwrap_or_default(),
            instruction: row.instruction.unwrap_or_default(),
            phone_alert: text(&tags.phone_alert).unwrap_or_default(),
        },
        motion: text(&tags.event_motion_description).unwrap_or_default(),
        hail: label(text(&tags.max_hail_size).filter(|size| size.parse() != Ok(0.0))),
        gusts: label(text(&tags.max_wind_gust)),
        sender: label(row.sender_name),
    };
    alert.tells_of_a_hazard().then_some(alert)
}

/// A tag's strings as one clean line, unless it is blank.
fn text(tag: &Tag) -> Option<String> {
    let value = tag.0.as_ref()?;
    let values = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    let strings: Vec<&str> = values.iter().filter_map(Value::as_str).collect();
    Some(clean(&strings.join(" "))).filter(|line| !line.is_empty())
}

/// All of a list's codes, or none. Without a code that cannot be read, the list would pass for the
/// alert's whole area. With no list, the alert is placed by its other one, or is shown everywhere.
fn read_codes(list: Lenient<Vec<String>>, parse: fn(&str) -> Option<Code>) -> Option<Vec<Code>> {
    list.0?.iter().map(|code| parse(code.trim())).collect()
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
