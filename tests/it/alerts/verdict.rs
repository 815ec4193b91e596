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
fn each_water_keeps_its_own_entry() {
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
            "4 active alerts near Chicago",
            ": none here, 4 nearby.\nNearby, not here: 3 Gale Warning (nearest edge 2 mi E, on the water); ",
            "\nHere: none.\n",
            "hazard in LMZ740.\n  IMPACTS...Sample impacts.\n  What to do in the warned area: Stay in port.",
            "hazard in LMZ742.",
            "hazard in LMZ744.",
        ],
    );
    assert_lacks(&answer, &["Left out"]);
    assert_eq!(accounted_for(&answer), (4, 0));
    assert!(answer.ends_with("https://forecast.weather.gov/MapClick.php?lat=41.85&lon=-87.65"));
}

#[test]
fn a_nearby_alert_on_land_may_cover_outer_parts_of_a_large_city() {
    let advisory = boxed(plain("Flood Advisory", "Aa"), [42.1, 42.2], [-87.9, -87.8]);
    let answer = ask(&[advisory], at("Chicago"));
    assert_has(
        &answer,
        &["may cover outer parts of the city (a ZIP would tell): Flood Advisory"],
    );
}

#[test]
fn only_a_nearby_zone_on_land_is_just_named_once_its_event_has_an_entry() {
    let north = |row| boxed(row, [35.3, 35.32], [-97.5, -97.3]);
    let rows = [
        plain("Hurricane Warning", "Grady"),
        plain("Hurricane Warning", "McClain"),
        plain("Fire Warning", "Grady"),
        plain("Fire Warning", "McClain"),
        north(plain("Flood Advisory", "Aa")),
        north(plain("Flood Advisory", "Bb")),
    ];
    let answer = ask(&rows, at("Norman, OK"));
    assert_has(
        &answer,
        &["Hurricane Warning (nearby): Grady County, OK, 13 mi W\n"],
    );
    assert_eq!(answer.matches("Sample impacts").count(), 5);
    assert_lacks(&answer, &["Left out"]);
    let full = ask(&rows, json!({"location": "Norman, OK", "detail": "full"}));
    assert_eq!(full.matches("Sample impacts").count(), 6);
}

/// A warning with these tags, whose polygon starts that many miles north of Norman's centre.
fn north_of_norman(event: &str, miles: f64, parameters: Value) -> Value {
    let south = 35.223 + miles / 69.1;
    let row = row(event, &miles.to_string(), json!({"parameters": parameters}));
    boxed(row, [south, south + 0.05], [-97.5, -97.3])
}

#[test]
fn the_warning_that_is_here_leads_a_worse_one_that_is_not() {
    let rows = [
        north_of_norman(
            "Tornado Warning",
            7.0,
            json!({"tornadoDetection": ["OBSERVED"]}),
        ),
        north_of_norman("Tornado Warning", -1.0, json!({})),
    ];
    let answer = ask(&rows, at("Norman, OK"));
    assert_eq!(names(&answer)[0], "Tornado Warning (here)");
    assert!(answer.lines().nth(1).unwrap().starts_with("Here: "));
}

#[test]
fn an_urgent_alert_here_leads_the_verdict_even_when_an_emergency_leads_the_entries() {
    let rows = [
        north_of_norman(
            "Tornado Warning",
            7.0,
            json!({"tornadoDamageThreat": ["CATASTROPHIC"]}),
        ),
        north_of_norman("Flash Flood Warning", -1.0, json!({})),
    ];
    let answer = ask(&rows, at("Norman, OK"));
    assert!(names(&answer)[0].starts_with("Tornado Emergency"));
    assert!(answer.lines().nth(1).unwrap().starts_with("Here: "));
}

#[test]
fn what_is_said_of_a_group_is_true_of_the_group() {
    let event = "Severe Thunderstorm Warning";
    let possible = json!({"tornadoDetection": ["POSSIBLE"]});
    let destructive = json!({"thunderstormDamageThreat": ["DESTRUCTIVE"]});
    let mut rows = [
        north_of_norman(event, 5.0, possible.clone()),
        north_of_norman(event, 20.0, destructive.clone()),
        north_of_norman(event, -1.0, destructive),
        north_of_norman(event, -2.0, possible),
    ];
    rows[0]["properties"]["ends"] = json!("2025-05-06T15:50:00-05:00");
    rows[2]["properties"]["ends"] = json!("2025-05-06T16:15:00-05:00");
    assert_has(
        &ask(&rows, at("Norman, OK")),
        &[
            &format!(
                "\nHere: {event} (destructive damage threat) until 4:15 PM; {event} (tornado possible) until 5:00 PM.\n"
            ),
            &format!(
                "\nNearby, not here: 2 {event} (nearest edge 5 mi N, at worst destructive damage threat).\n"
            ),
        ],
    );
}

#[test]
fn a_polygon_within_2_miles_of_a_towns_centre_or_a_third_of_its_radius_is_possibly_here() {
    let order = |miles| [north_of_norman("Evacuation Immediate", miles, json!({}))];
    assert_has(
        &ask(&order(1.0), at("Norman, OK")),
        &[
            ": 1 possibly here.\nHere: Evacuation Immediate (possibly here, nearest edge 1 mi N",
            "\n1. Evacuation Immediate (possibly here, nearest edge 1 mi N): ",
        ],
    );
    // Norman's radius is 12.8 miles.
    assert_has(&ask(&order(4.1), at("Norman, OK")), &["1 possibly here"]);
    assert_has(&ask(&order(4.4), at("Norman, OK")), &["none here"]);
    let by_zone = [plain("Heat Advisory", "McClain")];
    assert_has(
        &ask(&by_zone, at("Norman, OK")),
        &["none here", "edge 4 mi"],
    );
    assert_has(&ask(&order(1.0), at("35.223,-97.439")), &["none here"]);
}

#[test]
fn the_next_zones_copy_is_possibly_here_only_if_the_event_is_not_here() {
    // Purcell is in McClain County, across the river from Cleveland County.
    let [own, next] = ["McClain", "Cleveland"].map(|county| plain("Heat Advisory", county));
    let both = ask(&[own, next.clone()], at("Purcell, OK"));
    assert_has(&both, &[": 1 here, 1 nearby."]);
    assert_has(&ask(&[next], at("Purcell, OK")), &[": 1 possibly here."]);
}

#[test]
fn a_warning_that_is_here_keeps_its_entry_under_any_filter() {
    let rows = [
        row(
            "Flash Flood Warning",
            "Cleveland",
            json!({"instruction": "Go uphill."}),
        ),
        plain("Wind Advisory", "Cleveland"),
        plain("Heat Advisory", "Cleveland"),
    ];
    for (event, matches) in [("inundación", &[][..]), ("heat", &["Heat Advisory (here)"])] {
        let answer = ask(&rows, json!({"location": "Norman, OK", "event": event}));
        assert_eq!(
            names(&answer),
            [matches, &["Flash Flood Warning (here)"]].concat()
        );
        assert_has(
            &answer,
            &["| does not match the filter\n", "What to do: Go uphill."],
        );
    }
}

#[test]
fn a_neighbours_copy_of_what_is_here_is_only_named_and_comes_last() {
    let rows = [
        plain("Hurricane Warning", "McClain"),
        plain("Hurricane Warning", "Cleveland"),
        plain("Heat Advisory", "Cleveland"),
    ];
    assert_eq!(
        names(&ask(&rows, at("Norman, OK"))),
        [
            "Hurricane Warning (here)",
            "Heat Advisory (here)",
            "Hurricane Warning (nearby)"
        ]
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
        &["\nNearby, not here: Tornado Emergency (nearest edge 19 mi N, tornado observed); Evac"],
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
