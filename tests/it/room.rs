//! Who gets room when there is too little.

use serde_json::json;

use crate::{support::fixtures::*, *};

/// Three emergencies, two civil alerts and twenty tornado warnings. The last is over Norman, and the
/// others lie 5 to 12 miles north of it.
fn outbreak() -> Vec<Value> {
    let mut rows = Vec::new();
    for number in 0..25 {
        let motion = "2025-05-06T20:57:00-00:00...storm...180DEG...26KT...35.6,-97.4";
        let mut tags = json!({"eventMotionDescription": [motion]});
        let mut event = "Tornado Warning";
        match number {
            0..3 => tags["tornadoDamageThreat"] = json!(["CATASTROPHIC"]),
            3..5 => event = "Evacuation Immediate",
            _ => {}
        }
        let south = match number {
            24 => 35.2,
            _ => 35.3 + f64::from(number as u8) * 0.0035,
        };
        rows.push(boxed(
            warning(event, number, tags),
            [south, south + 0.05],
            [-97.5, -97.3],
        ));
    }
    rows
}

#[test]
fn in_an_outbreak_the_warning_that_is_here_has_its_advice_and_all_have_their_times() {
    let rows = outbreak();
    for place in ["Norman, OK", "OK"] {
        let answer = ask(&rows, at(place));
        assert!(answer.len() <= 8_000);
        assert_eq!(accounted_for(&answer), (25, 0), "{answer}");
        for number in 0..25 {
            assert_has(&answer, &[&format!("North {number}, OK")]);
        }
        let are_timed = entries(&answer)
            .iter()
            .all(|line| line.contains(" | until "));
        assert!(are_timed, "{answer}");
        if place != "OK" {
            assert_has(
                &answer,
                &["Hazard 24.", "What to do: Take cover from storm 24."],
            );
        }
    }
}

#[test]
fn what_is_left_out_is_counted_and_its_urgent_events_named() {
    let rows: Vec<Value> = (0..600)
        .map(|number| plain("Flash Flood Warning", &format!("County {number}")))
        .collect();
    let answer = ask(&rows, oklahoma());
    let (_, left_out) = accounted_for(&answer);
    let words = format!("{left_out} alerts (counted above, with {left_out} Flash Flood Warning)");
    assert_has(&answer, &[&words]);
}

#[test]
fn an_urgent_alert_that_is_here_is_whole_before_any_that_is_near_has_a_second_turn() {
    let over_norman = [35.1, 35.3];
    let mut rows = Vec::new();
    for (number, event) in ["Tornado Warning", "Flash Flood Warning"]
        .into_iter()
        .enumerate()
    {
        let alert = warning(event, number, json!({}));
        rows.push(boxed(alert, over_norman, [-97.5, -97.3]));
    }
    // These touch the circle, so they rank above the flash flood.
    for number in 2..16 {
        let alert = warning("Tornado Warning", number, json!({}));
        rows.push(boxed(alert, [35.33, 35.38], [-97.5, -97.3]));
    }
    let answer = ask(&rows, at("Norman, OK"));
    let blocks = blocks(&answer);
    let flood = blocks.last().unwrap();
    assert_has(flood, &["Flash Flood Warning (here)"]);
    assert_eq!(
        flood.matches("Stay away from windows.").count(),
        14,
        "{answer}"
    );
}

#[test]
fn a_river_flood_names_its_gauge_however_short_its_entry() {
    let river = |number: usize| {
        let description = format!(
            "* WHAT...Major flooding is occurring.\n\n* WHERE...The North Fork of the Sample River at Gauge {number}.\n\n- Flood stage is 9 feet."
        );
        let changes = json!({"id": number.to_string(), "description": description});
        row("Flood Warning", "Grady", changes)
    };
    let rows: Vec<Value> = (10..70).map(river).collect();
    let answer = ask(&rows, oklahoma());
    assert_has(&answer, &["Sample River at Gauge 10 | until", " alerts: "]);
    for number in 10..70 {
        assert_has(
            &entries(&answer).concat(),
            &[&format!("River at Gauge {number}")],
        );
    }
}

#[test]
fn a_hurricane_is_named_and_placed_once_however_many_zones_it_warns() {
    let statement = "* STORM INFORMATION:\n- About 300 miles south of Sample Island\n\n\
        - Storm Intensity 130 mph\n- Movement North-northeast or 30 degrees at 16 mph\n\n\
        SITUATION OVERVIEW\n------------------\nA very dangerous storm is crossing the Gulf, and will bring \
        life-threatening surge to the Sample Coast from tonight. Hurricane Zed is moving north.";
    let mut rows: Vec<Value> = (0..200)
        .map(|number| plain("Hurricane Warning", &format!("Coast {number}")))
        .collect();
    rows.push(row(
        "Tropical Cyclone Statement",
        "Aa",
        json!({"description": statement}),
    ));
    for event in ["", "hurricane"] {
        let answer = ask(&rows, json!({"state": "US", "event": event}));
        assert_has(&answer, &["Hurricane Zed", "300 miles south"]);
    }
}

#[test]
fn a_text_that_cannot_be_whole_takes_all_the_room_that_the_others_leave() {
    let description = "A long paragraph about the river and the rain.\n\n".repeat(400);
    let rows = [
        row(
            "Flood Warning",
            "Cleveland",
            json!({"description": description}),
        ),
        plain("Heat Advisory", "Cleveland"),
    ];
    let mut client = connect(&Services::with_alerts(&rows).start());
    let forecast = json!({"city": "Norman, OK", "include_forecast": true});
    let forecast = client.weather(forecast).unwrap();
    assert_has(
        &forecast,
        &["Next 48 hours", "Monday Night: Storms likely."],
    );
    for answer in [
        client.alerts(at("Norman, OK")).unwrap(),
        client.weather(at("Norman, OK")).unwrap(),
        forecast,
    ] {
        assert!((7_500..=8_000).contains(&answer.len()), "{answer}");
        assert_has(&answer, &["Sample impacts.", "some text of 1 listed alert"]);
    }
}

#[test]
fn what_is_here_is_whole_before_what_is_nearby_has_more_than_its_turn() {
    let impacts = "Low roads may flood. ".repeat(60);
    let description = format!(
        "* WHAT...Flooding is possible.\n\n* IMPACTS...{impacts}\n\n- Locally catastrophic floods are likely."
    );
    let changes = json!({"description": description});
    let mut rows = vec![row("Flood Watch", "Cleveland", changes)];
    for number in 0..12 {
        let alert = warning("Flash Flood Warning", number, json!({}));
        rows.push(boxed(alert, [35.33, 35.38], [-97.5, -97.3]));
    }
    let answer = ask(&rows, at("Norman, OK"));
    assert_has(&answer, &["Locally catastrophic", "Hazard 0.", "Left out"]);
    assert_lacks(&answer, &["IMPACT...Expect"]);
}

#[test]
fn a_what_that_speaks_for_several_hazards_is_never_cut() {
    let what = format!(
        "WHAT...{}For the Gale Warning, gusts to 45 kt.",
        "For a Small Craft Advisory, winds to 25 kt. ".repeat(10)
    );
    let mut rows = busy_day(400);
    let changes = json!({"description": format!("* {what}"), "instruction": "Stay in port."});
    rows.push(row("Gale Warning", "Aa", changes));
    let expected = format!("\n  {what}\n  What to do: Stay in port.");
    assert_has(&ask(&rows, oklahoma()), &[&expected]);
}

#[test]
fn the_first_of_each_kind_gets_text_on_land_and_on_the_water_only_if_that_was_asked_about() {
    let mut rows = Vec::new();
    for number in 0..300 {
        let mut spray = warning("Heavy Freezing Spray Warning", number, json!({}));
        spray["properties"]["geocode"] = json!({"UGC": ["PKZ754"]});
        rows.push(spray);
    }
    rows.push(warning("Extreme Cold Warning", 400, json!({})));
    rows.push(warning("Hurricane Watch", 401, json!({})));
    let nation = ask(&rows, at("US"));
    assert_has(&nation, &["Hazard 400.", "Hazard 401."]);
    assert_lacks(&nation, &["Hazard 0."]);
    assert_has(&ask(&rows, at("PK")), &["Hazard 0."]);
}

#[test]
fn an_opening_too_long_for_any_entry_is_cut_and_marked() {
    let name = |number| format!("Evacuation Order {number} {}", "x".repeat(50));
    let rows: Vec<Value> = (0..240)
        .map(|number| plain(&name(number), ["Cleveland", "McClain"][number % 2]))
        .collect();
    let mut client = connect(&Services::with_alerts(&rows).start());
    for event in ["", "snow"] {
        let answer = client
            .alerts(json!({"location": "Norman, OK", "event": event}))
            .unwrap();
        assert!(answer.len() <= 8_000);
        assert_has(
            &answer,
            &["240 active", "\nHere: Evac", "\n1. Evac", "[…]\nNearby"],
        );
    }
    assert!(client.weather(at("Norman, OK")).unwrap().len() <= 8_000);
}

#[test]
fn the_shortest_advice_on_a_large_tornado_still_says_to_take_cover() {
    let instruction = "To repeat, a large, extremely dangerous, and potentially deadly tornado is on the \
        ground. To protect your life, TAKE COVER NOW! Move to an interior room on the lowest floor.";
    let description = format!("At 350 PM CDT, {}", "a tornado was near. ".repeat(30));
    let changes = json!({"description": description, "instruction": instruction});
    let mut rows = busy_day(400);
    rows.push(row("Tornado Warning", "Aa", changes));
    assert_has(&ask(&rows, oklahoma()), &["TAKE COVER NOW! […]"]);
}

#[test]
fn a_heading_is_not_printed_without_what_it_introduces() {
    let warnings = "A warning is in effect for a county. ".repeat(300);
    let description = format!("* WHAT...Wind.\n\n* CURRENT WARNINGS:\n- {warnings}");
    let rows = [row(
        "Flood Watch",
        "Aa",
        json!({"description": description}),
    )];
    let answer = ask(&rows, oklahoma());
    assert_has(&answer, &["WHAT...Wind.", "Left out: some text"]);
    assert_lacks(&answer, &["CURRENT WARNINGS"]);
}
