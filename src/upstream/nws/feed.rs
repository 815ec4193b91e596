//! The wire format of NWS's alerts, and how its rows become facts.

use std::{
    collections::BTreeSet,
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
const MAX_ROW_SIZE: usize = MAX_ROW_MIB << 20;
const LARGE_REPLY_SIZE: usize = 4 << 20;

#[derive(Deserialize)]
struct Collection<Row> {
    features: Option<Vec<Row>>,
    #[serde(default)]
    pagination: Value,
}

#[derive(Deserialize)]
struct Feature<const LENIENT: bool> {
    properties: Properties<LENIENT>,
    geometry: Lenient<Geometry, LENIENT>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Properties<const LENIENT: bool> {
    id: Option<String>,
    area_desc: Option<String>,
    sent: Lenient<Timestamp, LENIENT>,
    onset: Lenient<Timestamp, LENIENT>,
    expires: Lenient<Timestamp, LENIENT>,
    ends: Lenient<Timestamp, LENIENT>,
    status: Option<String>,
    message_type: Option<String>,
    urgency: Option<String>,
    response: Lenient<String, LENIENT>,
    references: Lenient<Vec<Reference>, LENIENT>,
    event: Option<String>,
    sender_name: Option<String>,
    headline: Option<String>,
    description: Option<String>,
    instruction: Option<String>,
    /// Lists of codes, by their kind.
    #[serde(default)]
    geocode: Value,
    parameters: Lenient<Tags<LENIENT>, LENIENT>,
}

/// The tags that are read. One that is broken, say by half an emoji, costs only itself.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tags<const LENIENT: bool> {
    #[serde(rename = "NWSheadline")]
    headline: Tag<LENIENT>,
    #[serde(rename = "CMAMtext")]
    phone_alert: Tag<LENIENT>,
    #[serde(rename = "VTEC")]
    vtec: Tag<LENIENT>,
    #[serde(rename = "AWIPSidentifier")]
    product: Tag<LENIENT>,
    #[serde(rename = "EAS-ORG")]
    originator: Tag<LENIENT>,
    event_motion_description: Tag<LENIENT>,
    tornado_damage_threat: Tag<LENIENT>,
    flash_flood_damage_threat: Tag<LENIENT>,
    thunderstorm_damage_threat: Tag<LENIENT>,
    snow_squall_impact: Tag<LENIENT>,
    tornado_detection: Tag<LENIENT>,
}

type Tag<const LENIENT: bool> = Lenient<Value, LENIENT>;

impl<const LENIENT: bool> Tag<LENIENT> {
    /// Its list of strings, or the one string in its place, as one text. `None` if it is missing,
    /// broken or blank.
    fn text(&self) -> Option<String> {
        let values = match self.0.as_ref()? {
            Value::Array(values) => values,
            other => std::slice::from_ref(other),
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

pub fn read(reply: Reply) -> Result<Feed, Fault> {
    let page = match read_in_one_pass(reply.body) {
        Some(page) => page,
        None => read_row_by_row(reply.body)?,
    };
    let row_count = page.rows.len();
    let alerts: Vec<Arc<Alert>> = page.rows.into_iter().filter_map(|row| row.0).collect();
    Ok(Feed {
        unreadable: row_count - alerts.len(),
        rows: alerts,
        has_more_pages: page.has_next,
        now: reply.headers.now(),
        received: reply.headers.received,
        age: reply.headers.age(),
    })
}

/// A feed with nothing odd in it, as nearly every one is. The other way scans each row three times.
fn read_in_one_pass(body: &str) -> Option<Page<ReadRow>> {
    if body.len() > LARGE_REPLY_SIZE {
        return None;
    }
    Page::read(body).ok()
}

/// Each row is read on its own, so that a damaged one hides no other.
fn read_row_by_row(body: &str) -> Result<Page<ReadRow>, Fault> {
    // Millions of tiny rows would fill the memory, so a large reply's are counted before any is kept.
    if body.len() > LARGE_REPLY_SIZE {
        Page::<IgnoredAny>::read(body)?;
    }
    let Page { rows, has_next } = Page::<&RawValue>::read(body)?;
    let rows = rows.iter().map(|row| ReadRow(read_odd_row(row.get())));
    Ok(Page {
        rows: rows.collect(),
        has_next,
    })
}

fn read_odd_row(json: &str) -> Option<Arc<Alert>> {
    if json.len() > MAX_ROW_SIZE {
        return None;
    }
    read_alert(parse_object::<Feature<true>>(json).ok()?)
}

/// `None` for a row that is too large, is damaged, or says nothing of any hazard.
#[derive(Deserialize)]
#[serde(from = "Feature<false>")]
struct ReadRow(Option<Arc<Alert>>);

impl From<Feature<false>> for ReadRow {
    fn from(feature: Feature<false>) -> Self {
        Self(read_alert(feature))
    }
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

fn read_alert<const LENIENT: bool>(feature: Feature<LENIENT>) -> Option<Arc<Alert>> {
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
    headlines.extend(tags.headline.text());
    headlines.dedup();

    let is_civil = is_civil(&event, tags.originator.text().as_deref());
    let emergency = Emergency::of(
        tags.tornado_damage_threat.text(),
        tags.flash_flood_damage_threat.text(),
    );
    let priority = match emergency {
        Some(emergency) => Priority::Emergency(emergency),
        None => Priority::of(&event, is_civil),
    };
    let mut marks = BTreeSet::new();
    for tag in [
        &tags.tornado_damage_threat,
        &tags.flash_flood_damage_threat,
        &tags.thunderstorm_damage_threat,
        &tags.snow_squall_impact,
        &tags.tornado_detection,
    ] {
        marks.extend(tag.text().as_deref().and_then(Mark::of_tag));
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
            vtec: tags.vtec.text().unwrap_or_default(),
            references: references.map(|earlier| earlier.identifier).collect(),
            product: tags.product.text().unwrap_or_default(),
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
            phone_alert: tags.phone_alert.text().unwrap_or_default(),
        },
        paragraphs: OnceLock::new(),
        motion: tags.event_motion_description.text().unwrap_or_default(),
        sender: label(row.sender_name),
    };
    (alert.tells_of_a_hazard() && alert.size() <= MAX_ROW_SIZE).then(|| Arc::new(alert))
}

/// All of a list's codes, or none. Without a code that cannot be read, the list would pass for the
/// alert's whole area. With no list, the alert is placed by its other one, or is shown everywhere.
fn read_codes(list: Option<&Value>, parse: fn(&str) -> Option<Code>) -> Option<Vec<Code>> {
    let codes = list?.as_array()?.iter();
    codes.map(|code| parse(code.as_str()?.trim())).collect()
}
