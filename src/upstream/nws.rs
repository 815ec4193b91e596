//! api.weather.gov: the questions asked of it, and how its rows become alerts.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::value::RawValue;
use url::Url;

use super::{
    cache::Cache,
    http::{Call, Host, Http, Manners, Reply, url},
    json::{self, Object, label},
};
use crate::{
    alerts::{Alert, Feed, Priority, Threat, Time, Zone, bulletin, is_civil_event},
    error::{Error, Fault},
    place::{Area, County, Spot},
};

static MANNERS: Manners = Manners {
    name: "The National Weather Service",
    accept: "application/geo+json",
    reason_field: "detail",
    forbidden_clears_in: Some(Duration::from_secs(5)),
};
const LONGEST_FEED_LIFETIME: Duration = Duration::from_secs(30);
const COUNTY_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Nws {
    host: Host,
    base: Url,
    feeds: Cache<Feed>,
    counties: Cache<Option<County>>,
}

impl Nws {
    pub fn new(http: &Http, base: Url) -> Self {
        Self {
            host: Host::new(http, &MANNERS, None),
            base,
            feeds: Cache::new(),
            counties: Cache::new(),
        }
    }

    pub async fn nationwide(&self, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        self.active(None, call).await
    }

    pub async fn in_area(&self, area: &Area, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        self.active(Some(("area", area.code)), call).await
    }

    pub async fn in_counties(
        &self,
        counties: &[County],
        call: Call<'_>,
    ) -> Result<Arc<Feed>, Error> {
        let codes: Vec<&str> = counties.iter().map(|county| county.code.as_str()).collect();
        self.active(Some(("zone", &codes.join(","))), call).await
    }

    pub async fn at_point(&self, spot: &Spot, call: Call<'_>) -> Result<Arc<Feed>, Error> {
        self.active(Some(("point", &spot.point.to_string())), call)
            .await
            .map_err(|error| coverage(error, spot))
    }

    /// `None` for coordinates on water.
    pub async fn county_of(&self, spot: &Spot, call: Call<'_>) -> Result<Option<County>, Error> {
        let url = url(&self.base, &["points", &spot.point.to_string()], &[]);
        let county = self
            .host
            .get(url, &self.counties, read_county, call)
            .await
            .map_err(|error| coverage(error, spot))?;
        if county.is_none() && spot.state.is_some() {
            return Err(Error::Argument(format!(
                "NWS gives no county for {}. Ask for its county by name.",
                spot.short_label()
            )));
        }
        Ok(Option::clone(&county))
    }

    /// No `message_type` filter: a third of active alerts are updates, emergencies among them.
    async fn active(
        &self,
        place: Option<(&str, &str)>,
        call: Call<'_>,
    ) -> Result<Arc<Feed>, Error> {
        let query: Vec<(&str, &str)> = [("status", "actual")].into_iter().chain(place).collect();
        self.host
            .get(
                url(&self.base, &["alerts", "active"], &query),
                &self.feeds,
                read_feed,
                call,
            )
            .await
    }
}

/// Tells NWS's two ways of refusing a point from a failure.
fn coverage(error: Error, spot: &Spot) -> Error {
    match &error {
        Error::Service {
            fault:
                Fault::Status {
                    code: 400 | 404,
                    reason: Some(reason),
                    ..
                },
            ..
        } if reason.contains("out of bounds") || reason.contains("requested point") => {
            Error::NotCovered(spot.short_label())
        }
        _ => error,
    }
}

#[derive(Deserialize)]
struct Collection<Row> {
    features: Option<Vec<Row>>,
}

#[derive(Default, Deserialize)]
struct Feature<'a> {
    #[serde(borrow)]
    properties: Object<'a>,
}

fn read_county(reply: &Reply) -> Result<(Option<County>, Duration), Fault> {
    let Feature { properties: point } = json::parse(&reply.body)?;
    let county = point
        .line("county")
        .and_then(|link| County::from_nws(link.rsplit('/').next()?));
    if county.is_none() && point.line("type").as_deref() != Some("marine") {
        return Err(Fault::BadReply("names no county for the place"));
    }
    Ok((county, COUNTY_LIFETIME))
}

fn read_feed(reply: &Reply) -> Result<(Feed, Duration), Fault> {
    // A sound feed is read in one pass. Going row by row, to save what a damaged one has, scans it again.
    if let Ok(Collection {
        features: Some(rows),
    }) = json::parse(&reply.body)
    {
        return read_rows(rows, reply);
    }
    let body = String::from_utf8_lossy(&reply.body);
    let Collection::<&RawValue> { features } = json::parse(body.as_bytes())?;
    let rows = features.ok_or(Fault::BadReply("has no list of alerts"))?;
    read_rows(
        rows.iter()
            .map(|row| json::parse(row.get().as_bytes()).unwrap_or_default()),
        reply,
    )
}

fn read_rows<'a>(
    rows: impl IntoIterator<Item = Feature<'a>>,
    reply: &Reply,
) -> Result<(Feed, Duration), Fault> {
    let (mut alerts, mut unreadable) = (Vec::new(), 0);
    for Feature { properties: row } in rows {
        let parameters: Object = row.get("parameters").unwrap_or_default();
        if is_active(&row, &parameters) {
            match read_alert(&row, &parameters) {
                Some(alert) => alerts.push(alert),
                None => unreadable += 1,
            }
        }
    }
    let received = Timestamp::now();
    let feed = Feed::new(
        alerts,
        unreadable,
        reply.date().unwrap_or(received),
        received,
        reply.age(),
    )?;
    Ok((feed, reply.freshness().min(LONGEST_FEED_LIFETIME)))
}

/// Cancelled and replaced rows stay in the active feed. Only a positive sign drops a row.
fn is_active(row: &Object, parameters: &Object) -> bool {
    let says = |key, values: &[&str]| {
        row.line(key).is_some_and(|found| {
            values
                .iter()
                .any(|value| value.eq_ignore_ascii_case(&found))
        })
    };
    // `/O.CAN.KBOX.…`: the class (T is a test), then the action.
    let is_over = |code: &String| {
        code.starts_with("/T.") || matches!(code.split('.').nth(1), Some("CAN" | "UPG"))
    };
    let vtec = parameters.lines("VTEC");
    !(says("status", &["Test", "Exercise", "System", "Draft"])
        || says("messageType", &["Cancel"])
        || says("urgency", &["Past"])
        || (!vtec.is_empty() && vtec.iter().all(is_over)))
}

/// `None` for a row that says nothing of any hazard.
fn read_alert(row: &Object, parameters: &Object) -> Option<Alert> {
    let parameter = |key| parameters.lines(key).into_iter().next();
    let tagged = |key, tag: &str| {
        parameters
            .lines(key)
            .iter()
            .any(|value| value.eq_ignore_ascii_case(tag))
    };
    let any_damage = |tag| {
        [
            "tornadoDamageThreat",
            "flashFloodDamageThreat",
            "thunderstormDamageThreat",
        ]
        .iter()
        .any(|key| tagged(key, tag))
    };
    let time = |key| Time::parse(&row.line(key)?);
    let prose =
        |key| Some(bulletin::unwrap(&row.get::<String>(key)?)).filter(|text| !text.is_empty());

    let headline = row.line("headline");
    let event = row
        .label("event")
        .or_else(|| Some(label(headline.as_ref()?.split_once(" issued ")?.0)));
    let is_civil = tagged("EAS-ORG", "CIV") || event.as_deref().is_some_and(is_civil_event);
    let (zones, states) = read_zones(row);
    let alert = Alert {
        start: time("onset"),
        end: time("ends"),
        zones,
        states,
        priority: Priority::of(event.as_deref(), is_civil),
        event,
        threat: match () {
            () if tagged("tornadoDamageThreat", "CATASTROPHIC") => Threat::TornadoEmergency,
            () if tagged("flashFloodDamageThreat", "CATASTROPHIC") => Threat::FlashFloodEmergency,
            () if any_damage("DESTRUCTIVE") => Threat::Destructive,
            () if any_damage("CONSIDERABLE") => Threat::Considerable,
            () => Threat::Untagged,
        },
        is_civil,
        headline: parameter("NWSheadline")
            .map(|text| text.replace("... ...", "; "))
            .or(headline),
        description: prose("description"),
        instruction: prose("instruction").map(|text| text.replace('\n', " ")),
        tornado_observed: tagged("tornadoDetection", "OBSERVED"),
        hail: parameter("maxHailSize")
            .filter(|size| size.parse() != Ok(0.0))
            .as_deref()
            .map(label),
        gusts: parameter("maxWindGust").as_deref().map(label),
        office: row.label("senderName"),
        sent: time("sent"),
        id: row.line("id"),
    };
    let says_something =
        alert.event.is_some() || alert.headline.is_some() || alert.description.is_some();
    (says_something || alert.threat != Threat::Untagged).then_some(alert)
}

/// `areaDesc` names the zones in the order of their codes. Civil alerts may have only SAME codes.
fn read_zones(row: &Object) -> (Vec<Zone>, Vec<&'static Area>) {
    let geocode: Object = row.get("geocode").unwrap_or_default();
    let in_order: Vec<&Area> = geocode
        .lines("UGC")
        .iter()
        .filter_map(|code| Area::of_code(code))
        .collect();
    let mut states = in_order.clone();
    if states.is_empty() {
        states.extend(
            geocode
                .lines("SAME")
                .iter()
                .filter_map(|code| Area::of_same_code(code)),
        );
    }
    states.sort_by_key(|state| state.code);
    states.dedup_by_key(|state| state.code);

    let names = row.line("areaDesc").unwrap_or_default();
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
