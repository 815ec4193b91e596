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

use crate::{
    alerts::{Alert, Details, Feed, Priority, RawTags, Standing, Tags, bulletin::into_paragraphs},
    error::Fault,
    place::{Code, Outline, Point},
    upstream::{
        http::Reply,
        lenient::{Lenient, List, Object, Text, label, parse_object},
    },
};

const MAX_ROWS: usize = 20_000;
const MAX_AREAS: usize = 2_000;
const MAX_POLYGON_POINTS: usize = 20_000;

#[derive(Deserialize)]
struct Collection<'a> {
    #[serde(borrow, default, deserialize_with = "rows_within_limit")]
    features: Option<Vec<Object<Feature<'a>>>>,
    pagination: Lenient<'a, Pagination<'a>>,
}

#[derive(Deserialize)]
struct Pagination<'a> {
    #[serde(borrow)]
    next: Text<'a>,
}

#[derive(Deserialize)]
struct Feature<'a> {
    #[serde(borrow, default)]
    properties: Object<Properties<'a>>,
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
    #[serde(default)]
    geocode: Object<Geocode<'a>>,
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
    #[serde(default)]
    parameters: Object<Parameters<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Geocode<'a> {
    #[serde(borrow)]
    ugc: List<'a, &'a str>,
    same: List<'a, &'a str>,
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

pub fn read(reply: Reply) -> Result<Feed, Fault> {
    let body = Arc::new(reply.body);
    let collection: Collection = parse_object(&body)?;
    let features = collection
        .features
        .ok_or(Fault::BadReply("has no list of alerts"))?;
    if features.len() > MAX_ROWS {
        return Err(Fault::TooLarge("20,000 alerts"));
    }
    let total = features.len();
    let mut rows = Vec::new();
    for feature in features.into_iter().filter_map(|feature| feature.0) {
        rows.extend(read_alert(feature, &body).map(Arc::new));
    }
    Ok(Feed {
        unreadable: total - rows.len(),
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
fn read_alert(feature: Feature, body: &Arc<String>) -> Option<Alert> {
    let mut row = feature.properties.0?;
    let parameters = row.parameters.0.take().unwrap_or_default();
    let geocode = row.geocode.0.take().unwrap_or_default();
    let areas = [
        row.area_desc.count(b';'),
        geocode.ugc.count(b','),
        geocode.same.count(b','),
    ];
    if areas.iter().any(|&count| count >= MAX_AREAS)
        || feature.geometry.count(b',') > 2 * MAX_POLYGON_POINTS
    {
        return None;
    }
    let tags = read_tags(&parameters);
    let event = row
        .event
        .label()
        .or_else(|| Some(label(row.headline.line()?.split_once(" issued ")?.0)));
    if event.is_none() && tags == Tags::from(RawTags::default()) {
        row.headline.line().or_else(|| row.description.line())?;
    }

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
        zones: read_codes(&geocode.ugc, Code::from_ugc),
        counties: read_codes(&geocode.same, Code::from_same),
        polygon: feature.geometry.get().and_then(read_outline),
        details: LazyLock::new(Box::new(details_reader(&row, &parameters, body))),
    })
}

fn read_codes<'a>(list: &List<'a, &'a str>, parse: fn(&str) -> Option<Code>) -> Vec<Code> {
    list.elements()
        .iter()
        .filter_map(|code| parse(code.get()?.trim()))
        .collect()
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

/// Notes where the row's text lies in the reply, to read it only if an answer needs it.
fn details_reader(
    row: &Properties,
    parameters: &Parameters,
    body: &Arc<String>,
) -> impl FnOnce() -> Details + use<> {
    let span = |json: &str| {
        let start = json.as_ptr().addr().wrapping_sub(body.as_ptr().addr());
        start..start.wrapping_add(json.len())
    };
    let texts = [
        &row.onset,
        &row.expires,
        &row.area_desc,
        &row.headline,
        &row.description,
        &row.instruction,
        &row.sender_name,
    ];
    let lists = [
        &parameters.headline,
        &parameters.event_motion_description,
        &parameters.max_hail_size,
        &parameters.max_wind_gust,
    ];
    let (texts, lists) = (
        texts.map(|text| span(text.json)),
        lists.map(|list| span(list.json)),
    );
    let body = body.clone();
    move || {
        let json = |span| body.get(span).unwrap_or_default();
        let first_line = |span| List::<String>::new(json(span)).lines().into_iter().next();
        read_details(
            texts.map(|span| Text::new(json(span))),
            lists.map(first_line),
        )
    }
}

fn read_details(texts: [Text; 7], parameters: [Option<String>; 4]) -> Details {
    let [
        onset,
        expires,
        areas,
        headline,
        description,
        instruction,
        sender,
    ] = texts;
    let [forecasters_headline, motion, hail, gusts] = parameters;
    // `Flood Warning issued July 15 at 1:31PM CDT by NWS…` is no headline.
    let headline = headline
        .line()
        .filter(|line| !(line.contains(" issued ") && line.contains(" by ")));
    let headline = forecasters_headline.or(headline).unwrap_or_default();
    Details {
        start: onset.parsed(),
        expires: expires.parsed(),
        areas: areas.line().unwrap_or_default(),
        headline: into_paragraphs(&headline.replace("... ...", "; ")),
        description: into_paragraphs(&description.get().unwrap_or_default()),
        instruction: into_paragraphs(&instruction.get().unwrap_or_default()),
        motion: motion.unwrap_or_default(),
        hail: hail
            .filter(|size| size.parse() != Ok(0.0))
            .as_deref()
            .map(label),
        gusts: gusts.as_deref().map(label),
        sender: sender.label(),
    }
}

/// Keeps one row past the limit and skips the rest: millions of tiny rows would fill the memory.
fn rows_within_limit<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<Option<Vec<Object<Feature<'de>>>>, D::Error> {
    struct Rows;

    impl<'de> Visitor<'de> for Rows {
        type Value = Vec<Object<Feature<'de>>>;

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
