//! The wire format of NWS's alerts, and how its rows become facts.

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::lists::{Lists, Name};
use crate::{
    alerts::{
        Alert, Emergency, Feed, Importance, Mark, Priority, Prose, Validity, is_civil,
        stock_headline_event,
    },
    error::{FetchError, MAX_ROW_MIB},
    geo::Code,
    upstream::{
        geojson::Geometry,
        http::Reply,
        json::{Lenient, label, parse_object},
    },
};

const MARKING_TAGS: [Name; 5] = [
    Name::TornadoDamageThreat,
    Name::FlashFloodDamageThreat,
    Name::ThunderstormDamageThreat,
    Name::SnowSquallImpact,
    Name::TornadoDetection,
];
const MAX_ROWS: usize = 20_000;
/// The most that is kept of a row.
const MAX_ROW_SIZE: usize = MAX_ROW_MIB << 20;
/// The most JSON that is read in one go, whether it is a whole feed or one row of a larger one.
const MAX_JSON_AT_ONCE: usize = 4 << 20;

#[derive(Deserialize)]
struct Collection<Row> {
    features: Option<Vec<Row>>,
    pagination: Lenient<Pagination>,
}

#[derive(Deserialize)]
struct Pagination {
    next: Option<IgnoredAny>,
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
    geocode: Lenient<Lists<LENIENT>, LENIENT>,
    /// Its tags.
    parameters: Lenient<Lists<LENIENT>, LENIENT>,
}

#[derive(Deserialize)]
struct Reference {
    identifier: String,
}

pub fn read(reply: Reply) -> Result<Feed, FetchError> {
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

/// The fast path, for a feed with no malformed field. Reading row by row scans each row three
/// times.
fn read_in_one_pass(body: &str) -> Option<Page<ReadRow>> {
    if body.len() > MAX_JSON_AT_ONCE {
        return None;
    }
    Page::read(body).ok()
}

/// Each row is read on its own, so that a damaged one hides no other.
fn read_row_by_row(body: &str) -> Result<Page<ReadRow>, FetchError> {
    // Millions of tiny rows would fill the memory, so a large reply's are counted before any is kept.
    if body.len() > MAX_JSON_AT_ONCE {
        Page::<IgnoredAny>::read(body)?;
    }
    let Page { rows, has_next } = Page::<&RawValue>::read(body)?;
    let rows = rows
        .iter()
        .map(|row| ReadRow(read_row_leniently(row.get())));
    Ok(Page {
        rows: rows.collect(),
        has_next,
    })
}

fn read_row_leniently(json: &str) -> Option<Arc<Alert>> {
    if json.len() > MAX_JSON_AT_ONCE {
        return None;
    }
    read_alert(serde_json::from_str::<Feature<true>>(json).ok()?)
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
    fn read(body: &'a str) -> Result<Self, FetchError> {
        let collection: Collection<Row> = parse_object(body)?;
        let Some(rows) = collection.features else {
            return Err(FetchError::BadReply("has no list of alerts"));
        };
        if rows.len() > MAX_ROWS {
            return Err(FetchError::TooLarge("20,000 alerts"));
        }
        let has_next = collection
            .pagination
            .0
            .is_some_and(|links| links.next.is_some());
        Ok(Self { rows, has_next })
    }
}

fn read_alert<const LENIENT: bool>(feature: Feature<LENIENT>) -> Option<Arc<Alert>> {
    let row = feature.properties;
    let tags = row.parameters.0.unwrap_or_default();
    let geocode = row.geocode.0.unwrap_or_default();

    let row_headline = row.headline.unwrap_or_default();
    let mut event = label(row.event);
    let mut headlines = Vec::new();
    match stock_headline_event(&row_headline) {
        Some(name) if event.is_empty() => event = label(Some(name.into())),
        Some(_) => {}
        None => headlines.push(row_headline),
    }
    headlines.extend(tags.text(Name::Headline));
    headlines.dedup();

    let is_civil = is_civil(&event, tags.text(Name::Originator).as_deref());
    let emergency = Emergency::of(
        tags.text(Name::TornadoDamageThreat),
        tags.text(Name::FlashFloodDamageThreat),
    );
    let priority = match emergency {
        Some(emergency) => Priority::Emergency(emergency),
        None => Priority::of(&event, is_civil),
    };
    let mut marks = BTreeSet::new();
    for tag in MARKING_TAGS {
        marks.extend(tags.get(tag).flatten().filter_map(Mark::of_tag));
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
            vtec: tags.text(Name::Vtec).unwrap_or_default(),
            references: references.map(|earlier| earlier.identifier).collect(),
            product: tags.text(Name::Product).unwrap_or_default(),
        },
        sent: row.sent.0,
        start: row.onset.0,
        end: row.ends.0,
        expires: row.expires.0,
        zones: read_codes(geocode.get(Name::Zones), Code::from_ugc),
        counties: read_codes(geocode.get(Name::Counties), Code::from_same),
        polygon: feature.geometry.0.and_then(Geometry::outline),
        prose: Prose {
            areas: row.area_desc.unwrap_or_default(),
            headline: headlines.join("\n\n"),
            description: row.description.unwrap_or_default(),
            instruction: row.instruction.unwrap_or_default(),
            phone_alert: tags.text(Name::PhoneAlert).unwrap_or_default(),
        },
        paragraphs: OnceLock::new(),
        motion: tags.text(Name::EventMotionDescription).unwrap_or_default(),
        sender: label(row.sender_name),
    };
    (alert.describes_a_hazard() && alert.size() <= MAX_ROW_SIZE).then(|| Arc::new(alert))
}

/// All of a list's codes, or none. Without a code that cannot be read, the list would pass for the
/// alert's whole area. With no list, the alert is placed by its other one, or is shown everywhere.
fn read_codes<'a>(
    list: impl Iterator<Item = Option<&'a str>>,
    parse: fn(&str) -> Option<Code>,
) -> Vec<Code> {
    let codes: Option<Vec<Code>> = list.map(|code| parse(code?.trim())).collect();
    codes.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;

    /// A row's JSON, with some of these fields and values. `HUGE` stands for a text of over 1 MiB.
    fn any_row() -> impl Strategy<Value = String> {
        let fields = vec![
            r#""event": "Tornado Warning""#,
            r#""description": "Take cover.""#,
            r#""instruction": "HUGE""#,
            r#""unused": "HUGE""#,
            r#""sent": "2025-05-06T15:45:00-05:00""#,
            r#""ends": "soon""#,
            r#""geocode": {"UGC": ["OKC027"], "SAME": [null], "UGC": ["OKC051"]}"#,
            r#""parameters": {"tornadoDamageThreat": ["CATASTROPHIC"], "VTEC": [null], "x": "HUGE"}"#,
        ];
        let shapes = vec![
            r#"{"properties": {FIELDS}}"#,
            r#"{"properties": {FIELDS}, "geometry": {"type": "Polygon", "coordinates": [[[0,0],[1,0],[1,1]]]}}"#,
            r#"{"properties": {FIELDS}, "geometry": {"type": "Polygon", "coordinates": [[[0]]]}}"#,
            "[{FIELDS}, null]",
        ];
        (proptest::sample::subsequence(fields, 1..5), select(shapes))
            .prop_map(|(fields, shape)| shape.replace("FIELDS", &fields.join(",")))
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(120))]

        #[test]
        fn a_feed_that_can_be_read_in_one_pass_reads_the_same_row_by_row(rows in vec(any_row(), 1..3)) {
            let body = format!(r#"{{"features": [{}]}}"#, rows.join(","));
            let body = body.replace("HUGE", &"x".repeat(MAX_ROW_SIZE + 1));
            let at_once = read_in_one_pass(&body);
            prop_assume!(at_once.is_some());
            let in_turn = read_row_by_row(&body).unwrap().rows;
            prop_assert_eq!(in_turn.len(), rows.len());
            for (one, other) in at_once.unwrap().rows.iter().zip(&in_turn) {
                let [one, other] = [one, other].map(|row| row.0.as_ref().map(|alert| (alert.identity(), &alert.polygon)));
                prop_assert!(one == other);
            }
        }
    }
}
