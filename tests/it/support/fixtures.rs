//! Invented alerts in NWS's format, for an invented afternoon in Oklahoma.

use serde_json::{Value, json};

/// The Oklahoma counties that fixtures name. Any other name stands in Cleveland County.
const COUNTIES: [(&str, &str); 6] = [
    ("Caddo", "015"),
    ("Carter", "019"),
    ("Grady", "051"),
    ("McClain", "087"),
    ("Murray", "099"),
    ("Tulsa", "143"),
];

/// An alert in one Oklahoma county, running from 3:45 to 5:00 PM. `changes` replace its properties.
pub fn row(event: &str, county: &str, changes: Value) -> Value {
    let known = COUNTIES.iter().find(|(name, _)| *name == county);
    let number = known.map_or("027", |(_, number)| number);
    let mut row = json!({
        "type": "Feature",
        "geometry": null,
        "properties": {
            "id": format!("urn:oid:sample.{event}.{county}"),
            "areaDesc": format!("{county}, OK"),
            "geocode": {"SAME": [format!("040{number}")], "UGC": [format!("OKC{number}")]},
            "references": [],
            "sent": "2025-05-06T15:45:00-05:00",
            "effective": "2025-05-06T15:45:00-05:00",
            "onset": "2025-05-06T15:45:00-05:00",
            "expires": "2025-05-06T16:30:00-05:00",
            "ends": "2025-05-06T17:00:00-05:00",
            "status": "Actual",
            "messageType": "Alert",
            "category": "Met",
            "severity": "Severe",
            "certainty": "Likely",
            "urgency": "Immediate",
            "event": event,
            "senderName": "NWS Norman OK",
            "headline": format!("{event} issued May 6 at 3:45PM CDT by NWS Norman OK"),
            "description": format!("* WHAT...Sample hazard in {county}.\n\n* IMPACTS...Sample impacts."),
            "instruction": null,
            "parameters": {},
        },
    });
    row["properties"]
        .as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    row
}

pub fn plain(event: &str, county: &str) -> Value {
    row(event, county, json!({}))
}

/// The row that NWS sends every ten minutes, which shows a feed to be fresh.
pub fn keep_alive() -> Value {
    row(
        "Test Message",
        "Test",
        json!({"status": "Test", "sent": "2025-05-06T20:55:00+00:00"}),
    )
}

/// The row with a box for its polygon.
pub fn boxed(mut row: Value, latitudes: [f64; 2], longitudes: [f64; 2]) -> Value {
    row["geometry"] = json!({"type": "Polygon", "coordinates": [ring(latitudes, longitudes)]});
    row
}

/// The corners of a box, as GeoJSON has them.
pub fn ring([south, north]: [f64; 2], [west, east]: [f64; 2]) -> [[f64; 2]; 5] {
    [
        [west, south],
        [east, south],
        [east, north],
        [west, north],
        [west, south],
    ]
}

/// Over Moore, and coming from the southwest.
pub fn tornado_emergency(county: &str) -> Value {
    let row = row(
        "Tornado Warning",
        county,
        json!({
            "messageType": "Update",
            "description": "TOROUN\n\n...A TORNADO WARNING REMAINS IN EFFECT UNTIL 500 PM CDT...\n\n\
                At 357 PM CDT, a large tornado was on the ground near Newcastle,\nmoving northeast at 30 mph.\n\n\
                HAZARD...Deadly tornado.\n\nSOURCE...Spotters.\n\nIMPACT...Homes in its path may be\ndestroyed.",
            "instruction": "TAKE COVER NOW! Go to a basement, or an inner room on the\nlowest floor.",
            "parameters": {
                "NWSheadline": ["TORNADO EMERGENCY FOR MOORE"],
                "tornadoDamageThreat": ["CATASTROPHIC"],
                "tornadoDetection": ["OBSERVED"],
                "maxHailSize": ["2.00"],
                "eventMotionDescription": ["2025-05-06T20:57:00-00:00...storm...220DEG...26KT...35.26,-97.59"],
            },
        }),
    );
    boxed(row, [35.25, 35.38], [-97.62, -97.46])
}

pub fn tornado_watch() -> Value {
    row(
        "Tornado Watch",
        "Cleveland",
        json!({
            "areaDesc": "Cleveland, OK; Grady, OK; McClain, OK; Oklahoma, OK",
            "geocode": {"UGC": ["OKC027", "OKC051", "OKC087", "OKC109"], "SAME": ["040027", "040051", "040087", "040109"]},
            "severity": "Extreme",
            "ends": "2025-05-06T22:00:00-05:00",
            "description": "TORNADO WATCH 200 IS IN EFFECT UNTIL 10 PM CDT\n\nTHIS INCLUDES THE CITIES OF MOORE AND NORMAN.",
        }),
    )
}

/// Newest first, as NWS sends them: seven active alerts, and four rows that only look like it.
pub fn storm_day() -> Vec<Value> {
    let turn_around = "Stay off flooded roads. Moving water can carry a car\naway in seconds.";
    vec![
        row(
            "Wind Advisory",
            "Harper",
            json!({
                "areaDesc": "Clark; Harper; Woods",
                "geocode": {"UGC": ["KSZ088", "OKZ004", "OKZ005"], "SAME": ["020025", "040059", "040151"]},
                "onset": "2025-05-07T10:00:00-05:00",
                "ends": "2025-05-07T19:00:00-05:00",
                "description": "* WHAT...West winds with gusts to 50 mph.\n\n* WHERE...Northwest Oklahoma and southwest\nKansas.",
            }),
        ),
        row("Tsunami Warning", "Drill", json!({"status": "Test"})),
        row("Flood Watch", "Cancelled", json!({"urgency": "Past"})),
        row(
            "Fire Weather Watch",
            "Upgraded",
            json!({"parameters": {"VTEC": ["/O.UPG.KOUN.FW.A.0002.250506T2045Z-250506T2200Z/"]}}),
        ),
        row(
            "Heat Advisory",
            "Withdrawn",
            json!({"messageType": "Cancel"}),
        ),
        row(
            "Flood Warning",
            "Grady",
            json!({
                "ends": null,
                "expires": "2025-05-06T15:50:00-05:00",
                "description": "* WHAT...Record flooding is forecast.\n\n* WHERE...Washita River at Chickasha.\n\n\
                    * IMPACTS...At 30 feet, water enters low-\nlying homes.",
                "instruction": turn_around,
            }),
        ),
        tornado_watch(),
        row(
            "Evacuation - Immediate",
            "Murray",
            json!({
                "id": "county-sample-7",
                "geocode": {"SAME": ["040099"]},
                "onset": null,
                "ends": null,
                "senderName": "Murray County",
                "headline": "Leave the campgrounds on Honey Creek",
                "description": "The creek is rising fast. Leave now by Highway 77 north.",
                "parameters": {"EAS-ORG": ["CIV"]},
            }),
        ),
        row(
            "Severe Thunderstorm Warning",
            "Caddo",
            json!({
                "description": "* At 344 PM CDT, a storm was over Anadarko, moving east.\n\nHAZARD...80 mph wind gusts.",
                "instruction": "Go indoors and keep away from windows.",
                "parameters": {"thunderstormDamageThreat": ["DESTRUCTIVE"], "maxWindGust": ["80 MPH"], "maxHailSize": ["0.00"]},
            }),
        ),
        row(
            "Flash Flood Warning",
            "Carter",
            json!({
                "description": "HAZARD...Flooding from the failure of a dam on Caddo Creek.",
                "instruction": turn_around,
                "parameters": {"flashFloodDamageThreat": ["CATASTROPHIC"], "NWSheadline": ["FLASH FLOOD EMERGENCY FOR CADDO CREEK"]},
            }),
        ),
        tornado_emergency("Cleveland"),
    ]
}

/// `count` distinct alerts with the mix, and the 6 kB a row, of a busy day's real feed.
pub fn busy_day(count: usize) -> Vec<Value> {
    let events = [
        "Flash Flood Warning",
        "Flood Warning",
        "Flood Warning",
        "Flood Warning",
        "Flood Watch",
        "Wind Advisory",
    ];
    let corner = |number: usize, step: u8| {
        let (north, east) = (f64::from(step) * 10.0).to_radians().sin_cos();
        let degrees = [
            -99.0 + (number % 40) as f64 / 10.0 + east / 20.0,
            34.0 + north / 20.0,
        ];
        degrees.map(|angle| (angle * 100.0).round() / 100.0)
    };
    let alert = |number: usize| {
        let filler = format!(
            "Water at gauge {number} is rising and will cover low roads and\nfields through the night.\n"
        );
        let mut row = row(
            events[number % events.len()],
            &format!("County {number}"),
            json!({
                "description": format!(
                    "* WHAT...Moderate flooding is forecast.\n\n* WHERE...Sample River at gauge {number}.\n\n* IMPACTS...{}",
                    filler.repeat(12)
                ),
                "instruction": "Stay off flooded roads. Moving water can carry a car\naway in seconds.\n\n".repeat(1 + number % 4),
                "references": vec![json!({"identifier": format!("urn:oid:{number:070}"), "sent": "2025-05-06T12:00:00-05:00"}); 6],
            }),
        );
        row["geometry"] = json!({"type": "Polygon", "coordinates": [(0..36).map(|step| corner(number, step)).collect::<Vec<_>>()]});
        row
    };
    (0..count).map(alert).collect()
}

/// A warning of real length for four counties, with advice that no other shares.
pub fn warning(event: &str, number: usize, parameters: Value) -> Value {
    let areas = ["North", "South", "East", "West"].map(|side| format!("{side} {number}, OK"));
    let description = format!(
        "* At 350 PM CDT, storm {number} was over a sample town, or 9 miles north of another, moving east at 40 mph.\n\n\
         HAZARD...Hazard {number}.\n\nIMPACT...{}",
        "Expect damage to roofs and trees. ".repeat(8)
    );
    let instruction = format!(
        "Take cover from storm {number}. {}",
        "Stay away from windows. ".repeat(14)
    );
    row(
        event,
        &number.to_string(),
        json!({"areaDesc": areas.join("; "), "description": description, "instruction": instruction, "parameters": parameters}),
    )
}
