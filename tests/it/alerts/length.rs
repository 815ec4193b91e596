//! How much of each alert is printed, and how long an answer may be.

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
    let rows: Vec<Value> = (0..3_000)
        .map(|number| plain("Flash Flood Warning", &format!("County {number}")))
        .collect();
    let answer = ask(&rows, oklahoma());
    let (_, left_out) = accounted_for(&answer);
    let words = format!("{left_out} alerts (counted above, with {left_out} Flash Flood Warning)");
    assert_has(&answer, &[&words]);
}

#[test]
fn an_alert_that_is_here_is_whole_even_below_many_graver_ones_nearby() {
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
    for number in 2..80 {
        let alert = warning("Tornado Warning", number, json!({}));
        rows.push(boxed(alert, [35.33, 35.38], [-97.5, -97.3]));
    }
    let answer = ask(&rows, at("Norman, OK"));
    let blocks = blocks(&answer);
    let flood = blocks.last().unwrap();
    assert!(answer.len() > 30_000);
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
    let rows: Vec<Value> = (10..200).map(river).collect();
    let answer = ask(&rows, oklahoma());
    assert_has(&answer, &["Sample River at Gauge 10 | until", " alerts: "]);
    for number in 10..200 {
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
fn the_first_of_each_kind_gets_text_on_land_and_on_the_water() {
    let mut rows = Vec::new();
    for number in 0..300 {
        let mut spray = warning("Heavy Freezing Spray Warning", number, json!({}));
        spray["properties"]["geocode"] = json!({"UGC": ["PKZ754"]});
        rows.push(spray);
    }
    rows.push(warning("Extreme Cold Warning", 400, json!({})));
    rows.push(warning("Hurricane Watch", 401, json!({})));
    let nation = ask(&rows, at("US"));
    assert_has(&nation, &["Hazard 0.", "Hazard 400.", "Hazard 401."]);
    assert_lacks(&nation, &["Hazard 99."]);
}

#[test]
fn an_opening_too_long_for_any_entry_is_cut_and_marked() {
    let name = |number| format!("Evacuation Order {number} {}", "x".repeat(50));
    let rows: Vec<Value> = (0..600)
        .map(|number| plain(&name(number), ["Cleveland", "McClain"][number % 2]))
        .collect();
    let mut client = connect(&Services::with_alerts(&rows).start());
    for event in ["", "snow"] {
        let answer = client
            .alerts(json!({"location": "Norman, OK", "event": event}))
            .unwrap();
        assert!(answer.len() <= 32_000);
        assert_has(
            &answer,
            &["600 active", "\nHere: Evac", "\n1. Evac", "[…]\nNearby"],
        );
    }
    assert!(client.weather(at("Norman, OK")).unwrap().len() <= 32_000);
}

#[test]
fn text_that_the_reader_can_do_without_fills_a_summary_only_to_16000_bytes() {
    let rows: Vec<Value> = (0..40)
        .map(|number| warning("Flood Warning", number, json!({})))
        .collect();
    let summary = ask(&rows, oklahoma());
    assert!(
        (15_000..=16_000).contains(&summary.len()),
        "{}",
        summary.len()
    );
    assert_has(&summary, &["ask again with `detail` full"]);
    // All of a county's alerts count as here, so they get as much as `detail` full gives a state.
    for arguments in [
        json!({"state": "OK", "detail": "full"}),
        at("Cleveland County, OK"),
    ] {
        let answer = ask(&rows, arguments);
        assert!(
            (31_000..=32_000).contains(&answer.len()),
            "{}",
            answer.len()
        );
        assert_has(&answer, &["Hazard 39.", "ask for a smaller place"]);
    }
}

#[test]
fn one_absurdly_long_text_is_cut_and_costs_no_other_alert_its_text() {
    let absurd = "A long paragraph about the river and the rain. ".repeat(2_000);
    let changes = json!({"description": absurd, "instruction": absurd, "parameters": {"CMAMtext": [absurd.replace("rain", "fire")]}});
    for event in ["Evacuation Immediate", "Flood Warning"] {
        let rows = [
            row(event, "Cleveland", changes.clone()),
            plain("Heat Advisory", "Cleveland"),
            plain("Wind Advisory", "Cleveland"),
        ];
        let mut client = connect(&Services::with_alerts(&rows).start());
        let forecast = json!({"city": "Norman, OK", "include_forecast": true});
        for answer in [
            client.alerts(at("Norman, OK")),
            client.alerts(oklahoma()),
            client.weather(forecast),
        ] {
            let answer = answer.unwrap();
            assert_has(&answer, &[" […]\n"]);
            assert_eq!(answer.matches("Sample impacts.").count(), 2, "{answer}");
        }
    }
}

#[test]
fn a_hurricanes_statement_is_whole_only_while_the_answer_is_of_the_usual_size() {
    let statement = |times| {
        let elsewhere = "Other places will have wind. ".repeat(times);
        let description =
            format!("SITUATION OVERVIEW\n-----\nHurricane Zed is near.\n\n{elsewhere}");
        let changes =
            json!({"description": description, "parameters": {"NWSheadline": ["ZED NEARS"]}});
        [row("Tropical Cyclone Statement", "Cleveland", changes)]
    };
    assert_has(&ask(&statement(10), at("Norman, OK")), &["Other places"]);
    let weather = connect(&Services::with_alerts(&statement(10)).start()).weather(at("Norman, OK"));
    for answer in [ask(&statement(545), at("Norman, OK")), weather.unwrap()] {
        assert_has(
            &answer,
            &["  ZED NEARS\n  Hurricane Zed is near.\n\nLeft out"],
        );
    }
}
