//! The wire format of NWS's alerts, and how its rows become facts.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, OnceLock},
};

use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, value::RawValue};

use crate::{
    alerts::{
        Alert, Emergency, Feed, Importance, MAX_ROW_MIB, Mark, Priority, Prose, Validity, is_civil,
        stock_headline_event,
    },
    error::Fault,
    place::Code,
    upstream::{
        geojson::Geometry,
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
struct Feature<'a> {
    #[serde(borrow)]
    properties: Properties<'a>,
    geometry: Lenient<Geometry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Properties<'a> {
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
    #[serde(borrow)]
    parameters: Lenient<Tags<'a>>,
}

/// A row's tags, each still as JSON. One is decoded only when it is asked for, so one that is
/// broken, say by half an emoji, costs only itself.
#[derive(Default, Deserialize)]
struct Tags<'a>(#[serde(borrow)] BTreeMap<String, &'a RawValue>);

impl Tags<'_> {
    /// A tag's list of strings, or the one string in its place, as one text. `None` if it is
    /// missing, broken or blank.
    fn text(&self, name: &str) -> Option<String> {
        let values = match serde_json::from_str(self.0.get(name)?.get()).ok()? {
            Value::Array(values) => values,
            other => vec![other],
        };
        let strings: Vec<&str> = values.iter().filter_map(Value::as_str).collect();
        let text = strings.join(" ").trim().to_owned();
        (!text.is_empty()).then_some(text)
    }
}

#[derive(Deserialize)]
struct Reference {
    identifier: String,
}

/// Each row is read on its own, so that a damaged one hides no other.
pub fn read(reply: Reply) -> Result<Feed, Fault> {
    // Millions of tiny rows would fill the memory, so a large reply's are counted before any is kept.
    if reply.body.len() > LARGE_REPLY_SIZE {
        Page::<IgnoredAny>::read(reply.body)?;
    }
    let page = Page::<&RawValue>::read(reply.body)?;
    let mut alerts = Vec::new();
    for row in &page.rows {
        alerts.extend(read_alert(row.get()).map(Arc::new));
    }
    Ok(Feed {
        unreadable: page.rows.len() - alerts.len(),
        rows: alerts,
        has_more_pages: page.has_next,
        now: reply.headers.now(),
        received: reply.headers.received,
        age: reply.headers.age(),
    })
}

struct Page<Row> {
    rows: Vec<Row>,
    has_next: bool,
}

impl<'a, Row: Deserialize<'a>> Page<Row> {
    fn read(body: &'a str) -> Result<Self, Fault> {
        let collection: Collection<Row> = parse_object(body)?;
        let Some(rows) = collection.features else {
            return Err(Fault::BadReply("has no list of alerts"));
        };
        if rows.len() > MAX_ROWS {
            return Err(Fault::TooLarge("20,000 alerts"));
        }
        let has_next = collection
            .pagination
            .get("next")
            .is_some_and(Value::is_string);
        Ok(Self { rows, has_next })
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

    let row_headline = row.headline.unwrap_or_default();
    let mut event = label(row.event);
    let mut headlines = Vec::new();
    match stock_headline_event(&row_headline) {
        Some(name) if event.is_empty() => event = label(Some(name.into())),
        Some(_) => {}
        None => headlines.push(row_headline),
    }
    headlines.extend(tags.text("NWSheadline"));
    headlines.dedup();

    let is_civil = is_civil(&event, tags.text("EAS-ORG").as_deref());
    let emergency = Emergency::of(
        tags.text("tornadoDamageThreat"),
        tags.text("flashFloodDamageThreat"),
    );
    let priority = match emergency {
        Some(emergency) => Priority::Emergency(emergency),
        None => Priority::of(&event, is_civil),
    };
    let mut marks = BTreeSet::new();
    for name in MARKING_TAGS {
        marks.extend(tags.text(name).as_deref().and_then(Mark::of_tag));
    }
    if is_civil && label(row.response.0).eq_ignore_ascii_case("Evacuate") {
        marks.insert(Mark::Evacuate);
    }
    let references = row.references.0.unwrap_or_default().into_iter();
    let alert = Alert {
        id: row.id.unwrap_or_default(),
        importance: Importance::of(&event, priority, is_civil),
        priority,
        event,
        marks,
        validity: Validity {
            status: label(row.status),
            message_type: label(row.message_type),
            urgency: label(row.urgency),
            vtec: tags.text("VTEC").unwrap_or_default(),
            references: references.map(|earlier| earlier.identifier).collect(),
            product: tags.text("AWIPSidentifier").unwrap_or_default(),
        },
        sent: row.sent.0,
        start: row.onset.0,
        end: row.ends.0,
        expires: row.expires.0,
        zones: read_codes(row.geocode.get("UGC"), Code::from_ugc).unwrap_or_default(),
        counties: read_codes(row.geocode.get("SAME"), Code::from_same).unwrap_or_default(),
        polygon: feature.geometry.0.and_then(Geometry::outline),
        prose: Prose {
            areas: row.area_desc.unwrap_or_default(),
            headline: headlines.join("\n\n"),
            description: row.description.unwrap_or_default(),
            instruction: row.instruction.unwrap_or_default(),
            phone_alert: tags.text("CMAMtext").unwrap_or_default(),
        },
        paragraphs: OnceLock::new(),
        motion: tags.text("eventMotionDescription").unwrap_or_default(),
        sender: label(row.sender_name),
    };
    alert.tells_of_a_hazard().then_some(alert)
}

/// All of a list's codes, or none. Without a code that cannot be read, the list would pass for the
/// alert's whole area. With no list, the alert is placed by its other one, or is shown everywhere.
fn read_codes(list: Option<&Value>, parse: fn(&str) -> Option<Code>) -> Option<Vec<Code>> {
    let codes = list?.as_array()?.iter();
    codes.map(|code| parse(code.as_str()?.trim())).collect()
}
