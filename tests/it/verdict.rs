//! A circle's first lines say what is in force at the place, and its entries stay few.

use serde_json::json;

use crate::{support::fixtures::*, *};

fn on_the_lake(event: &str, zone: &str) -> Value {
    row(
        event,
        zone,
        json!({"geocode": {"UGC": [zone]}, "instruction": "Stay in port."}),
    )
}

#[test]
fn what_is_only_nearby_is_not_here_and_folds_by_event() {
    let rows = [
        on_the_lake("Gale Warning", "LMZ744"),
        on_the_lake("Gale Warning", "LMZ742"),
        on_the_lake("Gale Warning", "LMZ740"),
        on_the_lake("Small Craft Advisory", "LMZ741"),
    ];
    let answer = ask(&rows, at("Chicago"));
    assert_has(
        &answer,
        &[
            ": none here, 4 nearby.\nNearby, not here: 3 Gale Warning (nearest edge 2 mi E, on the water); ",
            "\nHere: none.\n",
            "on the water): LMZ742, OK",
            "| 2 more nearby\n  WHAT: Sample hazard in LMZ742.\n2. ",
        ],
    );
    assert_eq!(accounted_for(&answer), (2, 2));
    assert!(answer.ends_with("https://forecast.weather.gov/MapClick.php?lat=41.85&lon=-87.65"));
    for (name, value) in [("event", "marine"), ("detail", "full")] {
        let unfolded = ask(&rows, json!({"location": "Chicago", name: value}));
        assert_eq!(accounted_for(&unfolded), (4, 0));
    }
}

#[test]
fn an_event_that_is_here_gets_no_second_entry_for_its_neighbours() {
    let rows = ["McClain", "Cleveland"].map(|county| plain("Heat Advisory", county));
    let answer = ask(&rows, at("Norman, OK"));
    assert_eq!(names(&answer), ["Heat Advisory (here)"]);
    assert_has(
        &answer,
        &["\nHere: Heat Advisory until 5:00 PM.\nNearby, not here: Heat Advisory ("],
    );
}

#[test]
fn a_filter_says_whether_its_matches_are_here() {
    let answer = ask(
        &storm_day(),
        json!({"location": "Del City, OK", "event": "tornado warning"}),
    );
    assert_has(
        &answer,
        &[
            "1 matches \"tornado warning\" (none here, 1 nearby)",
            "What to do in the warned area: TAKE COVER",
        ],
    );
}

#[test]
fn no_crowd_pushes_an_emergency_out_of_the_verdict() {
    let north = |row| boxed(row, [35.5, 35.6], [-97.5, -97.3]);
    let mut rows = vec![north(tornado_emergency("Cleveland"))];
    rows[0]["properties"]["parameters"]["eventMotionDescription"] = json!([]);
    for number in 0..40 {
        rows.push(plain(&format!("Evacuation Order {number}"), "McClain"));
    }
    let answer = ask(&rows, at("Norman, OK"));
    assert_has(
        &answer,
        &["\nNearby, not here: Tornado Emergency (nearest edge 19 mi N); Evac"],
    );
}

#[test]
fn an_all_clear_says_what_was_not_checked() {
    for (location, limit) in [
        (
            "Tulsa",
            "only what has been issued; get_weather has the days ahead",
        ),
        ("Hilo, HI", "tsunami.gov"),
        ("PR", "tsunami.gov"),
        ("Guam", "tsunami.gov"),
        ("42.3149,-83.0364", "only US areas were checked"),
        ("32.54,-117.0", "only US areas were checked"),
    ] {
        assert_has(&ask(&[], at(location)), &["No active alerts", limit]);
    }
    assert_lacks(&ask(&[], at("Tulsa")), &["tsunami", "only US"]);
}

#[test]
fn the_weather_opens_with_the_same_lines() {
    let mut client = connect(&Services::with_alerts(&storm_day()).start());
    let alerts = client.alerts(at("Del City, OK")).unwrap();
    let (opening, _) = alerts.split_once("\n\n").unwrap();
    assert!(
        client
            .weather(at("Del City, OK"))
            .unwrap()
            .starts_with(opening)
    );
}
