//! The wire format of NWS's alerts, and how its rows become facts.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    alerts::{Alert, Feed, Priority, Standing, Threat, Time, Zone, bulletin, is_civil_event},
    error::Fault,
    place::Area,
    upstream::{
        http::Reply,
        lenient::{Lenient, List, Text, label, parse_object},
    },
};

#[derive(Deserialize)]
struct Collection<'a> {
    #[serde(borrow)]
    features: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
struct Feature<'a> {
    #[serde(borrow)]
    properties: Properties<'a>,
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
    tornado_detection: List<'a, String>,
    max_hail_size: List<'a, String>,
    max_wind_gust: List<'a, String>,
}

pub fn read(reply: &Reply) -> Result<Feed, Fault> {
    let collection: Collection = parse_object(&reply.body)?;
    let rows = collection
        .features
        .ok_or(Fault::BadReply("has no list of alerts"))?;
    let (mut alerts, mut unreadable) = (Vec::new(), 0);
    for row in rows {
        let Ok(Feature { properties: row }) = parse_object(row.get()) else {
            unreadable += 1;
            continue;
        };
        let parameters = row.parameters.get().unwrap_or_default();
        let standing = Standing {
            status: row.status.line().unwrap_or_default(),
            message_type: row.message_type.line().unwrap_or_default(),
            urgency: row.urgency.line().unwrap_or_default(),
            vtec: parameters.vtec.lines(),
        };
        if standing.is_active() {
            match read_alert(&row, &parameters) {
                Some(alert) => alerts.push(alert),
                None => unreadable += 1,
            }
        }
    }
    Feed::new(
        alerts,
        unreadable,
        reply.headers.now(),
        Timestamp::now(),
        reply.headers.age(),
    )
}

/// `None` for a row that says nothing of any hazard.
fn read_alert(row: &Properties, parameters: &Parameters) -> Option<Alert> {
    let first = |list: &List<String>| list.lines().into_iter().next();
    let tagged = |list: &List<String>, tag: &str| {
        list.lines()
            .iter()
            .any(|value| value.eq_ignore_ascii_case(tag))
    };
    let time = |text: &Text| Time::parse(&text.line()?);
    let prose =
        |text: &Text| Some(bulletin::into_paragraphs(&text.get()?)).filter(|text| !text.is_empty());

    let headline = row.headline.line();
    let event = row
        .event
        .label()
        .or_else(|| Some(label(headline.as_ref()?.split_once(" issued ")?.0)));
    let is_civil =
        tagged(&parameters.originator, "CIV") || event.as_deref().is_some_and(is_civil_event);
    let (zones, states) = read_zones(row);
    let alert = Alert {
        start: time(&row.onset),
        end: time(&row.ends),
        zones,
        states,
        priority: Priority::of(event.as_deref(), is_civil),
        event,
        threat: Threat::from_tags(
            &parameters.tornado_damage_threat.lines(),
            &parameters.flash_flood_damage_threat.lines(),
            &parameters.thunderstorm_damage_threat.lines(),
        ),
        is_civil,
        headline: first(&parameters.headline)
            .map(|text| text.replace("... ...", "; "))
            .or(headline),
        description: prose(&row.description),
        instruction: prose(&row.instruction).map(|text| text.replace('\n', " ")),
        tornado_observed: tagged(&parameters.tornado_detection, "OBSERVED"),
        hail: first(&parameters.max_hail_size)
            .filter(|size| size.parse() != Ok(0.0))
            .as_deref()
            .map(label),
        gusts: first(&parameters.max_wind_gust).as_deref().map(label),
        office: row.sender_name.label(),
        sent: time(&row.sent),
        id: row.id.line(),
    };
    let says_something =
        alert.event.is_some() || alert.headline.is_some() || alert.description.is_some();
    (says_something || alert.threat != Threat::Untagged).then_some(alert)
}

/// `areaDesc` names the zones in the order of their codes. Civil alerts may have only SAME codes.
fn read_zones(row: &Properties) -> (Vec<Zone>, Vec<&'static Area>) {
    let geocode = row.geocode.get().unwrap_or_default();
    let in_order: Vec<&Area> = geocode
        .ugc
        .lines()
        .iter()
        .filter_map(|code| Area::of_code(code))
        .collect();
    let mut states = in_order.clone();
    if states.is_empty() {
        states.extend(
            geocode
                .same
                .lines()
                .iter()
                .filter_map(|code| Area::of_same_code(code)),
        );
    }
    states.sort_by_key(|state| state.code);
    states.dedup_by_key(|state| state.code);

    let names = row.area_desc.line().unwrap_or_default();
    let names: Vec<&str> = names
        .split(';')
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect();
    let zone = |(index, name): (usize, &&str)| {
        let state = match states.as_slice() {
            [only] => Some(*only),
            _ => in_order
                .get(index)
                .copied()
                .filter(|_| in_order.len() == names.len()),
        };
        Zone {
            name: name.to_string(),
            state,
        }
    };
    (names.iter().enumerate().map(zone).collect(), states)
}
