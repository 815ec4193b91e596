//! Whatever an answer prints for sending back works as written.

use serde_json::json;

use crate::{support::fixtures::*, *};

#[test]
fn every_hint_gets_more() {
    let at_sea = |number: usize| {
        let event = ["Gale Warning", "Small Craft Advisory"][number % 2];
        let zone = ["ANZ531", "ANZ650", "ANZ230"][number % 3];
        row(
            event,
            &format!("Bay {number}"),
            json!({"geocode": {"UGC": [zone]}}),
        )
    };
    let rows = [storm_day(), busy_day(200), (0..400).map(at_sea).collect()].concat();
    let feed = Reply::feed(&rows).header("Cache-Control", "max-age=30");
    let mut client = connect(
        &Services {
            feed,
            ..Services::calm()
        }
        .start(),
    );
    for (asked, expected) in [
        (json!({"state": "NC"}), "state state"),
        (json!({"state": "US"}), ""),
        (json!({"state": "US", "event": "flood"}), "detail"),
        (json!({"state": "OK"}), "detail"),
        (json!({"state": "AN", "detail": "full"}), ""),
        (json!({"state": "AN", "event": "marine"}), "detail"),
        (at("Del City, OK"), "state"),
        (at("Henderson, NC"), "location"),
    ] {
        assert_eq!(
            follow_hints(&mut client, &asked).join(" "),
            expected,
            "{asked}"
        );
    }
}

#[test]
fn a_county_is_labelled_so_that_it_comes_back_as_the_county() {
    let zones = json!({"UGC": ["NCZ065", "NCZ071"], "SAME": ["037089", "037071"]});
    let rows = [
        row(
            "Wind Advisory",
            "",
            json!({"areaDesc": "Henderson; Gaston", "geocode": zones}),
        ),
        row(
            "Flood Warning",
            "",
            json!({"areaDesc": "Gaston, NC", "geocode": {"UGC": ["NCC071"]}}),
        ),
    ];
    let answer = ask(&rows, json!({"state": "NC"}));
    assert_has(
        &answer,
        &[
            "Flood Warning: Gaston County, NC |",
            "Advisory: Gaston County, NC; Henderson County, NC |",
        ],
    );
    assert!(
        ask(&rows, at("Gaston County, NC")).starts_with("2 active alerts for Gaston County, NC")
    );
}
