//! An entry's text is whole paragraphs of that alert's own, in NWS's order.

use serde_json::json;

use crate::{support::fixtures::*, *};

/// An answer of this size has no room for another turn of text, with the paragraph that ends it.
const NEARLY_FULL: usize = 7_200;
const LABELS: [&str; 4] = [
    "What to do in the warned area: ",
    "What to do: ",
    "Phone alert: ",
    "Text: ",
];

/// Asserts that each line of each entry is a paragraph of one alert of its name, or the marked head
/// of one, and that an alert which is here is cut only in an answer that is nearly full. `rows` are
/// the `properties` of the feed's rows.
pub fn assert_only_quotes(answer: &str, rows: &[&Value]) {
    let blocks = blocks(answer);
    for (number, block) in blocks.iter().enumerate() {
        let heading = names(block)[0];
        let lines = quoted_lines(&blocks, number);
        let is_here = ["(here", "(part of the town", "possibly here"]
            .iter()
            .any(|mark| heading.contains(mark));
        if lines.is_empty() && !is_here {
            continue;
        }
        let name = heading.split(" (").next().unwrap();
        let events = [name.to_owned(), name.replace("Emergency", "Warning")];
        let is_its_row = |row: &&Value| {
            if !events.iter().any(|event| row["event"] == *event) {
                return false;
            }
            if is_zone_forecast(row) {
                return lines.iter().all(|line| is_of_digest(line, row));
            }
            let mut pieces = pieces(row);
            if !are_paragraphs_in_order(&lines, &pieces) {
                return false;
            }
            // A civil alert's phone text is left out when the rest has its words.
            let phone_text = row["parameters"]["CMAMtext"][0].as_str().map(squeezed);
            pieces.retain(|piece| Some(piece) != phone_text.as_ref());
            let longest = pieces.iter().map(String::len).max().unwrap_or(0);
            let must_be_whole = is_here && answer.len() + longest * 5 / 4 < NEARLY_FULL;
            !must_be_whole || has_all(&lines, &pieces, name)
        };
        assert!(
            rows.iter().any(is_its_row),
            "no alert reads like this:\n{block}\n\nin:\n{answer}"
        );
    }
}

/// An entry's lines without their labels, and with what `same as 3` stands for.
fn quoted_lines(blocks: &[String], index: usize) -> Vec<String> {
    let [text, advice] = text_and_advice(&blocks[index]);
    let mut lines = Vec::new();
    for (part, own) in [text, advice].into_iter().enumerate() {
        match own.first().and_then(|line| line.strip_prefix("same as ")) {
            Some(number) => {
                let number: usize = number.trim_end_matches('.').parse().unwrap();
                assert!(number <= index);
                lines.extend(text_and_advice(&blocks[number - 1])[part].clone());
            }
            None => lines.extend(own),
        }
    }
    lines
}

fn text_and_advice(block: &str) -> [Vec<String>; 2] {
    let mut parts = [Vec::new(), Vec::new()];
    let mut is_advice = false;
    for line in block.lines().skip(1).map(str::trim) {
        is_advice |= line.starts_with("What to do");
        let bare = LABELS.iter().find_map(|label| line.strip_prefix(label));
        parts[usize::from(is_advice)].push(bare.unwrap_or(line).to_owned());
    }
    parts
}

/// Without what undoing the layout may change.
fn squeezed(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c == '*', "")
}

/// A row's texts, split wherever a paragraph could start: after a blank line, and at a bullet.
fn pieces(row: &Value) -> Vec<String> {
    let tags = &row["parameters"];
    let is_stock = |headline: &&Value| headline.to_string().contains(" by NWS");
    let headline = Some(&row["headline"]).filter(|headline| !is_stock(headline));
    let is_civil = tags["EAS-ORG"][0] == "CIV" && !row["event"].to_string().contains("Avalanche");
    let phone = is_civil.then_some(&tags["CMAMtext"][0]);
    let texts = [
        headline,
        Some(&tags["NWSheadline"][0]),
        Some(&row["description"]),
        phone,
        Some(&row["instruction"]),
    ];
    let mut pieces = Vec::new();
    for text in texts.into_iter().flatten().filter_map(Value::as_str) {
        pieces.push(String::new());
        for line in text.lines().map(str::trim) {
            let is_blank = !line.contains(char::is_alphanumeric);
            if is_blank || line.starts_with(['*', '-', '.']) || line.starts_with("HAZARD") {
                pieces.push(String::new());
            }
            if !is_blank {
                *pieces.last_mut().unwrap() += &squeezed(line);
            }
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn are_paragraphs_in_order(lines: &[String], pieces: &[String]) -> bool {
    let mut next = 0;
    for line in lines {
        let head = line.strip_suffix("[…]");
        let words = squeezed(head.unwrap_or(line));
        let end_from = |start: usize| {
            let mut rest = words.as_str();
            for (index, piece) in pieces.iter().enumerate().skip(start) {
                if rest == piece || (head.is_some() && piece.starts_with(rest)) {
                    return Some(index + 1);
                }
                rest = rest.strip_prefix(piece.as_str())?;
            }
            None
        };
        match (next..pieces.len()).find_map(end_from) {
            Some(end) => next = end,
            None => return false,
        }
    }
    true
}

/// Whether every piece is there, but for those that only repeat the entry's first line.
fn has_all(lines: &[String], pieces: &[String], name: &str) -> bool {
    let shown = squeezed(&lines.concat());
    let is_storm_watch = matches!(name, "Tornado Watch" | "Severe Thunderstorm Watch");
    // A river bulletin's roll of gauges stands before its `WHAT`.
    let is_river = pieces.iter().any(|piece| piece.contains("followingriver"));
    let what = pieces.iter().position(|piece| piece.starts_with("WHAT"));
    pieces
        .iter()
        .skip(what.filter(|_| is_river).unwrap_or(0))
        .all(|piece| {
            let is_capitals = !piece.contains(char::is_lowercase);
            let is_code_or_roll = is_capitals && (piece.len() <= 6 || is_storm_watch);
            let is_short_formality = piece.len() < 90
                && [
                    "TheNationalWeatherService",
                    "TheFloodWatchcontinues",
                    "Until",
                    "WHEN...Until",
                ]
                .iter()
                .any(|start| piece.starts_with(start));
            shown.contains(piece) || is_code_or_roll || is_short_formality
        })
}

fn is_zone_forecast(row: &Value) -> bool {
    row["description"]
        .to_string()
        .contains("- Peak Wind Forecast")
}

/// A digest joins bullets of one section with full stops.
fn is_of_digest(line: &str, row: &Value) -> bool {
    let all = pieces(row).concat();
    let mut parts = line.trim_end_matches("[…]").split([':', '.']);
    parts.all(|part| all.contains(&squeezed(part)))
}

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
        ("", "One. Two.\n  Four […]", true),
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
fn each_fire_weather_alert_keeps_its_figures_when_room_is_short() {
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
