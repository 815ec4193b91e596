//! A place is a circle: which alerts reach it, how they are marked, and in what order.

use std::thread;

use serde_json::json;

use crate::{
    support::{fixtures::*, mock::Delivery},
    *,
};

/// In Cleveland County, 13 mi south of Oklahoma County.
const NORMAN: &str = "35.2,-97.4";

fn coded(event: &str, geocode: Value) -> Value {
    row(event, "Sample", json!({"geocode": geocode}))
}

/// Whether the answer for `location` lists the one row, and with which marks.
fn marks(row: Value, location: &str) -> Option<String> {
    let answer = ask(&[row], at(location));
    let name = names(&answer).first()?.to_string();
    Some(
        name.split_once(" (")
            .map_or("", |(_, marks)| marks.trim_end_matches(')'))
            .into(),
    )
}

#[test]
fn a_storm_across_the_county_line_leads() {
    let services = Services {
        point: Reply::rows(&[tornado_watch()]),
        ..Services::with_alerts(&storm_day())
    };
    insta::assert_snapshot!(
        connect(&services.start())
            .alerts(at("Del City, OK"))
            .unwrap()
    );
}

#[test]
fn a_polygon_counts_by_its_distance() {
    let north = |event, county, miles: f64| {
        let south = 35.2 + miles / 69.1;
        boxed(plain(event, county), [south, south + 0.1], [-97.5, -97.3])
    };
    for (row, expected) in [
        (north("Flood Warning", "Tulsa", -1.0), Some("here")),
        (north("Flood Warning", "Tulsa", 0.2), Some("under 1 mi N")),
        (north("Flood Warning", "Tulsa", 6.0), Some("6 mi N")),
        (north("Flood Warning", "Tulsa", 7.0), None),
        (north("Flood Warning", "Cleveland", 30.0), Some("30 mi N")),
        (north("Tornado Warning", "Tulsa", 24.0), Some("24 mi N")),
        (north("Tornado Warning", "Tulsa", 26.0), None),
    ] {
        assert_eq!(marks(row, NORMAN).as_deref(), expected);
    }
}

#[test]
fn only_a_storm_heading_for_the_centre_is_moving_this_way() {
    for (location, expected) in [
        ("Del City, OK", "4 mi S, moving this way, tornado observed"),
        ("Norman, OK", "2 mi NW, tornado observed"),
    ] {
        assert_eq!(
            marks(tornado_emergency("Cleveland"), location).unwrap(),
            expected
        );
    }
}

#[test]
fn without_a_polygon_the_outlines_of_its_codes_count() {
    let lake = |zone| coded("Gale Warning", json!({"UGC": [zone]}));
    for (row, location, expected) in [
        (
            plain("Wind Advisory", "Cleveland"),
            NORMAN,
            Some("elsewhere in the county"),
        ),
        (
            plain("Red Flag Warning", "Cleveland"),
            NORMAN,
            Some("in the county, possibly here"),
        ),
        (plain("Wind Advisory", "McClain"), NORMAN, Some("3 mi SW")),
        (plain("Wind Advisory", "Grady"), NORMAN, None),
        (plain("Hurricane Warning", "Grady"), NORMAN, Some("15 mi W")),
        (
            coded("Fire Warning", json!({"SAME": ["540027"]})),
            NORMAN,
            Some("in the county, possibly here"),
        ),
        (
            coded("Blue Alert", json!({"SAME": ["040000"]})),
            NORMAN,
            Some("in the county, possibly here"),
        ),
        (
            coded("Blue Alert", json!({"SAME": ["040000"]})),
            "Tulsa County, OK",
            Some(""),
        ),
        (lake("LMZ742"), "Chicago", Some("2 mi E, on the water")),
        (lake("LMZ742"), "Naperville, IL", None),
        (lake("LMZ742"), "41.8,-87.55", Some("here")),
    ] {
        assert_eq!(marks(row, location).as_deref(), expected, "{location}");
    }
}

#[test]
fn an_alert_that_cannot_be_placed_is_never_dropped() {
    let new_county = coded(
        "Wind Advisory",
        json!({"UGC": ["OKZ029"], "SAME": ["040999"]}),
    );
    let zone_only = coded("Wind Advisory", json!({"UGC": ["OKZ029"]}));
    let new_zone = coded("Gale Warning", json!({"UGC": ["LMZ999"]}));
    let nowhere = coded("Fire Warning", json!(null));
    for (row, location, expected) in [
        (&new_county, NORMAN, Some("somewhere in Oklahoma")),
        (
            &new_county,
            "Tulsa County, OK",
            Some("somewhere in Oklahoma"),
        ),
        (&new_county, "Houston", None),
        (&zone_only, NORMAN, Some("somewhere in Oklahoma")),
        (&new_zone, "Chicago", Some("somewhere in Lake Michigan")),
        (&new_zone, "Naperville, IL", None),
        (&nowhere, "Houston", Some("no place given")),
        (&nowhere, "Tulsa County, OK", Some("no place given")),
        (&nowhere, "LM", Some("no place given")),
    ] {
        assert_eq!(
            marks(row.clone(), location).as_deref(),
            expected,
            "{location}"
        );
    }
}

#[test]
fn a_malformed_polygon_falls_back_on_the_counties() {
    let polygon = |coordinates| json!({"type": "Polygon", "coordinates": coordinates});
    for geometry in [
        polygon(json!([])),
        polygon(json!([[]])),
        polygon(json!([[[0, 0], [0, 0], [0, 0], [0, 0]]])),
        polygon(json!([[[35, -97], [36, -97], [36, -98], [35, -97]]])),
        polygon(json!([[[1, 1], [2, "x"], [2, 1], [1, 1]]])),
        json!({"type": "Point", "coordinates": [1, 1]}),
        json!("35,-97"),
    ] {
        let mut row = plain("Tornado Warning", "McClain");
        row["geometry"] = geometry;
        assert_eq!(marks(row, NORMAN).unwrap(), "3 mi SW");
    }
}

#[test]
fn touching_warnings_come_first_and_the_water_last_unless_the_centre_is_on_it() {
    let cook = json!({"UGC": ["ILC031"]});
    let rows = [
        coded("Storm Warning", json!({"UGC": ["LMZ742"]})),
        coded("Tornado Watch", cook.clone()),
        boxed(
            coded("Tornado Warning", cook.clone()),
            [42.0, 42.1],
            [-87.8, -87.7],
        ),
        coded("Flood Warning", cook),
    ];
    for (location, expected) in [
        (
            "41.8,-87.62",
            [
                "Flood Warning",
                "Tornado Warning",
                "Tornado Watch",
                "Storm Warning",
            ],
        ),
        (
            "41.8,-87.54",
            [
                "Storm Warning",
                "Flood Warning",
                "Tornado Warning",
                "Tornado Watch",
            ],
        ),
    ] {
        let answer = ask(&rows, at(location));
        let events: Vec<&str> = names(&answer)
            .iter()
            .map(|name| name.split(" (").next().unwrap())
            .collect();
        assert_eq!(events, expected);
    }
}

#[test]
fn a_calm_town_is_told_of_emergencies_in_its_state() {
    let answer = ask(&storm_day(), at("Tulsa"));
    assert!(answer.starts_with("No active alerts for Tulsa") && entries(&answer).is_empty());
    assert_has(
        &answer,
        &["Tornado Emergency in Cleveland County, OK. Flash Flood Emergency in Carter County, OK"],
    );
}

#[test]
fn the_point_query_refines_and_adds() {
    let (advisory, newer) = (
        plain("Wind Advisory", "Cleveland"),
        plain("Tornado Warning", "Cleveland"),
    );
    let fresh = row(
        "Wind Advisory",
        "Cleveland",
        json!({"sent": "2025-05-06T15:59:50-05:00"}),
    );
    let older_reply = Reply::rows(&[]).header("Date", "Tue, 06 May 2025 20:59:40 GMT");
    let possibly = &["Wind Advisory (in the county, possibly here)"][..];
    for (row, point, expected) in [
        (
            &advisory,
            Reply::rows(&[advisory.clone(), newer]),
            &["Tornado Warning (here)", "Wind Advisory (here)"][..],
        ),
        (&advisory, Reply::problem(400, "out of bounds"), possibly),
        (&advisory, Reply::rows(&[json!(null)]), possibly),
        (&fresh, older_reply, possibly),
    ] {
        let mock = Services {
            point,
            ..Services::with_alerts(std::slice::from_ref(row))
        }
        .start();
        assert_eq!(names(&connect(&mock).alerts(at(NORMAN)).unwrap()), expected);
        assert_eq!(
            mock.targets(),
            ["/alerts/active", "/alerts/active?point=35.2,-97.4"]
        );
    }
}

#[test]
fn neither_check_holds_back_what_the_other_found() {
    let (storm, calm) = (
        Reply::feed(&[tornado_emergency("Cleveland")]),
        Reply::feed(&[]),
    );
    let (silent, failing) = (
        calm.clone().delivered(Delivery::Never),
        Reply::problem(500, "No active alerts"),
    );
    let incomplete = &[
        "Tornado Emergency (here",
        "Caution: incomplete",
        "only the exact centre",
    ][..];
    thread::scope(|scope| {
        for (feed, point, expected) in [
            (&storm, &silent, &["Tornado Emergency (here"][..]),
            (&calm, &silent, &["No active alerts"]),
            (&silent, &storm, incomplete),
            (&failing, &storm, incomplete),
            (&failing, &calm, &["Alert status is unknown", "HTTP 500"]),
        ] {
            let services = Services {
                feed: feed.clone(),
                point: point.clone(),
                ..Services::calm()
            };
            scope.spawn(move || {
                // So long a deadline that only the checks' own patience can end the wait in time.
                let mut client = connect_with(&services.start(), "WEATHER_TIMEOUT_SECS", "600");
                let (Ok(text) | Err(text)) = client.alerts(at("Moore, OK"));
                assert_has(&text, expected);
            });
        }
    });
}

#[test]
fn the_log_names_the_codes_that_the_tables_lack() {
    let unknown = coded("Gale Warning", json!({"UGC": ["LMZ999", "LMZ742"]}));
    for (rows, expected) in [
        (storm_day(), live::ALL_CODES_KNOWN),
        (vec![unknown], "lack: {\"LMZ999\"}"),
    ] {
        let mock = Services::with_alerts(&rows).start();
        let mut command = server(&mock);
        command
            .args(["alerts", "US"])
            .env("RUST_LOG", "debug")
            .stderr(std::process::Stdio::piped());
        assert_has(
            &String::from_utf8(command.output().unwrap().stderr).unwrap(),
            &[expected],
        );
    }
}
