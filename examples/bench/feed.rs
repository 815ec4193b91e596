//! An invented nationwide feed, and the services that go with it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::{Value, json};

use crate::{
    common::support::{
        fixtures::{boxed, row},
        hurricanes::{KEY_MESSAGES, basin, storm},
        mock::{Reply, Request},
        services::{Services, risk_map, stations},
    },
    report,
};

/// Each state's letters, and its digits in a county's code.
#[rustfmt::skip]
const STATES: [(&str, &str); 9] = [
    ("OK", "40"), ("TX", "48"), ("KS", "20"), ("MO", "29"), ("GA", "13"), ("IA", "19"),
    ("OH", "39"), ("NC", "37"), ("CO", "08"),
];
const EVENTS: [&str; 5] = [
    "Flash Flood Warning",
    "Flood Warning",
    "Flood Watch",
    "Wind Advisory",
    "Heat Advisory",
];
const WORDS: [&str; 9] = [
    "water",
    "roads",
    "will",
    "rise",
    "near",
    "low",
    "the",
    "creek\nand",
    "tonight.",
];

/// The services, with `count` alerts that may be cached for `max_age` seconds.
/// A server that asks for one state gets only that state's.
pub fn services(count: usize, max_age: u8) -> impl Fn(&Request) -> Reply + Clone + use<> {
    let rows: Vec<Value> = (0..count).map(alert).collect();
    let oklahoma: Vec<Value> = rows.iter().step_by(STATES.len()).cloned().collect();
    let [nation, state, point] = [&rows[..], &oklahoma, &[]]
        .map(|rows| Reply::feed(rows).header("Cache-Control", &format!("max-age={max_age}")));
    report(
        &format!("feed of {count} alerts"),
        nation.size() as f64 / 1e6,
        "MB",
    );
    let [feed, state, point] = [nation, state, point].map(Reply::gzipped);
    report("  gzipped", feed.size() as f64 / 1e6, "MB");

    let mut services = Services {
        feed,
        point,
        ..Services::calm()
    };
    let risks = risk_map(1, &[("TSTM", 8.0), ("MRGL", 4.0), ("SLGT", 2.0)]);
    services.outlook.insert("day1otlk_cat", Reply::json(&risks));
    let storms = [
        storm("Yan", 2.0, KEY_MESSAGES),
        storm("Zed", 15.0, KEY_MESSAGES),
    ];
    services
        .basins
        .insert("at", basin(&storms.concat()).gzipped());
    move |request: &Request| {
        if request.target.contains("area") {
            return state.clone();
        }
        // Each town has its own grid cell and station, so that none is cached from another town's answer.
        let own = BuildHasherDefault::<DefaultHasher>::default().hash_one(&request.target) as u16;
        if request.target.starts_with("/points/") {
            return Reply::json(
                &json!({"properties": {"gridId": "OUN", "gridX": own, "gridY": 88}}),
            );
        }
        if request.target.contains("/stations?") {
            let mut list = stations(35.35, -97.49);
            list["features"][0]["properties"]["stationIdentifier"] = json!(format!("K{own}"));
            return Reply::json(&list);
        }
        services.reply(request)
    }
}

/// The same on every run.
fn random(row: usize, part: usize) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((row, part))
}

fn prose(row: usize, length: usize) -> String {
    let mut words = Vec::new();
    for part in length..2 * length {
        words.push(WORDS[random(row, part) as usize % WORDS.len()]);
    }
    words.join(" ")
}

fn id(row: usize, part: usize) -> String {
    format!(
        "urn:oid:2.49.0.1.840.0.{:016x}{:016x}.001.1",
        random(row, part),
        random(row, part + 1)
    )
}

fn link(path: &str) -> String {
    format!("https://api.weather.gov/{path}")
}

/// A row with the size, the variety and the share of polygons that real ones have.
fn alert(number: usize) -> Value {
    let (state, digits) = STATES[number % STATES.len()];
    let (mut names, mut counties, mut zones) = (Vec::new(), Vec::new(), Vec::new());
    for next in 0..5 {
        let county = (number + next) % 30 * 2 + 1;
        names.push(format!("Sample Zone {county}"));
        counties.push(format!("0{digits}{county:03}"));
        zones.push(format!("{state}Z{county:03}"));
    }
    let zone_links: Vec<String> = zones
        .iter()
        .map(|zone| link(&format!("zones/forecast/{zone}")))
        .collect();
    let [what, place, impacts, advice, headline] =
        [20, 10, 120, 40, 12].map(|length| prose(number, length));
    let (own_id, earlier_id) = (id(number, 0), id(number, 2));
    let changes = json!({
        "@id": link(&format!("alerts/{own_id}")),
        "id": own_id,
        "areaDesc": names.join("; "),
        "geocode": {"SAME": counties, "UGC": zones},
        "affectedZones": zone_links,
        "references": [{
            "@id": link(&format!("alerts/{earlier_id}")),
            "identifier": earlier_id,
            "sent": "2025-05-06T12:00:00-05:00",
        }],
        "description": format!("* WHAT...{what}\n\n* WHERE...{place}\n\n* IMPACTS...{impacts}"),
        "instruction": advice,
        "parameters": {
            "AWIPSidentifier": ["NPWOUN"],
            "NWSheadline": [headline.replace('\n', " ").to_uppercase()],
            "BLOCKCHANNEL": ["EAS", "NWEM", "CMAS"],
            "VTEC": [format!("/O.CON.KOUN.FA.W.{number:04}.250506T2045Z-250506T2200Z/")],
            "expiredReferences": [format!("{} {}", id(number, 4), id(number, 6))],
        },
    });
    let row = row(EVENTS[number % EVENTS.len()], "", changes);
    // Only the flash flood warnings have a polygon.
    if !number.is_multiple_of(EVENTS.len()) {
        return row;
    }
    let (south, west) = (30.0 + (number % 13) as f64, -104.0 + (number % 23) as f64);
    boxed(row, [south, south + 0.3], [west, west + 0.4])
}
