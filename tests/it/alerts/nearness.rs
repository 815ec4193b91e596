//! A place is a circle: which alerts reach it, how they are marked, and in what order.

use serde_json::json;

use crate::{support::fixtures::*, *};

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
        (
            north("Flood Warning", "Tulsa", 0.2),
            Some("nearest edge under 1 mi away"),
        ),
        (
            north("Flood Warning", "Tulsa", 6.0),
            Some("nearest edge 6 mi N"),
        ),
        (north("Flood Warning", "Tulsa", 7.0), None),
        (
            north("Flood Warning", "Cleveland", 30.0),
            Some("nearest edge 30 mi N"),
        ),
        (
            north("Tornado Warning", "Tulsa", 24.0),
            Some("nearest edge 24 mi N"),
        ),
        (north("Tornado Warning", "Tulsa", 26.0), None),
    ] {
        assert_eq!(marks(row, NORMAN).as_deref(), expected);
    }
}

#[test]
fn only_a_storm_heading_for_the_centre_is_moving_this_way() {
    for (location, expected) in [
        (
            "Del City, OK",
            "nearest edge 4 mi S, storm 15 mi SW at 3:57 PM, moving this way, tornado observed",
        ),
        (
            "Norman, OK",
            "possibly here, nearest edge 2 mi NW, storm 9 mi W at 3:57 PM, moving this way, tornado observed",
        ),
        (
            "Blanchard, OK",
            "nearest edge 8 mi N, storm 9 mi NE at 3:57 PM, tornado observed",
        ),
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
        (plain("Wind Advisory", "Cleveland"), NORMAN, Some("here")),
        (
            plain("Wind Advisory", "McClain"),
            NORMAN,
            Some("nearest edge 3 mi SW"),
        ),
        (plain("Wind Advisory", "Grady"), NORMAN, None),
        (
            plain("Hurricane Warning", "Grady"),
            NORMAN,
            Some("nearest edge 15 mi W"),
        ),
        (
            coded("Fire Warning", json!({"SAME": ["540027"]})),
            NORMAN,
            Some("here"),
        ),
        (
            coded("Blue Alert", json!({"SAME": ["040000"]})),
            NORMAN,
            Some("here"),
        ),
        (
            coded("Blue Alert", json!({"SAME": ["040000"]})),
            "Tulsa County, OK",
            Some(""),
        ),
        (
            lake("LMZ742"),
            "Chicago",
            Some("nearest edge 2 mi E, on the water"),
        ),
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
        json!({"UGC": ["OKZ999"], "SAME": ["040999"]}),
    );
    let zone_only = coded("Wind Advisory", json!({"UGC": ["OKZ999"]}));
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
        assert_eq!(marks(row, NORMAN).unwrap(), "nearest edge 3 mi SW");
    }
}

#[test]
fn a_zone_counts_by_its_own_outline_and_gives_its_own_name() {
    let zoned = |zones: &[&str], counties: &[&str], names: &str| {
        let changes = json!({"geocode": {"UGC": zones, "SAME": counties}, "areaDesc": names});
        row("Heat Advisory", "", changes)
    };
    let river = |other_zone| {
        zoned(
            &["CAZ527", other_zone],
            &["006071", "004015"],
            "River; Lake",
        )
    };
    let phoenix = zoned(
        &["AZZ537", "AZZ543"],
        &["004013"],
        "Northwest Valley; Central Phoenix",
    );
    let redrawn = zoned(&["OKZ999"], &["040027"], "Redrawn");
    for (row, location, expected) in [
        (river("AZZ002"), "Anaheim, CA", None),
        (river("AZZ999"), "Anaheim, CA", None),
        (
            river("AZZ002"),
            "Ontario, CA",
            Some("(nearest edge 172 mi E): River;"),
        ),
        (phoenix, "Phoenix, AZ", Some("(here): Central Phoenix;")),
        (
            zoned(&["FLZ173"], &["012086"], "Coastal"),
            "33139",
            Some("(here)"),
        ),
        // GeoNames puts it on the very line between these two zones.
        (
            zoned(&["HIZ033", "HIZ036"], &["015003"], "Town; Hills"),
            "Punahou, HI",
            Some("(here)"),
        ),
        (
            zoned(&["TXZ432"], &["048201"], "Far"),
            "Houston",
            Some("(in the county, possibly here)"),
        ),
        (
            redrawn.clone(),
            NORMAN,
            Some("(in the county, possibly here)"),
        ),
        (
            redrawn,
            "Purcell, OK",
            Some("(somewhere in Cleveland County, OK)"),
        ),
    ] {
        let answer = ask(&[row], at(location));
        match expected {
            Some(line) => assert_has(&answer, &[&format!("1. Heat Advisory {line}")]),
            None => assert!(answer.starts_with("No active alerts"), "{answer}"),
        }
    }
}

#[test]
fn a_state_has_the_alerts_that_either_kind_of_code_puts_in_it() {
    let park = coded(
        "Winter Storm Warning",
        json!({"UGC": ["WYZ001"], "SAME": ["056029", "016043"]}),
    );
    for state in ["WY", "ID"] {
        assert!(ask(std::slice::from_ref(&park), json!({"state": state})).starts_with("1 active"));
    }
}

#[test]
fn a_warning_that_lists_the_town_covers_a_part_of_it() {
    let listing = |places: &str| {
        let description = format!("HAZARD...Floods.\n\nLocations impacted include...\n{places}");
        let row = row(
            "Flash Flood Warning",
            "Cleveland",
            json!({"description": description}),
        );
        boxed(row, [35.28, 35.3], [-97.5, -97.3])
    };
    let answer = ask(&[listing("Moore and Northern Norman.")], at("Norman, OK"));
    assert_has(
        &answer,
        &[
            ": 1 here.",
            "Warning (part of the town): ",
            "Moore and Northern Norman.",
        ],
    );
    assert_has(
        &ask(&[listing("Moore.")], at("Norman, OK")),
        &[": 1 possibly here."],
    );
}

#[test]
fn what_presses_comes_first_then_emergencies_then_what_is_here_and_the_water_last() {
    let cook = json!({"UGC": ["ILC031"]});
    let beyond = |row| boxed(row, [42.0, 42.1], [-87.8, -87.7]);
    let emergency =
        json!({"geocode": cook, "parameters": {"flashFloodDamageThreat": ["CATASTROPHIC"]}});
    let rows = [
        coded("Storm Warning", json!({"UGC": ["LMZ742"]})),
        boxed(
            coded("Flood Advisory", cook.clone()),
            [41.75, 41.85],
            [-87.8, -87.7],
        ),
        beyond(coded("Tornado Warning", cook.clone())),
        coded("Tornado Watch", cook.clone()),
        beyond(row("Flash Flood Warning", "", emergency)),
        coded("Flood Warning", cook),
    ];
    for (location, expected) in [
        (
            "41.8,-87.62",
            "Flood Warning, Flash Flood Emergency, Tornado Watch, Tornado Warning, Flood Advisory, Storm Warning",
        ),
        (
            "41.8,-87.54",
            "Storm Warning, Flash Flood Emergency, Tornado Warning, Flood Warning, Tornado Watch",
        ),
    ] {
        let answer = ask(&rows, at(location));
        let events = names(&answer)
            .iter()
            .map(|name| name.split(" (").next().unwrap())
            .collect::<Vec<_>>();
        assert_eq!(events.join(", "), expected);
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
fn the_log_names_the_codes_that_the_tables_lack() {
    let unknown = coded(
        "Gale Warning",
        json!({"UGC": ["LMZ999", "LMZ742", "OKZ999", "OKZ029"]}),
    );
    for (rows, expected) in [
        (storm_day(), contract::ALL_CODES_KNOWN),
        (vec![unknown], "lack: {\"LMZ999\", \"OKZ999\"}"),
    ] {
        let mock = Services::with_alerts(&rows).start();
        assert_has(&contract::debug_log(&mut server(&mock)), &[expected]);
    }
}

#[test]
fn the_log_names_the_events_that_the_list_lacks() {
    for (event, expected) in [
        ("Gale Warning", contract::ALL_EVENTS_KNOWN),
        ("Meteor Warning", "list lacks: {\"Meteor Warning\"}"),
    ] {
        let mock = Services::with_alerts(&[plain(event, "Aa")]).start();
        assert_has(&contract::debug_log(&mut server(&mock)), &[expected]);
    }
}

#[test]
fn a_hurricane_alert_covers_its_zones_whatever_its_polygon() {
    let coarse = |event| boxed(plain(event, "Cleveland"), [35.28, 35.3], [-97.5, -97.3]);
    for event in [
        "Hurricane Warning",
        "Typhoon Watch",
        "Tropical Storm Warning",
    ] {
        assert_eq!(marks(coarse(event), "Norman, OK").unwrap(), "here");
    }
    let flood = marks(coarse("Flood Warning"), "Norman, OK");
    assert_eq!(flood.unwrap(), "possibly here, nearest edge 4 mi N");
}

#[test]
fn a_listed_namesake_in_another_state_or_beyond_the_circle_is_not_the_town() {
    let description = "Locations impacted include...\nColbert and Denison.";
    let listing = |county: &str, south: f64| {
        let changes = json!({"description": description, "geocode": {"UGC": [county]}});
        let row = row("Flash Flood Warning", "", changes);
        marks(
            boxed(row, [south, south + 0.1], [-96.6, -96.5]),
            "Denison, TX",
        )
        .unwrap()
    };
    assert_eq!(listing("TXC181", 33.83), "part of the town");
    assert_eq!(listing("OKC013", 33.83), "nearest edge 5 mi N");
    assert_eq!(listing("TXC181", 34.0), "nearest edge 17 mi N");
}

/// A severe storm 20 miles west of Norman, that was seen that long ago coming east at 46 mph.
fn coming_storm(minutes_ago: u8) -> Value {
    let minute = 60 - minutes_ago;
    let motion =
        format!("2025-05-06T20:{minute:02}:00-00:00...storm...270DEG...40KT...35.2,-97.75");
    let changes = json!({"parameters": {"eventMotionDescription": [motion]}});
    let row = row("Severe Thunderstorm Warning", "Grady", changes);
    boxed(row, [35.1, 35.3], [-97.8, -97.65])
}

#[test]
fn a_storm_leads_what_is_here_until_it_is_well_past() {
    for (minutes_ago, is_coming) in [(5, true), (30, true), (36, false)] {
        let rows = [
            coming_storm(minutes_ago),
            plain("Wind Advisory", "Cleveland"),
        ];
        let answer = ask(&rows, at(NORMAN));
        assert_eq!(answer.contains("moving this way"), is_coming, "{answer}");
        assert_eq!(names(&answer)[0].starts_with("Severe"), is_coming);
    }
}

#[test]
fn coordinates_are_allowed_the_outlines_error() {
    // Oklahoma County's south line runs at 35.377° N.
    let advisory = || coded("Wind Advisory", json!({"UGC": ["OKC109"]}));
    assert_eq!(marks(advisory(), "35.37,-97.3").unwrap(), "here");
    assert_eq!(
        marks(advisory(), "35.36,-97.3").unwrap(),
        "nearest edge 1 mi N"
    );
}

#[test]
fn what_only_names_the_county_comes_last() {
    let far = boxed(
        plain("Flash Flood Warning", "Cleveland"),
        [35.8, 35.9],
        [-97.5, -97.3],
    );
    let near = plain("Wind Advisory", "McClain");
    let answer = ask(&[far, near], at(NORMAN));
    assert_eq!(
        names(&answer)[1],
        "Flash Flood Warning (nearest edge 41 mi N)"
    );
}
