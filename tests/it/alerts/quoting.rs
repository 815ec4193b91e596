//! An entry's text is whole paragraphs of that alert's own, in NWS's order.

use serde_json::json;

use crate::{
    support::{fixtures::*, quotes::assert_only_quotes},
    *,
};

fn assert_quotes(rows: &[Value], arguments: Value, expected: &[&str]) -> String {
    let answer = ask(rows, arguments);
    let properties: Vec<&Value> = rows.iter().map(|row| &row["properties"]).collect();
    assert_only_quotes(&answer, &properties);
    assert_has(&answer, expected);
    answer
}

#[test]
fn the_check_itself_refuses_edited_moved_and_missing_text() {
    let description = "One. Two.\n\nThree.\n\nFour and more.\n\nFive.\n\nSix.";
    let row = row("Flood Watch", "Aa", json!({"description": description}));
    for (mark, text, is_sound) in [
        ("", "One. Two.\n  Five.", true),
        ("", "One. Two.\n  Four […]", false),
        ("", "Two.", false),
        ("", "One.", false),
        ("", "Three.\n  One. Two.", false),
        (" (here)", "One. Two.\n  Three.", false),
    ] {
        let answer = format!("1. Flood Watch{mark}: Aa\n  {text}");
        let check = || assert_only_quotes(&answer, &[&row["properties"]]);
        assert_eq!(std::panic::catch_unwind(check).is_ok(), is_sound, "{text}");
    }
}

#[test]
fn a_where_that_runs_through_three_states_is_whole() {
    let description = "* WHAT...Flooding is possible.\n\n* WHERE...Portions of Kansas, including the following\n\
        areas, Clark. Portions of Oklahoma, including the following areas,\nCleveland. Portions of Texas.";
    let rows = [row(
        "Flood Watch",
        "Cleveland",
        json!({"description": description}),
    )];
    assert_quotes(
        &rows,
        at("Norman, OK"),
        &[
            "Clark. Portions of Oklahoma, including the following areas, Cleveland. Portions of Texas.",
        ],
    );
}

#[test]
fn a_statement_in_another_layout_is_whole() {
    let changes = json!({
        "parameters": {"NWSheadline": ["TROPICAL STORM WATCH IS CANCELED"]},
        "description": ".WATCHES/WARNINGS...\nA Typhoon Warning remains for Far Isle.\n\n\
            .SITUATION OVERVIEW...\nNear Isle should soon get the all clear. Typhoon Zed is over Far Isle.",
        "instruction": "The threat is now zero.\n\nThe next statement will be at noon.",
    });
    let rows = [row(
        "Tropical Cyclone Local Statement",
        "Cleveland",
        changes,
    )];
    let expected = ["IS CANCELED", "the all clear", "The next statement"];
    let answer = assert_quotes(&rows, at("Norman, OK"), &expected);
    assert_lacks(&answer, &["Left out"]);
}

#[test]
fn a_nearby_alert_keeps_what_to_do() {
    let changes = |zone: &str, instruction: &str| {
        let description = "At 350 PM CDT, it was 15 miles off.\n\nHAZARD...Gusts.";
        json!({"geocode": {"UGC": [zone]}, "description": description, "instruction": instruction})
    };
    let marine = changes(
        "LMZ742",
        "Storms bring waterspouts.\n\nSeek safe harbor immediately.",
    );
    let dust = changes(
        "ILC031",
        "Dust makes driving hard.\n\nPULL ASIDE STAY ALIVE!",
    );
    let rows = [
        row("Special Marine Warning", "Lake", marine),
        boxed(
            row("Dust Storm Warning", "Cook", dust),
            [42.06, 42.2],
            [-87.9, -87.7],
        ),
    ];
    assert_quotes(&rows, at("Chicago"), &["Seek safe harbor", "PULL ASIDE"]);
}

#[test]
fn only_a_whole_identical_text_is_called_the_same() {
    let shared =
        "* WHAT...Rivers across the valley are rising after a foot of rain, and will stay high.";
    let advice = "Stay off flooded roads, and never drive round a barricade, by day or by night.";
    let watch = |county, impacts: &str, instruction: &str| {
        let description = format!("{shared}\n\n* IMPACTS...{impacts}");
        row(
            "Flood Watch",
            county,
            json!({"description": description, "instruction": instruction}),
        )
    };
    let rows = [
        watch("Aa", "Fields flood.", advice),
        watch(
            "Bb",
            "Homes flood.",
            &format!("{advice}\n\nBoil your water."),
        ),
        watch("Cc", "Fields flood.", advice),
    ];
    let blocks = blocks(&assert_quotes(&rows, oklahoma(), &[]));
    assert_lacks(&blocks[1], &["same as"]);
    assert!(blocks[2].ends_with("\n  Text: same as 1.\n  What to do: same as 1."));
}

#[test]
fn each_fire_weather_alert_keeps_its_figures_in_its_excerpt() {
    let synopsis = "A strong cold front will bring critical fire weather. ".repeat(20);
    let warning = |number: usize| {
        let description = format!(
            ".{synopsis}\n\n* Winds: West {number} mph.\n\n* Relative Humidities: {number} percent."
        );
        row(
            "Red Flag Warning",
            &number.to_string(),
            json!({"description": description}),
        )
    };
    let rows: Vec<Value> = (10..25).map(warning).collect();
    let answer = assert_quotes(&rows, oklahoma(), &["Left out: some text"]);
    for number in 10..25 {
        let figures =
            format!("Winds: West {number} mph.\n  Relative Humidities: {number} percent.");
        assert_has(&answer, &[&figures]);
    }
}

#[test]
fn a_summary_leaves_out_codes_and_rolls_and_names_a_gauge_that_reads_in_cfs() {
    let river = "...The Flood Warning continues for the following rivers in\nOklahoma...\n\n\
        Other Creek near Ada affecting Pontotoc County.\n\nThird Creek at Roff\n\n\
        For the Other Creek...including Ada, Roff...Minor flooding is forecast.\n\n\
        .Releases from the dam will keep flows high.\n\n* WHAT...Major flooding is forecast.\n\n\
        * WHERE...Sample River at Norman.\n\n- At 3 PM the flow was 11,900 cfs.\n- Flood flow is 7,500 cfs.";
    let waters = "WATCH 9 IS IN EFFECT FOR THE FOLLOWING AREAS\n\n\
        THIS WATCH INCLUDES THE FOLLOWING ADJACENT COASTAL WATERS\n\nSAMPLE BAY   OTHER SOUND";
    let rows = [
        ("Flood Warning", river),
        ("Severe Thunderstorm Watch", waters),
        (
            "Flood Watch",
            "The Flood Watch continues for\n\n* Portions of Oklahoma.",
        ),
        ("Tropical Cyclone Statement", "HLSOUN\n\nZed is near."),
    ]
    .map(|(event, description)| row(event, "Cleveland", json!({"description": description})));
    let kept = [
        "| Sample River at Norman |",
        "Releases from",
        "Portions of",
        "Zed is near.",
    ];
    let answer = assert_quotes(&rows, at("Norman, OK"), &kept);
    let formalities = ["Creek", "following", "SAMPLE BAY", "continues for"];
    assert_lacks(
        &answer,
        &[&formalities[..], &["HLSOUN", "Left out"]].concat(),
    );
    assert_has(
        &ask(&rows, json!({"state": "OK", "detail": "full"})),
        &formalities,
    );
}
