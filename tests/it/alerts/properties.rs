//! What holds for any feed.

use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::json;

use crate::{
    support::{fixtures::*, quotes::assert_only_quotes},
    *,
};

fn any_row() -> impl Strategy<Value = Value> {
    let events = [
        "Tornado Warning",
        "Flash Flood Warning",
        "Flood Warning",
        "Blue Alert",
        "Wind Advisory",
        "Hazardous Seas Warning",
    ];
    let event =
        prop_oneof![4 => select(events.to_vec()).prop_map(String::from), 1 => "Odd [a-zé]{1,70}"];
    let text = |most: usize| {
        (
            select(vec![
                "Go up. ",
                "é🌊 ",
                "x",
                "\n\n* WHAT...Rain. ",
                "\nHAZARD...Hail ",
            ]),
            0..most,
        )
            .prop_map(|(part, times)| part.repeat(times))
    };
    let threat = select(vec!["", "", "", "CONSIDERABLE", "CATASTROPHIC"]);
    (event, 1..40usize, 0..50u8, text(400), text(120), threat, 13..23).prop_map(
        |(event, areas, first, description, instruction, threat, hour)| {
            let areas: Vec<String> = (0..areas).map(|number| format!("County {first}-{number}")).collect();
            row(
                &event,
                "",
                json!({
                    "areaDesc": areas.join("; "), "description": description, "instruction": instruction,
                    "onset": format!("2025-05-06T{hour}:00:00-05:00"), "parameters": {"tornadoDamageThreat": [threat]},
                }),
            )
        },
    )
}

#[test]
fn any_feed_fits_is_accounted_for_and_reads_the_same_in_any_order() {
    let numbered =
        prop_oneof![vec(any_row(), 1..61), vec(any_row(), 61..250)].prop_map(|mut rows| {
            for (id, row) in rows.iter_mut().enumerate() {
                row["properties"]["id"] = id.to_string().into();
            }
            rows
        });
    let cases = (
        numbered.prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
        select(vec!["OK", "OK", "US", "Norman, OK"]),
        select(vec!["", "", "flood", "advisory"]),
        select(vec!["summary", "full"]),
    );
    for_any(
        40,
        cases,
        |((rows, shuffled), location, event, detail), ask| {
            let arguments = json!({"location": location, "event": event, "detail": detail});
            let answer = ask(&rows, arguments.clone());
            assert_eq!(answer, ask(&shuffled, arguments));
            assert!(answer.len() <= 32_000);
            assert!(answer.starts_with(&format!("{} active", rows.len())));
            let has_word = |row: &&Value| {
                row["properties"]["event"]
                    .as_str()
                    .unwrap()
                    .to_lowercase()
                    .contains(event)
            };
            // In a town, a warning that is here keeps its entry whether or not it matches.
            let is_kept =
                |row: &&Value| has_word(row) || (location == "Norman, OK" && is_warning(row));
            let (shown, left_out) = accounted_for(&answer);
            assert_eq!(shown + left_out, rows.iter().filter(is_kept).count());
        },
    );
}

fn is_warning(row: &Value) -> bool {
    let row = &row["properties"];
    let event = row["event"].as_str().unwrap();
    event.ends_with("Warning")
        || event == "Blue Alert"
        || row["parameters"]["tornadoDamageThreat"][0] == "CATASTROPHIC"
}

/// Paragraphs in the layouts of several offices, each unlike any other, wrapped as a teletype would.
fn any_text(most_paragraphs: usize) -> impl Strategy<Value = String> {
    let starts = [
        "* WHAT...",
        "* WHERE...Portions of Ohio, including the following ",
        "* Winds: ",
        "HAZARD...",
        ".TONIGHT...N wind 40 kt. ",
        "- Flood stage is ",
        "At 350 PM CDT, ",
        "The next statement ",
        "For the Gale Warning, ",
        "Please report ",
        ".SITUATION OVERVIEW...",
        "Then ",
    ];
    let length = prop_oneof![8 => 1..8usize, 1 => 8..60usize];
    vec(
        (select(starts.to_vec()), length, any::<u16>()),
        0..most_paragraphs,
    )
    .prop_map(|parts| {
        let mut text = String::new();
        for (start, sentences, number) in parts {
            let sentence = format!(
                "Gauge {number} on the St. Élan is at 9.5
feet and rising. "
            );
            text += &format!(
                "{start}{}

",
                sentence.repeat(sentences)
            );
        }
        text
    })
}

#[test]
fn any_text_is_quoted_in_whole_paragraphs_and_what_is_here_is_whole() {
    let events = [
        "Tornado Warning",
        "Flood Warning",
        "Red Flag Warning",
        "Gale Warning",
        "Air Quality Alert",
        "Tsunami Warning",
        "Fire Warning",
        "Special Weather Statement",
    ];
    let county = select(vec!["Cleveland", "Cleveland", "McClain"]);
    let any_row = (select(events.to_vec()), county, any_text(9), any_text(3)).prop_map(
        |(event, county, description, instruction)| {
            row(
                event,
                county,
                json!({"description": description, "instruction": instruction}),
            )
        },
    );
    let cases = (
        vec(any_row, 1..7),
        select(vec!["Norman, OK", "Norman, OK", "OK"]),
        select(vec!["summary", "summary", "full"]),
    );
    for_any(80, cases, |(rows, location, detail), ask| {
        let answer = ask(&rows, json!({"location": location, "detail": detail}));
        let properties: Vec<&Value> = rows.iter().map(|row| &row["properties"]).collect();
        assert_only_quotes(&answer, &properties);
    });
}

#[test]
fn in_any_outbreak_every_tornado_has_a_line_and_the_gravest_have_text() {
    let days = prop_oneof![1 => Just([3, 50, 60, 30]), 4 => [1..6usize, 1..50, 1..90, 1..50]];
    for_any(
        15,
        days,
        |[emergencies, tornadoes, thunderstorms, floods], ask| {
            let mut rows = Vec::new();
            for (event, count, parameters) in [
                (
                    "Tornado Warning",
                    emergencies,
                    json!({"tornadoDamageThreat": ["CATASTROPHIC"]}),
                ),
                ("Evacuation Immediate", 1, json!({})),
                ("Tornado Warning", tornadoes, json!({})),
                ("Severe Thunderstorm Warning", thunderstorms, json!({})),
                ("Flash Flood Warning", floods, json!({})),
            ] {
                for _ in 0..count {
                    rows.push(warning(event, rows.len(), parameters.clone()));
                }
            }
            let answer = ask(&rows, oklahoma());
            for number in 0..=emergencies + tornadoes {
                assert_has(
                    &answer,
                    &[
                        &format!("North {number}, OK"),
                        &format!("West {number}, OK"),
                    ],
                );
            }
            for number in 0..=emergencies {
                assert_has(
                    &answer,
                    &[
                        &format!("Hazard {number}."),
                        &format!("Take cover from storm {number}."),
                    ],
                );
            }
            for event in [
                "Tornado Warning",
                "Severe Thunderstorm Warning",
                "Flash Flood Warning",
            ] {
                let advises = |block: &String| {
                    block.contains(event) && block.contains("What to do: Take cover")
                };
                assert!(blocks(&answer).iter().any(advises), "{event}: {answer}");
            }
            assert!(answer.len() <= 32_000);
            assert_eq!(accounted_for(&answer), (rows.len(), 0));
        },
    );
}

#[test]
fn in_any_landfall_each_event_gets_its_worst_wind_and_advice() {
    let days = prop_oneof![1 => Just([60, 25]), 4 => [1..120usize, 1..60]];
    for_any(10, days, |[hurricanes, surges], ask| {
        let zone = |event, number: usize| {
            let plan = "Make a plan. ".repeat(40);
            let description = format!(
                "* WIND\n- Peak Wind Forecast: {} mph\n- PLAN: {plan}\n- ACT: Shelter now.\n\n\
                 * STORM SURGE\n- Peak Storm Surge Inundation: {number} feet\n- ACT: Leave now.",
                60 + number
            );
            row(
                event,
                &format!("Coast {number}"),
                json!({"description": description}),
            )
        };
        let mut rows: Vec<Value> = (1..=hurricanes)
            .map(|number| zone("Hurricane Warning", number))
            .collect();
        rows.extend((1..=surges).map(|number| zone("Storm Surge Warning", number)));
        let blocks = blocks(&ask(&rows, oklahoma()));
        let first = |event| blocks.iter().find(|block| block.contains(event)).unwrap();
        assert_has(
            first("Hurricane Warning"),
            &[&format!(": {} mph", 60 + hurricanes), "Shelter now."],
        );
        assert_has(
            first("Storm Surge Warning"),
            &[&format!(": {surges} feet"), "Leave now."],
        );
    });
}
